"""Cards being dragged, and where they would land."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec import Struct
from pygame import FRect, Vector2

from rummy.game.view import View
from rummy.rules.cards import Card
from rummy.rules.moves import Take
from rummy.rules.referee import referee
from rummy.sitting.order import moved
from rummy.sitting.person import Person
from rummy.sitting.pieces import Piece
from rummy.ui.kit.page import Point
from rummy.ui.kit.rows import Spot
from rummy.ui.screens.table.intent import Attempt, Choice, Intent, places_filled, possible
from rummy.ui.screens.table.layout import Places, groups
from rummy.ui.screens.table.meld_layout import MeldPlace

STARTS_AFTER = 6
# A drag that ends this near its start counts as a click, to allow for an unsteady hand.
STILL_A_CLICK = 18

Source: TypeAlias = Literal["hand", "stock", "pile"]


class Drop(Struct, frozen=True):
    attempt: Attempt
    target: FRect


class Drag:
    def __init__(self, source: Source, rect: FRect, spots: Sequence[Spot], point: Point) -> None:
        """`rect` is the card under the pointer; `spots` are all that go with it."""
        self.source, self._spots = source, spots
        self._group: tuple[Sequence[Spot], FRect, Sequence[FRect]] | None = None
        self._rect, self.origin, self.point = rect, point, Vector2(point)
        self.started = False

    def brings(self, group: Sequence[Spot], over: FRect, but_not: Sequence[FRect]) -> None:
        """The rest of the card's group joins it while the pointer is over that place."""
        self._group = group, over, but_not

    @property
    def spots(self) -> Sequence[Spot]:
        if self._group:
            group, over, but_not = self._group
            if over.collidepoint(self.point) and not any(
                rect.collidepoint(self.point) for rect in but_not
            ):
                return group
        return self._spots

    @property
    def cards(self) -> list[Card]:
        return [spot.card for spot in self.spots]

    @property
    def pieces(self) -> list[Piece]:
        return [spot.piece for spot in self.spots]

    def follow(self, point: Point) -> None:
        self.point = Vector2(point)
        self.started = self.started or self.distance > STARTS_AFTER

    @property
    def distance(self) -> float:
        return self.point.distance_to(self.origin)

    @property
    def rect(self) -> FRect:
        return self._rect.move(self.point - self.origin)

    def held(self) -> list[Spot]:
        """The cards, gathered round the one under the pointer."""
        grabbed = next((n for n, spot in enumerate(self.spots) if spot.rect == self._rect), 0)
        step = self._rect.w * 0.34
        return [
            Spot(
                spot.card,
                self.rect.move((n - grabbed) * step, 0),
                spot.style,
                1 if n == len(self.spots) - 1 else 0.34,
                spot.number,
            )
            for n, spot in enumerate(self.spots)
        ]

    def over_hand(self, layout: Places) -> bool:
        """While the pointer is below the piles, no drop can discard or play a card."""
        return self.point.y >= min(layout.hand_top, layout.pile_area.bottom + 8)

    def reordered(
        self, layout: Places, order: Sequence[Piece], cards: Sequence[Piece]
    ) -> list[Piece]:
        """The hand with `cards` where the pointer is. `layout` is the hand before the drag."""
        upper_row = layout.hand[0].rect.bottom + layout.lift if layout.hand else 0
        two_rows = any(spot.rect.y > upper_row for spot in layout.hand)
        here = two_rows and self.point.y > upper_row, self.rect.centerx
        others = (spot.rect for spot in layout.hand if spot.piece not in cards)
        left_of = sum((rect.y > upper_row, rect.centerx) < here for rect in others)
        return moved(order, cards, left_of)

    def drop(self, layout: Places, view: View) -> Drop | None:
        """The legal target overlapped most; failing that, the reason the nearest one refuses."""
        if self.source != "hand":
            if not self.rect.colliderect(layout.hand_area) and not self.over_hand(layout):
                return None
            if self.source == "stock":
                return Drop(Intent(view).draw(), layout.hand_area)
            pile = view.table.pile
            return Drop(
                Intent(view).take(Take.at(pile, len(pile) - len(self.spots))), layout.hand_area
            )
        if self.over_hand(layout):
            return None
        intent, bounds = Intent(view, self.cards), self.rect.unionall([s.rect for s in self.held()])

        def overlap(rect: FRect) -> float:
            shared = rect.clip(bounds)
            return shared.w * shared.h

        drops = [
            self._onto(meld, intent.lay_off(n), view)
            for n, meld in enumerate(layout.melds)
            if overlap(meld.cards)
        ]
        # A card on its way to a meld may brush the pile, and a discard ends the turn.
        if overlap(layout.pile_area) and not layout.melds_well.collidepoint(self.point):
            drops.append(Drop(intent.discard(), layout.pile_area))
        if overlap(layout.melds_well) and (len(self.spots) >= 3 or not drops):
            gin = view.rules.variant.knocking
            lay_off = len(self.spots) < 3 and layout.melds and len(intent.fitting()) < 2
            drops.append(
                Drop(intent.lay_off() if lay_off and not gin else intent.meld(), layout.melds_well)
            )
        return max(drops, key=lambda d: (possible(d.attempt), overlap(d.target)), default=None)

    def _onto(self, meld: MeldPlace, attempt: Attempt, view: View) -> Drop:
        """Where one card could go in several places, the place it is dropped on is the answer."""
        if not isinstance(attempt, Choice) or len(self.spots) > 1:
            return Drop(attempt, meld.cards)
        drops = [Drop(way, meld.slot(*places_filled(way, view.table))) for way in attempt.ways]
        return min(drops, key=lambda drop: abs(drop.target.centerx - self.point.x))


def picked_up(
    layout: Places, person: Person, selected: Sequence[Piece], point: Point
) -> Drag | None:
    """What a press at this point would drag. A selected card brings the others with it."""
    view = person.view
    if spot := next((s for s in reversed(layout.hand) if s.rect.collidepoint(point)), None):
        chosen = [s for s in layout.hand if s.piece in selected]
        drag = Drag("hand", spot.rect, chosen if spot in chosen else [spot], point)
        group = next((g for g in groups(person, person.order) if spot.piece in g), [])
        if group and len(drag.spots) == 1 and not view.rules.variant.knocking:
            # On a meld that it fits, the card is meant alone.
            fitting = [layout.melds[n].rect for n in Intent(view, [spot.card]).fitting()]
            drag.brings([s for s in layout.hand if s.piece in group], layout.melds_well, fitting)
        return drag
    if not view.to_move or view.table.phase in ("play", "call"):
        return None
    if layout.stock.collidepoint(point):
        return Drag("stock", layout.stock, [], point)
    reach = layout.pile[len(layout.pile) - len(referee(view.rules).reach(view.table)) :]
    under = [n for n, spot in enumerate(reach) if spot.rect.collidepoint(point)]
    return Drag("pile", reach[under[-1]].rect, reach[under[-1] :], point) if under else None
