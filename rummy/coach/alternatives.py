"""What a player might do instead of the best turn. Importing this imports numpy."""

from collections.abc import Sequence
from itertools import chain

from msgspec.structs import replace

from rummy.coach.case import FEW_CARDS, MANY_POINTS, Case
from rummy.coach.findings import ends_stretch
from rummy.game.view import View
from rummy.players import normal
from rummy.players.analysis import appraise, prospects, turns
from rummy.players.engine import imagine
from rummy.players.turn import Turn
from rummy.rules.cards import Card
from rummy.rules.melds import is_meld
from rummy.rules.moves import Discard, Knock, LayOff, Meld, Move, Swap, Take, cards_played

_MUCH_LOWER = 4  # points: no one is tempted to throw a card that counts so much less
_FAR_HIGHER = 6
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


def idle_discard(case: Case) -> Card | None:
    """The highest loose card with no partner. Of equal ones, the card that this turn throws."""
    loose = case.loose_among(case.view.cards)
    idle = [c for c in case.allowed if c in loose and not case.live_partners(c, loose)]
    return max(idle, key=lambda card: (case.points[card], card == case.thrown), default=None)


def tempting_discard(ours: Case) -> Card | None:
    """What an everyday player would throw, if that is not the advice. It is mostly Normal's."""
    loose, usual, worth = ours.loose_among(ours.view.cards), normal.turn(ours.view)[-1], ours.points
    assert ours.thrown is not None
    free = [card for card in ours.allowed if card in ours.loose and card != ours.thrown]
    links = {card: len(ours.live_partners(card, loose)) for card in free}
    free.sort(key=lambda card: (-worth[card], links[card], usual != Discard(card)))
    idle = next((card for card in free if not links[card]), None)
    is_usual = not isinstance(usual, Discard) or usual.card == ours.thrown
    twins = (card for card in free if ours.loose.count(card) > 1 and ours.thrown in ours.left)
    if (twin := next(twins, None)) is not None:
        return twin
    paired = bool(ours.live_partners(ours.thrown, loose))
    if idle is not None and worth[idle] >= worth[ours.thrown] and (paired or not is_usual):
        return idle
    if ours.fewest < FEW_CARDS and ours.throws_highest:
        equals = (card for card in free if worth[card] == worth[ours.thrown] and paired)
        own = len(ours.live_partners(ours.thrown, loose))
        return next((card for card in equals if links[card] < own), None)
    if free and worth[free[0]] >= worth[ours.thrown] + MANY_POINTS:
        # A high card tempts if the hand may soon end, or if its hope of a meld is hard to see.
        slim = (
            worth[free[0]] > worth[ours.thrown] + _FAR_HIGHER
            and len(ours.hopes(free[0]).distinct) < 2
        )
        if ours.fewest < FEW_CARDS or slim:
            return free[0]
    if is_usual or not free or ours.view.refusal(usual):
        return None
    if ours.thrown == idle_discard(ours) and worth[free[0]] < worth[ours.thrown]:
        return None
    if idle is not None and not ours.rules.variant.knocking and ours.thrown != idle_discard(ours):
        return idle
    return max(free, key=lambda card: worth[card] - _MUCH_LOWER * max(0, links[card] - 1))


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
    most = max(
        found,
        key=lambda case: (ours.must_open and not case.put_down.jokers, len(case.put_down)),
        default=None,
    )
    return most.turn if most else _laying_off(ours)


def _laying_off(ours: Case) -> Turn | None:
    """A lay-off that could be made with a card that is kept. It has the advised turn's values."""
    melds = enumerate(ours.view.table.melds)
    moves = (LayOff(card, n) for n, meld in melds for card in ours.left.real & meld.fits)
    move = next((move for move in moves if not ours.view.refusal(move)), None)
    return replace(ours.turn, moves=(move,)) if move else None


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
