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
# Pictures for the doors, in a box of 72 by 64.
_PAGE = (
    '<path d="M0 14Q16 6 36 11V59Q16 55 0 62Z" fill="#A3203A"/>'
    f'<path d="M4 10Q19 0 36 5V53Q19 49 4 58Z" fill="{theme.CARD}" stroke="{theme.CARD_EDGE}"/>'
)
_BOOK = (
    f'{_PAGE}<g transform="translate(72 0) scale(-1 1)">{_PAGE}</g>'
    + glyphs.line("M12 18Q21 16 29 20M12 28Q21 26 29 30M12 38Q21 36 29 40", "#8A8472", 2)
    + glyphs.pip(1, 52, 29, 19, theme.RED)
)
_PUZZLE = (
    f'<rect x="10" y="6" width="38" height="53" rx="5" fill="#A3203A" stroke="{theme.CARD}" '
    'stroke-width="2" transform="rotate(-10 29 32)"/>'
    f'<rect x="25" y="5" width="40" height="55" rx="5" fill="{theme.CARD}"/>'
    + glyphs.line("M37 25C37 15 54 15 53 26C52 32 45 31 45 38M45 47v.5", theme.INK, 4.5)
)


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
        go, preset, name = self.app.go, self._draft.preset, self._draft.rules.variant.name
        lesson = Answer("learn-to-play", "Learn to play", partial(go.lesson, preset))
        puzzles = Answer("practice", "Practise", partial(go.practice, preset, ""))
        return [
            _door(page, lesson, f"A guided hand of {name}", _BOOK),
            _door(page, puzzles, "Puzzles, and your own slips", _PUZZLE),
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
    parts = [Drawn(paint, 64 * unit, 72 * unit), Grow(lines), icon("right", theme.MUTED)]
    return Panel(Row(parts, page.wide(12, 20)), (page.wide(12, 22), page.tall(5, 24)), ground)
