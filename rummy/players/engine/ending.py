"""Two-handed Rummy 500 once the stock is gone, when no card is hidden.

A value is what the mover will gain on the other from here: cards put down, less cards left in hand.
Either player may pass and end the hand, so no turn is worth more than it shows at once. That prunes
most of the search. It also means that making one side pass at the horizon bounds the true value:
from above if it is the rival, from below if it is the mover. Where the bounds meet, it is exact.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from rummy.game.view import View
from rummy.players.engine.bits import DECK, above, below, melding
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
from rummy.rules.cards import JOKER, Card, Cards
from rummy.rules.moves import Discard, Move, Pass, Take
from rummy.rules.points import card_points, hand_points
from rummy.rules.rummy import MOST_IDLE_TURNS
from rummy.task import stop_if_cancelled

# In positions and ways looked at: to find the best turn, and then to value the others.
WORK, WORK_ON_THE_REST = 30_000, 3_000
# How many ways of each size are followed. Fewer in a huge hand, which has thousands.
WIDTH, LARGE_HAND, LEAST_WIDTH = 40, 16, 3
MOST_TURNS_A_TAKE = 150
MOST_LISTED = 12
DEEPEST = 11
ENDLESS = 10_000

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
        self.bounds: dict[object, tuple[int, int]] = {}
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
                for line in sorted(lines, key=lambda line: -line.high):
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
        value = self._after(line.step, self.theirs, pile, depth, alpha, line.high)
        line.depth = depth
        if (last or depth % 2) and value > alpha:
            line.low = min(value, line.high)
        if (last or not depth % 2) and value < line.high:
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
        key = (mine, pile, melds, theirs, depth)
        low, high = self.bounds.get(key, (best, ENDLESS))
        if low >= beta or low == high:
            return low
        if high <= alpha:
            return high
        self._spend(1)
        floor = max(alpha, best)
        steps = self._steps(mine, theirs, pile, melds, floor)
        # The turns left out show no more than the floor.
        best = floor
        for step in sorted(steps, key=lambda step: -step.shows):
            if step.shows <= best or best >= beta:
                break
            best = max(best, self._after(step, theirs, pile, depth - 1, best, beta))
        self.bounds[key] = (best if best > alpha else low, best if best < beta else high)
        return best

    def _steps(self, mine: int, theirs: int, pile: Pile, melds: Melds, floor: int) -> list[Step]:
        """The turns that begin with a take and show more than the floor."""
        steps: list[Step] = []
        fits, hand = 0, Cards(mine)
        for meld in melds:
            fits |= meld.fits
        for place in range(len(pile) - 1, -1, -1):
            card = pile[place]
            hand += card
            bits = hand.bits
            if place == len(pile) - 1 and self.rules.top_discard == "free":
                steps += self._finishes(bits, theirs, melds, place, 0, card, floor)
            elif (fits | _usable(bits, fits)) >> card & 1:
                steps += self._finishes(
                    bits, theirs, melds, place, copy_of(card, bits), None, floor
                )
        return steps

    def _finishes(
        self,
        hand: int,
        theirs: int,
        melds: Melds,
        place: int,
        owed: int,
        taken: Card | None,
        floor: int,
    ) -> Iterator[Step]:
        barred = taken if taken is not None and Cards(hand).count(taken) == 1 else None
        against = self._held(theirs)
        for gain, way in self._ways(hand, melds, owed):
            shows = gain + against
            if shows + self.points[JOKER] <= floor:  # no discard saves more than a joker's
                break
            if not way.left and shows > floor:
                yield Step(shows, place, way, None)
            self._spend(1)
            for card in held_in(way.left):
                if shows + self.points[card] > floor and (card != barred or way.left == 1 << card):
                    yield Step(shows + self.points[card], place, way, card)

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
