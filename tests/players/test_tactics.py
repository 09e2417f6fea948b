from random import Random

import pytest
from msgspec.structs import replace

import rummy
from rummy.rules.cards import PACK, card, spell
from rummy.rules.moves import Discard, Take
from rummy.rules.standings import Standings
from tests.players.test_certain import turns_of
from tests.positions import cards, position

pytestmark = pytest.mark.parametrize("level", ["hard", "expert"])


def turn(game, level, totals=None, hands_counted=0):
    """Seat 0's moves, played."""
    start = len(game.hand.moves)
    while (view := game.view(0)).to_move:
        if totals:
            view = replace(view, standings=Standings(game.rules, totals, hands_counted))
        game.play(rummy.computer(level).choose(view))
    return game.hand.moves[start:]


def can_go_out(game):
    """By the referee, trying every series of moves."""
    firsts = [move for move in game.legal_moves() if not isinstance(move, Discard)]
    ends = [end for move in firsts for _, end in turns_of(game.hand.state, move)]
    return any(len(end.cards[0]) <= 1 for end in (game.hand.state, *ends))


def went_out(game):
    return game.summary()["outcome"] in ("out", "rummy", "gin", "big_gin")


@pytest.mark.parametrize(
    ("hand", "pile", "rules"),
    [
        ("8S 8H 5D 6D 7D KC", "8C", {}),
        ("QS KS 4H", "AS", {"aces": "high_or_low"}),
        ("KS 2S 4H", "AS", {"aces": "around"}),
        ("4S 5S 6S", "7S", {"must_discard_last": True}),
        ("5S 6S 7S 8S 8H 9C", "8D", {}),
        ("5S 6S 9D", "4S 9H 9C KH", {"preset": "rummy500"}),
        ("AS 2S 3S 7H 7D 7C 9C TC JC KH", "QC", {"preset": "gin"}),
    ],
)
def test_it_takes_the_card_that_goes_out_and_goes_out(level, hand, pile, rules):
    game = position(hand, "2H 3H 5H 2D 3D TD 2C 3C 5C TH", pile=pile, **rules)
    assert isinstance(turn(game, level)[0], Take)
    assert went_out(game)


def test_it_goes_out_wherever_a_search_of_the_referees_moves_can(level):
    chance, ways_out = Random(1), 0
    for _ in range(150):
        # Few ranks make for many melds that compete.
        first = chance.randrange(13)
        pack = [c for c in PACK if (c.rank - first) % 13 < 4]
        chance.shuffle(pack)
        size = chance.randint(7, 13)
        rules = {
            "aces": chance.choice(["low", "high_or_low", "around"]),
            "must_discard_last": chance.random() < 0.4,
        }
        game = position(
            spell(pack[:size]), str(pack[-1]), pile=str(pack[-2]), top=str(pack[-3]), **rules
        )
        game.play("draw")
        melds = [move for move in game.legal_moves() if not isinstance(move, Discard)]
        if melds:
            game.play(chance.choice(melds))
        if can_go_out(game):
            ways_out += 1
            turn(game, level)
            assert went_out(game), rummy.dumps(game)
    assert ways_out > 30


def test_it_goes_out_from_a_hand_too_rich_to_try_every_laydown(level):
    sets = "AS AH AD 2S 2H 2C 3S 3D 3C 4S 4H 4D 5S 5H 5C 6S 6D 6C 7S 7H 7D 8S 8H 8C"
    game = position(sets, "KH QD", pile="JC", top="KS", moves=["draw"])
    turn(game, level)
    assert went_out(game)


def test_it_does_not_go_out_when_that_loses_the_game(level):
    def game():
        return position("2S 3S 4S", "AH 5D", pile="JC", top="9D", moves=["draw"], preset="rummy500")

    behind, level_with = game(), game()
    turn(behind, level, totals=(490, 531))
    turn(level_with, level, totals=(300, 300))
    assert (went_out(behind), went_out(level_with)) == (False, True)


def test_a_last_hand_that_cannot_win_the_game_is_ended_only_by_one_who_plays_for_points(level):
    game = position("2S 3S 4S", "AH 5D", pile="JC", top="9D", moves=["draw"], deals=3)
    turn(game, level, totals=(0, 60), hands_counted=2)
    assert went_out(game) == (level == "expert")


def against_one_card(hand, drawn, **rules):
    """Mabel has put down 9H TH JH and three fours, and holds one card."""
    moves = ["draw", "discard 7C", "draw", "meld 9H TH JH", "meld 4S 4H 4D", "discard 6C", "draw"]
    return position(hand, "9H TH JH 4S 4H 4D 2D", top=f"7C 6C {drawn}", moves=moves, **rules)


@pytest.mark.parametrize("preset", ["rummy", "traditional", "rummy500"])
def test_it_does_not_feed_a_lay_off_to_a_rival_with_one_card(level, preset):
    rules = {"preset": preset} | ({"melds_per_turn": "any"} if preset == "traditional" else {})
    game = against_one_card("AS 3C 5D 7S 8D", "QH", **rules)
    assert turn(game, level)[-1] != Discard(card("QH"))
    assert not any(game.table.pile[-1] in meld.fits for meld in game.table.melds)


def test_it_does_not_feed_a_lay_off_that_it_may_not_make_itself(level):
    game = against_one_card("AS 3C 5D 7S 8D", "QH", layoff_needs_meld=True)
    assert turn(game, level)[-1] != Discard(card("QH"))


@pytest.mark.parametrize("preset", ["rummy", "rummy500"])
def test_it_puts_held_melds_down_when_a_rival_is_about_to_go_out(level, preset):
    game = against_one_card("KS KH KD 2S 5D 7S 9C", "3C", preset=preset)
    turn(game, level)
    assert cards("KS KH KD") in [meld.cards for meld in game.table.melds]


def test_it_holds_a_meld_back_early_in_a_hand(level):
    game = position("3S 4S 5S 7H 7D 9C TC 2H KD QS", "AH 3H 5H 8H TH AD 3D 5D 9D JD", pile="KC")
    turn(game, level)
    assert not game.table.melds


def test_it_digs_for_a_meld_in_rummy_500_before_a_rival_can_go_out(level):
    game = against_one_card("KS KH 2S 5D 7H 9C", "3C", pile="KD", preset="rummy500")
    game.take_back(len(game.hand.moves) - 1)
    assert turn(game, level)[0] == Take(card("KD"))


def test_it_sheds_all_it_can_when_the_lowest_hand_is_about_to_win(level):
    rules = {"stock_end": "end_hand", "blocked_hand": "lowest_wins"}
    rivals = ("AH 3H 5H 8H TH AD", "3D 5D 9D JD 6C 8C")
    game = position("3S 4S 5S AC 2D KD", *rivals, stock="2C 7D", moves=["draw"], **rules)
    turn(game, level)
    assert [meld.cards for meld in game.table.melds] == [cards("3S 4S 5S")]
