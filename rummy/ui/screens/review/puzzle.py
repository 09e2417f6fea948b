"""A puzzle on the table: one of a starter set, or a slip of the player's own in other suits."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from msgspec.structs import replace

from rummy.coach.lessons import with_chips
from rummy.coach.puzzles import in_other_suits, starters
from rummy.coach.story import short_price, turn_in_words
from rummy.rules.moves import Move, read_move
from rummy.sitting.practice import retry
from rummy.sitting.sitting import Sitting
from rummy.storage.folder import identity
from rummy.storage.practice import DAYS_TO_LEARN, Slip
from rummy.ui.kit.dialog import Notice
from rummy.ui.kit.page import Action, Answer
from rummy.ui.kit.scene import Host
from rummy.ui.screens.review.move_list import colour_of
from rummy.ui.screens.review.practice import Question
from rummy.ui.screens.review.verdict import Line, Verdict
from rummy.wording.moves import done

if TYPE_CHECKING:
    from rummy.coach.answers import Judged

_HELPED = "You had help with it today, so it doesn’t count as solved."


class Puzzle(Question):
    """`again` sets it afresh, and `onward` sets the next, if there is one."""

    def __init__(
        self,
        app: Host,
        sitting: Sitting,
        again: Action,
        onward: Action | None,
        earlier: Move | None = None,
    ) -> None:
        super().__init__(app, sitting, earlier)
        self._again, self._onward, self._help_noted = again, onward, False

    def note_help(self) -> None:
        """Records that a hint was seen, so that restarting the puzzle does not forget it."""
        raise NotImplementedError

    def update(self) -> bool:
        busy = super().update()
        if self.sitting.helped and not self._help_noted:
            self._help_noted = True
            self.note_help()
        return busy

    def tell(self, judged: "Judged", right: bool, better: str, why: str, counts: str) -> None:
        """`better` is the best answer in words, unless that was the one given."""
        decision = judged.decision
        given = Line("You chose", turn_in_words(decision.chosen.moves, decision.view.table))
        if not right and not decision.is_right:
            given = replace(given, figure=short_price(decision), colour=colour_of(decision))
        first = done(self.earlier, decision.view.table) if self.earlier else ""
        lines = ("In the game", first), ("Best", better), ("Why", why)
        answer = [Line(label, words) for label, words in lines if words]
        progress = [Line("Progress", counts)] if counts else []
        leave = Answer(
            "done", "Done", lambda: None, "esc" if self._onward or not right else "enter"
        )
        ways = [leave]
        if self._onward:
            ways.append(Answer("next", "Next puzzle", self._onward, "enter" if right else "n"))
        if right:
            title = "Right: that’s as good as the best" if better else "That’s right"
            self.app.sound("hand_won")
            self.app.open(Verdict(self, title, [given, *answer, *progress], ways))
        else:
            ways.append(Answer("try-again", "Try again", self._again, "enter"))
            self.app.open(Verdict(self, "Not that one", [given, *progress], ways, answer))


class StarterPuzzle(Puzzle):
    def __init__(self, app: Host, preset: str, person: str, number: int) -> None:
        puzzles, solved = starters(preset), app.store.practice.of(person).starters
        self._person, self._starter = person, puzzles[number]
        self._task = f"Puzzle {number + 1} of {len(puzzles)}, {self._starter.difficulty}."
        later = range(number + 1, len(puzzles))
        unsolved = [n for n in later if puzzles[n].id not in solved] or list(later)
        at = partial(set_starter, app, preset, person)
        game = self._starter.game()
        sitting = retry(Sitting(game, sort=app.settings.sort), 0, len(game.hand.moves))
        onward = partial(at, unsolved[0]) if unsolved else None
        super().__init__(app, sitting, partial(at, number), onward)
        if app.store.practice.of(person).hinted.get(self._starter.id) == date.today():
            sitting.mark_helped()

    def note_help(self) -> None:
        self.app.store.practice.note_hint(self._person, self._starter.id, date.today())

    def task(self) -> str:
        return self._task

    def answered(self, judged: "Judged") -> None:
        starter, decision = self._starter, judged.decision
        settled = starter.settles(self.moves_made)
        right = decision.is_right if settled is None else settled
        if right and not self.sitting.helped:
            self.app.store.practice.note_starter(self._person, starter.id)
        answer = [read_move(move) for move in starter.answer]
        better = "" if settled else turn_in_words(answer, decision.view.table)
        why = with_chips(starter.why)
        if settled is None and judged.fault:  # the stored reason is about another answer
            better, why = turn_in_words(decision.best, decision.view.table), judged.why
        self.tell(judged, right, better, why, _HELPED * (right and self.sitting.helped))


class OwnSlip(Puzzle):
    """The first of those that are due. Raises ValueError or OSError if its file has changed."""

    def __init__(self, app: Host, person: str, due: Sequence[tuple[str, Slip]]) -> None:
        (name, slip), *rest = due
        game = app.store.folder.read(app.store.folder.root / name)
        lengths = dict(enumerate(len(hand.moves) for hand in game.hands))
        if not slip.game.startswith(identity(game)) or slip.place not in range(
            lengths.get(slip.hand, 0)
        ):
            raise ValueError("it has changed since it was reviewed")
        other = in_other_suits(game, Random())
        hand = other.hands[slip.hand]
        whole = Sitting(other, sort=app.settings.sort, alone=hand.movers[slip.place])
        self._person, self._slip = person, slip
        onward = partial(set_slip, app, person, rest) if rest else None
        again = partial(set_slip, app, person, due)
        sitting = retry(whole, slip.hand, slip.place)
        super().__init__(app, sitting, again, onward, hand.moves[slip.place])

    def note_help(self) -> None:
        self.app.store.practice.note_try(self._person, self._slip, False, date.today())

    def task(self) -> str:
        return "A slip of your own, in other suits."

    def answered(self, judged: "Judged") -> None:
        decision, helped = judged.decision, self.sitting.helped
        right = decision.is_right
        days = self.app.store.practice.note_try(
            self._person, self._slip, right and not helped, date.today()
        )
        if days is None:
            counts = _HELPED if helped and right else "Only the first try of a day counts."
        elif days >= DAYS_TO_LEARN:
            counts = "You have solved it on two different days, so it is learnt."
        elif not right:
            counts = "It will come back on another day."
        else:
            counts = "Solve it once more on another day, and it is learnt."
        better = turn_in_words(decision.best, decision.view.table) if decision.better else ""
        self.tell(judged, right, better, judged.why, counts)


def set_starter(app: Host, preset: str, person: str, number: int) -> None:
    app.open(StarterPuzzle(app, preset, person, number))


def set_slip(app: Host, person: str, due: Sequence[tuple[str, Slip]]) -> None:
    try:
        app.open(OwnSlip(app, person, due))
    except (ValueError, OSError) as error:
        app.open(Notice(app, "That slip’s game can’t be opened", f"{due[0][0]}: {error}"))
