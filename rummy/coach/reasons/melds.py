"""Why to put cards down, or hold them back."""

from typing import Literal

from msgspec.structs import replace

from rummy.coach.case import FEW_CARDS, MANY_POINTS, Case
from rummy.rules.cards import JOKER, NO_CARDS, Card, Cards, together
from rummy.rules.melds import fits
from rummy.rules.moves import LayOff, Meld, Move, PutDown, Swap, cards_played
from rummy.rules.opening import running_total, worth
from rummy.rules.points import hand_points
from rummy.rules.referee import referee
from rummy.wording import reasons as why

_FEW_DRAWS = 2  # for each seat
_MANY_LOOSE = 5  # with more, there is little hope of going out all at once


def reason(ours: Case, theirs: Case) -> why.Reason | None:
    """None if both turns put the same cards down, and the advice scores no more."""
    if len(ours.swaps) > len(theirs.swaps):
        return why.WinsJoker(ours.swaps[0].card)
    if ours.put_down == theirs.put_down:
        return scores_more(ours, theirs)
    other = next((move for move in theirs.puts if ours.puts and move not in ours.puts), None)
    if other and len(_up_to(theirs, other).loose) > len(_up_to(ours, ours.puts[-1]).loose):
        return why.FewerLoose(other)
    if ours.put_down.includes(theirs.put_down):
        extra = (move for move in ours.puts if not theirs.put_down.includes(cards_played(move)))
        move = next(extra, ours.puts[-1])
        if theirs.thrown is not None and theirs.thrown in ours.put_down - theirs.put_down:
            return use_of(ours, theirs.thrown, ours.put_down)
        return (None if theirs.puts else opens(ours)) or unloading(ours, move)
    return holding(ours, theirs)


def _up_to(case: Case, move: Move) -> Case:
    """The turn as far as this move, and so before any discard."""
    moves = case.turn.moves
    return Case(case.view, replace(case.turn, moves=moves[: moves.index(move) + 1]))


def scores_more(ours: Case, theirs: Case) -> why.ScoresMore | None:
    more = ours.scored - theirs.scored
    return why.ScoresMore(more, theirs.parting_from(ours)) if more > 0 else None


def of_two_melds(ours: Case, theirs: Case) -> why.Reason | None:
    """Why to begin with this meld, where the other turn's first meld cannot go down as well."""
    gain = _up_to(ours, ours.move).scored - _up_to(theirs, theirs.move).scored
    if 2 * MANY_POINTS < gain <= ours.scored - theirs.scored:
        return why.ScoresMore(None, theirs.move)
    if ours.put_down == theirs.put_down or len(ours.loose) < len(theirs.loose):
        found = reason(ours, theirs)
        return found if isinstance(found, why.ScoresMore | why.FewerLoose) else None
    if cards_played(theirs.puts[0]).jokers > ours.put_down.jokers:
        return why.Joker()
    if len(cards_played(theirs.puts[0]) & ours.put_down) > 2 or isinstance(ours.move, LayOff):
        return None
    many, few = (opened_by(ours, case.puts[0]) & _with_others(ours) for case in (theirs, ours))
    return why.OpensLess(theirs.move, many, not few) if len(many) > len(few) else None


def leading_on(ours: Case, move: PutDown) -> why.LeadsOn | None:
    """Holds if another card of the hand can be laid off only after this one."""
    if not isinstance(move, LayOff) or move.card.is_joker or len(ours.view.cards) < 3:
        return None
    meld = ours.view.table.melds[move.meld]
    following = meld.with_card(move.card, ours.view.seat, ours.rules.aces).fits.real - meld.fits
    # A card of another meld is not free to follow.
    hand = ours.view.cards.real - move.card
    cards = Cards.of(card for card in following & hand if not ours.pairs(card, hand))
    return why.LeadsOn(cards) if cards else None


def opened_by(case: Case, move: PutDown) -> Cards:
    """The cards that would fit the table after this move, and do not now."""
    table = case.view.table
    after = referee(case.rules).after_put_down(table, move)
    return together(m.fits for m in after.melds).real - together(m.fits for m in table.melds)


def is_harmless(case: Case, move: Move) -> bool:
    """Whether this is a lay-off after which no one else can lay off any more than now."""
    if not isinstance(move, LayOff) or move.card.is_joker:
        return False
    others, places = _with_others(case) + case.returning, opened_by(case, move)
    return not (places if others.jokers else places & others)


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
    owed = next((card for card in ours.view.table.debts if card in cards_played(move)), None)
    short = ours.must_open and running_total(ours.view.table) < ours.rules.opening
    if owed is not None and not short:
        return why.Owed(owed)
    return opens(ours) or keeping_a_discard(ours) or unloading(ours, move)


def opens(ours: Case) -> why.Opens | None:
    if not ours.must_open or not ours.puts:
        return None
    total = running_total(ours.view.table)
    needed: list[tuple[Card, ...]] = []
    for move in (move for move in ours.puts if isinstance(move, Meld)):
        if total < ours.rules.opening:
            total, needed = total + worth(move.cards), [*needed, move.cards]
    with_it = (cards_played(move) for move in ours.puts if isinstance(move, Meld))
    mates = next((cards - ours.taken for cards in with_it if cards & ours.taken), NO_CARDS)
    return why.Opens(total, tuple(needed[1:]), mates)


def unloading(ours: Case, move: PutDown) -> why.Reason:
    rules, table, cards = ours.rules, ours.view.table, cards_played(move)
    points = hand_points(cards, rules)
    if ours.last_turn:
        return why.Unloads(points, "last_turn")
    if rules.variant.table_scores and not table.stock:
        return why.Unloads(points, "no_stock")
    harmless = move == ours.move and is_harmless(ours, move)
    if ours.fewest <= FEW_CARDS and not (harmless and ours.left != ours.loose):
        return why.Hurries(ours.nearest, ours.fewest, None if ours.puts[1:] else points)
    if harmless:
        return why.Unloads(points, "gives_nothing")
    if cards.jokers:
        return why.SpendsJoker(ours.points[JOKER], len(cards.real))
    if isinstance(move, Meld) and rules.melds_per_turn == "one" and len(ours.left) > 2:
        return why.Unloads(points, "one_meld")
    runs_out = rules.variant.table_scores or ours.draws_left is not None
    if runs_out and table.stock <= _FEW_DRAWS * len(table.held):
        return why.Unloads(points, "stock")
    return why.Unloads(points, "scores" if rules.variant.table_scores else "usual")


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
    remote = len(ours.loose) > _MANY_LOOSE or (far_off and held.jokers == 1)
    if clean and ours.rules.going_rummy != "off" and not remote:
        return _going_rummy(ours)
    fitting = _fitting(theirs) - _fitting(ours)
    plain = (m.cards for m in theirs.puts if isinstance(m, Meld) and not cards_played(m).jokers)
    opened = together(fits(meld, ours.rules.aces) for meld in plain) & fitting
    # A joker is no reason to hold a lay-off that has none.
    laid = [move for move in theirs.puts if isinstance(move, LayOff) and not move.card.is_joker]
    mixed = opened or (fitting and any(move not in ours.puts for move in laid))
    if held.jokers and (not mixed or ours.must_open):
        # A joker that is only laid off could go in many places, and some of them may be safe.
        exposed = ours.rules.joker_swap and len(held) > held.jokers
        others = (ours.unseen + together(ours.known)).distinct if exposed else ()
        for card in others:
            if wins_joker(theirs, card) and not wins_joker(ours, card):
                return why.GuardsJoker(None if theirs.puts[1:] or ours.must_open else card)
        return why.Joker()
    if not fitting:
        near = len(ours.loose) <= FEW_CARDS and len(held) > 2
        pairs = ((c, p) for c in held.real for p in ours.live_partners(c, ours.loose))
        if (
            not near
            and ours.draws_again
            and not ours.too_few_to_meld
            and (pair := next(pairs, None))
        ):
            return why.Remakes(*pair)
        return why.Hides(near) if len(ours.left) > 2 else None
    rest = (ours.left - ours.loose).real - held
    several, cards = len(theirs.puts) - len(ours.puts) > 1 or len(rest) > 2, opened or fitting
    hides = several and len(ours.loose) <= len(held) + 2
    if ours.fewest <= FEW_CARDS:
        return why.Blocks(cards, hides, ours.nearest, ours.fewest)
    return why.KeepsShut(cards, "hides" if hides else "options" if several else None)


def _going_rummy(ours: Case) -> why.GoesRummy:
    gain: Literal["double", "double_penalty", "bonus"] = "bonus"
    if ours.rules.going_rummy == "double":
        gain = "double_penalty" if ours.rules.scoring == "penalty" else "double"
    if len(ours.loose) >= FEW_CARDS:
        return why.GoesRummy(gain, "far")
    return why.GoesRummy(gain, "close" if len(ours.loose) < 2 else "middling")


def wins_joker(case: Case, card: Card) -> bool:
    found = (meld.joker_for(card) for meld in case.after.melds)
    return case.rules.joker_swap and any(joker is not None for joker in found)


def _with_others(case: Case) -> Cards:
    """The cards that someone else has or may get."""
    return case.unseen + together(case.known) + case.in_reach


def _fitting(case: Case) -> Cards:
    """The cards that would fit the table after the turn, and that someone else has or may get."""
    others = _with_others(case)
    return Cards.of({card for meld in case.after.melds for card in meld.fits}) & others
