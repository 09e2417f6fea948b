"""Why to take from the pile, or leave it alone. The first reason that holds is the one given."""

from rummy.coach.case import FEW_CARDS, MANY_POINTS, Case
from rummy.coach.reasons import melds
from rummy.players.analysis import turns
from rummy.players.engine import imagine
from rummy.players.engine.outs import outs
from rummy.players.risk import risk
from rummy.rules.cards import NO_CARDS, Card, Cards
from rummy.rules.moves import Call, Take, cards_played
from rummy.rules.points import hand_points, table_points
from rummy.wording import reasons as why

_RISKY = 0.05
_CLEARLY_HEAVIER = 5  # points in loose cards


def reason(ours: Case, theirs: Case) -> why.Reason | None:
    if isinstance(ours.move, Call):
        meld, seat, rules = ours.after.melds[ours.move.meld], ours.view.seat, ours.rules
        grown = meld.with_card(ours.move.card, seat, rules.aces)
        return why.Calls(table_points((grown,), seat, rules) - table_points((meld,), seat, rules))
    if isinstance(theirs.move, Take) and len(theirs.taken) > len(ours.taken):
        return _leaving(ours, theirs, theirs.move.card)
    return _taking(ours, theirs, ours.move.card) if isinstance(ours.move, Take) else None


def forced(ours: Case) -> why.Reason:
    table = ours.view.table
    if not table.pile or table.phase != "draw":
        return why.OnlyMove()
    if ours.rules.variant.knocking:
        return why.NothingToTake("passed")
    if not ours.rules.variant.must_open:
        return why.NothingToTake("no_meld")
    if ours.view.seat not in table.opened:
        return why.NothingToTake("no_opening")
    return why.NothingToTake("one_card" if len(ours.left) == 1 else "no_play")


def _taking(ours: Case, theirs: Case, card: Card) -> why.Reason | None:
    if ours.taken.jokers > theirs.taken.jokers:
        return why.Joker()
    if opening := melds.opens(ours):
        return opening
    if ours.swaps and len(ours.taken) == 1:
        return why.WinsJoker(next((s for s in ours.swaps if s.card == card), ours.swaps[0]).card)
    dig = _dig(ours)
    large = len(ours.taken) > 2 or (len(ours.taken) > 1 and dig.down > 3)
    if large and card in ours.put_down:
        return dig
    found = melds.use_of(ours, card, theirs.loose) if card in ours.melded else None
    regrouped = isinstance(found, why.Melds) and found.mates.real & theirs.melded
    if regrouped and len(ours.taken) == 1 and len(_loose(ours)) < len(theirs.loose):
        assert isinstance(found, why.Melds)
        return why.Regroups(card, found.mates, len(_loose(ours)), len(theirs.loose))
    if found and not (isinstance(found, why.Melds) and found.mates - ours.view.cards):
        return found
    if card in ours.put_down and len(ours.put_down) > len(theirs.put_down):
        return dig
    if not theirs.blind or ours.thrown is None:
        return None
    if lying := ours.freeing(card, ours.in_reach):
        return why.DigsLater(card, lying)
    lighter = theirs.deadwood - ours.deadwood
    hurried = ours.after.knock_limit > 0 or ours.fewest < FEW_CARDS
    counts_more = hurried and lighter >= _CLEARLY_HEAVIER
    partners = ours.live_partners(card, ours.loose)
    at_once = ours.pairs(card, ours.view.cards.real)  # though only by breaking another meld
    if (hopes := ours.hopes(card)) and not counts_more and not at_once:
        if not partners and not ours.partners(card, ours.left):
            return why.Bridges(card, hopes)
        mate = next(iter(ours.live_partners(ours.thrown, theirs.loose)), None)
        likelier = len(hopes) > len(theirs.hopes(ours.thrown))
        gain: why.Gain = "likelier" if likelier else "cheaper" if lighter > 1 else None
        return why.Pairs(card, partners, hopes, ours.thrown, mate, None if mate is None else gain)
    # Any other saving comes from melding the other cards differently, and not from this one.
    plain = lighter == ours.points[ours.thrown] - ours.points[card]
    if lighter >= MANY_POINTS and plain:
        return why.Lightens(ours.thrown, theirs.deadwood, ours.deadwood)
    if ours.rules.variant.spread_pile and card != ours.thrown:
        left_there = risk(ours.view, card)
        if left_there >= max(_RISKY, ours.risk):
            return why.Denies(card, ours.next, left_there)
    if partners and not at_once and not ours.partners(ours.thrown, ours.view.cards):
        return why.Pairs(card, partners, NO_CARDS, ours.thrown)
    beside = ours.live_partners(card, ours.in_reach)
    return why.SpoilsDig(card, ours.next, beside) if beside and card not in ours.melded else None


def _dig(case: Case) -> why.Digs:
    """It leaves out the melds that could have gone down without the take."""
    moves = [move for move in case.puts if cards_played(move) & case.taken]
    down, points = sum(len(cards_played(move)) for move in moves), case.scored_by(moves)
    idle = _loose(case) & (case.taken - case.put_down)
    return why.Digs(down, points, len(idle), case.nearest, case.fewest)


def _leaving(ours: Case, theirs: Case, card: Card) -> why.Reason | None:
    hand, going_rummy = ours.view.cards, ours.rules.going_rummy != "off"
    if melds.opens(theirs) and ours.rules.top_discard != "free":
        taken = imagine.after(ours.view, theirs.move)
        jokers = min(Case(taken, turn).put_down.jokers for turn in turns(taken))
        going_rummy &= not jokers or len(theirs.loose) < FEW_CARDS  # otherwise it is far off
        return why.OpensEarly(card, going_rummy, jokers) if going_rummy or jokers else None
    pairs = ours.pairs(card, hand)
    real = [pair for pair in pairs if not pair.jokers]
    if len(theirs.taken) > 1:
        mates = ours.pairs(card, hand + theirs.taken)
        if mates and all(pair & (hand - ours.loose).real for pair in mates) and not ours.taken:
            used = mates[0] & (hand - ours.loose).real
            if mates[0] - used and not any(card in meld.fits for meld in ours.after.melds):
                return why.Steals(card, used)
        after = (ours.loose_among(hand + case.taken) for case in (theirs, ours))
        points, instead = (hand_points(loose, ours.rules) for loose in after)
        if points - instead >= _CLEARLY_HEAVIER:
            return why.LoadsUp(card, points, instead)
    kept = [pair for pair in real if ours.left.includes(pair)]
    if ours.rules.variant.spread_pile and kept and ours.draws_again and ours.fewest > FEW_CARDS:
        return why.CanWait(card, kept[0])
    if len(theirs.taken) > 1 or card.is_joker or ours.taken:
        return None
    if not any(card in meld.fits or meld.joker_for(card) is not None for meld in ours.after.melds):
        if not pairs and card not in theirs.melded:
            partners = ours.live_partners(card, ours.loose) if len(hand) > 1 else NO_CARDS
            return why.NoUse(card, card if card in hand else next(iter(partners), None))
        if pairs and not real:
            return why.NeedsJoker(card)
    no_gain = len(ours.loose_among(hand + card)) > len(ours.loose)
    with_loose = [pair for pair in real if pair & ours.loose]
    if (no_gain or with_loose) and real and all(pair - ours.loose for pair in real):
        return why.Steals(card, (with_loose or real)[0] - ours.loose)
    if theirs.thrown is not None and (hopes := ours.hopes(theirs.thrown)):
        return why.Forces(card, theirs.thrown, hopes, card in theirs.melded)
    only_itself = theirs.melded == ours.melded + card and ours.view.table.stock
    return why.SmallGain(card, len(n)) if only_itself and (n := outs(ours.view, hand)) else None


def _loose(case: Case) -> Cards:
    """The loose cards after the take and any melds, but before the discard."""
    held = case.left if case.thrown is None else case.left + case.thrown
    return case.loose_among(held)
