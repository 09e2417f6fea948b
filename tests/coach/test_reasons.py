import pytest

from tools.hints.check import tallied
from tools.hints.positions import TABLES


@pytest.mark.parametrize("table", TABLES)
def test_each_sentence_is_true_and_favours_the_advice(table):
    tally = tallied(table, 12, seed=1)
    assert tally.faults == []
    assert tally.claims.total() >= 24
