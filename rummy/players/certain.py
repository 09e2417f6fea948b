"""What the next seat is sure to be able to do after a turn, worked out from the cards seen."""

from collections.abc import Iterable

from rummy.game.view import View
from rummy.players.engine.bags import NO_BAG, Bag, copies, distinct, joined, plus, size_of
from rummy.players.engine.bits import singly
from rummy.players.engine.house import GIN, RUMMY_500
from rummy.players.engine.memory import bag_of
from rummy.players.engine.pieces import placed, playable
from rummy.players.engine.plans import Plan
from rummy.players.engine.position import duties_of, is_called, may_not_take, owes_top
from rummy.players.engine.reading import pile_in, position_in, table_in, whereabouts
from rummy.players.engine.rows import Row, spots_of
from rummy.players.engine.ways import Effort, ways

# The work allowed for all the turns of a position, as a multiple of the generator's limit. Only a
# set-up position uses it all.
WORK = 2
EFFORT = Effort(1000, 12, 0)
# If a seat has one hidden card and at most this many cards are unseen, each is tried in its place.
FEW_UNSEEN = 6


class NextSeat:
    def __init__(self, view: View, effort: Effort) -> None:
        position, (known, unseen, live) = position_in(view), whereabouts(view)
        self.view, self.house, self.seen = view, position.house, position.rivals.next
        self.seat = (view.seat + 1) % self.house.seats
        self.known, self.unseen, self.live = bag_of(known[self.seat]), bag_of(unseen), bag_of(live)
        self.hidden = self.seen.size - size_of(self.known)
        self.work = WORK * effort.work

    @property
    def is_readable(self) -> bool:
        """Whether going out could be proved: never in Gin, nor with two or more cards hidden."""
        return self.hidden <= 1 and self.house.game != GIN

    def way_out(self, plan: Plan) -> int | None:
        """The points that it puts down in going out after that turn, or None if that is unsure."""
        if not self.is_readable:
            return None
        table, pile = placed(table_in(self.view), plan.laydown.pieces), pile_in(self.view)
        if not is_called(plan.discard, plan.laydown.spots, self.house):
            pile.append(plan.discard)
        found = self._way_out(self.known, self.hidden, table, pile)
        if found is None and self.hidden and size_of(self.unseen) <= FEW_UNSEEN:
            hands = [plus(self.known, card) for card in singly(distinct(self.unseen))]
            return _least([self._way_out(hand, 0, table, pile) for hand in hands])
        return found

    def _way_out(self, known: Bag, hidden: int, table: list[Row], pile: list[int]) -> int | None:
        house, stock = self.house, self.view.table.stock
        reach = len(pile) if house.game == RUMMY_500 else 1
        found, taken = [], NO_BAG
        for depth, card in enumerate([] if may_not_take(house, self.seen) else pile[::-1][:reach]):
            taken = plus(taken, card)
            owed = card if depth or owes_top(house, self.seen.opened) else 0
            found.append(self._clears(joined(known, taken), hidden, owed, table))
        if not hidden and (stock or house.renewals):
            # The card drawn can be the discard. Failing that, each card that it may be is tried.
            drawn = self._clears(known, 1, 0, table)
            if drawn is None:
                cards = singly(distinct(self.live)) if stock else pile
                each = (self._clears(plus(known, card), 0, 0, table) for card in cards)
                drawn = _least(each)
            found.append(drawn)
        return max((points for points in found if points is not None), default=None)

    def _clears(self, hand: Bag, hidden: int, owed: int, table: list[Row]) -> int | None:
        """The most that the hand scores by going out, or None. A hidden card is its discard."""
        house, spare = self.house, 1 - hidden
        self.work -= 1 + len(table) // 2
        if self.work < 0:
            return None
        stuck = ~playable(hand, spots_of(table, house), house.pack.middles)
        if copies(stuck, hand) > spare:
            return None
        duties = duties_of(house, self.seen.opened, owed)
        every = ways(hand, table, duties._replace(keep=duties.keep * spare), house, EFFORT)
        self.work -= len(every.links) + size_of(hand) * (1 + hand.jokers) ** 2 + len(table)
        return max((way.points for way in every.found if size_of(way.left) <= spare), default=None)


def _least(each: Iterable[int | None]) -> int | None:
    """The least of these, or None if any is None: going out is sure only if it is in every case."""
    least = None
    for points in each:
        if points is None:
            return None
        least = points if least is None else min(least, points)
    return least
