"""Making a given move as a person would, with only the mouse or only the keyboard."""

from rummy.rules.moves import Call, Discard, Draw, Knock, LayOff, Meld, Pass, Swap, Take
from rummy.ui.screens.table.hints import cards_to_select


def pieces_of(player, move):
    return player.app.scene.person.pieces.latest(cards_to_select(move))


def pile_place(player, move):
    person = player.app.scene.person
    return f"pile:{person.pieces.pile[move.place(person.view.table.pile)]}"


def way_to(player, move):
    return str(player.app.scene._ways.index((move,)) + 1)


def by_mouse(player, move):
    wrong = set(player.app.scene.play.selected) ^ set(pieces_of(player, move))
    player.click(*(f"hand:{piece}" for piece in wrong))
    match move:
        case Take():
            spread = player.app.scene.person.view.rules.variant.spread_pile
            player.click(pile_place(player, move) if spread else "pile")
            if spread and player.app.scene.play.tapped:
                player.click(pile_place(player, move))
        case LayOff(_, meld) | Swap(_, meld) | Call(_, meld):
            player.click(f"meld:{meld}")
        case _:
            player.click("stock" if move == Draw() else type(move).__name__.lower())
    if player.scene in ("KnockDialog", "Notice"):
        player.click(player.app.page.controls[-1].id)
    elif player.scene == "WhichMeld":
        player.click(f"way:{way_to(player, move)}")


def reach(player, name, key):
    for _ in range(80):
        if player.app.scene.focus == name:
            return
        player.press(key)
    raise AssertionError(f"{key} never reaches {name}")


def by_keyboard(player, move):
    player.press("esc", "down")
    for piece in pieces_of(player, move):
        reach(player, f"hand:{piece}", "right")
        player.press("space")
    if isinstance(move, Take) and player.app.scene.person.view.rules.variant.spread_pile:
        player.press("up")
        reach(player, pile_place(player, move), "left")
    keys = {Draw: "s", Take: "t", Pass: "p", Meld: "m", Discard: "d", Knock: "k"}
    player.press(keys.get(type(move)) or str((move.meld + 1) % 10))
    if player.scene in ("KnockDialog", "Notice"):
        player.press("enter")
    elif player.scene == "WhichMeld":
        player.press(way_to(player, move))


def until_my_turn(player):
    for _ in range(500):
        if player.scene in ("HandEnd", "LessonEnd") or player.app.scene.person.view.to_move:
            return
        player.wait(2)
    raise AssertionError("the computers never finish")


def moves_of(player):
    return [str(move) for move in player.game.hand.moves]
