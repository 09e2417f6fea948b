import pytest

from rummy.rules.options import VARIANTS, read_rules
from rummy.wording.help import chapters


def words(players=2, **rules):
    book = chapters(read_rules(rules), players).values()
    return " ".join(text for chapter in book for _, text in chapter.topics)


def test_the_help_follows_the_rules_in_force():
    assert "K-A-2." in words(preset="rummy", aces="around")
    assert "K-A-2" not in words(preset="rummy")
    assert "deadwood of 7 or less" in words(preset="gin", knock_limit=7)
    assert "undercut" not in words(preset="gin", knock_limit=0).lower()
    assert "joker" not in words(preset="rummy500")
    assert all("50 turns" in words(preset=preset) for preset in VARIANTS)


@pytest.mark.parametrize("preset", VARIANTS)
def test_every_option_changes_the_help(preset):
    usual = {"preset": preset}
    for name in VARIANTS[preset].options:
        needs = {"joker_swap": {"jokers": True}, "going_rummy": {"melds_per_turn": "any"}}
        if preset == "romme":
            needs = {}
        option = VARIANTS[preset].option(name)
        values = [choice.value for choice in option.choices] + [*option.numbers[:2]]
        helps = {words(**usual, **needs.get(name, {}), **{name: value}) for value in values}
        assert len(helps) == len(values), name


def test_the_number_of_cards_is_told_in_sentences():
    assert "With 3 or 4 players, each gets 7. With 5 or 6" in words(preset="rummy")
    assert "Each of the 5 players is dealt 8 cards." in words(5, preset="rummy", hand_size=8)
