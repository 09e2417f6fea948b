"""Whether advice keeps points while a rival may go out. A hint then owns up to that."""

from rummy.coach.case import FEW_CARDS, MANY_POINTS, Case
from rummy.rules.points import hand_points
from rummy.wording import gambles
from rummy.wording import reasons as why

ROOMY = 7  # a rival with this many cards is not about to go out
_HIGH_STAKE = 40  # points that deserve a warning even before a rival is nearly out
_CAUTIOUS = why.Alike | why.LetsOut | why.Judgement | why.ShedsInTime


def of_keeping(ours: Case, reason: why.Reason, name: str) -> str:
    """The warning for a discard that keeps a dearer card, or "". `name` is the nearest rival's."""
    assert ours.thrown is not None
    dearest = max(ours.loose, key=ours.points.__getitem__, default=ours.thrown)
    stake = ours.points[dearest] - ours.points[ours.thrown]
    if isinstance(reason, _CAUTIOUS) or ours.fewest >= FEW_CARDS or stake < MANY_POINTS:
        return ""
    if ours.loses_anyway:
        return gambles.nothing_to_lose(name).stake
    hopeful = isinstance(reason, why.Hopes | why.Finishes)
    named = hopeful and ours.points[getattr(reason, "keep", dearest)] == ours.points[dearest]
    return gambles.keeping(None if named else dearest, name, ours.fewest)


def of_holding(ours: Case, kept: Case, reason: why.Reason, name: str) -> gambles.Gamble | None:
    """The warning for holding back what the turn `kept` puts down."""
    if isinstance(reason, _CAUTIOUS) or kept.out or kept.knock:
        return None
    # An opening would let all that is melded go down, in this turn or the next.
    held = ours.left - ours.loose if ours.must_open else kept.put_down & ours.left
    stake = hand_points(held, ours.rules) + max(0, kept.scored - ours.scored)
    if ours.fewest > FEW_CARDS:
        if not ours.has_time:
            return gambles.THE_STOCK
        if ours.fewest <= ROOMY and ours.loses_if_caught and not kept.loses_if_caught:
            return gambles.THE_GAME
        if ours.fewest >= ROOMY or stake < _HIGH_STAKE:
            return None
    if stake < MANY_POINTS:
        return None
    if kept.loses_if_caught:
        return gambles.nothing_to_lose(name)
    return gambles.holding(None if ours.loses_if_caught else stake, name, ours.fewest)
