"""A game of many hands, and its file."""
