"""The card room: the ladder, the trophies and the deal of the day."""
