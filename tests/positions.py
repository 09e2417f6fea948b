"""Set-up positions and random games for the tests."""

import rummy
from rummy.rules.cards import row, together
from rummy.rules.options import OPTIONS, VARIANTS
from tools.screens.positions import play_game, play_hand, position, written

__all__ = ["cards", "play_game", "play_hand", "position", "random_game", "written"]


def cards(names):
    return together(row(names))


def random_game(chance, preset=None):
    """A new game with random options and seats."""
    preset = preset or chance.choice(list(VARIANTS))
    rules = {"preset": preset}
    for name in VARIANTS[preset].options:
        option = OPTIONS[name]
        if chance.random() < 0.5:
            rules[name] = chance.choice([c.value for c in option.choices] + [*option.numbers[:60]])
    if rules.get("going_rummy", "off") != "off":
        rules["melds_per_turn"] = "any"
    players = chance.choice(list(VARIANTS[preset].cards_dealt))
    return rummy.new_game(rules, players, chance.randrange(2**53))
