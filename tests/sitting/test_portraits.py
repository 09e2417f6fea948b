import re
from typing import get_args

import pygame
import pytest

import rummy
from rummy.assets import asset
from rummy.game.game import Seat
from rummy.sitting.chairs import chairs_of
from rummy.sitting.portraits import PORTRAITS, Mood, portraits
from rummy.ui.paint.sprites import Portrait
from rummy.ui.paint.theme import PEOPLE


def test_every_portrait_has_a_picture_and_a_colour():
    assert PORTRAITS.keys() == PEOPLE.keys()
    drawn = {re.sub("-(pleased|rueful)$", "", path.stem) for path in asset("portraits").iterdir()}
    assert drawn == PORTRAITS.keys() - {"you"}


@pytest.mark.parametrize(("portrait", "looks"), [("mei", 3), ("otto", 3), ("heart", 1), ("you", 1)])
def test_any_portrait_can_be_asked_for_in_any_mood(portrait, looks):
    pictures = (Portrait(40, 40, portrait, mood).render() for mood in get_args(Mood))
    assert len({pygame.image.tobytes(picture, "RGBA") for picture in pictures}) == looks


@pytest.mark.parametrize("noted", [None, 7, "otto", [[], "../x", "otto"], ["otto"] * 9])
def test_whatever_a_file_notes_every_seat_has_a_portrait_of_its_own(noted):
    game = rummy.new_game({"preset": "rummy"}, 6, 1)
    game.seats = (Seat("Mabel", "human"), Seat("Mabel", "human"), *game.seats[2:])
    game.notes = {"portraits": noted, "person": noted, "seat 1": noted}
    assert len(set(portraits(game)) & PORTRAITS.keys()) == 6
    assert [chair.portrait for chair in chairs_of(game)] == list(portraits(game))
