"""A reason for a move, in a player's words: as a sentence, and as a label."""

from collections.abc import Sequence
from typing import assert_never

from rummy.rules.cards import Cards
from rummy.rules.moves import (
    Call,
    Discard,
    Draw,
    Knock,
    LayOff,
    Meld,
    Move,
    Pass,
    PutDown,
    Swap,
    Take,
)
from rummy.wording import reasons as why
from rummy.wording.odds import how_often
from rummy.wording.phrases import chip, chips, counted, in_words, listed, meld_chips

_MOST_NAMED = 3  # cards in one list
_NEARLY_OUT = 4  # cards in a hand
_OUT = {
    "won": ", and that should win you the game.",
    "lost": ". That loses the game, but playing on would hardly save it, so take the points.",
    "open": ".",
}
_NO_TAKE = {
    "no_meld": "You may take from the pile only a card you can play, and there is none.",
    "no_play": "You may take only the top discard, and only to play it, which you can’t.",
    "no_opening": "You may take the discard only to open with it, and it makes no opening.",
    "one_card": "With one card left, you may not take the discard.",
    "passed": "You both passed the upcard, so there is no choice.",
}
_RUMMY = {
    "double": "doubles your score",
    "double_penalty": "doubles the penalty for everyone else",
    "bonus": "earns a bonus",
}
_UNWANTED = {
    "only_loose": "It is your only loose card.",
    "only_idle": "It is your only loose card with no partner.",
    "no_partner": "It is your highest card with no partner.",
    "no_loose_partner": "It goes with none of your other loose cards.",
    "any": "It has a partner, but no loose card counts more against you.",
}
_ALIKE = {
    "idle": "Neither goes with another loose card, and there is little between them.",
    "partners": "One of the two has to go, and there is little between them.",
    "weak_pair": "The first has a partner, but that pair is hardly worth keeping.",
    "safer": "The higher counts more against you, but the lower is safer to throw.",
    "highest": "They are your highest loose cards, and there is little between them.",
    "either": "There is little between them.",
}
_KNOCKS = {
    "last_turn": "If you don’t, no one scores.",
    "wins_game": "That should be enough to win the game.",
    "no_gin": "No one draw would give you gin, so don’t wait.",
    "usual": "Waiting for gin gives your opponent time to catch up.",
}
_UNLOADS = {
    "last_turn": "This turn ends the hand, so don’t be caught with {points}.",
    "stock": "The stock is running out, so don’t be caught with {points}.",
    "gives_nothing": "That sheds {points}, and opens no place that another player could fill.",
    "scores": "On the table it scores for you. In your hand it could cost you {points}.",
    "usual": "On the table, cards can’t count against you when someone goes out.",
}
_SHEDS = {
    "last_turn": "This turn ends the hand, and it counts {more} more than {keep}.",
    "both_idle": "Neither it nor {keep} is one draw from a meld, so shed the higher card.",
    "both_hope": "It is one draw from a meld, but so is {keep}, which counts {more} less.",
    "usual": "If the hand ends first, it counts {more} more against you than {keep}.",
}
# What is good about the advice, and what is wrong with the other choice.
LABELS: dict[type[why.Reason], tuple[str, str]] = {
    why.OnlyMove: ("The only move", "No other move"),
    why.Alike: ("As good as any", "About as good"),
    why.Judgement: ("Best on balance", "Weaker on balance"),
    why.GoesOut: ("Goes out", "A missed way out"),
    why.OutLoses: ("Keeps the game alive", "Loses the game"),
    why.PassEnds: ("Ends the hand in time", "Plays on too long"),
    why.HasGin: ("Gin", "A missed gin"),
    why.Knocks: ("A sound knock", "A missed knock"),
    why.LessDeadwood: ("The least deadwood", "More deadwood shown"),
    why.WaitsForGin: ("Plays for gin", "Gives up on gin"),
    why.FearsUndercut: ("Avoids an undercut", "A risky knock"),
    why.MayUndercut: ("Plays for an undercut", "An early knock"),
    why.Melds: ("Most cards in melds", "A lost meld"),
    why.Regroups: ("Most cards in melds", "A lost meld"),
    why.LaysOff: ("Fits the table", "A lost lay-off"),
    why.Digs: ("Scores at once", "A missed dig"),
    why.Pairs: ("More to draw for", "Less to draw for"),
    why.Bridges: ("Near a lay-off", "Less to draw for"),
    why.LeadsToKnock: ("Lets you knock", "A missed knock"),
    why.Lightens: ("Sheds points", "Keeps more points"),
    why.Denies: ("Keeps it from the others", "Leaves a gift"),
    why.SpoilsDig: ("Spoils a dig", "Leaves a gift"),
    why.OpensEarly: ("Keeps your hand closed", "An early opening"),
    why.NoUse: ("A fresh card", "Makes no meld"),
    why.NothingToTake: ("The only move", "No other move"),
    why.Steals: ("A fresh card", "Breaks another meld"),
    why.NeedsJoker: ("Saves the joker", "Uses up a joker"),
    why.LoadsUp: ("Keeps your hand light", "Too many loose cards"),
    why.CanWait: ("Lets the pile grow", "An early dig"),
    why.Forces: ("Keeps your pairs", "Costs a useful card"),
    why.SmallGain: ("A fresh card", "Gains too little"),
    why.Calls: ("Free points", "A missed call"),
    why.Owed: ("Plays what you owe", "A weaker way to pay"),
    why.Opens: ("Opens", "A missed opening"),
    why.WinsJoker: ("Wins a joker", "A missed joker"),
    why.SpendsJoker: ("Puts the joker to use", "A joker held too long"),
    why.ScoresMore: ("Scores most", "Scores less"),
    why.FewerLoose: ("Fewest loose cards", "More loose cards"),
    why.LeavesMore: ("More to draw for", "Less to draw for"),
    why.Unloads: ("Sheds points", "Cards held back"),
    why.Hurries: ("Sheds points in time", "Cards held too long"),
    why.OneMeldATurn: ("One meld a turn", "Cards held back"),
    why.GoesRummy: ("Plays to go rummy", "Gives up going rummy"),
    why.Remakes: ("Keeps a partner", "Gives up a partner"),
    why.KeepsShut: ("Gives nothing away", "Opens a lay-off"),
    why.GuardsJoker: ("Guards the joker", "Exposes a joker"),
    why.Joker: ("Has the joker in hand", "Gives up a joker"),
    why.NeedsDiscard: ("Keeps a discard", "Leaves too few cards"),
    why.Hides: ("Hides your hand", "Shows your hand"),
    why.Unwanted: ("Your least useful card", "A more useful card"),
    why.Spare: ("A card you can spare", "A more useful card"),
    why.Twin: ("A spare twin", "Keeps a useless twin"),
    why.LetsOut: ("A safe discard", "Lets them go out"),
    why.Gift: ("A safer discard", "A gift"),
    why.Safer: ("A safer discard", "A riskier discard"),
    why.Hopes: ("More to draw for", "Less to draw for"),
    why.Finishes: ("More ways to finish", "Fewer ways to finish"),
    why.DeadPair: ("Gives up a dead pair", "Keeps a dead pair"),
    why.Needless: ("Your least useful card", "A more useful card"),
    why.MoreOuts: ("More to draw for", "Less to draw for"),
    why.DigsLater: ("Prepares a dig", "Gives up a dig"),
    why.Bait: ("Bait for the pile", "Sets no bait"),
    why.Sheds: ("Sheds points", "Keeps more points"),
    why.ShedsInTime: ("Sheds points in time", "Keeps more points"),
    why.FeedsPile: ("A safer discard", "Leaves a meld in the pile"),
    why.Weakest: ("Your least useful card", "A more useful card"),
    why.ForOpening: ("Keeps points for opening", "Less to open with"),
    why.WorthMore: ("Keeps a high scorer", "Gives up a high scorer"),
    why.Room: ("Your least useful card", "A more useful card"),
}


def explain(reason: why.Reason, names: Sequence[str]) -> str:
    """It follows the advice, so "it" is the card that was advised. `names` go by seat."""
    words = _words(reason, names)
    return words[0].upper() + words[1:]


def purpose(reason: why.Reason) -> str | None:
    """Why to hold cards back, in a few words that can end the sentence which advises it."""
    match reason:
        case why.KeepsShut(fitting):
            return f"so no one lays off {_either(Cards.of(fitting.distinct[:2]))}"
        case why.GoesRummy(_, True):
            return "so others can’t lay off"
        case why.GoesRummy():
            return "to try going out all at once"
        case why.Joker() | why.GuardsJoker():
            return "to save your joker"
        case why.Hides():
            return "to keep your hand looking big"
        case why.Remakes(_, partner):
            return f"to keep a partner for {chip(partner)}"
    return None


def in_brief(reason: why.Reason) -> str | None:
    """Why to throw a card, in a few words, for a hint that has more to say."""
    match reason:
        case why.Safer(keep) | why.Gift(keep) | why.LetsOut(keep) | why.FeedsPile(keep):
            return f"It is safer than {chip(keep)}."
        case why.Hopes(keep) | why.MoreOuts(keep) | why.Room(keep) | why.Finishes(keep):
            return f"{chip(keep)} is more promising."
        case why.Weakest():
            return "It has least hope of a meld."
        case why.DeadPair(partner):
            return f"Its pair with {chip(partner)} is dead."
        case why.Twin():
            return "It is a spare twin."
        case why.Needless():
            return "It adds no chances."
        case why.Sheds() | why.ShedsInTime():
            return "That sheds points."
        case why.WorthMore(keep):
            return f"It gives away less than {chip(keep)}."
    return None


def nothing_to_lose(name: str) -> str:
    return f"If {name} goes out, you probably lose the game either way."


def gamble(points: int | None, name: str, cards: int) -> str:
    """For advice that keeps points while that player is nearly out. None if they lose the game."""
    stake = "the game" if points is None else f"{points} more points"
    return f"That is worth risking {stake}, though {name} has only {counted(cards, 'card')}."


def _words(reason: why.Reason, names: Sequence[str]) -> str:
    match reason:
        case why.OnlyMove():
            return "There is no other choice."
        case why.Alike(_, likeness) if likeness:
            return _ALIKE[likeness]
        case why.Alike(other):
            return f"{_doing(other)}{' first' * isinstance(other, PutDown)} is about as good."
        case why.Judgement(other, 0):
            return f"At this score, that is likelier to win you the game than {_doing(other)}."
        case why.Judgement(other, points, exact):
            better = f"{counted(points, 'point')} better than {_doing(other)}"
            if exact:
                return f"With every card known, that works out {better}."
            return f"No one thing decides it, but Expert rates that about {better}."
        case why.GoesOut(game, at_once):
            return f"{'That takes you out' if at_once else 'You can then go out'}{_OUT[game]}"
        case why.OutLoses():
            return "Going out now would all but surely lose you the game."
        case why.PassEnds():
            return "That ends the hand, before anyone else can put more down."
        case why.HasGin():
            return "You have gin, which earns a bonus and can’t be undercut."
        case why.Knocks(deadwood, undercut, cause):
            wins = f"With {deadwood} deadwood a knock wins {how_often(1 - undercut)}."
            return f"{wins} {_KNOCKS[cause]}"
        case why.LessDeadwood(shown, instead):
            return f"That shows {shown} deadwood instead of {instead}."
        case why.WaitsForGin(draws):
            return f"{_any_of(draws)} would give you gin, and its bonus."
        case why.FearsUndercut(deadwood, undercut, late):
            since = "This late in the hand, " * late
            return f"{since}a knock with {deadwood} is undercut {how_often(undercut)}."
        case why.MayUndercut(deadwood, seat):
            return f"If {names[seat]} knocks first, your {deadwood} deadwood may well undercut."
        case why.Melds(card, mates):
            return f"{chip(card)} makes a meld with your {chips(mates)}."
        case why.Regroups(_, mates, loose, instead):
            left = f"{counted(loose, 'loose card')}, not {instead}"
            return f"Break up a meld to put it with {chips(mates)}, and you have {left}."
        case why.LaysOff(card, meld):
            return f"You can lay {chip(card)} off on {meld_chips(meld, 4)}."
        case why.Digs():
            return _dig(reason, names[reason.seat])
        case why.Pairs():
            return _pairs(reason)
        case why.Bridges(card, draws):
            return f"If {_any_of(draws)} is laid off, you can lay {chip(card)} off next to it."
        case why.LeadsToKnock(deadwood):
            return f"You can then knock with {deadwood}." if deadwood else "That gives you gin."
        case why.Lightens(thrown, before, after):
            falls = f"your loose cards count {after} instead of {before}"
            return f"With it in place of {chip(thrown)}, {falls}."
        case why.Denies(card, seat, risk):
            return f"Left in the pile, {chip(card)} would help {names[seat]} {how_often(risk)}."
        case why.SpoilsDig(card, seat, lying):
            goes = f"{chip(card)} goes with {_few(lying, 'and')}"
            return f"In the pile, {goes}. Taking it spoils that dig for {names[seat]}."
        case why.OpensEarly(card, going_rummy, jokers):
            costs = [f"spend {'jokers' if jokers > 1 else 'a joker'}"] * (jokers > 0)
            costs += ["give up going out all at once"] * going_rummy
            return f"To take {chip(card)} you must open now, and so {listed(costs)}."
        case why.NoUse(card, None):
            return f"{chip(card)} makes no meld with your cards."
        case why.NoUse(card, partner) if card == partner:
            return f"You already hold {chip(card)}, and twins can’t share a meld."
        case why.NoUse(card, partner):
            assert partner is not None
            return f"{chip(card)} goes with your {chip(partner)}, but makes no meld yet."
        case why.NothingToTake(because):
            return _NO_TAKE[because]
        case why.Steals(card, melded):
            return f"To meld {chip(card)} you would have to take {chips(melded)} from another meld."
        case why.NeedsJoker(card):
            return f"To meld {chip(card)} you would have to use up a joker, which is worth saving."
        case why.LoadsUp(card, points, instead):
            left = f"{counted(points, 'point')} in loose cards, instead of {instead}"
            return f"Digging down to {chip(card)} would give you {left}."
        case why.CanWait(card, mates):
            later = f"you can dig for {chip(card)} later, and get more cards with it"
            return f"You hold {chips(mates)}, so {later}."
        case why.Forces(card, thrown, draws, melds):
            cost = f"you would throw {chip(thrown)}, which {_any_of(draws)} would meld"
            if melds:
                return f"You could play {chip(card)}, but {cost}."
            return f"To make room for {chip(card)} {cost}."
        case why.SmallGain(card, outs):
            fresh = f"the stock may hold {counted(outs, 'card')} you can use"
            return f"{chip(card)} would meld only itself, and {fresh}."
        case why.Calls(points):
            return f"It scores you {counted(points, 'point')}, and takes nothing from your hand."
        case why.Owed(card):
            if card.is_joker:
                return "You must play a joker before you discard."
            return f"You took {chip(card)} from the pile, so you must play it in this turn."
        case why.Opens(worth):
            return f"You can open, with {worth} points. That sheds them, and lets you lay off."
        case why.WinsJoker(card):
            return f"{chip(card)} wins you a joker from the table, and that fills any gap."
        case why.SpendsJoker(points, cards):
            takes = f"takes {counted(cards, 'card')} down with it, and " * (cards > 0)
            return f"The joker {takes}would cost you {points} if you were caught with it."
        case why.ScoresMore(points):
            return f"This way scores {counted(points, 'more point')}."
        case why.FewerLoose(other, loose, instead):
            leaves = f"You end your turn with {counted(loose, 'loose card')}"
            return f"{leaves}, where {_doing(other)} would leave {instead}."
        case why.LeavesMore(other, outs, instead):
            leaves = f"{counted(outs, 'card')} to draw for"
            return f"That leaves you {leaves}, where {_doing(other)} would leave {instead}."
        case why.Unloads(points, cause):
            return _UNLOADS[cause].format(points=counted(points, "point"))
        case why.Hurries(seat, cards, points, more):
            shed = counted(points, "point")
            caught = f"shed {shed} in this turn" if more else f"don’t be caught with {shed}"
            return f"{names[seat]} is down to {counted(cards, 'card')}, so {caught}."
        case why.OneMeldATurn():
            return "Only one meld may go down in a turn, so you can’t save them for the end."
        case why.GoesRummy(_, True):
            return "Others then can’t lay off, and you may yet go out all at once."
        case why.GoesRummy(gain):
            return f"Going out all at once {_RUMMY[gain]}."
        case why.Remakes(card, partner):
            return f"In your hand, {chip(card)} could still make a meld with {chip(partner)}."
        case why.KeepsShut(fitting, True):
            return f"That hides your progress, and no one can lay off {_either(fitting)}."
        case why.KeepsShut(fitting):
            return f"Then no one can lay off {_either(fitting)}."
        case why.GuardsJoker(card):
            return f"On the table, your joker could be won with {chip(card)}."
        case why.Joker():
            return "In your hand, a joker can become any card you need."
        case why.NeedsDiscard():
            return "You can’t put all your cards down, as you must keep one to discard."
        case why.Hides():
            return "That keeps your hand looking big, so no one hurries to shed points."
        case why.Unwanted(like):
            return _UNWANTED[like]
        case why.Spare():
            return "Its meld is whole without it."
        case why.Twin(card):
            return f"You hold {chip(card)} twice, and twins can’t share a meld."
        case why.LetsOut(keep, seat):
            return f"{chip(keep)} would let {names[seat]} go out."
        case why.Gift(keep, seat, known, meld):
            if known:
                return f"{names[seat]} holds {chips(known)}, so {chip(keep)} would be a gift."
            if meld:
                return f"{names[seat]} could play {chip(keep)} on {meld_chips(meld, 4)}."
            return f"With cards that you saw taken, {names[seat]} is sure to use {chip(keep)}."
        case why.Safer():
            return _safer(reason, names[reason.seat])
        case why.Hopes(keep, draws, 0):
            return f"Keep {chip(keep)}: drawing {_any_of(draws)} would put it in a meld."
        case why.Hopes(keep, draws, instead):
            many = f"{len(draws)} unseen cards would meld it"
            return f"Keep {chip(keep)}: {many}, and only {instead} would meld your discard."
        case why.Finishes(keep, draws, gin):
            ends = "give you gin" if gin else "let you go out"
            return f"Keep {chip(keep)}: drawing {_any_of(draws)} would then {ends}."
        case why.DeadPair(partner, gone):
            return (
                f"Its pair with {chip(partner)} is dead, with no {_either(gone)} left in the stock."
            )
        case why.Needless(draw, mates):
            return f"The card it needs, {chip(draw)}, would meld {chips(mates)} anyway."
        case why.MoreOuts(keep, outs, instead):
            many = f"{counted(outs, 'unseen card')} would make or add to a meld"
            return f"Keep {chip(keep)}, and {many}, instead of {instead}."
        case why.DigsLater(keep, lying):
            return f"With {chip(keep)} in hand, you can dig out {_either(lying)} for a meld."
        case why.Bait(mates):
            again = "you can dig it out again, and all that lands on it"
            return f"It is bait: with your {chips(mates)} {again}."
        case why.Sheds(keep, saved, cause):
            return _SHEDS[cause].format(keep=chip(keep), more=saved)
        case why.ShedsInTime(keep, seat, cards):
            hurry = f"{names[seat]} is down to {counted(cards, 'card')}, so shed"
            if keep is None:
                return f"{hurry} your highest loose card."
            return f"{hurry} points, and keep the lower {chip(keep)}."
        case why.FeedsPile(keep, seat, lying):
            makes = f"{chip(keep)} would make a meld with the pile’s {chips(lying)}"
            return f"{makes}, for {names[seat]} to dig out."
        case why.Weakest(draws):
            needs = f"this, which needs {_any_of(draws)}"
            return f"Every loose card has a partner, and none has less hope than {needs}."
        case why.ForOpening(keep, needed):
            return f"You need {needed} to open, and a high card like {chip(keep)} helps most."
        case why.WorthMore(keep, points, instead, cheapest):
            scores = f"{chip(keep)} scores {points} for whoever melds it, and this only {instead}"
            return f"{'Give away your cheapest card: ' * cheapest}{scores}."
        case why.Room(keep, thrown, gone):
            since = f"With {_few(gone, 'and')} gone" if gone else "Being nearer the end of a suit"
            return f"{since}, {chip(thrown)} has fewer ways into a meld than {chip(keep)}."
        case _:
            assert_never(reason)


def _dig(dig: why.Digs, who: str) -> str:
    scoring = f" for {counted(dig.points, 'point')}" * (dig.points > 0)
    gain, more = (
        f"You then put down {counted(dig.down, 'card')}{scoring}",
        counted(dig.loose, "loose card"),
    )
    if not dig.loose:
        return f"{gain}."
    held = counted(dig.cards, "card")
    if dig.cards <= _NEARLY_OUT:
        return f"{gain}. That is worth risking {more}, though {who} has only {held}."
    return f"{gain}. That is worth taking {more}, while {who} has {held}."


def _pairs(reason: why.Pairs) -> str:
    card, thrown, draws = chip(reason.card), chip(reason.thrown), reason.draws
    then = f" Drawing {_any_of(draws)} would then meld {card}." if draws else ""
    spare = f"you can spare {thrown}{', which goes with nothing' * (not draws)}"
    if not reason.partners:
        return f"{spare}.{then}"
    goes = f"It goes with your {_few(reason.partners, 'and')}"
    if reason.mate is None:
        return f"{goes}, and {spare}.{then}"
    pair = f"{thrown} {chip(reason.mate)}"
    if reason.gain:
        return f"{goes}, a {reason.gain} pair than {pair}.{then}"
    return f"{goes}, though you then break up {pair}.{then}"


def _safer(reason: why.Safer, who: str) -> str:
    keep, named = chip(reason.keep), _either(reason.cards)
    safer, odds = f"It is safer than {keep}", (how_often(reason.risk), how_often(reason.instead))
    safe = "It is your safest loose card" if reason.safest else safer
    match reason.cause:
        case "took":
            return f"{safer}, which goes with the {named} that {who} took."
        case "lying":
            return f"{safer}, which {who} might meld with the pile’s {named}."
        case "bridges":
            return f"{safer}, which {who} could lay off after {named}."
        case "threw":
            return f"{safe}: {who} threw {named}, so is unlikely to want it."
        case "in_sight":
            return f"{safe}: {who} can’t have {named} to go with it."
        case "edge":
            return f"{safe}, because a card near the end of a suit fits fewer runs."
        case "opening":
            return f"{safer}, as {who} needs high cards to open."
        case "odds" if odds[0] != odds[1]:
            return f"{who} could use {keep} {odds[0]}, but this {odds[1]}."
    return f"{who} is a little likelier to want {keep}."


def _few(cards: Cards, word: str) -> str:
    return listed([*map(chip, cards.distinct[:_MOST_NAMED])], word)


def _either(cards: Cards) -> str:
    return _few(cards, "or")


def _any_of(draws: Cards) -> str:
    few = len(draws.distinct) <= _MOST_NAMED
    return _either(draws) if few else f"any of {in_words(len(draws))} unseen cards"


def _doing(move: Move) -> str:
    match move:
        case Draw():
            return "drawing"
        case Pass():
            return "passing"
        case Knock():
            return "knocking"
        case Meld(cards):
            return f"melding {meld_chips(cards, 4)}"
        case Take(card):
            return f"taking {chip(card)}"
        case Discard(card):
            return f"discarding {chip(card)}"
        case LayOff(card) | Swap(card) | Call(card):
            return f"laying off {chip(card)}"
