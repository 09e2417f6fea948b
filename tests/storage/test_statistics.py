import pytest

import rummy
from rummy.storage import summaries as summaries_module
from rummy.storage.folder import Folder
from rummy.storage.statistics import charted, chosen, record
from rummy.storage.summaries import Summaries, summarize
from tests.positions import play_game, position

OUT = ["draw", "meld TS JS QS", "discard 2C"]


def won(**rules):
    return summarize(position("TS JS QS", "KH 4D", top="2C", moves=OUT, target=1, **rules))


def lost():
    moves = ["draw", "discard 2C", "draw", "meld TS JS QS", "discard 3C"]
    return summarize(position("KH 4D", "TS JS QS", top="2C 3C", moves=moves, target=1))


def read_all(folder):
    summaries = Summaries(folder)
    while work := summaries.next_work([]):
        summaries.add(work())
    summaries.save()
    return summaries


def test_wins_streaks_and_rates_are_counted():
    unfinished = summarize(position("TS", "KH"))
    kept = record([won(), won(), won(), lost(), unfinished, won(), won()])
    assert (kept.games, kept.games_won, kept.streak, kept.best_streak) == (6, 5, 2, 3)
    assert (kept.hands, kept.hands_won, kept.points, kept.going_rummy) == (6, 5, 70, 5)
    assert record([won(), lost()]).streak == 0


def test_under_penalty_scoring_the_lowest_score_wins_the_hand():
    assert (won(scoring="penalty").hands_won, won(scoring="penalty").won) == (1, True)


def test_an_undercut_counts_for_the_defender():
    hands = "2S 2C 2D 2H 8S 8C 8D 9S 7C AC", "5S 6S 7S 9C TC JC KS KC KD JD"
    game = position(*hands, pile="QH", moves=["pass", "take QH", "knock JD"], preset="gin")
    assert (summarize(game).undercuts, summarize(game).hands_won) == (1, 1)


@pytest.mark.parametrize("mark", ["assisted", "replayed", "opened"])
def test_assisted_and_replayed_games_count_apart(mark):
    game = position("TS", "KH", player="hard")
    game.notes[mark] = True
    games = {"a": won(), "b": summarize(game)}
    assert list(chosen(games, "rummy", None, apart=False)) == ["a"]
    assert list(chosen(games, "rummy", "hard", apart=True)) == ["b"]
    assert not chosen(games, "rummy", "easy", apart=True)


def test_a_game_kept_at_two_stages_counts_once(home):
    folder, game = Folder(home), rummy.new_game({"preset": "rummy", "target": 200}, seed=1)
    for name, hands in (("1.rummy", 1), ("2.rummy", 2)):
        folder.save(folder.games / name, play_game(game, hands))
    games = chosen(read_all(folder).games, "rummy", None, apart=False)
    assert record(list(games.values())).hands == 2


def test_the_cache_spares_reading_and_is_rebuilt_when_lost_or_out_of_date(home, monkeypatch):
    folder = Folder(home)
    for seed in range(3):
        folder.keep(play_game(rummy.new_game({"preset": "gin"}, seed=seed), 1))
    games = read_all(folder).games
    with monkeypatch.context() as patch:
        patch.setattr(summaries_module, "load", None)
        assert read_all(folder).games == games
    (home / "summaries.json").write_text('{"format": 1, "games": 7')
    assert read_all(folder).games == games
    torn = folder.kept()[1]
    torn.write_text("{")
    assert (len(read_all(folder).games), read_all(folder).damaged) == (2, [torn.name])


def test_points_lost_are_worked_out_for_the_charted_games(home):
    folder = Folder(home)
    folder.keep(play_game(rummy.new_game({"preset": "rummy", "target": 200}, seed=2), 2))
    summaries = read_all(folder)
    summaries.add(summaries.next_work(charted(summaries.games))())
    (game,) = summaries.games.values()
    assert len(game.lost) == 2
    assert summaries.next_work(charted(summaries.games)) is None
