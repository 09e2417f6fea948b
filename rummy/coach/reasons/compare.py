"""The reason to give, out of all that can be said."""

from rummy.coach.reasons import discards, draws, endings, melds
from rummy.coach.reasons.contrast import Contrast, Reason
from rummy.game.view import View
from rummy.players.turn import Turn
from rummy.wording.phrases import Names, counted

CLOSE_IN_WINS = 0.005
EITHER = "It is close: either will do."


def is_close(both: Contrast) -> bool:
    ours, theirs = both.ours.turn, both.theirs.turn
    margin = 0.5 if ours.exact and theirs.exact else both.worth.close
    return ours.points - theirs.points < margin and ours.wins - theirs.wins < CLOSE_IN_WINS


def compare(view: View, ours: Turn, theirs: Turn, names: Names | None = None) -> Reason:
    """Why the first turn is the better. Where there is no choice, the two are the same."""
    both = Contrast(view, ours, theirs, names)
    found = next(filter(None, (kind(both) for kind in endings.KINDS)), None)
    if ours == theirs:
        return found or Reason("forced", "There is no other choice.")
    close = is_close(both) and not both.ours.out
    if not found and not close and ours.points < theirs.points:
        found = endings.for_the_game(both)
    found = found or max(_facts(both), key=lambda reason: reason.weight, default=None)
    if close:
        return Reason(found.kind, f"{found.words} {EITHER}") if found else Reason("close", EITHER)
    return found or _expects_more(both)


def _facts(both: Contrast) -> list[Reason]:
    found = [*draws.reasons(both), *melds.reasons(both)]
    # After different takes, the discards are not what is being chosen.
    return found if both.ours.taken != both.theirs.taken else [*found, *discards.reasons(both)]


def _expects_more(both: Contrast) -> Reason:
    more = round(both.ours.turn.points - both.theirs.turn.points)
    if more < 1:
        return Reason("expert", "Expert expects a little more from it, for no one plain reason.")
    words = f"Expert expects about {counted(more, 'point')} more from it, for no one plain reason."
    return Reason("expert", words)
