from datetime import date, datetime, timedelta

import pytest

import rummy
from rummy.rules.options import VARIANTS


@pytest.mark.parametrize("preset", VARIANTS)
def test_a_days_game_is_a_new_game_that_depends_on_the_day_alone(preset):
    game = rummy.daily(date(2027, 1, 1), preset)
    assert rummy.dumps(game) == rummy.dumps(rummy.new_game({"preset": preset}, 2, game.seed))
    assert rummy.daily(datetime(2027, 1, 1, 23, 59), f" {preset.upper()}").seed == game.seed


def test_the_cards_differ_from_day_to_day_and_from_game_to_game():
    days = [date(2027, 1, 1) + timedelta(n) for n in range(60)]
    deals = {rummy.daily(day, preset).hand.deal.cards for day in days for preset in VARIANTS}
    assert len(deals) == len(days) * len(VARIANTS)


def test_a_days_number_is_pinned_for_every_release():
    assert [rummy.daily(date(2027, 1, 1), preset).seed for preset in ("rummy", "gin")] == [
        2016107509122221,
        8850806256895788,
    ]


def test_what_is_no_date_or_no_game_is_refused_by_name():
    with pytest.raises(TypeError, match="not a str"):
        rummy.daily("2027-01-01", "rummy")
    with pytest.raises(ValueError, match="canasta"):
        rummy.daily(date(2027, 1, 1), "canasta")
