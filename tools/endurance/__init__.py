"""Long runs that look for a lost save or an exception."""
