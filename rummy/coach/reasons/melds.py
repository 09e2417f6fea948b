"""Why to put cards down, or hold them back."""

from rummy.coach.case import in_reach
from rummy.coach.reasons.contrast import FEW_CARDS, Contrast, Reason, either
from rummy.rules.cards import Cards, together
from rummy.rules.melds import TableMeld
from rummy.rules.moves import Call, Meld, Swap, cards_played
from rummy.rules.points import hand_points, table_points
from rummy.wording.phrases import chip, counted

Melds = tuple[TableMeld, ...]

_FEW_DRAWS = 2  # for each seat
_DECISIVE = 100  # a weight


def reason(both: Contrast) -> Reason | None:
    ours, theirs = both.ours, both.theirs
    if isinstance(ours.move, Call):
        return _calls(both, ours.move)
    if ours.blind or theirs.blind or ours.knock or theirs.knock or ours.puts == theirs.puts:
        return None
    if found := _wins_joker(both) or _fewer_loose(both):
        return found
    if theirs.put_down.includes(ours.put_down) and theirs.put_down != ours.put_down:
        return holding(both)
    return _puts_down(both) or _keeps_joker(both) or _keeps_shut(both)


def _calls(both: Contrast, call: Call) -> Reason | None:
    if isinstance(both.theirs.move, Call):
        return None
    seat, rules = both.view.seat, both.rules
    meld = both.table.melds[call.meld]
    grown = meld.with_card(call.card, seat, rules.aces)
    points = table_points((grown,), seat, rules) - table_points((meld,), seat, rules)
    words = f"Calling scores you {counted(points, 'point')}, and takes nothing from your hand."
    return Reason("call", words, _DECISIVE)


def _wins_joker(both: Contrast) -> Reason | None:
    swaps = [move for move in both.ours.puts if isinstance(move, Swap)]
    if len(swaps) <= sum(isinstance(move, Swap) for move in both.theirs.puts):
        return None
    words = f"{chip(swaps[0].card)} wins you a joker, which fills any gap in a meld."
    return Reason("wins_joker", words, _DECISIVE)


def _fewer_loose(both: Contrast) -> Reason | None:
    """Where the other turn melds the wrong way."""
    ours, theirs = both.ours, both.theirs
    fewer = len(theirs.loose) - len(ours.loose)
    if fewer <= 0 or not theirs.puts or ours.put_down.includes(theirs.put_down):
        return None
    words = (
        f"Putting down {both.shown(theirs.puts[0])} would leave you "
        f"{counted(len(theirs.loose), 'loose card')}, instead of {len(ours.loose)}."
    )
    return Reason("fewer_loose", words, fewer * both.worth.card)


def _puts_down(both: Contrast) -> Reason | None:
    ours, theirs, table, rules = both.ours, both.theirs, both.table, both.rules
    more = hand_points(ours.put_down, rules) - hand_points(theirs.put_down, rules)
    only_ours = (m for m in ours.puts if not theirs.put_down & cards_played(m))
    move = next((m for m in only_ours if theirs.left.includes(cards_played(m))), None)
    if more <= 0 or move is None or isinstance(move, Swap):
        return None
    cards, weight = both.shown(move), more * both.worth.point + both.worth.card
    points = counted(hand_points(cards_played(move), rules), "point")
    caught = f"Caught in your hand, {cards} would cost you {points}."
    if both.last_turn:
        return Reason("melds_late", f"This turn ends the hand. {caught}", _DECISIVE)
    if both.fewest <= FEW_CARDS and hand_points(ours.left, rules) < hand_points(theirs.left, rules):
        close = f"{both.name(both.nearest, first=True)} is down to {counted(both.fewest, 'card')}."
        return Reason("melds_in_time", f"{close} {caught}", 3 * weight)
    if isinstance(move, Meld) and rules.melds_per_turn == "one":
        words = "Only one meld may go down in a turn, so you can’t save them all for the end."
        return Reason("one_a_turn", words, 2 * weight)
    ending = rules.variant.table_scores or both.draws_left is not None
    if ending and table.stock <= _FEW_DRAWS * both.seats:
        late = "The stock is nearly gone." if table.stock else "The stock is gone."
        return Reason("melds_late", f"{late} {caught}", 3 * weight)
    opened = any(meld.owner == both.view.seat for meld in theirs.after.melds)
    if isinstance(move, Meld) and rules.layoff_needs_meld and not opened:
        return Reason("opens", f"Once you have melded, you may lay off too. {caught}", weight)
    if not _opened_to_others(both, ours.after.melds, theirs.after.melds) and not rules.jokers:
        return Reason("gives_nothing", f"It opens no lay-off to anyone else. {caught}", weight)
    if rules.variant.table_scores:
        return Reason("banks", f"On the table those points are safe. {caught}", weight)
    words = f"If anyone goes out first, {cards} in your hand would cost you {points}."
    return Reason("unloads", words, weight)


def _opened_to_others(both: Contrast, melds: Melds, without: Melds) -> Cards:
    """The cards that fit only the first melds, and that someone else has or may get."""
    tracked = both.tracked
    others = tracked.unseen + together(tracked.known) + in_reach(both.ours.after)
    more, fewer = (Cards.of({c for meld in each for c in meld.fits}) for each in (melds, without))
    return (more - fewer) & others


def _keeps_joker(both: Contrast) -> Reason | None:
    if both.theirs.put_down.jokers <= both.ours.put_down.jokers or not both.ours.left.jokers:
        return None
    words = "In your hand, the joker can still become whichever card you need."
    return Reason("holds_joker", words, both.worth.card)


def _keeps_shut(both: Contrast) -> Reason | None:
    opened = _opened_to_others(both, both.theirs.after.melds, both.ours.after.melds)
    extra = [move for move in both.theirs.puts if move not in both.ours.puts]
    if not opened or not extra or both.last_turn:
        return None
    who = both.name(both.next) if both.seats == 2 else "others"
    words = f"Putting down now would let {who} lay off {either(opened)}."
    return Reason("keeps_shut", words, (0.4 + 0.1 * len(opened)) * both.worth.card)


def holding(both: Contrast) -> Reason | None:
    """Why not to put down what the other turn does."""
    ours, theirs, table = both.ours, both.theirs, both.table
    held = (theirs.put_down - ours.put_down) & ours.left
    if not held or both.last_turn:
        return None
    unopened = both.view.seat not in table.opened and not table.put_down and not ours.put_down
    if unopened and both.rules.going_rummy == "double":
        return Reason("rummy", "Going out all at once would double the score.", 2 * both.worth.card)
    if unopened and both.rules.going_rummy == "plus_10":
        return Reason("rummy", "Going out all at once would earn a bonus.", both.worth.card)
    if len(held) == 1 and (found := _remakes(both, held)):
        return found
    opened = _opened_to_others(both, theirs.after.melds, ours.after.melds)
    if both.fewest > FEW_CARDS and opened and not held.jokers:
        if both.seats == 2:
            time = f"{both.name(both.next, first=True)} still has {both.fewest} cards, and"
        else:
            time = f"No one else has under {both.fewest} cards, and they"
        return Reason("keeps_shut", f"{time} might lay off {either(opened)}.", both.worth.card)
    if found := _keeps_joker(both) or _keeps_shut(both) or _remakes(both, held):
        return found
    if both.fewest <= 2:
        return None
    return Reason("hides", "That hides how near you are to going out.", 0.5)


def _remakes(both: Contrast, held: Cards) -> Reason | None:
    ours = both.ours
    for card in held.real if both.draws_again else ():
        for pair in ours.pairs(card, ours.loose | both.tracked.live.real):
            if len(mate := pair & ours.loose) == 1:
                words = f"In your hand, {chip(card)} could yet make a meld with {either(mate)}."
                return Reason("remakes", words, 0.5 * both.worth.card)
    return None
