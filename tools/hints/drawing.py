"""The claims made for and against taking from the pile."""

from rummy.rules.cards import Card, Cards, together
from rummy.rules.events import Passed
from rummy.rules.moves import Draw, Pass, Take
from rummy.rules.rummy import RENEWALS
from tools.hints.claims import Facts, claim
from tools.hints.discarding import Row, named_meld
from tools.hints.sides import Side


def takes(side: Side, card: Card) -> bool:
    return isinstance(side.first, Take) and side.first.card == card


def _declines(f: Facts, card: Card) -> bool:
    return f.ours.blind and takes(f.theirs, card)


@claim("That brings you a joker, which fills any gap in a meld.")
def joker(f: Facts) -> bool:
    return f.ours.taken.jokers > f.theirs.taken.jokers


@claim("{card} makes a meld with {cards}.")
def makes_meld(f: Facts, card: Card, pair: Row) -> bool:
    held = (f.ours.kept + f.ours.down).includes(Cards.of((card, *pair)))
    more = f.ours.melded > f.theirs.melded
    return takes(f.ours, card) and held and f.ours.is_meld(card, *pair) and more


@claim("{card} adds to your meld with {cards}.")
def adds_to_meld(f: Facts, card: Card, pair: Row) -> bool:
    melded = any(f.ours.is_meld(*pair, third) for third in f.view.cards - Cards.of(pair))
    return makes_meld(f, card, pair) and melded


@claim("You can lay {card} off on {cards}.")
def lays_off(f: Facts, card: Card, row: Row) -> bool:
    more = f.ours.melded > f.theirs.melded
    return takes(f.ours, card) and named_meld(f.table.melds, row, card) and more


@claim("You can play {card}.")
def plays(f: Facts, card: Card) -> bool:
    return takes(f.ours, card) and card in f.ours.down


@claim("You also pick up {n} more card{s}.")
def gets_more(f: Facts, more: int) -> bool:
    return len(f.ours.taken) - max(1, len(f.theirs.taken)) == more > 0


@claim("You score {n} at once, and pick up {n} more card{s}.")
def scores(f: Facts, points: int, more: int) -> bool:
    return only_scores(f, points) and gets_more(f, more)


@claim("You score {n} at once.")
def only_scores(f: Facts, points: int) -> bool:
    return f.ours.scored == points > f.theirs.melded == 0


@claim("Throw {card} next, and your deadwood falls from {n} to {n}.")
def falls(f: Facts, throw: Card, before: int, after: int) -> bool:
    true = f.theirs.blind and f.theirs.deadwood == before > after == f.ours.deadwood
    return true and throw == f.throw


@claim("Those are sure points, and a draw is a gamble.")
def sure_points(f: Facts) -> bool:
    return f.rules.variant.table_scores and f.theirs.blind and f.ours.melded > f.theirs.melded


@claim("After your discard, that leaves just {n} loose card{s}.")
def leaves(f: Facts, loose: int) -> bool:
    return f.ours.loose == loose < f.theirs.loose


@claim("With {card} in your hand, you can later dig out {cards} for a meld.")
def opens_pile(f: Facts, card: Card, lying: Row) -> bool:
    return takes(f.ours, card) and all(c in f.ours.pile and f.ours.frees(card, c) for c in lying)


@claim("With {card} in your hand, drawing {cards} would put it in a meld.")
def pairs_up(f: Facts, card: Card, named: Row) -> bool:
    more = f.outs(f.ours)[-1] > f.outs(f.theirs)[0]
    return takes(f.ours, card) and f.are_hopes(f.ours, card, named) and more


@claim("With {card} in your hand, {n} unseen card{s} would make or add to a meld, instead of {n}.")
def widens(f: Facts, card: Card, many: int, few: int) -> bool:
    true = many in f.outs(f.ours) and few in f.outs(f.theirs)
    return takes(f.ours, card) and true and many > few and f.draws_again


@claim("{card} goes with your {card}, and the pile is about to come round.")
def comes_round(f: Facts, card: Card, partner: Card) -> bool:
    returns = f.table.stock < f.seats and f.table.renewals < RENEWALS[f.rules.stock_end]
    return takes(f.ours, card) and partner in f.ours.partners(card) & f.ours.kept and returns


@claim("With {card} in place of {card}, your loose cards count {n} instead of {n}.")
def lightens(f: Facts, card: Card, throw: Card, after: int, before: int) -> bool:
    return takes(f.ours, card) and falls(f, throw, before, after)


@claim("Left in the pile, {card} would help {rival} {odds}.")
def denies(f: Facts, card: Card, chance: float) -> bool:
    kept = takes(f.ours, card) and card != f.throw and f.theirs.blind
    return kept and f.is_risk(f.ours, card, chance) and chance >= 0.2


@claim("It costs you nothing to swap {card} for {card}, and {rival} could hardly ever use {card}.")
def free_swap(f: Facts, throw: Card, card: Card, again: Card) -> bool:
    free = f.ours.deadwood <= f.theirs.deadwood and f.outs(f.ours)[-1] >= f.outs(f.theirs)[0]
    safe = f.is_risk(f.ours, throw, 0.025)
    return takes(f.ours, card) and throw == again == f.throw and free and safe


def _is_useless(f: Facts, card: Card, hand: Cards) -> bool:
    return not card.is_joker and not f.ours.pairs(card, hand) and not f.ours.fits(card)


@claim("{card} makes no meld with your cards.")
def no_meld(f: Facts, card: Card) -> bool:
    return _declines(f, card) and _is_useless(f, card, f.view.cards)


@claim("{card} makes no meld without a joker.")
def needs_joker(f: Facts, card: Card) -> bool:
    return _declines(f, card) and _is_useless(f, card, f.view.cards.real)


@claim("{card} goes with your {card}, but makes no meld.")
def only_a_pair(f: Facts, card: Card, partner: Card) -> bool:
    return no_meld(f, card) and partner in f.ours.partners(card)


@claim("You already hold {card}, and twins can’t share a meld.")
def twin(f: Facts, card: Card) -> bool:
    return no_meld(f, card) and card in f.view.cards


@claim("Nothing in the pile can be melded or laid off.")
def nothing_there(f: Facts) -> bool:
    pile, legal = f.table.pile, f.view.legal_moves()
    if f.rules.top_discard == "must_play":
        return f.ours.blind and not any(isinstance(move, Take) for move in legal)
    deep = any(isinstance(move, Take) and move != Take(pile[-1]) for move in legal)
    return f.ours.blind and not deep and _is_useless(f, pile[-1], f.view.cards)


@claim("The pile is empty.")
def empty(f: Facts) -> bool:
    return not f.table.pile


@claim("You both passed the upcard, so there is no choice.")
def both_passed(f: Facts) -> bool:
    return [type(event) for event in f.view.events] == [Passed, Passed]


@claim("Passing keeps your chance of a better card.")
def passes(f: Facts) -> bool:
    return f.ours.first == Pass() and f.table.phase == "offer"


@claim("A fresh card may do better.")
def fresh(f: Facts) -> bool:
    return f.ours.first == Draw()


@claim("Drawing {cards} would make or add to a meld.")
def might_bring(f: Facts, named: Row) -> bool:
    return fresh(f) and all(card in f.live and any(f.ours.helps(card)) for card in named)


@claim("Any of {n} unseen cards would make or add to a meld.")
def outs(f: Facts, many: int) -> bool:
    return fresh(f) and many in f.outs(f.ours)


@claim("Drawing {cards} would take you out.")
def finishers(f: Facts, named: Row) -> bool:
    return fresh(f) and all(card in f.live and f.ours.goes_out_with(card) for card in named)


@claim("Any of {n} unseen cards would take you out.")
def many_finishers(f: Facts, many: int) -> bool:
    return fresh(f) and sum(map(f.ours.goes_out_with, f.live)) == many


@claim("You hold {cards}, so you can dig for {card} later, and get more cards with it.")
def can_wait(f: Facts, pair: Row, card: Card) -> bool:
    held = f.ours.kept.includes(Cards.of(pair)) and f.ours.is_meld(card, *pair)
    return takes(f.theirs, card) and card in f.ours.pile and held and f.draws_again


@claim("Digging down to {card} would leave you {n} points in loose cards, instead of {n}.")
def loads_up(f: Facts, card: Card, more: int, less: int) -> bool:
    return takes(f.theirs, card) and f.theirs.deadwood == more > less == f.ours.deadwood


@claim("To meld {card} you would need {cards}, which you can already meld.")
def steals(f: Facts, card: Card, used: Row) -> bool:
    hand = f.view.cards
    needed = any(set(used) <= set(pair) for pair in f.ours.pairs(card, hand))
    melded = together(hand - rest for rest in f.ours.rests(hand)).includes(Cards.of(used))
    no_gain = f.ours.least(hand + card)[0] > f.ours.loose
    return _declines(f, card) and needed and melded and no_gain


@claim("After taking {card} your best discard would be {card}, which is waiting for {cards}.")
def breaks_pair(f: Facts, card: Card, thrown: Card, named: Row) -> bool:
    return _declines(f, card) and thrown == f.keep and f.are_hopes(f.ours, thrown, named)


@claim("After taking {card} your best discard would be {card}, which {rival} could use {odds}.")
def forces(f: Facts, card: Card, thrown: Card, chance: float) -> bool:
    risky = f.is_risk(f.theirs, thrown, chance) and chance >= 0.2
    return _declines(f, card) and thrown == f.keep and risky


@claim("{card} would meld only one more card.")
def small_gain(f: Facts, card: Card) -> bool:
    return _declines(f, card) and f.theirs.melded == f.ours.melded + 1
