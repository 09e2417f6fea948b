"""Tells twins apart. The rules do not, but a person picks up one of them and watches it move."""

from collections.abc import Collection, Iterable, Sequence
from itertools import count, zip_longest

from msgspec import Struct

from rummy.game.view import View
from rummy.rules.cards import Card


class Piece(Struct, frozen=True):
    """One card in sight. Its number means nothing to another person, or to the rules."""

    card: Card  # as it is when held
    number: int = 1

    def __str__(self) -> str:
        return str(self.card) if self.number == 1 else f"{self.card}#{self.number}"


def matched(cards: Iterable[Card], pieces: Iterable[Piece]) -> list[Piece]:
    """For each card in turn, the first of these pieces that is that card, if any is left."""
    left, found = list(pieces), []
    for card in cards:
        if piece := next((piece for piece in left if piece.card == card.held), None):
            left.remove(piece)
            found.append(piece)
    return found


class Pieces(Struct, frozen=True):
    hand: tuple[Piece, ...] = ()  # in the order they came
    pile: tuple[Piece, ...] = ()
    melds: tuple[tuple[Piece, ...], ...] = ()
    rows: tuple[tuple[Card, ...], ...] = ()  # what those of the melds stand for

    def following(self, view: View, played: Collection[Piece] = ()) -> "Pieces":
        """Cards that stayed keep their pieces, and cards that moved take theirs along.

        Where only one of two twins has left the hand, it is the one in `played`.
        """
        table = view.table
        staying = matched(view.cards, sorted(self.hand, key=played.__contains__))
        hand = [piece for piece in self.hand if piece in staying]
        arrived = list(view.cards)
        for piece in hand:
            arrived.remove(piece.card)
        rows = tuple(meld.row for meld in table.melds)
        pile = [
            piece if piece and piece.card == card else None
            for card, piece in zip_longest(table.pile, self.pile[: len(table.pile)])
        ]
        melds = [self._kept(number, row) for number, row in enumerate(rows)]
        used = {*hand, *pile, *(piece for meld in melds for piece in meld)}
        before = (*self.hand, *self.pile, *(piece for meld in self.melds for piece in meld))

        def fill(cards: Sequence[Card], kept: Sequence[Piece | None]) -> tuple[Piece, ...]:
            return tuple(piece or free(card.held) for card, piece in zip_longest(cards, kept))

        def free(card: Card) -> Piece:
            moved = (piece for piece in before if piece.card == card and piece not in used)
            fresh = (Piece(card, n) for n in count(1) if Piece(card, n) not in used)
            used.add(piece := next(moved, None) or next(fresh))
            return piece

        return Pieces(
            (*hand, *map(free, arrived)),
            fill(table.pile, pile),
            tuple(map(fill, rows, melds)),
            rows,
        )

    def _kept(self, number: int, row: Sequence[Card]) -> list[Piece | None]:
        known = number < len(self.rows)
        was = list(zip(self.rows[number], self.melds[number], strict=True)) if known else []
        kept: list[Piece | None] = []
        for card in row:
            place = next((n for n, (other, _) in enumerate(was) if other == card), None)
            kept.append(None if place is None else was.pop(place)[1])
        return kept

    def latest(self, cards: Iterable[Card]) -> list[Piece]:
        """Those of the hand that are these cards; of twins, the one that came last."""
        return matched(cards, reversed(self.hand))
