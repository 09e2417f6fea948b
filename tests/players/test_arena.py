import json

import pytest

from rummy.cli import main
from rummy.players.arena import Match, fixtures, score, wins
from rummy.rules.options import OPTIONS, read_rules
from tools.strength.set_ups import SET_UPS

RUMMY = Match("normal", "normal", read_rules({"preset": "rummy"}))


def test_each_game_number_is_played_from_every_seat():
    games = [job[1:] for job in fixtures(Match("hard", "easy", RUMMY.rules, 3), 7, seed=1)]
    assert [place for _, place in games] == [0, 1, 2, 0, 1, 2, 0]
    assert len({number for number, _ in games[:3]}) == 1
    assert len({number for number, _ in games}) == 3


def test_a_level_against_itself_wins_exactly_one_of_each_mirrored_pair():
    won = [wins(job) for job in fixtures(RUMMY, 6, seed=1)]
    assert [sum(won[at : at + 2]) for at in (0, 2, 4)] == [1, 1, 1]


def test_the_interval_is_wilsons_for_a_short_match():
    result = score([True] * 8 + [False] * 2, seats=2)
    assert (result.low, result.high) == pytest.approx((0.4902, 0.9433), abs=1e-4)


def test_the_interval_widens_when_both_games_of_a_deal_go_the_same_way():
    together = score([True, True, False, False] * 50, seats=2)
    apart = score([True, False] * 80 + [True, True, False, False] * 10, seats=2)
    assert together.low < 0.41 < 0.45 < apart.low


def test_the_arena_command_gives_the_result_of_the_same_games_played_one_by_one(capsys):
    assert main(["arena", "normal", "easy", "--games", "5", "--seed", "4", "--json"]) == 0
    alone = score([wins(job) for job in fixtures(Match("normal", "easy", RUMMY.rules), 5, 4)], 2)
    expected = {"games": 5, "win_rate": alone.win_rate, "low": alone.low, "high": alone.high}
    assert json.loads(capsys.readouterr().out) == expected


@pytest.mark.parametrize(
    "wrong", [["hard", "wizard"], ["hard", "easy", "--games", "0"], ["hard", "easy", "--game", "x"]]
)
def test_a_bad_argument_gets_one_line(wrong, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["arena", *wrong])
    (line,) = capsys.readouterr().err.splitlines()
    assert wrong[-1] in line


def test_the_measured_set_ups_cover_every_option_and_number_of_seats():
    assert {seats for seats, _ in SET_UPS.values()} == {2, 3, 4, 5, 6}
    tables = [read_rules(rules) for _, rules in SET_UPS.values()]
    for name in {name for rules in tables for name in rules.variant.options}:
        option = OPTIONS[name]
        used = {getattr(rules, name) for rules in tables}
        assert len(used) > 1
        assert used >= {choice.value for choice in option.choices}
