"""The game file: the cards as dealt and the moves as played, in JSON."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

import msgspec
from msgspec import Struct

from rummy.game.game import LEVELS, Game, Seat, check_seed
from rummy.game.hand import Hand
from rummy.game.json_text import read_json
from rummy.rules.cards import Card, row, spell
from rummy.rules.dealing import check_players, whole_pack
from rummy.rules.options import Rules, read_rules, write_rules
from rummy.rules.referee import referee
from rummy.rules.state import Deal

FORMAT = 3
# A game that leaves these at their defaults is written as format 1, which older releases read.
_FORMAT_2_OPTIONS = frozenset(
    (
        "packs",
        "jokers",
        "joker_swap",
        "hand_size",
        "rummy_call",
        "spades_double",
        "next_dealer",
        "hollywood",
    )
)
MOST_BYTES = 5 * 2**20
# Notes nested to the edge of the stack would load, and then fail to save from a deeper call.
DEEPEST_NOTES = 200


class BadGameFile(ValueError):
    """A file that is no game. The message names the cause and the place."""


class _Version(Struct):
    format: int


class _WrittenHand(Struct):
    dealer: int
    cards: list[str]
    pile: str
    stock: str
    moves: list[str]
    reshuffles: list[str] = []


class _WrittenGame(Struct, omit_defaults=True):
    format: int
    rules: dict[str, Any]
    seats: list[Seat]
    seed: int
    hands: list[Any]
    notes: dict[str, Any] = {}


# The game is saved after every move, so a finished hand is spelled out only once.
_spelled: WeakKeyDictionary[Hand, msgspec.Raw] = WeakKeyDictionary()


def dumps(game: Game) -> str:
    """Raises ValueError rather than give a file that is too large to be read again."""
    compact = encode(game, game.notes)
    for data in (msgspec.json.format(compact, indent=1), compact):
        if len(data) < MOST_BYTES:
            return data.decode() + "\n"
    raise ValueError("with its notes the game is over 5 MiB, too large for a game file")


def encode(game: Game, notes: dict[str, Any]) -> bytes:
    hands = [_spelled.get(hand) or _write_hand(hand) for hand in game.hands]
    rules = write_rules(game.rules)
    version = 3 if game.rules.preset == "romme" else 1 if _FORMAT_2_OPTIONS.isdisjoint(rules) else 2
    return msgspec.json.encode(
        _WrittenGame(version, rules, list(game.seats), game.seed, hands, notes)
    )


def _write_hand(hand: Hand) -> msgspec.Raw:
    deal = hand.deal
    written = _WrittenHand(
        deal.dealer,
        list(map(spell, deal.cards)),
        spell(deal.pile),
        spell(deal.stock),
        list(map(str, hand.moves)),
        list(map(spell, hand.reshuffles)),
    )
    spelled = msgspec.Raw(msgspec.json.encode(written))
    if hand.state.table.result:
        _spelled[hand] = spelled
    return spelled


def load(path: Path) -> Game:
    """Raises BadGameFile or OSError."""
    with path.open("rb") as file:
        return loads(file.read(MOST_BYTES + 1))


def loads(text: str | bytes) -> Game:
    written = _decode(text)
    with _place("rules"):
        rules = read_rules(written.rules)
    with _place("seats"):
        check_players(rules, len(written.seats))
        seats = [_read_seat(seat) for seat in written.seats]
    with _place("seed"):
        check_seed(written.seed)
    if _depth(written.notes) > DEEPEST_NOTES:
        raise BadGameFile(f"notes: nested more than {DEEPEST_NOTES} deep")
    with _place("not a game file"):
        msgspec.json.encode((written.notes, seats))  # a lone surrogate parses, but can't be saved
    game = None
    for number, raw in enumerate(written.hands, 1):
        with _place(f"hand {number}"):
            hand = msgspec.convert(raw, _WrittenHand)
            deal = _read_deal(hand, rules, len(seats))
            if game:
                game.add_hand(deal)
            else:
                game = Game(rules, seats, written.seed, deal)
        _play_moves(game, hand)
    if game is None:
        raise BadGameFile("hands: a game needs at least one hand")
    game.notes = written.notes
    return game


@contextmanager
def _place(where: str) -> Iterator[None]:
    try:
        yield
    except RecursionError:
        raise BadGameFile(f"{where}: it is nested too deeply") from None
    except (ValueError, msgspec.DecodeError) as error:
        raise BadGameFile(f"{where}: {error}") from None


def _decode(text: str | bytes) -> _WrittenGame:
    if not isinstance(text, str | bytes | bytearray):
        raise TypeError(f"loads wants a game file's text or bytes, not a {type(text).__name__}")
    data = text.encode(errors="surrogatepass") if isinstance(text, str) else text
    if len(data) > MOST_BYTES:
        raise BadGameFile("the file is over 5 MiB, too large for a game")
    with _place("not a game file"):
        parsed = read_json(data)
        version = msgspec.convert(parsed, _Version).format
    if version > FORMAT:
        raise BadGameFile(f"format {version} comes from a newer Rummy; this one reads {FORMAT}")
    if version < 1:
        raise BadGameFile(f"there is no format {version}")
    with _place("not a game file"):
        return msgspec.convert(parsed, _WrittenGame)


def _depth(notes: object) -> int:
    depth, layer = 0, [notes]
    while layer := [held for held in layer if isinstance(held, dict | list)]:
        depth += 1
        layer = [v for held in layer for v in (held.values() if isinstance(held, dict) else held)]
    return depth


def _read_seat(seat: Seat) -> Seat:
    player = seat.player.strip().lower()
    if player not in ("human", *LEVELS):
        raise ValueError(f"a player is human, {', '.join(LEVELS)}; not {seat.player[:40]!r}")
    return Seat(seat.name, player)


def _read_deal(hand: _WrittenHand, rules: Rules, players: int) -> Deal:
    deal = Deal(hand.dealer, tuple(map(row, hand.cards)), row(hand.pile), row(hand.stock))
    if not 0 <= deal.dealer < players:
        raise ValueError(f"the dealer must be a seat from 0 to {players - 1}, not {deal.dealer}")
    if len(deal.cards) != players:
        raise ValueError(f"cards needs one entry for each of {players} seats")
    places = (*deal.cards, deal.pile, deal.stock)
    try:
        _check_cards([card for place in places for card in place], whole_pack(rules))
    except ValueError as error:
        # The mistake may be in the rules rather than in the cards.
        packs = "one pack" if rules.packs == 1 else "two packs"
        jokers = f"{rules.jokers_in_pack} jokers, each written JK" if rules.jokers else "no jokers"
        raise ValueError(f"{error}; the rules call for {packs} and {jokers}") from None
    referee(rules).check_deal(deal)
    return deal


def _check_cards(cards: Iterable[Card], wanted: Iterable[Card]) -> None:
    found, needed = Counter(cards), Counter(wanted)
    for card in found - needed:
        if not needed[card]:
            raise ValueError(f"{card} does not belong")
        times = "twice" if found[card] == 2 else f"{found[card]} times"
        raise ValueError(f"{card} appears {times}, and there should be {needed[card]}")
    if missing := sorted((needed - found).elements()):
        more = f" and {len(missing) - 12} more" if len(missing) > 12 else ""
        raise ValueError(f"{spell(missing[:12])}{more} {'are' if missing[1:] else 'is'} missing")


def _play_moves(game: Game, hand: _WrittenHand) -> None:
    def reshuffle(pile: tuple[Card, ...]) -> tuple[Card, ...]:
        done = len(game.hand.reshuffles)
        with _place(f"reshuffle {done + 1}"):
            if done == len(hand.reshuffles):
                raise ValueError("it is missing from reshuffles")
            stock = row(hand.reshuffles[done])
            _check_cards(stock, pile)
        return stock

    try:
        for move in hand.moves:
            game.play_with(move, reshuffle)
    except ValueError as error:
        place = f"hand {len(game.hands)}, move {len(game.hand.moves) + 1}"
        raise BadGameFile(f"{place}: {error}") from None
