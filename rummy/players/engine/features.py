"""A position as the whole numbers that the network reads.

They describe the position alone, never the move that led to it, so a turn is worth exactly what
the position after it is worth. Changing any of them means training again, though one added at the
end can start from the old weights.
"""

from rummy.players.engine.belief import CERTAIN, Belief, Chances, summed, summed_points
from rummy.players.engine.bits import (
    ACES,
    Pack,
    above,
    adjacent,
    below,
    completing,
    costliest,
    melding,
    paired,
    partners,
    points,
    same_rank,
)
from rummy.players.engine.danger import (
    Guess,
    behind_takes,
    gifts,
    guess_at,
    odds,
    run_risk,
    set_risk,
)
from rummy.players.engine.laydowns import fitting, fullest
from rummy.players.engine.network import Row
from rummy.players.engine.outlook import Outlook, outlook
from rummy.players.engine.plans import DRAWING, KNOCKED, OUT, WATCHING
from rummy.players.engine.position import (
    GIN,
    RUMMY_500,
    History,
    Position,
    banked,
    nearness,
)

# How many of a game's own features come before those of the belief.
SHARED = 16


def features(position: Position, stage: int, belief: Belief) -> Row:
    house = position.house
    prospects = outlook(
        position.hand, position.spots, position.rivals.live, house.pack, house.knock_limit
    )
    guess = guess_at(position.rivals.next, position)
    if house.game == GIN:
        particular = of_gin(position, prospects, guess, belief, stage)
    elif house.game == RUMMY_500:
        particular = of_rummy_500(position, prospects, belief)
    else:
        particular = of_rummy(position, prospects, belief, stage)
    return (
        of_the_moment(position, stage)
        + of_the_hand(position, prospects, guess)
        + of_the_outs(position, prospects, guess)
        + of_a_rival(position, position.rivals.next)
        + of_the_field(position)
        + of_the_discard(position, guess, stage)
        + of_the_end(position, prospects)
        + particular[:SHARED]
        + (position.habits.prompt, position.habits.slow)
        + of_the_belief(position, prospects, belief, stage)
        + particular[SHARED:]
    )


def of_the_moment(position: Position, stage: int) -> Row:
    house, clock, unseen = position.house, position.clock, position.rivals.unseen
    return (
        int(stage == DRAWING),
        int(stage == WATCHING),
        int(stage in (KNOCKED, OUT)),
        min(40, 2 * clock.turns // house.seats),
        nearness(clock.turns),
        clock.stock,
        nearness(clock.stock - (2 if house.game == GIN and clock.stock >= 2 else 0)),
        clock.stock % house.seats if clock.stock < 8 else 0,
        unseen.bit_count(),
        10 * points(unseen, house.pack) // max(1, unseen.bit_count()),
        nearness(house.seats - 2),
        house.must_discard_last,
    )


def of_the_hand(position: Position, prospects: Outlook, guess: Guess) -> Row:
    pack, hand, loose = position.house.pack, position.hand, prospects.loose
    ready, live = prospects.ready, position.rivals.live
    highest = costliest(loose, pack)
    return (
        nearness(hand.bit_count()),
        loose.bit_count(),
        nearness(loose.bit_count()),
        points(loose, pack),
        points(highest, pack),
        points(costliest(loose ^ highest, pack), pack),
        ready.cards.bit_count(),
        points(ready.cards, pack),
        ready.trios.bit_count(),
        ready.centres.bit_count(),
        prospects.spare.bit_count(),
        (hand & fitting(position.spots)).bit_count(),
        prospects.lonely.bit_count(),
        points(prospects.lonely, pack),
        points(costliest(prospects.lonely, pack), pack),
        (partners(loose, pack.middles) & live).bit_count(),
        (adjacent(loose, pack.middles) & live).bit_count(),
        (partners(prospects.lonely, pack.middles) & live).bit_count(),
        (loose & adjacent(prospects.outs, pack.middles)).bit_count(),
        (loose & gifts(guess, position)).bit_count(),
        (loose & partners(position.rivals.known, pack.middles)).bit_count(),
        (loose & same_rank(position.rivals.next.thrown)).bit_count(),
        position.me.known.bit_count(),
        (position.me.known & loose).bit_count(),
    )


def of_the_outs(position: Position, prospects: Outlook, guess: Guess) -> Row:
    pack, rivals, pile = position.house.pack, position.rivals, position.pile.cards
    outs, big, finishers = prospects.outs, prospects.big_outs, prospects.finishers
    live = max(1, rivals.live.bit_count())
    return (
        outs.bit_count(),
        100 * outs.bit_count() // live,
        100 * big.bit_count() // live,
        100 * finishers.bit_count() // live,
        min(4, finishers.bit_count()),
        100 * prospects.near_finishers.bit_count() // live,
        100 * prospects.cards_freed // live,
        20 * prospects.points_freed // live,
        min(30, prospects.separate_pairs),
        min(30, prospects.finishing_pairs),
        points(big, pack),
        points(outs, pack),
        min(40, points(finishers, pack)),
        behind_takes(position, outs)[0],
        (outs & guess.hot).bit_count(),
        (outs & guess.cold).bit_count(),
        (big & guess.cold).bit_count(),
        (finishers & guess.hot).bit_count(),
        (finishers & guess.cold).bit_count(),
        (outs & same_rank(position.me.thrown)).bit_count(),
        (prospects.wanted & rivals.known).bit_count(),
        (fitting(prospects.ready.spots) & ~fitting(position.spots) & rivals.unseen).bit_count(),
        (outs & fitting(position.spots)).bit_count(),
        (outs & fitting(position.spots) & rivals.next.passed).bit_count(),
        (outs & (same_rank(pile) | adjacent(pile, pack.middles))).bit_count(),
    )


def of_a_rival(position: Position, seat: History) -> Row:
    pack, unseen = position.house.pack, position.rivals.unseen
    hidden = max(0, seat.size - seat.known.bit_count())
    spots = fitting(position.spots)
    return (
        seat.size,
        nearness(seat.size),
        seat.opened,
        min(8, seat.takes),
        seat.known.bit_count(),
        points(seat.known, pack),
        melding(seat.known, pack.middles).bit_count(),
        (completing(seat.known, pack.middles) & unseen).bit_count(),
        (seat.known & spots).bit_count(),
        points(seat.known, pack) + hidden * points(unseen, pack) // max(1, unseen.bit_count()),
        points(seat.last, pack),
        points(seat.before_last, pack),
        10 * points(seat.thrown, pack) // max(1, seat.thrown.bit_count()),
        (spots & unseen & ~seat.passed).bit_count(),
    )


def of_the_field(position: Position) -> Row:
    rivals, spots = position.rivals, position.spots
    nearest, unseen = rivals.nearest, rivals.unseen
    middles = position.house.pack.middles
    beyond = above(spots.up & unseen & middles) | below(spots.down & unseen & middles)
    return (
        nearness(nearest.size),
        int(nearest.size == 1),
        int(nearest.size == 2),
        nearest.known.bit_count(),
        10 * rivals.size // (position.house.seats - 1),
        rivals.known.bit_count(),
        rivals.hurry,
        rivals.opened,
        rivals.prompt,
        rivals.size * points(unseen, position.house.pack) // max(1, unseen.bit_count()),
        100 * (fitting(spots) & unseen).bit_count() // max(1, unseen.bit_count()),
        (beyond & (unseen | rivals.known)).bit_count(),
    )


def of_the_discard(position: Position, guess: Guess, stage: int) -> Row:
    """The card on offer to the next seat."""
    pack, rival = position.house.pack, position.rivals.next
    top = 0 if stage in (DRAWING, KNOCKED, OUT) else position.pile.top
    gift = int(top & gifts(guess, position) != 0)
    return (
        points(top, pack),
        gift,
        gift * nearness(rival.size),
        int(top & fitting(position.spots) != 0),
        behind_takes(position, top)[1],
        set_risk(top, guess),
        run_risk(top, guess, pack.middles),
        (partners(top, pack.middles) & rival.known).bit_count(),
        (same_rank(top) & rival.thrown & ~top).bit_count(),
        (partners(top, pack.middles) & (rival.thrown | rival.refused)).bit_count(),
        odds(adjacent(top & fitting(position.spots), pack.middles), guess),
    )


def of_the_end(position: Position, prospects: Outlook) -> Row:
    """What the stock's running out will bring: the pile back into play, or the hand to a stop."""
    house, clock, pile = position.house, position.clock, position.pile.cards
    soon = nearness(clock.stock // house.seats)
    last = int(clock.renewed == house.renewals)
    returning = (1 - last) * (prospects.wanted & pile).bit_count()
    counted = last * house.lowest_wins * soon
    return (
        returning,
        returning * soon // 10,
        last * soon,
        counted,
        counted * points(prospects.loose, house.pack) // 30,
        counted * points(position.hand, house.pack) // 30,
    )


def of_the_belief(position: Position, prospects: Outlook, belief: Belief, stage: int) -> Row:
    """What the next seat's play suggests that it holds and wants."""
    pack, rivals, loose = position.house.pack, position.rivals, prospects.loose
    holds, wants, fits = belief
    top = 0 if stage in (DRAWING, KNOCKED, OUT) else position.pile.top
    highest = costliest(prospects.lonely or loose, pack)
    live, lonely = rivals.live, prospects.lonely
    over, under = above(live) & pack.middles, below(live) & pack.middles
    runs = above(live) & below(live) & pack.middles, above(over & live), below(under & live)
    return (
        to_come(prospects.outs, position, holds),
        to_come(prospects.big_outs, position, holds),
        to_come(prospects.finishers, position, holds),
        to_come(prospects.near_finishers, position, holds),
        to_come(partners(loose, pack.middles), position, holds),
        summed_points(prospects.big_outs, holds, pack),
        summed(prospects.outs, wants) + summed(prospects.outs, fits),
        summed(top, wants),
        summed(top, fits),
        summed(top, wants) * points(top, pack) // 5,
        (summed(top, wants) + summed(top, fits)) * nearness(rivals.next.size) // 10,
        summed(partners(top, pack.middles), holds),
        summed(loose, wants),
        summed(lonely, wants),
        summed(highest, wants) + summed(highest, fits),
        summed(loose, fits),
        summed_points(loose, fits, pack),
        summed(live, wants) // 4,
        summed(live, fits) // 4,
        summed(fitting(position.spots), holds),
        summed_points(rivals.unseen | rivals.next.known, holds, pack),
        (loose & runs[0]).bit_count()
        + (loose & runs[1]).bit_count()
        + (loose & runs[2]).bit_count(),
        (loose & paired(live)).bit_count(),
        (lonely & ~(runs[0] | runs[1] | runs[2] | paired(live))).bit_count(),
    )


def to_come(cards: int, position: Position, holds: Chances) -> int:
    """The chance of drawing one of these next, in two-hundredths."""
    live = position.rivals.live
    wanted = CERTAIN * (cards & live).bit_count() - summed(cards & live, holds)
    return 200 * wanted // max(1, CERTAIN * live.bit_count() - summed(live, holds))


def sum_below(card: int, live: int, pack: Pack) -> int:
    """In tenths, what swapping this card for each of the lower live ones would save, summed."""
    lower = live & ACES * ((1 << (card.bit_length() + 12) % 13) - 1) if card else 0
    return 10 * (lower.bit_count() * points(card, pack) - points(lower, pack))


# Each game adds the same number of features of its own, so that one compiled function serves all.


def of_rummy(position: Position, prospects: Outlook, belief: Belief, stage: int) -> Row:
    house, me = position.house, position.me
    clean = position.so_far.clean if stage == OUT else int(me.laid == 0)
    rival_clean = int(position.rivals.next.laid == 0)
    loose, middles, ready = prospects.loose, house.pack.middles, prospects.ready.spots
    spots = fitting(position.spots)
    opened = fitting(ready) & ~spots
    beyond = above(ready.up & middles) | below(ready.down & middles)
    turns_to_meld = house.one_meld * prospects.ready.trios.bit_count() // 3
    return (
        house.one_meld,
        turns_to_meld,
        0 if turns_to_meld else min(10, house.one_meld * prospects.finishers.bit_count()),
        house.layoff_needs_meld * (1 - me.opened),
        house.layoff_needs_meld * (1 - position.rivals.next.opened),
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
        points(position.hand, house.pack) * nearness(position.rivals.nearest.size) // 20,
        to_come(prospects.finishers & spots, position, belief.holds),
        to_come(prospects.finishers & ~spots, position, belief.holds),
        summed(prospects.finishers, belief.wants),
        summed(opened, belief.holds),
        summed(spots, belief.holds) * nearness(position.rivals.next.size) // 20,
        (loose & beyond).bit_count(),
        summed(loose, belief.fits) * nearness(loose.bit_count()) // 20,
        (loose & partners(loose, middles)).bit_count(),
        (completing(loose, middles) & position.pile.cards).bit_count(),
        (completing(loose, middles) & position.rivals.live).bit_count(),
        summed_points(position.rivals.unseen, belief.holds, house.pack) * (1 - me.opened),
        int(loose.bit_count() <= 2 and not prospects.big_outs),
    )


def of_rummy_500(position: Position, prospects: Outlook, belief: Belief) -> Row:
    house, pile, rivals = position.house, position.pile, position.rivals
    pack, middles = house.pack, house.pack.middles
    theirs = pile.cards | rivals.next.known
    their_dig = fullest(theirs, position.spots, pack).cards
    mine = pile.cards | position.hand
    my_dig = fullest(mine, position.spots, pack).cards & ~prospects.ready.cards
    their_keys = completing(theirs, middles) & rivals.unseen
    my_keys = completing(mine & ~my_dig, middles) & rivals.live & ~their_keys & ~prospects.outs
    return (
        house.top_is_owed,
        points(2, pack),
        pile.cards.bit_count(),
        points(pile.cards, pack),
        points(their_dig, pack),
        int(their_dig & pile.cards != 0) * pile.cards.bit_count(),
        int(their_dig & pile.bottom != 0),
        points(my_dig, pack),
        int(my_dig & pile.cards != 0) * pile.cards.bit_count(),
        int(my_dig & pile.bottom != 0),
        their_keys.bit_count(),
        points(their_keys, pack),
        (their_keys & partners(pile.top, middles)).bit_count(),
        points(my_keys, pack),
        (prospects.loose & completing(pile.cards, middles)).bit_count(),
        int(banked(position)),
        summed(their_keys, belief.holds),
        summed_points(their_keys, belief.holds, pack),
        summed(their_keys & partners(pile.top, middles), belief.holds),
        summed(pile.cards, belief.wants),
        summed(pile.bottom, belief.wants) * pile.cards.bit_count() // 8,
        summed_points(pile.cards, belief.wants, pack),
        to_come(my_keys, position, belief.holds),
        points(completing(position.hand, middles) & pile.cards, pack),
        points(my_dig & pile.cards & ~their_dig, pack),
        points(mine & ~my_dig & ~prospects.ready.cards, pack) * int(my_dig & pile.cards != 0),
        (rivals.next.known & ~their_dig).bit_count(),
        points(prospects.loose & partners(pile.cards, middles), pack),
    )


def of_gin(position: Position, prospects: Outlook, guess: Guess, belief: Belief, stage: int) -> Row:
    house, loose, rivals = position.house, prospects.loose, position.rivals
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
        int(stage == OUT and position.hand.bit_count() > 10),
        int(stage == KNOCKED) * deadwood,
        int(stage == KNOCKED) * min(24, position.clock.turns),
        min(15, max(0, deadwood - house.knock_limit)),
        min(15, max(0, 3 - room)),
        nearness(deadwood),
        100 * prospects.knockers.bit_count() // live,
        odds(spots, guess),
        (low & rivals.unseen).bit_count(),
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
