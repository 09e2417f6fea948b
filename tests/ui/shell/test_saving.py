"""The window saves in a thread, and still shows nothing that a kill could take back."""

import errno
from time import sleep
from unittest.mock import Mock

import pygame

from rummy.game.file import load
from rummy.ui.shell.saving import RETRY_SECONDS
from tests.positions import position
from tests.storage.faults import fill_the_disk


def test_a_move_is_on_the_disk_before_it_is_on_the_screen(sit, monkeypatch):
    player, on_disk = sit(position("5D 6D 8S QS", "KH 9S", top="JC")), []
    current = player.store.folder.current
    player.settle()
    monkeypatch.setattr("os.fsync", lambda _: sleep(0.3))
    window = Mock(wraps=player.app.window, size=player.app.window.size)
    window.flip = lambda: on_disk.append(load(current).hand.moves)
    player.app.window = window
    player.click_at(player.where("stock"))
    player.app.frame(player.now)
    assert on_disk == [player.game.hand.moves] and len(on_disk[0]) == 1


def test_leaving_waits_for_the_last_move_to_be_saved(sit, monkeypatch):
    player = sit(position("5D 6D 8S QS", "KH 9S", top="JC"))
    monkeypatch.setattr("os.fsync", lambda _: sleep(0.1))
    player.click_at(player.where("stock"))
    player.store.folder.release()
    assert len(load(player.store.folder.current).hand.moves) == 1


def test_a_save_that_fails_after_the_page_was_composed_is_reported(sit, monkeypatch):
    def full(_):
        sleep(0.1)
        raise OSError(errno.ENOSPC, "No space left on device")

    player = sit(position("5D 6D 8S QS", "KH 9S", top="JC"))
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        player.click_at(player.where("stock"))
        player.app.frame(player.now)
    assert "Not saved: the disk is full" in player.reads()
    player.click_at(player.where("sort"))
    player.app.frame(player.now)
    assert "Not saved" not in player.reads()


def drawn_on_a_full_disk(sit, patch):
    player = sit(position("5D 6D 8S QS", "KH 9S", top="JC"))
    player.wait(0, paint=True)
    fill_the_disk(patch)
    player.click("stock")
    return player


def moves_saved(player):
    return len(load(player.store.folder.current).hand.moves)


def test_a_failed_save_is_tried_again_with_no_move_made(sit, monkeypatch):
    with monkeypatch.context() as patch:
        player = drawn_on_a_full_disk(sit, patch)
        player.wait(RETRY_SECONDS, paint=True)
    assert moves_saved(player) == 0
    player.wait(RETRY_SECONDS, paint=True)
    assert moves_saved(player) == 1 and "Not saved" not in player.reads()


def test_quitting_tries_a_failed_save_again(sit, monkeypatch):
    with monkeypatch.context() as patch:
        player = drawn_on_a_full_disk(sit, patch)
    player.press("ctrl+q")
    assert moves_saved(player) == 1 and not player.app.running


def test_quitting_with_moves_that_cannot_be_saved_asks_first(sit, monkeypatch):
    player = drawn_on_a_full_disk(sit, monkeypatch)
    player.post(pygame.WINDOWCLOSE)
    player.post(pygame.QUIT)
    assert "the disk is full" in player.reads()
    player.press("esc")
    assert player.app.running and player.scene == "GameTable"
    player.press("ctrl+q")
    player.click("quit")
    assert not player.app.running
