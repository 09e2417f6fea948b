"""One decision: the position, what was wrong with the move, and every choice in order."""

from functools import partial

from pygame import FRect

from rummy.coach.findings import Decision, HandReview
from rummy.coach.story import played_and_better, price
from rummy.sitting.sitting import Sitting
from rummy.ui.kit.page import Page
from rummy.ui.kit.scene import Host, Scene
from rummy.ui.kit.scroller import Scroller
from rummy.ui.kit.widgets import button, panel, pill
from rummy.ui.paint import theme
from rummy.ui.screens.review.chrome import draw_bar, draw_way_back, side_by_side, titled
from rummy.ui.screens.review.move_list import colour_of
from rummy.ui.screens.review.position import draw_position
from rummy.ui.screens.review.try_again import TryAgain
from rummy.ui.screens.table.choices import ROW, draw_choice, draw_headings
from rummy.wording.moves import done

_HEAD = 40


class OneDecision(Scene):
    def __init__(
        self, app: Host, sitting: Sitting, hand_number: int, reviewed: HandReview, place: int
    ) -> None:
        super().__init__(app)
        self._sitting, self._number, self._reviewed = sitting, hand_number, reviewed
        self._go_to(place)

    def _go_to(self, place: int) -> None:
        self.place, self._scroller = place, Scroller()

    def scroll(self, steps: int) -> None:
        self._scroller.scroll(steps)

    def compose(self, page: Page) -> None:
        decision = self._reviewed.decisions[self.place]
        fault = self._reviewed.faults.get(self.place)
        if fault:
            name, words = fault.name, f"{played_and_better(decision)} {fault.why}"
        else:
            name = "A good move" if decision.better else "The best move"
            words = done(decision.played, decision.view.table)
        beside, area = titled(page, f"Turn {decision.turn}: {name}")
        if decision.is_mistake:
            pill(page, "Slip", beside.x, beside.centery + 3, theme.WARNING, "left", 28)
        pad, size, gap = page.wide(16, 24), page.tall(19, 21), page.tall(8, 14)
        x, width = area.x + pad, area.w - 2 * pad
        # Room for two lines at least, so that paging through the moves does not jolt the rest.
        height = 2 * gap + 1.4 * size * (1 + max(2, len(page.wrap(words, width, size))))
        panel(page, FRect(area.topleft, (area.w, height)))
        y = page.paragraph(words, x, area.y + gap, width, size) + 0.7 * size
        page.text(price(decision), x, y, size, colour_of(decision), width=width)
        page.announce(f"{page.title}. {words} {price(decision)}")
        lower = FRect(area.x, area.y + height + page.gap, area.w, area.h - height - page.gap)
        left, right = side_by_side(page, lower, 0.42)
        draw_position(page, left, decision.view, self._sitting.person)
        self._choices(page, right, decision)
        self._actions(page, draw_way_back(page, self.close))
        draw_bar(page, self._sitting.game, f"Hand {self._number + 1}  ·  Your choices")

    def _choices(self, page: Page, rect: FRect, decision: Decision) -> None:
        ranked, area = decision.ranked, FRect(rect.x, rect.y + _HEAD, rect.w, rect.h - _HEAD)
        right = rect.x + Scroller.room(area) if len(ranked) * ROW > area.h else rect.right
        page.text("Your choices, best first", rect.x + 8, rect.y + _HEAD / 2, 22, weight="serif")
        draw_headings(page, right, rect.y + _HEAD / 2)
        shown, yours = (
            self._scroller.place(page, area, len(ranked), ROW),
            ranked.index(decision.chosen),
        )
        if yours > shown[-1][0]:  # the player's own move is never below the edge
            shown[-1] = yours, shown[-1][1]
        for n, row in shown:
            row.w, mark = right - rect.x, colour_of(decision) * (n == yours)
            draw_choice(page, row, n + 1, ranked[n], decision.view.table, mark)

    def _actions(self, page: Page, room: FRect) -> None:
        reviewed, here = self._reviewed, self.place
        before = max((place for place in reviewed.decisions if place < here), default=here)
        after = min((place for place in reviewed.decisions if place > here), default=here)
        slips = [place for place in reviewed.slips if place > here] or reviewed.slips or [here]
        x = room.x + page.wide(12, 40)
        for id_, label, place, key, arrow in (
            ("previous", "Previous", before, "", "left"),
            ("next", "Next", after, "", "right"),
            ("next-slip", "Next slip", slips[0], "n", ""),
        ):
            go, rect = partial(self._go_to, place), FRect(x, room.y, 160, room.h)
            on = place != here
            button(page, id_, rect, label, go, key, "plain" if on else "off", 20, arrow, True)
            if arrow:
                page.shortcut(go, arrow)
            x += 168
        gold = FRect(room.right - page.wide(230, 250), room.y, page.wide(230, 250), room.h)
        again = partial(TryAgain, self.app, self._sitting, self._number, reviewed, here)
        button(
            page,
            "try-again",
            gold,
            "Try again",
            lambda: self.app.open(again()),
            "enter",
            "main",
            22,
        )
