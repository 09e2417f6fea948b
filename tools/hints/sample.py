"""Prints hints with their positions, to be read: python -m tools.hints.sample --count 100"""

import argparse
from itertools import cycle, islice
from random import Random

from rummy.coach.hint import hint
from rummy.game.game import LEVELS, Game
from rummy.players import normal
from rummy.rules.cards import spell
from rummy.rules.options import VARIANTS
from rummy.sitting.order import sorted_cards
from rummy.wording.events import sentence
from rummy.wording.phrases import counted, plain
from tools.review.hands import Table, positions

BRIEF = """Read each hint cold, with its position, as a strict reader who plays these games well.
You are the first player named. T is a ten and JK a joker. Give each hint one label:

  false       Something that it states is untrue of the cards shown, or the move is not legal.
  misleading  All is true, but a player would draw a wrong lesson: it passes over the surprising
              part of the move, compares with a move no one would make, or contradicts itself.
  filler      The move needs a reason, and the words give none that a player could use.
  obvious     The move needs no teaching, and the hint says why briefly.
  teaching    It gives a real reason that an everyday player might have missed, and could use again.

Take the first label that fits. Odds are the engine's estimates: call one false only if the cards
rule it out. Count the labels over all hints, and again over those marked "differs from Normal".
"""
_APART = 3, 14  # moves between one hint and the next
_KALOOKI = {"joker_count": 2, "joker_limit": False, "top_discard": "to_open", "going_rummy": "off"}
_STRICT = {"layoff_needs_meld": True, "must_discard_last": True, "going_rummy": "double"}
_BLOCKING = {"stock_end": "end_hand", "blocked_hand": "lowest_wins"}
TABLES: dict[str, Table] = {
    **{preset: ({"preset": preset}, 2) for preset in VARIANTS},
    "kalooki": ({"preset": "romme", **_KALOOKI}, 3),
    "four": ({"preset": "rummy"}, 4),
    "jokers": ({"preset": "rummy", "jokers": True, "joker_swap": True}, 2),
    "two-packs": ({"preset": "rummy500", "packs": 2, "jokers": True, "rummy_call": True}, 3),
    "jokers-500": ({"preset": "rummy500", "packs": 2, "jokers": True}, 2),
    "hollywood": ({"preset": "gin", "hollywood": True, "knock_limit": "oklahoma"}, 2),
    "strict": ({"preset": "rummy", **_STRICT, "aces": "around", "scoring": "penalty"}, 3),
    "six": ({"preset": "traditional", "packs": 2, **_BLOCKING}, 6),
}


def described(game: Game, table: str) -> str:
    """As the player sees it, with the hint and whether Normal would make its move."""
    view, names = game.view(0), game.names(0)
    given = hint(view, names=names)
    seen, rules = view.table, view.rules
    options = {name: value for name, value in TABLES[table][0].items() if name != "preset"}
    options |= {"opening": rules.opening} if rules.variant.must_open else {}
    options |= {"knock_limit": seen.knock_limit} if rules.variant.knocking else {}
    if rules.variant.must_open:
        options |= {"have_opened": [names.by_seat[seat] for seat in sorted(seen.opened)]}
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
        f"  HINT: {given.words}\n"
        f"  ({'same as' if normal.choose(view) == given.move else 'differs from'} Normal)\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    chance = Random(options.seed)
    print(BRIEF)
    tables = {name: positions(table, LEVELS[1:], chance) for name, table in TABLES.items()}
    # Each game's standard table comes round twice as often as the others.
    sources = cycle([*tables.items(), *((preset, tables[preset]) for preset in VARIANTS)])
    for number, (table, source) in enumerate(islice(sources, options.count), 1):
        game = next(islice(source, chance.randrange(*_APART), None))
        print(f"{number}. {described(game, table)}")


if __name__ == "__main__":
    main()
