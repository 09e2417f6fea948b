"""The player's choices."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from rummy.rules.dealing import can_seat
from rummy.rules.options import OPTIONS, VARIANTS, Preset, Rules, read_rules, write_rules
from rummy.sitting.chairs import Chair, computer_for, regular_chair
from rummy.sitting.order import Sort
from rummy.sitting.portraits import all_different
from rummy.storage.people import Profile
from rummy.wording.people import told_apart

Speed: TypeAlias = Literal["slow", "normal", "fast"]
Felt: TypeAlias = Literal["green", "blue", "wine", "slate"]
Back: TypeAlias = Literal["red", "blue", "green", "plum"]
_Length: TypeAlias = Annotated[int, Meta(ge=1, le=16_384)]


class SavedTable(Struct, frozen=True):
    name: str
    rules: dict[str, Any]  # as in a game file
    seats: tuple[Chair, ...]


class Settings(Struct):
    people: tuple[Profile, ...] = ()  # the store sees to it that there is at least one
    preset: Preset = "rummy"
    rules: dict[str, dict[str, Any]] = {}  # for each preset, as in a game file
    seats: dict[str, tuple[Chair, ...]] = {}  # for each preset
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
    tracking: tuple[str, ...] = ()  # the ids of those who have the card tracker on
    mark_lay_offs: bool = True
    table_talk: bool = True
    window: tuple[_Length, _Length] | None = None
    position: tuple[int, int] | None = None
    maximised: bool = False
    fullscreen: bool = False

    def person(self, id_: str) -> Profile | None:
        return next((person for person in self.people if person.is_called(id_)), None)

    def owner(self, id_: str) -> str:
        """Today's id of whoever had that one. Empty, if it is no one's here."""
        return person.id if (person := self.person(id_)) else ""

    def player(self, preset: str = "", id_: str = "") -> Profile:
        """The person with that id, or else the first at that game's table, or the last game's."""
        seated = (chair.person for chair in self.seats.get(preset or self.preset, ()))
        return next(filter(None, map(self.person, (id_, *seated))), self.people[0])

    def keep_person(self, person: Profile) -> None:
        self.people = tuple(({p.id: p for p in self.people} | {person.id: person}).values())

    def remove_person(self, gone: Profile) -> None:
        """A computer takes their seats, unless that would leave a table with no person."""
        self.people = tuple(person for person in self.people if person.id != gone.id)
        self._reseat()

    def merge_people(self, gone: Profile, heir: Profile) -> None:
        self.keep_person(replace(heir, former_ids=(*heir.former_ids, gone.id, *gone.former_ids)))
        self.remove_person(gone)

    def _reseat(self) -> None:
        self.seats = {preset: self._today(chairs) for preset, chairs in self.seats.items()}
        self.saved_tables = tuple(replace(t, seats=self._today(t.seats)) for t in self.saved_tables)

    def _today(self, chairs: Sequence[Chair]) -> tuple[Chair, ...]:
        """Updates each person's chair. A computer replaces one who has gone or is seated twice."""
        owners = [self.person(chair.person) for chair in chairs]
        if not any(owners):
            owners[next((n for n, chair in enumerate(chairs) if chair.human), 0)] = self.people[0]
        seated = list(chairs)
        for place, owner in enumerate(owners):
            if owner and owner not in owners[:place]:
                seated[place] = owner.chair
            elif seated[place].human:
                seated[place] = computer_for(seated)
        return tuple(seated)

    def every_table(self) -> Iterator[Sequence[Chair]]:
        yield from self.seats.values()
        yield from (table.seats for table in self.saved_tables)

    def same_table(self, chairs: Sequence[Chair], preset: str) -> bool:
        return list(self._today(chairs)) == self.chairs_for(preset)

    def tracks(self, person: str) -> bool:
        return self._tracker_of(person) in self.tracking

    def toggle_tracker(self, person: str) -> None:
        self.tracking = tuple(sorted({*self.tracking} ^ {self._tracker_of(person)}))

    def _tracker_of(self, person: str) -> str:
        """Whose tracker setting applies. A lesson or puzzle uses that of whoever is playing."""
        return self.owner(person) or person or self.player().id

    def rules_for(self, preset: str) -> Rules:
        written = {"target": self.proposed_target(preset)} | self.rules.get(preset, {})
        return known_rules(written | {"preset": preset})

    def proposed_target(self, preset: str) -> int:
        return VARIANTS[preset].target_for(len(self.seats.get(preset, ())) or 2)

    def keep_rules(self, rules: Rules) -> None:
        """A target that is the proposed one is left out, so that it follows the table's size."""
        unknown = {k: v for k, v in self.rules.get(rules.preset, {}).items() if k not in OPTIONS}
        written = self.rules[rules.preset] = unknown | write_rules(rules) | {"target": rules.target}
        if rules.target == self.proposed_target(rules.preset):
            del written["target"]

    def chairs_for(self, preset: str) -> list[Chair]:
        """As they were chosen, with each person's name and portrait of today."""
        usual = self.player().chair, regular_chair("mabel")
        return list(self._today(self.seats.get(preset) or usual))

    def table_for(self, preset: str) -> list[Chair]:
        """The chairs for a deal, changed so that no two have the same name or face."""
        chairs = self.chairs_for(preset)
        names = told_apart([c.name for c in chairs], alone=sum(c.human for c in chairs) == 1)
        faces = all_different(chairs, [chair.portrait for chair in chairs])
        return [
            replace(c, name=name, portrait=face)
            for c, name, face in zip(chairs, names, faces, strict=True)
        ]

    def seats_for(self, preset: str) -> list[Chair]:
        """A table that can be dealt, even where the setup was left with one that can't."""
        return as_many_as_fit(self.table_for(preset), self.rules_for(preset))


def as_many_as_fit(chairs: Sequence[Chair], rules: Rules) -> list[Chair]:
    """Removes seats until the rules can deal to them: computers before people, the last first."""
    seated = list(chairs)
    while not can_seat(rules, len(seated)):
        seated.pop(max(range(len(seated)), key=lambda n: (not seated[n].human, n)))
    return seated


def known_rules(written: Mapping[str, Any]) -> Rules:
    """An option that this version has never heard of is kept in the file, and passed over."""
    return read_rules({k: v for k, v in written.items() if k in OPTIONS or k == "preset"})
