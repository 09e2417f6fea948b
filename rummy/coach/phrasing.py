"""Words a hint within `MOST_WORDS`, with whatever in it would surprise a player."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from rummy.coach.case import Case
from rummy.coach.surprise import ROOMY, broken_meld, of_holding, of_keeping, surprise
from rummy.game.view import View
from rummy.rules.moves import Discard, Move, PutDown
from rummy.wording import reasons as why
from rummy.wording import surprises
from rummy.wording.briefs import BLOCKING, in_brief, purpose
from rummy.wording.hints import explain
from rummy.wording.moves import advice
from rummy.wording.phrases import Names, chip

MOST_WORDS = 30
_DULL = why.Alike | why.Judgement | why.OnlyMove | why.Melds | why.LaysOff
_ALONE = why.Unloads | why.Hurries | why.LeadsOn  # reasons that mention no other meld
_HOLDS = why.KeepsShut | why.Blocks | why.Hides | why.GoesRummy | why.GuardsJoker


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
    return f"{surprises.KEEP_BACK} " * isinstance(reason, _HOLDS) + in_words(reason, view, names)


def playing(ours: Case, reason: why.Reason, names: Names | None) -> Hint:
    """The hint for any move but a discard after which the hand goes on."""
    words, because = advice(ours.move, ours.view.table), in_words(reason, ours.view, names)
    ways = [Hint(ours.move, words, because, (reason,))]
    if (
        isinstance(reason, _ALONE)
        and isinstance(ours.move, PutDown)
        and (meld := broken_meld(ours))
    ):
        ways.insert(0, replace(ways[0], advice=surprises.breaking(words, meld), caveats=1))
    return _shortened(ways)


def discarding(ours: Case, move: Discard, reason: why.Reason, names: Names | None) -> Hint:
    by_seat, loose = _seat_names(ours.view, names), ours.loose_before
    other = reason.other if isinstance(reason, why.Alike) else None
    if isinstance(other, Discard) and move.card in loose and other.card in loose:
        either, because = surprises.EITHER
        return Hint(move, either.format(chip(move.card), chip(other.card)), because, (reason,), 1)
    words, plainly = _advice(ours, move, reason, by_seat), advice(move, ours.view.table)
    because, warning = explain(reason, by_seat), of_keeping(ours, reason, by_seat[ours.nearest])
    warned = filter(None, (because, in_brief(reason, by_seat)) if warning else ())
    ways = [Hint(move, words, f"{said} {warning}", (reason,)) for said in warned]
    ways += [Hint(move, told, because, (reason,)) for told in (words, plainly)]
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
    plainly, by_seat = advice(move, ours.view.table), _seat_names(ours.view, names)
    words = _advice(ours, move, reason, by_seat)
    warning = of_holding(ours, kept, waiting, by_seat[ours.nearest])
    held = _holding_in_words(ours, kept, waiting, by_seat, warning)
    if isinstance(reason, why.Twin) and words == plainly:
        words = plainly = surprises.SPARE.format(chip(move.card))
        usual = True
    # To shed points while holding some back would sound like a contradiction.
    dull = isinstance(reason, _DULL | why.ShedsInTime) or reason == why.Unwanted("spare")
    ways = []
    if not dull and (words != plainly or not usual):
        for because in filter(None, (explain(reason, by_seat), in_brief(reason, by_seat))):
            ways += [Hint(move, words, f"{because} {said}", (reason, waiting)) for said in held]
        ways += [replace(way, advice=plainly) for way in ways]
    ways += [Hint(move, told, said, (waiting,)) for told in (words, plainly) for said in held]
    told = _shortened(ways)
    # An odd discard that is left unexplained is harder to follow than a second reason would be.
    unexplained = len(told.facts) == 1 and (words != plainly or not usual)
    return replace(told, caveats=(words != plainly) + 2 * bool(warning) + 3 * unexplained)


def _advice(ours: Case, move: Discard, reason: why.Reason, names: Sequence[str]) -> str:
    if found := surprise(ours, move.card, reason):
        return surprises.discard_though(move.card, found, names[ours.next])
    return advice(move, ours.view.table)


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
    ours: Case, kept: Case, reason: why.Reason, names: Sequence[str], warning: Sequence[str]
) -> list[str]:
    """The advice to hold back, with any warning. The fullest wording is first."""
    because, aim = explain(reason, names), purpose(reason)
    if isinstance(reason, why.Alike):
        return [because]
    if kept.knock or kept.out:  # that matters more than which card goes, so it is never cut short
        return [f"{surprises.not_yet(bool(kept.knock))}. {because}"]
    more = not kept.put_down.includes((ours.left - ours.loose).real)
    hold = surprises.holding_back(kept.puts, more, ours.view.table)
    roomy = ours.fewest >= ROOMY and not isinstance(reason, why.Judgement)
    timed = surprises.for_how_long(hold, names[ours.nearest], ours.fewest if roomy else None)
    full, brief = f"{timed}. {because}", f"{hold}, {aim}." if aim else f"{hold}. {because}"
    if isinstance(reason, why.KeepsShut) and reason.also and roomy:
        brief = f"{timed}, {BLOCKING}."
    if isinstance(reason, why.Blocks) and warning:
        ends = warning[1:] or warning
        return [f"{hold}. {because} {warning[0]}", *(f"{brief} {end}" for end in ends)]
    return [f"{way} {end}".rstrip() for end in warning or [""] for way in (full, brief)]
