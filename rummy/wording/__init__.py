"""The game in a player's words, for the window, the loader and the terminal."""
