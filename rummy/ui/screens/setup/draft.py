"""The game that the setup is putting together."""

from msgspec.structs import replace

from rummy.game.game import OPPONENTS, Seat
from rummy.game.shuffle import SEEDS
from rummy.rules.dealing import can_seat
from rummy.rules.options import VARIANTS, Preset, Rules, Value, write_rules
from rummy.storage.store import Store
from rummy.ui.kit.field import Field
from rummy.wording.phrases import LONGEST_NAME


class Draft:
    """The choices go straight into the settings, so the setup opens as it was left."""

    def __init__(self, store: Store) -> None:
        self._store, self._settings = store, store.settings
        self.preset: Preset = (
            store.sitting.game.rules.preset if store.sitting else store.settings.preset
        )
        self.name = Field("name", "Your name", store.settings.name[:LONGEST_NAME], LONGEST_NAME)
        self.number = Field("number", "Game number", "", len(str(SEEDS[-1])), digits=True)

    @property
    def rules(self) -> Rules:
        return self._settings.rules_for(self.preset)

    @property
    def opponents(self) -> list[Seat]:
        return self._settings.seats_for(self.preset)[1:]

    @property
    def room_for(self) -> int:
        """How many opponents this game can seat."""
        return max(n for n in range(2, 7) if can_seat(self.rules, n)) - 1

    @property
    def seed(self) -> int | None:
        return int(self.number.text) if self.number.text else None

    def choose_game(self, preset: Preset) -> None:
        self.preset = preset

    def set(self, option: str, value: Value) -> None:
        changes = {option: value}
        # Going rummy needs several melds in one turn, so the two are switched together.
        if option == "going_rummy" and value != "off":
            changes["melds_per_turn"] = "any"
        elif changes == {"melds_per_turn": "one"}:
            changes["going_rummy"] = "off"
        elif changes == {"stock_end": "end_hand"}:
            changes["blocked_hand"] = "lowest_wins"
        elif option == "target":
            changes["deals"] = None
        self._keep(replace(self.rules, **changes))

    def standard_rules(self) -> None:
        rules = self.rules
        self._keep(replace(VARIANTS[self.preset].defaults, target=rules.target, deals=rules.deals))

    def _keep(self, rules: Rules) -> None:
        self._settings.rules[self.preset] = write_rules(rules)
        self._store.save_settings()

    def add_opponent(self) -> None:
        seated = self.opponents
        name = next(name for name in OPPONENTS if all(seat.name != name for seat in seated))
        self._seat([*seated, Seat(name, seated[-1].player)])
        # With five or six at the table many hands block, and would otherwise score nothing.
        if len(seated) == 3:
            self.set("blocked_hand", "lowest_wins")

    def remove_opponent(self, place: int) -> None:
        self._seat([seat for n, seat in enumerate(self.opponents) if n != place])
        if len(self.opponents) == 3 and self.rules.stock_end != "end_hand":
            self.set("blocked_hand", "no_score")

    def set_level(self, place: int, level: str) -> None:
        seats = list(self._settings.opponents)
        seats[place] = Seat(seats[place].name, level)
        self._seat(seats)

    def _seat(self, opponents: list[Seat]) -> None:
        self._settings.opponents = tuple(opponents)
        self._store.save_settings()

    def deal(self) -> None:
        self._settings.name, self._settings.preset = self.name.text.strip() or "You", self.preset
        self._store.save_settings()
        self._store.deal(self.rules, self._settings.seats_for(self.preset), self.seed)
