"""The short cuts that make a frame quick never change what it shows."""

import threading
from random import Random

import pygame
import pytest

from rummy.rules.cards import PACK
from rummy.ui.paint import faces
from rummy.ui.paint.damage import damage
from rummy.ui.paint.painter import Painter
from rummy.ui.paint.sprites import Box, Sprite
from tests.positions import position
from tools.screens.user import paint_fully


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
    paint_fully(Painter(), player.app.page.placed, fresh)
    assert pixels(fresh) == pixels(window)


def test_the_patches_handed_to_the_screen_keep_it_the_same_as_the_window(sit, monkeypatch):
    player, screen = sit(position("5D 6D 7D 8S QS", "KH 9S", top="JC")), pygame.Surface((1280, 800))

    def show(window, patches):
        screen.blits([(window.get_surface(), patch, patch) for patch in patches])

    monkeypatch.setattr("rummy.ui.shell.app.show", show)
    for gesture in ("stock", "hand:5D", "sort", "menu"):
        player.click(gesture, pause=0)
        if gesture == "sort":
            player.resize((1100, 700))
        for _ in range(12):
            player.wait(0.04, paint=True)
            window = player.app.window.get_surface()
            assert pixels(screen.subsurface(window.get_rect())) == pixels(window)


@pytest.mark.parametrize("sizes", [((40, 30), (71, 53)), ((40, 30), (1, 1)), ((3, 2), (9, 9))])
def test_a_resized_window_is_filled_at_once_with_the_last_picture(sizes):
    painter, (before, after) = Painter(), map(pygame.Surface, sizes)
    red = Box(*before.size, 0, "#FF0000", None, 0, False)
    painter.paint([(red, (0, 0, *before.size))], before)
    painter.prepare(before)
    assert painter.stretch(after) == [after.get_rect()]
    assert pixels(after) == b"\xff\0\0" * after.width * after.height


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


def test_a_card_at_a_new_size_is_rendered_aside_while_its_last_picture_stands_in(monkeypatch):
    painter, window, threads = Painter(), pygame.Surface((300, 300)), []
    small, large = (faces.Face(w, w * 7 // 5, PACK[11], "#000000") for w in (50, 200))
    painter.paint([(small, (0, 0, 50, 70))], window)
    render = faces.Face.render
    monkeypatch.setattr(
        faces.Face, "render", lambda face: threads.append(threading.get_ident()) or render(face)
    )
    painter.paint([(large, (0, 0, 200, 280))], window)
    rough = pixels(window)
    assert painter.behind and window.get_at((150, 250)) != (0, 0, 0)
    paint_fully(painter, [(large, (0, 0, 200, 280))], window)
    assert pixels(window) != rough
    assert len(threads) == 1 and threads != [threading.get_ident()]
