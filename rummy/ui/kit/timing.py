"""Every duration, in seconds."""

from rummy.storage.settings import Settings

# At normal speed; `paced` applies the player's setting.
MOVE = 0.23
CLOSE_GAP = 0.12
DEAL_GAP = 0.048  # five cards in the air at once
COMPUTER_MOVE = 0.75
TAKE_BACK = 1.3  # after the player's discard, before the next player draws
GOING_OUT = 1.9

# These depend on how fast people read and react, so the speed setting does not change them.
DOUBLE_CLICK = 0.4
THINKING = 0.25  # work that takes longer shows that it is going on
QUIET = 1.5  # with no key or click, before the next person at a shared screen may act
CELEBRATION = 3.5
REMARK = 3.5
FAN, FAN_GAP = 0.5, 0.06  # for each of the winner's cards to arrive, and between one and the next
SECOND_COPY = 6.0

_FACTORS = {"slow": 1.6, "normal": 1.0, "fast": 0.55}


def paced(seconds: float, settings: Settings) -> float:
    return seconds * _FACTORS[settings.speed]


def eased(progress: float) -> float:
    """Starts fast and slows to a stop."""
    return 1 - (1 - progress) ** 3
