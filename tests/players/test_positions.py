"""Positions that were once misjudged."""

from pathlib import Path

import pytest

import rummy
from rummy.coach.decisions import decisions
from rummy.coach.review import review
from rummy.players.analysis import appraise, turns
from rummy.rules.moves import Discard, Knock, read_move


def opened(name):
    return rummy.loads((Path(__file__).parent / "positions" / f"{name}.rummy").read_text("utf-8"))


def to_move(name):
    game = opened(name)
    return game.view(game.table.to_move)


@pytest.mark.parametrize(
    ("name", "moves", "points", "wrong", "worth"),
    [
        ("500-ending-a", ["layoff AH 4", "discard AD"], -44, "discard AH", -60),
        ("500-ending-b", ["layoff 2H 8", "discard AH"], -28, "discard 2H", -48),
    ],
)
def test_an_ending_with_no_hidden_card_is_solved(name, moves, points, wrong, worth):
    best = rummy.analyse(to_move(name))["turns"][0]
    assert (best["moves"], best["points"], best["exact"]) == (moves, points, True)
    assert appraise(to_move(name), read_move(wrong)).points == worth


def test_a_card_that_lays_off_is_not_thrown():
    assert read_move("discard 2D") not in turns(to_move("500-feeds-the-twos"))[0].moves


def test_the_knock_that_wins_the_game_is_made_though_waiting_would_score_more():
    best, *others = turns(to_move("knock-at-97"))
    assert isinstance(best.moves[0], Knock) and best.wins > 0.98 and best.undercut < 0.02
    assert max(turn.points for turn in others) > best.points


def test_the_knock_that_won_the_game_costs_nothing():
    knock = [*decisions(opened("winning-knock-charged").hand, 0)][-1][1]
    assert isinstance(knock.played, Knock)
    assert (knock.cost, knock.wins_lost, knock.is_slip) == (0, 0, False)


def test_passing_up_a_knock_that_wins_the_game_is_a_slip():
    reviewed = review(opened("winning-knock-declined").hand, 0)
    first = reviewed.decisions[3]
    assert (first.is_slip, type(first.played), type(first.best[0])) == (True, Discard, Knock)
    assert reviewed.faults[3].name == "A missed knock"


def test_with_no_draw_left_the_choice_is_a_drawn_hand_or_the_risk_of_an_undercut():
    view = to_move("no-draws-left")
    discards = [appraise(view, m) for m in view.legal_moves() if isinstance(m, Discard)]
    assert {(turn.points, turn.exact) for turn in discards} == {(0, True)}
    assert len({turn.wins for turn in discards}) == 1
    assert 0 < next(t for t in turns(view) if isinstance(t.moves[0], Knock)).undercut < 1
    assert "gin" not in rummy.analyse(view)["reason"]


def test_every_last_discard_that_draws_the_hand_costs_the_same():
    game, costs = opened("harmless-discard-charged"), set()
    before = len(game.hand.moves) - 1
    game.take_back(before)
    for move in [move for move in game.legal_moves() if isinstance(move, Discard)][::3]:
        game.play(move)
        last = [*decisions(game.hand, 1)][-1][1]
        costs.add((last.cost, last.wins_lost))
        game.take_back(before)
    assert len(costs) == 1


def test_putting_a_second_king_in_the_pile_costs_points():
    reviewed = review(opened("500-second-king").hands[1], 0)
    (king,) = (
        d for d in reviewed.decisions.values() if d.turn == 2 and "discard K" in str(d.played)
    )
    assert king.cost > 3 and king.wins_lost > 0
    assert "discard K" not in str(king.best[-1])
