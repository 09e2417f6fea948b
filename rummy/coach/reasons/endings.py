"""Why to end the hand, or play on. Where one of these speaks, nothing else matters as much."""

from rummy.coach.odds import how_often, percent
from rummy.coach.reasons.contrast import MOST_NAMED, Contrast, Kind, Reason, either
from rummy.rules.cards import Card, Cards, together
from rummy.rules.deadwood import count, least_deadwood
from rummy.rules.moves import Discard, Draw, Knock, LayOff, Meld, Pass, Take, cards_played
from rummy.rules.referee import referee
from rummy.wording.phrases import chip, counted

_ALL_BUT_WON = 0.9
_UNDERCUT_TO_FEAR = 0.12


def goes_out(both: Contrast) -> Reason | None:
    ours = both.ours
    if not ours.out or (both.theirs.out and both.theirs.turn != ours.turn):
        return None
    words = (
        "That takes you out." if len(ours.turn.moves) == 1 else "You can then go out in this turn."
    )
    return Reason("goes_out", f"{words} It wins you the game." if ours.turn.wins == 1 else words)


def is_owed(both: Contrast) -> Reason | None:
    owed, move = both.table.owed, both.ours.move
    if owed is None or not isinstance(move, Meld | LayOff) or both.theirs.turn != both.ours.turn:
        return None
    if owed not in cards_played(move):
        return None
    return Reason("owed", f"You took {chip(owed)} from the pile, so it must be played.")


def stays_in(both: Contrast) -> Reason | None:
    ours, theirs = both.ours.turn, both.theirs.turn
    if not both.theirs.out or both.ours.out:
        return None
    if theirs.wins == 0 < ours.wins:
        return Reason("out_loses", "Going out now would lose you the game.")
    return for_the_game(both)


def _shown(both: Contrast, knock: Knock, left: Cards) -> int:
    return count(left - together(knock.melds)) if knock.melds else least_deadwood(left)


def knocks(both: Contrast) -> Reason | None:
    ours, theirs = both.ours, both.theirs
    if not ours.knock:
        return None
    deadwood, turn = _shown(both, ours.knock, ours.left), ours.turn
    if theirs.knock and theirs.turn != turn:
        other = _shown(both, theirs.knock, theirs.left)
        words = f"That shows {deadwood} deadwood instead of {other}."
        return Reason("less_deadwood", words) if deadwood < other else None
    if not deadwood:
        if isinstance(ours.move, Take):
            return Reason("gin", "It gives you gin.")
        return Reason("gin", "You have gin: it earns the bonus, and can’t be undercut.")
    if turn.wins >= _ALL_BUT_WON and percent(turn.wins) != percent(theirs.turn.wins):
        words = (
            f"Knocking makes your chance of winning the game {percent(turn.wins)}. "
            f"Playing on makes it {percent(theirs.turn.wins)}."
        )
        return Reason("knock_wins", words)
    if isinstance(ours.move, Take):
        return Reason("can_knock", f"You can then knock with {deadwood} deadwood.")
    risk = f"With {deadwood} deadwood you are undercut {how_often(turn.undercut or 0)}."
    if not referee(both.rules).draws_left(both.table):
        return Reason("last_knock", f"If you don’t knock, no one scores. {risk}")
    wait = f"Waiting gives {both.name(both.next)} time to catch up."
    return Reason("knocks", f"{risk} {wait}")


def _gin_cards(both: Contrast) -> Cards:
    left = both.ours.left

    def gives_gin(card: Card) -> bool:
        cards = left + card
        return least_deadwood(cards) <= 10 and any(not least_deadwood(cards - c) for c in left)

    return Cards.of(filter(gives_gin, both.tracked.live))


def waits(both: Contrast) -> Reason | None:
    ours, theirs = both.ours, both.theirs
    if not theirs.knock or ours.knock or not isinstance(ours.move, Discard):
        return None
    undercut, draws = theirs.turn.undercut or 0, referee(both.rules).draws_left(both.table) or 0
    deadwood = _shown(both, theirs.knock, theirs.left)
    risk = f"With {deadwood} deadwood a knock is undercut {how_often(undercut)}."
    if not draws:
        return Reason("draws_hand", f"{risk} A discard ends the hand with no score.")
    gin = _gin_cards(both) if draws > 1 else Cards()  # the opponent has the next draw
    if undercut >= _UNDERCUT_TO_FEAR and undercut * 20 > len(gin):
        return Reason("undercut", risk)
    if len(gin) > MOST_NAMED:
        words = f"Any of {len(gin)} unseen cards would give you gin, and its bonus."
        return Reason("many_for_gin", words)
    if gin:
        return Reason("for_gin", f"Drawing {either(gin)} would give you gin, and its bonus.")
    return Reason("undercut", risk) if undercut >= _UNDERCUT_TO_FEAR / 2 else None


def worked_out(both: Contrast) -> Reason | None:
    ours, theirs = both.ours.turn, both.theirs.turn
    more = round(ours.points - theirs.points)
    if not (ours.exact and theirs.exact and more > 0) or both.tracked.unseen:
        return None
    words = (
        "With the stock gone, every card is known. Played to the end, this comes out "
        f"{counted(more, 'point')} better."
    )
    return Reason("worked_out", words)


def ends_hand(both: Contrast) -> Reason | None:
    ours, theirs = both.ours, both.theirs
    if both.table.phase != "draw" or not isinstance(ours.move, Pass):
        return None
    if isinstance(theirs.move, Draw) or ours.turn.points < theirs.turn.points:
        return None
    return Reason("ends_hand", "Passing ends the hand, before anyone else can score more.")


def for_the_game(both: Contrast) -> Reason | None:
    ours, theirs = percent(both.ours.turn.wins), percent(both.theirs.turn.wins)
    if both.ours.turn.wins <= both.theirs.turn.wins or ours == theirs:
        return None
    words = f"At this score it makes your chance of winning the game {ours}, instead of {theirs}."
    return Reason("score", words)


KINDS: tuple[Kind, ...] = (goes_out, is_owed, stays_in, knocks, waits, worked_out, ends_hand)
