"""Whose portrait and colour each seat has."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from rummy.game.game import OPPONENTS, Game, Seat
from rummy.sitting.notes import noted_by_seat

Mood: TypeAlias = Literal["calm", "pleased", "rueful"]

# Each is a key of `theme.PEOPLE`, with its description. People are offered them in this order.
PORTRAITS = {
    "you": "A gold spade",
    "heart": "A heart",
    "diamond": "A diamond",
    "club": "A club",
    "brown-hair": "A face with short brown hair",
    "long-hair": "A face with long black hair",
    "red-hair": "A face with red hair",
    "white-beard": "A face with a white beard",
    "dark-beard": "A face with a dark beard",
    "mabel": "A face with white curls",
    "otto": "A face with a beard and spectacles",
    "ines": "A face with plaits",
    "ravi": "A face with a moustache",
    "june": "A face with long fair hair",
    "finn": "A face with freckles",
    "kofi": "A face above a bow tie",
    "noor": "A face in a headscarf",
    "leo": "A face under a flat cap",
    "mei": "A face with a grey bun and spectacles",
}
_COMPUTERS = [name.lower() for name in OPPONENTS]


def portraits(game: Game) -> tuple[str, ...]:
    return all_different(game.seats, noted_by_seat(game, "portraits"))


def all_different(seats: Sequence[Seat], wishes: Sequence[str]) -> tuple[str, ...]:
    """Each seat's wish, a person's first. One that is unknown or taken gives way to a free face."""
    given: dict[int, str] = {}
    wished = dict(enumerate(wishes))
    for number, seat in sorted(enumerate(seats), key=lambda each: each[1].player != "human"):
        namesake = seat.name.lower() if seat.player != "human" and seat.name in OPPONENTS else ""
        wish = wished.get(number) or namesake
        if wish in PORTRAITS and wish not in given.values():
            given[number] = wish
    for number, seat in enumerate(seats):
        faces = [*PORTRAITS] if seat.player == "human" else [*_COMPUTERS, *reversed(PORTRAITS)]
        given.setdefault(number, next(face for face in faces if face not in given.values()))
    return tuple(given[number] for number in range(len(seats)))


def known_portrait(wish: str) -> str:
    return wish if wish in PORTRAITS else "you"
