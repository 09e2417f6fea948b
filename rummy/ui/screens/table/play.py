"""The play of a hand as the table sees it: the selection, the player's moves, and the pace."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile
from typing import TYPE_CHECKING

from rummy.game.view import View
from rummy.rules.cards import together
from rummy.rules.events import Event
from rummy.rules.moves import Call, Draw, Knock, LayOff, Meld, Move, Pass, Swap, Take, cards_played
from rummy.rules.opening import is_opening
from rummy.rules.referee import referee
from rummy.sitting.order import moved
from rummy.sitting.pieces import Piece
from rummy.sitting.turns import Turns
from rummy.task import Task
from rummy.ui.kit import timing
from rummy.ui.kit.dialog import Notice
from rummy.ui.kit.page import Action, Answer
from rummy.ui.kit.scene import Host
from rummy.ui.screens.table.choices import BestChoices
from rummy.ui.screens.table.choose import WhichMeld
from rummy.ui.screens.table.hints import ask_coach, button_for, cards_to_select, in_mind
from rummy.ui.screens.table.intent import Attempt, Choice, Intent, Moves, ways_of
from rummy.ui.screens.table.knock import KnockDialog, knock_layouts
from rummy.ui.screens.table.moment import Feat, feat_of
from rummy.ui.screens.table.odds import Odds
from rummy.ui.screens.table.opening_panel import progress
from rummy.ui.screens.table.plays import best_play
from rummy.ui.screens.table.prompt import Prompt
from rummy.wording.events import sentence
from rummy.wording.phrases import listed

if TYPE_CHECKING:
    from rummy.coach.phrasing import Hint
    from rummy.coach.shortlist import Shortlist

_SOUNDS = {Draw: "draw", Take: "draw", Meld: "meld", Swap: "meld", Call: "call"}
_WHERE_TO = Prompt("Click the card in your hand whose place these should take.")


class Play:
    def __init__(self, app: Host, turns: Turns) -> None:
        self.app, self.turns = app, turns
        self.selected: list[Piece] = []
        self.message: Prompt | None = None  # stands in for the prompt until the next action
        self.hurried = False
        self.tapped: Take | None = None  # in a spread pile, and waiting for a second tap
        self.thinking = False  # a hint or a computer is taking long enough to say so
        self._asked_at: float | None = None  # when that work began
        self._hinted: Move | None = None
        self._advice: Prompt | None = None
        self.shortlist: Shortlist | None = None  # behind the hint on show
        self._hinting: Task[tuple[Hint, Shortlist]] | None = None
        self._intent = Intent(self.view)
        self._feat: tuple[Feat, float] | None = None  # the latest, and when it was
        self._moved_at = self._due = app.now
        self.wait(timing.COMPUTER_MOVE)

    @property
    def view(self) -> View:
        return self.turns.person.view

    @property
    def intent(self) -> Intent:
        return self.intent_for([p for p in self.turns.person.order if p in self.selected])

    def intent_for(self, pieces: list[Piece]) -> Intent:
        """The last one is reused, since each frame asks many times which melds the cards fit."""
        cards = tuple(piece.card for piece in pieces)
        if self._intent.view is not self.view or self._intent.cards != cards:
            self._intent = Intent(self.view, cards)
        return self._intent

    def wait(self, seconds: float, after: float | None = None) -> None:
        self._due = max(after or 0, self.app.now) + timing.paced(seconds, self.app.settings)

    @property
    def due(self) -> bool:
        return self.hurried or self.app.now >= self._due

    @property
    def burst(self) -> tuple[Feat, float] | None:
        """A feat that is still being celebrated, and the time since it was done."""
        if not self._feat:
            return None
        feat, since = self._feat[0], self.app.now - self._feat[1]
        return (feat, since) if since < feat.seconds else None

    def skip_moment(self) -> None:
        """Ends a celebration, unless the press is the second half of the move's double click."""
        if self.app.now - self._moved_at > timing.DOUBLE_CLICK:
            self._feat = None
            self.hurried = self.hurried or self.view.table.result is not None

    def hurry(self) -> None:
        # The second half of a double click on Discard must not use up the pause for taking it back.
        self.hurried = self.hurried or self.app.now - self._moved_at > timing.DOUBLE_CLICK

    def in_turn(self, action: Action) -> None:
        """Out of turn, the same click or key skips ahead."""
        if self.view.to_move:
            action()
        else:
            self.hurry()

    @property
    def digging(self) -> bool:
        """Whether any card of a spread pile may be asked for now."""
        view = self.view
        drawing = view.to_move and view.table.phase == "draw" and not self.turns.curtained
        return drawing and view.rules.variant.spread_pile

    def hold_for_undo(self) -> None:
        self.message = Prompt("To take that move back, click Undo or press Z.", "undo")
        self.wait(3 * timing.TAKE_BACK)

    def computer_move(self) -> Move | None:
        return self.turns.computer_move()

    def let_computer_move(self) -> None:
        move = self.computer_move()
        self._note_thought(move is None)
        if move is not None and self.due:
            letting_go = isinstance(move, Pass) and self.view.table.phase == "call"
            self._make((move,), [])
            pause = timing.GOING_OUT if isinstance(move, Call) else timing.COMPUTER_MOVE
            self._moved(move, timing.MOVE if letting_go else pause)

    def _note_thought(self, awaited: bool) -> None:
        now = self.app.now
        began = now if self._asked_at is None else self._asked_at
        self._asked_at = began if awaited else None
        self.thinking = awaited and now - began > timing.THINKING

    def cover(self) -> None:
        self.turns.cover()
        self.clear()
        self.hurried = False
        self.app.redraw()

    def select(self, piece: Piece) -> None:
        if self.message is _WHERE_TO and piece not in self.selected:
            person = self.turns.person
            chosen = [each for each in person.order if each in self.selected]
            rest = [each for each in person.order if each not in chosen]
            rightwards = person.order.index(piece) > person.order.index(chosen[0])
            person.arrange(moved(person.order, chosen, rest.index(piece) + rightwards))
            self.clear()
            return
        if self._hinted and piece not in self.selected:  # the hint's cards were not their choice
            self.selected = []
        self.hush()
        if piece in self.selected:
            self.selected.remove(piece)
        else:
            self.selected.append(piece)

    def ask_where_to(self) -> None:
        """The next card clicked is where the selected ones go, for a player who cannot drag."""
        self.hush()
        self.message = _WHERE_TO

    def select_for(self, move: Move) -> None:
        self.selected = self.turns.person.pieces.latest(cards_to_select(move))

    def clear(self) -> None:
        self.selected = []
        self.hush()

    def hush(self) -> None:
        """Drop the message and the hint, which were about things as they stood."""
        if self._hinting:
            self._hinting.cancel()
        self.message = self._hinted = self._hinting = self.shortlist = self.tapped = None
        self._note_thought(False)

    @property
    def suggested(self) -> Move | None:
        return self._hinted

    def ask_for_hint(self) -> None:
        if self.turns.face_down:
            self.attempt("Calling “Rummy!” scores the card for you.")
        elif self.shortlist:
            self.message = self._advice  # a refusal may have taken its place
            self.app.open(BestChoices(self.app, self.view.table, self.shortlist))
        elif not self._hinting:
            chosen, names = in_mind(self.intent), self.turns.person.names
            self._hinting, self.tapped = Task(partial(ask_coach, self.view, chosen, names)), None
            self._note_thought(True)

    def show_odds(self) -> None:
        def show() -> None:
            self.turns.mark_helped()
            self.app.open(Odds(self.app, self.turns.person))

        if self.turns.helped or self.turns.practice:
            show()
        else:
            words = (
                "They are Expert’s guess at what the others hold, from the play so far. Like a "
                "hint, they mark this game as helped."
            )
            offer = Answer("show-odds", "Show the odds", show, "enter")
            self.app.open(Notice(self.app, "Show the odds?", words, offer, "Play on"))

    def await_hint(self) -> bool:
        """Show the hint once it is ready. Returns whether one was being thought about."""
        hinting = self._hinting
        done = hinting is not None and hinting.done
        if hinting:
            self._note_thought(not done)
        if hinting and done:
            hint, self.shortlist = hinting.result()
            self._hinted, self._hinting = hint.move, None
            self.select_for(hint.move)
            self._advice = Prompt(hint.advice, button_for(hint.move), why=hint.reason)
            self.message = self._advice
            self.turns.mark_helped()
            self.app.redraw()
        return hinting is not None

    def attempt(self, attempt: Attempt, pieces: list[Piece] | None = None) -> None:
        """Make the player's moves, ask what is meant, or say why not."""
        table, play = self.view.table, partial(self._play, pieces or self.selected)
        if isinstance(attempt, str):
            self.message = Prompt(attempt, warning=True)
            self.app.sound("refused")
            self.app.say(attempt)  # the prompt may have said the same already
        elif self._hinted and (self._hinted,) in ways_of(attempt) and isinstance(attempt, Choice):
            play((self._hinted,))
        elif isinstance(attempt, Choice):
            self.app.open(WhichMeld(self.app, table, attempt, play))
        elif attempt == (Pass(),) and table.phase == "draw":
            words = "The stock is empty, so passing ends the hand. That can’t be undone."
            end = Answer("end-hand", "End the hand", partial(play, attempt), "enter")
            self.app.open(Notice(self.app, "Pass, and end the hand?", words, end, "Play on"))
        else:
            play(attempt)

    def _play(self, pieces: list[Piece], moves: Moves) -> None:
        self._make(moves, pieces)
        self.clear()
        self._moved_at = self.app.now
        self._moved(moves[-1], timing.TAKE_BACK)
        view = self.view
        if isinstance(moves[-1], Take) and view.table.owed is not None:
            way = best_play(view.table, view.cards)
            alike = takewhile(lambda move: isinstance(move, type(way[0])), way)
            self.selected = self.turns.person.pieces.latest(together(map(cards_played, alike)))

    def _make(self, moves: Moves, pieces: list[Piece]) -> None:
        known = len(self.view.events)
        self.turns.play(*moves, pieces=pieces)
        for event in self.view.events[known:]:
            self.app.say(sentence(event, self.turns.person.names))

    def _moved(self, move: Move, pause: float) -> None:
        view = self.view
        self.message = None
        self.app.redraw()
        feat = feat_of(self.turns.person)
        if feat and not self.app.settings.reduced_motion:
            self._feat = feat, self.app.now
        if view.table.result:
            self.app.sound(feat.sound if feat else "hand_over")
            self.hurried, self._moved_at = False, self.app.now
            pause = timing.GOING_OUT + (feat.seconds - 1 if feat else 0)
        elif not isinstance(move, Pass):
            self.app.sound(_SOUNDS.get(type(move), "place"))
        # A call is rare, and must be seen even by a player who is skipping ahead.
        self.hurried = self.hurried and not view.to_move and not isinstance(move, Call)
        self.wait(pause)

    def tap(self, take: Take) -> None:
        """The first tap on a card that would be owed shows what it brings, and the second takes."""
        if take in (self.tapped, self.suggested) or not referee(self.view.rules).is_owed(
            self.view.table, take
        ):
            self.take(take)
        else:
            self.hush()
            self.tapped = take

    def take(self, take: Take) -> None:
        self.attempt(self.intent.take(take))

    def lay_off(self, meld: int | None = None) -> None:
        intent, suggested = self.intent, self.suggested
        fitting = intent.fitting()
        if (
            meld is None
            and isinstance(suggested, LayOff | Swap | Call)
            and suggested.meld in fitting
        ):
            meld = suggested.meld
        if meld is None and len(fitting) > 1:
            numbers = listed([str(number + 1) for number in fitting[:12]], "or")
            how = f"Click one that glows, or press its number: {numbers}."
            self.message = Prompt("Which meld?", why=how)
        else:
            self.attempt(intent.lay_off(fitting[0] if meld is None and fitting else meld))

    def lay_off_by_digit(self, digit: int) -> None:
        """From the tenth meld on, the last digit of its number stands for it."""
        melds = [n for n in range(len(self.view.table.melds)) if (n + 1) % 10 == digit]
        fitting = [n for n in self.intent.fitting() if n in melds]
        if len(fitting) > 1:
            self.attempt(
                Choice(tuple(w for n in fitting for w in ways_of(self.intent.lay_off(n)))[:9])
            )
        elif melds:
            self.lay_off((fitting or melds)[0])

    def knock(self) -> None:
        """A knock is made at once only where the player has left nothing to choose."""
        view, attempt = self.view, self.intent.knock()
        match attempt:
            case (Knock(card),) if card is not None and (
                not self.selected or len(knock_layouts(view, card)) > 1
            ):
                self.app.open(
                    KnockDialog(self.app, view, card, lambda knock: self.attempt((knock,)))
                )
            case _:
                self.attempt(attempt)

    def sort(self) -> None:
        person = self.turns.person
        person.sort_next()
        why = "Sort again for another order."
        if (so_far := progress(person)) and so_far.held is not None:
            total = so_far.down + so_far.held
            why = f"Your best opening is worth {total}, and you need {so_far.needed}."
        self.message = Prompt(f"Sorted by {person.sort}.", why=why)
        if not self.view.rules.variant.knocking and not self.turns.practice:
            self.app.settings.sort = person.sort
            self.app.store.save_settings()

    def undo(self) -> None:
        turns = self.turns
        if not turns.can_undo:
            self.attempt("There is nothing to undo.")
        elif turns.undo_is_free or turns.helped or turns.practice:
            self._undo()
        else:
            words = (
                "You have seen more since that move. You may still take it back, and this game "
                "will then be marked as helped."
            )
            undo = Answer("undo", "Undo", self._undo, "z")
            self.app.open(Notice(self.app, "Go further back?", words, undo, "Play on"))

    def _undo(self) -> None:
        before = self.view.events
        self.turns.undo()
        self._tell("Taken back", before[len(self.view.events) :])
        self._rewound()

    def take_back_opening(self) -> None:
        while is_opening(self.view.table) and self.turns.undo_is_free:
            self._undo()

    def redo(self) -> None:
        if self.turns.can_redo:
            known = len(self.view.events)
            self.turns.redo()
            self._tell("Played again", self.view.events[known:])
            self._rewound()
        else:
            self.attempt("There is nothing to redo.")

    def _tell(self, heading: str, events: Sequence[Event]) -> None:
        told = (sentence(event, self.turns.person.names) for event in events)
        self.app.say(" ".join([f"{heading}:", *told]))

    def _rewound(self) -> None:
        self.clear()
        self.hurried = False
        self.app.sound("draw")
        self.wait(timing.TAKE_BACK)
