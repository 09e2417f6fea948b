"""Set-up positions and random games for the tests."""

import rummy
from rummy.rules.cards import Cards, row
from rummy.rules.dealing import can_seat
from rummy.rules.options import VARIANTS, read_rules
from tools.screens.positions import play_game, play_hand, position, written

__all__ = ["cards", "play_game", "play_hand", "position", "random_game", "written"]


def cards(names):
    return Cards.of(row(names))


def random_game(chance, preset=None):
    """A new game with random options and seats."""
    preset = preset or chance.choice(list(VARIANTS))
    rules = {"preset": preset}
    for name in VARIANTS[preset].options:
        option = VARIANTS[preset].option(name)
        if chance.random() < 0.5:
            rules[name] = chance.choice([c.value for c in option.choices] + [*option.numbers[:60]])
    if rules.get("going_rummy", "off") != "off" and "melds_per_turn" in VARIANTS[preset].options:
        rules["melds_per_turn"] = "any"
    if rules.get("joker_swap"):
        rules["jokers"] = True
    players = chance.choice([n for n in range(7) if can_seat(read_rules(rules), n)])
    return rummy.new_game(rules, players, chance.randrange(2**53))
