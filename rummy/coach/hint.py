"""Expert's next move, in words, with a reason. Importing this imports numpy."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from rummy.coach.alternatives import beginning, held_back, other_discard, other_draw, other_meld
from rummy.coach.case import FEW_CARDS, Case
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
from rummy.rules.cards import NO_CARDS, Card
from rummy.rules.moves import Discard, Knock, Meld, Move, PutDown, cards_played
from rummy.wording import reasons as why
from rummy.wording.hints import LABELS, explain, gamble, purpose
from rummy.wording.moves import (
    Surprise,
    advice,
    discard_though,
    either_discard,
    holding_back,
    not_yet,
    while_holding,
)
from rummy.wording.phrases import Names, plain

MOST_WORDS, _FEW, _MANY_POINTS = 30, 5, 3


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
        if not mine and (partly := _putting_down_part(ours, names)):
            return partly
        reason = _against(ours, mine) if mine else _for(ours)
        return Hint(first, words, in_words(reason, view, names), (reason,))
    held = held_back(ours)
    kept = Case(view, held) if held else None
    if mine and not isinstance(mine.move, Discard):
        kept, mine = mine, None
    reason = _against(ours, mine) if mine else _for_discard(ours, first.card)
    if surprise := _surprise(ours, first.card, None if kept else reason):
        words = discard_though(first.card, surprise)
    elif not kept and isinstance(reason, why.Alike) and isinstance(other := reason.other, Discard):
        reason = replace(reason, discards=_in_common(ours, first.card, other.card))
        words = either_discard(first.card, other.card) if reason.discards else words
    because, plainly = in_words(reason, view, names), advice(first, view.table)
    if not kept:
        warning = _warning(ours, None, reason, names)
        ways = [(words, because + warning), (words, because), (plainly, because)]
        return _shortened(Hint(first, told, said, (reason,)) for told, said in ways)
    # What is held back is the surprise, so it comes last, and all else gives way to it.
    waiting = _for_holding(ours, kept)
    warning = _warning(ours, kept, waiting, names)
    full, brief = _holding_in_words(ours, kept, waiting, names)
    dull = isinstance(reason, why.Alike | why.Judgement | why.OnlyMove | why.Unwanted | why.Spare)
    both = [f"{because} {held}" for held in (full + warning, brief + warning, brief)]
    telling = mine or not (dull or normal.turn(view)[-1] == first)
    alone = [(words, full + warning), (words, brief + warning), (plainly, brief)]
    return _shortened(
        [
            *(Hint(first, words, said, (reason, waiting)) for said in both if telling),
            *(Hint(first, told, said, (waiting,)) for told, said in alone),
        ]
    )


def _shortened(ways: Iterable[Hint]) -> Hint:
    """The first that is short enough, or else the last."""
    for way in ways:
        if len(way.words.split()) <= MOST_WORDS:
            break
    return way


def _putting_down_part(ours: Case, names: Names | None) -> Hint | None:
    """Where the advice is to put some cards down, and hold back those that come to mind first."""
    view, usual = ours.view, normal.turn(ours.view)[0]
    if not isinstance(ours.move, PutDown) or not isinstance(usual, Meld) or ours.out:
        return None
    if not ours.left.includes(cards_played(usual)):
        return None
    both = Case(view, replace(ours.turn, moves=(*ours.puts, usual)))
    if not (waiting := melds.holding(ours, both)):
        return None
    wait = holding_back([usual], False, ours.after)
    because = f"{wait}. {in_words(waiting, view, names)}"
    return Hint(ours.move, advice(ours.move, view.table), because, (waiting,))


def in_words(reason: why.Reason, view: View, names: Names | None) -> str:
    return explain(reason, _seat_names(view, names))


def _seat_names(view: View, names: Names | None) -> Sequence[str]:
    seats = len(view.table.held)
    unnamed = ["another player" if seats > 2 else "your opponent"] * seats
    if seats > 2:
        unnamed[(view.seat + 1) % seats] = "the next player"
    return names.by_seat if names else unnamed


def _holding_in_words(
    ours: Case, kept: Case, reason: why.Reason, names: Names | None
) -> tuple[str, str]:
    """In full, and briefly."""
    view, because = ours.view, in_words(reason, ours.view, names)
    if isinstance(reason, why.Alike):
        return because, because
    if kept.knock or kept.out:
        return (said := f"{not_yet(bool(kept.knock))} {because}"), said
    hold = holding_back(
        kept.puts, not kept.put_down.includes((ours.left - ours.loose).real), view.table
    )
    roomy = ours.fewest > FEW_CARDS and not isinstance(reason, why.Judgement)
    time = while_holding(_seat_names(view, names)[ours.nearest], ours.fewest) if roomy else ""
    brief = f"{hold}, {aim}." if (aim := purpose(reason)) else f"{hold}. {because}"
    return f"{hold} {time or 'for now'}. {because}", brief


def _warning(ours: Case, kept: Case | None, reason: why.Reason, names: Names | None) -> str:
    nearest = _seat_names(ours.view, names)[ours.nearest]
    return f" {gamble(nearest, ours.fewest)}" if _is_gamble(ours, kept, reason) else ""


def _is_gamble(ours: Case, kept: Case | None, reason: why.Reason) -> bool:
    """Whether the advice keeps many more points than it need, with a rival nearly out."""
    cautious = isinstance(reason, why.Alike | why.LetsOut | why.Judgement | why.ShedsInTime)
    if ours.fewest > FEW_CARDS or cautious:
        return False
    if kept:
        return not kept.out
    assert ours.thrown is not None
    dearest = max((ours.points[card] for card in ours.loose), default=0)
    return ours.fewest < FEW_CARDS and dearest - ours.points[ours.thrown] >= _MANY_POINTS


def _in_common(ours: Case, card: Card, other: Card) -> Literal["idle", "partners"] | None:
    loose = ours.loose_among(ours.view.cards)
    if card not in loose or other not in loose:
        return None
    if len(loose) == 2 and ours.partners(card, loose):
        return "partners"
    return None if ours.partners(card, loose) or ours.partners(other, loose) else "idle"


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
        rival = None if melds.opens(ours) else other_meld(ours)
        found = melds.of_two_melds(ours, Case(view, rival)) if rival else None
        telling = isinstance(found, why.ScoresMore | why.FewerLoose | why.LeavesMore)
        return (found if telling else None) or melds.putting_down(ours, ours.move)
    other = other_draw(view)
    return compare(view, ours.turn, other) if other else pile.forced(ours)


def _for_discard(ours: Case, card: Card) -> why.Reason:
    """Against the plain player's discard. Where that is the advice, against the next likeliest."""
    view, usual = ours.view, normal.turn(ours.view)[-1]
    loose = ours.loose_among(view.cards)
    if isinstance(usual, Discard) and usual.card != card and not view.refusal(usual):
        found = compare(view, ours.turn, appraise(view, usual))
        vague = isinstance(found, why.Alike | why.Judgement | why.Hopes | why.Room | why.MoreOuts)
        return (discards.least_hopeful(ours, card) if vague else None) or found
    if found := discards.plainly(ours, card):
        return found
    if card in loose and ours.throws_highest and ours.fewest < FEW_CARDS:
        equals = (c for c in normal.discards(view) if c in ours.loose and c != card)
        equal = next((c for c in equals if ours.points[c] == ours.points[card]), None)
        if equal is not None and ours.live_partners(card, loose):
            return compare(view, ours.turn, appraise(view, Discard(equal)))
        return why.ShedsInTime(None, ours.nearest, ours.fewest)
    if of_itself := discards.least_hopeful(ours, card):
        return of_itself
    if not (other := other_discard(ours)):
        return why.OnlyMove()
    found = compare(view, ours.turn, other)
    highest = card in loose and all(ours.points[c] < ours.points[card] for c in loose - card)
    return why.Unwanted("any") if highest and isinstance(found, why.Judgement) else found


def _for_holding(ours: Case, kept: Case) -> why.Reason:
    if kept.out or kept.knock:
        return endings.reason(ours, kept) or on_balance(ours, kept)
    return melds.holding(ours, kept) or on_balance(ours, kept)


def _surprise(ours: Case, card: Card, reason: why.Reason | None) -> Surprise | None:
    """What a player would not expect of the discard, if there is anything."""
    loose = ours.loose_among(ours.view.cards)
    if card in loose:
        # These reasons say nothing of the pair that is broken, unless they compare its two cards.
        partners = NO_CARDS if card in ours.left else ours.live_partners(card, loose)
        match reason:
            case (
                why.Safer(other)
                | why.Gift(other)
                | why.WorthMore(other)
                | why.ForOpening(other)
                | why.FeedsPile(other)
                | why.Sheds(other, _, "usual")
                | why.Hopes(other, _, 0)
                | why.ShedsInTime(other)
                | why.Judgement(Discard(other))
            ):
                return None if other is not None and other in partners else partners
        return None
    if not loose and not ours.loose:
        return None
    if card.is_joker:
        return "joker"
    if not (pairs := ours.pairs(card, ours.view.cards - loose)):
        return "lays_off"
    return "with_joker" if pairs[0].jokers else "melded"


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
