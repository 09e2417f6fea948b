"""Starts SDL as each system needs it."""

import ctypes
import os
import sys

import pygame

from rummy.assets import asset


def start_pygame() -> None:
    """Raises pygame.error if there is no screen."""
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    if sys.platform == "linux":
        # The name by which the desktop matches the window to its menu entry.
        for name in ("SDL_VIDEO_X11_WMCLASS", "SDL_VIDEO_WAYLAND_WMCLASS"):
            os.environ[name] = "rummy-table"
        if "SDL_VIDEODRIVER" not in os.environ:
            # Left to choose, SDL would in the end settle for a screen that nobody can see.
            os.environ["SDL_VIDEODRIVER"] = "wayland" if _wayland_is_better() else "x11"
        # The picture is made in memory. Sending it through the GPU slows the start for nothing.
        if os.environ["SDL_VIDEODRIVER"] == "x11":
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.display.init()
    pygame.font.init()
    pygame.key.set_repeat(400, 90)
    pygame.key.stop_text_input()  # an input method would swallow the letter keys
    # Otherwise a thinking thread holds up each frame.
    sys.setswitchinterval(0.0002)


def _wayland_is_better() -> bool:
    """On a scaled screen XWayland blurs the picture. Wayland itself is sharp, but there SDL
    crashes without OpenGL, and on GNOME has no title bar without libdecor.
    """
    if "WAYLAND_DISPLAY" not in os.environ:
        return False
    os.environ["SDL_VIDEODRIVER"] = "wayland"
    try:
        pygame.display.init()
        if "DISPLAY" in os.environ:
            if pygame.display.list_modes()[0] == pygame.display.get_desktop_sizes()[0]:
                return False
            ctypes.CDLL("libdecor-0.so.0")
        pygame.Window(hidden=True, opengl=True).destroy()
    except (pygame.error, OSError):
        return False
    finally:
        pygame.display.quit()
    return True


def new_window(title: str, size: tuple[int, int], **options: object) -> pygame.Window:
    window = pygame.Window(title, size, allow_high_dpi=True, **options)  # type: ignore[arg-type]
    side = 512 if sys.platform == "darwin" else 64  # there it becomes the Dock's icon
    window.set_icon(pygame.image.load_sized_svg(asset("icon.svg"), (side, side)))
    return window
