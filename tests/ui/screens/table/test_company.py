"""Several people at one screen."""

import pytest

import rummy
from rummy.rules.options import VARIANTS
from rummy.sitting.notes import PersonNotes
from rummy.ui.kit.timing import QUIET
from rummy.ui.paint.faces import Face
from rummy.wording.phrases import chip_card
from tests.positions import position
from tests.ui.gestures import by_keyboard, moves_of
from tools.screens.tables import call, with_company


def two_people(**how):
    return with_company(position("5D 6D QS", "KH 9S 4C", top="JC 3H", **how), "Zoë", "Sam")


def lift(player):
    player.wait(QUIET)
    player.press("enter")


def given_away(player):
    """Every card that is drawn, or offered to a screen reader."""
    page = player.app.page
    said = "".join(
        [*page.announcements, *(w.text for w in page.words), *(c.label for c in page.controls)]
    )
    faces = {sprite.card for sprite, _ in page.placed if isinstance(sprite, Face)}
    return faces | set(map(chip_card, said)) - {None}


@pytest.mark.parametrize("preset", VARIANTS)
def test_no_one_is_ever_shown_a_card_that_is_hidden_from_them(sit, preset):
    game = rummy.new_game({"preset": preset}, 2 if preset == "gin" else 3, seed=2)
    player, curtains = sit(with_company(game, "Zoë", "Sam")), 0
    if tracking := preset == "rummy":
        for person in player.sitting.people.values():
            player.app.settings.toggle_tracker(person.id)
    sitting = player.sitting
    while curtains < 6 and not game.table.result:
        state, person = game.hand.state, sitting.person
        taken = {
            c for event in game.hand.events if type(event).__name__ == "Took" for c in event.cards
        }
        if game.rules.packs == 2:  # a hidden card's twin may be in plain sight
            melded = (card for meld in state.table.melds for card in meld.row)
            taken |= {*state.table.pile, *melded, *person.view.cards}
        others = [
            cards for n, cards in enumerate(state.cards) if sitting.face_down or n != person.seat
        ]
        if sitting.face_down or not tracking:  # it names every unseen card
            assert (
                not given_away(player)
                & {c for cards in (*others, state.stock) for c in cards} - taken
            )
        if player.app.page.find("lift"):
            assert f"It is {game.seats[game.table.to_move].name}’s turn." in player.reads()
            curtains += 1
            player.press("enter")
        elif sitting.curtained:
            player.wait(QUIET)
        elif person.view.to_move:
            by_keyboard(player, rummy.computer("normal").choose(person.view))
        else:
            assert sitting.face_down or game.hand.movers[-1] == person.seat
            player.wait(0.2)
    assert curtains >= 4


def test_only_enter_or_its_button_lifts_the_curtain_and_nothing_else_plays(sit):
    player = sit(two_people())
    player.wait(QUIET)
    player.press(*"stmldzyhop1", "space", "esc", "left", "shift+right", "esc")
    player.click_at((200, 200))
    assert (moves_of(player), player.sitting.face_down) == ([], True)
    player.wait(QUIET)
    player.click("lift", "stock")
    assert moves_of(player) == ["draw"]


def test_undo_stops_at_the_curtain(sit):
    player = sit(two_people())
    lift(player)
    player.press("s", "home", "space", "d", "z")
    assert moves_of(player) == ["draw"]
    player.press("home", "space", "d")
    player.wait(5)
    player.press("z")
    lift(player)
    player.press("z", "z")
    assert (len(moves_of(player)), player.sitting.person.seat, player.scene) == (2, 1, "GameTable")


def test_each_person_keeps_their_own_order_and_their_own_mark_for_a_hint(sit):
    player = sit(two_people(moves=["draw", "discard JC"]))
    lift(player)
    player.press("home", "shift+right", "h")
    player.wait()
    again = sit().sitting
    assert [" ".join(map(str, p.order)) for p in again.people.values()] == ["QS 5D 6D", "KH 9S 4C"]
    assert again.curtained and again.people[1].arranged
    assert [PersonNotes(again.game, seat).helped for seat in (0, 1)] == [False, True]


def test_each_person_has_their_own_tracker(sit):
    player = sit(two_people(moves=["draw", "discard JC"]))
    player.press("c")
    lift(player)
    assert "Unseen" not in player.reads()
    player.press("c", "s", "home", "space", "d")
    player.wait(5)
    lift(player)
    assert player.sitting.person.seat == 0 and "Unseen" not in player.reads()
    player.press("s", "home", "space", "d")
    again = sit()
    lift(again)
    assert "Unseen" in again.reads()


def test_a_call_needs_no_curtain(sit):
    player = sit(with_company(call("pass"), "Zoë", "Sam"))
    player.wait(QUIET)
    assert "Zoë, call “Rummy!”" in player.reads() and not player.app.page.find("hand:KH")
    player.press("r")
    assert moves_of(player)[-1] == "call 8D 0"


@pytest.mark.parametrize("impatience", ["enter", "space", "click"])
def test_one_persons_presses_never_lift_the_next_ones_curtain(sit, impatience):
    player = sit(two_people())
    player.wait(QUIET)
    button = player.where("lift")
    player.press("enter", "s", "home", "space", "enter")
    for _ in range(20):
        player.wait(0.9 * QUIET)
        player.click_at(button) if impatience == "click" else player.press(impatience)
    assert (len(moves_of(player)), player.sitting.face_down) == (2, True)
    assert "It is Sam’s turn." in player.reads() and "Show my cards" not in player.reads()
    player.wait(1.01 * QUIET)
    player.click("lift")
    assert not player.sitting.face_down


def test_presses_that_queued_while_the_window_stalled_do_not_lift_the_curtain(sit):
    player = sit(two_people())
    player.app.now = player.now = player.now + 2 * QUIET
    player.app.redraw()
    player.press("enter", "enter")
    assert player.sitting.face_down


def test_the_press_that_closes_a_dialog_does_not_go_on_to_lift_the_curtain(sit):
    player = sit(two_people())
    player.press("f1")
    player.wait(10)
    player.press("esc", "enter")
    assert (player.scene, player.sitting.face_down) == ("GameTable", True)


def test_a_double_press_lets_a_call_go_for_one_person_only(sit):
    game = with_company(call(), "Zoë", "Sam", "Kim")
    player, made = sit(game), len(game.hand.moves)
    player.wait(QUIET)
    player.press("p", "p", "enter", "r")
    assert moves_of(player)[made:] == ["pass"]
    player.wait(QUIET)
    player.press("p")
    assert moves_of(player)[made:] == ["pass", "pass"]
