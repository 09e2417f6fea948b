"""Building the executable, and proving what was built."""
