"""What is said when a game is over."""

from collections.abc import Sequence

from rummy.rules.cards import Card
from rummy.rules.melds import is_set
from rummy.rules.standings import Standings
from rummy.rules.state import Result
from rummy.wording.events import ending
from rummy.wording.phrases import RANK_NAMES, Names, counted, figure, in_words, listed
from rummy.wording.voices import VOICES

_MOST_NAMED = 3  # melds
# A plain computer's last words, by whether a person won. Each must suit any such game.
_PARTING_WORDS = {
    True: (
        "Well played. I did enjoy that.",
        "Nicely done. Will you give me another?",
        "The game is yours, and well earned.",
        "Good for you! Shall we go again?",
        "You were too good for me this time.",
    ),
    False: (
        "Thank you for the game. Another?",
        "That one went my way. The next may not.",
        "I enjoyed that. Shall we go again?",
        "Always a pleasure to play you.",
        "A new deal is a fresh start. Shall we?",
    ),
}


def cry(winner: int, by_a_person: bool, names: Names) -> str:
    return names.say(winner, "You win!", "{name} wins!" if by_a_person else "{name} wins this one")


def margin(standings: Standings) -> str:
    """The winner's total against the next best."""
    winner, merits, totals = standings.winner, standings.merits, standings.totals
    assert winner is not None
    if standings.rules.hollywood and standings.final:
        totals = standings.final
    second = max((seat for seat in range(len(totals)) if seat != winner), key=merits.__getitem__)
    unit = "penalty point" if standings.rules.scoring == "penalty" else "point"
    return f"{counted(totals[winner], unit)} to {figure(totals[second])}"


def won_with(
    results: Sequence[Result], hand: int, seat: int, melds: Sequence[Sequence[Card]], names: Names
) -> str:
    """What that seat's melds in that hand were. Nothing, if it had none."""
    if not melds:
        return ""
    result = results[hand]
    named = 1 - result.seat if result.outcome == "undercut" else result.seat
    ended_it = result.outcome != "blocked" and named == seat
    did = f"{ending(result, names)} with" if ended_it else f"{names.subject(seat)} melded"
    what = listed([_meld(meld) for meld in sorted(melds, key=len, reverse=True)])
    if len(melds) > _MOST_NAMED:
        what = f"{in_words(len(melds))} melds"
    return f"{did} {what}." if hand == len(results) - 1 else f"Hand {hand + 1}: {did} {what}."


def _meld(cards: Sequence[Card]) -> str:
    if not is_set(cards):
        return f"a run of {in_words(len(cards))}"
    rank = RANK_NAMES[cards[0].rank]
    return f"{in_words(len(cards))} {'sixes' if rank == 'six' else rank + 's'}"


def parting_word(regular: str, to_a_winner: bool, games_played: int) -> str:
    """A plain computer, whose `regular` is empty, has no voice of its own."""
    words: Sequence[str] = _PARTING_WORDS[to_a_winner]
    if regular:
        words = VOICES[regular]["lost game" if to_a_winner else "won game"]
    return words[(games_played - 1) % len(words)]


def rivalry(won: int, lost: int, seat: int, names: Names) -> str:
    """The heading over that seat's record against the other."""
    rival = names.by_seat[1 - seat]
    if won > lost:
        return f"{names.say(seat, 'You lead', '{name} leads')} {rival}"
    return f"{names.subject(seat)} and {rival}"
