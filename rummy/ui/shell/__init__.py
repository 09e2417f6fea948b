"""The window, its loop, keys and sound, and the way from one screen to the next."""
