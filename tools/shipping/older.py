"""A stand-in for an older version's program: python -m tools.shipping.older FOLDER

Releases before 1.2.0 have no installer to upgrade from. This stand-in has a file that the current
program lacks, which an upgrade must remove.
"""

import shutil
import sys
from pathlib import Path

LEFT_OVER = "only-in-the-older-version"


def older_program(folder: Path) -> Path:
    """Laid out as build.spec lays a folder out."""
    inside = "Rummy.app/Contents" if sys.platform == "darwin" else "Rummy/_internal"
    (folder / inside).mkdir(parents=True, exist_ok=True)
    (folder / inside / LEFT_OVER).write_text("old")
    (folder / "Rummy-licences.txt").write_text("old")
    if sys.platform == "linux":
        shutil.copy("/bin/true", folder / "Rummy/Rummy")
    return folder


if __name__ == "__main__":
    older_program(Path(sys.argv[1]))
