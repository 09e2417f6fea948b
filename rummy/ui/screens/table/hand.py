"""Draws the player's hand, with a tag on the cards that are worth a second look."""

from collections.abc import Collection, Sequence
from itertools import groupby

from msgspec import Struct
from pygame import FRect

from rummy.rules.cards import NO_CARDS, Card, Cards, together
from rummy.rules.events import Drew, LaidOff, Melded, Swapped, Took
from rummy.rules.moves import Take, cards_played
from rummy.sitting.person import Person
from rummy.sitting.pieces import Piece
from rummy.ui.kit.page import Page
from rummy.ui.kit.rows import Spot, ring
from rummy.ui.kit.widgets import pill
from rummy.ui.paint import theme
from rummy.ui.screens.table.layout import Places
from rummy.ui.screens.table.motion import Motion
from rummy.ui.screens.table.openings import can_lay_off
from rummy.ui.screens.table.prompt import way_after_taking


class _Tag(Struct, frozen=True):
    label: str
    colour: str
    spoken: str


_NEW = _Tag("New", theme.NEW, "It is new.")
_FITS = _Tag("Fits", theme.GOLD, "It can be laid off.")
_NEW_AND_FITS = _Tag("Fits", theme.NEW, "It is new, and can be laid off.")
_HELPS = _Tag("Fits", theme.GOLD, "It melds with the card from the pile.")
_OWED = _Tag("Play", theme.GOLD, "It must be played.")


def draw_hand(
    page: Page,
    places: Places,
    person: Person,
    motion: Motion,
    dragged: Collection[Piece],
    selected: Collection[Piece],
    pointed: Take | None,
) -> None:
    spots = [spot for spot in places.hand if spot.piece not in dragged]
    for spot in spots:
        if spot.piece in selected and motion.landed(spot):
            ring(page, motion.rect(spot))
        motion.draw(page, spot)
    tags = _tags(person, pointed, page.settings.mark_lay_offs and not selected)
    for spot in spots:
        if tag := tags.get(spot.piece):
            page.describe(FRect(spot.strip.center, (1, 1)), tag.spoken)
    for tag, run in groupby(spots, key=lambda s: tags.get(s.piece) if motion.landed(s) else None):
        if tag:
            _draw_tag(page, tag, list(run), motion, selected, places.hand_area.bottom)


def _tags(person: Person, pointed: Take | None, mark_lay_offs: bool) -> dict[Piece, _Tag]:
    view, pieces = person.view, person.pieces
    if pointed:
        helpers = together(map(cards_played, way_after_taking(view, pointed))) - pointed.card
        return dict.fromkeys(pieces.latest(helpers), _HELPS)
    if not view.to_move or view.table.phase != "play":
        return {}
    tags = dict.fromkeys(_new_pieces(person), _NEW)
    if mark_lay_offs:
        # A joker fits almost anything, and a tag would only tempt the player to waste it.
        fitting = can_lay_off(view).real
        for piece in (piece for piece in pieces.hand if piece.card in fitting):
            tags[piece] = _NEW_AND_FITS if piece in tags else _FITS
    if view.table.owed is not None:
        tags |= dict.fromkeys(pieces.latest([view.table.owed]), _OWED)
    return tags


def _new_pieces(person: Person) -> list[Piece]:
    """What the player last drew, and still holds."""
    played = NO_CARDS
    for event in reversed(person.view.events):
        match event:
            case Melded(_, cards):
                played += Cards.of(cards)
            case LaidOff(_, card) | Swapped(_, card):
                played += card.held
            case Took(_, cards):
                return person.pieces.latest(Cards.of(cards) - played)
            case Drew(_, Card() as card):
                return person.pieces.latest(Cards.of([card]) - played)
    return []


def _draw_tag(
    page: Page,
    tag: _Tag,
    spots: Sequence[Spot],
    motion: Motion,
    selected: Collection[Piece],
    bottom: float,
) -> None:
    first, last = motion.rect(spots[0]), motion.rect(spots[-1])
    left, right = first.x, last.x + spots[-1].strip.w
    if len(spots) == 1 and right - left >= 50 and spots[0].piece not in selected:
        x, height = (left + right) / 2, page.tall(22, 26)
        pill(page, tag.label, x, first.y - 8, tag.colour, height=height, spoken=False)
        return
    band = FRect(left + 1, bottom - 48, right - left - 2, 24)
    if len(spots) == 1:
        band.inflate_ip(min(0, 52 - band.w), 0)
    page.box(band, 8, tag.colour)
    if page.measure(tag.label, 16, "bold") <= band.w + 2:
        page.text(tag.label, *band.center, 16, theme.ON_GOLD, "bold", "centre", spoken=False)
    else:
        page.icon({_NEW: "down", _OWED: "up"}.get(tag, "plus"), *band.center, theme.ON_GOLD, 16)
