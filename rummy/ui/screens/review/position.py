"""What a seat could see when it had to choose, in little room."""

from pygame import FRect

from rummy.coach.tracker import track
from rummy.game.view import View
from rummy.sitting.order import sorted_cards
from rummy.sitting.person import Person
from rummy.ui.kit.page import Page
from rummy.ui.kit.widgets import rows
from rummy.ui.paint import theme
from rummy.ui.screens.review.chrome import draw_cards
from rummy.wording.phrases import Names, chips, counted, meld_chips

_LABEL, _MOST_OF_PILE, _MOST_KNOWN = 56, 12, 4


def draw_position(page: Page, rect: FRect, view: View, person: Person) -> None:
    rect, pile = rect.inflate(-16, -8), view.table.pile[-_MOST_OF_PILE:]
    cards = FRect(rect.topleft, (rect.w, min(220, rect.h * 0.52)))
    hand = sorted_cards(view.cards, person.sort, view.rules)
    for label, row, place in zip(("Hand", "Pile"), (hand, pile), rows(cards, 2, 8), strict=True):
        page.text(label, place.x, place.centery, 20, weight="serif")
        draw_cards(page, FRect(place.x + _LABEL, place.y, place.w - _LABEL, place.h), row)
    size, top = page.tall(17, 18), cards.bottom + 8
    tellings = [_the_rest(view, person.names, brief) for brief in (False, True)]
    fits = len(page.wrap(tellings[0], rect.w, size)) * 1.4 * size <= rect.bottom - top
    page.paragraph(tellings[not fits], rect.x, top, rect.w, size, theme.MUTED)


def _the_rest(view: View, names: Names, brief: bool) -> str:
    table, known = view.table, track(view).known
    said = [f"The stock has {counted(table.stock, 'card')}."]
    for seat, held in enumerate(table.held):
        if seat != view.seat and (not brief or seat == (view.seat + 1) % len(table.held)):
            holds = f"{names.by_seat[seat]} holds {counted(held, 'card')}"
            shown = 0 < len(known[seat]) <= _MOST_KNOWN
            said.append(f"{holds}, including {chips(known[seat])}." if shown else f"{holds}.")
    if table.melds and brief:
        said.append(f"The table has {counted(len(table.melds), 'meld')}.")
    elif table.melds:
        said.append(f"On the table: {', '.join(meld_chips(m.row, 3) for m in table.melds)}.")
    return " ".join(said)
