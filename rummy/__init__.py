"""Rummy, Traditional Rummy, Rummy 500, Gin and Rommé.

The names in `__all__` are public, as docs/files-and-python.md describes. The rest is private.
"""

from rummy.coach.analyse import analyse
from rummy.game.daily import daily
from rummy.game.file import BadGameFile, dumps, loads
from rummy.game.game import IllegalMove, new_game
from rummy.players.computer import computer
from rummy.players.regulars import regulars

__all__ = [
    "BadGameFile",
    "IllegalMove",
    "analyse",
    "computer",
    "daily",
    "dumps",
    "loads",
    "new_game",
    "regulars",
]
__version__ = "1.2.0"
