"""The system's clipboard. Another program owns it, so it may refuse, or hold anything."""

import pygame


def paste() -> str:
    """Empty if it holds no text that can be read."""
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""


def copy(text: str) -> bool:
    """Returns whether the text is now there."""
    try:
        pygame.scrap.put_text(text)
    except (pygame.error, ValueError):
        return False
    return True
