"""Everything random in a game, derived from the game's number (its seed).

The algorithm is pinned, because the same number must deal the same cards in every release and on
every system, and `random` promises that for none of its shuffles.
"""

from collections.abc import Iterable
from hashlib import shake_256

from rummy.rules.cards import Card
from rummy.rules.dealing import cards_dealt, whole_pack
from rummy.rules.options import Rules
from rummy.rules.state import Deal

SEEDS = range(2**53)  # what JSON readers everywhere hold exactly


def _chance(purpose: str, cards: int = 0) -> int:
    # It takes 226 bits to order one pack and 592 to order 110 cards. With 512 and 1,024 to draw
    # on, the bias is below 2**-280.
    return int.from_bytes(shake_256(purpose.encode()).digest(64 if cards <= 52 else 128), "big")


def shuffled(cards: Iterable[Card], seed: int, hand: int, reshuffle: int = 0) -> tuple[Card, ...]:
    """Fisher and Yates's shuffle. Hands count from 0; reshuffle 0 is the deal itself."""
    pack = sorted(cards)
    chance = _chance(f"shuffle {seed} {hand} {reshuffle}", len(pack))
    for last in range(len(pack) - 1, 0, -1):
        chance, other = divmod(chance, last + 1)
        pack[last], pack[other] = pack[other], pack[last]
    return tuple(pack)


def first_dealer(seed: int, players: int) -> int:
    return _chance(f"dealer {seed}") % players


def number_of_day(ordinal: int, preset: str) -> int:
    """The game's number for the deal of that day."""
    return _chance(f"day {ordinal} {preset}") % len(SEEDS)


def deal(rules: Rules, players: int, dealer: int, seed: int, hand: int) -> Deal:
    """A seat's cards don't depend on the dealer, so they don't depend on earlier play."""
    pack = shuffled(whole_pack(rules), seed, hand)
    dealt = cards_dealt(rules, players) * players
    cards = tuple(pack[seat:dealt:players] for seat in range(players))
    return Deal(dealer, cards, (pack[dealt],), pack[dealt + 1 :])
