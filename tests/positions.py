"""Set-up positions and random games for the tests."""

import json

import rummy
from rummy.rules.cards import PACK, row, spell, together
from rummy.rules.options import OPTIONS, VARIANTS


def cards(names):
    return together(row(names))


def written(*hands, pile="2H", top="", moves=(), stock=None, player="normal", **rules):
    """A game file as a dict. Seat 0 is the human and moves first.

    The stock starts with `top`. Given `stock`, it holds only that, and the rest lies under `pile`.
    """
    used = set(row(" ".join((*hands, pile, top, stock or ""))))
    rest = spell(card for card in PACK if card not in used)
    names = ["You", "Mabel", "Otto", "Ines", "Ravi", "June"]
    return {
        "format": 1,
        "rules": {"preset": "rummy"} | rules,
        "seats": [
            {"name": names[seat], "player": player if seat else "human"}
            for seat in range(len(hands))
        ],
        "seed": 1,
        "hands": [
            {
                "dealer": len(hands) - 1,
                "cards": list(hands),
                "pile": f"{rest} {pile}" if stock else pile,
                "stock": stock or f"{top} {rest}",
                "moves": list(moves),
            }
        ],
    }


def position(*hands, **how):
    return rummy.loads(json.dumps(written(*hands, **how)))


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


def play_hand(game, level="normal"):
    player = rummy.computer(level, 1)
    while not game.table.result:
        game.play(player.choose(game.view(game.table.to_move)))
    return game
