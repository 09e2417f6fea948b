"""The player's choices, kept in settings.json."""

from typing import Annotated, Any, Literal, TypeAlias

import msgspec
from msgspec import Meta, Struct

from rummy.game.game import LEVELS, OPPONENTS, Seat
from rummy.rules.dealing import can_seat
from rummy.rules.options import VARIANTS, Preset, Rules, read_rules
from rummy.sitting.order import Sort

FORMAT = 1

Speed: TypeAlias = Literal["slow", "normal", "fast"]
Felt: TypeAlias = Literal["green", "blue", "wine", "slate"]
Back: TypeAlias = Literal["red", "blue", "green", "plum"]
_Length: TypeAlias = Annotated[int, Meta(ge=1, le=16_384)]


class Settings(Struct):
    name: str = "You"
    preset: Preset = "rummy"
    rules: dict[str, dict[str, Any]] = {}  # for each preset, as in a game file
    opponents: tuple[Seat, ...] = (Seat(OPPONENTS[0], "normal"),)
    sort: Sort = "suit"
    speed: Speed = "normal"
    reduced_motion: bool = False
    four_colour: bool = False
    large_index: bool = False
    felt: Felt = "green"
    back: Back = "red"
    volume: Annotated[int, Meta(ge=0, le=100)] = 60
    muted: bool = False
    tracker: bool = False
    mark_lay_offs: bool = True
    window: tuple[_Length, _Length] | None = None
    position: tuple[int, int] | None = None
    maximised: bool = False
    fullscreen: bool = False

    def __post_init__(self) -> None:
        for preset in VARIANTS:
            self.rules_for(preset)
        if not self.opponents or any(seat.player not in LEVELS for seat in self.opponents):
            raise ValueError("there must be an opponent, and each needs a level")

    def rules_for(self, preset: str) -> Rules:
        return read_rules(self.rules.get(preset, {}) | {"preset": preset})

    def seats_for(self, preset: str) -> list[Seat]:
        most = max(n for n in range(2, 7) if can_seat(self.rules_for(preset), n))
        return [Seat(self.name, "human"), *self.opponents[: most - 1]]


def read_settings(data: bytes) -> tuple[Settings, dict[str, Any], list[str]]:
    """The settings, the keys that this version doesn't know, and the names of unusable values.

    Raises ValueError if the file is not a JSON object at all.
    """
    try:
        written = msgspec.json.decode(data.decode("utf-8-sig"), type=dict[str, Any])
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(str(error)) from None
    settings, unusable = Settings(), []
    for name in Settings.__struct_fields__:
        if name in written:
            try:
                alone = msgspec.convert({name: written.pop(name)}, Settings)
                setattr(settings, name, getattr(alone, name))
            except msgspec.ValidationError:
                unusable.append(name)
    return settings, written, unusable


def write_settings(settings: Settings, unknown: dict[str, Any]) -> bytes:
    written = {"format": FORMAT} | unknown | msgspec.to_builtins(settings)
    return msgspec.json.format(msgspec.json.encode(written), indent=1) + b"\n"
