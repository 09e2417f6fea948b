"""What a hand's result is worth to the game, as a curve that the network can read."""

from rummy.players.engine.position import Stakes

# The size of a typical result, by game, and the multiples of it at which the curve may bend.
TYPICAL = (30.0, 80.0, 30.0)
BENDS = (-2.7, -1.2, -0.5, -0.15, 0.15, 0.5, 1.2, 2.7)
# Like every feature, premiums are whole numbers. They count in this fraction of a typical result.
STEP = 0.01


def utility(result: float, stakes: Stakes, game: int) -> float:
    """Straight from zero to each bend in turn. Past the outermost, a point is a point."""
    size = min(max(result / TYPICAL[game], BENDS[0]), BENDS[-1])
    place, outwards = (len(BENDS) // 2, 1) if size > 0 else (len(BENDS) // 2 - 1, -1)
    bend = premium = 0.0
    while abs(size) > abs(BENDS[place]):
        bend, premium = BENDS[place], float(stakes.premiums[place])
        place += outwards
    premium += (stakes.premiums[place] - premium) * (size - bend) / (BENDS[place] - bend)
    return result + premium * STEP * TYPICAL[game]
