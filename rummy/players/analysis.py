"""The one judgement of a view, from which Expert's play, the hints and the review all come.

A turn is valued by a search where no card is hidden, over the possible hands where it ends the
hand, and otherwise by the networks. Importing this imports numpy.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from msgspec.structs import replace

from rummy.game.view import View
from rummy.players import estimates
from rummy.players.engine import imagine
from rummy.players.engine.ending import Ending, Line
from rummy.players.engine.moves import declining, may_take, takes_in
from rummy.players.engine.network import TYPICAL
from rummy.players.engine.plans import DISCARDED, DRAWING, OUT, WATCHING
from rummy.players.engine.position import Position
from rummy.players.engine.reading import GAMES, is_plain, position_in, whereabouts
from rummy.players.estimates import Option
from rummy.players.holdings import unseen_with
from rummy.players.normal import has_partner
from rummy.players.showdown import final_turn, knock_turns
from rummy.players.turn import Turn
from rummy.players.winning import points_of, scoreboard, wins_at, wins_with
from rummy.rules.cards import Card, Cards
from rummy.rules.deadwood import least_deadwood
from rummy.rules.moves import Call, Discard, Draw, Knock, LayOff, Meld, Move, Pass
from rummy.rules.points import card_points, hand_points, table_points
from rummy.rules.referee import referee
from rummy.rules.rummy import MOST_IDLE_TURNS
from rummy.task import stop_if_cancelled

# The networks cannot tell apart turns that differ by less than this share of a typical result.
TOO_CLOSE = 0.003
# With more seats, jokers or two packs they are rougher, by this much.
ROUGHER = 4
MOST_KNOCKS = 3
# The least share of the chance of winning that a turn loses where a rule overrules the networks.
OVERRULED = 0.01


@lru_cache(maxsize=64)
def turns(view: View) -> tuple[Turn, ...]:
    """The choices of the seat to move, best for the game first. Expert plays the first.

    Before the draw there is one for each legal move. After it, plainly bad turns are left out:
    `appraise` values any of those on the same scale.
    """
    if not view.to_move:
        raise ValueError(f"it is not seat {view.seat}'s move")
    stop_if_cancelled()
    if view.table.phase == "call":
        answers = [_leading_to(view, move) for move in view.legal_moves()]
        calls = [turn for turn in answers if isinstance(turn.moves[0], Call)]
        return _ranked(_preferring(calls, answers))
    if _is_open_ending(view):
        ending = Ending(view, whereabouts(view).known[1 - view.seat])
        return _ranked(_searched(view, ending, ending.lines()))
    if view.table.phase == "play":
        return _finishing(view)
    found = [_leaving_the_pile(view), *(_leading_to(view, take) for take in takes_in(view))]
    return _ranked(_going_out_first(found))


def appraise(view: View, move: Move) -> Turn:
    """A legal move after which the seat must wait, or see a card: no take, nor most melds.

    It is valued as it looks beforehand, never by the hands that it may reveal.
    """
    found = turns(view)
    if isinstance(move, Knock):
        move = referee(view.rules).in_full(view.table, view.cards, move)
    listed = next((turn for turn in found if turn.moves == (move,)), None)
    unsettled = isinstance(move, Discard) and _is_open_ending(view) and listed is not found[0]
    if listed and (listed.exact or not unsettled):
        return listed
    position = position_in(view)
    if isinstance(move, Knock):
        (turn,) = _knocks(view, estimates.options(view, position)[0], [move])
    elif isinstance(move, Discard) and len(view.cards) > 1 and _is_open_ending(view):
        ending = Ending(view, whereabouts(view).known[1 - view.seat])
        (turn,) = _searched(view, ending, [ending.line((move,))])
    elif isinstance(move, Discard) and len(view.cards) > 1:
        (turn,) = _valued(view, position, [estimates.discarding(view, position, move.card)])
    else:
        turn = final_turn(view, (move,), 0, _points_put_down(view, move), out=True)
    return _no_better(turn, found[0])


def prospects(view: View) -> Turn:
    """What any view is worth, whoever is to move. Once the hand is over, the result."""
    table = view.table
    if table.result:
        scores = np.array([table.result.scores], float)
        wins = wins_with(view, scores, table.result.counts)
        return Turn((), float(points_of(view, scores)[0]), float(wins[0]), exact=True)
    if view.to_move:
        return turns(view)[0]
    if _is_open_ending(view):
        theirs = whereabouts(view).known[table.to_move]
        best = turns(replace(view, seat=table.to_move, cards=theirs))[0]
        return Turn((), -best.points, 1 - best.wins, best.exact)
    offered = table.phase != "play" and table.to_move == (view.seat + 1) % len(table.held)
    return _standing(view, (), DISCARDED if offered and may_take(view) else WATCHING)


def _standing(view: View, moves: tuple[Move, ...], stage: int) -> Turn:
    position = position_in(view)
    option = estimates.judged(view, moves, position, stage, view.cards)
    return estimates.estimated(view, position.house.game, [option])[0]


def _leading_to(view: View, move: Move) -> Turn:
    """A take, or an answer to a call, is worth what it leads to."""
    after = imagine.after(view, move)
    best = prospects(after)
    return replace(best, moves=(move,) if isinstance(move, Call | Pass) else (move, *best.moves))


def _leaving_the_pile(view: View) -> Turn:
    table, move = view.table, declining(view)
    if table.phase == "offer":
        return _standing(view, (move,), WATCHING if view.seat == table.dealer else DISCARDED)
    if isinstance(move, Pass):
        return final_turn(view, (move,), hand_points(view.cards, view.rules), 0, out=False)
    if referee(view.rules).draws_left(table) != 1:
        return _standing(view, (move,), DRAWING)
    # The hand's last draw: each card that it may bring is played out.
    in_stock: dict[Card, float] = {}
    _, unseen, live = whereabouts(view)
    for card, held in zip(unseen, unseen_with(view).sum(0).tolist(), strict=True):
        if card in live:
            in_stock[card] = in_stock.get(card, 0) + max(1e-6, 1 - held)
    best = [turns(imagine.after(view, Draw(), card))[0] for card in in_stock]
    points, wins = np.average([(t.points, t.wins) for t in best], 0, [*in_stock.values()])
    exact = all(turn.exact and turn.points == best[0].points for turn in best)
    return Turn((move,), float(points), float(wins), exact)


def _finishing(view: View) -> tuple[Turn, ...]:
    position = position_in(view)
    options = estimates.options(view, position)
    found = _valued(view, position, options)
    house, clock = position.house, position.clock
    sound = set()
    if house.lowest_wins and clock.renewed == house.renewals and clock.stock < house.seats:
        # Too rare in training for the network to have learnt that only points now matter.
        least = min(option.kept for option in options)
        sound = {option.moves for option in options if option.kept == least}
    elif view.rules.rummy_call or not is_plain(view.rules):
        # Training knows no calls, and its jokers only roughly, so a card may be given away.
        sound = {option.moves for option in options if option.stage == OUT or not option.feeds}
    if not _is_last_turn(view):
        found = _preferring([turn for turn in found if turn.moves in sound], found)
    return _natural_first(view, _ranked(_going_out_first(found)))


def _valued(view: View, position: Position, options: Sequence[Option]) -> list[Turn]:
    found, playing_on = [], []
    for option in options:
        if isinstance(option.moves[-1], Knock):
            found += _knocks(view, option, _lowest_knocks(view))
        elif option.stage == OUT or _is_last_turn(view):
            out = option.stage == OUT
            found.append(final_turn(view, option.moves, option.kept, option.put_down, out))
        else:
            playing_on.append(option)
    return found + (
        estimates.estimated(view, position.house.game, playing_on) if playing_on else []
    )


def _is_last_turn(view: View) -> bool:
    table = view.table
    return table.idle_turns >= MOST_IDLE_TURNS or referee(view.rules).draws_left(table) == 0


def _lowest_knocks(view: View) -> list[Knock]:
    cards, judge = view.cards, referee(view.rules)
    if view.rules.big_gin and not least_deadwood(cards):
        return [judge.in_full(view.table, cards, Knock(None))]
    left = {card: least_deadwood(cards - card) for card in cards if card != view.table.taken}
    lowest = sorted(left, key=left.__getitem__)[:MOST_KNOCKS]
    allowed = [card for card in lowest if left[card] <= view.table.knock_limit]
    return [judge.in_full(view.table, cards, Knock(card)) for card in allowed]


def _knocks(view: View, lowest: Option, knocks: Sequence[Knock]) -> list[Turn]:
    first = lowest.moves[-1]
    assert isinstance(first, Knock)
    return knock_turns(view, knocks, first, lowest.spread)


def _points_put_down(view: View, move: Move) -> int:
    if not isinstance(move, Meld | LayOff):
        return 0
    rules, table = view.rules, view.table
    after = referee(rules).after_put_down(table, referee(rules).in_full(table, view.cards, move))
    return table_points(after.melds, view.seat, rules) - table_points(table.melds, view.seat, rules)


def _is_open_ending(view: View) -> bool:
    table = view.table
    return view.rules.variant.table_scores and len(table.held) == 2 and not table.stock


def _searched(view: View, ending: Ending, lines: Sequence[Line]) -> list[Turn]:
    """In the search's order. One that it could not settle is put no higher than one before it."""
    laid = np.array([table_points(view.table.melds, seat, view.rules) for seat in (0, 1)], float)
    lead = float(points_of(view, laid))
    points = np.minimum.accumulate([lead + line.value for line in lines])
    found = []
    for line, value, wins in zip(
        lines, points.tolist(), wins_at(scoreboard(view), points), strict=True
    ):
        exact = ending.is_exact(line)
        turn = Turn(line.moves, value, float(wins), exact and value == lead + line.value)
        if line.ends_hand:
            scores = laid - hand_points(Cards(ending.theirs), view.rules)
            scores[view.seat] = scores[1 - view.seat] + lead + line.value
            # Only the end of the game is taken at its word, so that more points rank higher.
            if (real := float(wins_with(view, scores[None])[0])) in (0, 1):
                turn = Turn(line.moves, lead + line.value, real, exact=True)
        found.append(turn)
    return found


def _ranked(found: Sequence[Turn]) -> tuple[Turn, ...]:
    return tuple(sorted(found, key=lambda turn: (-turn.wins, -turn.points)))


def _going_out_first(found: list[Turn]) -> list[Turn]:
    """The networks never see a hand played on that could go out, so they are not asked."""
    return _preferring([turn for turn in found if turn.safe], found)


def _preferring(some: list[Turn], found: list[Turn]) -> list[Turn]:
    """Of the others, only one that is exact may rank above the best of these."""
    if not some:
        return found
    best = _ranked(some)[0]
    return [turn if turn in some or turn.exact else _worse(turn, best) for turn in found]


def _worse(turn: Turn, best: Turn) -> Turn:
    """By enough that no one is told that either will do."""
    wins = best.wins * (1 - OVERRULED)
    if turn.wins < wins:
        return turn
    return replace(turn, points=min(turn.points, best.points - 1), wins=wins)


def _no_better(turn: Turn, best: Turn) -> Turn:
    if turn.exact or turn.wins <= best.wins:
        return turn
    return replace(turn, points=best.points, wins=best.wins)


def _natural_first(view: View, ranked: tuple[Turn, ...]) -> tuple[Turn, ...]:
    """Turns too close to call are given the same value, and the one a player expects leads."""
    best, table, worth = ranked[0], view.table, card_points(view.rules)
    if not isinstance(best.moves[-1], Discard) or best.safe:
        return ranked
    margin = 0 if best.exact else TOO_CLOSE * TYPICAL[GAMES[view.rules.preset]]
    rough, thrown = len(table.held) > 2 or not is_plain(view.rules), best.moves[-1].card

    def is_plainer(card: Card) -> bool:
        """It goes with nothing in the hand, and the best's card counts less or does."""
        idle = not card.is_joker and not has_partner(card, view.cards.real)
        return idle and (worth[card] > worth[thrown] or has_partner(thrown, view.cards.real))

    def is_close(turn: Turn) -> bool:
        if not isinstance(last := turn.moves[-1], Discard) or turn.exact != best.exact:
            return False
        alike = turn.moves[:-1] == best.moves[:-1] and not thrown.is_joker
        most = margin * (ROUGHER if rough and alike and is_plainer(last.card) else 1)
        # Where the score makes a turn much worse for the game, its points do not excuse it.
        return abs(best.points - turn.points) <= most and best.wins - turn.wins <= most / 50

    def naturalness(turn: Turn) -> tuple[bool, bool, bool, int, int]:
        last = turn.moves[-1]
        assert isinstance(last, Discard)
        feeds = any(meld.ways_to_take(last.card) for meld in table.melds)
        alike, plainer = turn.moves[:-1] == best.moves[:-1], rough and is_plainer(last.card)
        return not feeds, alike, plainer, worth[last.card], last.card.rank

    close = sorted(filter(is_close, ranked), key=naturalness, reverse=True)
    tied = [replace(turn, points=best.points, wins=best.wins) for turn in close]
    return (*tied, *(turn for turn in ranked if not is_close(turn)))
