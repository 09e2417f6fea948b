import json

import pytest

import rummy
from rummy.rules.dealing import can_seat
from rummy.rules.options import GROUPS, OPTIONS, VARIANTS, read_rules
from rummy.sitting.chairs import chairs_of


def seats(game):
    return [(seat.name, seat.player) for seat in game.seats]


@pytest.mark.parametrize("start", [lambda p: p.press("enter"), lambda p: p.click("deal")])
def test_on_first_launch_one_click_or_enter_deals_rummy_to_50(sit, start):
    player = sit()
    start(player)
    assert json.loads(rummy.dumps(player.game))["rules"] == {"preset": "rummy"}
    assert seats(player.game) == [("You", "human"), ("Mabel", "normal")]


def test_the_setup_remembers_the_last_choices(sit):
    player = sit()
    player.click("game:traditional", "name:first")
    player.type("Zoë Ж")
    player.click("add:2", "add:3", "remove:1", "level:2:easy", "length:deals", "ok")
    player.click("house-rules", "aces:around", "done", "deal")
    again = sit()
    again.click("players-and-game", "deal")
    assert again.game.seed != player.game.seed
    assert again.game.rules == read_rules({"preset": "traditional", "deals": 5, "aces": "around"})
    assert seats(again.game) == [("Zoë Ж", "human"), ("Otto", "normal"), ("Ines", "easy")]


def test_each_game_has_its_own_table(sit):
    player = sit()
    player.click("game:gin", "level:1:expert", "game:rummy", "add:2", "level:1:easy", "deal")
    player.click("switch-game", "game:gin")
    assert seats(player.game)[1:] == [("Mabel", "expert")]
    player.click("players-and-game", "game:rummy", "deal")
    assert seats(player.game)[1:] == [("Mabel", "easy"), ("Otto", "normal")]


def test_every_house_rule_is_in_one_group_and_can_be_reached(sit):
    grouped = [name for _, names in GROUPS.values() for name in names]
    assert sorted(grouped) == sorted(OPTIONS.keys() - {"target", "deals"})
    player = sit()
    for preset, variant in VARIANTS.items():
        player.click(f"game:{preset}", "house-rules")
        offered = set()
        for tab in [c.id for c in player.app.page.controls if c.id.startswith("group:")]:
            player.click(tab)
            offered |= {c.id.partition(":")[0] for c in player.app.page.controls}
        assert offered & OPTIONS.keys() == set(variant.options) - {"target", "deals"}
        player.click("done")


def test_a_group_too_long_for_the_screen_scrolls(sit, monkeypatch):
    monkeypatch.setitem(GROUPS, "cards", ("Cards", tuple(VARIANTS["rummy"].options[2:])))
    player = sit()
    player.click("house-rules")
    assert not player.app.page.find("hand_size:plus")
    player.press("pagedown", "pagedown", "pagedown")
    assert player.app.page.find("hand_size:plus")


def test_options_that_belong_together_change_together_and_say_so(sit):
    player = sit()
    player.click("game:traditional", "house-rules", "group:scoring", "going_rummy:double")
    assert "“Melds in a turn” is now" in player.reads()
    player.click("done")
    assert "One new meld" not in player.reads()
    player.click("house-rules", "joker_swap:True", "group:play", "stock_end:end_hand")
    rules = player.app.settings.rules_for("traditional")
    assert (rules.melds_per_turn, rules.blocked_hand, rules.jokers) == ("any", "lowest_wins", True)
    player.click("melds_per_turn:one")
    assert "“Going rummy” is now “No bonus”" in player.reads()
    player.click("group:cards", "jokers:False")
    rules = player.app.settings.rules_for("traditional")
    assert (rules.going_rummy, rules.joker_swap) == ("off", False)


def test_the_fifth_player_brings_what_the_game_needs_and_takes_it_away(sit):
    player = sit()
    rules = player.app.settings.rules_for
    player.click("add:2", "add:3", "add:4")
    assert (rules("rummy").blocked_hand, rules("rummy").packs) == ("lowest_wins", 1)
    player.click("game:rummy500", "add:2", "add:3", "add:4")
    assert (rules("rummy500").packs, "second pack" in player.reads()) == (2, True)
    player.click("remove:4")
    assert rules("rummy500").packs == 1
    player.click("house-rules", "packs:2", "done", "add:4", "remove:4")
    assert rules("rummy500").packs == 2, "the player's own choice stays"


@pytest.mark.parametrize(
    ("preset", "steps", "why"),
    [
        ("rummy", ["hand_size:plus"] * 3, "too small a stock"),
        ("rummy500", ["packs:1"], "needs two packs"),
    ],
)
def test_an_impossible_table_is_not_dealt_from_anywhere_and_says_why(sit, preset, steps, why):
    player = sit()
    player.click(f"game:{preset}", "add:2", "add:3", "add:4", "house-rules", *steps, "done", "deal")
    assert (player.store.sitting, why in player.reads()) == (None, True)
    player.click("cancel", "game:gin", "deal", "switch-game", f"game:{preset}")
    assert (player.scene, why in player.reads()) == ("Setup", True)
    settings = player.app.settings
    assert can_seat(settings.rules_for(preset), len(settings.seats_for(preset)))


@pytest.mark.parametrize(
    ("preset", "table"), [(p, table) for p, v in VARIANTS.items() for table in v.tables]
)
def test_a_named_table_is_one_click(sit, preset, table):
    player = sit()
    player.click(f"game:{preset}", "level:1:expert", "house-rules", f"table:{table.id}", "done")
    assert f"House rules: {table.name}" in player.reads()
    player.click("deal")
    game = player.game
    assert game.rules == read_rules({"preset": preset, **table.options})
    assert len(game.seats) == table.players
    assert {seat.player for seat in game.seats[1:]} == {"expert"}


def test_a_named_table_keeps_its_name_with_the_pack_that_five_players_need(sit):
    player = sit()
    player.click("game:rummy500", "add:2", "add:3", "add:4", "house-rules", "table:jokers", "done")
    assert "House rules: 500 with jokers" in player.reads()


def test_a_table_of_ones_own_is_saved_brought_back_replaced_and_removed(sit):
    player = sit()
    player.click("add:2", "length:150", "house-rules", "aces:around", "save-table")
    player.type(" {0} Sunday ")
    player.press("enter")
    player.click("table:standard", "done", "remove:2", "length:50")
    again = sit()
    again.click("house-rules", "saved:0", "done", "deal")
    assert again.game.rules == read_rules({"preset": "rummy", "target": 150, "aces": "around"})
    assert len(again.game.seats) == 3
    again.click("players-and-game", "house-rules", "jokers:True", "save-table")
    again.type("{0} SUNDAY")
    again.press("enter")
    assert [table.rules["jokers"] for table in again.app.settings.saved_tables] == [True]
    again.click("save-table", "forget:0", "remove")
    assert not sit().app.settings.saved_tables


def test_a_number_out_of_range_is_not_accepted(sit):
    player = sit()
    player.click("length:target")
    player.type("99999")
    player.press("enter")
    assert player.scene == "NumberDialog"


@pytest.mark.parametrize(
    ("link", "scene"), [("settings", "SettingsScene"), ("statistics", "Statistics")]
)
def test_settings_and_statistics_open_from_the_first_screen(sit, link, scene):
    player = sit()
    player.click(link)
    assert player.scene == scene
    player.press("esc", "enter")
    assert player.store.sitting


def test_two_people_are_named_given_portraits_and_told_apart(sit):
    player = sit()
    player.click("game:gin", "name:first")
    player.type("Ann")
    player.click("add-person")
    player.type("ann")
    player.click("portrait:otto", "done", "deal")
    assert seats(player.game) == [("Ann", "human"), ("ann 2", "human")]
    assert sit().sitting.portraits == ("you", "otto")
    assert len({chair.person for chair in chairs_of(player.game)}) == 2


def test_any_seat_can_be_the_computers_but_not_all(sit):
    player = sit()
    player.click("change:0", "kind:computer")
    assert "At least one seat needs a person." in player.reads()
    player.click("done", "seat:1", "kind:person", "done", "change:0", "kind:computer")
    player.type("Hal")
    player.click("done", "deal")
    assert seats(player.game) == [("Hal", "normal"), ("Player 2", "human")]


def test_no_one_is_called_you_in_company_and_someone_else_is_another_person(sit):
    player = sit()
    player.click("game:gin", "add-person", "someone-else", "person:new", "done", "deal")
    assert [seat.name for seat in player.game.seats] == ["Player 1", "Player 3"]
    assert len(player.app.settings.people) == 3
