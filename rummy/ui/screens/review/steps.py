"""A finished hand move by move, with every card face up or only those that one seat saw."""

from functools import partial

from pygame import FRect

from rummy.coach.findings import Decision
from rummy.coach.story import price, short_price, turn_in_words
from rummy.coach.tracker import track
from rummy.rules.cards import NO_CARDS, Card, Cards
from rummy.rules.events import seen_by
from rummy.sitting.order import sorted_cards
from rummy.ui.kit.page import Page
from rummy.ui.kit.scene import Host, Scene
from rummy.ui.kit.widgets import Kind, button, columns, panel, rows, segments, well
from rummy.ui.paint import theme
from rummy.ui.screens.review.chrome import draw_bar, draw_cards, draw_person, draw_way_back
from rummy.ui.screens.review.decision import OneDecision
from rummy.ui.screens.review.move_list import colour_of
from rummy.ui.screens.review.waiting import Reviews
from rummy.wording.events import ending
from rummy.wording.phrases import signed
from rummy.wording.recap import turn_sentences

_LABEL, _CAPTION = 92, 60
_LONGEST_CHOICE = 9  # letters of a name


class StepThrough(Scene):
    def __init__(self, app: Host, reviews: Reviews, hand_number: int) -> None:
        super().__init__(app)
        self.sitting, self._number, self._reviews = reviews.sitting, hand_number, reviews
        self._whole = self.sitting.game.hands[hand_number]
        self.eyes: int | None = None  # the seat whose knowledge is shown; None shows all
        self._reviewed = reviews.of(hand_number)
        self._go_to(0)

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
        game, gap = self.sitting.game, page.tall(6, 10)
        body = page.body.inflate(0, min(0, 900 - page.body.h))
        self._choices(page, FRect(body.topleft, (body.w, 44)))
        page.title = "Step through"
        self._caption(page, FRect(body.x, body.bottom - _CAPTION, body.w, _CAPTION))

        count = len(game.seats)
        across, shared = 1 + (count > 3), 1 + (not game.rules.variant.knocking)
        area = FRect(body.x, body.y + 44 + gap, body.w, body.h - 44 - _CAPTION - 2 * gap)
        lines = rows(area, shared + -(-count // across), gap)
        self._piles(page, lines[0])
        if shared > 1:
            self._melds(page, lines[1])
        places = [place for line in lines[shared:] for place in columns(line, across, gap)]
        for step, place in enumerate(places[:count], 1):
            self._seat(page, place, (self.sitting.seat + step) % count)
        self._actions(page, draw_way_back(page, self.close))
        draw_bar(page, game, f"Hand {self._number + 1}  ·  Step through")
        if self._reviewed:
            points = signed(round(self._reviewed.course[self.moves]))
            words = f"Your expected points: {points}"
            page.text(words, page.width - 20, page.bar.centery, 18, theme.TEXT, align="right")

    def _choices(self, page: Page, rect: FRect) -> None:
        names = self.sitting.names
        x = page.text("Show", rect.x, rect.centery, 22, weight="serif") + 14
        options: list[tuple[int | None, str]] = [(None, "All cards")]
        for seat in range(len(names.by_seat)):
            name = names.subject(seat)
            name = name if len(name) <= _LONGEST_CHOICE else name[: _LONGEST_CHOICE - 1] + "…"
            whole = "What you saw" if seat == names.you else f"What {name} saw"
            options.append((seat, f"{name} saw" if len(names.by_seat) > 3 else whole))
        width = min(rect.right - x, 220 * len(options))
        segments(
            page, FRect(x, rect.y, width, rect.h), "eyes", options, self.eyes, self._look, "Show"
        )

    def _caption(self, page: Page, rect: FRect) -> None:
        """What has just happened, and of the player's own move what it cost."""
        panel(page, rect, 14)
        reviewed, place, said = self._reviewed, self.moves - 1, self._what_happened()
        decision = reviewed.decisions.get(place) if reviewed else None
        x, y, room = rect.x + 16, rect.centery, rect.w - 32 - 190 * bool(decision)
        page.text(said, x, y - 13 * bool(decision), 20, width=room)
        if reviewed and decision:
            judged = _judgement(decision)
            page.text(judged, x, y + 14, 18, colour_of(decision), width=room)
            said += f" {judged}"
            closer = partial(OneDecision, self.app, self.sitting, self._number, reviewed, place)
            where = FRect(rect.right - 184, y - 22, 176, 44)
            button(page, "look-closer", where, "Look closer", lambda: self.app.open(closer()), "l")
        page.announce(said)

    def _what_happened(self) -> str:
        hand, names = self._hand, self.sitting.names
        events = hand.events[len(self._before.events) :]
        if self.eyes is not None:
            events = [seen_by(self.eyes, event) for event in events]
        said = turn_sentences(events, names) or [f"{names.subject(hand.deal.dealer)} dealt."]
        if result := hand.state.table.result:
            said.append(f"{ending(result, names)}.")
        return " ".join(said)

    def _row(self, page: Page, rect: FRect, label: str, note: str = "") -> FRect:
        """A well with a label. Returns the room for its cards."""
        well(page, rect)
        x = rect.x + _LABEL / 2
        page.text(label, x, rect.centery - 11 * bool(note), 20, weight="serif", align="centre")
        page.text(note, x, rect.centery + 13, 16, theme.MUTED, align="centre")
        return _beside_label(rect)

    def _piles(self, page: Page, rect: FRect) -> None:
        state, width = self._hand.state, _LABEL + min(150, rect.h * 1.2)
        stock = FRect(rect.topleft, (width, rect.h))
        room = self._row(page, stock, "Stock", f"{len(state.stock)} left")
        draw_cards(
            page, room, [c if self.eyes is None else None for c in state.stock[:1]], centred=True
        )
        pile = FRect(stock.right + page.tall(6, 10), rect.y, 0, rect.h)
        pile.w = rect.right - pile.x
        new = Cards.of(state.table.pile) - Cards.of(self._before.state.table.pile)
        draw_cards(page, self._row(page, pile, "Pile"), state.table.pile, new)

    def _melds(self, page: Page, rect: FRect) -> None:
        melds, room = self._hand.state.table.melds, self._row(page, rect, "Melds")
        before = dict(enumerate(meld.cards for meld in self._before.state.table.melds))
        # Packed tight, a meld's last card shows whole, which is about two strips more.
        lengths = [len(meld.row) + 2.2 for meld in melds]
        x, unit = room.x, (room.w + 12) / (sum(lengths) or 1)
        for n, (meld, length) in enumerate(zip(melds, lengths, strict=True)):
            new = meld.cards - before.get(n, NO_CARDS)
            x = (
                draw_cards(
                    page, FRect(x, room.y, unit * length - 12, room.h), meld.row, new, visible=0.58
                ).right
                + 12
            )

    def _seat(self, page: Page, rect: FRect, seat: int) -> None:
        hand, game = self._hand, self.sitting.game
        well(page, rect, lit=hand.movers[-1:] == [seat])
        draw_person(page, FRect(rect.topleft, (_LABEL, rect.h)), game, seat)
        held = hand.state.cards[seat]
        seen = self._seen(seat)
        cards: list[Card | None] = [None] * len(held - seen)
        cards += sorted_cards(seen, self.sitting.person.sort, game.rules)
        draw_cards(page, _beside_label(rect), cards, held - self._before.state.cards[seat])

    def _seen(self, seat: int) -> Cards:
        state = self._hand.state
        if self.eyes is None or self.eyes == seat or state.table.result:
            return state.cards[seat]
        return track(self._hand.view(self.eyes)).known[seat]

    def _actions(self, page: Page, room: FRect) -> None:
        last = len(self._whole.moves)
        steps = (
            ("start", "Start", 0, "home", "", 150),
            ("previous", "Previous", self.moves - 1, "", "left", 150),
            ("next", "Next", self.moves + 1, "", "right", 150),
            ("finish", "Finish", last, "end", "", 150),
        )
        x = room.right + 8 - sum(width + 8 for *_, width in steps)
        page.text(f"Move {self.moves} of {last}", x - 20, room.centery, 20, align="right")
        for id_, label, moves, key, arrow, width in steps:
            go = partial(self._go_to, moves)
            on = moves != self.moves and 0 <= moves <= last
            kind: Kind = "off" if not on else "main" if id_ == "next" else "plain"
            button(
                page,
                id_,
                FRect(x, room.y, width, room.h),
                label,
                go,
                key,
                kind,
                icon=arrow,
                repeats=True,
            )
            if arrow:
                page.shortcut(go, arrow)
            x += width + 8


def _judgement(decision: Decision) -> str:
    if not decision.better:
        return price(decision)
    better = turn_in_words(decision.best, decision.view.table)
    if decision.is_right:
        return f"{price(decision)} Expert’s choice: {better}"
    return f"{'A slip. ' * decision.is_mistake}{short_price(decision)}. Better: {better}"


def _beside_label(rect: FRect) -> FRect:
    return FRect(rect.x + _LABEL, rect.y + 7, rect.w - _LABEL - 12, rect.h - 14)
