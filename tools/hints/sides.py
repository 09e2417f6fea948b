"""Where a turn leaves the player, worked out by brute force and with no help from the coach."""

from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from itertools import combinations

from msgspec.structs import replace

from rummy.game.view import View
from rummy.players.turn import Turn
from rummy.rules.cards import JOKER, NO_CARDS, PACK, Card, Cards
from rummy.rules.jokers import meanings
from rummy.rules.melds import TableMeld
from rummy.rules.moves import Discard, Draw, Knock, Meld, Pass, PutDown, Swap, Take
from rummy.rules.options import Aces, Rules
from rummy.rules.points import hand_points, table_points
from rummy.rules.referee import referee

Melds = tuple[TableMeld, ...]


@cache
def _neighbours(card: Card, aces: Aces) -> Cards:
    """The cards that can share a meld of three with this real one."""
    return Cards.of(other for other in PACK if meanings((card, other, JOKER), aces))


class Side:
    def __init__(self, view: View, turn: Turn) -> None:
        self.view, self.turn, self.rules, self.first = view, turn, view.rules, turn.moves[0]
        self.blind, self.knocks = isinstance(self.first, Draw | Pass), False
        self.kept, self.table = view.cards, view.table
        self.taken = self.down = NO_CARDS
        self.thrown: Card | None = None
        judge = referee(view.rules)
        for move in turn.moves:
            if isinstance(move, Take):
                self.taken = Cards.of(self.table.pile[move.place(self.table.pile) :])
                self.kept, self.table = self.kept + self.taken, judge.after_take(self.table, move)
            elif isinstance(move, PutDown):
                played = Cards.of(move.cards if isinstance(move, Meld) else [move.card])
                self.down, self.kept = self.down + played, self.kept - played
                self.kept += JOKER if isinstance(move, Swap) else NO_CARDS
                self.table = judge.after_put_down(self.table, move)
            elif isinstance(move, Discard | Knock):
                self.thrown, self.knocks = move.card, isinstance(move, Knock)
                self.kept -= NO_CARDS if move.card is None else move.card
        self.held = self.kept if self.thrown is None else self.kept + self.thrown
        self.pile = Cards.of(self.table.pile) if self.rules.variant.spread_pile else NO_CARDS
        before, after = (
            table_points(t.melds, view.seat, view.rules) for t in (view.table, self.table)
        )
        self.scored = after - before

    def is_meld(self, *cards: Card) -> bool:
        return bool(meanings(cards, self.rules.aces))

    def pairs(self, card: Card, among: Cards) -> list[tuple[Card, ...]]:
        near = [c for c in among if c == JOKER or c in _neighbours(card, self.rules.aces)]
        return [pair for pair in set(combinations(near, 2)) if self.is_meld(card, *pair)]

    def partners(self, card: Card) -> Cards:
        return self.held & _neighbours(card, self.rules.aces)

    def fits(self, card: Card) -> bool:
        return any(meld.ways_to_take(card) for meld in self.table.melds)

    def could_meld(self, card: Card, drawn: Card | None = None) -> bool:
        """Whether it could reach the table at all, with that card's help if one is named."""
        hand = self.held if drawn is None else self.held + drawn
        grown = (group for meld in self.table.melds for group in _added(meld, hand, self.rules))
        return bool(self.pairs(card, hand)) or any(card in group for group in grown)

    def joins(self, card: Card, drawn: Card) -> bool:
        """Whether the two could reach the table in one meld."""
        hand = self.held + drawn
        trios = (Cards.of((card, *pair)) for pair in self.pairs(card, hand))
        grown = (group for meld in self.table.melds for group in _added(meld, hand, self.rules))
        return any(card in g and drawn in g for g in (*trios, *grown))

    def rests(self, hand: Cards, thrifty: bool = True, melds: Melds | None = None) -> set[Cards]:
        """All that can be left of this hand, once some of it is melded and laid off."""
        melds = self.table.melds if melds is None else melds
        opened = not self.rules.layoff_needs_meld or any(m.owner == self.view.seat for m in melds)
        return _rests(hand, melds, self.rules, opened, thrifty)

    def least(self, hand: Cards) -> tuple[int, int]:
        """The fewest loose cards and their points; where deadwood is shown, the fewest points."""

        def burden(rest: Cards) -> tuple[int, ...]:
            points = hand_points(rest.real, self.rules)
            return (points,) if self.rules.variant.knocking else (len(rest), len(rest.real), points)

        rest = min(self.rests(hand), key=lambda rest: (burden(rest), len(rest))).real
        return len(rest), hand_points(rest, self.rules)

    @cached_property
    def loose(self) -> int:
        return self.least(self.kept)[0]

    @cached_property
    def deadwood(self) -> int:
        return self.least(self.kept)[1]

    @property
    def melded(self) -> int:
        return len((self.kept + self.down).real) - self.loose

    def frees(self, card: Card, drawn: Card) -> bool:
        """With that card this one is melded, and fewer are loose than before."""
        rests = self.rests(self.kept + drawn)
        fewer = (rest for rest in rests if len(rest.real) < self.loose)
        return any(rest.count(card) < self.kept.count(card) for rest in fewer)

    def helps(self, drawn: Card) -> tuple[bool, bool]:
        """Whether the card lets more cards be melded, and whether more points."""
        won = Cards.of(JOKER for move in self.turn.moves if isinstance(move, Swap))
        hand, melds = self.kept + self.down - won, self.view.table.melds

        def most(cards: Cards) -> tuple[int, int, tuple[int, int]]:
            melded = (cards - rest for rest in self.rests(cards, False, melds))
            found = [(len(down), hand_points(down, self.rules)) for down in melded]
            return max(found)[0], max(points for _, points in found), max(found)

        now, then = most(hand), most(hand + drawn)
        return then[0] > now[0], then[1] > now[1] or then[2] > now[2]

    def goes_out_with(self, drawn: Card) -> bool:
        """By the referee's own moves."""
        judge = referee(self.rules)
        waiting, seen = (
            [(replace(self.table, phase="play", melded=False), self.kept + drawn)],
            set(),
        )
        while waiting:
            table, cards = position = waiting.pop()
            if len(cards) <= 1:
                return True
            if position not in seen:
                seen.add(position)
                for move in judge.legal_moves(table, cards):
                    if isinstance(move, PutDown):
                        left = cards - Cards.of(
                            move.cards if isinstance(move, Meld) else [move.card]
                        )
                        left += JOKER if isinstance(move, Swap) else NO_CARDS
                        waiting.append((judge.after_put_down(table, move), left))
        return False


def _added(meld: TableMeld, hand: Cards, rules: Rules) -> set[Cards]:
    """Each group of these cards that can be laid off on the meld, one after another."""
    found, waiting, seen = set(), [(meld, NO_CARDS)], set()
    while waiting:
        grown, used = waiting.pop()
        found.add(used)
        for card in (hand - used).distinct:
            for way in grown.ways_to_take(card):
                longer = grown.with_card(way, 0, rules.aces)
                if (key := (longer.fits, used + card)) not in seen:
                    seen.add(key)
                    waiting.append((longer, used + card))
    return found


def _new_melds(hand: Cards, rules: Rules, thrifty: bool) -> Iterator[Cards]:
    for card in hand.real.distinct:
        later = [c for c in (hand & _neighbours(card, rules.aces)).distinct if c > card]
        jokers = [JOKER] * min(hand.jokers, 1 if thrifty else 2)
        for pair in set(combinations(later + jokers, 2)):
            for meld in meanings((card, *pair), rules.aces):
                used, spare = Cards.of(meld), hand - Cards.of(meld)
                lying = TableMeld.put_down(meld, 0, rules.aces)
                yield from (
                    used + more for more in _added(lying, spare.real if thrifty else spare, rules)
                )


@lru_cache(maxsize=512)
def _rests(hand: Cards, melds: Melds, rules: Rules, opened: bool, thrifty: bool) -> set[Cards]:
    """A `thrifty` player spends a joker only to make a meld of two real cards."""
    groups, rests = set(_new_melds(hand, rules, thrifty)), {hand}
    fresh = {hand}
    while fresh := {r - g for r in fresh for g in groups if r.includes(g)} - rests:
        rests |= fresh
    if not opened:
        rests.remove(hand)
    for meld in melds:
        added = _added(meld, hand.real if thrifty else hand, rules)
        rests = {rest - group for rest in rests for group in added if rest.includes(group)}
    for number, meld in enumerate(melds if rules.joker_swap and (opened or groups) else ()):
        for card in (card for card in hand.distinct if meld.joker_for(card) is not None):
            swapped = (*melds[:number], meld.with_swap(card, 0, rules.aces), *melds[number + 1 :])
            rests |= _rests(hand - card + JOKER, swapped, rules, opened, thrifty)
    return rests | {hand}
