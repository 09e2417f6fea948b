"""A reason for a move, in a player's words, as a sentence."""

from collections.abc import Sequence

from rummy.rules.cards import Cards
from rummy.rules.moves import PutDown
from rummy.wording import reasons as why
from rummy.wording.moves import doing
from rummy.wording.odds import how_often
from rummy.wording.phrases import chip, chips, counted, in_words, listed, meld_chips

_MOST_NAMED, _MOST_PLAYED = 3, 5  # cards in one list
_OUT = {
    "won": ", and that should win you the game.",
    "lost": ". That loses the game, but playing on would hardly save it, so take the points.",
    "open": ".",
}
_ONLY_MOVE = {
    "no_meld": "You may take from the pile only a card you can play, and there is none.",
    "no_play": "You may take only the top discard, and only to play it, which you can’t.",
    "no_opening": "You may take the discard only to open with it, and it makes no opening.",
    "one_card": "With one card left, you may not take the discard.",
    "passed": "You both passed the upcard, so there is no choice.",
    "rules": "There is no other choice.",
}
_RUMMY = {
    "double": "doubles your score",
    "double_penalty": "doubles the penalty for everyone else",
    "bonus": "earns a bonus",
}
_UNWANTED = {
    "only_loose": "It is your only loose card.",
    "only_pair": "One of your last two loose cards must go, and this counts more.",
    "only_idle": "It is your only loose card with no partner.",
    "idle": "It is your highest card with no partner.",
    "no_loose": "It goes with none of your other loose cards.",
    "all_paired": "Every loose card has a partner, and none counts more against you.",
    "spare": "Its meld is whole without it.",
}
_LOOSE = {
    "none": "",
    "in_time": "There is time to use the rest.",
    "worth_it": "That is worth the loose cards.",
    "gamble": "The rest are a gamble: {who} has {held}.",
}
_KNOCKS = {
    "last_turn": "If you don’t, no one scores.",
    "risky": "Waiting is worse, as your opponent may soon knock.",
    "usual": "Waiting for gin gives your opponent time to catch up.",
}
_UNLOADS = {
    "last_turn": "This turn ends the hand, so don’t be caught with {points}.",
    "stock": "The stock is running out, so don’t be caught with {points}.",
    "no_stock": "With the stock gone the hand can end at once, so don’t be caught with {points}.",
    "gives_nothing": "That sheds {points}, and opens no lay-off for anyone else.",
    "one_meld": "Only one meld may go down in a turn, so you can’t save them for the end.",
    "scores": "On the table it scores for you. In your hand it could cost you {points}.",
    "usual": "On the table, cards can’t count against you when someone goes out.",
}
_SHEDS = {
    "last_turn": "This turn ends the hand, and it counts {more} more than {keep}.",
    "both_idle": "Neither it nor {keep} is one draw from a meld, so shed the higher card.",
    "both_hope": "It is one draw from a meld, but so is {keep}, which counts {more} less.",
    "usual": "If the hand ends first, it counts {more} more against you than {keep}.",
}


def explain(reason: why.Reason, names: Sequence[str]) -> str:
    """It follows the advice, so "it" is the card that was advised. `names` go by seat."""
    words = _words(reason, names)
    return words[0].upper() + words[1:]


def _words(reason: why.Reason, names: Sequence[str]) -> str:
    match reason:
        case why.OnlyMove(because):
            return _ONLY_MOVE[because]
        case why.Alike(other):
            return f"{doing(other)}{' first' * isinstance(other, PutDown)} is about as good."
        case why.Judgement(other, 0):
            return f"At this score, that is likelier to win you the game than {doing(other)}."
        case why.Judgement(other, points, exact):
            better = f"{counted(points, 'point')} better than {doing(other)}"
            if exact:
                return f"With every card known, that works out {better}."
            return f"No one thing decides it, but Expert rates that about {better}."
        case why.OutAnyway():
            return "Whatever you draw, you can then go out."
        case why.GoesOut(game, at_once):
            return f"{'That takes you out' if at_once else 'You can then go out'}{_OUT[game]}"
        case why.OutLoses():
            return "Going out now would all but surely lose you the game."
        case why.PassEnds():
            return "That ends the hand, before anyone else can put more down."
        case why.HasGin():
            return "You have gin, which earns a bonus and can’t be undercut."
        case why.Knocks(deadwood, undercut, cause, early):
            knock = f"{'This early, ' * early}a knock with {deadwood}"
            wins = f"{knock} wins {how_often(1 - undercut)}."
            return f"{wins} {_KNOCKS[cause]}"
        case why.LessDeadwood(shown, instead):
            return f"That shows {shown} deadwood instead of {instead}."
        case why.WaitsForGin(draws):
            return f"{_any_of(draws)} would give you gin, and its bonus."
        case why.FearsUndercut():
            return _fear(reason)
        case why.Melds(card, mates, True):
            wait = "Only one meld may go down in a turn, but the other can wait"
            return f"It melds with your {chips(mates)}. {wait}."
        case why.Melds(card, mates):
            does = "makes a meld with" if len(mates) == 2 else "adds to"
            return f"{chip(card)} {does} your {meld_chips(list(mates), 4)}."
        case why.Regroups(card, moved, melded, instead):
            more = f"{melded} cards in melds, not {instead}"
            return f"Move {chips(moved)} from another meld to join {chip(card)}. That makes {more}."
        case why.LaysOff(card, _, first) if first:
            return f"Lay off your {chips(first)}, and you can lay {chip(card)} off too."
        case why.LaysOff(card, meld):
            return f"You can lay {chip(card)} off on {meld_chips(meld, 4)}."
        case why.LaysOffLater(keep):
            return f"Keep {chip(keep)}: you can lay it off once you have melded."
        case why.Digs():
            return _dig(reason, names[reason.seat])
        case why.Pairs():
            return _pairs(reason)
        case why.LeadsToKnock(deadwood):
            return f"You can then knock with {deadwood}." if deadwood else "That gives you gin."
        case why.Lightens(thrown, saved, partner, low):
            saves = f"counts {saved} less than {chip(thrown)}, which you can throw"
            if partner is not None:
                return f"It goes with your {chip(partner)}, and {saves}."
            return f"It {saves}.{' A draw would probably count more.' * low}"
        case why.OpensEarly(card, going_rummy, jokers):
            costs = [f"spend {'jokers' if jokers > 1 else 'a joker'}"] * (jokers > 0)
            costs += ["give up going out all at once"] * going_rummy
            return f"To take {chip(card)} you must open now, and so {listed(costs)}."
        case why.NoUse(card, None):
            return f"{chip(card)} makes no meld with your cards."
        case why.NoUse(card, partner) if card == partner:
            return f"You already hold {chip(card)}, and twins can’t share a meld."
        case why.NoUse(card, partner, twice):
            assert partner is not None
            if twice:
                return f"{chip(card)} makes no set with two {chip(partner)}: twins can’t share one."
            return f"{chip(card)} goes with your {chip(partner)}, but makes no meld yet."
        case why.AcesLow():
            return "Aces are low here, so queen, king and ace are not a run."
        case why.CouldKnock(card, deadwood, draws):
            risky = "so high a knock risks an undercut" if deadwood > 5 else "you can hope for less"
            more = f"{_any_of(draws)} would give you gin" if draws else risky
            return f"{chip(card)} would let you knock with {deadwood}, but {more}."
        case why.Steals(card, melded):
            return f"If you take {chip(card)}, it needs {chips(melded)} from another meld."
        case why.NeedsJoker(card, jokers):
            spent = f"{'two jokers' if jokers > 1 else 'a joker'}, which can do more elsewhere"
            return f"If you take {chip(card)}, melding it uses up {spent}."
        case why.LoadsUp(card, loose, points):
            more = f"{counted(loose, 'card')} you can’t use, counting {points} against you"
            return f"You could play {chip(card)}, but digging for it brings {more}."
        case why.CanWait(card, mates, also, seat):
            both = listed([chip(each) for each in (card, also) if each is not None])
            held = f"You hold {chips(mates)}, so " if also is None else "Two melds can wait: "
            risk = "" if seat is None else f". It is a gamble: {names[seat]} is nearly out"
            return f"{held}you can dig for {both} later, and get more cards{risk}."
        case why.Calls(points):
            return f"It scores you {counted(points, 'point')}, and takes nothing from your hand."
        case why.Owed(card):
            if card.is_joker:
                return "You must play a joker before you discard."
            return f"You took {chip(card)} from the pile, so you must play it in this turn."
        case why.Opens(_, _, mates) if mates:
            return f"It melds with {meld_chips(list(mates), 4)}, and you can then open."
        case why.Opens(worth, ()):
            return f"You can open, with {worth} points. That sheds them, and lets you lay off."
        case why.Opens(worth, rest):
            more = (
                listed([meld_chips(meld) for meld in rest]) if len(rest) < 3 else "your other melds"
            )
            return f"Add {more}, and you open with {worth} points."
        case why.WinsJoker(card, melds):
            then = "fills any gap" if melds is None else f"melds {chip(melds)}"
            return f"{chip(card)} wins you a joker from the table, and that {then}."
        case why.SpendsJoker(points, cards):
            takes = f"takes {counted(cards, 'card')} down with it, and " * (cards > 0)
            return f"The joker {takes}would cost you {points} if you were caught with it."
        case why.ScoresMore(points, other):
            more = counted(points, "more point") if points else "more points in all"
            return f"That comes to {more} than {doing(other)}."
        case why.FewerLoose(other):
            return f"That leaves you fewer loose cards than {doing(other)} would."
        case why.LeadsOn(cards):
            return f"Then you can lay off {_few(cards, 'and')} on the same run."
        case why.OpensLess(other, fitting, closed):
            opens = f"{doing(other)} instead would let others lay off {either(fitting)}."
            return f"No one can add to it, but {opens}" if closed else opens
        case why.Unloads(points, cause):
            return _UNLOADS[cause].format(points=counted(points, "point"))
        case why.Hurries(seat, cards, points):
            caught = f"don’t be caught with {counted(points or 0, 'point')}"
            act = "get cards out of your hand" if points is None else caught
            return f"{names[seat]} is down to {counted(cards, 'card')}, so {act}."
        case why.GoesRummy(gain, "close"):
            return f"You are close to going out all at once, which {_RUMMY[gain]}."
        case why.GoesRummy(_, "far"):
            return "Others then can’t lay off, and you may yet go out all at once."
        case why.GoesRummy(gain):
            return f"Going out all at once {_RUMMY[gain]}."
        case why.Remakes(card, partner):
            return f"In your hand, {chip(card)} could still make a meld with {chip(partner)}."
        case why.KeepsShut(fitting, also) if also:
            too = "hides your progress" if also == "hides" else "keeps your options open"
            return f"That {too}, and no one can lay off {either(fitting)}."
        case why.KeepsShut(fitting):
            return f"Then no one can lay off {either(fitting)}."
        case why.Blocks(fitting, hides, seat, cards):
            needs = f"With {counted(cards, 'card')}, {names[seat]} may need a lay-off"
            if hides:
                return f"{needs} to go out, and can’t see your progress."
            return f"{needs} like {either(Cards.of(fitting.distinct[:2]))} to go out."
        case why.GuardsJoker(None):
            return "You would use a joker, and others could win it from the table."
        case why.GuardsJoker(card):
            assert card is not None
            return f"On the table, your joker could be won with {chip(card)}."
        case why.Joker():
            return "In your hand, a joker can become any card you need."
        case why.NeedsDiscard(True):
            return "You must keep a card to discard, so a last pair can never be melded."
        case why.NeedsDiscard():
            return "You can’t put all your cards down, as you must keep one to discard."
        case why.Hides(False):
            return "In your hand, a card can still join another meld."
        case why.Hides():
            return "You then look far from going out, so no one hurries to shed points."
        case why.Unwanted(like):
            return _UNWANTED[like]
        case why.Twin(card):
            return f"You hold {chip(card)} twice, and twins can’t share a meld."
        case why.LetsOut(keep, seat):
            return f"{chip(keep)} would let {names[seat]} go out."
        case why.Gift(keep, seat, known, meld, joker):
            if known:
                return f"{names[seat]} holds {chips(known)}, so {chip(keep)} would be a gift."
            if joker:
                return f"Keep {chip(keep)}: it would win {names[seat]} a joker from the table."
            if meld:
                return f"Keep {chip(keep)}: {names[seat]} could play it on {meld_chips(meld, 4)}."
            return f"With cards that you saw taken, {names[seat]} is sure to use {chip(keep)}."
        case why.Safer():
            return _safer(reason, names[reason.seat])
        case why.Hopes():
            return _hopes(reason)
        case why.Finishes(_, draws, gin):
            ends = "give you gin" if gin else "let you go out"
            return f"Then drawing {_any_of(draws)} would {ends}."
        case why.WeakPair(_, gone, draws, points, jokers) if draws:
            since = f"With {_few(gone, 'and')} gone, " if gone else ""
            thin = f", too thin a chance for {points} points" * (points > 0)
            return f"{since}only {either(draws)}{' or a joker' * jokers} would meld it{thin}."
        case why.WeakPair(partners, gone, _, _, jokers):
            return f"{dead(partners, jokers)}: no {either(gone)} is left to draw."
        case why.CostlyPair(points, draws):
            return f"The two are {points} deadwood, and only {either(draws)} would meld them."
        case why.Needless(draw, mates):
            return f"The card it needs, {chip(draw)}, would meld {chips(mates)} anyway."
        case why.Bait(mates, lying):
            if lying:
                pair = f"your {chips(mates)} and the pile’s {chips(lying)}"
                return f"You need not lose it: with {pair} you can dig it out again."
            return (
                f"It is bait: with your {chips(mates)} you can dig it out later, with more cards."
            )
        case why.Sheds(keep, saved, cause):
            return _SHEDS[cause].format(keep=chip(keep), more=saved)
        case why.ShedsInTime(seat, cards, paired, likelier):
            hurry = f"{names[seat]} is down to {counted(cards, 'card')}, so"
            if likelier is not None:
                return (
                    f"{hurry} shed points. {chip(likelier)} counts the same, but melds more easily."
                )
            no_time = " there is no time to wait on a pair:" * paired
            return f"{hurry}{no_time} shed your highest loose card."
        case why.FeedsPile(keep, seat, lying):
            makes = f"with the pile’s {chips(lying)} it makes a meld"
            return f"Keep {chip(keep)}: {makes}, which {names[seat]} could dig out."
        case why.WorthMore(keep, points, instead):
            scores = f"it can score {points} for whoever melds it"
            return f"Keep {chip(keep)}: {scores}, and this only {instead}."
    raise NotImplementedError(reason)


def _fear(reason: why.FearsUndercut) -> str:
    knock = f"a knock with {reason.deadwood} is undercut {how_often(reason.undercut)}"
    if reason.loses:
        return f"Here {knock}, and that would lose the game."
    if reason.draws:
        return f"{_any_of(reason.draws)} would give you gin, and {knock}."
    return f"This late in the hand, {knock}." if reason.late else f"Wait for less: here {knock}."


def _dig(dig: why.Digs, who: str) -> str:
    many = len(dig.gained) > (_MOST_NAMED if dig.meld else _MOST_PLAYED)
    cards = f"{in_words(len(dig.gained))} more cards" if many else listed([*map(chip, dig.gained)])
    gain = f"{'Digging that deep adds' if dig.deeper else 'That lets you play'} {cards}"
    gain += f", for {counted(dig.points, 'point')}." if dig.points else "."
    if dig.meld:
        gain = "Regroup your cards to" if dig.regroups else "That lets you"
        gain += f" meld {meld_chips(dig.meld, 4)}{f', and play {cards}' * bool(dig.gained)}."
    loose = _LOOSE[dig.loose].format(who=who, held=counted(dig.cards, "card"))
    return f"{gain} {loose}".rstrip()


def _pairs(reason: why.Pairs) -> str:
    goes = f"It goes with your {_few(reason.partners, 'and')}"
    if reason.thrown is not None and reason.mate is not None:
        goes += f", a likelier pair than {chip(reason.thrown)} {chip(reason.mate)}"
    elif reason.thrown is not None:
        goes += f", and you can spare {chip(reason.thrown)}"
    return f"{goes}. Drawing {_any_of(reason.draws)} would then meld {chip(reason.card)}."


def _safer(reason: why.Safer, who: str) -> str:
    keep, named = chip(reason.keep), either(reason.cards)
    safer = f"It is safer than {keep}"
    safe = "It is your safest loose card" if reason.safest else safer
    match reason.cause:
        case "took" | "holds":
            return f"{safer}, which goes with the {named} that {who} {reason.cause}."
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
    return f"Going by all the cards seen, {who} is likelier to want {keep}."


def _hopes(reason: why.Hopes) -> str:
    keep, instead = chip(reason.keep), reason.instead
    melds = f"{_any_of(reason.draws)} would meld {keep}"
    if instead is None and reason.alone:
        return f"It has no free partner, while {melds}."
    if instead is None:
        return f"Keep {keep}: drawing {_any_of(reason.draws)} would put it in a meld."
    if instead and not len(instead.distinct) < len(reason.draws.distinct) <= _MOST_NAMED:
        few = counted(len(instead), "unseen card")
        return f"Only {few} would meld it, while {len(reason.draws)} would meld {keep}."
    if instead:
        return f"Only {either(instead)} would meld it, while {melds}."
    if reason.gone:
        return f"With {_few(reason.gone, 'and')} gone it has little future, while {melds}."
    return f"It needs two more cards to make a meld, while {melds}."


def dead(partners: Cards, jokers: bool) -> str:
    if partners.distinct[1:]:
        return f"Its pairs with {_few(partners, 'and')} {'need a joker' if jokers else 'are dead'}"
    return f"Its pair with {chips(partners.distinct)} {'needs a joker' if jokers else 'is dead'}"


def _few(cards: Cards, word: str) -> str:
    return listed([*map(chip, cards.distinct[:_MOST_NAMED])], word)


def either(cards: Cards) -> str:
    return _few(cards, "or")


def _any_of(draws: Cards) -> str:
    few = len(draws.distinct) <= _MOST_NAMED
    return either(draws) if few else f"any of {in_words(len(draws))} unseen cards"
