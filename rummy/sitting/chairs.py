"""Who sits down to a game: more than its file's seats say, so the rest goes in its notes."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from rummy.game.game import LEVELS, OPPONENTS, Game, Seat
from rummy.rules.options import Rules
from rummy.sitting.notes import PersonNotes, note_portraits
from rummy.sitting.portraits import portraits


class Chair(Seat, frozen=True, omit_defaults=True):
    player: Annotated[str, Meta(pattern=rf"^(human|{'|'.join(LEVELS)})\Z")]
    portrait: str = ""
    person: str = ""  # whose statistics the game counts for: a name can change, and this cannot

    @property
    def human(self) -> bool:
        return self.player == "human"


def computer_for(chairs: Sequence[Chair]) -> Chair:
    """One more for that table, at the level of its last computer."""
    name = next(name for name in (*OPPONENTS, "Computer") if all(c.name != name for c in chairs))
    return Chair(name, next((c.player for c in reversed(chairs) if not c.human), "normal"))


def deal_to(rules: Rules, seats: Sequence[Seat], seed: int | None = None) -> Game:
    game = Game.dealt(rules, [Seat(seat.name, seat.player) for seat in seats], seed)
    note_portraits(game, [seat.portrait if isinstance(seat, Chair) else "" for seat in seats])
    for number, seat in enumerate(seats):
        if seat.player == "human":
            PersonNotes(game, number).note_person(seat.person if isinstance(seat, Chair) else "")
    return game


def chairs_of(game: Game) -> list[Chair]:
    return [
        Chair(s.name, s.player, face, PersonNotes(game, n).person if s.player == "human" else "")
        for n, (s, face) in enumerate(zip(game.seats, portraits(game), strict=True))
    ]
