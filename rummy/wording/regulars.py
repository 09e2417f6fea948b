"""What is said of the regulars. tools/strength/habits.py measures each way of playing."""

_RUNGS = (
    *("First", "Second", "Third", "Fourth", "Fifth"),
    *("Sixth", "Seventh", "Eighth", "Ninth", "Top"),
)
# From the lowest rung up.
_WAYS = {
    "finn": "Still learning. He often walks past a discard that he could use.",
    "june": "Here for the company. She often throws the wrong card.",
    "otto": "In no hurry. He sometimes misses a lay-off.",
    "mabel": "Plays it straight. She puts her melds down as soon as she can.",
    "kofi": "Watchful. In Rummy he feeds you fewer cards than Mabel does.",
    "noor": "Brisk. In Gin she knocks early, and never waits for gin.",
    "ravi": "Bold. In Rummy 500 he digs deep into the pile.",
    "leo": "Patient. He holds his melds back, and shows them late.",
    "ines": "Exacting. She nearly always finds the move that Mei would.",
    "mei": "The best in the room. She is the coach who gives you your hints.",
}


def rung(regular: str) -> str:
    return f"{_RUNGS[list(_WAYS).index(regular)]} rung"


def way_of_playing(regular: str) -> str:
    return _WAYS[regular]


def record_against(won: int, lost: int, starred: bool) -> str:
    if not won and not lost:
        return "Not played"
    return f"You won {won} and lost {lost}{', with a star' * starred}"
