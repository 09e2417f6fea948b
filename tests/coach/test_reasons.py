"""Each kind of reason, where it is true and where it only nearly is."""

import pytest

from rummy.coach import reasons
from rummy.coach.case import Case
from rummy.rules.moves import read_move
from rummy.wording.phrases import plain
from tests.positions import position

THEIRS = "2C 5H 9S JH 3H"
GIN_THEIRS = "2C 5H 9S JH 3H 4D QD KC TH 8H"
MELDS = "5S 6S 7S 5C 6C 7C 5D 6D 7D"
OFFERED = ["pass", "pass"]


def at(mine, turn, theirs=THEIRS, **how):
    return mine, theirs, turn, how


def drawn(mine, turn, theirs=THEIRS, **how):
    """The last of `mine` has just been drawn."""
    held, _, top = mine.rpartition(" ")
    before = OFFERED if how.get("preset") == "gin" else []
    return at(held, turn, theirs, top=top, moves=[*before, "draw"], **how)


def gin(mine, turn, **how):
    return drawn(mine, turn, GIN_THEIRS, preset="gin", **how)


def after_their_run(mine, turn, thrown="JH", **how):
    """7H 8H 9H is on the table, and the player has not yet drawn."""
    moves = [
        "draw",
        "discard QC",
        "draw",
        "meld 7H 8H 9H",
        f"discard {thrown}",
        *how.pop("then", []),
    ]
    theirs = f"7H 8H 9H {thrown} 2C 3H 5C JS"
    return at(mine, turn, theirs, top="QC 2S AS", moves=moves, **how)


def in_500(mine, turn, **how):
    return at(mine, turn, preset="rummy500", **how)


# The kind, what it says in the first position, and positions in which it must say nothing.
CASES = [
    (
        reasons.must_draw,
        "You both passed the upcard, so there is no choice.",
        at(f"{MELDS} KH", "draw", GIN_THEIRS, preset="gin", moves=OFFERED),
        in_500("4S 9D", "draw", top_discard="must_play"),
    ),
    (
        reasons.pile_is_no_use,
        "2H makes no meld with your cards.",
        at("2S 9D", "draw"),
        at("2S 2D", "draw"),
        after_their_run("4S 9D", "draw", thrown="TH"),
    ),
    (
        reasons.pile_is_no_use,
        "Nothing in the pile can be melded or laid off.",
        in_500("4S 9D", "draw", pile="4D KC 2H"),
        in_500("4S 9D", "draw", pile="4D KC 4C"),
        in_500("4S 4H", "draw", pile="4D KC 2H"),
    ),
    (
        reasons.ends_the_hand,
        "It ends the hand while you hold 13 points.",
        at(
            "4S 9D",
            "pass",
            stock="QC",
            stock_end="end_hand",
            moves=["draw", "discard QC", "take QC", "discard 2C"],
        ),
        at(f"{MELDS} KH", "pass", GIN_THEIRS, preset="gin"),
    ),
    (
        reasons.draws_for_outs,
        "2 unseen cards would help your hand.",
        at("8S 8D KD", "draw"),
        at("8S 8D KD", "draw", pile="8H 8C 2H"),
    ),
    (
        reasons.goes_out,
        "You can then go out in this turn.",
        at("2S 2D KD", "take 2H; meld 2S 2D 2H; discard KD"),
        at("2S 2D KD QS", "take 2H; meld 2S 2D 2H; discard KD"),
    ),
    (
        reasons.knocks,
        "You can then knock with 2 deadwood.",
        at(f"{MELDS} KH", "take 2H; knock KH", GIN_THEIRS, preset="gin"),
        at(f"{MELDS} KH", "take 2H; discard KH", GIN_THEIRS, preset="gin"),
    ),
    (
        reasons.scores,
        "You can then put down 6 points in this turn.",
        in_500("AD 3D KS QC", "take 2D; meld AD 2D 3D; discard KS", pile="2D 7C"),
        in_500("AD 2D 3D KS QC", "take 2H; meld AD 2D 3D; discard KS"),
        at("2S 2D KD QS", "take 2H; meld 2S 2D 2H; discard KD"),
    ),
    (
        reasons.makes_a_meld,
        "It makes a run with 3D 4D.",
        at("3D 4D KS QC", "take 2D; discard KS", pile="2D"),
        at("3D 4D KS QC", "take 2D; discard 4D", pile="2D"),
        at("KD AD 9C 6S", "take 2D; discard 9C", pile="2D"),
    ),
    (
        reasons.fits_the_table,
        "You can lay it off on a meld on the table.",
        after_their_run("4S 9D KD", "take TH; layoff TH 0; discard KD", thrown="TH"),
        after_their_run("4S 9D KD", "take TH; discard KD", thrown="TH", layoff_needs_meld=True),
        after_their_run("4S 9D KD", "take JH; discard KD"),
    ),
    (
        reasons.swaps,
        "It counts 2, and lets you throw KD, which counts 10.",
        at("3S KD", "take 2H; discard KD"),
        at("3S KD", "take 2H; discard 3S"),
    ),
    (
        reasons.pairs,
        "With it, 2 more cards would make you a meld.",
        at("2S KD", "take 2H; discard KD"),
        at("2S KD", "take 2H; discard KD", pile="2D 2C 2H", theirs="9S JH"),
    ),
    (
        reasons.is_owed,
        "You took 2D from the pile, so it must be played.",
        in_500("AD 3D KS QC", "meld AD 2D 3D; discard KS", pile="2D 7C", moves=["take 2D"]),
        in_500("AD 3D KS QC", "meld AD 2D 3D; discard KS", pile="2D", moves=["take 2D"]),
    ),
    (
        reasons.rival_is_close,
        "Your opponent holds only 2 cards, and may go out soon.",
        drawn("4S 5S KD QC 6S", "meld 4S 5S 6S; discard KD", "2C 9H"),
        drawn("4S 5S KD QC 6S", "meld 4S 5S 6S; discard KD"),
    ),
    (
        reasons.sheds,
        "It takes 15 points out of your hand.",
        drawn("4S 5S KD QC 6S", "meld 4S 5S 6S; discard KD"),
    ),
    (
        reasons.shows,
        "It leaves 4 deadwood, and wins unless your opponent can match that.",
        gin(f"{MELDS} KH 4H", "knock KH"),
    ),
    (
        reasons.shows,
        "You have no deadwood, and gin can’t be undercut.",
        gin(f"{MELDS} KH 8S", "knock KH"),
    ),
    (
        reasons.would_lose,
        "Hold your meld: going out now would lose you the game.",
        *(
            in_500(
                "2S 3S KD",
                "discard KD",
                theirs="AH AD AC 9H",
                top="QC 7D 4S",
                moves=["draw", "discard QC", "draw", "meld AH AD AC", "discard 7D", "draw"],
                target=target,
            )
            for target in (20, 500)
        ),
    ),
    (
        reasons.goes_rummy,
        "Hold your meld: going out all at once doubles the score.",
        drawn("4S 5S KD QC 6S", "discard KD", going_rummy="double"),
        drawn("4S 5S KD QC 6S", "discard KD"),
        at(
            "4S 5S 6S 8D 8C 8H KD",
            "discard KD",
            top="QC",
            moves=["draw", "meld 8D 8C 8H"],
            going_rummy="double",
        ),
    ),
    (
        reasons.keeps_shut,
        "Hold your meld: once down, others could lay off 3S or 7S.",
        drawn("4S 5S KD QC 6S", "discard KD"),
        drawn("4S 5S KD QC 6S", "discard KD", pile="3S 7S 2H"),
    ),
    (
        reasons.can_be_remade,
        "Hold your meld: 4S could yet make another with 4D.",
        drawn("4S 5S KD 4D 6S", "discard KD"),
        drawn("4S 5S KD 4D 6S", "discard KD", pile="4H 4C 2H"),
    ),
    (
        reasons.has_time,
        "Hold your meld: there is time, as no opponent has under 5 cards.",
        drawn("4S 5S KD QC 6S", "discard KD"),
        drawn("4S 5S KD QC 6S", "discard KD", "2C 9H"),
    ),
    (
        reasons.plays_for_gin,
        "Don’t knock yet: 4 unseen cards would give you gin.",
        gin("AS 2S 3S 7C 8C 9C JD JS JC 6D KH", "discard KH", pile="2H"),
        gin("AS 2S 3S 4S 7C 8C 9C TC 8D 6H KH", "discard KH"),
    ),
    (
        reasons.fears_undercut,
        "Don’t knock yet: 4 deadwood could be undercut.",
        gin(f"{MELDS} KH 4H", "discard KH"),
        gin(f"{MELDS} KH 8S", "discard KH"),
    ),
    (
        reasons.rank_is_gone,
        "Both other kings are gone, and it costs 10.",
        drawn("KS 4D KD", "discard KD", pile="KH KC 2H"),
        drawn("KS 4D KD", "discard KD", pile="KH 2H"),
        drawn("KS QD KD", "discard KD", pile="KH KC 2H"),
        drawn("KS 4D KD", "discard KD", pile="KH KC 2H", preset="rummy500"),
        at("KS 4D", "discard KD", pile="KH KC 2H", stock="KD", moves=["draw"]),
    ),
    (
        reasons.is_dead,
        "The cards it needs for a meld are gone, and it costs 10.",
        drawn("4S 4D KD", "discard KD", pile="KH KC QD 2H"),
        drawn("4S 4D KD", "discard KD", pile="KH KC 2H"),
    ),
    (
        reasons.is_safe,
        "No one else can make a new meld with it.",
        drawn("KS QD KD", "discard KD", pile="KH 2H"),
        drawn("KS QD KD", "discard KD"),
        after_their_run("TS TD JH 6D TH", "discard TH", thrown="KH", then=["draw"]),
    ),
    (
        reasons.is_lonely,
        "It is two cards short of a meld, and it costs 10.",
        drawn("4S 4D KD", "discard KD"),
        drawn("4S JD KD", "discard KD"),
    ),
    (
        reasons.was_thrown,
        "Your opponent threw JH, so may not want jacks.",
        after_their_run("JD 9D 4S", "discard JD", then=["draw"]),
        after_their_run("JD 9D 4S", "discard 9D", then=["draw"]),
    ),
    (
        reasons.keeps_outs,
        "It counts 10, and the rest can still use 2 unseen cards.",
        drawn("4S 4D QD KD", "discard KD"),
    ),
]


def case(mine, theirs, turn, how):
    view = position(mine, theirs, **how).view(0)
    moves = [read_move(move) for move in turn.split("; ")]
    assert not view.refusal(moves[0])
    return Case(view, moves)


@pytest.mark.parametrize("row", CASES, ids=lambda row: row[0].__name__)
def test_a_reason_is_given_where_it_is_true_and_nowhere_else(row):
    kind, sentence, true, *false = row
    assert plain(kind(case(*true))) == sentence
    assert [kind(case(*where)) for where in false] == [None] * len(false)


def test_advice_to_hold_a_meld_says_so_and_says_why():
    held = case(*drawn("4S 5S KD QC 6S", "discard KD", "2C 9H", pile="3S 7S 2H"))
    assert reasons.reason(held.view, held.turn) == (
        "Hold your meld: that hides how near you are to going out."
    )


def test_a_discard_from_a_meld_is_not_called_holding_it():
    broken = case(*drawn("4S 5S KD QC 6S", "discard 6S"))
    assert "Hold" not in reasons.reason(broken.view, broken.turn)
