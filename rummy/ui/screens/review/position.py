"""What a seat could see when it had to choose."""

from functools import partial

from rummy.coach.tracker import known_cards
from rummy.game.view import View
from rummy.sitting.order import sorted_cards
from rummy.sitting.person import Person
from rummy.ui.kit.blocks import (
    Block,
    Column,
    Drawn,
    Grow,
    Row,
    Text,
    fixed,
    heading,
)
from rummy.ui.kit.page import Page
from rummy.ui.paint import theme
from rummy.ui.screens.review.chrome import draw_cards
from rummy.wording.phrases import Names, chips, counted, meld_chips

_MOST_OF_PILE, _MOST_KNOWN = 12, 4


def position(page: Page, view: View, person: Person) -> Block:
    hand = sorted_cards(view.cards, person.sort, view.rules)
    high = page.tall(64, 104)
    rows = [
        Row([fixed(heading(label, 20), 52), Grow(Drawn(partial(draw_cards, cards=row), high))], 4)
        for label, row in (("Hand", hand), ("Pile", view.table.pile[-_MOST_OF_PILE:]))
    ]
    return Column([*rows, Text(_the_rest(view, person.names), 18, theme.MUTED)])


def _the_rest(view: View, names: Names) -> str:
    table, known = view.table, known_cards(view)
    said = [f"The stock has {counted(table.stock, 'card')}."]
    for seat, held in enumerate(table.held):
        if seat != view.seat:
            holds = f"{names.by_seat[seat]} holds {counted(held, 'card')}"
            shown = 0 < len(known[seat]) <= _MOST_KNOWN
            said.append(f"{holds}, including {chips(known[seat])}." if shown else f"{holds}.")
    if table.melds:
        said.append(f"On the table: {', '.join(meld_chips(m.row, 3) for m in table.melds)}.")
    return " ".join(said)
