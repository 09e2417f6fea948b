"""A finished game's summary, from the reviews of its hands."""

from collections.abc import Sequence

from rummy.coach.findings import HandReview, Luck, Split
from rummy.coach.story import luck_or_play
from rummy.wording.odds import percent
from rummy.wording.phrases import Names, counted

MOST_TURNING_POINTS = 3


def chances(hands: Sequence[HandReview]) -> list[float]:
    """The chance of winning the game: before it, and after each hand."""
    return [hands[0].wins[0], *(hand.wins[1] for hand in hands)]


def summed(hands: Sequence[HandReview]) -> Split:
    luck = Luck(
        sum(hand.luck.deal for hand in hands),
        sum(hand.luck.draws for hand in hands),
        sum(hand.luck.others for hand in hands),
    )
    return Split(sum(hand.average for hand in hands), luck, sum(hand.play for hand in hands))


def turning_points(hands: Sequence[HandReview]) -> list[int]:
    """The hands that moved the chance of winning most, in the order played. They count from 0."""
    swings = [abs(after - before) for before, after in (hand.wins for hand in hands)]
    moved = [number for number, swing in enumerate(swings) if swing > 0]
    return sorted(sorted(moved, key=lambda number: -swings[number])[:MOST_TURNING_POINTS])


def game_story(hands: Sequence[HandReview], names: Names) -> str:
    course, slips = chances(hands), sum(len(hand.slips) for hand in hands)
    won, start, middle = course[-1] == 1, course[0], course[1:-1]
    said = [f"It took {counted(len(hands), 'hand')}."]
    if won and min(middle, default=1) < 0.8 * start:
        said.append(f"You came back from a chance of {percent(min(middle))}.")
    elif not won and max(middle, default=0) > 1.2 * start:
        said.append(f"At best your chance of winning was {percent(max(middle))}.")
    return " ".join([*said, luck_or_play(summed(hands), won, slips, names)])
