"""Choosing the game, the players and the house rules."""
