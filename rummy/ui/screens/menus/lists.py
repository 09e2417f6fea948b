"""The two lists that drop from the top bar: the game switcher, and the menu."""

from collections.abc import Sequence
from functools import partial

import pygame
from msgspec import Struct
from pygame import FRect

from rummy.game import shuffle
from rummy.game.game import Game
from rummy.rules.options import VARIANTS
from rummy.sitting.sitting import Sitting
from rummy.ui.kit.dialog import Notice
from rummy.ui.kit.page import Action, Answer, Control, Page
from rummy.ui.kit.scene import Host, Scene
from rummy.ui.kit.widgets import keycap, keycap_width, panel, rows
from rummy.ui.paint import theme
from rummy.ui.screens.menus.move_log import MoveLog


class Entry(Struct, frozen=True):
    id: str
    label: str
    action: Action
    key: str = ""
    note: str = ""
    ticked: bool = False


class Menu(Scene):
    overlay = True

    def __init__(self, app: Host, entries: Sequence[Entry], left: bool, key: str) -> None:
        self._entries, self._left, self._key = entries, left, key
        super().__init__(app)

    def compose(self, page: Page) -> None:
        page.control(Control("close", "Close", page.rect, self.close, tab_stop=False))
        page.shortcut(self.close, "esc", self._key)
        height = 64 if self._entries[0].note else 48
        rect = FRect(12, page.bar.bottom + 4, 340, height * len(self._entries) + 16)
        if not self._left:
            rect.right = page.width - 12
        panel(page, rect, 14)
        for entry, row in zip(
            self._entries, rows(rect.inflate(-16, -16), len(self._entries), 0), strict=True
        ):
            action = partial(self._choose, entry)
            page.control(Control(entry.id, entry.label, row, action))
            if page.hovers(row):
                page.box(row, 10, theme.BUTTON[1])
            if entry.note:
                page.text(entry.label, row.x + 14, row.y + 21, 22, weight="serif")
                page.text(entry.note, row.x + 14, row.y + 45, 17, theme.MUTED, "regular")
            else:
                page.text(entry.label, row.x + 14, row.centery, 20)
            x = row.right - 12
            if entry.key:
                x -= keycap_width(page, entry.key)
                keycap(page, entry.key, x, row.centery, theme.MUTED)
                page.shortcut(action, entry.key.lower())
            if entry.ticked:
                page.icon("tick", x - 22, row.centery, theme.GOLD)

    def _choose(self, entry: Entry) -> None:
        self.close()
        entry.action()


def switcher(app: Host, sitting: Sitting) -> Menu:
    store = app.store

    def switch(preset: str) -> None:
        store.switch(preset)
        app.go.game()

    entries = []
    for number, (preset, variant) in enumerate(VARIANTS.items(), 1):
        current = store.sitting is not None and store.sitting.game.rules.preset == preset
        playing = current and sitting is store.sitting
        note = (
            "Playing now"
            if playing
            else "Go back to your game"
            if current or store.has_paused(preset)
            else "Deal a new game"
        )
        entries.append(
            Entry(
                f"game:{preset}", variant.name, partial(switch, preset), str(number), note, playing
            )
        )
    return Menu(app, entries, left=True, key="f3")


def main_menu(app: Host, sitting: Sitting, redo: Action | None) -> Menu:
    entries = [
        Entry("move-log", "Move log", lambda: app.open(MoveLog(app, sitting))),
        Entry(
            "card-tracker",
            "Card tracker",
            partial(toggle_tracker, app),
            "C",
            ticked=app.settings.tracker,
        ),
        Entry(
            "statistics-and-past-games",
            "Statistics and past games",
            lambda: app.go.statistics(sitting.game.rules.preset),
        ),
        Entry("game-number", "Game number", lambda: app.open(_game_number(app, sitting.game))),
        Entry("settings", "Settings", app.go.settings),
        Entry(
            "full-screen",
            "Full screen",
            app.toggle_fullscreen,
            "F11",
            ticked=app.settings.fullscreen,
        ),
        Entry("quit", "Quit", app.quit),
    ]
    if redo:
        entries.insert(0, Entry("redo", "Redo", redo, "Y"))
    return Menu(app, entries, left=False, key="f10")


def toggle_tracker(app: Host) -> None:
    app.settings.tracker = not app.settings.tracker
    app.store.save_settings()


def _game_number(app: Host, game: Game) -> Notice:
    seed, first = game.seed, game.hands[0].deal
    words = (
        "Every deal of this game was fixed by this number before the first card was played, and "
        "no computer player is told it. To be dealt the same cards again, type it under Players "
        "and Game, House rules."
    )
    if first != shuffle.deal(game.rules, len(game.seats), first.dealer, seed, 0):
        words = (
            "This game began from cards set up in a file. Its later deals come from this number."
        )
    copy = Answer(
        "copy-the-number", "Copy the number", partial(pygame.scrap.put_text, str(seed)), "C"
    )
    return Notice(app, f"Game number {seed}", words, copy, "Close")
