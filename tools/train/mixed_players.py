"""How each kind of player in the simulator plays with twins or jokers."""

from typing import NamedTuple

import numpy as np

from rummy.players.engine.bags import JOKER_CARD, copies, points_in, size_of
from rummy.players.engine.belief import Belief
from rummy.players.engine.bits import DECK, costliest, partners, singly
from rummy.players.engine.heuristic import WINNING, Style, appeal, danger, shows_melds
from rummy.players.engine.laydowns import fullest
from rummy.players.engine.nearest import holding, shown, throwable, thrown
from rummy.players.engine.network import Network
from rummy.players.engine.plans import DISCARDED, plainest
from rummy.players.engine.position import RUMMY_500, Position
from rummy.players.engine.search import judge
from rummy.players.normal import NEARLY_OVER
from rummy.rules.points import JOKER_POINTS
from tools.train.showings import Showing


class Start(NamedTuple):
    """A turn, once its cards are drawn or taken."""

    position: Position
    barred: int  # from being the discard
    depth: int  # how many cards were taken


class Finish(NamedTuple):
    after: Position
    discard: int
    worth: float


def laid(start: Start, way: Showing) -> Position:
    return shown(start.position, way.left, way.spots, way.points, min(1, way.melds))


def allowed(start: Start, way: Showing) -> int:
    return way.left.once & ~start.barred | way.left.twice


def goes_out(ways: list[Showing]) -> bool:
    return min([size_of(way.left) for way in ways]) <= 1


def going_out(start: Start, ways: list[Showing]) -> Finish:
    way = [way for way in ways if size_of(way.left) <= 1][0]  # noqa: RUF015
    card = way.left.once + way.left.jokers * JOKER_CARD
    return Finish(thrown(laid(start, way), card), card, WINNING)


def learner_finishes(
    network: Network, start: Start, ways: list[Showing], belief: Belief, thorough: bool
) -> list[Finish]:
    """Each way with a plain discard, and if `thorough` each other discard with the best way."""
    positions = [holding(laid(start, way)) for way in ways]
    choices = [throwable(each, allowed(start, ways[n])) for n, each in enumerate(positions)]
    cards = [plain_discard(each, choices[n]) for n, each in enumerate(positions)]
    found = valued(network, positions, cards, belief)
    best = int(worths(found).argmax())
    others = singly(choices[best] & ~cards[best])
    if thorough and others:
        found += valued(network, [positions[best]] * len(others), others, belief)
    return found


def plain_discard(position: Position, choices: int) -> int:
    ready = fullest(position.hand, position.spots, position.house.pack).cards
    loose = choices & (~ready | position.bags.hand.twice)
    return plainest(position, loose or choices) or JOKER_CARD


def valued(
    network: Network, positions: list[Position], cards: list[int], belief: Belief
) -> list[Finish]:
    afters = [thrown(position, cards[n]) for n, position in enumerate(positions)]
    worth = judge(network, afters, [DISCARDED] * len(afters), belief)[1]
    return [Finish(after, cards[n], np.float64(worth[n])) for n, after in enumerate(afters)]


def worths(finishes: list[Finish]) -> np.ndarray:
    return np.array([finish.worth for finish in finishes])


def styled_finish(style: Style, start: Start, ways: list[Showing]) -> Finish:
    """As Hard does."""
    way = ways[0 if shows_melds(style, start.position) else -1]
    position = holding(laid(start, way))
    best = Finish(position, 0, -WINNING)
    for card in singly(throwable(position, allowed(start, way)) or JOKER_CARD):
        after = thrown(position, card)
        worth = appeal(style, after) - danger(style, after)
        if worth > best.worth:
            best = Finish(after, card, worth)
    return best


def greedy_finish(start: Start, ways: list[Showing]) -> Finish:
    """As Normal does. Its worth is table minus hand in Rummy 500, and else minus the cards left."""
    position, way = start.position, ways[0]
    house, pack = position.house, position.house.pack
    fewest = min(
        size_of(way.left), position.rivals.nearest.size, position.clock.stock // house.seats
    )
    for thriftier in ways[1:] if fewest > NEARLY_OVER else ways[:0]:
        saved = thriftier.left.jokers - way.left.jokers
        if saved > 0 and copies(DECK, thriftier.left) - copies(DECK, way.left) < 2 * saved:
            way = thriftier
    left, choices = way.left, allowed(start, way)
    lonely = choices & (~partners(left.once, pack.middles) | left.twice)
    card = costliest(lonely or choices, pack) or JOKER_CARD
    worth = -copies(DECK, left)
    if house.game == RUMMY_500:
        worth = way.points - points_in(left, pack) + 2 * JOKER_POINTS * left.jokers
    return Finish(thrown(laid(start, way), card), card, float(worth))
