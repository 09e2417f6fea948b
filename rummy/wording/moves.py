"""A move in words: as something to do, and as something done."""

from typing import assert_never

from rummy.rules.melds import in_order
from rummy.rules.moves import Call, Discard, Draw, Knock, LayOff, Meld, Move, Pass, Swap, Take
from rummy.rules.state import Table
from rummy.wording.phrases import chip, meld_chips


def advice(move: Move, table: Table) -> str:
    return _sentences(move, table)[0]


def done(move: Move, table: Table) -> str:
    return _sentences(move, table)[1]


def doing(move: Move) -> str:
    """For the middle of a sentence."""
    match move:
        case Draw() | Pass() | Knock():
            return {Draw: "drawing", Pass: "passing", Knock: "knocking"}[type(move)]
        case Meld(cards):
            return f"melding {meld_chips(cards, 4)}"
    verb = {Take: "taking", Discard: "discarding"}.get(type(move), "laying off")
    return f"{verb} {chip(move.card)}"


def _sentences(move: Move, table: Table) -> tuple[str, str]:
    match move:
        case Draw():
            return "Draw from the stock.", "You drew from the stock."
        case Pass():
            if table.phase == "call":
                return "Let it go.", "You let it go."
            return "Pass.", "You passed."
        case Take(card, nth):
            above = " and those above" * (len(table.taken_by(move)) > 1)
            which = "the deeper " if nth > 1 else "the upper " * (table.pile.count(card) > 1)
            them = f"{which}{chip(card)}{above}" if above else chip(card)
            return f"Take {them}.", f"You took {them}."
        case Meld(cards):
            most = 8 if any(card.is_joker for card in cards) else 4  # a joker's place matters
            them = meld_chips(in_order(cards, table.rules.aces), most)
            return f"Meld {them}.", f"You melded {them}."
        case LayOff(card, meld):
            several = sum(bool(other.ways_to_take(card)) for other in table.melds) > 1
            it = chip(card) + f" on meld {meld + 1}" * several
            return f"Lay off {it}.", f"You laid off {it}."
        case Swap(card):
            return f"Swap {chip(card)} for the joker.", f"You swapped {chip(card)} for the joker."
        case Call(card):
            return f"Call “Rummy!” on {chip(card)}.", f"You called “Rummy!” on {chip(card)}."
        case Discard(card):
            return f"Discard {chip(card)}.", f"You discarded {chip(card)}."
        case Knock(card):
            if card is None:
                return "Knock for big gin.", "You knocked for big gin."
            return f"Knock with {chip(card)}.", f"You knocked with {chip(card)}."
        case _:
            assert_never(move)
