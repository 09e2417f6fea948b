"""One seat: a person or the computer, with a name and a portrait."""

from functools import partial

from pygame import FRect

from rummy.sitting.portraits import PORTRAITS, known_portrait
from rummy.ui.kit.dialog import Dialog
from rummy.ui.kit.field import Field
from rummy.ui.kit.page import Answer, Control, Page
from rummy.ui.kit.people import Someone, WhoDialog
from rummy.ui.kit.scene import Host
from rummy.ui.kit.widgets import button, columns, segments
from rummy.ui.paint import theme
from rummy.ui.screens.setup.seats import Seats
from rummy.wording.people import told_apart
from rummy.wording.phrases import LONGEST_NAME, clean_name

_FACES_IN_A_ROW, _FACE = 7, 76


class SeatDialog(Dialog):
    width = 660

    def __init__(self, app: Host, seats: Seats, place: int) -> None:
        super().__init__(app, f"Who sits in seat {place + 1}?")
        self._seats, self._place = seats, place
        self._name = Field("name", "Name", "", LONGEST_NAME)
        self.fields, self.focus = (self._name,), self._name.id
        self._show_name()

    def _show_name(self) -> None:
        self._name.text = clean_name(self._seats.chairs[self._place].name)
        self._name.replacing, self._refused = True, False

    def _keep_name(self) -> None:
        if name := clean_name(self._name.text):
            self._seats.rename(self._place, name)

    def leave(self) -> None:
        self._keep_name()

    def height(self, page: Page) -> float:
        return 166 + 3 * _FACE

    def contents(self, page: Page, rect: FRect) -> None:
        chair = self._seats.as_dealt[self._place]
        kinds = (("person", "A person"), ("computer", "The computer"))
        kind = "person" if chair.human else "computer"
        segments(
            page, FRect(rect.x, rect.y, rect.w, 50), "kind", kinds, kind, self._become, "Played by"
        )
        line = FRect(rect.x, rect.y + 62, rect.w, 50)
        x = page.text("Name", line.x, line.centery, 22, weight="serif") + 14
        self.draw_field(page, FRect(x, line.y, line.right - 196 - x, 50), self._name)
        words = "The computer never sees anyone’s cards."
        if chair.human:
            place = FRect(line.right - 184, line.y, 184, 50)
            button(page, "someone-else", place, "Someone else", self._ask_who)
            words = "A new name keeps this person’s statistics."
        if self._refused:
            words = "At least one seat needs a person."
            page.announce(words)
        colour = theme.WARNING if self._refused else theme.MUTED
        page.text(words, rect.x, line.bottom + 24, 18, colour, "regular")
        taken = {other.portrait for other in self._seats.as_dealt} - {chair.portrait}
        for n, face in enumerate(face for face in PORTRAITS if face not in taken):
            row = FRect(rect.x, rect.y + 166 + n // _FACES_IN_A_ROW * _FACE, rect.w, _FACE)
            place = columns(row, _FACES_IN_A_ROW, 0)[n % _FACES_IN_A_ROW].inflate(-8, -4)
            self._face(page, place, face, face == chair.portrait)

    def _face(self, page: Page, rect: FRect, face: str, chosen: bool) -> None:
        wear = partial(self._wear, face)
        page.control(
            Control(
                f"portrait:{face}",
                PORTRAITS[face],
                rect,
                wear,
                takes_enter=not chosen,
                role="choice",
                chosen=chosen,
            )
        )
        if chosen or page.hovers(rect):
            page.box(rect, 12, theme.TEXT if chosen else theme.BUTTON[1])
        page.portrait(face, rect.centerx - 31, rect.centery - 31, 62)

    def answers(self) -> list[Answer]:
        return [Answer("done", "Done", self.close, "enter")]

    def _wear(self, face: str) -> None:
        self._seats.describe(self._place, self._seats.chairs[self._place].name, face)

    def _become(self, kind: str) -> None:
        seats, place = self._seats, self._place
        if (kind == "person") == seats.chairs[place].human:
            return
        if seats.needs(place):
            self._refused = True
            self.app.sound("refused")
            return
        self._keep_name()
        (seats.seat_person if kind == "person" else seats.seat_computer)(place)
        self._show_name()
        self.focus = self._name.id

    def _ask_who(self) -> None:
        self._keep_name()
        seats, known = self._seats, self.app.settings.people
        names = dict(zip(known, told_apart([p.name for p in known.values()]), strict=True))
        newcomer = seats.newcomer()

        def seat(id_: str) -> None:
            seats.seat_person(self._place, known.get(id_, newcomer))
            self._show_name()
            self.focus = self._name.id

        people = [
            Someone(p.id, names[p.id], known_portrait(p.portrait), partial(seat, p.id))
            for p in seats.absent
        ]
        people.append(Someone("new", "Someone new", "", partial(seat, newcomer.id)))
        self.app.open(WhoDialog(self.app, self.title, people))
