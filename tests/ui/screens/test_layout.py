"""Nothing leaves the window, nothing overlaps, and everything can be read and reached."""

import math
from functools import cache
from itertools import combinations
from random import Random

import pygame
import pytest

from rummy.coach import decisions
from rummy.players import analysis
from rummy.ui.kit.frame import scale_for
from rummy.ui.paint import theme
from rummy.ui.paint.fonts import font
from rummy.ui.paint.lettering import SMALLEST_TEXT
from rummy.ui.paint.painter import Painter
from rummy.ui.paint.sprites import Box, Label
from tests.positions import position
from tests.ui.paint.test_painting import check_resizing
from tests.ui.shell.test_reader import check_spoken
from tools.screens.catalog import SCREENS, at

SIZES = [
    (1024, 640),
    (1280, 800),
    (1100, 700),
    (1366, 688),
    (1024, 1200),
    (3440, 1440),
    (3840, 2160),
    (640, 400),
]
LARGE_PRINT_SIZES = [(1366, 700), (1920, 1080), (1024, 640)]
# These lie under other controls on purpose, and take the clicks that miss them.
GROUNDS = ("table", "pile", "close")


def ink(label, place):
    """The box round a label's capitals and figures."""
    baseline = place[1] + font(label.typeface, label.size).get_ascent()
    return pygame.Rect(place[0] + 1, baseline - label.size * 0.66, place[2] - 2, label.size * 0.66)


def top_labels(player):
    page = player.app.page
    if player.app.scene.overlay:
        page = type(page)(page.pixels, page.scale, page.settings)
        page.focus = player.app.scene.focus  # or a list would scroll back to it
        player.app.scene.compose(page)
    return [(s, ink(s, place)) for s, place in page.placed if isinstance(s, Label)]


def luminance(colour):
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.normalized
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def check_text(player):
    window = pygame.Rect((0, 0), player.app.page.pixels)
    labels = top_labels(player)
    for n, (label, rect) in enumerate(labels):
        assert window.contains(rect), label
        assert label.size >= round(16 * player.app.page.scale), label
        assert not [labels[m][0] for m in rect.collidelistall([r for _, r in labels[:n]])], label


def check_controls(page):
    names = [control.id for control in page.controls]
    keys = [key for key, _ in page.shortcuts]
    assert len(set(names)) == len(names)
    assert len(set(keys)) == len(keys), "a key means two things"
    gold = [p for s, p in page.placed if isinstance(s, Box) and s.fill == theme.MAIN_BUTTON]
    for control in page.controls:
        if any(math.dist(place, [page.scale * n for n in control.rect]) < 3 for place in gold):
            assert dict(page.shortcuts).get("enter") == control.action, control.id
    for control in page.controls:
        assert page.rect.inflate(1, 1).contains(control.rect) or page.hides(control), control.id
        if control.id.startswith(("hand:", "pile:")):
            assert page.control_at((control.rect.x + 8, control.rect.y + 20)) is control
    apart = [c for c in page.controls if c.id not in GROUNDS and not c.id.startswith("hand:")]
    for a, b in combinations(apart, 2):
        assert not a.rect.inflate(-1, -1).colliderect(b.rect), (a.id, b.id)


def check_contrast(player, painter):
    page, ground = player.app.page, pygame.Surface(player.app.page.pixels)
    painter.expose()
    painter.paint([p for p in page.placed if not isinstance(p[0], Label)], ground)
    for label, rect in top_labels(player):
        behind = pygame.Color(pygame.transform.average_color(ground, rect)[:3])
        assert contrast(pygame.Color(label.colour), behind) >= 4.5, label


@pytest.fixture(scope="module")
def painter():
    return Painter()


@pytest.fixture(scope="module", autouse=True)
def work_done_once():
    """Many screens show the same few games, so each position is analysed only once here.

    Nor are card faces drawn ahead of need, since painting draws those that it uses.
    """
    kept = cache(analysis.turns.__wrapped__)
    with pytest.MonkeyPatch.context() as patch:
        for module in (analysis, decisions):
            patch.setattr(module, "turns", kept)
        patch.setattr("rummy.ui.shell.upkeep.Upkeep.draw_ahead", lambda *_: None)
        yield


@pytest.mark.parametrize("name", SCREENS)
def test_every_screen_is_tidy_legible_spoken_and_truly_painted(name, painter, monkeypatch):
    """One test, because getting to a screen takes longer than checking it."""
    with at(SCREENS[name], SIZES[0]) as player:
        player.rest()
        check_contrast(player, painter)
        for size in SIZES[:6]:
            check_at(player, size, name)
        check_resizing(player, Random(name))
        check_spoken(player, monkeypatch)
        player.app.settings.large_print = True
        for size in LARGE_PRINT_SIZES:
            check_at(player, size, name)


def check_at(player, size, name):
    """Every page of it, if it scrolls."""
    player.resize(size)
    player.rest()
    while turned(player, "Page up"):
        pass
    while True:
        check_text(player)
        check_controls(player.app.page)
        cut = [label.text for label, _ in top_labels(player) if label.text.endswith("…")]
        assert "names" in name or set(cut) <= {"Other…", "Fixed hands…"}
        if not turned(player, "Page down"):
            break


def turned(player, label):
    buttons = [c for c in player.app.page.controls if c.label == label and c.tab_stop and not c.off]
    for button in buttons:
        button.action()
        player.app.redraw()
    return bool(buttons)


def test_large_print_makes_the_smallest_text_24_pixels_in_a_laptops_window():
    assert SMALLEST_TEXT * scale_for((1366, 700), large_print=True) == 24


@pytest.mark.parametrize("felt", ["blue", "wine", "slate"])
def test_text_is_legible_on_every_felt(felt, painter):
    with at(SCREENS["gin"], SIZES[0]) as player:
        player.app.settings.felt = felt
        player.rest()
        check_contrast(player, painter)


def test_on_a_high_density_screen_a_click_in_points_lands_on_its_pixels(sit):
    player = sit(position("5D 6D 7D 8S QS", "KH 9S"))

    class Dense:
        size = (1024, 640)
        surface = pygame.Surface((2048, 1280))

        def get_surface(self):
            return self.surface

    real, player.app.window = player.app.window, Dense()
    player.click("stock")
    assert (player.app.page.scale, player.app.page.width, player.game.table.phase) == (
        2,
        1024,
        "play",
    )
    player.app.window = real
