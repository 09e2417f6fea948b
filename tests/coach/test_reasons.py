"""Each kind of reason, on a position built for it, with the fields that its cards must give."""

import pytest
from msgspec.structs import asdict

from rummy.coach.case import Case
from rummy.coach.phrasing import in_words, on_its_own
from rummy.coach.reasons import melds, pile, throwing
from rummy.coach.reasons.compare import compare
from rummy.players.turn import Turn
from rummy.rules.cards import Cards
from rummy.rules.moves import read_move
from rummy.wording.labels import LABELS
from rummy.wording.phrases import plain
from rummy.wording.reasons import Reason
from tests.positions import position

RIVAL = "AS 3C 9H 9D 7C TC 4C JS 5H AD"
KNOCKER = "5S 6S 7S 5C 6C 7C 5D 6D 7D 2H"
GIN_RIVAL = "AS 3C 9H 9D 8H TC 4C JS 5H AD"
HUNDREDS, ROMME = {"preset": "rummy500"}, {"preset": "romme"}


def before(mine, pile="2H", theirs=RIVAL, **how):
    return position(mine, theirs, pile=pile, **how)


def drew(mine, card, then=(), **how):
    return before(mine, top=card, moves=["draw", *then], **how)


def gin(mine=KNOCKER, card="KH", pile="QC", **how):
    moves = ["pass", "pass", "draw"] if card else []
    return before(mine, pile, GIN_RIVAL, top=card, moves=moves, preset="gin", **how)


def beside_a_run(mine, card, rest="AS 3C 9H 9D 7C TC", **how):
    """The rival has melded 4D 5D 6D, and keeps all but the first of `rest`, with a king."""
    then = ["discard QC", "draw", "meld 4D 5D 6D", f"discard {rest[:2]}", *["draw"] * bool(card)]
    return drew(mine, f"QC KH {card}", then, theirs=f"4D 5D 6D {rest}", **how)


def after_a_take(mine, thrown, card, theirs=RIVAL, **how):
    """The rival has taken the card thrown."""
    then = [f"discard {thrown}", f"take {thrown}", "discard AS", "draw"]
    return drew(mine, f"{thrown} {card}", then, theirs=theirs, **how)


def romme_beside_a_joker(mine, card):
    """Both have opened, and the rival's joker stands for JD."""
    then = ["meld TH JH QH KH", "discard 2C", "draw", "meld TD JK=JD QD KD", "discard AS", "draw"]
    theirs = f"TD JK QD KD {RIVAL}"
    return drew(f"TH JH QH KH {mine}", f"2C 3S {card}", then, theirs=theirs, **ROMME)


# The reason, with its fields in order; the position; the advice; and the other turn.
# A turn is its moves, and may go on to its points, its chance of winning, and other fields.
COMPARED = [
    ("Alike discard KS", drew("KS 2S 2D", "KC"), "discard KC", ("discard KS", 5, 0.55)),
    ("Judgement discard KS 5 False", drew("KS 2S 2D", "KC"), "discard KC", "discard KS"),
    ("GoesOut open False", before("2S 2D KD"), "take 2H, meld 2S 2H 2D, discard KD", "draw"),
    (
        "GoesOut open False",
        drew("2S 2D 2C", "KD"),
        ("meld 2S 2D 2C, discard KD", 5, 0.999),
        "discard KD",
    ),
    ("NoUse QC QS True", before("QS QS 7H 2D", "QC", packs=2), "draw", "take QC, discard 7H"),
    (
        "Digs 6C 7C 8C False 7S 7H 7D None False none 1 10",
        before("4S 5S 6S 7S 7H 6C 8C KD", "7D 7C", "AS 3C 9C 9D 2C TC 4C JS 5H AD", **HUNDREDS),
        "take 7D, meld 7S 7H 7D, discard KD",
        "draw",
    ),
    ("OutAnyway", before("2S 2D 2C", "KH"), ("draw", 5, 0.55, {"safe": True}), "take KH"),
    (
        "OutLoses",
        drew("5D 6D 7D", "KS"),
        "discard KS",
        ("meld 5D 6D 7D, discard KS", 9, 0.0),
    ),
    (
        "PassEnds",
        drew("5D 9S", "", ["discard 8S", "take 8S", "discard AS"], stock="8S", **HUNDREDS),
        "pass",
        "take AS",
    ),
    ("HasGin", gin(card="8S"), "knock 2H", "discard 2H"),
    ("Knocks 2 0.1 usual True", gin(), ("knock KH", 5, 0.55, {"undercut": 0.1}), "discard KH"),
    ("LessDeadwood 2 10", gin(), "knock KH", "knock 2H"),
    ("WaitsForGin 4S 8S 5H 6H 7H 4D 8D 4C 8C", gin(), "discard KH", "knock KH"),
    (
        "FearsUndercut 7 0.4 False False 3C",
        gin("AC 2C KS KD KC 6D 7D 8D 5D 4H", "QH"),
        "discard QH",
        ("knock QH", 0, 0.5, {"undercut": 0.4}),
    ),
    (
        "Remakes 4C 5C",
        drew("4S 4H 4D 4C 5C", "KS", ["meld 4S 4H 4D"], theirs="9H 9D 7S TC JS"),
        "discard KS",
        "layoff 4C 0, discard KS",
    ),
    ("Melds 2H 2S 2D False", before("2S 2D KD 8C"), "take 2H, meld 2S 2H 2D, discard KD", "draw"),
    (
        "LaysOff 7D 4D 5D 6D",
        beside_a_run("7D 2S 8H", "JC"),
        "layoff 7D 0, discard JC",
        "discard 7D",
    ),
    (
        "Digs KS KH KD KC False  40 False in_time 1 10",
        before("KS KD 8D 2S", "KC KH 3H", **HUNDREDS),
        "take KC, meld KS KH KD KC, discard 8D",
        "draw",
    ),
    (
        "Digs KS KD KC False  30 False in_time 1 10",
        before("KS KD 8D 2S", "KC 6H 3H", **HUNDREDS),
        "take KC, meld KS KD KC, discard 8D",
        "draw",
    ),
    (
        "Digs KS KD KC False  30 False in_time 1 10",
        before("KS KD 8S 8H 8D 2S", "KC 6H 3H", **HUNDREDS),
        "take KC, meld KS KD KC, meld 8S 8H 8D, discard 2S",
        "draw",
    ),
    (
        "Digs 4C False  4 False none 1 10",
        before("5C 6C 7C 9S KD", "4C 2H", "AS 3C 9H 9D 8H TC 4D JS 5H AD", **HUNDREDS),
        "take 4C, meld 4C 5C 6C 7C, discard 2H",
        "draw",
    ),
    (
        "Digs 8H 9H TH JH False  37 False gamble 1 2",
        before("8H JH 2S", "9H KC QD TH", "3C 9D", **HUNDREDS),
        "take 9H, meld 8H 9H TH, discard 2S",
        "draw",
    ),
    (
        "Digs 4C False  4 True none 1 2",
        before("5C 6C 7C JH JC 2S 8H", "4C JS", "3C 9D", **HUNDREDS),
        "take 4C, meld 4C 5C 6C 7C, meld JS JH JC, discard 2S",
        "take JS, meld 5C 6C 7C, meld JS JH JC, discard 2S",
    ),
    (
        "LaysOff 8D 4D 5D 6D 7D 8D 7D",
        beside_a_run("7D 2C KS", "", "8D 3C 9H"),
        "take 8D, layoff 7D 0, layoff 8D 0, discard KS",
        "draw",
    ),
    ("Pairs 2H 3H AH 4H KD None", before("3H KD 8C"), "take 2H, discard KD", "draw"),
    ("Pairs 2H 3H AH 4H KD JD", before("3H KD JD"), "take 2H, discard KD", "draw"),
    ("Pairs 2H 2S 2D 2C None None", before("2S KD KS"), "take 2H, discard KD", "draw"),
    (
        "Regroups QC QS 6 3",
        before("JS QS KS QH KH KC 7D 2C", "QC", "3C 9H 9D 7C 4C"),
        "take QC, meld QS QH QC, meld KS KH KC, discard JS",
        "draw",
    ),
    ("LeadsToKnock 2", gin("5S 6S 7S 5D 6D 7D QS QD 2H KH", ""), "take QC, knock KH", "pass"),
    ("Lightens KD 8 None True", before("6S KD 8C"), "take 2H, discard KD", "draw"),
    (
        "CouldKnock 2H 5 3C",
        gin("5S 6S 7S 5D 6D 7D 8D AC 2C KH", "", "2H"),
        "pass",
        "take 2H, discard KH",
    ),
    ("AcesLow", before("QH AH 8C", "KH"), "draw", "take KH, discard 8C"),
    (
        "LaysOffLater 3D",
        beside_a_run("3D 2S", "4H", layoff_needs_meld=True),
        "discard 4H",
        "discard 3D",
    ),
    ("NoUse 2H 3H False", before("3H KD 8C"), "draw", "take 2H, discard KD"),
    ("Steals 2H 2S", before("2S 3S 4S 2D KD"), "draw", "take 2H, discard KD"),
    ("NeedsJoker 2H 1", before("2S JK 8C KD", jokers=True), "draw", "take 2H, discard KD"),
    (
        "LoadsUp 2H 3 24",
        before("2S 2D 5C", "2H KC 4H QD", **HUNDREDS),
        "draw",
        "take 2H, meld 2S 2H 2D, discard KC",
    ),
    (
        "CanWait 2H 2S 2D KH 1",
        before("2S 2D KS KD 5C", "KH 2H", "9H 3C 4C", **HUNDREDS),
        "draw",
        "take 2H, discard 5C",
    ),
    (
        "CanWait 2H 2S 2D None None",
        before("2S 2D 5C 9S", **HUNDREDS),
        "draw",
        "take 2H, discard 9S",
    ),
    (
        "Calls 7",
        beside_a_run("2S 8H", "", "7D 3C 9H", rummy_call=True, **HUNDREDS),
        "call 7D 0",
        "pass",
    ),
    (
        "Opens 40  TH JH QH",
        before("TH JH QH 5S 2C", "KH", **ROMME),
        "take KH, meld TH JH QH KH, discard 5S",
        "draw",
    ),
    (
        "WinsJoker JD None",
        romme_beside_a_joker("JD 5S 5D 8C", "2H"),
        "swap JD 1, meld 5S 5D JK=5, discard 8C",
        "discard 8C",
    ),
    (
        "SpendsJoker 20 2",
        romme_beside_a_joker("JK 5S 5D 8C", "2H"),
        "meld 5S 5D JK=5, discard 8C",
        "discard 8C",
    ),
    (
        "ScoresMore 14 meld AH AD AC",
        drew("AH AD AC 2S 3S 4S AS 9C", "KD", theirs="3C 9H 9D", **HUNDREDS),
        "meld AS AH AD AC, meld 2S 3S 4S, discard KD",
        "meld AH AD AC, meld AS 2S 3S 4S, discard KD",
    ),
    (
        "FewerLoose meld 6S 6H 6D 6C",
        drew("6S 7S 8S 6H 6D 6C 2D", "KD"),
        "meld 6S 7S 8S, meld 6H 6D 6C, discard KD",
        "meld 6S 6H 6D 6C, discard KD",
    ),
    ("Unloads 18 usual", drew("5D 6D 7D 2S", "KS"), "meld 5D 6D 7D, discard KS", "discard KS"),
    (
        "Hurries 1 2 None",
        drew("5D 6D 7D 2S 2D 2C 9C", "KS", theirs="9H 3C"),
        "meld 2S 2D 2C, meld 5D 6D 7D, discard KS",
        "discard KS",
    ),
    (
        "Hurries 1 2 18",
        drew("5D 6D 7D 2S", "KS", theirs="9H 3C"),
        "meld 5D 6D 7D, discard KS",
        "discard KS",
    ),
    (
        "Unloads 18 one_meld",
        drew("5D 6D 7D 2S 2C 9C", "KS", preset="traditional"),
        "meld 5D 6D 7D, discard KS",
        "discard KS",
    ),
    (
        "GoesRummy bonus close",
        drew("5D 6D 7D 2S", "KS", going_rummy="plus_10"),
        "discard KS",
        "meld 5D 6D 7D, discard KS",
    ),
    ("KeepsShut 4D 8D None", drew("5D 6D 7D 2S", "KS"), "discard KS", "meld 5D 6D 7D, discard KS"),
    (
        "GuardsJoker 6S",
        romme_beside_a_joker("JK 5S 7S 8C", "2H"),
        "discard 8C",
        "meld 5S JK=6S 7S, discard 8C",
    ),
    ("Joker", drew("JK 2S 8C", "KS", jokers=True), "discard KS", "discard JK"),
    ("Hides True", drew("6S 6H 6D 6C 2S", "KS"), "discard KS", "meld 6S 6H 6D 6C, discard KS"),
    ("Twin 8C", drew("8C 2S 8H", "8C", packs=2), "discard 8C", "discard 2S"),
    ("LetsOut 8C 1", drew("8C 2S", "KS"), "discard KS", ("discard 8C", 0, 0.5, {"lets_out": True})),
    ("Gift 8D 1   False", drew("8D 2S", "JC"), "discard JC", "discard 8D"),
    (
        "Safer 8S 1 True took 8C",
        after_a_take("2S 8S", "8C", "KD"),
        "discard KD",
        "discard 8S",
    ),
    ("Hopes 7H 6H 9H   True", drew("7H 8H 2S QC", "5D"), "discard 2S", "discard 7H"),
    ("Bait 6S 6H", drew("6S 6H 6D 2C", "KD", **HUNDREDS), "discard 6D", "discard KD"),
    ("Sheds 7H 3 both_idle", drew("7H 2S", "KD"), "discard KD", "discard 7H"),
    (
        "ShedsInTime 1 2 False None",
        drew("7H 2S", "KD", theirs="9H 3C"),
        "discard KD",
        "discard 7H",
    ),
    (
        "Sheds 2C 5 both_idle",
        drew("7H 2C", "KD", theirs="9H 3C"),
        "discard 7H",
        "discard 2C",
    ),
    (
        "Gift 7D 1  4D 5D 6D False",
        beside_a_run("7D 2S", "JC", layoff_needs_meld=True),
        "discard JC",
        "discard 7D",
    ),
    (
        "Safer 8S 1 True lying 9S",
        drew("8S 2C", "3D", pile="9S", **HUNDREDS),
        "discard 3D",
        "discard 8S",
    ),
    (
        "Safer 8S 1 True bridges 7S",
        drew("4S 5S 6S 8S 2C", "8H", ["meld 4S 5S 6S"]),
        "discard 8H",
        "discard 8S",
    ),
    ("Safer 8S 1 True threw AS", beside_a_run("8S 2C", "AH"), "discard AH", "discard 8S"),
    (
        "Safer 8S 1 True in_sight 6H 7D",
        drew("8S 2C", "7H", pile="7D 6H"),
        "discard 7H",
        "discard 8S",
    ),
    ("Safer 8S 1 True edge", drew("8S 5D", "AC", pile="QH"), "discard AC", "discard 8S"),
    ("Safer 8S 1 True odds", drew("8S 2C", "7H", pile="QH"), "discard 7H", "discard 8S"),
    (
        "Safer 8S 1 True opening",
        drew("8S 2C", "4H", pile="QH", **ROMME),
        "discard 4H",
        "discard 8S",
    ),
    (
        "Finishes 9C TC False",
        drew("9C JC 4S", "3D", pile="QH", theirs="3C 9H 9D 7C 2C"),
        "discard 3D",
        "discard 9C",
    ),
    ("WeakPair 4D 5D  6 False", drew("4D 6D 3H", "2S", pile="5D"), "discard 6D", "discard 3H"),
    (
        "FeedsPile 9S 1 7S 8S",
        drew("9S 2C", "KD", pile="7S 8S", **HUNDREDS),
        "discard KD",
        "discard 9S",
    ),
    (
        "OpensEarly KH True 0",
        before("TH JH QH 5S 2C", "KH", **ROMME),
        "draw",
        "take KH, meld TH JH QH KH, discard 5S",
    ),
    ("WorthMore KD 10 3", drew("3S 7H", "KD", **HUNDREDS), "discard 3S", "discard KD"),
    (
        "Blocks 4D 8D False 1 2",
        drew("5D 6D 7D 2S", "KS", theirs="9H 3C"),
        "discard KS",
        "meld 5D 6D 7D, discard KS",
    ),
    (
        "Safer 8S 1 False in_sight 6H 8H",
        drew("8S 6H 8H 2C", "7H", pile="QH"),
        "discard 7H",
        "discard 8S",
    ),
]


def thrown(ours):
    return throwing.reason(ours, ours.thrown)


def against(moves):
    return lambda ours: melds.of_two_melds(ours, Case(ours.view, turn(moves, 0, 0)))


# Those that compare with nothing. The last item finds the reason.
PLAIN = [
    (
        "WeakPair 6H 7H  0 True",
        drew("5S 6S 6H", "8H", pile="7H", jokers=True),
        "discard 8H",
        thrown,
    ),
    ("WeakPair 6H  7H 0 False", drew("5S 6S 6H", "8H", pile="QH"), "discard 8H", thrown),
    ("WeakPair JD  QD 10 False", drew("2S 6H JD", "KD", pile="QH"), "discard KD", thrown),
    (
        "Needless 9H 7H 8H",
        drew("7H 8H 2S", "TH", pile="QH", theirs="3C 9D 7C JS 4C"),
        "discard TH",
        thrown,
    ),
    ("CostlyPair 20 KH KC", gin("5S 6S 7S 5D 6D 7D 2H 4D 8C KS", "KD"), "discard KD", thrown),
    (
        "NeedsDiscard True",
        drew("4H 4D", "2S", pile="QH", must_discard_last=True),
        "discard 4H",
        thrown,
    ),
    (
        "OpensLess meld 3H 4H 5H 2H 6H True",
        drew("3H 4H 5H 3S 3D", "KC", pile="3C", theirs="AS 9H 9D 7C TC"),
        "meld 3S 3H 3D, discard KC",
        against("meld 3H 4H 5H, discard KC"),
    ),
    (
        "NeedsDiscard False",
        drew("2S 2D", "2C", must_discard_last=True),
        "discard 2C",
        melds.keeping_a_discard,
    ),
    (
        "Opens 40",
        drew("TH JH QH KH 5S 5D 5C 9S", "8C", **ROMME),
        "meld TH JH QH KH, meld 5S 5D 5C, discard 8C",
        melds.opens,
    ),
    (
        "NeedsDiscard False",
        beside_a_run("7S 7H", "7D", rest="AS 3C 9H 9D 8C TC", must_discard_last=True),
        "layoff 7D 0, discard 7S",
        lambda ours: melds.putting_down(ours, ours.move),
    ),
    (
        "Opens 54 QS QD JK=Q",
        drew("8S 8H 8C QS QD JK 5C", "KC", **ROMME),
        "meld 8S 8H 8C, meld QS QD JK=Q, discard KC",
        melds.opens,
    ),
    (
        "LeadsOn 8D",
        beside_a_run("7D 8D 2S", "KS"),
        "layoff 7D 0, layoff 8D 0, discard KS",
        lambda ours: melds.leading_on(ours, ours.move),
    ),
    (
        "ShedsInTime 1 2 False KH",
        drew("JH KH KC 4D", "4S", pile="5C", theirs="9D 3C"),
        "discard JH",
        thrown,
    ),
    ("OnlyMove rules", gin(card=""), "pass", pile.forced),
    ("OnlyMove no_opening", before("TH JH 5S 2C", **ROMME), "draw", pile.forced),
    (
        "Owed KC",
        before("KS KD 8D 2S", "KC 3H", moves=["take KC"], **HUNDREDS),
        "meld KS KD KC, discard 8D",
        lambda ours: melds.putting_down(ours, ours.move),
    ),
    (
        "Unwanted idle",
        drew("KS KD 2S", "8C"),
        "discard 8C",
        thrown,
    ),
    (
        "Unwanted spare",
        drew("2D 3D 4D", "5D"),
        "discard 5D",
        thrown,
    ),
]
# The cards that the next seat is taken to want more than others.
RISKY = {"8S": 0.5, "AS": 0.5, "8D": 1, "7D": 1}


@pytest.fixture(autouse=True)
def plain_risks(monkeypatch):
    """No network has a say, so that each row holds whatever the weights are."""

    def risk(view, card):
        return RISKY.get(str(card), 0.1)

    monkeypatch.setattr("rummy.players.risk.risk", risk)
    monkeypatch.setattr("rummy.coach.reasons.discards.risk", risk)


def turn(given, *usual):
    moves, points, wins, *more = (given, *usual) if isinstance(given, str) else given
    return Turn(tuple(map(read_move, moves.split(", "))), points, wins, **dict(*more))


def spelled(field):
    return " ".join(map(spelled, field)) if isinstance(field, Cards | tuple) else str(field)


def check(expected, reason, view):
    fields = map(spelled, asdict(reason).values())
    assert " ".join([type(reason).__name__, *fields]).strip() == expected
    words = in_words(reason, view, None)
    assert words.endswith(".") and len(words.split()) <= 26 and "%" not in words


@pytest.mark.parametrize(("expected", "game", "ours", "theirs"), COMPARED)
def test_a_reason_for_one_turn_over_another(expected, game, ours, theirs):
    view = game.view(0)
    check(expected, compare(view, turn(ours, 5, 0.55), turn(theirs, 0, 0.5)), view)


@pytest.mark.parametrize(("expected", "game", "ours", "find"), PLAIN)
def test_a_reason_that_stands_alone(expected, game, ours, find):
    view = game.view(0)
    check(expected, find(Case(view, turn(ours, 5, 0.55))), view)


def test_every_kind_of_reason_has_a_position_and_its_labels():
    kinds = set(Reason.__subclasses__())
    assert {row[0].split()[0] for row in COMPARED + PLAIN} == {kind.__name__ for kind in kinds}
    assert set(LABELS) == kinds


def test_a_card_that_can_fit_no_run_is_not_said_to_fit_more_runs_than_another():
    view = drew("8S 2H 2D", "KC", pile="7S 9S 2S").view(0)
    reason = compare(view, turn("discard 2H", 5, 0.55), turn("discard 8S", 0, 0.5))
    assert "fewer runs" not in in_words(reason, view, None)


def test_a_card_that_one_buried_card_would_meld_is_not_said_to_need_two(monkeypatch):
    monkeypatch.setattr("rummy.coach.reasons.discards.weak_pair", lambda ours, card: None)
    view = drew("JH 6C 7C 9C 2D", "JD", pile="8C QH", theirs="AS 3C 9H 9D 5H").view(0)
    reason = compare(view, turn("discard 9C", 5, 0.55), turn("discard JH", 0, 0.5))
    assert type(reason).__name__ == "Hopes" and "two more" not in in_words(reason, view, None)


def test_every_copy_of_a_card_that_would_finish_the_hand_is_counted():
    view = drew("9C JC 4S", "3D", pile="QH", theirs="3C 9H 9D 7C 2C", packs=2).view(0)
    reason = compare(view, turn("discard 3D", 5, 0.55), turn("discard 9C", 0, 0.5))
    assert spelled(reason.draws) == "TC TC"


def test_a_discard_that_completes_a_meld_in_the_pile_is_never_called_safer():
    view = drew("8S 2C", "3H", pile="3S 3C", theirs="9H 9D 7C TC JS", **HUNDREDS).view(0)
    reason = compare(view, turn("discard 3H", 5, 0.55), turn("discard 8S", 0, 0.5))
    assert type(reason).__name__ != "Safer"


def test_a_gift_from_a_hand_of_melds_is_not_called_the_only_choice():
    view = drew("5D 6D 7D", "8D").view(0)
    assert "no other" not in in_words(thrown(Case(view, turn("discard 8D", 5, 0.55))), view, None)


def test_outside_a_hint_a_reason_to_hold_cards_says_that_they_are_held():
    view = drew("5D 6D 7D 2S", "KS").view(0)
    reason = compare(view, turn("discard KS", 5, 0.55), turn("meld 5D 6D 7D, discard KS", 0, 0.5))
    assert on_its_own(reason, view, None).startswith("Keep some cards back. Then no one can")


def test_a_card_that_the_pile_gives_other_chances_is_not_said_to_have_only_one():
    view = drew("7S 8C 7D 8D", "TC", pile="TS", theirs="AS 3C 4C 5H", **HUNDREDS).view(0)
    assert "Only 9C" not in plain(
        in_words(thrown(Case(view, turn("discard TC", 5, 0.5))), view, None)
    )
