"""Why a turn is good, in one sentence.

The network gives no reasons, so a reason here is a fact of the position that speaks for the move.
Each function below checks one kind of fact, and says nothing where it does not hold. The first that
speaks is used, and the last in each list always does.
"""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from rummy.coach.case import Case
from rummy.game.view import View
from rummy.players.engine.moves import may_take
from rummy.players.engine.plans import endings, laydowns
from rummy.players.engine.position import table_points as worth_of
from rummy.players.engine.reading import is_plain, position_in
from rummy.players.stakes import going_out_loses
from rummy.rules.cards import NO_CARDS, Card, Cards, of_rank
from rummy.rules.deadwood import least_deadwood
from rummy.rules.events import Discarded
from rummy.rules.five_hundred import way_down
from rummy.rules.gin import kept
from rummy.rules.melds import fits, in_order, is_set
from rummy.rules.moves import (
    Call,
    Discard,
    Draw,
    Knock,
    LayOff,
    Meld,
    Move,
    Swap,
    Take,
    cards_played,
)
from rummy.rules.points import hand_points, table_points
from rummy.rules.referee import referee
from rummy.rules.rummy import may_lay_off
from rummy.wording.phrases import RANK_NAMES, chip, chips, counted, listed

_FEW_CARDS = 3


Reason: TypeAlias = Callable[[Case], str | None]


def reason(view: View, turn: Sequence[Move]) -> str:
    case = Case(view, turn)
    return next(filter(None, (kind(case) for kind in _kinds(case))))


def _kinds(case: Case) -> Sequence[Reason]:
    if case.table.phase == "call" or not is_plain(case.rules):
        return _kinds_at_any_table(case)
    match case.move:
        case Take():
            return goes_out, knocks, scores, makes_a_meld, fits_the_table, swaps, pairs, beats_draw
        case Meld() | LayOff():
            return goes_out, is_owed, scores, rival_is_close, sheds
        case Knock():
            return (shows,)
        case Discard() if case.held_back:
            return would_lose, goes_rummy, keeps_shut, can_be_remade, has_time, hides
        case Discard() if any(isinstance(move, Knock) for move in case.legal):
            return plays_for_gin, fears_undercut, waits
        case Discard():
            return goes_out, rank_is_gone, is_dead, is_safe, is_lonely, was_thrown, keeps_outs
        case _:
            return (
                pile_is_empty,
                must_draw,
                pile_is_no_use,
                ends_the_hand,
                draws_for_outs,
                beats_take,
            )


def _kinds_at_any_table(case: Case) -> Sequence[Reason]:
    """Those that stay true with twins and jokers."""
    match case.move:
        case Call():
            return (calls,)
        case Swap():
            return goes_out, wins_a_joker
        case Take():
            return goes_out, scores, fits_the_table, pairs, beats_draw
        case Meld() | LayOff():
            return goes_out, is_owed, scores, rival_is_close, sheds
        case Discard():
            return goes_out, keeps_outs
        case _ if case.table.phase == "call":
            return (beats_take,)
        case _:
            return pile_is_empty, ends_the_hand, draws_for_outs, beats_take


def calls(case: Case) -> str:
    return "It scores for you, and takes nothing from your hand."


def wins_a_joker(case: Case) -> str:
    return "It wins you the joker, which can stand for any card."


def pile_is_empty(case: Case) -> str | None:
    return None if case.table.pile else "The pile is empty, so there is no choice."


def _plural(card: Card) -> str:
    return RANK_NAMES[card.rank].replace("six", "sixe") + "s"


def _unseen(cards: Cards) -> str:
    return counted(len(cards), "unseen card")


# Leaving the pile alone.


def must_draw(case: Case) -> str | None:
    return None if may_take(case.view) else "You both passed the upcard, so there is no choice."


def pile_is_no_use(case: Case) -> str | None:
    card, table, cards = case.card, case.table, case.view.cards
    if case.diggable and len(table.pile) > 1:
        usable = (
            way_down(table, cards + Cards.of(table.pile[n:]), deepest)
            for n, deepest in enumerate(table.pile)
        )
        return None if any(usable) else "Nothing in the pile can be melded or laid off."
    if case.trios(card, cards) or case.lays_off(card):
        return None
    return f"{chip(card)} makes no meld with your cards."


def ends_the_hand(case: Case) -> str | None:
    if isinstance(case.move, Draw) or case.table.phase == "offer":
        return None
    return (
        f"It ends the hand while you hold {counted(hand_points(case.left, case.rules), 'point')}."
    )


def draws_for_outs(case: Case) -> str | None:
    if isinstance(case.move, Draw) and case.tracked.outs:
        return f"{_unseen(case.tracked.outs)} would help your hand."
    return None


def beats_take(case: Case) -> str:
    return f"Expert expects more from leaving {chip(case.card)} than from taking it."


# Taking, and putting down.


def goes_out(case: Case) -> str | None:
    if case.left:
        return None
    return "That takes you out." if len(case.turn) == 1 else "You can then go out in this turn."


def knocks(case: Case) -> str | None:
    if not isinstance(case.turn[-1], Knock):
        return None
    deadwood = least_deadwood(case.left)
    return f"You can then knock with {deadwood} deadwood." if deadwood else "It gives you gin."


def scores(case: Case) -> str | None:
    if not case.rules.variant.table_scores or not case.put_down:
        return None
    before, after = (
        table_points(table.melds, case.view.seat, case.rules) for table in (case.table, case.after)
    )
    points = counted(after - before, "point")
    if case.taken:
        if not case.put_down & case.taken:
            return None
        return f"You can then put down {points} in this turn."
    if sum(isinstance(move, Meld | LayOff) for move in case.turn) > 1:
        return f"With what else can go down, it scores {points}."
    return f"It scores {points}; in hand it would count against you."


def makes_a_meld(case: Case) -> str | None:
    trios = case.trios(case.card, (case.left | case.put_down))
    if not trios:
        return None
    trio = max(trios, key=lambda trio: len(trio & case.put_down))
    others = [card for card in in_order(trio, case.rules.aces) if card != case.card]
    return f"It makes a {'set' if is_set(trio) else 'run'} with {chips(others)}."


def fits_the_table(case: Case) -> str | None:
    if case.lays_off(case.card) and may_lay_off(case.after):
        return "You can lay it off on a meld on the table."
    return None


def swaps(case: Case) -> str | None:
    thrown, points = case.thrown, case.points
    if thrown is None or points[thrown] <= points[case.card] + 2:
        return None
    return (
        f"It counts {points[case.card]}, and lets you throw {chip(thrown)}, "
        f"which counts {points[thrown]}."
    )


def pairs(case: Case) -> str | None:
    gained = case.outs(case.left) - case.outs(case.left - case.taken)
    more = counted(len(gained), "more card")
    return f"With it, {more} would make you a meld." if gained else None


def beats_draw(case: Case) -> str:
    return "Expert expects more from it than from leaving the pile alone."


def is_owed(case: Case) -> str | None:
    owed = case.table.owed
    if owed is None or not isinstance(case.move, Meld | LayOff):
        return None
    owing = owed in cards_played(case.move)
    return f"You took {chip(owed)} from the pile, so it must be played." if owing else None


def rival_is_close(case: Case) -> str | None:
    if case.fewest > _FEW_CARDS:
        return None
    return f"{case.rival} holds only {counted(case.fewest, 'card')}, and may go out soon."


def sheds(case: Case) -> str:
    assert isinstance(case.move, Meld | LayOff)
    points = hand_points(cards_played(case.move), case.rules)
    return f"It takes {counted(points, 'point')} out of your hand."


def shows(case: Case) -> str:
    assert isinstance(case.move, Knock)
    deadwood = least_deadwood(kept(case.view.cards, case.move))
    if not deadwood:
        return "You have no deadwood, and gin can’t be undercut."
    return f"It leaves {deadwood} deadwood, and wins unless your opponent can match that."


# Holding back what could go down.


def would_lose(case: Case) -> str | None:
    position = position_in(case.view)
    ways_out = endings(position, laydowns(position, position.hand))
    down = [worth_of(way.laydown.cards, way.laydown.low, position.house) for way in ways_out]
    if down and going_out_loses(case.view, down[0]):
        return f"{case.holding}: going out now would lose you the game."
    return None


def goes_rummy(case: Case) -> str | None:
    table = case.table
    if case.rules.going_rummy == "off" or case.view.seat in table.opened or table.put_down:
        return None
    bonus = "doubles" if case.rules.going_rummy == "double" else "adds 10 to"
    return f"{case.holding}: going out all at once {bonus} the score."


def keeps_shut(case: Case) -> str | None:
    opened = already = NO_CARDS
    for meld in case.table.melds:
        already |= meld.fits
    for move in case.held_back:
        joined = case.table.melds[move.meld].cards if isinstance(move, LayOff) else NO_CARDS
        opened |= fits(joined | cards_played(move), case.rules.aces)
    wanted = ((opened - already) & (case.hidden | case.diggable)).distinct[:2]
    if not wanted:
        return None
    return f"{case.holding}: once down, others could lay off {listed([*map(chip, wanted)], 'or')}."


def can_be_remade(case: Case) -> str | None:
    ready = NO_CARDS
    for move in case.held_back:
        ready |= cards_played(move)
    loose = case.left - ready
    for card in ready:
        for trio in case.trios(card, loose | case.tracked.unseen):
            if mate := (trio & loose).distinct:
                return f"{case.holding}: {chip(card)} could yet make another with {chip(mate[0])}."
    return None


def has_time(case: Case) -> str | None:
    if case.fewest <= _FEW_CARDS:
        return None
    return f"{case.holding}: there is time, as no opponent has under {case.fewest} cards."


def hides(case: Case) -> str:
    return f"{case.holding}: that hides how near you are to going out."


# Not knocking.


def plays_for_gin(case: Case) -> str | None:
    if (referee(case.rules).draws_left(case.table) or 0) < 2:  # the opponent has the next
        return None

    def gives_gin(card: Card) -> bool:
        cards = case.left + card
        return least_deadwood(cards) <= 10 and any(
            not least_deadwood(cards - other) for other in case.left
        )

    wanted = Cards.of(card for card in case.tracked.unseen if gives_gin(card))
    return f"Don’t knock yet: {_unseen(wanted)} would give you gin." if wanted else None


def fears_undercut(case: Case) -> str | None:
    knocks = [move for move in case.legal if isinstance(move, Knock)]
    deadwood = min(least_deadwood(kept(case.view.cards, knock)) for knock in knocks)
    return f"Don’t knock yet: {deadwood} deadwood could be undercut." if deadwood else None


def waits(case: Case) -> str:
    return "Expert expects more from playing on than from knocking now."


# Discarding.


def rank_is_gone(case: Case) -> str | None:
    card = case.card
    others = of_rank(card.rank) - card
    gone = others - case.view.cards - case.hidden - case.diggable
    in_a_run = any(not is_set(trio) for trio in _hopes(case))
    if len(gone) < 2 or in_a_run or case.lays_off(card):
        return None
    if gone == others:
        how_many = "All the other"
    else:
        how_many = "Both other" if others & case.view.cards else "Two other"
    return f"{how_many} {_plural(card)} are gone, and it costs {case.points[card]}."


def _hopes(case: Case) -> list[Cards]:
    """The melds that the discard is in, or one card short of with that card still to be had."""
    trios = case.trios(case.card, case.left | case.hidden | case.diggable)
    return [trio for trio in trios if trio & case.left]


def is_dead(case: Case) -> str | None:
    card = case.card
    if case.trios(card, case.left | case.hidden | case.diggable) or case.lays_off(card):
        return None
    return f"The cards it needs for a meld are gone, and it costs {case.points[card]}."


def is_safe(case: Case) -> str | None:
    card = case.card
    if case.trios(card, case.hidden | case.diggable) or case.lays_off(card):
        return None
    return "No one else can make a new meld with it."


def is_lonely(case: Case) -> str | None:
    if _hopes(case) or case.lays_off(case.card):
        return None
    return f"It is two cards short of a meld, and it costs {case.points[case.card]}."


def was_thrown(case: Case) -> str | None:
    view = case.view
    following = (view.seat + 1) % len(case.table.held)
    if case.lays_off(case.card):
        return None
    for event in view.events:
        if (
            isinstance(event, Discarded)
            and event.seat == following
            and event.card.rank == case.card.rank
            and event.card != case.card
            and not case.tracked.known[following] & of_rank(case.card.rank)
        ):
            who = "Your opponent" if len(case.table.held) == 2 else "The next player"
            return f"{who} threw {chip(event.card)}, so may not want {_plural(case.card)}."
    return None


def keeps_outs(case: Case) -> str:
    if helping := case.outs(case.left):
        return f"It counts {case.points[case.card]}, and the rest can still use {_unseen(helping)}."
    return f"It takes {counted(case.points[case.card], 'point')} out of your hand."
