"""Names for people who have given none, or the same one."""

from collections.abc import Sequence
from itertools import count

from rummy.wording.phrases import LONGEST_NAME, clean_name

UNNAMED = "You"


def told_apart(names: Sequence[str], alone: bool = False) -> list[str]:
    """The second Ann is "Ann 2". Only a person who plays `alone` can be called "You"."""
    given = [clean_name(name) for name in names]
    shown: list[str] = []
    for number, name in enumerate(given, 1):
        if not name or name.casefold() == UNNAMED.casefold():
            name = (name or UNNAMED) if alone else f"Player {number}"
        before = {other.casefold() for other in shown}
        if name.casefold() in before:
            taken = before | {other.casefold() for other in given}
            numbered = (f"{name[: LONGEST_NAME - 3]} {n}" for n in count(2))
            name = next(each for each in numbered if each.casefold() not in taken)
        shown.append(name)
    return shown
