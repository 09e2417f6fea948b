import json
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

import rummy
from rummy.assets import asset
from rummy.players.analysis import appraise, prospects, turns
from rummy.rules.cards import card
from rummy.rules.moves import Discard, Knock, Meld, Pass, Take
from rummy.rules.options import VARIANTS
from rummy.rules.standings import Standings
from tests.positions import position, random_game


def views_of_a_hand(preset, seed, moves=40):
    """A game under random options, yielded before each of Expert's first moves."""
    game = random_game(Random(seed), preset)
    while not game.table.result and len(game.hand.moves) < moves:
        view = game.view(game.table.to_move)
        yield game, view
        game.play(rummy.computer("expert").choose(view))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("preset", VARIANTS)
def test_the_public_analysis_keeps_its_contract(preset, seed):
    for game, view in views_of_a_hand(preset, seed):
        found, played = json.loads(json.dumps(rummy.analyse(view))), len(game.hand.moves)
        wins = [turn["wins"] for turn in found["turns"]]
        assert 0 <= min(wins) <= max(wins) <= 1
        for turn in found["turns"]:
            assert ("risk" in turn) == turn["moves"][-1].startswith("discard")
            assert 0 <= turn.get("risk", 0) <= 1
        assert found["turns"][0]["moves"][0] == str(rummy.computer("expert").choose(view))
        assert found["reason"].endswith(".")
        assert [sum(held.values()) for held in found["holds"]] == pytest.approx(
            view.table.held, abs=0.01
        )
        for held, cards in zip(found["holds"], game.hand.state.cards, strict=True):
            assert set(map(str, cards)) <= set(held)  # nothing true is ruled out
        if view.table.phase != "play":
            choices = sorted(turn["moves"] for turn in found["turns"])
            assert choices == sorted([str(move)] for move in game.legal_moves())
            continue
        for turn in found["turns"][:: max(1, len(wins) // 3)]:
            for move in turn["moves"]:
                game.play(move)
            assert game.table.result or game.table.to_move != view.seat
            game.take_back(played)


@pytest.mark.parametrize("preset", VARIANTS)
def test_a_take_is_worth_its_best_sequel(preset):
    takes = 0
    for game, view in views_of_a_hand(preset, 2, moves=20):
        for turn in turns(view):
            if isinstance(turn.moves[0], Take):
                takes += 1
                game.play(turn.moves[0])
                assert turns(game.view(view.seat))[0].points == pytest.approx(turn.points, abs=0.01)
                game.take_back(len(game.hand.moves) - 1)
    assert takes


def test_another_seats_view_is_refused():
    with pytest.raises(ValueError, match="not seat 1's move"):
        rummy.analyse(position("2S 3S", "4S 5S").view(1))


@pytest.mark.parametrize(
    ("scoring", "points"), [("winner", [25, -12.5, -12.5]), ("penalty", [12.5, -17.5, 5])]
)
def test_a_finished_hand_is_worth_its_result(scoring, points):
    moves = ["take 2H", "meld 2H 3H 4H"]
    game = position("3H 4H", "KS QS", "5D", moves=moves, scoring=scoring)
    assert [prospects(game.view(seat)).points for seat in range(3)] == points


@pytest.mark.parametrize("preset", VARIANTS)
def test_a_good_hand_is_worth_more_than_a_bad_one_even_while_waiting(preset):
    good, bad = "3S 4S 5S 7H 7D 7C 9C TC JC 2D", "KS QH TD 8S 6C 4H 2C JD AH 9H"
    game, swapped = position(good, bad, preset=preset), position(bad, good, preset=preset)
    assert prospects(game.view(0)).points > prospects(swapped.view(0)).points + 15
    assert prospects(swapped.view(1)).wins > prospects(game.view(1)).wins + 0.03


@pytest.mark.parametrize(
    "rules",
    [
        {},
        {"scoring": "penalty"},
        {"going_rummy": "double"},
        {"going_rummy": "plus_10", "scoring": "penalty"},
        {"preset": "rummy500"},
    ],
)
@pytest.mark.parametrize("hand", ["3H 4H 5H", "3H 4H 5H KD QC"])
def test_ending_the_hand_against_known_cards_is_worth_just_what_the_referee_scores(rules, hand):
    ends = {} if rules.get("preset") else {"stock_end": "end_hand", "blocked_hand": "lowest_wins"}
    moves = ["draw", "discard 9C", "take 9C", "discard KS"]
    game = position(hand, "KS QS 7D", stock="9C", moves=moves, **rules, **ends)
    if len(hand.split()) == 3:
        game.play("take KS")
    turn = next(
        t for t in turns(game.view(0)) if t.moves[0] == Pass() or isinstance(t.moves[0], Meld)
    )
    for move in turn.moves:
        game.play(move)
    assert (turn.points, turn.exact) == (prospects(game.view(0)).points, True)


GIN = "3S 4S 5S 7H 8H 9H 9D TD JD 6C", "AH 2H 4H 2D 5D 7D 2C 8C TC KH"


def test_a_hand_that_holds_many_melds_back_does_not_prefer_a_useless_card_to_a_draw():
    """Half of its 18 cards could go down, and the top discard is the twin of a loose card."""
    game = rummy.loads(Path(__file__).with_name("melds-held.rummy").read_text("utf-8"))
    assert [str(turn.moves[0]) for turn in turns(game.view(0))] == ["draw", "take 9H"]


def test_a_late_knock_risks_more_than_an_early_one():
    def undercut(game):
        while game.table.phase != "play" or game.table.to_move:
            game.play("pass" if game.table.phase == "offer" else "draw")
        return appraise(game.view(0), Knock(game.hand.events[-1].card)).undercut

    early, late = (position(*GIN, pile="KC", top="QS", preset="gin") for _ in range(2))
    late.play("pass"), late.play("pass")
    while late.table.turns < 16:
        late.play("draw")
        late.play(Discard(late.hand.events[-1].card))
    assert 0 < undercut(early) < 0.05 < undercut(late) < 1


def test_a_doubled_hand_is_worth_double():
    def knock(**rules):
        moves = ["pass", "pass", "draw"]
        game = position(*GIN, pile="KS", top="QS", moves=moves, preset="gin", **rules)
        return appraise(game.view(0), Knock(card("QS"))).points

    assert knock(spades_double=True) == pytest.approx(2 * knock())


def test_of_two_discards_too_close_to_call_the_higher_leads_and_both_are_worth_the_same():
    game = position("3S 4S 5S 7H 7D", "AH 3H 5H", stock="KC", moves=["draw"], stock_end="end_hand")
    view = replace(game.view(0), table=replace(game.table, idle_turns=50))
    assert turns(view)[0].moves[-1] == Discard(card("KC"))
    assert {(turn.points, turn.wins) for turn in turns(view)} == {(0, 0.5)}


def test_going_out_is_valued_at_the_real_score():
    game = position("2S 3S 4S", "KH QD", pile="JC", top="9D", moves=["draw"])
    view = replace(game.view(0), standings=Standings(game.rules, (49, 40)))
    assert (turns(view)[0].wins, turns(view)[0].safe) == (1, True)


def fours_on_the_table(*moves, **rules):
    hands = "KS 4S JS 2H TH JH 2D 7D 8D TD 2C", "4H 4D 4C 9S 9H QC AD"
    moves = ["draw", "discard KS", "draw", "meld 4H 4D 4C", "discard QC", "draw", *moves]
    return position(*hands, pile="6H", top="5C KD 8S", moves=moves, preset="rummy500", **rules)


@pytest.mark.parametrize("rules", [{"jokers": True}, {"packs": 2}, {"rummy_call": True}])
def test_no_card_that_lays_off_is_given_away(rules):
    view = fours_on_the_table(**rules).view(0)
    assert appraise(view, Discard(card("4S"))).wins < 0.995 * turns(view)[0].wins


@pytest.mark.parametrize("rules", [{"jokers": True}, {"packs": 2}, {}])
def test_a_call_is_never_let_go(rules):
    call, let_go = turns(fours_on_the_table("discard 4S", rummy_call=True, **rules).view(1))
    assert (str(call.moves[0]), let_go.moves) == ("call 4S 0", (Pass(),))
    assert let_go.wins < 0.995 * call.wins


def test_the_weights_come_to_less_than_five_megabytes():
    assert 0 < sum(file.stat().st_size for file in asset("weights").iterdir()) < 5_000_000
