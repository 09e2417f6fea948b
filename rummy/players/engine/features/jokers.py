"""The features that count twins and jokers, and those of swaps and openings."""

from rummy.players.engine.bags import JOKER_CARD, copies, joined, plus, points_in, size_of
from rummy.players.engine.belief import Belief, summed
from rummy.players.engine.bits import (
    DECK,
    above,
    below,
    completing,
    melding,
    partners,
    points,
)
from rummy.players.engine.features.common import offered
from rummy.players.engine.network import Inputs
from rummy.players.engine.outlook import Outlook
from rummy.players.engine.pieces import playable
from rummy.players.engine.position import Position, nearness
from rummy.players.engine.ready import ready_in
from rummy.players.engine.rows import fitting


def of_twins_and_jokers(position: Position, prospects: Outlook) -> Inputs:
    pack, hand, unseen = position.house.pack, position.hand, position.rivals.unseen
    loose, hurry = prospects.unready, nearness(position.rivals.nearest.size)
    size, partnered = size_of(loose), partners(loose.once, pack.middles)
    in_pairs, hidden = loose.once & partnered, max(1, size_of(unseen))
    return (
        hand.jokers,
        hand.jokers * hurry,
        hand.jokers * nearness(size),
        hand.twice.bit_count(),
        points(hand.twice, pack),
        size,
        nearness(max(0, size - 2 * hand.jokers)),
        points_in(hand, pack) * hurry // 20,
        copies(~in_pairs, loose),
        min(1, hand.jokers) * copies(~in_pairs, loose),
        100 * copies(completing(loose.once, pack.middles), unseen) // hidden,
        100 * unseen.jokers * min(1, position.clock.stock) // hidden,
    )


def of_the_other_cards(position: Position, stage: int) -> Inputs:
    house, hand = position.house, position.hand
    pile, rival = position.pile.cards, position.rivals.next
    pack, known, unseen = house.pack, rival.known, position.rivals.unseen
    top, hidden = offered(position, stage) & DECK, max(0, rival.size - size_of(known))
    stuck = ready_in(known, position.spots, pack)[1]
    mine, theirs = joined(hand, pile), joined(known, pile)
    return (
        house.packs,
        min(1, house.jokers),
        unseen.jokers,
        100 * unseen.jokers * hidden // max(1, size_of(unseen)),
        known.jokers,
        known.twice.bit_count(),
        points_in(known, pack) - points_in(stuck, pack),
        size_of(pile),
        pile.jokers,
        pile.twice.bit_count(),
        min(1, hand.jokers) * points_in(pile, pack),
        points(mine.twice & ~hand.twice, pack),
        points(melding(theirs.twice, pack.middles), pack),
        int(top & known.once != 0),
        int(top & rival.thrown != 0),
        copies(partners(top, pack.middles), unseen),
    )


def of_swaps_and_openings(
    position: Position, prospects: Outlook, belief: Belief, stage: int
) -> Inputs:
    house, hand, rivals, spots = position.house, position.hand, position.rivals, position.spots
    middles, unseen, rival = house.pack.middles, rivals.unseen, rivals.next
    top, hidden = offered(position, stage), max(1, size_of(unseen))
    shut, rival_shut = house.opening * (1 - position.me.opened), house.opening * (1 - rival.opened)
    # The card that would have to be laid off first, for the discard to follow it.
    bridge = spots.up & below(top & DECK) & middles | spots.down & above(top & DECK) & middles
    jokers = unseen.jokers * min(1, position.clock.stock)
    finishers = copies(prospects.finishers, unseen) + jokers * int(prospects.finishers != 0)
    return (
        100 * finishers // hidden,
        int(top == JOKER_CARD),
        summed(bridge, belief.holds),
        int(bridge != 0),
        rival.known.jokers * summed(partners(top & DECK, middles), belief.holds),
        int(top & spots.swaps != 0),
        copies(spots.swaps, hand),
        100 * copies(spots.swaps, unseen) // hidden,
        summed(spots.swaps, belief.holds),
        house.joker_limit,
        house.top_is_owed + house.top_is_owed_to_open,
        house.top_is_owed * int(rival.size == 1),
        house.top_is_owed * int(position.me.size == 1),
        rival_shut,
        prospects.short,
        int(shut > 1 and not prospects.short),
        100 * copies(prospects.openers, unseen) // hidden,
        min(1, shut) * copies(fitting(spots), prospects.loose),
        min(1, shut) * rivals.hurry,
    )


def of_the_digs(position: Position) -> Inputs:
    """How much of the pile is within reach. With a joker, one partner brings a card in."""
    pile, rival, unseen = position.pile, position.rivals.next, position.rivals.unseen
    middles, size = position.house.pack.middles, size_of(pile.cards)
    hands = joined(position.hand, pile.cards), joined(rival.known, pile.cards)
    mine = playable(hands[0], position.spots, middles) & pile.cards.once
    theirs = playable(hands[1], position.spots, middles) & pile.cards.once
    with_joker = playable(plus(hands[1], JOKER_CARD), position.spots, middles) & pile.bottom
    hidden = rival.size - size_of(rival.known)
    hidden_joker = 10 * unseen.jokers * hidden // max(1, size_of(unseen))
    return (
        mine.bit_count(),
        size * int(mine & pile.bottom != 0),
        theirs.bit_count(),
        size * int(theirs & pile.bottom != 0),
        size * hidden_joker * int(with_joker != 0) // 10,
        position.hand.jokers * points_in(pile.cards, position.house.pack) * int(not theirs) // 10,
    )
