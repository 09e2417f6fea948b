"""Where a turn would leave the player: the facts from which reasons are drawn."""

from functools import cached_property

from rummy.coach.tracker import track
from rummy.game.view import View
from rummy.players.engine.outs import can_go_out, loose_in, outs
from rummy.players.turn import Turn
from rummy.rules.cards import JOKER, NO_CARDS, Card, Cards
from rummy.rules.deadwood import best_layout
from rummy.rules.jokers import trios
from rummy.rules.melds import TableMeld
from rummy.rules.moves import Discard, Draw, Knock, Pass, PutDown, Swap, Take, cards_played
from rummy.rules.points import hand_points, table_points
from rummy.rules.referee import referee
from rummy.rules.rummy import hand_after
from rummy.rules.state import Table

_NEARLY_OUT = 3  # loose cards


def in_reach(table: Table) -> Cards:
    """The cards of the pile that can be taken along with a discard on top of them."""
    return Cards.of(table.pile) if table.rules.variant.spread_pile else NO_CARDS


class Case:
    def __init__(self, view: View, turn: Turn) -> None:
        self.view, self.turn, self.move = view, turn, turn.moves[0]
        self.rules, self.blind = view.rules, isinstance(self.move, Draw | Pass)
        self.taken = self.put_down = NO_CARDS
        self.left, self.after = view.cards, view.table
        self.thrown: Card | None = None
        self.knock: Knock | None = None
        self.puts = [move for move in turn.moves if isinstance(move, PutDown)]
        judge = referee(view.rules)
        for move in turn.moves:
            if isinstance(move, Take):
                self.taken = Cards.of(view.table.taken_by(move))
                self.left, self.after = self.left + self.taken, judge.after_take(self.after, move)
            elif isinstance(move, PutDown):
                self.put_down += cards_played(move)
                self.left = hand_after(self.left, move)
                self.after = judge.after_put_down(self.after, move)
            elif isinstance(move, Discard | Knock):
                self.knock = move if isinstance(move, Knock) else None
                self.thrown = move.card
                self.left -= NO_CARDS if move.card is None else move.card
        self.out = not self.left and not self.knock
        self._hopes: dict[Card, Cards] = {}

    @property
    def held(self) -> Cards:
        """With the discard. That a card has no partner must be true of the hand as it is seen."""
        return self.left if self.thrown is None else self.left + self.thrown

    @cached_property
    def loose(self) -> Cards:
        """The cards kept that are in no meld, and fit none on the table. A joker is never loose."""
        return self.loose_among(self.left)

    def loose_among(self, cards: Cards) -> Cards:
        if self.rules.variant.knocking:
            return best_layout(cards).loose
        return loose_in(self.after, self.view.seat, cards)

    @property
    def melded(self) -> Cards:
        """The real cards that are put down, or could be."""
        return (self.put_down + (self.left - self.loose)).real

    @property
    def deadwood(self) -> int:
        return hand_points(self.loose, self.rules)

    @property
    def scored(self) -> int:
        """What the turn puts on the table."""
        seat, rules = self.view.seat, self.rules
        before = table_points(self.view.table.melds, seat, rules)
        return table_points(self.after.melds, seat, rules) - before

    @cached_property
    def outs(self) -> Cards:
        # Against the table as it stands, on which a joker that is won back still lies.
        won = Cards.of(JOKER for move in self.puts if isinstance(move, Swap))
        return outs(self.view, self.left + self.put_down - won)

    def fitted_by(self, card: Card) -> TableMeld | None:
        return next((meld for meld in self.after.melds if meld.ways_to_take(card)), None)

    def pairs(self, card: Card, among: Cards) -> list[Cards]:
        """Each two of these with which the card makes a meld, those without a joker first."""
        jokers = () if card.is_joker else range(min(2, among.jokers) + 1)
        found = (trio for used in jokers for trio in trios(card, among, used, self.rules.aces))
        return [Cards.of(trio) - card for trio in found]

    def partners(self, card: Card) -> list[Card]:
        """The cards held that are one card from a meld with this one."""
        pairs = self.pairs(card, self.held.real + JOKER)
        return Cards.of(other for pair in pairs if pair.jokers for other in pair.real).distinct

    def joining(self, card: Card, source: Cards) -> Cards:
        """The cards of `source` that would bring this one into a meld, whatever that broke up."""

        def joins(other: Card) -> bool:
            return any(other in pair for pair in self.pairs(card, self.held + other)) or any(
                card in meld.with_card(way, self.view.seat, self.rules.aces).fits
                for meld in self.after.melds
                for way in meld.ways_to_take(other)
            )

        return Cards.of(filter(joins, source))

    def freeing(self, card: Card, source: Cards) -> Cards:
        """Those of them, jokers apart, that would do it and leave fewer cards loose."""

        def frees(other: Card) -> bool:
            hand, now = self.left + other, len(self.loose)
            if len(loose := self.loose_among(hand)) >= now:
                return False
            if loose.count(card) < self.loose.count(card):
                return True
            # The new card may have two melds to choose from.
            pairs = (pair for pair in self.pairs(card, hand) if other in pair and pair.jokers < 2)
            return any(len(self.loose_among(hand - pair - card)) < now for pair in pairs)

        return Cards.of(
            filter(frees, self.joining(card, source.real) if card in self.loose else ())
        )

    def finishers(self, source: Cards) -> Cards:
        """The cards of `source` with which the player could go out in the next turn."""
        if self.rules.variant.knocking or len(self.loose) > _NEARLY_OUT:
            return NO_CARDS
        return Cards.of(c for c in source if can_go_out(self.after, self.view.seat, self.left + c))

    def hopes(self, card: Card) -> Cards:
        """The cards still to be drawn that would put this loose one in a meld."""
        if card not in self._hopes:
            self._hopes[card] = self.freeing(card, track(self.view).live)
        return self._hopes[card]
