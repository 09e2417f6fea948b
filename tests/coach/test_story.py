import pytest

from rummy.coach.findings import Decision, GoodMove, HandReview, Luck, Remark, Split
from rummy.coach.loss import loss
from rummy.coach.review import good_move, review
from rummy.coach.story import (
    chances,
    first_page,
    game_story,
    luck_or_play,
    price,
    short_price,
    turning_points,
)
from rummy.players.turn import Turn
from rummy.rules.moves import read_move
from rummy.rules.options import VARIANTS
from rummy.wording.phrases import Names, plain
from tests.positions import play_hand, position

GIN, NAMES = VARIANTS["gin"].defaults, Names(("Ann", "Mabel"), 0)
HANDS = "5S 6S 7S 5C 6C 7C 5D 6D 7D 2H", "3S 2S 9C 9D 9H TC 2D JH QH KD"


@pytest.mark.parametrize(
    ("luck", "play", "won", "slips", "words"),
    [
        ((2, 3, 1), -1, True, 0, "You made good use of your cards, with no slips."),
        ((30, 3, -5), -10, True, 0, "no slips, though small things cost you about 10 points."),
        ((-4, 40, 5), -20, True, 2, "in spite of two slips. The stock was kind to you."),
        ((5, 5, 2), -33, False, 1, "more than luck: it cost you about 33 points, with one slip."),
        ((0, -3, 0), -9, False, 0, "small things added up to about 9 points."),
        (
            (9, -2, -40),
            -8,
            False,
            1,
            "you made one slip. Things went well for Mabel.",
        ),
        ((-20, 2, 0), 0, False, 0, "and you made no slips. You were dealt poor cards."),
        ((20, 0, 0), -20, None, 1, "There was little in it"),
    ],
)
def test_the_larger_of_luck_and_play_is_said_to_have_decided_it(luck, play, won, slips, words):
    assert words in luck_or_play(Split(0, Luck(*luck), play), won, slips, NAMES)


def decided(played, better):
    view = position(*HANDS, pile="QC", top="KH", moves=["pass", "pass", "draw"], preset="gin").view(
        0
    )
    chosen, best = (Turn((read_move(move),), *worth) for move, *worth in (played, better))
    return Decision(view, chosen, best, (best, chosen), loss(view, best, chosen))


@pytest.mark.parametrize(
    ("played", "better", "called"),
    [
        ((9.9, 0.599), (10, 0.6), "As good"),
        ((0, 0.585), (40, 0.6), "A small thing"),  # points alone make no slip in an open game
        ((20, 0.55), (10, 0.6), "A slip"),
        ((0, 0.4), (10, 0.6), "A big slip"),
        ((9.9, 0.001), (10, 0.001), "As good"),
        ((0, 0.005), (10, 0.001), "A slip"),  # in a decided game they do
        ((0, 0.995), (30, 0.995), "A big slip"),
    ],
)
def test_a_slip_is_a_loss_of_winning_chances_until_the_game_is_decided(played, better, called):
    assert short_price(decided(("discard 2H", *played), ("discard KH", *better))) == called


def test_exact_values_need_no_allowance_for_noise():
    assert not decided(("discard 2H", 9.9, 0.599, True), ("discard KH", 10, 0.6, True)).is_right


def test_a_price_names_only_what_was_lost():
    gained_points = decided(("discard 2H", 20, 0.55), ("discard KH", 10, 0.6))
    assert price(gained_points) == "It cut your chance of winning the game from 60% to 55%."
    lost_game = decided(("discard 2H", 0, 0.015), ("discard KH", 10, 0.005))
    assert price(lost_game) == "It cost about 10 points."


@pytest.mark.parametrize(
    ("lost", "gain", "won", "praise_is", "place"),
    [
        (0.5, 0.01, True, "first", 5),
        (0.5, 0.01, False, "", 5),
        (0.5, 0.3, False, "first", 5),
        (0.585, 0.01, False, "second", 3),
    ],
)
def test_a_good_move_is_named_as_readily_as_a_bad_one(lost, gain, won, praise_is, place):
    bad = decided(("discard 2H", 0, lost), ("discard KH", 10, 0.6))
    made = {3: Decision(bad.view, bad.better, None, bad.choices), 5: bad}
    good, faults = GoodMove(3, gain, Remark("Good", "")), {5: Remark("Bad", "")}
    hand = HandReview(GIN, 0, Luck(0, 0, 0), made, faults, 0, (0.5, 0.5), good)
    page = first_page([hand], "It was luck.", won)
    praise = "You played well on turn 1, when you discarded KH."
    assert [
        n for n in ("first", "second") if plain(getattr(page, n)) == praise
    ] == praise_is.split()
    assert page.place == place


def test_a_take_that_makes_a_meld_is_a_good_move():
    game = position("2S 2D KD 9C 6S", "3S 3C 9H 9D 7H TC 4D", moves=["take 2H"])
    reviewed = review(play_hand(game, "normal").hand, 0)
    good = good_move({0: reviewed.decisions[0]}, NAMES)
    assert plain(good.remark.why) == "2H makes a meld with your 2S 2D."


@pytest.mark.parametrize(
    ("mine", "how", "name"),
    [
        ("5D 6D KD", {"top": "7D", "moves": ["draw", "discard KD"]}, "A missed way out"),
        ("2S 2D KD", {"top": "QC", "moves": ["draw"]}, "A missed way out"),
        (
            "4S 5S 6S KD 9C JH",
            {"pile": "QC", "top": "8D", "moves": ["draw", "discard 5S"]},
            "A lost meld",
        ),
        (
            "KS KD 4C 8D 9S 2C",
            {"pile": "KC QH QD QS 3H", "moves": ["draw"], "preset": "rummy500"},
            "A missed dig",
        ),
        (
            HANDS[0],
            {"pile": "QC", "top": "8D", "moves": ["pass", "pass", "draw", "discard 2H"]}
            | {"preset": "gin"},
            "A missed gin",
        ),
    ],
)
def test_a_slip_is_named_for_its_fault(mine, how, name):
    game = play_hand(
        position(mine, "3S 3C 9H 9D 7H TC 4D JS 5H AD", **how),
        "expert",
    )
    reviewed = review(game.hand, 0, NAMES)
    assert name in [fault.name for fault in reviewed.faults.values()]


def test_the_turning_points_are_the_largest_swings_in_the_order_played():
    course = [0.5, 0.2, 0.25, 0.25, 0.7, 0.65, 1]
    hands = [
        HandReview(GIN, 0, Luck(0, 20, 0), {}, {}, 0, (course[n], course[n + 1])) for n in range(6)
    ]
    assert (chances(hands), turning_points(hands)) == (course, [0, 3, 5])
    assert "You came back from a chance of 20%." in game_story(hands, NAMES)
