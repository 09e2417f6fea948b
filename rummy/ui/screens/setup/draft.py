"""The rules that the setup is putting together."""

from collections.abc import Mapping

from msgspec.structs import asdict, replace

from rummy.game.shuffle import SEEDS
from rummy.rules.options import GROUPS, VARIANTS, NamedTable, Rules, Value, write_rules
from rummy.storage.settings import SavedTable, known_rules
from rummy.storage.store import Store
from rummy.ui.kit.field import Field
from rummy.ui.screens.setup.seats import Seats
from rummy.wording.table import obstacle

_STANDARD = NamedTable("standard", "Standard", {})
_CROWD = 5  # with this many players, many hands block and would otherwise score nothing

# An option's new value, what has to change with it, and how that is said.
_BRINGS: Mapping[tuple[str, Value], tuple[str, Value, str]] = {
    **dict.fromkeys(
        (("going_rummy", "double"), ("going_rummy", "plus_10")),
        (
            "melds_per_turn",
            "any",
            "Going rummy needs several melds, so “Melds in a turn” is now “Any number”.",
        ),
    ),
    ("melds_per_turn", "one"): (
        "going_rummy",
        "off",
        "With one meld in a turn, “Going rummy” is now “No bonus”.",
    ),
    ("stock_end", "end_hand"): (
        "blocked_hand",
        "lowest_wins",
        "Many hands will end so. “If no one goes out” is now “Lowest wins”.",
    ),
    ("joker_swap", True): ("jokers", True, "Jokers are now in the pack."),
    ("jokers", False): ("joker_swap", False, "With no jokers, there are none to be won."),
}


def grouped(rules: Rules) -> dict[str, list[str]]:
    """This game's house rules, by the id of their group."""
    offered = rules.variant.options
    groups = {id_: [n for n in names if n in offered] for id_, (_, names) in GROUPS.items()}
    return {id_: names for id_, names in groups.items() if names}


def changed(rules: Rules) -> dict[str, Value]:
    """The house rules that differ from the game's defaults."""
    written = write_rules(rules)
    return {n: written[n] for names in grouped(rules).values() for n in names if n in written}


class Draft:
    """The choices go straight into the settings, so the setup opens as it was left."""

    def __init__(self, store: Store, preset: str) -> None:
        self._store, self._settings = store, store.settings
        self.number = Field("number", "Game number", "", len(str(SEEDS[-1])), digits=True)
        self._begin(preset)

    def choose_game(self, preset: str) -> None:
        if preset != self.preset:
            self._begin(preset)

    def _begin(self, preset: str) -> None:
        self.preset = self._settings.preset = VARIANTS[preset].defaults.preset
        self.seats = Seats(self._store, preset, self._seats_changed)
        self.remark = ""  # what the last choice changed besides itself
        self._before_crowd: dict[str, Value] = {}

    @property
    def rules(self) -> Rules:
        return self._settings.rules_for(self.preset)

    @property
    def seed(self) -> int | None:
        return int(self.number.text) if self.number.text else None

    @property
    def obstacle(self) -> str:
        if (self.seed or 0) not in SEEDS:
            return f"A game’s number is at most {SEEDS[-1]}."
        return obstacle(self.rules, len(self.seats.chairs))

    def set(self, option: str, value: Value) -> None:
        changes, self.remark = {option: value}, ""
        self._before_crowd.pop(option, None)
        if brought := _BRINGS.get((option, value)):
            other, needed, words = brought
            if other in self.rules.variant.options and asdict(self.rules)[other] != needed:
                changes[other], self.remark = needed, words
        if option == "target":
            changes["deals"] = None
        self._keep(replace(self.rules, **changes))

    def _keep(self, rules: Rules) -> None:
        self._settings.keep_rules(rules)
        self._store.save_settings()

    def _seats_changed(self, before: int, now: int) -> None:
        """Sets the rules that a large table needs, and unsets them when it shrinks again."""
        rules, self.remark = self.rules, ""
        proposed = rules.variant.target_for
        if proposed(before) != proposed(now) == rules.target and not rules.deals:
            self.remark = f"With {now} players, the game is played to {rules.target}."
        if before < _CROWD <= now and rules.blocked_hand != "lowest_wins":
            self._bring("blocked_hand", "lowest_wins")
        if before < now:
            self._bring_second_pack()
        elif now < _CROWD and self._before_crowd:
            self._keep(replace(rules, **self._before_crowd))
            self.remark = (
                "With four players, one pack is enough again."
                if "packs" in self._before_crowd
                else "With four players, a hand that no one wins scores nothing again."
            )
            self._before_crowd = {}

    def _bring_second_pack(self) -> None:
        rules = self.rules
        if rules.packs == 1 and len(self.seats.chairs) > rules.variant.one_pack_seats:
            self._bring("packs", 2)

    def _bring(self, option: str, value: Value) -> None:
        if option in self.rules.variant.options:
            self._before_crowd[option] = asdict(self.rules)[option]
            self._keep(replace(self.rules, **{option: value}))
            self.remark = {
                "packs": "Five or six players need a second pack, so it has been added.",
                "blocked_hand": "With so many, the lowest hand now wins if no one goes out.",
            }[option]

    @property
    def named_tables(self) -> tuple[NamedTable, ...]:
        return (_STANDARD, *self.rules.variant.tables)

    @property
    def saved_tables(self) -> list[SavedTable]:
        """The latest first."""
        saved = reversed(self._settings.saved_tables)
        return [table for table in saved if known_rules(table.rules).preset == self.preset]

    @property
    def table_name(self) -> str:
        """The name of the table in force. Empty if it is the standard one, or has no name."""
        tables: list[NamedTable | SavedTable] = [*self.saved_tables, *self.rules.variant.tables]
        return next((table.name for table in tables if self.in_force(table)), "")

    def in_force(self, table: NamedTable | SavedTable) -> bool:
        if isinstance(table, NamedTable):
            players, usual = len(self.seats.chairs), self.rules.variant.defaults
            needed = {"packs": 2} if players > self.rules.variant.one_pack_seats else {}
            fitting = [
                named
                for named in self.named_tables
                if changed(self.rules) == changed(replace(usual, **{**named.options, **needed}))
                and players >= named.players
            ]
            return table is max(fitting, key=lambda named: named.players, default=None)
        same_seats = self._settings.same_table(table.seats, self.preset)
        return same_seats and known_rules(table.rules) == self.rules

    def use(self, table: NamedTable | SavedTable) -> None:
        rules, seated = self.rules, len(self.seats.chairs)
        if any(rules.target == named.options.get("target") for named in self.named_tables):
            rules = replace(rules, target=self._settings.proposed_target(self.preset))
        if isinstance(table, SavedTable):
            self.seats.take(table.seats)
            rules = known_rules(table.rules)
        else:
            while len(self.seats.chairs) < table.players:
                self.seats.add_computer()
            length = {"target": rules.target, "deals": rules.deals}
            rules = replace(rules.variant.defaults, **{**length, **table.options})
        self._keep(rules)
        players, self._before_crowd = len(self.seats.chairs), {}
        self.remark = f"The table now has {players} players." if players != seated else ""
        self._bring_second_pack()

    def save_table(self, name: str) -> None:
        """It takes the place of one of this game with the same name."""
        for table in self.saved_tables:
            if table.name.casefold() == name.casefold():
                self.forget_table(table)
        table = SavedTable(name, write_rules(self.rules), tuple(self.seats.chairs))
        self._settings.saved_tables += (table,)
        self._store.save_settings()

    def forget_table(self, table: SavedTable) -> None:
        self._settings.saved_tables = tuple(t for t in self._settings.saved_tables if t != table)
        self._store.save_settings()

    def deal(self) -> None:
        self._store.save_settings()
        self._store.deal(self.rules, self._settings.seats_for(self.preset), self.seed)
