import re
from random import Random

import pytest

import rummy
from rummy.coach.decisions import judge_stretch
from rummy.coach.hint import advised, hint
from rummy.coach.shortlist import best_few
from rummy.coach.tracker import track
from rummy.players.risk import risk
from rummy.players.turn import Turn
from rummy.rules.cards import Cards, card, together
from rummy.rules.dealing import whole_pack
from rummy.rules.moves import Discard, read_move
from rummy.rules.options import VARIANTS
from rummy.wording.phrases import plain
from tests.players.test_honesty import with_hidden_cards_moved
from tests.positions import position, random_game


@pytest.mark.parametrize("seed", range(10))
def test_a_hint_is_legal_and_the_review_finds_no_fault_in_it(seed):
    chance = Random(seed)
    game = random_game(chance, list(VARIANTS)[seed % len(VARIANTS)])
    while not game.table.result and len(game.hand.moves) < 50:
        view = game.view(game.table.to_move)
        hinted = hint(view)
        assert game.refusal(hinted.move) is None
        assert judge_stretch([(view, hinted.move)])[0].is_right
        assert hinted.reason.endswith(".") and len(hinted.words.split()) <= 30
        listed = best_few(view).choices
        assert listed[0].turn.moves[0] == hinted.move and listed[0].rank == 1
        assert len({choice.turn.moves for choice in listed}) == len(listed)
        assert not re.search(r"%|\d\.\d|\. [a-z]", hinted.words)

        tracked, state = track(view), game.hand.state
        pack = whole_pack(game.rules)
        places = (tracked.hand, tracked.table, tracked.pile, tracked.unseen, *tracked.known)
        assert together(places) == Cards.of(pack) and sum(map(len, places)) == len(pack)
        assert not any(known - held for known, held in zip(tracked.known, state.cards, strict=True))
        assert not tracked.outs - tracked.unseen
        game.play(hinted.move if chance.random() < 0.7 else chance.choice(game.legal_moves()))


@pytest.mark.parametrize("preset", VARIANTS)
def test_a_hint_does_not_change_when_unseen_cards_are_swapped(preset):
    chance, game = Random(3), rummy.new_game({"preset": preset}, seed=11)
    while len(game.hand.moves) < 20 and not game.table.result:
        seat = game.table.to_move
        other = with_hidden_cards_moved(game, seat, chance)
        assert other.hand.state.stock != game.hand.state.stock
        assert hint(other.view(seat)) == hint(game.view(seat))
        game.play(hint(game.view(seat)).move)


def test_a_hint_names_the_way_out():
    hinted = hint(position("2S 2D KD", "9H 9C 4S").view(0))
    assert (plain(hinted.advice), hinted.reason) == (
        "Take 2H.",
        "You can then go out.",
    )


@pytest.mark.parametrize("preset", ["rummy", "rummy500"])
def test_a_hand_that_is_all_melds_draws_and_is_not_faulted_for_it(preset):
    view = position("2S 2D 2C", "9H 9C 4S", pile="KH", preset=preset).view(0)
    assert hint(view).words == "Draw from the stock. Whatever you draw, you can then go out."
    assert judge_stretch([(view, read_move("draw"))])[0].cost == 0


@pytest.mark.parametrize(
    ("preset", "reason"),
    [
        ("rummy", "Discarding 8D is about as good."),
        ("rummy500", "That comes to 8 more points than discarding 8D."),
    ],
)
def test_a_last_card_that_is_thrown_is_never_said_to_be_caught(preset, reason):
    game = position("5D 6D 7D", "9H 9C 4S", pile="KC", stock="8D QS QH", preset=preset)
    for move in ("draw", "meld 5D 6D 7D"):
        game.play(move)
    assert plain(hint(game.view(0), Discard(card("8D"))).reason) == reason


def hinted_as(monkeypatch, game, *turns, instead=None):
    """The hint, were these the analysis's turns: each its moves, points and chance of winning."""
    found = [Turn(tuple(map(read_move, moves.split(", "))), *worth) for moves, *worth in turns]

    def played_on(view, move):
        listed = (turn for turn in found if turn.moves[0] == move)
        return next(listed, Turn((move,), -99, 0))

    for name in (
        "hint.turns",
        "alternatives.turns",
        "explaining.turns",
        "tempting.turns",
    ):
        monkeypatch.setattr(f"rummy.coach.{name}", lambda view: found)
    for name in (
        "hint.played_on",
        "alternatives.appraise",
        "reasons.throwing.appraise",
    ):
        monkeypatch.setattr(f"rummy.coach.{name}", played_on)
    monkeypatch.setattr("rummy.coach.hint.advised", advised.__wrapped__)
    return plain(hint(game.view(0), instead and read_move(instead)).words)


def drawn(mine, top, theirs="AS 3C 9H 9D 7C TC 4C JS 5H AD", **how):
    return position(mine, theirs, top=top, moves=["draw"], **how)


def test_an_obvious_discard_is_compared_with_nothing(monkeypatch):
    turns = ("discard QS", 2, 0.52), ("discard 2C", -2, 0.48)
    words = hinted_as(monkeypatch, drawn("2C 6H 7H 4D", "QS"), *turns)
    assert words == "Discard QS. It is your highest card with no partner."


def test_a_selected_card_that_is_as_good_is_not_argued_with(monkeypatch):
    turns = ("discard QS", 2, 0.52), ("discard 8C", 1.9, 0.519)
    words = hinted_as(monkeypatch, drawn("8C 6H 7H 4D", "QS"), *turns, instead="discard 8C")
    assert words == "Discard QS or 8C. There is little between them."


def test_a_slight_preference_that_nothing_explains_gives_way_to_the_ordinary_move(monkeypatch):
    game = drawn("2C TH TD 6H 7H", "KS")
    words = hinted_as(monkeypatch, game, ("discard TH", 2, 0.52), ("discard KS", 1, 0.51))
    assert words == "Discard KS. It is your highest card with no partner."
    words = hinted_as(monkeypatch, game, ("discard TH", 9, 0.6), ("discard KS", 1, 0.51))
    assert words.startswith("Discard TH, though it goes with TD.")


def test_a_slight_preference_is_kept_if_it_has_a_clear_reason(monkeypatch):
    turns = ("discard KS", 2, 0.52), ("meld 3D 4D 5D, discard KS", 1, 0.51)
    words = hinted_as(monkeypatch, drawn("3D 4D 5D 8H 8S", "KS"), *turns)
    assert words.startswith("Discard KS. Hold 3D 4D 5D back")


def test_a_discard_that_the_next_player_is_seen_to_want_says_so(monkeypatch):
    moves = ["draw", "discard 8C", "take 8C", "discard AS", "draw"]
    game = position("2S 2D 8S", "AS 8D 9H 9D 7C TC 4C", top="8C 3D", moves=moves)
    monkeypatch.setattr("rummy.coach.case.risk_of", lambda _, moves: 0.5)
    monkeypatch.setattr("rummy.coach.surprise.risk", lambda _, card: 0.1)
    words = hinted_as(monkeypatch, game, ("discard 8S", 9, 0.6), ("discard 3D", 0, 0.5))
    assert words.startswith("Discard 8S, though your opponent took 8C.")


def test_a_hint_that_throws_one_lay_off_tells_of_the_other_that_it_keeps(monkeypatch):
    moves = ["draw", "meld 4D 5D 6D", "discard QC", "draw", "discard KH", "draw"]
    game = position("4D 5D 6D 3D 9S 9C", "AS 3C 9H 7C TC 4C JS", top="QC KH 7D", moves=moves)
    turns = ("discard 7D", 9, 0.6), ("layoff 3D 0, layoff 7D 0, discard 9S", 0, 0.5)
    words = hinted_as(monkeypatch, game, *turns)
    assert words.startswith("Discard 7D, though you could lay it off.") and "lay off 3D" in words


def test_a_lay_off_that_opens_nothing_is_made_before_the_rest_is_held(monkeypatch):
    moves = ["draw", "meld 4S 4H 4D", "discard QC", "draw", "discard KH", "draw"]
    game = position("4S 4H 4D 4C 7D 8D 9D KD 2S", "AS 3C 9H", top="QC KH KS", moves=moves)
    turns = ("discard KS", 9, 0.6), ("layoff 4C 0, discard KS", 9, 0.6)
    words = hinted_as(monkeypatch, game, *turns, ("meld 7D 8D 9D, layoff 4C 0, discard KS", 0, 0.5))
    assert words.startswith("Lay off 4C. ")


def test_a_discard_that_seems_to_come_from_a_meld_says_why_it_does_not(monkeypatch):
    turns = ("discard 8S", 9, 0.6), ("meld 7H 8H 9H TH, discard KS", 0, 0.5)
    game = position("8S 8D 7H 8H 9H TH 2C", "AS 3C 7C TC 4C JS 5H", top="KS", moves=["draw"])
    words = hinted_as(monkeypatch, game, *turns)
    assert words.startswith("Discard 8S: its partner 8H is needed in another meld.")


def test_melds_that_can_both_go_down_are_not_set_against_each_other(monkeypatch):
    game = drawn("4S 4H 4D 9S TS JH QH KH TH", "2C", preset="rummy500")
    turns = (
        ("meld 4S 4H 4D, meld TH JH QH KH, discard 2C", 9, 0.6),
        ("meld JH QH KH, discard 2C", -30, 0.4),
    )
    monkeypatch.setattr("rummy.coach.hint.normal.choose", lambda _: read_move("meld 4S 4H 4D"))
    assert "JH" not in hinted_as(monkeypatch, game, *turns)


def test_a_meld_that_breaks_up_another_says_so(monkeypatch):
    game = drawn("8S 9S TS 9H 9D 2C", "4H", theirs="AS 3C 7C TC 4C")
    words = hinted_as(monkeypatch, game, ("meld 9S 9H 9D, discard TS", 9, 0.6))
    assert words.startswith("Meld 9S 9H 9D, though that breaks up 8S 9S TS.")


def test_a_dig_for_one_of_two_twins_says_which(monkeypatch):
    game = position("5H 5D KS 2S", "AS 3C 9H", pile="5C QH 5C 8D", preset="rummy500", packs=2)
    turns = ("take 5C, meld 5H 5D 5C, discard KS", 30, 0.6), ("draw", 0, 0.5)
    assert hinted_as(monkeypatch, game, *turns).startswith("Take the upper 5C and those above.")


def test_a_twin_that_is_thrown_while_a_meld_is_held_is_called_spare(monkeypatch):
    turns = ("discard 9S", 9, 0.6), ("meld 4D 5D 6D, discard 9S", 0, 0.5)
    words = hinted_as(monkeypatch, drawn("4D 5D 6D 9S QH", "9S", packs=2), *turns)
    assert words.startswith("Discard your spare 9S. Hold 4D 5D 6D back")


def test_throwing_a_low_card_and_keeping_a_high_one_is_not_passed_over(monkeypatch):
    turns = ("discard 2C", 9, 0.6), ("discard TS", 0, 0.5)
    words = hinted_as(monkeypatch, drawn("2C 6H 7H 5D 5S", "TS"), *turns)
    assert words.startswith("Discard 2C, though you keep a higher card.")


def test_holding_a_meld_and_breaking_one_are_never_passed_over(monkeypatch):
    turns = ("discard 3D", 9, 0.6), ("meld 3D 4D 5D 6D, discard KS", 0, 0.5), ("discard KS", 0, 0.5)
    game = drawn("3D 4D 5D 6D 8H 8S", "KS")
    words = hinted_as(monkeypatch, game, *turns)
    assert words.startswith("Discard 3D, though it is in a meld.") and "Hold 4D 5D 6D" in words
    words = hinted_as(monkeypatch, game, ("discard KS", 9, 0.6), turns[1])
    assert words.startswith("Discard KS. Hold 3D 4D 5D 6D back while your opponent has 10")
    assert words.endswith("Then no one can lay off 2D or 7D.")


def test_keeping_points_against_a_rival_who_is_nearly_out_is_called_a_risk(monkeypatch):
    game = position("KS KD 2C", "9H 9C", top="3S", moves=["draw"])
    turns = ("discard 3S", 9, 0.6), ("discard KS", 0, 0.5)
    monkeypatch.setattr("rummy.coach.case.risk_of", lambda _, moves: 0.1)
    words = hinted_as(monkeypatch, game, *turns)
    assert words.startswith("Discard 3S. Then drawing KH or KC would let you go out.")
    assert words.endswith("It is a gamble: your opponent has 2 cards.")


def test_in_rummy_500_a_meld_held_stakes_its_score_as_well_as_its_cost(monkeypatch):
    game = position("5D 6D 7D QS JC", "9H 9C", top="KH", moves=["draw"], preset="rummy500")
    turns = ("discard KH", 9, 0.6), ("meld 5D 6D 7D, discard KH", 0, 0.5)
    assert "risk 36 more points" in hinted_as(monkeypatch, game, *turns)


def test_holding_on_is_no_risk_where_being_caught_loses_the_game_anyway(monkeypatch):
    game = position("5D 6D 7D QS JC", "9H 9C", top="KH", moves=["draw"], target=15)
    turns = ("discard KH", 9, 0.6), ("meld 5D 6D 7D, discard KH", 0, 0.5)
    words = hinted_as(monkeypatch, game, *turns)
    assert words.endswith("If your opponent goes out, you likely lose anyway.")
    game = position("5D 6D 7D QS JC", "9H 9C", top="KH", moves=["draw"], target=30)
    assert "risk the game" in hinted_as(monkeypatch, game, *turns)


def test_a_hint_that_holds_a_meld_still_owns_up_to_breaking_a_pair(monkeypatch):
    turns = ("discard 8H", 9, 0.6), ("meld 4D 5D 6D, discard KS", 0, 0.5), ("discard KS", 0, 0.5)
    words = hinted_as(monkeypatch, drawn("4D 5D 6D 8H 8S", "KS"), *turns)
    assert words.startswith("Discard 8H, though it goes with 8S.") and "Hold 4D 5D 6D" in words


def test_a_way_out_that_loses_the_game_says_so(monkeypatch):
    words = hinted_as(monkeypatch, drawn("5D 6D 7D", "KS"), ("meld 5D 6D 7D, discard KS", 4, 0))
    assert words.startswith("Meld 5D 6D 7D. You can then go out. That loses the game")


def test_romme_asks_whether_to_open(monkeypatch):
    game = drawn("TH JH QH KH 5S 5D 2C", "8C", preset="romme")
    opening, waiting = "meld TH JH QH KH, discard 8C", "discard 8C"
    words = hinted_as(monkeypatch, game, (opening, 9, 0.6), (waiting, 0, 0.5))
    assert words.startswith("Meld TH JH QH KH. You can open, with 40 points.")
    words = hinted_as(monkeypatch, game, (waiting, 9, 0.6), (opening, 0, 0.5))
    assert words.endswith(
        "Don’t open while your opponent has 10 cards. Going out all at once doubles the penalty "
        "for everyone else."
    )


def test_a_discard_is_riskier_where_the_rival_may_hold_a_joker():
    def of_the_seven(jokers):
        game = position("2S 7D KD", "9H 9C 4S 5C JH 3D QS", top="TC", jokers=jokers)
        game.play("draw")
        return risk(game.view(0), card("7D"))

    assert of_the_seven(jokers=True) > of_the_seven(jokers=False) + 0.05


def test_there_is_no_hint_out_of_turn():
    with pytest.raises(ValueError, match="not seat 1's move"):
        hint(position("2S 2D KD", "9H 9C 4S").view(1))
