from unittest.mock import Mock

import pygame
import pytest

import rummy
from rummy.rules.cards import PACK, spell
from rummy.ui.paint.faces import Face
from tests.positions import position
from tests.ui.gestures import moves_of, until_my_turn
from tests.ui.screens.test_layout import check_text

HAND = "5D 6D 7D 8D 9D 8S 8H 8C QS 2C"
GIN = "5S 6S 7S 5C 6C 7C 5D 6D 7D 4H", "3S 4S 9C 9D 9H 8C 2D JH QH KD"


@pytest.fixture
def dealt(sit):
    return sit(position(HAND, "KH 9S 4C AC", top="JC 3H 6S"))


@pytest.fixture
def melded(sit):
    moves = ["draw", "meld 5D 6D 7D", "meld 8S 8H 8C"]
    return sit(position(HAND, "KH 9S 4C AC", top="JC 3H", moves=moves))


def order(player):
    return " ".join(map(str, player.sitting.person.order))


def test_a_second_card_is_laid_off_on_the_run_that_just_grew(melded):
    melded.click("hand:8D", "meld:0", "hand:9D", "lay-off")
    assert moves_of(melded)[3:] == ["layoff 8D 0", "layoff 9D 0"]


def test_several_cards_are_laid_off_together_in_an_order_that_works(melded):
    melded.click("hand:9D", "hand:8D", "lay-off")
    assert moves_of(melded)[3:] == ["layoff 8D 0", "layoff 9D 0"]


def test_where_a_card_fits_two_melds_the_player_picks(melded):
    melded.click("hand:8D")
    melded.press("l")
    assert "1 or 2" in melded.reads()
    melded.press("2")
    assert moves_of(melded)[3:] == ["layoff 8D 1"]


def test_cards_that_do_not_all_fit_all_stay_in_the_hand(melded):
    melded.click("hand:8D", "hand:QS", "lay-off")
    assert len(moves_of(melded)) == 3
    assert "don’t all fit" in melded.reads()


def test_discard_with_an_empty_or_stale_selection_discards_nothing(melded):
    melded.press("d")
    assert "Select the card to discard" in melded.reads()
    melded.click("hand:8D", "meld:0")
    melded.press("d")
    assert moves_of(melded)[3:] == ["layoff 8D 0"]


def test_meld_and_sort_before_drawing_make_no_move(dealt):
    dealt.click("hand:8S", "hand:8H", "hand:8C")
    dealt.press("m")
    assert "Draw first" in dealt.reads()
    dealt.press("o")
    assert (moves_of(dealt), order(dealt)) == ([], "2C 5D 6D 7D 8S 8H 8C 8D 9D QS")


def test_sort_groups_by_melds_next(dealt):
    dealt.press("o", "o")
    assert order(dealt) == "5D 6D 7D 8D 9D 8S 8H 8C 2C QS"


def test_two_melds_selected_at_once_both_go_down(dealt):
    dealt.click("stock", *(f"hand:{card}" for card in ["5D", "6D", "7D", "8S", "8H", "8C"]), "meld")
    assert len(dealt.game.table.melds) == 2


@pytest.mark.parametrize(("place", "move"), [("stock", "draw"), ("pile", "take 2H")])
def test_a_double_click_draws_once_and_is_not_scolded(dealt, place, move):
    dealt.click("hand:QS")
    dealt.click(place, place, pause=0.1)
    assert moves_of(dealt) == [move]
    assert "already" not in dealt.reads()


def test_the_first_arrow_puts_the_cursor_on_a_card_and_escape_only_clears(dealt):
    dealt.press("right", "space")
    assert list(map(str, dealt.app.scene.play.selected)) == ["8S"]
    dealt.press("esc", "esc", "esc")
    assert (dealt.app.scene.play.selected, dealt.scene, dealt.app.running) == (
        [],
        "GameTable",
        True,
    )


def test_a_held_key_does_not_play_on_by_itself(dealt):
    for _ in range(2):
        dealt.post(pygame.KEYDOWN, key=pygame.K_o, scancode=pygame.KSCAN_O, mod=0)
    assert dealt.sitting.person.sort == "rank"


def test_the_keys_work_on_a_russian_layout(dealt):
    dealt.post(pygame.KEYDOWN, key=ord("ы"), scancode=pygame.KSCAN_S, mod=0)
    assert moves_of(dealt) == ["draw"]


def test_the_computers_moves_come_one_at_a_time(sit):
    player = sit(position("QS 2C", "4H 4D 4C KS 9H", top="JC 3H", moves=["draw"]))
    player.click("hand:QS", "discard", pause=0)
    seen = []
    while not player.sitting.person.view.to_move:
        player.wait(0.1)
        seen.append(len(moves_of(player)))
    assert sorted(set(seen)) == [2, 3, 4, 5]
    assert all(seen.count(moves) >= 7 for moves in (2, 3, 4))


@pytest.mark.parametrize(
    "skip", [lambda p: p.click("stock", pause=0), lambda p: p.press("s"), lambda p: p.press("x")]
)
def test_a_click_or_key_skips_ahead_without_making_a_move(melded, skip):
    melded.click("hand:QS", "discard")
    skip(melded)
    for _ in range(6):
        melded.wait(0.001)
    assert (melded.sitting.person.view.to_move, melded.game.table.phase) == (True, "draw")


def test_input_during_the_deal_is_not_lost(sit):
    player = sit()
    player.app.scene._draft.number.text = "0"
    player.press("enter")
    player.wait(0.01, paint=True)
    assert player.sitting.person.view.to_move
    card = player.sitting.person.order[-1]
    player.press("s")
    player.click(f"hand:{card}", "discard", pause=0)
    assert moves_of(player) == ["draw", f"discard {card}"]


def test_a_card_in_flight_cannot_be_caught_twice(melded):
    spot = melded.where("hand:8D")
    melded.drag("hand:8D", "meld:1")
    melded.click_at(spot)
    assert "8D" not in map(str, melded.app.scene.play.selected)
    assert moves_of(melded)[3:] == ["layoff 8D 1"]


def test_a_card_glides_and_with_reduced_motion_it_does_not(melded):
    def places_seen(card):
        melded.click(f"hand:{card}")
        melded.settle()
        melded.click("meld:0", pause=0)
        seen = set()
        for _ in range(20):
            seen |= {
                at
                for s, at in melded.app.page.placed
                if isinstance(s, Face) and str(s.card) == card
            }
            melded.wait(1 / 60)
        return len(seen)

    assert 10 <= places_seen("8D") <= 16
    melded.app.settings.reduced_motion = True
    assert places_seen("9D") == 1


def test_nothing_is_redrawn_at_rest(dealt):
    for _ in range(200):
        dealt.wait(1, paint=True)
    page = dealt.app.page
    assert not dealt.app.frame(dealt.now + 1)
    assert dealt.app.page is page


def test_drags_draw_meld_lay_off_and_discard(dealt):
    dealt.drag("stock", "hand:8S")
    dealt.click("hand:5D", "hand:6D", "hand:7D")
    dealt.drag("hand:6D", "table")
    dealt.drag("hand:8D", "meld:0")
    dealt.drag("hand:QS", "pile")
    assert moves_of(dealt) == ["draw", "meld 5D 6D 7D", "layoff 8D 0", "discard QS"]


def test_a_refused_drop_says_why_and_changes_nothing(melded):
    before = order(melded)
    melded.drag("hand:QS", "meld:0")
    assert "doesn’t fit" in melded.reads()
    assert (len(moves_of(melded)), order(melded)) == (3, before)


def test_a_drop_lands_on_the_legal_target_though_it_overlaps_another_more(melded):
    melded.click("hand:8D", "meld:0")
    second = melded.app.page.find("meld:1").rect
    melded.drag("hand:9D", (second.x + 12, second.centery))
    assert moves_of(melded)[-1] == "layoff 9D 0"


def test_a_shaky_click_is_still_a_click(dealt):
    x, y = dealt.where("hand:QS")
    dealt.drag("hand:QS", (x + 9, y - 7))
    assert list(map(str, dealt.app.scene.play.selected)) == ["QS"]


def test_reordering_never_discards_even_when_the_card_covers_the_pile(sit):
    player = sit(position(HAND, "KH", moves=["draw"], top="JC", preset="rummy500"))
    bottom = player.app.page.find("hand:9D").rect.midbottom
    player.mouse(pygame.MOUSEBUTTONDOWN, (bottom[0], bottom[1] - 3))
    for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP):
        player.mouse(kind, (150, player.app.page.find("pile").rect.bottom + 12))
    assert (moves_of(player), order(player)[:2]) == (["draw"], "9D")


def test_the_players_order_is_theirs_in_the_computers_turn_and_after_a_restart(sit, melded):
    melded.click("hand:JC", "discard", pause=0)
    melded.drag("hand:QS", (1000, 500))
    melded.press("right", "shift+right")
    assert order(melded) == "8D 2C 9D QS"
    until_my_turn(melded)
    melded.press("s")
    assert order(sit()) == order(melded) == "8D 2C 9D QS AS"


def test_undo_is_free_back_to_the_draw_and_redo_replays(melded):
    melded.press("z", "ctrl+z")
    assert (moves_of(melded), melded.sitting.helped) == (["draw"], False)
    melded.press("y", "ctrl+shift+z")
    assert len(melded.game.table.melds) == 2


def test_a_discard_can_be_taken_back_in_the_pause_even_after_a_double_click(melded):
    melded.click("hand:QS")
    melded.click("discard", "discard", pause=0.2)
    melded.wait(0.5)
    melded.press("z")
    assert (len(moves_of(melded)), melded.sitting.helped) == (3, False)


def test_going_further_back_asks_and_marks_the_game(sit, melded):
    melded.click("hand:QS", "discard")
    until_my_turn(melded)
    played = moves_of(melded)
    melded.press("z", "esc")
    assert (moves_of(melded), melded.sitting.helped) == (played, False)
    melded.press("z", "z")
    assert (len(moves_of(melded)), sit().sitting.helped) == (3, True)
    melded.press("y")
    assert moves_of(melded) == played


def test_the_player_is_warned_before_the_stocks_last_turn(sit):
    game = position("QS JD", "KH 9S", stock="JC")
    while not (game.table.renewals and game.table.stock <= 2 and game.table.to_move == 0):
        game.play("draw")
        game.play(f"discard {game.hand.events[-1].card}")
    assert "your last turn" in sit(game).reads()


def test_in_500_pointing_previews_the_pick_up_and_the_owed_card_is_marked(sit):
    player = sit(position("8S 8D 6S 7S 2C", "KH", pile="JH 8H KC 3S QD", preset="rummy500"))
    player.mouse(pygame.MOUSEMOTION, player.where("pile:KC"))
    assert "couldn’t play it" in player.reads()
    player.press("up", "left", "left", "left")
    assert "Take 4 cards to score 24 points." in player.reads()
    player.press("t", "esc")
    player.rest()
    assert "You must play" in player.reads()
    assert "Must play" in player.reads()


def test_in_500_passing_says_that_it_ends_the_hand(sit):
    moves = ["draw", "discard JC", "take JC", "discard KH"]
    player = sit(position("8S 2C", "KH 4D", stock="JC", moves=moves, preset="rummy500"))
    assert "pass, which ends the hand" in player.reads()
    player.click("pass", "cancel")
    assert not player.game.table.result
    player.press("p", "enter")
    assert player.game.summary()["outcome"] == "blocked"


def test_a_knock_is_offered_never_automatic_and_the_layout_can_be_chosen(sit):
    player = sit(position(*GIN, top="QS", moves=["pass", "pass", "draw"], preset="gin"))
    player.wait(60)
    assert "You can knock" in player.reads()
    player.press("k", "a", "enter")
    assert moves_of(player)[3] == "knock QS with 5S 6S 7S, 5D 6D 7D, 5C 6C 7C"
    until_my_turn(player)
    assert "Laid off" in player.reads()


@pytest.mark.parametrize(("drawn", "word"), [("QS", "Gin"), ("4D", "Big gin")])
def test_the_knock_button_becomes_gin_or_big_gin(sit, drawn, word):
    hand = GIN[0].replace("4H", "8S")
    player = sit(position(hand, GIN[1], top=drawn, moves=["pass", "pass", "draw"], preset="gin"))
    assert player.app.page.find("knock").label == word


def test_key_letters_come_with_the_keyboard_and_go_with_the_mouse(dealt):
    assert "Draw Take" in dealt.reads() and dealt.app.page.find("draw").key == "s"
    dealt.press("right")
    assert "Draw S Take T" in dealt.reads()
    dealt.click("hand:QS")
    assert "Draw Take" in dealt.reads()


def test_every_key_shown_in_the_menu_works_without_it(dealt):
    bound = dict(dealt.app.page.shortcuts)
    dealt.click("menu")
    assert {control.key for control in dealt.app.page.controls} - {""} <= bound.keys()
    dealt.press("esc", "n")
    assert dealt.scene == "NewGame"


def test_gins_wall_is_announced(sit):
    player = sit(position(*GIN, stock="QS KS AS AH", moves=["pass", "pass"], preset="gin"))
    assert "your last turn" in player.reads()
    player = sit(position(*GIN, stock="QS KS AS AH AD AC", moves=["pass", "pass"], preset="gin"))
    assert "4 draws to go" in player.reads()


def test_no_hidden_card_is_ever_drawn(sit):
    player = sit(rummy.new_game({"preset": "rummy"}, 3, seed=2))
    for _ in range(300):
        view = player.sitting.person.view
        if view.table.result:
            break
        taken = {c for event in view.events if type(event).__name__ == "Took" for c in event.cards}
        state = player.game.hand.state
        hidden = {*state.cards[1], *state.cards[2], *state.stock}
        faces = {s.card for s, _ in player.app.page.placed if isinstance(s, Face)}
        assert not (faces - taken) & hidden
        if view.to_move:
            player.app.scene.play.attempt((rummy.computer("normal").choose(view),))
        player.wait(0.15)


@pytest.mark.parametrize("name", ["hand:QS", "undo", "sort"])
def test_a_double_click_is_one_click(melded, name):
    def state():
        return (
            len(melded.app.scene.play.selected),
            len(moves_of(melded)),
            melded.sitting.person.sort,
        )

    point = melded.where(name)
    for _ in range(2):
        melded.click_at(point)
        melded.wait(0.1)
    assert (
        state() == {"hand:QS": (1, 3, "suit"), "undo": (0, 2, "suit"), "sort": (0, 3, "rank")}[name]
    )


def test_a_double_click_that_skips_ahead_does_not_go_on_to_take(melded):
    melded.click("hand:QS", "discard")
    melded.click("take", pause=0)
    for _ in range(6):
        melded.wait(0.01)
    melded.click("take")
    assert (melded.sitting.person.view.to_move, melded.game.table.phase) == (True, "draw")


def test_reaching_for_the_card_just_discarded_holds_the_pause(melded):
    melded.click("hand:QS", "discard", "pile")
    for _ in range(4):
        melded.wait(0.5)
    assert "click Undo" in melded.reads()
    assert melded.sitting.undo_is_free


def test_a_drag_that_goes_nowhere_in_the_hand_is_a_click(dealt):
    x, y = dealt.where("hand:QS")
    dealt.drag("hand:QS", (x + 12, y - 28))
    assert list(map(str, dealt.app.scene.play.selected)) == ["QS"]


def test_undoing_a_pass_is_free_when_the_opponent_only_passed_too(sit):
    assert sit(position(*GIN, moves=["pass", "pass"], preset="gin")).sitting.undo_is_free


def test_gins_gauge_agrees_with_the_knock_button(sit):
    player = sit(position(*GIN, top="QS", moves=["pass", "pass", "draw"], preset="gin"))
    assert "Low enough to knock" in player.reads()
    player.click("hand:4H")
    assert "Without 4 10" in player.reads()


def test_a_fast_mouse_costs_one_layout_a_frame(dealt, monkeypatch):
    dealt.drag("hand:QS", "table", release=False)
    compose = Mock(wraps=dealt.app.scene.compose)
    monkeypatch.setattr(dealt.app.scene, "compose", compose)
    for x in range(400, 416):
        dealt.mouse(pygame.MOUSEMOTION, (x, 300))
    dealt.wait(1 / 60, paint=True)
    assert compose.call_count == 1


def test_in_500_the_pointer_takes_the_preview_over_from_the_keyboard(sit):
    player = sit(position(HAND, "KH 9S 4C AC", pile="4D JC 3H", preset="rummy500"))
    player.press("up")
    assert "alone" in player.reads()
    player.mouse(pygame.MOUSEMOTION, player.where("pile:4D"))
    assert "Take 3 cards" in player.reads()


def test_in_500_the_first_tap_previews_a_pick_up_and_the_second_makes_it(sit):
    player = sit(position(HAND, "KH 9S 4C AC", pile="4D JC 3H", preset="rummy500"))
    player.click("pile:4D", pause=0.1)
    player.post(pygame.WINDOWLEAVE)
    assert moves_of(player) == [] and "Take 3 cards" in player.reads()
    player.click("pile:4D", pause=0.1)
    assert moves_of(player) == ["take 4D"]


@pytest.mark.parametrize(
    ("hand", "pile", "raised"),
    [
        ("3S 4S", "4C QC 9D TC 3D KC 9H 7C JC", "TC JC QC KC"),
        ("9C TC JC 9H 9D 2S", "QC KC", "TC JC QC KC"),  # the nine is worth more in its set
        ("QH QD QS 2S", "QC 3D", "QS QH QC QD"),
        ("JK JC 9C 2S", "QC 3D", "9C JC QC JK"),
    ],
)
def test_a_pick_up_raises_the_best_play_for_the_card_that_is_owed(sit, hand, pile, raised):
    player = sit(position(hand, "KH 8S", pile=pile, preset="rummy500", jokers=True))
    player.click("pile:QC", "take")
    assert set(map(str, player.app.scene.play.selected)) == set(raised.split())


def test_sorted_by_melds_one_card_of_a_group_drags_the_group_to_the_table(dealt):
    dealt.press("s", "o", "o")
    dealt.drag("hand:8H", "table")
    assert moves_of(dealt)[1:] == ["meld 8S 8H 8C"]


@pytest.mark.parametrize(("to", "move"), [("pile", "discard 8D"), ("meld:0", "layoff 8D 0")])
def test_a_card_of_a_group_still_goes_alone_to_the_pile_or_a_meld_that_it_fits(sit, to, move):
    player = sit(position(HAND, "KH 9S", top="JC", moves=["draw", "meld 8S 8H 8C"]))
    player.press("o", "o")
    player.drag("hand:8D", to)
    assert moves_of(player)[2:] == [move]


def test_meld_numbers_come_with_the_keyboard_and_a_reader_always_has_them(melded):
    melded.click("hand:8D", "meld:1", "hand:QS")
    assert melded.app.page.find("meld:1").label.startswith("Meld 2")
    assert "You You Stock" in melded.reads()
    melded.press("right")
    assert "1 You 2 You Stock" in melded.reads()


def test_a_card_can_be_moved_to_the_other_row_of_a_large_hand(sit):
    player = sit(position(spell(PACK[:48]), "KC", pile="QC", preset="rummy500"))
    first, last = player.sitting.person.order[0], player.sitting.person.order[-1]
    x, y = player.app.page.find(f"hand:{last}").rect.midright
    player.drag(f"hand:{first}", (x, y))
    assert player.sitting.person.order[-1] == first


def test_large_print_has_four_buttons_and_the_middle_two_follow_the_turn(dealt):
    def buttons():
        page = dealt.app.page
        return [c.id for c in page.controls if c.rect.top > page.height - 56]

    dealt.app.settings.large_print = True
    dealt.app.redraw()
    assert buttons() == ["undo", "draw", "take", "hint"]
    dealt.click("draw", "hand:5D", "hand:6D", "hand:7D")
    assert buttons() == ["undo", "meld", "discard", "hint"]
    dealt.click("meld", "hand:8D", "lay-off", "menu", "sort", "menu", "card-tracker")
    assert (moves_of(dealt)[-1], dealt.sitting.person.sort) == ("layoff 8D 0", "rank")
    dealt.resize((1366, 700))
    dealt.rest()
    check_text(dealt)
    assert "Unseen" in dealt.reads() and not dealt.app.page.scrolled


def test_the_hand_can_be_rearranged_by_taps_alone(dealt):
    dealt.click("hand:8S", "hand:QS", "menu", "move-cards", "hand:9D")
    assert order(dealt) == "8H 2C 8C 5D 6D 7D 8D 9D 8S QS"
    dealt.click("hand:QS", "menu", "move-cards", "hand:8H", "hand:2C")
    assert order(dealt).startswith("QS 8H") and len(dealt.app.scene.play.selected) == 1
