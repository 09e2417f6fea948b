from collections import Counter
from random import Random

from rummy.rules.cards import EVERY_CARD, JOKER, PACK, Cards, card, row


def test_groups_of_cards_add_and_subtract_as_counters_do():
    chance, pack = Random(1), [*PACK[:5] * 2, *PACK[-2:] * 2, *[JOKER] * 4]
    for _ in range(500):
        mine, other = (chance.sample(pack, chance.randrange(12)) for _ in range(2))
        one, two = Cards.of(mine), Cards.of(other)
        assert list(one) == sorted(mine) and len(one) == len(mine)
        assert Counter(one - two) == Counter(mine) - Counter(other)
        assert Counter(one & two) == Counter(mine) & Counter(other)
        assert (one - two) + (one & two) == one
        assert one.includes(two) == (Counter(mine) >= Counter(other))
        assert [one.count(each) for each in pack] == [mine.count(each) for each in pack]


def test_every_card_reads_back_from_its_name_however_it_is_typed():
    assert [card(str(each).lower()) for each in EVERY_CARD] == list(EVERY_CARD)
    assert row(" jk = 10d  Jk=10") == (card("JK=TD"), card("JK=T"))
