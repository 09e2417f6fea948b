from rummy.wording.position import position as in_words
from tests.positions import position


def test_the_terminal_shows_hollywoods_games_and_a_doubled_hand():
    hands = "5S 6S 7S 5C 6C 7C 5D 6D 7D 4H", "2C 2D 9C 9D 9H TC AD JH QH KD"
    moves, rules = ["pass", "pass", "draw", "knock QS"], {"spades_double": True, "hollywood": True}
    game = position(*hands, pile="KS", top="QS", moves=moves, preset="gin", **rules)
    said = in_words(game.hand.state, game.standings, 1, game.names())
    assert "Game 1: You 82, Mabel 0\nGame 2: You 0, Mabel 0\n" in said
    assert "scores double" in said
