"""Reaching every screen as a user would, for the tests and for screenshots."""
