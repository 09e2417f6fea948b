"""The processor time of the worst positions that we can build: python -m tools.strength.worst

For each kind of position: the slowest move of any level, `analyse`, and the tracker with its odds.
Then the slowest review of a hand played out from one of them. Nothing is compiled, as in the game.
"""

import argparse
import gc
import sys
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from time import process_time
from typing import Any

import rummy
from rummy.coach.review import review
from rummy.coach.tracker import chances, track
from rummy.game.game import LEVELS, Game
from rummy.rules.cards import JOKER, PACK, Card, spell
from rummy.rules.dealing import whole_pack
from rummy.rules.options import read_rules
from tools.screens.positions import play_hand, position

FIVE_HUNDRED = {"preset": "rummy500"}
JOKERS = {"packs": 2, "jokers": True}
SWAPS = {"preset": "rummy", "joker_swap": True, **JOKERS}
ANY_JOKERS = {"preset": "romme", "joker_limit": False, "opening": 60}
# The rules; the cards in the hand, in each other hand and in the pile; how the hand is chosen.
KINDS: dict[str, tuple[dict[str, Any], int, list[int], int, str]] = {
    "A pile of 39": (FIVE_HUNDRED, 5, [5], 39, "any"),
    "A pile of 39, and no stock": (FIVE_HUNDRED, 6, [6], 39, "any"),
    "A pile of 85, with jokers": (FIVE_HUNDRED | JOKERS, 8, [7], 85, "jokers"),
    "A pile of 85, for three": (FIVE_HUNDRED | JOKERS, 8, [1, 1], 85, "jokers"),
    "A pile of 85, and no stock": (FIVE_HUNDRED | JOKERS, 11, [11], 85, "jokers"),
    "A short pile, four jokers": (FIVE_HUNDRED | JOKERS, 9, [13], 7, "suit"),
    "A hand of 45": ({"preset": "rummy", "aces": "around"}, 45, [2], 1, "any"),
    "A hand of 52, with jokers": (SWAPS, 52, [10], 1, "jokers"),
    "A hand of 88, with jokers": (FIVE_HUNDRED | JOKERS, 88, [2], 8, "jokers"),
    "One suit and four jokers": (SWAPS, 14, [10], 1, "suit"),
    "Three ranks and four jokers": (SWAPS | {"stock_end": "turn_once"}, 15, [1], 1, "ranks"),
    "Rommé, one suit and six jokers": (ANY_JOKERS, 13, [13], 1, "suit"),
    "Rommé, three ranks and six jokers": (ANY_JOKERS, 13, [13] * 5, 1, "ranks"),
    "Rommé, a hand of 60": ({"preset": "romme"}, 60, [13], 1, "jokers"),
}
FIRST: dict[str, Callable[[Card], bool]] = {
    "any": lambda card: True,
    "jokers": lambda card: card == JOKER,
    "suit": lambda card: card == JOKER or card in PACK[:13],
    "ranks": lambda card: card == JOKER or card.rank in (4, 5, 6),
}


def built(kind: str, seed: int) -> Game:
    rules, size, others, pile, first = KINDS[kind]
    pack = list(whole_pack(read_rules(rules)))
    Random(seed).shuffle(pack)
    pack.sort(key=lambda card: (not FIRST[first](card), first != "any" and card != JOKER))
    rest = pack[size:]
    Random(seed).shuffle(rest)
    hands = [spell(pack[:size]), *(spell(rest.pop() for _ in range(count)) for count in others)]
    game = position(*hands, pile=spell(rest[:pile]), **rules)
    if "no stock" in kind:  # a hand cannot be dealt without one, so its last card is drawn
        game.play("draw")
        game.play(game.legal_moves()[-1])
    return game


def forget() -> None:
    """Empties every cache of the game's, but for those of the weights."""
    for name, module in list(sys.modules.items()):
        if name.startswith("rummy.") and not name.endswith(("weights", "fitted")):
            for function in vars(module).values():
                getattr(function, "cache_clear", lambda: None)()


def seconds(work: Callable[[], object]) -> float:
    forget()
    gc.collect()
    start = process_time()
    work()
    return process_time() - start


def timed(game: Game) -> Iterator[tuple[float, float, float]]:
    """Before the draw, and after it."""
    for _ in range(2):
        view = game.view(game.table.to_move)
        moves = [seconds(partial(rummy.computer(level).choose, view)) for level in LEVELS]
        tracker = seconds(lambda: (track(view), chances(view)))  # noqa: B023 (used at once)
        yield max(moves), seconds(partial(rummy.analyse, view)), tracker
        game.play(rummy.computer("hard").choose(view))
        if game.table.result:
            return


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=3, help="positions of each kind")
    parser.add_argument("--only", default="")
    options = parser.parse_args()
    rummy.analyse((game := rummy.new_game(FIVE_HUNDRED, 2, 1)).view(game.table.to_move))
    for kind in (kind for kind in KINDS if options.only in kind):
        games = [built(kind, seed) for seed in range(options.each)]
        worst = map(max, zip(*(times for game in games for times in timed(game)), strict=True))
        finished = [play_hand(built(kind, seed), "easy") for seed in range(options.each)]
        reviews = max(seconds(partial(review, game.hand, 0)) for game in finished)
        print(f"| {kind} | {' | '.join(f'{each:.2f}' for each in (*worst, reviews))} |", flush=True)


if __name__ == "__main__":
    main()
