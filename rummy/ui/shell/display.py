"""Hands what has been painted to the screen."""

import ctypes
import sys
from functools import cache

import pygame
from pygame import Rect


def show(window: pygame.Window, patches: list[Rect]) -> None:
    """An X server copies every pixel it is handed, so on Linux it gets only the patches."""
    if sys.platform != "linux":
        window.flip()
        return
    sides = [side for patch in patches for side in patch]
    sdl = _sdl()
    # It fails only if the window has just been resized, and then all is painted again.
    sdl.SDL_UpdateWindowSurfaceRects(
        ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id)),
        (ctypes.c_int * len(sides))(*sides),
        len(patches),
    )


@cache
def _sdl() -> ctypes.CDLL:
    """pygame's own SDL, because its `Window` can only hand over the whole picture."""
    sdl = ctypes.CDLL(pygame.window.__file__)
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    return sdl
