"""The top bar and the action bar's ground."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from rummy.sitting.sitting import Sitting
from rummy.ui.kit.blocks import Block, Row
from rummy.ui.kit.dialog import Notice
from rummy.ui.kit.page import Action, Control, Page
from rummy.ui.kit.scene import Host
from rummy.ui.kit.widgets import pill, rows, rule
from rummy.ui.paint import theme
from rummy.ui.screens.menus.lists import Entry, main_menu, switcher
from rummy.wording.phrases import counted
from rummy.wording.position import goal


def draw_dock(page: Page, *actions: Block | None) -> None:
    page.box(page.dock, fill=theme.BAR)
    rule(page, 0, page.dock.top, page.width, colour=theme.BRASS)
    Row(actions, page.wide(8, 12)).draw(page, page.actions)


def draw_top_bar(page: Page, app: Host, sitting: Sitting, in_menu: Sequence[Entry] = ()) -> None:
    bar, game = page.bar, sitting.game
    page.box(bar, fill=theme.BAR)
    rule(page, 0, bar.bottom, page.width, colour=theme.BRASS)

    name = game.rules.variant.name
    chooser = FRect(12, 5, page.measure(name, 24, "serif") + 80, bar.h - 10)
    _bind(
        page,
        "switch-game",
        "Switch game",
        chooser.inflate(0, 10),
        lambda: app.open(switcher(app, sitting)),
        "f3",
    )
    page.box(chooser, 10, theme.BUTTON[1] if page.hovers(chooser) else theme.PANEL, theme.BORDER)
    page.icon("spade", chooser.x + 22, bar.centery, theme.GOLD, 20)
    end = page.text(name, chooser.x + 38, bar.centery, 24, weight="serif")
    page.icon("down", end + 19, bar.centery + 1, theme.GOLD)

    links: list[tuple[str, str, str, Action, str]] = [
        ("players-and-game", "Players and Game", "people", app.go.setup, "f2"),
        ("help", "Help", "help", lambda: app.go.help(game.rules, len(game.seats)), "f1"),
        ("menu", "Menu", "menu", main_menu(page, app, sitting, in_menu), "f10"),
    ]
    if way_out := _way_out(app, sitting):
        links[0] = (way_out.id, way_out.label, "left", way_out.action, way_out.key)
    x = links_start = page.width - 8 - sum(page.measure(label) + 56 for _, label, *_ in links)
    for id_, label, icon, action, key in links:
        rect = FRect(x, 0, page.measure(label) + 56, bar.h)
        _bind(page, id_, label, rect, action, key)
        if page.hovers(rect):
            page.box(rect.inflate(0, -10), 10, theme.BUTTON[1])
        page.icon(icon, x + 23, bar.centery, theme.GOLD)
        page.text(label, x + 42, bar.centery, spoken=False)
        x = rect.right

    x = chooser.right + 18
    if trouble := app.store.folder.trouble:
        rect = pill(page, f"Not saved: {trouble[:30]}", x, bar.centery, theme.WARNING, "left", 26)
        page.control(Control("not-saved", "Not saved", rect, partial(_explain_trouble, app)))
        return
    facts = [f"Hand {len(game.hands)}", goal(game.rules)]
    if sitting.day:
        facts = [f"Deal of {sitting.day.day} {sitting.day:%B}", "One hand"]
    if not game.table.result:
        facts += [f"Open with {game.rules.opening}"] * game.rules.variant.must_open
        facts.append(f"{sitting.person.names.subject(game.table.dealer)} dealt")
    facts += ["Practice"] if sitting.practice else ["Helped"] * sitting.helped
    if game.over and not sitting.day:
        facts = ["Game over", counted(len(game.hands), "hand")]
        facts += [goal(game.rules)] * (game.rules.deals is None)
    while len(facts) > 1 and page.measure("  ·  ".join(facts), 16) > links_start - x:
        del facts[-2 if len(facts) > 3 else 1]
    page.describe(FRect(x, 0, links_start - x, bar.h), f"{'. '.join(facts)}.")
    page.text("  ·  ".join(facts), x, bar.centery, 18, theme.MUTED, width=links_start - x)


def draw_menu_button(
    page: Page, rect: FRect, app: Host, sitting: Sitting, in_menu: Sequence[Entry]
) -> None:
    """In place of the top bar, whose links then join the Menu."""
    game = sitting.game
    links = [
        Entry("help", "Help", lambda: app.go.help(game.rules, len(game.seats)), "f1"),
        Entry("players-and-game", "Players and Game", app.go.setup, "f2"),
        Entry("switch-game", "Switch game", lambda: app.open(switcher(app, sitting)), "f3"),
    ]
    links[1] = _way_out(app, sitting) or links[1]
    if app.store.folder.trouble:
        warning, rect = rows(rect, 2, 3)
        page.box(warning, 8, theme.WARNING)
        page.text("Unsaved", *warning.center, 16, theme.ON_GOLD, "bold", "centre")
        page.control(Control("not-saved", "Not saved", warning, partial(_explain_trouble, app)))
    open_menu = main_menu(page, app, sitting, [*in_menu, *links])
    _bind(page, "menu", "Menu", rect, open_menu, "f10")
    page.box(rect, 12, theme.BUTTON, theme.TEXT if page.hovers(rect) else "#6FA999")
    stacked = 11 * (rect.h >= 50)
    if stacked:
        page.icon("menu", rect.centerx, rect.centery - stacked, theme.GOLD)
    page.text("Menu", rect.centerx, rect.centery + stacked, 19, weight="bold", align="centre")


def _way_out(app: Host, sitting: Sitting) -> Entry | None:
    """From a table that lies over the game in progress."""
    if sitting.practice:
        return Entry("leave-practice", "Leave practice", lambda: app.scene.close(), "f2")
    if sitting.day:
        return Entry("leave-day", "Leave for now", lambda: app.scene.close(), "f2")
    return None


def _explain_trouble(app: Host) -> None:
    folder = app.store.folder
    words = (
        f"The game can’t be saved in {folder.root}: {folder.trouble}. You can play on, and "
        "saving is tried again every few seconds, and when you quit."
    )
    app.open(Notice(app, "Not saved", words))


def _bind(page: Page, id_: str, label: str, rect: FRect, action: Action, key: str) -> None:
    page.control(Control(id_, label, rect, action, key=key))
    page.shortcut(action, key)
