import pytest

import rummy
from rummy.players.engine.position import FOR_POINTS, RUMMY, Stakes
from rummy.players.engine.utility import utility
from rummy.players.stakes import chance_after, habits, premiums, stakes_in
from rummy.rules.events import Drew
from rummy.rules.options import read_rules
from rummy.rules.standings import Standings


def chance(points, totals, hands=0, edge=0, **rules):
    return chance_after(
        points, Standings(read_rules({"preset": "rummy"} | rules), totals, hands), 0, edge
    )


def test_points_past_the_target_are_worth_nothing_more():
    assert chance(4, (45, 45)) < chance(5, (45, 45)) == chance(60, (45, 45)) == 1
    assert chance(-4, (45, 45)) > chance(-5, (45, 45)) == 0


def test_in_the_last_hand_only_overtaking_counts():
    assert (chance(19, (0, 20), 2, deals=3), chance(21, (0, 20), 2, deals=3)) == (0, 1)


def test_under_penalty_scoring_the_lower_total_is_the_better():
    assert chance(0, (10, 40), scoring="penalty") > 0.5 > chance(0, (40, 10), scoring="penalty")
    assert chance(10, (10, 40), scoring="penalty") == 1


@pytest.mark.parametrize(
    ("rules", "seats"),
    [({}, 2), ({"scoring": "penalty"}, 4), ({"preset": "rummy500"}, 3), ({"preset": "gin"}, 2)],
)
def test_more_points_never_lower_the_chance_of_winning(rules, seats):
    chances = [chance(points, (10,) * seats, **rules) for points in range(-35, 36, 7)]
    assert chances == sorted(chances)
    assert chances[0] < chances[-1]


def test_with_nothing_at_stake_a_result_is_worth_its_points():
    results = [-200, -36, -1, 0, 4.5, 20, 200]
    assert [utility(result, FOR_POINTS, RUMMY) for result in results] == results


def test_a_leader_wants_a_small_win_and_one_far_behind_a_big_one():
    standings = Standings(read_rules({"preset": "rummy", "target": 100}), (90, 20))
    ahead, behind = (
        [utility(x, Stakes(premiums(standings, s, 0), 0, 0), RUMMY) for x in (15, 80)]
        for s in (0, 1)
    )
    assert ahead[1] < 1.5 * ahead[0]
    assert behind[1] > 80 / 15 * behind[0]


def test_the_better_player_has_more_to_lose_than_to_gain():
    def gain_over_loss(edge):
        win, level, loss = (
            chance(points, (0, 0), edge=edge, target=100) for points in (30, 0, -30)
        )
        return (win - level) / (level - loss)

    assert gain_over_loss(0) == pytest.approx(1)
    assert gain_over_loss(0.6) < 0.8


def test_habits_are_the_rivals_and_not_the_seats_own():
    hands = [[1, 0, 0, 0], [1, 1, 0, 0]]
    assert (habits(hands, 0), habits(hands, 3), habits([], 0)) == ((1, 5), (3, 3), (0, 0))


def test_expert_tells_a_rival_who_melds_at_once_from_one_who_holds_back():
    game = rummy.new_game({"preset": "rummy", "target": 1000}, seed=1)
    players = rummy.computer("normal"), rummy.computer("hard")
    while len(game.hands) < 7:
        seat = game.table.to_move
        game.next_hand() if game.table.result else game.play(players[seat].choose(game.view(seat)))
    of_hard, of_normal = (stakes_in(game.view(seat)) for seat in (0, 1))
    assert of_normal.prompt > of_hard.prompt
    assert of_normal.prompt + of_normal.slow == 12  # four hands, no more
    view = game.view(0)
    assert {e.card for events in view.earlier for e in events if isinstance(e, Drew)} == {None}
    assert rummy.loads(rummy.dumps(game)).view(0) == view == game.hand.after(0).view(0)
