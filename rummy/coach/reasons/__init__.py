"""Why one turn is better than another. Importing these imports numpy.

The analysis gives values, not reasons. So each function here looks at `ours`, the advice, and at
`theirs`, the other turn, and returns a fact that favours the advice, if it finds one.
"""
