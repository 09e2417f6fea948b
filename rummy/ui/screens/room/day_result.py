"""A day's hand beside Expert's: the scores, where the two parted ways, and the cards."""

from collections.abc import Sequence
from functools import partial

from rummy.game.game import Game
from rummy.sitting import days
from rummy.sitting.feats import melds_of
from rummy.sitting.sitting import Sitting
from rummy.storage.trophies import Trophy
from rummy.ui.kit.blocks import (
    Block,
    Button,
    Column,
    Drawn,
    Grow,
    Panel,
    Row,
    Text,
    described,
    heading,
    portrait,
)
from rummy.ui.kit.groups import Group, draw_groups
from rummy.ui.kit.page import Action, Page
from rummy.ui.kit.trophy import new_trophy
from rummy.ui.kit.widgets import panel, well
from rummy.ui.paint import theme
from rummy.ui.screens.results.sums import lost_badly, seat_sum
from rummy.wording import days as words
from rummy.wording.events import ending
from rummy.wording.phrases import Names, chips, signed


def day_result(
    page: Page,
    sitting: Sitting,
    experts: Game | None,
    trophies: Sequence[Trophy],
    see_stock: Action,
) -> Block:
    """`experts` is None while Expert is still playing."""
    game, own = sitting.game, days.lead(sitting.game)
    title = "You, with help" if sitting.helped else "You"
    scores = [Grow(_score(page, game, sitting.names, title, sitting.portraits[0], lit=True))]
    if not experts:
        waiting = Text("Expert is playing your cards.", 20, theme.MUTED, align="centre")
        return Column([Row([*scores, Grow(Panel(waiting))], page.gap)])
    scores.append(Grow(_score(page, experts, experts.names(), "Expert", days.EXPERTS_FACE)))
    verdict = words.verdict(own, days.lead(experts))
    parted = words.NEVER_PARTED
    if (place := days.parting(game, experts)) is not None:
        table = game.hands[0].after(place).state.table
        parted = words.parting(table, game.hands[0].moves[place], experts.hand.moves[place])
    page.announce(f"You finished {words.outcome(own)}. {verdict} {parted}")
    doubted = lost_badly(game.hands[0].state.table, 0)
    stock = Button("the-stock", "See the stock", see_stock, "k") if doubted else None
    parts = [
        Row(scores, page.gap),
        new_trophy(page, trophies, 56) if trophies else None,
        Row([Grow(Text(verdict, page.tall(18, 20), weight="semibold")), stock]),
        Text(parted, page.tall(18, 20)),
        _cards("Your cards", game),
        _cards("Expert’s cards", experts),
    ]
    return Column(parts, page.tall(6, 10))


def _score(page: Page, game: Game, names: Names, title: str, face: str, lit: bool = False) -> Block:
    result, lead = game.results[0], days.lead(game)
    how = f"{ending(result, names)}."
    who = Row([portrait(face, page.tall(30, 40)), heading(title, page.tall(22, 26))], 10, "centre")
    lines = [
        who,
        Text(signed(lead), page.tall(40, 60), theme.GOLD if lit else theme.TEXT, "bold", "centre"),
        Text(words.outcome(lead), 18, align="centre"),
        Text(how, 17, theme.MUTED, align="centre"),
    ]
    shown = Panel(Column(lines, -4, centred=True), (8, page.tall(6, 10)), partial(panel, lit=lit))
    return described(shown, f"{title}: {words.outcome(lead)}. {how}")


def _cards(title: str, game: Game) -> Block:
    """The first seat's melds, and what it was left with."""
    table = game.hands[0].state.table
    groups = seat_sum(table, game.results[0], 0).groups
    if not table.rules.variant.knocking:  # In Gin the melds are among those groups.
        groups = [*(Group(meld, "Melded") for meld in melds_of(table, 0)), *groups]
    said = " ".join(f"{group.caption}: {chips(group.cards)}." for group in groups if group.cards)
    cards: Block = Drawn(partial(draw_groups, groups=groups), 92)
    if not said:
        cards = Text(said := "All laid off.", 20, theme.MUTED)
    row = Row([Grow(heading(title, 20), 0, 84), Grow(cards)], 8)
    return Grow(described(Panel(row, (12, 6), well), f"{title}. {said}"))
