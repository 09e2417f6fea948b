"""The rules of Rummy. Rummy 500 and Gin override what differs."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from msgspec.structs import replace

from rummy.rules import refusals as why
from rummy.rules.cards import Card, Cards, each, together
from rummy.rules.events import Discarded, Drew, Event, LaidOff, Melded, Passed, Renewed, Took
from rummy.rules.melds import TableMeld, is_meld, melds_in
from rummy.rules.moves import Discard, Draw, Knock, LayOff, Meld, Move, Pass, Take
from rummy.rules.options import Rules
from rummy.rules.points import hand_points
from rummy.rules.refusals import Refusal
from rummy.rules.state import Deal, Outcome, Result, State, Table

# Two limits exist only so that every hand ends: some can never be finished.
MOST_IDLE_TURNS = 50
RENEWALS = {"turn_once": 1, "reshuffle": 3, "end_hand": 0}
_DRAWS = (Draw, Take, Pass)  # a union would be built afresh for every move tried

Shuffle: TypeAlias = Callable[[tuple[Card, ...]], tuple[Card, ...]]
Applied: TypeAlias = tuple[State, tuple[Event, ...]]


class Rummy:
    """A referee. It keeps nothing: every answer follows from the arguments."""

    def start(self, rules: Rules, deal: Deal) -> State:
        held = tuple(map(len, deal.cards))
        first = (deal.dealer + 1) % len(held)
        table = Table(rules, deal.dealer, first, "draw", held, deal.pile, len(deal.stock))
        return State(table, tuple(map(together, deal.cards)), deal.stock)

    def next_dealer(self, table: Table) -> int:
        return (table.dealer + 1) % len(table.held)

    def legal_moves(self, table: Table, cards: Cards) -> list[Move]:
        """The moves open to the seat to move, which holds `cards`."""
        return [m for m in self._candidates(table, cards) if not self.refusal(table, cards, m)]

    def _candidates(self, table: Table, cards: Cards) -> Iterator[Move]:
        if table.phase != "play":
            yield Draw()
            yield from map(Take, self.reach(table))
            yield Pass()
            return
        yield from map(Meld, melds_in(cards, table.rules.aces))
        for number, meld in enumerate(table.melds):
            for card in each(cards & meld.fits):
                yield LayOff(card, number)
        yield from map(Discard, each(cards))

    def reach(self, table: Table) -> Sequence[Card]:
        """The cards of the pile that a player may ask for."""
        return table.pile[-1:]

    def refusal(self, table: Table, cards: Cards, move: Move) -> Refusal | None:
        if table.phase == "over":
            return why.HandIsOver()
        if table.phase != "play":
            if isinstance(move, _DRAWS):
                return self._refuse_draw(table, cards, move)
            return why.DrawFirst()
        if isinstance(move, Discard):
            return self._refuse_discard(table, cards, move.card)
        if isinstance(move, _DRAWS):
            return why.AlreadyDrew()
        if isinstance(move, Knock):
            return self._refuse_knock(table, cards, move)
        return self._refuse_lay_down(table, cards, move)

    def _refuse_draw(self, table: Table, cards: Cards, move: Draw | Take | Pass) -> Refusal | None:
        if isinstance(move, Take):
            if move.card not in table.pile:
                return why.NotInPile(move.card)
            return None if move.card in self.reach(table) else why.NotOnTop(move.card)
        spent = not table.stock and table.rules.stock_end == "end_hand"
        if isinstance(move, Draw):
            return why.StockIsSpent() if spent else None
        return None if spent else why.CannotPass()

    def _refuse_lay_down(self, table: Table, cards: Cards, move: Meld | LayOff) -> Refusal | None:
        rules = table.rules
        played = cards_played(move)
        if played & ~cards:
            return why.NotHeld(each(played & ~cards)[0])
        if isinstance(move, Meld):
            if not is_meld(played, rules.aces):
                return why.NotAMeld(played)
            if table.melded and rules.melds_per_turn == "one":
                return why.OneMeldATurn()
        elif not 0 <= move.meld < len(table.melds):
            return why.NoSuchMeld()
        elif not table.melds[move.meld].fits & played:
            return why.DoesNotFit(move.card, table.melds[move.meld].row)
        elif not may_lay_off(table):
            return why.MeldFirst()
        return why.KeepADiscard() if rules.must_discard_last and played == cards else None

    def _refuse_discard(self, table: Table, cards: Cards, card: Card) -> Refusal | None:
        if not cards >> card & 1:
            return why.NotHeld(card)
        return why.JustTaken(card) if card == table.taken and cards != 1 << card else None

    def _refuse_knock(self, table: Table, cards: Cards, knock: Knock) -> Refusal | None:
        return why.OnlyInGin()

    def in_full(self, cards: Cards, move: Move) -> Move:
        """A legal move as the record keeps it."""
        return move

    def apply(self, state: State, move: Move, shuffle: Shuffle) -> Applied:
        """The state after a legal move, and what happened."""
        table = state.table
        seat = table.to_move
        match move:
            case Discard(card):
                table = replace(table, pile=(*table.pile, card))
                state = holding(state, table, state.cards[seat] ^ 1 << card)
                return self._end_turn(state), (Discarded(seat, card),)
            case Draw():
                return self._draw(state, shuffle)
            case Take(card):
                taken = table.pile[table.pile.index(card) :]
                cards = state.cards[seat] | together(taken)
                return holding(state, self.after_take(table, card), cards), (Took(seat, taken),)
            case Pass():
                return self._pass(state), (Passed(seat),)
            case Meld() | LayOff():
                return self._lay_down(state, move)
        raise ValueError(f"{move} is not a move of this game")

    def _draw(self, state: State, shuffle: Shuffle) -> Applied:
        table, stock = state.table, state.stock
        seat = table.to_move
        events: tuple[Event, ...] = ()
        if not stock:
            shuffled = table.rules.stock_end == "reshuffle"
            stock = shuffle(table.pile) if shuffled else table.pile
            events = (Renewed(seat, together(stock), shuffled),)
            table = replace(table, pile=(), renewals=table.renewals + 1)
        table = replace(table, phase="play", stock=len(stock) - 1, idle_turns=0)
        state = State(table, state.cards, stock[1:])
        cards = state.cards[seat] | 1 << stock[0]
        return holding(state, table, cards), (*events, Drew(seat, stock[0]))

    def after_take(self, table: Table, card: Card) -> Table:
        pile = table.pile[: table.pile.index(card)]
        return replace(table, phase="play", pile=pile, taken=card, idle_turns=table.idle_turns + 1)

    def _pass(self, state: State) -> State:
        return self._finish(state, "blocked")

    def _lay_down(self, state: State, move: Meld | LayOff) -> Applied:
        seat = state.table.to_move
        table = self.after_lay_down(state.table, move)
        state = holding(state, table, state.cards[seat] ^ cards_played(move))
        event = (
            Melded(seat, table.melds[-1].row, len(table.melds) - 1)
            if isinstance(move, Meld)
            else LaidOff(seat, move.card, move.meld)
        )
        return state if state.cards[seat] else self._end_turn(state), (event,)

    def after_lay_down(self, table: Table, move: Meld | LayOff) -> Table:
        seat, aces, melds = table.to_move, table.rules.aces, table.melds
        if isinstance(move, Meld):
            melds = (*melds, TableMeld.put_down(move.cards, seat, aces))
            return replace(table, melds=melds, put_down=True, melded=True)
        grown = melds[move.meld].with_card(move.card, seat, aces)
        melds = (*melds[: move.meld], grown, *melds[move.meld + 1 :])
        return replace(table, melds=melds, put_down=True)

    def _end_turn(self, state: State) -> State:
        table = state.table
        seat = table.to_move
        if not state.cards[seat]:
            bonus = table.rules.going_rummy != "off" and seat not in table.opened
            return self._finish(state, "rummy" if bonus else "out")
        if table.idle_turns >= MOST_IDLE_TURNS or self.draws_left(table) == 0:
            return self._finish(state, "blocked")
        table = replace(
            table,
            to_move=(seat + 1) % len(table.held),
            phase="draw",
            turns=table.turns + 1,
            opened=table.opened | {seat} if table.put_down else table.opened,
            put_down=False,
            melded=False,
            taken=None,
        )
        return State(table, state.cards, state.stock)

    def draws_left(self, table: Table) -> int | None:
        """After this many more draws the turn is the hand's last. None while that is not so."""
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


def cards_played(move: Meld | LayOff) -> Cards:
    return move.cards if isinstance(move, Meld) else 1 << move.card


def may_lay_off(table: Table) -> bool:
    return not table.rules.layoff_needs_meld or any(m.owner == table.to_move for m in table.melds)


def holding(state: State, table: Table, cards: Cards) -> State:
    """The state at `table`, with the seat to move holding `cards`."""
    seat = table.to_move
    held = (*table.held[:seat], cards.bit_count(), *table.held[seat + 1 :])
    hands = (*state.cards[:seat], cards, *state.cards[seat + 1 :])
    return State(replace(table, held=held), hands, state.stock)


def finished(state: State, result: Result) -> State:
    return replace(state, table=replace(state.table, phase="over", result=result))
