"""Words a hint within `MOST_WORDS`, with whatever in it would surprise a player."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from rummy.coach.case import Case
from rummy.coach.gambles import ROOMY, of_holding, of_keeping
from rummy.coach.reasons.spare import still_paired
from rummy.coach.surprise import surprise
from rummy.game.view import View
from rummy.players.analysis import turns
from rummy.players.risk import risk
from rummy.rules.cards import Card
from rummy.rules.moves import Discard, Move, Swap
from rummy.wording import reasons as why
from rummy.wording.briefs import in_brief, purpose
from rummy.wording.gambles import Gamble
from rummy.wording.hints import explain
from rummy.wording.moves import (
    KEEP_BACK,
    NOT_EVEN_FOR_A_JOKER,
    advice,
    blocking,
    discard_though,
    either_discard,
    for_how_long,
    holding_back,
    not_yet,
)
from rummy.wording.phrases import Names

MOST_WORDS = 30
_SLIGHT = why.Judgement | why.Sheds | why.WorthMore | why.Room
_DULL = why.Alike | why.Judgement | why.OnlyMove | why.Spare | why.Melds | why.LaysOff
_HOLDS = why.KeepsShut | why.Blocks | why.Hides | why.GoesRummy | why.GuardsJoker | why.KeepsTwo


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
    return f"{KEEP_BACK} " * isinstance(reason, _HOLDS) + in_words(reason, view, names)


def discarding(ours: Case, move: Discard, reason: why.Reason, names: Names | None) -> Hint:
    words, reason = _discard_in_words(ours, move, reason, names)
    facts: tuple[why.Reason, ...] = (reason,)
    # A slight reason is not enough to break a pair for, unless the pair is hardly needed.
    if isinstance(reason, _SLIGHT) and (spare := still_paired(ours, move.card)):
        facts = (spare,) if isinstance(reason, why.Judgement) else (reason, spare)
    because = " ".join(in_words(each, ours.view, names) for each in facts)
    plainly, alone = advice(move, ours.view.table), in_words(facts[0], ours.view, names)
    by_seat = _seat_names(ours.view, names)
    warning, brief = of_keeping(ours, reason, by_seat[ours.nearest]), in_brief(reason, by_seat)
    ways = [Hint(move, words, f"{because} {warning}".rstrip(), facts)]
    ways += [Hint(move, words, f"{brief} {warning}", (reason,))] if brief and warning else []
    ways += [Hint(move, told, alone, facts[:1]) for told in (words, plainly)]
    return replace(_shortened(ways), caveats=(words != plainly) + 2 * bool(warning))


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
    plainly, by_seat = advice(move, ours.view.table), _seat_names(ours.view, names)
    warning = of_holding(ours, kept, waiting, by_seat[ours.nearest])
    held, dull = _holding_in_words(ours, kept, waiting, by_seat, warning), isinstance(reason, _DULL)
    dull |= bool(kept.knock) and isinstance(reason, why.Room)  # so near the end, that is no matter
    ways = []
    if not dull and (words != plainly or not usual or isinstance(reason, why.Twin)):
        for because in filter(None, (explain(reason, by_seat), in_brief(reason, by_seat))):
            ways += [Hint(move, words, f"{because} {said}", (reason, waiting)) for said in held]
        ways += [replace(way, advice=plainly) for way in ways]
    ways += [Hint(move, told, said, (waiting,)) for told in (words, plainly) for said in held]
    caveats = (words != plainly) + 2 * bool(warning) + (dull and not usual)
    return replace(_shortened(ways), caveats=caveats)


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


def _holding_in_words(
    ours: Case, kept: Case, reason: why.Reason, names: Sequence[str], warning: Gamble | None
) -> list[str]:
    """The advice to hold back, with any warning. The fullest wording is first."""
    view, because, aim = ours.view, explain(reason, names), purpose(reason)
    if isinstance(reason, why.Alike):
        return [because]
    if kept.knock or kept.out:
        hold = timed = not_yet(bool(kept.knock))
    else:
        more = not kept.put_down.includes((ours.left - ours.loose).real)
        hold = holding_back(kept.puts, more, view.table)
        roomy = ours.fewest >= ROOMY and not isinstance(reason, why.Judgement)
        timed = for_how_long(hold, names[ours.nearest], ours.fewest if roomy else None)
        swaps = (isinstance(move, Swap) for turn in turns(view) for move in turn.moves)
        if ours.must_open and any(swaps):
            timed = NOT_EVEN_FOR_A_JOKER
    brief = f"{hold}, {aim}." if aim else f"{hold}. {because}"
    if isinstance(reason, why.KeepsShut) and reason.also and ours.fewest >= ROOMY:
        brief = blocking(timed, reason.fitting)
    if kept.knock:  # whether to knock matters more than which card goes, so it is never cut short
        return [f"{hold}. {because}"]
    if not warning:
        return [f"{timed}. {because}", brief]
    if isinstance(reason, why.Blocks):  # it has named the danger, so the stake is enough
        return [f"{hold}. {because} {warning.stake}", *(f"{brief} {end}" for end in warning.ways)]
    return [f"{way} {end}" for end in warning.ways for way in (f"{timed}. {because}", brief)]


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
