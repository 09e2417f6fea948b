"""What each seat shows when a hand is over: its cards, a figure, and the working behind it."""

from msgspec import Struct

from rummy.rules.cards import Card, together
from rummy.rules.deadwood import Layout, best_layout
from rummy.rules.gin import BIG_GIN_EXTRA, WALL
from rummy.rules.points import hand_points, played_points, table_points
from rummy.rules.state import Result, Table
from rummy.ui.kit.groups import Group, loose_group, meld_group
from rummy.ui.paint import theme
from rummy.wording.phrases import figure, signed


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
    loose = loose_group(result.cards[seat], rules)
    left = [hand_points(cards, rules) for cards in result.cards]
    went_out, played = not result.cards[seat], _played(table, seat)
    if rules.variant.spread_pile:
        down = table_points(table.melds, seat, rules)
        groups = [*played, Group(loose.cards, f"In hand: {figure(-left[seat])}", colour=theme.TEXT)]
        return SeatSum(groups, signed(score), f"{down} − {left[seat]}", score == max(result.scores))
    groups = [loose, *played]
    bonus = (
        {"double": " × 2", "plus_10": " + 10"}[rules.going_rummy]
        if result.outcome == "rummy"
        else ""
    )
    if not score:
        return SeatSum(
            groups, str(left[seat]), "went out" if went_out else "left in hand", went_out
        )
    if rules.scoring == "penalty":
        return SeatSum(groups, signed(score), f"{left[seat]}{bonus}" if bonus else "left in hand")
    gains = [str(points - left[seat]) for other, points in enumerate(left) if other != seat]
    if not went_out:
        return SeatSum(groups, signed(score), f"held only {left[seat]}", lit=True)
    working = (
        " + ".join(gains)
        if len(gains) in (2, 3) and not bonus
        else f"{sum(left)}{bonus}"
        if bonus
        else "for going out"
    )
    return SeatSum(groups, signed(score), working, lit=True)


def _played(table: Table, seat: int) -> list[Group]:
    """The seat's cards on the table: each of its melds, then its lay-offs on the others'."""
    melds: list[list[tuple[Card, int]]] = []
    lay_offs: list[tuple[Card, int]] = []
    for meld in table.melds:
        mine = [card for card, by in zip(meld.row, meld.played_by, strict=True) if by == seat]
        scored = [(card, played_points(card, meld, table.rules)) for card in mine]
        if meld.owner == seat:
            melds.append(scored)
        else:
            lay_offs += scored

    def group(scored: list[tuple[Card, int]], word: str) -> Group:
        cards = [card for card, _ in scored]
        if table.rules.variant.spread_pile:
            return Group(cards, signed(sum(points for _, points in scored)), colour=theme.BETTER)
        return Group(cards, word)

    return [*(group(meld, "Melded") for meld in melds), group(lay_offs, "Laid off")]


def _laid_out(layout: Layout, table: Table) -> list[Group]:
    melds = [meld_group(meld, table.rules) for meld in layout.melds]
    return [*melds, loose_group(layout.loose, table.rules)]


def _showdown(table: Table, result: Result, seat: int) -> SeatSum:
    shown = result.showdown
    assert shown
    layout = shown.knocker if seat == result.seat else shown.defender
    groups = _laid_out(layout, table)
    if seat != result.seat:
        groups.insert(-1, Group(list(together(shown.laid_off)), "Laid off", colour=theme.BETTER))
    return SeatSum(groups, str(layout.deadwood), "deadwood", result.scores[seat] > 0)


def gin_sum(table: Table, result: Result) -> str:
    """The arithmetic of a showdown, in one line."""
    if not result.showdown:
        return (
            "The stock reached its last two cards, so no one scores."
            if table.stock == WALL
            else "No one scores."
        )
    rules, score = table.rules, max(result.scores)
    knocker, defender = result.showdown.knocker.deadwood, result.showdown.defender.deadwood
    working = {
        "knock": f"{defender} − {knocker} deadwood",
        "undercut": f"{knocker} − {defender} deadwood  +  {rules.undercut_bonus} for the undercut",
        "gin": f"{defender} deadwood  +  {rules.gin_bonus} for gin",
        "big_gin": f"{defender} deadwood  +  {rules.gin_bonus + BIG_GIN_EXTRA} for big gin",
    }[result.outcome]
    return f"{working}  =  {score}"
