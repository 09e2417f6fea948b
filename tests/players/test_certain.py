"""What can be proved from the cards seen, over many built positions, against the referee."""

from random import Random

import pytest
from msgspec.structs import replace

from rummy.players.analysis import appraise, turns
from rummy.players.engine.reading import whereabouts
from rummy.players.risk import risk_of
from rummy.rules.cards import PACK, Cards, card, spell
from rummy.rules.melds import melds_in
from rummy.rules.moves import Discard, Draw, Knock, PutDown, Take, cards_played
from rummy.rules.points import hand_points
from rummy.rules.referee import referee
from rummy.rules.standings import Standings
from tests.positions import position

RULES = [
    {"preset": "rummy", "jokers": True},
    {"preset": "rummy", "jokers": True, "must_discard_last": True},
    {"preset": "rummy500", "jokers": True},
]


def against_known_cards(chance, rules, kind):
    """The rival has put a run down, and holds only cards that it was seen to take.

    Seat 0 has drawn, and holds a set, the card that lies two past the run, and its equal.
    """
    suit, first = chance.randrange(4), chance.randint(1, 4)
    run = PACK[13 * suit + first :][:5]
    others = [c for c in PACK if c.suit != suit and c.rank != run[4].rank]
    chance.shuffle(others)
    rank = chance.choice([9, 10, 11, 12])
    a_set = [c for c in others if c.rank == rank]
    *loose, pile, one, two, three, four = [c for c in others if c.rank != rank][:8]
    equal = PACK[(run[4] + 13) % 52]
    known = {"joker": card("JK"), "chain": run[3], "any draw": PACK[run[0] - 1]}[kind]
    mine = spell([known, one, run[4], equal, *a_set, *loose])
    moves = ["draw", f"discard {known}", f"take {known}", f"meld {spell(run[:3])}"]
    moves += [f"discard {two}", "draw"]
    theirs, top = spell([*run[:3], two]), spell([three, four])
    return position(mine, theirs, pile=str(pile), top=top, moves=moves, **rules), run[4], equal


def after(state, moves):
    for move in moves:
        state = referee(state.table.rules).apply(state, move, tuple)[0]
    return state


def turns_of(state, first):
    """Every series of put-downs that the referee allows after that move, with its end."""
    state, judge = after(state, [first]), referee(state.table.rules)
    yield (first,), state
    if not state.table.result:
        for move in judge.legal_moves(state.table, state.cards[state.table.to_move]):
            if isinstance(move, PutDown):
                yield from (((first, *rest), end) for rest, end in turns_of(state, move))


def can_go_out(state):
    """Seat 1, by a take, or else whatever it draws."""
    table, cards = state.table, state.cards[1]

    def by(move, state):
        ends = (end for _, end in turns_of(state, move))
        return any(len(end.cards[1]) <= 1 and end.table.owed is None for end in ends)

    takes = (m for m in referee(table.rules).legal_moves(table, cards) if isinstance(m, Take))
    draws = (replace(state, stock=(drawn, *state.stock)) for drawn in set(state.stock))
    return any(by(take, state) for take in takes) or all(by(Draw(), each) for each in draws)


@pytest.mark.parametrize("rules", RULES, ids=str)
@pytest.mark.parametrize("kind", ["joker", "chain", "any draw"])
def test_the_next_seats_way_out_is_seen_just_when_the_referee_has_one(rules, kind):
    chance = Random(kind)
    for _ in range(4):
        game, _, _ = against_known_cards(chance, rules, kind)
        for turn in turns(game.view(0))[:6]:
            assert turn.lets_out == can_go_out(after(game.hand.state, turn.moves))


@pytest.mark.parametrize("rules", RULES, ids=str)
@pytest.mark.parametrize("kind", ["joker", "chain", "any draw"])
def test_no_meld_is_held_on_a_sure_last_turn(rules, kind):
    chance = Random(1)
    for _ in range(12):
        game, _, _ = against_known_cards(chance, rules, kind)
        view = game.view(0)
        if all(turn.lets_out for turn in turns(view)):
            state = game.hand.state
            firsts = [move for move in game.legal_moves() if isinstance(move, PutDown)]
            left = [end.cards[0] for move in firsts for _, end in turns_of(state, move)]
            least = min(hand_points(cards - c, view.rules) for cards in left for c in cards)
            kept = after(state, turns(view)[0].moves).cards[0]
            assert not melds_in(kept, view.rules.aces)
            # Where the table scores, a discard that the rival cannot score may be the better one.
            assert hand_points(kept, view.rules) == least or view.rules.variant.table_scores
        else:
            assert kind != "any draw"


def with_two_cards(chance, rules, known):
    """As above, but the rival holds one known card, and one hidden card that it can discard."""
    suit, first = chance.randrange(4), chance.randint(2, 4)
    run = PACK[13 * suit + first :][:5]
    others = [c for c in PACK if c.suit != suit and abs(c.rank - run[4].rank) > 2]
    hidden, thrown, pile, *mine = chance.sample(others, 7)
    known, equal = card("JK") if known == "joker" else run[3], PACK[(run[4] + 13) % 52]
    moves = ["draw", f"discard {known}", f"take {known}", f"meld {spell(run[:3])}"]
    moves += [f"discard {thrown}", "draw"]
    hands = spell([known, run[4], equal, *mine[:2]]), spell([*run[:3], thrown, hidden])
    game = position(*hands, pile=str(pile), top=spell(mine[2:]), moves=moves, **rules)
    return game, run[4], equal


@pytest.mark.parametrize("rules", RULES, ids=str)
@pytest.mark.parametrize("known", ["joker", "chain"])
def test_no_sure_way_out_is_fed_when_an_equal_card_is_safe(rules, known):
    chance = Random(2)
    for _ in range(15):
        game, fatal, equal = with_two_cards(chance, rules, known)
        view = game.view(0)
        assert appraise(view, Discard(fatal)).lets_out and risk_of(view, [Discard(fatal)]) == 1
        if not appraise(view, Discard(equal)).lets_out:
            assert turns(view)[0].moves[-1] != Discard(fatal)


@pytest.mark.parametrize("preset", ["rummy", "rummy500", "gin"])
@pytest.mark.parametrize("lead", [-9000, 9000])
def test_in_a_game_that_is_lost_or_won_points_decide(preset, lead):
    chance = Random(lead)
    for _ in range(8):
        cards = chance.sample(PACK[:7] + PACK[13:20] + PACK[26:33] + PACK[39:], 22)
        hands, moves = (spell(cards[:10]), spell(cards[10:20])), ["pass"] * 2 * (preset == "gin")
        pile, top = map(str, cards[20:])
        rules = {"preset": preset, "target": 9100}
        game = position(*hands, pile=pile, top=top, moves=[*moves, "draw"], **rules)
        standings = Standings(game.rules, (max(0, lead), max(0, -lead)))
        best, *others = turns(replace(game.view(0), standings=standings))
        assert min(best.wins, 1 - best.wins) < 0.01
        assert all(best.points > other.points - 0.4 for other in others)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("preset", ["rummy500", "traditional"])
def test_with_nothing_hidden_the_risk_is_just_what_the_referee_allows(preset, seed):
    chance = Random(seed)
    cards = chance.sample([c for c in PACK if c.rank < 5], 15)
    rules = {"preset": preset, "must_discard_last": seed % 2 == 0}
    hands, last = (spell(cards[:8]), spell(cards[8:13])), list(map(str, cards[13:]))
    game = position(*hands, pile=last[0], stock=last[1], moves=["draw"], **rules)
    view = game.view(0)
    assert not whereabouts(view).unseen
    for thrown in view.cards:
        state = after(game.hand.state, [Discard(thrown)])
        puts = (moves[1:] for moves, _ in turns_of(state, Take(thrown)))
        usable = any(thrown in cards_played(move) for moves in puts for move in moves)
        assert risk_of(view, [Discard(thrown)]) == usable


def test_a_take_raises_the_risk_of_its_fellows_and_a_discard_lowers_it():
    hands = "AS 2S 3H 4H 5D 8C KD JC 8S QS", "8H 8D KH KC 2D 3C 4S 6C 9H JD"
    moves = ["pass", "pass", "draw", "discard 8S", "take 8S", "discard KH", "draw"]
    view = position(*hands, pile="2C", top="AC", moves=moves, preset="gin").view(0)
    assert 1 > risk_of(view, [Discard(card("8C"))]) > 2 * risk_of(view, [Discard(card("KD"))]) > 0
    assert risk_of(view, [Knock(card("KD"))]) is None


def test_a_discard_that_ends_the_hand_has_no_risk():
    game = position("2S 3S 4S", "5H 5D", top="5S", moves=["draw", "meld 2S 3S 4S"])
    assert game.view(0).cards == Cards.of([card("5S")])
    assert risk_of(game.view(0), [Discard(card("5S"))]) == 0
