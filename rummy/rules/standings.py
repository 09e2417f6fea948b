"""From the hands' results to the totals, the winner and what is added or paid at the end."""

from collections.abc import Sequence

from msgspec import Struct

from rummy.rules.options import Rules
from rummy.rules.state import Result


class Bonus(Struct, frozen=True):
    """What Gin adds to a seat's score in one column when the game ends."""

    boxes: int
    game: int
    shutout: int


class Column(Struct, frozen=True):
    """One game of Gin on the score sheet. Hollywood scores three at once."""

    scores: tuple[int, ...] = (0, 0)
    hands_won: tuple[int, ...] = (0, 0)
    winner: int | None = None

    def after(self, result: Result, target: int) -> "Column":
        scores = _added(self.scores, result.scores)
        won = _added(self.hands_won, [score > 0 for score in result.scores])
        return Column(scores, won, _sole_best(scores) if max(scores) >= target else None)

    def bonus(self, seat: int, rules: Rules) -> Bonus:
        game = rules.game_bonus * (seat == self.winner)
        shutout = 0 if self.hands_won[1 - seat] else game
        return Bonus(self.hands_won[seat] * rules.box_bonus, game, shutout)

    def final(self, seat: int, rules: Rules) -> int:
        bonus = self.bonus(seat, rules)
        return self.scores[seat] + bonus.boxes + bonus.game + bonus.shutout


class Standings(Struct, frozen=True):
    rules: Rules
    totals: tuple[int, ...]
    hands_counted: int = 0
    written: tuple[Column, ...] = ()  # the columns, once a hand has been scored

    @property
    def columns(self) -> tuple[Column, ...]:
        """Empty but in Gin."""
        count = 3 if self.rules.hollywood else int(self.rules.variant.knocking)
        return self.written or (Column(),) * count

    def columns_for(self, seat: int) -> list[int]:
        """Where that seat would score a hand: each open column it has scored in, and one more."""
        still_open = [(n, c) for n, c in enumerate(self.columns) if c.winner is None]
        fresh = [n for n, column in still_open if not column.hands_won[seat]]
        return [n for n, _ in still_open if n not in fresh[1:]]

    def after(self, result: Result) -> "Standings":
        winner = _sole_best(result.scores)
        scored = [] if winner is None else self.columns_for(winner)
        columns = tuple(
            column.after(result, self.rules.target) if n in scored else column
            for n, column in enumerate(self.columns)
        )
        times = len(scored) if self.rules.hollywood else 1
        totals = _added(self.totals, [times * score for score in result.scores])
        return Standings(self.rules, totals, self.hands_counted + result.counts, columns)

    def exchanged(self, one: int, other: int) -> "Standings":
        """With those two seats in each other's places."""
        totals = list(self.totals)
        totals[one], totals[other] = totals[other], totals[one]
        columns = tuple(
            Column(c.scores[::-1], c.hands_won[::-1], None if c.winner is None else 1 - c.winner)
            for c in self.written
        )
        return Standings(self.rules, tuple(totals), self.hands_counted, columns)

    @property
    def merits(self) -> tuple[int, ...]:
        """The totals, turned so that more is better."""
        return tuple(better(self.rules) * total for total in self.totals)

    @property
    def played_out(self) -> bool:
        """Whether only a tie could keep the game going."""
        if self.rules.hollywood:
            return all(column.winner is not None for column in self.columns)
        if self.rules.deals is None:
            return max(self.totals) >= self.rules.target
        return self.hands_counted >= self.rules.deals

    @property
    def winner(self) -> int | None:
        if not self.played_out:
            return None
        if not self.rules.hollywood:
            return _sole_best(self.merits)
        sums, won = self._with_bonuses(), [column.winner for column in self.columns]
        return max((0, 1), key=lambda seat: (sums[seat], won.count(seat)))

    @property
    def settlement(self) -> tuple[int, ...] | None:
        if self.winner is None or not self.rules.settle:
            return None
        return tuple(sum(mine - other for other in self.merits) for mine in self.merits)

    @property
    def final(self) -> tuple[int, ...] | None:
        if self.winner is None:
            return None
        return self._with_bonuses() if self.columns else self.totals

    def _with_bonuses(self) -> tuple[int, ...]:
        return tuple(sum(c.final(seat, self.rules) for c in self.columns) for seat in (0, 1))


def better(rules: Rules) -> int:
    """The sign that makes more points better."""
    return -1 if rules.scoring == "penalty" else 1


def hand_winner(result: Result, rules: Rules) -> int | None:
    """The seat that did best in a hand, if one did."""
    return _sole_best([better(rules) * score for score in result.scores])


def _added(these: Sequence[int], those: Sequence[int]) -> tuple[int, ...]:
    return tuple(a + b for a, b in zip(these, those, strict=True))


def _sole_best(merits: Sequence[int]) -> int | None:
    best = max(merits)
    return merits.index(best) if merits.count(best) == 1 else None
