"""The play of a hand as the table sees it: the selection, the player's moves, and the pace."""

from typing import TYPE_CHECKING

from rummy.rules.cards import Card, together
from rummy.rules.five_hundred import way_down
from rummy.rules.moves import Draw, Knock, LayOff, Meld, Move, Pass, Take, cards_played
from rummy.rules.standings import hand_winner
from rummy.sitting.sitting import Sitting
from rummy.task import Task
from rummy.ui.kit import timing
from rummy.ui.kit.dialog import Notice
from rummy.ui.kit.page import Answer
from rummy.ui.kit.scene import Host
from rummy.ui.screens.table.hints import ask_expert, button_for, cards_to_select
from rummy.ui.screens.table.intent import Attempt, Intent
from rummy.ui.screens.table.knock import KnockDialog, knock_layouts
from rummy.ui.screens.table.prompt import Prompt
from rummy.wording.phrases import listed

if TYPE_CHECKING:
    from rummy.coach.hint import Hint

_SOUNDS = {Draw: "draw", Take: "draw", Meld: "meld"}


class Play:
    def __init__(self, app: Host, sitting: Sitting) -> None:
        self.app, self.sitting = app, sitting
        self.selected: list[Card] = []
        self.message: Prompt | None = None  # stands in for the prompt until the next action
        self.hurried = False
        self._hinted: Move | None = None
        self._hinting: Task[Hint] | None = None
        self._moved_at = self._due = app.now
        self.wait(timing.COMPUTER_MOVE)

    @property
    def intent(self) -> Intent:
        return Intent(self.sitting.view, [c for c in self.sitting.order if c in self.selected])

    def wait(self, seconds: float, after: float | None = None) -> None:
        self._due = max(after or 0, self.app.now) + timing.paced(seconds, self.app.settings)

    @property
    def due(self) -> bool:
        return self.hurried or self.app.now >= self._due

    def hurry(self) -> None:
        # The second half of a double click on Discard must not use up the pause for taking it back.
        self.hurried = self.hurried or self.app.now - self._moved_at > timing.DOUBLE_CLICK

    def hold_for_undo(self) -> None:
        self.message = Prompt("To take that move back, click Undo or press Z.", "Undo")
        self.wait(3 * timing.TAKE_BACK)

    def computer_move(self) -> Move | None:
        return self.sitting.computer_move()

    def let_computer_move(self) -> None:
        move = self.computer_move()
        if move is not None and self.due:
            self.sitting.play(move)
            self._moved(move, timing.COMPUTER_MOVE)

    def select(self, card: Card) -> None:
        self.hush()
        if card in self.selected:
            self.selected.remove(card)
        else:
            self.selected.append(card)

    def clear(self) -> None:
        self.selected = []
        self.hush()

    def hush(self) -> None:
        """Drop the message and the hint, which were about things as they stood."""
        self.message = self._hinted = self._hinting = None

    @property
    def suggested(self) -> Move | None:
        return self._hinted

    def ask_for_hint(self) -> None:
        view = self.sitting.view
        self._hinting = Task(lambda: ask_expert(view))

    def await_hint(self) -> bool:
        """Show the hint once it is ready. Returns whether one was being thought about."""
        hinting = self._hinting
        if hinting and hinting.done:
            hint = hinting.result()
            self.selected, self._hinted, self._hinting = cards_to_select(hint.move), hint.move, None
            self.message = Prompt(f"{hint.advice} {hint.reason}", button_for(hint.move))
            self.app.redraw()
        return hinting is not None

    def attempt(self, plan: Attempt) -> None:
        """Make the player's moves, or say why not."""
        if isinstance(plan, str):
            self.message = Prompt(plan, warning=True)
            self.app.sound("refused")
            return
        self.sitting.play(*plan)
        self.clear()
        self._moved_at = self.app.now
        self._moved(plan[-1], timing.TAKE_BACK)
        view = self.sitting.view
        if isinstance(plan[-1], Take) and view.table.owed is not None:
            self.selected = list(
                together(map(cards_played, way_down(view.table, view.cards, view.table.owed)))
            )

    def _moved(self, move: Move, pause: float) -> None:
        view = self.sitting.view
        self.message = None
        self.app.redraw()
        if result := view.table.result:
            won = hand_winner(result, view.rules) == view.seat
            self.app.sound("hand_won" if won else "hand_over")
            self.hurried, self._moved_at, pause = False, self.app.now, timing.GOING_OUT
        elif not isinstance(move, Pass):
            self.app.sound(_SOUNDS.get(type(move), "place"))
        self.hurried = self.hurried and not view.to_move
        self.wait(pause)

    def take(self, card: Card) -> None:
        self.attempt(self.intent.take(card))

    def lay_off(self, meld: int | None = None) -> None:
        intent = self.intent
        fitting = intent.fitting()
        if meld is None and isinstance(self.suggested, LayOff) and self.suggested.meld in fitting:
            meld = self.suggested.meld
        if meld is None and len(fitting) > 1:
            numbers = listed([str(number + 1) for number in fitting], "or")
            self.message = Prompt(f"Which meld? Click it, or press its number: {numbers}.")
        else:
            self.attempt(intent.lay_off(fitting[0] if meld is None and fitting else meld))

    def lay_off_by_digit(self, digit: int) -> None:
        """From the tenth meld on, the last digit of its number stands for it."""
        melds = [n for n in range(len(self.sitting.view.table.melds)) if (n + 1) % 10 == digit]
        fitting = [n for n in self.intent.fitting() if n in melds]
        if melds:
            self.lay_off((fitting or melds)[0])

    def knock(self) -> None:
        """A knock is made at once only where the player has left nothing to choose."""
        view, plan = self.sitting.view, self.intent.knock()
        match plan:
            case (Knock(Card() as card),) if (
                not self.selected or len(knock_layouts(view, card)) > 1
            ):
                self.app.open(
                    KnockDialog(self.app, view, card, lambda knock: self.attempt((knock,)))
                )
            case _:
                self.attempt(plan)

    def sort(self) -> None:
        self.sitting.sort_next()
        self.message = Prompt(f"Sorted by {self.sitting.sort}. Sort again for another order.")
        if not self.sitting.view.rules.variant.knocking and not self.sitting.practice:
            self.app.settings.sort = self.sitting.sort
            self.app.store.save_settings()

    def undo(self) -> None:
        sitting = self.sitting
        if not sitting.can_undo:
            self.attempt("There is nothing to undo in this hand.")
        elif sitting.undo_is_free or sitting.assisted or sitting.practice:
            self._undo()
        else:
            words = (
                "You have seen more since that move. You may still take it back, and this game "
                "will then be marked as assisted."
            )
            undo = Answer("undo", "Undo", self._undo, "Z")
            self.app.open(Notice(self.app, "Go further back?", words, undo, "Play on"))

    def _undo(self) -> None:
        self.sitting.undo()
        self._rewound()

    def redo(self) -> None:
        if self.sitting.can_redo:
            self.sitting.redo()
            self._rewound()
        else:
            self.attempt("There is nothing to redo.")

    def _rewound(self) -> None:
        self.clear()
        self.hurried = False
        self.app.sound("draw")
        self.wait(timing.TAKE_BACK)
