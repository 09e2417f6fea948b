import re
import threading
import time
from random import Random

import pygame
import pytest

import rummy
from rummy.game.game import Seat
from rummy.rules.moves import Discard, read_move
from rummy.sitting.sitting import Sitting
from rummy.task import stop_if_cancelled
from rummy.ui.paint import faces, theme
from rummy.ui.paint.sprites import Box
from rummy.ui.screens.review.course import caption, stops
from rummy.ui.screens.review.graph import ticks
from rummy.ui.screens.review.stock import stocks
from rummy.ui.screens.review.waiting import Reviews
from rummy.wording.phrases import plain, signed
from tests.positions import play_game, play_hand, position
from tests.ui.gestures import by_keyboard, by_mouse, reach
from tests.ui.screens.test_layout import check_controls, check_text


def missed_way_out():
    moves = ["draw", "discard 7D", "draw", "meld 9S 9H 9C", "discard 3C"]
    return position("5D 6D KD", "9S 9H 9C", top="7D 3C", moves=moves)


def in_review(sit, game):
    player = sit(game)
    player.press("r")
    player.rest()
    assert player.scene == "Review"
    return player


def await_verdict(player):
    player.wait(3)
    player.wait(3)


def saved(home):
    return {path: path.read_bytes() for path in home.rglob("*.rummy")}


def faces_up(player):
    return {sprite.card for sprite, _ in player.app.page.placed if isinstance(sprite, faces.Face)}


def said(player):
    player.rest()
    return plain(" ".join(words.text for words in player.app.page.words))


def careless(preset="gin", players=2):
    """The player throws a card at random in the first few turns."""
    game, chance = rummy.new_game({"preset": preset, "target": 150}, players, seed=6), Random(1)
    while game.table.turns < 12 and not game.table.result:
        move = rummy.computer("normal").choose(game.view(game.table.to_move))
        if isinstance(move, Discard):
            move = chance.choice([m for m in game.legal_moves() if isinstance(m, Discard)])
        game.play(move)
    return play_hand(game)


def test_the_window_answers_and_shows_progress_while_the_review_is_worked_out(sit, monkeypatch):
    begun, go, real = threading.Event(), threading.Event(), Reviews._review

    def slowly(reviews, number):
        reviews.share = 0.5
        begun.set()
        return go.wait() and real(reviews, number)

    monkeypatch.setattr(Reviews, "_review", slowly)
    player = sit(missed_way_out())
    player.press("r")
    assert begun.wait(5) and player.app.pass_time(1)
    assert "50% done." in [words.text for words in player.app.page.words]
    assert "Going over your moves." in player.reads()
    player.press("k")
    assert player.scene == "WholeStock"
    player.press("esc")
    go.set()
    assert "On turn 1" in said(player)


def test_it_opens_on_two_sentences_and_try_again_with_the_rest_behind_more(sit):
    player = in_review(sit, missed_way_out())
    (announced,) = player.app.page.announcements
    assert re.fullmatch(
        r"Play decided it more than luck: it cost you about \d+ points, with one slip. "
        "On turn 1 you discarded 7D, but it was better to meld 5D 6D 7D and discard KD.",
        plain(announced),
    )
    assert player.app.page.find("try-again") and "At the deal" not in said(player)
    player.click("more")
    assert "At the deal" in said(player) and "A big slip" in said(player)
    player.press("esc")
    assert player.scene == "Review" and "At the deal" not in said(player)


def test_every_bar_starts_from_the_zero_line_and_the_figures_add_up(sit):
    player = in_review(sit, careless())
    player.click("more", "split:True")
    boxes = [(s, pygame.Rect(place)) for s, place in player.app.page.placed if isinstance(s, Box)]
    (zero,) = {r.centerx for s, r in boxes if s.fill == theme.TEXT and r.w == 2}
    bars = [rect for _, rect in boxes if rect.h == 20]
    assert len(bars) >= 4 and all(min(abs(b.left - zero), abs(b.right - zero)) <= 1 for b in bars)
    shown = re.findall(r"(?:cards|Luck|Slips|things|result) ([+−]?\d+)", player.reads())
    *parts, result = (int(figure.replace("−", "-")) for figure in shown)
    assert (len(parts), sum(parts)) == (4, result)


def test_the_graphs_caption_and_marks_agree_with_its_line(sit):
    reviewed = in_review(sit, careless()).app.scene.reviewed
    course = stops(reviewed, print)
    assert f"{signed(round(reviewed.expected(0)))} at the deal" in caption(course)
    assert f"{signed(round(reviewed.result))} at the end" in caption(course)
    slipped = {str(reviewed.decisions[place].turn) for place in reviewed.slips}
    assert slipped and {stop.label for stop in course if stop.marked} == slipped
    assert sum(stop.lost for stop in course) == pytest.approx(-reviewed.play)


def test_every_decision_opens_from_the_list_with_the_move_played_among_its_choices(sit):
    player = in_review(sit, careless())
    reviewed = player.app.scene.reviewed
    player.press("m")
    reach(player, "moves:True", "tab")
    player.press("space")
    reach(player, f"move:{min(reviewed.decisions)}", "tab")
    player.press("enter")
    for place, decision in reviewed.decisions.items():
        assert (player.scene, player.app.scene.place) == ("OneDecision", place)
        assert said(player).count("Your move.") == 1
        assert not decision.is_slip or reviewed.faults[place].name in player.app.page.title
        check_text(player)
        player.press("right")
    player.press("n")
    assert player.app.scene.place == reviewed.slips[0]


def test_a_click_on_the_graph_opens_that_turn_at_its_worst_move(sit):
    player = in_review(sit, missed_way_out())
    player.click("more", "stop:1")
    assert player.app.page.title == "Turn 1: A missed way out"
    assert "1. Meld 5D 6D 7D. Discard KD." in said(player)


def test_stepping_through_names_each_slip_and_better_move(sit):
    player = in_review(sit, missed_way_out())
    player.press("m", "s", "right", "right")
    assert "A big slip. Better: Meld 5D 6D 7D. Discard KD." in said(player)
    player.press("l")
    assert (player.scene, player.app.scene.place) == ("OneDecision", 1)


@pytest.mark.parametrize("make", [by_mouse, by_keyboard])
def test_trying_again_judges_the_new_move_and_leaves_the_game_alone(sit, home, make):
    player = in_review(sit, missed_way_out())
    before, game = saved(home), rummy.dumps(player.game)
    player.click("try-again") if make is by_mouse else player.press("t")
    assert player.app.scene.person.view == player.game.hand.after(1).view(0)

    make(player, read_move("discard 7D"))
    await_verdict(player)
    assert "Not that one" in player.reads()
    player.click("try-again") if make is by_mouse else player.press("t")
    make(player, read_move("meld 5D 6D 7D"))
    make(player, read_move("discard KD"))
    await_verdict(player)
    assert "That’s the best move" in player.reads()

    player.click("back-to-review") if make is by_mouse else player.press("enter")
    assert player.scene == "Review"
    assert (saved(home), rummy.dumps(player.game)) == (before, game)


def test_a_draw_is_judged_at_once_and_the_hand_can_be_played_on_from_there(sit, home):
    player = in_review(sit, missed_way_out())
    before = saved(home)
    player.click("more", "stop:1")
    player.press("left", "enter", "s")
    await_verdict(player)
    assert player.scene == "Verdict" and "Draw from the stock." in player.reads()
    player.press("p")
    by_mouse(player, read_move("meld 5D 6D 7D"))
    by_mouse(player, read_move("discard KD"))
    await_verdict(player)
    assert "Mabel went out. You 0, Mabel 21. This time: You went out. You 27," in said(player)
    player.press("enter")
    assert (player.scene, saved(home)) == ("OneDecision", before)


def test_in_practice_undo_stops_at_the_decision(sit):
    player = in_review(sit, missed_way_out())
    player.press("t", "z")
    assert len(player.app.scene.sitting.game.hand.moves) == 1
    player.click("leave-practice")
    assert player.scene == "Review"


def test_a_finished_game_has_a_summary_for_each_person_that_leads_to_its_hands(sit):
    game = play_game(rummy.new_game({"preset": "gin", "target": 30}, seed=11))
    game.seats = Seat("Ann", "human"), Seat("Bob", "human")
    player = sit(game)
    for seat in (0, 1):
        player.press("r")
        player.click(f"person:{seat}")
        player.rest()
        player.press("m")
        end = "100%" if seat == game.standings.winner else "0%"
        assert "At the start: 50%." in said(player)
        assert f"After hand {len(game.hands)}: {end}." in said(player)
        player.click(f"hand:{len(game.hands) - 1}")
        assert (player.app.scene.number, player.app.scene.sitting.seat) == (
            len(game.hands) - 1,
            seat,
        )
        player.press("esc", "enter")
        assert (player.scene, player.app.scene.number) == ("Review", 0)
        player.press("esc", "esc", "esc")


def test_enter_chooses_whose_cards_to_play(sit):
    player = in_review(sit, careless("rummy", 3))
    player.press("m", "p", "enter")
    assert (player.scene, player.app.scene.sitting.seat) == ("TheirCards", 1)


def test_a_kept_game_is_reviewed_hand_by_hand_over_the_game_in_progress(sit):
    player = sit(position("5D 6D KD", "9S 9H 9C"))
    kept = play_game(rummy.new_game({"preset": "gin"}, seed=3), hands=2)
    kept.next_hand()
    player.app.go.review(Sitting(kept), 0)
    player.press("pagedown", "pagedown")
    player.rest()
    assert "Hand 2 of 2" in player.reads()
    assert abs(player.app.scene.reviewed.result) == max(kept.results[1].scores)
    player.click("hand:left")
    assert "Hand 1 of 2" in player.reads()
    player.press("esc")
    assert player.scene == "GameTable"


def test_paging_through_hands_and_leaving_cancels_every_review_no_one_waits_for(sit, monkeypatch):
    def endless(*_):
        while True:
            stop_if_cancelled()
            time.sleep(0.001)

    def working():
        return [thread for thread in threading.enumerate() if thread.name == "task"]

    monkeypatch.setattr(Reviews, "_review", endless)
    player = sit(position("5D 6D KD", "9S 9H 9C"))
    kept = play_game(rummy.new_game({"preset": "gin"}, seed=3), hands=2)
    player.app.go.review(Sitting(kept), 1)
    player.press(*("pageup", "pagedown") * 15, "esc")
    for thread in working():
        thread.join(10)
    assert not working()


def test_enter_goes_on_to_the_next_hand(sit):
    player = in_review(sit, missed_way_out())
    player.press("enter")
    assert (player.scene, len(player.game.hands)) == ("GameTable", 2)


def test_stepping_through_shows_every_card_or_only_what_a_seat_saw(sit):
    moves = ["take 2H", "discard KD", "draw", "discard 3C", "draw", "meld 5D 6D 7D", "discard 2H"]
    player = in_review(sit, position("5D 6D KD", "9S 9H 3C", top="QC 7D", moves=moves))
    player.press("m", "s", "right", "right")
    player.click("next")
    assert {str(card) for card in faces_up(player)} == {
        "5D",
        "6D",
        "2H",
        "KD",
        "9S",
        "9H",
        "3C",
        "QC",
        "7D",
    }
    assert "Mabel drew Q" in player.reads()
    player.click("eyes:0")
    assert {str(card) for card in faces_up(player)} == {"5D", "6D", "2H", "KD"}
    assert "Mabel drew from the stock" in player.reads()
    player.click("eyes:1")
    assert {str(card) for card in faces_up(player)} == {"2H", "KD", "9S", "9H", "3C", "QC"}
    player.press("end", "right")
    assert "Move 7 of 7" in player.reads() and "You went out" in player.reads()


def test_the_whole_stock_is_shown_in_order_and_credited_to_its_number(sit):
    game = play_hand(rummy.new_game({"preset": "rummy"}, seed=8))
    player = in_review(sit, game)
    player.press("k")
    placed = [
        (y, x, s.card) for s, (x, y, *_) in player.app.page.placed if isinstance(s, faces.Face)
    ]
    assert tuple(card for *_, card in sorted(placed)) == game.hand.deal.stock
    assert "Game number 8" in player.reads()


def test_a_set_up_stock_is_not_credited_to_a_number_and_a_renewed_one_is_shown_too(sit):
    moves = ["draw", "discard QC"]
    game = play_hand(
        position("5D 6D KD", "9S 9H 3C", stock="QC", moves=moves, preset="traditional")
    )
    dealt, renewed, *_ = stocks(game.hand)
    assert (dealt.drawn_by, renewed.drawn_by[0]) == ([0], 1)
    assert renewed.cards == game.hand.reshuffles[0]
    player = in_review(sit, game)
    player.press("k")
    assert "Game number" not in player.reads()
    player.click("stock:1")
    assert faces_up(player) == set(renewed.cards)
    check_text(player)
    check_controls(player.app.page)


@pytest.mark.parametrize("players", [2, 3])
def test_their_cards_are_the_same_deal_from_their_seat_with_both_results_after(sit, home, players):
    hands = ("5D 6D KD", "9S 9H 9C", "AS 4H")[:players]
    moves = ["draw", "discard KD", "draw", "meld 9S 9H 9C", "discard 3C"]
    player = in_review(sit, position(*hands, top="QC 3C", moves=moves))
    before = saved(home)
    player.press(*("m", "p", "1")[:players])
    sitting = player.app.scene.sitting
    assert (sitting.seat, sitting.game.hand.deal) == (1, player.game.hand.deal)
    assert {piece.card for piece in sitting.person.order} == set(
        player.game.hand.after(0).state.cards[1]
    )
    while not sitting.person.view.to_move:
        player.wait(2)
    for move in ("draw", "meld 9S 9H 9C", "discard 3C"):
        by_mouse(player, read_move(move))
    player.wait(3)
    assert player.scene == "BothResults"
    mine, theirs = sitting.game.results[0].scores[1], player.game.results[0].scores[1]
    assert f"you +{mine}, Mabel +{theirs}" in player.reads()
    player.press("r")
    player.rest()
    assert player.app.scene.reviewed.result > 0
    player.press("esc", "enter")
    assert (player.scene, saved(home)) == ("Review", before)


def test_the_longest_of_hands_still_makes_a_tidy_review(sit):
    game = rummy.new_game({"preset": "traditional"}, seed=1)
    while not game.table.result:
        game.play("draw")
        game.play(f"discard {game.hand.events[-1].card}")
    player = in_review(sit, game)
    assert len(player.app.scene.reviewed.decisions) > 100
    seen = []
    for keys in ((), ("m",), ("s", "end", "left", "left"), ("l",), ("esc", "esc", "k")):
        player.press(*keys)
        seen.append(player.scene)
        check_text(player)
        check_controls(player.app.page)
    assert seen[2:] == ["StepThrough", "OneDecision", "WholeStock"]


@pytest.mark.parametrize(("low", "high"), [(0, 0), (3, 56), (-0.2, 0.3), (-790, 12), (-45, -3)])
def test_the_graphs_scale_spans_its_points_and_zero(low, high):
    levels = ticks(low, high, 4)
    assert 0 in levels and levels[0] <= low and high <= levels[-1] and 2 <= len(levels) <= 4
