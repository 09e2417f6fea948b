"""What a player might do instead of the best turn. Importing this imports numpy."""

from collections.abc import Sequence

from msgspec.structs import replace

from rummy.coach.case import FEW_CARDS, MANY_POINTS, Case
from rummy.coach.findings import ends_stretch
from rummy.game.view import View
from rummy.players import normal
from rummy.players.analysis import appraise, prospects, turns
from rummy.players.engine import imagine
from rummy.players.turn import Turn
from rummy.rules.cards import Card
from rummy.rules.moves import Discard, Knock, Meld, Move, Take, cards_played

_MUCH_LOWER = 4  # points: no one is tempted to throw a card that counts so much less


def beginning(view: View, move: Move) -> Turn:
    """The best turn that begins with this legal move."""
    if isinstance(move, Discard | Knock):
        return appraise(view, move)
    if listed := next((turn for turn in turns(view) if turn.moves[0] == move), None):
        return listed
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


def other_draw(view: View) -> Turn | None:
    """Normal's draw. If that is the advice: the stock, else the best dig, else the next best."""
    others, plain = turns(view)[1:], normal.choose(view)
    listed = (turn for turn in others if turn.moves[0] == plain)
    blind = (turn for turn in others if not isinstance(turn.moves[0], Take))
    digs = (turn for turn in others if len(Case(view, turn).taken) > 1)
    return next(listed, None) or next(blind, None) or next(digs, None) or next(iter(others), None)


def tempting_discard(ours: Case) -> Card | None:
    """What an everyday player would throw, if that is not the advice. It is mostly Normal's."""
    loose, usual, worth = ours.loose_among(ours.view.cards), normal.turn(ours.view)[-1], ours.points
    assert ours.thrown is not None
    free = [card for card in ours.allowed if card in loose and card != ours.thrown]
    free.sort(key=lambda card: (-worth[card], usual != Discard(card)))
    if free and ours.fewest < FEW_CARDS and worth[free[0]] >= worth[ours.thrown] + MANY_POINTS:
        return free[0]
    if not isinstance(usual, Discard) or usual.card == ours.thrown or ours.view.refusal(usual):
        return None
    idle = next((c for c in free if c in ours.loose and not ours.live_partners(c, loose)), None)
    if idle is None:
        return usual.card
    as_high = worth[idle] > max(worth[ours.thrown], worth[usual.card] - _MUCH_LOWER)
    return idle if as_high or usual.card not in ours.loose else usual.card


def other_discard(ours: Case) -> Turn | None:
    """The discard to compare with: the highest loose card with no partner, else the next best."""
    view, loose = ours.view, ours.loose_among(ours.view.cards)
    assert ours.thrown is not None
    allowed = [card for card in ours.allowed if card != ours.thrown]
    free = [card for card in allowed if card in loose]
    if idle := [card for card in free if not ours.partners(card, loose)]:
        card = max(idle, key=lambda card: (ours.points[card], card.rank))
        if ours.thrown not in loose or ours.points[card] >= ours.points[ours.thrown] - _MUCH_LOWER:
            return appraise(view, Discard(card))
    # The other card of a pair comes last: the question is why to break that pair at all.
    mates = ours.partners(ours.thrown, loose)
    for cards in ([card for card in free if card not in mates], free, allowed):
        wanted = [(Discard(card),) for card in cards]
        if listed := [turn for turn in turns(view) if turn.moves in wanted]:
            return listed[0]
    return appraise(view, Discard(max(free, key=ours.points.__getitem__))) if free else None


def other_meld(ours: Case) -> Turn | None:
    """A turn that begins with another meld, which needs a card of the one advised."""
    view, usual = ours.view, replace(ours.turn, moves=normal.turn(ours.view))
    for turn in (usual, *turns(view)[1:]):
        first = turn.moves[0]
        if isinstance(first, Meld) and first not in ours.puts:
            cards = cards_played(first)
            if not (view.cards - ours.put_down).includes(cards) and not Case(view, turn).out:
                return turn
    return None


def held_back(ours: Case) -> Turn | None:
    """The best other turn that ends the hand, or else the one that plays most of the kept cards."""
    cases = [Case(ours.view, turn) for turn in turns(ours.view)[1:]]
    for meld in (case.move for case in tuple(cases) if isinstance(case.move, Meld)):
        # The discard may come from a long meld, whose other cards are then held back.
        rest = [card for card in meld.cards if card != ours.thrown]
        if 3 <= len(rest) < len(meld.cards) and not ours.view.refusal(shorter := Meld.of(rest)):
            cases.append(Case(ours.view, replace(turns(ours.view)[1], moves=(shorter,))))
    ending = (case for case in cases if case.knock or case.out)
    putting = (case for case in cases if case.put_down and ours.left.includes(case.put_down))
    found = next(ending, None) or max(putting, key=lambda case: len(case.put_down), default=None)
    return found.turn if found else None
