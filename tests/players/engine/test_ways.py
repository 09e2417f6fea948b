"""The generator of turns, against every series of moves that the referee allows."""

from random import Random

import pytest

from rummy.players.engine.laydowns import CAREFUL, laydowns
from rummy.players.engine.moves import put_downs
from rummy.players.engine.reading import cards_of, position_in, table_in
from rummy.players.engine.ready import fullest
from rummy.players.engine.ways import Effort, pieces_of, ways
from rummy.rules.cards import JOKER, PACK, spell
from rummy.rules.moves import Meld, PutDown, Swap
from rummy.rules.points import table_points
from rummy.rules.referee import referee
from rummy.rules.rummy import hand_after
from tests.positions import position

TABLES = [
    {"preset": "rummy500"},
    {"preset": "rummy500", "packs": 2, "must_discard_last": True},
    {"preset": "rummy500", "jokers": True, "packs": 2},
    {"preset": "traditional", "layoff_needs_meld": True, "jokers": True},
    {"preset": "rummy", "aces": "around", "packs": 2},
    {"preset": "rummy", "jokers": True, "joker_swap": True},
    {"preset": "romme", "opening": 30},
    {"preset": "romme", "opening": 0, "aces": "high", "joker_limit": False},
]
UNLIMITED = Effort(10**9, 10**6, 0)


def crowded(chance, rules, size=7):
    """Seat 0 has drawn, and perhaps melded. Few ranks, often with the ace, make melds compete."""
    romme = rules["preset"] == "romme"
    first = chance.choice([0, 10, 11, chance.randrange(13)])
    pack = [c for c in PACK if (c.rank - first) % 13 < 4] * rules.get("packs", 1 + romme)
    pack += [JOKER] * (4 if romme else 2 * rules.get("jokers", False))
    chance.shuffle(pack)
    hand, others = spell(pack[: size + 1]), [str(card) for card in pack[-3:]]
    game = position(hand, others[0], pile=others[1], top=others[2], moves=["draw"], **rules)
    melds = [m for m in game.legal_moves() if isinstance(m, Meld) and len(m.cards) == 3]
    if melds and chance.random() < 0.85:
        game.play(chance.choice(melds))
        return game
    return crowded(chance, rules, 5) if size > 5 else game


def with_an_ace_to_place(chance, rules):
    """The ace of clubs fits low in a run, and may have a better place among the other cards."""
    extras = chance.sample(["AS", "AH", "AD", "KC", "QC", "JC", "5C"], chance.randint(3, 6))
    hand = " ".join(["AC 2C 3C 4C 9D", *extras, *["JK"] * rules.get("jokers", 0)])
    game = position(hand, "7H", pile="8H", top="9S", moves=["draw"], **rules)
    melds = [m for m in game.legal_moves() if isinstance(m, Meld) and len(m.cards) == 3]
    if chance.random() < 0.7:
        game.play(chance.choice(melds))
    return game


def by_the_referee(view):
    """For each hand that can be left with no debt, the most points that put down the rest."""
    judge, found, seen = referee(view.rules), {}, set()

    def search(table, cards):
        if (key := (cards, frozenset(meld.row for meld in table.melds), table.debts)) not in seen:
            seen.add(key)
            if judge.way_to_finish(table, cards) == ():
                points = table_points(table.melds, 0, view.rules)
                found[cards] = max(points, found.get(cards, 0))
            for move in judge.legal_moves(table, cards):
                if isinstance(move, PutDown):
                    search(judge.after_put_down(table, move), hand_after(cards, move))

    search(view.table, view.cards)
    return found


def every_way(view):
    at = position_in(view)
    every = ways(at.hand, table_in(view), at.duties, at.house, UNLIMITED)
    assert every.whole
    return every


SEEDS = range(5)


@pytest.mark.parametrize("rules", TABLES, ids=str)
@pytest.mark.parametrize("seed", SEEDS)
def test_every_way_is_legal_and_none_that_matters_is_missed(rules, seed):
    chance = Random(seed)
    game = crowded(chance, rules)
    view, played = game.view(0), len(game.hand.moves)
    every, house, possible = every_way(view), position_in(view).house, by_the_referee(view)
    left = {cards_of(way.left) for way in every.found}
    assert left <= possible.keys()
    # A joker stands for a card in the hand only where that can help.
    assert left == possible.keys() or view.rules.jokers
    assert max(1, min(map(len, left))) == max(1, min(map(len, possible)))
    for way in chance.sample(every.found, min(8, len(every.found))):
        for move in put_downs(pieces_of(way, every.links), table_in(view), house):
            game.play(move)
        assert game.hand.state.cards[0] == cards_of(way.left)
        game.take_back(played)


@pytest.mark.parametrize(
    "rules",
    [
        {"preset": "romme", "opening": 30},
        {"preset": "rummy", "jokers": True, "joker_swap": True, "layoff_needs_meld": True},
    ],
    ids=str,
)
def test_a_joker_in_hand_can_open_the_way_to_winning_another(rules):
    chance, swapped = Random(1), 0
    for _ in range(8):
        others = chance.sample(["TS", "TH", "KS", "KH", "QS", "4S", "4H", "5H"], 5)
        opening = ["draw", "discard 2C", "draw", "meld TD JK=JD QD", "discard 3C", "draw"]
        game = position(
            " ".join(["JD", "JK", *others]),
            "TD JK QD 7C 8C",
            top="2C 3C 9C",
            moves=opening,
            **rules,
        )
        view, played = game.view(0), len(game.hand.moves)
        every, house, possible = every_way(view), position_in(view).house, by_the_referee(view)
        assert min(len(cards_of(way.left)) for way in every.found) == min(map(len, possible))
        for way in every.found:
            moves = put_downs(pieces_of(way, every.links), table_in(view), house)
            swapped += any(isinstance(move, Swap) for move in moves)
            for move in moves:
                game.play(move)
            game.take_back(played)
    assert swapped


@pytest.mark.parametrize("rules", TABLES[:3], ids=str)
def test_of_two_ways_to_put_the_same_cards_down_the_one_that_scores_more_is_found(rules):
    chance, mattered = Random(1), 0
    for _ in range(20):
        view = with_an_ace_to_place(chance, rules).view(0)
        best, before = by_the_referee(view), table_points(view.table.melds, 0, view.rules)
        scored = {(way.left, way.points) for way in every_way(view).found}
        mattered += len(scored) > len(dict(scored))
        for laydown in laydowns(position_in(view), table_in(view), CAREFUL):
            assert before + laydown.points == best[cards_of(laydown.left)]
    assert mattered


def test_with_one_pack_it_puts_down_as_much_as_the_quick_look():
    chance = Random(1)
    for _ in range(60):
        view = crowded(chance, {"preset": "rummy"}, 10).view(0)
        at = position_in(view)
        down = fullest(at.hand.once, at.spots, at.house.pack).cards
        least = min(len(cards_of(way.left)) for way in every_way(view).found)
        assert least == len(view.cards) - down.bit_count()
