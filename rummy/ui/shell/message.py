"""A small window of its own, for when there is no table to say something on."""

import math
from collections.abc import Sequence
from time import monotonic

import pygame

from rummy.storage.settings import Settings
from rummy.ui.kit.page import Page
from rummy.ui.kit.widgets import button
from rummy.ui.paint import theme
from rummy.ui.paint.painter import Painter
from rummy.ui.shell.reader import Reader
from rummy.ui.shell.system import new_window
from rummy.wording.phrases import printable

_WIDTH, _PAD = 680, 32
_CLOSING_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE)


class _Message:
    focus: str | None = "close"


def tell(title: str, paragraphs: Sequence[str], seconds: float = math.inf) -> None:
    """Returns when it is closed, or after that long. Unlike the system's box, it heeds signals."""
    paragraphs = [printable(words[:500]) for words in paragraphs]
    height = _compose(Page((_WIDTH, 1), 1, Settings()), title, paragraphs).bottom + _PAD
    window = new_window(title, (_WIDTH, round(height)), hidden=True)
    reader, screen = Reader(window), _Message()
    reader.connect()
    window.show()
    until = monotonic() + seconds
    # What was typed or clicked at the table must not dismiss this unread.
    pygame.event.clear((pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.WINDOWCLOSE))
    painter = Painter()
    while monotonic() < until and not any(pressed for _, pressed in reader.requests(screen)):
        surface = window.get_surface()
        page = Page(surface.size, surface.width / _WIDTH, Settings())
        page.felt()
        close = _compose(page, title, paragraphs)
        painter.paint(page.placed, surface)
        window.flip()
        reader.show(screen, page, [])
        event = pygame.event.wait(100)
        if (
            event.type in (pygame.QUIT, pygame.WINDOWCLOSE)
            or (event.type == pygame.KEYDOWN and event.key in _CLOSING_KEYS)
            or (event.type == pygame.MOUSEBUTTONDOWN and close.collidepoint(event.pos))
        ):
            break
    reader.disconnect()
    window.destroy()


def _compose(page: Page, title: str, paragraphs: Sequence[str]) -> pygame.FRect:
    """Returns the button's place."""
    page.title = title
    page.text(title, _PAD, 48, 30, weight="serif")
    top = 82.0
    for words in paragraphs:
        top = page.paragraph(words, _PAD, top, _WIDTH - 2 * _PAD, 20, theme.TEXT) + 10
    place = pygame.FRect(_WIDTH - _PAD - 170, round(top) + 10, 170, 50)
    button(page, "close", place, "Close", lambda: None, "enter", "main")
    return place
