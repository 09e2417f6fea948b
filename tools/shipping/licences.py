"""The licences of all that the executable bundles, as one text."""

import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution, packages_distributions
from pathlib import Path

_LICENCE = re.compile("LICEN[CS]E|COPYING|LGPL")
# Libraries that come with pygame-ce or Python, and without their licences.
_NATIVE = Path(__file__).with_name("native-licences.txt")


def licences(modules: Iterable[str]) -> str:
    """For Python, PyInstaller's launcher, and each package that one of `modules` comes from."""
    owners = packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], ())}
    sections = [(f"Python {sys.version.split()[0]}", _pythons().read_text("utf-8"))]
    for name in sorted(names - {"rummy-table"} | {"pyinstaller"}):
        if not (found := list(_of_package(name))):
            raise LookupError(f"{name} would be bundled, and has no licence file")
        sections += found
    texts = [f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{text.strip()}\n\n" for title, text in sections]
    return "".join(["Rummy includes the work below.\n\n", *texts, _NATIVE.read_text("utf-8")])


def _pythons() -> Path:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    return next(path for folder in folders for path in folder.glob("LICENSE*.txt"))


def _of_package(name: str) -> Iterator[tuple[str, str]]:
    package, seen = distribution(name), set()
    for file in package.files or ():
        if _LICENCE.match(file.name) and (text := file.read_text("utf-8")) not in seen:
            seen.add(text)
            yield f"{package.name} {package.version}: {file}", text
