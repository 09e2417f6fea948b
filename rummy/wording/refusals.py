"""Why a move is refused, in a player's words."""

from typing import assert_never

from rummy.rules import refusals as why
from rummy.rules.cards import Cards, each
from rummy.rules.melds import is_run
from rummy.rules.options import OPTIONS, Rules
from rummy.wording.phrases import chip, chips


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
        case why.NotInPile(card):
            return f"{chip(card)} is not in the discard pile."
        case why.NotOnTop(card):
            return f"{chip(card)} is buried. Only the top discard can be taken."
        case why.NotHeld(card):
            return f"{chip(card)} is not in your hand."
        case why.NotAMeld(cards):
            return _not_a_meld(cards, rules)
        case why.OneMeldATurn():
            return "Only one new meld is allowed in a turn. You can still lay off."
        case why.MeldFirst():
            return "Put down a meld of your own before you lay off."
        case why.NoSuchMeld():
            return "There is no such meld on the table."
        case why.DoesNotFit(card, meld):
            shown = chips(meld) if len(meld) < 6 else f"{chip(meld[0])} to {chip(meld[-1])}"
            return f"{chip(card)} doesn’t fit {shown}."
        case why.KeepADiscard():
            return "Keep a card back: in this game you must go out by discarding."
        case why.JustTaken(card):
            return f"You just took {chip(card)}, so you can’t discard it this turn."
        case why.CannotBePlayed(card):
            spare = " and still discard" if rules.must_discard_last else ""
            return f"You can’t take {chip(card)}: you couldn’t play it this turn{spare}."
        case why.StillOwed(card):
            return f"You must play {chip(card)} before you discard."
        case why.WouldStrand(card):
            return f"That would leave you no way to play {chip(card)}. Play it first."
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
            needed = f"A knock needs {limit} or less" if limit else "Gin needs every card melded"
            return f"You would still have {deadwood} deadwood. {needed}."
        case _:
            assert_never(refusal)


def _not_a_meld(cards: Cards, rules: Rules) -> str:
    if cards.bit_count() < 3:
        return "A meld needs at least three cards."
    if is_run(cards, "around"):
        return OPTIONS["aces"].describe(rules.aces)
    if len({card.suit for card in each(cards)}) == 1:
        return "That run has a gap. Its cards must all be in a row."
    return "A meld is cards of one rank, or cards in a row in one suit."
