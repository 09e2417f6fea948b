"""Sittings made from a finished hand. They save nothing, and leave its game as it was."""

from typing import TypeVar

from rummy.game.game import Game
from rummy.game.hand import Hand
from rummy.sitting.sitting import Sitting

Held = TypeVar("Held")


class Retry(Sitting):
    """The hand as it stood after that many moves. Undo goes back no further."""

    def __init__(self, sitting: Sitting, hand_number: int, moves: int) -> None:
        played = sitting.game
        hand = played.hands[hand_number]
        game = Game(played.rules, played.seats, played.seed, hand.deal)
        game.hands = [*played.hands[:hand_number], hand.after(moves)]
        super().__init__(game, sort=sitting.sort)
        self._start = moves

    @property
    def can_undo(self) -> bool:
        return super().can_undo and len(self.game.hand.moves) > self._start


def swapped(sitting: Sitting, hand_number: int, other: int) -> Sitting:
    """The same deal, with the player and that opponent in each other's seats."""
    played = sitting.game
    hand = played.hands[hand_number]

    def exchange(by_seat: tuple[Held, ...]) -> tuple[Held, ...]:
        source = {sitting.seat: other, other: sitting.seat}
        return tuple(by_seat[source.get(seat, seat)] for seat in range(len(by_seat)))

    game = Game(played.rules, exchange(played.seats), played.seed, hand.deal)
    # Each player's score goes with them.
    standings = hand.standings.exchanged(sitting.seat, other)
    game.hands = [Hand(hand.deal, standings)]
    return Sitting(game, sort=sitting.sort)
