import pytest

from rummy.sitting.manners import remarks, watched
from rummy.ui.kit import timing
from tests.positions import position
from tools.screens.room import greeted

GIN = "5S 6S 7S 5C 6C 7C 5D 6D 7D", "9S TS JS QS KS AH 3H 9H JH KH"


def knocked(sit, monkeypatch, last, drawn, knock, reduced_motion=False):
    game = position(
        f"{GIN[0]} {last}", GIN[1], top=drawn, moves=["pass", "pass", "draw"], preset="gin"
    )
    player, sounds = sit(game), []
    player.app.settings.reduced_motion = reduced_motion
    monkeypatch.setattr(player.app, "sound", sounds.append)
    move = next(move for move in game.legal_moves() if str(move).split(" with")[0] == knock)
    player.app.scene.play.attempt((move,))
    player.wait(0.5)
    return player, sounds


def test_a_greater_feat_has_a_greater_moment(sit, monkeypatch):
    heard, pips = [], []
    for how in (("AC", "KC", "knock KC"), ("8S", "KC", "knock KC"), ("8S", "8C", "knock")):
        player, sounds = knocked(sit, monkeypatch, *how)
        heard += sounds
        pips.append(player.app.scene.play.burst[0].pips)
    assert heard == ["hand_won", "feat", "great_feat"] and pips == sorted(set(pips))


def test_with_reduced_motion_there_is_only_the_sound_and_the_banner(sit, monkeypatch):
    player, sounds = knocked(sit, monkeypatch, "8S", "8C", "knock", reduced_motion=True)
    assert (player.app.scene.play.burst, sounds) == (None, ["great_feat"])
    assert "big gin" in player.reads()


@pytest.mark.parametrize("press", [lambda p: p.press("x"), lambda p: p.click("stock", pause=0)])
def test_any_press_skips_the_moment(sit, monkeypatch, press):
    player, _ = knocked(sit, monkeypatch, "8S", "8C", "knock")
    press(player)
    player.wait(0.01)
    assert player.scene == "HandEnd"


@pytest.mark.parametrize("talk", [True, False])
def test_a_remark_shows_for_a_few_seconds_unless_the_table_is_silenced(sit, talk):
    player = sit(greeted())
    (remark,) = remarks([watched(player.game.hand)], player.sitting.regulars, [0])
    player.click("menu", "settings", f"table_talk:{talk}", "back", pause=0)
    player.wait(0.1)
    assert (remark.words in player.reads()) == talk
    player.wait(timing.REMARK)
    assert remark.words not in player.reads()
