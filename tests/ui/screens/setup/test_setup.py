import json

import pytest

import rummy
from rummy.rules.dealing import can_seat
from rummy.rules.options import GROUPS, OPTIONS, VARIANTS, read_rules


def seats(game):
    return [(seat.name, seat.player) for seat in game.seats]


def setup(sit):
    player = sit()
    player.click("change")
    return player


@pytest.mark.parametrize("start", [lambda p: p.press("enter"), lambda p: p.click("deal")])
def test_on_first_launch_one_click_or_enter_deals_rummy_to_50(sit, start):
    player = sit()
    start(player)
    assert json.loads(rummy.dumps(player.game))["rules"] == {"preset": "rummy"}
    assert seats(player.game) == [("You", "human"), ("Mabel", "normal")]


def test_the_setup_remembers_the_last_choices(sit):
    player = setup(sit)
    player.click("game:traditional", "rename:0")
    player.type("Zoë Ж")
    player.click("done", "add:2", "add:3", "remove:1", "other:2", "level:easy")
    player.click("length:deals", "ok")
    player.click("house-rules", "aces:around", "done", "deal")
    again = sit()
    again.click("players-and-game", "deal")
    assert again.game.seed != player.game.seed
    assert again.game.rules == read_rules({"preset": "traditional", "deals": 5, "aces": "around"})
    assert seats(again.game) == [("Zoë Ж", "human"), ("Otto", "normal"), ("Computer", "easy")]


def test_each_game_has_its_own_table(sit):
    player = setup(sit)
    player.click("game:gin", "other:1", "level:expert", "game:rummy", "add:2")
    player.click("other:1", "regular:finn", "deal")
    player.click("switch-game", "game:gin")
    assert seats(player.game)[1:] == [("Computer", "expert")]
    player.click("players-and-game", "game:rummy", "deal")
    assert seats(player.game)[1:] == [("Finn", "easy"), ("Otto", "normal")]
    assert player.sitting.regulars == ("", "finn", "otto")


def test_every_house_rule_is_in_one_group_and_can_be_reached(sit):
    grouped = [name for _, names in GROUPS.values() for name in names]
    assert sorted(grouped) == sorted(OPTIONS.keys() - {"target", "deals"})
    player = setup(sit)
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
    player = setup(sit)
    player.click("house-rules")
    assert player.app.page.hides(player.app.page.find("hand_size:plus"))
    player.press("pagedown", "pagedown", "pagedown")
    assert not player.app.page.hides(player.app.page.find("hand_size:plus"))


def test_options_that_belong_together_change_together_and_say_so(sit):
    player = setup(sit)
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
    player = setup(sit)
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
    player = setup(sit)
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
    player = setup(sit)
    player.click(f"game:{preset}", "other:1", "level:expert")
    player.click("house-rules", f"table:{table.id}", "done")
    assert f"House rules: {table.name}" in player.reads()
    player.click("deal")
    game, proposed = player.game, VARIANTS[preset].target_for(table.players)
    assert game.rules == read_rules({"preset": preset, "target": proposed, **table.options})
    assert len(game.seats) == table.players
    assert {seat.player for seat in game.seats[1:]} == {"expert"}


def test_a_named_table_keeps_its_name_with_the_pack_that_five_players_need(sit):
    player = setup(sit)
    player.click("game:rummy500", "add:2", "add:3", "add:4", "house-rules", "table:jokers", "done")
    assert "House rules: 500 with jokers" in player.reads()


def test_a_table_of_ones_own_is_saved_brought_back_replaced_and_removed(sit):
    player = setup(sit)
    player.click("add:2", "length:150", "house-rules", "aces:around", "save-table")
    player.type(" {0} Sunday ")
    player.press("enter")
    player.click("table:standard", "done", "remove:2", "length:50")
    again = setup(sit)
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
    player = setup(sit)
    player.click("length:target")
    player.type("99999")
    player.press("enter")
    assert player.scene == "NumberDialog"


@pytest.mark.parametrize(
    ("link", "scene"), [("settings", "SettingsScene"), ("statistics", "Statistics")]
)
def test_settings_and_statistics_open_from_the_first_screen(sit, link, scene):
    player = sit()
    player.click("menu", link)
    assert player.scene == scene
    player.press("esc", "enter")
    assert player.store.sitting


def test_the_first_screen_is_calm_and_says_what_will_be_dealt(sit):
    player = sit()
    assert len(player.app.page.controls) <= len(VARIANTS) + 8
    assert "You are playing Mabel, first to 50." in player.reads()
    player.click("change", "game:rummy500", "add:2", "back")
    assert "You are playing Mabel and Otto, first to 500." in player.reads()
    player.click("deal")
    assert (player.game.rules.preset, len(player.game.seats)) == ("rummy500", 3)


def test_large_print_is_one_switch_on_the_first_screen(sit):
    player = sit(size=(1366, 700))
    player.click("large-print")
    assert (player.app.scale, sit().app.settings.large_print) == (1.5, True)


def test_the_proposed_target_follows_the_seats_until_another_is_chosen(sit):
    player = setup(sit)

    def target(*clicks):
        player.click(*clicks)
        return player.app.settings.rules_for("romme").target

    assert target("game:romme", "house-rules", "group:play", "opening:51", "done") == 120
    assert (target("add:2"), "played to 300" in player.reads()) == (300, True)
    assert target("house-rules", "table:kalooki") == 151
    assert target("table:standard", "done") == 300
    player.click("length:target")
    player.type("200")
    assert target("ok", "add:3", "add:4") == 200


def test_an_opening_of_ones_own_can_be_typed(sit):
    player = setup(sit)
    player.click("game:romme", "house-rules", "group:play", "opening:None")
    player.type("42")
    player.click("ok")
    assert player.app.settings.rules_for("romme").opening == 42
