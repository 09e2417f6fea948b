"""Why one turn is better than another. Importing these imports numpy.

The analysis gives values, not reasons. So each function here compares the two turns in one respect,
and speaks only where that favours the advice. `compare` picks the one that is worth the most.
"""
