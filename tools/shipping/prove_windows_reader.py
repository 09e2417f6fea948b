"""Wake AccessKit's real Windows adapter, and hear what the game gives it.

Run it with Windows's Python: python -m tools.shipping.prove_windows_reader
A full UI Automation client crashes Wine 8. So the adapter is woken by the older OBJID_CLIENT
request, and the speech is read on its way in.
"""

import ctypes
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from time import sleep
from typing import Any

import accesskit
import pygame

from rummy.storage.folder import Folder
from rummy.storage.store import Store
from rummy.ui.shell.app import App
from rummy.ui.shell.system import start_pygame
from rummy.ui.shell.window import open_window, run

_WM_GETOBJECT, _OBJID_CLIENT = 0x3D, -4
_PATIENCE = 600  # frames


class Tap:
    """Stands between the game and the real adapter."""

    def __init__(self, adapter: Any, heard: list[str]) -> None:
        self._adapter, self._heard = adapter, heard

    def update_if_active(self, update: Callable[[], Any]) -> Any:
        """The adapter asks for the update only while it is awake."""

        def tapped() -> Any:
            given = update()
            self._heard.extend(node.value for _, node in given.nodes if node.live)
            return given

        return self._adapter.update_if_active(tapped)


class Listened(App):
    heard: list[str]
    frames = 0

    def frame(self, now: float) -> bool:
        self.frames += 1
        said = " ".join(self.heard)
        if self.frames == 5 and sys.platform == "win32":
            handle = ctypes.c_void_p(self.window.handle)
            ctypes.windll.user32.SendMessageW(handle, _WM_GETOBJECT, 0, _OBJID_CLIENT)
        elif "You hold" in said or self.frames > _PATIENCE:
            self.stop()
        elif "You are playing Mabel" in said and not self.store.sitting:
            self.handle(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, scancode=0, mod=0))
        sleep(0.01)
        return super().frame(now)


def prove(how: str) -> None:
    heard: list[str] = []
    real = accesskit.windows.SubclassingAdapter
    accesskit.windows.SubclassingAdapter = lambda *given: Tap(real(*given), heard)
    with TemporaryDirectory() as home:
        store = Store(Folder(Path(home)))
        store.settings.maximised, store.settings.fullscreen = how == "maximised", how == "full"
        window = open_window(store.settings)
        app = Listened(store, window)
        app.heard = heard
        run(app)
        window.destroy()
        given_up = Path(home, "errors.log").exists()
    accesskit.windows.SubclassingAdapter = real
    if given_up or "You hold" not in " ".join(heard):
        raise SystemExit(f"FAILED: the {how} window. Heard: {heard!a}")
    print(f"ok: the {how} window speaks its first screen and its deal", flush=True)


if __name__ == "__main__":
    start_pygame()
    for each in ("ordinary", "maximised", "full"):
        prove(each)
