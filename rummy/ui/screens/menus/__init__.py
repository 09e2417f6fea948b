"""The top bar, and what opens from it."""
