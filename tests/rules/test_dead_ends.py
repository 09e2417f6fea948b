"""Rommé's referee against brute force: a second, plain reading of the rules tries every move."""

from functools import cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

from rummy.rules.cards import ACE, JOKER, KING, PACK, Cards
from rummy.rules.jokers import joker_melds
from rummy.rules.melds import TableMeld, is_set, melds_in
from rummy.rules.moves import Discard, Draw, LayOff, Meld, Swap, Take
from rummy.rules.opening import best_opening, has_opened
from rummy.rules.options import read_rules
from rummy.rules.referee import referee
from rummy.rules.state import State, Table


class Turn(NamedTuple):
    cards: Cards
    melds: tuple
    opened: bool
    owed: object = None
    won: bool = False
    laid: int = 0  # the worth of an opening that has been begun


def in_a_row(run):
    """From low to high. The ace is low only beside the two, with no king."""
    low_ace = {1, KING} & {card.rank for card in run} == {1}
    return sorted(run, key=lambda card: 13 if card.rank == ACE and not low_ace else card.rank)


def points(meld):
    values = [min(10, card.rank + 1) if card.rank else 11 for card in in_a_row(meld)]
    return sum(values) - 10 * (values[0] == 11 and not is_set(meld))


def within_limit(meld, rules):
    touching = not is_set(meld) and any(
        a.is_joker and b.is_joker for a, b in pairwise(in_a_row(meld))
    )
    return not rules.joker_limit or not (touching or 2 * sum(c.is_joker for c in meld) > len(meld))


def every_meld(cards, rules):
    melds = [*map(tuple, melds_in(cards, rules.aces)), *joker_melds(cards, rules.aces)]
    return [meld for meld in melds if within_limit(meld, rules)]


def steps(turn, rules):
    """Every meld, lay-off and swap, wherever it leads."""

    def after(played, melds, **changes):
        played = Cards.of(played)
        owed = None if turn.owed in played else turn.owed
        won = turn.won and JOKER not in played
        return turn._replace(cards=turn.cards - played, melds=melds, owed=owed, won=won, **changes)

    for meld in every_meld(turn.cards, rules):
        melds = (*turn.melds, TableMeld.put_down(meld, 0, rules.aces))
        new = after(meld, melds, laid=turn.laid + points(meld))
        opened = turn.opened or (new.laid >= rules.opening and new.owed is None)
        yield Meld.of(meld), new._replace(opened=opened)
    for n, meld in enumerate(turn.melds if turn.opened else ()):
        before, behind = turn.melds[:n], turn.melds[n + 1 :]
        for card in turn.cards.distinct:
            for way in meld.ways_to_take(card):
                if within_limit((*meld.row, way), rules):
                    melds = (*before, meld.with_card(way, 0, rules.aces), *behind)
                    yield LayOff(way, n), after([way], melds)
            short = is_set(meld.row) and sum(not c.is_joker for c in meld.row) != 3
            barred = turn.won or turn.owed == JOKER or (short and rules.swap_from_set == "last")
            if meld.joker_for(card) is not None and not barred:
                new = after([card], (*before, meld.with_swap(card, 0, rules.aces), *behind))
                yield Swap(card, n), new._replace(cards=new.cards + JOKER, won=True)


def may_discard(turn):
    return turn.cards and turn.owed is None and not turn.won and (turn.opened or not turn.laid)


@cache
def can_finish(turn, rules):
    return bool(may_discard(turn)) or any(can_finish(new, rules) for _, new in steps(turn, rules))


def crowded_table(chance):
    """A small hand and a few melds, from so few cards that many moves bear on one another."""
    rules = read_rules(
        {
            "preset": "romme",
            "opening": chance.choice([0, 15, 30, 40, 51]),
            "joker_limit": chance.random() < 0.6,
            "swap_from_set": chance.choice(["any", "last"]),
            "aces": chance.choice(["high", "high_or_low"]),
        }
    )
    low, width = chance.randrange(13), chance.choice([3, 5, 7])
    spades = list(PACK[:13])
    pack = [c for c in PACK[13:] if (c.rank - low) % 13 < width and chance.random() < 0.6]
    pack = 2 * (pack + spades) + [JOKER] * 6
    melds = []
    for _ in range(chance.randrange(5)):
        chance.shuffle(pack)
        some = Cards.of(pack[:12]) | Cards.of([JOKER] * min(2, pack.count(JOKER)))
        if found := every_meld(some, rules):
            melds.append(TableMeld.put_down(chance.choice(found), 1, rules.aces))
            for card in melds[-1].row:
                pack.remove(card.held)
    chance.shuffle(pack)
    opened = chance.random() < 0.75
    helpers = [c for c in set(pack) if any(m.joker_for(c) is not None for m in melds)]
    for card in sorted(helpers):
        if chance.random() < 0.5:
            pack.remove(card)
            pack.insert(1, card)
    top, *hand = pack[: chance.randint(3, 7 if opened else 10)]
    seats = frozenset({0, 1} if opened else {1})
    table = Table(rules, 1, 0, "draw", (len(hand), 1), (top,), 0, tuple(melds), opened=seats)
    return State(table, (Cards.of(hand), Cards.of([JOKER])), ())


def compare_one_turn(chance):
    """Returns how many dead ends were on offer, and the longest way round one."""
    state = crowded_table(chance)
    rules, top = state.table.rules, state.table.pile[-1]
    judge = referee(rules)
    turn = Turn(state.cards[0] + top, state.table.melds, 0 in state.table.opened, top)
    may_take = judge.refusal(state.table, state.cards[0], Take(top)) is None
    assert may_take == can_finish(turn, rules), state
    if may_take:
        state, _ = judge.apply(state, Take(top), tuple)
    else:
        state, _ = judge.apply(State(state.table, state.cards, (top, top)), Draw(), tuple)
        turn = turn._replace(owed=None)
    dead_ends = longest = 0
    while True:
        table, cards = state.table, state.cards[0]
        offered = dict(steps(turn, rules))
        sound = [move for move, new in offered.items() if can_finish(new, rules)]
        discards = [Discard(card) for card in cards.distinct if may_discard(turn)]
        assert set(judge.legal_moves(table, cards)) == {*sound, *discards}, state
        assert has_opened(table, 0) == turn.opened
        way, finished = judge.way_to_finish(table, cards), turn
        for move in way:
            finished = dict(steps(finished, rules))[move]
        assert may_discard(finished), state
        dead_ends, longest = dead_ends + len(offered) - len(sound), max(longest, len(way))
        if not sound:
            return dead_ends, longest
        swaps = [move for move in sound if isinstance(move, Swap)]
        move = chance.choice(swaps if swaps and chance.random() < 0.5 else sound)
        (state, _), turn = judge.apply(state, move, tuple), offered[move]


def test_a_move_is_legal_exactly_when_the_turn_can_be_finished_after_it():
    chance = Random(1)
    dead_ends, longest = zip(*(compare_one_turn(chance) for _ in range(400)), strict=True)
    can_finish.cache_clear()
    assert sum(dead_ends) > 300 and max(longest) >= 4


def most_points(cards, rules, owed, keep):
    """None if there is no way to meld the owed card and keep what must be kept."""
    found = [0] * (owed is None and bool(cards or not keep))
    for meld in every_meld(cards, rules):
        used = Cards.of(meld)
        rest = most_points(cards - used, rules, None if owed in used else owed, keep)
        found += [] if rest is None else [points(meld) + rest]
    return max(found, default=None)


def test_the_best_opening_is_the_best_of_all():
    chance = Random(1)
    for _ in range(250):
        state = crowded_table(chance)
        rules, cards = state.table.rules, state.cards[0] + state.table.pile[0]
        owed, keep = chance.choice([None, state.table.pile[0]]), chance.random() < 0.7
        found = best_opening(cards, rules, owed, keep)
        assert found.worth == sum(map(points, found.melds))
        assert found.worth == (most_points(cards, rules, owed, keep) or 0)
        assert sum(map(len, found.melds)) + len(cards - Cards.of(sum(found.melds, ()))) == len(
            cards
        )
