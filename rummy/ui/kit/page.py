"""One frame's description: what is drawn where, and what can be pressed."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from msgspec import Struct
from pygame import FRect

from rummy.rules.cards import Card
from rummy.sitting.portraits import Mood
from rummy.storage.settings import Settings
from rummy.ui.kit.frame import Frame
from rummy.ui.paint import faces, glyphs, lettering, placing, sprites, theme
from rummy.ui.paint.fonts import Weight
from rummy.ui.paint.lettering import Align
from rummy.ui.paint.sprites import Placed

_FELT_STRIP = 128

Action: TypeAlias = Callable[[], object]
Point: TypeAlias = tuple[float, float]
Role: TypeAlias = Literal["button", "choice", "card", "field"]


class Control(Struct, frozen=True):
    """Something to click, or to reach with the keyboard."""

    id: str  # the same in every frame, and never shown
    label: str  # what a screen reader calls it
    rect: FRect
    action: Action
    tab_stop: bool = True
    repeats: bool = False  # otherwise a double click, a habit with many players, is one click
    takes_enter: bool = True  # otherwise Enter still presses the gold button
    # For a screen reader, which is also given any other text that is drawn on the control.
    role: Role = "button"
    chosen: bool = False  # a choice in force, or a selected card
    off: bool = False
    key: str = ""
    value: str = ""  # what a field holds
    caret: int = 0


class Words(Struct, frozen=True):
    """What a screen reader is given for a part of the page."""

    text: str
    rect: FRect
    picture: bool = False  # stands for all that is drawn in `rect`


class Answer(Struct, frozen=True):
    """A button that someone else places."""

    id: str
    label: str
    action: Action
    key: str = ""


class Page(Frame):
    def __init__(self, pixels: tuple[int, int], scale: float, settings: Settings) -> None:
        super().__init__(pixels[0] / scale, pixels[1] / scale)
        self.pixels, self.scale, self.settings = pixels, scale, settings
        self.suit_colours = theme.FOUR_COLOURS if settings.four_colour else theme.TWO_COLOURS
        self.placed: list[Placed] = []
        self.controls: list[Control] = []
        self.shortcuts: list[tuple[str, Action]] = []
        self.title = ""
        self.words: list[Words] = []
        self.announcements: list[str] = []
        self.keyboard = False  # whether it was used last, and not the mouse; keys then show
        # The places that hold more than they show, each with the way to move it by so many lines.
        self.scrolled: list[tuple[FRect, Callable[[int], None]]] = []
        # What can be dragged, each with the way to move it by so far down from where it is now.
        self.grips: list[tuple[FRect, Callable[[float], None]]] = []
        # Set by the scene that is being composed.
        self.pointer: Point | None = None
        self.focus: str | None = None

    def cover(self) -> None:
        """What has been composed so far stays in sight, but cannot be pressed or read out."""
        self.controls, self.shortcuts, self.words, self.announcements = [], [], [], []
        self.title, self.scrolled, self.grips = "", [], []

    def describe(self, rect: FRect, text: str) -> None:
        """Give a chart or a row of cards in words, in place of any text drawn in `rect`."""
        self.words.append(Words(text, rect, picture=True))

    def announce(self, sentence: str) -> None:
        """Have a screen reader say this, in the first frame that has it."""
        self.announcements.append(sentence)

    def control(self, control: Control) -> None:
        self.controls.append(control)

    def shortcut(self, action: Action, *keys: str) -> None:
        self.shortcuts += [(key, action) for key in keys]

    def control_at(self, point: Point) -> Control | None:
        return next((c for c in reversed(self.controls) if c.rect.collidepoint(point)), None)

    def find(self, id_: str | None) -> Control | None:
        return next((c for c in self.controls if c.id == id_), None)

    def hides(self, control: Control) -> bool:
        """Whether it is scrolled out of sight."""
        return bool(self.scrolled) and not 0 <= control.rect.centery <= self.height

    def wheel(self, lines: int) -> None:
        """Scroll the place under the pointer, or else the first."""
        _, scroll = max(self.scrolled, key=lambda place: self.hovers(place[0]))
        scroll(lines)

    def grip(self, point: Point) -> Callable[[float], None] | None:
        return next((drag for rect, drag in self.grips if rect.collidepoint(point)), None)

    def hovers(self, rect: FRect) -> bool:
        return self.pointer is not None and rect.collidepoint(self.pointer)

    def px(self, length: float) -> int:
        return placing.px(length, self.scale)

    def put(self, sprite: sprites.Sprite, x: float, y: float) -> None:
        self.placed.append(placing.put(sprite, x, y, self.scale))

    def stretch(self, sprite: sprites.Sprite, rect: FRect) -> None:
        x, y = round(rect.x * self.scale), round(rect.y * self.scale)
        self.placed.append((sprite, (x, y, self.px(rect.w), self.px(rect.h))))

    def felt(self) -> None:
        (width, height), colours = self.pixels, theme.FELTS[self.settings.felt]
        for top in range(0, height, _FELT_STRIP):
            strip = sprites.Felt(width, _FELT_STRIP, top, height, colours)
            self.placed.append((strip, (0, top, width, _FELT_STRIP)))

    def veil(self) -> None:
        """Dim all that has been drawn so far."""
        width, height = self.pixels
        strip = sprites.Box(width, _FELT_STRIP, 0, theme.SHADE + "A0", None, 0, False)
        self.placed += [(strip, (0, y, width, _FELT_STRIP)) for y in range(0, height, _FELT_STRIP)]

    def box(
        self,
        rect: FRect,
        radius: float = 0,
        fill: str | tuple[str, str] | None = None,
        edge: str | None = None,
        edge_width: float = 1,
        dashed: bool = False,
    ) -> None:
        self.placed.append(
            placing.box(tuple(rect), self.scale, radius, fill, edge, edge_width, dashed)
        )

    def shadow(
        self, rect: FRect, radius: float, blur: float = 8, colour: str = theme.SHADE + "66"
    ) -> None:
        self.placed.append(placing.shadow(tuple(rect), self.scale, radius, blur, colour))

    def drawing(self, body: str, rect: FRect, unit: float = 1) -> None:
        """SVG elements, whose origin is the rect's corner and whose unit is `unit` page units."""
        self.placed.append(placing.drawing(tuple(rect), self.scale, body, unit))

    def icon(
        self, name: str, x: float, y: float, colour: str = theme.TEXT, size: float = 22
    ) -> None:
        self.drawing(
            glyphs.icon(name, colour), FRect(x - size / 2, y - size / 2, size, size), size / 24
        )

    def portrait(self, person: str, x: float, y: float, size: float, mood: Mood = "calm") -> None:
        self.put(sprites.Portrait(self.px(size), self.px(size), person, mood), x, y)

    def face(
        self, card: Card | None, size: Point, style: faces.Style = "full", visible: float = 1
    ) -> faces.Face | faces.Back:
        """The sprite of a card with that share of its width in sight; of a back, for None."""
        width, height = self.px(size[0]), self.px(size[1])
        if card is None:
            return faces.Back(width, height, theme.BACKS[self.settings.back])
        large_print = self.settings.large_print
        if style in ("tile", "chip") or (style == "full" and not self.settings.large_index):
            return faces.Face(width, height, card, self.suit_colours[card.suit], style)
        # In steps, so that a gap closing doesn't redraw every card.
        enlarged = min(
            1.8 if large_print else 1.6, max(1.0, int(visible / faces.INDEX * 10 + 0.5) / 10)
        )
        return faces.Face(
            width, height, card, self.suit_colours[card.suit], "compact", enlarged, visible > 0.93
        )

    def measure(self, text: str, size: float = 18, weight: Weight = "semibold") -> float:
        return lettering.length(text, size, weight, self.scale)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float = 18,
        colour: str = theme.TEXT,
        weight: Weight = "semibold",
        align: Align = "left",
        width: float | None = None,
        spoken: bool = True,
    ) -> float:
        """One line centred on `y`, shrunk and then cut to fit `width`. Returns its right edge."""
        placed, right = lettering.line(
            text, x, y, size, colour, weight, align, width, self.scale, self.suit_colours
        )
        self.placed += placed
        if placed and spoken:
            left = placed[0][1][0] / self.scale
            self.words.append(Words(text, FRect(left, y - size / 2, right - left, size)))
        return right

    def wrap(
        self, text: str, width: float, size: float = 18, weight: Weight = "regular"
    ) -> tuple[str, ...]:
        return lettering.wrapped(text, width, size, weight, self.scale)

    def paragraph(
        self,
        text: str,
        x: float,
        top: float,
        width: float,
        size: float = 18,
        colour: str = theme.TEXT,
    ) -> float:
        """Returns its bottom."""
        lines = self.wrap(text, width, size)
        self.words.append(Words(text, FRect(x, top, width, len(lines) * size * 1.4)))
        for line in lines:
            self.text(line, x, top + size * 0.7, size, colour, "regular", spoken=False)
            top += size * 1.4
        return top
