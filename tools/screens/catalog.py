"""Every screen of the game, worst cases included, and how to get there."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pygame
from msgspec import Struct

from rummy.game.game import Game, Seat, new_game
from rummy.players.computer import computer
from rummy.rules.moves import Discard, LayOff, Meld
from rummy.sitting.notes import disown
from tools.screens.positions import many_melds, play_game, play_hand, position
from tools.screens.room import climbed, days_played, greeted
from tools.screens.tables import TABLES
from tools.screens.user import User


class Screen(Struct, frozen=True):
    game: Callable[[], Game] | None
    # A control to click, "key:NAME" to press, "type:TEXT", or "point:CONTROL" to point at.
    steps: tuple[str, ...] = ()
    kept: int = 0  # past games in the data folder
    furnish: Callable[[User], None] | None = None  # puts anything else there


def _table() -> Game:
    moves = [
        *("draw", "discard JS", "draw", "meld AC 2C 3C", "meld 6D 7D 8D", "discard 8C"),
        *("draw", "meld QS QH QC", "discard TS", "draw"),
    ]
    hands = "4S 5S KS 3H JH TC 9D", "AC 2C 3C 6D 7D 8D 8C", "QS QH QC TS 2D 9H 4H"
    return position(*hands, top="JS 5H 7C KD", moves=moves, target=100, player="hard")


def _crowded() -> Game:
    moves = [
        *("draw", "discard 8S", "draw", "meld 4C 5C 6C 7C", "meld KS KH KD"),
        *("meld 8D 9D TD JD QD", "discard 6H"),
    ]
    return position(
        "AS 3S 6S 9S TS 2H 5H 8H JH QH 2C TC QC AD 3D 5D",
        "4C 5C 6C 7C KS KH KD 8D 9D TD JD QD 2S AH 7D 3C 8C",
        pile="QS 4D 9C 7H AC JS 3H 5S 2D JC TH 4S 6D 9H 7S 4H",
        top="8S 6H",
        moves=moves,
        preset="rummy500",
    )


def _full_hand() -> Game:
    spades, hearts = (" ".join(rank + suit for rank in "A23456789TJQK") for suit in "SH")
    return position(f"{spades} {hearts[:-3]}", "KH", pile="2C", stock="3C", preset="rummy500")


def _long_run() -> Game:
    run = " ".join(f"{rank}S" for rank in "A23456789TJQK")
    moves = ["draw", f"meld {run}", "meld 4H 4D 4C"]
    return position(f"{run} 4H 4D 4C 9H QD", "KH 3C", moves=moves)


def _gin(*moves: str, target: int = 100) -> Callable[[], Game]:
    hands = "5S 6S 7S 5C 6C 7C 5D 6D 7D 4H", "3S 4S 9C 9D 9H 8C 2D JH QH KD"
    return lambda: position(*hands, pile="KH", top="QS", moves=moves, preset="gin", target=target)


def _played(preset: str, players: int, hands: int, **rules: object) -> Callable[[], Game]:
    return lambda: play_game(new_game({"preset": preset, **rules}, players, seed=11), hands)


def _long_names() -> Game:
    game = play_hand(new_game({"preset": "rummy"}, 4, seed=3))
    names = "Александра Константиновна", "W" * 300, "Ελένη", "{0} %s [KS]"
    game.seats = tuple(
        Seat(name, seat.player) for name, seat in zip(names, game.seats, strict=True)
    )
    return game


def _careless(preset: str, players: int) -> Callable[[], Game]:
    """Two hands, the last played by Easy, which leaves a review something to say."""

    def played() -> Game:
        length = {"target": 150} if preset == "gin" else {"deals": 3}
        game = play_hand(new_game({"preset": preset, **length}, players, seed=6))
        game.next_hand()
        return play_hand(game, "easy")

    return played


def _missed_way_out(target: int = 50) -> Game:
    moves = ["draw", "discard 7D", "draw", "meld 9S 9H 9C", "discard 3C"]
    return position("5D 6D KD", "9S 9H 9C", top="7D 3C", moves=moves, target=target)


def _won() -> Game:
    moves = ["draw", "meld 5H 6H 7H 8H 9H TH JH", "meld QS QC QD", "discard 2C"]
    held = "5H 6H 7H 8H 9H TH JH QS QC QD", "KS KD JC TD 9S 8C"
    return position(*held, top="2C", moves=moves)


def _romme(players: int, **rules: object) -> Callable[[], Game]:
    """Everyone draws from the stock, puts down what they can, and discards a card at random."""

    def played() -> Game:
        game, chance = new_game({"preset": "romme", **rules}, players, seed=11), Random(1)
        while not game.table.result:
            game.play("draw")
            while down := [m for m in game.legal_moves() if isinstance(m, Meld | LayOff)]:
                game.play(down[0])
            game.play(chance.choice([m for m in game.legal_moves() if isinstance(m, Discard)]))
        return game

    return played


def _crowded_end(players: int, melds: int, held: int) -> Callable[[], Game]:
    """Two packs. The first two seats share the melds, and the first goes out with a joker."""

    def played() -> Game:
        runs = [f"{a}{s} {b}{s} {c}{s}" for a, b, c in ("A23", "456", "789", "TJQ") for s in "SHDC"]
        laid = (runs * 2)[:melds]
        spare = " ".join([*(runs * 2)[melds:], "KS KH KD KC KH KD KC"]).split()
        few = [spare.pop() for _ in range(players - 2)]
        mine, theirs = laid[::2], laid[1::2]
        hands = " ".join([*mine, "JK"]), " ".join([*theirs, "JK", *spare[: held - 1]]), *few
        moves = ["draw", *(f"meld {run}" for run in mine), "discard KS"]
        moves += ["draw", *(f"meld {run}" for run in theirs), f"discard {spare[0]}"]
        for taken, thrown in zip([spare[0], *few], few, strict=False):
            moves += [f"take {taken}", f"discard {thrown}"]
        moves += [f"take {few[-1] if few else spare[0]}", "layoff JK=4S 0"]
        rules = {"preset": "rummy500", "packs": 2, "jokers": True, "target": 999}
        game = position(*hands, pile="JK", top="KS JK", moves=moves, **rules)
        return play_hand(game)

    return played


def _with_people(game: Callable[[], Game], *names: str) -> Callable[[], Game]:
    def seated() -> Game:
        played = game()
        played.seats = (*(Seat(name, "human") for name in names), *played.seats[len(names) :])
        return played

    return seated


def _from_elsewhere() -> Game:
    game = _with_people(_played("rummy", 6, 2, target=999), *_SIX_NAMES)()
    disown(game)
    return game


def _big_table() -> Game:
    game = new_game({"preset": "rummy", "packs": 2, "jokers": True}, 6, seed=2)
    while game.table.turns < 18 or game.table.to_move:
        game.play(computer("easy").choose(game.view(game.table.to_move)))
    return game


def _hollywood_upset() -> Game:
    """The winner of one game wins the match."""
    return play_game(new_game({"preset": "gin", "hollywood": True}, 2, seed=7))


_RULES = ("change", "house-rules")
_ADDED = ("add-person", "type:Margaret", "done")
_FIVE_SEATS = ("change", "add:2", "add:3", "add:4")
_TOO_MANY_CARDS = (*_FIVE_SEATS, "house-rules", *["hand_size:plus"] * 3)
_SAVED = ("save-table", "type:Sunday at Nan’s", "save")
_SIX_NAMES = "Margaret Elizabeth", "Christopher", "Mary", "Jean-Baptiste", "Wilhelmina", "Al"
_TRIED = ("review", "try-again", "hand:KD", "discard", "wait", "wait")
_PRACTICE = ("menu", "practice")
_MISSED = (*_PRACTICE, "rest", "slips", "key:right", "key:space", "key:d", "wait", "wait")
_ODDS = ("key:c", "odds", "show-odds", "rest")
_DRAWN = ("pass", "pass", "draw")
SCREENS = {
    "first-screen": Screen(None),
    "first-screen-six": Screen(None, (*_FIVE_SEATS, *_ADDED, "back", "game:romme", "game:rummy")),
    "first-menu": Screen(None, ("menu",)),
    "setup": Screen(None, ("change",)),
    "setup-six": Screen(_table, ("players-and-game", "add:2", "add:3", "add:4", "add:5")),
    "setup-second-pack": Screen(None, ("game:rummy500", *_FIVE_SEATS)),
    "setup-two-people": Screen(None, ("game:gin", "change", *_ADDED)),
    "setup-too-many-cards": Screen(None, (*_TOO_MANY_CARDS, "done")),
    "seat": Screen(None, ("change", "add-person")),
    "seat-computer": Screen(None, ("change", "other:1", "level:hard", "seat:1")),
    "opponents": Screen(None, ("change", "other:1")),
    "someone-else": Screen(None, ("change", *_ADDED, "other:2")),
    "people": Screen(None, ("menu", "people", *_ADDED * 6)),
    "house-rules-too-many-cards": Screen(None, _TOO_MANY_CARDS),
    "house-rules-play": Screen(None, ("game:rummy500", *_RULES, "table:big", "group:play")),
    "house-rules-scoring": Screen(
        None, ("game:traditional", *_RULES, *_SAVED, "group:scoring", "going_rummy:double")
    ),
    "house-rules-gin-scoring": Screen(
        None, ("game:gin", *_RULES, "table:hollywood", "group:scoring")
    ),
    "house-rules-kalooki": Screen(None, ("game:romme", *_RULES, "table:kalooki", "group:play")),
    "house-rules-kalooki-cards": Screen(None, ("game:romme", *_RULES, "table:kalooki")),
    "save-table": Screen(None, (*_RULES, "jokers:True", *_SAVED, "save-table")),
    "target": Screen(None, ("change", "length:target")),
    "house-rules": Screen(None, _RULES),
    "house-rules-gin": Screen(None, ("game:gin", *_RULES)),
    "table": Screen(_table, ("hand:9D",)),
    "table-keyboard": Screen(_table, ("key:right", "key:space", "key:right", "key:m")),
    "table-dealt": Screen(lambda: new_game({"preset": "rummy"}, 2, seed=4)),
    "six-seats": Screen(lambda: many_melds("rummy", 6, 7), ("hand:KC",)),
    "fifteen-melds": Screen(lambda: many_melds("rummy", 3), ("hand:KC",)),
    "long-run": Screen(_long_run),
    "500-pile": Screen(_crowded, ("point:pile:TH",)),
    "500-owed": Screen(_crowded, ("pile:TH", "take")),
    "500-full-hand": Screen(_full_hand, ("point:pile:9D",)),
    "500-fifteen-melds": Screen(lambda: many_melds("rummy500", 4), ("hand:KC",)),
    "gin-offer": Screen(_gin()),
    "gin": Screen(_gin(*_DRAWN), ("hand:QS",)),
    "gin-knock": Screen(_gin(*_DRAWN), ("hand:QS", "knock")),
    "gin-showdown": Screen(_gin(*_DRAWN, "knock QS with 5S 6S 7S, 5C 6C 7C, 5D 6D 7D")),
    "gin-game-end": Screen(_played("gin", 2, 99)),
    "hand-end": Screen(_played("rummy", 3, 4, target=300)),
    "hand-end-six": Screen(_played("rummy", 6, 14, target=999)),
    "hand-end-500": Screen(_played("rummy500", 2, 2)),
    "hand-end-names": Screen(_long_names),
    "hand-end-six-people": Screen(_with_people(_played("rummy", 6, 2, target=999), *_SIX_NAMES)),
    "hand-end-500-four": Screen(_played("rummy500", 4, 2)),
    "hand-end-jokers": Screen(_played("rummy500", 6, 2, packs=2, jokers=True, rummy_call=True)),
    "hand-end-thirty-melds": Screen(_crowded_end(6, 30, 4)),
    "hand-end-thirty-cards": Screen(_crowded_end(6, 22, 30)),
    "hand-end-romme": Screen(_romme(2)),
    "hand-end-romme-six": Screen(_romme(6)),
    "game-end-romme-six": Screen(_romme(6, deals=1)),
    "help-romme": Screen(_romme(6), ("help",)),
    "hand-end-penalties": Screen(_played("rummy", 3, 2, scoring="penalty", target=150)),
    "hand-end-hollywood": Screen(_played("gin", 2, 6, hollywood=True, spades_double=True)),
    "whose-review": Screen(_with_people(_played("gin", 2, 1), "Ann", "Bob"), ("review",)),
    "score-sheet": Screen(_played("rummy", 6, 14, target=999), ("score-sheet",)),
    "score-sheet-unplayed": Screen(_table, ("menu", "score-sheet")),
    "new-game": Screen(_table, ("menu", "new-game")),
    "game-end-hollywood": Screen(_hollywood_upset),
    "game-end-penalties": Screen(
        _with_people(_played("rummy", 3, 99, scoring="penalty"), "Ann", "Bob")
    ),
    "statistics-people": Screen(
        None, ("game:gin", "change", *_ADDED, "back", "menu", "statistics"), kept=5
    ),
    "statistics-levels": Screen(None, ("menu", "statistics", "level")),
    "past-games-no-ones": Screen(
        _from_elsewhere,
        ("menu", "new-game", "deal", "menu", "statistics-and-past-games", "tab:games"),
    ),
    "help-jokers": Screen(None, (*_RULES, "table:big", "done", "key:f1")),
    "game-end": Screen(_played("rummy", 3, 99, settle=True)),
    "game-won": Screen(_won, kept=3),
    "game-lost": Screen(lambda: _missed_way_out(target=10)),
    "game-end-names": Screen(lambda: play_game(_long_names(), 99)),
    "game-end-six": Screen(_played("traditional", 6, 99, deals=3, settle=True)),
    "hint": Screen(_table, ("hint",)),
    "hint-500": Screen(_crowded, ("hint",)),
    "choices": Screen(_table, ("hand:4S", "hint", "hint")),
    "choices-500": Screen(_crowded, ("pile:TH", "take", "hint", "hint")),
    "odds": Screen(_crowded, _ODDS),
    "odds-six": Screen(_with_people(_big_table, _SIX_NAMES[0]), _ODDS),
    "odds-discard": Screen(_table, (*_ODDS, "odds:0")),
    "tracker": Screen(_table, ("key:c",)),
    "tracker-500": Screen(_crowded, ("key:c",)),
    "lesson": Screen(None, ("learn-to-play",)),
    "lesson-500": Screen(None, ("game:rummy500", "learn-to-play", "pile:QH")),
    "lesson-gin": Screen(None, ("game:gin", "learn-to-play", "pile")),
    "statistics-empty": Screen(_table, ("menu", "statistics-and-past-games")),
    "statistics": Screen(_table, ("menu", "statistics-and-past-games"), kept=3),
    "past-games": Screen(_table, ("menu", "statistics-and-past-games", "tab:games"), kept=12),
    "level-empty": Screen(_table, (*_PRACTICE, "tab:level")),
    "level": Screen(_table, (*_PRACTICE, "tab:level"), kept=1),
    "practice": Screen(_missed_way_out, _PRACTICE),
    "practice-people": Screen(_with_people(_played("gin", 2, 1), *_SIX_NAMES[:2]), _PRACTICE),
    "puzzle": Screen(None, ("game:rummy500", *_PRACTICE, "starter:19")),
    "puzzle-romme": Screen(None, ("game:romme", *_PRACTICE, "starter:19")),
    "puzzle-missed": Screen(_missed_way_out, _MISSED),
    "puzzle-shown": Screen(_missed_way_out, (*_MISSED, "show")),
    "review": Screen(_careless("rummy", 2), ("review",)),
    "review-gin": Screen(_careless("gin", 2), ("review", "more", "split:True", "moves:True")),
    "review-500": Screen(_careless("rummy500", 3), ("review",)),
    "review-more": Screen(_careless("rummy", 2), ("review", "more")),
    "review-one-slip": Screen(_missed_way_out, ("review",)),
    "review-clean": Screen(lambda: play_hand(_gin()(), "expert"), ("review",)),
    "review-names": Screen(_long_names, ("review",)),
    "decision": Screen(_careless("gin", 2), ("review", "more", "stop:2")),
    "decision-thirty-melds": Screen(_crowded_end(6, 30, 4), ("review", "more", "stop:2")),
    "game-summary": Screen(_played("gin", 2, 99, target=60), ("review",)),
    "game-summary-more": Screen(_played("gin", 2, 99, target=60), ("review", "rest", "more")),
    "game-summary-six": Screen(
        _played("rummy", 6, 99, deals=2), ("review", "rest", "more", "split:True")
    ),
    "try-again": Screen(_missed_way_out, ("review", "try-again")),
    "try-again-verdict": Screen(_missed_way_out, _TRIED),
    "played-on": Screen(_missed_way_out, (*_TRIED, "play-on", *["wait"] * 8)),
    "step-through": Screen(_careless("rummy", 2), ("review", "more", "key:s", *["key:right"] * 15)),
    "step-through-500": Screen(_played("rummy500", 3, 1), ("review", "more", "key:s", "finish")),
    "step-through-six": Screen(
        _careless("rummy", 6), ("review", "more", "key:s", "eyes:2", "finish", "previous")
    ),
    "step-through-romme": Screen(_played("romme", 6, 1), ("review", "more", "key:s", "finish")),
    "step-through-names": Screen(_long_names, ("review", "more", "key:s")),
    "whole-stock": Screen(_careless("gin", 2), ("review", "the-stock")),
    "whole-stock-romme": Screen(_romme(2), ("the-stock",)),
    "whose-cards": Screen(_careless("rummy", 6), ("review", "more", "play-their-cards")),
    "both-results": Screen(
        lambda: position("5D 6D 7D", "9S 9H 9C", top="8D 9D", moves=["draw", "meld 5D 6D 7D 8D"]),
        ("review", "more", "play-their-cards", *["wait"] * 4),
    ),
    "ladder-new": Screen(None, ("ladder",)),
    "ladder": Screen(None, ("ladder", "rest", "regular:ravi"), furnish=climbed),
    "ladder-people": Screen(
        None, ("game:traditional", "change", *_ADDED, "back", "ladder", "regular:mei")
    ),
    "trophies": Screen(None, ("ladder", "rest", "trophies"), furnish=climbed),
    "daily-new": Screen(None, ("daily",)),
    "daily-table": Screen(None, ("daily", "play")),
    "daily": Screen(None, ("game:gin", "daily"), furnish=days_played),
    "daily-expert": Screen(None, ("game:gin", "daily", "rest", "expert"), furnish=days_played),
    "remark": Screen(greeted, ("wait",)),
    "switcher": Screen(_table, ("switch-game",)),
    "menu": Screen(_table, ("menu",)),
    "menu-large-print": Screen(_table, ("menu", "settings", "large_print:True", "back", "menu")),
    "move-log": Screen(_table, ("menu", "move-log")),
    "move-log-long": Screen(_played("rummy500", 3, 1), ("menu", "move-log")),
    "game-number": Screen(_table, ("menu", "game-number")),
    "settings": Screen(_table, ("menu", "settings")),
    "settings-changed": Screen(
        _table,
        ("menu", "settings", "large_index:True", "four_colour:True", "felt:blue", "back:plum"),
    ),
    "help": Screen(_table, ("help",)),
    "help-controls": Screen(_crowded, ("help", "chapter:controls")),
}
SCREENS |= {name: Screen(*how) for name, how in TABLES.items()}


@contextmanager
def at(screen: Screen, size: tuple[int, int]) -> Iterator[User]:
    with TemporaryDirectory() as home:
        player = User(Path(home), screen.game() if screen.game else None, size)
        for seed in range(screen.kept):
            past = new_game({"preset": "gin" if seed > 2 else "rummy"}, 2, seed)
            player.keep(play_game(past, hands=99 if seed < 5 else 1))
        if screen.furnish:
            screen.furnish(player)
        for step in screen.steps:
            kind, _, name = step.partition(":")
            if kind == "key":
                player.press(name)
            elif kind == "type":
                player.type(name)
            elif kind == "wait":
                player.wait(2)
            elif kind == "rest":
                player.rest()
            elif kind == "point":
                player.mouse(pygame.MOUSEMOTION, player.where(name))
            else:
                player.click(step)
                player.post(pygame.WINDOWLEAVE)
        try:
            yield player
        finally:
            player.leave()
