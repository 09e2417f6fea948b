"""Rommé's rules beyond the listed cases, and the words of its refusals."""

import json

import pytest

import rummy
from rummy.rules.cards import row
from rummy.rules.opening import best_opening, worth
from rummy.rules.options import VARIANTS, read_rules
from tests.positions import cards, position

KALOOKI = dict(VARIANTS["romme"].tables[1].options)


def romme(hand, *moves, top="2D", pile="2H", **rules):
    """The first seat's first turn."""
    return position(hand, "3C 9C", top=top, pile=pile, moves=moves, preset="romme", **rules)


def opened(melds, hand, *moves, pile="QC", **rules):
    """The first seat's second turn, with those melds down and that card just discarded."""
    first = ["draw", *(f"meld {meld}" for meld in melds), "discard 2D", "draw", f"discard {pile}"]
    dealt = " ".join(str(card.held) for card in row(" ".join([*melds, hand])))
    return romme(dealt, *first, *moves, top=f"2D {pile} 3D", opening=0, **rules)


def refusal(game, move):
    with pytest.raises(rummy.IllegalMove) as refused:
        game.play(move)
    return str(refused.value).partition(": ")[2]


@pytest.mark.parametrize(
    ("meld", "points"),
    [
        ("AS 2S 3S", 6),
        ("JK=AS JK=2S 3S", 6),
        ("QS KS JK=AS", 31),
        ("AS AH JK=A", 33),
        ("2S 2H 2D", 6),
        ("AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS", 75),
        ("AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS", 95),
    ],
)
def test_what_a_meld_is_worth_towards_an_opening(meld, points):
    assert worth(row(meld)) == points


def test_the_best_opening_puts_a_joker_where_it_is_worth_most():
    found = best_opening(cards("QS KS 3H 4H 5H JK 9C"), read_rules({"preset": "romme"}))
    assert (found.worth, set(found.melds)) == (43, {row("JK=AS QS KS"), row("3H 4H 5H")})


REFUSALS = {
    "That makes 27, and you need 40 to open.": (romme("9S 9H 9D 4C", "draw"), "meld 9S 9H 9D"),
    "That makes 27, and you need 40 to open. Your other melds bring it to only 39.": (
        romme("9S 9H 9D 3S 4S 5S", "draw"),
        "meld 9S 9H 9D",
    ),
    "That makes 30, and reaching 40 would leave no discard.": (
        romme("KS KH KD 5S 6S", "draw", top="7S"),
        "meld KS KH KD",
    ),
    "You have 30 down, and need 40 to open. Meld 10 more first.": (
        romme("KS KH KD 5S 6S 7S", "draw", "meld KS KH KD"),
        "discard 2D",
    ),
    "You took 7S to open, so it must go into a new meld first.": (
        romme("KS KH KD KC 5S 6S 9D", "take 7S", "meld KS KH KD KC", pile="7S"),
        "discard 9D",
    ),
    "You can take 2H only to open, and it makes no meld with your cards.": (
        romme("KS KH KD KC 5S"),
        "take 2H",
    ),
    "You can take 2H only to open, and with it you make 36 of the 40 that you need.": (
        romme("KS KH KD 2S 2C 9D"),
        "take 2H",
    ),
    "You can take 2H only to open, and that would leave you no card to discard.": (
        romme("KS KH KD KC 2S 2C"),
        "take 2H",
    ),
    "That would leave you no way to play 8S. Play it first.": (
        romme("6S 7S 7H 7D KS KH KD 9C", "take 8S", pile="8S"),
        "meld 7S 7H 7D",
    ),
    "With one card left you can’t take the discard. Draw from the stock.": (
        opened(["9C TC JC"], "4H"),
        "take QC",
    ),
    "That is 2 jokers to 1 real card. A meld can’t be mostly jokers.": (
        romme("KS JK JK 4H", "draw"),
        "meld KS JK JK",
    ),
    "Two jokers can’t lie side by side in a run.": (
        opened(["5H 6H JK=7H"], "JK", "draw"),
        "layoff JK=8H 0",
    ),
    "Only the fourth suit wins a set’s joker, and this one has just 8S 8H.": (
        opened(["8S 8H JK=8"], "8D", "draw", swap_from_set="last"),
        "swap 8D 0",
    ),
    "A joker that you win must be played in this turn, and you couldn’t.": (
        opened(["8S 8H 8C JK=8"], "8D", "draw"),
        "swap 8D 0",
    ),
    "Play the joker that you owe before you win another.": (
        opened(["5H JK=6H 7H", "8S 8C JK=8"], "6H 8D", "draw", "swap 6H 0"),
        "swap 8D 1",
    ),
    "You must play JK before you discard.": (
        opened(["5H JK=6H 7H"], "6H", "draw", "swap 6H 0"),
        "discard 3D",
    ),
}


@pytest.mark.parametrize("words", REFUSALS)
def test_a_refusal_says_what_is_missing(words):
    assert refusal(*REFUSALS[words]) == words


def test_an_opening_is_not_complete_without_the_discard_that_is_owed():
    game = romme("KS KH KD KC 5S 6S 9D", "take 7S", "meld KS KH KD KC", pile="7S")
    assert game.summary()["opened"] == [False, False]
    game.play("meld 5S 6S 7S")
    assert game.summary()["opened"] == [True, False]


def test_a_take_may_need_jokers_that_are_won_one_after_another():
    melds, hand = ["7C 8C 9C", "5H JK=6H 7H", "8S 8H JK=8"], "6H 8D 4S"
    way = "take QC", "swap 6H 1", "layoff JK=TC 0", "swap 8D 2", "layoff JK=JC 0", "layoff QC 0"
    game = opened(melds, hand, *way, "discard 4S", joker_limit=False)
    assert game.summary()["outcome"] == "out"
    assert "take QC" not in map(str, opened(melds, hand).legal_moves())


def test_a_bare_joker_s_meanings_heed_the_limit_but_not_dead_ends():
    game = opened(["5H 6H JK=7H"], "JK", "draw", "layoff JK 0")
    assert game.summary()["melds"] == [["JK=4H", "5H", "6H", "JK=7H"]]
    game = romme("9S 9H 9D 4C 5C JK", "draw", "meld 9S 9H 9D")
    assert refusal(game, "meld 4C 5C JK").startswith("Say what the joker stands for")


def test_in_a_run_of_all_thirteen_the_ace_lies_beside_the_king():
    low = "3S 4S 5S 6S 7S 8S 9S TS JS QS"
    assert "side by side" in refusal(opened([f"JK=AS 2S {low}"], "JK", "draw"), "layoff JK 0")
    game = opened([f"JK=2S {low} KS"], "JK", "draw", "layoff JK 0")
    assert len(game.summary()["melds"][0]) == 13


@pytest.mark.parametrize(
    "rules",
    [
        *({name: getattr(VARIANTS["romme"].defaults, name)} for name in ("packs", "stock_end")),
        *({"aces": "low"}, {"hand_size": 6}, {"opening": 61}, {"joker_count": 3}),
        *({"preset": "rummy", "aces": "high"}, {"preset": "rummy500", "top_discard": "to_open"}),
        {"preset": "rummy", "opening": 30},
    ],
    ids=str,
)
def test_each_game_takes_only_its_own_options_and_values(rules):
    with pytest.raises(ValueError, match=[*rules][-1]):
        rummy.new_game({"preset": "romme"} | rules)


@pytest.mark.parametrize(("rules", "pack"), [({}, 110), ({"joker_count": 4}, 108), (KALOOKI, 106)])
def test_a_game_is_written_as_format_3(rules, pack):
    file = json.loads(rummy.dumps(rummy.new_game({"preset": "romme"} | rules, 6, seed=1)))
    assert (file["format"], file["rules"]) == (3, {"preset": "romme"} | rules)
    assert len(file["hands"][0]["stock"].split()) == pack - 6 * 13 - 1
    assert "opened" not in rummy.new_game({"preset": "rummy"}).summary()
