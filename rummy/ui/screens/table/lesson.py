"""Learn to play: a set hand on the real table, with each move explained and pointed at."""

from pygame import FRect

from rummy.coach.lessons import Lesson, LessonMove, lesson
from rummy.rules.cards import Card
from rummy.rules.moves import Draw, Knock, LayOff, Move, Take
from rummy.sitting.sitting import Sitting
from rummy.ui.kit.page import Page
from rummy.ui.kit.scene import Host
from rummy.ui.kit.widgets import button
from rummy.ui.screens.results.hand_end import HandEnd
from rummy.ui.screens.table.hints import button_for, cards_to_select
from rummy.ui.screens.table.intent import Attempt, possible
from rummy.ui.screens.table.play import Play
from rummy.ui.screens.table.prompt import Prompt
from rummy.ui.screens.table.scene import TableScene
from rummy.wording.phrases import chip, chips


class LessonPlay(Play):
    """Both seats keep to the lesson's moves."""

    def __init__(self, app: Host, sitting: Sitting, steps: tuple[LessonMove, ...]) -> None:
        super().__init__(app, sitting)
        self._steps = steps

    @property
    def step(self) -> LessonMove:
        return self._steps[len(self.sitting.game.hand.moves)]

    @property
    def suggested(self) -> Move | None:
        return self.step.move if self.sitting.view.to_move else None

    def computer_move(self) -> Move:
        return self.step.move

    def attempt(self, plan: Attempt) -> None:
        if possible(plan) and plan != (self.suggested,):
            self.clear()
            plan = f"Not in this lesson. {self.instruction()}"
        super().attempt(plan)

    def ask_for_hint(self) -> None:
        if self.suggested:
            self.clear()
            self.selected = cards_to_select(self.suggested)

    @property
    def ready(self) -> bool:
        return set(self.selected) == set(cards_to_select(self.step.move))

    def instruction(self) -> str:
        move = self.step.move
        if isinstance(move, Draw):
            return "Click the stock to draw a card."
        if isinstance(move, Take):
            return f"Click {chip(move.card)} in the pile to take it."
        cards = cards_to_select(move)
        if extra := [card for card in self.selected if card not in cards]:
            return (
                f"Click {chips(extra[:4])} again to put {'it' if len(extra) == 1 else 'them'} back."
            )
        if not self.ready:
            return (
                f"Click {chips(card for card in cards if card not in self.selected)} in your hand."
            )
        if isinstance(move, LayOff):
            return "Now click the glowing meld, or the gold Lay off button."
        return f"Now click the gold {button_for(move)} button."

    def knock(self) -> None:
        move = self.suggested
        self.attempt((move,) if isinstance(move, Knock) and self.ready else self.intent.knock())


class LessonScene(TableScene):
    prompt_lines = 2

    def __init__(self, app: Host, preset: str) -> None:
        self._lesson = lesson(preset)
        super().__init__(app, Sitting(self._lesson.game), deal=True)
        self.play = self._play = LessonPlay(app, self.sitting, self._lesson.steps)

    def prompt(self, pointed: Card | None) -> Prompt:
        if not self.sitting.view.to_move:
            return super().prompt(pointed)
        step = self._play.step
        gold = button_for(step.move) if self._play.ready else ""
        return Prompt(self._play.instruction(), gold, above=step.teaches)

    def hand_over(self) -> None:
        self.app.replace(LessonEnd(self.app, self.sitting, self._lesson))


class LessonEnd(HandEnd):
    def __init__(self, app: Host, sitting: Sitting, taught: Lesson) -> None:
        super().__init__(app, sitting)
        self._moral = taught.moral

    def draw_actions(self, page: Page, row: FRect) -> None:
        page.text(self._moral, row.x, row.centery, 20, width=row.w - 270)
        button(
            page,
            "finish",
            FRect(row.right - 250, row.y, 250, row.h),
            "Finish",
            self.close,
            "Enter",
            "main",
            22,
        )
