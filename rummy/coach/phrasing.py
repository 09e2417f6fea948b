"""Words a hint within `MOST_WORDS`, and points out whatever in it would surprise a player."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from rummy.coach.case import FEW_CARDS, MANY_POINTS, Case
from rummy.game.view import View
from rummy.players.risk import risk
from rummy.rules.cards import NO_CARDS, Card
from rummy.rules.moves import Discard, Move
from rummy.rules.points import hand_points
from rummy.wording import reasons as why
from rummy.wording.hints import explain, gamble, in_brief, nothing_to_lose, purpose
from rummy.wording.moves import (
    KEEP_BACK,
    Surprise,
    advice,
    discard_though,
    either_discard,
    holding_back,
    not_yet,
    while_holding,
)
from rummy.wording.phrases import Names

MOST_WORDS = 30


class Hint(Struct, frozen=True):
    move: Move
    advice: str
    reason: str
    facts: tuple[why.Reason, ...]  # the facts that `reason` puts into words

    @property
    def words(self) -> str:
        return f"{self.advice} {self.reason}"


def in_words(reason: why.Reason, view: View, names: Names | None) -> str:
    return explain(reason, _seat_names(view, names))


def on_its_own(reason: why.Reason, view: View, names: Names | None) -> str:
    """For the review and the puzzles, where no advice to hold cards back comes before it."""
    holds = isinstance(reason, why.KeepsShut | why.Hides | why.GoesRummy | why.GuardsJoker)
    return f"{KEEP_BACK} " * holds + in_words(reason, view, names)


def discarding(ours: Case, move: Discard, reason: why.Reason, names: Names | None) -> Hint:
    words, reason = _discard_in_words(ours, move, reason)
    because, warning = in_words(reason, ours.view, names), _warning(ours, None, reason, names)
    ways = [(words, because + warning), (words, because), (advice(move, ours.view.table), because)]
    return _shortened([Hint(move, told, said, (reason,)) for told, said in ways])


def holding(
    ours: Case,
    move: Discard,
    reason: why.Reason,
    usual: bool,
    kept: Case,
    waiting: why.Reason,
    names: Names | None,
) -> Hint:
    """The hint for a discard that holds back the melds or the knock of the turn `kept`.

    `reason` is why this card is thrown, which a `usual` discard can do without, and `waiting` is
    why to hold back. That is the main surprise, so the rest is cut first if the hint is too long.
    """
    words, reason = _discard_in_words(ours, move, reason)
    plainly, warning = advice(move, ours.view.table), _warning(ours, kept, waiting, names)
    full, brief = _holding_in_words(ours, kept, waiting, names)
    dull = isinstance(reason, why.Alike | why.Judgement | why.OnlyMove | why.Spare)
    held, ways = [full + warning, brief + warning], []
    if not dull and (words != plainly or not usual or isinstance(reason, why.Twin)):
        becauses = [in_words(reason, ours.view, names), *filter(None, [in_brief(reason)])]
        both = (f"{because} {said}" for said in held for because in becauses)
        ways += [Hint(move, words, said, (reason, waiting)) for said in both]
    alone = *((words, said) for said in held), (plainly, held[1]), (plainly, brief)
    return _shortened(ways + [Hint(move, told, said, (waiting,)) for told, said in alone])


def _discard_in_words(ours: Case, move: Discard, reason: why.Reason) -> tuple[str, why.Reason]:
    """The advice, and the reason as it should follow that."""
    if isinstance(reason, why.Alike) and isinstance(other := reason.other, Discard):
        reason = replace(reason, discards=_in_common(ours, move.card, other.card))
        if reason.discards:
            return either_discard(move.card, other.card), reason
    if surprise := _surprise(ours, move.card, reason):
        return discard_though(move.card, surprise), reason
    return advice(move, ours.view.table), reason


def _shortened(ways: Sequence[Hint]) -> Hint:
    """The first that is short enough, or else the last."""
    return next((way for way in ways if len(way.words.split()) <= MOST_WORDS), ways[-1])


def _seat_names(view: View, names: Names | None) -> Sequence[str]:
    seats = len(view.table.held)
    unnamed = ["another player" if seats > 2 else "your opponent"] * seats
    if seats > 2:
        unnamed[(view.seat + 1) % seats] = "the next player"
    return names.by_seat if names else unnamed


def _holding_in_words(
    ours: Case, kept: Case, reason: why.Reason, names: Names | None
) -> tuple[str, str]:
    """The advice to hold back, in a long wording and a short one."""
    view, because = ours.view, in_words(reason, ours.view, names)
    if isinstance(reason, why.Alike):
        return because, because
    if kept.knock or kept.out:
        return (said := f"{not_yet(bool(kept.knock))} {because}"), said
    more = not kept.put_down.includes((ours.left - ours.loose).real)
    hold = holding_back(kept.puts, more, view.table)
    roomy = ours.fewest > FEW_CARDS and not isinstance(reason, why.Judgement)
    time = while_holding(_seat_names(view, names)[ours.nearest], ours.fewest) if roomy else ""
    brief = f"{hold}, {aim}." if (aim := purpose(reason)) else f"{hold}. {because}"
    return f"{hold} {time or ('for now' if hold.endswith('back') else 'yet')}. {because}", brief


def _warning(ours: Case, kept: Case | None, reason: why.Reason, names: Names | None) -> str:
    nearest, stake = _seat_names(ours.view, names)[ours.nearest], _stake(ours, kept)
    cautious = isinstance(reason, why.Alike | why.LetsOut | why.Judgement | why.ShedsInTime)
    if cautious or stake < MANY_POINTS:
        return ""
    if kept and kept.loses_if_caught:
        return f" {nothing_to_lose(nearest)}"
    return f" {gamble(None if kept and ours.loses_if_caught else stake, nearest, ours.fewest)}"


def _stake(ours: Case, kept: Case | None) -> int:
    """The points that the advice stakes by choice, if a rival is nearly out."""
    if ours.fewest > FEW_CARDS or (kept and kept.out):
        return 0
    if kept:
        unscored = max(0, kept.scored - ours.scored)
        return hand_points(kept.put_down & ours.left, ours.rules) + unscored
    assert ours.thrown is not None
    dearest = max((ours.points[card] for card in ours.loose), default=0)
    return dearest - ours.points[ours.thrown] if ours.fewest < FEW_CARDS else 0


def _in_common(ours: Case, card: Card, other: Card) -> why.Likeness | None:
    loose = ours.loose_among(ours.view.cards)
    if card not in loose or other not in loose:
        return None
    if len(loose) == 2 and ours.partners(card, loose):
        return "partners"
    paired = sum(bool(ours.partners(each, loose)) for each in (card, other))
    low, high = sorted((card, other), key=ours.points.__getitem__)
    if paired == 1 and ours.live_partners(card, loose):
        return "weak_pair"
    if _much_higher(ours, high, low) and risk(ours.view, low) < risk(ours.view, high):
        return "safer"
    if not paired:
        return "idle"
    rest = loose - card - other
    return "either" if any(ours.points[c] >= ours.points[low] for c in rest) else "highest"


def _much_higher(ours: Case, high: Card, low: Card) -> bool:
    """Whether a player would expect to throw the first, for its points. In Rummy 500 they score."""
    return (
        ours.points[high] > ours.points[low] + MANY_POINTS and not ours.rules.variant.table_scores
    )


def _surprise(ours: Case, card: Card, reason: why.Reason) -> Surprise | None:
    """What a player would not expect of the discard, if there is anything."""
    loose = ours.loose_among(ours.view.cards)
    if card in loose:
        if card in ours.left or isinstance(reason, why.Weakest | why.DeadPair | why.Unwanted):
            return None
        # A loose card may still make a meld, with cards that another meld needs.
        trio = next(iter(ours.pairs(card, ours.left.real)), NO_CARDS)
        partners = trio or ours.live_partners(card, loose)
        # A reason that compares the two cards of a pair leaves no doubt that the pair is broken.
        other = getattr(getattr(reason, "other", None), "card", getattr(reason, "keep", None))
        if partners or other is None or ours.fewest < FEW_CARDS:  # then `_warning` tells the points
            return None if other in partners.distinct else partners
        # A hint that holds cards back has no room to answer this as well.
        idle = not ours.partners(other, loose) and not (ours.left - ours.loose).real
        expected = other in loose and (idle or ours.rules.variant.knocking)
        return "low" if expected and _much_higher(ours, other, card) else None
    if not loose and not ours.loose:
        return None
    if card.is_joker:
        return "joker"
    if not (pairs := ours.pairs(card, ours.view.cards - loose)):
        return "lays_off"
    return "with_joker" if pairs[0].jokers else "melded"
