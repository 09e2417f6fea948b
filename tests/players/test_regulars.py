import pytest

import rummy
from rummy.players.regulars import REGULARS
from rummy.players.turn import Turn
from rummy.rules.moves import Draw
from rummy.rules.options import VARIANTS
from rummy.sitting.chairs import Chair, chairs_of, computer_for, deal_to, regular_chair
from rummy.sitting.notes import regulars_of
from rummy.sitting.practice import retry, swapped
from rummy.sitting.sitting import Sitting
from rummy.wording.regulars import rung
from tests.positions import play_hand
from tools.strength.habits import HABITS, shares

YOU = Chair("You", "human")
PLACES = [
    "First",
    "Second",
    "Third",
    "Fourth",
    "Fifth",
    "Sixth",
    "Seventh",
    "Eighth",
    "Ninth",
    "Top",
]
RULES = VARIANTS["rummy"].defaults


def test_the_ladder_runs_from_finn_to_mei():
    assert " ".join(rummy.regulars()) == "finn june otto mabel kofi noor ravi leo ines mei"
    assert [rung(name) for name in rummy.regulars()] == [f"{place} rung" for place in PLACES]


@pytest.mark.parametrize(("regular", "level"), [("mabel", "normal"), ("mei", "expert")])
def test_mabel_is_normal_and_mei_is_expert(regular, level):
    hands = [play_hand(rummy.new_game({"preset": "gin"}, 2, 3), who) for who in (regular, level)]
    assert hands[0].hand.moves == hands[1].hand.moves


@pytest.mark.parametrize("preset", VARIANTS)
def test_any_regular_can_take_over_at_any_move(preset):
    game, names = rummy.new_game({"preset": preset}, 2, 8), rummy.regulars()
    while not game.table.result:
        player = rummy.computer(names[len(game.hand.moves) % 9], 1)
        game.play(player.choose(game.view(game.table.to_move)))
    assert len(game.hand.moves) > 9


@pytest.mark.parametrize(
    ("habit", "more", "less"),
    [
        ("Leaves a useful discard", "finn", "june"),
        ("Throws another card than Mabel", "june", "otto"),
        ("Keeps a lay-off", "otto", "mabel"),
        ("Holds a meld back", "leo", "noor"),
        ("Knocks when allowed", "noor", "ravi"),
        ("Takes six cards or more", "ravi", "otto"),
    ],
)
def test_a_regular_has_their_habit(habit, more, less):
    found = shares(HABITS[habit], [more, less], 30)
    assert found[more] > found[less]


@pytest.mark.parametrize("name", REGULARS)
def test_a_regular_is_saved_as_the_nearest_level_and_comes_back(name):
    game = rummy.loads(rummy.dumps(deal_to(RULES, [YOU, regular_chair(name)], 1)))
    assert (game.seats[1].player, chairs_of(game)[1]) == (REGULARS[name].level, regular_chair(name))


def test_a_regular_makes_the_moves_at_the_table_and_in_practice():
    game = deal_to(RULES, [regular_chair("finn"), YOU], 2)
    sitting, differed = Sitting(game), 0
    while not game.table.result:
        view = game.view(game.table.to_move)
        move = rummy.computer("finn" if view.seat == 0 else "normal").choose(view)
        if view.seat == 0:
            while (made := sitting.computer_move()) is None:
                pass
            assert made == move
            differed += move != rummy.computer("easy").choose(view)
        sitting.play(move)
    assert differed
    assert (retry(sitting, 0, 0).regulars, swapped(sitting, 0, 0).regulars) == (
        ("finn", ""),
        ("", "finn"),
    )


@pytest.mark.parametrize(
    ("name", "level", "noted", "regular"),
    [
        ("Mabel", "normal", None, "mabel"),
        ("Mabel", "hard", None, ""),
        ("Otto", "normal", None, ""),
        ("Finn", "expert", ["", "finn"], ""),
        ("Finn", "easy", ["", ["finn"]], ""),
        ("Finn", "easy", "finn", ""),
    ],
)
def test_an_old_or_edited_seat_keeps_its_level(name, level, noted, regular):
    game = deal_to(RULES, [YOU, Chair(name, level)], 1)
    game.notes["regulars"] = noted
    assert regulars_of(game) == ("", regular)


def test_a_table_fills_with_the_regulars_nearest_on_the_ladder():
    chairs = [YOU, regular_chair("mei")]
    for _ in range(3):
        chairs.append(computer_for(chairs))
    assert [chair.name for chair in chairs[2:]] == ["Ines", "Leo", "Ravi"]


@pytest.mark.parametrize(("seats", "least", "most"), [(3, 0, 0), (4, 10, 30)])
def test_at_a_crowded_table_of_romme_hard_plays_some_hands_as_expert(
    monkeypatch, seats, least, most
):
    asked, draw = [], Turn((Draw(),), 0, 0.5)
    monkeypatch.setattr("rummy.players.analysis.turns", lambda view: asked.append(view) or [draw])
    game = rummy.new_game({"preset": "romme"}, seats, seed=1)
    for seed in range(40):
        rummy.computer("hard", seed).choose(game.view(game.table.to_move))
    assert least <= len(asked) <= most
