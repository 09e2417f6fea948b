from random import Random

import pytest
from msgspec.structs import replace

from rummy.players.engine.ending import Ending
from rummy.rules.cards import JOKER, PACK, spell
from rummy.rules.moves import Meld
from rummy.rules.points import table_points
from rummy.rules.referee import referee
from rummy.rules.rummy import MOST_IDLE_TURNS
from tests.positions import position


def ending(chance, turns_left, **rules):
    """The stock has just gone, and the limit on idle turns leaves few enough to try them all."""
    first = chance.randrange(13)
    pack = [c for c in PACK if (c.rank - first) % 13 < 5] * rules["packs"]
    pack += [JOKER] * rules["jokers"]
    chance.shuffle(pack)
    hands, stock = (spell(pack[:6]), spell(pack[6:9])), str(pack[-1])
    game = position(*hands, pile=spell(pack[9:11]), stock=stock, preset="rummy500", **rules)
    game.play("draw")
    for meld in [m for m in game.legal_moves() if isinstance(m, Meld) and len(m.cards) == 3][:1]:
        game.play(meld)
    table = replace(game.table, pile=game.table.pile[-2:], idle_turns=MOST_IDLE_TURNS - turns_left)
    return replace(game.view(0), table=table), replace(game.hand.state, table=table)


def by_the_referee(state, known):
    """Seat 0's score less seat 1's, with best play."""
    table, judge = state.table, referee(state.table.rules)
    if table.result:
        return table.result.scores[0] - table.result.scores[1]
    if state not in known:
        moves = judge.legal_moves(table, state.cards[table.to_move])
        values = [by_the_referee(judge.apply(state, move, tuple)[0], known) for move in moves]
        known[state] = (min if table.to_move else max)(values)
    return known[state]


@pytest.mark.parametrize("seed", range(16))
def test_the_search_agrees_with_trying_every_legal_move(seed):
    chance = Random(seed)
    rules = {
        "packs": 1 + (seed % 4 == 1),
        "jokers": seed % 4 == 2,
        "rummy_call": chance.random() < 0.4,
        "must_discard_last": chance.random() < 0.3,
        "top_discard": chance.choice(["free", "free", "must_play"]),
    }
    view, state = ending(chance, 2 + (seed % 4 == 0), **rules)
    lead, known = table_points(view.table.melds, 0, view.rules), {}
    search = Ending(view, state.cards[1])
    best, *others = search.lines()
    assert best.low == best.high == by_the_referee(state, known) - lead
    for line in (best, *others):
        after = state
        for move in search.moves_of(line):
            assert not referee(view.rules).refusal(after.table, after.cards[0], move)
            after = referee(view.rules).apply(after, move, tuple)[0]
        assert line.low <= by_the_referee(after, known) - lead <= line.high


@pytest.mark.parametrize("seed", range(6))
def test_less_work_only_widens_the_bounds(seed):
    view, state = ending(Random(seed), 40, packs=1, jokers=False)
    hurried = Ending(view, state.cards[1], 300)
    for line in hurried.lines():
        closer = Ending(view, state.cards[1]).line(hurried.moves_of(line))
        assert line.low <= closer.low <= closer.high <= line.high


def test_with_no_work_allowed_it_claims_no_more_than_it_knows():
    unsettled = 0
    for seed in range(8):
        view, state = ending(Random(seed), 40, packs=1, jokers=False)
        search = Ending(view, state.cards[1])
        moves = search.moves_of(search.lines()[0])
        hurried = search.line(moves, work=0)
        fresh = Ending(view, state.cards[1]).line(moves, work=0)
        assert fresh.low <= hurried.low <= hurried.high <= fresh.high
        unsettled += not search.is_exact(fresh)
    assert unsettled
