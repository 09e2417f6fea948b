"""Expert's next move, in words, with a reason. Importing this imports numpy."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rummy.coach.alternatives import beginning, held_back, other_discard, other_draw
from rummy.coach.case import Case
from rummy.coach.findings import Choice
from rummy.coach.loss import loss
from rummy.coach.reasons import discards, endings, melds, pile
from rummy.coach.reasons.compare import compare, fact, on_balance
from rummy.game.view import View
from rummy.players import normal
from rummy.players.analysis import appraise, turns
from rummy.players.holdings import holds
from rummy.players.risk import risk_of
from rummy.players.turn import Turn
from rummy.rules.cards import Card
from rummy.rules.moves import Discard, Knock, Meld, Move, PutDown
from rummy.wording import reasons as why
from rummy.wording.hints import LABELS, explain
from rummy.wording.moves import Surprise, advice, discard_though, either_discard, holding_back
from rummy.wording.phrases import Names, plain

MOST_WORDS, _FEW = 30, 5


class Hint(Struct, frozen=True):
    move: Move
    advice: str
    reason: str
    facts: tuple[why.Reason, ...]  # that the reason puts into words

    @property
    def words(self) -> str:
        return f"{self.advice} {self.reason}"


class Shortlist(Struct, frozen=True):
    choices: tuple[Choice, ...]
    own: Turn | None


def hint(view: View, instead: Move | None = None, names: Names | None = None) -> Hint:
    """`instead` is a legal move that the player has in mind."""
    ours, own = Case(view, turns(view)[0]), _in_mind(view, instead)
    mine = Case(view, own) if own and own != ours.turn else None
    first, words = ours.move, advice(ours.move, view.table)
    if not isinstance(first, Discard) or ours.out:
        reason = _against(ours, mine) if mine else _for(ours)
        return Hint(first, words, in_words(reason, view, names), (reason,))
    held = held_back(ours)
    kept = Case(view, held) if held else None
    if mine and not isinstance(mine.move, Discard):
        kept, mine = mine, None
    reason = _against(ours, mine) if mine else _for_discard(ours, first.card)
    thrown = in_words(reason, view, names)
    breaks_pair = not kept and isinstance(reason, why.Safer | why.WorthMore | why.Judgement)
    if (surprise := _surprise(ours, first.card, breaks_pair)) is not None:
        words = discard_though(first.card, surprise)
    if not kept:
        plain_card = surprise is None
        if isinstance(reason, why.Alike) and isinstance(reason.other, Discard) and plain_card:
            words, thrown = either_discard(first.card, reason.other.card)
        return Hint(first, words, thrown, (reason,))
    waiting = _for_holding(ours, kept)
    hold = in_words(waiting, view, names)
    if not isinstance(waiting, why.Alike):
        hold = f"{holding_back(kept.turn.moves, kept.out, view.table)} {hold}"
    # What is held back is the surprise, so the discard's own reason is the one to give way.
    both = Hint(first, words, f"{thrown} {hold}", (reason, waiting))
    dull = isinstance(reason, why.Alike | why.Judgement | why.OnlyMove | why.Unwanted | why.Spare)
    telling = mine or (not dull and normal.turn(view)[-1] != first)
    if telling and len(both.words.split()) <= MOST_WORDS:
        return both
    return Hint(first, words, hold, (waiting,))


def in_words(reason: why.Reason, view: View, names: Names | None) -> str:
    seats = len(view.table.held)
    unnamed = ["another player" if seats > 2 else "your opponent"] * seats
    if seats > 2:
        unnamed[(view.seat + 1) % seats] = "the next player"
    return explain(reason, names.by_seat if names else unnamed)


def _in_mind(view: View, move: Move | None) -> Turn | None:
    if move is None:
        return None
    best = turns(view)[0]
    # The player may have picked the second of two melds, or the card to knock with.
    last = best.moves[-1]
    knocks = isinstance(move, Discard) and isinstance(last, Knock) and last.card == move.card
    comes_later = knocks or (move in best.moves and not isinstance(move, Discard))
    return best if move == best.moves[0] or comes_later else beginning(view, move)


def _against(ours: Case, mine: Case) -> why.Reason:
    """A player's own choice is never argued with where it is as good."""
    alike = not loss(ours.view, ours.turn, mine.turn)
    return (None if alike else fact(ours, mine)) or on_balance(ours, mine)


def _for(ours: Case) -> why.Reason:
    """Of any first move but a plain discard."""
    view = ours.view
    if ours.out or ours.knock:
        return endings.ending(ours)
    if isinstance(ours.move, PutDown):
        plainly = Case(view, replace(ours.turn, moves=normal.turn(view)))
        another_way = isinstance(ours.move, Meld) and ours.move not in plainly.puts and plainly.puts
        found = melds.reason(ours, plainly) if another_way and not melds.opens(ours) else None
        better_way = found if isinstance(found, why.ScoresMore | why.FewerLoose) else None
        return better_way or melds.putting_down(ours, ours.move)
    other = other_draw(view)
    return compare(view, ours.turn, other) if other else pile.forced(ours)


def _for_discard(ours: Case, card: Card) -> why.Reason:
    """Against the plain player's discard. Where that is the advice, against the next likeliest."""
    view, usual = ours.view, normal.turn(ours.view)[-1]
    loose = ours.loose_among(view.cards)
    if isinstance(usual, Discard) and usual.card != card and not view.refusal(usual):
        return compare(view, ours.turn, appraise(view, usual))
    if found := discards.plainly(ours, card):
        return found
    if not (other := other_discard(ours)):
        return why.OnlyMove()
    found = compare(view, ours.turn, other)
    highest = card in loose and discards.is_highest(ours, card, loose)
    return why.Unwanted("any") if highest and isinstance(found, why.Judgement) else found


def _for_holding(ours: Case, kept: Case) -> why.Reason:
    found = endings.reason(ours, kept) if kept.out or kept.knock else melds.holding(ours, kept)
    return found or on_balance(ours, kept)


def _surprise(ours: Case, card: Card, even_a_pair: bool) -> Surprise | None:
    """What a player would not expect of the discard, if there is anything."""
    loose = ours.loose_among(ours.view.cards)
    if card in loose:
        return next(iter(ours.partners(card, loose)), None) if even_a_pair else None
    if not loose and not ours.loose:
        return None
    if card.is_joker:
        return "joker"
    return "melded" if ours.pairs(card, ours.view.cards - loose) else "lays_off"


def best_few(view: View, instead: Move | None = None) -> Shortlist:
    """The best turns, and the one that the player has in mind however it ranks."""
    found, own = list(turns(view)), _in_mind(view, instead)
    if own and own not in found:
        found.insert(max(1, sum(turn.wins >= own.wins for turn in found)), own)
    return Shortlist(ranked(view, found, [*found[:_FEW], own]), own)


def ranked(view: View, found: Sequence[Turn], shown: Sequence[Turn | None]) -> tuple[Choice, ...]:
    """Those of them that are to be shown, each with a few words against the first."""
    best, choices = found[0], []
    merit = LABELS[why.Alike if found[1:] else why.OnlyMove][0]
    for rank, turn in enumerate(found[1:], 2):
        if turn in shown and not loss(view, best, turn):
            choices.append(Choice(1, turn, LABELS[why.Alike][1]))
        elif turn in shown:
            good, bad = LABELS[type(compare(view, best, turn))]
            merit = merit if any(choice.rank > 1 for choice in choices) else good
            choices.append(Choice(rank, turn, bad))
    return Choice(1, best, merit), *sorted(choices, key=lambda choice: choice.rank)


def _as_data(view: View, turn: Turn) -> dict[str, Any]:
    moves = turn.moves if view.table.phase == "play" else turn.moves[:1]
    found = {
        "moves": list(map(str, moves)),
        "points": turn.points,
        "wins": turn.wins,
        "exact": turn.exact,
    }
    risk = risk_of(view, moves)
    return found if risk is None else found | {"risk": risk}


def as_data(view: View) -> dict[str, Any]:
    """What `rummy.analyse` returns."""
    return {
        "turns": [_as_data(view, turn) for turn in turns(view)],
        "reason": plain(hint(view).words),
        "holds": [{str(card): number for card, number in held.items()} for held in holds(view)],
    }
