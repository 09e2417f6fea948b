"""Each page as a tree of AccessKit's nodes."""

import sys
from collections.abc import Iterable
from typing import Any

import accesskit
import pygame
from accesskit import Action, Node, Role, Toggled

from rummy.ui.kit.outline import Outline, outline, sentences
from rummy.ui.kit.page import Control, Page
from rummy.ui.shell.narrator import Narrator, Screen
from rummy.wording.phrases import spoken

_WINDOW, _SPEECH = 0, 1
_ROLES = {
    "button": Role.BUTTON,
    "choice": Role.RADIO_BUTTON,
    "card": Role.BUTTON,
    "field": Role.TEXT_INPUT,
}


class Tree:
    def __init__(self) -> None:
        self._narrator = Narrator()
        self._screens = 0  # how many have been shown, so that each has nodes of its own
        self._controls: dict[int, str] = {}  # by node
        self._focus, self._speech = _WINDOW, ""

    def meaning(self, scene: Screen, request: Any) -> tuple[str, bool] | None:
        """The control that a reader asks for, and whether it is to be pressed or only focused."""
        control = self._controls.get(request.target)
        wanted = request.action in (Action.CLICK, Action.FOCUS)
        if control and wanted and scene is self._narrator.scene:
            return control, request.action == Action.CLICK
        return None

    def update(self, scene: Screen, page: Page, said: Iterable[str]) -> Any:
        shown = outline(page)
        opened = scene is not self._narrator.scene
        self._screens += opened
        news = self._narrator.news(scene, page, shown, said)
        nodes, order = self._nodes(page, shown)
        focus = self._id("title")
        if page.find(scene.focus):
            focus = self._id("control", scene.focus)
            news = sentences([shown.title, news]) if opened else news
        if self._speech and sys.platform == "linux" and self._focus in nodes:
            # Keep the speech on the node that had the focus, or Orca would read its old
            # description.
            nodes[self._focus].set_description(self._speech)
        if news:
            # The same words again must still be a change.
            self._speech = news if news != self._speech else f"{news} "
        elif focus != self._focus:
            self._speech = ""
        self._focus = focus
        nodes[_WINDOW] = window = Node(Role.WINDOW)
        window.set_label("Rummy")
        window.set_children(order)
        if self._speech and sys.platform == "linux":
            # Orca before 45.2 ignores a live region, and every Orca speaks this.
            nodes[focus].set_description(self._speech)
        elif self._speech:
            nodes[_SPEECH] = speech = Node(Role.LABEL)
            speech.set_value(self._speech)
            speech.set_live(accesskit.Live.POLITE)
            window.push_child(_SPEECH)
        update = accesskit.TreeUpdate(focus)
        update.tree = accesskit.Tree(_WINDOW)
        update.nodes.extend(nodes.items())
        return update

    def _nodes(self, page: Page, shown: Outline) -> tuple[dict[int, Any], list[int]]:
        """Also the order to read them in. They have no parent but the window, since Orca reads
        out all of a group's text on entering it.
        """
        nodes, places = {}, {}
        for number, line in enumerate(shown.lines):
            nodes[id_ := self._id("line", number)] = node = Node(Role.LABEL)
            node.set_value(line.text)
            places[id_] = line.rect
        self._controls = {}
        for control, description in shown.controls:
            nodes[id_ := self._id("control", control.id)] = node = _node(control, description)
            places[id_], self._controls[id_] = control.rect, control.id
            if control.role == "field":
                nodes[run_id := self._id("text", control.id)] = run = Node(Role.TEXT_RUN)
                run.set_value(control.value)
                run.set_character_lengths([len(c.encode()) for c in control.value])
                node.set_children([run_id])
                caret = accesskit.TextPosition(run_id, control.caret)
                node.set_text_selection(accesskit.TextSelection(caret, caret))
        for id_, rect in places.items():
            nodes[id_].set_bounds(bounds(rect, page.scale))
        # It has the focus while no control does.
        nodes[id_ := self._id("title")] = title = Node(Role.HEADING)
        title.set_label(shown.title or "Rummy")
        title.set_bounds(bounds(page.bar, page.scale))
        title.add_action(Action.FOCUS)
        return nodes, [id_, *sorted(places, key=lambda n: (places[n].centery // 48, places[n].x))]

    def _id(self, *name: object) -> int:
        return 2 + hash((self._screens, name)) % 2**62


def bare_window() -> Any:
    node = Node(Role.WINDOW)
    node.set_label("Rummy")
    update = accesskit.TreeUpdate(_WINDOW)
    update.tree = accesskit.Tree(_WINDOW)
    update.nodes.append((_WINDOW, node))
    return update


def _node(control: Control, description: str) -> Any:
    node = Node(_ROLES[control.role])
    node.set_label(spoken(control.label))
    node.set_author_id(control.id)
    node.add_action(Action.CLICK)
    node.add_action(Action.FOCUS)
    if control.key and sys.platform != "linux":  # only Linux passes the shortcut on
        description = sentences([description, f"Key: {control.key.capitalize()}"])
    if description:
        node.set_description(description)
    if control.key:
        node.set_keyboard_shortcut(control.key.capitalize())
    if control.off:
        node.set_disabled()
    if control.role in ("choice", "card"):
        node.set_toggled(Toggled.TRUE if control.chosen else Toggled.FALSE)
    if control.role == "card":
        node.set_role_description("card")
        if control.chosen and sys.platform == "linux":  # Orca gives no state for a role of ours
            node.set_label(f"{spoken(control.label)}, selected")
    return node


def bounds(rect: pygame.FRect, scale: float) -> Any:
    return accesskit.Rect(*(side * scale for side in (*rect.topleft, *rect.bottomright)))
