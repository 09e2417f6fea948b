"""The short cuts that make a frame quick never change what it shows."""

from random import Random

import pygame
import pytest

from rummy.ui.paint.damage import damage
from rummy.ui.paint.fonts import FILES, Typeface, font
from rummy.ui.paint.painter import Painter
from rummy.ui.paint.sprites import Sprite
from tests.positions import position


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def test_painting_only_what_changed_gives_the_same_picture(sit):
    player = sit(position("5D 6D 7D 8S QS", "KH 9S", top="JC"))
    for gesture in ("stock", "hand:5D", "hand:6D", "hand:7D", "meld", "sort", "menu"):
        player.click(gesture, pause=0)
        for _ in range(4):
            player.wait(0.11, paint=True)
        if gesture == "hand:6D":
            player.resize((1100, 700))
    window = player.settle()
    fresh = pygame.Surface(window.size, 0, window)
    Painter().paint(player.app.page.placed, fresh)
    assert pixels(fresh) == pixels(window)


def check_resizing(player, chance):
    """One frame after a resize, a screen shows its true picture."""
    for size in (chance.choice(((487, 693), (811, 305), (1093, 521))), (640, 400)):
        player.resize(size)
        player.app.frame(player.app.now)
    window, shown = player.app.window.get_surface(), player.app.shown
    fresh = pygame.Surface(window.size, 0, window)
    Painter().paint(shown.placed, fresh)
    assert shown.pixels == (640, 400) and pixels(fresh) == pixels(window)
    # Text is measured in whole pixels, so here it leaves no room for anything else.
    for size in ((60, 40), (1, 1)):
        player.resize(size)
        player.app.frame(player.app.now)
        assert player.app.shown.pixels == size


@pytest.mark.parametrize("weight", FILES)
def test_no_sign_overprints_the_next_letter(weight):
    pygame.font.init()
    face = font(Typeface(FILES[weight]), 40)
    for sign in "%½´…“”«»¾‰":
        left, right = face.metrics(sign)[0][:2]
        assert face.size(f"H{sign}H")[0] - face.size("HH")[0] >= right - left - 2, sign


@pytest.mark.parametrize("seed", range(20))
def test_the_patches_cover_every_point_whose_layers_have_changed(seed):
    chance, whole = Random(seed), pygame.Rect(0, 0, 900, 900)
    things = [
        (Sprite(n, 1), (*chance.choices(range(-50, 900), k=2), *chance.choices(range(1, 300), k=2)))
        for n in range(25)
    ]
    before = chance.choices(things, k=20)
    after = before[:]
    after.insert(chance.randrange(20), after.pop(chance.randrange(20)))
    after[chance.randrange(20)] = chance.choice(things)
    patches = damage(before, after, whole)
    for point in ((x, y) for x in range(0, 900, 30) for y in range(0, 900, 30)):
        was, now = (
            [p for p in ps if pygame.Rect(p[1]).collidepoint(point)] for ps in (before, after)
        )
        assert was == now or any(patch.collidepoint(point) for patch in patches)
    assert damage(after, after, whole) == []
