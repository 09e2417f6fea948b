"""What a seat did in a game that is worth a trophy."""

from collections.abc import Iterator, Sequence

from rummy.game.game import Game
from rummy.game.hand import Hand
from rummy.rules.cards import Card
from rummy.rules.deadwood import best_layout
from rummy.rules.events import Swapped, Took
from rummy.rules.melds import in_order, is_set
from rummy.rules.standings import hand_winner
from rummy.rules.state import Table
from rummy.sitting.notes import PersonNotes


def feats(game: Game, seat: int, whole_game: bool) -> tuple[str, ...]:
    """The ids of trophies. Those for winning a game are given only if it is a `whole_game`."""
    found = {feat for hand in game.hands[: len(game.results)] for feat in _in_hand(hand, seat)}
    if whole_game and game.standings.winner == seat:
        found.update(_in_win(game, seat))
    return tuple(sorted(found))


def _in_hand(hand: Hand, seat: int) -> Iterator[str]:
    table = hand.state.table
    result, variant = table.result, table.rules.variant
    assert result
    melds, ended_it = melds_of(table, seat), result.seat == seat
    own = [event for event in hand.events if event.seat == seat]
    in_one_turn = ended_it and result.outcome in ("out", "rummy") and seat not in table.opened
    done = {
        "long-run": any(len(meld) >= 7 and not is_set(meld) for meld in melds),
        "four-aces": any(sum(card.rank == 0 for card in meld) >= 4 for meld in melds),
        "one-turn": in_one_turn and not variant.must_open,
        "grand-entrance": in_one_turn and variant.must_open,
        "deep-digger": any(isinstance(e, Took) and len(e.cards) >= 10 for e in own),
        "big-hand": variant.table_scores and result.scores[seat] >= 150,
        "joker-thief": any(isinstance(event, Swapped) for event in own),
        "gin": ended_it and result.outcome in ("gin", "big_gin"),
        "big-gin": ended_it and result.outcome == "big_gin",
        "undercut": not ended_it and result.outcome == "undercut",
    }
    return (feat for feat, achieved in done.items() if achieved)


def _in_win(game: Game, seat: int) -> Iterator[str]:
    rules, results = game.rules, game.results
    behind = max(max(hand.standings.merits) - hand.standings.merits[seat] for hand in game.hands)
    done = {
        "first-win": True,
        "unaided": not PersonNotes(game, seat).helped,
        "comeback": not rules.deals and behind >= rules.target / 2,
        "clean-sweep": len(results) >= 3 and all(hand_winner(r, rules) == seat for r in results),
        "full-table": len(game.seats) >= 4,
    }
    return (feat for feat, achieved in done.items() if achieved)


def melds_of(table: Table, seat: int) -> list[Sequence[Card]]:
    """What that seat had to show for a finished hand, without anyone's lay-offs."""
    assert table.result
    if table.rules.variant.knocking:
        shown = table.result.showdown
        layout = best_layout(table.result.cards[seat])
        if shown:
            layout = shown.knocker if seat == table.result.seat else shown.defender
        return [in_order(meld, table.rules.aces) for meld in layout.melds]
    melds: list[Sequence[Card]] = []
    for meld in table.melds:
        places = [n for n, player in enumerate(meld.played_by) if player == seat]
        if len(places) >= 3 and (is_set(meld.row) or places[-1] - places[0] < len(places)):
            melds.append([meld.row[n] for n in places])
    return melds
