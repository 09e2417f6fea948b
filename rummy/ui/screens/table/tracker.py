"""The card tracker: where each card is, as far as the player could know."""

from pygame import FRect

from rummy.coach.tracker import track
from rummy.rules.cards import CLUBS, DIAMONDS, HEARTS, JOKER, PACK, SPADES, Card
from rummy.sitting.person import Person
from rummy.ui.kit.page import Action, Page
from rummy.ui.kit.widgets import button, columns, panel, rows
from rummy.ui.paint import glyphs, theme
from rummy.ui.paint.lettering import rank_name
from rummy.wording.phrases import chips

# A card's whereabouts is one of these, or the portrait of the opponent who holds it.
_LEGEND = {
    "out": "Unseen, helps you",
    "unseen": "Unseen",
    "hand": "In your hand",
    "table": "On the table",
    "pile": "In the pile",
}
_ICONS = {
    "out": ("plus", theme.ON_GOLD),
    "table": ("tick", theme.BETTER),
    "pile": ("cross", theme.WARNING),
}


def whereabouts(person: Person, card: Card) -> list[str]:
    """One for each twin, the liveliest first."""
    tracked = track(person.view)
    places = [
        ("out" if card in tracked.outs else "unseen", tracked.unseen),
        ("hand", tracked.hand),
        *zip(person.portraits, tracked.known, strict=True),
        ("table", tracked.table),
        ("pile", tracked.pile),
    ]
    return [place for place, cards in places for _ in range(cards.count(card))]


def draw_tracker(page: Page, rect: FRect, person: Person, odds: Action, close: Action) -> None:
    panel(page, rect)
    inside, line = rect.inflate(-20, -16), page.tall(21, 25)
    page.text("Tracker", inside.x, inside.y + 22, 22, weight="serif")
    place = FRect(inside.right - 66, inside.y, 66, 44)
    button(page, "odds", place.move(-72, 0), "Odds", odds, size=18)
    button(page, "close-tracker", place, "Close", close, size=18, spoken="Close the card tracker")
    page.shortcut(odds, "w")
    legend = _LEGEND | {person.portraits[person.seat - 1]: "With an opponent"}
    top = inside.y + 50
    grid = FRect(inside.x, top, inside.w, min(560, inside.bottom - top - 4 - line * len(legend)))
    head, *lines = rows(grid, 14 + person.view.rules.jokers, 2)
    for n, suit in enumerate((SPADES, HEARTS, CLUBS, DIAMONDS)):
        colour, place = page.suit_colours[suit], columns(head, 4, 3)[n]
        page.box(place, place.h / 2, theme.CARD)
        page.drawing(glyphs.pip(suit, place.w / 2, place.h / 2, 17, colour), place)
        for card, cells in zip(PACK[13 * suit :][:13], lines, strict=False):
            _cell(page, columns(cells, 4, 3)[n], whereabouts(person, card), rank_name(card), colour)
    if person.view.rules.jokers:
        _cell(page, lines[-1], whereabouts(person, JOKER), "Jokers", theme.BLACK)
    page.describe(grid.union(FRect(inside.bottomleft, (1, 1))), _in_words(person))
    for n, (where, words) in enumerate(legend.items()):
        sample = FRect(inside.x, grid.bottom + 6 + n * line, 48, line - 2)
        _cell(page, sample, [where], "7", theme.BLACK)
        page.text(words, sample.right + 8, sample.centery, 18, theme.MUTED, "regular")


def _in_words(person: Person) -> str:
    tracked = track(person.view)
    told = [f"Unseen cards that help you: {chips(tracked.outs)}."] * bool(tracked.outs)
    for name, known in zip(person.names.by_seat, tracked.known, strict=True):
        told += [f"{name} holds {chips(known)}."] * bool(known)
    told += [f"In the pile: {chips(tracked.pile)}."] * bool(tracked.pile)
    return " ".join([*told, f"Unseen: {chips(tracked.unseen) or 'none'}."])


def _cell(page: Page, rect: FRect, places: list[str], rank: str, ink: str) -> None:
    grounds = {
        "out": (theme.GOLD, theme.ON_GOLD),
        "unseen": (theme.CARD, ink),
        "hand": (theme.BUTTON[1], theme.TEXT),
    }
    ground, ink = grounds.get(places[0], (theme.SUNK, theme.MUTED))
    page.box(rect, 5, ground)
    page.text(rank, rect.x + 3, rect.centery, 20, ink, "bold")
    size = 15 if len(places) == 2 and rect.w < 80 else 19
    for n, place in enumerate(reversed(places)):
        mark = FRect(rect.right - 1 - (n + 1) * size, rect.centery - size / 2, size, size)
        light = places[0] in ("out", "unseen")
        if light and place not in ("out", "unseen"):
            page.box(mark, 4, theme.SUNK)
        if place in _ICONS:
            page.icon(_ICONS[place][0], *mark.center, _ICONS[place][1], size - 2)
        elif place == "unseen":
            page.box(mark.inflate(8 - size, 8 - size), 4, theme.FAINT_INK)
        elif place == "hand":
            page.box(mark.inflate(-6, -2), 2, edge=theme.NEW, edge_width=2)
        else:
            page.portrait(place, *mark.topleft, size)
