"""Render every screen to look at: python -m tools.screens.screenshots FOLDER [NAME ...]"""

import argparse
import os
from pathlib import Path

import pygame

from tools.screens.catalog import SCREENS, at


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*", default=list(SCREENS))
    parser.add_argument("--sizes", nargs="+", default=["1024x640", "1280x800", "3840x2160"])
    parser.add_argument("--large-print", action="store_true")
    options = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    options.folder.mkdir(parents=True, exist_ok=True)
    for size in options.sizes:
        width, height = map(int, size.split("x"))
        for name in options.names:
            with at(SCREENS[name], (width, height)) as player:
                player.app.settings.large_print = options.large_print
                pygame.image.save(player.settle(), options.folder / f"{name}-{size}.png")


if __name__ == "__main__":
    main()
