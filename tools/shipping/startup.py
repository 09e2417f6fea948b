"""Time from launch to cards on screen: python -m tools.shipping.startup COMMAND ..."""

import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import monotonic

from rummy.game.file import dumps
from rummy.game.game import new_game
from tools.shipping.program import Program
from tools.shipping.screen import until, virtual_screen

_LAUNCHES = 15


def main() -> None:
    seconds = []
    with virtual_screen() as screen, TemporaryDirectory() as folder:
        program = Program(sys.argv[1:], screen, Path(folder))
        (program.home / "current.rummy").write_text(dumps(new_game({"preset": "rummy"}, seed=1)))
        for _ in range(_LAUNCHES):
            began = monotonic()
            with program.running():
                until("cards", screen.shows_cards)
                seconds.append(monotonic() - began)
    print(f"median {median(seconds):.2f} s, from {min(seconds):.2f} to {max(seconds):.2f} s")


if __name__ == "__main__":
    main()
