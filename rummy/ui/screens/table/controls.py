"""What a click or a key does on the stock, the pile, the melds and the hand."""

from functools import partial

from pygame import FRect

from rummy.rules.moves import Take
from rummy.ui.kit.page import Action, Control, Page
from rummy.ui.screens.table import readout
from rummy.ui.screens.table.layout import Places
from rummy.ui.screens.table.play import Play
from rummy.wording.phrases import chip, counted


def bind_table(page: Page, play: Play, placed: Places, cursor: int) -> None:
    """`cursor` is the place in the hand that Tab stops at."""
    view, person = play.view, play.turns.person
    table = view.table

    def bind(id_: str, label: str, rect: FRect, action: Action, tab_stop: bool = False) -> None:
        page.control(Control(id_, label, rect, partial(play.in_turn, action), tab_stop))

    if not view.rules.variant.knocking:
        bind("table", "The table", placed.melds_well, partial(_click_table, play))
    draw = partial(play.attempt, play.intent.draw())
    bind("stock", f"Stock, {counted(table.stock, 'card')}", placed.stock, draw)
    label = f"Discard pile, {chip(table.pile[-1])} on top" if table.pile else "Discard pile, empty"
    page.control(
        Control("pile", label, placed.pile_area, partial(_click_pile, play), tab_stop=False)
    )
    for place, spot in enumerate(placed.pile if play.digging else ()):
        id_, take = f"pile:{spot.piece}", Take.at(table.pile, place)
        # With the keyboard's focus here the take is already previewed, so one press makes it.
        # `repeats` lets a quick second tap count, instead of being taken for a double click.
        act = partial(play.take if page.focus == id_ else play.tap, take)
        label, top = f"{chip(spot.card)}, in the pile", spot is placed.pile[-1]
        page.control(Control(id_, label, spot.strip, act, tab_stop=top, repeats=True))
    fitting = play.intent.fitting()
    for n, meld in enumerate(placed.melds):
        bind(
            f"meld:{n}", readout.meld(person, n), meld.rect, partial(play.lay_off, n), n in fitting
        )
    for digit in range(10):
        page.shortcut(partial(play.in_turn, partial(play.lay_off_by_digit, digit)), str(digit))
    for place, spot in enumerate(placed.hand):
        page.control(
            Control(
                f"hand:{spot.piece}",
                chip(spot.card),
                # A raised card can still be clicked where it was.
                spot.rect.union(spot.rect.move(0, placed.lift * (spot.piece in play.selected))),
                partial(play.in_turn, partial(play.select, spot.piece)),
                tab_stop=place == min(cursor, len(placed.hand) - 1),
                takes_enter=False,
                role="card",
                chosen=spot.piece in play.selected,
            )
        )


def _click_pile(play: Play) -> None:
    intent, view = play.intent, play.view
    if not view.to_move and play.turns.undo_is_free:
        play.hold_for_undo()  # they are reaching for the card just thrown
    else:
        attempt = intent.discard() if view.table.phase == "play" else intent.take()
        play.in_turn(partial(play.attempt, attempt))


def _click_table(play: Play) -> None:
    if len(play.selected) >= 3:
        play.attempt(play.intent.meld())
