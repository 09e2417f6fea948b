"""What each other seat probably holds, by the learnt model of engine/belief.py."""

from functools import lru_cache

import numpy as np

from rummy.game.view import View
from rummy.players.engine.belief import HOLDS, evidence_on, guessed
from rummy.players.engine.network import Floats
from rummy.players.engine.reading import position_in, seats_in, whereabouts
from rummy.players.weights import networks_for
from rummy.players.winning import Numbers
from rummy.rules.cards import Card

# A joker is soon melded, so an unseen one is only this share as likely to be held as another card.
JOKER_ODDS = 0.75
MOST_PASSES, CLOSE_ENOUGH = 300, 1e-3


def holds(view: View) -> list[dict[Card, float]]:
    """By seat, how many of each card it is expected to hold. Cards ruled out are left out."""
    known, unseen, _ = whereabouts(view)
    found = []
    for seat, chances in enumerate(unseen_with(view)):
        sure = view.cards if seat == view.seat else known[seat]
        held = {card: float(sure.count(card)) for card in sure.distinct}
        for card, chance in zip(unseen, chances.tolist(), strict=True):
            if chance:
                held[card] = held.get(card, 0) + chance
        found.append(dict(sorted(held.items())))
    return found


def holds_any(view: View, seat: int) -> dict[Card, float]:
    """The chance that a rival has at least one of each card that it may hold."""
    known, unseen, _ = whereabouts(view)
    lacks = dict.fromkeys(known[seat], 0.0)
    for card, chance in zip(unseen, unseen_with(view)[seat].tolist(), strict=True):
        if chance:
            lacks[card] = lacks.get(card, 1) * (1 - chance)
    return {card: 1 - chance for card, chance in lacks.items()}


def guess(view: View, seat: int) -> Floats:
    position = position_in(view)
    following = seat == (view.seat + 1) % len(view.table.held)
    seen = position.rivals.next if following else seats_in(view)[seat]
    return guessed(networks_for(position.house).holds, evidence_on(seen, position))


@lru_cache(maxsize=8)
def unseen_with(view: View) -> Numbers:
    """By seat, the chance that it holds each of the unseen cards, in their order.

    Each card's chances must sum to 1, and each place's to its number of cards. So the model's
    chances are scaled to meet each of those conditions in turn, until they settle.
    """
    known, unseen, live = whereabouts(view)
    cards, seats = list(unseen), len(known)
    room = [(view.table.held[s] - len(known[s])) * (s != view.seat) for s in range(seats)]
    chances = np.zeros((seats + 1, len(cards)))
    if not cards:
        return chances[:-1]
    for seat in np.flatnonzero(room).tolist():
        real = np.clip(guess(view, seat)[:, HOLDS], 0.003, 0.97)
        joker = JOKER_ODDS * room[seat] / len(cards)
        chances[seat] = [joker if card.is_joker else real[card] for card in cards]
        chances[seat] *= room[seat] / chances[seat].sum()
    in_stock = [cards[:place].count(card) < live.count(card) for place, card in enumerate(cards)]
    chances[-1] = np.maximum(0.02, 1 - chances.sum(0)) * in_stock
    sizes = np.array([*room, view.table.stock])[:, None]
    for _ in range(MOST_PASSES):
        totals = chances.sum(0)
        chances /= np.maximum(totals, 1e-12)
        chances *= sizes / np.maximum(chances.sum(1, keepdims=True), 1e-12)
        if abs(totals - 1).max() < CLOSE_ENOUGH:
            break
    return np.minimum(chances[:-1], 1)
