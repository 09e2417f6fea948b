"""The table in words, for a player who cannot see it. All of it is also on the screen."""

from rummy.rules.deadwood import best_layout
from rummy.rules.opening import has_opened
from rummy.rules.points import table_points
from rummy.sitting.person import Person
from rummy.ui.screens.table.opening_panel import progress
from rummy.wording.phrases import chip, chips, counted, listed


def hand(person: Person) -> str:
    if not person.order:
        return "No cards are showing."
    return f"You hold {counted(len(person.order), 'card')}: {chips(p.card for p in person.order)}."


def dealt(person: Person) -> str:
    """What is said at the deal. At a shared screen, nothing: the others would hear the cards."""
    if not person.order:
        return ""
    keys = "F5 to F8 read out your hand, the pile, the melds and the scores. F1 is Help."
    return hand(person) if person.view.standings.hands_counted else f"{hand(person)} {keys}"


def piles(person: Person) -> str:
    table = person.view.table
    stock = f"The stock has {counted(table.stock, 'card')}."
    if not table.pile:
        return f"The pile is empty. {stock}"
    if table.rules.variant.spread_pile:
        return f"The pile, from the top: {chips(reversed(table.pile))}. {stock}"
    return f"The top discard is {chip(table.pile[-1])}. {stock}"


def meld(person: Person, number: int) -> str:
    shown = person.view.table.melds[number]
    whose = person.names.say(shown.owner, "yours", "{name}’s")
    return f"Meld {number + 1}, {whose}: {chips(shown.row)}."


def melds(person: Person) -> str:
    view = person.view
    if view.rules.variant.knocking and view.cards:
        layout = best_layout(view.cards)
        held = [f"You have the meld {chips(cards)}." for cards in layout.melds]
        limit = f"The knock limit is {view.table.knock_limit}."
        return " ".join([*held, f"Your deadwood is {layout.deadwood}.", limit])
    told = [meld(person, number) for number in range(len(view.table.melds))]
    told = told or ["There are no melds on the table."]
    return " ".join([*told, so_far.spoken] if (so_far := progress(person)) else told)


def seat(person: Person, number: int) -> str:
    view, name = person.view, person.names.by_seat[number]
    total = counted(view.standings.totals[number], "point")
    held = counted(view.table.held[number], "card")
    if view.rules.hollywood:
        games = (f"{c.scores[number]} in game {n}" for n, c in enumerate(view.standings.columns, 1))
        return f"{name}: {listed(list(games))}, with {held} in hand."
    if view.rules.variant.table_scores:
        down = table_points(view.table.melds, number, view.rules)
        return f"{name}: {total}, {down} more on the table, and {held} in hand."
    if view.rules.variant.must_open:
        opened = "opened" if has_opened(view.table, number) else "not opened"
        return f"{name}: {total}, {opened}, and {held} in hand."
    return f"{name}: {total}, and {held} in hand."


def scores(person: Person) -> str:
    return " ".join(seat(person, number) for number in range(len(person.seats)))


KEYS = {"f5": hand, "f6": piles, "f7": melds, "f8": scores}
