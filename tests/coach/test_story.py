import pytest
from msgspec.structs import replace

from rummy.coach.findings import Decision, HandReview, Luck, Split
from rummy.coach.review import review
from rummy.coach.story import luck_or_play, price, short_price, to_learn
from rummy.coach.whole_game import chances, game_story, turning_points
from rummy.players.turn import Turn
from rummy.rules.moves import read_move
from rummy.rules.options import VARIANTS
from rummy.wording.phrases import Names
from tests.positions import play_hand, position

GIN, NAMES = VARIANTS["gin"].defaults, Names(("Ann", "Mabel"), 0)
HANDS = "5S 6S 7S 5C 6C 7C 5D 6D 7D 2H", "3S 2S 9C 9D 9H TC 2D JH QH KD"


@pytest.mark.parametrize(
    ("luck", "play", "won", "slips", "words"),
    [
        ((2, 3, 1), -1, True, 0, "Sound play decided it"),
        ((30, 3, -5), -1, True, 0, "luck did the rest. You were dealt good cards."),
        ((-4, 40, 5), -20, True, 2, "in spite of two slips. The stock was kind to you."),
        ((5, 5, 2), -33, False, 1, "Play decided it more than luck: you made one slip."),
        ((0, -3, 0), -9, False, 0, "the costs added up"),
        ((9, -2, -40), -8, False, 1, "Luck decided it more than play. Things went well for Mabel."),
        ((-20, 2, 0), 0, False, 0, "not your play. You were dealt poor cards."),
        ((20, 0, 0), -20, None, 1, "Better play might have won it."),
    ],
)
def test_the_larger_of_luck_and_play_is_said_to_have_decided_it(luck, play, won, slips, words):
    assert words in luck_or_play(Split(0, Luck(*luck), play), won, slips, GIN, NAMES)


def decided(played, better):
    view = position(*HANDS, pile="QC", top="KH", moves=["pass", "pass", "draw"], preset="gin").view(
        0
    )
    chosen, best = (Turn((read_move(move),), *worth) for move, *worth in (played, better))
    return Decision(view, chosen, best, (best, chosen))


def test_a_knock_that_all_but_wins_is_no_slip_even_where_waiting_is_a_shade_better():
    knock = decided(("knock KH", 20, 0.985), ("discard KH", 40, 0.99))
    assert (knock.cost, knock.is_mistake, knock.is_right) == (0, False, True)
    assert decided(("knock KH", 20, 0.685), ("discard KH", 40, 0.69)).is_mistake


@pytest.mark.parametrize(("cost", "slip"), [(22, False), (23, True)])
def test_a_slip_must_be_larger_where_there_is_reason_to_doubt_it(cost, slip):
    def costing(wins):
        return decided(("discard KH", 0, wins), ("discard 2H", cost, wins + 0.005))

    assert costing(0.5).is_mistake
    assert replace(costing(0.5), disputed=True).is_mistake == slip
    assert costing(0.01).is_mistake == costing(0.98).is_mistake == slip


def test_passing_that_knock_up_is_a_slip_even_with_a_long_lead():
    waited = decided(("discard KH", 40, 0.975), ("knock KH", 20, 0.995))
    assert (waited.cost, waited.is_mistake, short_price(waited)) == (0, True, "A slip")
    assert price(waited) == "It cut your chance of winning the game from 99% to 98%."
    assert not decided(("discard KH", 40, 0.675), ("knock KH", 20, 0.695)).is_mistake


@pytest.mark.parametrize(
    ("mine", "how", "name"),
    [
        ("5D 6D KD", {"top": "7D", "moves": ["draw", "discard KD"]}, "Missed going out"),
        ("2S 2D KD", {"top": "QC", "moves": ["draw"]}, "Left a useful card"),
        (
            "4S 5S 6S KD 9C JH",
            {"pile": "QC", "top": "8D", "moves": ["draw", "discard 5S"]},
            "Broke up a meld",
        ),
        (
            "KS KD 4C 8D 9S 2C",
            {"pile": "KC QH QD QS 3H", "moves": ["draw"], "preset": "rummy500"},
            "Missed a dig",
        ),
        (
            HANDS[0],
            {"pile": "QC", "top": "8D", "moves": ["pass", "pass", "draw", "discard 2H"]}
            | {"preset": "gin"},
            "Missed a knock",
        ),
    ],
)
def test_a_slip_is_named_for_its_fault(mine, how, name):
    game = play_hand(position(mine, "3S 3C 9H 9D 7H TC 4D JS 5H AD", target=500, **how), "expert")
    reviewed = review(game.hand, 0, NAMES)
    assert reviewed.faults[to_learn(reviewed)].name == name


def test_the_turning_points_are_the_largest_swings_in_the_order_played():
    course = [0.5, 0.2, 0.25, 0.25, 0.7, 0.65, 1]
    hands = [
        HandReview(GIN, 0, Luck(0, 20, 0), {}, {}, (0,), (course[n], course[n + 1]))
        for n in range(6)
    ]
    assert (chances(hands), turning_points(hands)) == (course, [0, 3, 5])
    assert "You came back from a chance of 20%." in game_story(hands, NAMES)
