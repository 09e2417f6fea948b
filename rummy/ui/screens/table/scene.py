"""The table as a scene: it lays the parts out and binds the mouse and keys to them."""

from collections import deque
from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from rummy.game.view import View
from rummy.rules.cards import Card
from rummy.rules.events import Discarded
from rummy.sitting.sitting import Sitting
from rummy.ui.kit import timing
from rummy.ui.kit.frame import Frame
from rummy.ui.kit.page import Action, Control, Page, Point
from rummy.ui.kit.rows import draw_card
from rummy.ui.kit.scene import Host, Scene
from rummy.ui.kit.widgets import well
from rummy.ui.paint import theme
from rummy.ui.screens.menus.bars import draw_dock, draw_top_bar
from rummy.ui.screens.menus.lists import toggle_tracker
from rummy.ui.screens.table.actions import draw_actions
from rummy.ui.screens.table.board import Board
from rummy.ui.screens.table.captions import draw_last_moves, draw_moment, draw_prompt
from rummy.ui.screens.table.cursor import Cursor
from rummy.ui.screens.table.deadwood_panel import draw_gin_groups, draw_gin_panel
from rummy.ui.screens.table.drag import STILL_A_CLICK, Drag, picked_up
from rummy.ui.screens.table.hints import point_at
from rummy.ui.screens.table.intent import Attempt, Intent, possible
from rummy.ui.screens.table.layout import Places, layout
from rummy.ui.screens.table.motion import Motion
from rummy.ui.screens.table.play import Play
from rummy.ui.screens.table.prompt import Prompt, prompt
from rummy.ui.screens.table.seats import draw_seats

TRACKER = 208  # its width, with the gap beside it


class TableScene(Scene):
    prompt_lines = 1

    def __init__(self, app: Host, sitting: Sitting, deal: bool = False) -> None:
        super().__init__(app)
        self.sitting = sitting
        self.play = Play(app, sitting)
        self._motion = Motion(app.settings)
        self._to_deal = deal and not sitting.game.hand.moves
        self._drag: Drag | None = None
        self._cursor = Cursor()
        self._pile_area = FRect()  # as last shown
        self._layouts: deque[tuple[object, Places]] = deque(maxlen=2)  # at rest, and in a drag

    def hand_over(self) -> None:
        self.app.go.hand_end(self.sitting)

    def update(self) -> bool:
        view = self.sitting.view
        if view.table.result:
            if self.play.due:
                self.hand_over()
        elif not view.to_move:
            self.play.let_computer_move()
        hinting = self.play.await_hint()
        if hinting and view.rules.variant.spread_pile:
            # A preview of the pile would hide the hint.
            self.app.pointer = None
            self.focus = None if (self.focus or "").startswith("pile:") else self.focus
        return hinting or not view.to_move or self.app.now < self._motion.ends

    def resume(self) -> None:
        self._drag = None
        self.play.wait(timing.COMPUTER_MOVE)

    def interrupt(self) -> None:
        super().interrupt()
        self._drag = None

    @property
    def extra_width(self) -> int:
        return TRACKER * self.app.settings.tracker

    def at_rest(self, page: Page) -> Places:
        """The layout, as it is with nothing being dragged."""
        return self._layout(page, self.sitting.order)

    def _frame(self, page: Page) -> Frame:
        return Frame(page.width - self.extra_width, page.height)

    def _layout(self, page: Page, order: Sequence[Card]) -> Places:
        frame = self._frame(page)
        given = self.sitting.view, tuple(order), tuple(self.play.selected), self.prompt_lines
        key = frame.width, frame.height, given
        found = next((known for its_key, known in self._layouts if its_key == key), None)
        if found is None:
            self._layouts.append((key, found := layout(frame, *given)))
        return found

    def prompt(self, pointed: Card | None) -> Prompt:
        view = self.sitting.view
        if (
            not view.to_move
            and self.sitting.undo_is_free
            and isinstance(view.events[-1], Discarded)
        ):
            return Prompt(
                f"{self.sitting.names.subject(view.table.to_move)} is next. Undo takes your "
                "discard back."
            )
        return prompt(self.play.intent, self.sitting.names, pointed)

    def draw_bar(self, page: Page) -> None:
        draw_top_bar(page, self.app, self.sitting, self.play.redo)

    def compose(self, page: Page) -> None:
        sitting, view = self.sitting, self.sitting.view
        placed = rest = self.at_rest(page)
        drag = self._drag if self._drag and self._drag.started else None
        held, intent = drag.held() if drag else [], self.play.intent
        if drag and drag.source == "hand":
            intent = Intent(view, drag.cards)
            if drag.over_hand(rest):
                order = drag.reordered(rest, sitting.order, drag.cards)
                placed = self._layout(page, order)
        self._motion.chase(page, placed, view, held, self.app.now)
        if self._to_deal and not view.events:
            self._deal(placed)
        self._pile_area = rest.pile_area
        self._bind(page, rest, self._cursor.place)
        if page.focus:
            self.focus = page.focus = self._cursor.kept(page, self.play, self.focus)
        pointed = None if drag else self._pointed(page, rest)
        next_step = self.prompt(pointed)
        if (message := self.play.message) and pointed is None:
            next_step = replace(message, gold=message.gold or next_step.gold, above=next_step.above)

        draw_seats(page, sitting, placed.seats)
        board = Board(page, placed, sitting, self._motion, drag.cards if drag else ())
        well(page, placed.melds_well)
        board.piles(pointed)
        if view.rules.variant.knocking:
            _draw_gin(page, placed, view, intent.cards)
        else:
            board.melds(intent)
        if self.play.suggested and pointed is None:
            point_at(page, placed, self.play.suggested)
        if self.extra_width:
            self._draw_tracker(page)
        if pointed is None and self.prompt_lines == 1:
            draw_last_moves(page, placed.last_moves, sitting)
        if not view.table.result:
            draw_prompt(page, placed.prompt, next_step, view.to_move)
        draw_dock(page)
        draw_actions(page, self.play, next_step.gold, pointed)
        self.draw_bar(page)
        board.hand(self.play.selected, pointed)
        self._motion.draw_in_the_air(page, placed, [*sitting.order, *board.held])
        if drag:
            self._draw_drag(page, rest, drag)
        if view.table.result:
            draw_moment(page, placed.prompt, next_step.text)

    def _draw_tracker(self, page: Page) -> None:
        from rummy.ui.screens.table.tracker import draw_tracker  # kept off the launch path

        body = self._frame(page).body
        draw_tracker(page, FRect(body.right + 12, body.y, TRACKER - 12, body.h), self.sitting)

    def _deal(self, placed: Places) -> None:
        self._to_deal = False
        self._motion.deal(placed, self.sitting.view)
        self.app.sound("deal")
        self.play.wait(timing.COMPUTER_MOVE, after=self._motion.ends)

    def _draw_drag(self, page: Page, rest: Places, drag: Drag) -> None:
        drop = drag.drop(rest, self.sitting.view)
        if drop and possible(drop.plan):
            page.box(drop.target.inflate(12, 12), 14, theme.GOLD + "24", theme.TEXT, 3)
        if drag.source == "stock":
            draw_card(page, None, drag.rect)
        for spot in drag.held():
            self._motion.draw(page, spot)

    def _pointed(self, page: Page, placed: Places) -> Card | None:
        """The card of a spread pile that the player is considering."""
        view = self.sitting.view
        if not view.rules.variant.spread_pile or not view.to_move or view.table.phase != "draw":
            return None
        focused = (spot.card for spot in placed.pile if page.focus == f"pile:{spot.card}")
        hovered = (spot.card for spot in placed.pile if page.hovers(spot.strip))
        return next(focused, next(hovered, None))

    def _bind(self, page: Page, placed: Places, cursor: int) -> None:
        play, view = self.play, self.sitting.view

        def bind(name: str, rect: FRect, action: Action, tab_stop: bool = False) -> None:
            page.control(Control(name, name, rect, partial(self._in_turn, action), tab_stop))

        if not view.rules.variant.knocking:
            bind("table", placed.melds_well, self._click_table)
        bind("stock", placed.stock, partial(play.attempt, play.intent.draw()))
        page.control(
            Control("pile", "Discard pile", placed.pile_area, self._click_pile, tab_stop=False)
        )
        if view.rules.variant.spread_pile and view.to_move and view.table.phase == "draw":
            for spot in placed.pile:
                take = partial(play.take, spot.card)
                bind(f"pile:{spot.card}", spot.strip, take, spot is placed.pile[-1])
        fitting = play.intent.fitting()
        for number, meld in enumerate(placed.melds):
            bind(f"meld:{number}", meld.rect, partial(play.lay_off, number), number in fitting)
        page.shortcut(partial(toggle_tracker, self.app), "c")
        for digit in range(10):
            page.shortcut(partial(self._in_turn, partial(play.lay_off_by_digit, digit)), str(digit))
        cursor = min(cursor, len(placed.hand) - 1)
        for place, spot in enumerate(placed.hand):
            # A raised card can still be clicked where it was.
            rect = FRect(spot.rect.topleft, (spot.rect.w, placed.hand_area.bottom - spot.rect.y))
            bind(f"hand:{spot.card}", rect, partial(play.select, spot.card), place == cursor)

    def draw_focus(self, page: Page) -> None:
        control = page.find(self.focus)
        if not control or not control.id.startswith("hand:"):
            super().draw_focus(page)
            return
        spot = next(s for s in self.at_rest(page).hand if control.id == f"hand:{s.card}")
        rect = FRect(self._motion.rect(spot.card).topleft, spot.strip.size)
        page.box(rect.inflate(6, 6), 11, edge=theme.BAR, edge_width=8)
        page.box(rect.inflate(3, 3), 10, edge=theme.NEW, edge_width=5)

    def _in_turn(self, action: Action) -> None:
        if self.sitting.view.to_move:
            action()
        else:
            self.play.hurry()

    def _discard_or_take(self) -> Attempt:
        intent = self.play.intent
        return intent.discard() if intent.view.table.phase == "play" else intent.take()

    def _click_pile(self) -> None:
        if not self.sitting.view.to_move and self.sitting.undo_is_free:
            self.play.hold_for_undo()  # they are reaching for the card just thrown
        else:
            self._in_turn(partial(self.play.attempt, self._discard_or_take()))

    def _click_table(self) -> None:
        if len(self.play.selected) >= 3:
            self.play.attempt(self.play.intent.meld())

    def press(self, page: Page, point: Point) -> None:
        super().press(page, point)
        self._drag = picked_up(self.at_rest(page), self.sitting.view, self.play.selected, point)

    def point(self, point: Point) -> None:
        if self._drag:
            self._drag.follow(point)
        if (self.focus or "").startswith("pile:") and self._pile_area.collidepoint(point):
            self.focus = None

    def release(self, page: Page, point: Point) -> None:
        drag, self._drag = self._drag, None
        if drag:
            drag.follow(point)
        if drag and drag.distance > STILL_A_CLICK:
            self._drop(self.at_rest(page), drag)
        elif page.control_at(point):
            super().release(page, drag.origin if drag else point)
        elif not self.sitting.view.to_move:
            self.play.hurry()

    def _drop(self, placed: Places, drag: Drag) -> None:
        sitting = self.sitting
        if drag.source == "hand" and drag.over_hand(placed):
            if (order := drag.reordered(placed, sitting.order, drag.cards)) != sitting.order:
                sitting.arrange(order)
            elif len(drag.cards) == 1:  # it went nowhere, so it was a click that slipped
                self._in_turn(partial(self.play.select, drag.cards[0]))
        elif drop := drag.drop(placed, sitting.view):
            before = sitting.order
            self._motion.drawn_from = drag.rect if drag.source == "stock" else None
            self.play.attempt(drop.plan)
            if sitting.arranged and (new := [c for c in sitting.order if c not in before]):
                sitting.arrange(drag.reordered(placed, sitting.order, new))
        elif drag.source == "hand":
            self.play.attempt("To play a card, drop it on the pile or on the melds.")
        else:
            self.play.attempt("Drop it on your hand to take it.")

    def key(self, page: Page, key: str) -> None:
        self._drag = None
        way = {"left": -1, "right": 1, "home": -99, "end": 99}.get(key.rpartition("+")[2])
        if way is not None:
            self.focus = self._cursor.along(self.play, self.focus, way, carry="+" in key)
        elif key in ("up", "down"):
            self.focus = self._cursor.across(page, self.focus, key == "up")
        elif key == "esc" and self.sitting.view.to_move:
            self.play.clear()
        elif self._has_use(page, key):
            super().key(page, key)
        elif not self.sitting.view.to_move:
            self.play.hurry()

    def _has_use(self, page: Page, key: str) -> bool:
        pressing = key in ("space", "enter") and self.focus is not None
        return pressing or key.endswith("tab") or key in dict(page.shortcuts)


def _draw_gin(page: Page, placed: Places, view: View, chosen: Sequence[Card]) -> None:
    intent = Intent(view, chosen)
    draw_gin_panel(page, placed.melds_well, intent)
    draw_gin_groups(page, placed, intent)
