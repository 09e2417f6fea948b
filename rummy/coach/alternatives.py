"""The draws, melds and knocks that a player might make instead. Importing this imports numpy."""

from collections.abc import Sequence
from itertools import chain

from msgspec.structs import replace

from rummy.coach.case import Case
from rummy.coach.findings import ends_stretch
from rummy.game.view import View
from rummy.players import normal
from rummy.players.analysis import appraise, prospects, turns
from rummy.players.engine import imagine
from rummy.players.turn import Turn
from rummy.rules.melds import is_meld
from rummy.rules.moves import Discard, Knock, LayOff, Meld, Move, Swap, Take, cards_played

_FEW = 4  # cards to pick up


def beginning(view: View, move: Move) -> Turn:
    """The best turn that begins with this legal move. One that the analysis lists comes first."""
    ends = isinstance(move, Discard | Knock)
    listed = (turn for turn in turns(view) if turn.moves[0] == move and not ends)
    return next(listed, None) or played_on(view, move)


def played_on(view: View, move: Move) -> Turn:
    """This legal move, and the best play after it, valued as the review would value them."""
    if ends_stretch(view, move):
        return appraise(view, move)
    rest = prospects(imagine.after(view, move))
    return replace(rest, moves=(move, *rest.moves))


def following(view: View, moves: Sequence[Move]) -> Turn:
    """The best turn that begins with these legal moves. It stops at a draw or a discard."""
    first, *rest = moves
    if not rest or ends_stretch(view, first):
        return beginning(view, first)
    later = following(imagine.after(view, first), rest)
    return replace(later, moves=(first, *later.moves))


def other_turns(ours: Case) -> list[Turn]:
    """The analysis's turns but for this one, best first."""
    moves = None if ours.view.table.phase == "play" else 1
    return [turn for turn in turns(ours.view) if turn.moves[:moves] != ours.turn.moves[:moves]]


def other_draw(ours: Case) -> Turn | None:
    """Normal's draw. If that is the advice: the stock, else the take that looks most tempting."""
    view, others, plain = ours.view, other_turns(ours), normal.choose(ours.view)
    listed = (turn for turn in others if turn.moves[0] == plain)
    blind = (turn for turn in others if not isinstance(turn.moves[0], Take))
    takes = [Case(view, turn) for turn in others if isinstance(turn.moves[0], Take)]
    top = [case.turn for case in takes if len(case.taken) == 1]
    if top and ours.blind and ours.pairs(view.table.pile[-1], ours.loose):
        return top[0]
    digs = (case.turn for case in takes if len(case.taken) > 1 and _is_tempting_dig(case))
    return next(chain(listed, blind, digs, top, others), None)


def _is_tempting_dig(dig: Case) -> bool:
    """Whether it needs no joker, and is for a card that is wanted. Few dig deep for a lay-off."""
    assert isinstance(dig.move, Take)
    card, hand = dig.move.card, dig.view.cards
    melds = dig.pairs(card, (hand + dig.taken).real)
    return card not in hand and not dig.put_down.jokers and bool(melds or len(dig.taken) <= _FEW)


def other_meld(ours: Case) -> Turn | None:
    """A turn that begins with another meld, which needs a card of the one advised."""
    view, usual = ours.view, replace(ours.turn, moves=normal.turn(ours.view))
    for turn in (usual, *other_turns(ours)):
        first = turn.moves[0]
        if isinstance(first, Meld) and first not in ours.puts:
            cards = cards_played(first)
            rivals = not (view.cards - cards_played(ours.puts[0])).includes(cards)
            rivals |= view.rules.melds_per_turn == "one" and isinstance(ours.move, Meld)
            shorter = cards_played(ours.puts[0]).includes(cards)
            if rivals and not shorter and not Case(view, turn).out:
                return turn
    return None


def held_back(ours: Case) -> Turn | None:
    """The best other turn that ends the hand, or else the one that plays most of the kept cards."""
    cases = [Case(ours.view, turn) for turn in other_turns(ours)]
    if ending := next((case for case in cases if case.knock or case.out), None):
        return ending.turn
    whole = [case for case in cases if case.put_down and ours.left.includes(case.put_down)]
    found = whole + [part for case in cases if (part := _without_the_discard(ours, case))]
    # A player who can open without a joker is not holding back to save it.
    opens = [case for case in found if ours.must_open and not case.put_down.jokers]
    usual = normal.choose(ours.view)
    most = max(opens or found, key=lambda c: (len(c.put_down), usual in c.puts), default=None)
    # The analysis may list no turn with a lay-off that is plainly to be seen.
    return (
        most.turn if most else next((replace(ours.turn, moves=(m,)) for m in ours.lay_offs), None)
    )


def _without_the_discard(ours: Case, theirs: Case) -> Case | None:
    """What the other turn puts down, and still could once the advised card is thrown."""
    moves: list[Meld | LayOff] = []
    left = ours.left
    for move in theirs.puts:
        if isinstance(move, Meld) and not left.includes(cards_played(move)):
            move = Meld.of([card for card in move.cards if card != ours.thrown])
        melds = isinstance(move, Meld) and is_meld(move.cards, ours.rules.aces)
        fits = isinstance(move, LayOff) and not ours.view.refusal(move)
        if not isinstance(move, Swap) and (melds or fits) and left.includes(cards_played(move)):
            moves.append(move)
            left -= cards_played(move)
    return Case(ours.view, replace(theirs.turn, moves=tuple(moves))) if moves else None
