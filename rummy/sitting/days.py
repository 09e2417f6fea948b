"""A day's deal as it is played: one hand against Mabel, and then Expert with the same cards."""

from contextlib import suppress
from datetime import date

from rummy.game.daily import daily
from rummy.game.game import Game, IllegalMove, Seat
from rummy.players.computer import computer
from rummy.rules.standings import better
from rummy.sitting.chairs import Chair, deal_to, regular_chair
from rummy.sitting.notes import note_by_seat
from rummy.task import stop_if_cancelled

OPPONENT = "mabel"
EXPERTS_FACE = "club"


def deal_of(day: date, preset: str, person: Chair) -> Game:
    dealt = daily(day, preset)
    game = deal_to(dealt.rules, [person, regular_chair(OPPONENT)], dealt.seed)
    game.notes["day"] = day.isoformat()
    return game


def day_of(game: Game) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(str(game.notes.get("day")))
    return None


def lead(game: Game) -> int:
    """How far the first seat finished the first hand ahead of the second."""
    own, other, *_ = game.results[0].scores
    return better(game.rules) * (own - other)


def _for_expert(game: Game) -> Game:
    """The same deal, with Expert marked as a human so that the review screens can show its hand."""
    seats = Seat("Expert", "human"), *game.seats[1:]
    again = Game(game.rules, seats, game.seed, game.hands[0].deal)
    note_by_seat(again, "portraits", [EXPERTS_FACE, OPPONENT])
    return again


def play_as_expert(game: Game) -> Game:
    """Slow. Each computer is seeded by its seat, as it is at the table."""
    again, players = _for_expert(game), (computer("expert", 0), computer(OPPONENT, 1))
    while not again.table.result:
        stop_if_cancelled()
        seat = again.table.to_move
        again.play(players[seat].choose(again.view(seat)))
    return again


def note_experts_hand(game: Game, experts: Game) -> None:
    """Stores Expert's moves, so that a stronger Expert in a later release can't undo a star."""
    game.notes["expert"] = [str(move) for move in experts.hand.moves]


def experts_hand(game: Game) -> Game | None:
    """Expert's hand, replayed from the notes. None if they are missing or incomplete."""
    again, moves = _for_expert(game), game.notes.get("expert")
    try:
        for move in moves if isinstance(moves, list) else ():
            again.play(move)
    except IllegalMove:
        return None
    return again if again.table.result else None


def parting(game: Game, experts: Game) -> int | None:
    """The place of the first move that differs between the two, if any does."""
    pairs = zip(game.hands[0].moves, experts.hand.moves, strict=False)
    return next((place for place, (own, other) in enumerate(pairs) if own != other), None)
