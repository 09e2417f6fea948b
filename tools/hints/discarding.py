"""The claims made of one discard against another."""

from rummy.rules.cards import PACK, Card, Cards
from rummy.rules.events import Discarded, Took
from rummy.rules.melds import TableMeld
from tools.hints.claims import Facts, claim
from tools.hints.sides import Side

Row = tuple[Card, ...]


def are(f: Facts, throw: Card, keep: Card) -> bool:
    return (f.throw, f.keep) == (throw, keep) and throw != keep


def named_meld(melds: tuple[TableMeld, ...], row: Row, fitting: Card) -> bool:
    return any(
        fitting in meld.fits and (meld.row[0], meld.row[-1]) == (row[0], row[-1]) for meld in melds
    )


def _is_gift(f: Facts, keep: Card) -> bool:
    return keep == f.keep and f.throw is not None and f.risk(f.ours, f.throw) < 1


@claim("{card} would leave a whole meld in the pile, with {cards}.")
def fills_pile(f: Facts, keep: Card, pair: Row) -> bool:
    there = f.theirs.pile.includes(Cards.of(pair))
    return _is_gift(f, keep) and there and f.ours.is_meld(keep, *pair)


@claim("{rival} holds {cards}, so {card} is a gift.")
def holds_pair(f: Facts, pair: Row, keep: Card) -> bool:
    held = f.their_hand.includes(Cards.of(pair))
    return _is_gift(f, keep) and held and f.ours.is_meld(keep, *pair)


@claim("{card} would give {rival} a meld, with {card} and the pile’s {card}.")
def gives_meld(f: Facts, keep: Card, held: Card, lying: Card) -> bool:
    there = held in f.their_hand and lying in f.theirs.pile
    return _is_gift(f, keep) and there and f.ours.is_meld(keep, held, lying)


@claim("{card} fits {cards} on the table, so {rival} could lay it off.")
def feeds_table(f: Facts, keep: Card, row: Row) -> bool:
    melds = f.theirs.table.melds
    may = not f.rules.layoff_needs_meld or any(meld.owner == f.next for meld in melds)
    return _is_gift(f, keep) and may and named_meld(melds, row, keep)


@claim("{rival} could use {card} {odds}, but {card} {odds}.")
def safer(f: Facts, keep: Card, high: float, throw: Card, low: float) -> bool:
    true = f.is_risk(f.theirs, keep, high) & f.is_risk(f.ours, throw, low)
    return are(f, throw, keep) and true and high > low and f.draws_left != 0


@claim("{rival} took {card}, and could use {card} {odds}, but {card} {odds}.")
def took(f: Facts, taken: Card, keep: Card, high: float, throw: Card, low: float) -> bool:
    seen = any(isinstance(e, Took) and e.seat == f.next and taken in e.cards for e in f.view.events)
    near = any(f.ours.is_meld(keep, taken, third) for third in f.hidden.real)
    return safer(f, keep, high, throw, low) and seen and near and taken in f.their_hand


@claim("{rival} could use {card} {odds}, but {card} {odds}, having thrown {card}.")
def threw(f: Facts, keep: Card, high: float, throw: Card, low: float, thrown: Card) -> bool:
    seen = Discarded(f.next, thrown) in f.view.events
    return safer(f, keep, high, throw, low) and seen and thrown.rank == throw.rank != keep.rank


def _is_riskier(f: Facts, keep: Card) -> bool:
    return (
        keep == f.keep and f.throw is not None and f.risk(f.theirs, keep) > f.risk(f.ours, f.throw)
    )


@claim("{card} would put a second {rank} in the pile.")
def second(f: Facts, keep: Card, rank: int) -> bool:
    alone = [card.rank for card in f.theirs.pile].count(rank) == 1
    ours_too = any(
        f.throw is not None and card.rank == f.throw.rank for card in f.theirs.pile - keep
    )
    return _is_riskier(f, keep) and keep.rank == rank and alone and not ours_too


@claim("With {card}, {card} would start a run in the pile.")
def starts_run(f: Facts, lying: Card, keep: Card) -> bool:
    run = lying.suit == keep.suit and any(f.ours.is_meld(keep, lying, third) for third in PACK)
    return _is_riskier(f, keep) and lying in f.theirs.pile and run


@claim("If {rival} can use your discard, {card} gives away {n} points, and {card} only {n}.")
def dearer_gift(f: Facts, keep: Card, more: int, throw: Card, less: int) -> bool:
    true = (f.points[keep], f.points[throw]) == (more, less) and f.rules.variant.table_scores
    safe = f.risk(f.theirs, keep) >= f.risk(f.ours, throw)
    return are(f, throw, keep) and true and more > less and safe


@claim("A joker fills any gap in a meld, so keep it.")
def keeps_joker(f: Facts) -> bool:
    return f.keep is not None and f.keep.is_joker and f.throw != f.keep


@claim("{card} makes a meld with your {cards}.")
def in_meld(f: Facts, keep: Card, pair: Row) -> bool:
    held = (f.ours.kept + f.ours.down).includes(Cards.of((keep, *pair)))
    return keep == f.keep and held and f.ours.is_meld(keep, *pair) and f.ours.loose < f.theirs.loose


@claim("You can lay {card} off on {cards}, so don’t give it away.")
def lays_off(f: Facts, keep: Card, row: Row) -> bool:
    return keep == f.keep and named_meld(f.table.melds, row, keep) and f.ours.loose < f.theirs.loose


@claim("You hold {card} twice, and twins can’t share a meld.")
def twin(f: Facts, throw: Card) -> bool:
    return throw == f.throw != f.keep and throw in f.ours.kept


@claim("Keep {card}, and you can dig out {cards} to meld it.")
def digs(f: Facts, keep: Card, lying: Row) -> bool:
    return keep == f.keep and all(c in f.ours.pile and f.ours.frees(keep, c) for c in lying)


@claim("{card} is bait: with your {cards} you can dig it out again, and all that lands on it.")
def bait(f: Facts, throw: Card, pair: Row) -> bool:
    held = f.ours.kept.includes(Cards.of(pair)) and f.ours.is_meld(throw, *pair)
    alone = f.keep is not None and not f.theirs.pairs(f.keep, f.theirs.kept)
    return throw == f.throw and f.rules.variant.spread_pile and held and alone


@claim("Drawing {cards} would put {card} in a meld.")
def hopes(f: Facts, named: Row, keep: Card) -> bool:
    more = f.throw is not None and len(f.hopes(f.ours, keep)) > len(f.hopes(f.theirs, f.throw))
    return keep == f.keep and f.are_hopes(f.ours, keep, named) and more


@claim("Drawing {cards} would let you lay off {card} after it.")
def follows(f: Facts, named: Row, keep: Card) -> bool:
    return hopes(f, named, keep) and not any(f.ours.pairs(keep, f.ours.kept + c) for c in named)


@claim("Drawing {cards} would put {card} in a meld, and {card} has no partner.")
def no_partner(f: Facts, named: Row, keep: Card, throw: Card) -> bool:
    return throw == f.throw and hopes(f, named, keep) and not f.theirs.partners(throw)


@claim("Drawing {cards} would put {card} in a meld, but {card} can hope only for {cards}.")
def fewer_hopes(f: Facts, named: Row, keep: Card, throw: Card, few: Row) -> bool:
    every = {card for card in f.live if f.theirs.could_meld(throw, card)}
    return (
        throw == f.throw and hopes(f, named, keep) and every == set(few) and len(few) < len(named)
    )


@claim("No draw would do that for {card}.")
def no_hope(f: Facts, throw: Card) -> bool:
    return throw == f.throw and not any(f.theirs.could_meld(throw, card) for card in f.live)


@claim("Keep {card}, and drawing {cards} would make or add to a meld.")
def loses_outs(f: Facts, keep: Card, named: Row) -> bool:
    lost = all(c in f.live and any(f.ours.helps(c)) and not all(f.theirs.helps(c)) for c in named)
    return keep == f.keep and lost and f.draws_again


@claim("Keep {card}, and {n} unseen card{s} would help your hand.")
def outs_kept(f: Facts, keep: Card, many: int) -> bool:
    return (
        keep == f.keep and many in f.outs(f.ours) and many > f.outs(f.theirs)[0] and f.draws_again
    )


@claim("Keep {card}, and only {n} would.")
def outs_left(f: Facts, throw: Card, few: int) -> bool:
    return throw == f.throw and few in f.outs(f.theirs) and few < f.outs(f.ours)[-1]


@claim("{card} is waiting for {cards}, and would score {n}.")
def would_score(f: Facts, keep: Card, named: Row, points: int) -> bool:
    scores = f.rules.variant.table_scores and f.points[keep] == points
    return keep == f.keep and f.are_hopes(f.ours, keep, named) and scores


@claim("{card} would score only {n}.")
def scores_less(f: Facts, throw: Card, points: int) -> bool:
    return throw == f.throw and f.keep is not None and f.points[throw] == points < f.points[f.keep]


def _ways(f: Facts) -> tuple[int, int]:
    """For the card kept, and the card thrown: the melds of three that are still possible."""
    assert f.keep is not None and f.throw is not None
    free = f.hidden + f.ours.pile
    ours = len(f.ours.pairs(f.keep, (f.ours.kept | free | Cards.of(f.table.pile)).real))
    return ours, len(f.theirs.pairs(f.throw, (f.theirs.held | free).real))


@claim("The cards that {card} needs for a meld are gone, but {card} still has a chance.")
def dead(f: Facts, throw: Card, keep: Card) -> bool:
    stuck = not any(f.theirs.could_meld(throw, card) for card in f.hidden + f.ours.pile)
    return are(f, throw, keep) and _ways(f)[0] > _ways(f)[1] == 0 and stuck


@claim("With {cards} gone, {card} has fewer ways into a meld than {card}.")
def gone(f: Facts, lost: Row, throw: Card, keep: Card) -> bool:
    needed = all(any(f.ours.is_meld(throw, card, third) for third in PACK) for card in lost)
    out_of_play = not Cards.of(lost) & (f.hidden + f.view.cards + f.ours.pile)
    return are(f, throw, keep) and needed and out_of_play and _ways(f)[0] > _ways(f)[1]


@claim("{card} fits into fewer runs than {card}.")
def end_of_suit(f: Facts, throw: Card, keep: Card) -> bool:
    few, many = (len(f.ours.pairs(card, Cards.of(PACK))) for card in (throw, keep))
    return are(f, throw, keep) and few < many and _ways(f)[0] > _ways(f)[1]


@claim("{card} counts {n} against you, and {card} only {n}.")
def dearer(f: Facts, throw: Card, more: int, keep: Card, less: int) -> bool:
    true = (f.points[throw], f.points[keep]) == (more, less)
    return are(f, throw, keep) and true and f.theirs.deadwood - f.ours.deadwood == more - less > 0


@claim("Neither {card} nor {card} has a partner.")
def lonely(f: Facts, throw: Card, keep: Card) -> bool:
    return are(f, throw, keep) and not f.ours.partners(keep) and not f.theirs.partners(throw)


@claim("No card that the stock may hold would put {card} or {card} in a meld.")
def idle(f: Facts, throw: Card, keep: Card) -> bool:
    helped = (f.ours.could_meld(keep, c) or f.theirs.could_meld(throw, c) for c in f.live)
    return are(f, throw, keep) and not any(helped)


@claim("{card} and {card} are each one draw from a meld.")
def both_hopeful(f: Facts, throw: Card, keep: Card) -> bool:
    return are(f, throw, keep) and bool(f.hopes(f.ours, keep) and f.hopes(f.theirs, throw))


@claim("Drawing {cards} would put {card} in a meld, and fewer cards would do that for {card}.")
def more_hopes(f: Facts, named: Row, keep: Card, throw: Card) -> bool:
    fewer = sum(f.theirs.could_meld(throw, card) for card in f.live) < len(f.hopes(f.ours, keep))
    return throw == f.throw and hopes(f, named, keep) and fewer


@claim("Keep {card}, and drawing {cards} would take you out.")
def finishers(f: Facts, keep: Card, named: Row) -> bool:
    ours, theirs = ([c for c in f.live if side.goes_out_with(c)] for side in (f.ours, f.theirs))
    only_so = set(named) <= set(ours) - set(theirs)
    return keep == f.keep and only_so and len(ours) > len(theirs) and f.draws_again


def _has_more_mates(f: Facts, keep: Card, mate: Card, thirds: Row) -> bool:
    def ways(side: Side, card: Card) -> int:
        mates = (side.kept | side.pile).real.distinct
        wanted = (third for third in f.live.real.distinct if third not in mates)
        return sum(side.is_meld(card, one, third) for third in wanted for one in mates)

    true = all(third in f.live and f.ours.is_meld(keep, mate, third) for third in thirds)
    more = f.throw is not None and ways(f.ours, keep) > ways(f.theirs, f.throw)
    return keep == f.keep and keep not in f.theirs.kept and true and more and f.draws_again


@claim("{card} could still make a meld with your {card}, given {cards}.")
def second_way(f: Facts, keep: Card, mate: Card, thirds: Row) -> bool:
    return mate in f.ours.kept and _has_more_mates(f, keep, mate, thirds)


@claim("Keep {card}, and drawing {cards} would let you dig out {card}.")
def digs_later(f: Facts, keep: Card, thirds: Row, mate: Card) -> bool:
    return mate in f.ours.pile and _has_more_mates(f, keep, mate, thirds)


@claim("{card} has more ways left into a meld than {card}.")
def more_ways(f: Facts, keep: Card, throw: Card) -> bool:
    return are(f, throw, keep) and _ways(f)[0] > _ways(f)[1]


@claim("{rival} is a little likelier to want {card}.")
def a_little_safer(f: Facts, keep: Card) -> bool:
    return _is_riskier(f, keep)
