"""The action bar. Each game has its own, and its buttons never move."""

from functools import partial

from pygame import FRect

from rummy.rules.moves import Take
from rummy.ui.kit.page import Action, Page
from rummy.ui.kit.widgets import Kind, button
from rummy.ui.screens.table.intent import Attempt, possible
from rummy.ui.screens.table.play import Play
from rummy.ui.screens.table.prompt import knock_kind

_BUTTONS = 8
_KNOCKS = {"knock": "Knock", "gin": "Gin", "big_gin": "Big gin"}


def draw_actions(page: Page, play: Play, gold: str, pointed: Take | None) -> None:
    intent, view, row = play.intent, play.view, page.actions
    table, knocking = view.table, view.rules.variant.knocking
    gap, apart = page.wide(6, 8), page.wide(15, 28)
    width = (row.w - gap * (_BUTTONS - 1) - 2 * apart) / _BUTTONS
    last_to_draw = 2 if knocking else 1
    places = (
        FRect(
            row.x + n * (width + gap) + apart * ((n > last_to_draw) + (n > 4)), row.y, width, row.h
        )
        for n in range(_BUTTONS)
    )

    def add(id_: str, label: str, key: str, on: bool, action: Action) -> None:
        kind: Kind = "off" if not on else "main" if id_ == gold else "plain"
        button(page, id_, next(places), label, action, key, kind, page.wide(18, 20))

    def move(
        id_: str, label: str, key: str, attempt: Attempt, action: Action | None = None
    ) -> None:
        act = partial(play.in_turn, action or partial(play.attempt, attempt))
        add(id_, label, key, possible(attempt), act)

    if knocking or intent.calling or table.stock or table.rules.stock_end != "end_hand":
        move("draw", "Draw", "s", intent.draw())
    else:
        move("pass", "Pass", "p", intent.pass_())
        if view.to_move:
            page.shortcut(partial(play.attempt, intent.draw()), "s")
    if pointed is None and isinstance(play.suggested, Take):
        pointed = play.suggested
    move("take", "Take", "t", intent.take(pointed))
    if knocking:
        move("pass", "Pass", "p", intent.pass_())
        move("knock", _KNOCKS[knock_kind(intent)], "k", intent.knock(), play.knock)
    elif intent.calling:
        # Away from Draw and Take, where the hand that expects its turn is heading.
        move("call", "Rummy!", "r", intent.lay_off(), play.lay_off)
        move("pass", "Let it go", "p", intent.pass_())
    else:
        move("meld", "Meld", "m", intent.meld())
        move("lay-off", "Lay off", "l", intent.lay_off(), play.lay_off)
    move("discard", "Discard", "d", intent.discard())
    holding = not play.turns.face_down
    add("sort", "Sort", "o", holding, play.sort if holding else play.hurry)
    add("undo", "Undo", "z", play.turns.can_undo, play.undo)
    asking = "More" if play.shortlist else "Hint"
    add("hint", asking, "h", view.to_move, partial(play.in_turn, play.ask_for_hint))
    page.shortcut(play.undo, "ctrl+z")
    page.shortcut(play.redo, "y", "ctrl+y", "ctrl+shift+z")
