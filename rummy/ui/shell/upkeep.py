"""What follows a painted frame: cards are drawn ahead, and letters with no font are explained."""

from contextlib import suppress

from rummy.task import Cancelled, Task
from rummy.ui.kit.dialog import Notice
from rummy.ui.kit.page import Page
from rummy.ui.kit.scene import Host
from rummy.ui.paint.faces import draw_ahead
from rummy.ui.paint.sprites import Label


class Upkeep:
    def __init__(self, app: Host) -> None:
        self._app = app
        self._told_of_boxes = False
        self._drawn_ahead: tuple[str, ...] = ()  # in these colours
        self._artist: Task[None] | None = None

    def draw_ahead(self, page: Page) -> None:
        """Any card may come next."""
        if self._drawn_ahead != page.suit_colours:
            self._drawn_ahead = colours = page.suit_colours
            if self._artist:
                self._artist.cancel()
            self._artist = Task(lambda: draw_ahead(colours))

    def explain_boxes(self, page: Page) -> None:
        if self._told_of_boxes:
            return
        if any(isinstance(s, Label) and s.typeface.lacking for s, _ in page.placed):
            self._told_of_boxes = True
            words = (
                "This computer has no font for some of the letters in a name, so they show as "
                "boxes. The name itself is kept whole. Install a font for its language, such as "
                "one of the free Noto fonts, and start Rummy again."
            )
            self._app.open(Notice(self._app, "Some letters can’t be drawn", words))

    def stop(self) -> None:
        if self._artist:
            self._artist.cancel()
            with suppress(Cancelled):
                self._artist.result()  # SDL must not be shut down under it
