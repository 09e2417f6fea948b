"""Why one card is thrown and another kept. Of all the differences, the weightiest is named."""

from collections.abc import Iterator
from math import prod
from typing import Literal, NamedTuple

from msgspec.structs import replace

from rummy.coach.case import FEW_CARDS, MANY_POINTS, Case
from rummy.coach.reasons.melds import more_outs, use_of
from rummy.players.analysis import turns
from rummy.players.engine.house import GIN, RUMMY, RUMMY_500
from rummy.players.engine.reading import game_of
from rummy.players.risk import risk
from rummy.rules.cards import ACE, NO_CARDS, PACK, Card, Cards, of_rank, together
from rummy.rules.events import Discarded, Took
from rummy.rules.moves import Draw, Meld
from rummy.rules.opening import has_opened
from rummy.wording import reasons as why


class Worth(NamedTuple):
    """Roughly what each thing is worth in points. It only decides which fact is named."""

    gift: float  # a discard that the next player is sure to use
    out: float  # one more card to draw for
    way: float  # one more meld that two more cards would make
    point: float  # each point that a loose card counts


_WORTHS = {
    RUMMY: Worth(5, 1, 0.15, 0.17),
    RUMMY_500: Worth(20, 1.5, 0.45, 0.2),
    GIN: Worth(8, 1, 0.15, 0.45),
}
_SAFER, _CLEARLY_SAFER, _BAIT_RISK = 0.005, 0.08, 0.3
# Factors for a safety reason's weight. Bare odds teach little, so they count less. A visible sign
# that the kept card is wanted (the causes in `_OF_KEEP`) counts more.
_BARE_ODDS, _PLAIN_SIGN, _OF_KEEP = 0.1, 3, ("took", "lying", "bridges")
# A fact worth less than this share of the gap between the turns does not explain it.
_LEAST_SHARE = 0.02
_MANY_MORE = 1.12  # a smaller rise in the outs is not what decides
_LOW_STOCK = 6  # with no more cards to draw, a high card is likelier to cost than to score
_MANY_LOOSE = 12  # with more loose cards, counting the draws for each would be slow

Weighed = Iterator[tuple[float, why.Reason]]


def plainly(ours: Case, card: Card) -> why.Reason | None:
    """The reason for a discard so obvious that it needs no comparison. Otherwise None."""
    loose = ours.loose_among(ours.view.cards)
    if not any(other in loose for other in ours.allowed):
        return why.Spare() if not ours.loose - loose and not card.is_joker else None
    if card not in loose:
        return None
    if loose.count(card) > 1:
        return why.Twin(card)
    if len(loose) == 1:
        return why.Unwanted("only_loose")
    idle = [other for other in loose if not ours.partners(other, loose)]
    if card not in idle or any(ours.points[other] > ours.points[card] for other in idle):
        return None
    if ours.partners(card, ours.view.cards):
        return why.Unwanted("no_loose_partner")
    return why.Unwanted("no_partner" if idle[1:] or ours.throws_highest else "only_idle")


def reason(ours: Case, theirs: Case) -> why.Reason | None:
    throw, keep = ours.thrown, theirs.thrown
    if throw is None or keep is None or throw == keep or theirs.knock or theirs.out:
        return None
    if theirs.turn.lets_out and not ours.turn.lets_out and ours.put_down == theirs.put_down:
        return why.LetsOut(keep, ours.next)
    if keep.is_joker:
        return why.Joker()
    if keep in ours.melded and len(theirs.loose) > len(ours.loose):
        return use_of(ours, keep, theirs.loose)
    if throw in ours.loose and theirs.risk < 1:
        return why.Twin(throw)
    worth = _WORTHS[game_of(ours.rules)]
    found = [*_danger(ours, theirs, throw, keep, worth)]
    if not throw.is_joker and keep in ours.left and throw in theirs.left:
        found += _use_and_cost(ours, theirs, throw, keep, worth)
    weight, heaviest = max(found, key=lambda each: each[0], default=(0, None))
    if heaviest and weight > 0 and weight >= _LEAST_SHARE * (ours.turn.points - theirs.turn.points):
        return heaviest
    more = None if ours.puts or theirs.puts else more_outs(ours, theirs)
    return why.MoreOuts(keep, *more) if more and more[0] >= _MANY_MORE * more[1] else None


def _danger(ours: Case, theirs: Case, throw: Card, keep: Card, worth: Worth) -> Weighed:
    weight = worth.gift * (theirs.risk - ours.risk)
    if theirs.risk == 1 > ours.risk:
        known = next(iter(ours.pairs(keep, ours.known[ours.next])), NO_CARDS)
        wanting = (m for m in theirs.after.melds if keep in m.fits or m.joker_for(keep) is not None)
        yield weight, why.Gift(keep, ours.next, known, next((m.row for m in wanting), ()))
    elif theirs.risk >= ours.risk + _SAFER or ours.in_reach:
        cause, cards = next(_causes_of_safety(ours, throw, keep), ("odds", NO_CARDS))
        if cause == "lying":  # the risk figure ignores melds with other cards of the pile
            weight = max(weight, worth.point * (ours.points[keep] - ours.points[throw]) / 2)
        weight *= _BARE_ODDS if cause == "odds" else _PLAIN_SIGN if cause in _OF_KEEP else 1
        safest = all(ours.risk <= risk(ours.view_after, card) for card in ours.loose)
        safest &= throw in ours.loose_among(ours.view.cards)
        if cause != "odds" or theirs.risk >= ours.risk + _CLEARLY_SAFER:
            yield weight, why.Safer(keep, ours.next, safest, cause, cards, theirs.risk, ours.risk)
    if (lying := ours.pairs(keep, ours.in_reach.real)) and not ours.pairs(throw, ours.in_reach):
        yield worth.gift, why.FeedsPile(keep, ours.next, lying[0])


def _causes_of_safety(ours: Case, throw: Card, keep: Card) -> Iterator[tuple[why.Safety, Cards]]:
    """Visible signs that `throw` is safer than `keep`, the most telling first."""
    known, events = ours.known[ours.next], [e for e in ours.view.events if e.seat == ours.next]
    may_have, pack = (ours.unseen + known + ours.in_reach).real, Cards.of(PACK)
    near, also = (Cards.of({*together(ours.pairs(card, may_have))}) for card in (keep, throw))
    threw = Cards.of(e.card for e in events if isinstance(e, Discarded)).real - known
    taken = Cards.of(card for e in events if isinstance(e, Took) for card in e.cards) & known
    if threw & of_rank(keep.rank):  # a player who threw one of a rank is not collecting them
        taken -= of_rank(keep.rank)
    for card in taken & near if not taken & also else ():
        yield "took", Cards.of([card])
    for card in ours.in_reach & near if not ours.in_reach & also else ():
        yield "lying", Cards.of([card])
    if (bridges := ours.bridges(keep) & may_have) and not ours.bridges(throw) & may_have:
        yield "bridges", bridges
    if ours.in_reach & also:  # in Rummy 500, what they threw can be dug out along with this card
        threw = NO_CARDS
    if throw in threw and keep not in threw:
        yield "threw", Cards.of([throw])
    beside, shunned = (threw & _neighbours(card) for card in (throw, keep))
    shunned += threw & of_rank(keep.rank)
    if (same := threw & of_rank(throw.rank)) and not shunned:
        yield "threw", Cards.of(same.distinct[:1])
    ways = [len(ours.pairs(card, may_have)) for card in (throw, keep)]
    every = [len(ours.pairs(card, pack)) for card in (throw, keep)]
    gone = _gone(ours, throw, may_have)
    # Holding one partner of a card says little, and nothing helps if a run on the table is near.
    telling = (len(gone) > 1 or gone - ours.left) and not ours.bridges(throw) & may_have
    if telling and ways[0] < ways[1] and every[0] - ways[0] > every[1] - ways[1]:
        yield "in_sight", gone - keep or gone
    runs = [len(ours.pairs(card, may_have - of_rank(card.rank))) for card in (throw, keep)]
    if ways[0] < ways[1] and every[0] < every[1] and runs[0] < runs[1] and not ours.in_reach & also:
        yield "edge", NO_CARDS
    if beside and not threw & together(ours.pairs(keep, pack)):
        yield "threw", Cards.of(beside.distinct[:1])
    shut = ours.rules.variant.must_open and not has_opened(ours.view.table, ours.next)
    if shut and ours.points[keep] > ours.points[throw] + MANY_POINTS:
        yield "opening", NO_CARDS


def _neighbours(card: Card) -> Cards:
    return Cards.of(c for c in PACK if c.suit == card.suit and abs(c.rank - card.rank) == 1)


def _gone(ours: Case, card: Card, left: Cards) -> Cards:
    """The cards that could share a meld with this one, and are not among those left."""
    return Cards.of({*together(ours.pairs(card, Cards.of(PACK)))}) - left


def _use_and_cost(ours: Case, theirs: Case, throw: Card, keep: Card, worth: Worth) -> Weighed:
    many, few = ours.hopes(keep), theirs.hopes(throw)
    saved = ours.points[throw] - ours.points[keep]
    # Points cannot be the reason if the card's partner is kept, and counts more.
    dearer_kept = any(ours.points[c] > ours.points[throw] for c in ours.partners(throw, ours.loose))
    if saved > 0 and theirs.deadwood - ours.deadwood == saved and not dearer_kept:
        yield _shedding(ours, keep, saved, worth.point * saved, len(many), len(few))
    if ours.last_turn or keep in theirs.left:  # its twin would stay, and be of the same use
        return
    lying = ours.freeing(keep, ours.in_reach)
    if lying and not theirs.freeing(throw, theirs.in_reach):
        yield 3 * worth.out, why.DigsLater(keep, lying)
    if not ours.draws_again:
        return
    mates = ours.pairs(throw, ours.left.real) if ours.rules.variant.spread_pile else []
    if mates and ours.risk < _BAIT_RISK and not theirs.pairs(keep, theirs.left.real):
        yield 6 * worth.out, why.Bait(mates[0])
    if len(many) > len(few):
        # More draws may meld the card thrown, if a joker or another meld is given up.
        held = theirs.left + keep
        others = sum(bool(ours.pairs(throw, held + card)) for card in ours.live.real - few)
        if len(many) > len(few) + others or ours.pairs(throw, held) or not few:
            yield (
                worth.out * (len(many) - len(few)),
                why.Hopes(keep, many, 0 if others else len(few)),
            )
    last, fewer = _finishers(ours, many), _finishers(theirs, few)
    if len(last) > len(fewer):
        gin = ours.rules.variant.knocking
        yield 3 * worth.out * (len(last) - len(fewer)), why.Finishes(keep, last, gin)
    if dead := _dead_pair(ours, throw):
        yield 2 * worth.out, dead
    low_ace = keep.rank == ACE and any(
        ACE < c.rank <= ACE + 2 for c in ours.partners(keep, ours.left)
    )
    in_time = ours.rules.variant.table_scores and ours.view.table.stock > _LOW_STOCK
    if saved < -2 and in_time and not low_ace and ours.risk < 1:
        dearer = why.WorthMore(keep, ours.points[keep], ours.points[throw], ours.throws_lowest)
        yield -saved * worth.point / (1 if dearer.cheapest else 3), dearer
    if saved < -1 and ours.must_open and ours.fewest > FEW_CARDS and not _could_open(ours):
        yield -saved * worth.point / 2, why.ForOpening(keep, ours.rules.opening)
    if len(many) < len(few) or throw not in theirs.loose:
        return
    if room := _room(ours, throw, keep):
        yield worth.way * room[0], room[1]


def _room(ours: Case, throw: Card, keep: Card) -> tuple[float, why.Room] | None:
    """How many more melds of three the card kept could still be in, if it has more."""
    held, pack = ours.view.cards - ours.put_down, Cards.of(PACK)
    to_come = (held + together(ours.known) + ours.unseen + ours.in_reach).real

    def ways(card: Card) -> float:
        """With two packs a meld counts for less if one copy of a card that it needs is gone."""
        pairs = ours.pairs(card, to_come)
        return sum(prod(map(to_come.count, pair)) for pair in pairs) / ours.rules.packs**2

    more = ways(keep) - ways(throw)
    by_place = len(ours.pairs(keep, pack)) - len(ours.pairs(throw, pack))
    # Cards that are gone are the cause if they account for any of the difference.
    gone = _gone(ours, throw, to_come) if more > by_place else NO_CARDS
    return (more, why.Room(keep, throw, gone)) if more > 0 and (gone or by_place > 0) else None


def _finishers(case: Case, draws: Cards) -> Cards:
    """The draws after which all the cards would meld, but for one to discard."""
    if case.must_open or case.rules.melds_per_turn == "one" or case.left.jokers:
        return NO_CARDS
    near = draws if len(case.loose) <= FEW_CARDS else ()
    return Cards.of(card for card in near if len(case.loose_among(case.left + card)) == 1)


def least_hopeful(ours: Case, card: Card) -> why.Reason | None:
    """Why this card is the one to throw even though it has a partner."""
    return _dead_pair(ours, card) or _needless(ours, card) or _weakest(ours, card)


def _dead_pair(ours: Case, card: Card) -> why.DeadPair | None:
    """Holds if the discard has partners, but no card is left that would complete their meld."""
    hand, loose = ours.left + card, ours.loose_among(ours.left + card)
    partners = ours.partners(card, loose)
    if card not in loose or not partners or hand.jokers or ours.live.jokers:
        return None
    higher = (other for other in loose if ours.points[other] > ours.points[card] + 1)
    if any(not ours.live_partners(other, loose) for other in higher):
        return None  # that card is just as hopeless, so the reason lies elsewhere
    pairs = [pair for pair in ours.pairs(card, Cards.of(PACK)) if pair & hand]
    needed = Cards.of({*together(pairs)}) - hand
    alive = needed & (ours.live + ours.in_reach)
    return why.DeadPair(partners[0], needed) if needed and not alive else None


def _needless(ours: Case, card: Card) -> why.Needless | None:
    """Holds if each draw that would meld this card makes a meld of other loose cards anyway."""
    if card not in ours.loose_among(ours.left + card) or ours.left.jokers or not ours.draws_again:
        return None
    pairs = ours.pairs(card, ours.loose + ours.live.real)
    draws = together(pair - ours.loose for pair in pairs if len(pair - ours.loose) == 1).distinct
    mates = ours.pairs(draws[0], ours.loose) if len(draws) == 1 else []
    return why.Needless(draws[0], mates[0]) if mates else None


def _weakest(ours: Case, card: Card) -> why.Weakest | None:
    """Holds if some pair has to be broken, and the fewest draws would meld this card."""
    before = Case(ours.view, replace(ours.turn, moves=(*ours.puts, Draw())))
    loose = before.loose
    if card not in loose or not 2 < len(loose) <= _MANY_LOOSE or ours.left.jokers:
        return None
    if not all(ours.partners(other, loose) for other in loose):
        return None
    hopes = {other: (len(before.hopes(other)), -ours.points[other]) for other in loose}
    fewest = hopes[card] == min(hopes.values()) and 0 < hopes[card][0] < max(hopes.values())[0]
    return why.Weakest(before.hopes(card)) if fewest else None


def _could_open(ours: Case) -> bool:
    return any(isinstance(turn.moves[0], Meld) for turn in turns(ours.view))


def _shedding(
    ours: Case, keep: Card, saved: int, weight: float, kept_hopes: int, thrown_hopes: int
) -> tuple[float, why.Reason]:
    if ours.last_turn:
        return saved, why.Sheds(keep, saved, "last_turn")
    if ours.fewest <= FEW_CARDS:
        lower = None if ours.throws_highest else keep
        return 2 * weight, why.ShedsInTime(lower, ours.nearest, ours.fewest)
    cause: Literal["both_idle", "both_hope", "usual"] = "usual"
    if kept_hopes and 0 < thrown_hopes <= kept_hopes + 1:
        cause = "both_hope"
    elif not kept_hopes and not thrown_hopes and not ours.left.jokers and ours.draws_again:
        both = (card for card in (keep, ours.thrown) if card is not None)
        cause = "usual" if any(ours.live_partners(c, ours.left) for c in both) else "both_idle"
    return weight, why.Sheds(keep, saved, cause)
