"""Making a given move as a person would, with only the mouse or only the keyboard."""

from rummy.rules.moves import Discard, Draw, Knock, LayOff, Meld, Pass, Take


def cards_of(move):
    if isinstance(move, Meld):
        return list(move.cards)
    return (
        [move.card] if isinstance(move, Discard | LayOff | Knock) and move.card is not None else []
    )


def by_mouse(player, move):
    wrong = set(player.app.scene.play.selected) ^ set(cards_of(move))
    player.click(*(f"hand:{card}" for card in wrong))
    match move:
        case Take(card):
            player.click(f"pile:{card}" if player.game.rules.variant.spread_pile else "pile")
        case LayOff(_, meld):
            player.click(f"meld:{meld}")
        case _:
            player.click("stock" if move == Draw() else type(move).__name__.lower())
    if player.scene == "KnockDialog":
        player.click(player.app.page.controls[-1].id)


def reach(player, name, key):
    for _ in range(80):
        if player.app.scene.focus == name:
            return
        player.press(key)
    raise AssertionError(f"{key} never reaches {name}")


def by_keyboard(player, move):
    player.press("esc", "down")
    for card in cards_of(move):
        reach(player, f"hand:{card}", "right")
        player.press("space")
    if isinstance(move, Take) and player.game.rules.variant.spread_pile:
        player.press("up")
        reach(player, f"pile:{move.card}", "left")
    keys = {Draw: "s", Take: "t", Pass: "p", Meld: "m", Discard: "d", Knock: "k"}
    player.press(str((move.meld + 1) % 10) if isinstance(move, LayOff) else keys[type(move)])
    if player.scene == "KnockDialog":
        player.press("enter")


def until_my_turn(player):
    for _ in range(500):
        if player.scene in ("HandEnd", "LessonEnd") or player.app.scene.sitting.view.to_move:
            return
        player.wait(2)
    raise AssertionError("the computers never finish")


def moves_of(player):
    return [str(move) for move in player.game.hand.moves]
