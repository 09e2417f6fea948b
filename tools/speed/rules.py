"""How fast the rules and the game file are: python -m tools.speed.rules"""

from collections.abc import Callable
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from rummy.game.file import dumps, loads
from rummy.game.game import new_game
from rummy.rules.cards import JOKER, PACK, Cards, spell
from rummy.rules.deadwood import best_layout, least_deadwood, showdown
from rummy.rules.moves import Discard, Draw, Take
from rummy.rules.options import VARIANTS
from rummy.storage.folder import Folder
from tools.screens.positions import play_game, position
from tools.strength.released import released


def milliseconds(work: Callable[[], object], clock: Callable[[], float] = process_time) -> float:
    began = clock()
    work()
    return (clock() - began) * 1000


def report(what: str, times: list[float]) -> None:
    print(f"{what}: median {median(times):.2f} ms, worst of {len(times)} {max(times):.2f} ms")


def random_moves(preset: str) -> None:
    """Today's rules and those of release 1.1 take turns at the same hands."""
    moves, seconds = [0, 0], [0.0, 0.0]
    for seed in range(300):
        for which, deal in enumerate((new_game, released(compiled=False).new_game)):
            chance, began = Random(seed), process_time()
            game = deal({"preset": preset}, 2, seed)
            while legal := game.legal_moves():
                game.play(chance.choice(legal))
                moves[which] += 1
            seconds[which] += process_time() - began
    now, then = (count / time for count, time in zip(moves, seconds, strict=True))
    print(f"{preset}: {now:,.0f} random legal moves a second, {now / then:.2f} of release 1.1's")


def long_game() -> None:
    game = play_game(new_game({"preset": "rummy", "target": 10_000}, 2, seed=1), hands=200)
    text = dumps(game)
    print(f"{len(game.hands)} hands, {sum(len(hand.moves) for hand in game.hands):,} moves")
    report("  load", [milliseconds(lambda: loads(text)) for _ in range(5)])
    with TemporaryDirectory() as home:
        folder = Folder(Path(home))
        report(
            "  save",
            [
                milliseconds(lambda: folder.save(folder.current, game), perf_counter)
                for _ in range(50)
            ],
        )


def crowded_500() -> None:
    chance, before, after = Random(1), [], []
    for deal in range(200):
        # Every other hand is two whole suits, which hold the most melds.
        cards = chance.sample(PACK, 52) if deal % 2 else [*PACK[:25], *chance.sample(PACK[25:], 27)]
        game = position(
            spell(cards[:25]), spell(cards[50:51]), pile=spell(cards[25:50]), preset="rummy500"
        )
        before.append(milliseconds(game.legal_moves))
        game.play(next(move for move in game.legal_moves() if isinstance(move, Take)))
        after.append(milliseconds(game.legal_moves))
    report("Rummy 500 legal_moves, 25 cards in hand and 25 in the pile", before)
    report("  after the deepest pick-up, with a card owed", after)


def four_jokers() -> None:
    chance, times = Random(1), []
    for deal in range(120):
        cards = chance.sample([*PACK, *PACK], 28)
        game = position(
            spell(cards[:25]) + " JK" * 4,
            spell(cards[25:26]),
            pile=spell(cards[26:27]),
            top=spell(cards[27:]),
            moves=["draw"],
            preset="rummy500" if deal % 2 else "rummy",
            packs=2,
            jokers=True,
        )
        times.append(milliseconds(game.legal_moves))
    report("legal_moves, 30 cards of which four are jokers", times)


def romme_in_play() -> None:
    """Players who put down whatever they can, at every named table."""
    chance, times = Random(1), []
    tables = [{}, *(table.options for table in VARIANTS["romme"].tables)]
    for seed in range(200):
        game = new_game({"preset": "romme", **tables[seed % 4]}, 2 + seed % 5, seed)
        while not game.table.result:
            times.append(milliseconds(game.legal_moves))
            legal = game.legal_moves()
            bold = [move for move in legal if not isinstance(move, Draw | Discard)]
            game.play(chance.choice(bold or legal))
    report("Rommé legal_moves in play", times)
    print(f"  {sum(time > 20 for time in times)} took over 20 ms")


def romme_at_its_worst() -> None:
    """14 cards of one suit and jokers, before the opening and with a discard owed."""
    times = []
    for jokers, low, limit, opening in product(range(1, 7), (0, 3), (True, False), (40, 60)):
        *cards, top = [PACK[(low + n) % 13] for n in range(14 - jokers)]
        for move in ("draw", f"take {top}"):
            game = position(
                spell([*cards, *[JOKER] * jokers]),
                "KH",
                pile=str(top),
                top=str(top),
                moves=[move],
                preset="romme",
                joker_limit=limit,
                opening=opening,
            )
            times.append(milliseconds(game.legal_moves))
    report("Rommé legal_moves, 14 cards of one suit with one to six jokers", times)


def gin_showdowns() -> None:
    def show(knocker: Cards, defender: Cards) -> None:
        showdown(best_layout(knocker), defender)

    chance = Random(1)
    times: list[float] = []
    while len(times) < 2000:
        # Six neighbouring ranks, so that melds and lay-offs compete.
        low = chance.randrange(8)
        cards = chance.sample([card for card in PACK if low <= card.rank < low + 6], 20)
        knocker, defender = Cards.of(cards[:10]), Cards.of(cards[10:])
        if least_deadwood(knocker) <= 10:
            least_deadwood.cache_clear()
            times.append(milliseconds(partial(show, knocker, defender)))
    report("Gin showdown", times)


def main() -> None:
    for preset in ("rummy", "traditional", "rummy500", "gin"):
        random_moves(preset)
    long_game()
    crowded_500()
    four_jokers()
    romme_in_play()
    romme_at_its_worst()
    gin_showdowns()


if __name__ == "__main__":
    main()
