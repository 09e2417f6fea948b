"""The trophies as SVG, in a box of 100 by 100: in brass once won, and until then in outline."""

from typing import NamedTuple

from rummy.rules.cards import NO_RANK
from rummy.ui.paint import glyphs, theme


class _Finish(NamedTuple):
    brass: str
    dark: str
    light: str
    red: str
    blue: str
    ivory: str
    edge: str


_WON = _Finish("#E6B54A", "#B4832A", "#F9E3A1", "#A3203A", "#23408E", theme.CARD, "#3A2508")
_NOT_YET = _Finish._make(["#12403A"] * 6 + ["#7FAC9F"])

# Each stands on the origin, and is drawn from back to front: a path, and the name of its fill.
_STEM = ("M-16-12Q-5-16-4-26V-40H4V-26Q5-16 16-12Z", "dark")
_DISC = ("M-30-62a30 30 0 1 0 60 0a30 30 0 1 0-60 0", "brass")
_SHAPES = {
    "cup": (
        ("M24-83C50-88 48-52 14-47V-53C40-56 42-80 24-77Z", "brass"),
        ("M-24-83C-50-88-48-52-14-47V-53C-40-56-42-80-24-77Z", "brass"),
        _STEM,
        ("M-26-88H26C26-56 16-40 0-38C-16-40-26-56-26-88Z", "brass"),
        ("M-29-93H29V-86H-29Z", "light"),
    ),
    "medal": (
        ("M-26-94H-8L10-58H-8Z", "red"),
        ("M26-94H8L-10-58H8Z", "blue"),
        ("M-25-38a25 25 0 1 0 50 0a25 25 0 1 0-50 0", "brass"),
        ("M-14-38L-9-43L-3-36L10-50L15-45L-3-26Z", "light"),
    ),
    "bell": (
        ("M-4-70V-84A6 6 0 1 1 4-84V-70Z", "dark"),
        ("M-30-14Q-21-26-20-48C-19-78 19-78 20-48Q21-26 30-14Z", "brass"),
        ("M-23-30H23L26-23H-26Z", "light"),
    ),
    "bolt": (_STEM, ("M12-96L-26-56H-4L-12-24L28-68H4Z", "brass")),
    "key": (
        ("M-5-58V-14H5V-22H20V-30H5V-35H16V-43H5V-58Z", "brass"),
        ("M-20-74a20 20 0 1 0 40 0a20 20 0 1 0-40 0", "brass"),
        ("M0-85L9-74L0-63L-9-74Z", "red"),
    ),
    "shield": (
        _STEM,
        ("M0-94Q14-86 29-87V-62Q28-40 0-28Q-28-40-29-62V-87Q-14-86 0-94Z", "brass"),
        ("M0-86Q11-80 22-80V-62Q21-45 0-36Q-21-45-22-62V-80Q-11-80 0-86Z", "blue"),
        ("M0-78L13-62H4V-47H-4V-62H-13Z", "light"),
    ),
    "flag": (
        ("M-15-88Q0-96 12-87T38-86V-54Q24-46 12-55T-15-56Z", "red"),
        ("M-21-12V-88A4.5 4.5 0 1 1-15-88V-12Z", "brass"),
    ),
    "week": (
        _STEM,
        ("M-29-72H29V-38Q29-32 23-32H-23Q-29-32-29-38Z", "ivory"),
        ("M-29-72V-82Q-29-88-23-88H23Q29-88 29-82V-72Z", "red"),
        ("M-17-94h5v12h-5ZM12-94h5v12h-5Z", "brass"),
    ),
    "sun": (
        _STEM,
        (
            "M0-97L8-82L25-87L20-70L35-62L20-54L25-37L8-42L0-27L-8-42L-25-37L-20-54L-35-62"
            "L-20-70L-25-87L-8-82Z",
            "brass",
        ),
        ("M-15-62a15 15 0 1 0 30 0a15 15 0 1 0-30 0", "light"),
    ),
    "goblet": (_STEM, ("M-34-88H34L0-38Z", "light"), ("M-24-79H24L0-45Z", "blue")),
    "star": (_STEM, ("M0-96L9-71L36-70L15-54L22-28L0-43L-22-28L-15-54L-36-70L-9-71Z", "brass")),
    "steps": (
        ("M-33-12V-36H-11V-60H11V-84H33V-12Z", "brass"),
        ("M-35-40h24v6h-24ZM-13-64h24v6h-24ZM9-88h26v6h-26Z", "light"),
    ),
    "crown": (
        ("M-32-20Q0-32 32-20L28-12H-28Z", "red"),
        ("M-28-26L-37-72L-17-52L0-84L17-52L37-72L28-26Q0-32-28-26Z", "brass"),
        ("M0-56L6-47L0-38L-6-47Z", "red"),
        ("M-4-88a4 4 0 1 0 8 0a4 4 0 1 0-8 0M33-75a4 4 0 1 0 8 0a4 4 0 1 0-8 0", "ivory"),
        ("M-41-75a4 4 0 1 0 8 0a4 4 0 1 0-8 0", "ivory"),
    ),
    "ace": (_STEM, ("M-23-94H23V-32H-23Z", "ivory")),
    "fan": (_STEM,),
    **dict.fromkeys(("spade", "heart", "diamond", "club", "jester"), (_STEM, _DISC)),
}


def trophy(shape: str, won: bool) -> str:
    finish = _WON if won else _NOT_YET

    def path(outline: str, fill: str) -> str:
        edge = f'stroke="{finish.edge}" stroke-width="1.8" stroke-linejoin="round"'
        return f'<path d="{outline}" fill="{fill}" {edge}/>'

    red, ink = (finish.red, theme.BLACK) if won else (finish.edge, finish.edge)
    card = "M-12-60H12V-8H-12Z"
    fan = (
        f'<g transform="translate(0 -28) rotate({13 * n})">'
        f"{path(card, finish.ivory if n == 3 else finish.light if n % 2 else finish.brass)}</g>"
        for n in range(-3, 4)
    )
    emblems = {
        "cup": glyphs.pip(1, 0, -66, 20, red),
        "week": glyphs.placed(-8, -65, 0.44, glyphs.figure(6, ink)),
        "ace": glyphs.placed(-11, -81, 0.62, glyphs.figure(0, red)),
        "jester": glyphs.placed(-12, -84, 0.68, glyphs.figure(NO_RANK, red)),
        "fan": "".join(fan) + glyphs.pip(1, 28, -63, 14, red),
        "spade": glyphs.pip(0, 0, -63, 36, ink),
        "heart": glyphs.pip(1, 0, -61, 36, red),
        "diamond": glyphs.pip(2, 0, -62, 38, red),
        "club": glyphs.pip(3, 0, -63, 36, ink),
    }
    body = "".join(path(outline, getattr(finish, fill)) for outline, fill in _SHAPES[shape])
    foot = path("M-25-12H25V0H-25Z", "#6B3F26" if won else finish.dark)
    plate = path("M-11-8.5H11V-3.5H-11Z", finish.light) * won
    return glyphs.placed(50, 98.5, 1, body + emblems.get(shape, "") + foot + plate)
