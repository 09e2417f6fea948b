"""Looking back at a finished hand, and playing parts of it again."""
