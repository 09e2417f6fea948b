"""What a screen reader is given. tools/shipping/prove_reader.py tries the real bus."""

import io
import re
from unittest.mock import Mock

import accesskit
import pygame
import pytest

from rummy.ui.shell import message, reader, reader_tree
from rummy.wording.phrases import CHIP
from tests.positions import position


class Listener:
    """Stands where the system's adapter would."""

    def __init__(self, player, monkeypatch):
        self.player, self.nodes, self.heard = player, {}, []
        self.errors = io.StringIO()
        monkeypatch.setattr(reader, "sys", Mock(platform="win32", stderr=self.errors))
        monkeypatch.setattr(reader_tree, "sys", reader.sys)
        windows = Mock(SubclassingAdapter=self._connect)
        monkeypatch.setattr(accesskit, "windows", windows, raising=False)
        player.app.reader.connect()

    def _connect(self, _, started, asked):
        self.start, self._ask = started, asked
        return self

    def update_if_active(self, update):
        first, self.nodes = not self.nodes, dict(update().nodes)
        for node in () if first else self.nodes.values():  # the real one is silent then too
            if node.live and [node.value] != self.heard[-1:]:
                self.heard.append(node.value)

    def listen(self):
        self.start()
        self.player.wait(0, paint=True)
        return self

    def press(self, name):
        target = next(number for number, node in self.nodes.items() if node.label == name)
        self._ask(Mock(target=target, action=accesskit.Action.CLICK))
        self.player.wait(0, paint=True)

    @property
    def offered(self):
        texts = (t for n in self.nodes.values() for t in (n.label, n.value, n.description))
        return " ".join(filter(None, texts))


@pytest.fixture
def listener(sit, monkeypatch):
    return Listener(sit(position("5D 6D 8S QS", "KH 9S", top="JC")), monkeypatch)


def check_spoken(player, monkeypatch):
    """A screen has a title, and no control without a name."""
    player.resize((1024, 640))
    player.rest()
    monkeypatch.setattr(player.app.painter, "paint", lambda *_: False)
    listener, page = Listener(player, monkeypatch).listen(), player.app.shown
    names = {node.author_id: node.label for node in listener.nodes.values() if node.author_id}
    assert len(names) == len(page.controls), "two controls share an id"
    for id_, label in names.items():
        assert re.search(r"\w", label) and not re.fullmatch(r"[a-z-]+:\S+", label), id_
    assert page.title and not re.search(CHIP, listener.offered)


def test_a_turn_is_heard_and_played_and_no_hidden_card_is_offered(listener):
    assert not re.search("king of hearts|nine of spades|jack of clubs", listener.listen().offered)
    listener.press("Draw")
    assert "jack of clubs" in listener.heard[-1]
    listener.press("queen of spades")
    [chosen] = [n.label for n in listener.nodes.values() if n.toggled == accesskit.Toggled.TRUE]
    assert chosen == "queen of spades"
    listener.press("Discard")
    assert str(listener.player.game.hand.moves[-1]) == "discard QS"


def test_a_dialog_is_read_out_and_hides_what_is_behind_it(listener):
    listener.listen().player.app.go.file(listener.player.store.folder.root / "missing.rummy")
    listener.player.wait(0, paint=True)
    assert "missing.rummy" in listener.heard[-1] and "queen of spades" not in listener.offered


def test_the_first_screen_is_announced_and_keys_are_given_in_words(sit, monkeypatch):
    listener = Listener(sit(), monkeypatch).listen()
    assert "You are playing Mabel" in listener.heard[0]
    assert [n.description for n in listener.nodes.values() if n.label == "Deal"] == ["Key: Enter."]


def test_a_message_window_is_read_out_and_closed_by_the_reader(listener, monkeypatch):
    def close():
        target = next(number for number, node in listener.nodes.items() if node.label == "Close")
        listener._ask(Mock(target=target, action=accesskit.Action.CLICK))

    steps = [lambda: listener.start(), close]
    monkeypatch.setattr(pygame.event, "wait", lambda _: steps.pop(0)() or pygame.Event(0))
    message.tell("Sorry", ["Your game is saved."])
    assert listener.heard == ["Sorry. Your game is saved."]


def test_words_asked_for_twice_are_said_twice(listener):
    before = len(listener.listen().heard)
    for _ in range(2):
        listener.player.press("f4")
        listener.player.wait(0, paint=True)
    assert len(listener.heard) == before + 2


def test_a_new_hand_is_read_out_with_the_keys(listener):
    listener.listen().player.app.go.game()
    listener.player.wait(0, paint=True)
    assert listener.heard[-1].startswith("You hold 4 cards: eight of spades,")
    assert "F5" in listener.heard[-1]


def test_a_refusal_is_said_once_each_time(listener):
    before = len(listener.listen().heard)
    for _ in range(2):
        listener.press("Discard")
    assert [said.count("Draw first") for said in listener.heard[before:]] == [1, 1]


def test_undo_and_redo_are_spoken(sit, monkeypatch):
    game = position("5D 6D 7D 8D KS", "KH 9S", top="JC", moves=["draw", "meld 5D 6D 7D"])
    listener = Listener(sit(game), monkeypatch).listen()
    for key, heading in ("z", "Taken back:"), ("y", "Played again:"):
        listener.player.press(key)
        listener.player.wait(0, paint=True)
        assert listener.heard[-1].startswith(heading) and "five of diamonds" in listener.heard[-1]


def test_every_marked_card_says_so(sit, monkeypatch):
    game = position("5D 6D 7D 8D 4D KS", "KH 9S", top="JC", moves=["draw", "meld 5D 6D 7D"])
    nodes = Listener(sit(game), monkeypatch).listen().nodes.values()
    assert {node.label: node.description for node in nodes if node.role_description} == {
        "king of spades": None,
        "jack of clubs": "It is new.",
        "four of diamonds": "It can be laid off.",
        "eight of diamonds": "It can be laid off.",
    }


def test_with_no_reader_running_nothing_is_built(listener):
    listener.player.wait(0, paint=True)
    assert not listener.nodes


def test_a_failure_in_the_reader_never_stops_the_game(listener):
    listener.update_if_active = Mock(side_effect=BaseException("a panic"))
    listener.listen().player.click("stock")
    listener.player.wait(0, paint=True)
    assert len(listener.player.game.hand.moves) == 1
    assert listener.errors.getvalue().count("a panic") == 1
    assert "a panic" in (listener.player.store.folder.root / "errors.log").read_text()
