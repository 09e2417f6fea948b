"""What the menu asks or tells: another game, and this one's number."""

from rummy.game import shuffle
from rummy.game.game import Game
from rummy.sitting.chairs import chairs_of
from rummy.ui.kit.clipboard import copy
from rummy.ui.kit.dialog import Notice
from rummy.ui.kit.page import Answer
from rummy.ui.kit.scene import Host


class NewGame(Notice):
    def __init__(self, app: Host, game: Game) -> None:
        words = "It will have the same players and rules."
        if not game.over:
            words += " This game moves to Past games, where it can be played on."
        super().__init__(app, "Deal a new game?", words)
        self._game = game

    def answers(self) -> list[Answer]:
        return [
            Answer("cancel", "Cancel", self.close, "esc"),
            Answer("change-the-game", "Change the game", self._change),
            Answer("deal", "Deal", self._deal, "enter"),
        ]

    def _change(self) -> None:
        self.close()
        self.app.go.setup()

    def _deal(self) -> None:
        self.app.store.deal(self._game.rules, chairs_of(self._game))
        self.app.go.game()


class GameNumber(Notice):
    def __init__(self, app: Host, game: Game) -> None:
        self._seed, first = game.seed, game.hands[0].deal
        words = (
            "Every deal of this game was fixed by this number before the first card was played, "
            "and no computer player is told it. To be dealt the same cards again, type it under "
            "Players and Game, House rules."
        )
        if first != shuffle.deal(game.rules, len(game.seats), first.dealer, game.seed, 0):
            words = (
                "This game began from cards set up in a file. Its later deals come from this "
                "number."
            )
        super().__init__(app, f"Game number {game.seed}", words)

    def answers(self) -> list[Answer]:
        return [
            Answer("cancel", "Close", self.close, "esc"),
            Answer("copy-the-number", "Copy the number", self._copy, "enter"),
        ]

    def _copy(self) -> None:
        if copy(str(self._seed)):
            self.close()
        else:
            self.words = "The number could not be copied. It is there above, to be written down."
            self.app.say(self.words)
