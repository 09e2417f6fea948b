"""What a network is trained on: which rules, how many seats, and against whom."""

from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from rummy.players.engine.heuristic import Style
from rummy.players.engine.memory import habits_of
from rummy.players.engine.network import Networks
from rummy.players.engine.position import RUMMY_500, STRANGERS, House
from rummy.players.engine.reading import house_of
from rummy.players.styles import style_for
from rummy.players.weights import MIXED
from rummy.rules.dealing import cards_dealt
from rummy.rules.options import OPTIONS, VARIANTS, Rules
from tools.train.simulator import GREEDY, HEURISTIC, Players

# The rest of the hands change each option with the second chance.
PLAIN_RULES, OPTION_CHANGED = {2: 0.72, 3: 0.4, 4: 0.7, 5: 0.3, 6: 0.4}, 0.3
TRADITIONAL, OTHER_HAND_SIZE = 0.18, 0.06
# Block Rummy for more than two is a game apart, and its short hands give few lessons each.
BLOCK = 0.35
# The first three are settled apart, and the simulators know nothing of the others.
LEFT_ALONE = {"packs", "jokers", "hand_size", "joker_swap", "rummy_call"}
# Packs and jokers, and how often each mix is played, by network.
MIXES = ((1, True), (2, False), (2, True))
MIX_SHARES = {
    "rummy": (0.6, 0.15, 0.25),
    "rummy-many": (0.4, 0.2, 0.4),
    "rummy500": (0.3, 0.2, 0.5),
}
SEATS = {
    "rummy": (2,),
    "rummy-many": (3, 3, 3, 4, 4, 4, 4, 5, 5, 6),
    "rummy500": (2, 2, 2, 2, 2, 2, 3, 4),
    "gin": (2,),
    "rummy500-mixed": (2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 4, 5, 6),
}
# Self-play alone breeds a player who beats itself and no one else.
OPPONENTS = ("itself", "greedy", "hard", "eccentric")
SHARES = {
    "rummy": (0.56, 0.22, 0.1, 0.12),
    "rummy-many": (0.2, 0.38, 0.3, 0.12),
    "rummy500": (0.84, 0.04, 0.06, 0.06),
    "gin": (0.56, 0.22, 0.1, 0.12),
    "rummy500-mixed": (0.6, 0.24, 0.08, 0.08),
    "holds": (0.3, 0.25, 0.15, 0.3),
}
STRAY_NEAR, STRAY_FAR, LAPSE, GLIMPSED = 0.1, 0.01, 0.01, 0.1


class SetUp(NamedTuple):
    house: House
    size: int  # of each hand dealt
    players: Players

    def players_after(self, melded: list[list[int]]) -> Players:
        """For the next hand, given who melded promptly in the last few."""
        if self.house.game == RUMMY_500:
            return self.players
        habits = [habits_of(melded, seat) for seat in range(self.house.seats)]
        return self.players._replace(habits=tuple(habits * 3)[:6])


def some_set_up(name: str, job: str, networks: Networks, pupil: int, chance: Random) -> SetUp:
    """`pupil` is the kind of player that learns."""
    game = name.removesuffix(MIXED)
    seats = chance.choice(SEATS.get(name, SEATS[game]))
    rules = _some_rules(game, seats, chance)
    if name != game:
        packs, jokers = chance.choices(MIXES, MIX_SHARES[game])[0]
        packs = packs if seats <= rules.variant.one_pack_seats else 2
        rules = replace(rules, packs=packs, jokers=jokers)
    if game == "rummy-many" and chance.random() < BLOCK:
        seats = chance.choice((3, 4, 5, 5, 6))
        rules = replace(rules, stock_end="end_hand", blocked_hand="lowest_wins")
    limit = chance.randint(0, 10) if rules.knock_limit == "oklahoma" else rules.knock_limit
    house = house_of(rules, seats, limit if name == "gin" else 0)
    size = cards_dealt(rules, seats)
    if name != "gin" and chance.random() < OTHER_HAND_SIZE * rules.packs**2:
        size = chance.randint(5, min(13, (52 * rules.packs - 11) // seats))

    shares = SHARES["holds"] if job == "holds" else SHARES.get(name, SHARES[game])
    (opponent,) = chance.choices(OPPONENTS, shares)
    kinds = [pupil if opponent == "itself" else GREEDY if opponent == "greedy" else HEURISTIC] * 6
    style = style_for(house)
    styles = (style, style)
    if opponent == "eccentric":
        styles = _eccentric(style, chance), _eccentric(style, chance)
    if job == "holds":
        return SetUp(
            house,
            size,
            Players(tuple(kinds), styles, (STRANGERS,) * 6, networks, glimpsed=GLIMPSED),
        )
    kinds[chance.randrange(seats)] = pupil
    players = Players(
        tuple(kinds), styles, (STRANGERS,) * 6, networks, STRAY_NEAR, STRAY_FAR, LAPSE
    )
    return SetUp(house, size, players)


def _some_rules(name: str, seats: int, chance: Random) -> Rules:
    if name not in ("rummy500", "gin"):
        name = "traditional" if chance.random() < TRADITIONAL else "rummy"
    rules = VARIANTS[name].defaults
    if chance.random() > PLAIN_RULES[seats]:
        for option in VARIANTS[name].options:
            if option not in LEFT_ALONE and chance.random() < OPTION_CHANGED:
                rules = _changed(rules, option, chance)
    if (seats > 4 or rules.stock_end == "end_hand") and name in ("rummy", "traditional"):
        # As the setup proposes, so that it is how such tables mostly play.
        rules = replace(rules, blocked_hand=chance.choice(("lowest_wins", rules.blocked_hand)))
    return rules


def _changed(rules: Rules, name: str, chance: Random) -> Rules:
    values = [*(choice.value for choice in OPTIONS[name].choices), *OPTIONS[name].numbers]
    changed = replace(rules, **{name: chance.choice(values)})
    return rules if changed.going_rummy != "off" and changed.melds_per_turn == "one" else changed


def _eccentric(style: Style, chance: Random) -> Style:
    """Anything from melding at once to holding to the end, careful or careless."""
    care = chance.choice((0.0, 1.0, 1.0))
    varied = Style(*(weight * chance.lognormvariate(0, 0.4) for weight in style))
    return varied._replace(
        gift=care * varied.gift,
        risk=care * varied.risk,
        alarm=float(chance.choice((1, 2, 3, 4, 5, 20, 20))),
        patience=chance.uniform(4, 40),
        gin_outs=float(chance.choice((1, 2, 4, 6, 52, 52))),
    )
