"""The rules of Rummy. The other games override what differs."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import TypeAlias, TypeVar, cast

from msgspec.structs import replace

from rummy.rules import jokers, patterns
from rummy.rules import refusals as why
from rummy.rules.cards import JOKER, Card, Cards, each
from rummy.rules.events import (
    Discarded,
    Drew,
    Event,
    LaidOff,
    Melded,
    Passed,
    Renewed,
    Swapped,
    Took,
)
from rummy.rules.melds import TableMeld, is_meld, is_set, within_joker_limit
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
    cards_played,
)
from rummy.rules.options import Aces, Rules
from rummy.rules.points import hand_points
from rummy.rules.refusals import Refusal
from rummy.rules.state import Deal, Outcome, Result, State, Table

# These two limits exist only so that every hand ends, since in some no one can ever go out.
MOST_IDLE_TURNS = 50
RENEWALS = {"turn_once": 1, "reshuffle": 3, "end_hand": 0}
_DRAWS = (Draw, Take, Pass)  # a union would be built afresh for every move tried

Shuffle: TypeAlias = Callable[[tuple[Card, ...]], tuple[Card, ...]]
Applied: TypeAlias = tuple[State, tuple[Event, ...]]
AnyMove = TypeVar("AnyMove", bound=Move)


class Rummy:
    """A referee. It keeps nothing: every answer follows from the arguments."""

    def check_deal(self, deal: Deal) -> None:
        """Raises ValueError for a set-up position that this game could not be played from."""
        if not all((*deal.cards, deal.pile, deal.stock)):
            raise ValueError("each hand, the pile and the stock need at least one card")

    def start(self, rules: Rules, deal: Deal) -> State:
        held = tuple(map(len, deal.cards))
        first = (deal.dealer + 1) % len(held)
        table = Table(rules, deal.dealer, first, "draw", held, deal.pile, len(deal.stock))
        return State(table, tuple(map(Cards.of, deal.cards)), deal.stock)

    def next_dealer(self, table: Table) -> int:
        return (table.dealer + 1) % len(table.held)

    def legal_moves(self, table: Table, cards: Cards) -> list[Move]:
        """The moves open to the seat to move, which holds `cards`."""
        moves = [m for m in self._candidates(table, cards) if not self.refusal(table, cards, m)]
        if table.phase == "play":  # most moves are discards, so they go straight to their rule
            moves += [
                Discard(c) for c in cards.distinct if not self._refuse_discard(table, cards, c)
            ]
        return moves

    def _candidates(self, table: Table, cards: Cards) -> Iterator[Move]:
        """Every move that might be legal, but for the discards."""
        if table.phase != "play":
            yield Draw()
            for place in self.reach(table):
                yield Take.at(table.pile, place)
            yield Pass()
            return
        rules = table.rules
        for bits in patterns.melds_in(cards.bits, rules.aces):
            yield Meld(tuple(each(bits)))
        if rules.jokers and JOKER in cards:
            yield from map(Meld, jokers.joker_melds(cards, rules.aces))
        for number, meld in enumerate(table.melds):
            if fitting := cards.bits & meld.fits.bits:
                yield from (LayOff(card, number) for card in each(fitting))
            if rules.jokers:
                yield from (LayOff(joker, number) for joker in meld.ways_to_take(JOKER))
                yield from (
                    Swap(c, number) for c in cards.distinct if meld.joker_for(c) is not None
                )

    def reach(self, table: Table) -> range:
        """The places in the pile that a player may take from."""
        return range(len(table.pile) - bool(table.pile), len(table.pile))

    def is_owed(self, table: Table, take: Take) -> bool:
        """Whether the seat to move would have to play this card of the pile, if it took it."""
        return False

    def way_to_finish(self, table: Table, cards: Cards) -> tuple[PutDown, ...] | None:
        """Moves that the seat to move can make to be free to discard. None at a dead end."""
        return ()

    def refusal(self, table: Table, cards: Cards, move: Move) -> Refusal | None:
        phase = table.phase
        if phase != "play":
            if phase == "over":
                return why.HandIsOver()
            if phase == "call":
                return self._refuse_call(table, move)
            if isinstance(move, _DRAWS):
                return self._refuse_draw(table, cards, move)
            return why.NothingToCall() if isinstance(move, Call) else why.DrawFirst()
        if isinstance(move, Discard):
            return self._refuse_discard(table, cards, move.card)
        if isinstance(move, _DRAWS):
            return why.AlreadyDrew()
        if isinstance(move, Call):
            return why.NothingToCall()
        if isinstance(move, Knock):
            return self._refuse_knock(table, cards, move)
        return self._refuse_put_down(table, cards, move)

    def _refuse_call(self, table: Table, move: Move) -> Refusal | None:
        return why.NothingToCall()

    def _refuse_draw(self, table: Table, cards: Cards, move: Draw | Take | Pass) -> Refusal | None:
        if isinstance(move, Take):
            if table.pile.count(move.card) < move.nth:
                return why.NotInPile(move.card, move.nth)
            return (
                None if move.nth == 1 and move.card == table.pile[-1] else why.NotOnTop(move.card)
            )
        spent = not table.stock and table.rules.stock_end == "end_hand"
        if isinstance(move, Draw):
            return why.StockIsSpent() if spent else None
        return None if spent else why.CannotPass()

    def _refuse_put_down(self, table: Table, cards: Cards, move: PutDown) -> Refusal | None:
        played = cards_played(move)
        if played.bits & ~cards.bits:
            lacking = (played - cards).distinct[0]
            return why.NotHeld(lacking, cards.count(lacking))
        if isinstance(move, Meld):
            refusal = _refuse_meld(table, move)
        else:
            refusal = refuse_fit(table, move) or (None if may_lay_off(table) else why.MeldFirst())
        empties = played == cards and not isinstance(move, Swap)
        return refusal or (
            why.KeepADiscard() if empties and table.rules.must_discard_last else None
        )

    def _refuse_discard(self, table: Table, cards: Cards, card: Card) -> Refusal | None:
        if table.owed is not None or table.joker_won:
            return why.StillOwed(table.debts[0])
        if not cards.bits >> card & 1:
            return why.NotHeld(card)
        if card == table.taken and cards.count(card) == 1 and len(cards) > 1:
            return why.JustTaken(card)
        return None

    def _refuse_knock(self, table: Table, cards: Cards, knock: Knock) -> Refusal | None:
        return why.OnlyInGin()

    def in_full(self, table: Table, cards: Cards, move: AnyMove) -> AnyMove:
        """A legal move as the record keeps it, with nothing left for the game to work out."""
        return cast(AnyMove, joker_choices(table, move)[0]) if table.rules.jokers else move

    def apply(self, state: State, move: Move, shuffle: Shuffle) -> Applied:
        """The state after a legal move in full, and what happened."""
        table = state.table
        seat = table.to_move
        match move:
            case Discard(card):
                table = replace(table, pile=(*table.pile, card))
                state = holding(state, table, state.cards[seat] - card)
                return self._end_turn(state), (Discarded(seat, card),)
            case Draw():
                return self._draw(state, shuffle)
            case Take():
                taken = table.taken_by(move)
                cards = state.cards[seat] + Cards.of(taken)
                return holding(state, self.after_take(table, move), cards), (Took(seat, taken),)
            case Pass():
                return self._pass(state), (Passed(seat),)
            case Meld() | LayOff() | Swap():
                return self._put_down(state, move)
        raise ValueError(f"{move} is not a move of this game")

    def _draw(self, state: State, shuffle: Shuffle) -> Applied:
        table, stock = state.table, state.stock
        seat = table.to_move
        events: tuple[Event, ...] = ()
        if not stock:
            shuffled = table.rules.stock_end == "reshuffle"
            stock = shuffle(table.pile) if shuffled else table.pile
            events = (Renewed(seat, Cards.of(stock), shuffled),)
            table = replace(table, pile=(), renewals=table.renewals + 1)
        table = replace(table, phase="play", stock=len(stock) - 1, idle_turns=0)
        state = State(table, state.cards, stock[1:])
        return holding(state, table, state.cards[seat] + stock[0]), (*events, Drew(seat, stock[0]))

    def after_take(self, table: Table, move: Take) -> Table:
        pile, idle = table.pile[: move.place(table.pile)], table.idle_turns + 1
        taken, owed = (None, move.card) if self.is_owed(table, move) else (move.card, None)
        return replace(table, phase="play", pile=pile, taken=taken, owed=owed, idle_turns=idle)

    def _pass(self, state: State) -> State:
        return self._finish(state, "blocked")

    def _put_down(self, state: State, move: PutDown) -> Applied:
        seat = state.table.to_move
        table = self.after_put_down(state.table, move)
        state = holding(state, table, hand_after(state.cards[seat], move))
        event: Event
        if isinstance(move, Meld):
            event = Melded(seat, table.melds[-1].row, len(table.melds) - 1)
        else:
            event = (Swapped if isinstance(move, Swap) else LaidOff)(seat, move.card, move.meld)
        return state if state.table.held[seat] else self._end_turn(state), (event,)

    def after_put_down(self, table: Table, move: PutDown) -> Table:
        seat, aces = table.to_move, table.rules.aces
        if isinstance(move, Meld):
            melds = (*table.melds, TableMeld.put_down(move.cards, seat, aces))
        else:
            meld = table.melds[move.meld]
            change = meld.with_swap if isinstance(move, Swap) else meld.with_card
            melds = table.melds_with(move.meld, change(move.card, seat, aces))
        # Of two twins, the one that goes down is the one just taken, or the one owed.
        played, taken, owed = cards_played(move), table.taken, table.owed
        taken, owed = None if taken in played else taken, None if owed in played else owed
        melded = table.melded or isinstance(move, Meld)
        return replace(table, melds=melds, put_down=True, melded=melded, taken=taken, owed=owed)

    def _end_turn(self, state: State) -> State:
        table = state.table
        seat = table.to_move
        if not table.held[seat]:
            bonus = table.rules.going_rummy != "off" and seat not in table.opened
            return self._finish(state, "rummy" if bonus else "out")
        if table.idle_turns >= MOST_IDLE_TURNS or self.draws_left(table) == 0:
            return self._finish(state, "blocked")
        return State(self._next_turn(table), state.cards, state.stock)

    def _next_turn(self, table: Table) -> Table:
        seat = table.to_move
        return replace(
            table,
            to_move=(seat + 1) % len(table.held),
            phase="draw",
            turns=table.turns + 1,
            opened=table.opened | {seat} if table.put_down else table.opened,
            put_down=False,
            melded=False,
            taken=None,
        )

    def draws_left(self, table: Table) -> int | None:
        """The draws left before the hand is blocked, or None if this is not the last stock."""
        on_last_stock = 0 < table.renewals == RENEWALS[table.rules.stock_end]
        return table.stock if on_last_stock else None

    def _finish(self, state: State, outcome: Outcome) -> State:
        scores = self.scores(state.table, state.cards, outcome)
        counts = self._counts(outcome, scores)
        return finished(state, Result(outcome, state.table.to_move, scores, state.cards, counts))

    def _counts(self, outcome: Outcome, scores: tuple[int, ...]) -> bool:
        return outcome != "blocked" or any(scores)

    def scores(self, table: Table, cards: Sequence[Cards], outcome: Outcome) -> tuple[int, ...]:
        rules = table.rules
        left = [hand_points(held, rules) for held in cards]
        lowest = min(left)

        def with_bonus(points: int) -> int:
            if outcome != "rummy" or not points:
                return points
            return points * 2 if rules.going_rummy == "double" else points + 10

        if outcome == "blocked" and rules.blocked_hand == "no_score":
            return (0,) * len(left)
        if rules.scoring == "penalty":
            return tuple(map(with_bonus, left))
        # Whoever went out holds the lowest hand, so one sum serves blocked hands too.
        won = with_bonus(sum(left) - lowest * len(left)) if left.count(lowest) == 1 else 0
        return tuple(won if points == lowest else 0 for points in left)


def joker_choices(table: Table, move: Move) -> Sequence[Move]:
    """The move, once for each meaning that its jokers could have. Most moves have only one."""
    rules = table.rules
    if isinstance(move, Meld):
        return _meanings(move, rules.aces, rules.joker_limit)
    if isinstance(move, (LayOff, Call)) and move.card.is_joker:
        meld = table.melds[move.meld]
        return [
            replace(move, card=card)
            for card in meld.ways_to_take(move.card)
            if not rules.joker_limit or within_joker_limit((*meld.row, card), rules.aces)
        ]
    return (move,)


@lru_cache(maxsize=1024)  # a meld that is held back is judged again at every move
def _meanings(move: Meld, aces: Aces, joker_limit: bool = False) -> tuple[Meld, ...]:
    if joker_limit:
        return tuple(m for m in _meanings(move, aces) if within_joker_limit(m.cards, aces))
    if JOKER in move.cards:
        return tuple(map(Meld, jokers.meanings(move.cards, aces)))
    return (move,) if is_meld(move.cards, aces) else ()


def _refuse_meld(table: Table, move: Meld) -> Refusal | None:
    choices = _meanings(move, table.rules.aces, table.rules.joker_limit)
    if not choices:
        unlimited = _meanings(move, table.rules.aces)
        return why.OverJokerLimit(unlimited[0].cards) if unlimited else why.NotAMeld(move.cards)
    if table.melded and table.rules.melds_per_turn == "one":
        return why.OneMeldATurn()
    return why.UnclearJoker(choices) if len(choices) > 1 else None


def refuse_fit(table: Table, move: LayOff | Swap | Call) -> Refusal | None:
    if isinstance(move, Swap) and not table.rules.joker_swap:
        return why.NoSwapping()
    if not 0 <= move.meld < len(table.melds):
        return why.NoSuchMeld()
    meld = table.melds[move.meld]
    if isinstance(move, Swap):
        if meld.joker_for(move.card) is None:
            return why.NoJokerFor(move.card, meld.row)
        keeps = table.rules.swap_from_set == "last" and is_set(meld.row)
        return why.SetKeepsJoker(meld.row) if keeps and len(meld.cards.real) < 3 else None
    if not (ways := meld.ways_to_take(move.card)):
        return why.DoesNotFit(move.card, meld.row)
    if not (choices := joker_choices(table, move)):
        return why.OverJokerLimit((*meld.row, ways[0]))
    return why.UnclearJoker(tuple(choices)) if len(choices) > 1 else None


def hand_after(cards: Cards, move: PutDown) -> Cards:
    left = cards - cards_played(move)
    return left + JOKER if isinstance(move, Swap) else left


def may_lay_off(table: Table) -> bool:
    return not table.rules.layoff_needs_meld or any(m.owner == table.to_move for m in table.melds)


def holding(state: State, table: Table, cards: Cards) -> State:
    """The state at `table`, with the seat to move holding `cards`."""
    seat = table.to_move
    held = (*table.held[:seat], cards.bits.bit_count(), *table.held[seat + 1 :])
    hands = (*state.cards[:seat], cards, *state.cards[seat + 1 :])
    return State(replace(table, held=held), hands, state.stock)


def finished(state: State, result: Result) -> State:
    return replace(state, table=replace(state.table, phase="over", result=result))
