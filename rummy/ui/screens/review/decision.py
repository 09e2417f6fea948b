"""One decision: the position, what was wrong with the move, and every choice in order."""

from functools import partial

from pygame import FRect

from rummy.coach.findings import Choice, Decision, HandReview
from rummy.coach.story import played_and_better, price
from rummy.sitting.sitting import Sitting
from rummy.task import Task
from rummy.ui.kit.blocks import (
    Block,
    Button,
    Column,
    Drawn,
    Grow,
    Panel,
    Row,
    Text,
    divider,
    fixed,
    heading,
)
from rummy.ui.kit.page import Page
from rummy.ui.kit.scene import Host, Scene
from rummy.ui.kit.scroll import BAR_ROOM, Scroll
from rummy.ui.kit.widgets import Kind
from rummy.ui.screens.review.chrome import draw_bar, draw_screen, titled
from rummy.ui.screens.review.move_list import colour_of
from rummy.ui.screens.review.position import position
from rummy.ui.screens.review.try_again import TryAgain
from rummy.ui.screens.table.choices import ROW, choice_row, draw_headings
from rummy.wording.moves import done

_ALWAYS_IN_SIGHT = 4  # choices


def _labelled(decision: Decision) -> tuple[Choice, ...]:
    from rummy.coach.shortlist import ranked  # numpy loads in this thread

    return ranked(decision.view, decision.ranked, decision.ranked)


class OneDecision(Scene):
    def __init__(
        self, app: Host, sitting: Sitting, hand_number: int, reviewed: HandReview, place: int
    ) -> None:
        super().__init__(app)
        self._sitting, self._number, self._reviewed = sitting, hand_number, reviewed
        self._ranking: Task[tuple[Choice, ...]] | None = None
        self._go_to(place)

    def _go_to(self, place: int) -> None:
        self.place, self.scrolling.first, self._list = place, 0, Scroll(id_="list")
        self.leave()
        self._ranked: tuple[Choice, ...] = ()
        self._ranking = Task(partial(_labelled, self._reviewed.decisions[place]))

    def update(self) -> bool:
        awaited = not self._ranked
        if self._ranking:
            self._ranked = self._ranking.peek() or ()
        return awaited

    def leave(self) -> None:
        if self._ranking:
            self._ranking.cancel()

    def compose(self, page: Page) -> None:
        decision = self._reviewed.decisions[self.place]
        fault = self._reviewed.faults.get(self.place)
        if fault:
            name, words = fault.name, f"{played_and_better(decision)} {fault.why}"
        else:
            name = "A good move" if decision.better else "The best move"
            words = done(decision.played, decision.view.table)
            if (good := self._reviewed.good) and good.place == self.place:
                words += f" {good.remark.why}"
        title, size = f"Turn {decision.turn}: {name}", page.tall(19, 21)
        page.announce(f"{title}. {words} {price(decision)}")
        draw_bar(page, self._sitting.game, f"Hand {self._number + 1}  ·  Your choices")
        parts = [
            Text(words, size),
            Text(price(decision), size, colour_of(decision), "semibold"),
            divider(),
            position(page, decision.view, self._sitting.person),
        ]
        right = Panel(self._choices(decision), (8, 8))
        left = Panel(self.scrolling.of(Column(parts)), (page.wide(12, 20), 12))
        body = Row([Grow(left, 3, 410), Grow(right, 2, 460)], page.gap)
        draw_screen(page, titled(page, title, body), self.close, *self._actions(page))

    def _choices(self, decision: Decision) -> Block:
        choices = self._ranked or [Choice(n, turn) for n, turn in enumerate(decision.ranked, 1)]
        yours = [choice.turn for choice in choices].index(decision.chosen)

        def draw_list(page: Page, rect: FRect) -> None:
            table, colour, width = decision.view.table, colour_of(decision), rect.w - BAR_ROOM
            rows = [
                choice_row(page, choice, table, colour * (n == yours), width)
                for n, choice in enumerate(choices)
            ]
            long = ROW * (len(rows) + 1) > rect.h
            # Pin the player's own move under the list, if it could scroll out of sight.
            own = rows.pop(yours) if long and yours >= _ALWAYS_IN_SIGHT else None
            draw_headings(page, rect.right - BAR_ROOM * long, rect.y + ROW / 2)
            title = Drawn(Panel(heading("Best first"), (8, 0), None).draw, ROW)
            pinned = own and Row([Grow(own), fixed(Block(), BAR_ROOM)], 0)
            Column([title, Grow(self._list.of(Column(rows, 0))), pinned], 0).draw(page, rect)

        return Drawn(draw_list)

    def _actions(self, page: Page) -> list[Block]:
        reviewed, here = self._reviewed, self.place
        before = max((place for place in reviewed.decisions if place < here), default=here)
        after = min((place for place in reviewed.decisions if place > here), default=here)
        slips = [place for place in reviewed.slips if place > here] or reviewed.slips or [here]
        buttons: list[Block] = []
        for id_, label, place, key, arrow in (
            ("previous", "Previous", before, "", "left"),
            ("next", "Next", after, "", "right"),
            ("next-slip", "Next slip", slips[0], "n", ""),
        ):
            go = partial(self._go_to, place)
            kind: Kind = "off" if place == here else "plain"
            buttons.append(Button(id_, label, go, key, kind, arrow, repeats=True, least=130))
            if arrow:
                page.shortcut(go, arrow)
        again = partial(TryAgain, self.app, self._sitting, self._number, reviewed, here)
        gold = Button("try-again", "Try again", lambda: self.app.open(again()), "enter", "main")
        return [*buttons, Grow(), gold]
