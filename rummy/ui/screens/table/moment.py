"""The moment after a person's feat: suits burst from the banner, more for a greater feat."""

import math
from random import Random

from msgspec import Struct
from pygame import FRect

from rummy.rules.events import Called
from rummy.rules.standings import hand_winner
from rummy.sitting.person import Person
from rummy.ui.kit import timing
from rummy.ui.kit.page import Page
from rummy.ui.paint import glyphs, theme


class Feat(Struct, frozen=True):
    sound: str
    pips: int
    reach: float  # how far they fly, in page units
    seconds: float


_CALL = Feat("call", 10, 130, 0.8)
_HAND = Feat("hand_won", 16, 190, 1.0)
_RARE = Feat("feat", 40, 340, 1.5)  # gin, an undercut, or out in one turn
_RAREST = Feat("great_feat", 70, 520, 2.0)  # big gin


def feat_of(person: Person) -> Feat | None:
    """What a person has achieved by the last move, if anything."""
    table, events = person.view.table, person.view.events
    people = [n for n, seat in enumerate(person.seats) if seat.player == "human"]
    if not (result := table.result):
        return _CALL if isinstance(events[-1], Called) and events[-1].seat in people else None
    went_out = result.outcome in ("out", "rummy") and result.seat in people
    if not went_out and hand_winner(result, table.rules) not in people:
        return None
    if result.outcome == "big_gin":
        return _RAREST
    in_one_turn = went_out and result.seat not in table.opened
    return _RARE if in_one_turn or result.outcome in ("gin", "undercut") else _HAND


def draw_burst(page: Page, banner: FRect, feat: Feat, since: float) -> None:
    """They start on the banner's edge and fly outwards, so that its words stay clear."""
    chance, done = Random(1), since / feat.seconds
    for n in range(feat.pips):
        angle = 2 * math.pi * (n + chance.random()) / feat.pips
        flown = feat.reach * chance.uniform(0.35, 1) * timing.eased(done)
        across, down = math.cos(angle), math.sin(angle)
        edge = 1 / max(abs(across), abs(down))
        x = banner.centerx + across * (edge * banner.w / 2 + flown)
        y = banner.centery + down * (edge * banner.h / 2 + flown) + 60 * done**2
        # They shrink in steps, so that only a few sizes are ever drawn.
        size = 6 * round((3 + n % 3) * min(1, 3.5 * (1 - done)))
        place = FRect(x - size / 2, y - size / 2, size, size)
        if size and place.colliderect(page.rect):
            page.drawing(glyphs.pip(n % 4, 0.5, 0.5, 0.9, theme.CONFETTI[n % 5]), place, size)
