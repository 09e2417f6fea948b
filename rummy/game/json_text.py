"""JSON as people save it: game files and settings."""

import json
import math
from typing import Any


def read_json(data: bytes) -> Any:
    """UTF-8 or UTF-16, with or without a byte-order mark. A ValueError says what to put right."""
    try:
        return json.loads(data, parse_float=_finite, parse_constant=_finite)
    except UnicodeDecodeError:
        raise ValueError("it is not UTF-8 text; save it as UTF-8") from None
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise ValueError("the file is empty") from None
        raise ValueError(f"line {error.lineno}, column {error.colno}: {error.msg}") from None


def _finite(written: str) -> float:
    if not math.isfinite(number := float(written)):
        raise ValueError(f"{written[:20]} is not a number that JSON can hold")
    return number
