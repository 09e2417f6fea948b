"""A finished hand move by move, with every card face up or only those that one seat saw."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from rummy.coach.findings import Decision
from rummy.coach.story import price, short_price, turn_in_words
from rummy.coach.tracker import known_cards
from rummy.rules.cards import NO_CARDS, Card, Cards
from rummy.rules.events import seen_by
from rummy.sitting.order import sorted_cards
from rummy.ui.kit.blocks import (
    Block,
    Button,
    Column,
    Drawn,
    Grow,
    Panel,
    Row,
    Segments,
    Text,
    fixed,
    heading,
)
from rummy.ui.kit.page import Page
from rummy.ui.kit.scene import Host, Scene
from rummy.ui.kit.widgets import Kind, well
from rummy.ui.paint import theme
from rummy.ui.screens.review.chrome import draw_bar, draw_cards, draw_person, draw_screen
from rummy.ui.screens.review.decision import OneDecision
from rummy.ui.screens.review.move_list import colour_of
from rummy.ui.screens.review.waiting import Reviews
from rummy.wording.events import ending
from rummy.wording.phrases import signed
from rummy.wording.recap import turn_sentences

_LABEL, _ROW = 84, 60
_MELD = 140  # the room for one of average length
_LONGEST_CHOICE = 9  # letters of a name


class StepThrough(Scene):
    def __init__(self, app: Host, reviews: Reviews, hand_number: int, moves: int = 0) -> None:
        super().__init__(app)
        self.sitting, self._number, self._reviews = reviews.sitting, hand_number, reviews
        self._whole = self.sitting.game.hands[hand_number]
        self.eyes: int | None = None  # the seat whose knowledge is shown; None shows all
        self._reviewed = reviews.of(hand_number)
        self._go_to(moves)

    def _go_to(self, moves: int) -> None:
        self.moves = max(0, min(moves, len(self._whole.moves)))
        self._hand = self._whole.after(self.moves)
        self._before = self._whole.after(max(0, self.moves - 1))

    def _look(self, seat: int | None) -> None:
        self.eyes = seat

    def scroll(self, steps: int) -> None:
        self._go_to(self.moves + steps)

    def update(self) -> bool:
        waiting = self._reviewed is None
        self._reviewed = self._reviews.of(self._number)
        return waiting

    def compose(self, page: Page) -> None:
        game, gap, reviewed = self.sitting.game, page.tall(6, 10), self._reviewed
        page.title = "Step through"
        points = ""
        if reviewed:
            over = self.moves == len(game.hands[self._number].moves)
            points = signed(round(reviewed.result if over else reviewed.expected(self.moves)))
        whose = self.sitting.names.say(self.sitting.seat, "Your", "{name}’s")
        expected = Text(points and f"{whose} expected points: {points}", 18, align="right")
        draw_bar(page, game, f"Hand {self._number + 1}  ·  Step through", Grow(expected))
        count = len(game.seats)
        seats = [self._seat((self.sitting.seat + step) % count) for step in range(1, count + 1)]
        across = 2 if count > 3 or page.settings.large_print else 1
        lines = [self._piles(), *([] if game.rules.variant.knocking else self._melds(page))]
        lines += [seats[n : n + across] for n in range(0, count, across)]
        table = Column([Grow(Row(line, gap)) for line in lines], gap)
        parts = [self._choices(), Grow(self.scrolling.of(table)), self._caption(page)]
        draw_screen(page, Column(parts, gap), self.close, *self._actions(page))

    def _choices(self) -> Block:
        names = self.sitting.names
        options: list[tuple[int | None, str]] = [(None, "All cards")]
        for seat in range(len(names.by_seat)):
            name = names.subject(seat)
            name = name if len(name) <= _LONGEST_CHOICE else name[: _LONGEST_CHOICE - 1] + "…"
            whole = "What you saw" if seat == names.you else f"What {name} saw"
            options.append((seat, f"{name} saw" if len(names.by_seat) > 3 else whole))
        return Segments("eyes", options, self.eyes, self._look, "Show")

    def _caption(self, page: Page) -> Block:
        """What has just happened, and of the player's own move what it cost."""
        reviewed, place, said = self._reviewed, self.moves - 1, self._what_happened()
        lines, look = [Text(said, weight="semibold")], None
        if reviewed and (decision := reviewed.decisions.get(place)):
            lines.append(Text(_judgement(decision), 18, colour_of(decision), "semibold"))
            closer = partial(OneDecision, self.app, self.sitting, self._number, reviewed, place)
            look = Button("look-closer", "Look closer", lambda: self.app.open(closer()), "l")
        page.announce(" ".join(line.text for line in lines))
        # It is always two lines high at least, so that stepping does not jolt the cards.
        strut = Drawn(Block().draw, 52)
        return Panel(Row([strut, Grow(Column(lines, 0, centred=True)), look], 8), (8, 4))

    def _what_happened(self) -> str:
        hand, names = self._hand, self.sitting.names
        events = hand.events[len(self._before.events) :]
        if self.eyes is not None:
            events = [seen_by(self.eyes, event) for event in events]
        said = turn_sentences(events, names) or [f"{names.subject(hand.deal.dealer)} dealt."]
        if result := hand.state.table.result:
            said.append(f"{ending(result, names)}.")
        return " ".join(said)

    def _piles(self) -> list[Block]:
        state = self._hand.state
        top = [card if self.eyes is None else None for card in state.stock[:1]]
        left = Text(f"{len(state.stock)} left", 16, theme.MUTED, align="centre")
        label = Column([_label("Stock"), left], 0, centred=True)
        stock = _row(label, partial(draw_cards, cards=top, centred=True))
        new = Cards.of(state.table.pile) - Cards.of(self._before.state.table.pile)
        pile = _row(_label("Pile"), partial(draw_cards, cards=state.table.pile, marked=new))
        return [fixed(stock, _LABEL + 110), pile]

    def _melds(self, page: Page) -> list[list[Block]]:
        """There are lines for all that the hand will have, so that stepping moves nothing."""
        across, most = int(page.body.w // _MELD), len(self._whole.state.table.melds)
        return [
            [_row(_label("" if n else "Melds"), partial(self._draw_melds, n, across))]
            for n in range(0, max(1, most), across)
        ]

    def _draw_melds(self, first: int, count: int, page: Page, room: FRect) -> None:
        melds = self._hand.state.table.melds[first : first + count]
        before = dict(enumerate(meld.cards for meld in self._before.state.table.melds))
        # Packed tight, a meld's last card shows whole, which is about two strips more.
        lengths = [len(meld.row) + 2.2 for meld in melds]
        x, unit = room.x, (room.w + 12) / (sum(lengths) or 1)
        for n, (meld, length) in enumerate(zip(melds, lengths, strict=True), first):
            new = meld.cards - before.get(n, NO_CARDS)
            x = (
                draw_cards(
                    page, FRect(x, room.y, unit * length - 12, room.h), meld.row, new, visible=0.58
                ).right
                + 12
            )

    def _seat(self, seat: int) -> Block:
        hand, game = self._hand, self.sitting.game
        held = hand.state.cards[seat]
        seen = self._seen(seat)
        cards: list[Card | None] = [None] * len(held - seen)
        cards += sorted_cards(seen, self.sitting.person.sort, game.rules)
        paint = partial(draw_cards, cards=cards, marked=held - self._before.state.cards[seat])
        person = Drawn(partial(draw_person, game=game, seat=seat))
        return _row(person, paint, lit=hand.movers[-1:] == [seat])

    def _seen(self, seat: int) -> Cards:
        state = self._hand.state
        if self.eyes is None or self.eyes == seat or state.table.result:
            return state.cards[seat]
        return known_cards(self._hand.view(self.eyes))[seat]

    def _actions(self, page: Page) -> list[Block]:
        last = len(self._whole.moves)
        parts: list[Block] = [Grow(Text(f"Move {self.moves} of {last}", align="right", wrap=False))]
        for id_, label, moves, key, arrow in (
            ("start", "Start", 0, "home", ""),
            ("previous", "Previous", self.moves - 1, "", "left"),
            ("next", "Next", self.moves + 1, "", "right"),
            ("finish", "Finish", last, "end", ""),
        ):
            go = partial(self._go_to, moves)
            on = moves != self.moves and 0 <= moves <= last
            kind: Kind = "off" if not on else "main" if id_ == "next" else "plain"
            parts.append(Button(id_, label, go, key, kind, arrow, repeats=True, least=120))
            if arrow:
                page.shortcut(go, arrow)
        return parts


def _judgement(decision: Decision) -> str:
    if not decision.better:
        return price(decision)
    better = turn_in_words(decision.best, decision.view.table)
    if decision.is_right:
        return f"{price(decision)} Expert’s choice: {better}"
    return f"{short_price(decision)}. Better: {better}"


def _label(text: str) -> Block:
    return heading(text, 20, align="centre")


def _row(label: Block, cards: Callable[[Page, FRect], object], lit: bool = False) -> Block:
    row = Row([fixed(label, _LABEL), Grow(Drawn(cards, _ROW))], 4)
    return Grow(Panel(row, (8, 5), partial(well, lit=lit)))
