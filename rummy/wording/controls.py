"""The help's chapter on the mouse and the keys."""

from rummy.rules.options import Rules


def controls(rules: Rules) -> list[tuple[str, str]]:
    draw = "Click the stock or press S. Click the pile or press T. Or drag either to your hand."
    if rules.variant.spread_pile:
        draw += (
            " Click a card deeper in the pile to see what you would take, and again to take it. "
            "By keyboard, press Up, then Left or Right, then T. With the stock empty, P passes."
        )
    play = [
        (
            "Meld",
            "Select the cards, then click Meld or press M. Or drag them to the table. With your "
            "hand sorted by melds, dragging one card of a group brings the rest.",
        ),
        (
            "Lay off",
            "Select a card, and the melds that it fits glow. Click one, or press L or the meld’s "
            "number. Or drag the card onto the meld.",
        ),
    ]
    if rules.variant.must_open:
        opening = (
            "Meld as usual, one meld at a time or several at once, and watch the total. Until it "
            "is enough, Take back (B) returns the cards. Sort by melds to see your best opening."
        )
        play.insert(0, ("Open", opening))
    if rules.jokers:
        joker = (
            "Play it like any card. If it could mean more than one thing, click the meld that you "
            "mean or press its number. Or drag the joker to one end of a run."
        )
        swap = " To win one back, lay off the real card on it." * rules.joker_swap
        play.append(("Jokers", joker + swap))
    if rules.rummy_call:
        play.append(("Call “Rummy!”", "When you are asked, R calls and P lets the card go."))
    if rules.variant.knocking:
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
            "Hint (H) shows the best move, or a simpler one as good, and why. Select a card to "
            "hear how it compares. Press H again for the best few choices. A hint marks the game "
            "as helped.",
        ),
        (
            "The card tracker",
            "C shows or hides it. Its Odds button (W) shows who may hold what, and how risky each "
            "discard is. The odds count as help.",
        ),
        ("Skip ahead", "Click, or press Space, while the others are playing."),
        (
            "Anywhere",
            "The keys show on the buttons once you use one. Enter presses the gold button. Tab "
            "moves from one control to the next, and Space presses it. F1 is Help, F2 Players and "
            "Game, F3 another game, F10 the Menu and F11 full screen.",
        ),
        (
            "With a screen reader",
            "F4 reads the whole screen. At the table, F5 reads your hand, F6 the stock and the "
            "pile, F7 the melds and F8 the scores.",
        ),
    ]
