"""What a network is trained on: which rules, how many seats, and against whom."""

from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from rummy.players.engine.heuristic import Style
from rummy.players.engine.position import FOR_POINTS, House, Stakes
from rummy.players.engine.search import Network
from rummy.players.reading import house_of
from rummy.players.stakes import MOST_EDGE, habits, premiums
from rummy.players.styles import style_for
from rummy.rules.options import OPTIONS, VARIANTS, Rules
from rummy.rules.standings import Standings
from tools.train.simulator import GREEDY, HEURISTIC, LEARNER, Players

# The rest of the hands change each option with the second chance.
PLAIN_RULES, OPTION_CHANGED = 0.65, 0.3
TRADITIONAL = 0.25
SEATS = {
    "rummy": (2,),
    "rummy-many": (3, 3, 4, 4, 4, 4, 5, 5, 6),
    "rummy500": (2, 2, 2, 3, 4),
    "gin": (2,),
}
# Self-play alone breeds a player who beats itself and no one else.
OPPONENTS = {"itself": 0.13, "greedy": 0.41, "hard": 0.19, "eccentric": 0.27}
# The share of hands played for points alone, and of the rest that open a game.
NOTHING_AT_STAKE, FIRST_HAND = 0.15, 0.2
WOBBLE, WHIM = 0.12, 0.015
# For points: the share of hands in which nobody strays, and how often a pupil does at random.
FLAWLESS, SLIP = 0.35, 0.08


class Sitting(NamedTuple):
    house: House
    size: int  # of each hand dealt
    players: Players

    def players_after(self, melded: list[list[int]]) -> Players:
        """For the next hand, given who melded promptly in the last few."""
        players, seats = self.players, self.house.seats
        stakes = [Stakes(players.stakes[s].premiums, *habits(melded, s)) for s in range(seats)]
        return players._replace(stakes=(*stakes, *players.stakes[seats:]))


def sitting_for_play(name: str, network: Network, pupil: int, chance: Random) -> Sitting:
    """Against any sort of rival. `pupil` is the kind that learns."""
    house, size, players = _experts(name, network, chance)
    (opponent,) = chance.choices(list(OPPONENTS), list(OPPONENTS.values()))
    kinds = [pupil if opponent == "itself" else GREEDY if opponent == "greedy" else HEURISTIC] * 6
    kinds[chance.randrange(house.seats)] = pupil
    if opponent == "eccentric":
        players = players._replace(styles=_eccentrics(players, chance))
    if chance.random() < NOTHING_AT_STAKE:
        players = players._replace(stakes=(FOR_POINTS,) * 6)
    return Sitting(house, size, players._replace(kinds=tuple(kinds), wobble=WOBBLE, whim=WHIM))


def sitting_for_points(name: str, network: Network, chance: Random) -> Sitting:
    """Experts, of whom one may lapse into other styles, as a person under review does.

    Only that seat is then learnt from: its rivals' positions would seem better than they are.
    """
    house, size, players = _experts(name, network, chance)
    if chance.random() > FLAWLESS:
        players = players._replace(
            styles=chance.choice((players.styles, _eccentrics(players, chance))),
            whim=SLIP,
            lapse=chance.random(),
            lapsing=chance.choice((GREEDY, HEURISTIC, HEURISTIC)),
            pupil=chance.randrange(house.seats),
        )
    return Sitting(house, size, players)


def _experts(name: str, network: Network, chance: Random) -> Sitting:
    seats = chance.choice(SEATS[name])
    rules = _some_rules(name, seats, chance)
    limit = chance.randint(0, 10) if rules.knock_limit == "oklahoma" else rules.knock_limit
    house = house_of(rules, seats, limit if name == "gin" else 0)
    standings, edge = _some_standings(rules, seats, chance), chance.uniform(0, MOST_EDGE)
    stakes = tuple(Stakes(premiums(standings, seat, edge), 0, 0) for seat in (0, 1)) * 3
    style = style_for(house)
    players = Players((LEARNER,) * 6, (style, style), stakes, network)
    return Sitting(house, VARIANTS[rules.preset].cards_dealt[seats], players)


def _eccentrics(players: Players, chance: Random) -> tuple[Style, Style]:
    return _eccentric(players.styles[0], chance), _eccentric(players.styles[1], chance)


def _some_rules(name: str, seats: int, chance: Random) -> Rules:
    if name not in ("rummy500", "gin"):
        name = "traditional" if chance.random() < TRADITIONAL else "rummy"
    rules = VARIANTS[name].defaults
    if chance.random() > PLAIN_RULES:
        for option in VARIANTS[name].options:
            if chance.random() < OPTION_CHANGED:
                rules = _changed(rules, option, chance)
    if (seats > 4 or rules.stock_end == "end_hand") and name in ("rummy", "traditional"):
        # As the setup proposes, so that it is how such tables mostly play.
        rules = replace(rules, blocked_hand=chance.choice(("lowest_wins", rules.blocked_hand)))
    return rules


def _some_standings(rules: Rules, seats: int, chance: Random) -> Standings:
    usual = VARIANTS[rules.preset].defaults.target
    target = chance.choice((usual, max(usual, 100), 2 * usual))
    rules = replace(rules, target=target, deals=rules.deals and chance.randint(1, 4))
    played = 0 if chance.random() < FIRST_HAND else chance.random() ** 0.3
    return Standings(rules, tuple(int(played * chance.randrange(target)) for _ in range(seats)))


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
