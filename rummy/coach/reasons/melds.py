"""Why to put cards down, or hold them back."""

from itertools import accumulate

from rummy.coach.case import FEW_CARDS, Case
from rummy.players.engine.outs import outs
from rummy.rules.cards import JOKER, Card, Cards, together
from rummy.rules.melds import fits
from rummy.rules.moves import Meld, PutDown, Swap, cards_played
from rummy.rules.opening import running_total, worth
from rummy.rules.points import hand_points
from rummy.wording import reasons as why

_FEW_DRAWS = 2  # for each seat
_FEW_JOKERS = 1  # with more, nearly every card is an out, and counting them is slow


def reason(ours: Case, theirs: Case) -> why.Reason | None:
    """None if both turns put the same cards down, and the advice scores no more."""
    if len(ours.swaps) > len(theirs.swaps):
        return why.WinsJoker(ours.swaps[0].card)
    if ours.put_down == theirs.put_down:
        return why.ScoresMore(more) if (more := ours.scored - theirs.scored) > 0 else None
    another_way = next((move for move in theirs.puts if move not in ours.puts), None)
    if another_way and len(ours.loose) < len(theirs.loose):
        return why.FewerLoose(another_way, len(ours.loose), len(theirs.loose))
    if ours.put_down.includes(theirs.put_down):
        extra = (move for move in ours.puts if not theirs.put_down.includes(cards_played(move)))
        move = next(extra, ours.puts[-1])
        if theirs.thrown is not None and theirs.thrown in ours.put_down - theirs.put_down:
            return use_of(ours, theirs.thrown, ours.put_down)
        return (None if theirs.puts else opens(ours)) or unloading(ours, move)
    return holding(ours, theirs)


def of_two_melds(ours: Case, theirs: Case) -> why.Reason | None:
    """The reason to give when the two turns begin with melds that need the same card."""
    if ours.put_down == theirs.put_down or len(ours.loose) < len(theirs.loose):
        return reason(ours, theirs)
    if len(ours.put_down) >= len(theirs.put_down) and (more := more_outs(ours, theirs)):
        return why.LeavesMore(theirs.move, *more)
    return None


def more_outs(ours: Case, theirs: Case) -> tuple[int, int] | None:
    """The outs that each turn leaves, if the first leaves more."""
    if not ours.draws_again or ours.view.cards.jokers > _FEW_JOKERS:
        return None
    many, few = (len(outs(case.view_after, case.left)) for case in (ours, theirs))
    return (many, few) if many > few else None


def use_of(ours: Case, card: Card, telling: Cards) -> why.Reason | None:
    """The meld that a card is good for. It prefers a meld with cards from `telling`."""
    if pairs := ours.pairs(card, ours.melded):
        return why.Melds(card, max(pairs, key=lambda pair: len(pair & telling) - pair.jokers))
    meld = next((meld for meld in ours.view.table.melds if card in meld.fits), None)
    return why.LaysOff(card, meld.row) if meld else None


def putting_down(ours: Case, move: PutDown) -> why.Reason:
    """The reason for the turn's first move by itself, compared with no other turn."""
    if isinstance(move, Swap):
        return why.WinsJoker(move.card)
    if found := opens(ours) or keeping_a_discard(ours):
        return found
    owed = next((card for card in ours.view.table.debts if card in cards_played(move)), None)
    return unloading(ours, move) if owed is None else why.Owed(owed)


def opens(ours: Case) -> why.Opens | None:
    table = ours.view.table
    if not ours.must_open or not ours.puts:
        return None
    melds = (worth(move.cards) for move in ours.puts if isinstance(move, Meld))
    _, *totals = accumulate(melds, initial=running_total(table))
    return next((why.Opens(total) for total in totals if total >= ours.rules.opening), None)


def unloading(ours: Case, move: PutDown) -> why.Reason:
    rules, table, cards = ours.rules, ours.view.table, cards_played(move)
    points = hand_points(cards, rules)
    if ours.last_turn:
        return why.Unloads(points, "last_turn")
    if ours.fewest <= FEW_CARDS:
        in_all = hand_points(ours.put_down, rules)
        return why.Hurries(ours.nearest, ours.fewest, in_all, in_all > points)
    if cards.jokers:
        return why.SpendsJoker(ours.points[JOKER], len(cards.real))
    if isinstance(move, Meld) and rules.melds_per_turn == "one":
        return why.OneMeldATurn()
    runs_out = rules.variant.table_scores or ours.draws_left is not None
    if runs_out and table.stock <= _FEW_DRAWS * len(table.held):
        return why.Unloads(points, "stock")
    if rules.variant.table_scores:
        return why.Unloads(points, "scores")
    shut = not _fitting(ours) - together(meld.fits for meld in table.melds) and not rules.jokers
    return why.Unloads(points, "gives_nothing" if shut else "usual")


def keeping_a_discard(ours: Case) -> why.NeedsDiscard | None:
    """Holds if the last three cards are a meld, but the rules make the player end by discarding."""
    cards = ours.view.cards
    a_meld = len(cards) == 3 and any(ours.pairs(card, cards - card) for card in cards)
    return why.NeedsDiscard() if a_meld and ours.rules.must_discard_last else None


def holding(ours: Case, theirs: Case) -> why.Reason | None:
    """Why not to put down what the other turn does."""
    held, table = (theirs.put_down - ours.put_down) & ours.left, ours.view.table
    if not held or ours.last_turn:
        return None
    far_off = len(ours.loose) >= FEW_CARDS
    clean = ours.view.seat not in table.opened and not table.put_down and not ours.put_down
    if clean and ours.rules.going_rummy != "off" and not (far_off and held.jokers):
        if ours.rules.going_rummy != "double":
            return why.GoesRummy("bonus", far_off)
        penalty = ours.rules.scoring == "penalty"
        return why.GoesRummy("double_penalty" if penalty else "double", far_off)
    fitting = _fitting(theirs) - _fitting(ours)
    plain = (m.cards for m in theirs.puts if isinstance(m, Meld) and not cards_played(m).jokers)
    opened = together(fits(meld, ours.rules.aces) for meld in plain) & fitting
    if held.jokers and (not opened or ours.must_open):
        # A joker that is only laid off could go in many places, and some of them may be safe.
        exposed = ours.rules.joker_swap and len(held) > held.jokers
        others = (ours.unseen + together(ours.known)).distinct if exposed else ()
        for card in others:
            if _wins_joker(theirs, card) and not _wins_joker(ours, card):
                return why.GuardsJoker(card)
        return why.Joker()
    if fitting and len(held) > 1:
        return why.KeepsShut(opened or fitting, len(theirs.puts) - len(ours.puts) > 1)
    loose = ours.loose_among(ours.view.cards - ours.put_down)
    single = Cards.of(card for card in ours.loose if not ours.partners(card, loose))
    for card in held.real if ours.draws_again else ():
        if partners := ours.live_partners(card, single):
            best = max(partners, key=lambda c: len(ours.pairs(card, ours.live.real + c)))
            return why.Remakes(card, best)
    if fitting:
        return why.KeepsShut(fitting, False)
    return why.Hides() if len(ours.left) > 2 and not ours.rules.variant.table_scores else None


def _wins_joker(case: Case, card: Card) -> bool:
    return any(meld.joker_for(card) is not None for meld in case.after.melds)


def _fitting(case: Case) -> Cards:
    """The cards that would fit the table after the turn, and that someone else has or may get."""
    others = case.unseen + together(case.known) + case.in_reach
    return Cards.of({card for meld in case.after.melds for card in meld.fits}) & others
