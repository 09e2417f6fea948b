"""The hands that a Gin rival may hold, and how each would answer a knock."""

from itertools import accumulate, combinations
from math import comb, prod
from random import Random

import numpy as np

from rummy.players.engine.bits import Pack, points, singly
from rummy.players.engine.network import Floats
from rummy.players.engine.position import Position
from rummy.players.engine.ready import deadwood, trios_in
from rummy.players.engine.rows import Spots

# With no more possible hands than this, each is tried.
HANDS_TRIED = 240
MOST_MELDS, TRIES_AT_A_MELD = 3, 12


def possible_hands(position: Position, holds: Floats) -> tuple[np.ndarray, np.ndarray]:
    """The rival's possible hands and their weights: all if they are few, or else a sample."""
    rival, unseen = position.rivals.next, singly(position.rivals.unseen.once)
    hidden = rival.size - rival.known.once.bit_count()
    odds = {1 << place: (p + 0.002) / (1.02 - p) for place, p in enumerate(holds.tolist())}
    if comb(len(unseen), hidden) > HANDS_TRIED:
        return np.array(_sampled(position, odds)), np.ones(HANDS_TRIED)
    every = list(combinations(unseen, hidden))
    weights = [prod((odds[card] for card in cards), start=1.0) for cards in every]
    return np.array([rival.known.once + sum(cards) for cards in every]), np.array(weights)


def _sampled(position: Position, odds: dict[int, float]) -> list[int]:
    """Samples hands from no melds to nearly gin, since cards dealt at random would seldom meld."""
    rival, unseen, pack = position.rivals.next, position.rivals.unseen.once, position.house.pack
    trios = [trio for trio, _ in trios_in(rival.known.once | unseen, pack.middles)] or [0]
    trio_odds = list(accumulate(prod(odds[card] for card in singly(trio)) for trio in trios))
    cards, hands, chance = singly(unseen), [], Random(0)
    any_cards = list(accumulate(odds[card] for card in cards))
    low_cards = list(accumulate(odds[card] / points(card, pack) ** 2 for card in cards))
    for number in range(HANDS_TRIED):
        hand, melded, size = rival.known.once, 0, 3 * min(MOST_MELDS, number % (MOST_MELDS + 2))
        for trio in chance.choices(trios, cum_weights=trio_odds, k=TRIES_AT_A_MELD):
            fits = not trio & melded and (hand | trio).bit_count() <= rival.size
            if fits and melded.bit_count() < size:
                hand, melded = hand | trio, melded | trio
        while hand.bit_count() < rival.size:
            weights = low_cards if number % 2 else any_cards
            place = chance.choices(range(len(cards)), cum_weights=weights)[0]
            hand |= next(card for card in cards[place:] + cards[:place] if not card & hand)
        hands.append(hand)
    return hands


def defences(hands: np.ndarray, shown: Spots, pack: Pack) -> np.ndarray:
    """Each hand's deadwood, after it has melded and laid off on these melds."""
    return np.array([deadwood(int(hand), shown, pack) for hand in hands])
