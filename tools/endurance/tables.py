"""Any table that the rules allow: jokers, two packs, calls, Gin's options and several people."""

from contextlib import suppress
from random import Random

from rummy.game.game import LEVELS, OPPONENTS, Seat
from rummy.rules.dealing import can_seat
from rummy.rules.options import VARIANTS, Rules, read_rules, write_rules

_PEOPLE = "You", "王小明", "שרה"


def random_table(chance: Random) -> tuple[Rules, list[Seat]]:
    variant = chance.choice(list(VARIANTS.values()))
    rules = variant.defaults
    for name in variant.options:
        option = variant.option(name)
        values = [choice.value for choice in option.choices] or option.numbers[:60]
        if chance.random() < 0.6:
            with suppress(ValueError):  # it clashes with one already chosen
                rules = read_rules(write_rules(rules) | {name: chance.choice(values)})
    players = chance.choice([n for n in range(7) if can_seat(rules, n)])
    seats = [Seat(name, "human") for name in _PEOPLE[: chance.choice((1, 1, 2, 3))]][:players]
    seats += [Seat(name, chance.choice(LEVELS)) for name in OPPONENTS[: players - len(seats)]]
    chance.shuffle(seats)
    return rules, seats
