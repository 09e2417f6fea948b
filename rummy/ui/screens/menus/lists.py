"""The two lists that drop from the top bar: the game switcher, and the menu."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from msgspec import Struct
from pygame import FRect

from rummy.rules.dealing import can_seat
from rummy.rules.options import VARIANTS
from rummy.sitting.chairs import chairs_of
from rummy.sitting.person import Person
from rummy.sitting.sitting import Sitting
from rummy.ui.kit.blocks import Block, Column, Drawn, Grow, Panel, Row, Text, heading, icon, link
from rummy.ui.kit.page import Action, Control, Page
from rummy.ui.kit.scene import Host, Scene
from rummy.ui.kit.widgets import keycap, keycap_width
from rummy.ui.paint import theme
from rummy.ui.screens.menus.dialogs import GameNumber, NewGame
from rummy.ui.screens.menus.move_log import MoveLog


class Entry(Struct, frozen=True):
    id: str
    label: str
    action: Action
    key: str = ""
    note: str = ""
    ticked: bool | None = None  # None for an entry that is never ticked


class Menu(Scene):
    overlay = True

    def __init__(
        self, app: Host, title: str, entries: Sequence[Entry], left: bool, key: str
    ) -> None:
        self._title, self._entries, self._left, self._key = title, entries, left, key
        super().__init__(app)

    def compose(self, page: Page) -> None:
        page.control(Control("close", "Close", page.rect, self.close, tab_stop=False))
        page.shortcut(self.close, "esc", self._key)
        page.title = self._title
        links = [Grow(self._link(page, entry)) for entry in self._entries]
        top, pitch = page.bar.bottom + 4, 64 if self._entries[0].note else page.tall(44, 48)
        # Where the page is too low for one column, the list goes on in another.
        across = ceil(len(links) / ((page.height - top - 20) // pitch))
        down = ceil(len(links) / across)
        links += [Grow()] * (across * down - len(links))
        columns = [Grow(Column(links[n : n + down], 0)) for n in range(0, len(links), down)]
        rect = FRect(12, top, min(340 * across, page.width - 24), pitch * down + 16)
        if not self._left:
            rect.right = page.width - 12
        Panel(Row(columns), (8, 8)).draw(page, rect)

    def _link(self, page: Page, entry: Entry) -> Block:
        action, key = partial(self._choose, entry), entry.key
        words: Block = Text(entry.label, weight="semibold", wrap=False)
        if entry.note:
            words = Column([heading(entry.label), Text(entry.note, 17, theme.MUTED)], -4, True)
        parts: list[Block | None] = [Grow(words), icon("tick") if entry.ticked else None]
        if key:
            page.shortcut(action, key)
            parts.append(
                Drawn(
                    lambda page, rect: keycap(page, key, rect.x, rect.centery, theme.MUTED),
                    wide=keycap_width(page, key),
                )
            )
        pressed = link(entry.id, entry.label, action, Row(parts), key, entry.ticked)
        return Drawn(pressed.draw)  # It asks for no height, so that all get the same.

    def _choose(self, entry: Entry) -> None:
        self.close()
        entry.action()


def switcher(app: Host, sitting: Sitting) -> Menu:
    store = app.store

    def switch(preset: str) -> None:
        playing = store.sitting and store.sitting.game.rules.preset == preset
        table = app.settings.rules_for(preset), len(app.settings.chairs_for(preset))
        if playing or store.has_paused(preset) or can_seat(*table):
            store.switch(preset)
            app.go.game()
        else:
            app.go.setup(preset)  # which says why it can't be dealt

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
    return Menu(app, "Switch game", entries, left=True, key="f3")


def main_menu(page: Page, app: Host, sitting: Sitting, first: Sequence[Entry] = ()) -> Action:
    """Returns the action that opens the Menu, and binds its keys here. `first` heads the list."""
    entries = _main_entries(app, sitting, first)
    bound = dict(page.shortcuts)
    for entry in entries:
        if entry.key and entry.key not in bound:
            page.shortcut(entry.action, entry.key)
    return lambda: app.open(Menu(app, "Menu", entries, left=False, key="f10"))


def _main_entries(app: Host, sitting: Sitting, first: Sequence[Entry]) -> list[Entry]:
    settings, game = app.settings, sitting.game
    whose = game.rules.preset, sitting.person.id or chairs_of(game)[sitting.seat].person
    statistics = partial(app.go.statistics, *whose)
    entries = [
        Entry("score-sheet", "Score sheet", partial(app.go.score_sheet, sitting)),
        Entry("move-log", "Move log", lambda: app.open(MoveLog(app, sitting))),
        Entry("statistics-and-past-games", "Statistics and past games", statistics),
        Entry("practice", "Practice and your level", partial(app.go.practice, *whose)),
        Entry("game-number", "Game number", lambda: app.open(GameNumber(app, game))),
        Entry("settings", "Settings", app.go.settings),
        Entry("full-screen", "Full screen", app.toggle_fullscreen, "f11", "", settings.fullscreen),
        Entry("quit", "Quit", app.quit),
    ]
    if not sitting.face_down:
        person = sitting.person
        toggle, on = partial(toggle_tracker, app, person), settings.tracks(person.id)
        entries.insert(2, Entry("card-tracker", "Card tracker", toggle, "c", ticked=on))
    entries = [*first, *(entry for entry in entries if entry.id not in {e.id for e in first})]
    if sitting is app.store.sitting:
        entries[:0] = [
            Entry("new-game", "New game", lambda: app.open(NewGame(app, game)), "n"),
            Entry("daily", "Today’s deal", partial(app.go.daily, *whose)),
            Entry("ladder", "The ladder and trophies", partial(app.go.ladder, *whose)),
        ]
    return entries


def toggle_tracker(app: Host, person: Person) -> None:
    app.settings.toggle_tracker(person.id)
    app.store.save_settings()
