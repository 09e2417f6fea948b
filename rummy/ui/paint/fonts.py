"""The typefaces, at any size in pixels."""

from functools import lru_cache
from pathlib import Path
from typing import Literal, TypeAlias

import font_source_sans_pro
import font_source_serif_pro
import pygame
from msgspec import Struct

Weight: TypeAlias = Literal["regular", "semibold", "bold", "serif"]

# build.spec bundles these and no others.
FILES: dict[Weight, Path] = {
    "regular": Path(font_source_sans_pro.font_directory, "SourceSansPro-Regular.ttf"),
    "semibold": Path(font_source_sans_pro.font_directory, "SourceSansPro-Semibold.ttf"),
    "bold": Path(font_source_sans_pro.font_directory, "SourceSansPro-Bold.ttf"),
    # In the .ttf, signs made of several parts, such as % and …, overprint the next letter.
    "serif": Path(font_source_serif_pro.font_directory, "SourceSerifPro-Bold.otf"),
}


class Typeface(Struct, frozen=True):
    file: Path
    script: str = ""  # an ISO 15924 code, where letters must be joined or stacked
    right_to_left: bool = False
    lacking: bool = False  # the system has no font for these letters, so they come out as boxes


@lru_cache(maxsize=28)  # a screen uses up to about 15, and each takes a fifth of a megabyte
def font(typeface: Typeface, size: int) -> pygame.Font:
    loaded = pygame.Font(typeface.file, size)
    if typeface.script:
        loaded.set_script(typeface.script)
    if typeface.right_to_left:
        loaded.set_direction(pygame.DIRECTION_RTL)
    return loaded


@lru_cache(maxsize=4096)
def extent(text: str, typeface: Typeface, size: int) -> tuple[int, int]:
    return font(typeface, size).size(text)
