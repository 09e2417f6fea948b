"""Two-handed Rummy 500 once the stock is gone, when no card is hidden.

A value is what the mover will gain on the other from here: cards put down, less cards left in hand.
Either player may pass and end the hand, so no turn is worth more than it shows at once. That prunes
most of the search. It also means that making one side pass at the horizon bounds the true value:
from above if it is the rival, from below if it is the mover. Where the bounds meet, it is exact.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from rummy.game.view import View
from rummy.players.engine.bits import DECK, above, below, completing, melding
from rummy.players.engine.mixed import limits_in
from rummy.players.engine.ways import (
    A_JOKER,
    Limits,
    Lying,
    Way,
    copy_of,
    grown,
    held_in,
    lying,
    moves_of_way,
    ways,
)
from rummy.rules.cards import JOKER, Card, Cards, each
from rummy.rules.moves import Discard, Move, Pass, Take
from rummy.rules.points import card_points, hand_points
from rummy.rules.rummy import MOST_IDLE_TURNS
from rummy.task import stop_if_cancelled

# In positions and ways looked at: to find the best turn, and then to value the others.
WORK, WORK_ON_THE_REST = 90_000, 3_000
# How many ways of each size are followed. Fewer in a huge hand, which has thousands.
WIDTH, LARGE_HAND, LEAST_WIDTH = 40, 16, 3
MOST_TURNS_A_TAKE = 150
MOST_LISTED = 12
DEEPEST = 11
ENDLESS = 10_000
# Turns are tried by what they show, less this for a discard that the other can use.
GIFT = 40

Pile = tuple[Card, ...]
Melds = tuple[Lying, ...]


class Step(NamedTuple):
    """A turn."""

    shows: int  # its value if the other then passes
    place: int  # of the pile, from which it takes
    way: Way
    discard: Card | None


@dataclass
class Line:
    """A turn, and the bounds on its value."""

    moves: tuple[Move, ...]
    step: Step | None  # None for a pass
    low: int
    high: int
    depth: int = 0
    ends_hand: bool = False

    @property
    def value(self) -> float:
        return self.high if self.low == -ENDLESS else (self.low + self.high) / 2


@dataclass
class Known:
    """What the search has found of a position."""

    by_depth: dict[int, tuple[int, int]] = field(default_factory=dict)  # bounds on its value
    step: Step | None = None  # the last to prove best

    def bounds(self, depth: int) -> tuple[int, int]:
        """A shallower search bounds a deeper one: from above if the mover had the last turn."""
        low, high = -ENDLESS, ENDLESS
        for searched, (below_it, above_it) in self.by_depth.items():
            if searched == depth or (searched < depth and not searched % 2):
                low = max(low, below_it)
            if searched == depth or (searched < depth and searched % 2):
                high = min(high, above_it)
        return low, high


class Spent(Exception):
    """The work allowed has been done."""


class Ending:
    def __init__(self, view: View, theirs: Cards, work: int = WORK) -> None:
        self.view, self.rules, self.theirs, self.work = view, view.rules, theirs.bits, work
        self.points = card_points(view.rules)
        self.in_play = view.cards.bits | theirs.bits | Cards.of(view.table.pile).bits
        table = view.table
        # After this many more turns the hand is blocked.
        self.turns_left = MOST_IDLE_TURNS - table.idle_turns - (table.phase != "play")
        self.whole = True  # no way of putting cards down was left out
        self.unlisted = -ENDLESS  # the most that a turn left out of the list could be worth
        self.known: dict[object, Known] = {}
        self.known_ways: dict[object, list[tuple[int, Way]]] = {}
        self.held: dict[int, int] = {}

    def lines(self) -> list[Line]:
        """The turns worth listing, best first. Before the take, the best for each legal move."""
        lines = self._roots()
        self._settle(lines)
        lines.sort(key=_rank)
        if self.view.table.phase == "play":
            groups = [[line] for line in lines[1:MOST_LISTED]]
        else:
            firsts = dict.fromkeys(line.moves[0] for line in lines)
            groups = [[line for line in lines if line.moves[0] == first] for first in firsts][1:]
        for group in groups:
            self.work = WORK_ON_THE_REST // len(groups)
            self._settle(group)
        best, rest = lines[0], [min(group, key=_rank) for group in groups]
        # One that was left aside as no better may since have been proved so.
        return sorted([best, *rest], key=lambda line: (-line.low, line is not best))

    def line(self, moves: tuple[Move, ...], work: int = WORK) -> Line:
        """That turn alone. Its moves are a discard, or as `lines` would give them."""
        line = next(line for line in self._roots() if line.moves == moves)
        self.work = work
        self._settle([line])
        return line

    def is_exact(self, line: Line) -> bool:
        return line.ends_hand or (self.whole and self.unlisted <= line.low == line.high)

    def _roots(self) -> list[Line]:
        view, table, mine = self.view, self.view.table, self.view.cards.bits
        melds = tuple(lying(meld, self.rules) for meld in table.melds)
        lines = []
        work, self.work = self.work, ENDLESS**2  # every legal move is listed, whatever it takes
        if table.phase == "play":
            owed, whole_pile = limits_in(view).owed, len(table.pile)
            steps = list(
                self._finishes(mine, self.theirs, melds, whole_pile, owed, table.taken, -ENDLESS)
            )
        else:
            passing = self._held(self.theirs) - self._held(mine)
            lines.append(Line((Pass(),), None, passing, passing, ends_hand=True))
            steps = self._steps(mine, self.theirs, table.pile, melds, -ENDLESS)
        self.work = work
        listed: Counter[int] = Counter()
        for step in sorted(steps, key=lambda step: -step.shows):
            listed[step.place] += 1
            if listed[step.place] > MOST_TURNS_A_TAKE and step.way.points:
                self.unlisted = max(self.unlisted, step.shows)
                continue
            moves: tuple[Move, ...] = moves_of_way(step.way, len(melds))
            moves += () if step.discard is None else (Discard(step.discard),)
            if table.phase != "play":
                moves = (Take.at(table.pile, step.place), *moves)
            over = step.way.left.bit_count() <= 1 or self.turns_left <= 0
            lines.append(Line(moves, step, step.shows if over else -ENDLESS, step.shows, 0, over))
        return lines

    def _settle(self, lines: list[Line]) -> None:
        """Search ever deeper, among the lines that could still be the best."""
        try:
            for depth in range(1, DEEPEST + 1):
                floor = max(line.low for line in lines)
                for line in sorted(lines, key=_rank):
                    if line.high > floor and line.depth < depth:
                        self._deepen(line, depth, floor)
                        floor = max(floor, line.low)
        except Spent:
            pass

    def _deepen(self, line: Line, depth: int, floor: int) -> None:
        assert line.step
        pile, last = self.view.table.pile, depth >= self.turns_left
        depth = min(depth, self.turns_left)
        alpha = max(line.low, floor)
        # From above it is enough to know whether the line can beat the floor.
        beta = line.high if last or depth % 2 else alpha + 1
        value = self._after(line.step, self.theirs, pile, depth, alpha, beta)
        line.depth = depth
        if (last or depth % 2) and value > alpha:
            line.low = min(value, line.high)
        if (last or not depth % 2) and value < beta:
            line.high = max(value, line.low)

    def _after(self, step: Step, theirs: int, pile: Pile, depth: int, alpha: int, beta: int) -> int:
        """The value of a turn, when that many more may be played."""
        left, melds, points, _ = step.way
        if not depth or step.discard is None or left.bit_count() == 1:
            return step.shows
        mine, card, pile = left ^ copy_of(step.discard, left), step.discard, pile[: step.place]
        melds = tuple([meld for meld in melds if meld.fits & self.in_play])
        low, high = points - beta, points - alpha
        reply = self._best(theirs, mine, (*pile, card), melds, depth, low, high)
        for number, meld in enumerate(melds if self.rules.rummy_call else ()):
            for _, larger, worth in grown(meld, card) if meld.fits >> card & 1 else ():
                called = (*melds[:number], larger, *melds[number + 1 :])
                value = self._best(theirs, mine, pile, called, depth, low - worth, high - worth)
                reply = max(reply, worth + value)
        return points - reply

    def _best(
        self, mine: int, theirs: int, pile: Pile, melds: Melds, depth: int, alpha: int, beta: int
    ) -> int:
        """Alpha-beta: outside the two, the answer is only a bound."""
        best = self._held(theirs) - self._held(mine)
        if best >= beta:
            return best
        known = self.known.setdefault((mine, pile, melds, theirs), Known())
        low, high = known.bounds(depth)
        if low >= beta or low == high:
            return low
        if high <= alpha:
            return high
        self._spend(1)
        # The turns left out show no more than this.
        best, beta = max(alpha, best), min(beta, high)
        if depth == 1:
            best = self._best_shown(mine, theirs, pile, melds, best, beta)
        else:
            for step in self._likeliest_first(known.step, mine, theirs, pile, melds, best):
                if step.shows > best:
                    value = self._after(step, theirs, pile, depth - 1, best, beta)
                    if value > best:
                        best, known.step = value, step
                    if best >= beta:
                        break
        known.by_depth[depth] = (best if best > alpha else low, best if best < beta else high)
        return best

    def _likeliest_first(
        self, first: Step | None, mine: int, theirs: int, pile: Pile, melds: Melds, floor: int
    ) -> Iterator[Step]:
        """The turn that was best before often spares listing the others."""
        if first:
            yield first
        steps = self._steps(mine, theirs, pile, melds, floor)
        self._spend(len(steps) // 8)
        wanted = _wanted(theirs, pile, melds)
        yield from sorted(steps, key=lambda s: GIFT * (wanted >> (s.discard or 0) & 1) - s.shows)

    def _best_shown(
        self, mine: int, theirs: int, pile: Pile, melds: Melds, best: int, beta: int
    ) -> int:
        """At the horizon, where most of the work lies, only the best turn is wanted."""
        against, fits = self._held(theirs), _fits(melds)
        for place, hand, owed, taken in reversed(self._takes(mine, pile, melds)):
            stuck = _stuck(hand, fits)
            shed = max((self.points[card] for card in each(stuck)), default=0)
            if against + self._held(hand) - 2 * self._held(stuck) + shed > best:
                for step in self._finishes(hand, theirs, melds, place, owed, taken, best, True):
                    best = max(best, step.shows)
            if best >= beta:
                break
        return best

    def _steps(self, mine: int, theirs: int, pile: Pile, melds: Melds, floor: int) -> list[Step]:
        """The turns that begin with a take and show more than the floor."""
        return [
            step
            for place, hand, owed, taken in self._takes(mine, pile, melds)
            for step in self._finishes(hand, theirs, melds, place, owed, taken, floor)
        ]

    def _takes(
        self, mine: int, pile: Pile, melds: Melds
    ) -> list[tuple[int, int, int, Card | None]]:
        """From the top down: the place, the hand, the card owed, and the card that is not."""
        found: list[tuple[int, int, int, Card | None]] = []
        fits, hand = _fits(melds), Cards(mine)
        for place in range(len(pile) - 1, -1, -1):
            card = pile[place]
            hand += card
            if place == len(pile) - 1 and self.rules.top_discard == "free":
                found.append((place, hand.bits, 0, card))
            elif (fits | _usable(hand.bits, fits)) >> card & 1:
                found.append((place, hand.bits, copy_of(card, hand.bits), None))
        return found

    def _finishes(
        self,
        hand: int,
        theirs: int,
        melds: Melds,
        place: int,
        owed: int,
        taken: Card | None,
        floor: int,
        rising: bool = False,
    ) -> Iterator[Step]:
        """Those that show more than the floor. If `rising`, each shows more than the last."""
        barred = taken if taken is not None and Cards(hand).count(taken) == 1 else None
        # Most hands in a search differ only in cards that cannot go down, so those are set aside.
        stuck = _stuck(hand, _fits(melds))
        aside = stuck ^ (stuck & -stuck) if self.rules.must_discard_last else stuck
        against = self._held(theirs) - self._held(aside)
        for gain, (left, after, points, lay_offs) in self._ways(hand ^ aside, melds, owed):
            shows = gain + against
            if shows + self.points[JOKER] <= floor:  # no discard saves more than a joker's
                break
            way = Way(left | aside, after, points, lay_offs)
            if not way.left and shows > floor:
                yield Step(shows, place, way, None)
            self._spend(1)
            for card in held_in(way.left):
                if shows + self.points[card] > floor and (card != barred or way.left == 1 << card):
                    yield Step(shows + self.points[card], place, way, card)
                    floor = shows + self.points[card] if rising else floor

    def _ways(self, hand: int, melds: Melds, owed: int) -> list[tuple[int, Way]]:
        """Each with its points less those left in the hand, most first."""
        if (found := self.known_ways.get(key := (hand, melds, owed))) is None:
            stop_if_cancelled()
            width = max(LEAST_WIDTH, WIDTH >> max(0, hand.bit_count() - LARGE_HAND) // 2)
            every, whole = ways(hand, melds, self.rules, Limits(owed), self.in_play, width)
            self.whole &= whole
            found = [(way.points - self._held(way.left), way) for way in every]
            found.sort(key=lambda each: -each[0])
            self.known_ways[key] = found
            self._spend(2 + 3 * len(found) * (1 + (hand >> JOKER).bit_count()) ** 2)
        return found

    def _held(self, hand: int) -> int:
        if (points := self.held.get(hand)) is None:
            points = self.held[hand] = hand_points(Cards(hand), self.rules)
        return points

    def _spend(self, work: int) -> None:
        self.work -= work
        if self.work < 0:
            raise Spent


def _rank(line: Line) -> tuple[int, int]:
    """What is sure counts first."""
    return -line.low, -line.high


def _usable(hand: int, fits: int) -> int:
    """At least the cards that could reach the table other than by one lay-off."""
    if hand & A_JOKER:
        return DECK | A_JOKER
    real = hand & DECK
    return melding(real, DECK) | above(real & fits) | below(real & fits)


def _fits(melds: Melds) -> int:
    fits = 0
    for meld in melds:
        fits |= meld.fits
    return fits


def _wanted(hand: int, pile: Pile, melds: Melds) -> int:
    """Roughly, the discards that would let that hand put more down."""
    return _fits(melds) | completing((hand | Cards.of(pile).bits) & DECK, DECK)


def _stuck(hand: int, fits: int) -> int:
    """Cards that cannot go down in this turn, though not their twins."""
    return hand & DECK & ~(hand >> 52) & ~fits & ~_usable(hand, fits)
