"""Sittings made from a finished hand. They save nothing, and leave its game as it was."""

from rummy.game.game import Game
from rummy.game.hand import Hand
from rummy.sitting.notes import note_by_seat
from rummy.sitting.sitting import Sitting


def retry(sitting: Sitting, hand_number: int, moves: int) -> Sitting:
    """The hand as it stood after that many moves. Undo goes back no further."""
    played = sitting.game
    hand = played.hands[hand_number]
    game = _reseated(sitting, list(range(len(played.seats))), hand)
    game.hands = [*played.hands[:hand_number], hand.after(moves)]
    again = Sitting(game, sort=sitting.person.sort, alone=sitting.seat)
    again.undo_stop = moves
    return again


def swapped(sitting: Sitting, hand_number: int, other: int) -> Sitting:
    """The same deal, with the player and that opponent in each other's seats."""
    played = sitting.game
    hand, seats = played.hands[hand_number], list(range(len(played.seats)))
    seats[sitting.seat], seats[other] = seats[other], seats[sitting.seat]
    game = _reseated(sitting, seats, hand)
    game.hands = [Hand(hand.deal, hand.standings.exchanged(sitting.seat, other))]
    return Sitting(game, sort=sitting.person.sort, alone=other)


def _reseated(sitting: Sitting, seats: list[int], hand: Hand) -> Game:
    """A game with the same players, in that order."""
    played = sitting.game
    game = Game(played.rules, [played.seats[n] for n in seats], played.seed, hand.deal)
    note_by_seat(game, "portraits", [sitting.portraits[n] for n in seats])
    note_by_seat(game, "regulars", [sitting.regulars[n] for n in seats])
    return game
