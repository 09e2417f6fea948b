"""Who is to sit at one game's table."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from rummy.game.game import LEVELS
from rummy.rules.options import VARIANTS
from rummy.sitting.chairs import Chair, computer_for, plain_chair, regular_chair
from rummy.storage.people import Profile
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

    def take(self, chairs: Sequence[Chair]) -> None:
        self._settings.seats[self._preset] = tuple(chairs)
        self._store.save_settings()

    def _put(self, place: int, *chairs: Chair) -> None:
        """Puts these chairs in place of the one at `place`."""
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
        self._put(place, computer_for(self.chairs))

    @property
    def place_for_person(self) -> int | None:
        """A free seat, or else the last computer's."""
        chairs = self.chairs
        if len(chairs) < self.most:
            return len(chairs)
        return max((n for n, chair in enumerate(chairs) if not chair.human), default=None)

    def seat_person(self, place: int, person: Profile) -> None:
        self._put(place, person.chair)

    def seat_regular(self, place: int, regular: str) -> None:
        self._put(place, regular_chair(regular))

    def set_level(self, place: int, level: str) -> None:
        """A plain computer keeps its name and face. A regular gives up the seat to one."""
        chair = self.chairs[place]
        if chair.plays_as in LEVELS:
            self._put(place, replace(chair, player=level, regular=""))
        else:
            self._put(place, plain_chair(level, self.chairs))

    def rename_computer(self, place: int, name: str, portrait: str) -> None:
        self._put(place, replace(self.chairs[place], name=name, portrait=portrait))
