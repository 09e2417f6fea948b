"""The player's choices, kept in settings.json."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, TypeAlias

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from rummy.game.game import LEVELS, OPPONENTS, Seat
from rummy.game.json_text import read_json
from rummy.rules.dealing import can_seat
from rummy.rules.options import VARIANTS, Preset, Rules, read_rules
from rummy.sitting.chairs import Chair
from rummy.sitting.notes import FIRST_PERSON
from rummy.sitting.order import Sort
from rummy.sitting.portraits import all_different
from rummy.wording.people import UNNAMED, told_apart

FORMAT = 1

Speed: TypeAlias = Literal["slow", "normal", "fast"]
Felt: TypeAlias = Literal["green", "blue", "wine", "slate"]
Back: TypeAlias = Literal["red", "blue", "green", "plum"]
_Length: TypeAlias = Annotated[int, Meta(ge=1, le=16_384)]


class Profile(Struct, frozen=True):
    """A person who plays on this computer."""

    id: str
    name: str
    portrait: str = ""


class SavedTable(Struct, frozen=True):
    name: str
    rules: dict[str, Any]  # as in a game file
    seats: tuple[Chair, ...]

    def __post_init__(self) -> None:
        _check_seats(self.seats, read_rules(self.rules).preset)


class Settings(Struct):
    name: str = UNNAMED  # of the first person, like the portrait
    portrait: str = "you"
    guests: tuple[Profile, ...] = ()  # the other people
    preset: Preset = "rummy"
    rules: dict[str, dict[str, Any]] = {}  # for each preset, as in a game file
    seats: dict[str, tuple[Chair, ...]] = {}  # for each preset
    opponents: tuple[Seat, ...] = (Seat(OPPONENTS[0], "normal"),)  # where a preset has no seats
    saved_tables: tuple[SavedTable, ...] = ()
    sort: Sort = "suit"
    speed: Speed = "normal"
    reduced_motion: bool = False
    four_colour: bool = False
    large_index: bool = False
    large_print: bool = False
    felt: Felt = "green"
    back: Back = "red"
    volume: Annotated[int, Meta(ge=0, le=100)] = 60
    muted: bool = False
    tracker: bool = False  # the first person's
    guests_tracking: tuple[str, ...] = ()  # the ids of the others who have it on
    mark_lay_offs: bool = True
    window: tuple[_Length, _Length] | None = None
    position: tuple[int, int] | None = None
    maximised: bool = False
    fullscreen: bool = False

    def __post_init__(self) -> None:
        for preset in VARIANTS:
            self.rules_for(preset)
            if preset in self.seats:
                _check_seats(self.seats[preset], preset)
        if not self.opponents or any(seat.player not in LEVELS for seat in self.opponents):
            raise ValueError("there must be an opponent, and each needs a level")

    @property
    def people(self) -> dict[str, Profile]:
        first = Profile(FIRST_PERSON, self.name, self.portrait)
        return {first.id: first} | {g.id: g for g in self.guests if g.id != first.id}

    def keep_person(self, person: Profile) -> None:
        if person.id == FIRST_PERSON:
            self.name, self.portrait = person.name, person.portrait
        else:
            self.guests = tuple((self.people | {person.id: person}).values())[1:]

    def tracks(self, person: str) -> bool:
        return self.tracker if person == FIRST_PERSON else person in self.guests_tracking

    def toggle_tracker(self, person: str) -> None:
        if person == FIRST_PERSON:
            self.tracker = not self.tracker
        else:
            self.guests_tracking = tuple(sorted({*self.guests_tracking} ^ {person}))

    def rules_for(self, preset: str) -> Rules:
        return read_rules(self.rules.get(preset, {}) | {"preset": preset})

    def chairs_for(self, preset: str) -> list[Chair]:
        """As they were chosen, with each person's name and portrait of today."""
        first = Chair(self.name, "human", person=FIRST_PERSON)
        usual = [first, *(Chair(seat.name, seat.player) for seat in self.opponents)]
        chairs = self.seats.get(preset) or _as_many_as_fit(usual, self.rules_for(preset))
        people = self.people
        return [
            replace(chair, name=known.name, portrait=known.portrait)
            if chair.human and (known := people.get(chair.person))
            else chair
            for chair in chairs
        ]

    def table_for(self, preset: str) -> list[Chair]:
        """As they will sit: no two with one name or face."""
        chairs = self.chairs_for(preset)
        names = told_apart([c.name for c in chairs], alone=sum(c.human for c in chairs) == 1)
        faces = all_different(chairs, [chair.portrait for chair in chairs])
        return [
            Chair(name, c.player, face, c.person)
            for c, name, face in zip(chairs, names, faces, strict=True)
        ]

    def seats_for(self, preset: str) -> list[Chair]:
        """A table that can be dealt, even where the setup was left with one that can't."""
        return _as_many_as_fit(self.table_for(preset), self.rules_for(preset))


def _as_many_as_fit(chairs: Sequence[Chair], rules: Rules) -> list[Chair]:
    """Computers leave before people, the last first."""
    seated = list(chairs)
    while not can_seat(rules, len(seated)):
        seated.pop(max(range(len(seated)), key=lambda n: (not seated[n].human, n)))
    return seated


def _check_seats(seats: Sequence[Chair], preset: str) -> None:
    people = [seat.person for seat in seats if seat.human]
    if len(seats) not in VARIANTS[preset].cards_dealt:
        raise ValueError("the game is not for that many")
    if any(not seat.human and seat.player not in LEVELS for seat in seats):
        raise ValueError("each computer needs a level")
    if not people or not all(people) or len(set(people)) < len(people):
        raise ValueError("someone must play, and no one twice")


def read_settings(data: bytes) -> tuple[Settings, dict[str, Any], list[str]]:
    """The settings, the keys that this version doesn't know, and the names of unusable values.

    Raises ValueError if the file is not a JSON object at all.
    """
    written = read_json(data)
    if not isinstance(written, dict):
        raise ValueError("it is not a JSON object")
    try:
        msgspec.json.encode(written)
    except (UnicodeEncodeError, RecursionError):
        raise ValueError("it holds something that could not be written back") from None
    # A file without it is from before the marks, and its player's table stays as it was.
    written.setdefault("mark_lay_offs", False)
    known = {name: written.pop(name) for name in Settings.__struct_fields__ if name in written}
    unusable = [name for name, value in known.items() if not _usable(name, value)]
    usable = {name: value for name, value in known.items() if name not in unusable}
    return msgspec.convert(usable, Settings), written, unusable


def _usable(name: str, value: object) -> bool:
    try:
        msgspec.convert({name: value}, Settings)
    except msgspec.ValidationError:
        return False
    return True


def write_settings(settings: Settings, unknown: dict[str, Any]) -> bytes:
    written = {"format": FORMAT} | unknown | msgspec.to_builtins(settings)
    return msgspec.json.format(msgspec.json.encode(written), indent=1) + b"\n"
