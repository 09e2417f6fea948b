"""What a game came to, for each person who played it."""

import datetime
from statistics import fmean

from msgspec import Struct

from rummy.coach.level import Grade
from rummy.game.game import LEVELS, Game
from rummy.rules.opening import has_opened
from rummy.rules.standings import better, hand_winner
from rummy.sitting.days import day_of, experts_hand, lead
from rummy.sitting.feats import feats
from rummy.sitting.notes import GameNotes, PersonNotes, humans, regulars_of
from rummy.storage.folder import fingerprint, identity

PEOPLE_ONLY = "people"  # in place of a level, where no computer played


class Day(Struct, frozen=True):
    """The date and result of a game that is a day's deal."""

    date: datetime.date
    past_expert: int | None  # by how many points, once both have played the hand


class Summary(Struct, frozen=True):
    """One game, from one person's side."""

    identity: str  # shared by the stages of one game
    person: str  # the id in the game's notes, which may be a former one, or no one's
    name: str
    seat: int
    preset: str
    level: str  # of the strongest computer
    opponents: tuple[str, ...]
    opened: bool  # from a file, so that it is in no one's figures until they claim it
    helped: tuple[int, ...]  # the numbers of the hands in which they had help
    penalties: bool
    won: bool | None  # None while unfinished, and for a day's deal, which is only a hand
    totals: tuple[int, ...]  # this person's first
    hands: int
    moves: int  # of the hand that is not over
    hands_won: int
    net: float  # over all its hands: this person's gain, less the mean of the others'
    going_rummy: int
    openings: int  # the hands in which they opened, in a game where one must
    gins: int
    undercuts: int
    regular: str  # the one opponent, if that is a regular
    feats: tuple[str, ...]  # the ids of trophies
    day: Day | None
    grades: dict[int, Grade] = {}  # of the hands that have been reviewed

    @property
    def starred(self) -> bool:
        """Whether it is a day's deal on which they matched or beat Expert, with no help."""
        past_expert = self.day.past_expert if self.day else None
        return past_expert is not None and past_expert >= 0 and not self.helped


def summarize(game: Game) -> tuple[Summary, ...]:
    return tuple(_side(game, seat) for seat in humans(game))


def _side(game: Game, seat: int) -> Summary:
    others = [n for n in range(len(game.seats)) if n != seat]
    rules, standings, names = game.rules, game.standings, game.names().by_seat
    notes, mine, results = GameNotes(game), PersonNotes(game, seat), game.results
    ends = [hand.state.table for hand in game.hands[: len(results)]]
    own = [(t, r.outcome) for t, r in zip(ends, results, strict=True) if r.seat == seat]
    levels = [s.player for s in game.seats if s.player in LEVELS]
    # A file can be opened again and again, and go another way each time.
    opened = f" {fingerprint(game)}" if notes.has("opened") else ""
    totals = (standings.final if rules.hollywood else None) or standings.totals
    day = _day(game) if others == [1] else None
    return Summary(
        identity=identity(game) + opened,
        person=mine.person,
        name=names[seat],
        seat=seat,
        preset=rules.preset,
        level=max(levels, key=LEVELS.index, default=PEOPLE_ONLY),
        opponents=tuple(names[n] for n in others),
        opened=notes.has("opened"),
        helped=tuple(mine.helped_hands),
        penalties=rules.scoring == "penalty",
        won=None if standings.winner is None or day else standings.winner == seat,
        totals=tuple(totals[n] for n in (seat, *others)),
        hands=len(results),
        moves=0 if game.table.result else len(game.hand.moves),
        hands_won=sum(hand_winner(result, rules) == seat for result in results),
        net=better(rules)
        * sum(r.scores[seat] - fmean(r.scores[n] for n in others) for r in results),
        going_rummy=sum(outcome in ("out", "rummy") and seat not in t.opened for t, outcome in own),
        openings=sum(has_opened(table, seat) for table in ends if rules.variant.must_open),
        gins=sum(outcome in ("gin", "big_gin") for _, outcome in own),
        undercuts=sum(r.outcome == "undercut" and r.seat != seat for r in results),
        regular=regulars_of(game)[others[0]] if len(others) == 1 else "",
        feats=feats(game, seat, whole_game=not day),
        day=day,
    )


def _day(game: Game) -> Day | None:
    if not (date := day_of(game)):
        return None
    experts = experts_hand(game) if game.results else None
    return Day(date, lead(game) - lead(experts) if experts else None)
