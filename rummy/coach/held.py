"""What a turn holds back, that a player would expect it to play. Importing this imports numpy."""

from msgspec.structs import replace

from rummy.coach.alternatives import other_turns
from rummy.coach.case import Case
from rummy.players.turn import Turn
from rummy.rules.melds import is_meld
from rummy.rules.moves import LayOff, Meld, Swap, cards_played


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
