"""Makes the starter sets in assets/puzzles: python -m tools.review.starters gin

A position from the first hand of a game is kept where one answer stands well clear of the rest,
and play-outs prefer it, by three standard errors, both to the tempting answer and to the best of
the wrong ones. The tempting answer is Easy's in an easy puzzle, which Normal solves; Normal's in a
middling one, which Hard solves; and Hard's in a hard one, which Normal gets wrong as well.

A puzzle that is already in the set stays, so that it stays solved for those who solved it. It is
graded and worded afresh.
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import get_args

import msgspec
from msgspec.structs import replace

from rummy.assets import asset
from rummy.coach.alternatives import following
from rummy.coach.answers import answer_of
from rummy.coach.findings import SLIP, Decision
from rummy.coach.loss import loss
from rummy.coach.phrasing import on_its_own
from rummy.coach.puzzles import STARTER_SETS, Difficulty, Proof, Starter, starters
from rummy.coach.reasons.compare import compare
from rummy.game.file import encode
from rummy.game.game import Game
from rummy.game.view import View
from rummy.players.analysis import turns
from rummy.players.computer import computer
from rummy.players.turn import Turn
from rummy.rules.moves import Knock, Move, read_move
from rummy.storage.folder import fingerprint
from rummy.wording.phrases import plain
from rummy.wording.reasons import Alike, Judgement
from tools.review.hands import TABLES, positions
from tools.review.playouts import gain

# The level that is tempted, how many are wanted, and the most cards in the hand.
KINDS: dict[Difficulty, tuple[str, int, int]] = {
    "easy": ("easy", 7, 14),
    "middling": ("normal", 7, 15),
    "hard": ("hard", 6, 16),
}
LEAST_LOSS, LEAST_GAP = SLIP / 2, SLIP / 8  # of the tempting answer, and of every wrong one
MOST_ALIKE, MOST_MOVES, MOST_DEALS = 3, 3, 320


def moves_of(turn: Turn, view: View) -> tuple[Move, ...]:
    """As an answer is given. A knock leaves its layout to the game."""
    moves = turn.moves if view.table.phase == "play" else turn.moves[:1]
    return tuple(Knock(move.card) if isinstance(move, Knock) else move for move in moves)


def is_clear(view: View) -> bool:
    """Whether one answer, or two that are alike, stand well clear of the rest."""
    best, *others = turns(view)
    losses = [loss(view, best, turn) for turn in others]
    short = len(moves_of(best, view)) <= MOST_MOVES
    return short and losses.count(0) <= 1 and min(filter(None, losses), default=0) >= LEAST_GAP


def tempting(view: View) -> tuple[Difficulty, Decision] | None:
    def errs(level: str, seed: int = 0) -> bool:
        return computer(level, seed).choose(view) != turns(view)[0].moves[0]

    if errs("normal"):
        difficulty: Difficulty = "hard" if errs("hard") else "middling"
        return difficulty, answer_of(KINDS[difficulty][0], view)
    # Easy slips by chance, so it is given several tries.
    seed = next((seed for seed in range(4) if errs("easy", seed)), None)
    return None if seed is None else ("easy", answer_of("easy", view, seed))


def proofs(game: Game, tempted: Decision) -> tuple[Proof, ...]:
    """The play-outs' evidence against the wrong answers. Empty unless it confirms the best one."""
    view, found = tempted.view, []
    best, *others = turns(view)
    wrong = [turn for turn in others if loss(view, best, turn)]
    for moves in dict.fromkeys(moves_of(turn, view) for turn in (tempted.chosen, *wrong[:1])):
        gained = gain(game.hand, moves_of(best, view), moves, MOST_DEALS, game.seed)
        if not gained.settled or gained.wins < 0:
            return ()
        figures = round(gained.wins, 4), round(gained.error, 4)
        found.append(Proof(tuple(map(str, moves)), *figures, gained.deals))
    return tuple(found)


def reason(game: Game, wrong: Sequence[str]) -> tuple[type, str] | None:
    """Its kind and its words, with each card between bars as in a lesson. None if it is vague."""
    view = game.view(0)
    found = compare(view, turns(view)[0], following(view, list(map(read_move, wrong))))
    if isinstance(found, Alike | Judgement):
        return None
    words = on_its_own(found, view, game.names(0))
    return type(found), "".join(f"|{plain(c)}|" if plain(c) != c else c for c in words)


def renewed(puzzle: Starter) -> Starter:
    """With the difficulty that today's players find in it, and today's reason if there is one."""
    game = puzzle.game()
    view = game.view(0)

    def fails(level: str) -> bool:
        answer = answer_of(level, view)
        settled = puzzle.settles(moves_of(answer.chosen, view))
        return not (answer.is_right if settled is None else settled)

    difficulty: Difficulty = (
        "easy" if not fails("normal") else "hard" if fails("hard") else "middling"
    )
    same = puzzle.settles(moves_of(turns(view)[0], view))
    why = reason(game, puzzle.beats[0].moves) if same else None
    return replace(puzzle, difficulty=difficulty, why=why[1] if why else puzzle.why)


def new_ones(preset: str, seed: int, made: Sequence[Starter]) -> Iterator[Starter]:
    """Yields new puzzles without end, of each difficulty that `made` still lacks."""
    alike: Counter[tuple[Difficulty, type]] = Counter()
    used = {puzzle.game().seed for puzzle in made}
    for game in positions(TABLES[preset], ("normal", "hard"), Random(f"{preset} {seed}")):
        view = game.view(0)
        fresh = game.seed not in used and not (game.hands[1:] or view.table.put_down)
        if not (fresh and view.table.stock and is_clear(view)) or not (found := tempting(view)):
            continue
        difficulty, tempted = found
        _, wanted, most_cards = KINDS[difficulty]
        enough = sum(puzzle.difficulty == difficulty for puzzle in made) >= wanted
        if enough or len(view.cards) > most_cards or tempted.loss < LEAST_LOSS:
            continue
        why = reason(game, [str(move) for move in moves_of(tempted.chosen, view)])
        if why and alike[difficulty, why[0]] < MOST_ALIKE and (beats := proofs(game, tempted)):
            alike[difficulty, why[0]] += 1
            used.add(game.seed)
            answer, file = tuple(map(str, moves_of(turns(view)[0], view))), encode(game, {})
            yield Starter(fingerprint(game), difficulty, answer, why[1], beats, msgspec.Raw(file))


def make(preset: str, seed: int) -> list[Starter]:
    old = starters(preset) if asset("puzzles", f"{preset}.json").exists() else ()
    made = list(map(renewed, old))
    more = new_ones(preset, seed, made)
    while len(made) < sum(wanted for _, wanted, _ in KINDS.values()):
        made.append(next(more))
        print(len(made), made[-1].difficulty, made[-1].answer, made[-1].why, flush=True)
    order = get_args(Difficulty)
    return sorted(made, key=lambda s: (order.index(s.difficulty), -s.beats[0].loses))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("presets", nargs="+", choices=sorted({*STARTER_SETS.values()}))
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    for preset in options.presets:
        lines = b",\n".join(map(msgspec.json.encode, make(preset, options.seed)))
        asset("puzzles", f"{preset}.json").write_bytes(b"[\n" + lines + b"\n]\n")


if __name__ == "__main__":
    main()
