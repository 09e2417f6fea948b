"""What the networks for two packs or jokers read besides `features`: the real cards."""

from rummy.players.engine.bags import Bag, copies, joined, minus, points_in, size_of
from rummy.players.engine.bits import DECK, Pack, completing, melding, partners, points
from rummy.players.engine.laydowns import Spots, fitting, fullest, spots_after
from rummy.players.engine.network import Row
from rummy.players.engine.plans import DRAWING
from rummy.players.engine.position import Position, nearness


def extras(position: Position, stage: int) -> Row:
    return of_the_real_hand(position) + of_the_rest(position, stage)


def loose_in(cards: Bag, spots: Spots, pack: Pack) -> tuple[Bag, Spots]:
    """What cannot go down without a joker, and the table if the rest did. Twins go second."""
    first = fullest(cards.once, spots, pack)
    left, spots = (
        minus(Bag(cards.once, cards.twice, 0), first.cards),
        spots_after(first, spots, pack),
    )
    if not first.cards & cards.twice:
        return left, spots
    second = fullest(left.once, spots, pack)
    return minus(left, second.cards), spots_after(second, spots, pack)


def of_the_real_hand(position: Position) -> Row:
    pack, hand, unseen = position.house.pack, position.bags.hand, position.bags.unseen
    loose, spots = loose_in(hand, position.spots, pack)
    size, hurry = size_of(loose), nearness(position.rivals.nearest.size)
    in_pairs = loose.once & partners(loose.once, pack.middles)
    melders, hidden = completing(loose.once, pack.middles), max(1, size_of(unseen))
    return (
        hand.jokers,
        min(1, hand.jokers),
        hand.jokers * hurry,
        hand.jokers * nearness(size),
        hand.twice.bit_count(),
        points(hand.twice, pack),
        size,
        nearness(size),
        nearness(max(0, size - 2 * hand.jokers)),
        points_in(loose, pack),
        points_in(hand, pack) * hurry // 20,
        loose.twice.bit_count(),
        (loose.once & hand.twice).bit_count(),
        (loose.twice & in_pairs).bit_count(),
        copies(~in_pairs, loose),
        min(hand.jokers, in_pairs.bit_count() // 2),
        min(1, hand.jokers) * copies(~in_pairs, loose),
        100 * copies(melders, unseen) // hidden,
        100 * copies(fitting(spots), unseen) // hidden,
        100 * copies(partners(loose.once, pack.middles), unseen) // hidden,
        100 * copies(hand.once, unseen) // hidden,
        100 * unseen.jokers * min(1, position.clock.stock) // hidden,
    )


def of_the_rest(position: Position, stage: int) -> Row:
    house, (hand, known, pile, unseen) = position.house, position.bags
    pack, rival = house.pack, position.rivals.next
    top = 0 if stage == DRAWING else position.pile.top
    stuck = loose_in(known, position.spots, pack)[0]
    mine, theirs = joined(hand, pile), joined(known, pile)
    return (
        house.packs,
        house.jokers,
        size_of(unseen),
        unseen.jokers,
        100 * unseen.jokers * (rival.size - copies(DECK, known)) // max(1, size_of(unseen)),
        known.jokers,
        known.twice.bit_count(),
        size_of(stuck),
        points_in(stuck, pack),
        points_in(known, pack) - points_in(stuck, pack),
        nearness(size_of(stuck) + max(0, rival.size - copies(DECK, known))),
        size_of(pile),
        pile.jokers,
        pile.twice.bit_count(),
        min(1, hand.jokers) * points_in(pile, pack),
        points(melding(mine.twice, pack.middles), pack),
        points(mine.twice & ~hand.twice, pack),
        points(melding(theirs.twice, pack.middles), pack),
        int(top & hand.once != 0),
        int(top & known.once != 0),
        int(top & rival.thrown != 0),
        copies(partners(top, pack.middles), unseen),
        copies(fitting(position.spots), unseen),
        fitting(position.spots).bit_count(),
    )
