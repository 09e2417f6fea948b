"""A position as text, for the terminal."""

from rummy.rules.cards import spell
from rummy.rules.opening import has_opened
from rummy.rules.options import VARIANTS, Rules
from rummy.rules.standings import Standings
from rummy.rules.state import State
from rummy.wording.events import ending
from rummy.wording.phrases import Names, counted, listed

_TASKS = {
    "offer": "{name} to take the upcard or pass.",
    "draw": "{name} to draw.",
    "play": "{name} to play.",
    "call": "{name} to call Rummy or pass.",
}


def goal(rules: Rules) -> str:
    if rules.deals is not None:
        return f"A game of {counted(rules.deals, 'hand')}"
    if rules.scoring == "penalty":
        return f"Lowest when someone has {rules.target}"
    if rules.hollywood:
        return f"Three games to {rules.target}"
    return f"First to {rules.target}"


def position(state: State, standings: Standings, hand: int, names: Names) -> str:
    table = state.table
    lines = [f"{VARIANTS[table.rules.preset].name}, hand {hand}. {goal(table.rules)}.", ""]
    width = max(map(len, names.by_seat))
    for seat, name in enumerate(names.by_seat):
        dealer = "  (dealer)" if seat == table.dealer else ""
        cards = spell(state.cards[seat]) or "no cards"
        lines.append(f"{name:{width}}  {standings.totals[seat]:5}  {cards}{dealer}")
    if table.rules.hollywood:
        for number, column in enumerate(standings.columns, 1):
            pairs = zip(names.by_seat, column.scores, strict=True)
            lines.append(f"Game {number}: {', '.join(f'{name} {n}' for name, n in pairs)}")
    if table.rules.variant.must_open:
        opened = [name for seat, name in enumerate(names.by_seat) if has_opened(table, seat)]
        lines.append(f"Opened: {listed(opened) or 'no one'}")
    if table.debts:
        lines.append(f"To be played before the discard: {spell(table.debts)}")
    if table.doubled:
        lines.append("A spade was turned up, so this hand scores double.")
    lines.append("")
    lines += [f"Meld {number}: {spell(meld.row)}" for number, meld in enumerate(table.melds)]
    lines.append(f"Pile (top last): {spell(table.pile) or 'empty'}")
    lines += [f"Stock: {counted(table.stock, 'card')}", ""]
    if table.result:
        scores = ", ".join(
            f"{n} {s}" for n, s in zip(names.by_seat, table.result.scores, strict=True)
        )
        lines.append(f"{ending(table.result, names)}. This hand: {scores}.")
    else:
        lines.append(_TASKS[table.phase].format(name=names.by_seat[table.to_move]))
    if standings.winner is not None:
        lines.append(f"{names.by_seat[standings.winner]} won the game.")
    return "\n".join(lines)
