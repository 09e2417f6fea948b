from random import Random

import pytest

from rummy.players.engine.laydowns import Spots, fullest
from rummy.players.engine.mixed import limits_in
from rummy.players.engine.reading import house_in
from rummy.players.engine.ways import lying, moves_of_way, ways
from rummy.rules.cards import JOKER, PACK, Cards, spell
from rummy.rules.moves import LayOff, Meld
from rummy.rules.points import table_points
from rummy.rules.referee import referee
from rummy.rules.rummy import hand_after
from tests.positions import position


def crowded(chance, **rules):
    """Seat 0 has drawn, and perhaps melded. Few ranks make for many melds that compete."""
    first = chance.randrange(13)
    pack = [c for c in PACK if (c.rank - first) % 13 < 4] * rules.get("packs", 1)
    pack += [JOKER] * 2 * rules.get("jokers", False)
    chance.shuffle(pack)
    hand, others = spell(pack[:7]), [str(card) for card in pack[-3:]]
    game = position(hand, others[0], pile=others[1], top=others[2], moves=["draw"], **rules)
    if (melds := [m for m in game.legal_moves() if isinstance(m, Meld)]) and chance.random() < 0.7:
        game.play(chance.choice([m for m in melds if len(m.cards) == 3]))
    return game


def by_the_referee(view):
    judge, found, seen = referee(view.rules), set(), set()

    def search(table, cards):
        if (key := (cards, frozenset(meld.row for meld in table.melds))) not in seen:
            seen.add(key)
            found.add((cards, table_points(table.melds, 0, view.rules)))
            for move in judge.legal_moves(table, cards):
                if isinstance(move, Meld | LayOff):
                    search(judge.after_put_down(table, move), hand_after(cards, move))

    search(view.table, view.cards)
    return found


def every_way(view):
    melds = tuple(lying(meld, view.rules) for meld in view.table.melds)
    found, whole = ways(view.cards.bits, melds, view.rules, limits_in(view), 0, 10_000)
    assert whole
    return found


@pytest.mark.parametrize("seed", range(24))
def test_the_ways_are_just_those_that_the_referees_moves_lead_to(seed):
    chance = Random(seed)
    rules = chance.choice(
        [
            {"preset": "rummy500", "must_discard_last": seed % 2 == 0},
            {"preset": "traditional", "layoff_needs_meld": seed % 2 == 0},
            {"aces": "around"},
        ]
    )
    game = crowded(chance, packs=chance.randint(1, 2), jokers=seed % 3 > 0, **rules)
    view, played = game.view(0), len(game.hand.moves)
    found, before = every_way(view), table_points(view.table.melds, 0, view.rules)
    assert {(Cards(way.left), before + way.points) for way in found} == by_the_referee(view)
    for way in chance.sample(found, min(5, len(found))):
        for move in moves_of_way(way, len(view.table.melds)):
            game.play(move)
        assert game.hand.state.cards[0] == Cards(way.left)
        game.take_back(played)


def test_with_one_pack_it_puts_down_as_much_as_the_fast_finder():
    chance = Random(1)
    for _ in range(60):
        game = crowded(chance)
        game.take_back(1)
        view = game.view(0)
        down = fullest(view.cards.once, Spots(0, 0, 0), house_in(view).pack).cards
        assert every_way(view)[-1].left.bit_count() == len(view.cards) - down.bit_count()
