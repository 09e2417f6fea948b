"""Reads a reason as a stranger would, and checks each sentence against the position.

A sentence passes if it is true, and speaks for the advice against the other turn. It is read from
its words alone, and one that no claim here describes fails.
"""

import re
from collections.abc import Callable
from math import log
from typing import Any, TypeVar

from rummy.coach.tracker import track
from rummy.game.game import Game
from rummy.players.risk import risk, risk_of
from rummy.players.turn import Turn
from rummy.rules.cards import Card, Cards, card, row, together
from rummy.rules.moves import Discard
from rummy.rules.points import card_points
from rummy.rules.referee import referee
from rummy.wording.phrases import RANK_NAMES
from tools.hints.sides import Side

_NUMBERS = {name: n for n, name in enumerate(RANK_NAMES, 1)} | {"one": 1, "twenty": 20}
_CARD = "(?:JK(?:=[A2-9TJQK][SHDC]?)?|[A2-9TJQK][SHDC])"
_LOOSELY = {"hardly ever": 0.025, "about half the time": 0.5, "nearly every time": 0.97}


def _chance(words: str) -> float:
    if words in _LOOSELY:
        return _LOOSELY[words]
    _, some, _, _, every = words.split()
    return _NUMBERS[some] / _NUMBERS[every]


def _cards(words: str) -> tuple[Card, ...]:
    """A run may be given by its ends."""
    named = row(" ".join(re.findall(_CARD, words)))
    return (named[0], named[0], named[1]) if " to " in words else named


# What may stand in a claim's braces: its pattern, and how it is read.
_SLOTS: dict[str, tuple[str, Callable[[str], object] | None]] = {
    "card": (_CARD, card),
    "cards": (f"{_CARD}(?:(?:, | or | and | to | ){_CARD})*", _cards),
    "n": (r"\d+", int),
    "odds": (rf"{'|'.join(_LOOSELY)}|about \w+ times? in \w+", _chance),
    "rank": ("|".join(RANK_NAMES), RANK_NAMES.index),
    "who": ("[Yy]our opponent|[Tt]he next player|[Aa]nother player", str.lower),
    "rival": ("[Yy]our opponent|[Tt]he next player", None),
    "s": ("s?", None),
}
Check = TypeVar("Check", bound=Callable[..., object])
_CLAIMS: list[
    tuple[re.Pattern[str], list[Callable[[str], object]], Callable[..., object], str]
] = []


def claim(*sentences: str) -> Callable[[Check], Check]:
    def register(check: Check) -> Check:
        for sentence in sentences:
            pattern, readers = "", []
            for n, part in enumerate(re.split("{(.*?)}", sentence)):
                slot, reader = _SLOTS[part] if n % 2 else (re.escape(part), None)
                pattern += f"({slot})" if reader else f"(?:{slot})"
                readers += [reader] if reader else []
            _CLAIMS.append((re.compile(pattern), readers, check, sentence))
        return check

    return register


def every_claim() -> list[str]:
    return [sentence for *_, sentence in _CLAIMS]


def is_about(said: float, chance: float) -> bool:
    """Within half a step of the scale of odds, or beyond its end."""
    if not 0.025 < chance < 0.97:
        return said == min(0.97, max(0.025, chance))
    return abs(log(said / (1 - said)) - log(chance / (1 - chance))) <= 0.65


class Facts:
    """A position, with the advised turn and the other."""

    def __init__(self, game: Game, ours: Turn, theirs: Turn) -> None:
        self.view = view = game.view(game.table.to_move)
        self.table, self.rules, self.seats = view.table, view.rules, len(view.table.held)
        self.ours, self.theirs = Side(view, ours), Side(view, theirs)
        self.throw, self.keep = self.ours.thrown, self.theirs.thrown
        self.next, self.points = (view.seat + 1) % self.seats, card_points(view.rules)
        self.live, self.known = track(view).live, track(view).known[self.next]
        self.hidden = track(view).unseen + together(track(view).known)
        self.their_hand = game.hand.state.cards[self.next]  # as it really is
        self.sizes = [n for seat, n in enumerate(view.table.held) if seat != view.seat]
        self.gap, self.gain = ours.points - theirs.points, ours.wins - theirs.wins
        self.draws_left = referee(view.rules).draws_left(view.table)
        # Each chance of a card being of use that was stated, and whether it really was.
        self.forecasts: list[tuple[float, bool]] = []

    @property
    def draws_again(self) -> bool:
        return (self.table.stock if self.draws_left is None else self.draws_left) >= self.seats

    def hopes(self, side: Side, kept: Card) -> Cards:
        return Cards.of(c for c in self.live.real if side.joins(kept, c) and side.frees(kept, c))

    def are_hopes(self, side: Side, kept: Card, named: tuple[Card, ...]) -> bool:
        return self.draws_again and all(c in self.live and side.frees(kept, c) for c in named)

    def outs(self, side: Side) -> range:
        """A card that melds more cards but fewer points, or the reverse, may count or not."""
        helps = [side.helps(card) for card in self.live]
        return range(sum(map(all, helps)), sum(map(any, helps)) + 1)

    def risk(self, side: Side, thrown: Card) -> float:
        """The analysis's own figure."""
        discards = side.turn.moves[-1] == Discard(thrown)
        return (risk_of(self.view, side.turn.moves) or 0) if discards else risk(self.view, thrown)

    def is_risk(self, side: Side, thrown: Card, said: float) -> bool:
        usable = side.pairs(thrown, self.their_hand) or side.fits(thrown)
        self.forecasts.append((said, bool(usable)))
        return is_about(said, self.risk(side, thrown))

    def read(self, reason: str) -> list[tuple[str, str, bool]]:
        """Each sentence, the claim that it makes, and whether that holds."""
        return [self._read(sentence) for sentence in re.split(r"(?<=\.) ", reason)]

    def _read(self, sentence: str) -> tuple[str, str, bool]:
        sentence = re.sub("^Still, (.)", lambda found: found[1].upper(), sentence)
        for pattern, readers, check, form in _CLAIMS:
            if found := pattern.fullmatch(sentence):
                values: list[Any] = [r(v) for r, v in zip(readers, found.groups(), strict=True)]
                return sentence, form, bool(check(self, *values))
        return sentence, "", False
