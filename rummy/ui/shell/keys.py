"""Key presses by name, such as "s", "3", "enter" or "ctrl+shift+z"."""

import pygame

_NAMED = {
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_ESCAPE: "esc",
    pygame.K_SPACE: "space",
    pygame.K_TAB: "tab",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "backspace",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_PAGEUP: "pageup",
    pygame.K_PAGEDOWN: "pagedown",
    pygame.K_F1: "f1",
    pygame.K_F2: "f2",
    pygame.K_F3: "f3",
    pygame.K_F10: "f10",
    pygame.K_F11: "f11",
}
# Holding one of these repeats it. Holding any other key must not play on by itself.
REPEATING = ("left", "right", "up", "down", "tab", "backspace", "pageup", "pagedown")


def key_name(event: pygame.Event) -> str:
    scancode = event.scancode
    for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1):
        # By position, because a French keyboard needs Shift for its digits.
        if first <= scancode < first + 10:
            return "1234567890"[scancode - first]
    if event.key in _NAMED:
        name = _NAMED[event.key]
    elif pygame.K_a <= event.key <= pygame.K_z:
        name = chr(event.key)
    elif event.key > 127 and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
        name = chr(ord("a") + scancode - pygame.KSCAN_A)  # a Russian or Greek layout
    else:
        return ""
    if event.mod & pygame.KMOD_ALT:
        return ""
    ctrl = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
    # The buttons show capitals, so Shift with a plain letter is that letter.
    shift = event.mod & pygame.KMOD_SHIFT and (ctrl or len(name) > 1)
    return f"{'ctrl+' if ctrl else ''}{'shift+' if shift else ''}{name}"
