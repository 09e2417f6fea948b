from rummy.wording.position import position as in_words
from tests.positions import position


def test_the_terminal_shows_hollywoods_games_and_a_doubled_hand():
    hands = "5S 6S 7S 5C 6C 7C 5D 6D 7D 4H", "2C 2D 9C 9D 9H TC AD JH QH KD"
    moves, rules = ["pass", "pass", "draw", "knock QS"], {"spades_double": True, "hollywood": True}
    game = position(*hands, pile="KS", top="QS", moves=moves, preset="gin", **rules)
    said = in_words(game.hand.state, game.standings, 1, game.names())
    assert "Game 1: You 82, Mabel 0\nGame 2: You 0, Mabel 0\n" in said
    assert "scores double" in said


def test_a_position_says_who_has_opened_and_what_is_owed():
    def shown(game):
        return in_words(game.hand.state, game.standings, 1, game.names())

    game = position("KS KH KD KC 5S 6S 9D", "2C", pile="7S", moves=["take 7S"], preset="romme")
    assert "Opened: no one\nTo be played before the discard: 7S\n" in shown(game)
    game.play("meld KS KH KD KC")
    game.play("meld 5S 6S 7S")
    assert "Opened: You\n\n" in shown(game)
