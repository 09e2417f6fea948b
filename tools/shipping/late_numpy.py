"""Runs first in the one-file executable, and unpacks numpy only when it is imported.

Its libraries are half of the file, and nothing needs them until Expert thinks, in its own thread.
"""

import sys
from contextlib import suppress
from importlib.abc import Loader
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType

ARCHIVE = "numpy.zip"


def unpack(bundle: Path) -> None:
    from tempfile import mkdtemp
    from zipfile import ZipFile

    # The arena's workers share the bundle, so each folder appears whole, and numpy's last.
    scratch = mkdtemp(dir=bundle)
    with ZipFile(bundle / ARCHIVE) as archive:
        archive.extractall(scratch)
    for folder in sorted(Path(scratch).iterdir(), reverse=True):
        with suppress(OSError):  # another process was first
            folder.rename(bundle / folder.name)


class LateNumpy(Loader):
    """It unpacks on loading, not on finding, because pygame looks for numpy as it starts."""

    def __init__(self, bundle: Path) -> None:
        self._bundle = bundle

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name) if name == "numpy" else None
        if spec:
            self._loader, spec.loader = spec.loader, self
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        if not (self._bundle / "numpy").exists():
            unpack(self._bundle)
        spec.loader = self._loader

    def exec_module(self, module: ModuleType) -> None:
        raise AssertionError("numpy's own loader has taken over by now")


if __name__ == "__main__":
    sys.meta_path.insert(0, LateNumpy(Path(vars(sys)["_MEIPASS"])))
