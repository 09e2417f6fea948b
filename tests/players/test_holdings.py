import pytest

from rummy.players.holdings import holds
from rummy.rules.cards import JOKER, card
from tests.positions import position

MINE, THEIRS = "AS 2S 3H 4H 5D 6D TC JC 8S QS", "8H 8D KH KC 2D 3C 4S 6C 9H JD"


def test_a_take_suggests_its_fellows_and_a_discard_tells_against_them():
    moves = ["pass", "pass", "draw", "discard 8S", "take 8S", "discard KH"]
    view = position(MINE, THEIRS, pile="2C", top="AC", moves=moves, preset="gin").view(0)
    held = holds(view)[1]
    assert held[card("8S")] == 1 and card("KH") not in held
    assert held[card("8H")] > 1.5 * held[card("5C")] > 3 * held[card("KD")]


def test_twins_and_jokers_are_counted():
    moves = ["draw", "discard JK", "take JK", "discard 9H"]
    game = position("7D 7D JK", "9H 9C 4S", "2C 5C KD", top="QS", moves=moves, packs=2, jokers=True)
    mine, taker, other = holds(game.view(2))[2], *holds(game.view(0))[1:]
    assert mine == {card("2C"): 1, card("5C"): 1, card("KD"): 1}
    assert card("7D") not in taker and 1 < taker[JOKER] < 2 and other[JOKER] < 1
    assert [sum(taker.values()), sum(other.values())] == pytest.approx([3, 3])
