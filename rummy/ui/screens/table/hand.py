"""Draws the player's hand, with a tag on the cards that are worth a second look."""

from collections.abc import Collection
from itertools import zip_longest

from msgspec import Struct
from pygame import FRect

from rummy.rules.cards import NO_CARDS, Card, Cards, together
from rummy.rules.events import Drew, LaidOff, Melded, Swapped, Took
from rummy.rules.moves import Take, cards_played
from rummy.sitting.person import Person
from rummy.sitting.pieces import Piece
from rummy.ui.kit.page import Page
from rummy.ui.kit.rows import ring
from rummy.ui.paint import theme
from rummy.ui.screens.table.layout import TAG, Places
from rummy.ui.screens.table.motion import Motion
from rummy.ui.screens.table.plays import can_lay_off, way_after_taking


class _Tag(Struct, frozen=True):
    labels: tuple[str, ...]  # the longest first
    icon: str  # where none of them fits
    colour: str
    spoken: str


_ROOM_FOR_A_WORD, _ROOM_FOR_A_RING = 42, 44
_MOST_NEW = 8  # after a larger pick-up, tags would single nothing out

_NEW = _Tag(("New",), "down", theme.NEW, "It is new.")
_FITS = _Tag(("Fits",), "plus", theme.GOLD, "It can be laid off.")
_NEW_AND_FITS = _Tag(("New, fits", "Fits"), "plus", theme.NEW, "It is new, and can be laid off.")
_HELPS = _Tag(("Fits",), "plus", theme.GOLD, "It melds with the card from the pile.")
_OWED = _Tag(("Must play", "Play"), "up", theme.GOLD, "It must be played.")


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
    ringed = [spot for spot in spots if spot.piece in selected and motion.landed(spot)]
    # In a close row a ring would hide part of its neighbour's index, so it goes behind them all.
    close = any(spot.strip.w < _ROOM_FOR_A_RING for spot in places.hand)
    for spot in ringed if close else ():
        ring(page, motion.rect(spot))
    tags = _tags(person, pointed, page.settings.mark_lay_offs)
    tagged = [spot for spot in spots if spot.piece in tags and motion.landed(spot)]
    # A card that must be played has its whole word, at the cost of the tags beside it.
    for owed in [spot for spot in tagged if tags[spot.piece] is _OWED]:
        reach = FRect(owed.rect.x + 2, owed.rect.centery, _ROOM_FOR_A_WORD, 1)
        tagged = [s for s in tagged if tags[s.piece] is _OWED or not reach.colliderect(s.strip)]
    for spot, after in zip_longest(tagged, tagged[1:]):
        # A tag may reach over the cards beside it, as far as the next tag.
        right = after.rect.x if after and after.rect.x > spot.rect.x else places.hand_area.right
        card = motion.rect(spot).move(0, -3 * (spot in ringed and not close))
        _draw_tag(page, tags[spot.piece], card, right - spot.rect.x)
    for spot in spots:
        if spot in ringed and not close:
            ring(page, motion.rect(spot))
        motion.draw(page, spot)
        if tag := tags.get(spot.piece):
            page.describe(FRect(spot.strip.center, (1, 1)), tag.spoken)


def _tags(person: Person, pointed: Take | None, mark_lay_offs: bool) -> dict[Piece, _Tag]:
    view, pieces = person.view, person.pieces
    if pointed:
        helpers = together(map(cards_played, way_after_taking(view, pointed))) - pointed.card
        return dict.fromkeys(pieces.latest(helpers), _HELPS)
    if not view.to_move or view.table.phase != "play":
        return {}
    new = _new_pieces(person)
    tags = dict.fromkeys(new if len(new) <= _MOST_NEW else (), _NEW)
    if mark_lay_offs:
        # A joker fits almost anything, and a tag would only tempt the player to waste it.
        fitting = can_lay_off(view).real
        for piece in (piece for piece in pieces.hand if piece.card in fitting):
            tags[piece] = _NEW_AND_FITS if piece in tags else _FITS
    return tags | dict.fromkeys(pieces.latest(view.table.debts), _OWED)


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


def _draw_tag(page: Page, tag: _Tag, card: FRect, room: float) -> None:
    """A tab that stands behind the card's top edge."""
    widths = ((label, page.measure(label, 16, "bold") + 10) for label in tag.labels)
    label, width = next((each for each in widths if each[1] <= room - 2), ("", min(24, room - 2)))
    tab = FRect(card.x + min(4, room - 2 - width), card.y - TAG, width, TAG + 6)
    page.box(tab, 6, tag.colour)
    if label:
        page.text(label, tab.centerx, tab.y + 10, 16, theme.ON_GOLD, "bold", "centre", spoken=False)
    else:
        page.icon(tag.icon, tab.centerx, tab.y + 10, theme.ON_GOLD, 16)
