"""How the computer players think, on whole numbers and bit sets.

The game runs this package as ordinary Python. The trainer compiles the very same functions with
numba, so that what is learnt is what is played. The modules that tools/train/compiler.py lists
therefore keep to what numba can compile: plain functions, named tuples, lists of one type, no
generators, no recursion. An empty list is sometimes written `items[:0]`, which tells numba the type
of its items.

A card here is a set of one card: bit `suit * 13 + rank`, or `JOKER_CARD`. A hand is a `Bag`.
"""
