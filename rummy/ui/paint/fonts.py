"""The two typefaces, at any size in pixels."""

from functools import lru_cache
from pathlib import Path
from typing import Literal, TypeAlias

import font_source_sans_pro
import font_source_serif_pro
import pygame

Weight: TypeAlias = Literal["regular", "semibold", "bold", "serif"]

# build.spec bundles these and no others.
FILES: dict[Weight, Path] = {
    "regular": Path(font_source_sans_pro.font_directory, "SourceSansPro-Regular.ttf"),
    "semibold": Path(font_source_sans_pro.font_directory, "SourceSansPro-Semibold.ttf"),
    "bold": Path(font_source_sans_pro.font_directory, "SourceSansPro-Bold.ttf"),
    # In the .ttf, signs made of several parts, such as % and …, overprint the next letter.
    "serif": Path(font_source_serif_pro.font_directory, "SourceSerifPro-Bold.otf"),
}


@lru_cache(maxsize=20)  # a screen uses up to about 15, and each takes a fifth of a megabyte
def font(weight: Weight, size: int) -> pygame.Font:
    return pygame.Font(FILES[weight], size)


@lru_cache(maxsize=4096)
def extent(text: str, weight: Weight, size: int) -> tuple[int, int]:
    return font(weight, size).size(text)
