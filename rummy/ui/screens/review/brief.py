"""A review's first page: two sentences, the cards they speak of, and a way to try again."""

from collections.abc import Callable
from functools import partial

from rummy.coach.findings import Decision, HandReview
from rummy.coach.story import FirstPage
from rummy.rules.moves import Take
from rummy.sitting.order import sorted_cards
from rummy.sitting.sitting import Sitting
from rummy.ui.kit.blocks import Block, Button, Column, Drawn, Grow, Panel, Row, Text, heading
from rummy.ui.kit.page import Page
from rummy.ui.kit.scene import Scene
from rummy.ui.paint import theme
from rummy.ui.screens.review.chrome import draw_cards
from rummy.ui.screens.review.try_again import TryAgain

_WIDEST = 860


def brief(
    page: Page,
    scene: Scene,
    sitting: Sitting,
    said: FirstPage,
    hand: tuple[int, HandReview],
    more: Callable[[], object],
) -> Block:
    """`hand` is the one that is spoken of, with its number."""
    (number, reviewed), size = hand, page.tall(22, 26)
    page.announce(f"{said.first} {said.second}")
    parts: list[Block] = [Text(said.first, size), Text(said.second, size)]
    buttons = [Button("more", "More", more, "m", least=170)]
    if said.place is not None:
        view = reviewed.decisions[said.place].view
        held = sorted_cards(view.cards, sitting.person.sort, view.rules)
        parts.insert(1, heading(said.title, size, theme.GOLD))
        parts.append(Drawn(partial(draw_cards, cards=held), page.tall(72, 124)))
        again = partial(TryAgain, scene.app, sitting, number, reviewed, said.place)
        buttons.insert(0, Button("try-again", "Try again", lambda: scene.app.open(again()), "t"))
    gap, pad = page.tall(8, 18), (page.wide(20, 32), page.tall(12, 28))
    width = min(_WIDEST, page.body.w - 2 * pad[0])
    words = Column(parts, gap)
    room = page.body.h - page.tall(44, 60) - 2 * pad[1] - gap - page.actions.h
    scrolled = scene.scrolling.of(words, least=room)
    panel = Panel(Column([scrolled, Row(buttons)], gap), pad)
    return Row([Grow(Column([panel]), 0, width + 2 * pad[0])], align="centre")


def _cards(page: Page, decision: Decision, sitting: Sitting) -> Block:
    """The hand, and before a draw the pile, as deep as either move would take it."""
    view = decision.view
    rows = {"You held": sorted_cards(view.cards, sitting.person.sort, view.rules)}
    if view.table.phase != "play" and view.table.pile:
        takes = [move for move in (decision.played, decision.best[0]) if isinstance(move, Take)]
        deep = max((len(view.table.taken_by(take)) for take in takes), default=1)
        rows["Pile"] = list(view.table.pile[-deep:])
    parts: list[Block] = []
    for label, cards in rows.items():
        row = Drawn(partial(draw_cards, cards=cards), page.tall(72, 116))
        parts += [Text(label, 18, theme.MUTED), Grow(row, len(cards) + 1)]
    return Row(parts)
