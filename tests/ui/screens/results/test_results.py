import pytest

from rummy.game.game import Seat
from rummy.rules.points import table_points
from rummy.sitting.chairs import chairs_of
from rummy.ui.paint import theme
from rummy.ui.paint.faces import Tilted
from rummy.ui.paint.sprites import Box, Portrait
from rummy.wording.phrases import plain
from tests.positions import position
from tools.screens.catalog import SCREENS, at

OUT = ["draw", "meld TS JS QS", "discard 2C"]


def described(player):
    return plain(" ".join(words.text for words in player.app.page.words))


def test_a_meld_is_shown_whole_with_who_played_each_card(sit):
    moves = ["draw", "meld JS QS KS", "discard 2C", "draw", "layoff TS 0", "discard 3C"]
    moves += ["draw", "layoff 9S 0", "discard 4C"]
    player = sit(position("JS QS KS 9S", "TS 5D", top="2C 3C 4C", moves=moves))
    assert "You played 9S. Mabel played TS. You played JS QS KS." in described(player)


def test_the_hand_that_wins_the_game_says_so(sit):
    player = sit(position("TS JS QS", "KH", top="2C", moves=OUT, target=10))
    player.app.go.hand_end(player.sitting)
    assert "You win the game!" in player.reads()
    assert (
        "win the game"
        not in sit(position("TS JS QS", "KH", top="2C", moves=OUT, target=11)).reads()
    )


def test_six_people_have_their_whole_names():
    with at(SCREENS["hand-end-six-people"], (1024, 640)) as player:
        assert all(seat.name in player.reads() for seat in player.game.seats)


def test_the_result_explains_how_the_winner_of_one_column_won():
    with at(SCREENS["game-end-hollywood"], (1024, 640)) as player:
        assert "You won two games of the three, but" in player.reads()
        assert "Sum: 278, 305, 158. Final total: 741." in described(player)


@pytest.fixture
def two_people(sit):
    game = position("TS JS QS", "KH", top="2C", moves=OUT, target=1)
    game.seats = Seat("Ann", "human"), Seat("Bob", "human")
    return sit(game)


def test_with_several_people_no_one_is_you_and_each_has_a_review(two_people):
    player = two_people
    assert "Ann wins!" in player.reads()
    assert "You" not in player.reads()
    player.click("review", "person:1")
    assert (player.scene, player.app.scene.sitting.seat) == ("GameSummary", 1)


def test_play_again_keeps_each_person_and_their_portrait(two_people):
    before = chairs_of(two_people.game)
    two_people.click("play-again")
    assert (two_people.game.over, chairs_of(two_people.game)) == (False, before)


def test_the_score_sheet_has_every_hand():
    with at(SCREENS["score-sheet"], (1024, 640)) as player:
        assert "Hand 1. " in described(player) and "Hand 14. " in described(player)
        shown = player.reads()
        player.press("pageup", "pageup")
        assert "June 1 " not in shown and "June 1 " in player.reads()
        player.press("enter")
        assert player.scene == "HandEnd"


def tabs_of(player):
    """Each tab's owner, by its colour, and what is on it."""
    owners = {theme.PEOPLE[face][0]: seat for seat, face in enumerate(player.sitting.portraits)}
    drawn = [sprite for sprite, _ in player.app.page.placed]
    for n, box in enumerate(drawn):
        if isinstance(box, Box) and box.fill in owners:
            face = isinstance(drawn[n + 1], Portrait)
            yield owners[box.fill], face, drawn[n + 1 + face].text


@pytest.mark.parametrize("name", ["hand-end-500-four", "hand-end-jokers", "hand-end-thirty-melds"])
def test_the_tabs_add_up_to_each_total_and_each_has_a_name_or_a_face(name):
    with at(SCREENS[name], (1280, 2000)) as player:
        game, names = player.game, player.sitting.names.by_seat
        sums = [0] * len(names)
        for seat, face, words in tabs_of(player):
            assert face or words.startswith(f"{names[seat]} +")
            sums[seat] += int(words.split()[-1])
        assert sums == [table_points(game.table.melds, n, game.rules) for n in range(len(names))]


def just_won(sit, **settings):
    player = sit(position("TS JS QS", "KH", top="2C", moves=OUT[:2], target=10))
    for name, value in settings.items():
        setattr(player.app.settings, name, value)
    player.click("hand:2C", "discard", pause=5)
    player.wait(5)
    player.click("see-the-result", pause=0.1)
    return player


def test_a_won_game_shows_the_winning_cards_and_says_nothing_of_help(sit):
    player = just_won(sit)
    player.rest()
    words = player.reads()
    assert "You win! 10 points to 0" in words and "You went out with a run of three." in words
    assert "TS JS QS" in described(player)
    assert "elped" not in words and not player.app.page.find("the-stock")


@pytest.mark.parametrize("press", ["click", "x", "enter"])
def test_any_press_skips_the_celebration_and_deals_nothing(sit, press):
    player = just_won(sit)
    assert player.app.scene.celebrating
    player.click_at((500, 120)) if press == "click" else player.press(press)
    assert player.scene == "GameEnd" and not player.app.scene.celebrating


def test_with_reduced_motion_the_win_is_shown_at_once(sit):
    player = just_won(sit, reduced_motion=True)
    assert not player.app.scene.celebrating
    assert sum(isinstance(sprite, Tilted) for sprite, _ in player.app.page.placed) == 3


LOST = ["draw", "discard 7D", "draw", "meld 9S 9H 9C", "discard 3C"]


def test_the_record_counts_the_finished_games_of_this_kind_against_this_opponent(sit):
    player = sit(position("TS JS QS", "KH", top="2C", moves=OUT, target=10))
    other = position("TS JS QS", "KH", top="2C", moves=OUT, target=9)
    other.seats = other.seats[0], Seat("Otto", "normal")
    games = (
        other,
        position("TS JS QS", "KH", top="2C", moves=OUT, target=8),
        position("TS JS QS", "KH", top="2C", moves=OUT, target=99),
        position("TS JS QS", "KH", top="2C", moves=OUT, target=7, preset="traditional"),
        position("5D 6D KD", "9S 9H 9C", top="7D 3C", moves=LOST, target=6),
    )
    for number, game in enumerate(games, 2):
        game.seed = number
        player.keep(game)
    player.app.go.game()
    player.rest()
    assert "You lead Mabel: won 2, lost 1." in described(player)


def test_a_lost_game_is_gracious_and_offers_the_stock(sit):
    player = sit(position("5D 6D KD", "9S 9H 9C", top="7D 3C", moves=LOST, target=10))
    assert "Mabel wins this one" in player.reads()
    player.click("the-stock")
    assert player.scene == "WholeStock"


@pytest.mark.parametrize(("held", "offered"), [("5D 6D KD", False), ("QD KH KD", True)])
def test_the_stock_is_offered_after_a_hand_only_if_it_was_lost_badly(sit, held, offered):
    moves = ["draw", "discard 7D", "draw", "meld 9S 9H 9C", "discard 2S"]
    moves += ["draw", "discard 4C", "draw", "layoff 9D 0", "discard 3C"]
    player = sit(position(held, "9S 9H 9C 2S", top="7D 3C 4C 9D", moves=moves, target=100))
    assert (player.scene, bool(player.app.page.find("the-stock"))) == ("HandEnd", offered)


def test_a_hand_that_never_opened_is_said_not_to_have():
    with at(SCREENS["hand-end-romme"], (1024, 640)) as player:
        assert "101: never opened." in described(player)
