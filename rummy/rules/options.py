"""The games and their options. Setup, help and the file check all read this declaration."""

from collections.abc import Mapping
from typing import Any, Literal, TypeAlias

from msgspec import Struct, json
from msgspec.structs import replace

Preset: TypeAlias = Literal["rummy", "traditional", "rummy500", "gin", "romme"]
Aces: TypeAlias = Literal["low", "high_or_low", "around", "high"]
Value: TypeAlias = str | int | bool | None


class Rules(Struct, frozen=True, cache_hash=True):
    """Every option's value. An option that a game does not offer is fixed at that game's value."""

    preset: Preset
    target: int
    deals: int | None = None
    melds_per_turn: Literal["any", "one"] = "any"
    layoff_needs_meld: bool = False
    aces: Aces = "low"
    ace_points: int = 1
    must_discard_last: bool = False
    going_rummy: Literal["off", "double", "plus_10"] = "off"
    stock_end: Literal["turn_once", "reshuffle", "end_hand"] = "turn_once"
    blocked_hand: Literal["no_score", "lowest_wins"] = "no_score"
    scoring: Literal["winner", "penalty"] = "winner"
    settle: bool = False
    top_discard: Literal["free", "must_play", "to_open"] = "free"
    card_values: Literal["face", "fives"] = "face"
    knock_limit: int | Literal["oklahoma"] = 10
    gin_bonus: int = 25
    undercut_bonus: int = 25
    box_bonus: int = 25
    game_bonus: int = 100
    big_gin: bool = True
    packs: int = 1
    jokers: bool = False
    joker_swap: bool = False
    hand_size: int | None = None
    rummy_call: bool = False
    spades_double: bool = False
    next_dealer: Literal["alternate", "winner", "loser"] = "alternate"
    hollywood: bool = False
    opening: int = 0
    joker_count: int | None = None  # None is two for each pack
    joker_limit: bool = False
    swap_from_set: Literal["any", "last"] = "any"
    joker_points: int = 15

    @property
    def variant(self) -> "Variant":
        return VARIANTS[self.preset]

    @property
    def jokers_in_pack(self) -> int:
        return (self.joker_count or 2 * self.packs) if self.jokers else 0

    def describe(self, option: str) -> str:
        """The sentence for that option's value."""
        return self.variant.option(option).describe(getattr(self, option))


class Choice(Struct, frozen=True):
    value: Value
    label: str
    sentence: str


class Option(Struct, frozen=True):
    """An option takes one of its choices, or one of its numbers, which `sentence` describes."""

    label: str
    choices: tuple[Choice, ...] = ()
    numbers: range = range(0)
    sentence: str = ""
    usual: tuple[int, ...] = ()  # the numbers that the setup offers at one click

    def choice(self, value: object) -> Choice | None:
        # True == 1 in Python, but not in a game file.
        return next(
            (c for c in self.choices if type(c.value) is type(value) and c.value == value), None
        )

    def allows(self, value: object) -> bool:
        return self.choice(value) is not None or (type(value) is int and value in self.numbers)

    def describe(self, value: Value) -> str:
        chosen = self.choice(value)
        return chosen.sentence if chosen else self.sentence.format(value)


def _choices(label: str, *choices: tuple[Value, str, str]) -> Option:
    return Option(label, tuple(Choice(*choice) for choice in choices))


OPTIONS: Mapping[str, Option] = {
    "target": Option("Play to", numbers=range(1, 10_001), sentence="The game is played to {}."),
    "deals": Option(
        "Fixed hands",
        (Choice(None, "Off", "The game lasts until someone reaches the target."),),
        range(1, 101),
        "The number of hands in the game is {}.",
    ),
    "melds_per_turn": _choices(
        "Melds in a turn",
        ("any", "Any number", "You may put down any number of new melds in a turn."),
        ("one", "One", "You may put down only one new meld in a turn."),
    ),
    "layoff_needs_meld": _choices(
        "Laying off",
        (False, "Any time", "You may lay off before you have a meld of your own."),
        (True, "After a meld", "You may lay off only once you have put down a meld."),
    ),
    "aces": _choices(
        "Aces in runs",
        ("low", "Low", "Aces are low: A-2-3 is a run, but Q-K-A is not."),
        ("high_or_low", "High or low", "A-2-3 and Q-K-A are runs, but K-A-2 is not."),
        ("around", "Around", "Runs may turn the corner: A-2-3, Q-K-A and K-A-2."),
    ),
    "ace_points": _choices(
        "An ace counts",
        (1, "1", "An ace left in your hand counts 1."),
        (11, "11", "An ace left in your hand counts 11."),
        (15, "15", "An ace left in your hand counts 15."),
    ),
    "must_discard_last": _choices(
        "Going out",
        (False, "Any way", "Your last card may be melded, laid off or discarded."),
        (True, "By a discard", "To go out you must discard your last card."),
    ),
    "going_rummy": _choices(
        "Going rummy",
        ("off", "No bonus", "Going out all in one turn earns nothing extra."),
        ("double", "Double", "Going out all in one turn doubles the hand’s score."),
        ("plus_10", "Plus 10", "Going out all in one turn adds 10 to the hand’s score."),
    ),
    "stock_end": _choices(
        "When the stock runs out",
        ("turn_once", "Turn once", "The pile is turned over, once, to make a new stock."),
        ("reshuffle", "Reshuffle", "The pile is shuffled into a new stock, three times at most."),
        ("end_hand", "End hand", "With no stock left, a pass ends the hand."),
    ),
    "blocked_hand": _choices(
        "If no one goes out",
        ("no_score", "No score", "If no one goes out, no one scores."),
        ("lowest_wins", "Lowest wins", "If no one goes out, the lowest hand does best."),
    ),
    "scoring": _choices(
        "Scoring",
        ("winner", "Winner scores", "Going out scores the others’ cards. Highest total wins."),
        ("penalty", "Penalties", "Cards left in your hand count against you. Lowest total wins."),
    ),
    "settle": _choices(
        "Settling up",
        (False, "No chips", "The game is played for points alone."),
        (True, "In chips", "At the end, each pair settles its difference in chips."),
    ),
    "top_discard": _choices(
        "The top discard",
        ("free", "May be kept", "The top discard, taken alone, may be kept in your hand."),
        ("must_play", "Must be played", "Even the top discard must be played when it is taken."),
    ),
    "card_values": _choices(
        "Card values",
        ("face", "Face value", "Cards count their number, pictures 10, an ace 15 (1 if low)."),
        ("fives", "In fives", "2 to 9 count 5, ten to king 10, an ace 15 (5 if low)."),
    ),
    "knock_limit": Option(
        "Knock limit",
        (
            Choice(
                "oklahoma", "Oklahoma", "The first upcard sets the limit; an ace means gin only."
            ),
        ),
        range(11),
        "You may knock with deadwood of {} or less.",
    ),
    "gin_bonus": Option("Gin bonus", (), range(1, 101), "Gin earns a bonus of {}."),
    "undercut_bonus": Option(
        "Undercut bonus", (), range(1, 101), "An undercut earns a bonus of {}."
    ),
    "box_bonus": Option("Box bonus", (), range(101), "At the end, each hand won adds {}."),
    "game_bonus": Option(
        "Game bonus", (), range(1001), "Winning the game adds {}, doubled for a shutout."
    ),
    "big_gin": _choices(
        "Big gin",
        (True, "Allowed", "Melding all 11 cards scores 6 more than gin."),
        (False, "Not allowed", "Every knock needs a discard."),
    ),
    "packs": _choices(
        "Packs",
        (1, "One", "The game is played with one pack."),
        (2, "Two", "Two packs are shuffled together."),
    ),
    "jokers": _choices(
        "Jokers",
        (False, "None", "There are no jokers."),
        (True, "Wild", "Each pack has two jokers, which may stand for any card."),
    ),
    "joker_swap": _choices(
        "A joker on the table",
        (False, "Stays", "A joker stays where it was played."),
        (True, "Can be won", "You may put the real card in a joker’s place, and take the joker."),
    ),
    "hand_size": Option(
        "Cards dealt",
        (Choice(None, "Usual", "The number of cards dealt depends on the number of players."),),
        range(5, 14),
        "Each player is dealt {} cards.",
    ),
    "rummy_call": _choices(
        "Calling “Rummy!”",
        (False, "No calls", "A discard stays in the pile, even if it fits a meld."),
        (True, "Allowed", "Call “Rummy!” on a discard that fits a meld, and score it."),
    ),
    "spades_double": _choices(
        "A spade turned up",
        (False, "No change", "The suit of the first upcard makes no difference."),
        (True, "Doubles", "If the first upcard is a spade, the hand scores double."),
    ),
    "next_dealer": _choices(
        "The next dealer",
        ("alternate", "In turn", "The players take turns to deal."),
        ("winner", "Winner", "The winner of a hand deals the next."),
        ("loser", "Loser", "The loser of a hand deals the next."),
    ),
    "hollywood": _choices(
        "Score sheet",
        (False, "One game", "One game is scored at a time."),
        (True, "Hollywood", "Three games are scored at once, in three columns."),
    ),
    "opening": Option(
        "Points to open",
        numbers=range(61),
        sentence="Your first melds must be worth {} or more, all in one turn.",
        usual=(30, 40, 51),
    ),
    "joker_count": _choices(
        "Jokers",
        (2, "Two", "There are two jokers, which may stand for any card."),
        (4, "Four", "There are four jokers, which may stand for any card."),
        (6, "Six", "There are six jokers, which may stand for any card."),
    ),
    "joker_limit": _choices(
        "Jokers in a meld",
        (True, "Limited", "No more jokers than real cards, and never two in a row."),
        (False, "Any number", "A meld needs only one card that is not a joker."),
    ),
    "swap_from_set": _choices(
        "A joker in a set",
        ("any", "Any suit", "Any suit that a set lacks wins its joker."),
        ("last", "Last suit", "Only the fourth suit wins the joker from a set."),
    ),
    "joker_points": _choices(
        "A joker counts",
        *((n, str(n), f"A joker left in your hand counts {n}.") for n in (15, 20, 25, 30)),
    ),
}


# The house rules as the setup groups them: every option but the length of the game.
GROUPS: Mapping[str, tuple[str, tuple[str, ...]]] = {
    "cards": (
        "Cards",
        (
            *("jokers", "joker_swap", "joker_count", "joker_limit", "swap_from_set"),
            *("packs", "hand_size", "aces"),
        ),
    ),
    "play": (
        "Play",
        (
            *("opening", "melds_per_turn", "layoff_needs_meld", "top_discard", "rummy_call"),
            *("must_discard_last", "stock_end", "knock_limit", "big_gin", "next_dealer"),
        ),
    ),
    "scoring": (
        "Scoring",
        (
            *("scoring", "card_values", "ace_points", "joker_points", "going_rummy"),
            *("blocked_hand", "settle", "hollywood", "spades_double"),
            *("gin_bonus", "undercut_bonus", "box_bonus", "game_bonus"),
        ),
    ),
}


class NamedTable(Struct, frozen=True):
    """House rules that go by a name."""

    id: str
    name: str
    options: Mapping[str, Value]
    players: int = 2  # at least


class Variant(Struct, frozen=True):
    name: str
    motto: str
    emblem: str  # the cards on its tile
    defaults: Rules
    options: tuple[str, ...]
    cards_dealt: Mapping[int, int]  # by the number of players
    tables: tuple[NamedTable, ...] = ()
    usual_targets: tuple[int, ...] = (50, 100, 150)
    one_pack_seats: int = 6  # more players than this need two packs
    spread_pile: bool = False  # every card of the pile is in sight, and may be dug for
    table_scores: bool = False  # a card on the table scores for whoever put it there
    knocking: bool = False  # melds stay in the hand until a knock
    must_open: bool = False  # a player's first melds must be worth `opening` together
    own_options: Mapping[str, Option] = {}  # those whose values differ from the other games'
    targets_by_players: Mapping[int, int] = {}  # where one target does not suit every table

    def option(self, name: str) -> Option:
        """The option as this game offers it."""
        return self.own_options.get(name, OPTIONS[name])

    def target_for(self, players: int) -> int:
        """The target that the setup proposes."""
        return self.targets_by_players.get(players, self.defaults.target)


_RUMMY_DEAL = {2: 10, 3: 7, 4: 7, 5: 6, 6: 6}
_RUMMY_OPTIONS = (
    "target",
    "deals",
    "melds_per_turn",
    "layoff_needs_meld",
    "aces",
    "ace_points",
    "must_discard_last",
    "going_rummy",
    "stock_end",
    "blocked_hand",
    "scoring",
    "settle",
    "packs",
    "jokers",
    "joker_swap",
    "hand_size",
)
_RUMMY_TABLES = (
    NamedTable("jokers", "Jokers wild", {"jokers": True, "joker_swap": True}),
    NamedTable("block", "Block Rummy", {"stock_end": "end_hand", "blocked_hand": "lowest_wins"}),
    NamedTable("big", "Big table", {"packs": 2, "jokers": True, "blocked_hand": "lowest_wins"}, 6),
)
_KALOOKI: Mapping[str, Value] = {
    "joker_count": 2,
    "joker_limit": False,
    "swap_from_set": "last",
    "joker_points": 15,
    "aces": "high",
    "top_discard": "to_open",
    "going_rummy": "off",
    "target": 151,
}

VARIANTS: Mapping[str, Variant] = {
    "rummy": Variant(
        "Rummy",
        "Meld and go out first",
        "5H 6H 7H",
        Rules("rummy", 50),
        _RUMMY_OPTIONS,
        _RUMMY_DEAL,
        _RUMMY_TABLES,
    ),
    "traditional": Variant(
        "Traditional",
        "One new meld a turn",
        "QC QD QS",
        Rules("traditional", 100, melds_per_turn="one", stock_end="reshuffle"),
        _RUMMY_OPTIONS,
        _RUMMY_DEAL,
        _RUMMY_TABLES,
    ),
    "rummy500": Variant(
        "Rummy 500",
        "Dig deep into the pile",
        "QH KH AH",
        Rules("rummy500", 500, aces="high_or_low", ace_points=15, stock_end="end_hand"),
        (
            "target",
            "deals",
            "top_discard",
            "card_values",
            "must_discard_last",
            "settle",
            "packs",
            "jokers",
            "hand_size",
            "rummy_call",
        ),
        {2: 13, 3: 7, 4: 7, 5: 7, 6: 7},
        (
            NamedTable("jokers", "500 with jokers", {"jokers": True}),
            NamedTable("calls", "Call “Rummy!”", {"jokers": True, "rummy_call": True}),
            NamedTable("big", "Big table", {"packs": 2, "jokers": True}, 6),
        ),
        usual_targets=(250, 500, 750),
        one_pack_seats=4,
        spread_pile=True,
        table_scores=True,
    ),
    "gin": Variant(
        "Gin Rummy",
        "Hide melds, then knock",
        "AC AD AS",
        Rules("gin", 100, stock_end="end_hand"),
        (
            "target",
            "knock_limit",
            "gin_bonus",
            "undercut_bonus",
            "box_bonus",
            "game_bonus",
            "big_gin",
            "spades_double",
            "next_dealer",
            "hollywood",
        ),
        {2: 10},
        (
            NamedTable("oklahoma", "Oklahoma", {"knock_limit": "oklahoma", "spades_double": True}),
            NamedTable("hollywood", "Hollywood", {"hollywood": True}),
            NamedTable("straight", "Straight Gin", {"knock_limit": 0}),
        ),
        knocking=True,
    ),
    "romme": Variant(
        "Rommé",
        "Two packs, 40 to open",
        "QS JK AS",
        Rules(
            "romme",
            200,
            aces="high_or_low",
            ace_points=11,
            must_discard_last=True,
            going_rummy="double",
            stock_end="reshuffle",
            blocked_hand="lowest_wins",
            scoring="penalty",
            top_discard="must_play",
            packs=2,
            jokers=True,
            joker_swap=True,
            opening=40,
            joker_count=6,
            joker_limit=True,
            joker_points=20,
        ),
        (
            *("target", "deals", "opening", "top_discard", "joker_count", "joker_limit"),
            *("swap_from_set", "joker_points", "aces", "hand_size", "ace_points"),
            *("going_rummy", "scoring", "settle"),
        ),
        dict.fromkeys(range(2, 7), 13),
        (
            NamedTable("thirty", "Rommé 30", {"opening": 30, "top_discard": "free"}),
            NamedTable("kalooki", "Kalooki", _KALOOKI),
            NamedTable("kalooki51", "Kalooki 51", {**_KALOOKI, "opening": 51}),
        ),
        usual_targets=(120, 300, 500),
        must_open=True,
        own_options={
            "top_discard": _choices(
                "The top discard",
                ("must_play", "Play it", "A discard that you take must be played in that turn."),
                ("to_open", "To open", "Until you have opened, take a discard only to open."),
                ("free", "Keep it", "A discard that you take may be kept in your hand."),
            ),
            "aces": _choices(
                "Aces in runs",
                ("high_or_low", "High or low", "A-2-3 and Q-K-A are runs, but K-A-2 is not."),
                ("high", "High", "Aces are high: Q-K-A is a run, but A-2-3 is not."),
            ),
            "hand_size": replace(OPTIONS["hand_size"], numbers=range(7, 14)),
        },
        # Each makes a game of about eight hands.
        targets_by_players={2: 120, 3: 300, 4: 300, 5: 500, 6: 500},
    ),
}


def read_rules(written: Mapping[str, Any]) -> Rules:
    """Rules from a preset and its options. A ValueError names whatever is wrong."""
    if not isinstance(written, Mapping):
        raise ValueError('the rules must be a preset and its options, like {"preset": "rummy"}')
    given = {name: v.strip().lower() if isinstance(v, str) else v for name, v in written.items()}
    preset = given.pop("preset", None)
    if not isinstance(preset, str) or preset not in VARIANTS:
        raise ValueError(f"the preset must be one of {', '.join(VARIANTS)}, not {preset!r:.40}")
    variant = VARIANTS[preset]
    for name, value in given.items():
        if name not in variant.options:
            raise ValueError(f"{variant.name} has no option {name!r:.40}")
        if not (option := variant.option(name)).allows(value):
            raise ValueError(f"{name} must be {_allowed(option)}, not {value!r:.40}")
    rules = replace(variant.defaults, **given)
    if rules.going_rummy != "off" and rules.melds_per_turn == "one":
        raise ValueError("going_rummy needs melds_per_turn to be any")
    if rules.joker_swap and not rules.jokers:
        raise ValueError("joker_swap needs jokers to be true")
    return rules


def write_rules(rules: Rules) -> dict[str, Value]:
    """The preset, and the options that differ from it."""
    variant = rules.variant
    return {"preset": rules.preset} | {
        name: getattr(rules, name)
        for name in variant.options
        if getattr(rules, name) != getattr(variant.defaults, name)
    }


def _allowed(option: Option) -> str:
    values = [json.encode(choice.value).decode() for choice in option.choices]
    if option.numbers:
        values.append(f"a whole number from {option.numbers[0]} to {option.numbers[-1]}")
    return " or ".join(values)
