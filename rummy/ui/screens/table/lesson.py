"""Learn to play: a set hand on the real table, with each move explained and pointed at."""

from rummy.coach.lessons import Lesson, LessonMove, lesson
from rummy.rules.cards import Cards
from rummy.rules.moves import Draw, Knock, LayOff, Meld, Move, Swap, Take
from rummy.sitting.pieces import Piece
from rummy.sitting.sitting import Sitting
from rummy.ui.kit.blocks import Block, Button, Grow, Text
from rummy.ui.kit.page import Page
from rummy.ui.kit.scene import Host
from rummy.ui.screens.results.hand_end import HandEnd
from rummy.ui.screens.table.game import GameTable
from rummy.ui.screens.table.hints import button_for, cards_to_select
from rummy.ui.screens.table.intent import Attempt, Moves, possible, ways_of
from rummy.ui.screens.table.play import Play
from rummy.ui.screens.table.prompt import Prompt
from rummy.wording.phrases import chip, chips


class LessonPlay(Play):
    """Both seats keep to the lesson's moves."""

    def __init__(self, app: Host, sitting: Sitting, steps: tuple[LessonMove, ...]) -> None:
        super().__init__(app, sitting)
        self._sitting, self._steps = sitting, steps

    @property
    def step(self) -> LessonMove:
        return self._steps[len(self._sitting.game.hand.moves)]

    @property
    def suggested(self) -> Move | None:
        return self.step.move if self.view.to_move else None

    def computer_move(self) -> Move:
        return self.step.move

    def attempt(self, attempt: Attempt, pieces: list[Piece] | None = None) -> None:
        if possible(attempt) and (self.suggested,) not in ways_of(attempt):
            attempt = self._correction()
        super().attempt(attempt, pieces)

    def _play(self, pieces: list[Piece], moves: Moves) -> None:
        if moves == (self.suggested,):
            super()._play(pieces, moves)
        else:
            super().attempt(self._correction())

    def _correction(self) -> str:
        self.clear()
        return f"Not in this lesson. {self.instruction()}"

    def ask_for_hint(self) -> None:
        if self.suggested:
            self.clear()
            self.select_for(self.suggested)

    @property
    def ready(self) -> bool:
        return Cards.of(self.intent.cards) == Cards.of(cards_to_select(self.step.move))

    def instruction(self) -> str:
        move = self.step.move
        if isinstance(move, Draw):
            return "Click the stock to draw a card."
        if isinstance(move, Take):
            return f"Click {chip(move.card)} in the pile to take it."
        wanted, chosen = Cards.of(cards_to_select(move)), Cards.of(self.intent.cards)
        if len(extra := list(chosen - wanted)) > 1:
            return f"Click {chips(extra[:4])} again to put them back."
        if extra:
            return f"Click {chips(extra)} again to put it back."
        if not self.ready:
            return f"Click {chips(wanted - chosen)} in your hand."
        if isinstance(move, LayOff | Swap):
            return "Now click the glowing meld, or the gold Lay off button."
        if isinstance(move, Meld) and len(ways_of(self.intent.meld())) > 1:
            jokers = chips(card for card in move.cards if card.is_joker)
            return f"Now click the gold Meld button, and choose {jokers}."
        if isinstance(move, Meld):
            return "Now click the gold Meld button."
        return (
            "Now click the gold Knock button."
            if isinstance(move, Knock)
            else "Now click the gold Discard button."
        )

    def by_keyboard(self) -> str:
        if self.ready:
            return "Or press Enter."
        return "Left and Right move among your cards, and Space selects one or puts it back."

    def knock(self) -> None:
        move = self.suggested
        self.attempt((move,) if isinstance(move, Knock) and self.ready else self.intent.knock())


class LessonScene(GameTable):
    def __init__(self, app: Host, name: str) -> None:
        self._lesson = lesson(name, app.settings.player().name)
        super().__init__(app, Sitting(self._lesson.game), deal=True)
        self.play = self._play = LessonPlay(app, self.sitting, self._lesson.steps)

    def prompt(self, page: Page, pointed: Take | None) -> Prompt:
        if not self.person.view.to_move:
            return super().prompt(page, pointed)
        step = self._play.step
        gold = button_for(step.move) if self._play.ready else ""
        return Prompt(self._play.instruction(), gold, above=step.teaches)

    def compose(self, page: Page) -> None:
        super().compose(page)
        if self.person.view.to_move:  # the written instructions are for the mouse
            page.announce(self._play.by_keyboard())

    def hand_over(self) -> None:
        self.app.replace(LessonEnd(self.app, self.sitting, self._lesson))


class LessonEnd(HandEnd):
    def __init__(self, app: Host, sitting: Sitting, taught: Lesson) -> None:
        super().__init__(app, sitting)
        self._moral = taught.moral

    def actions(self) -> list[Block | None]:
        moral = Text(self._moral, 18, weight="semibold")
        return [Grow(moral), Button("finish", "Finish", self.close, "enter", "main", least=200)]
