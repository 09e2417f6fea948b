"""What belongs to one person at the table: what they see, and how they hold their cards."""

from collections.abc import Callable, Collection, Sequence

from msgspec import Struct

from rummy.game.game import Seat
from rummy.game.view import View
from rummy.rules.cards import Card
from rummy.sitting.order import SORTS, Sort, melds_first, melds_held, sorted_cards
from rummy.sitting.pieces import Piece, Pieces, matched
from rummy.wording.phrases import Names


class Seating(Struct, frozen=True):
    """Who is at the table, named from one player's point of view."""

    seats: tuple[Seat, ...]
    names: Names
    portraits: tuple[str, ...]
    regulars: tuple[str, ...]  # empty for a seat that has none


class Person:
    """`id_` is the same in all their games, and empty for no one in particular.

    `rearranged` is called after each change of sort or order, so that it can be saved.
    """

    def __init__(
        self,
        view: View,
        seating: Seating,
        sort: Sort,
        order: Sequence[Card] = (),
        rearranged: Callable[["Person"], None] = lambda _: None,
        id_: str = "",
    ) -> None:
        self.id = id_
        self.view, self.sort, self._rearranged = view, sort, rearranged
        self.seats, self.names, self.portraits = seating.seats, seating.names, seating.portraits
        self.regulars = seating.regulars
        self.pieces = Pieces().following(view)
        # Once the player has moved a card, the order is theirs until they sort or the hand ends.
        self._own_order = matched(order, self.pieces.hand)
        self.order = self._ordered()

    @property
    def seat(self) -> int:
        return self.view.seat

    @property
    def arranged(self) -> bool:
        return bool(self._own_order)

    @property
    def in_melds(self) -> bool:
        """Whether the hand is sorted by melds."""
        return self.sort == "melds" and not self.arranged

    @property
    def melds(self) -> list[tuple[Card, ...]]:
        """The melds that the hand is sorted into, from the left."""
        return melds_held(self.view) if self.in_melds else []

    @property
    def own_order(self) -> list[Card]:
        return [piece.card for piece in self.order] if self._own_order else []

    def see(self, view: View, played: Collection[Piece] = ()) -> None:
        if self._own_order and self.view.to_move and self.view.table.phase != "play":
            # A card that comes back after a whole round is new, and goes to the end.
            self._own_order = list(self.order)
        self.view, self.pieces = view, self.pieces.following(view, played)
        self.order = self._ordered()

    def pick_up(self, view: View) -> None:
        """A new hand."""
        self._own_order, self.pieces = [], Pieces()
        self.see(view)

    def arrange(self, order: Sequence[Piece]) -> None:
        self._own_order = list(order)
        self._reorder()

    def sort_next(self) -> None:
        """Sort the next way; from the player's own order, the way it was last sorted."""
        if not self._own_order:
            self.sort = SORTS[(SORTS.index(self.sort) + 1) % len(SORTS)]
        self._own_order = []
        self._reorder()

    def _reorder(self) -> None:
        self.order = self._ordered()
        self._rearranged(self)

    def _ordered(self) -> list[Piece]:
        held = self.pieces.hand
        if self.in_melds:
            return matched(melds_first(self.view.cards, self.melds, self.view.rules), held)
        if not self._own_order:
            return matched(sorted_cards(self.view.cards, self.sort, self.view.rules), held)
        # Cards that have left keep their places, so that undo returns each to where it was.
        self._own_order += [piece for piece in held if piece not in self._own_order]
        return [piece for piece in self._own_order if piece in held]
