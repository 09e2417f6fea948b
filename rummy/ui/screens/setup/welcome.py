"""The first screen: the games, who you are playing, and Deal."""

from functools import partial

from pygame import FRect

from rummy.ui.kit.blocks import Block, Button, Column, Drawn, Grow, Panel, Row, Text, fixed, icon
from rummy.ui.kit.page import Answer, Control, Page
from rummy.ui.kit.scene import Host
from rummy.ui.kit.sheet import Sheet
from rummy.ui.kit.widgets import well
from rummy.ui.paint import glyphs, theme
from rummy.ui.screens.setup.deal import deal_button
from rummy.ui.screens.setup.draft import Draft
from rummy.ui.screens.setup.game_tiles import game_tiles
from rummy.wording.table import company

_HIGHEST_TILE = 270
# Pictures for the links to other screens, in a box of 72 by 64.
_PAGE = (
    '<path d="M0 14Q16 6 36 11V59Q16 55 0 62Z" fill="#A3203A"/>'
    f'<path d="M4 10Q19 0 36 5V53Q19 49 4 58Z" fill="{theme.CARD}" stroke="{theme.CARD_EDGE}"/>'
)
_BOOK = (
    f'{_PAGE}<g transform="translate(72 0) scale(-1 1)">{_PAGE}</g>'
    + glyphs.line("M12 18Q21 16 29 20M12 28Q21 26 29 30M12 38Q21 36 29 40", "#8A8472", 2)
    + glyphs.pip(1, 52, 29, 19, theme.RED)
)
_STEPS = (
    '<path d="M2 64V43H25V23H48V3H71V64Z" fill="#B4832A"/>'
    + glyphs.line("M4 43H24M27 23H47M50 3H69", "#F9E3A1", 4)
    + glyphs.pip(0, 13, 28, 18, theme.TEXT)
)
_LEAF = (
    f'<rect x="6" width="60" height="64" rx="8" fill="{theme.CARD}"/>'
    '<path d="M6 18V8Q6 0 14 0H58Q66 0 66 8V18Z" fill="#A3203A"/>'
) + glyphs.pip(0, 36, 40, 30, theme.INK)


class Welcome(Sheet):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.resume()

    def resume(self) -> None:
        """Players and Game may have chosen another game."""
        self._draft = Draft(self.app.store, self.app.settings.preset)

    def compose(self, page: Page) -> None:
        draft, go = self._draft, self.app.go
        large = self.app.settings.large_print
        said = f"Large print: {'on' if large else 'off'}"
        switch = Button(
            "large-print",
            "Large print",
            self._toggle,
            icon="tick" if large else "letters",
            spoken=said,
        )
        menu = Button("menu", "Menu", partial(go.first_menu, draft.preset), "f10", icon="menu")
        body = self.heading(page, "Pull up a chair", "", switch, menu)
        page.shortcut(partial(go.help, draft.rules, len(draft.seats.chairs)), "f1")
        page.shortcut(go.setup, "f2")
        gap = page.tall(10, 24)
        deal = fixed(deal_button(self.app, draft, page.tall(60, 104)), 480)
        below = [self._company(page), Row([deal], align="centre")]
        doors = Row([Grow(door) for door in self._doors(page)], page.wide(8, 16))
        spare = body.h - Column([*below, doors], gap).height(page, body.w) - gap
        tiles = Drawn(game_tiles(page, draft, mottoes=True).draw, min(_HIGHEST_TILE, spare))
        Column([tiles, Grow(Column(below, gap, centred=True)), doors], gap).draw(page, body)

    def _toggle(self) -> None:
        self.app.settings.large_print = not self.app.settings.large_print
        self.app.store.save_settings()

    def _company(self, page: Page) -> Block:
        draft, size = self._draft, page.tall(52, 76)
        chairs = draft.seats.as_dealt
        others = [chair for chair in chairs if not chair.human or draft.seats.people > 1]

        def faces(page: Page, rect: FRect) -> None:
            for n, chair in enumerate(others):
                x, y = rect.x + n * size * 0.6, rect.centery - size / 2
                page.portrait(chair.portrait, x, y, size, "pleased")

        words = company([(chair.name, chair.human) for chair in chairs], draft.rules)
        page.announce(f"{draft.rules.variant.name}. {words}")
        page.announce("Enter deals, and Tab goes through the choices.")
        group = Drawn(faces, size, size * (0.4 + 0.6 * len(others)))
        sentence = Text(words, page.wide(24, 28), weight="serif")
        change = Button("change", "Change", self.app.go.setup, spoken="Change players and game")
        room = page.body.w - group.wide - change.width(page) - 80
        return Row([group, fixed(sentence, min(room, sentence.width(page))), change], 20, "centre")

    def _doors(self, page: Page) -> list[Block]:
        go, preset = self.app.go, self._draft.preset
        lesson = Answer("learn-to-play", "Learn to play", partial(go.lesson, preset))
        daily = Answer("daily", "Today’s deal", partial(go.daily, preset, ""))
        ladder = Answer("ladder", "The ladder", partial(go.ladder, preset, ""))
        return [
            _door(page, daily, "One hand, you and Expert", _LEAF),
            _door(page, ladder, "Ten regulars to meet", _STEPS),
            _door(page, lesson, "A guided hand", _BOOK),
        ]


def _door(page: Page, way: Answer, words: str, picture: str) -> Block:
    def ground(page: Page, rect: FRect) -> None:
        page.control(Control(way.id, way.label, rect, way.action))
        well(page, rect)
        if page.hovers(rect):
            page.box(rect, 16, "#FFFFFF0F", theme.MUTED)

    def paint(page: Page, rect: FRect) -> None:
        page.drawing(picture, FRect(rect.x, rect.centery - 32 * unit, rect.w, 64 * unit), unit)

    unit = page.tall(75, 100) / 100
    title = Text(way.label, page.tall(22, 24), weight="serif", wrap=False)
    lines = Column([title, Text(words, page.tall(17, 20), theme.MUTED, wrap=False)], 0, True)
    arrow = icon("right", theme.MUTED) if page.width >= 1200 else None
    parts = [Drawn(paint, 64 * unit, 72 * unit), Grow(lines), arrow]
    return Panel(Row(parts, page.wide(12, 20)), (page.wide(12, 22), page.tall(5, 24)), ground)
