"""A game being played: its people, their card order, undo, and the computers' turns."""
