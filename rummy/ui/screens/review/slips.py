"""One panel for each of the costliest decisions, and a word on the others."""

from pygame import FRect

from rummy.coach.findings import Decision, HandReview
from rummy.coach.report import explanation
from rummy.rules.cards import Card
from rummy.rules.melds import in_order
from rummy.rules.moves import Draw, Meld, Move, Pass
from rummy.ui.kit.page import Action, Control, Page
from rummy.ui.kit.widgets import button, glow, panel, pill, rule
from rummy.ui.paint import theme
from rummy.ui.paint.faces import SHAPE
from rummy.ui.screens.review.chrome import draw_cards
from rummy.wording.moves import HEADINGS


def draw_slip(
    page: Page, rect: FRect, number: int, slip: Decision, try_again: Action, show: Action | None
) -> None:
    """With `show`, the better move is hidden until that is called."""
    panel(page, rect)
    inner, head = rect.inflate(-2 * page.wide(14, 20), 0), page.tall(44, 54)
    y = rect.y + head / 2 + 2
    pill(page, str(number), inner.x + 14, y, theme.WARNING, height=28)
    page.text(f"Turn {slip.turn}", inner.x + 38, y, 24, weight="serif")
    cost = f"Cost {slip.cost:.1f} points"
    page.text(cost, inner.right, y, page.wide(18, 20), theme.WARNING, "bold", "right")
    rule(page, inner.x, rect.y + head, inner.w)

    wide = page.wide(106, 140)
    played = FRect(
        inner.x, rect.y + head + page.tall(32, 38), page.wide(72, 80), page.large(88, 104)
    )
    best = played.move(page.wide(104, 116), 0)
    page.text(HEADINGS[type(slip.played)][0], played.x, played.y - 18, 16, theme.MUTED)
    _draw_move(page, played, slip.played, slip)
    page.icon("arrow", (played.right + best.x) / 2 - 2, played.centery, theme.MUTED, 20)
    if show:
        page.text("Better move", best.x, best.y - 18, 16, theme.BETTER, "bold")
        _draw_secret(page, best, f"show:{number}", show)
        texts = ["Can you find a better move? Try again, or choose Show."]
    else:
        heading = HEADINGS[type(slip.best[0])][1]
        page.text(heading, best.x, best.y - 18, 16, theme.BETTER, "bold")
        _draw_move(page, best, slip.best[0], slip, lit=True)
        wrong, better = explanation(slip)
        texts = [f"{wrong} {better}".strip(), better]

    place = FRect(inner.right - wide, played.centery - page.actions.h / 2, wide, page.actions.h)
    roomy = wide >= 130
    button(page, f"try:{number}", place, "Try again", try_again, str(number) * roomy, size=18)
    if not roomy:
        page.shortcut(try_again, str(number))
    top = played.bottom + page.tall(10, 14)
    fitting = (
        (words, size)
        for words in texts
        for size in (18, 17, 16)
        if len(page.wrap(words, inner.w, size)) * size * 1.4 <= rect.bottom - top - 2
    )
    words, size = next(fitting, (texts[-1], 16))
    page.paragraph(words, inner.x, top, inner.w, size, theme.MUTED if show else theme.TEXT)


def _card_in(slot: FRect) -> FRect:
    return FRect(slot.x, slot.y, int(slot.h / SHAPE), slot.h)


def _draw_move(page: Page, slot: FRect, move: Move, slip: Decision, lit: bool = False) -> None:
    cards: list[Card | None]
    if isinstance(move, Meld):
        row = in_order(move.cards, slip.view.rules.aces)
        cards = [*row[:2], row[-1]] if len(row) > 4 else [*row]
    else:
        cards = [] if isinstance(move, Pass) else [None if isinstance(move, Draw) else move.card]
    if cards and (cards != [None] or isinstance(move, Draw)):
        extent = draw_cards(page, slot, cards)
    else:
        extent = _card_in(slot)
        page.box(extent, 7, theme.SUNK, theme.DISABLED)
        page.text("Big gin" if cards else "Pass", *extent.center, 18, align="centre")
    if lit:
        page.box(extent.inflate(10, 10), 10, edge=theme.BETTER, edge_width=3.5)


def _draw_secret(page: Page, slot: FRect, name: str, show: Action) -> None:
    rect = _card_in(slot)
    page.control(Control(name, "Show the better move", rect, show))
    fill = theme.BUTTON[1] if page.hovers(rect) else theme.SUNK
    page.box(rect, 7, fill, theme.BETTER, 2)
    page.text("?", rect.centerx, rect.centery - 14, 40, theme.BETTER, "serif", "centre")
    page.text("Show", rect.centerx, rect.bottom - 20, 18, weight="bold", align="centre")


def draw_all_clear(page: Page, rect: FRect, reviewed: HandReview) -> None:
    panel(page, rect)
    sound = [decision for decision in reviewed.decisions.values() if not decision.is_mistake]
    close = sum(decision.cost > 0 for decision in sound)
    title = "No other slips" if reviewed.mistakes else "A clean hand"
    if not sound:
        title, words = "Nothing to add", "There is no other move of yours to judge."
    elif close:
        words = f"Expert would change {close} of your moves a little, but none matters much."
    elif reviewed.mistakes:
        words = "Expert finds nothing better than your other moves."
    else:
        words = "Expert finds nothing better than what you played."
    lines = page.wrap(words, rect.w - 48, 20)
    top = rect.centery - (92 + 28 * len(lines)) / 2
    seal = FRect(rect.centerx - 22, top, 44, 44)
    glow(page, seal.inflate(-10, -10), 17, theme.BETTER)
    page.box(seal, 22, theme.BETTER)
    page.icon("tick", *seal.center, theme.BAR, 28)
    page.text(title, rect.centerx, top + 70, 26, weight="serif", align="centre")
    for n, line in enumerate(lines):
        page.text(line, rect.centerx, top + 104 + 28 * n, 20, theme.MUTED, "regular", "centre")
