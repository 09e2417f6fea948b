"""The row of seats in Players and Game, and what can be done to each."""

from functools import partial

from pygame import FRect

from rummy.game.game import LEVELS
from rummy.players.regulars import REGULARS
from rummy.sitting.chairs import Chair
from rummy.ui.kit.page import Action, Control, Page
from rummy.ui.kit.people import Someone, WhoDialog, everyone
from rummy.ui.kit.scene import Host
from rummy.ui.kit.widgets import button, columns, panel
from rummy.ui.paint import theme
from rummy.ui.screens.setup.naming import Naming
from rummy.ui.screens.setup.opponents import Opponents
from rummy.ui.screens.setup.people import add_person, rename
from rummy.ui.screens.setup.seats import Seats
from rummy.wording.regulars import rung

_FEWEST_PLACES = 5


class SeatTiles:
    def __init__(self, app: Host, seats: Seats) -> None:
        self._app, self._seats = app, seats

    def choose_person(self, place: int) -> None:
        """Ask who is to sit there. With no one else to offer, it is someone new."""
        app, seats = self._app, self._seats
        seat, seated = partial(seats.seat_person, place), {chair.person for chair in seats.chairs}
        newcomer = partial(add_person, app, seat, self._other_faces(place))
        choices = [person for person in everyone(app, seat) if person.id not in seated]
        choices.append(Someone("new", "Someone new", "", newcomer, "plus"))
        if place < len(seats.chairs) and seats.chairs[place].human and not seats.needs(place):
            computer = partial(seats.seat_computer, place)
            choices.append(Someone("computer", "The computer", "", computer, "spade"))
        if len(choices) == 1:
            newcomer()
        else:
            app.open(WhoDialog(app, f"Who sits in seat {place + 1}?", choices))

    def _choose_opponent(self, place: int) -> None:
        self._app.open(Opponents(self._app, self._seats, place, partial(self.choose_person, place)))

    def _other_faces(self, place: int) -> set[str]:
        return {chair.portrait for n, chair in enumerate(self._seats.as_dealt) if n != place}

    def _rename(self, place: int) -> None:
        app, chair, taken = self._app, self._seats.as_dealt[place], self._other_faces(place)
        if person := app.settings.person(chair.person):
            rename(app, person, taken)
            return
        words = "The computer never sees anyone’s cards."
        look = self._seats.chairs[place].name, chair.portrait
        keep = partial(self._seats.rename_computer, place)
        app.open(Naming(app, f"The computer in seat {place + 1}", words, look, keep, taken))

    def draw(self, page: Page, rect: FRect) -> None:
        seats, chairs = self._seats, self._seats.as_dealt
        count = max(_FEWEST_PLACES, min(seats.most, len(chairs) + 1))
        for place, tile in enumerate(columns(rect, count, page.wide(8, 16))[: seats.most]):
            if place < len(chairs):
                self._tile(page, tile, place, chairs[place])
            else:
                _empty_seat(page, tile, place, seats.add_computer)

    def _tile(self, page: Page, tile: FRect, place: int, chair: Chair) -> None:
        panel(page, tile)
        pad = page.large(6, 12)
        upper = FRect(tile.x + pad, tile.bottom - pad - 92, tile.w - 2 * pad, 44)
        lower = upper.move(0, 48)
        head = FRect(tile.x + 3, tile.y + 3, tile.w - 6, upper.y - tile.y - 6)
        if self._seats.can_remove(place):
            cross = FRect(tile.right - 34, tile.y + 2, 32, 44)
            head.w = cross.x - head.x
            remove = partial(self._seats.remove, place)
            page.control(Control(f"remove:{place}", f"Remove {chair.name}", cross, remove))
            page.icon("cross", *cross.center, theme.TEXT if page.hovers(cross) else theme.MUTED, 20)
        new_name = partial(self._rename, place)
        other = partial(self.choose_person if chair.human else self._choose_opponent, place)
        regular = chair.plays_as in REGULARS
        _head(page, head, place, chair, other if regular else new_name)
        if chair.human:
            said = f"Rename {chair.name}"
            button(page, f"rename:{place}", upper, "Rename", new_name, size=18, spoken=said)
        else:
            words = rung(chair.plays_as) if regular else chair.player.title()
            page.text(words, *upper.center, 20, theme.MUTED, align="centre", width=upper.w)
        said = f"Someone else in place of {chair.name}"
        button(page, f"other:{place}", lower, "Someone else", other, size=18, spoken=said)


def _head(page: Page, rect: FRect, place: int, chair: Chair, change: Action) -> None:
    label = f"Seat {place + 1}: {chair.name}. Change"
    page.control(Control(f"seat:{place}", label, rect, change, tab_stop=chair.plays_as in LEVELS))
    if page.hovers(rect):
        page.box(rect, 13, theme.BUTTON[1])
    size = min(rect.h - 8, rect.w * 0.36)
    page.portrait(chair.portrait, rect.x + 4, rect.centery - size / 2, size)
    x = rect.x + size + 10
    page.text(chair.name, x, rect.centery, 24, weight="serif", width=rect.right - x)


def _empty_seat(page: Page, rect: FRect, place: int, add: Action) -> None:
    page.control(Control(f"add:{place}", "Add a computer", rect, add))
    page.box(rect, 16, "#FFFFFF0F" if page.hovers(rect) else theme.WELL)
    page.box(rect, 16, edge="#9FD8BE8C", edge_width=1.5, dashed=True)
    ring = FRect(rect.centerx - 28, rect.centery - 48, 56, 56)
    page.box(ring, 28, edge=theme.MUTED, edge_width=2)
    page.icon("plus", *ring.center, size=28)
    page.text(
        "Add a computer", rect.centerx, rect.centery + 36, 20, align="centre", width=rect.w - 12
    )
