"""A review for the terminal, in words and in plain data."""

from typing import Any

from rummy.coach.findings import HandReview
from rummy.coach.story import opening, played_and_better, price, slips_counted
from rummy.rules.state import Result
from rummy.wording.events import headline
from rummy.wording.phrases import Names, plain, signed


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
                "mistake": decision.is_slip,
            }
            for place, decision in reviewed.decisions.items()
        ],
    }


def as_text(reviewed: HandReview, number: int, result: Result, names: Names) -> str:
    average, luck, play, total = map(signed, reviewed.split.rounded)
    slips = slips_counted(len(reviewed.slips))
    lines = [
        f"Hand {number}: {headline(result, reviewed.rules, names)}",
        f"  {opening(reviewed, result, names)}",
        f"  Average hand {average}, luck {luck}, play {play}: result {total}, with {slips}",
    ]
    for place in reviewed.slips:
        slip, fault = reviewed.decisions[place], reviewed.faults[place]
        lines += [
            f"  Turn {slip.turn}: {fault.name}. {price(slip)}",
            f"    {played_and_better(slip)} {fault.why}",
        ]
    return plain("\n".join(lines)).replace("−", "-")
