"""Which parts of the window differ between two frames."""

from difflib import SequenceMatcher

from pygame import Rect

from rummy.ui.paint.sprites import Placed

# Each patch has its own overhead, worth about this many pixels.
_SLACK = 6000
_MOST_PATCHES = 200


def damage(before: list[Placed], after: list[Placed], whole: Rect) -> list[Rect]:
    """A few patches that cover every change. They may overlap."""
    differing = set(before) ^ set(after)
    old, new = ([each for each in placed if each not in differing] for placed in (before, after))
    if old != new:  # something has moved in front of something else
        for edit, start, end, to, to_end in SequenceMatcher(None, old, new, False).get_opcodes():
            if edit != "equal":
                differing.update(old[start:end], new[to:to_end])
    rects = [rect for _, place in differing if (rect := whole.clip(place))]
    if len(rects) > _MOST_PATCHES:
        return [rects[0].unionall(rects)]
    patches: list[Rect] = []
    for rect in sorted(rects, key=_area, reverse=True):
        _add(rect, patches)
    return patches


def _add(rect: Rect, patches: list[Rect]) -> None:
    """Two patches become one wherever that is less to paint."""
    for place in rect.collidelistall(patches):
        both = rect.union(patches[place])
        if _area(both) <= _area(rect) + _area(patches[place]) + _SLACK:
            del patches[place]
            _add(both, patches)
            return
    patches.append(rect)


def _area(rect: Rect) -> int:
    return rect.w * rect.h
