"""The end of a hand and of a game, and the score sheet."""
