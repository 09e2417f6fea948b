"""A costly decision put to the player once more, and what is made of the new answer."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from rummy.coach.findings import Decision, ends_stretch
from rummy.coach.report import explanation
from rummy.game.view import View
from rummy.rules.moves import Move, Take
from rummy.sitting.practice import retry
from rummy.sitting.sitting import Sitting
from rummy.task import Task
from rummy.ui.kit.dialog import Dialog
from rummy.ui.kit.page import Action, Answer, Page
from rummy.ui.kit.scene import Host
from rummy.ui.kit.widgets import rows, rule
from rummy.ui.paint import theme
from rummy.ui.screens.review.practice import PracticeTable
from rummy.ui.screens.table.prompt import Prompt
from rummy.wording.moves import done


def _judge(stretch: list[tuple[View, Move]]) -> list[Decision]:
    from rummy.coach.decisions import judge_stretch  # numpy loads in this thread

    return judge_stretch(stretch)


class TryAgain(PracticeTable):
    """`tried` is called once the player has answered, and so has seen the better move."""

    def __init__(
        self,
        app: Host,
        sitting: Sitting,
        hand_number: int,
        place: int,
        slip: Decision,
        tried: Action,
    ) -> None:
        super().__init__(app, retry(sitting, hand_number, place))
        self._again = partial(TryAgain, app, sitting, hand_number, place, slip, tried)
        self._place, self._slip, self._tried = place, slip, tried
        self._judging: Task[list[Decision]] | None = None

    def task(self) -> str:
        slip = self._slip
        return f"Last time: {done(slip.played, slip.view.table)} Find a better move."

    def prompt(self, pointed: Take | None) -> Prompt:
        begun = self.play.selected or len(self.sitting.game.hand.moves) > self._place
        return super().prompt(pointed) if begun or pointed is not None else Prompt(self.task())

    def _stretch(self) -> list[tuple[View, Move]]:
        """The player's answer, once it is complete: up to a draw, or the end of the turn."""
        hand, stretch = self.sitting.game.hand, []
        for place in range(self._place, len(hand.moves)):
            stretch.append((hand.after(place).view(self.sitting.seat), hand.moves[place]))
            if ends_stretch(*stretch[-1]):
                return stretch
        return []

    def update(self) -> bool:
        stretch = self._stretch()
        if not stretch:
            if self._judging:  # the answer was taken back
                self._judging.cancel()
            self._judging = None
            return super().update()
        self._judging = self._judging or Task(partial(_judge, stretch))
        if self.play.due and self._judging.done:
            self._tried()
            self.app.open(Verdict(self.app, self._slip, self._judging.result(), self._leave))
        return True

    def leave(self) -> None:
        super().leave()
        if self._judging:
            self._judging.cancel()

    def _leave(self, again: bool) -> None:
        self.close()
        if again:
            self.app.open(self._again())


class Verdict(Dialog):
    width = 760

    def __init__(
        self, app: Host, slip: Decision, answer: list[Decision], leave: Callable[[bool], None]
    ) -> None:
        worst = max(answer, key=lambda decision: decision.cost)
        if not worst.cost:
            title = "That’s the best move"
        elif not worst.is_mistake:
            title = "That’s about as good as the best"
        else:
            title = "Better, but not the best" if worst.cost < slip.cost - 0.05 else "Not that one"
        super().__init__(app, title)
        self._slip, self._worst, self._leave = slip, worst, leave

    def height(self, page: Page) -> float:
        return 170

    def contents(self, page: Page, rect: FRect) -> None:
        slip, worst = self._slip, self._worst
        first, second, best = rows(FRect(rect.topleft, (rect.w, 156)), 3, 0)
        for row, when, decision in ((first, "First time", slip), (second, "This time", worst)):
            page.text(when, row.x, row.centery, 20, theme.MUTED)
            page.text(done(decision.played, decision.view.table), row.x + 120, row.centery, 20)
            cost = f"Cost {max(0.1, decision.cost):.1f}" if decision.cost else "Cost nothing"
            colour = theme.WARNING if decision.is_mistake else theme.BETTER
            page.text(cost, row.right, row.centery, 20, colour, "bold", "right")
            rule(page, row.x, row.bottom, row.w)
        page.text("Expert", best.x, best.centery, 20, theme.MUTED)
        _, words = explanation(worst if worst.cost else slip)
        page.paragraph(words, best.x + 120, best.centery - 14, best.w - 120, 20)

    def answers(self) -> list[Answer]:
        return [
            Answer("try-again", "Try again", self._retry, "T"),
            Answer("back-to-review", "Back to review", self.close, "Enter"),
        ]

    def close(self) -> None:
        super().close()
        self._leave(False)

    def _retry(self) -> None:
        super().close()
        self._leave(True)
