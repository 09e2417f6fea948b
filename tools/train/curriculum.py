"""What the networks are trained on: which rules, how many seats, and against whom."""

from collections import deque
from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace
from numpy.random import Generator, default_rng

from rummy.game.view import HANDS_RECALLED
from rummy.players.engine.heuristic import Style
from rummy.players.engine.house import RUMMY_500, House
from rummy.players.engine.memory import habits_of
from rummy.players.engine.network import Networks
from rummy.players.engine.position import STRANGERS
from rummy.players.engine.reading import house_of
from rummy.players.engine.scoring import Points
from rummy.players.hard import style_for
from rummy.players.weights import networks_for
from rummy.rules.dealing import can_seat, cards_dealt
from rummy.rules.options import VARIANTS, Rules
from tools.train.compiler import compiled
from tools.train.playing import GREEDY, HEURISTIC, LEARNER, Players
from tools.train.targets import Examples, examples


class Course(NamedTuple):
    preset: str
    seats: tuple[int, ...]  # the numbers of seats, repeated to make some more likely
    # How often it meets each of `OPPONENTS`. Self-play alone breeds a player who beats itself and
    # no one else.
    opponents: tuple[float, float, float, float]
    # How often the pack is each of `MIXES`, if it is not the game's own.
    mixes: tuple[float, ...] = ()


OPPONENTS = ("itself", "greedy", "hard", "eccentric")
MIXES = ((1, True), (2, False), (2, True))  # packs, and jokers
MANY = (3, 3, 3, 4, 4, 4, 4, 5, 5, 6)
COURSES = {
    "rummy": Course("rummy", (2,), (0.56, 0.22, 0.1, 0.12)),
    "rummy-many": Course("rummy", MANY, (0.2, 0.38, 0.3, 0.12)),
    "rummy500": Course("rummy500", (2,) * 6 + (3, 4), (0.84, 0.04, 0.06, 0.06)),
    "gin": Course("gin", (2,), (0.56, 0.22, 0.1, 0.12)),
    "rummy-mixed": Course("rummy", (2,), (0.62, 0.2, 0.08, 0.1), (0.65, 0.12, 0.23)),
    "rummy-many-mixed": Course("rummy", MANY, (0.2, 0.38, 0.3, 0.12), (0.4, 0.2, 0.4)),
    "rummy500-mixed": Course(
        "rummy500", (2,) * 24 + (3, 3, 4, 5, 6), (0.84, 0.06, 0.05, 0.05), (0.15, 0.1, 0.75)
    ),
    "romme": Course("romme", (2,), (0.45, 0.33, 0.12, 0.1)),
    "romme-many": Course("romme", (3, 4, 4, 5, 6, 6), (0.2, 0.3, 0.4, 0.1)),
}
# By seats, the share of tables with the usual rules; and at the rest, each option's chance to vary.
USUAL_RULES, OPTION_CHANGED = {2: 0.72, 3: 0.4, 4: 0.7, 5: 0.3, 6: 0.4}, 0.3
TRADITIONAL, NAMED_TABLE, OTHER_HAND_SIZE, SWAPS = 0.18, 0.35, 0.06, 0.6
# Block Rummy for three or more gets extra tables: it plays differently, and its hands are short.
BLOCK = 0.35
SETTLED_APART = {"packs", "jokers", "hand_size", "joker_swap"}
STRAY_NEAR, STRAY_FAR, LAPSE = 0.1, 0.01, 0.01
# A hand full of melds takes many turns to build up, so a few tables hoard nearly all the time.
HOARDING_TABLES, HOARD = 0.12, 0.85
GLIMPSED, OFFERED = 0.02, 0.5


class SetUp(NamedTuple):
    house: House
    size: int  # of each hand dealt
    players: Players

    def hands(self, count: int, chance: Generator) -> Iterator[tuple[tuple[Examples, ...], Points]]:
        """Hand after hand. The players remember who melded promptly in the last few."""
        house, size, players = self
        melded: deque[list[int]] = deque(maxlen=HANDS_RECALLED)
        for _ in range(count):
            found, scores, prompt, _ = compiled(examples)(house, size, players, chance)
            yield found, scores
            melded.append(prompt)
            if house.game != RUMMY_500:
                habits = [habits_of(melded, seat) for seat in range(house.seats)]
                players = players._replace(habits=tuple(habits * 3)[:6])

    def lead(self, seat: int, deal: tuple[int, int]) -> float:
        """That seat's points over the others' mean, in the hand that `deal` seeds."""
        scores = compiled(examples)(*self, default_rng(deal))[1]
        lead = float(scores[seat] - scores.mean()) * len(scores) / (len(scores) - 1)
        return -lead if self.house.penalty else lead

    def with_players(self, **changes: Any) -> "SetUp":
        return self._replace(players=self.players._replace(**changes))


def set_up(rules: Rules, seats: int, player: int, rivals: int, seat: int = 0) -> SetUp:
    """One seat of one kind of player against another kind, all as they are shipped."""
    house = house_of(rules, seats, 10 * rules.variant.knocking)
    kinds = tuple(player if each == seat else rivals for each in range(6))
    players = Players(kinds, (style_for(house),) * 2, (STRANGERS,) * 6, networks_for(house))
    return SetUp(house, cards_dealt(rules, seats), players)


def some_set_up(kind: str, networks: Networks, chance: Random) -> SetUp:
    course = COURSES[kind]
    seats = chance.choice(course.seats)
    rules = some_rules(course, seats, chance)
    limit = chance.randint(0, 10) if rules.knock_limit == "oklahoma" else rules.knock_limit
    (opponent,) = chance.choices(OPPONENTS, course.opponents)
    rivals = {"itself": LEARNER, "greedy": GREEDY}.get(opponent, HEURISTIC)
    house, size, (kinds, styles, habits, *_) = set_up(
        rules, seats, LEARNER, rivals, chance.randrange(seats)
    )
    if opponent == "eccentric":
        styles = _eccentric(styles[0], chance), _eccentric(styles[0], chance)
    hoard = HOARD * (chance.random() < HOARDING_TABLES)
    chances = STRAY_NEAR, STRAY_FAR, LAPSE, hoard, GLIMPSED, OFFERED
    house = house._replace(knock_limit=limit * rules.variant.knocking)
    return SetUp(house, size, Players(kinds, styles, habits, networks, *chances))


def some_rules(course: Course, seats: int, chance: Random) -> Rules:
    rummy = course.preset == "rummy"
    variant = VARIANTS["traditional" if rummy and chance.random() < TRADITIONAL else course.preset]
    rules = variant.defaults
    if variant.must_open and chance.random() < NAMED_TABLE:
        rules = replace(rules, **chance.choice(variant.tables).options)
    if chance.random() > USUAL_RULES[seats]:
        for option in variant.options:
            if option not in SETTLED_APART and chance.random() < OPTION_CHANGED:
                rules = _changed(rules, option, chance)
    if rummy and (seats > 4 or rules.stock_end == "end_hand"):
        # As the setup proposes, so that it is how such tables mostly play.
        rules = replace(rules, blocked_hand=chance.choice(("lowest_wins", rules.blocked_hand)))
    if rummy and seats > 2 and chance.random() < BLOCK * (seats - 1) / 3:
        rules = replace(rules, stock_end="end_hand", blocked_hand="lowest_wins")
    if course.mixes:
        packs, jokers = chance.choices(MIXES, course.mixes)[0]
        packs = packs if seats <= variant.one_pack_seats else 2
        swaps = rummy and jokers and chance.random() < SWAPS
        rules = replace(rules, packs=packs, jokers=jokers, joker_swap=swaps)
    if "hand_size" in variant.options and chance.random() < OTHER_HAND_SIZE * rules.packs:
        other = replace(rules, hand_size=chance.choice(variant.option("hand_size").numbers))
        rules = other if can_seat(other, seats) else rules
    return rules


def _changed(rules: Rules, name: str, chance: Random) -> Rules:
    option = rules.variant.option(name)
    values = [*(choice.value for choice in option.choices), *option.numbers]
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
