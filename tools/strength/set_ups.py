"""Eighteen tables, each a number of seats and its rules."""

from typing import Any

# Between them: every value of every option, and 2 to 6 seats.
SET_UPS: dict[str, tuple[int, dict[str, Any]]] = {
    "High aces": (2, {"preset": "rummy", "aces": "high_or_low", "ace_points": 15}),
    "Round the corner": (
        3,
        {"preset": "rummy", "aces": "around", "ace_points": 11, "settle": True},
    ),
    "Going rummy": (2, {"preset": "rummy", "going_rummy": "double", "must_discard_last": True}),
    "Penalties": (4, {"preset": "rummy", "scoring": "penalty", "going_rummy": "plus_10"}),
    "Block": (5, {"preset": "rummy", "stock_end": "end_hand", "blocked_hand": "lowest_wins"}),
    "Full table": (6, {"preset": "traditional", "blocked_hand": "lowest_wins", "deals": 2}),
    "Meld first": (2, {"preset": "traditional", "layoff_needs_meld": True, "target": 50}),
    "Strict 500": (
        2,
        {
            "preset": "rummy500",
            "top_discard": "must_play",
            "must_discard_last": True,
            "target": 250,
        },
    ),
    "Fives": (3, {"preset": "rummy500", "card_values": "fives", "deals": 3, "settle": True}),
    "500 for four": (4, {"preset": "rummy500", "target": 150}),
    "Oklahoma": (2, {"preset": "gin", "knock_limit": "oklahoma", "big_gin": False, "target": 75}),
    "Old bonuses": (
        2,
        {
            "preset": "gin",
            "knock_limit": 7,
            "gin_bonus": 20,
            "undercut_bonus": 10,
            "box_bonus": 20,
            "game_bonus": 50,
        },
    ),
    "Jokers": (2, {"preset": "rummy", "jokers": True, "joker_swap": True}),
    "Big table": (4, {"preset": "traditional", "packs": 2, "jokers": True, "hand_size": 10}),
    "500 with calls": (
        3,
        {"preset": "rummy500", "jokers": True, "rummy_call": True, "target": 200},
    ),
    "500 for five": (5, {"preset": "rummy500", "packs": 2, "target": 150}),
    "Hollywood": (2, {"preset": "gin", "hollywood": True, "next_dealer": "loser", "target": 50}),
    "Spades double": (2, {"preset": "gin", "spades_double": True, "next_dealer": "winner"}),
}
