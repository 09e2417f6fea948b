"""The scenes on show, and the way from an input event to one of them."""

import math
from contextlib import suppress
from pathlib import Path

import pygame

from rummy.storage.store import Store
from rummy.task import Cancelled, Task
from rummy.ui.kit import timing
from rummy.ui.kit.dialog import Notice
from rummy.ui.kit.frame import scale_for
from rummy.ui.kit.outline import outline, sentences
from rummy.ui.kit.page import Answer, Page, Point
from rummy.ui.kit.routes import Routes
from rummy.ui.kit.scene import Scene
from rummy.ui.paint.faces import draw_ahead
from rummy.ui.paint.painter import Painter
from rummy.ui.paint.sprites import Label
from rummy.ui.shell.keys import REPEATING, key_name
from rummy.ui.shell.placement import Placement
from rummy.ui.shell.reader import Reader
from rummy.ui.shell.routes import Router
from rummy.ui.shell.sound import Speaker

RETRY_SECONDS = 3  # between tries at a save that has failed
_DELETING = 0.1  # time for a folder's deletion to finish, and too little for a second copy to start
_EXPOSED = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)


class App:
    def __init__(self, store: Store, window: pygame.Window) -> None:
        self.store, self.settings, self.window = store, store.settings, window
        store.saves_in_thread = True
        self._trouble = store.folder.trouble  # as last shown
        self.speaker = Speaker(store.settings)
        self.painter = Painter()
        self.placement = Placement(window, store.settings)
        self._placed = self.settings.window, self.settings.position, self.settings.maximised
        self._quitting: Notice | None = None
        self._retry_at = math.inf
        self._typing = False
        self.scenes: list[Scene] = []
        self.reader = Reader(window)
        self._said: list[str] = []  # since the last frame
        self._told_of_boxes = False
        self.now = 0.0
        self.running = True
        self.pointer: Point | None = None  # in page units
        self.double_click = False  # whether the button is down for the second time in a moment
        self._keyboard = False  # whether it was used last, and not a mouse button
        self._page: Page | None = None
        self.shown: Page | None = None  # the page last painted
        self._was_busy = False
        self._drawn_ahead: tuple[str, ...] = ()  # in these colours
        self._artist: Task[None] | None = None
        self._held: set[int] = set()
        self._last_click: tuple[float, Point, Scene] | None = None
        self.go: Routes = Router(self)
        self.go.game(deal=False)

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def open(self, scene: Scene) -> None:
        if self.scenes:
            self.scene.interrupt()
        self.scenes.append(scene)
        self.redraw()

    def close(self, scene: Scene) -> None:
        self.scenes.remove(scene)
        scene.leave()
        self.scene.resume()
        self.redraw()

    def replace(self, scene: Scene) -> None:
        self.scenes.pop().leave()
        self.open(scene)

    def start_over(self, scene: Scene) -> None:
        while self.scenes:
            self.scenes.pop().leave()
        self.open(scene)

    def sound(self, name: str) -> None:
        self.speaker.play(name)

    def say(self, sentence: str) -> None:
        self._said.append(sentence)

    def quit(self) -> None:
        """Asks first, if a game would be lost."""
        folder = self.store.folder
        folder.catch_up()
        if not folder.game_unsaved:
            self.stop()
        elif self._quitting not in self.scenes:
            words = (
                f"It can’t be saved in {folder.root}: {folder.trouble}. Rummy keeps trying while "
                "it is open. If you quit now, your last moves are lost."
            )
            anyway = Answer("quit", "Quit anyway", self.stop, "enter")
            self._quitting = Notice(self, "Your game is not saved", words, anyway, "Keep playing")
            self.open(self._quitting)

    def stop(self) -> None:
        self.running = False

    def leave(self) -> None:
        """Stop all work and save what is left, for the window is closing."""
        while self.scenes:
            self.scenes.pop().leave()
        self.reader.disconnect()
        self.placement.note()
        if self._placed != (self.settings.window, self.settings.position, self.settings.maximised):
            self.store.save_settings()
        self.store.folder.catch_up()
        if self._artist:
            self._artist.cancel()
            with suppress(Cancelled):
                self._artist.result()  # SDL must not be shut down under it

    def toggle_fullscreen(self) -> None:
        self.placement.toggle_fullscreen(self.now)
        self.store.save_settings()

    @property
    def _in_sight(self) -> list[Scene]:
        return self.scenes[max(n for n, scene in enumerate(self.scenes) if not scene.overlay) :]

    @property
    def scale(self) -> float:
        """Window points to a page unit."""
        return scale_for(self.window.size, self._in_sight[0].extra_width, self.settings.large_print)

    @property
    def _pixel_scale(self) -> float:
        return self.scale * (self.window.get_surface().width / self.window.size[0])

    @property
    def page(self) -> Page:
        """What the screen shows now. Input is matched against this, never against a stale frame."""
        pixels = self.window.get_surface().size
        if self._page is None or self._page.pixels != pixels:
            self._page = page = Page(pixels, self._pixel_scale, self.settings)
            page.keyboard = self._keyboard
            page.felt()
            for scene in self._in_sight:
                page.cover()
                if scene is self.scene:
                    page.pointer, page.focus = self.pointer, scene.focus
                scene.compose(page)
            self.scene.draw_focus(page)
        return self._page

    def pass_time(self, now: float) -> bool:
        """Returns whether anything is moving or awaited."""
        self.now = now
        busy = self.scene.update()
        if busy or self._was_busy:
            self._page = None
        self._was_busy = busy
        return busy

    def redraw(self) -> None:
        """Anything may have changed."""
        self._page = None

    def frame(self, now: float) -> bool:
        """Show what has changed and let time pass. Returns whether to come back at once."""
        self.now = now
        self._serve_reader()
        # Drawing comes first, so that it never shares a frame with a computer starting to think.
        drew = self._show()
        self.placement.settle(now)
        return self.pass_time(now) or drew or self._page is None

    def _show(self) -> bool:
        """Returns whether it drew."""
        scene, page, changed = self.scene, self.page, False
        if page is not self.shown:
            self._follow_typing(page)
            self.shown = page
            changed = self.painter.paint(page.placed, self.window.get_surface())
        self._await_save()
        if changed:
            self.window.flip()
        said, self._said = self._said, []
        self.reader.show(scene, page, said)
        if changed:
            self._draw_ahead(page)
            self._explain_boxes(page)
        return changed

    def _serve_reader(self) -> None:
        for id_, pressed in self.reader.requests(self.scene):
            if control := self.page.find(id_):
                self.scene.focus, self.double_click = id_, False
                self.redraw()
                if pressed:
                    control.action()
                    return  # the rest were meant for the screen as it was

    def _explain_boxes(self, page: Page) -> None:
        if self._told_of_boxes or self._typing:
            return
        if any(isinstance(s, Label) and s.typeface.lacking for s, _ in page.placed):
            self._told_of_boxes = True
            words = (
                "This computer has no font for some of the letters in a name, so they show as "
                "boxes. The name itself is kept whole. Install a font for its language, such as "
                "one of the free Noto fonts, and start Rummy again."
            )
            self.open(Notice(self, "Some letters can’t be drawn", words))

    def _draw_ahead(self, page: Page) -> None:
        """Any card may come next."""
        if self._drawn_ahead != page.suit_colours:
            self._drawn_ahead = colours = page.suit_colours
            if self._artist:
                self._artist.cancel()
            self._artist = Task(lambda: draw_ahead(colours))

    def _follow_typing(self, page: Page) -> None:
        """Text input is on only in a field: an input method would swallow the letter keys."""
        control = page.find(page.focus)
        field = control if control and control.role == "field" else None
        if field:
            pygame.key.set_text_input_rect(pygame.Rect([side * self.scale for side in field.rect]))
        if self._typing != bool(field):
            self._typing = bool(field)
            (pygame.key.start_text_input if field else pygame.key.stop_text_input)()

    def _await_save(self) -> None:
        """A move is painted while it is being saved, but never shown before."""
        folder = self.store.folder
        folder.wait()
        if folder.lock_is_gone or folder.trouble:
            pause = _DELETING if folder.lock_is_gone else RETRY_SECONDS
            self._retry_at = min(self._retry_at, self.now + pause)
        if self.now >= self._retry_at:
            self._retry_at = math.inf
            self.store.catch_up()
        if self._quitting and self._quitting is self.scene and not folder.game_unsaved:
            self.close(self._quitting)
        if folder.trouble != self._trouble:
            self._trouble = folder.trouble
            self.redraw()

    def handle(self, event: pygame.Event) -> None:
        self.placement.follow(event.type, self.now)
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.KEYDOWN:
                self._key(event)
            case pygame.KEYUP:
                self._held.discard(event.key)
            case pygame.TEXTINPUT:
                self.scene.typed(event.text)
            case pygame.MOUSEMOTION:
                self.scene.point(self._follow(event))
                self._page = None
                return
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._press(self._follow(event))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self.scene.release(self.page, self._follow(event))
            case pygame.MOUSEWHEEL:
                (self.page.wheel if self.page.scrolled else self.scene.scroll)(-event.y)
            case pygame.WINDOWLEAVE:
                self.pointer = None
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self._held.clear()
                self.scene.interrupt()
            case pygame.DROPFILE if event.file is None:
                words = "Its name has letters that Rummy can’t read. Rename it, and drop it again."
                self.open(Notice(self, "That file can’t be played", words))
            case pygame.DROPFILE:
                self.go.file(Path(event.file))
            case kind if kind in _EXPOSED:
                self.painter.expose()
            case _:
                return
        self.redraw()

    def _follow(self, event: pygame.Event) -> Point:
        scale = self.scale
        self.pointer = event.pos[0] / scale, event.pos[1] / scale
        return self.pointer

    def _press(self, point: Point) -> None:
        when, where, scene = self._last_click or (-math.inf, point, self.scene)
        self._last_click, self._keyboard = (self.now, point, self.scene), False
        self.double_click = self.now - when < timing.DOUBLE_CLICK and math.dist(point, where) < 8
        # The second half of a double click must not land on the screen that the first half opened.
        if scene is self.scene or not self.double_click:
            self.scene.press(self.page, point)

    def _key(self, event: pygame.Event) -> None:
        key = key_name(event)
        if not key or (event.key in self._held and not key.endswith(REPEATING)):
            return
        self._held.add(event.key)
        self.double_click, self._keyboard = False, True
        if key == "f11":
            self.toggle_fullscreen()
        elif key == "f4":
            shown = outline(self.page)
            self.say(sentences([shown.title, shown.whole]))
        elif key == "ctrl+q":
            self.quit()
        else:
            self.scene.key(self.page, key)
