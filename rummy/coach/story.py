"""A review in plain sentences: how it went, whether luck or play decided it, and what to learn."""

from collections.abc import Sequence

from rummy.coach.findings import MISTAKE, Decision, HandReview, Luck, Split
from rummy.coach.odds import percent
from rummy.rules.moves import Discard, Move, PutDown, cards_played
from rummy.rules.options import Rules
from rummy.rules.state import Result, Table
from rummy.wording.moves import advice, done
from rummy.wording.phrases import Names, counted, figure, in_words

_ORDINARY_LUCK = 2  # within so many least mistakes of none, it is not remarked on
_MOST_NAMED = 2  # melds and lay-offs in one turn
# By where most of the luck lay: when it was good, and when it was bad.
_SOURCES = {
    "deal": ("You were dealt good cards.", "You were dealt poor cards."),
    "draws": ("The stock was kind to you.", "The stock was unkind to you."),
    "others": ("Things went badly for {rival}.", "Things went well for {rival}."),
}


def slips_counted(slips: int) -> str:
    return ("no slips", "one slip")[slips] if slips < 2 else f"{in_words(slips)} slips"


def _own_score(rules: Rules, result: Result, seat: int, names: Names) -> str:
    """Where the heading, which says how the hand ended, has no score in it."""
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


def luck_or_play(split: Split, won: bool | None, slips: int, rules: Rules, names: Names) -> str:
    """`won` is None for a draw. Play never adds points, so it can only keep a win or lose one."""
    luck, lost, least = split.luck.total, -split.play, MISTAKE[rules.preset]
    source, made = _source(split.luck, names), slips_counted(slips)
    if won and not slips:
        if luck < _ORDINARY_LUCK * least:
            return "Sound play decided it: you had no great luck, and made no slips."
        return f"You played soundly, and luck did the rest. {source}"
    if won and luck > 0:
        return f"Luck decided it: you came out ahead in spite of {made}. {source}"
    if won is False and lost >= least and lost > -luck:
        if slips:
            return f"Play decided it more than luck: you made {made}."
        return "Play decided it more than luck: you made no slips, but the costs added up."
    if won is False and luck < 0:
        verdict = "Luck decided it more than play." if slips else "Luck decided it, not your play."
        return f"{verdict} {source}"
    if won is None and lost >= least:
        return f"Better play might have won it. You made {made}."
    return f"There was little in it, and you made {made}."


def _source(luck: Luck, names: Names) -> str:
    bad = luck.total < 0
    parts = {"deal": luck.deal, "draws": luck.draws, "others": luck.others}
    most = (min if bad else max)(parts, key=parts.__getitem__)
    rivals = [name for seat, name in enumerate(names.by_seat) if seat != names.you]
    return _SOURCES[most][bad].format(rival=rivals[0] if len(rivals) == 1 else "the others")


def opening(reviewed: HandReview, result: Result, names: Names) -> str:
    """`names` are as the reviewed seat would put them."""
    assert names.you is not None
    won = reviewed.result > 0 if reviewed.result else None
    decided = luck_or_play(reviewed.split, won, len(reviewed.slips), reviewed.rules, names)
    score, (before, after) = _own_score(reviewed.rules, result, names.you, names), reviewed.wins
    if after in (0, 1):
        ended = "That won you the game." if after else "With that the game was lost."
        return f"{score} {ended} {decided}".strip()
    return f"{score} {decided} {_chance_now(before, after)}".strip()


def to_learn(reviewed: HandReview) -> int | None:
    """The place of the worst slip, or failing that of the worst move that had a fault."""
    lesser = sorted(reviewed.faults, key=lambda place: -reviewed.decisions[place].size)
    return next(iter(reviewed.mistakes or lesser), None)


def turn_in_words(moves: Sequence[Move], table: Table) -> str:
    """As advice. Of a turn that has not drawn, only the draw."""
    if table.phase != "play":
        return advice(moves[0], table)
    down = [move for move in moves if isinstance(move, PutDown)]
    if len(down) <= _MOST_NAMED:
        return " ".join(advice(move, table) for move in moves)
    cards = counted(sum(len(cards_played(move)) for move in down), "card")
    last = [advice(move, table) for move in moves[-1:] if isinstance(move, Discard)]
    return " ".join([f"Put down {cards}.", *last])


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
    if before == after:
        return f"It cost {decision.cost:.1f} points."
    if decision.cost < 0.05:
        return f"It cut your chance of winning the game from {before} to {after}."
    return (
        f"It cost {decision.cost:.1f} points, and cut your chance of winning the game "
        f"from {before} to {after}."
    )


def short_price(decision: Decision) -> str:
    """For a list."""
    if not decision.better:
        return "Best"
    if decision.is_right:
        return "As good"
    if decision.cost / MISTAKE[decision.view.rules.preset] >= min(1, decision.size / 2):
        return f"Cost {decision.cost:.1f}"
    return f"Game −{percent(decision.wins_lost)}"
