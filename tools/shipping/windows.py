"""The setup program: python -m tools.shipping.windows FOLDER VERSION INTO

It needs NSIS. The command is for Linux, where it packs a folder that was built under Wine.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image

from rummy.assets import asset

_SCRIPT = Path(__file__).with_name("setup.nsi")
_FELT = "#0B2A24"


def package(folder: Path, version: str, into: Path) -> Path:
    setup = into.resolve() / f"Rummy-{version}-windows-setup.exe"
    size = sum(file.stat().st_size for file in (folder / "Rummy").rglob("*") if file.is_file())
    with TemporaryDirectory() as scratch:
        values = {
            "VERSION": version,
            "FOLDER": folder.resolve(),
            "KILOBYTES": size // 1024,
            "ICON": _icon(Path(scratch, "Rummy.ico")),
            "PICTURE": _side_picture(Path(scratch, "side.bmp")),
            "SETUP": setup,
            # NSIS for Windows makes only 32-bit setup programs, and a 64-bit Wine runs none.
            "TARGET": "x86-unicode" if sys.platform == "win32" else "amd64-unicode",
        }
        defined = (f"-D{name}={value}" for name, value in values.items())
        subprocess.run([_makensis(), "-V2", "-WX", *defined, _SCRIPT], check=True)
    return setup


def _makensis() -> str:
    """NSIS's own setup leaves it off the path."""
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    if found := shutil.which("makensis") or shutil.which("makensis", path=usual):
        return found
    raise SystemExit("NSIS is not installed: see docs/building.md")


def _icon(path: Path) -> Path:
    _emblem().save(path)
    return path


def _side_picture(path: Path) -> Path:
    """At twice the size that NSIS asks for, so that it stays sharp on a scaled screen."""
    picture, emblem = Image.new("RGB", (328, 628), _FELT), _emblem()
    picture.paste(emblem, (36, 120), emblem)
    picture.save(path)
    return path


def _emblem() -> Image.Image:
    drawn = pygame.image.load_sized_svg(asset("icon.svg"), (256, 256))
    return Image.frombytes("RGBA", drawn.size, pygame.image.tobytes(drawn, "RGBA"))


if __name__ == "__main__":
    print(package(Path(sys.argv[1]), sys.argv[2], Path(sys.argv[3])))
