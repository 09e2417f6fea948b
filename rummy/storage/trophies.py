"""The trophies, and which of them a person's games have earned."""

from collections.abc import Iterable

from msgspec import Struct

from rummy.players.regulars import REGULARS
from rummy.storage.summaries import Summary


class Trophy(Struct, frozen=True):
    id: str
    name: str
    task: str
    shape: str  # one of those in ui/paint/trophies.py


# Roughly from the commonest to the rarest.
TROPHIES = (
    Trophy("first-win", "First win", "Win a game", "cup"),
    Trophy("unaided", "All your own", "Win a game with no hints", "medal"),
    Trophy("gin", "Gin!", "Go gin", "bell"),
    Trophy("undercut", "Undercut", "Undercut a knock in Gin", "diamond"),
    Trophy("joker-thief", "Joker thief", "Win a joker from a meld", "jester"),
    Trophy("four-aces", "Four aces", "Meld all four together", "ace"),
    Trophy("deep-digger", "Deep digger", "Take ten cards at once in Rummy 500", "spade"),
    Trophy("big-hand", "Big hand", "Score 150 in a hand of Rummy 500", "heart"),
    Trophy("one-turn", "Rummy!", "Go out in one turn", "bolt"),
    Trophy("grand-entrance", "Grand entrance", "Open and go out in one turn of Rommé", "key"),
    Trophy("comeback", "Comeback", "Win from half the target behind", "shield"),
    Trophy("clean-sweep", "Clean sweep", "Win every hand in a game of three or more", "flag"),
    Trophy("full-table", "Full table", "Win a game of four players or more", "club"),
    Trophy("long-run", "Long run", "Meld a run of seven", "fan"),
    Trophy("seven-deals", "Seven deals", "Play the deals of any seven days", "week"),
    Trophy("past-expert", "Past the master", "Beat Expert on a day’s deal, with no hints", "sun"),
    Trophy("big-gin", "Big gin", "Meld all eleven cards in Gin", "goblet"),
    Trophy("all-five", "All five", "Win each of the five games", "star"),
    Trophy("halfway", "Halfway up", "Beat five of the regulars", "steps"),
    Trophy("top-rung", "Top rung", "Beat Mei", "crown"),
)


def earned(games: Iterable[Summary]) -> list[Trophy]:
    games = [game for game in games if not game.opened]
    wins = [game for game in games if game.won]
    beaten = {game.regular for game in wins} & REGULARS.keys()
    days = [game.day for game in games if game.day and game.hands]
    over_many = {
        "seven-deals": len({day.date for day in days}) >= 7,
        "past-expert": any(g.day and not g.helped and (g.day.past_expert or 0) > 0 for g in games),
        "all-five": len({game.preset for game in wins}) >= 5,
        "halfway": len(beaten) >= 5,
        "top-rung": "mei" in beaten,
    }
    feats = {feat for game in games for feat in game.feats}
    return [trophy for trophy in TROPHIES if trophy.id in feats or over_many.get(trophy.id)]


def brought_by(game: Summary, games: Iterable[Summary]) -> list[Trophy]:
    """The trophies that this game earned and no other game had, the rarest first."""
    others = [other for other in games if other.identity != game.identity]
    before = earned(others)
    return [trophy for trophy in reversed(earned([*others, game])) if trophy not in before]
