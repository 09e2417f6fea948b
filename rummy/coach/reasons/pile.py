"""Why to take from the pile, or leave it alone. The first reason that holds is the one given."""

from typing import Literal

from rummy.coach.case import FEW_CARDS, MANY_POINTS, Case
from rummy.coach.reasons import melds
from rummy.players.analysis import turns
from rummy.players.engine import imagine
from rummy.players.engine.outs import loose_in
from rummy.rules.cards import ACE, NO_CARDS, Card, Cards, of_rank, together
from rummy.rules.jokers import trios
from rummy.rules.melds import in_order, is_meld
from rummy.rules.moves import Call, LayOff, Meld, Take, cards_played
from rummy.rules.points import hand_points, table_points
from rummy.wording import reasons as why

_CLEARLY_HEAVIER = 5  # points in loose cards


def reason(ours: Case, theirs: Case) -> why.Reason | None:
    if isinstance(ours.move, Call):
        meld, seat, rules = ours.after.melds[ours.move.meld], ours.view.seat, ours.rules
        grown = meld.with_card(ours.move.card, seat, rules.aces)
        return why.Calls(table_points((grown,), seat, rules) - table_points((meld,), seat, rules))
    taking = _taking(ours, theirs, ours.move.card) if isinstance(ours.move, Take) else None
    if not isinstance(theirs.move, Take) or len(theirs.taken) <= len(ours.taken):
        return taking
    leaving = _leaving(ours, theirs, theirs.move.card)
    plain = isinstance(taking, why.Melds | why.LaysOff) or isinstance(leaving, why.LoadsUp)
    return (leaving or taking) if plain else (taking or leaving)


def forced(ours: Case) -> why.Reason:
    table = ours.view.table
    if not table.pile or table.phase != "draw":
        return why.OnlyMove()
    if ours.rules.variant.knocking:
        return why.OnlyMove("passed")
    if not ours.rules.variant.must_open:
        return why.OnlyMove("no_meld")
    if ours.view.seat not in table.opened:
        return why.OnlyMove("no_opening")
    return why.OnlyMove("one_card" if len(ours.left) == 1 else "no_play")


def _taking(ours: Case, theirs: Case, card: Card) -> why.Reason | None:
    if opening := melds.opens(ours):
        return opening
    if ours.taken.jokers > theirs.taken.jokers and not ours.put_down.jokers:
        return why.Joker()
    if len(ours.taken) == 1 and any(swap.card == card for swap in ours.swaps):
        return why.WinsJoker(card)
    if len(ours.taken) > 1 and card in ours.put_down:
        shallower = theirs.taken if len(theirs.taken) < len(ours.taken) else NO_CARDS
        return _dig(ours, card, shallower) or _dig(ours, card, NO_CARDS)
    move = next((move for move in ours.puts if card in cards_played(move)), None)
    if isinstance(move, LayOff) and not any(card in meld.fits for meld in ours.view.table.melds):
        earlier = ours.puts[: ours.puts.index(move)]
        if first := [m.card.held for m in earlier if isinstance(m, LayOff) and m.meld == move.meld]:
            return why.LaysOff(card, ours.after.melds[move.meld].row, Cards.of(first))
    if move and ours.swaps and cards_played(move).jokers > ours.view.cards.jokers:
        return why.WinsJoker(ours.swaps[0].card, card)
    telling = theirs.loose + cards_played(move) if isinstance(move, Meld) else theirs.loose
    use = melds.use_of(ours, card, telling) if card in ours.melded else None
    if isinstance(use, why.Melds) and not ours.view.cards.includes(use.mates):
        use = None
    gain = _making_a_meld(ours, theirs, use) if isinstance(use, why.Melds) else use
    return gain or _improving(ours, theirs, card) or use


def _improving(ours: Case, theirs: Case, card: Card) -> why.Reason | None:
    """Why to take a card that puts no more in melds."""
    if not theirs.blind or ours.thrown is None:
        return None
    lighter = theirs.deadwood - ours.deadwood
    hurried = ours.after.knock_limit > 0 or ours.fewest < FEW_CARDS
    rivals = ours.loose if ours.live_partners(ours.thrown, theirs.loose) else ours.idle
    dearest = all(ours.points[other] <= ours.points[ours.thrown] for other in rivals)
    counts_more = hurried and lighter >= MANY_POINTS and dearest
    partners = ours.live_partners(card, ours.loose)
    at_once = ours.pairs(card, ours.view.cards.real)  # though only by breaking another meld
    if (hopes := ours.hopes(card)) and partners and not counts_more and not at_once:
        used = (pair - hopes for pair in ours.pairs(card, ours.left.real + hopes) if pair & hopes)
        mate = next(iter(ours.live_partners(ours.thrown, theirs.loose)), None)
        spare = dearest if mate is None else len(hopes) > len(theirs.hopes(ours.thrown))
        thrown, mate = (ours.thrown, mate) if spare else (None, None)
        return why.Pairs(card, Cards.of({*together(used)}), hopes, thrown, mate)
    # Any other saving comes from melding the other cards differently, and not from this one.
    plain = lighter == ours.points[ours.thrown] - ours.points[card]
    if lighter >= MANY_POINTS and plain and dearest:
        partner = next(iter(partners), None)
        low = ours.points[card] <= _CLEARLY_HEAVIER
        return why.Lightens(ours.thrown, lighter, partner, low)
    return None


def _making_a_meld(ours: Case, theirs: Case, found: why.Melds) -> why.Reason | None:
    """Tells if the card only adds to a meld, or needs cards from one. None if that is no gain."""
    card, ready, aces = found.card, _in_melds(ours), ours.rules.aces
    if free := ours.pairs(card, theirs.loose):
        mates = found.mates if found.mates in free else free[0]
        return why.Melds(card, mates, bool(ready) and ours.rules.melds_per_turn == "one")
    threes = (pair + other for pair in ours.pairs(card, ready) for other in ready - pair)
    if grown := next((t for t in threes if is_meld(t, aces) and is_meld(t + card, aces)), None):
        return why.Melds(card, grown)
    if not (moved := _moved(ours, found.mates + card)):
        return found
    melded = len(ours.view.cards) + len(ours.taken) - len(_loose(ours))
    gains = melded > len(theirs.melded)
    return why.Regroups(card, moved, melded, len(theirs.melded)) if gains else None


def _dig(ours: Case, card: Card, instead: Cards) -> why.Digs | None:
    """What can be played after digging for this card, and cannot after taking only `instead`."""
    view, aces = ours.view, ours.rules.aces
    before = view.cards + instead - loose_in(view.table, view.seat, view.cards + instead)
    now = view.cards + ours.taken - _loose(ours)
    gained, lost = now - before, before - now
    points = hand_points(gained, ours.rules) - hand_points(lost, ours.rules)
    idle = ours.loose & (ours.taken - ours.put_down - instead)
    loose: Literal["none", "in_time", "worth_it", "gamble"] = "none"
    if idle and ours.fewest <= FEW_CARDS and hand_points(idle, ours.rules) > points / 2:
        loose = "gamble"
    elif idle:
        loose = "in_time" if ours.has_time else "worth_it"
    if points <= 0 and len(gained) <= len(lost):
        return None
    move = next(move for move in ours.puts if card in cards_played(move))
    # Cards that were of use already are not among those gained, so then the meld itself is named.
    old = cards_played(move) - gained
    adds = not lost and (
        not old or (_in_melds(ours).includes(old) and not _moved(ours, old + card))
    )
    meld = in_order(move.cards, aces) if isinstance(move, Meld) and not adds else ()
    plain = adds and not ours.put_down.jokers and not gained & of_rank(ACE)
    worth = points if plain and ours.rules.variant.table_scores else None
    gained -= cards_played(move) if meld else NO_CARDS
    return why.Digs(
        gained, bool(lost), meld, worth, bool(instead), loose, ours.nearest, ours.fewest
    )


def _moved(case: Case, meld: Cards) -> Cards:
    """The cards that a new meld takes from the hand's other melds. Adding to one moves nothing."""
    ready, aces = _in_melds(case), case.rules.aces
    moved = ready & meld
    adds = is_meld(moved, aces) or any(is_meld(meld + card, aces) for card in ready - moved)
    return NO_CARDS if adds else moved


def _leaving(ours: Case, theirs: Case, card: Card) -> why.Reason | None:
    hand, going_rummy = ours.view.cards, ours.rules.going_rummy != "off"
    pairs = ours.pairs(card, hand)
    real = [pair for pair in pairs if not pair.jokers]
    if real and ours.too_few_to_meld:
        return why.NeedsDiscard()
    if melds.opens(theirs) and ours.rules.top_discard != "free":
        if _is_spare_twin(ours, card):
            return why.NoUse(card, card)
        alone = any(pair.real & ours.loose for pair in pairs)  # else the joker is there already
        if alone and not real and hand_points(_in_melds(ours), ours.rules) >= ours.rules.opening:
            return why.NeedsJoker(card, pairs[0].jokers)
        taken = imagine.after(ours.view, theirs.move)
        jokers = min(Case(taken, turn).put_down.jokers for turn in turns(taken))
        going_rummy &= not jokers or len(theirs.loose) < FEW_CARDS  # otherwise it is far off
        if going_rummy or jokers:
            return why.OpensEarly(card, going_rummy, jokers)
    refused = _not_digging(ours, theirs, card) if len(theirs.taken) > 1 else None
    if refused and not (isinstance(refused, why.LoadsUp) and refused.loose < 3):
        return refused
    planned = (cards_played(m) - theirs.taken for m in theirs.puts if card in cards_played(m))
    kept = [mates for mates in planned if len(mates) > 1 and not mates.jokers]
    kept += [pair & hand for pair in ours.pairs(card, (hand + theirs.taken).real) if pair & hand]
    waits = ours.rules.variant.spread_pile and ours.draws_again and not _is_spare_twin(ours, card)
    rush = ours.nearest if 2 < ours.fewest <= FEW_CARDS else None
    # A meld that only takes the place of another is nothing to wait for.
    if waits and (ours.has_time or rush is not None) and kept and not _moved(ours, kept[0] + card):
        others = (c for c in reversed(ours.after.pile) if c != card and c not in hand)
        also = next((c for c in others if ours.pairs(c, hand.real - kept[0])), None)
        return why.CanWait(card, kept[0], also, rush)
    if len(theirs.taken) > 1 or card.is_joker or ours.taken:
        return refused
    if not melds.wins_joker(ours, card) and not ours.fits_table(card):
        if not pairs and ours.rules.aces == "low" and any(trios(card, hand.real, 0, "high_or_low")):
            return why.AcesLow()
        if (card in hand or not pairs) and theirs.melded.count(card) <= hand.count(card):
            partners = ours.live_partners(card, ours.loose) if len(hand) > 1 else NO_CARDS
            if twins := [c for c in partners if c.rank == card.rank and hand.count(c) > 1]:
                return why.NoUse(card, twins[0], twice=True)
            return why.NoUse(card, card if card in hand else next(iter(partners), None))
        if pairs and not real:
            return why.NeedsJoker(card, pairs[0].jokers)
    stolen = min((_moved(ours, pair + card) for pair in real), key=len, default=NO_CARDS)
    return why.Steals(card, stolen) if stolen and not hand.jokers else None


def _not_digging(ours: Case, theirs: Case, card: Card) -> why.Reason | None:
    """What it would cost to dig down to this card."""
    hand = ours.view.cards
    mates = [] if ours.fits_table(card) else ours.pairs(card, hand + theirs.taken)
    if mates and all(pair.jokers for pair in mates) and hand.jokers:
        return why.NeedsJoker(card, mates[0].jokers)
    moved = min((_moved(ours, pair + card) for pair in mates), key=len, default=NO_CARDS)
    breaks = len(ours.loose_among(hand - moved)) > len(ours.loose_among(hand))
    if moved and breaks and not ours.taken and not hand.jokers:
        return why.Steals(card, moved)
    above = theirs.taken - ours.taken - card
    idle = ours.loose_among(hand + theirs.taken) & _loose(theirs) & above
    points = hand_points(idle, ours.rules)
    return why.LoadsUp(card, len(idle), points) if points >= _CLEARLY_HEAVIER else None


def _is_spare_twin(ours: Case, card: Card) -> bool:
    """Whether the hand has this card already, and a second would be loose."""
    hand = ours.view.cards
    return card in hand and len(ours.loose_among(hand + card)) > len(ours.loose_among(hand))


def _in_melds(case: Case) -> Cards:
    """The cards of the hand, before any take, that make melds among themselves with no joker."""
    ready = (case.view.cards - case.loose_before).real
    return Cards.of(card for card in ready if case.pairs(card, ready))


def _loose(case: Case) -> Cards:
    """The loose cards after the take and any melds, but before the discard."""
    held = case.left if case.thrown is None else case.left + case.thrown
    return case.loose_among(held)
