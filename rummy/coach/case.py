"""A `Case` is one possible turn and where it leaves the player. Reasons are drawn from it."""

from collections.abc import Sequence
from functools import cached_property, reduce

from rummy.game.view import View
from rummy.players.engine import imagine
from rummy.players.engine.outs import loose_in
from rummy.players.engine.reading import whereabouts
from rummy.players.risk import risk_of
from rummy.players.showdown import final_scores
from rummy.players.turn import Turn
from rummy.players.winning import wins_with
from rummy.rules.cards import JOKER, NO_CARDS, Card, Cards
from rummy.rules.deadwood import best_layout
from rummy.rules.events import Took
from rummy.rules.jokers import trios
from rummy.rules.moves import (
    Discard,
    Draw,
    Knock,
    LayOff,
    Move,
    Pass,
    PutDown,
    Swap,
    Take,
    cards_played,
)
from rummy.rules.opening import has_opened
from rummy.rules.points import card_points, hand_points, table_points
from rummy.rules.referee import referee
from rummy.rules.rummy import MOST_IDLE_TURNS, hand_after

FEW_CARDS = 4  # a hand so small may go out at any turn
MANY_POINTS = 3  # to keep by choice, against such a hand
_FEW_ROUNDS = 3


class Case:
    def __init__(self, view: View, turn: Turn) -> None:
        self.view, self.turn, self.move = view, turn, turn.moves[0]
        self.rules, self.points = view.rules, card_points(view.rules)
        self.blind = isinstance(self.move, Draw | Pass)
        self.taken = self.put_down = NO_CARDS
        self.left, self.after = view.cards, view.table
        self.thrown: Card | None = None
        self.knock: Knock | None = None
        self.puts = [move for move in turn.moves if isinstance(move, PutDown)]
        self.swaps = [move for move in turn.moves if isinstance(move, Swap)]
        self._play(turn.moves)
        self.out = not self.left and not self.knock
        self.known, self.unseen, self.live = whereabouts(view)
        held = view.table.held
        others = [(view.seat + n) % len(held) for n in range(1, len(held))]
        self.next, self.nearest = others[0], min(others, key=held.__getitem__)
        self.fewest = held[self.nearest]
        self.draws_left = referee(self.rules).draws_left(view.table)
        self.last_turn = self.draws_left == 0 or self.after.idle_turns >= MOST_IDLE_TURNS
        stock = view.table.stock if self.draws_left is None else self.draws_left
        self.draws_again = stock >= len(held) and not self.last_turn
        # The cards of the pile that can be taken along with a discard on top of them.
        self.in_reach = Cards.of(self.after.pile if self.rules.variant.spread_pile else ())
        # Those that will soon be back in the stock.
        renews = self.draws_left is None and self.rules.stock_end != "end_hand"
        soon = renews and view.table.stock <= _FEW_ROUNDS * len(held)
        self.returning = Cards.of(self.after.pile if soon else ())

    def _play(self, moves: Sequence[Move]) -> None:
        judge = referee(self.rules)
        for move in moves:
            if isinstance(move, Take):
                self.taken = Cards.of(self.after.taken_by(move))
                self.left, self.after = self.left + self.taken, judge.after_take(self.after, move)
            elif isinstance(move, PutDown):
                self.put_down += cards_played(move)
                self.left = hand_after(self.left, move)
                self.after = judge.after_put_down(self.after, move)
            elif isinstance(move, Discard | Knock):
                self.knock = move if isinstance(move, Knock) else None
                self.thrown = move.card
                self.left -= NO_CARDS if move.card is None else move.card

    @cached_property
    def loose(self) -> Cards:
        """The cards kept that are in no meld, and fit none on the table. A joker is never loose."""
        return self.loose_among(self.left)

    @cached_property
    def loose_before(self) -> Cards:
        """The loose cards of the hand as it is now, the discard among them if it is one."""
        return self.loose_among(self.view.cards)

    def loose_among(self, cards: Cards) -> Cards:
        if self.rules.variant.knocking:
            return best_layout(cards).loose
        return loose_in(self.after, self.view.seat, cards)

    @property
    def idle(self) -> list[Card]:
        """The loose cards kept that have no partner."""
        return [card for card in self.loose if not self.live_partners(card, self.loose)]

    @property
    def melded(self) -> Cards:
        """The cards that are put down, or could be."""
        return self.put_down + (self.left - self.loose)

    @property
    def deadwood(self) -> int:
        return hand_points(self.loose, self.rules)

    @property
    def scored(self) -> int:
        """What the turn scores on the table, which is 0 in most games."""
        tables = self.after, self.view.table
        now, before = (table_points(table.melds, self.view.seat, self.rules) for table in tables)
        return (now - before) * self.rules.variant.table_scores

    @cached_property
    def risk(self) -> float:
        return risk_of(self.view, self.turn.moves) or 0

    @property
    def loses_if_caught(self) -> bool:
        """Whether the game is lost if the nearest seat goes out after this turn."""
        return self._loses_with(hand_points(self.left, self.rules))

    @property
    def loses_anyway(self) -> bool:
        """Whether that would be so even after throwing the highest card."""
        held = self.view.cards - self.put_down
        return self._loses_with(hand_points(held, self.rules) - max(self.points[c] for c in held))

    def _loses_with(self, held: int) -> bool:
        if self.rules.variant.table_scores:
            return False
        scores = final_scores(self.view, held, [0] * len(self.after.held), self.nearest)
        return not wins_with(self.view, scores).any()

    @cached_property
    def view_after(self) -> View:
        """The player's view once the turn's cards are on the table."""
        return reduce(imagine.after, self.puts, self.view)

    @property
    def has_time(self) -> bool:
        """Whether neither a rival nor the end of the stock is about to end the hand."""
        ending = self.rules.stock_end == "end_hand" or self.draws_left is not None
        short = ending and self.view.table.stock <= _FEW_ROUNDS * len(self.after.held)
        return self.fewest > FEW_CARDS and not short

    @property
    def chosen(self) -> Cards:
        """The next seat's known cards, but for those that only came along with a deeper one."""
        takes = (e for e in self.view.events if isinstance(e, Took) and e.seat == self.next)
        return Cards.of(take.cards[0] for take in takes) & self.known[self.next]

    @property
    def too_few_to_meld(self) -> bool:
        """Whether no one draw can make a new meld, counting a card that must be kept to discard."""
        return len(self.left) < 2 + self.rules.must_discard_last

    @property
    def allowed(self) -> list[Card]:
        """The cards that may be thrown now."""
        return [card for card in self.view.cards.distinct if not self.view.refusal(Discard(card))]

    @property
    def lay_offs(self) -> list[LayOff]:
        """Those that could be made now, with real cards that this turn keeps."""
        melds = enumerate(self.view.table.melds)
        moves = (LayOff(card, n) for n, meld in melds for card in self.left.real & meld.fits)
        return [move for move in moves if not self.view.refusal(move)]

    @property
    def throws_twin(self) -> bool:
        """Whether the discard is loose, and the twin that stays can do all that it could."""
        card = self.thrown
        if card is None or card not in self.left or card not in self.loose_before:
            return False
        return card in self.loose or not self.live_partners(card, self.loose)

    @property
    def must_open(self) -> bool:
        """Whether the player has yet to open, in a game that asks for that."""
        return self.rules.variant.must_open and not has_opened(self.view.table, self.view.seat)

    @property
    def throws_highest(self) -> bool:
        """No loose card that is kept counts more than the discard."""
        thrown = 0 if self.thrown is None else self.points[self.thrown]
        return all(self.points[card] <= thrown for card in self.loose)

    def parting_from(self, other: "Case") -> Move:
        """The first move of this turn that the other does not make."""
        return next((move for move in self.turn.moves if move not in other.turn.moves), self.move)

    def fits_table(self, card: Card) -> bool:
        return any(card in meld.fits for meld in self.after.melds)

    def bridges(self, card: Card) -> Cards:
        """The cards which, once laid off on a run, would let this one be laid off next."""
        seat, aces, melds = self.view.seat, self.rules.aces, self.after.melds
        grown = ((c, meld.with_card(c, seat, aces)) for meld in melds for c in meld.fits.real)
        return Cards.of({c for c, meld in grown if card in meld.fits and c.rank != card.rank})

    def pairs(self, card: Card, among: Cards) -> list[Cards]:
        """The pairs in `among` that make a meld with this card, those without a joker first."""
        jokers = () if card.is_joker else range(min(2, among.jokers) + 1)
        found = (trio for used in jokers for trio in trios(card, among, used, self.rules.aces))
        return [Cards.of(trio) - card for trio in found]

    def partners(self, card: Card, among: Cards) -> list[Card]:
        """The cards in `among` that would make a meld with this one, given one more card."""
        pairs = self.pairs(card, among.real + JOKER)
        return Cards.of(other for pair in pairs if pair.jokers for other in pair.real).distinct

    def live_partners(self, card: Card, among: Cards) -> Cards:
        """The partners whose meld with this card can still be completed by a real card."""
        to_come = (self.live + self.in_reach).real
        return Cards.of(
            partner
            for partner in self.partners(card, among)
            if any(partner in pair for pair in self.pairs(card, to_come + partner))
        )

    def hopes(self, card: Card) -> Cards:
        """The draws that would put this loose card in a meld, at no cost to the others.

        Jokers are ignored: one would help any pair alike, and they multiply the work.
        """
        if card not in self.loose or not self.draws_again or self.too_few_to_meld:
            return NO_CARDS
        hand, loose = self.left.real, len(self.loose_among(self.left.real))

        def frees(draw: Card) -> bool:
            pairs = (pair for pair in self.pairs(card, hand + draw) if draw in pair)
            return any(len(self.loose_among(hand + draw - pair - card)) < loose for pair in pairs)

        return Cards.of(filter(frees, self.live.real))
