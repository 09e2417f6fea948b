"""Each game's own features. All have the same number, so that one compiled function serves them."""

from rummy.players.engine.bags import points_in
from rummy.players.engine.belief import Belief, summed, summed_points
from rummy.players.engine.bits import (
    ACES,
    DECK,
    Pack,
    above,
    below,
    completing,
    costliest,
    partners,
    points,
)
from rummy.players.engine.danger import Guess, behind_takes, odds
from rummy.players.engine.features.common import to_come
from rummy.players.engine.network import Inputs
from rummy.players.engine.outlook import Outlook
from rummy.players.engine.plans import KNOCKED, OUT
from rummy.players.engine.position import Position, banked, nearness
from rummy.players.engine.ready import fullest
from rummy.players.engine.rows import fitting


def sum_below(card: int, live: int, pack: Pack) -> int:
    """In tenths, what swapping this card for each of the lower live ones would save, summed."""
    lower = live & ACES * ((1 << (card.bit_length() + 12) % 13) - 1) if card else 0
    return 10 * (lower.bit_count() * points(card, pack) - points(lower, pack))


def of_rummy(position: Position, prospects: Outlook, belief: Belief, stage: int) -> Inputs:
    house, me = position.house, position.me
    clean = position.clean if stage == OUT else int(me.laid == 0)
    rival_clean = int(position.rivals.next.laid == 0)
    loose, middles, ready = prospects.loose.once, house.pack.middles, prospects.ready.spots
    spots = fitting(position.spots)
    opened = fitting(ready) & ~spots
    beyond = above(ready.up & middles) | below(ready.down & middles)
    turns_to_meld = house.one_meld * prospects.ready.trios.bit_count() // 3
    return (
        house.one_meld,
        turns_to_meld,
        0 if turns_to_meld else min(10, house.one_meld * prospects.finishers.bit_count()),
        min(1, house.opening) * (1 - me.opened),
        min(1, house.opening) * (1 - position.rivals.next.opened),
        (house.pack.middles & (ACES | ACES << 12)).bit_count(),
        points(1, house.pack),
        house.rummy_doubles * clean,
        house.rummy_adds * clean,
        (2 * house.rummy_doubles + house.rummy_adds) * rival_clean,
        house.renewals - position.clock.renewed,
        position.clock.renewed,
        house.lowest_wins,
        house.penalty * (house.seats - 2),
        house.seats,
        points_in(position.hand, house.pack) * nearness(position.rivals.nearest.size) // 20,
        to_come(prospects.finishers & spots, position, belief.holds),
        to_come(prospects.finishers & ~spots, position, belief.holds),
        summed(prospects.finishers, belief.wants),
        summed(opened, belief.holds),
        summed(spots, belief.holds) * nearness(position.rivals.next.size) // 20,
        (loose & beyond).bit_count(),
        summed(loose, belief.fits) * nearness(loose.bit_count()) // 20,
        (loose & partners(loose, middles)).bit_count(),
        (completing(loose, middles) & position.pile.cards.once).bit_count(),
        (completing(loose, middles) & position.rivals.live).bit_count(),
        summed_points(position.rivals.unseen.once, belief.holds, house.pack) * (1 - me.opened),
        int(loose.bit_count() <= 2 and not prospects.big_outs),
    )


def of_rummy_500(position: Position, prospects: Outlook, belief: Belief) -> Inputs:
    house, pile, rivals = position.house, position.pile, position.rivals
    pack, middles = house.pack, house.pack.middles
    theirs = pile.cards.once | rivals.next.known.once
    their_dig = fullest(theirs, position.spots, pack).cards
    mine = pile.cards.once | position.hand.once
    my_dig = fullest(mine, position.spots, pack).cards & ~prospects.ready.cards
    their_keys = completing(theirs, middles) & rivals.unseen.once
    my_keys = completing(mine & ~my_dig, middles) & rivals.live & ~their_keys & ~prospects.outs
    return (
        house.top_is_owed,
        points(2, pack),
        pile.cards.once.bit_count(),
        points(pile.cards.once, pack),
        points(their_dig, pack),
        int(their_dig & pile.cards.once != 0) * pile.cards.once.bit_count(),
        int(their_dig & pile.bottom != 0),
        points(my_dig, pack),
        int(my_dig & pile.cards.once != 0) * pile.cards.once.bit_count(),
        int(my_dig & pile.bottom != 0),
        their_keys.bit_count(),
        points(their_keys, pack),
        (their_keys & partners(pile.top & DECK, middles)).bit_count(),
        points(my_keys, pack),
        (prospects.loose.once & completing(pile.cards.once, middles)).bit_count(),
        int(banked(position)),
        summed(their_keys, belief.holds),
        summed_points(their_keys, belief.holds, pack),
        summed(their_keys & partners(pile.top & DECK, middles), belief.holds),
        summed(pile.cards.once, belief.wants),
        summed(pile.bottom, belief.wants) * pile.cards.once.bit_count() // 8,
        summed_points(pile.cards.once, belief.wants, pack),
        to_come(my_keys, position, belief.holds),
        points(completing(position.hand.once, middles) & pile.cards.once, pack),
        points(my_dig & pile.cards.once & ~their_dig, pack),
        points(mine & ~my_dig & ~prospects.ready.cards, pack) * int(my_dig & pile.cards.once != 0),
        (rivals.next.known.once & ~their_dig).bit_count(),
        points(prospects.loose.once & partners(pile.cards.once, middles), pack),
    )


def of_gin(
    position: Position, prospects: Outlook, guess: Guess, belief: Belief, stage: int
) -> Inputs:
    house, loose, rivals = position.house, prospects.loose.once, position.rivals
    pack, spots = house.pack, fitting(prospects.ready.spots)
    deadwood, highest = points(loose, pack), costliest(loose, pack)
    live = max(1, rivals.live.bit_count())
    low = ACES * 0b1111
    room = house.knock_limit - deadwood + points(highest, pack)
    small_enough = ACES * ((1 << min(13, max(0, room))) - 1)
    return (
        house.knock_limit,
        house.gin_bonus,
        house.undercut_bonus,
        house.big_gin,
        int(stage == OUT) * house.gin_bonus,
        int(stage == OUT and position.hand.once.bit_count() > 10),
        int(stage == KNOCKED) * deadwood,
        int(stage == KNOCKED) * min(24, position.clock.turns),
        min(15, max(0, deadwood - house.knock_limit)),
        min(15, max(0, 3 - room)),
        nearness(deadwood),
        100 * prospects.knockers.bit_count() // live,
        odds(spots, guess),
        (low & rivals.unseen.once).bit_count(),
        behind_takes(position, loose)[1],
        100 * (small_enough & rivals.live | prospects.knockers).bit_count() // live,
        to_come(prospects.knockers, position, belief.holds),
        to_come(small_enough | prospects.knockers, position, belief.holds),
        to_come(low, position, belief.holds),
        summed_points(spots, belief.holds, pack),
        summed(above(prospects.ready.spots.up) | below(prospects.ready.spots.down), belief.holds),
        summed(low, belief.holds),
        min(40, deadwood - points(highest, pack)),
        min(40, deadwood - summed_points(loose, belief.fits, pack)),
        sum_below(highest, rivals.live, pack) // live,
        int(stage == KNOCKED) * summed_points(spots, belief.holds, pack),
        int(deadwood <= house.knock_limit),
        int(loose.bit_count() == 1 and not prospects.finishers),
    )
