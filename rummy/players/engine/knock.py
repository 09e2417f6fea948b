"""The hands that a Gin rival may hold, and how each would answer a knock."""

import numpy as np

from rummy.players.engine.bits import Pack, points, singly
from rummy.players.engine.network import Floats
from rummy.players.engine.position import Position
from rummy.players.engine.ready import deadwood, trios_in
from rummy.players.engine.rows import Spots

# With no more possible hands than this, each is tried.
HANDS_TRIED = 240
MOST_MELDS = 3


def possible_hands(position: Position, holds: Floats) -> tuple[np.ndarray, np.ndarray]:
    """All of them where they are few, each weighed by its cards' odds; or else a sample."""
    rival, unseen = position.rivals.next, singly(position.rivals.unseen.once)
    hidden = rival.size - rival.known.once.bit_count()
    odds = (holds + 0.002) / (1.02 - holds)
    count = 1.0
    for taken in range(hidden):
        count *= (len(unseen) - taken) / (taken + 1)
    if count > HANDS_TRIED:
        return np.array(sampled(position, odds)), np.ones(HANDS_TRIED)
    hands = [rival.known.once]
    for place, card in enumerate(unseen):
        still_to_come = len(unseen) - place - 1
        hands = [hand for hand in hands if hand.bit_count() + still_to_come >= rival.size] + [
            hand | card for hand in hands if hand.bit_count() < rival.size
        ]
    return np.array(hands), np.array([product(hand & ~rival.known.once, odds) for hand in hands])


def product(cards: int, odds: np.ndarray) -> float:
    found = 1.0
    while cards:
        found *= odds[(cards & -cards).bit_length() - 1]
        cards &= cards - 1
    return found


def sampled(position: Position, odds: np.ndarray) -> list[int]:
    """Hands at every stage, from no melds to nearly gin: cards dealt blind would seldom meld."""
    rival, pack = position.rivals.next, position.house.pack
    unseen = singly(position.rivals.unseen.once)
    trios = [
        trio for trio, _ in trios_in(rival.known.once | position.rivals.unseen.once, pack.middles)
    ]
    trio_odds = np.cumsum(np.array([product(trio, odds) for trio in trios] + [1e-9]))
    card_odds = np.array([product(card, odds) for card in unseen])
    worth = np.array([float(points(card, pack)) for card in unseen])
    any_cards, low_cards = np.cumsum(card_odds), np.cumsum(card_odds / worth**2)
    hands, state = [0][:0], 1
    for number in range(HANDS_TRIED):
        hand, melded = rival.known.once, 0
        for _ in range(12):
            state, place = picked(trio_odds, state)
            trio = trios[place] if place < len(trios) else 0
            wanted = melded.bit_count() < 3 * min(MOST_MELDS, number % (MOST_MELDS + 2))
            if wanted and not trio & melded and (hand | trio).bit_count() <= rival.size:
                hand, melded = hand | trio, melded | trio
        while hand.bit_count() < rival.size:
            state, place = picked(low_cards if number % 2 else any_cards, state)
            while unseen[place] & hand:
                place = (place + 1) % len(unseen)
            hand |= unseen[place]
        hands.append(hand)
    return hands


def picked(running_odds: np.ndarray, state: int) -> tuple[int, int]:
    """A place by its odds. The generator is Lehmer's, so compiled and plain code draw alike."""
    state = state * 48271 % 2147483647
    return state, int(np.searchsorted(running_odds, running_odds[-1] * state / 2147483647))


def defences(hands: np.ndarray, shown: Spots, pack: Pack) -> np.ndarray:
    """Each hand's deadwood, after it has melded and laid off on these melds."""
    return np.array([deadwood(int(hand), shown, pack) for hand in hands])
