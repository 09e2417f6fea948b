"""A game: its rules, its seats and the record of its hands."""

from collections.abc import Mapping, Sequence
from random import SystemRandom
from typing import Any

from msgspec import Struct

from rummy.game import shuffle
from rummy.game.hand import Hand
from rummy.game.view import View
from rummy.rules.cards import BadNotation, Card
from rummy.rules.dealing import check_players
from rummy.rules.moves import Move, read_move
from rummy.rules.opening import has_opened
from rummy.rules.options import Rules, read_rules
from rummy.rules.refusals import Refusal
from rummy.rules.rummy import Shuffle
from rummy.rules.standings import Standings
from rummy.rules.state import Deal, Result, Table
from rummy.wording.people import told_apart
from rummy.wording.phrases import Names, clean_name, plain
from rummy.wording.refusals import explain

LEVELS = ("easy", "normal", "hard", "expert")
OPPONENTS = ("Mabel", "Otto", "Ines", "Ravi", "June")


class IllegalMove(ValueError):
    """A move that the rules refuse, or text that is no move."""


class Seat(Struct, frozen=True):
    name: str
    player: str  # "human", or a level


class Game:
    """Public: `legal_moves`, `play`, `next_hand`, `summary` and `view`."""

    def __init__(self, rules: Rules, seats: Sequence[Seat], seed: int, first: Deal) -> None:
        self.rules = rules
        self.seats = tuple(seats)
        self.seed = seed
        self.hands = [Hand(first, Standings(rules, (0,) * len(seats)))]
        self.notes: dict[str, Any] = {}

    @classmethod
    def dealt(cls, rules: Rules, seats: Sequence[Seat], seed: int | None = None) -> "Game":
        if seed is None:
            # Twelve digits: short enough to read out, too many to search for a hand's deal.
            seed = SystemRandom().randrange(10**12)
        check_seed(seed)
        dealer = shuffle.first_dealer(seed, len(seats))
        return cls(rules, seats, seed, shuffle.deal(rules, len(seats), dealer, seed, 0))

    @property
    def hand(self) -> Hand:
        return self.hands[-1]

    @property
    def table(self) -> Table:
        return self.hands[-1].state.table

    @property
    def results(self) -> list[Result]:
        return [hand.state.table.result for hand in self.hands if hand.state.table.result]

    @property
    def standings(self) -> Standings:
        result = self.table.result
        return self.hand.standings.after(result) if result else self.hand.standings

    @property
    def over(self) -> bool:
        return self.table.result is not None and self.standings.winner is not None

    def names(self, you: int | None = None) -> Names:
        names = [clean_name(s.name) or f"Player {n}" for n, s in enumerate(self.seats, 1)]
        alone = sum(seat.player == "human" for seat in self.seats) <= 1
        return Names(tuple(told_apart(names, alone)), you)

    def view(self, seat: int) -> View:
        if type(seat) is not int or not 0 <= seat < len(self.seats):
            raise ValueError(f"this game has seats 0 to {len(self.seats) - 1}, not {seat!r}")
        return self.hand.view(seat)

    def legal_moves(self) -> list[Move]:
        hand = self.hand
        table = hand.state.table
        return hand.referee.legal_moves(table, hand.state.cards[table.to_move])

    def refusal(self, move: Move) -> Refusal | None:
        hand = self.hand
        table = hand.state.table
        return hand.referee.refusal(table, hand.state.cards[table.to_move], move)

    def play(self, move: Move | str) -> None:
        self.play_with(move, self._reshuffle)

    def play_with(self, move: Move | str, reshuffle: Shuffle) -> None:
        """Play a move, taking any reshuffle that it needs from the caller."""
        if not isinstance(move, Move):
            try:
                move = read_move(str(move))
            except BadNotation as error:
                raise IllegalMove(str(error)) from None
        if refusal := self.refusal(move):
            raise IllegalMove(f"{move}: {plain(explain(refusal, self.rules))}")
        self.hand.play(move, reshuffle)

    def _reshuffle(self, pile: tuple[Card, ...]) -> tuple[Card, ...]:
        return shuffle.shuffled(pile, self.seed, len(self.hands) - 1, self.table.renewals + 1)

    def next_hand(self) -> None:
        dealer = self.hand.referee.next_dealer(self.table)
        self.add_hand(shuffle.deal(self.rules, len(self.seats), dealer, self.seed, len(self.hands)))

    def add_hand(self, deal: Deal) -> None:
        if not self.table.result:
            raise IllegalMove(f"hand {len(self.hands)} is not over")
        if self.over:
            raise IllegalMove(f"the game ended with hand {len(self.hands)}")
        self.hands.append(Hand(deal, self.standings, self.hand.recalled()))

    def take_back(self, moves: int) -> None:
        """Return to where this hand stood after that many moves."""
        self.hands[-1] = self.hand.after(moves)

    def summary(self) -> dict[str, Any]:
        table, standings = self.table, self.standings
        result = table.result
        final, settlement = standings.final, standings.settlement
        summary: dict[str, Any] = {
            "phase": "game_over" if self.over else "hand_over" if result else table.phase,
            "to_move": None if result else table.to_move,
            "dealer": table.dealer,
            "cards": [list(map(str, cards)) for cards in self.hand.state.cards],
            "melds": [list(map(str, meld.row)) for meld in table.melds],
            "pile": list(map(str, table.pile)),
            "stock": table.stock,
            "outcome": result.outcome if result else None,
            "hand_scores": list(result.scores) if result else None,
            "scores": list(standings.totals),
            "winner": standings.winner,
            "final": list(final) if final else None,
            "settlement": list(settlement) if settlement else None,
        }
        if self.rules.variant.must_open:
            summary["opened"] = [has_opened(table, seat) for seat in range(len(self.seats))]
        columns = [{"scores": list(c.scores), "winner": c.winner} for c in standings.columns]
        return summary | {"columns": columns} if self.rules.hollywood else summary


def check_seed(seed: int) -> None:
    if type(seed) is not int or seed not in shuffle.SEEDS:
        raise ValueError(f"the seed must be a whole number from 0 to {shuffle.SEEDS[-1]}")


def new_game(rules: Mapping[str, Any], players: int = 2, seed: int | None = None) -> Game:
    """Deal a game with a human in seat 0 and "normal" players in the rest."""
    checked = read_rules(rules)
    check_players(checked, players)
    seats = [Seat("You", "human"), *(Seat(name, "normal") for name in OPPONENTS[: players - 1])]
    return Game.dealt(checked, seats, seed)
