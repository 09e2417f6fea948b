"""What a hand or a game came to, and why."""

from collections.abc import Sequence
from itertools import cycle, groupby

from rummy.rules.gin import BIG_GIN_EXTRA, WALL
from rummy.rules.melds import TableMeld
from rummy.rules.standings import Standings, hand_winner
from rummy.rules.state import Result, Table
from rummy.wording.phrases import Names, chips, counted, figure, listed
from rummy.wording.position import goal


def gin_sum(table: Table, result: Result) -> str:
    """The arithmetic of a showdown, in one line."""
    if not result.showdown:
        if table.stock == WALL:
            return "The stock reached its last two cards, so no one scores."
        return "No one scores."
    rules, score = table.rules, max(result.scores)
    knocker, defender = result.showdown.knocker.deadwood, result.showdown.defender.deadwood
    working = {
        "knock": f"{defender} − {knocker} deadwood",
        "undercut": f"{knocker} − {defender} deadwood  +  {rules.undercut_bonus} for the undercut",
        "gin": f"{defender} deadwood  +  {rules.gin_bonus} for gin",
        "big_gin": f"{defender} deadwood  +  {rules.gin_bonus + BIG_GIN_EXTRA} for big gin",
    }[result.outcome]
    if table.doubled:
        return f"{working}  =  {score // 2}, doubled by the spade  =  {score}"
    return f"{working}  =  {score}"


def hand_news(table: Table, before: Standings, names: Names) -> str:
    """What a finished hand has done besides scoring. Mostly nothing."""
    result = table.result
    assert result
    after, news = before.after(result), []
    if result.outcome in ("out", "rummy") and result.seat not in table.opened:
        news.append("Rummy! Out in one turn.")
    if table.rules.hollywood and (scorer := hand_winner(result, table.rules)) is not None:
        scored = before.columns_for(scorer)
        news.append(_of_games("It counts in game {}.", "It counts in games {}.", scored))
        if won := [n for n in scored if after.columns[n].winner is not None]:
            news.append(_of_games("That closes game {}.", "That closes games {}.", won))
    if after.winner is not None:
        news.append(winner_sentence(after, names))
    elif after.played_out:
        news.append("The best total is shared, so play goes on.")
    return " ".join(news)


def _of_games(one: str, several: str, columns: list[int]) -> str:
    return (one if len(columns) == 1 else several).format(listed([str(n + 1) for n in columns]))


def winner_sentence(standings: Standings, names: Names) -> str:
    assert standings.winner is not None
    if standings.rules.hollywood:
        return names.say(standings.winner, "You win the match!", "{name} wins the match!")
    return names.say(standings.winner, "You win the game!", "{name} wins the game!")


def why_won(standings: Standings, names: Names) -> str:
    """Wherever the figures could be read another way."""
    rules, winner, final = standings.rules, standings.winner, standings.final
    assert winner is not None
    assert final
    if rules.scoring == "penalty":
        return "Points are penalties, so the lowest total wins."
    if not standings.columns:
        return ""
    loser, sums = 1 - winner, f"{final[winner]} to {final[1 - winner]}"
    if not rules.hollywood:
        if final[winner] > final[loser]:
            return ""
        return f"The first to {rules.target} points wins. The bonuses don’t change that."
    if final[winner] == final[loser]:
        return f"The sums are level at {final[winner]}, so the winner of more games wins."
    if sum(column.winner == loser for column in standings.columns) == 2:
        return (
            f"{names.subject(loser)} won two games of the three, but the match goes to the "
            f"greater sum of all three, bonuses included: {sums}."
        )
    return f"The match goes to the greater sum of the three games, bonuses included: {sums}."


def race(standings: Standings) -> str:
    """The heading over how far each player has come."""
    rules = standings.rules
    if standings.played_out and standings.winner is None:
        return "A tie, so play goes on"
    if rules.deals is not None:
        return f"{standings.hands_counted} of {counted(rules.deals, 'hand')} played"
    return goal(rules)


def progress(standings: Standings, seat: int) -> tuple[float, str]:
    """A bar's length, from 0 to 1, and its words. The longest bar is always the best placed."""
    rules, total = standings.rules, standings.totals[seat]
    left, over = rules.target - total, standings.winner is not None
    if rules.deals is not None:
        most = max(1, *standings.totals)
        if rules.scoring == "penalty":
            return 1 - total / most, f"{total} against"
        return max(0, total / most), figure(total)
    if rules.scoring == "penalty":
        if left > 0:
            return left / rules.target, f"{left} to spare"
        return 0, f"{-left} over" if left else "At the limit"
    if left <= 0:
        return 1, "Reached"
    return max(0, total / rules.target), f"{left} short" if over else f"{left} to go"


def totals_sentence(standings: Standings, names: Names) -> str:
    if standings.final:
        return f"The final totals. {scores_sentence(standings.final, names)}"
    return f"The totals. {scores_sentence(sheet_totals(standings), names)}"


def sheet_totals(standings: Standings) -> tuple[int, ...]:
    """Each seat's, and in Hollywood those of each game in turn."""
    if standings.rules.hollywood:
        return tuple(score for column in standings.columns for score in column.scores)
    return standings.totals


def scores_sentence(scores: Sequence[int], names: Names) -> str:
    """A line of the score sheet."""
    said = [f"{name} {figure(score)}" for name, score in zip(cycle(names.by_seat), scores)]
    if len(said) == len(names.by_seat):
        return f"{', '.join(said)}."
    return " ".join(f"Game {n + 1}: {said[2 * n]}, {said[2 * n + 1]}." for n in range(3))


def who_played(meld: TableMeld, names: Names) -> str:
    runs = groupby(zip(meld.played_by, meld.row, strict=True), key=lambda pair: pair[0])
    played = (f"{names.subject(seat)} played {chips(c for _, c in run)}." for seat, run in runs)
    return " ".join(("A meld.", *played))


def times_out(times: int) -> str:
    few = {0: "Never went out", 1: "Went out once", 2: "Went out twice"}
    return few.get(times, f"Went out {times} times")
