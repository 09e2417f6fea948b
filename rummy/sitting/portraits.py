"""Whose portrait and colour each seat has."""

from collections.abc import Sequence

from rummy.game.game import OPPONENTS, Game, Seat


def portraits(game: Game) -> tuple[str, ...]:
    return tuple(usual_portraits(game.seats))


def usual_portraits(seats: Sequence[Seat]) -> list[str]:
    """Keys of `theme.PEOPLE`. A name that is not one of ours gets a face that is free."""
    free = [name for name in OPPONENTS if all(seat.name != name for seat in seats)]
    free += OPPONENTS
    return [
        "you"
        if seat.player == "human"
        else (seat.name if seat.name in OPPONENTS else free.pop(0)).lower()
        for seat in seats
    ]
