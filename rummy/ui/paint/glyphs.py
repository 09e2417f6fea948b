"""Suits, ranks and icons as SVG, to be drawn in any colour."""

from rummy.rules.cards import NO_RANK, NO_SUIT, RANKS

# In a box 100 across, centred on the origin.
_SUITS = (
    "M0-53C10-34 46-14 46 12C46 27 35 35 24 35C15 35 8 31 4 24C5 37 9 45 18 52H-18"
    "C-9 45-5 37-4 24C-8 31-15 35-24 35C-35 35-46 27-46 12C-46-14-10-34 0-53Z",
    "M0 49C-9 33-48 9-48-20C-48-38-36-47-24-47C-12-47-3-39 0-27C3-39 12-47 24-47"
    "C36-47 48-38 48-20C48 9 9 33 0 49Z",
    "M0-55Q19-25 43 0Q19 25 0 55Q-19 25-43 0Q-19-25 0-55Z",
    "M-9-7C-17-12-22-19-22-29C-22-42-12-51 0-51C12-51 22-42 22-29C22-19 17-12 9-7L10-4"
    "C15-8 21-10 28-10C40-10 50 0 50 12C50 25 40 35 28 35C17 35 9 29 4 19C4 34 9 45 18 52H-18"
    "C-9 45-4 34-4 19C-9 29-17 35-28 35C-40 35-50 25-50 12C-50 0-40-10-28-10C-21-10-15-8-10-4Z",
    "M0-50L13-15L51-14L21 9L31 45L0 24L-31 45L-21 9L-51-14L-13-15Z",  # a joker's star
)
# The deck's own figures: centre lines in a box of 36 by 58, and two outlines.
_STROKED = {
    "2": "M1 16C1 6 8 0 18 0C28 0 35 6 35 15C35 31 4 36 2 58H40",
    "3": "M1 13C2 5 9 0 18 0C27 0 34 5 34 14C34 23 26 28 13 28"
    "M17 28C28 28 36 33 36 43C36 52 28 58 18 58C8 58 1 53 0 43",
    "4": "M28 63.5V0H25L-1 41V43H41",
    "5": "M36 0H6L3 28H5C9 24 13 22 19 22C29 22 36 29 36 40C36 51 28 58 18 58C9 58 2 53 0 44",
    "6": "M34 9C31 3 26 0 20 0C7 0 0 12 0 32C0 49 6 58 18 58C29 58 36 51 36 41"
    "C36 31 29 24 19 24C9 24 1 31 1 41",
    "7": "M-3 0H36V2C24 19 15 38 14 63.5",
    "8": "M18 27C8 27 2 22 2 14C2 5 9 0 18 0C27 0 34 5 34 14C34 22 28 27 18 27C7 27 0 33 0 43"
    "C0 52 7 58 18 58C29 58 36 52 36 43C36 33 29 27 18 27Z",
    "9": "M2 49C5 55 10 58 16 58C29 58 36 46 36 26C36 9 30 0 18 0C7 0 0 7 0 17"
    "C0 27 7 34 17 34C27 34 35 27 35 17",
    "T": "M-2-5V63M26-.5C17-.5 13.5 8 13.5 20V38C13.5 50 17 58.5 26 58.5"
    "C35 58.5 38.5 50 38.5 38V20C38.5 8 35-.5 26-.5Z",
    "J": "M12 0H40M29 0V41C29 52 24 58 15 58C6 58 1 52 1 40",
    "Q": "M18 0C5 0-1 10-1 28C-1 46 5 56 18 56C31 56 37 46 37 28C37 10 31 0 18 0ZM17 38L38 66",
}
_FILLED = {
    "K": "M-4-5.5H8V24L28-5.5H42L21 24L44 63.5H30L13.5 34L8 41.5V63.5H-4Z",
    "A": "M11-5.5H25L44 63.5H31.5L27.8 48H8.2L4.5 63.5H-8ZM18 8L10.7 37.5H25.3Z",
}
# In place of a rank, for a joker that has none: the jester's cap and bells.
_CAP = (
    "M-1 52C0 38-2 30-8 30C-6 14 8 16 11 30C10 20 13 10 18 4C23 10 26 20 25 30C28 16 42 14 44 30"
    "C38 30 36 38 37 52ZM-2 56H38V64H-2ZM12.5-1a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0"
    "M-14 36a5 5 0 1 0 10 0a5 5 0 1 0-10 0M40 36a5 5 0 1 0 10 0a5 5 0 1 0-10 0"
)
# Lines in a box of 24.
_ICONS = {
    "down": "M6 9l6 6l6-6",
    "up": "M6 15l6-6l6 6",
    "right": "M9 5l7 7l-7 7",
    "left": "M15 5l-7 7l7 7",
    "tick": "M5 12.5l5 5l9-11",
    "plus": "M12 4v16M4 12h16",
    "minus": "M4 12h16",
    "cross": "M6 6l12 12M18 6L6 18",
    "arrow": "M3 12h17M14 6l6 6l-6 6",
    "menu": "M4 6h16M4 12h16M4 18h16",
    "letters": "M1 20l3.5-9l3.5 9M2.2 17.5h4.6M11 20l6-16l6 16M13 15h8",
    "again": "M5 8A8.5 8.5 0 1 1 3.7 13M4 3v5.5h5.5",
    "warning": "M12 3L22 21H2ZM12 10v4.5M12 17.6v.4",
    "people": "M5.4 8a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0-7.2 0"
    "M2 20C2 12 16 12 16 20M16 5C20 5 20 11 16 11.5M18.5 14.5Q22 16 22 20",
    "help": "M2 12a10 10 0 1 0 20 0a10 10 0 1 0-20 0"
    "M9 9.5C9 5.5 15.5 5.5 15.2 9.5C15 12 12 11.5 12 14M12 17.2v.3",
}


def placed(x: float, y: float, scale: float, drawing: str) -> str:
    return f'<g transform="translate({x:.2f} {y:.2f}) scale({scale:.4f})">{drawing}</g>'


def line(path: str, colour: str, width: float) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )


def pip(suit: int, x: float, y: float, size: float, colour: str) -> str:
    return placed(x, y, size / 100, f'<path d="{_SUITS[suit]}" fill="{colour}"/>')


def figure(rank: int, colour: str) -> str:
    """A rank, in a box of 36 by 58."""
    if rank == NO_RANK:
        return placed(3, 5, 0.85, f'<path d="{_CAP}" fill="{colour}"/>')
    name = RANKS[rank]
    if name in _FILLED:
        return f'<path d="{_FILLED[name]}" fill="{colour}" fill-rule="evenodd"/>'
    join = "miter" if name in "2457" else "round"
    return (
        f'<path d="{_STROKED[name]}" fill="none" stroke="{colour}" '
        f'stroke-width="{10 if name == "T" else 11}" stroke-linejoin="{join}"/>'
    )


def index(rank: int, suit: int, colour: str) -> str:
    """Rank over suit, 69 wide and 140 high."""
    return placed(16.5, 18, 1, figure(rank, colour)) + pip(suit, 34.5, 113, 46, colour)


def icon(name: str, colour: str) -> str:
    if name in ("spade", "star"):
        return pip(0 if name == "spade" else NO_SUIT, 12, 12, 21, colour)
    return line(_ICONS[name], colour, 2.3)
