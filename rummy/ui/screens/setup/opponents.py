"""Asks which regular is to take a seat, or which plain computer."""

from functools import partial

from msgspec.structs import replace

from rummy.game.game import LEVELS
from rummy.players.regulars import REGULARS
from rummy.ui.kit.blocks import Block, Button, Column, Grow, Row, Text, link, portrait
from rummy.ui.kit.dialog import Dialog
from rummy.ui.kit.page import Action, Answer, Page
from rummy.ui.kit.scene import Host
from rummy.ui.paint import theme
from rummy.ui.screens.setup.seats import Seats
from rummy.wording.regulars import way_of_playing


class Opponents(Dialog):
    width = 980

    def __init__(self, app: Host, seats: Seats, place: int, seat_person: Action) -> None:
        super().__init__(app, f"Who sits in seat {place + 1}?")
        self._seats, self._place, self._seat_person = seats, place, seat_person
        self._now = seats.chairs[place].plays_as
        elsewhere = {chair.plays_as for chair in seats.chairs} - {self._now}
        self._free = [name for name in REGULARS if name not in elsewhere]
        self.focus = f"{'level' if self._now in LEVELS else 'regular'}:{self._now}"

    def body(self, page: Page) -> Block:
        regulars = [self._regular(page, name) for name in self._free]
        levels = [
            Button(
                f"level:{level}",
                level.title(),
                partial(self._choose, partial(self._seats.set_level, self._place, level)),
                icon="tick" if level == self._now else "",
                spoken=f"A plain computer: {level.title()}",
            )
            for level in LEVELS
        ]
        return Column(
            [
                Text("The regulars, from the gentlest to the strongest:", 18, theme.MUTED),
                Row([Grow(regular, least=360) for regular in regulars], 4),
                Row([Text("Or a plain computer:", 18, theme.MUTED), *levels], 8),
            ]
        )

    def _regular(self, page: Page, name: str) -> Block:
        chosen = name == self._now
        title = Text(name.title(), 22, theme.GOLD if chosen else theme.TEXT, "serif", spoken="")
        words = Column([title, Text(way_of_playing(name), 16, theme.MUTED)], -4, centred=True)
        face = portrait(name, page.tall(56, 68), "pleased" if chosen else "calm")
        choose = partial(self._choose, partial(self._seats.seat_regular, self._place, name))
        row = link(f"regular:{name}", name.title(), choose, Row([face, Grow(words)]), "", chosen)
        return replace(row, pad=(8, 2))

    def answers(self) -> list[Answer]:
        return [
            Answer("seat-person", "Seat a person here", partial(self._choose, self._seat_person)),
            Answer("cancel", "Cancel", self.close, "esc"),
        ]

    def _choose(self, seat: Action) -> None:
        self.close()
        seat()
