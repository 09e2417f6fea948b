"""The scenes on show, and each frame of them."""

from pathlib import Path

import pygame

from rummy.storage.store import Store
from rummy.ui.kit.dialog import Notice
from rummy.ui.kit.frame import scale_for
from rummy.ui.kit.page import Page, Point
from rummy.ui.kit.routes import Routes
from rummy.ui.kit.scene import Scene
from rummy.ui.paint.painter import Painter
from rummy.ui.shell.input import Input
from rummy.ui.shell.placement import Placement
from rummy.ui.shell.reader import Reader
from rummy.ui.shell.routes import Router
from rummy.ui.shell.saving import Saving
from rummy.ui.shell.sound import Speaker
from rummy.ui.shell.upkeep import Upkeep

_EXPOSED = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)


class App:
    def __init__(self, store: Store, window: pygame.Window) -> None:
        self.store, self.settings, self.window = store, store.settings, window
        self.now = 0.0
        self.running = True
        self.pointer: Point | None = None  # in page units
        self.double_click = False  # whether the button is down for the second time in a moment
        self.scenes: list[Scene] = []
        self.shown: Page | None = None  # the page last painted
        self._page: Page | None = None
        self._said: list[str] = []  # since the last frame
        self._was_busy = False
        self._placed = self.settings.window, self.settings.position, self.settings.maximised
        self.go: Routes = Router(self)
        self.speaker = Speaker(store.settings)
        self.painter = Painter()
        self.placement = Placement(window, store.settings)
        self.reader = Reader(window, store.folder)
        self._input, self._saving, self._upkeep = Input(self), Saving(self), Upkeep(self)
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
        self.speaker.play(name, self.now)

    def say(self, sentence: str) -> None:
        self._said.append(sentence)

    def quit(self) -> None:
        self._saving.before_quitting(self.stop)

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
        self.speaker.close()
        self._upkeep.stop()

    def toggle_fullscreen(self) -> None:
        self.placement.toggle_fullscreen(self.now)
        self.store.save_settings()

    @property
    def _in_sight(self) -> list[Scene]:
        return self.scenes[max(n for n, scene in enumerate(self.scenes) if not scene.overlay) :]

    @property
    def scale(self) -> float:
        """How many window points make one page unit."""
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
            page.keyboard = self._input.keyboard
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
        self.speaker.rest(now)
        return self.pass_time(now) or drew or self._page is None

    def _show(self) -> bool:
        """Returns whether it drew."""
        scene, page, changed = self.scene, self.page, False
        if page is not self.shown:
            self._input.follow_typing(page)
            self.shown = page
            changed = self.painter.paint(page.placed, self.window.get_surface())
        self._saving.wait()
        if changed:
            self.window.flip()
        said, self._said = self._said, []
        self.reader.show(scene, page, said)
        if changed:
            self._upkeep.draw_ahead(page)
            if not self._input.typing:
                self._upkeep.explain_boxes(page)
        return changed

    def _serve_reader(self) -> None:
        for id_, pressed in self.reader.requests(self.scene):
            if control := self.page.find(id_):
                self.scene.focus, self.double_click = id_, False
                self.redraw()
                if pressed:
                    control.action()
                    return  # the rest were meant for the screen as it was

    def handle(self, event: pygame.Event) -> None:
        self.placement.follow(event.type, self.now)
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.DROPFILE if event.file is None:
                words = "Its name has letters that Rummy can’t read. Rename it, and drop it again."
                self.open(Notice(self, "That file can’t be played", words))
            case pygame.DROPFILE:
                self.go.file(Path(event.file))
            case pygame.AUDIODEVICEREMOVED:
                self.speaker.close()
            case kind if kind in _EXPOSED:
                self.painter.expose()
            case _:
                if not self._input.handle(event):
                    return
        self.redraw()
