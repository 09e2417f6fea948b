"""The window's watch on the disk: a failed save is tried again, and quitting asks first."""

import math
from collections.abc import Callable

from rummy.ui.kit.dialog import Notice
from rummy.ui.kit.page import Answer
from rummy.ui.kit.scene import Host

RETRY_SECONDS = 3  # between tries at a save that has failed
_DELETING = 0.1  # time for a folder's deletion to finish, and too little for a second copy to start


class _Unsaved(Notice):
    pass


class Saving:
    def __init__(self, app: Host) -> None:
        self._app, self._folder = app, app.store.folder
        app.store.saves_in_thread = True
        self._trouble = self._folder.trouble  # as last shown
        self._retry_at = math.inf

    def wait(self) -> None:
        """Waits for the save, so that no move is shown before it is saved. Retries a failure."""
        app, folder = self._app, self._folder
        folder.wait()
        if folder.lock_is_gone or folder.trouble:
            pause = _DELETING if folder.lock_is_gone else RETRY_SECONDS
            self._retry_at = min(self._retry_at, app.now + pause)
        if app.now >= self._retry_at:
            self._retry_at = math.inf
            app.store.catch_up()
        if isinstance(app.scene, _Unsaved) and not folder.game_unsaved:
            app.scene.close()
        if folder.trouble != self._trouble:
            self._trouble = folder.trouble
            app.redraw()

    def before_quitting(self, stop: Callable[[], None]) -> None:
        """Calls `stop`, unless a game would be lost and the player would rather wait."""
        app, folder = self._app, self._folder
        folder.catch_up()
        if not folder.game_unsaved:
            stop()
        elif not isinstance(app.scene, _Unsaved):
            words = (
                f"It can’t be saved in {folder.root}: {folder.trouble}. Rummy keeps trying while "
                "it is open. If you quit now, your last moves are lost."
            )
            anyway = Answer("quit", "Quit anyway", stop, "enter")
            app.open(_Unsaved(app, "Your game is not saved", words, anyway, "Keep playing"))
