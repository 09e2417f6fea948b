"""The simulator for twins and jokers, held to real hands."""

from collections import Counter
from functools import reduce
from operator import or_

import numpy as np
import pytest
from msgspec.structs import replace

import rummy
from rummy.game.game import Game
from rummy.players.engine.bags import JOKER_CARD, size_of
from rummy.players.engine.belief import belief_in
from rummy.players.engine.laydowns import fitting
from rummy.players.engine.mixed import limits_in
from rummy.players.engine.moves import takes_in
from rummy.players.engine.nearest import shown, thrown
from rummy.players.engine.plans import DRAWING
from rummy.players.engine.position import STRANGERS
from rummy.players.engine.reading import bag_of, house_in, position_in
from rummy.players.engine.search import inputs
from rummy.players.engine.ways import lying, ways
from rummy.players.weights import networks_for
from rummy.rules.cards import Cards
from rummy.rules.moves import Discard, Draw, Take
from tools.train.mixed_players import Finish
from tools.train.mixed_simulator import deal, draw, finish, seen_from, take, takes
from tools.train.showings import showings

TABLES = [
    ({"preset": "rummy500", "packs": 2, "jokers": True}, 2),
    ({"preset": "rummy500", "jokers": True, "top_discard": "must_play"}, 3),
    ({"preset": "rummy", "jokers": True, "aces": "around"}, 2),
    ({"preset": "traditional", "packs": 2, "jokers": True, "layoff_needs_meld": True}, 4),
]


def bit(card):
    return JOKER_CARD if card.is_joker else 1 << card


def dealt_by_the_last_seat(rules, seats, seed):
    game = rummy.new_game(rules, seats, seed)
    return Game(game.rules, game.seats, 1, replace(game.hand.deal, dealer=seats - 1))


def played(game):
    """Each view and Hard's move from it, while the first stock lasts."""
    while not game.table.result and game.table.stock:
        view = game.view(game.table.to_move)
        move = rummy.computer("hard").choose(view)
        yield view, move
        game.play(move)


def row_of(position):
    belief = belief_in(networks_for(position.house).holds, position)
    return inputs([position], [DRAWING], [belief]).tolist()


@pytest.mark.parametrize(("rules", "seats"), TABLES)
@pytest.mark.parametrize("seed", range(3))
def test_the_network_reads_the_same_in_the_simulator_as_in_the_game(rules, seats, seed):
    game = dealt_by_the_last_seat(rules, seats, seed)
    first = game.hand.deal
    deck = [bit(card) for card in (*sum(first.cards, ()), *first.pile, *first.stock)]
    sim = deal(house_in(game.view(0)), (STRANGERS,) * 6, deck, len(first.cards[0]))
    for view, move in played(game):
        seat, real = view.seat, position_in(view)
        position = seen_from(sim, seat, view.table.turns)
        if view.table.phase == "draw":
            assert row_of(position) == row_of(real)
            assert fitting(real.spots) == reduce(or_, (m.fits.once for m in view.table.melds), 0)
        if isinstance(move, Draw):
            draw(sim, seat, view.table.turns, np.random.default_rng(0))
        elif isinstance(move, Take):
            starts = {start.depth: start for start, _ in takes(position, sim.pile)}
            take(sim, seat, starts[len(view.table.taken_by(move))])
        elif isinstance(move, Discard):
            points = real.me.laid - position.me.laid
            after = shown(position, bag_of(view.cards), real.spots, points, real.me.opened)
            finish(sim, seat, Finish(thrown(after, bit(move.card)), bit(move.card), 0))


@pytest.mark.parametrize(("rules", "seats"), TABLES)
def test_its_turns_are_legal_and_nearly_always_as_full_as_can_be(rules, seats):
    counts = Counter()
    for seed in range(4):
        drawn = False
        for view, _ in played(rummy.new_game(rules, seats, seed)):
            table, position = view.table, position_in(view)
            if table.phase == "draw":
                depths = {start.depth for start, _ in takes(position, [*map(bit, table.pile)])}
                assert depths <= {len(table.taken_by(take)) for take in takes_in(view)}
            elif drawn and len(view.cards) <= 12:
                melds = tuple(lying(meld, view.rules) for meld in table.melds)
                legal, _ = ways(view.cards.bits, melds, view.rules, limits_in(view), 0, 400)
                lefts = {bag_of(Cards(way.left)) for way in legal}
                found = showings(position, 0 if table.owed is None else bit(table.owed))
                assert {showing.left for showing in found} <= lefts
                fewest = min(size_of(showing.left) for showing in found)
                counts[fewest == min(map(size_of, lefts))] += 1
            drawn = table.phase == "draw"
    assert counts[True] > 0.9 * counts.total()
