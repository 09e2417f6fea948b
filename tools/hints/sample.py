"""Prints hints with their positions, to be read: python -m tools.hints.sample --count 100"""

import argparse
from itertools import cycle, islice
from random import Random

from rummy.coach.hint import hint
from rummy.game.game import Game
from rummy.players import normal
from rummy.rules.cards import spell
from rummy.rules.options import VARIANTS
from rummy.sitting.order import sorted_cards
from rummy.wording.events import sentence
from rummy.wording.phrases import counted, plain
from tools.hints.positions import TABLES, positions

_APART = 3, 14  # moves between one hint and the next


def described(game: Game, table: str) -> str:
    """As the player sees it, with the hint and the plain player's move."""
    view, names = game.view(0), game.names(0)
    seen, rules = view.table, view.rules
    options = {name: value for name, value in TABLES[table][0].items() if name != "preset"}
    options |= {"opening": rules.opening} if rules.variant.must_open else {}
    options |= {"knock_limit": seen.knock_limit} if rules.variant.knocking else {}
    seats = (
        f"{name}, {counted(held, 'card')}, {counted(total, 'point')}"
        for name, held, total in zip(names.by_seat, seen.held, view.standings.totals, strict=True)
    )
    return plain(
        f"{rules.variant.name} to {rules.target} {options or ''}\n"
        f"  In order of play: {'; '.join(seats)}\n"
        f"  So far: {' '.join(sentence(event, names) for event in view.events) or 'nothing'}\n"
        f"  Melds: {', '.join(spell(meld.row) for meld in seen.melds) or 'none'}\n"
        f"  Stock: {seen.stock}. Pile, top last: {spell(seen.pile) or 'empty'}\n"
        f"  Your hand: {spell(sorted_cards(view.cards, 'suit', rules))}\n"
        f"  HINT: {hint(view, names=names).words}\n"
        f"  Normal would: {normal.choose(view)}\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    chance = Random(options.seed)
    tables = {table: positions(table, chance) for table in TABLES}
    # Each game's standard table comes round twice as often as the others.
    sources = cycle([*tables.items(), *((preset, tables[preset]) for preset in VARIANTS)])
    for number, (table, source) in enumerate(islice(sources, options.count), 1):
        game = next(islice(source, chance.randrange(*_APART), None))
        print(f"{number}. {described(game, table)}")


if __name__ == "__main__":
    main()
