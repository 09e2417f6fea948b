"""What happened, as sentences."""

from typing import assert_never

from rummy.rules.events import (
    Called,
    Discarded,
    Drew,
    Event,
    Knocked,
    LaidOff,
    LetGo,
    Melded,
    Passed,
    Renewed,
    Swapped,
    Took,
)
from rummy.rules.options import Rules
from rummy.rules.standings import Standings
from rummy.rules.state import Result, Table
from rummy.wording.phrases import Names, chip, chips, meld_chips

MOST_TAKEN = 5  # more cards than this are counted, not shown


def sentence(event: Event, names: Names) -> str:
    who = names.subject(event.seat)
    match event:
        case Drew(_, card):
            return f"{who} drew from the stock." if card is None else f"{who} drew {chip(card)}."
        case Renewed(_, _, shuffled):
            return f"{who} shuffled the pile." if shuffled else f"{who} turned the pile over."
        case Took(_, cards):
            if len(cards) > MOST_TAKEN:
                return f"{who} took {len(cards)} cards down to {chip(cards[0])}."
            return f"{who} took {chips(cards)}."
        case Passed():
            return f"{who} passed."
        case Melded(_, cards):
            return f"{who} melded {meld_chips(cards)}."
        case LaidOff(_, card):
            return f"{who} laid off {chip(card)}."
        case Swapped(_, card):
            return f"{who} won a joker with {chip(card)}."
        case Called(_, card):
            return f"{who} called “Rummy!” and laid off {chip(card)}."
        case LetGo(_, card):
            return f"{who} let {chip(card)} go."
        case Discarded(_, card):
            return f"{who} discarded {chip(card)}."
        case Knocked(_, card):
            if card is None:
                return f"{who} melded all 11 cards."
            return f"{who} knocked with {chip(card)}."
        case _:
            assert_never(event)


def ending(result: Result, names: Names) -> str:
    """How a hand ended, as a heading with no score."""
    who = names.subject(1 - result.seat if result.outcome == "undercut" else result.seat)
    return {
        "out": f"{who} went out",
        "rummy": f"{who} went rummy",
        "blocked": "No one went out",
        "knock": f"{who} knocked",
        "undercut": f"{who} undercut the knock",
        "gin": f"{who} went gin",
        "big_gin": f"{who} made big gin",
    }[result.outcome]


def cry(table: Table, names: Names) -> str:
    """What is cried as a hand ends."""
    result = table.result
    assert result
    if result.outcome in ("out", "rummy") and result.seat not in table.opened:
        return f"Rummy! {names.subject(result.seat)} went out in one turn."
    return f"{ending(result, names)}{'.' if result.outcome == 'blocked' else '!'}"


def moment(table: Table, standings: Standings, names: Names) -> str:
    """The cry, and who has won the game if anyone has. `standings` are those before the hand."""
    assert table.result
    words = cry(table, names)
    if (winner := standings.after(table.result).winner) is None:
        return words
    return f"{words} {names.say(winner, 'You win the game!', '{name} wins the game.')}"


def headline(result: Result, rules: Rules, names: Names) -> str:
    """How a hand ended, with the score where only one seat has any."""
    points = max(result.scores)
    if rules.variant.table_scores or rules.scoring == "penalty" or not points:
        return ending(result, names)
    who = names.subject(result.scores.index(points))
    return {
        "out": f"{who} went out and scored {points}",
        "rummy": f"{who} went rummy and scored {points}",
        "blocked": f"{who} held the least and scored {points}",
        "knock": f"{who} knocked and scored {points}",
        "undercut": f"{who} undercut the knock and scored {points}",
        "gin": f"{who} went gin and scored {points}",
        "big_gin": f"{who} made big gin and scored {points}",
    }[result.outcome]
