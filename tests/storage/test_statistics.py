import pytest

import rummy
from rummy.game.game import Seat
from rummy.sitting.notes import PersonNotes
from rummy.storage import summaries
from rummy.storage.statistics import CHARTED_HANDS, charted, chosen, record
from tests.positions import play_game, play_hand, position

OUT = ["draw", "meld TS JS QS", "discard 2C"]


def summarize(game):
    return summaries.summarize(game)[0]


def won(**rules):
    return summarize(position("TS JS QS", "KH 4D", top="2C", moves=OUT, target=1, **rules))


def lost(**rules):
    moves = ["draw", "discard 2C", "draw", "meld TS JS QS", "discard 3C"]
    return summarize(position("KH 4D", "TS JS QS", top="2C 3C", moves=moves, target=1, **rules))


def test_wins_streaks_and_rates_are_counted():
    unfinished = summarize(position("TS", "KH"))
    kept = record([won(), won(), won(), lost(), unfinished, won(), won()])
    assert (kept.games, kept.games_won, kept.streak, kept.best_streak) == (6, 5, 2, 3)
    assert (kept.hands, kept.hands_won, kept.net, kept.going_rummy) == (6, 5, 56, 5)
    assert record([won(), lost()]).streak == 0


@pytest.mark.parametrize("scoring", ["winner", "penalty"])
def test_points_are_net_and_a_penalty_is_a_loss(scoring):
    win, loss = won(scoring=scoring), lost(scoring=scoring)
    assert (win.net, win.hands_won, win.won) == (14, 1, True)
    assert (loss.net, loss.hands_won, loss.won) == (-14, 0, False)


def test_an_undercut_counts_for_the_defender():
    hands = "2S 2C 2D 2H 8S 8C 8D 9S 7C AC", "5S 6S 7S 9C TC JC KS KC KD JD"
    game = position(*hands, pile="QH", moves=["pass", "take QH", "knock JD"], preset="gin")
    assert (summarize(game).undercuts, summarize(game).hands_won) == (1, 1)


def test_a_helped_win_counts_and_is_told_from_one_without_help():
    game = position("TS JS QS", "KH 4D", top="2C", moves=OUT, target=1)
    PersonNotes(game, 0).mark_helped()
    game.notes["began"] = "later"
    kept = record(list(chosen({"a": won(), "b": summarize(game)}, "rummy").values()))
    assert (kept.games, kept.games_won, kept.won_unhelped) == (2, 2, 1)


def test_only_the_hands_that_were_helped_are_left_out_of_the_level():
    game = play_hand(rummy.new_game({"preset": "gin", "target": 999}, seed=1))
    game.next_hand()
    PersonNotes(game, 0).mark_helped()
    games = {"a": summarize(play_game(game, 3))}
    assert (charted(games), len(charted(games, helped_too=True))) == ([("a", 2), ("a", 0)], 3)


def test_games_are_chosen_by_their_strongest_computer():
    game = position("TS", "KH", player="hard")
    game.notes["began"] = "later"
    games = {"a": won(), "b": summarize(game)}
    assert [list(chosen(games, "rummy", level)) for level in ("", "hard", "easy")] == [
        ["a", "b"],
        ["b"],
        [],
    ]


@pytest.mark.parametrize("order", [1, -1])
def test_a_game_kept_at_several_stages_counts_once_as_it_ended_whatever_the_clock_said(order):
    stages = [position("TS JS QS", "KH", top="2C", moves=OUT[:n], target=1) for n in range(4)]
    games = dict(zip("abcd", map(summarize, stages[::order]), strict=True))
    assert [game.won for game in chosen(games, "rummy").values()] == [True]


def test_each_person_has_their_own_side_and_their_own_mark():
    game = position("TS JS QS", "KH 4D", top="2C", moves=OUT, target=1)
    game.seats = Seat("Ann", "human"), Seat("Bob", "human")
    PersonNotes(game, 1).mark_helped()
    sides = [(s.name, s.won, bool(s.helped), s.level) for s in summaries.summarize(game)]
    assert sides == [("Ann", True, False, "people"), ("Bob", False, True, "people")]


def test_the_chart_takes_the_latest_hands_and_no_more():
    games = {f"{n:03}": won() for n in range(CHARTED_HANDS + 5)}
    assert charted(games) == [(f"{n:03}", 0) for n in range(CHARTED_HANDS + 4, 4, -1)]


def test_openings_and_going_rummy_are_counted_in_romme():
    moves = ["draw", "meld TS JS QS KS", "discard 2C"]
    game = position("TS JS QS KS", "KH 4D", top="2C", moves=moves, preset="romme")
    game.seats = Seat("Ann", "human"), Seat("Bob", "human")
    kept = [record([side]) for side in summaries.summarize(game)]
    assert [(each.openings, each.going_rummy, each.hands_won) for each in kept] == [
        (1, 1, 1),
        (0, 0, 0),
    ]
