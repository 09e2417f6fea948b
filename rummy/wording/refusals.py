"""Why a move is refused, in a player's words."""

from collections.abc import Sequence
from itertools import combinations
from typing import assert_never

from rummy.rules import refusals as why
from rummy.rules.cards import JOKER, Card, Cards
from rummy.rules.jokers import meanings
from rummy.rules.melds import LARGEST_SET, in_order, melds_in
from rummy.rules.options import Rules
from rummy.wording.phrases import chip, chips, counted, listed, meld_chips


def explain(refusal: why.Refusal, rules: Rules) -> str:
    match refusal:
        case why.HandIsOver():
            return "This hand is over."
        case why.DrawFirst():
            return "Draw first: take a card from the stock or the discard pile."
        case why.AlreadyDrew():
            return "You have already drawn. Discard a card to end your turn."
        case why.StockIsSpent():
            return "The stock is empty. Take from the pile, or pass to end the hand."
        case why.CannotPass():
            return "You can’t pass now. Draw a card."
        case why.NotInPile(card, nth):
            if nth > 1:
                return f"{chip(card)} is not in the discard pile {nth} times."
            return f"{chip(card)} is not in the discard pile."
        case why.NotOnTop(card):
            return f"{chip(card)} is buried. Only the top discard can be taken."
        case why.NotHeld(card, held):
            if held:
                return f"You hold only {held} of {chip(card)}."
            return f"{chip(card)} is not in your hand."
        case why.NotAMeld(cards):
            return _not_a_meld(cards, rules)
        case why.UnclearJoker(choices):
            return f"Say what the joker stands for: {listed([*map(str, choices)], 'or')}."
        case why.NoSwapping():
            return "In this game a joker stays where it was played."
        case why.NoJokerFor(card, meld):
            return f"No joker stands for {chip(card)} in {meld_chips(meld)}."
        case why.CallOrPass(card):
            return f"First call “Rummy!” on {chip(card)}, or let it go."
        case why.NothingToCall():
            return "There is no discard to call “Rummy!” on."
        case why.OneMeldATurn():
            return "Only one new meld is allowed in a turn. You can still lay off."
        case why.MeldFirst():
            return "Put down a meld of your own before you lay off."
        case why.NoSuchMeld():
            return "There is no such meld on the table."
        case why.DoesNotFit(card, meld):
            return f"{chip(card)} doesn’t fit {meld_chips(meld)}."
        case why.KeepADiscard():
            return "Keep a card back: in this game you must go out by discarding."
        case why.JustTaken(card):
            return f"You just took {chip(card)}, so you can’t discard it this turn."
        case why.CannotBePlayed(card):
            if rules.must_discard_last:
                return f"You can’t take {chip(card)}: you couldn’t play it and still discard."
            return f"You can’t take {chip(card)}: you couldn’t play it this turn."
        case why.StillOwed(card):
            return f"You must play {chip(card)} before you discard."
        case why.WouldStrand(card):
            return f"That would leave you no way to play {chip(card)}. Play it first."
        case why.OverJokerLimit(meld):
            jokers = sum(card.is_joker for card in meld)
            if 2 * jokers <= len(meld):
                return "Two jokers can’t lie side by side in a run."
            real = counted(len(meld) - jokers, "real card")
            return f"That is {jokers} jokers to {real}. A meld can’t be mostly jokers."
        case why.SetKeepsJoker(meld):
            real = chips(card for card in meld if not card.is_joker)
            return f"Only the fourth suit wins a set’s joker, and this one has just {real}."
        case why.JokerFirst():
            return "Play the joker that you owe before you win another."
        case why.NoPlaceForJoker():
            return "A joker that you win must be played in this turn, and you couldn’t."
        case why.OneCardLeft():
            return "With one card left you can’t take the discard. Draw from the stock."
        case why.NotOpened(so_far, owed):
            return _not_opened(so_far, owed, rules)
        case why.OpeningFallsShort(so_far, at_best):
            if at_best >= rules.opening:
                return f"That makes {so_far}, and reaching {rules.opening} would leave no discard."
            short = f"That makes {so_far}, and you need {rules.opening} to open."
            return short + f" Your other melds bring it to only {at_best}." * (at_best > so_far)
        case why.CannotOpenWith(card, at_best):
            return f"You can take {chip(card)} only to open, {_no_opening(at_best, rules)}."
        case why.OnlyInGin():
            return "Knocking belongs to Gin Rummy."
        case why.NotInGin():
            return "In Gin, melds stay in your hand until someone knocks."
        case why.TakeOrPass():
            return "First take the upcard, or pass."
        case why.UpcardDeclined():
            return "You both passed the upcard, so draw from the stock."
        case why.NoBigGin():
            return "Big gin is not played in this game. Knock with a discard."
        case why.UsedTwice(card):
            return f"{chip(card)} can be used only once."
        case why.TooMuchDeadwood(deadwood, limit):
            if limit:
                return f"You would still have {deadwood} deadwood. A knock needs {limit} or less."
            return f"You would still have {deadwood} deadwood. Gin needs every card melded."
        case _:
            assert_never(refusal)


def _not_opened(so_far: int, owed: Card | None, rules: Rules) -> str:
    if so_far and so_far < rules.opening:
        more = rules.opening - so_far
        return f"You have {so_far} down, and need {rules.opening} to open. Meld {more} more first."
    if owed is not None:
        return f"You took {chip(owed)} to open, so it must go into a new meld first."
    if rules.opening:
        return f"Open first, with melds of your own that are worth {rules.opening} or more."
    return "Open first, with a meld of your own."


def _no_opening(at_best: int, rules: Rules) -> str:
    if not at_best:
        return "and it makes no meld with your cards"
    if at_best >= rules.opening:
        return "and that would leave you no card to discard"
    return f"and with it you make {at_best} of the {rules.opening} that you need"


def _not_a_meld(cards: Sequence[Card], rules: Rules) -> str:
    real = [card for card in cards if not card.is_joker]
    if len(cards) < 3:
        return "A meld needs at least three cards."
    if not real:
        return "A meld needs at least one card that is not a joker."
    if twins := [card for card in real if real.count(card) > 1]:
        return f"A meld can’t hold {chip(twins[0])} twice."
    if meanings(cards, "around"):
        return rules.describe("aces")
    if len(cards) > len(real) + cards.count(JOKER) and meanings(
        [c.held for c in cards], rules.aces
    ):
        return "A joker in a run stands for a card of the run, and in a set for the rank alone."
    if len({card.rank for card in real}) == 1 and len(cards) > LARGEST_SET:
        return "A set holds four cards at most."
    if core := _belonging(cards, rules):
        strays = (Cards.of(cards) - Cards.of(core)).distinct
        if len(strays) == 1:
            return f"{chip(strays[0])} doesn’t belong with {meld_chips(core)}."
        return f"{chips(strays[:6])} don’t belong with {meld_chips(core)}."
    if len({card.suit for card in real}) == 1:
        return "That run has a gap. Its cards must all be in a row."
    return "A meld is cards of one rank, or cards in a row in one suit."


def _belonging(cards: Sequence[Card], rules: Rules) -> Sequence[Card]:
    """The meld that the player most likely meant, or the only two of three that go together."""
    for fewer in combinations(cards, len(cards) - 1):
        if melds := meanings(fewer, rules.aces):
            return [card.held for card in in_order(melds[0], rules.aces)]
    if inside := melds_in(Cards.of(cards), rules.aces):
        return in_order(max(inside, key=len), rules.aces)
    pairs = [pair for pair in combinations(cards, 2) if meanings((*pair, JOKER), rules.aces)]
    return pairs[0] if len(cards) == 3 and len(pairs) == 1 else ()
