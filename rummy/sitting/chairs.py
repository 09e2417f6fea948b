"""A `Chair` is a seat with its portrait, person and regular, which go in the game's notes."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from rummy.game.game import LEVELS, Game, Seat
from rummy.players.regulars import REGULARS
from rummy.rules.options import Rules
from rummy.sitting.notes import PersonNotes, note_by_seat, regular_in, regulars_of
from rummy.sitting.portraits import portraits

# No regular has one of these faces, so a plain computer is never mistaken for a regular.
_PLAIN_FACES = ("white-beard", "long-hair", "dark-beard", "red-hair", "brown-hair", "club")


class Chair(Seat, frozen=True, omit_defaults=True):
    player: Annotated[str, Meta(pattern=rf"^(human|{'|'.join(LEVELS)})\Z")]
    portrait: str = ""
    person: str = ""  # whose statistics the game counts for: a name can change, and this cannot
    regular: str = ""  # as it was stored; `plays_as` checks it

    @property
    def human(self) -> bool:
        return self.player == "human"

    @property
    def plays_as(self) -> str:
        """A regular's name, or else the seat's level."""
        return regular_in(self, self.regular) or self.player


def regular_chair(regular: str) -> Chair:
    return Chair(regular.title(), REGULARS[regular].level, regular, regular=regular)


def plain_chair(level: str, others: Sequence[Chair]) -> Chair:
    taken = {chair.portrait for chair in others}
    return Chair("Computer", level, next((f for f in _PLAIN_FACES if f not in taken), ""))


def computer_for(chairs: Sequence[Chair]) -> Chair:
    """Another computer for that table, as close in strength to its first one as possible."""
    like = next((chair.plays_as for chair in chairs if not chair.human), "mabel")
    if like in LEVELS:
        return plain_chair(like, chairs)
    ladder, seated = list(REGULARS), {chair.plays_as for chair in chairs}
    free = [name for name in ladder if name not in seated]
    return regular_chair(min(free, key=lambda name: abs(ladder.index(name) - ladder.index(like))))


def deal_to(rules: Rules, seats: Sequence[Seat], seed: int | None = None) -> Game:
    chairs = [seat if isinstance(seat, Chair) else Chair(seat.name, seat.player) for seat in seats]
    game = Game.dealt(rules, [Seat(chair.name, chair.player) for chair in chairs], seed)
    note_by_seat(game, "portraits", [chair.portrait for chair in chairs])
    note_by_seat(game, "regulars", [chair.regular for chair in chairs])
    for number, chair in enumerate(chairs):
        if chair.human:
            PersonNotes(game, number).note_person(chair.person)
    return game


def chairs_of(game: Game) -> list[Chair]:
    faces, regulars = portraits(game), regulars_of(game)
    people = [
        PersonNotes(game, n).person if seat.player == "human" else ""
        for n, seat in enumerate(game.seats)
    ]
    return [
        Chair(s.name, s.player, faces[n], people[n], regulars[n]) for n, s in enumerate(game.seats)
    ]
