"""A review in words and in plain data, for the window and the terminal."""

from functools import lru_cache
from typing import Any

from rummy.coach.findings import Decision, HandReview
from rummy.wording.moves import advice, done
from rummy.wording.phrases import RANK_NAMES, plain, signed

# Luck within this many points of none is not remarked on.
_ORDINARY_LUCK = {"rummy": 8, "traditional": 8, "rummy500": 25, "gin": 8}
# By luck, and then for no slip, one and several.
_VERDICTS = {
    1: ("A lucky hand, cleanly played", "A lucky hand, one slip", "A lucky hand, {} slips"),
    0: ("An even hand, cleanly played", "An even hand, one slip", "An even hand, {} slips"),
    -1: (
        "An unlucky hand, cleanly played",
        "An unlucky hand, one slip",
        "An unlucky hand, {} slips",
    ),
}


def in_words(number: int) -> str:
    return RANK_NAMES[number - 1] if 2 <= number <= 10 else str(number)


def verdict(reviewed: HandReview) -> str:
    luck, slips = reviewed.luck.total, len(reviewed.mistakes)
    fortune = 0 if abs(luck) < _ORDINARY_LUCK[reviewed.rules.preset] else 1 if luck > 0 else -1
    return _VERDICTS[fortune][min(slips, 2)].format(in_words(slips))


def shares(reviewed: HandReview) -> tuple[int, int, int, int]:
    """Average, luck, play and result as whole numbers that still add up."""
    average, play, result = map(round, (reviewed.average, reviewed.play, reviewed.result))
    # What rounding leaves over goes to luck, so that flawless play stays at 0.
    return average, result - average - play, play, result


@lru_cache(maxsize=8)
def explanation(decision: Decision) -> tuple[str, str]:
    """What was wrong with the move played, and the better move."""
    from rummy.coach.hint import why_not  # numpy, which the review has loaded by now

    view = decision.view
    return why_not(view, [decision.played]).words, advice(decision.best[0], view.table)


def as_data(reviewed: HandReview) -> dict[str, Any]:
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
                "wins_lost": decision.wins_lost,
                "mistake": decision.is_mistake,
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
        wrong, better = explanation(slip)
        played = f"{done(slip.played, slip.view.table)} {wrong}".strip()
        lines += [f"  Turn {slip.turn}, cost {slip.cost:.1f}: {played}", f"    Better: {better}"]
    return plain("\n".join(lines)).replace("−", "-")
