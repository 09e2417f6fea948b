"""Play a built game in a real window: python -m tools.shipping.prove [OPTIONS] COMMAND ...

It plays a hand against Expert by mouse and keyboard, being killed and resumed on the way. Then it
opens a file, and quits by Ctrl+Q, SIGTERM and SIGINT. Needs Linux with Xvfb and xdotool.
"""

import argparse
import json
import os
import signal
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

import pygame

from rummy.game.file import dumps
from rummy.game.game import OPPONENTS, Game
from rummy.ui.kit.frame import scale_for
from tools.screens.positions import position
from tools.screens.user import User
from tools.shipping.program import Program
from tools.shipping.screen import check, until, virtual_screen

_HUMAN = 0
_SCREEN = 1920, 1080


def moves(game: Game) -> list[str]:
    return [str(move) for hand in game.hands for move in ("deal", *hand.moves)]


def has_drawn(game: Game) -> bool:
    return game.view(_HUMAN).to_move and game.table.phase == "play"


class Proof:
    def __init__(self, program: Program, scaling: float, pictures: Path | None) -> None:
        self.program, self.screen = program, program.screen
        self._scaling, self._pictures = scaling, pictures

    @property
    def game(self) -> Game:
        return until("a saved game", self.program.saved)

    def photograph(self, name: str) -> None:
        if self._pictures:
            until("the picture to settle", self.screen.is_still)
            self._pictures.mkdir(parents=True, exist_ok=True)
            pygame.image.save(self.screen.picture(), self._pictures / f"{name}.png")

    def click(self, control: str) -> None:
        """Find the control by laying the same game out here, at the window's size."""
        width, height = (round(side / self._scaling) for side in self.screen.size())
        with TemporaryDirectory() as home:
            player = User(Path(home), self.game, (width, height))
            x, y = player.where(control)
            player.leave()
        scale = scale_for((width, height)) * self._scaling
        self.screen.click(x * scale, y * scale)

    def move(self) -> None:
        """Make the player's next move, or wait for the computer's."""
        before = self.game

        def act() -> None:
            if before.table.result:
                self.screen.press("Return")
            elif before.table.to_move == _HUMAN and before.table.phase == "draw":
                self.click("stock")
            elif before.table.to_move == _HUMAN:
                self.screen.press("Escape", "Home", "space", "d")

        until(f"a move after {moves(before)}", lambda: moves(self.game) != moves(before), act)

    def play_turns(self, turns: int) -> None:
        """Stops with a card just drawn, where nothing changes until the player moves."""
        for _ in range(turns):
            self.move()
            while not has_drawn(self.game):
                self.move()

    def kill_and_resume(self) -> None:
        settings = {  # of format 1, so that they are migrated too
            "opponents": [{"name": OPPONENTS[0], "player": "expert"}],
            "rules": {"rummy": {"target": 1000}},
            "speed": "fast",
        }
        (self.program.home / "settings.json").write_text(json.dumps(settings))
        with self.program.running():
            until("the setup", self.screen.shows_anything)
            self.photograph("1-setup")
            width, height = self.screen.size()
            check(width <= _SCREEN[0] and height < _SCREEN[1], f"it fits, at {width} by {height}")
            until("the deal", self.program.saved, lambda: self.screen.press("Return"))
            self.play_turns(3)
            self.photograph("2-before-the-kill")
            killed = self.game
        answers = sum(seat != _HUMAN for hand in killed.hands for seat in hand.movers)
        check(killed.seats[1].player == "expert" and answers, f"Expert made {answers} moves")
        with self.program.running():
            until("the resumed table", self.screen.shows_cards)
            self.photograph("3-resumed")
            check(self.game.summary() == killed.summary(), "the kill left the position as it was")
            self.play_turns(2)
            played = moves(self.game)
            check(
                self.game.seed == killed.seed and played[: len(moves(killed))] == moves(killed),
                f"play went on from move {len(moves(killed))} to move {len(played)}",
            )
            while not self.game.results:
                self.move()
            print(f"ok: the hand ended with scores of {self.game.results[0].scores}", flush=True)

    def open_a_file(self) -> None:
        game = position(
            "8S 8H 4C KD QD 2S 9H", "3C 5D 7H JS KH 6C TC", player="expert", target=1000
        )
        file = self.program.folder / "partie d’été.rummy"
        file.write_text(dumps(game), encoding="utf-8")
        with self.program.running(file.name):
            until("the file's game", lambda: self.game.seed == game.seed)
            until("its cards", self.screen.shows_cards)
            self.play_turns(2)
            self.photograph("4-from-a-file")
        check(file.read_text("utf-8") == dumps(game), "a file was played on, and left untouched")
        check(list(self.program.home.glob("games/*.rummy")), "the game it displaced was kept")

    def leave(self, way: signal.Signals | None) -> None:
        """By a signal or by Ctrl+Q, as Expert's turn begins."""
        leftovers = set(self.program.unpacked.iterdir())
        with self.program.running() as process:
            until("the window", self.screen.shows_anything)
            self.play_turns(1)
            self.move()
            began = monotonic()
            if way:
                process.send_signal(way)
            else:
                self.screen.press("ctrl+q")
            until("every process to end", lambda: not self.program.processes())
            took, status = monotonic() - began, process.wait()
        check(
            status in (0, 128 + signal.SIGINT)
            and set(self.program.unpacked.iterdir()) == leftovers,
            f"{way.name if way else 'Ctrl+Q'} left nothing behind, in {took:.2f} s ({status=})",
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pictures", type=Path, help="a folder for screenshots")
    parser.add_argument("--scaling", type=float, default=1, help="the system's, such as 1.5")
    parser.add_argument("--no-signals", action="store_true", help="for a Windows program")
    parser.add_argument("command", nargs=argparse.REMAINDER, help="with an absolute path")
    options = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"
    with virtual_screen(*_SCREEN) as screen, TemporaryDirectory() as folder:
        program = Program(options.command, screen, Path(folder))
        proof = Proof(program, options.scaling, options.pictures)
        try:
            proof.kill_and_resume()
            proof.open_a_file()
            for way in (None,) if options.no_signals else (None, signal.SIGTERM, signal.SIGINT):
                proof.leave(way)
            check(not list(program.home.glob("*.log")), "no error was logged")
        finally:
            for log in program.home.glob("*.log"):
                print(log.read_text("utf-8"))


if __name__ == "__main__":
    main()
