"""Every option of the chosen game, each with its sentence; and the game's number."""

from functools import partial

from pygame import FRect

from rummy.game.shuffle import SEEDS
from rummy.rules.options import OPTIONS, Rules, Value
from rummy.ui.kit.page import Page
from rummy.ui.kit.scene import Host
from rummy.ui.kit.sheet import Sheet
from rummy.ui.kit.widgets import button, choice, columns, panel, segments, stepper
from rummy.ui.paint import theme
from rummy.ui.screens.setup.draft import Draft
from rummy.ui.screens.setup.number import stepped


def house_rules(rules: Rules) -> list[str]:
    """The options that the setup folds away."""
    return [
        name
        for name in rules.variant.options
        if name not in ("target", "deals") and name in list(OPTIONS)[:-8]
    ]


class HouseRules(Sheet):
    def __init__(self, app: Host, draft: Draft) -> None:
        super().__init__(app)
        self._draft, self.fields = draft, (draft.number,)

    def compose(self, page: Page) -> None:
        rules = self._draft.rules
        body = self.heading(page, f"House rules for {rules.variant.name}")
        foot = FRect(body.x, body.bottom - 50, body.w, 50)
        height = (foot.y - body.y) / 5
        for n, name in enumerate(house_rules(rules)):
            line = FRect(body.x, body.y + n // 2 * height, body.w, height - page.tall(7, 12))
            self._option(
                page, columns(line, 2, page.tall(8, 16))[n % 2], name, getattr(rules, name)
            )
        x = page.text("Game number", foot.x, foot.centery, 22, weight="serif") + 14
        self.draw_field(page, FRect(x, foot.y, 210, 50), self._draft.number, "A new one each game")
        if (self._draft.seed or 0) not in SEEDS:
            page.text("That number is too large.", x + 222, foot.centery, 18, theme.WARNING)
        button(
            page,
            "standard-rules",
            FRect(foot.right - 392, foot.y, 190, 50),
            "Standard rules",
            self._draft.standard_rules,
        )
        button(
            page,
            "done",
            FRect(foot.right - 190, foot.y, 190, 50),
            "Done",
            self.close,
            "Enter",
            "main",
        )

    def _option(self, page: Page, rect: FRect, name: str, value: Value) -> None:
        option, choose = OPTIONS[name], partial(self._draft.set, name)
        panel(page, rect, 14)
        inside = rect.inflate(-28, -page.tall(14, 24))
        width = page.wide(300, 350)
        place = FRect(inside.right - width, inside.y, width, 50)
        lines = page.wrap(option.label, inside.w - width - 8, 20, "serif")
        for n, line in enumerate(lines):
            page.text(
                line, inside.x, place.centery + (n - (len(lines) - 1) / 2) * 23, 20, weight="serif"
            )
        page.text(
            option.describe(value),
            inside.x,
            inside.bottom - 11,
            18,
            theme.MUTED,
            "regular",
            width=inside.w,
        )
        if not option.numbers:
            segments(page, place, name, [(c.value, c.label) for c in option.choices], value, choose)
            return
        number = value if isinstance(value, int) else option.numbers[-1]
        for other in option.choices:
            place.w -= 126
            beside = FRect(place.right + 8, place.y, 118, 50)
            page.box(beside, 11, theme.SUNK, theme.BORDER)
            chosen = value == other.value
            choice(
                page,
                beside.inflate(-6, -6),
                f"{name}:{other.value}",
                other.label,
                chosen,
                partial(choose, number if chosen else other.value),
            )
        step = max(1, min(25, len(option.numbers) // 20))
        middle = stepper(
            page, place, name, lambda way: choose(stepped(number, way, option.numbers, step))
        )
        page.text(
            str(value) if value == number else "–",
            *middle.center,
            28,
            weight="bold",
            align="centre",
        )
