"""Makes the starter sets in assets/puzzles: python -m tools.review.starters gin

A position from the first hand of a game is kept where one answer stands well clear of the rest,
and play-outs prefer it, by three standard errors, both to the tempting answer and to the best of
the wrong ones. The tempting answer is Easy's in an easy puzzle, which Normal solves; Normal's in a
middling one, which Hard solves; and Hard's in a hard one.
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import get_args

import msgspec
from msgspec.structs import replace

from rummy.assets import asset
from rummy.coach.answers import answer_of
from rummy.coach.faults import fault
from rummy.coach.findings import AS_GOOD, Decision
from rummy.coach.hint import why_not
from rummy.coach.puzzles import Difficulty, Proof, Starter, starters
from rummy.game.file import encode
from rummy.game.game import Game, new_game
from rummy.game.view import View
from rummy.players.analysis import turns
from rummy.players.computer import computer
from rummy.players.turn import Turn
from rummy.rules.moves import Knock, Move, read_move
from rummy.storage.folder import fingerprint
from rummy.wording.phrases import plain
from tools.review.playouts import gain
from tools.strength.speedup import compile_players

# The level that is tempted, how many are wanted, and the most cards in the hand.
KINDS: dict[Difficulty, tuple[str, int, int]] = {
    "easy": ("easy", 7, 14),
    "middling": ("normal", 7, 15),
    "hard": ("hard", 6, 16),
}
LEAST_SIZE, LEAST_GAP = 0.9, 0.6  # of the tempting answer, and of every wrong one, as slips go
MOST_ALIKE, MOST_MOVES, MOST_DEALS = 3, 3, 480


def moves_of(turn: Turn, view: View) -> tuple[Move, ...]:
    """As an answer is given. A knock leaves its layout to the game."""
    moves = turn.moves if view.table.phase == "play" else turn.moves[:1]
    return tuple(Knock(move.card) if isinstance(move, Knock) else move for move in moves)


def positions(preset: str, chance: Random) -> Iterator[Game]:
    """Each game stops at a draw of seat 0's, or just after it."""
    while True:
        game = new_game({"preset": preset}, seed=chance.getrandbits(32))
        players = [computer(chance.choice(("normal", "hard"))) for _ in game.seats]
        while not game.table.result:
            seat = game.table.to_move
            if seat == 0 and not game.table.put_down and game.table.stock:
                yield game
            game.play(players[seat].choose(game.view(seat)))


def tempting(view: View) -> tuple[Difficulty, Decision] | None:
    for difficulty in reversed(KINDS):
        if not (decision := answer_of(KINDS[difficulty][0], view)).is_right:
            return (difficulty, decision) if decision.size >= LEAST_SIZE else None
    return None


def proofs(game: Game, tempted: Decision) -> tuple[Proof, ...]:
    """None, unless the answer is clear and play-outs bear it out."""
    view, found = tempted.view, []
    best, *others = turns(view)
    sizes = {turn: Decision(view, turn, best, ()).size for turn in others}
    wrong = [turn for turn in others if sizes[turn] >= AS_GOOD]
    if any(sizes[turn] < LEAST_GAP for turn in wrong) or len(others) - len(wrong) > 1:
        return ()
    for moves in dict.fromkeys(moves_of(turn, view) for turn in (tempted.chosen, *wrong[:1])):
        gained = gain(game.hand, moves_of(best, view), moves, MOST_DEALS, game.seed)
        if not gained.settled or gained.wins < 0:
            return ()
        figures = round(gained.wins, 4), round(gained.error, 4)
        found.append(Proof(tuple(map(str, moves)), *figures, gained.deals))
    return tuple(found)


def reason(game: Game, wrong: Sequence[str]) -> tuple[str, str]:
    """Its kind and its words, with each card between bars as in a lesson."""
    why = why_not(game.view(0), list(map(read_move, wrong)), game.names(0))
    return why.kind, "".join(f"|{plain(c)}|" if plain(c) != c else c for c in why.words)


def make(preset: str, seed: int) -> list[Starter]:
    made: list[Starter] = []
    alike: Counter[tuple[Difficulty, str]] = Counter()
    used = set()
    for game in positions(preset, Random(f"{preset} {seed}")):
        view = game.view(0)
        if game.seed in used or len(moves_of(turns(view)[0], view)) > MOST_MOVES:
            continue
        if not (found := tempting(view)):
            continue
        difficulty, tempted = found
        _, wanted, most_cards = KINDS[difficulty]
        if sum(s.difficulty == difficulty for s in made) == wanted or len(view.cards) > most_cards:
            continue
        wrong = [str(move) for move in moves_of(tempted.chosen, view)]
        name, (kind, why) = fault(tempted).name, reason(game, wrong)
        if alike[difficulty, name] == MOST_ALIKE or kind in ("expert", "close"):
            continue
        if beats := proofs(game, tempted):
            answer = tuple(map(str, moves_of(turns(view)[0], view)))
            file = msgspec.Raw(encode(game, {}))
            made.append(Starter(fingerprint(game), difficulty, answer, why, beats, file))
            alike[difficulty, name] += 1
            used.add(game.seed)
            print(len(made), difficulty, name, answer, why, flush=True)
        if len(made) == sum(wanted for _, wanted, _ in KINDS.values()):
            break
    order = get_args(Difficulty)
    return sorted(made, key=lambda s: (order.index(s.difficulty), -s.beats[0].loses))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("presets", nargs="+", choices=("rummy", "rummy500", "gin"))
    parser.add_argument("--reword", action="store_true", help="only give today's reasons")
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    if not options.reword:
        compile_players()
    for preset in options.presets:
        if options.reword:
            made = [replace(s, why=reason(s.game(), s.beats[0].moves)[1]) for s in starters(preset)]
        else:
            made = make(preset, options.seed)
        lines = b",\n".join(map(msgspec.json.encode, made))
        asset("puzzles", f"{preset}.json").write_bytes(b"[\n" + lines + b"\n]\n")


if __name__ == "__main__":
    main()
