"""Two-handed Rummy 500 once the stock is gone, when no card is hidden.

A value is what the mover will gain on the rival from here: points put down, less points in hand.
Either player may pass and end the hand, so a turn is worth at most what it "shows": its value if
the rival passes next. That prunes most of the search. Forcing a pass at the depth limit also bounds
the value: above if the rival passes, below if the mover does. If the bounds meet, it is exact.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from rummy.game.view import View
from rummy.players.engine.bags import (
    JOKER_CARD,
    NO_BAG,
    Bag,
    distinct,
    joined,
    minus,
    plus,
    points_in,
    points_of,
    size_of,
    without,
)
from rummy.players.engine.bits import DECK, completing, costliest, singly
from rummy.players.engine.laydowns import HASTY
from rummy.players.engine.memory import bag_of
from rummy.players.engine.moves import card_of, put_downs
from rummy.players.engine.pieces import LARGE_HAND, Piece, pieces_in, placed, playable
from rummy.players.engine.reading import pile_in, position_in, table_in
from rummy.players.engine.rows import Row, Spots, fitting, spots_at, spots_of
from rummy.players.engine.ways import NO_DUTIES, Effort, Way, pieces_of, ways
from rummy.rules.cards import Cards
from rummy.rules.moves import Discard, Move, Pass, Take
from rummy.rules.rummy import MOST_IDLE_TURNS
from rummy.task import stop_if_cancelled

# Limits on the positions and ways looked at: to find the best turn, and then to value the others.
WORK, WORK_ON_THE_REST = 80_000, 6_000
THOROUGH = Effort(6000, 80, 0)
MOST_LINES, MOST_LISTED = 3000, 12
DEEPEST = 11
ENDLESS = 10_000
# Turns are tried in order of `shows`, less this many points if the rival can use the discard.
GIFT = 40

Pile = tuple[int, ...]
Table = tuple[Row, ...]
Links = list[tuple[int, Piece]]


class Step(NamedTuple):
    """A turn."""

    shows: int  # its value if the other then passes
    place: int  # the index in the pile of the deepest card taken
    left: Bag  # before the discard
    discard: int
    way: Way
    links: Links


@dataclass
class Line:
    """A turn, and the bounds on its value."""

    step: Step | None  # None for a pass
    low: int
    high: int
    ends_hand: bool
    depth: int = 0
    doubted: int = ENDLESS  # the search has shown that the mover can't be sure of more

    @property
    def value(self) -> int:
        """The lower bound or, if the search proved none, the most that could be sure."""
        return min(self.high, self.doubted) if self.low == -ENDLESS else self.low


@dataclass
class Known:
    """What the search has found of a position."""

    by_depth: dict[int, tuple[int, int]] = field(default_factory=dict)  # bounds on its value
    step: Step | None = None  # the best turn found by the latest search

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
        self.view, self.position, self.theirs = view, position_in(view), bag_of(theirs)
        self.house = house = self.position.house
        self.pile, self.table = tuple(pile_in(view)), tuple(table_in(view))
        in_play = joined(joined(self.position.hand, self.theirs), self.position.pile.cards)
        self.in_play, self.work = DECK if in_play.jokers else in_play.once, work
        # After this many more turns the hand is blocked.
        self.turns_left = MOST_IDLE_TURNS - view.table.idle_turns - (view.table.phase != "play")
        self.whole = True  # no way of putting cards down was left out
        self.unlisted = -ENDLESS  # the most that a turn left out of the list could be worth
        self.known: dict[object, Known] = {}
        self.known_ways: dict[object, tuple[list[tuple[int, Way]], Links]] = {}
        # The search asks these of the same cards and tables thousands of times.
        self.points: Callable[[int], int] = cache(lambda card: points_of(card, house.pack))
        self.held: Callable[[Bag], int] = cache(lambda hand: points_in(hand, house.pack))
        self.fits: Callable[[Row], int] = cache(lambda row: fitting(spots_at(row, house)))
        self.spots: Callable[[Table], Spots] = cache(lambda table: spots_of(list(table), house))

    def lines(self) -> list[Line]:
        """The turns worth listing, best first. Before the take, the best for each legal move."""
        lines = self._roots()
        if not lines:
            return lines
        self._settle(lines)
        lines.sort(key=_rank)
        groups: dict[int, list[Line]] = {}
        for number, line in enumerate(lines):
            if self.view.table.phase != "play":
                groups.setdefault(line.step.place if line.step else -1, []).append(line)
            elif number < MOST_LISTED:
                groups[number] = [line]
        others = [*groups.values()][1:]
        for group in others:
            self.work = WORK_ON_THE_REST // len(others)
            self._settle(group)
        best, rest = lines[0], [min(group, key=_rank) for group in others]
        # Sort again, since searching the other lines may have tightened their bounds.
        return sorted([best, *rest], key=lambda line: (-line.low, line is not best, -line.value))

    def line(self, moves: tuple[Move, ...], work: int = WORK) -> Line:
        """That turn alone. Its moves are a discard, or as `moves_of` gives them."""
        line = next(line for line in self._roots() if self.moves_of(line) == moves)
        self.work = work
        self._settle([line])
        return line

    def moves_of(self, line: Line) -> tuple[Move, ...]:
        if not (step := line.step):
            return (Pass(),)
        pile = self.view.table.pile
        take = (Take.at(pile, step.place),) if step.place < len(pile) else ()
        down = put_downs(pieces_of(step.way, step.links), self.table, self.house)
        return (*take, *down, *([Discard(card_of(step.discard))] if step.discard else []))

    def is_exact(self, line: Line) -> bool:
        return line.ends_hand or (self.whole and self.unlisted <= line.low == line.high)

    def _roots(self) -> list[Line]:
        position, theirs, table = self.position, self.theirs, self.table
        lines, takes = [], [(len(self.pile), position.hand, position.duties.owed, position.barred)]
        if self.view.table.phase != "play":
            passing = self.held(theirs) - self.held(position.hand)
            lines.append(Line(None, passing, passing, ends_hand=True))
            takes = self._takes(position.hand, self.pile, table)
        work, self.work = self.work, ENDLESS**2  # every take is listed, whatever work is left
        for take in takes:
            steps = sorted(self._finishes(*take, theirs, table, -ENDLESS), key=lambda s: -s.shows)
            for number, step in enumerate(steps):
                if number >= MOST_LINES // max(20, len(takes)) and step.way.link:
                    self.unlisted = max(self.unlisted, step.shows)
                    continue
                over = size_of(step.left) <= 1 or self.turns_left <= 0
                low = step.shows if over else -ENDLESS
                # At worst the rival takes the whole pile, and puts every card down.
                taken = self.held(position.pile.cards) + self.house.pack.joker
                worst = step.shows - 2 * self.held(theirs) - taken
                lines.append(Line(step, low, step.shows, over, doubted=worst))
        self.work = max(work // 4, work - (ENDLESS**2 - self.work))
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
        last, depth = depth >= self.turns_left, min(depth, self.turns_left)
        alpha = max(line.low, floor)
        # For an upper bound, it is enough to know whether the line can beat `floor`.
        beta = line.high if last or depth % 2 else alpha + 1
        value = self._after(line.step, self.theirs, self.pile, self.table, depth, alpha, beta)
        line.depth = depth
        if last or depth % 2:
            line.doubted = value
            line.low = min(value, line.high) if value > alpha else line.low
        if (last or not depth % 2) and value < beta:
            line.high = max(value, line.low)

    def _after(
        self, step: Step, theirs: Bag, pile: Pile, table: Table, depth: int, alpha: int, beta: int
    ) -> int:
        """The value of a turn, searching `depth` more turns after it."""
        if not depth or size_of(step.left) <= 1:
            return step.shows
        mine, card, pile = minus(step.left, step.discard), step.discard, pile[: step.place]
        if step.way.link:
            table = self._open(placed(list(table), pieces_of(step.way, step.links)))
        low, high = step.way.points - beta, step.way.points - alpha
        reply = self._best(theirs, mine, (*pile, card), table, depth, low, high)
        thrown = plus(NO_BAG, card)
        for piece in pieces_in(thrown, list(table), False, self.house) if self.house.calls else ():
            called, worth = self._open(placed(list(table), [piece])), piece.points
            value = self._best(theirs, mine, pile, called, depth, low - worth, high - worth)
            reply = max(reply, worth + value)
        return step.way.points - reply

    def _open(self, table: list[Row]) -> Table:
        """Only the melds that can still take a card, so that more positions come out the same."""
        return tuple(sorted(row for row in table if self.fits(row) & self.in_play))

    def _best(
        self, mine: Bag, theirs: Bag, pile: Pile, table: Table, depth: int, alpha: int, beta: int
    ) -> int:
        """Alpha-beta search. A result outside `alpha` to `beta` is only a bound."""
        best = self.held(theirs) - self.held(mine)
        if best >= beta:
            return best
        known = self.known.setdefault((mine, pile, table, theirs), Known())
        low, high = known.bounds(depth)
        if low >= beta or low == high:
            return low
        if high <= alpha:
            return high
        self._spend(1 + len(pile) // 4)
        # Turns that show no more than `best` need not be listed.
        best, beta = max(alpha, best), min(beta, high)
        if depth == 1:
            best = self._best_shown(mine, theirs, pile, table, best, beta)
        else:
            for step in self._likeliest_first(known.step, mine, theirs, pile, table, best):
                if step.shows > best:
                    value = self._after(step, theirs, pile, table, depth - 1, best, beta)
                    if value > best:
                        best, known.step = value, step
                    if best >= beta:
                        break
        known.by_depth[depth] = (best if best > alpha else low, best if best < beta else high)
        return best

    def _likeliest_first(
        self, first: Step | None, mine: Bag, theirs: Bag, pile: Pile, table: Table, floor: int
    ) -> Iterator[Step]:
        """Yields the best turn of an earlier search first, which often saves listing the rest."""
        if first:
            yield first
        takes = self._takes(mine, pile, table)
        steps = [step for take in takes for step in self._finishes(*take, theirs, table, floor)]
        self._spend(len(steps) // 4)
        within_reach = theirs.once | sum(set(pile)) & DECK
        wanted = fitting(self.spots(table)) | completing(within_reach, DECK) | JOKER_CARD
        yield from sorted(steps, key=lambda step: GIFT * bool(wanted & step.discard) - step.shows)

    def _best_shown(
        self, mine: Bag, theirs: Bag, pile: Pile, table: Table, best: int, beta: int
    ) -> int:
        """The best value at the depth limit. Most of the work is here, so it lists few turns."""
        against, pack = self.held(theirs), self.house.pack
        for place, hand, owed, barred in reversed(self._takes(mine, pile, table)):
            stuck = self._stuck(hand, table)
            shed = self.points(costliest(stuck.once, pack))
            if against + self.held(hand) - 2 * self.held(stuck) + shed > best:
                for step in self._finishes(place, hand, owed, barred, theirs, table, best, True):
                    best = max(best, step.shows)
            if best >= beta:
                break
        return best

    def _takes(self, mine: Bag, pile: Pile, table: Table) -> list[tuple[int, Bag, int, int]]:
        """From the top down: the place, the hand, the card owed, and the card barred."""
        found, spots, hand = [], self.spots(table), mine
        for place in range(len(pile) - 1, -1, -1):
            card = pile[place]
            hand = plus(hand, card)
            if place == len(pile) - 1 and not self.house.top_is_owed:
                found.append((place, hand, 0, card & ~distinct(mine)))
            elif card & playable(hand, spots, self.house.pack.middles):
                found.append((place, hand, card, 0))
        return found

    def _finishes(
        self,
        place: int,
        hand: Bag,
        owed: int,
        barred: int,
        theirs: Bag,
        table: Table,
        floor: int,
        rising: bool = False,
    ) -> Iterator[Step]:
        """The turns after this take that show over `floor`. With `rising`, each beats the last."""
        # Most hands in a search differ only in cards that cannot go down, so those are set aside.
        pack, aside = self.house.pack, self._stuck(hand, table)
        keep = 0 if aside.once else self.house.must_discard_last
        against = self.held(theirs) - self.held(aside)
        found, links = self._ways(without(hand, aside), table, owed, keep)
        for gain, way in found:
            shows = gain + against
            if shows + pack.joker <= floor:  # no discard saves more than a joker's points
                break
            left = joined(way.left, aside)
            if left == NO_BAG and shows > floor:
                yield Step(shows, place, left, 0, way, links)
            cards = singly(distinct(left) & ~barred if size_of(left) > 1 else distinct(left))
            self._spend(1 + len(cards) // 4)
            for card in cards:
                if (value := shows + self.points(card)) > floor:
                    yield Step(value, place, left, card, way, links)
                    floor = value if rising else floor

    def _ways(
        self, hand: Bag, table: Table, owed: int, keep: int
    ) -> tuple[list[tuple[int, Way]], Links]:
        """The ways to put cards down, best first, each with its points less those left in hand."""
        if (known := self.known_ways.get(key := (hand, table, owed, keep))) is None:
            stop_if_cancelled()
            self._spend(2 * size_of(hand) * (1 + min(2, hand.jokers)) ** 2 + len(table))
            effort = HASTY if size_of(hand) > LARGE_HAND else THOROUGH
            effort, duties = effort._replace(watched=self.in_play), NO_DUTIES._replace(owed=owed)
            every = ways(hand, list(table), duties._replace(keep=keep), self.house, effort)
            # With two jokers the generator leaves out some of what they could stand for.
            self.whole &= every.whole and hand.jokers < 2
            found = [(way.points - self.held(way.left), way) for way in dict.fromkeys(every.found)]
            found.sort(key=lambda each: -each[0])
            known = self.known_ways[key] = found, every.links
            self._spend(len(every.links))
        return known

    def _stuck(self, hand: Bag, table: Table) -> Bag:
        stuck = hand.once & ~playable(hand, self.spots(table), self.house.pack.middles)
        return Bag(stuck, stuck & hand.twice, 0)

    def _spend(self, work: int) -> None:
        self.work -= work
        if self.work < 0:
            raise Spent


def _rank(line: Line) -> tuple[int, int]:
    """Orders lines by their lower bound, and then by their upper."""
    return -line.low, -line.high
