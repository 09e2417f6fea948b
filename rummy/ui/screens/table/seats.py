"""The seats: each opponent's face, score, cards and last turn, and the player's own score."""

from collections.abc import Iterable, Mapping

from msgspec import Struct
from pygame import FRect

from rummy.game.game import LEVELS
from rummy.rules.opening import has_opened
from rummy.rules.points import table_points
from rummy.sitting.person import Person
from rummy.sitting.portraits import Mood
from rummy.ui.kit.page import Action, Control, Page
from rummy.ui.kit.rows import draw_fan
from rummy.ui.kit.widgets import panel, rule
from rummy.ui.paint import theme
from rummy.ui.paint.fonts import Weight
from rummy.ui.paint.lettering import ACROSS, Align
from rummy.ui.screens.table import readout
from rummy.ui.screens.table.opening_panel import Progress
from rummy.ui.screens.table.plan import Plan, SeatPlace
from rummy.wording.phrases import counted, figure
from rummy.wording.recap import last_turn, tellings, turn_text
from rummy.wording.regulars import rung

_THREE_LINES = 64  # the height that a seat's three lines of text need
_REMARK = 140  # the width that a few words need
_PLATE = "#1B4A43"


class Manner(Struct, frozen=True):
    """How an opponent looks just now, and the few words that they say."""

    mood: Mood = "calm"
    remark: str = ""


def draw_seats(
    page: Page,
    plan: Plan,
    person: Person,
    manners: Mapping[int, Manner],
    thinking: bool,
    opening: Progress | None,
    show_scores: Action,
) -> None:
    """`thinking` is whether the seat to move is taking long enough to say so."""
    for number in (*plan.seats, person.seat):
        seat = _Seat(page, person, number)
        if place := plan.seats.get(number):
            seat.draw_opponent(place, manners.get(number, Manner()), thinking and seat.to_move)
        else:
            seat.draw_own(plan.own_seat, opening)
        label = f"{seat.name}’s score"
        page.control(Control(f"score:{number}", label, seat.score, show_scores, tab_stop=False))


def _first_fitting(
    page: Page, texts: Iterable[str], width: float, weight: Weight = "semibold"
) -> str:
    return next((text for text in texts if page.measure(text, 16, weight) <= width), "")


class _Seat:
    def __init__(self, page: Page, person: Person, number: int) -> None:
        view, table = person.view, person.view.table
        self.page, self.person, self.number = page, person, number
        self.name, self.portrait = person.names.by_seat[number], person.portraits[number]
        self.to_move = table.to_move == number and not table.result
        self.held, self.colour = table.held[number], theme.PEOPLE[self.portrait][0]
        self.score = FRect()  # where it was written
        total, player = view.standings.totals[number], person.seats[number].player
        self.total, self.unit = figure(total), "point" if abs(total) == 1 else "points"
        # What is worth adding about the seat, in fewer and fewer words.
        self.notes = [player.title()] if player in LEVELS else []
        if regular := person.regulars[number]:
            self.notes = [rung(regular)]
        self.ticked = False
        if view.rules.hollywood:
            self.total = " · ".join(str(game.scores[number]) for game in view.standings.columns)
            self.unit, self.notes = "", ["in three games"]
        elif view.rules.variant.table_scores:
            down = table_points(table.melds, number, view.rules)
            self.notes = [f"+{down} this hand", f"+{down}"]
        elif view.rules.variant.must_open:
            self.ticked = has_opened(table, number)
            self.notes = ["Opened"] if self.ticked else ["Not opened", "Not yet"]
            self.colour = theme.BETTER if self.ticked else theme.MUTED

    def draw_opponent(self, place: SeatPlace, manner: Manner, thinking: bool) -> None:
        page, head = self.page, place.head
        panel(page, place.panel, min(18, head.h / 3), self.to_move)
        size = min(head.h - 8, head.w * 0.25)
        page.portrait(self.portrait, head.x + 5, head.centery - size / 2, size, manner.mood)
        beside = FRect(head.x + size * 1.08 + 7, head.y + 3, 0, head.h - 5)
        beside.w = head.right - 6 - beside.x
        if thinking:
            self.notes, self.colour, self.ticked = ["Thinking…", "…"], theme.GOLD, False
        # A remark goes in the free room if there is any, or else briefly covers the seat's text.
        room = place.aside or beside
        if room.w < _REMARK:
            room = FRect(beside.topleft, (place.plate.right - beside.x, place.panel.h - 6))
        if not manner.remark or not room.colliderect(beside):
            (self._three_lines if head.h >= _THREE_LINES else self._two_lines)(beside)
        page.describe(head, readout.seat(self.person, self.number))
        if not manner.remark or not room.colliderect(place.plate):
            self._plate(place.plate)
        if manner.remark:
            _draw_remark(page, room, manner.remark, place.aside is not None)
            page.announce(f"{self.name}: {manner.remark}")

    def _three_lines(self, rect: FRect) -> None:
        page, grown = self.page, min(rect.h / 78, rect.w / 200, 1.1)
        small, fan = max(16, round(17 * grown)), max(58, 78 * grown)
        top, middle, bottom = (rect.y + rect.h * share for share in (0.19, 0.53, 0.84))
        room = rect.w - fan
        page.text(self.name, rect.x, top, max(18, round(23 * grown)), weight="serif", width=room)
        self._score(rect.x, middle, max(18, round(23 * grown)), room)
        self._note(rect.x, bottom, room, small)
        self._fan(rect.right - fan / 2, rect.y + rect.h * 0.37, min(fan * 0.44, rect.h * 0.4), fan)
        self._count(rect.right - fan / 2, bottom, small)

    def _two_lines(self, rect: FRect) -> None:
        page, cards = self.page, counted(self.held, "card")
        top, bottom = rect.y + rect.h * 0.26, rect.y + rect.h * 0.76
        if rect.w >= 250:
            room = rect.w - 138
            page.text(self.name, rect.x, top, 21, weight="serif", width=room)
            self._score(rect.x, bottom, 20, room)
            self._fan(rect.right - 112, rect.centery, 26, 50)
            self._count(rect.right - 42, top if self.notes else rect.centery, 18)
            self._note(rect.right - 42, bottom, 84, 16, "centre")
            return
        score = page.measure(self.total, 17, "bold")
        page.text(self.name, rect.x, top, 17, weight="serif", width=rect.w - score - 5)
        self.score = FRect(rect.right - score - 4, rect.y, score + 8, rect.h / 2)
        page.text(self.total, rect.right, top, 17, weight="bold", align="right")
        width = page.measure(cards, 16, "bold")
        self._count(rect.x + width / 2, bottom, 16)
        self._note(rect.right, bottom, rect.w - width - 4, 16, "right")

    def _note(self, x: float, y: float, room: float, size: float, align: Align = "left") -> None:
        page, tick = self.page, 20 * self.ticked
        note = _first_fitting(page, self.notes, room - tick)
        width = min(room, tick + page.measure(note, size))
        x -= width * ACROSS[align]
        if tick:
            page.icon("tick", x + 9, y, self.colour, 18)
        page.text(note, x + tick, y, size, self.colour, width=room - tick)

    def _score(self, x: float, y: float, size: float, room: float) -> None:
        page = self.page
        end = page.text(self.total, x, y, size, weight="bold", width=room)
        unit = _first_fitting(page, [self.unit], x + room - end - 5)
        end = page.text(unit, end + 5, y + 1, 16, theme.MUTED)
        self.score = FRect(x, y - 13, end - x, 26)

    def _fan(self, x: float, y: float, width: float, room: float) -> None:
        backs = min(self.held, 7)
        step = min(width * 0.3, (room - width * 1.5) / max(1, backs - 1))
        draw_fan(self.page, [None] * backs, x, y, round(width), step, min(12, 42 / max(1, backs)))

    def _count(self, x: float, y: float, size: float) -> None:
        few = self.held <= 2
        colour, cards = theme.WARNING if few else theme.TEXT, counted(self.held, "card")
        self.page.text(cards, x, y, size, colour, "bold" if few else "semibold", "centre")

    def _plate(self, rect: FRect) -> None:
        """The seat's last turn, in the fullest words and the largest letters that fit."""
        page, person = self.page, self.person
        edge = theme.PEOPLE[self.portrait][0] + "CC"
        page.box(rect, min(14, rect.h / 3), _PLATE, edge, 1.5)
        pad = min(12, rect.w * 0.035)
        if not (turn := last_turn(person.view.events, self.number)):
            words = "Dealt the cards" if person.view.table.dealer == self.number else "Yet to play"
            page.text(words, rect.x + pad, rect.centery, 18, theme.MUTED, width=rect.w - 2 * pad)
            return
        page.describe(rect, turn_text(turn, person.names))
        ways = ((size, phrases) for phrases in tellings(turn) for size in (20, 18, 16))
        for size, phrases in ways:
            most = int((rect.h - 2) // (size * 1.27))
            lines = _lines(page, phrases, rect.w - 2 * pad, size, most)
            widest = max(page.measure(line, size) for line in lines)
            if len(lines) <= most and widest <= rect.w - 2 * pad:
                break
        for n, line in enumerate(lines):
            y = rect.centery + (n - (len(lines) - 1) / 2) * min(size * 1.4, (rect.h - 3) / most)
            page.text(line, rect.x + pad, y, size, width=rect.w - 2 * pad)

    def draw_own(self, rect: FRect, opening: Progress | None) -> None:
        page = self.page
        panel(page, rect, min(18, rect.h / 4), self.to_move)
        page.describe(rect, readout.seat(self.person, self.number))
        yours = self.to_move and self.person.names.you is not None
        x, room = rect.x + 12, rect.w - 22
        if rect.h < 100:
            note = bool(self.notes)
            if opening:
                self.notes, self.colour = [opening.brief], theme.GOLD
            shares = (0.2, 0.52, 0.82) if note else (0.29, 0.72, 0)
            top, middle, bottom = (rect.y + rect.h * share for share in shares)
            words, colour = ("Your turn", theme.GOLD) if yours else (self.name, theme.TEXT)
            page.text(words, x, top, 18 if note else 21, colour, "serif", width=room)
            self._score(x, middle, 18 if note else 21, room)
            self._note(x, bottom, room, 16)
            return
        size, y = min(52, rect.w * 0.28), rect.y + rect.h * 0.28
        left = x
        if page.measure(self.name, 16, "serif") <= room - size - 8:  # a longer name hides the face
            page.portrait(self.portrait, x, y - size / 2, size)
            left += size + 8
        page.text(self.name, left, y - 12 * yours, 23, weight="serif", width=x + room - left)
        if yours:
            page.text("Your turn", left, y + 14, 18, theme.GOLD, "bold")
        rule(page, x, rect.y + rect.h * 0.54, room)
        self._score(x, rect.y + rect.h * 0.68, 24, room)
        if not self.notes:
            self.notes, self.colour = [counted(self.held, "card")], theme.MUTED
        self._note(x, rect.y + rect.h * 0.87, room, 17)


def _lines(page: Page, phrases: list[str], width: float, size: float, most: int) -> list[str]:
    """A line for each phrase if there are enough, and otherwise as many on a line as fit."""
    if len(phrases) <= most:
        return phrases
    lines = phrases[:1]
    for phrase in phrases[1:]:
        if page.measure(longer := f"{lines[-1]}, {phrase[0].lower()}{phrase[1:]}", size) <= width:
            lines[-1] = longer
        else:
            lines.append(phrase)
    return lines


def _draw_remark(page: Page, room: FRect, remark: str, on_left: bool) -> None:
    """A bubble whose tail points at the face."""
    bubble = room.inflate(-14 * on_left, 0).move(-7 * on_left, 0)
    page.box(bubble, 12, theme.TEXT)
    tail = FRect(bubble.right - 1 if on_left else bubble.x - 11, bubble.centery - 8, 12, 16)
    path = "M0 0L12 8L0 16Z" if on_left else "M12 0L0 8L12 16Z"
    page.drawing(f'<path d="{path}" fill="{theme.TEXT}"/>', tail)
    for size in (20, 18, 16):
        lines = page.wrap(remark, bubble.w - 10, size, "semibold")
        if len(lines) <= (most := int(bubble.h // (size * 1.15))):
            break
    lines = (*lines[: most - 1], " ".join(lines[most - 1 :]))[: len(lines)]
    for n, line in enumerate(lines):
        y = bubble.centery + (n - (len(lines) - 1) / 2) * size * 1.15
        page.text(line, bubble.centerx, y, size, theme.BAR, align="centre", width=bubble.w - 10)
