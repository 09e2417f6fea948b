"""Key presses by name, such as "s", "3", "enter" or "ctrl+shift+z"."""

import sys

import pygame

_NAMED = {
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_ESCAPE: "esc",
    pygame.K_SPACE: "space",
    pygame.K_TAB: "tab",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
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
    pygame.K_F4: "f4",
    pygame.K_F5: "f5",
    pygame.K_F6: "f6",
    pygame.K_F7: "f7",
    pygame.K_F8: "f8",
    pygame.K_F10: "f10",
    pygame.K_F11: "f11",
}
# Holding one of these repeats it. Holding any other key must not play on by itself.
REPEATING = ("left", "right", "up", "down", "tab", "backspace", "delete", "pageup", "pagedown")
# The keypad's 1 to 9 and 0, with Num Lock off.
_KEYPAD_MOVES = ("end", "down", "pagedown", "left", "", "right", "home", "up", "pageup", "")
# Greek and Hebrew keyboards have punctuation in these letters' places.
_NOT_LETTERS = {(pygame.KSCAN_Q, ";"), (pygame.KSCAN_Q, "/"), (pygame.KSCAN_W, "'")}


def key_name(event: pygame.Event) -> str:
    """Empty for a key that the game has no use for."""
    name = _plain_name(event)
    if not name or event.mod & (pygame.KMOD_ALT | pygame.KMOD_MODE):
        return ""
    # Command is the Mac's Ctrl. Elsewhere that key belongs to the desktop.
    if event.mod & pygame.KMOD_GUI and sys.platform != "darwin":
        return ""
    ctrl = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
    # The buttons show capitals, so Shift with a plain letter is that letter.
    shift = event.mod & pygame.KMOD_SHIFT and (ctrl or len(name) > 1)
    return f"{'ctrl+' if ctrl else ''}{'shift+' if shift else ''}{name}"


def _plain_name(event: pygame.Event) -> str:
    scancode: int = event.scancode
    # By position, because a French keyboard needs Shift for its digits.
    if pygame.KSCAN_1 <= scancode <= pygame.KSCAN_0:
        return "1234567890"[scancode - pygame.KSCAN_1]
    if pygame.KSCAN_KP_1 <= scancode <= pygame.KSCAN_KP_0:
        locked = event.mod & pygame.KMOD_NUM and not event.mod & pygame.KMOD_SHIFT
        figures = locked or sys.platform == "darwin"  # a Mac has no Num Lock
        return ("1234567890" if figures else _KEYPAD_MOVES)[scancode - pygame.KSCAN_KP_1]
    if event.key in _NAMED:
        return _NAMED[event.key]
    if pygame.K_a <= event.key <= pygame.K_z:
        return chr(event.key)
    another_alphabet = event.key > 127 or (scancode, chr(event.key)) in _NOT_LETTERS
    if another_alphabet and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
        return chr(ord("a") + scancode - pygame.KSCAN_A)
    return ""
