"""What the results network misjudges in two-handed Rummy 500 with jokers or two packs.

It learnt with one plain pack, where a large hand is soon melded. tools/train/correct.py fits this.
"""

from rummy.game.view import View
from rummy.players.engine.bits import completing, partners, points
from rummy.players.engine.laydowns import fullest
from rummy.players.engine.plans import DRAWING
from rummy.players.engine.position import Position
from rummy.players.engine.reading import is_plain
from rummy.rules.cards import Cards

# The points that each adds: always, and on top of that when the rival is down to one card.
WEIGHTS = {
    "any position": (21.84, -24.01),
    "about to draw": (5.20, -1.78),
    "point that the network expects": (-0.20, -0.61),
    "loose point": (-0.13, 0.42),
    "point ready to go down": (0.28, 0.34),
    "joker": (12.45, -11.85),
    "twin": (-7.14, -3.42),
    "card in the pile": (0.26, 0.35),
    "loose card": (0.09, -4.84),
    "loose card with no partner": (-0.65, 1.63),
    "card ready to go down": (1.62, -8.49),
    "out": (0.60, 0.77),
    "point to be dug out": (0.15, 0.02),
    "point that anyone can dig out": (-0.35, 0.40),
    "point on offer": (0.14, -0.26),
}


def is_corrected(view: View) -> bool:
    two_handed = len(view.table.held) == 2
    return view.rules.variant.table_scores and two_handed and not is_plain(view.rules)


def terms(view: View, position: Position, stage: int, kept: Cards, expected: float) -> list[float]:
    """One for each of the weights, in their order."""
    pack, urgency = position.house.pack, 2 / (view.table.held[1 - view.seat] + 1)
    ready = fullest(position.hand, position.spots, pack).cards
    loose, pile = position.hand & ~ready, position.pile
    mine, anyones = (
        fullest(cards, position.spots, pack).cards
        for cards in (position.hand | pile.cards, pile.cards)
    )
    counts = (
        1,
        stage == DRAWING,
        expected,
        points(loose, pack),
        points(ready, pack),
        kept.jokers,
        kept.twice.bit_count(),
        len(view.table.pile),
        loose.bit_count(),
        (loose & ~partners(loose, pack.middles)).bit_count(),
        ready.bit_count(),
        (completing(loose, pack.middles) & position.rivals.live).bit_count(),
        points(mine & ~ready & ~anyones, pack),
        points(anyones, pack),
        points(pile.top, pack) * (stage != DRAWING),
    )
    return [count * share for count in counts for share in (1, urgency)]


def correction(found: list[float]) -> float:
    weights = (weight for pair in WEIGHTS.values() for weight in pair)
    return sum(term * weight for term, weight in zip(found, weights, strict=True))
