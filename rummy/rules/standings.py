"""From the hands' results to the totals, the winner and what is added or paid at the end."""

from collections.abc import Sequence

from msgspec import Struct

from rummy.rules.options import Rules
from rummy.rules.state import Result


class Bonus(Struct, frozen=True):
    """What Gin adds to a seat's total when the game ends."""

    hands_won: int
    boxes: int
    game: int
    shutout: int


class Standings(Struct, frozen=True):
    rules: Rules
    totals: tuple[int, ...]
    hands_counted: int = 0

    def after(self, result: Result) -> "Standings":
        totals = tuple(a + b for a, b in zip(self.totals, result.scores, strict=True))
        return Standings(self.rules, totals, self.hands_counted + result.counts)

    @property
    def merits(self) -> tuple[int, ...]:
        """The totals, turned so that more is better."""
        return tuple(better(self.rules) * total for total in self.totals)

    @property
    def played_out(self) -> bool:
        """Whether only a tie could keep the game going."""
        if self.rules.deals is None:
            return max(self.totals) >= self.rules.target
        return self.hands_counted >= self.rules.deals

    @property
    def winner(self) -> int | None:
        return _sole_best(self.merits) if self.played_out else None

    @property
    def settlement(self) -> tuple[int, ...] | None:
        if self.winner is None or not self.rules.settle:
            return None
        return tuple(sum(mine - other for other in self.merits) for mine in self.merits)

    def bonuses(self, results: Sequence[Result]) -> tuple[Bonus, ...]:
        """Empty but for a finished game of Gin."""
        if self.winner is None or self.rules.preset != "gin":
            return ()
        won = [sum(result.scores[seat] > 0 for result in results) for seat in (0, 1)]
        game = [self.rules.game_bonus * (seat == self.winner) for seat in (0, 1)]
        return tuple(
            Bonus(won[s], won[s] * self.rules.box_bonus, game[s], 0 if won[1 - s] else game[s])
            for s in (0, 1)
        )

    def final(self, results: Sequence[Result]) -> tuple[int, ...] | None:
        if self.winner is None:
            return None
        added = [b.boxes + b.game + b.shutout for b in self.bonuses(results)]
        return tuple(map(sum, zip(self.totals, added, strict=True))) if added else self.totals


def better(rules: Rules) -> int:
    """The sign that makes more points better."""
    return -1 if rules.scoring == "penalty" else 1


def hand_winner(result: Result, rules: Rules) -> int | None:
    """The seat that did best in a hand, if one did."""
    return _sole_best([better(rules) * score for score in result.scores])


def _sole_best(merits: Sequence[int]) -> int | None:
    best = max(merits)
    return merits.index(best) if merits.count(best) == 1 else None
