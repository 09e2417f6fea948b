"""The .deb. It has no scripts, so installing or removing it can't touch a player's games."""

import shutil
import subprocess
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from rummy.assets import asset

NAME = "rummy-table"
_HERE = Path(__file__).parent
# SDL opens these by name as it starts, so no program's header lists them.
_OPENED_BY_SDL = "libx11-6, libxext6, libxcursor1, libxi6, libxfixes3, libxrandr2"
_CONTROL = """\
Package: {name}
Version: {version}
Architecture: {architecture}
Maintainer: The Rummy project
Installed-Size: {kilobytes}
Depends: {libraries}
Recommends: libpulse0 | libasound2, libxss1
Section: games
Priority: optional
Description: Rummy, Gin, Rummy 500, Rommé and Kalooki
 Play against honest computer players, or with friends at one screen.
 Hints, a review of each hand and puzzles teach you to play better.
"""
_COPYRIGHT = "No licence is given for Rummy itself.\n\n"


def package(folder: Path, version: str, into: Path) -> Path:
    architecture = _output("dpkg", "--print-architecture")
    deb = into / f"{NAME}_{version}_{architecture}.deb"
    with TemporaryDirectory() as scratch:
        root = Path(scratch, "debian", NAME)  # where dpkg-shlibdeps expects a package to be
        program = shutil.copytree(folder / "Rummy", root / "usr/lib" / NAME, symlinks=True)
        (root / "usr/bin").mkdir()
        (root / "usr/bin/rummy").symlink_to(f"../lib/{NAME}/Rummy")
        for place, text in _descriptions(folder, version).items():
            _write(root / "usr/share" / place, text)
        files = [path for path in root.rglob("*") if path.is_file() and not path.is_symlink()]
        (root / "DEBIAN").mkdir()
        control = _CONTROL.format(
            name=NAME,
            version=version,
            architecture=architecture,
            kilobytes=sum(file.stat().st_size for file in files) // 1024,
            libraries=", ".join(filter(None, (_linked_to(program, Path(scratch)), _OPENED_BY_SDL))),
        )
        _write(root / "DEBIAN/control", control)
        _output("chmod", "-R", "u=rwX,go=rX", root)  # whatever the builder's umask
        # Older versions of dpkg can't read the zstd that Ubuntu's would choose.
        _output("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, deb)
    return deb


def _descriptions(folder: Path, version: str) -> dict[str, str]:
    """What goes in /usr/share, for menus, file managers and software centres."""
    metainfo = (_HERE / "metainfo.xml").read_text("utf-8")
    return {
        f"applications/{NAME}.desktop": asset(f"{NAME}.desktop").read_text("utf-8"),
        f"icons/hicolor/scalable/apps/{NAME}.svg": asset("icon.svg").read_text("utf-8"),
        f"mime/packages/{NAME}.xml": (_HERE / "mime.xml").read_text("utf-8"),
        "metainfo/local.rummy_table.rummy.metainfo.xml": metainfo.format(
            version=version, date=date.today()
        ),
        f"doc/{NAME}/copyright": _COPYRIGHT + (folder / "Rummy-licences.txt").read_text("utf-8"),
    }


def _linked_to(program: Path, scratch: Path) -> str:
    """The system's packages that the program's libraries need, each with its oldest version."""
    _write(scratch / "debian/control", f"Source: {NAME}\n\nPackage: {NAME}\nArchitecture: any\n")
    binaries = [program / "Rummy", *(p for p in program.rglob("*.so*") if not p.is_symlink())]
    bundled = {f"-l{binary.parent}" for binary in binaries}
    found = _output("dpkg-shlibdeps", "-O", "--warnings=0", *bundled, *binaries, cwd=scratch)
    return found.removeprefix("shlibs:Depends=")


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")


def _output(*command: str | Path, cwd: Path | None = None) -> str:
    return subprocess.check_output(command, text=True, cwd=cwd).strip()
