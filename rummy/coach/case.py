"""Where a turn would leave the player: the facts from which reasons are drawn."""

from functools import cached_property

from msgspec.structs import replace

from rummy.coach.tracker import track
from rummy.game.view import View
from rummy.players.engine.outs import outs
from rummy.players.lay_down import fullest_lay_down
from rummy.players.turn import Turn
from rummy.rules.cards import NO_CARDS, Card, Cards
from rummy.rules.deadwood import best_layout
from rummy.rules.jokers import trios
from rummy.rules.moves import Discard, Draw, Knock, Pass, PutDown, Take, cards_played
from rummy.rules.points import hand_points, table_points
from rummy.rules.referee import referee
from rummy.rules.rummy import hand_after


class Case:
    def __init__(self, view: View, turn: Turn) -> None:
        self.view, self.turn, self.move = view, turn, turn.moves[0]
        self.rules, self.blind = view.rules, isinstance(self.move, Draw | Pass)
        self.taken = self.put_down = NO_CARDS
        self.left, self.after = view.cards, view.table
        self.thrown: Card | None = None
        self.knock: Knock | None = None
        judge = referee(view.rules)
        for move in turn.moves:
            if isinstance(move, Take):
                self.taken = Cards.of(view.table.taken_by(move))
                self.left, self.after = self.left + self.taken, judge.after_take(self.after, move)
            elif isinstance(move, PutDown):
                self.put_down += cards_played(move)
                self.left = hand_after(self.left, move)
                self.after = judge.after_put_down(self.after, move)
            elif isinstance(move, Discard | Knock):
                self.knock = move if isinstance(move, Knock) else None
                self.thrown = move.card
                self.left -= NO_CARDS if move.card is None else move.card
        self.out = not self.left

    @cached_property
    def loose(self) -> Cards:
        """The cards kept that are in no meld, and fit none on the table. A joker is never loose."""
        if self.rules.variant.knocking:
            return best_layout(self.left).loose
        rules = replace(self.rules, melds_per_turn="any", must_discard_last=False)
        table = replace(self.after, rules=rules, phase="play", owed=None, taken=None)
        return fullest_lay_down(table, self.left, thrifty=True).left.real

    @property
    def deadwood(self) -> int:
        return hand_points(self.loose, self.rules)

    @property
    def scored(self) -> int:
        """What the turn puts on the table."""
        seat, rules = self.view.seat, self.rules
        before = table_points(self.view.table.melds, seat, rules)
        return table_points(self.after.melds, seat, rules) - before

    @cached_property
    def outs(self) -> Cards:
        return outs(self.view, self.left + self.put_down).real

    def fits(self, card: Card) -> bool:
        return any(meld.ways_to_take(card) for meld in self.after.melds)

    def partners(self, card: Card, among: Cards, jokers: int = 0) -> list[Cards]:
        """Each pair of these with which the card makes a meld."""
        found = () if card.is_joker else trios(card, among, jokers, self.rules.aces)
        return [Cards.of(trio) - card for trio in found]

    def wanted_by(self, card: Card, source: Cards) -> Cards:
        """The cards of `source` that would make a meld with this one and another that is kept."""
        mine = self.left - card
        return Cards.of(
            other
            for other in source.real.distinct
            if other not in mine
            and any(other in pair for pair in self.partners(card, mine + other))
        )

    def hopes(self, card: Card) -> Cards:
        """The cards still to be drawn that would put this one in a meld."""
        return self.wanted_by(card, track(self.view).live)
