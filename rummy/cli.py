"""The command line: the window, or one of the commands that need none."""

import argparse
import gc
import io
import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from msgspec.structs import asdict

from rummy import __version__, analyse
from rummy.game.file import BadGameFile, dumps, load
from rummy.game.game import Game
from rummy.launcher import NO_CONSOLE, add_to_menu
from rummy.players.regulars import PLAYERS
from rummy.rules.options import VARIANTS
from rummy.sitting.sitting import human_seat
from rummy.wording.phrases import plain, printable
from rummy.wording.position import position


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        message = printable(message)  # it may hold a file's name, and that may hold control codes
        if os.environ.get(NO_CONSOLE):
            from rummy.ui.shell.window import refuse

            refuse(message.removeprefix("argument FILE: "))
        self.exit(2, f"rummy: {message}\n")


def main(arguments: Sequence[str] | None = None) -> int:
    _prepare_streams()
    try:
        try:
            _run(list(sys.argv[1:] if arguments is None else arguments))
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as in `rummy review FILE | head`
        # Python would try the pipe once more as it exits, and complain.
        sys.stdout = Path(os.devnull).open("w")  # noqa: SIM115
        return 141
    return 0


def _run(given: list[str]) -> None:
    parser = _Parser(
        prog="rummy",
        usage="rummy [FILE]\n       rummy COMMAND ...",
        description="Play Rummy in a window: the saved game, or the one in FILE.",
    )
    parser.add_argument("--version", action="version", version=f"rummy {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", prog="rummy")

    show = commands.add_parser("show", help="print a game file's position and scores")
    show.add_argument("game", metavar="FILE", type=_game_file)
    show.add_argument("--json", action="store_true", help="print the summary as JSON")
    show.set_defaults(run=_show)

    arena = commands.add_parser("arena", help="play two levels or regulars against each other")
    arena.add_argument("level", metavar="A", type=_word, choices=PLAYERS, help=", ".join(PLAYERS))
    arena.add_argument("against", metavar="B", type=_word, choices=PLAYERS)
    arena.add_argument("--game", type=_word, choices=VARIANTS, default="rummy")
    arena.add_argument("--games", metavar="N", type=_count, default=200)
    arena.add_argument("--seed", metavar="N", type=int, default=0)
    arena.add_argument("--json", action="store_true", help="print the result as JSON")
    arena.set_defaults(run=_arena)

    review = commands.add_parser("review", help="review the human player's finished hands")
    review.add_argument("game", metavar="FILE", type=_game_file)
    review.add_argument("--json", action="store_true", help="print every decision as JSON")
    review.set_defaults(run=_review)

    hint = commands.add_parser("hint", help="say what Expert would play next, and why")
    hint.add_argument("game", metavar="FILE", type=_game_file)
    hint.add_argument("--json", action="store_true", help="print the whole analysis as JSON")
    hint.set_defaults(run=_hint)

    if sys.platform == "linux":
        menu = commands.add_parser("add-to-menu", help="put Rummy in the desktop's menu")
        menu.set_defaults(run=_add_to_menu)

    commands.add_parser("help", help="print this, or with a COMMAND, how to use it")

    if given and _word(given[0]) in commands.choices and not Path(given[0]).is_file():
        given[0] = _word(given[0])
    if given[:1] == ["help"]:
        given = [*(word for word in map(_word, given[1:2]) if word != "help"), "--help"]
    if not given or not (given[0] in commands.choices or given[0].startswith("-")):
        parser = _Parser(prog="rummy")
        parser.add_argument("game", metavar="FILE", nargs="?", type=_game_file)
        parser.set_defaults(run=_window, file=Path(given[0]).name if given else "")
    options = parser.parse_args(given)
    try:
        options.run(options)
    except argparse.ArgumentTypeError as error:
        parser.error(str(error))


def _prepare_streams() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if sys.stderr is None:  # started by a double click on Windows
        os.environ[NO_CONSOLE] = "1"
        sys.stderr = io.StringIO()
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name may hold letters that this terminal cannot show.
        sys.stdout.reconfigure(errors="replace")


def _word(typed: str) -> str:
    return typed.strip().lower()


def _game_file(name: str) -> Game:
    try:
        return load(Path(name))
    except BadGameFile as error:
        raise argparse.ArgumentTypeError(f"{name}: {error}") from None
    except OSError as error:
        raise argparse.ArgumentTypeError(f"{name}: {error.strerror}") from None


def _show(options: argparse.Namespace) -> None:
    game: Game = options.game
    if options.json:
        print(json.dumps(game.summary()))
    else:
        print(position(game.hand.state, game.standings, len(game.hands), game.names()))


def _count(text: str) -> int:
    if not text.isdecimal() or not 0 < len(text.lstrip("0")) < 10:
        raise argparse.ArgumentTypeError(
            f"must be a whole number from 1 to 999999999, not {text!r}"
        )
    return int(text)


def _arena(options: argparse.Namespace) -> None:
    from rummy.players.arena import Match, arena

    match = Match(options.level, options.against, VARIANTS[options.game].defaults)
    score = arena(match, options.games, options.seed)
    if options.json:
        print(json.dumps(asdict(score)))
    else:
        print(f"{match.level.title()} beat {match.against.title()} in {score}")


def _review(options: argparse.Namespace) -> None:
    from rummy.coach.report import as_data, as_text
    from rummy.coach.review import review

    game: Game = options.game
    seat = next((n for n, seat in enumerate(game.seats) if seat.player == "human"), None)
    if seat is None:
        raise argparse.ArgumentTypeError("this game has no human seat to review")
    names = game.names(seat)
    hands = [review(hand, seat, names) for hand in game.hands if hand.state.table.result]
    if options.json:
        print(json.dumps({"seat": seat, "hands": list(map(as_data, hands))}))
    else:
        texts = [as_text(hand, n + 1, game.results[n], names) for n, hand in enumerate(hands)]
        print("\n\n".join(texts) or "No hand of this game is over yet.")


def _hint(options: argparse.Namespace) -> None:
    from rummy.coach.hint import hint

    game: Game = options.game
    if game.table.result:
        raise argparse.ArgumentTypeError("the hand is over, so no one is to move")
    view = game.view(game.table.to_move)
    if options.json:
        print(json.dumps(analyse(view)))
    else:
        given = hint(view)
        print(plain(f"{given.advice} {given.reason}").strip())


def _add_to_menu(_: argparse.Namespace) -> None:
    try:
        print(f"Wrote {add_to_menu()}")
    except OSError as error:
        raise argparse.ArgumentTypeError(f"{error.filename}: {error.strerror}") from None


def _window(options: argparse.Namespace) -> None:
    if options.game:
        try:
            human_seat(options.game)
            dumps(options.game)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from None
    gc.disable()  # nothing that is loaded before the first frame is garbage
    from rummy.ui.shell.window import play  # the other commands need no pygame

    sys.exit(play(options.game, printable(options.file)))
