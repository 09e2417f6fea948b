"""Where this system keeps a person's own files."""

import os
from pathlib import Path

import appdirs


def user_data_dir(program: str | None = None) -> Path:
    # The XDG specification says to ignore an empty or relative one. appdirs would not.
    if not Path(os.environ.get("XDG_DATA_HOME", "/")).is_absolute():
        os.environ.pop("XDG_DATA_HOME", None)
    return Path(appdirs.user_data_dir(program, False))
