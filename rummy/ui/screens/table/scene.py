"""The table as a scene: it lays the parts out and binds the mouse and keys to them."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from rummy.rules.events import Called, Discarded
from rummy.rules.moves import Take
from rummy.sitting.person import Person
from rummy.sitting.pieces import Piece
from rummy.sitting.turns import Turns
from rummy.ui.kit import timing
from rummy.ui.kit.page import Action, Page, Point
from rummy.ui.kit.rows import draw_card
from rummy.ui.kit.scene import Host, Scene
from rummy.ui.kit.widgets import rule, well
from rummy.ui.paint import theme
from rummy.ui.screens.menus.lists import toggle_tracker
from rummy.ui.screens.table import readout
from rummy.ui.screens.table.actions import draw_actions
from rummy.ui.screens.table.captions import draw_moment, draw_prompt
from rummy.ui.screens.table.controls import bind_table
from rummy.ui.screens.table.cursor import Cursor
from rummy.ui.screens.table.curtain import Curtain
from rummy.ui.screens.table.deadwood_panel import draw_gin_groups, draw_gin_panel
from rummy.ui.screens.table.drag import STILL_A_CLICK, Drag, picked_up
from rummy.ui.screens.table.hand import draw_hand
from rummy.ui.screens.table.hints import meld_of, point_at
from rummy.ui.screens.table.intent import Intent, possible
from rummy.ui.screens.table.layout import Places, layout
from rummy.ui.screens.table.meld_layout import MeldLayout
from rummy.ui.screens.table.melds import draw_melds
from rummy.ui.screens.table.moment import draw_burst
from rummy.ui.screens.table.motion import Motion
from rummy.ui.screens.table.opening_panel import draw_opening, progress
from rummy.ui.screens.table.piles import draw_pile, draw_stock
from rummy.ui.screens.table.plan import plan
from rummy.ui.screens.table.play import Play
from rummy.ui.screens.table.prompt import Prompt, prompt
from rummy.ui.screens.table.seats import Manner, draw_seats
from rummy.ui.screens.table.tracker import TrackerDialog, Tracking, draw_tracker

TRACKER = 256  # its width, with the gap beside it


class TableScene(Scene):
    """It is given one person's side of the game, and no way to any other."""

    def __init__(self, app: Host, turns: Turns, deal: bool = False) -> None:
        super().__init__(app)
        self.turns = turns
        self.play = Play(app, turns)
        self._motion = Motion(app.settings)
        self._curtain = Curtain(app, turns)
        self._to_deal = deal
        self._drag: Drag | None = None
        self._cursor = Cursor()
        self._melds = MeldLayout()
        self._tracking = Tracking(app)
        self.manners: dict[int, Manner] = {}  # by seat
        self._pile_area = FRect()  # as last shown

    def draw_bar(self, page: Page) -> None:
        raise NotImplementedError

    def draw_menu_button(self, page: Page, rect: FRect) -> None:
        """In large print, in place of the top bar."""
        raise NotImplementedError

    def show_scores(self) -> None:
        raise NotImplementedError

    def hand_over(self) -> None:
        raise NotImplementedError

    @property
    def person(self) -> Person:
        return self.turns.person

    def update(self) -> bool:
        view, play = self.person.view, self.play
        if view.table.result:
            if play.due:
                self.hand_over()
        elif self.turns.must_cover:
            if play.due:
                self._change_places(play.cover)
        elif not view.to_move:
            play.let_computer_move()
        hinting = play.await_hint()
        if hinting and view.rules.variant.spread_pile:
            # A preview of the pile would hide the hint.
            self.app.pointer = None
            self.focus = None if (self.focus or "").startswith("pile:") else self.focus
        waiting = self._curtain.update()
        moving = self._tracking.update() or waiting or self.app.now < self._motion.ends
        return moving or hinting or play.burst is not None or not view.to_move

    def _change_places(self, change: Action) -> None:
        """Nothing of one person's hand may still be moving when another looks."""
        change()
        self._motion, self._cursor = Motion(self.app.settings), Cursor()
        self._drag = self.focus = None
        self._tracking.forget()

    def resume(self) -> None:
        self._drag = None
        self._curtain.restart()
        self.play.wait(timing.COMPUTER_MOVE)

    def interrupt(self) -> None:
        super().interrupt()
        self._drag = None

    def leave(self) -> None:
        self.play.hush()
        self._tracking.forget()
        self.turns.stop_thinking()

    @property
    def extra_width(self) -> int:
        settings = self.app.settings
        return TRACKER * (settings.tracks(self.person.id) and not settings.large_print)

    def toggle_tracker(self) -> None:
        """In large print there is no room beside the table, so it opens over it."""
        if self.app.settings.large_print:
            self.app.open(TrackerDialog(self.app, self.person, self.play.show_odds))
        else:
            toggle_tracker(self.app, self.person)

    def at_rest(self, page: Page) -> Places:
        """The layout, as it is with nothing being dragged."""
        return self._layout(page, self.person.order)

    def _layout(self, page: Page, order: Sequence[Piece]) -> Places:
        regions = plan(page, self.person.view, self.extra_width)
        melds = self._melds.place(regions, self.person)
        return layout(regions, self.person, melds, order, self.play.selected)

    def prompt(self, page: Page, pointed: Take | None) -> Prompt:
        view, names = self.person.view, self.person.names
        just_thrown = not view.to_move and self.turns.undo_is_free
        if just_thrown and isinstance(view.events[-1], Discarded) and view.table.phase != "call":
            name = names.by_seat[view.table.to_move]
            return Prompt(f"{name} is next.", why="Undo takes your discard back.")
        return prompt(self.play.intent, names, pointed, page.keyboard)

    def compose(self, page: Page) -> None:
        person, view = self.person, self.person.view
        page.title = view.rules.variant.name
        placed = rest = self.at_rest(page)
        drag = self._drag if self._drag and self._drag.started else None
        intent = self.play.intent
        if drag and drag.source == "hand":
            intent, order = Intent(view, drag.cards), person.order
            if drag.over_hand(rest):
                order = drag.reordered(rest, order, drag.pieces)
            placed = self._layout(page, order)
        self._motion.chase(page, placed, person, drag.held() if drag else [], self.app.now)
        if self._to_deal and not view.events:
            self._deal(placed)
        self._to_deal, self._pile_area = False, rest.pile_area
        if not self._curtain.closed:
            bind_table(page, self.play, rest, self._cursor.place)
        if not self.turns.face_down:
            page.shortcut(self.toggle_tracker, "c")
        for key, read in readout.KEYS.items():
            page.shortcut(partial(self._read_out, read), key)
        if page.focus:
            self.focus = page.focus = self._cursor.kept(page, self.play, self.focus)
        pointed = None if drag else self._pointed(page, rest)
        held = drag.pieces if drag else []

        _draw_grounds(page, placed)
        thinking = self.play.thinking and not view.to_move
        opening = progress(person, intent)
        draw_seats(page, placed, person, self.manners, thinking, opening, self.show_scores)
        if placed.opening and not self.turns.face_down:
            draw_opening(page, placed.opening, opening)
        self._draw_board(page, placed, intent, held, pointed)
        if self.extra_width and not self.turns.face_down:
            self._draw_tracker(page, placed)
        if not self._curtain.closed:
            self._draw_words(page, placed, pointed)
        if placed.large_print:
            self.draw_menu_button(page, placed.menu)
        else:
            self.draw_bar(page)
        if self.turns.face_down:
            lift = partial(self._change_places, self.turns.uncover)
            self._curtain.draw(page, placed.hand_area, lift)
        else:
            draw_hand(page, placed, person, self._motion, held, self.play.selected, pointed)
        self._motion.draw_in_the_air(page, placed, [*person.order, *held])
        if drag:
            self._draw_drag(page, rest, drag)
        if burst := self.play.burst:
            draw_burst(page, placed.prompt, *burst)

    def _read_out(self, read: Callable[[Person], str]) -> None:
        self.app.say(read(self.person))

    def _next_step(self, page: Page, pointed: Take | None) -> Prompt:
        usual, message = self.prompt(page, pointed), self.play.message
        if self.play.thinking and self.person.view.to_move:
            return Prompt("Thinking of a hint…", usual.gold)
        if message and pointed is None:
            return replace(message, gold=message.gold or usual.gold, above=usual.above)
        if pointed and pointed == self.play.tapped and usual.gold and not usual.above:
            return replace(usual, why=f"{usual.why} Click again to take.")
        return usual

    def _draw_board(
        self,
        page: Page,
        placed: Places,
        intent: Intent,
        held: Sequence[Piece],
        pointed: Take | None,
    ) -> None:
        view, suggested = intent.view, self.play.suggested
        if view.rules.variant.knocking:
            draw_gin_panel(page, placed.melds_well, intent)
            draw_gin_groups(page, placed, intent)
        else:
            draw_melds(page, placed, self.person, intent, self._motion, held, meld_of(suggested))
        if suggested and pointed is None:
            point_at(page, placed, view.table, suggested)
            if isinstance(suggested, Take) and view.rules.variant.spread_pile and not held:
                pointed = suggested
        draw_stock(page, placed, view)
        draw_pile(page, placed, view, self._motion, held, pointed)

    def _draw_words(self, page: Page, placed: Places, pointed: Take | None) -> None:
        view, next_step = self.person.view, self._next_step(page, pointed)
        if banner := next_step.text if view.table.result else self._call_banner():
            draw_moment(page, placed.prompt, banner)
        else:
            draw_prompt(page, placed.prompt, next_step, view.to_move)
        if view.to_move or view.table.result or self.play.message:  # moves are spoken as they come
            for part in (next_step.above, next_step.text, next_step.why):
                page.announce(part)
        elif not view.events:  # with no announcement, the whole table would be read out
            page.announce(f"{self.person.names.by_seat[view.table.to_move]} plays first.")
        draw_actions(page, placed, self.play, next_step.gold, pointed)

    def _call_banner(self) -> str:
        view = self.person.view
        last = view.events[-1] if view.events else None
        if not isinstance(last, Called) or self.play.due or self.play.message:
            return ""
        return self.person.names.say(last.seat, "Rummy!", "{name} calls “Rummy!”")

    def _draw_tracker(self, page: Page, placed: Places) -> None:
        top, left = placed.bar.bottom + 8, placed.melds_well.right + 12
        place = FRect(left, top, TRACKER - 12, placed.dock.top - 8 - top)
        tracked = self._tracking.of(self.person.view)
        draw_tracker(page, place, self.person, tracked, self.play.show_odds, self.toggle_tracker)

    def _deal(self, placed: Places) -> None:
        self._motion.deal(placed, self.person.view)
        self.app.sound("deal")
        self._read_out(readout.dealt)
        self.play.wait(timing.COMPUTER_MOVE, after=self._motion.ends)

    def _draw_drag(self, page: Page, rest: Places, drag: Drag) -> None:
        drop = drag.drop(rest, self.person.view)
        if drop and possible(drop.attempt):
            page.box(drop.target.inflate(12, 12), 14, edge=theme.TEXT, edge_width=3)
        if drag.source == "stock":
            draw_card(page, None, drag.rect)
        for spot in drag.held():
            self._motion.draw(page, spot)

    def _pointed(self, page: Page, placed: Places) -> Take | None:
        """The take from a spread pile that the player is considering."""
        spots = list(enumerate(placed.pile)) if self.play.digging else []
        focused = (place for place, spot in spots if page.focus == f"pile:{spot.piece}")
        hovered = (place for place, spot in spots if page.hovers(spot.strip))
        place = next(focused, next(hovered, None))
        return self.play.tapped if place is None else Take.at(self.person.view.table.pile, place)

    def draw_focus(self, page: Page) -> None:
        control = page.find(self.focus)
        if not control or not control.id.startswith("hand:"):
            super().draw_focus(page)
            return
        spot = next(s for s in self.at_rest(page).hand if control.id == f"hand:{s.piece}")
        rect = FRect(self._motion.rect(spot).topleft, spot.strip.size)
        page.box(rect.inflate(12, 12), 12, edge=theme.BAR, edge_width=7)
        page.box(rect.inflate(9, 9), 11, edge=theme.NEW, edge_width=4)

    def press(self, page: Page, point: Point) -> None:
        self._curtain.heard_input()
        self.play.skip_moment()
        super().press(page, point)
        if not self.turns.face_down:
            self._drag = picked_up(self.at_rest(page), self.person, self.play.selected, point)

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
        elif not self.person.view.to_move:
            self.play.hurry()

    def _drop(self, placed: Places, drag: Drag) -> None:
        person = self.person
        if drag.source == "hand" and drag.over_hand(placed):
            if (order := drag.reordered(placed, person.order, drag.pieces)) != person.order:
                person.arrange(order)
            elif len(drag.pieces) == 1:  # it went nowhere, so it was a click that slipped
                self.play.in_turn(partial(self.play.select, drag.pieces[0]))
        elif drop := drag.drop(placed, person.view):
            before = person.order
            self._motion.drawn_from = drag.rect if drag.source == "stock" else None
            self.play.attempt(drop.attempt, drag.pieces)
            new = [piece for piece in person.order if piece not in before]
            if person.arranged and new and drag.source != "hand":
                person.arrange(drag.reordered(placed, person.order, new))
        elif drag.source == "hand":
            self.play.attempt("To play a card, drop it on the pile or on the melds.")
        else:
            self.play.attempt("Drop it on your hand to take it.")

    def key(self, page: Page, key: str) -> None:
        self._drag = None
        self._curtain.heard_input()
        self.play.skip_moment()
        way = {"left": -1, "right": 1, "home": -999, "end": 999}.get(key.rpartition("+")[2])
        if self._curtain.closed:
            super().key(page, key)
        elif way is not None:
            self.focus = self._cursor.along(self.play, self.focus, way, carry="+" in key)
        elif key in ("up", "down"):
            self.focus = self._cursor.across(page, self.focus, key == "up")
        elif key == "esc" and self.person.view.to_move:
            self.play.clear()
        elif self._has_use(page, key):
            super().key(page, key)
        elif not self.person.view.to_move:
            self.play.hurry()

    def _has_use(self, page: Page, key: str) -> bool:
        pressing = key in ("space", "enter") and self.focus is not None
        return pressing or key.endswith("tab") or key in dict(page.shortcuts)


def _draw_grounds(page: Page, placed: Places) -> None:
    well(page, placed.melds_well)
    page.box(placed.dock, fill=theme.BAR)
    rule(page, 0, placed.dock.top, page.width, colour=theme.BRASS)
    if placed.large_print:
        page.box(placed.bar, fill=theme.BAR)
        rule(page, 0, placed.bar.bottom, page.width, colour=theme.BRASS)
