"""Which game's rules are in force."""

from rummy.rules.five_hundred import FiveHundred
from rummy.rules.gin import Gin
from rummy.rules.options import Rules
from rummy.rules.romme import Romme
from rummy.rules.rummy import Rummy

_REFEREES = {
    "rummy": Rummy(),
    "traditional": Rummy(),
    "rummy500": FiveHundred(),
    "gin": Gin(),
    "romme": Romme(),
}


def referee(rules: Rules) -> Rummy:
    return _REFEREES[rules.preset]
