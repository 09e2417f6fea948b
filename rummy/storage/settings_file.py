"""settings.json: reading it, bringing an older format up to date, and writing it."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from rummy.game.game import OPPONENTS
from rummy.rules.options import OPTIONS, VARIANTS
from rummy.sitting.chairs import Chair
from rummy.sitting.notes import OLD_FIRST_PERSON
from rummy.storage.people import Profile, new_id, with_those_in
from rummy.storage.salvage import salvage, write_over
from rummy.storage.settings import Settings, as_many_as_fit, known_rules
from rummy.wording.people import UNNAMED

FORMAT = 2


class _Format1(Struct):
    """The keys that only format 1 has. It stores the first person apart from the others."""

    name: str = UNNAMED
    portrait: str = "you"
    tracker: bool = False
    guests: tuple[Profile, ...] = ()
    guests_tracking: tuple[str, ...] = ()
    opponents: tuple[Chair, ...] = (Chair(OPPONENTS[0], "normal"),)  # in every game with no seats


def read_settings(written: dict[str, Any]) -> tuple[Settings, dict[str, Any], list[str]]:
    """The settings; the JSON that they came from, for `write_settings`; and what was unusable."""
    dropped: list[str] = []
    usable = salvage(written, Settings, dropped)
    settings = msgspec.convert(usable, Settings)
    _mend_tables(settings, dropped)
    if "people" not in written and written.get("format") != FORMAT:
        usable = salvage(usable, _Format1, dropped)
        _migrate(settings, msgspec.convert(usable, _Format1))
        # A format-1 file without this key predates the marks, so leave them off for its player.
        settings.mark_lay_offs = usable.get("mark_lay_offs", False)
        usable["people"] = usable.get("guests", [])
        usable = {k: v for k, v in usable.items() if k not in _Format1.__struct_fields__}
    seated = (chair for chairs in settings.every_table() for chair in chairs)
    settings.people = with_those_in(seated, list({p.id: p for p in settings.people}.values()))
    return settings, usable, dropped


def write_settings(settings: Settings, as_read: dict[str, Any]) -> bytes:
    return write_over(as_read, settings, FORMAT)


def _migrate(settings: Settings, old: _Format1) -> None:
    first = Profile(new_id(), old.name, old.portrait, former_ids=(OLD_FIRST_PERSON,))
    settings.people = (first, *(guest for guest in old.guests if guest.id != OLD_FIRST_PERSON))
    settings.tracking = (first.id,) * old.tracker + old.guests_tracking
    if opponents := [chair for chair in old.opponents if not chair.human]:
        for preset in VARIANTS:
            chairs = as_many_as_fit([first.chair, *opponents], settings.rules_for(preset))
            settings.seats.setdefault(preset, tuple(chairs))


def _mend_tables(settings: Settings, dropped: list[str]) -> None:
    """Drops what the types can't rule out: options that clash, and seats that don't suit a game."""
    for preset in VARIANTS:
        if preset in settings.rules:
            options = settings.rules[preset] | {"preset": preset}
            settings.rules[preset] = _usable_rules(options, dropped, f"rules.{preset}")
        if preset in settings.seats and not _can_sit(settings.seats[preset], preset):
            del settings.seats[preset]
            dropped.append(f"seats.{preset}")
    tables = []
    for table in settings.saved_tables:
        preset, path = str(table.rules.get("preset")).strip().lower(), f"the table {table.name}"
        if preset in VARIANTS and _can_sit(table.seats, preset):
            tables.append(replace(table, rules=_usable_rules(table.rules, dropped, path)))
        else:
            dropped.append(path)
    settings.saved_tables = tuple(tables)


def _usable_rules(written: dict[str, Any], dropped: list[str], path: str) -> dict[str, Any]:
    kept = {name: value for name, value in written.items() if name not in OPTIONS}
    # Twice, since one option may need another that comes after it.
    for name in [name for name in written if name in OPTIONS] * 2:
        try:
            known_rules(kept | {name: written[name]})
        except ValueError:
            continue
        kept[name] = written[name]
    dropped += [f"{path}.{name}" for name in written if name not in kept]
    return kept


def _can_sit(chairs: Sequence[Chair], preset: str) -> bool:
    people = [chair.person for chair in chairs if chair.human]
    each_once = all(people) and 0 < len(people) == len(set(people))
    return each_once and len(chairs) in VARIANTS[preset].cards_dealt
