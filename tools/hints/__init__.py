"""Hints, printed for reading."""
