"""Hints, checked for truth and printed for reading."""
