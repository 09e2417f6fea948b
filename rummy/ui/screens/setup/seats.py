"""Who is to sit at one game's table."""

import secrets
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from rummy.game.game import OPPONENTS
from rummy.rules.options import VARIANTS
from rummy.sitting.chairs import Chair
from rummy.sitting.portraits import PORTRAITS
from rummy.storage.settings import Profile
from rummy.storage.store import Store


class Seats:
    """`resized` is told the number of players before and after one comes or goes."""

    def __init__(self, store: Store, preset: str, resized: Callable[[int, int], None]) -> None:
        self._store, self._settings, self._preset = store, store.settings, preset
        self._resized = resized
        self.most = max(VARIANTS[preset].cards_dealt)

    @property
    def chairs(self) -> list[Chair]:
        return self._settings.chairs_for(self._preset)

    @property
    def as_dealt(self) -> list[Chair]:
        return self._settings.table_for(self._preset)

    @property
    def people(self) -> int:
        return sum(chair.human for chair in self.chairs)

    @property
    def absent(self) -> list[Profile]:
        seated = {chair.person for chair in self.chairs}
        return [person for person in self._settings.people.values() if person.id not in seated]

    def are(self, chairs: Sequence[Chair]) -> bool:
        """The same people, however they are called today, and the same computers."""
        return [c.person or c for c in chairs] == [c.person or c for c in self.chairs]

    def take(self, chairs: Sequence[Chair]) -> None:
        self._settings.seats[self._preset] = tuple(chairs)
        self._store.save_settings()

    def _put(self, place: int, *chairs: Chair) -> None:
        """In place of whoever is there."""
        before = self.chairs
        self.take([*before[:place], *chairs, *before[place + 1 :]])
        if len(self.chairs) != len(before):
            self._resized(len(before), len(self.chairs))

    def needs(self, place: int) -> bool:
        """Whether that seat has the only person."""
        return self.chairs[place].human and self.people == 1

    def can_remove(self, place: int) -> bool:
        return len(self.chairs) > 2 and not self.needs(place)

    def remove(self, place: int) -> None:
        self._put(place)

    def add_computer(self) -> None:
        self.seat_computer(len(self.chairs))

    def seat_computer(self, place: int) -> None:
        chairs = self.chairs
        name = next(
            name for name in (*OPPONENTS, "Computer") if all(c.name != name for c in chairs)
        )
        level = next((chair.player for chair in reversed(chairs) if not chair.human), "normal")
        self._put(place, Chair(name, level))

    @property
    def place_for_person(self) -> int | None:
        """A free seat, or else the last computer's."""
        chairs = self.chairs
        if len(chairs) < self.most:
            return len(chairs)
        return max((n for n, chair in enumerate(chairs) if not chair.human), default=None)

    def seat_person(self, place: int, person: Profile | None = None) -> None:
        """By default, the first who is not at this table yet."""
        person = person or next(iter(self.absent), None) or self.newcomer()
        self._settings.keep_person(person)
        self._put(place, Chair(person.name, "human", person.portrait, person.id))

    def newcomer(self) -> Profile:
        known = self._settings.people.values()
        taken = {person.portrait for person in known} | {c.portrait for c in self.as_dealt}
        face = next((face for face in PORTRAITS if face not in taken), "")
        return Profile(secrets.token_hex(4), f"Player {len(known) + 1}", face)

    def set_level(self, place: int, level: str) -> None:
        self._put(place, replace(self.chairs[place], player=level))

    def rename(self, place: int, name: str) -> None:
        # With the face that they have now, which may have come from the old name.
        if name != self.chairs[place].name:
            self.describe(place, name, self.chairs[place].portrait or self.as_dealt[place].portrait)

    def describe(self, place: int, name: str, portrait: str) -> None:
        chair = replace(self.chairs[place], name=name, portrait=portrait)
        if chair.human:
            self._settings.keep_person(Profile(chair.person, name, portrait))
        self._put(place, chair)
