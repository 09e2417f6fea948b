"""Why to put cards down, or hold them back."""

from collections.abc import Iterator

from rummy.coach.reasons.contrast import FEW_CARDS, Contrast, Reason, either
from rummy.coach.risk import in_reach
from rummy.rules.cards import Cards, together
from rummy.rules.moves import Call, Meld, Swap
from rummy.rules.points import card_points, hand_points
from rummy.wording.phrases import chip, counted

_FEW_DRAWS = 2  # for each seat


def reasons(both: Contrast) -> Iterator[Reason]:
    ours, theirs = both.ours, both.theirs
    if isinstance(ours.move, Call):
        points = card_points(both.rules)[ours.move.card]
        if ours.move.card.rank or ours.move.card.is_joker:
            yield Reason("call", f"It scores you {points}, and takes nothing from your hand.", 1)
        else:  # an ace's points depend on where it lands
            yield Reason("call_ace", "The ace scores for you, and takes nothing from your hand.", 1)
    if ours.blind or theirs.blind or ours.knock or theirs.knock:
        return
    yield from filter(None, (wins_joker(both), fewer_loose(both)))
    if ours.put_down - theirs.put_down:
        yield from filter(None, (puts_down(both), one_a_turn(both)))
    if theirs.put_down - ours.put_down:
        yield from holding(both)


def wins_joker(both: Contrast) -> Reason | None:
    ours, theirs = (
        sum(isinstance(m, Swap) for m in c.turn.moves) for c in (both.ours, both.theirs)
    )
    if ours <= theirs:
        return None
    return Reason("wins_joker", "It wins you the joker, which fills any gap in a meld.", 100)


def fewer_loose(both: Contrast) -> Reason | None:
    ours, theirs = both.ours, both.theirs
    fewer = len(theirs.loose) - len(ours.loose)
    if fewer <= 0 or ours.put_down == theirs.put_down:
        return None
    words = (
        f"That leaves you {counted(len(ours.loose), 'loose card')}, instead of {len(theirs.loose)}."
    )
    return Reason("fewer_loose", words, 0.9 * fewer * both.worth.card)


def puts_down(both: Contrast) -> Reason | None:
    ours, theirs, table = both.ours, both.theirs, both.table
    shed = hand_points(ours.put_down, both.rules) - hand_points(theirs.put_down, both.rules)
    if shed <= 0:
        return None
    weight, who = shed * both.worth.point, both.name(both.nearest, first=True)
    words = f"Putting down now takes {counted(shed, 'point')} out of your hand."
    if both.fewest <= FEW_CARDS:
        close = f"{who} is down to {counted(both.fewest, 'card')}, and may go out."
        return Reason("melds_in_time", f"{close} {words}", 3 * weight)
    if table.stock <= _FEW_DRAWS * len(table.held) and both.rules.variant.table_scores:
        return Reason("melds_late", f"The hand is nearly over. {words}", 3 * weight)
    if both.rules.variant.table_scores and (scored := ours.scored - theirs.scored) > 0:
        words = f"That scores you {scored}. Caught in your hand, it would count against you."
        return Reason("banks", words, weight)
    words = f"Putting down now saves you {counted(shed, 'point')} if anyone goes out first."
    return Reason("unloads", words, weight)


def one_a_turn(both: Contrast) -> Reason | None:
    ours, theirs = both.ours, both.theirs
    melding = [any(isinstance(move, Meld) for move in c.turn.moves) for c in (ours, theirs)]
    if melding != [True, False]:
        return None
    if both.rules.melds_per_turn == "one":
        words = "Only one meld may go down in a turn, so you can’t save them all for the end."
        return Reason("one_a_turn", words, 2 * both.worth.card)
    opened = any(meld.owner == both.view.seat for meld in both.table.melds)
    if both.rules.layoff_needs_meld and not opened:
        return Reason("opens", "Once you have melded, you may lay off too.", both.worth.card / 2)
    return None


def holding(both: Contrast) -> Iterator[Reason]:
    ours, theirs, table = both.ours, both.theirs, both.table
    held = (theirs.put_down - ours.put_down) & ours.left
    if not held:
        return
    unopened = both.view.seat not in table.opened and not table.put_down and not ours.put_down
    if unopened and both.rules.going_rummy == "double":
        yield Reason("rummy", "Going out all at once would double your score.", 2 * both.worth.card)
    elif unopened and both.rules.going_rummy == "plus_10":
        yield Reason("rummy", "Going out all at once would earn a bonus.", both.worth.card)
    if held.jokers:
        words = "In your hand, the joker can still become whichever card you need."
        yield Reason("holds_joker", words, both.worth.card)
    others = both.tracked.unseen + together(both.tracked.known) + in_reach(theirs.after)
    ends = [
        Cards.of({c for meld in case.after.melds for c in meld.fits}) for case in (theirs, ours)
    ]
    if opened := ((ends[0] - ends[1]) & others).distinct:
        words = f"Once it is down, others could lay off {either(opened)}."
        yield Reason("keeps_shut", words, (0.3 + 0.1 * len(opened)) * both.worth.card)
    for card in held.real:
        for pair in ours.partners(card, ours.loose | both.tracked.live):
            if len(mate := pair & ours.loose) == 1:
                words = (
                    f"In your hand, {chip(card)} could yet make another meld with {either(mate)}."
                )
                yield Reason("remakes", words, 0.35 * both.worth.card)
    if both.fewest > FEW_CARDS and not both.rules.variant.table_scores:
        words = (
            f"No one else has under {both.fewest} cards, and a hidden hand gives no warning "
            "that you are nearly out."
        )
        yield Reason("has_time", words, 0.1)
    elif both.fewest > FEW_CARDS:
        words = f"No one else has under {both.fewest} cards, so it can score later."
        yield Reason("has_time", words, 0.1)
    if isinstance(theirs.move, Meld) or len(held) > 1 or both.rules.variant.table_scores:
        return
    words = f"You can lay off {either(held)} later, and till then you look further from going out."
    if ours.fits(held.distinct[0]):
        yield Reason("lays_off_later", words, 0.05)
