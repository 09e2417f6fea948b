from datetime import date

import pytest
from msgspec.structs import replace

import rummy
from rummy.rules.options import VARIANTS
from rummy.sitting.feats import feats
from rummy.storage.ladder import Rung, ladder, proposed
from rummy.storage.summaries import Day, summarize
from rummy.storage.trophies import TROPHIES, brought_by, earned
from tests.positions import play_game, position
from tools.screens.room import against

OUT = ["draw", "meld 5D 6D 7D", "discard 3C"]
GIN = "5S 6S 7S 5C 6C 7C 5D 6D 7D"
DRAWN = ["pass", "pass", "draw"]
SPADES = "9S TS JS QS KS"
COURT = f"{SPADES} TH JH QH KH TD JD QD KD TC JC QC KC"
RUNS = ["draw", *(f"meld {run}" for run in (SPADES, "TH JH QH KH", "TD JD QD KD", "TC JC QC KC"))]
# Each with the feats that the first seat has to show for the hand.
HANDS = [
    ("one-turn", lambda: position("5D 6D 7D", "9S", top="3C", moves=OUT)),
    (
        "four-aces one-turn",
        lambda: position("AS AH AD AC", "9S", top="3C", moves=["draw", "meld AS AH AD AC", OUT[2]]),
    ),
    ("long-run one-turn", lambda: against("finn", True, 1)),
    ("", lambda: against("finn", False, 1)),
    (
        "big-hand one-turn",
        lambda: position(COURT, "2S", top="3C", moves=[*RUNS, OUT[2]], preset="rummy500"),
    ),
    (
        "deep-digger long-run one-turn",
        lambda: position(
            "AS",
            "2H",
            pile="2S 3S 4S 5S 6S 7S 8S 9S TS JS",
            moves=["take 2S", "meld AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS"],
            preset="rummy500",
        ),
    ),
    (
        "grand-entrance",
        lambda: position(SPADES, "2S", top="3C", moves=[*RUNS[:2], OUT[2]], preset="romme"),
    ),
    (
        "joker-thief",
        lambda: position(
            "5D JK 7D 9S 9H",
            "KS QH",
            top="6D 2C 3C",
            moves=[
                *("draw", "meld 5D JK=6D 7D", "discard 9H", "draw", "discard 2C", "draw"),
                *("swap 6D 0", "layoff JK=8D 0", "discard 3C"),
            ],
            jokers=True,
            joker_swap=True,
        ),
    ),
    (
        "gin",
        lambda: position(
            f"{GIN} 8S",
            f"{SPADES} AH 3H 9H JH KH",
            top="3C",
            moves=[*DRAWN, "knock 3C"],
            preset="gin",
        ),
    ),
    (
        "big-gin gin",
        lambda: position(
            f"{GIN} 8S", f"{SPADES} AH 3H 9H JH KH", top="8C", moves=[*DRAWN, "knock"], preset="gin"
        ),
    ),
    (
        "undercut",
        lambda: position(
            f"{SPADES} 9H TH JH QH AC",
            f"{GIN} 9D",
            top="KD KC",
            moves=[*DRAWN, "discard KD", "draw", "knock KC"],
            preset="gin",
        ),
    ),
]


@pytest.mark.parametrize(("expected", "game"), HANDS, ids=[feat for feat, _ in HANDS])
def test_a_hand_earns_just_its_feats(expected, game):
    assert feats(play_game(game(), hands=1), 0, whole_game=False) == tuple(expected.split())


def test_a_won_game_earns_its_feats_by_how_it_went():
    found = set()
    for seed in range(14):
        game = play_game(rummy.new_game({"preset": "rummy"}, 2, seed))
        seat, totals = game.standings.winner, [hand.standings.totals for hand in game.hands]
        found.update(mine := feats(game, seat, whole_game=True))
        assert ("comeback" in mine) == any(t[1 - seat] - t[seat] >= 25 for t in totals)
        swept = len(totals) >= 3 and all(result.scores[seat] for result in game.results)
        assert ("clean-sweep" in mine) == swept
        assert "first-win" not in feats(game, 1 - seat, whole_game=True)
    assert {"comeback", "clean-sweep"} <= found
    crowd = position("5D 6D 7D", "KS KH", "QS QH", "JS JH", top="3C", moves=OUT)
    assert "full-table" in feats(crowd, 0, whole_game=True)


def summary(regular="finn", won=True, number=1, helped=False):
    return summarize(against(regular, won, number, helped))[0]


def ids(trophies):
    return {trophy.id for trophy in trophies}


@pytest.mark.parametrize(
    ("trophy", "changes"),
    [
        ("all-five", [{"preset": preset} for preset in VARIANTS]),
        ("halfway", [{"regular": name} for name in rummy.regulars()[:5]]),
        ("top-rung", [{"regular": "ines"}, {"regular": "mei"}]),
        ("seven-deals", [{"day": Day(date(2027, 1, n), None)} for n in (1, 1, 2, 3, 5, 8, 13, 21)]),
        ("past-expert", [{"day": Day(date(2027, 1, 1), by)} for by in (0, 1)]),
    ],
)
def test_a_trophy_over_many_games_comes_with_the_last_of_them(trophy, changes):
    *before, last = (replace(summary(number=n), **each) for n, each in enumerate(changes))
    assert ids(brought_by(last, [*before, last])) == {trophy}
    assert trophy in ids(TROPHIES)


def test_help_costs_only_the_star_and_a_file_from_elsewhere_earns_nothing():
    helped = summary(helped=True)
    assert ids(earned([summary()])) - ids(earned([helped])) == {"unaided"}
    assert ladder([helped, summary(won=False)])["finn"] == Rung(1, 1, starred=False)
    assert ladder([helped, summary()])["finn"] == Rung(2, 0, starred=True)
    assert earned([replace(helped, opened=True)]) == []


@pytest.mark.parametrize(
    ("beaten", "next_"),
    [("", "finn"), ("finn", "june"), ("finn kofi", "noor"), ("mei ines", "leo")],
)
def test_the_ladder_proposes_the_rung_above_the_highest_win(beaten, next_):
    games = [*map(summary, beaten.split()), summary("ravi", won=False)]
    assert proposed(ladder(games)) == next_
