"""Random input for the window: clicks, drags, keys, text and resizes, in every scene."""

from random import Random

import pygame

from rummy.game.view import View
from rummy.players.computer import computer
from rummy.ui.screens.table.scene import TableScene
from tools.screens.user import User

_KEYS = (
    *"stmldozyhpkrac1234",
    *("left", "right", "up", "down", "space", "space", "enter", "esc", "tab", "tab", "shift+tab"),
    *("shift+left", "shift+right", "home", "end", "pageup", "pagedown", "backspace", "delete"),
    *(
        "ctrl+z",
        "ctrl+y",
        "ctrl+a",
        "ctrl+c",
        "ctrl+v",
        "f1",
        "f2",
        "f3",
        "f10",
        "f4",
        "f5",
        "f6",
        "f7",
        "f8",
    ),
)
_TEXTS = (
    "7",
    "00",
    "Zoë",
    "Ж",
    "علی\u200cرضا 2",
    "名前",
    "\u0301",
    "\ue001",
    "🂡",
    "{0}%s",
    "../..",
    " ",
    "٣",
    "9" * 20,
)
_SIZES = ((1024, 640), (1280, 800), (1366, 700), (700, 900), (480, 300), (60, 40), (1, 1))


def monkey(player: User, chance: Random, events: int) -> set[str]:
    """Make that many random gestures. Returns the names of the scenes that it reached."""
    reached = set()
    for _ in range(events):
        _gesture(player, chance)
        reached.add(player.scene)
        if chance.random() < 0.3:
            player.wait(chance.choice((0.02, 0.5, 2)), paint=chance.random() < 0.03)
    player.store.folder.wait()  # as the next frame would
    return reached


def _may_play(view: View) -> bool:
    """Behind the curtain a view has no cards."""
    return view.to_move and bool(view.cards)


def _gesture(player: User, chance: Random) -> None:
    page, scene, roll = player.app.page, player.app.scene, chance.random()

    def somewhere() -> tuple[float, float]:
        rect = chance.choice(page.controls).rect if chance.random() < 0.8 else page.rect
        return chance.uniform(rect.left - 5, rect.right), chance.uniform(rect.top - 5, rect.bottom)

    if isinstance(scene, TableScene) and _may_play(scene.person.view) and chance.random() < 0.3:
        # Chance alone would seldom finish a hand, and never see the screens that follow one.
        scene.play.attempt((computer("normal").choose(scene.person.view),))
        player.app.redraw()
    elif roll < 0.35:
        player.click_at(somewhere())
    elif roll < 0.55:
        kinds = (
            pygame.MOUSEBUTTONDOWN,
            pygame.MOUSEMOTION,
            pygame.MOUSEMOTION,
            pygame.MOUSEBUTTONUP,
        )
        for kind in kinds[: chance.choice((1, 2, 4, 4, 4))]:
            player.mouse(kind, somewhere())
    elif roll < 0.60:
        player.mouse(chance.choice((pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP)), somewhere())
    elif roll < 0.88:
        player.press(chance.choice(_KEYS))
    elif roll < 0.885:
        player.post(pygame.WINDOWFOCUSLOST)
    elif roll < 0.95:
        player.press("esc")
    elif roll < 0.953:
        player.post(pygame.TEXTEDITING, text=chance.choice(("", "수", "にほ")), start=0, length=0)
    elif roll < 0.97:
        player.type(chance.choice(_TEXTS))
    elif roll < 0.99:
        player.post(pygame.MOUSEWHEEL, y=chance.choice((-3, -1, 1)))
    else:
        player.resize(chance.choice(_SIZES))
