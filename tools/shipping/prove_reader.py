"""Play a turn as a screen reader would, through AT-SPI alone.

Needs the system's Python, for python3-pyatspi, and a screen and a session bus of its own:
GSETTINGS_BACKEND=memory xvfb-run -a dbus-run-session \\
    /usr/bin/python3 tools/shipping/prove_reader.py COMMAND ...
"""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic, sleep
from typing import Any

_PATIENCE = 120
_HANDS = "5D 6D 7D 8S QS", "KH 9S 3C"


def written_game() -> str:
    pack = [rank + suit for suit in "SHDC" for rank in "A23456789TJQK"]
    rest = [card for card in pack if card not in " ".join(_HANDS).split()]
    hand = {"dealer": 1, "cards": _HANDS, "pile": rest[0], "stock": " ".join(rest[1:]), "moves": []}
    seats = [{"name": "You", "player": "human"}, {"name": "Mabel", "player": "normal"}]
    game = {"format": 1, "rules": {"preset": "rummy"}, "seats": seats, "seed": 1, "hands": [hand]}
    return json.dumps(game)


class Listener:
    def __init__(self) -> None:
        import pyatspi  # it joins the bus as it is imported
        from gi.repository import GLib

        self._registry, self._glib = pyatspi.Registry, GLib
        self.heard: list[str] = []
        self._registry.registerEventListener(
            lambda event: self.heard.append(event.any_data),
            "object:property-change:accessible-description",
        )

    def until(self, what: str, found: Callable[[], Any]) -> Any:
        began = monotonic()
        while monotonic() - began < _PATIENCE:
            while self._glib.MainContext.default().iteration(False):
                pass
            try:
                if result := found():
                    print(f"ok: {what}", flush=True)
                    return result
            except self._glib.Error:  # a node went while it was being read
                pass
            sleep(0.05)
        raise SystemExit(f"FAILED: {what}. Heard: {self.heard}")

    def nodes(self, parent: Any = None) -> Iterator[Any]:
        for child in filter(None, parent or self._registry.getDesktop(0)):
            yield child
            yield from self.nodes(child)

    def find(self, name: str) -> Any:
        return next((node for node in self.nodes() if node.name == name), None)

    def states(self, name: str) -> list[Any]:
        return list(node.getState().getStates()) if (node := self.find(name)) else []

    def press(self, name: str) -> None:
        self.until(
            f"there is a control called {name}", lambda: self.find(name)
        ).queryAction().doAction(0)

    def hear(self, words: str) -> None:
        self.until(f"it says “{words}”", lambda: any(words in said for said in self.heard))


def play_a_turn(save: Path) -> None:
    listener = Listener()

    def played(move: str) -> None:
        listener.until(move, lambda: move in json.loads(save.read_bytes())["hands"][0]["moves"])

    listener.press("Draw")
    played("draw")
    listener.hear("two of spades")
    offered = " ".join(f"{node.name} {node.description}" for node in listener.nodes())
    if any(card in offered for card in ("king of hearts", "nine of spades", "three of clubs")):
        raise SystemExit("FAILED: a card of Mabel’s is given away")
    listener.press("queen of spades")
    listener.until(
        "the card is selected",
        lambda: "checked" in map(_nick, listener.states("queen of spades, selected")),
    )
    listener.press("Discard")
    played("discard QS")
    listener.hear("Mabel discarded")


def _nick(state: Any) -> str:
    return str(state.value_nick)


def main() -> None:
    turn_on = (
        "org.freedesktop.DBus.Properties.Set string:org.a11y.Status string:{} variant:boolean:true"
    )
    if os.environ.get("GSETTINGS_BACKEND") != "memory":
        raise SystemExit(
            "without GSETTINGS_BACKEND=memory this would change your desktop's settings"
        )
    for switch in ("IsEnabled", "ScreenReaderEnabled"):
        send = "dbus-send --print-reply --dest=org.a11y.Bus /org/a11y/bus "
        subprocess.run((send + turn_on.format(switch)).split(), check=True, capture_output=True)
    with TemporaryDirectory() as home:
        save = Path(home, "current.rummy")
        save.write_text(written_game())
        environment = os.environ | {"RUMMY_HOME": home, "SDL_AUDIODRIVER": "dummy"}
        with subprocess.Popen(sys.argv[1:], env=environment) as game:
            try:
                play_a_turn(save)
            finally:
                game.terminate()


if __name__ == "__main__":
    main()
