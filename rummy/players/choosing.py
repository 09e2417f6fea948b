"""Which turn Expert plays, once all have been valued. No value is changed here."""

from collections.abc import Sequence

from rummy.game.view import View
from rummy.players.engine.bits import partners
from rummy.players.engine.network import TYPICAL
from rummy.players.engine.reading import game_of, house_in
from rummy.players.turn import Turn
from rummy.rules.moves import Call, Discard
from rummy.rules.points import card_points

# A game is as good as lost or won when the best chance is within this of 0 or 1. Then points
# decide among the turns whose chances hardly differ from the best.
DECIDED, HARDLY_DIFFER = 0.02, 0.012
# Until then, a typical hand's points count as only this much chance of winning. The networks know a
# turn's mean better than its spread, so a tiny gain in that chance is not worth many points.
TYPICAL_RESULT = 0.04
# The networks cannot tell two turns apart if their points differ by less than the first share of a
# typical hand's result, and their chances of winning by less than the second figure.
TOO_CLOSE, TOO_CLOSE_IN_WINS = 0.004, 0.002


def in_order(view: View, turns: Sequence[Turn]) -> tuple[Turn, ...]:
    """Best first."""
    sound, point = _sound(turns), TYPICAL_RESULT / TYPICAL[game_of(view.rules)]
    by_points = _hardly_differing(sound)

    def rank(turn: Turn) -> tuple[bool, bool, float]:
        merit = turn.points if turn in by_points else turn.wins + point * turn.points
        return turn in sound, turn in by_points, merit

    ranked = sorted(turns, key=rank, reverse=True)
    first = _most_natural(view, [turn for turn in ranked if turn in (by_points or sound)])
    return (first, *(turn for turn in ranked if turn is not first))


def _hardly_differing(turns: Sequence[Turn]) -> list[Turn]:
    """In a decided game, the turns whose chances are close to the best. Otherwise none."""
    best = max(turn.wins for turn in turns)
    if DECIDED < best < 1 - DECIDED:
        return []
    # A win that is there for the taking is never put at risk for points.
    certain = [t for t in turns if t.wins == 1 and (t.safe or t.exact or t.undercut is not None)]
    if certain:
        return certain
    # Nor may points justify raising a small chance of losing by much more than half.
    margin = min(HARDLY_DIFFER, TOO_CLOSE_IN_WINS + (1 - best) / 2)
    return [turn for turn in turns if turn.wins >= best - margin]


def _sound(turns: Sequence[Turn]) -> Sequence[Turn]:
    """The turns that remain after three rules which are more reliable than any estimate."""
    # A call costs nothing.
    if calls := [turn for turn in turns if isinstance(turn.moves[0], Call)]:
        return calls
    # Going out safely, even by way of a take, beats any turn that is only estimated.
    if any(turn.safe for turn in turns):
        return [turn for turn in turns if turn.safe or turn.exact]
    # Don't let the next seat go out if another discard avoids that and keeps no more points.
    safe = [t.kept for t in turns if not t.lets_out and isinstance(t.moves[-1], Discard)]
    return [turn for turn in turns if not (turn.lets_out and safe and min(safe) <= turn.kept)]


def _most_natural(view: View, ranked: Sequence[Turn]) -> Turn:
    """Of the turns that are too close to call, the one that a player would expect."""
    best, worth, house = ranked[0], card_points(view.rules), house_in(view)
    if view.table.phase != "play" or not isinstance(best.moves[-1], Discard) or best.safe:
        return best
    margin = 0 if best.exact or best.lets_out else TOO_CLOSE * TYPICAL[house.game]
    # A turn that is close in points must also be close in its chance of winning the game.
    least = best.wins - (TOO_CLOSE_IN_WINS if margin else 0)
    close = [t for t in ranked if best.points - t.points <= margin and t.wins >= least]

    def naturalness(turn: Turn) -> tuple[int, ...]:
        last = turn.moves[-1]
        assert isinstance(last, Discard)
        card, cards = last.card, view.cards
        feeds = any(meld.ways_to_take(card) for meld in view.table.melds)
        idle = not (partners(cards.once, house.pack.middles) & ~cards.twice) >> card & 1
        same = turn.moves[:-1] == best.moves[:-1]
        return not feeds and not card.is_joker, same, idle, worth[card], card.rank, -card.suit

    alike = (t for t in close if isinstance(t.moves[-1], Discard) and t.exact == best.exact)
    return max(alike, key=naturalness)
