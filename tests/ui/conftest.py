import pytest

from tools.player import Player


@pytest.fixture
def sit(home):
    """Opens the window on a game, or on whatever the data folder holds."""
    players = []

    def open_window(game=None, size=(1024, 640)):
        players.append(Player(home, game, size))
        players[-1].wait(1)
        return players[-1]

    yield open_window
    for player in players:
        player.leave()
