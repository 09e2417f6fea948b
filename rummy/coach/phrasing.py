"""Words a hint within `MOST_WORDS`, with whatever in it would surprise a player."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from rummy.coach.case import FEW_CARDS, MANY_POINTS, Case
from rummy.coach.reasons.spare import still_paired
from rummy.coach.surprise import surprise
from rummy.game.view import View
from rummy.players.analysis import turns
from rummy.players.risk import risk
from rummy.rules.cards import Card
from rummy.rules.moves import Discard, Move, Swap
from rummy.rules.points import hand_points
from rummy.wording import reasons as why
from rummy.wording.hints import (
    at_stake,
    explain,
    gamble,
    in_brief,
    loses_if_caught,
    nothing_to_lose,
    purpose,
)
from rummy.wording.moves import (
    KEEP_BACK,
    advice,
    discard_though,
    either_discard,
    holding_back,
    not_yet,
    while_holding,
)
from rummy.wording.phrases import Names

MOST_WORDS = 30
_SLIGHT = why.Judgement | why.Sheds | why.WorthMore | why.Room
_DULL = why.Alike | why.Judgement | why.OnlyMove | why.Spare | why.Melds | why.LaysOff
_ROOMY = 7  # a rival with this many cards is far from going out


class Hint(Struct, frozen=True):
    move: Move
    advice: str
    reason: str
    facts: tuple[why.Reason, ...]  # the facts that `reason` puts into words
    caveats: int = 0  # the surprises that it has to own up to; a gamble counts as two

    @property
    def words(self) -> str:
        return f"{self.advice} {self.reason}"


def in_words(reason: why.Reason, view: View, names: Names | None) -> str:
    return explain(reason, _seat_names(view, names))


def on_its_own(reason: why.Reason, view: View, names: Names | None) -> str:
    """For the review and the puzzles, where no advice to hold cards back comes before it."""
    holds = isinstance(
        reason, why.KeepsShut | why.Blocks | why.Hides | why.GoesRummy | why.GuardsJoker
    )
    return f"{KEEP_BACK} " * holds + in_words(reason, view, names)


def discarding(ours: Case, move: Discard, reason: why.Reason, names: Names | None) -> Hint:
    words, reason = _discard_in_words(ours, move, reason, names)
    facts: tuple[why.Reason, ...] = (reason,)
    # A slight reason is not enough to break a pair for, unless the pair is hardly needed.
    if isinstance(reason, _SLIGHT) and (spare := still_paired(ours, move.card)):
        facts = (spare,) if isinstance(reason, why.Judgement) else (reason, spare)
    because = " ".join(in_words(each, ours.view, names) for each in facts)
    plainly, warnings = advice(move, ours.view.table), _warnings(ours, None, reason, names)
    ways = [Hint(move, words, because + end, facts) for end in warnings]
    alone = in_words(facts[0], ours.view, names)
    ways += [Hint(move, told, alone, facts[:1]) for told in (words, plainly)]
    return replace(_shortened(ways), caveats=(words != plainly) + 2 * any(warnings))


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
    words, reason = _discard_in_words(ours, move, reason, names)
    plainly, held = advice(move, ours.view.table), _holding_in_words(ours, kept, waiting, names)
    dull = isinstance(reason, _DULL)
    ways = []
    if not dull and (words != plainly or not usual or isinstance(reason, why.Twin | why.Surplus)):
        brief = in_brief(reason, _seat_names(ours.view, names))
        for because in filter(None, (in_words(reason, ours.view, names), brief)):
            ways += [Hint(move, words, f"{because} {said}", (reason, waiting)) for said in held]
        ways += [replace(way, advice=plainly) for way in ways]
    alone = (Hint(move, told, said, (waiting,)) for told in (words, plainly) for said in held)
    caveats = (
        (words != plainly) + 2 * any(_warnings(ours, kept, waiting, names)) + (dull and not usual)
    )
    return replace(_shortened([*ways, *alone]), caveats=caveats)


def _discard_in_words(
    ours: Case, move: Discard, reason: why.Reason, names: Names | None
) -> tuple[str, why.Reason]:
    """The advice, and the reason as it should follow that."""
    if isinstance(reason, why.Alike) and isinstance(other := reason.other, Discard):
        reason = replace(reason, discards=_in_common(ours, move.card, other.card))
        if reason.discards:
            return either_discard(move.card, other.card), reason
    if found := surprise(ours, move.card, reason):
        return discard_though(move.card, found, _seat_names(ours.view, names)[ours.next]), reason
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


def _holding_in_words(ours: Case, kept: Case, reason: why.Reason, names: Names | None) -> list[str]:
    """The advice to hold back, with any warning. The fullest wording is first."""
    view, because, aim = ours.view, in_words(reason, ours.view, names), purpose(reason)
    if isinstance(reason, why.Alike):
        return [because]
    if kept.knock or kept.out:
        hold, time = not_yet(bool(kept.knock)), ""
    else:
        more = not kept.put_down.includes((ours.left - ours.loose).real)
        swap = any(isinstance(move, Swap) for turn in turns(view) for move in turn.moves)
        hold = holding_back(kept.puts, more, view.table, swap)
        time = " for now" if hold.endswith("back") else " yet"
        if ours.fewest >= _ROOMY and not isinstance(reason, why.Judgement):
            time = f" {while_holding(_seat_names(view, names)[ours.nearest], ours.fewest)}"
    bare = hold.removesuffix(",")
    full = f"{hold}{time}. {because}" if hold == bare else f"{bare}. {because}"
    brief = f"{bare}, {aim}." if aim else f"{bare}. {because}"
    warnings = _warnings(ours, kept, reason, names)
    if isinstance(reason, why.Blocks):  # it has named the danger, so the stake is enough
        return [f"{bare}. {because}{warnings[-1]}", *(brief + end for end in warnings[:2])]
    return [way + end for end in warnings[:2] for way in (full, brief)]


def _warnings(ours: Case, kept: Case | None, reason: why.Reason, names: Names | None) -> list[str]:
    """What to add if the advice keeps points while a rival is nearly out, as in `gamble`."""
    name, cards = _seat_names(ours.view, names)[ours.nearest], ours.fewest
    cautious = isinstance(reason, why.Alike | why.LetsOut | why.Judgement | why.ShedsInTime)
    if cautious or (kept and (kept.out or kept.knock)):
        return [""]
    if cards > FEW_CARDS:
        decisive = kept and cards <= _ROOMY and ours.loses_if_caught and not kept.loses_if_caught
        return [f" {way}" for way in loses_if_caught()] if decisive else [""]
    if not kept:
        assert ours.thrown is not None
        dearest = max(ours.loose, key=ours.points.__getitem__, default=ours.thrown)
        stake = ours.points[dearest] - ours.points[ours.thrown] if cards < FEW_CARDS else 0
        if stake >= MANY_POINTS and ours.loses_anyway:
            return [f" {nothing_to_lose(name)}"]
        named = getattr(reason, "keep", None)
        known = named is not None and ours.points[named] == ours.points[dearest]
        return [f" {gamble(name, cards, None if known else dearest)}." * (stake >= MANY_POINTS)]
    stake = hand_points(kept.put_down & ours.left, ours.rules) + max(0, kept.scored - ours.scored)
    if stake < MANY_POINTS:
        return [""]
    brief, lost = gamble(name, cards), at_stake(None if ours.loses_if_caught else stake)
    if kept.loses_if_caught:
        return [f" {nothing_to_lose(name)}"]
    return [f" {brief}, and you risk {lost}.", f" {brief}.", f" You do risk {lost}."]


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
    if ours.much_higher(high, low) and risk(ours.view, low) < risk(ours.view, high):
        return "safer"
    if not paired:
        return "idle"
    rest = loose - card - other
    return "either" if any(ours.points[c] >= ours.points[low] for c in rest) else "highest"
