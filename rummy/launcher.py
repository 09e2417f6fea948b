"""Rummy in a Linux desktop's menu."""

import os
import re
import shutil
import sys
from pathlib import Path

from rummy.assets import asset
from rummy.places import user_data_dir

# A desktop starts programs with a standard error that nobody reads. Its entry says so with this.
NO_CONSOLE = "RUMMY_NO_CONSOLE"
# `env` would take a path with an = in it for a variable. `nice -n 0` only runs it.
_RUNNER = "nice -n 0"


def add_to_menu() -> Path:
    """Returns the entry, which starts this same copy of the program. Raises OSError."""
    shared = user_data_dir()
    icon = shared / "icons/hicolor/scalable/apps/rummy-table.svg"
    entry = shared / "applications/rummy-table.desktop"
    for path in (icon, entry):
        path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(asset("icon.svg"), icon)
    command = _quoted(sys.executable) + ("" if getattr(sys, "frozen", False) else " -P -m rummy")
    if "=" in sys.executable:
        command = f"{_RUNNER} {command}"
    template = asset("rummy-table.desktop").read_text("utf-8")
    entry.write_bytes(os.fsencode(template.replace(" rummy %f", f" {command} %f")))
    return entry


def _quoted(path: str) -> str:
    """As the Desktop Entry Specification asks: once as an argument, then once as a string."""
    argument = re.sub(r'["`$\\]', r"\\\g<0>", path).replace("%", "%%")
    return '"' + argument.replace("\\", "\\\\").replace("\n", "\\n") + '"'
