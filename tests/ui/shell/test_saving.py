"""The window saves in a thread, and still shows nothing that a kill could take back."""

import errno
from time import sleep
from unittest.mock import Mock

from rummy.game.file import load
from tests.positions import position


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
