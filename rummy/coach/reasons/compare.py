"""The reason to give, out of all that can be said."""

from msgspec.structs import replace

from rummy.coach.reasons import danger, draws, endings, keeping, melds, takes
from rummy.coach.reasons.contrast import Contrast, Reason
from rummy.game.view import View
from rummy.players.turn import Turn
from rummy.rules.moves import Discard, Draw, Knock, Pass, Take
from rummy.wording.phrases import Names, chip, counted

_LONGEST_PAIR = 160  # characters in two reasons that are given together
# A fact that is worth under this share of the gap between the turns is not what parts them.
_LEAST_SHARE = 0.05
_MUCH_OF_THE_GAME = 0.02
_SURE_GAINS = ("sheds_idle", "sheds_in_time", "melds_in_time", "melds_late", "out_for_more")
_GUESSES = ("safer", "room")  # kinds of reason that may be too faint to settle a choice


def compare(
    view: View, ours: Turn, theirs: Turn, names: Names | None = None, brief: bool = False
) -> Reason:
    """Why the first turn is the better. Where there is no choice, the two are the same.

    Unless `brief`, a second reason is added where it counts nearly as much.
    """
    both = Contrast(view, ours, theirs, names)
    found = endings.reason(both)
    if ours.moves == theirs.moves:
        return found or _forced(both)
    score = endings.for_the_game(both) if both.gap < 0 and not both.close else None
    if ours.wins - theirs.wins >= _MUCH_OF_THE_GAME:
        found = found or score
    found = found or _plainest(both, brief or both.close) or score
    if exact := endings.worked_out(both):
        return replace(found, words=f"{found.words} {exact.words}") if found else exact
    slight = not found or (found.kind in _GUESSES and found.weight < both.worth.close)
    if not both.close and not (slight and both.fairly_close):
        return found or expects_more(both)
    close = _either_will_do(both)
    if found and found.kind in _SURE_GAINS:
        close = "The gain is small, though."
    elif found and found.weight:  # a reason that leans one way is not left to clash with this
        close = f"Still, {close[0].lower()}{close[1:]}"
    found = found or keeping.alike(both) or Reason("close", "")
    return replace(found, words=f"{found.words} {close}".strip())


def _plainest(both: Contrast, brief: bool) -> Reason | None:
    if both.ours.taken != both.theirs.taken:
        return takes.reason(both) or draws.reason(both)
    found = [melds.reason(both), danger.reason(both), keeping.use(both), keeping.cost(both)]
    weighty = (each for each in found if each and each.weight >= _LEAST_SHARE * both.gap)
    match sorted(weighty, key=lambda reason: -reason.weight):
        case [first, second, *_] if not brief and second.weight >= first.weight / 2:
            words = f"{first.words} {second.words}"
            return replace(first, words=words) if len(words) <= _LONGEST_PAIR else first
        case [first, *_]:
            return first
    return None


def _forced(both: Contrast) -> Reason:
    if both.table.phase == "play":
        return Reason("forced", "There is no other choice.")
    return draws.forced(both)


def _either_will_do(both: Contrast) -> str:
    ours, theirs = both.ours, both.theirs
    if isinstance(theirs.turn.moves[-1], Knock) and not ours.knock:
        return "Knocking is about as good."
    if ours.taken != theirs.taken and isinstance(theirs.move, Take):
        return f"Taking {chip(theirs.move.card)} is about as good: either will do."
    if isinstance(theirs.move, Draw):
        return "Drawing is about as good: either will do."
    if isinstance(theirs.move, Pass):
        return "Passing is about as good: either will do."
    if isinstance(theirs.move, Discard) and (ours.puts or ours.knock) and not theirs.out:
        return "Waiting is about as good: either will do."
    return "It is close: either will do."


def expects_more(both: Contrast) -> Reason:
    if (more := round(both.gap)) < 1:
        return Reason("expert", "No one thing decides it, but Expert expects a little more.")
    words = f"No one thing decides it, but Expert expects about {counted(more, 'point')} more."
    return Reason("expert", words)
