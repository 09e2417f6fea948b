"""A position as the whole numbers that the network reads.

They describe the position alone, never the move that led to it, so a turn is worth exactly what
the position after it is worth. Changing any of them means training again.
"""

from rummy.players.engine.bits import (
    ACES,
    above,
    adjacent,
    below,
    completing,
    costliest,
    melding,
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
from rummy.players.engine.outlook import Outlook, outlook
from rummy.players.engine.plans import DRAWING, KNOCKED, OUT, WATCHING
from rummy.players.engine.position import (
    GIN,
    RUMMY_500,
    Position,
    Seat,
    Stakes,
    banked,
    nearness,
)

Row = tuple[int, ...]


def features(position: Position, stage: int) -> Row:
    house = position.house
    prospects = outlook(
        position.hand, position.spots, position.rivals.live, house.pack, house.knock_limit
    )
    guess = guess_at(position.rivals.next, position)
    if house.game == GIN:
        particular = of_gin(position, prospects, guess, stage)
    elif house.game == RUMMY_500:
        particular = of_rummy_500(position, prospects)
    else:
        particular = of_rummy(position, prospects, stage)
    return (
        of_the_moment(position, stage)
        + of_the_hand(position, prospects, guess)
        + of_the_outs(position, prospects, guess)
        + of_a_rival(position, position.rivals.next)
        + of_the_field(position)
        + of_the_discard(position, guess, stage)
        + of_the_end(position, prospects)
        + particular
        + of_the_game(position.stakes)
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


def of_a_rival(position: Position, seat: Seat) -> Row:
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


def of_the_game(stakes: Stakes) -> Row:
    return (stakes.prompt, stakes.slow) + stakes.premiums  # noqa: RUF005 (numba cannot unpack)


# Each game adds the same number of features of its own, so that one compiled function serves all.


def of_rummy(position: Position, prospects: Outlook, stage: int) -> Row:
    house, me = position.house, position.me
    clean = position.so_far.clean if stage == OUT else int(me.laid == 0)
    rival_clean = int(position.rivals.next.laid == 0)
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
    )


def of_rummy_500(position: Position, prospects: Outlook) -> Row:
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
    )


def of_gin(position: Position, prospects: Outlook, guess: Guess, stage: int) -> Row:
    house, loose, rivals = position.house, prospects.loose, position.rivals
    pack, spots = house.pack, fitting(prospects.ready.spots)
    deadwood = points(loose, pack)
    live = max(1, rivals.live.bit_count())
    low = ACES * 0b1111
    room = house.knock_limit - deadwood + points(costliest(loose, pack), pack)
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
    )
