"""A review in words and in plain data, for the window and the terminal. Imports numpy."""

from typing import Any

from rummy.coach.decisions import Decision
from rummy.coach.reasons import reason
from rummy.coach.review import HandReview, review
from rummy.game.game import Game
from rummy.wording.moves import advice, done
from rummy.wording.phrases import RANK_NAMES, plain, signed

# Luck within this many points of none is not remarked on.
_ORDINARY_LUCK = {"rummy": 8, "traditional": 8, "rummy500": 25, "gin": 8}


def verdict(reviewed: HandReview) -> str:
    luck, slips = reviewed.luck.total, len(reviewed.mistakes)
    lucky = "Good" if luck > 0 else "Bad"
    fortune = "Even" if abs(luck) < _ORDINARY_LUCK[reviewed.rules.preset] else lucky
    if slips < 2:
        return f"{fortune} luck, {'one slip' if slips else 'cleanly played'}"
    return f"{fortune} luck, {RANK_NAMES[slips - 1] if slips <= 10 else slips} slips"


def shares(reviewed: HandReview) -> tuple[int, int, int, int]:
    """Average, luck, play and result as whole numbers that still add up."""
    parts = [reviewed.average, reviewed.luck.total, reviewed.play]
    whole, result = [round(part) for part in parts], round(reviewed.result)
    # What rounding leaves over goes to luck, so that a clean hand's play stays at 0.
    return whole[0], result - whole[0] - whole[2], whole[2], result


def turn_of(decision: Decision) -> int:
    """Which of the seat's own turns it was, from 1."""
    table = decision.view.table
    return table.turns // len(table.held) + 1


def better_move(decision: Decision) -> str:
    view = decision.view
    return f"{advice(decision.best[0], view.table)} {reason(view, decision.best)}"


def reviews(game: Game, seat: int) -> list[HandReview]:
    return [review(hand, seat) for hand in game.hands if hand.state.table.result]


def as_data(reviewed: HandReview) -> dict[str, Any]:
    mistakes = set(reviewed.mistakes)
    return {
        "result": reviewed.result,
        "average": reviewed.average,
        "luck": reviewed.luck.total,
        "play": reviewed.play,
        "decisions": [
            {
                "move": place,
                "played": str(decision.played),
                "best": str(decision.best[0]),
                "cost": decision.cost,
                "mistake": place in mistakes,
            }
            for place, decision in reviewed.decisions.items()
        ],
    }


def as_text(reviewed: HandReview, number: int) -> str:
    average, luck, play, result = map(signed, shares(reviewed))
    lines = [
        f"Hand {number}: {verdict(reviewed).lower()}",
        f"  Average hand {average}, luck {luck}, play {play}: result {result}",
    ]
    for place in reviewed.slips:
        slip = reviewed.decisions[place]
        lines += [
            f"  Turn {turn_of(slip)}: {done(slip.played, slip.view.table)} Cost {slip.cost:.1f}.",
            f"    Better: {better_move(slip)}",
        ]
    return plain("\n".join(lines)).replace("−", "-")
