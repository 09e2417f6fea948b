import pytest

from rummy.coach.faults import fault
from rummy.coach.findings import Decision
from rummy.rules.moves import read_move
from rummy.wording.phrases import plain
from tests.positions import position

TOOK = ["take 7C", "discard 8C", "take 8C", "discard JH", "take JH", "discard 7C"]
TOOK += ["take 7C", "discard 2C", "draw"]
MELDED = ["draw", "discard QC", "draw", "meld 3H 4H 5H", "discard JH", "draw"]


@pytest.mark.parametrize(
    ("mine", "moves", "played", "best", "said"),
    [
        ("4S 5S 6S KD", ["draw"], "6S", "KD", "6S made a meld with your 4S 5S."),
        ("4S 5S 6S KD", ["draw"], "6S", "4S", None),
        ("6H 9D KD", MELDED, "6H", "KD", "6H could be laid off."),
        ("8C 6C KD", TOOK, "6C", "KD", "6C gave away a meld with 7C 8C."),
        ("8C 6C 9C", TOOK, "6C", "9C", None),
        ("4S 5S 9D", ["draw"], "4S", "9D", "Without 4S, 2 fewer cards could help you."),
        ("4S 5S 9D", ["draw"], "9D", "4S", None),
    ],
)
def test_a_discard_is_faulted_only_for_what_the_better_one_avoids(mine, moves, played, best, said):
    view = position(mine, "2C 3H 4H 5H JH", pile="7C", top="QC AS TS", moves=moves).view(0)
    found = fault(
        Decision(view, read_move(f"discard {played}"), (read_move(f"discard {best}"),), 5, 0)
    )
    assert (found and plain(found)) == said
