"""The same deal from an opponent's seat, and the two results side by side."""

from functools import partial

from rummy.game.game import Game
from rummy.game.hand import Hand
from rummy.rules.cards import Cards
from rummy.rules.standings import better
from rummy.sitting.order import sorted_cards
from rummy.sitting.practice import swapped
from rummy.sitting.sitting import Sitting
from rummy.ui.kit.blocks import (
    Block,
    Button,
    Column,
    Drawn,
    Grow,
    Panel,
    Row,
    Text,
    fixed,
    heading,
)
from rummy.ui.kit.dialog import Dialog
from rummy.ui.kit.page import Answer, Page
from rummy.ui.kit.scene import Host, Scene
from rummy.ui.kit.widgets import well
from rummy.ui.screens.review.chrome import draw_bar, draw_cards, draw_person, draw_screen, titled
from rummy.ui.screens.review.practice import PracticeTable
from rummy.wording.events import ending
from rummy.wording.phrases import counted, signed


def play_their_cards(app: Host, sitting: Sitting, hand_number: int) -> None:
    if len(sitting.game.seats) == 2:
        app.open(TheirCards(app, sitting, hand_number, 1 - sitting.seat))
    else:
        app.open(WhoseCards(app, sitting, hand_number))


class WhoseCards(Dialog):
    def __init__(self, app: Host, sitting: Sitting, hand_number: int) -> None:
        super().__init__(app, "Whose cards will you play?")
        self._sitting, self._number = sitting, hand_number
        self._others = [seat for seat in range(len(sitting.game.seats)) if seat != sitting.seat]
        self.focus = f"seat:{self._others[0]}"

    def body(self, page: Page) -> Block:
        names = self._sitting.names.by_seat
        return Column(
            [
                Button(
                    f"seat:{seat}", f"{names[seat]}’s cards", partial(self._play, seat), str(key)
                )
                for key, seat in enumerate(self._others, 1)
            ]
        )

    def answers(self) -> list[Answer]:
        return [Answer("cancel", "Cancel", self.close, "esc")]

    def _play(self, seat: int) -> None:
        self.app.replace(TheirCards(self.app, self._sitting, self._number, seat))


class TheirCards(PracticeTable):
    def __init__(self, app: Host, sitting: Sitting, hand_number: int, other: int) -> None:
        super().__init__(app, swapped(sitting, hand_number, other), deal=True)
        self._first, self._number = sitting, hand_number

    def task(self) -> str:
        return f"The same deal, with {self._first.names.by_seat[self.sitting.seat]}’s cards."

    def hand_over(self) -> None:
        self.app.replace(BothResults(self.app, self._first, self._number, self.sitting))


class BothResults(Scene):
    def __init__(self, app: Host, first: Sitting, hand_number: int, second: Sitting) -> None:
        super().__init__(app)
        self._first, self._second, self._number = first, second, hand_number
        self._plays = (first, first.game.hands[hand_number]), (second, second.game.hand)

    def compose(self, page: Page) -> None:
        first, second = self._first, self._second
        other = second.seat
        name = first.names.by_seat[other]
        draw_bar(page, first.game, f"Hand {self._number + 1}  ·  Play their cards")
        headings = "With your own cards", f"With {name}’s cards"
        mine = theirs = 0
        sides: list[list[Block]] = []
        for (sitting, hand), words in zip(self._plays, headings, strict=True):
            result, rival = hand.state.table.result, first.seat + other - sitting.seat
            assert result
            mine, theirs = mine + result.scores[sitting.seat], theirs + result.scores[rival]
            how = Text(ending(result, sitting.names), weight="semibold")
            seats = [self._row(sitting.game, hand, seat) for seat in (sitting.seat, rival)]
            sides.append([Column([heading(words), how], 0), *seats])
        heads, *rows = (Row([Grow(a), Grow(b)], page.gap) for a, b in zip(*sides, strict=True))
        lead = better(first.game.rules) * (mine - theirs)
        points = counted(abs(lead), "point")
        outcome = f"You did {points} better." if lead > 0 else f"You did {points} worse."
        words = f"Over both hands: you {signed(mine)}, {name} {signed(theirs)}. "
        words += outcome if lead else "All square."
        total = Panel(Text(words, 22, weight="bold", align="centre"), (12, page.tall(6, 16)))
        body = self.scrolling.of(Column([total, heads, *map(Grow, rows)], page.tall(6, 12)))
        draw_screen(
            page,
            titled(page, "The same deal, both ways", body),
            self.close,
            Grow(),
            Button("review-this-hand", "Review this hand", self._review, "r"),
            Button("back-to-review", "Back to review", self.close, "enter", "main"),
        )

    def _row(self, game: Game, hand: Hand, seat: int) -> Block:
        result = hand.state.table.result
        assert result
        dealt = sorted_cards(Cards.of(hand.deal.cards[seat]), self._first.person.sort, game.rules)
        parts = [
            Drawn(partial(draw_person, game=game, seat=seat), 0, 76),
            Grow(Drawn(partial(draw_cards, cards=dealt), 68)),
            fixed(Text(signed(result.scores[seat]), 28, weight="bold", align="right"), 64),
        ]
        return Panel(Row(parts, 6), (10, 6), well)

    def _review(self) -> None:
        self.app.go.review(self._second, 0)
