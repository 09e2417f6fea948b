"""Every screen of the game, a folder for each family."""
