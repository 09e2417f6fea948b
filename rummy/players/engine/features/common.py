"""The features that mean the same in every game."""

from rummy.players.engine.bags import points_in, size_of
from rummy.players.engine.belief import CERTAIN, Belief, Chances, summed, summed_points
from rummy.players.engine.bits import (
    DECK,
    above,
    adjacent,
    below,
    completing,
    costliest,
    paired,
    partners,
    points,
    same_rank,
)
from rummy.players.engine.danger import Guess, behind_takes, gifts, odds, run_risk, set_risk
from rummy.players.engine.house import GIN
from rummy.players.engine.network import Inputs
from rummy.players.engine.outlook import Outlook
from rummy.players.engine.plans import DRAWING, KNOCKED, OUT, WATCHING
from rummy.players.engine.position import Position, Seen, nearness
from rummy.players.engine.rows import fitting

# A stock larger than this plays no differently.
LARGE_STOCK = 36


def offered(position: Position, stage: int) -> int:
    """The discard that the next seat may take, or 0 at a stage when none is on offer."""
    return 0 if stage in (DRAWING, KNOCKED, OUT) else position.pile.top


def of_the_moment(position: Position, stage: int) -> Inputs:
    house, clock, unseen = position.house, position.clock, position.rivals.unseen.once
    return (
        int(stage == DRAWING),
        int(stage == WATCHING),
        int(stage in (KNOCKED, OUT)),
        min(40, 2 * clock.turns // house.seats),
        nearness(clock.turns),
        min(LARGE_STOCK, clock.stock),
        nearness(clock.stock - (2 if house.game == GIN and clock.stock >= 2 else 0)),
        clock.stock % house.seats if clock.stock < 8 else 0,
        10 * points(unseen, house.pack) // max(1, unseen.bit_count()),
        nearness(house.seats - 2),
        house.must_discard_last,
    )


def of_the_hand(position: Position, prospects: Outlook, guess: Guess) -> Inputs:
    pack, hand, loose = position.house.pack, position.hand.once, prospects.loose.once
    highest = costliest(loose, pack)
    size, worth = size_of(prospects.loose), points_in(prospects.loose, pack)
    return (
        nearness(position.me.size),
        nearness(size),
        worth,
        points(highest, pack),
        points(costliest(loose ^ highest, pack), pack),
        position.me.size - size,
        points_in(position.hand, pack) - worth,
        prospects.ready.centres.bit_count(),
        prospects.spare.bit_count(),
        (hand & fitting(position.spots)).bit_count(),
        points(prospects.lonely, pack),
        points(costliest(prospects.lonely, pack), pack),
        (loose & adjacent(prospects.outs, pack.middles)).bit_count(),
        (loose & gifts(guess, position)).bit_count(),
        (loose & partners(position.rivals.known, pack.middles)).bit_count(),
        (loose & same_rank(position.rivals.next.thrown)).bit_count(),
        position.me.known.once.bit_count(),
        (position.me.known.once & loose).bit_count(),
    )


def of_the_outs(position: Position, prospects: Outlook, guess: Guess) -> Inputs:
    pack, rivals, pile = position.house.pack, position.rivals, position.pile.cards.once
    outs, big, finishers = prospects.outs, prospects.big_outs, prospects.finishers
    live = max(1, rivals.live.bit_count())
    opened = fitting(prospects.ready.spots) & ~fitting(position.spots)
    return (
        100 * big.bit_count() // live,
        100 * finishers.bit_count() // live,
        min(4, finishers.bit_count()),
        20 * prospects.points_freed // live,
        min(30, prospects.separate_pairs),
        min(30, prospects.finishing_pairs),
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
        (opened & rivals.unseen.once).bit_count(),
        (outs & fitting(position.spots) & rivals.next.passed).bit_count(),
        (outs & (same_rank(pile) | adjacent(pile, pack.middles))).bit_count(),
    )


def of_a_rival(position: Position, seat: Seen) -> Inputs:
    pack, unseen = position.house.pack, position.rivals.unseen.once
    spots = fitting(position.spots)
    return (
        seat.size,
        nearness(seat.size),
        seat.opened,
        min(8, seat.takes),
        points(seat.known.once, pack),
        (completing(seat.known.once, pack.middles) & unseen).bit_count(),
        (seat.known.once & spots).bit_count(),
        points(seat.last, pack),
        points(seat.previous, pack),
        10 * points(seat.thrown, pack) // max(1, seat.thrown.bit_count()),
        (spots & unseen & ~seat.passed).bit_count(),
    )


def of_the_field(position: Position) -> Inputs:
    rivals, spots = position.rivals, position.spots
    nearest, unseen = rivals.nearest, rivals.unseen.once
    middles = position.house.pack.middles
    beyond = above(spots.up & unseen & middles) | below(spots.down & unseen & middles)
    return (
        nearness(nearest.size),
        int(nearest.size == 1),
        int(nearest.size == 2),
        10 * rivals.size // (position.house.seats - 1),
        rivals.known.bit_count(),
        rivals.hurry,
        rivals.opened,
        rivals.prompt,
        rivals.size * points(unseen, position.house.pack) // max(1, unseen.bit_count()),
        100 * (fitting(spots) & unseen).bit_count() // max(1, unseen.bit_count()),
        (beyond & (unseen | rivals.known)).bit_count(),
    )


def of_the_discard(position: Position, guess: Guess, stage: int) -> Inputs:
    """The card on offer to the next seat."""
    pack, rival = position.house.pack, position.rivals.next
    top = offered(position, stage) & DECK
    gift = int(top & gifts(guess, position) != 0)
    return (
        points(top, pack),
        gift,
        gift * nearness(rival.size),
        int(top & fitting(position.spots) != 0),
        behind_takes(position, top)[1],
        set_risk(top, guess),
        run_risk(top, guess, pack.middles),
        (partners(top, pack.middles) & rival.known.once).bit_count(),
        (same_rank(top) & rival.thrown & ~top).bit_count(),
        (partners(top, pack.middles) & (rival.thrown | rival.refused)).bit_count(),
        odds(adjacent(top & fitting(position.spots), pack.middles), guess),
    )


def of_the_end(position: Position, prospects: Outlook) -> Inputs:
    """What happens when the stock runs out: the pile comes back into play, or the hand ends."""
    house, clock, pile = position.house, position.clock, position.pile.cards.once
    soon = nearness(clock.stock // house.seats)
    last = int(clock.renewed == house.renewals)
    returning = (1 - last) * (prospects.wanted & pile).bit_count()
    counted = last * house.lowest_wins * soon
    return (
        returning,
        returning * soon // 10,
        last * soon,
        counted,
        counted * points_in(prospects.loose, house.pack) // 30,
        counted * points_in(position.hand, house.pack) // 30,
    )


def of_the_belief(position: Position, prospects: Outlook, belief: Belief, stage: int) -> Inputs:
    """What the next seat's play suggests that it holds and wants."""
    pack, rivals, loose = position.house.pack, position.rivals, prospects.loose.once
    holds, wants, fits = belief
    top = offered(position, stage) & DECK
    highest = costliest(prospects.lonely or loose, pack)
    live, lonely = rivals.live, prospects.lonely
    over, under = above(live) & pack.middles, below(live) & pack.middles
    runs = above(live) & below(live) & pack.middles, above(over & live), below(under & live)
    return (
        to_come(prospects.outs, position, holds),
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
        summed_points(loose, fits, pack),
        summed(live, wants) // 4,
        summed(live, fits) // 4,
        summed(fitting(position.spots), holds),
        summed_points(rivals.unseen.once | rivals.next.known.once, holds, pack),
        sum([(loose & run).bit_count() for run in runs]),
        (loose & paired(live)).bit_count(),
        (lonely & ~(runs[0] | runs[1] | runs[2] | paired(live))).bit_count(),
    )


def to_come(cards: int, position: Position, holds: Chances) -> int:
    """The chance of drawing one of these next, in two-hundredths."""
    live = position.rivals.live
    wanted = CERTAIN * (cards & live).bit_count() - summed(cards & live, holds)
    return 200 * wanted // max(1, CERTAIN * live.bit_count() - summed(live, holds))
