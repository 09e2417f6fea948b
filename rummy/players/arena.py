"""Matches between levels, on mirrored deals: each game number is played from every seat in turn."""

import signal
from collections.abc import Callable, Iterable, Iterator, Sequence
from math import sqrt
from multiprocessing import get_context
from os import cpu_count, environ
from random import Random
from statistics import variance
from typing import TypeVar

from msgspec import Struct
from tqdm import tqdm

from rummy.game import shuffle
from rummy.game.game import Game, Seat
from rummy.players.computer import Computer
from rummy.rules.options import Rules

Job = TypeVar("Job")
Answer = TypeVar("Answer")

Z_95 = 1.96


class Match(Struct, frozen=True):
    """One seat of the first level against the second in all the others."""

    level: str
    against: str
    rules: Rules
    seats: int = 2


class Score(Struct, frozen=True):
    """The first level's share of the games, with its 95% interval."""

    games: int
    win_rate: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.win_rate:.1%} of {self.games} games ({self.low:.1%} to {self.high:.1%})"


def wins(job: tuple[Match, int, int]) -> bool:
    """Whether the match's first level wins the game of that number from that seat."""
    match, number, place = job
    levels = [match.level if seat == place else match.against for seat in range(match.seats)]
    game = Game.dealt(match.rules, [Seat(each, each) for each in levels], number)
    while not game.over:
        if game.table.result:
            game.next_hand()
        seat = game.table.to_move
        game.play(Computer(levels[seat], seat).choose(game.view(seat)))
    return game.standings.winner == place


def fixtures(match: Match, games: int, seed: int) -> Iterator[tuple[Match, int, int]]:
    numbers = Random(seed)
    for first in range(0, games, match.seats):
        number = numbers.choice(shuffle.SEEDS)
        yield from ((match, number, place) for place in range(min(match.seats, games - first)))


def score(won: Sequence[bool], seats: int) -> Score:
    """Wilson's interval. Games on the same deals are not independent, and count accordingly."""
    games, rate = len(won), sum(won) / len(won)
    shares = [sum(won[at : at + seats]) / seats for at in range(0, games - seats + 1, seats)]
    # With few deals, or no variety among them, their variance cannot be trusted.
    trusted = len(shares) >= 30 and variance(shares) > 0
    worth = rate * (1 - rate) * len(shares) / variance(shares) if trusted else games
    pull = Z_95**2 / worth
    middle = (rate + pull / 2) / (1 + pull)
    half = sqrt(pull * (rate * (1 - rate) + pull / 4)) / (1 + pull)
    return Score(
        games, rate, max(0.0, min(rate, middle - half)), min(1.0, max(rate, middle + half))
    )


def on_every_core(
    work: Callable[[Job], Answer], jobs: Iterable[Job], count: int
) -> Iterator[Answer]:
    # The workers already fill the cores, and numpy's own threads would only fight them.
    environ["OPENBLAS_NUM_THREADS"] = "1"
    workers = min(cpu_count() or 1, count)
    # Ctrl-C reaches the workers too; only the parent should answer it.
    deaf = (signal.SIGINT, signal.SIG_IGN)
    with get_context("spawn").Pool(workers, signal.signal, deaf) as pool:
        yield from pool.imap(work, jobs)


def arena(match: Match, games: int, seed: int) -> Score:
    results = on_every_core(wins, fixtures(match, games, seed), games)
    return score(list(tqdm(results, total=games, unit="game", leave=False)), match.seats)
