"""Tables at which nothing is saved, with a way back in place of the top bar's links."""

from functools import partial
from typing import TYPE_CHECKING

from rummy.coach.findings import ends_answer
from rummy.game.view import View
from rummy.rules.moves import Move, Pass, Take
from rummy.sitting.sitting import Sitting
from rummy.task import Task
from rummy.ui.kit.blocks import (
    Button,
    Grow,
    Text,
)
from rummy.ui.kit.page import Page
from rummy.ui.kit.scene import Host
from rummy.ui.screens.review.chrome import draw_bar
from rummy.ui.screens.table.game import GameTable
from rummy.ui.screens.table.prompt import Prompt
from rummy.wording.phrases import Names

if TYPE_CHECKING:
    from rummy.coach.answers import Judged


class PracticeTable(GameTable):
    def task(self) -> str:
        """What the player is here to do."""
        raise NotImplementedError

    def draw_bar(self, page: Page) -> None:
        page.title = "Practice"
        task = Grow(Text(self.task(), 18, weight="semibold", wrap=False))
        leave = Button("leave-practice", "Leave practice", self.close, "f2", icon="left")
        draw_bar(page, self.sitting.game, "Practice", task, leave)


def _judge(answer: list[tuple[View, Move]], names: Names, earlier: Move | None) -> "Judged":
    from rummy.coach.answers import judge  # numpy loads in this thread

    return judge(answer, names, earlier)


class Question(PracticeTable):
    """A position to be answered with a draw, or the rest of the turn. Nothing moves after that.

    `earlier` is what the player did there the first time.
    """

    def __init__(self, app: Host, sitting: Sitting, earlier: Move | None = None) -> None:
        super().__init__(app, sitting)
        self._place, self.earlier = len(sitting.game.hand.moves), earlier
        self._judging: Task[Judged] | None = None

    def answered(self, judged: "Judged") -> None:
        raise NotImplementedError

    def prompt(self, page: Page, pointed: Take | None) -> Prompt:
        if self._judging:
            return Prompt("Let’s see how good that was.")
        begun = self.play.selected or self.moves_made
        if begun or pointed is not None:
            return super().prompt(page, pointed)
        table = self.person.view.table
        asked = {
            "play": "What is the best way to finish this turn?",
            "call": "Will you call “Rummy!”, or let it go?",
        }.get(table.phase, "Which is best: the pile, or the stock?")
        if table.phase != "call" and not self.person.view.refusal(Pass()):
            asked = "Which is best: to take from the pile, or to pass?"
        return Prompt(asked, why=self.task() * page.settings.large_print)  # it has no top bar

    @property
    def moves_made(self) -> list[Move]:
        return self.sitting.game.hand.moves[self._place :]

    def _answer(self) -> list[tuple[View, Move]]:
        """Nothing, until it is complete."""
        hand, answer = self.sitting.game.hand, []
        for place in range(self._place, len(hand.moves)):
            answer.append((hand.after(place).view(self.sitting.seat), hand.moves[place]))
            if ends_answer(*answer[-1]):
                return answer
        return []

    def update(self) -> bool:
        answer = self._answer()
        if not answer:
            self._stop()  # in case one was taken back
            return super().update()
        work = partial(_judge, answer, self.sitting.names, self.earlier)
        self._judging = self._judging or Task(work)
        if self.play.due and self._judging.done:
            self.answered(self._judging.result())
        return True

    def _stop(self) -> None:
        if self._judging:
            self._judging.cancel()
        self._judging = None

    def leave(self) -> None:
        super().leave()
        self._stop()
