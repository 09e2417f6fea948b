"""The kinds of table. One engine plays them all, with weights that were learnt for each kind."""

from rummy.players.engine.house import GIN, RUMMY_500, House

# "many" is for three or more seats, and "mixed" for a pack with twins or jokers in it.
KINDS = (
    "rummy",
    "rummy-many",
    "rummy500",
    "gin",
    "rummy-mixed",
    "rummy-many-mixed",
    "rummy500-mixed",
    "romme",
    "romme-many",
)


def kind_of(house: House) -> str:
    many = "-many" if house.seats > 2 else ""
    if house.strict_debts:
        return "romme" + many
    game = {GIN: "gin", RUMMY_500: "rummy500"}.get(house.game, "rummy" + many)
    return game + "-mixed" if house.packs > 1 or house.jokers else game
