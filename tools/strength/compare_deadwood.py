"""Compare our deadwood with OpenSpiel's: python -m tools.strength.compare_deadwood"""

import sys
from random import Random

import pyspiel
from tqdm import trange

from rummy.rules.cards import PACK, Cards
from rummy.rules.deadwood import least_deadwood

HANDS = 100_000


def main() -> int:
    theirs, chance, differences = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10), Random(1), 0
    for number in trange(HANDS, disable=None):
        # Half are dealt from six neighbouring ranks, where sets and runs compete.
        low = chance.randrange(8)
        pack = [card for card in PACK if number % 2 or low <= card.rank < low + 6]
        hand = chance.sample(pack, 10)
        # Both number a card suit by suit, ace first, and deadwood treats all suits alike.
        differences += theirs.min_deadwood(list(map(int, hand))) != least_deadwood(Cards.of(hand))
    print(f"{differences} differences in {HANDS:,} hands")
    return 1 if differences else 0


if __name__ == "__main__":
    sys.exit(main())
