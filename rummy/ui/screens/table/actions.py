"""The action bar. Its buttons never move. Large print has four, of which two follow the turn."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct
from pygame import FRect

from rummy.rules.moves import Take
from rummy.rules.opening import is_opening
from rummy.ui.kit.page import Action, Page
from rummy.ui.kit.widgets import Kind, button, columns
from rummy.ui.screens.table.intent import Attempt, possible
from rummy.ui.screens.table.plan import Plan
from rummy.ui.screens.table.play import Play
from rummy.ui.screens.table.prompt import knock_kind

_KNOCKS = {"knock": "Knock", "gin": "Gin", "big_gin": "Big gin"}


class _Button(Struct, frozen=True):
    id: str
    label: str
    key: str
    on: bool
    action: Action


def draw_actions(page: Page, plan: Plan, play: Play, gold: str, pointed: Take | None) -> None:
    groups = [*_moves(play, pointed), _others(play)]
    buttons = {each.id: each for group in groups for each in group}
    if plan.large_print:
        shown = [buttons[id_] for id_ in ("undo", *_for_now(play, buttons, gold), "hint")]
        places = _four_places(plan.actions)
    else:
        shown, places = list(buttons.values()), _places(page, plan.actions, groups)
    for each, place in zip(shown, places, strict=True):
        kind: Kind = "off" if not each.on else "main" if each.id == gold else "plain"
        button(page, each.id, place, each.label, each.action, each.key, kind)
    for each in buttons.values():
        if each not in shown:
            page.shortcut(each.action, each.key)
    # A key whose button has given up its place still says why that move can't be made.
    if "draw" not in buttons and play.view.to_move:
        page.shortcut(partial(play.attempt, play.intent.draw()), "s")
    if "discard" not in buttons:
        page.shortcut(partial(play.attempt, play.intent.discard()), "d")
    page.shortcut(play.undo, "ctrl+z")
    page.shortcut(play.redo, "y", "ctrl+y", "ctrl+shift+z")


def _moves(play: Play, pointed: Take | None) -> tuple[list[_Button], list[_Button]]:
    """The buttons that begin a turn, and those that carry it on."""
    intent, table = play.intent, play.view.table

    def move(id_: str, label: str, key: str, tried: Attempt, act: Action | None = None) -> _Button:
        action = partial(play.in_turn, act or partial(play.attempt, tried))
        return _Button(id_, label, key, possible(tried), action)

    if pointed is None and isinstance(play.suggested, Take):
        pointed = play.suggested
    draw, take = move("draw", "Draw", "s", intent.draw()), intent.take(pointed)
    first = [draw, move("take", "Take", "t", take)]
    pass_ = move("pass", "Let it go" if intent.calling else "Pass", "p", intent.pass_())
    discard = move("discard", "Discard", "d", intent.discard())
    if table.rules.variant.knocking:
        knock = move("knock", _KNOCKS[knock_kind(intent)], "k", intent.knock(), play.knock)
        return [*first, pass_], [knock, discard]
    if intent.calling:
        # Keep these away from Draw and Take, which a player expecting their turn may click.
        return first, [move("call", "Rummy!", "r", intent.lay_off(), play.lay_off), pass_, discard]
    if not table.stock and table.rules.stock_end == "end_hand":
        first[0] = pass_
    if play.view.to_move and is_opening(table):  # there is no discard until it is complete
        discard = _Button("take-back", "Take back", "b", True, play.take_back_opening)
    lay_off = move("lay-off", "Lay off", "l", intent.lay_off(), play.lay_off)
    return first, [move("meld", "Meld", "m", intent.meld()), lay_off, discard]


def _others(play: Play) -> list[_Button]:
    holding, ask = not play.turns.face_down, partial(play.in_turn, play.ask_for_hint)
    return [
        _Button("sort", "Sort", "o", holding, play.sort if holding else play.hurry),
        _Button("undo", "Undo", "z", play.turns.can_undo, play.undo),
        _Button("hint", "More" if play.shortlist else "Hint", "h", play.view.to_move, ask),
    ]


def _for_now(play: Play, buttons: dict[str, _Button], gold: str) -> tuple[str, str]:
    """The ids of the two moves that this part of the turn calls for."""
    phase = play.view.table.phase
    if play.intent.calling:
        return "call", "pass"
    if not play.view.to_move or phase != "play":
        offered = phase == "offer" and play.view.to_move
        return "pass" if offered or "draw" not in buttons else "draw", "take"
    if "knock" in buttons:
        return "knock", "discard"
    laying_off = gold == "lay-off" or (buttons["lay-off"].on and not buttons["meld"].on)
    return "lay-off" if laying_off else "meld", "discard" if "discard" in buttons else "take-back"


def _places(page: Page, row: FRect, groups: Sequence[Sequence[_Button]]) -> list[FRect]:
    apart = page.wide(15, 28)
    steps = [apart * n for n, group in enumerate(groups) for _ in group]
    close = columns(FRect(row.topleft, (row.w - steps[-1], row.h)), len(steps), page.wide(6, 8))
    return [place.move(step, 0) for place, step in zip(close, steps, strict=True)]


def _four_places(row: FRect) -> list[FRect]:
    end = FRect(row.topleft, (row.w * 0.17, row.h))
    return [end, *columns(row.inflate(-row.w / 2, 0), 2, 10), end.move_to(right=row.right)]
