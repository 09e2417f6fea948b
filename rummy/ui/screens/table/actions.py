"""The action bar. Each game has its own, and its buttons never move."""

from functools import partial

from pygame import FRect

from rummy.rules.cards import Card
from rummy.rules.moves import Take
from rummy.ui.kit.page import Action, Page
from rummy.ui.kit.widgets import Kind, button
from rummy.ui.screens.table.intent import Attempt, possible
from rummy.ui.screens.table.play import Play
from rummy.ui.screens.table.prompt import knock_word

_BUTTONS = 8


def draw_actions(page: Page, play: Play, gold: str, pointed: Card | None) -> None:
    intent, sitting, row = play.intent, play.sitting, page.actions
    gin = sitting.view.rules.variant.knocking
    gap, apart = page.wide(6, 8), page.wide(15, 28)
    width = (row.w - gap * (_BUTTONS - 1) - 2 * apart) / _BUTTONS
    last_to_draw = 2 if gin else 1
    places = (
        FRect(
            row.x + n * (width + gap) + apart * ((n > last_to_draw) + (n > 4)), row.y, width, row.h
        )
        for n in range(_BUTTONS)
    )

    def add(name: str, key: str, on: bool, action: Action, label: str = "") -> None:
        kind: Kind = "off" if not on else "main" if name == gold else "plain"
        button(
            page,
            name.lower().replace(" ", "-"),
            next(places),
            label or name,
            action,
            key,
            kind,
            page.wide(18, 20),
        )

    def move(
        name: str, key: str, plan: Attempt, action: Action | None = None, label: str = ""
    ) -> None:
        act = (action or partial(play.attempt, plan)) if sitting.view.to_move else play.hurry
        add(name, key, possible(plan), act, label)

    table = sitting.view.table
    if gin or table.stock or table.rules.stock_end != "end_hand":
        move("Draw", "S", intent.draw())
    else:
        move("Pass", "P", intent.pass_())
        if sitting.view.to_move:
            page.shortcut(partial(play.attempt, intent.draw()), "s")
    if pointed is None and isinstance(play.suggested, Take):
        pointed = play.suggested.card
    move("Take", "T", intent.take(pointed))
    if gin:
        move("Pass", "P", intent.pass_())
        move("Knock", "K", intent.knock(), play.knock, knock_word(intent))
    else:
        move("Meld", "M", intent.meld())
        move("Lay off", "L", intent.lay_off(), play.lay_off)
    move("Discard", "D", intent.discard())
    add("Sort", "O", True, play.sort)
    add("Undo", "Z", sitting.can_undo, play.undo)
    to_move = sitting.view.to_move
    add("Hint", "H", to_move, play.ask_for_hint if to_move else play.hurry)
    page.shortcut(play.undo, "ctrl+z")
    page.shortcut(play.redo, "y", "ctrl+y", "ctrl+shift+z")
