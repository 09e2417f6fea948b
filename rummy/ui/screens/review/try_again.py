"""A decision put to the player once more, and the rest of the hand played on from there."""

from functools import partial
from typing import TYPE_CHECKING

from rummy.coach.findings import Decision, HandReview
from rummy.coach.story import short_price, turn_in_words
from rummy.rules.state import Result
from rummy.sitting.practice import retry
from rummy.sitting.sitting import Sitting
from rummy.ui.kit.page import Answer
from rummy.ui.kit.scene import Host
from rummy.ui.screens.review.move_list import colour_of
from rummy.ui.screens.review.practice import PracticeTable, Question
from rummy.ui.screens.review.verdict import Line, Verdict
from rummy.wording.events import ending
from rummy.wording.moves import done
from rummy.wording.results import scores_sentence

if TYPE_CHECKING:
    from rummy.coach.answers import Judged

_BACK = Answer("back-to-review", "Back to review", lambda: None, "enter")


class TryAgain(Question):
    def __init__(
        self, app: Host, sitting: Sitting, hand_number: int, reviewed: HandReview, place: int
    ) -> None:
        self._first = reviewed.decisions[place]
        super().__init__(app, retry(sitting, hand_number, place), self._first.played)
        self._again = partial(TryAgain, app, sitting, hand_number, reviewed, place)
        self._result = sitting.game.results[hand_number]

    def task(self) -> str:
        return f"Last time: {done(self._first.played, self._first.view.table)}"

    def answered(self, judged: "Judged") -> None:
        app, first, now = self.app, self._first, judged.decision
        table = first.view.table
        lines = [
            Line("First time", done(first.played, table), short_price(first), colour_of(first)),
            Line(
                "This time",
                turn_in_words(now.chosen.moves, table),
                short_price(now),
                colour_of(now),
            ),
        ]
        if judged.fault:
            lines.append(Line("Better", f"{turn_in_words(now.best, table)} {judged.fault.why}"))
        elif judged.why and not now.better:
            lines.append(Line("Why", judged.why))
        play_on = partial(PlayOn, app, self.sitting, self._result)
        ways = [
            Answer("try-again", "Try again", lambda: app.open(self._again()), "t"),
            Answer("play-on", "Play on from here", lambda: app.open(play_on()), "p"),
            _BACK,
        ]
        app.open(Verdict(self, _title(first, now), lines, ways))


def _title(first: Decision, now: Decision) -> str:
    if now.is_right:
        return "That’s about as good as the best" if now.better else "That’s the best move"
    return "Better, but not the best" if now.loss < 0.95 * first.loss else "Not that one"


class PlayOn(PracticeTable):
    """`first` is how the hand really ended."""

    def __init__(self, app: Host, sitting: Sitting, first: Result) -> None:
        super().__init__(app, sitting)
        self._first = first

    def task(self) -> str:
        return "Play on, and see how it would have gone."

    def hand_over(self) -> None:
        game, names = self.sitting.game, self.sitting.names
        lines = []
        for when, result in (("First time", self._first), ("This time", game.results[-1])):
            lines.append(
                Line(when, f"{ending(result, names)}. {scores_sentence(result.scores, names)}")
            )
        self.app.open(Verdict(self, "The same hand, both ways", lines, [_BACK]))
