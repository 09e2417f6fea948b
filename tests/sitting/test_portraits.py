import pytest

import rummy
from rummy.assets import asset
from rummy.game.game import Seat
from rummy.sitting.chairs import chairs_of
from rummy.sitting.portraits import PORTRAITS, portraits
from rummy.ui.paint.theme import PEOPLE


def test_every_portrait_has_a_picture_and_a_colour():
    assert PORTRAITS.keys() == PEOPLE.keys()
    assert {path.stem for path in asset("portraits").iterdir()} == PORTRAITS.keys() - {"you"}


@pytest.mark.parametrize("noted", [None, 7, "otto", [[], "../x", "otto"], ["otto"] * 9])
def test_whatever_a_file_notes_every_seat_has_a_portrait_of_its_own(noted):
    game = rummy.new_game({"preset": "rummy"}, 6, 1)
    game.seats = (Seat("Mabel", "human"), Seat("Mabel", "human"), *game.seats[2:])
    game.notes = {"portraits": noted, "person": noted, "seat 1": noted}
    assert len(set(portraits(game)) & PORTRAITS.keys()) == 6
    assert len({chair.person for chair in chairs_of(game)[:2]}) == 2
