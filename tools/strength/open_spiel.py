"""Gin against OpenSpiel's simple bot: python -m tools.strength.open_spiel

Our referee deals, judges and scores. The bot follows each hand in a copy of OpenSpiel's own game.
"""

import argparse

import pyspiel
from tqdm import tqdm

from rummy.game.game import LEVELS, Game, Seat
from rummy.game.hand import Hand
from rummy.players.arena import Match, fixtures, score
from rummy.players.computer import Computer
from rummy.rules.cards import Card, card
from rummy.rules.events import Discarded, Drew, Took
from rummy.rules.moves import Discard, Draw, Knock, Move, Pass, Take
from rummy.rules.options import VARIANTS
from tools.strength.matches import SEED
from tools.strength.speedup import compile_players

TAKE, DRAW, PASS, KNOCK = 52, 53, 54, 55
THEIR_PACK = [card(rank + suit) for suit in "SCDH" for rank in "A23456789TJQK"]


class SimpleBot:
    """The bot, for one seat of one hand."""

    def __init__(self, hand: Hand, seat: int) -> None:
        game = pyspiel.load_game("gin_rummy")
        self.hand, self.told = hand, 0
        self.state = game.new_initial_state()
        dealer = hand.deal.dealer
        self.bot = pyspiel.make_simple_gin_rummy_bot(game.get_parameters(), int(seat == dealer))
        for dealt in (*hand.deal.cards[1 - dealer], *hand.deal.cards[dealer], *hand.deal.pile):
            self._show(dealt)

    def _show(self, shown: Card) -> None:
        self.state.apply_action(THEIR_PACK.index(shown))

    def _catch_up(self) -> None:
        for event in self.hand.events[self.told :]:
            match event:
                case Drew(_, Card() as drawn):
                    self.state.apply_action(DRAW)
                    self._show(drawn)
                case Discarded(_, thrown):
                    self._show(thrown)
                case _:
                    self.state.apply_action(TAKE if isinstance(event, Took) else PASS)
        self.told = len(self.hand.events)

    def choose(self) -> Move:
        self._catch_up()
        action = self.bot.step(self.state)
        if action == KNOCK:
            return Knock(THEIR_PACK[self.bot.step(self.state.child(KNOCK))])
        if action == TAKE:
            return Take(self.hand.state.table.pile[-1])
        return (
            Draw() if action == DRAW else Pass() if action == PASS else Discard(THEIR_PACK[action])
        )


def play(match: Match, number: int, place: int) -> tuple[bool, int]:
    """Whether our level wins, and how many of the bot's moves our rules refused."""
    game = Game.dealt(match.rules, [Seat("A", "normal"), Seat("B", "normal")], number)
    ours, stand_in, refused = Computer(match.level, 0), Computer("normal", 0), 0
    while True:
        bot = SimpleBot(game.hand, 1 - place)
        while game.table.result is None:
            seat = game.table.to_move
            move = ours.choose(game.view(seat)) if seat == place else bot.choose()
            # OpenSpiel lets the card just taken be thrown back.
            if game.refusal(move):
                move, refused = stand_in.choose(game.view(seat)), refused + 1
                bot = SimpleBot(game.hand, 1 - place)
            game.play(move)
        if game.over:
            return game.standings.winner == place, refused
        game.next_hand()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", choices=LEVELS, nargs="?", default="expert")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=SEED)
    options = parser.parse_args()
    compile_players()
    jobs = fixtures(Match(options.level, "", VARIANTS["gin"].defaults), options.games, options.seed)
    results = [play(*job) for job in tqdm(jobs, total=options.games, leave=False, disable=None)]
    print(score([won for won, _ in results], 2))
    print(f"Normal replaced {sum(refused for _, refused in results)} of the bot's moves.")


if __name__ == "__main__":
    main()
