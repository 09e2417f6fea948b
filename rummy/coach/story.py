"""A review in plain sentences: how it went, whether luck or play decided it, and what to learn."""

from collections.abc import Sequence

from msgspec import Struct

from rummy.coach.findings import BIG_SLIP, SLIP, Decision, HandReview, Luck, Split
from rummy.rules.moves import Discard, Move, PutDown, cards_played
from rummy.rules.options import Rules
from rummy.rules.state import Result, Table
from rummy.wording.moves import advice, done
from rummy.wording.odds import percent
from rummy.wording.phrases import Names, counted, figure, in_words, listed

_WORTH_SAYING = 2  # points that play cost
_MOST_NAMED = 2  # melds and lay-offs in one turn
# By where most of the luck lay: when it was good, and when it was bad.
_SOURCES = {
    "deal": ("You were dealt good cards.", "You were dealt poor cards."),
    "draws": ("The stock was kind to you.", "The stock was unkind to you."),
    "others": ("Things went badly for {rival}.", "Things went well for {rival}."),
}
MOST_TURNING_POINTS = 3


def slips_counted(slips: int) -> str:
    return ("no slips", "one slip")[slips] if slips < 2 else f"{in_words(slips)} slips"


def _own_score(rules: Rules, result: Result, seat: int, names: Names) -> str:
    """The player's score, in the games whose heading does not give it. Otherwise empty."""
    scores = result.scores
    if rules.scoring == "penalty":
        return f"You took {counted(scores[seat], 'penalty point')}."
    if not rules.variant.table_scores:
        return ""
    best = max((n for n in range(len(scores)) if n != seat), key=scores.__getitem__)
    return f"You scored {figure(scores[seat])}, and {names.by_seat[best]} {figure(scores[best])}."


def _chance_now(before: float, after: float) -> str:
    if percent(before) == percent(after):
        return f"Your chance of winning the game stays at {percent(after)}."
    if after > before:
        return f"Your chance of winning the game rose from {percent(before)} to {percent(after)}."
    return f"Your chance of winning the game fell from {percent(before)} to {percent(after)}."


def luck_or_play(
    split: Split, won: bool | None, slips: int, names: Names, briefly: bool = False
) -> str:
    """`won` is None for a draw. Play never adds points, so it can only keep a win or lose one.

    With `briefly` it is one sentence, which leaves out where the luck came from.
    """
    _, luck, play, _ = split.rounded
    source, made = "" if briefly else f" {_source(split.luck, names)}", slips_counted(slips)
    cost = f"about {counted(-play, 'point')}"
    if not slips and -play >= _WORTH_SAYING:
        made += f", though small things cost you {cost}"
    if won and slips:
        return f"You came out ahead, in spite of {made}.{source * (luck > 0)}"
    if won:
        return f"You made good use of your cards, with {made}.{source * (luck > 0)}"
    if won is False and luck < min(0, play):
        return f"Luck decided it more than play, and you made {made}.{source}"
    if won is False and -play >= _WORTH_SAYING:
        if slips:
            return f"Play decided it more than luck: it cost you {cost}, with {made}."
        return f"You made no slips, but small things added up to {cost}."
    return f"There was little in it, and you made {made}."


def _source(luck: Luck, names: Names) -> str:
    bad = luck.total < 0
    parts = {"deal": luck.deal, "draws": luck.draws, "others": luck.others}
    most = (min if bad else max)(parts, key=parts.__getitem__)
    rivals = [name for seat, name in enumerate(names.by_seat) if seat != names.you]
    return _SOURCES[most][bad].format(rival=rivals[0] if len(rivals) == 1 else "the others")


def verdict(reviewed: HandReview, names: Names, briefly: bool = True) -> str:
    won = reviewed.result > 0 if reviewed.result else None
    return luck_or_play(reviewed.split, won, len(reviewed.slips), names, briefly)


def opening(reviewed: HandReview, result: Result, names: Names) -> str:
    """A review's opening sentences. `names.you` must be the reviewed seat."""
    assert names.you is not None
    decided = verdict(reviewed, names, briefly=False)
    score, (before, after) = _own_score(reviewed.rules, result, names.you, names), reviewed.wins
    if after in (0, 1):
        ended = "That won you the game." if after else "With that the game was lost."
        return f"{score} {ended} {decided}".strip()
    return f"{score} {decided} {_chance_now(before, after)}".strip()


def turn_in_words(moves: Sequence[Move], table: Table) -> str:
    """The moves, worded as advice. Before the draw, only the first move is given."""
    return " ".join(_steps(moves, table))


def _steps(moves: Sequence[Move], table: Table) -> list[str]:
    if table.phase != "play":
        return [advice(moves[0], table)]
    down = [move for move in moves if isinstance(move, PutDown)]
    if len(down) <= _MOST_NAMED:
        return [advice(move, table) for move in moves]
    cards = counted(sum(len(cards_played(move)) for move in down), "card")
    last = [advice(move, table) for move in moves[-1:] if isinstance(move, Discard)]
    return [f"Put down {cards}.", *last]


class FirstPage(Struct, frozen=True):
    """Two sentences. The second is about the move at that place in that hand, if there is one."""

    first: str
    second: str
    hand: int = 0
    place: int | None = None
    title: str = ""


def first_page(hands: Sequence[HandReview], verdict: str, won: bool) -> FirstPage:
    """Tells of the worst slip, else the best move, else the worst lesser fault.

    With both a slip and a good move, praise replaces `verdict` if the player won, or if the good
    move gained at least as much as the slip lost.
    """
    goods = [(hand.good.gain, n, hand.good) for n, hand in enumerate(hands) if hand.good]
    faults = [(h.decisions[p].loss, n, p) for n, h in enumerate(hands) for p in h.faults]
    lost, worst, place = max(faults, default=(0, 0, None))

    def when(number: int, made: Decision) -> str:
        return f"turn {made.turn}" + f" of hand {number + 1}" * (len(hands) > 1)

    if goods:
        gain, number, good = max(goods, key=lambda each: each[0])
        made = hands[number].decisions[good.place]
        played = _clause(done(made.played, made.view.table))
        praise = f"You played well on {when(number, made)}, when {played}."
        if lost < SLIP:
            return FirstPage(verdict, praise, number, good.place, good.remark.name)
        verdict = praise if won or gain >= lost else verdict
    if place is None:
        if any(hand.decisions for hand in hands):
            return FirstPage(verdict, "No move of yours was clearly worse than the best.")
        return FirstPage(verdict, "It was over before your turn came.")
    made = hands[worst].decisions[place]
    played = _clause(done(made.played, made.view.table))
    better = listed([_clause(step) for step in _steps(made.best, made.view.table)])
    how_much = "better" if made.is_slip else "a little better"
    lesson = f"On {when(worst, made)} {played}, but it was {how_much} to {better}."
    return FirstPage(verdict, lesson, worst, place, hands[worst].faults[place].name)


def _clause(sentence: str) -> str:
    return sentence[0].lower() + sentence[1:].removesuffix(".")


def played_and_better(decision: Decision) -> str:
    table = decision.view.table
    return f"{done(decision.played, table)} Better: {turn_in_words(decision.best, table)}"


def price(decision: Decision) -> str:
    """What a move gave up, as a sentence."""
    if not decision.better:
        return "Expert finds nothing better."
    if decision.is_right:
        return "It is about as good as the best."
    before, after = percent(decision.better.wins), percent(decision.chosen.wins)
    cost = f"It cost about {counted(max(1, round(decision.cost)), 'point')}"
    if before == after or not decision.wins_lost:
        return f"{cost}."
    if decision.cost < 0.5:
        return f"It cut your chance of winning the game from {before} to {after}."
    return f"{cost}, and cut your chance of winning the game from {before} to {after}."


def short_price(decision: Decision) -> str:
    """What a move gave up, in a word or two for a list."""
    if not decision.better:
        return "Best"
    if decision.is_right:
        return "As good"
    if not decision.is_slip:
        return "A small thing"
    return "A big slip" if decision.loss >= BIG_SLIP else "A slip"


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
