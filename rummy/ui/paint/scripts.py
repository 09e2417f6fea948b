"""Names in other scripts: which of the system's fonts draws each part, and in what order.

pygame has no fallback from one font to another, and shapes one script and direction at a time.
"""

import re
import unicodedata
import warnings
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter
from pathlib import Path

import pygame

from rummy.ui.paint.fonts import FILES, Typeface, Weight

# What the game's own words are made of. Text with nothing else costs nothing here.
_OURS = re.compile("[ -~\xa0-\xff‘’“”–—−…]*")
# The first word of a letter's Unicode name, and its script's code, for those that need shaping.
_SHAPED = {
    "ARABIC": "Arab",
    "BENGALI": "Beng",
    "DEVANAGARI": "Deva",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "HEBREW": "Hebr",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "LAO": "Laoo",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "ORIYA": "Orya",
    "SINHALA": "Sinh",
    "SYRIAC": "Syrc",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAANA": "Thaa",
    "THAI": "Thai",
    "TIBETAN": "Tibt",
}
# These suit our own face, and are tried before all the rest: for Linux, Windows and macOS.
_PREFERRED = (
    *("notosanscjk", "segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui"),
    *("leelawadeeui", "pingfang", "hiraginosans", "applesdgothicneo", "geezapro", "arialhb"),
    *("kohinoor", "thonburi", "dejavusans", "arialunicode"),
)
_JOINERS = "\u200c\u200d"
# In a text's directions: right-to-left words, with what lies inside a name between them, and any
# figures that touch them. A comma ends it, so that a list of names keeps its order.
_RIGHT_TO_LEFT = re.compile("R(?:[R 0]*R)?0*")


@lru_cache(maxsize=2048)
def runs(text: str, weight: Weight) -> tuple[tuple[str, Typeface], ...]:
    """Its parts from left to right, each with the typeface that draws it."""
    if _OURS.fullmatch(text):
        return ((text, Typeface(FILES[weight])),)
    clusters = list(_clusters(text))
    directions = "".join(_direction(cluster[0]) for cluster in clusters)
    found, start = [], 0
    for stretch in _RIGHT_TO_LEFT.finditer(directions):
        found += _parts(clusters[start : stretch.start()], weight)
        found += reversed(_parts(clusters[stretch.start() : stretch.end()], weight))
        start = stretch.end()
    return (*found, *_parts(clusters[start:], weight))


def _clusters(text: str) -> Iterator[str]:
    """Each letter with its marks and joiners, which must not be parted from it."""
    cluster = ""
    for character in text:
        if cluster and character not in _JOINERS and unicodedata.category(character)[0] != "M":
            yield cluster
            cluster = ""
        cluster += character
    yield cluster


def _direction(character: str) -> str:
    kind = unicodedata.bidirectional(character)
    if kind in ("R", "AL"):
        return "R"
    return "0" if kind in ("EN", "AN") else " " if character in " -'’." else "L"


def _parts(clusters: list[str], weight: Weight) -> list[tuple[str, Typeface]]:
    def kind(cluster: str) -> tuple[str, bool, bool, bool]:
        ours = bool(_OURS.fullmatch(cluster)) or _draws(FILES[weight], cluster)
        script = re.split("[ -]", unicodedata.name(cluster[0], ""))[0]
        backwards, space = _direction(cluster[0]) == "R", cluster == " "
        return script if script in _SHAPED else "", backwards, ours, space

    parts = []
    for (script, backwards, *_), group in groupby(clusters, kind):
        letters = list(group)
        # One font for a whole word if there is one, or its letters would not match.
        whole = _file_for("".join(letters), script, weight)
        files = [whole or _file_for(letter, script, weight) for letter in letters]
        for file, same in groupby(zip(files, letters, strict=True), itemgetter(0)):
            face = Typeface(file or FILES[weight], _SHAPED.get(script, ""), backwards, not file)
            parts.append(("".join(letter for _, letter in same), face))
    return parts


@lru_cache(maxsize=512)
def _file_for(text: str, script: str, weight: Weight) -> Path | None:
    def candidates() -> Iterator[Path]:
        yield from (FILES[weight], FILES["bold"])
        yield from _system_fonts(script, weight != "regular")

    return next((file for file in candidates() if _draws(file, text)), None)


@cache
def _system_fonts(script: str, bold: bool) -> list[Path]:
    preferred = (f"notosans{script.lower() or 'cjk'}", *_PREFERRED)

    def rank(name: str) -> tuple[int, str]:
        return next((n for n, start in enumerate(preferred) if name.startswith(start)), 99), name

    with warnings.catch_warnings(action="ignore"):  # that the system has no list of fonts
        # Apple's last resort has a box for every letter, and colour emoji come in one size.
        names = [n for n in pygame.font.get_fonts() if not re.search("lastresort|coloremoji", n)]
        files = (pygame.font.match_font(name, bold) for name in sorted(names, key=rank))
        return list(dict.fromkeys(Path(file) for file in files if file))


@lru_cache(maxsize=4096)
def _draws(file: Path, text: str) -> bool:
    from pygame import freetype  # only this can tell a missing letter from its box

    freetype.init()
    try:
        metrics = freetype.Font(file, 20).get_metrics(re.sub(f"[{_JOINERS}]", "", text))
    except (OSError, pygame.error, UnicodeError):
        return False
    return all(metrics)
