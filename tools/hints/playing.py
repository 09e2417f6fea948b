"""The claims made of melding, knocking and going out, and of the two turns' values."""

from rummy.rules.cards import PACK, Card, Cards, together
from rummy.rules.deadwood import count, least_deadwood
from rummy.rules.events import Took
from rummy.rules.moves import Call, Discard, Draw, Knock, Meld, Pass, PutDown, Swap, Take
from rummy.rules.points import hand_points, table_points
from rummy.rules.rummy import MOST_IDLE_TURNS
from tools.hints.claims import Facts, claim, is_about
from tools.hints.discarding import Row
from tools.hints.drawing import takes
from tools.hints.sides import Side

# The widest gaps that may be called close: in points, by game, and in the chance of winning.
CLOSE, CLOSE_IN_WINS = {"rummy500": 3, "gin": 1.25}, 0.01


def _put(side: Side, row: Row) -> Cards:
    """The cards of that side's meld or lay-off which is so named."""
    for move in side.turn.moves:
        if isinstance(move, PutDown):
            cards = move.cards if isinstance(move, Meld) else (move.card,)
            if set(row) <= set(cards) and (len(row) == len(cards) or len(cards) > 4):
                return Cards.of(cards)
    return Cards()


def _holds_back(f: Facts) -> bool:
    return bool((f.theirs.down - f.ours.down) & f.ours.kept)


@claim("Calling scores you {n} point{s}, and takes nothing from your hand.")
def calls(f: Facts, points: int) -> bool:
    call, seat = f.ours.first, f.view.seat
    assert isinstance(call, Call)
    grown = f.table.melds[call.meld].with_card(call.card, seat, f.rules.aces)
    before, after = (
        table_points(m, seat, f.rules)
        for m in (f.table.melds, f.table.melds_with(call.meld, grown))
    )
    return f.theirs.first == Pass() and after - before == points


@claim("You go out either way.")
def out_either_way(f: Facts) -> bool:
    return not f.ours.kept and not f.theirs.kept and not f.gap


@claim("You go out either way, but this way scores {n} more point{s}.")
def out_for_more(f: Facts, points: int) -> bool:
    return not f.ours.kept and not f.theirs.kept and f.ours.scored - f.theirs.scored == points > 0


@claim("{card} wins you a joker, which fills any gap in a meld.")
def wins_joker(f: Facts, card: Card) -> bool:
    swaps = any(isinstance(move, Swap) and move.card == card for move in f.ours.turn.moves)
    return swaps and (f.ours.kept + f.ours.down).jokers > (f.theirs.kept + f.theirs.down).jokers


@claim("Putting down {cards} would leave you {n} loose card{s}, instead of {n}.")
def wrong_meld(f: Facts, row: Row, more: int, fewer: int) -> bool:
    return bool(_put(f.theirs, row)) and f.theirs.loose == more > fewer == f.ours.loose


@claim(
    "Caught in your hand, {cards} would cost you {n} point{s}.",
    "If anyone goes out first, {cards} in your hand would cost you {n} point{s}.",
)
def caught(f: Facts, row: Row, points: int) -> bool:
    cards = _put(f.ours, row)
    held = bool(cards) and f.theirs.kept.includes(cards) and not f.theirs.down.includes(cards)
    more = hand_points(f.ours.down, f.rules) > hand_points(f.theirs.down, f.rules)
    return held and more and hand_points(cards, f.rules) == points


@claim("{who} is down to {n} card{s}.")
def down_to(f: Facts, who: str, cards: int) -> bool:
    named = f.sizes if who == "another player" else [f.table.held[f.next]]
    lighter = hand_points(f.ours.kept, f.rules) < hand_points(f.theirs.kept, f.rules)
    return cards in named and cards <= 4 and (lighter or f.ours.deadwood < f.theirs.deadwood)


@claim("This turn ends the hand.", "Any discard ends the hand.")
def last_turn(f: Facts) -> bool:
    return f.draws_left == 0 or f.ours.table.idle_turns >= MOST_IDLE_TURNS


@claim("The stock is nearly gone.")
def nearly_gone(f: Facts) -> bool:
    return 0 < f.table.stock <= 2 * f.seats


@claim("The stock is gone.")
def stock_gone(f: Facts) -> bool:
    return not f.table.stock


def _melds(side: Side) -> int:
    return sum(isinstance(move, Meld) for move in side.turn.moves)


@claim("Only one meld may go down in a turn, so you can’t save them all for the end.")
def one_a_turn(f: Facts) -> bool:
    return f.rules.melds_per_turn == "one" and _melds(f.ours) > _melds(f.theirs)


@claim("Once you have melded, you may lay off too.")
def opens(f: Facts) -> bool:
    return f.rules.layoff_needs_meld and _melds(f.ours) > _melds(f.theirs) == 0


def _opened(f: Facts, more: Side, fewer: Side) -> Cards:
    fitting = Cards.of(card for card in PACK if more.fits(card) and not fewer.fits(card))
    return fitting & (f.hidden + f.ours.pile)


@claim("It opens no lay-off to anyone else.")
def opens_nothing(f: Facts) -> bool:
    return not _opened(f, f.ours, f.theirs)


@claim("On the table those points are safe.")
def banks(f: Facts) -> bool:
    return f.rules.variant.table_scores and f.ours.scored > f.theirs.scored


@claim("In your hand, the joker can still become whichever card you need.")
def holds_joker(f: Facts) -> bool:
    return f.ours.kept.jokers > 0 and f.theirs.down.jokers > f.ours.down.jokers


@claim(
    "Putting down now would let {rival} lay off {cards}.",
    "Putting down now would let others lay off {cards}.",
)
def keeps_shut(f: Facts, named: Row) -> bool:
    return _opened(f, f.theirs, f.ours).includes(Cards.of(named)) and f.draws_left != 0


@claim("Going out all at once would double the score.")
def doubles(f: Facts) -> bool:
    return f.rules.going_rummy == "double" and _is_unopened(f)


@claim("Going out all at once would earn a bonus.")
def bonus(f: Facts) -> bool:
    return f.rules.going_rummy == "plus_10" and _is_unopened(f)


def _is_unopened(f: Facts) -> bool:
    return _holds_back(f) and not any(f.view.seat in meld.played_by for meld in f.ours.table.melds)


@claim(
    "{rival} still has {n} cards, and might lay off {cards}.",
    "No one else has under {n} cards, and they might lay off {cards}.",
)
def has_time(f: Facts, cards: int, named: Row) -> bool:
    return _holds_back(f) and min(f.sizes) == cards > 4 and keeps_shut(f, named)


@claim(
    "That hides how near you are to going out.", "Hold your melds for now.", "Put nothing down yet."
)
def hides(f: Facts) -> bool:
    return _holds_back(f)


@claim("In your hand, {card} could yet make a meld with {card}.")
def remakes(f: Facts, held: Card, mate: Card) -> bool:
    possible = any(f.ours.is_meld(held, mate, third) for third in f.live)
    return held in f.theirs.down and f.ours.kept.includes(Cards.of((held, mate))) and possible


@claim("Hold {cards} for now.", "Don’t lay off {cards} yet.")
def holds(f: Facts, row: Row) -> bool:
    return bool(cards := _put(f.theirs, row)) and f.ours.kept.includes(cards)


@claim("You may put down {cards} first: it is about as good.")
def now_or_later(f: Facts, row: Row) -> bool:
    return holds(f, row) and close(f)


@claim("That takes you out.", "You can go out in this turn.")
def goes_out(f: Facts) -> bool:
    return not f.ours.kept


@claim("It wins you the game.")
def wins(f: Facts) -> bool:
    return f.ours.turn.wins == 1 and f.ours.turn.exact


@claim("It should win you the game.")
def should_win(f: Facts) -> bool:
    return f.ours.turn.wins > 0.99


@claim("Don’t go out yet.")
def stays_in(f: Facts) -> bool:
    return bool(f.ours.kept) and not f.theirs.kept


@claim(
    "Going out now would lose you the game.",
    "Going out now would all but surely lose you the game.",
)
def out_loses(f: Facts) -> bool:
    return stays_in(f) and f.theirs.turn.wins < 0.01 and f.gain > 0


@claim("You took {card} from the pile, so you must play it in this turn.")
def owed(f: Facts, card: Card) -> bool:
    last = next(event for event in reversed(f.view.events) if isinstance(event, Took))
    return card == f.table.owed == last.cards[0] and card in f.ours.down


@claim("That makes a place for {card}, which you must play.")
def makes_place(f: Facts, card: Card) -> bool:
    return owed(f, card) and not any(card in meld.fits for meld in f.table.melds)


@claim("There is no other choice.")
def no_choice(f: Facts) -> bool:
    return f.view.legal_moves() == [f.ours.first]


@claim("Passing ends the hand, before anyone else can put more down.")
def passes(f: Facts) -> bool:
    return f.ours.first == Pass() and f.table.phase == "draw" and not f.table.stock


def _shown(side: Side) -> int:
    knock = side.turn.moves[-1]
    assert isinstance(knock, Knock)
    return count(side.kept - together(knock.melds))


def _gin_cards(f: Facts, side: Side) -> Cards:
    hands = ((card, side.kept + card) for card in f.live)
    return Cards.of(c for c, hand in hands if any(not least_deadwood(hand - x) for x in hand))


@claim("Don’t knock.", "Don’t knock yet.")
def waits(f: Facts) -> bool:
    return f.theirs.knocks and not f.ours.knocks


@claim("That shows {n} deadwood instead of {n}.")
def shows_less(f: Facts, less: int, more: int) -> bool:
    return _shown(f.ours) == less < more == _shown(f.theirs)


@claim(
    "You have gin, which earns a bonus and can’t be undercut.",
    "That gives you gin, which earns a bonus and can’t be undercut.",
)
def gin(f: Facts) -> bool:
    return _shown(f.ours) == 0


@claim("You can then knock with {n} deadwood.")
def can_knock(f: Facts, deadwood: int) -> bool:
    return isinstance(f.ours.first, Take) and _shown(f.ours) == deadwood <= f.table.knock_limit


@claim("With {n} deadwood a knock wins {odds}.")
def knock_wins(f: Facts, deadwood: int, chance: float) -> bool:
    undercut = f.ours.turn.undercut
    true = undercut is not None and is_about(chance, 1 - undercut)
    return true and _shown(f.ours) == deadwood and chance >= 0.5


@claim("With {n} deadwood a knock wins {odds}, and is worth about {n} point{s}.")
def knock_is_worth(f: Facts, deadwood: int, chance: float, points: int) -> bool:
    return knock_wins(f, deadwood, chance) and abs(f.ours.turn.points - points) <= 0.5


@claim("If you don’t knock, no one scores.", "A discard ends the hand with no score.")
def drawn_hand(f: Facts) -> bool:
    return f.table.stock == 2 and f.ours.knocks != f.theirs.knocks


@claim("You need only {n} point{s} to win the game.")
def needs(f: Facts, points: int) -> bool:
    true = f.view.standings.totals[f.view.seat] + points == f.rules.target
    return true and not f.rules.hollywood and f.ours.turn.points >= points and f.gain > 0


@claim("Waiting gives {rival} time to catch up.")
def hurries(f: Facts) -> bool:
    return f.ours.knocks and f.table.stock > 2


@claim("Only {cards} would give you gin.", "No one draw would give you gin.")
def far_from_gin(f: Facts, named: Row = ()) -> bool:
    return f.ours.knocks and _gin_cards(f, f.theirs) == Cards.of(named) and len(named) <= 2


@claim("With {n} deadwood a knock is undercut {odds}.")
def undercut(f: Facts, deadwood: int, chance: float) -> bool:
    risk = f.theirs.turn.undercut or 0
    return waits(f) and _shown(f.theirs) == deadwood and is_about(chance, risk) and risk > 0.05


@claim("Drawing {cards} would give you gin, and its bonus.")
def for_gin(f: Facts, named: Row) -> bool:
    return waits(f) and f.draws_again and _gin_cards(f, f.ours).includes(Cards.of(named))


@claim("Any of {n} unseen cards would give you gin, and its bonus.")
def many_for_gin(f: Facts, many: int) -> bool:
    return waits(f) and f.draws_again and len(_gin_cards(f, f.ours)) == many


@claim("If {rival} knocks, your low deadwood may win you an undercut.")
def lies_in_wait(f: Facts) -> bool:
    return waits(f) and f.ours.deadwood <= min(5, f.table.knock_limit)


@claim("With every card known, this works out {n} point{s} better by the end.")
def worked_out(f: Facts, points: int) -> bool:
    known = f.known == f.their_hand and not f.table.stock
    return known and f.ours.turn.exact and f.theirs.turn.exact and abs(f.gap - points) <= 0.5


@claim("At this score it makes your chance of winning the game {n}%, instead of {n}%.")
def for_the_game(f: Facts, ours: int, theirs: int) -> bool:
    errors = 100 * f.ours.turn.wins - ours, 100 * f.theirs.turn.wins - theirs
    return ours > theirs and max(map(abs, errors)) < 1


@claim("At this score it is a little better for winning the game.")
def a_little_for_the_game(f: Facts) -> bool:
    return 0 < f.gain < 0.02


@claim("No one thing decides it, but Expert expects about {n} point{s} more.")
def expects(f: Facts, points: int) -> bool:
    return abs(f.gap - points) <= 0.5


@claim("No one thing decides it, but Expert expects a little more.")
def expects_a_little(f: Facts) -> bool:
    return f.gap <= 0.5 and max(f.gap, f.gain) > 0


@claim("It is close: either will do.", "The gain is small, though.")
def close(f: Facts) -> bool:
    return f.gap < CLOSE.get(f.rules.preset, 1) and f.gain < CLOSE_IN_WINS


@claim("Knocking is about as good.")
def close_to_knocking(f: Facts) -> bool:
    return close(f) and waits(f)


@claim("Taking {card} is about as good: either will do.")
def close_to_taking(f: Facts, card: Card) -> bool:
    return close(f) and takes(f.theirs, card)


@claim("Drawing is about as good: either will do.")
def close_to_drawing(f: Facts) -> bool:
    return close(f) and f.theirs.first == Draw()


@claim("Passing is about as good: either will do.")
def close_to_passing(f: Facts) -> bool:
    return close(f) and f.theirs.first == Pass()


@claim("Waiting is about as good: either will do.")
def close_to_waiting(f: Facts) -> bool:
    return close(f) and isinstance(f.theirs.turn.moves[-1], Discard)
