"""Expert's next move, in words, with a reason. Importing this imports numpy."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from rummy.coach.alternatives import beginning, following, held_back, obvious
from rummy.coach.case import Case
from rummy.coach.reasons import melds
from rummy.coach.reasons.compare import compare, expects_more
from rummy.coach.reasons.contrast import Contrast, Reason
from rummy.game.view import View
from rummy.players.analysis import turns
from rummy.players.holdings import holds
from rummy.players.risk import risk_of
from rummy.players.turn import Turn
from rummy.rules.cards import Cards
from rummy.rules.events import Discarded, Drew, LaidOff, Melded, Took
from rummy.rules.jokers import trios
from rummy.rules.moves import Discard, Knock, LayOff, Meld, Move, cards_played
from rummy.wording.moves import advice
from rummy.wording.phrases import Names, chip, plain

_FEW = 5


class Shortlist(Struct, frozen=True):
    ranked: tuple[tuple[int, Turn], ...]
    own: Turn | None


class Said(Struct, frozen=True):
    """A reason for the best turn, against this other."""

    reason: Reason
    against: Turn
    opening: str = ""


class Hint(Struct, frozen=True):
    move: Move
    advice: str
    said: tuple[Said, ...]
    holding: bool = False  # it explains holding cards back

    @property
    def reason(self) -> str:
        return " ".join(f"{each.opening} {each.reason.words}".strip() for each in self.said)

    @property
    def words(self) -> str:
        return f"{self.advice} {self.reason}"


def hint(
    view: View,
    instead: Move | None = None,
    names: Names | None = None,
    explain_holding: bool | None = None,
) -> Hint:
    """`instead` is a legal move that the player has in mind.

    Unless told, it explains holding a meld only in the turn when that was first possible.
    """
    best = turns(view)[0]
    move, held = best.moves[0], held_back(view)
    if instead is None or instead == move or _comes_later(best, instead):
        other = obvious(view)
    else:
        other = beginning(view, instead)
        if isinstance(move, Discard) and not isinstance(instead, Discard):
            other, held, explain_holding = obvious(view), other, True
    more = held and _on_holding(Contrast(view, best, held, names), names, explain_holding)
    holding = bool(more and held and not _ends(view, held))
    if more and not isinstance(other.moves[0], Discard):  # no other card may be thrown
        return Hint(move, advice(move, view.table), (more,), holding)
    said = Said(compare(view, best, other, names, brief=bool(more)), other)
    if more and more.reason.kind == "draws_hand":  # it makes no odds which card is thrown
        return Hint(move, advice(move, view.table), (more,))
    return Hint(move, _advised(view, best, said), (said, more) if more else (said,), holding)


def best_few(view: View, instead: Move | None = None) -> Shortlist:
    """The best turns, and the one that the player has in mind however it ranks."""
    found, own = list(turns(view)), None
    if instead is not None:
        own = found[0] if _comes_later(found[0], instead) else beginning(view, instead)
        if own not in found:
            found.insert(sum(turn.wins >= own.wins for turn in found), own)
    ranked = [(n, turn) for n, turn in enumerate(found, 1) if n <= _FEW or turn == own]
    return Shortlist(tuple(ranked), own)


def why_not(view: View, played: Sequence[Move], names: Names | None = None) -> Reason:
    """Why the best turn beats these moves, which begin a turn or are the whole of it."""
    return compare(view, turns(view)[0], following(view, played), names)


def _advised(view: View, best: Turn, said: Said) -> str:
    ours, theirs = best.moves[0], said.against.moves[0]
    if isinstance(ours, Discard) and isinstance(theirs, Discard) and ours != theirs:
        if said.reason.kind == "close":
            return f"Discard {chip(ours.card)} or {chip(theirs.card)}."
        return f"Discard {chip(ours.card)}, not {chip(theirs.card)}."
    return advice(ours, view.table)


def _comes_later(best: Turn, move: Move) -> bool:
    """As when the player has picked the second of two melds, or the card to knock with."""
    last = best.moves[-1]
    if isinstance(move, Discard):
        return isinstance(last, Knock) and last.card == move.card
    return move in best.moves


def _ends(view: View, turn: Turn) -> bool:
    case = Case(view, turn)
    return bool(case.knock or case.out)


def _on_holding(both: Contrast, names: Names | None, wanted: bool | None) -> Said | None:
    """Why not to knock, go out or put cards down. The first two are always explained."""
    view, held = both.view, both.theirs
    if held.knock or held.out:
        why = compare(view, both.ours.turn, held.turn, names, brief=True)
        opening = "Don’t knock yet." if both.draws_left else "Don’t knock."
        return Said(why, held.turn, opening if held.knock else "Don’t go out yet.")
    if not (_is_new(held) if wanted is None else wanted):
        return None
    first = held.puts[0]
    if not both.ours.left.includes(cards_played(first)):
        return Said(compare(view, both.ours.turn, held.turn, names, brief=True), held.turn)
    reason = melds.holding(both)
    if both.close or (both.fairly_close and not reason):
        words = f"You may put down {both.shown(first)} first: it is about as good."
        return Said(Reason("close", words), held.turn)
    if held.puts[1:] and any(isinstance(move, LayOff) for move in held.puts):
        opening = "Put nothing down yet."
    elif isinstance(first, LayOff):
        opening = f"Don’t lay off {both.shown(first)} yet."
    elif sum(isinstance(move, Meld) for move in held.puts) > 1:
        opening = "Hold your melds for now."
    else:
        opening = f"Hold {both.shown(first)} for now."
    return Said(reason or expects_more(both), held.turn, opening)


def _is_new(held: Case) -> bool:
    """Whether the player had nothing to hold back at their last discard."""
    view, events = held.view, held.view.events
    own = [n for n, event in enumerate(events) if event.seat == view.seat]
    last = max((n for n in own if isinstance(events[n], Discarded)), default=None)
    if last is None:
        return True
    before, grown = view.cards, set()
    for event in events[last:]:
        match event:
            case Drew(view.seat, card) if card is not None:
                before -= card
            case Took(view.seat, cards):
                before -= Cards.of(cards)
            case Melded(meld=number) | LaidOff(meld=number):
                grown.add(number)
    unchanged = (meld for number, meld in enumerate(view.table.melds) if number not in grown)
    return not any(meld.fits & before for meld in unchanged) and not any(
        trios(card, before, jokers, view.rules.aces) for card in before.real for jokers in (0, 1)
    )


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
