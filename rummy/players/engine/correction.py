"""What the results network misjudges in two-handed Rummy 500 with jokers or two packs.

It learnt with one plain pack, where a large hand is soon melded. tools/train/correct.py fits this.
"""

from rummy.game.view import View
from rummy.players.engine.bits import points
from rummy.players.engine.laydowns import fullest
from rummy.players.engine.plans import DRAWING
from rummy.players.engine.position import Position
from rummy.players.engine.reading import is_plain
from rummy.rules.cards import Cards

# The points that each adds: always, and on top of that when the rival is down to one card.
WEIGHTS = {
    "any position": (9.05, -10.47),
    "about to draw": (3.3, -0.49),
    "point that the network expects": (-0.21, -0.37),
    "loose point": (0.0, -0.1),
    "point ready to go down": (0.66, -1.59),
    "joker": (14.49, -7.81),
    "twin": (-8.35, -2.61),
    "card in the pile": (1.17, -0.55),
}


def is_corrected(view: View) -> bool:
    two_handed = len(view.table.held) == 2
    return view.rules.variant.table_scores and two_handed and not is_plain(view.rules)


def terms(view: View, position: Position, stage: int, kept: Cards, expected: float) -> list[float]:
    """One for each of the weights, in their order."""
    pack, urgency = position.house.pack, 2 / (view.table.held[1 - view.seat] + 1)
    ready = fullest(position.hand, position.spots, pack).cards
    counts = (
        1,
        stage == DRAWING,
        expected,
        points(position.hand & ~ready, pack),
        points(ready, pack),
        kept.jokers,
        kept.twice.bit_count(),
        len(view.table.pile),
    )
    return [count * share for count in counts for share in (1, urgency)]


def correction(found: list[float]) -> float:
    weights = (weight for pair in WEIGHTS.values() for weight in pair)
    return sum(term * weight for term, weight in zip(found, weights, strict=True))
