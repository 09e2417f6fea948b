from functools import cache
from random import Random

import pytest

from rummy.ui.paint import fonts
from rummy.ui.shell import sound
from tools.screens.user import User

# The game keeps the fonts for one size of window. The tests go through a dozen, again and again.
fonts.font = cache(fonts.font.__wrapped__)
# Closing the sound device waits for its buffer to play out, and nearly every test closes it.
sound._BUFFER = 128


@pytest.fixture
def sit(home, monkeypatch):
    """Opens the window on a game, or on whatever the data folder holds."""
    players, numbers = [], Random(0)
    # So that a game dealt from the setup is the same in every run.
    monkeypatch.setattr("rummy.game.game.SystemRandom", lambda: numbers)

    def open_window(game=None, size=(1024, 640)):
        players.append(User(home, game, size))
        players[-1].wait(1)
        return players[-1]

    yield open_window
    for player in players:
        player.leave()
