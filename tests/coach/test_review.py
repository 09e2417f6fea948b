import json
from random import Random

import pytest

import rummy
from rummy.cli import main
from rummy.coach.decisions import decisions
from rummy.coach.review import average_hands, review
from rummy.game.game import Seat
from rummy.game.hand import Hand
from rummy.players.analysis import prospects, turns
from rummy.rules.options import VARIANTS
from rummy.rules.standings import Standings
from tests.players.test_honesty import with_hidden_cards_moved
from tests.positions import play_game, play_hand, position, random_game

GIN = "5S 6S 7S 5C 6C 7C 5D 6D 7D KH", "3S 2S 9C 9D 9H TC 2D JH QH KD"


def costs(game):
    return [(place, d.best, d.cost) for place, d in decisions(game.hand, 0)]


@pytest.mark.parametrize("seed", range(6))
def test_an_average_hand_luck_and_play_add_up_to_the_result_however_it_was_played(seed):
    chance, easy = Random(seed), rummy.computer("easy")
    game = random_game(chance, list(VARIANTS)[seed % len(VARIANTS)])
    while not game.table.result:
        usual = easy.choose(game.view(game.table.to_move))
        game.play(usual if chance.random() < 0.9 else chance.choice(game.legal_moves()))
    seat = chance.randrange(len(game.seats))
    reviewed = review(game.hand, seat)
    result = prospects(game.view(seat)).points
    assert reviewed.average + reviewed.luck.total + reviewed.play == pytest.approx(result)
    assert sum(reviewed.split.rounded[:3]) == round(result)
    assert list(reviewed.decisions) == [n for n, by in enumerate(game.hand.movers) if by == seat]
    for decision in reviewed.decisions.values():
        assert decision.cost >= 0
        assert (decision.best[0] == decision.played) == (decision.better is None)
        assert decision.better or not (decision.cost or decision.wins_lost or decision.loss)
        assert not decision.view.refusal(decision.best[0])
        assert decision.ranked.count(decision.chosen) == 1
        assert decision.ranked[0] == (decision.better or decision.chosen)
    assert set(reviewed.slips) <= set(reviewed.faults)


@pytest.mark.parametrize("preset", VARIANTS)
def test_experts_moves_cost_nothing_and_have_no_fault(preset):
    game = play_hand(rummy.new_game({"preset": preset}, seed=2), "expert")
    reviewed = review(game.hand, 0)
    assert reviewed.decisions and reviewed.play == 0
    assert not reviewed.faults


@pytest.mark.parametrize("preset", VARIANTS)
def test_costs_do_not_change_when_unseen_cards_are_swapped(preset):
    game, easy = rummy.new_game({"preset": preset}, seed=11), rummy.computer("easy")
    while len(game.hand.moves) < 20:
        game.play(easy.choose(game.view(game.table.to_move)))
    other = with_hidden_cards_moved(game, 0, Random(1))
    assert other.hand.state.cards[1] != game.hand.state.cards[1]
    assert costs(other) == costs(game)
    assert any(cost for *_, cost in costs(game))


def test_a_knock_is_judged_without_the_hand_that_it_reveals():
    moves = ["pass", "pass", "draw", "knock KH"]
    won, undercut = (
        position(GIN[0], theirs, top="9S", moves=moves, preset="gin")
        for theirs in (GIN[1], "AS AH AD 2S 2D 2C TH JH QH 3C")
    )
    assert (won.table.result.outcome, undercut.table.result.outcome) == ("knock", "undercut")
    assert costs(won) == costs(undercut)
    assert review(won.hand, 0).luck.others > review(undercut.hand, 0).luck.others


def test_showing_more_deadwood_than_need_be_costs_about_the_difference():
    hands = "AS 2S 3S 4S 5C 6C 7C AD AH 7D", "8H 8S 9C 9D 9H TC 2D JH QH KD"

    def worth(run):
        moves = ["pass", "pass", "draw", f"knock 7D with {run}, 5C 6C 7C"]
        # The 5S is in the pile, so that the longer run lets the defender lay nothing off.
        game = position(*hands, pile="5S", top="2C", moves=moves, preset="gin")
        return review(game.hand, 0).decisions[3].after

    assert worth("AS 2S 3S 4S") - worth("AS 2S 3S") == pytest.approx(4, abs=1)


@pytest.mark.parametrize(
    ("preset", "mine", "throw_away"),
    [
        ("rummy", "4S 5S 6S 7S 9H 9D 9C JD QD 3C", ["draw", "discard QD"]),
        ("traditional", "JD QD 3C", ["draw", "discard QD"]),
        ("rummy500", "JD QD 3C", ["draw", "discard QD"]),
        ("gin", "4S 5S 6S 7S 9H 9D 9C JD QD 3C", ["pass", "pass", "draw", "discard QD"]),
    ],
)
def test_throwing_away_a_sure_way_out_is_a_slip(preset, mine, throw_away):
    theirs = "KS KH QS JC TH 8C 7H 5D 4H 2D"
    game = position(mine, theirs, top="KD", moves=throw_away, preset=preset)
    play_hand(game, "hard")
    reviewed = review(game.hand, 0)
    assert len(throw_away) - 1 in reviewed.slips


def test_over_its_budget_a_review_looks_hastily_and_still_finds_a_missed_way_out(monkeypatch):
    game = position("5D 6D KD", "9S 9H 9C KS", top="7D 3C", moves=["draw", "discard 7D"])
    hand = play_hand(game).hand
    monkeypatch.setattr("rummy.coach.decisions.BUDGET", 0)
    monkeypatch.setattr("rummy.coach.decisions.turns", lambda view, hasty: turns(view, hasty))
    reviewed = review(hand, 0)
    assert reviewed.faults[1].name == "A missed way out"
    assert reviewed.split.result == pytest.approx(reviewed.result)


def test_a_card_drawn_is_the_only_luck_between_a_draw_and_the_next_move():
    lucky, unlucky = (
        play_hand(position("5D 6D KS", "KH QS JC 9H", top=top, moves=["draw"]), "expert")
        for top in ("7D", "QC")
    )
    good, bad = review(lucky.hand, 0), review(unlucky.hand, 0)
    assert good.luck.deal == bad.luck.deal
    assert good.luck.draws == good.expected(1) - good.decisions[0].after > 0
    assert bad.expected(1) < good.expected(1)


def test_playing_first_is_worth_something_and_the_places_sum_to_zero():
    averages = average_hands(VARIANTS["rummy"].defaults, 4)
    assert averages[0] > 0 > averages[-1]
    assert sum(averages) == pytest.approx(0, abs=1e-9)


@pytest.fixture
def run(tmp_path, capsys):
    def run(game, *options):
        (tmp_path / "game.rummy").write_text(rummy.dumps(game), encoding="utf-8")
        assert main(["review", str(tmp_path / "game.rummy"), *options]) == 0
        return capsys.readouterr().out

    return run


def test_the_command_reviews_the_first_human_seats_finished_hands(run):
    game = play_game(rummy.new_game({"preset": "rummy", "target": 999}, 3, seed=4), hands=2)
    game.next_hand()
    game.seats = (Seat("Ada", "hard"), Seat("Bo", "human"), Seat("Cy", "human"))
    hands = json.loads(run(game, "--json"))["hands"]
    assert len(hands) == 2
    for written, hand in zip(hands, game.hands, strict=False):
        assert written["play"] == pytest.approx(-sum(d["cost"] for d in written["decisions"]))
        assert written["average"] + written["luck"] + written["play"] == pytest.approx(
            written["result"]
        )
        for decision in written["decisions"]:
            assert hand.movers[decision["move"]] == 1
            assert decision["played"] == str(hand.moves[decision["move"]])
            assert decision["best"] in map(str, hand.after(decision["move"]).view(1).legal_moves())


def test_the_command_says_what_went_wrong_in_words(run):
    game = position("5D 6D KD", "9S 9H 9C KS", top="7D 3C", moves=["draw", "discard 7D"])
    assert run(game) == "No hand of this game is over yet.\n"
    printed = run(play_hand(game, "expert"))
    assert "Turn 1: A missed way out. It cost " in printed and "You discarded 7D." in printed
    assert "Better: Meld 5D 6D 7D. Discard KD." in printed


def test_a_game_with_no_human_is_refused_in_one_line(run, capsys):
    game = rummy.new_game({"preset": "gin"}, seed=1)
    game.seats = (Seat("Ada", "hard"), Seat("Bo", "easy"))
    with pytest.raises(SystemExit, match="2"):
        run(game)
    assert capsys.readouterr().err == "rummy: this game has no human seat to review\n"


@pytest.mark.parametrize("preset", ["rummy", "gin"])
def test_moves_are_costed_in_plain_points_when_the_games_score_sways_expert(preset):
    game = play_game(rummy.new_game({"preset": preset, "target": 60}, seed=9), hands=1)
    hand = Hand(game.hand.deal, Standings(game.rules, (55, 0)))
    for move in game.hand.moves:
        hand.play(move, tuple)
    level, swayed = review(game.hand, 0), review(hand, 0)
    last = max(level.decisions)
    assert swayed.decisions[last].after == level.decisions[last].after
    assert swayed.average + swayed.luck.total + swayed.play == pytest.approx(level.result)
