"""Whether going out would lose the game: all that Hard makes of the score."""

from rummy.game.view import View
from rummy.players.engine.reading import whereabouts
from rummy.rules.cards import NO_CARDS, Cards
from rummy.rules.points import card_points
from rummy.rules.referee import referee
from rummy.rules.state import Outcome, Result


def going_out_loses(view: View, put_down: int) -> bool:
    """Whatever the rivals hold. `put_down` is the points that go on the table on the way."""
    rules, table = view.rules, view.table
    if rules.variant.knocking:
        return False
    clean = rules.going_rummy != "off" and view.seat not in table.opened
    outcome: Outcome = "rummy" if clean else "out"
    known, unseen, _ = whereabouts(view)
    cheapest_first = sorted(unseen, key=card_points(rules).__getitem__)
    for order in (cheapest_first, cheapest_first[::-1]):
        cards = [c + Cards.of(order[: n - len(c)]) for c, n in zip(known, table.held, strict=True)]
        cards[view.seat] = NO_CARDS
        scores = list(referee(rules).scores(table, cards, outcome))
        scores[view.seat] += put_down * rules.variant.table_scores
        result = Result(outcome, view.seat, tuple(scores), tuple(cards))
        if view.standings.after(result).winner in (None, view.seat):
            return False
    return True
