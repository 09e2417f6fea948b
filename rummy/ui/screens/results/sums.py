"""What each seat shows when a hand is over: its cards, a figure, and the working behind it."""

from msgspec import Struct

from rummy.rules.deadwood import Layout, best_layout
from rummy.rules.points import hand_points, table_points
from rummy.rules.standings import better
from rummy.rules.state import Result, Table
from rummy.ui.kit.groups import Group, loose_group, meld_group
from rummy.ui.paint import theme
from rummy.wording.phrases import signed

_BONUS = {"double": " × 2", "plus_10": " + 10"}
_BAD_LOSS = 30  # points, at the least


class SeatSum(Struct, frozen=True):
    groups: list[Group]
    figure: str
    working: str
    lit: bool = False


def seat_sum(table: Table, result: Result, seat: int) -> SeatSum:
    if result.showdown:
        return _showdown(table, result, seat)
    rules, score = table.rules, result.scores[seat]
    if rules.variant.knocking:
        layout = best_layout(result.cards[seat])
        return SeatSum(_laid_out(layout, table), str(layout.deadwood), "deadwood")
    groups = [loose_group(result.cards[seat], rules)]
    left = [hand_points(cards, rules) for cards in result.cards]
    went_out = not result.cards[seat]
    if rules.variant.table_scores:
        down = table_points(table.melds, seat, rules)
        working = f"{down} down − {left[seat]} held"
        return SeatSum(groups, signed(score), working, score == max(result.scores))
    bonus = _BONUS[rules.going_rummy] if result.outcome == "rummy" else ""
    if rules.scoring == "penalty" and score:
        opened = any(meld.owner == seat for meld in table.melds)
        why = "penalty" if opened or not rules.variant.must_open else "never opened"
        working = f"{left[seat]}{bonus} penalty" if bonus else why
        return SeatSum(groups, str(score), working)
    if not score:
        words = "no penalty" if went_out else "left in hand"
        return SeatSum(groups, str(left[seat]), words, went_out)
    if not went_out:
        return SeatSum(groups, signed(score), f"held only {left[seat]}", lit=True)
    gains = [str(points) for other, points in enumerate(left) if other != seat]
    working = " + ".join(gains) if len(gains) in (2, 3) else "for going out"
    return SeatSum(groups, signed(score), f"{sum(left)}{bonus}" if bonus else working, lit=True)


def lost_badly(table: Table, seat: int) -> bool:
    """Whether the seat lost to a rare feat or by many points, and so may suspect the deal."""
    result, rules = table.result, table.rules
    assert result
    merits = [better(rules) * score for score in result.scores]
    behind: float = max(merits) - merits[seat]
    if not rules.variant.table_scores and rules.scoring != "penalty":
        behind /= len(merits) - 1  # The winner scores what all the others held.
    in_one_turn = result.outcome in ("out", "rummy") and result.seat not in table.opened
    stroke = in_one_turn or result.outcome in ("gin", "big_gin", "undercut")
    return behind > 0 and (stroke or behind >= max(_BAD_LOSS, rules.target / 4))


def _laid_out(layout: Layout, table: Table) -> list[Group]:
    melds = [meld_group(meld, table.rules) for meld in layout.melds]
    return [*melds, loose_group(layout.loose, table.rules)]


def _showdown(table: Table, result: Result, seat: int) -> SeatSum:
    shown = result.showdown
    assert shown
    layout = shown.knocker if seat == result.seat else shown.defender
    groups = _laid_out(layout, table)
    if seat != result.seat:
        # A group for each meld: side by side, they would look like a run that is none.
        groups[-1:-1] = [
            Group(list(cards), "Laid off", colour=theme.BETTER) for cards in shown.laid_off
        ]
    return SeatSum(groups, str(layout.deadwood), "deadwood", result.scores[seat] > 0)
