from tests.positions import position
from tools.screens.room import against, climbed


def label(player, name):
    return player.app.page.find(f"regular:{name}").label


def test_a_newcomer_is_proposed_finn_and_sits_down_by_keyboard(sit):
    player = sit()
    player.click("game:gin", "ladder")
    player.press("enter")
    assert (player.game.rules.preset, player.sitting.regulars) == ("gin", ("", "finn"))
    assert [chair.name for chair in player.app.settings.chairs_for("gin")] == ["You", "Finn"]


def test_the_ladder_is_worked_out_from_the_kept_games_of_that_game(sit):
    player = sit()
    climbed(player)
    player.click("ladder")
    player.rest()
    assert label(player, "june") == "June. Second rung. You won 1 and lost 1, with a star"
    assert label(player, "otto") == "Otto. Third rung. You won 1 and lost 0"
    assert label(player, "kofi") == "Kofi. Fifth rung. You won 0 and lost 1. Next"
    player.click("game", "game:gin")
    assert label(player, "finn") == "Finn. First rung. Not played. Next"


def test_anyone_can_be_played_and_an_unfinished_game_is_not_displaced_unasked(sit):
    player = sit(position("5D 6D 9H", "9S 2C"))
    player.click("menu", "ladder")
    player.rest()
    player.click("regular:mei", "play")
    assert player.sitting.regulars == ("", "mabel")
    player.click("deal")
    assert (player.sitting.regulars, len(player.store.folder.kept())) == (("", "mei"), 1)


def test_a_table_for_four_outlasts_a_game_on_the_ladder(sit):
    player = sit()
    player.click("change", "add:2", "add:3", "back", "ladder", "play")
    assert (len(player.game.seats), len(player.app.settings.chairs_for("rummy"))) == (2, 4)


def test_a_win_shows_a_trophy_once_and_leads_to_the_next_rung(sit):
    player = sit(against("otto", True, 1))
    player.rest()
    first = player.reads()
    assert "4 new trophies" in first and "Otto, third rung" in first and "sound result" in first
    player.store.open(player._own(against("otto", True, 2)), own=True)
    player.app.go.game()
    player.rest()
    assert "troph" not in player.reads() and "sound result" not in player.reads()
    player.click("ladder")
    player.rest()
    assert player.app.page.find("play").label == "Play Mabel"
