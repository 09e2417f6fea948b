"""Every chance in a game, from its number.

The algorithm is pinned, because the same number must deal the same cards in every release and on
every system, and `random` promises that for none of its shuffles.
"""

from collections.abc import Iterable
from hashlib import shake_256

from rummy.rules.cards import PACK, Card
from rummy.rules.options import VARIANTS, Rules
from rummy.rules.state import Deal

SEEDS = range(2**53)  # what JSON readers everywhere hold exactly


def _chance(purpose: str) -> int:
    # 512 bits against the 226 that order a pack leave a bias below 2**-280.
    return int.from_bytes(shake_256(purpose.encode()).digest(64), "big")


def shuffled(cards: Iterable[Card], seed: int, hand: int, reshuffle: int = 0) -> tuple[Card, ...]:
    """Fisher and Yates's shuffle. Hands count from 0; reshuffle 0 is the deal itself."""
    pack = sorted(cards)
    chance = _chance(f"shuffle {seed} {hand} {reshuffle}")
    for last in range(len(pack) - 1, 0, -1):
        chance, other = divmod(chance, last + 1)
        pack[last], pack[other] = pack[other], pack[last]
    return tuple(pack)


def first_dealer(seed: int, players: int) -> int:
    return _chance(f"dealer {seed}") % players


def deal(rules: Rules, players: int, dealer: int, seed: int, hand: int) -> Deal:
    """A seat's cards don't depend on the dealer, so they don't depend on earlier play."""
    pack = shuffled(PACK, seed, hand)
    dealt = VARIANTS[rules.preset].cards_dealt[players] * players
    cards = tuple(pack[seat:dealt:players] for seat in range(players))
    return Deal(dealer, cards, (pack[dealt],), pack[dealt + 1 :])
