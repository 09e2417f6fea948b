"""Games and records for the card room's screens and tests."""

from datetime import date, timedelta

from rummy.game.game import Game, Seat
from rummy.players.computer import computer
from rummy.rules.options import VARIANTS
from rummy.sitting import days
from rummy.sitting.chairs import deal_to, regular_chair
from rummy.sitting.manners import remarks, watched
from rummy.sitting.notes import PersonNotes, note_by_seat
from tools.screens.positions import position
from tools.screens.user import User


def against(regular: str, won: bool, number: int, helped: bool = False) -> Game:
    """A game of Rummy that is over in one hand. Games with different numbers count apart."""
    good, bad = "5H 6H 7H 8H 9H TH JH", "KS KD JC TD 9S QC"
    out = ["draw", f"meld {good}", "discard 3C"]
    if won:
        game = position(good, bad, top="3C", moves=out)
    else:
        game = position(bad, good, top="2C 3C", moves=["draw", "discard 2C", *out])
    chair = regular_chair(regular)
    game.seats, game.seed = (game.seats[0], Seat(chair.name, chair.player)), number
    note_by_seat(game, "portraits", ["", regular])
    note_by_seat(game, "regulars", ["", regular])
    if helped:
        PersonNotes(game, 0).mark_helped()
    return game


def climbed(player: User) -> None:
    wins = ("finn", "finn", "june", "otto", "mabel")
    for number, name in enumerate(wins):
        player.keep(against(name, True, number, helped=name in ("otto", "mabel")))
    for number, name in enumerate(("june", "mabel", "kofi", "ravi"), len(wins)):
        player.keep(against(name, False, number))


def play_day(player: User, day: date, preset: str, level: str) -> None:
    """That level plays the person's cards."""
    sitting = player.store.sit_to_day(day, preset, player.store.settings.player())
    while not sitting.game.table.result:
        seat = sitting.game.table.to_move
        sitting.play(
            computer(days.OPPONENT if seat else level, seat).choose(sitting.game.view(seat))
        )


def days_played(player: User) -> None:
    for ago in (0, 1, 3):
        play_day(player, date.today() - timedelta(ago), "gin", "normal")


def greeted() -> Game:
    """A game that begins with a greeting from Kofi."""
    chairs = Seat("You", "human"), regular_chair("kofi")
    games = (deal_to(VARIANTS["rummy"].defaults, chairs, number) for number in range(99))
    return next(game for game in games if remarks([watched(game.hand)], ("", "kofi"), [0]))
