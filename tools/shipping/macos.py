"""The disk image: the app, beside a link to Applications to drag it to."""

import platform
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

OLDEST = "12.0"


def package(folder: Path, version: str, into: Path) -> Path:
    """numpy has no wheel for both processors, so each has an image of its own."""
    processor = "apple-silicon" if platform.machine() == "arm64" else "intel"
    image = into / f"Rummy-{version}-mac-{processor}.dmg"
    with TemporaryDirectory() as contents:
        # ditto keeps the links and attributes that the app's signature covers.
        subprocess.run(["ditto", folder / "Rummy.app", Path(contents, "Rummy.app")], check=True)
        shutil.copy(folder / "Rummy-licences.txt", Path(contents, "Licences.txt"))
        Path(contents, "Applications").symlink_to("/Applications")
        options = "-ov", "-volname", "Rummy", "-fs", "HFS+", "-format", "UDZO"
        subprocess.run(["hdiutil", "create", *options, "-srcfolder", contents, image], check=True)
    return image
