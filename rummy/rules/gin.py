"""Gin: an offered upcard, nothing on the table, and a knock to end the hand."""

from collections.abc import Iterator

from msgspec.structs import replace

from rummy.rules import refusals as why
from rummy.rules.cards import ACE, SPADES, Cards, together
from rummy.rules.deadwood import Layout, best_layout, count, least_deadwood, showdown, value
from rummy.rules.events import Knocked
from rummy.rules.moves import Draw, Knock, Move, Pass, PutDown, Take
from rummy.rules.options import Rules
from rummy.rules.patterns import is_meld
from rummy.rules.refusals import Refusal
from rummy.rules.rummy import AnyMove, Applied, Rummy, Shuffle, finished, holding
from rummy.rules.state import Deal, Outcome, Result, State, Table

WALL = 2  # the cards of the stock that are never drawn
BIG_GIN_EXTRA = 6


class Gin(Rummy):
    def check_deal(self, deal: Deal) -> None:
        super().check_deal(deal)
        if set(map(len, deal.cards)) != {10} or len(deal.stock) <= WALL:
            raise ValueError("Gin needs 10 cards in each hand and at least 3 in the stock")

    def start(self, rules: Rules, deal: Deal) -> State:
        state = super().start(rules, deal)
        limit = rules.knock_limit
        if limit == "oklahoma":
            limit = 0 if deal.pile[-1].rank == ACE else value(deal.pile[-1])
        doubled = rules.spades_double and deal.pile[-1].suit == SPADES
        table = replace(state.table, phase="offer", knock_limit=limit, doubled=doubled)
        return replace(state, table=table)

    def next_dealer(self, table: Table) -> int:
        result, rule = table.result, table.rules.next_dealer
        if result and any(result.scores) and rule != "alternate":
            return result.scores.index(max(result.scores) if rule == "winner" else 0)
        at_the_wall = result and result.outcome == "blocked" and table.stock == WALL
        return table.dealer if at_the_wall else super().next_dealer(table)

    def draws_left(self, table: Table) -> int:
        return table.stock - WALL

    def legal_moves(self, table: Table, cards: Cards) -> list[Move]:
        moves = super().legal_moves(table, cards)
        # A discard takes 10 off the deadwood at most.
        if table.phase == "play" and least_deadwood(cards) <= table.knock_limit + 10:
            knocks = (k for k in map(Knock, (*cards, None)) if not self.refusal(table, cards, k))
            moves += [self.in_full(table, cards, knock) for knock in knocks]
        return moves

    def _candidates(self, table: Table, cards: Cards) -> Iterator[Move]:
        return iter(()) if table.phase == "play" else super()._candidates(table, cards)

    def _refuse_draw(self, table: Table, cards: Cards, move: Draw | Take | Pass) -> Refusal | None:
        if table.phase == "offer":
            if isinstance(move, Pass):
                return None
            if isinstance(move, Draw):
                return why.TakeOrPass()
        elif not table.turns and isinstance(move, Take):
            return why.UpcardDeclined()
        return super()._refuse_draw(table, cards, move)

    def _refuse_put_down(self, table: Table, cards: Cards, move: PutDown) -> Refusal | None:
        return why.NotInGin()

    def _refuse_knock(self, table: Table, cards: Cards, knock: Knock) -> Refusal | None:
        if knock.card is None:
            if not table.rules.big_gin:
                return why.NoBigGin()
        elif refusal := self._refuse_discard(table, cards, knock.card):
            return refusal
        loose = kept(cards, knock)
        for meld in knock.melds:
            if meld - cards:
                return why.NotHeld((meld - cards).distinct[0])
            if meld - loose:
                return why.UsedTwice((meld - loose).distinct[0])
            if not is_meld(meld.bits, "low"):
                return why.NotAMeld(tuple(meld))
            loose -= meld
        deadwood = count(loose) if knock.melds else least_deadwood(loose)
        limit = 0 if knock.card is None else table.knock_limit
        return why.TooMuchDeadwood(deadwood, limit) if deadwood > limit else None

    def in_full(self, table: Table, cards: Cards, move: AnyMove) -> AnyMove:
        if isinstance(move, Knock) and not move.melds:
            return replace(move, melds=best_layout(kept(cards, move), move.card).melds)
        return move

    def _pass(self, state: State) -> State:
        table = state.table
        phase = "draw" if table.to_move == table.dealer else "offer"
        return replace(state, table=replace(table, to_move=1 - table.to_move, phase=phase))

    def apply(self, state: State, move: Move, shuffle: Shuffle) -> Applied:
        if not isinstance(move, Knock):
            return super().apply(state, move, shuffle)
        table = state.table
        seat = table.to_move
        cards = kept(state.cards[seat], move)
        melds = move.melds or best_layout(cards, move.card).melds
        if move.card is not None:
            table = replace(table, pile=(*table.pile, move.card))
        state = holding(state, table, cards)
        shown = showdown(Layout(melds, cards - together(melds)), state.cards[1 - seat])
        outcome, points = knock_points(
            table.rules, shown.knocker.deadwood, shown.defender.deadwood, move.card is None
        )
        points *= 1 + table.doubled
        winner = 1 - seat if outcome == "undercut" else seat
        scores = (0, points) if winner else (points, 0)
        result = Result(outcome, seat, scores, state.cards, showdown=shown)
        return finished(state, result), (Knocked(seat, move.card, melds),)


def kept(cards: Cards, knock: Knock) -> Cards:
    return cards if knock.card is None else cards - knock.card


def knock_points(rules: Rules, knocker: int, defender: int, big: bool) -> tuple[Outcome, int]:
    """How a knock ends, given both deadwoods, and what the hand's winner scores."""
    if big:
        return "big_gin", defender + rules.gin_bonus + BIG_GIN_EXTRA
    if not knocker:
        return "gin", defender + rules.gin_bonus
    if defender <= knocker:
        return "undercut", knocker - defender + rules.undercut_bonus
    return "knock", defender - knocker
