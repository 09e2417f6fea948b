import doctest
import re
from pathlib import Path

import pytest

import rummy
from rummy.rules.options import OPTIONS

ROOT = Path(__file__).parent.parent
FILES_AND_PYTHON = ROOT / "docs" / "files-and-python.md"


def test_the_python_example_runs():
    result = doctest.testfile(str(FILES_AND_PYTHON), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)


def test_the_example_file_is_the_game_that_its_number_deals():
    (example,) = re.findall(r"```json(.*?)```", FILES_AND_PYTHON.read_text("utf-8"), re.DOTALL)
    game = rummy.loads(example)
    assert game.hand.deal == rummy.new_game({"preset": "rummy"}, seed=game.seed).hand.deal


def test_every_option_and_value_is_documented():
    rules = (ROOT / "docs" / "rules.md").read_text("utf-8")
    values = [c.value for option in OPTIONS.values() for c in option.choices]
    words = [*OPTIONS, *(value for value in values if isinstance(value, str))]
    assert [word for word in words if f"`{word}`" not in rules] == []


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda p: p.name
)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
