"""The help, worded from the rules in force."""

from typing import TypeAlias

from rummy.rules.cards import row
from rummy.rules.gin import BIG_GIN_EXTRA
from rummy.rules.options import OPTIONS, VARIANTS, Rules
from rummy.rules.rummy import MOST_IDLE_TURNS
from rummy.wording.phrases import chips

Chapter: TypeAlias = list[tuple[str, str]]  # headings, each with its paragraph


def chapters(rules: Rules, players: int) -> dict[str, Chapter]:
    how = {"gin": _gin, "rummy500": _five_hundred}.get(rules.preset, _rummy)
    return {
        "How to play": [*how(rules), *_ending(rules)],
        "Controls": _controls(rules),
        "Tips": _gin_tips() if rules.preset == "gin" else _tips(rules),
        "Questions": _questions(rules, players),
    }


def _said(rules: Rules, *options: str) -> str:
    return " ".join(OPTIONS[name].describe(getattr(rules, name)) for name in options)


def _melds(rules: Rules) -> tuple[str, str]:
    return (
        "Melds",
        f"A set is three or four cards of one rank, like {chips(row('8S 8H 8C'))}. A run is three "
        f"or more in a row in one suit, like {chips(row('5D 6D 7D'))}. {_said(rules, 'aces')}",
    )


def _rummy(rules: Rules) -> Chapter:
    return [
        ("The aim", "Be the first to get rid of all your cards, by putting them on the table."),
        _melds(rules),
        (
            "Your turn",
            "Draw from the stock, or take the top discard. Put down cards if you wish. Then "
            f"discard one, but not the one you just took. {_said(rules, 'melds_per_turn')}",
        ),
        (
            "Laying off",
            "Add a card to any meld that it fits, yours or not. "
            f"{_said(rules, 'layoff_needs_meld')}",
        ),
        ("Going out", _said(rules, "must_discard_last", "going_rummy")),
        (
            "Scoring",
            f"{_said(rules, 'scoring')} Pictures count 10 and other cards their number. "
            + _said(rules, "ace_points"),
        ),
        ("When the stock runs out", _said(rules, "stock_end", "blocked_hand")),
    ]


def _five_hundred(rules: Rules) -> Chapter:
    return [
        ("The aim", "Score points by putting cards on the table, and hold few when the hand ends."),
        _melds(rules),
        (
            "Your turn",
            "Draw from the stock, or take from the pile. Put down any melds you wish, and lay off "
            "on anyone’s. Then discard one card.",
        ),
        (
            "Digging in the pile",
            "You may take any card in the pile, with all the cards above it, if you can play that "
            f"card in this turn. You must then play it. {_said(rules, 'top_discard')}",
        ),
        (
            "Scoring",
            "Each card you put on the table scores for you, and each card left in your hand counts "
            f"against you. {_said(rules, 'card_values')}",
        ),
        (
            "The end of a hand",
            f"A hand ends when someone goes out. {_said(rules, 'must_discard_last', 'stock_end')}",
        ),
    ]


def _gin(rules: Rules) -> Chapter:
    big_gin = f" Big gin, with all 11 cards melded, scores {BIG_GIN_EXTRA} more." * rules.big_gin
    return [
        (
            "The aim",
            "Make melds in your hand. The other cards are deadwood: pictures count 10, aces 1 and "
            "the rest their number. Knock when you have little.",
        ),
        _melds(rules),
        (
            "The first upcard",
            "It is offered to each player in turn. If both pass, play starts from the stock.",
        ),
        (
            "Your turn",
            "Draw from the stock, or take the top discard. Then discard a different card.",
        ),
        (
            "Knocking",
            f"{_said(rules, 'knock_limit')} You discard and show your melds. Your opponent shows "
            "theirs and lays off on yours. You score the difference in deadwood.",
        ),
        (
            "Undercut",
            "If your opponent’s deadwood is no more than yours, they score the difference instead. "
            + _said(rules, "undercut_bonus"),
        ),
        (
            "Gin",
            "With no deadwood, nothing can be laid off on your melds. "
            f"{_said(rules, 'gin_bonus')}{big_gin}",
        ),
        (
            "The wall",
            "A plain discard with two cards left in the stock ends the hand with no score.",
        ),
    ]


def _ending(rules: Rules) -> Chapter:
    length = _said(rules, "target" if rules.deals is None else "deals")
    after = (
        _said(rules, "box_bonus", "game_bonus") if rules.preset == "gin" else _said(rules, "settle")
    )
    return [
        ("The end of the game", f"{length} If the best total is shared, play goes on. {after}"),
        (
            "No one is ever stuck",
            "Three rules see that there is always a move and that every hand ends. The card you "
            f"just took may be discarded if it is your last. After {MOST_IDLE_TURNS} turns in a "
            "row with no draw from the stock, the hand is over. And where the pile is reshuffled, "
            "that happens three times at most.",
        ),
    ]


def _controls(rules: Rules) -> Chapter:
    draw = "Click the stock or press S. Click the pile or press T. Or drag either to your hand."
    if rules.preset == "rummy500":
        draw += (
            " Point at a card in the pile to see what you would take. By keyboard, press Up, "
            "then Left or Right, then T. With the stock empty, P passes."
        )
    play = [
        ("Meld", "Select the cards, then click Meld or press M. Or drag them to the table."),
        (
            "Lay off",
            "Select a card, and the melds that it fits glow. Click one, or press L or the meld’s "
            "number. Or drag the card onto the meld.",
        ),
    ]
    if rules.preset == "gin":
        draw += " P passes the first upcard."
        play = [("Knock", "Click Knock or press K. Select a card first to choose the discard.")]
    return [
        ("Draw", draw),
        (
            "Select",
            "Click a card. Or move the cursor with Left and Right, and press Space. Escape clears "
            "the selection.",
        ),
        *play,
        ("Discard", "Select one card, then click Discard or press D. Or drag it to the pile."),
        (
            "Arrange your hand",
            "Sort (O) orders it by suit, by rank or by melds. To make your own order, drag the "
            "cards, or hold Shift with Left and Right.",
        ),
        (
            "Undo and redo",
            "Z takes a move back and Y makes it again. You have a moment to take back a discard.",
        ),
        (
            "Hints",
            "Hint (H) shows what Expert would do with your cards, and why. C shows or hides the "
            "card tracker.",
        ),
        ("Skip ahead", "Click, or press Space, while the others are playing."),
        (
            "Anywhere",
            "Tab moves from one control to the next, and Space presses it. F1 is Help, F2 Players "
            "and Game, F3 another game, F10 the Menu and F11 full screen.",
        ),
    ]


def _tips(rules: Rules) -> Chapter:
    tips = [
        (
            "Shed high cards early",
            "A high card that matches nothing is what costs most when someone else goes out.",
        ),
        (
            "A card that fits is never stuck",
            "If it fits a meld on the table, you can lay it off whenever you like.",
        ),
        (
            "Meld now, or wait?",
            "Melding early protects your points, but opens lay-offs to the others. Holding a meld "
            "can pay when you are close to going out in one go.",
        ),
        (
            "Watch your discard",
            "Don’t discard a card that extends a meld on the table, or that matches what the "
            "next player took.",
        ),
    ]
    if rules.preset == "rummy500":
        dig = "Early on, a big pile is worth taking. When someone has few cards, it is a risk."
        tips.insert(0, ("Dig while it is safe", dig))
    return tips


def _gin_tips() -> Chapter:
    return [
        ("Shed high cards early", "A high card that matches nothing is 10 deadwood."),
        ("Take only what melds", "Taking the upcard tells your opponent what you are collecting."),
        (
            "Knock early",
            "An early knock catches a hand full of deadwood. A late one risks an undercut.",
        ),
        (
            "Watch your discard",
            "Don’t discard next to a card that your opponent took. Ranks they threw away are "
            "safer.",
        ),
    ]


def _questions(rules: Rules, players: int) -> Chapter:
    dealt = VARIANTS[rules.preset].cards_dealt
    others = ", ".join(f"{cards} for {seats}" for seats, cards in dealt.items() if seats != players)
    lay_off = f"Yes, on any meld that the card fits. {_said(rules, 'layoff_needs_meld')}"
    discard = ("Yes. " if rules.must_discard_last else "No. ") + _said(rules, "must_discard_last")
    if rules.preset == "gin":
        lay_off = "Only after your opponent knocks, and never on gin. The game does it for you."
        discard = "Yes: you discard as you knock" + (
            ", except for big gin." if rules.big_gin else "."
        )
    return [
        (
            "How many cards are dealt?",
            f"{dealt[players]} each for {players} players."
            + f" Otherwise, {others}." * bool(others),
        ),
        ("Can I lay off on others’ melds?", lay_off),
        ("Do I need a discard to go out?", discard),
        (
            "What is Rummy 500?",
            "A game where the cards you put down score for you, and you may dig deep into the "
            "discard pile. Choose it from the name at the top left; your other game will wait.",
        ),
        ("Is my game saved?", "Yes, after every move. Close the window whenever you like."),
        (
            "Can the others see my cards?",
            "No. They are told only what a person in their seat would have seen, and every deal is "
            "fixed by the game’s number before play begins.",
        ),
    ]
