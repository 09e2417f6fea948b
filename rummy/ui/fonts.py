"""The two typefaces, at any size in pixels."""

from functools import lru_cache
from pathlib import Path
from typing import Literal, TypeAlias

import font_source_sans_pro
import font_source_serif_pro
import pygame

Weight: TypeAlias = Literal["regular", "semibold", "bold", "serif"]


@lru_cache(maxsize=48)
def font(weight: Weight, size: int) -> pygame.Font:
    if weight == "serif":
        path = Path(font_source_serif_pro.font_directory, "SourceSerifPro-Bold.ttf")
    else:
        path = Path(font_source_sans_pro.font_directory, f"SourceSansPro-{weight.title()}.ttf")
    return pygame.Font(path, size)


@lru_cache(maxsize=4096)
def extent(text: str, weight: Weight, size: int) -> tuple[int, int]:
    return font(weight, size).size(text)
