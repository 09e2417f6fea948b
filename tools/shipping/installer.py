"""Make this system's installer, in dist/: python -m tools.shipping.installer [--portable]

The program is built in an environment of its own, from the exact versions in requirements.txt.
"""

import argparse
import os
import platform
import subprocess
import sys
from pathlib import Path

from rummy import __version__
from tools.shipping import debian, macos, windows

_ROOT = Path(__file__).parents[2]
_WORK, DIST = _ROOT / "build" / "release", _ROOT / "dist"
_REQUIREMENTS = Path(__file__).with_name("requirements.txt")


def release_python() -> Path:
    environment = _WORK / "environment"
    target: list[str] = []
    if sys.platform == "darwin":
        # numpy has wheels for several versions of macOS, and uv would choose this Mac's own.
        os.environ["MACOSX_DEPLOYMENT_TARGET"] = macos.OLDEST
        processor = platform.machine().replace("arm64", "aarch64")
        target = ["--python-platform", f"{processor}-apple-darwin"]
    python = environment / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    _run("uv", "venv", "--quiet", "--clear", "--python", sys.executable, environment)
    _run("uv", "pip", "sync", "--quiet", "--no-build", "--python", python, *target, _REQUIREMENTS)
    return python


def freeze(python: Path, into: Path, *options: str) -> None:
    places = "--workpath", _WORK / "work", "--distpath", into
    pyinstaller = python, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN"
    _run(*pyinstaller, *places, _ROOT / "build.spec", "--", *options)


def package(folder: Path, version: str, into: Path) -> Path:
    """This system's installer, from the folder that `freeze` filled."""
    systems = {"win32": windows.package, "darwin": macos.package, "linux": debian.package}
    into.mkdir(parents=True, exist_ok=True)
    return systems[sys.platform](folder, version, into)


def _run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--portable", action="store_true", help="make the portable program too")
    options = parser.parse_args()
    python = release_python()
    freeze(python, _WORK / "program", "--folder")
    print(package(_WORK / "program", __version__, DIST))
    if options.portable:
        freeze(python, DIST)


if __name__ == "__main__":
    main()
