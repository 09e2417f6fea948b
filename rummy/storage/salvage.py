"""Reads stored JSON, dropping only its bad entries, and writes it back with its unknown keys."""

from typing import Any, get_args, get_origin

import msgspec
from msgspec import Struct, ValidationError
from msgspec.structs import fields

from rummy.game.json_text import read_json


def read_object(data: bytes) -> dict[str, Any]:
    """Raises ValueError unless it is a JSON object that can be written back."""
    written = read_json(data)
    if not isinstance(written, dict):
        raise ValueError("it is not a JSON object")
    try:
        msgspec.json.encode(written)
    except (UnicodeEncodeError, RecursionError):
        raise ValueError("it holds something that could not be written back") from None
    return written


def is_newer(written: dict[str, Any], format_: int) -> bool:
    return isinstance(written.get("format"), int) and written["format"] > format_


def salvage(value: Any, kind: Any, dropped: list[str], path: str = "") -> Any:
    """The JSON `value` without the entries that don't fit `kind`, whose paths join `dropped`.

    Raises ValidationError if what is left is still not of that kind.
    """
    if isinstance(value, dict | list) and (kinds := _inner_kinds(value, kind)):
        kept = dict(value if isinstance(value, dict) else enumerate(value))
        for key, inner in kinds.items():
            place = f"{path}.{key}" if path else str(key)
            try:
                kept[key] = salvage(kept[key], inner, dropped, place)
            except ValidationError:
                del kept[key]
                dropped.append(place)
        value = kept if isinstance(value, dict) else list(kept.values())
    try:
        msgspec.convert(value, kind)
    except ValidationError:
        if not isinstance(value, str):
            raise
        value = value.strip().lower()
        msgspec.convert(value, kind)
    return value


def write_over(old: dict[str, Any], new: Struct, format_: int) -> bytes:
    """`new` as a file, with the keys of `old` that this version doesn't know."""
    written = {"format": format_} | _with_unknown(msgspec.to_builtins(new), old, type(new))
    return msgspec.json.format(msgspec.json.encode(written | {"format": format_}), indent=1) + b"\n"


def _with_unknown(new: Any, old: Any, kind: Any) -> Any:
    if isinstance(new, dict) and isinstance(old, dict):
        known = _inner_kinds(old, kind)
        kept = {key: _with_unknown(v, old.get(key), known.get(key)) for key, v in new.items()}
        return kept | {k: v for k, v in old.items() if _is_struct(kind) and k not in known}
    if isinstance(new, list | tuple) and isinstance(old, list) and _is_struct(_item_kind(kind)):
        # An entry may have moved in its list, so it is known by its first field.
        item = _item_kind(kind)
        key = fields(item)[0].name
        pairs = ((entry, next((o for o in old if o[key] == entry[key]), None)) for entry in new)
        return [_with_unknown(entry, before, item) for entry, before in pairs]
    return new


def _inner_kinds(value: dict[str, Any] | list[Any], kind: Any) -> dict[Any, Any]:
    """The type of each entry, by its key or its place. An unknown key has none."""
    if isinstance(value, list):
        return dict.fromkeys(range(len(value)), item) if (item := _item_kind(kind)) else {}
    if _is_struct(kind):
        return {field.name: field.type for field in fields(kind) if field.name in value}
    return dict.fromkeys(value, get_args(kind)[1]) if get_origin(kind) is dict else {}


def _item_kind(kind: Any) -> Any:
    """The item type of a list of any length. None for a pair, which is good or bad as a whole."""
    return get_args(kind)[0] if get_origin(kind) is list or ... in get_args(kind) else None


def _is_struct(kind: Any) -> bool:
    return get_origin(kind) is None and isinstance(kind, type) and issubclass(kind, Struct)
