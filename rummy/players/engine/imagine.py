"""The view that a seat would have after a move of its own."""

from msgspec.structs import replace

from rummy.game.view import View
from rummy.rules.cards import JOKER, NO_CARDS, Card
from rummy.rules.moves import Move
from rummy.rules.referee import referee
from rummy.rules.state import State


def after(view: View, move: Move, drawn: Card = JOKER) -> View:
    """The move must be legal, and not end the hand. A draw brings the card given."""
    table = view.table
    hands = tuple(view.cards if seat == view.seat else NO_CARDS for seat in range(len(table.held)))
    state, events = referee(view.rules).apply(
        State(table, hands, (drawn,) * table.stock), move, tuple
    )
    return replace(
        view, cards=state.cards[view.seat], table=state.table, events=view.events + events
    )
