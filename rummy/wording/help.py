"""The help, worded from the rules in force."""

from itertools import groupby
from typing import TypeAlias

from msgspec import Struct

from rummy.rules.cards import row
from rummy.rules.dealing import cards_dealt
from rummy.rules.gin import BIG_GIN_EXTRA
from rummy.rules.options import Rules
from rummy.rules.rummy import MOST_IDLE_TURNS
from rummy.wording.controls import controls
from rummy.wording.phrases import chips, listed

Topics: TypeAlias = list[tuple[str, str]]  # headings, each with its paragraph


class Chapter(Struct, frozen=True):
    title: str
    topics: Topics


def chapters(rules: Rules, players: int) -> dict[str, Chapter]:
    aim, *play = _HOW_TO_PLAY[rules.preset](rules)
    how = [aim, _deal(rules, players), *play, *_ending(rules)]
    return {
        "rules": Chapter("How to play", how),
        "controls": Chapter("Controls", controls(rules)),
        "tips": Chapter("Tips", _TIPS.get(rules.preset, _tips)(rules)),
        "questions": Chapter("Questions", _questions(rules)),
    }


def _said(rules: Rules, *options: str) -> str:
    return " ".join(map(rules.describe, options))


def _deal(rules: Rules, players: int) -> tuple[str, str]:
    said = [f"Each of the {players} players is dealt {cards_dealt(rules, players)} cards."]
    if rules.packs > 1:
        said += [
            _said(rules, "packs"),
            "The cards of a set must still be of different suits.",
        ]
    if rules.packs > 1 and rules.top_discard != "must_play":
        said.append("Only the card that you took is barred from the discard: its twin may go.")
    if "next_dealer" in rules.variant.options:
        said.append(_said(rules, "next_dealer"))
    return "The deal", " ".join(said)


def _jokers(rules: Rules) -> Topics:
    if not rules.jokers:
        return []
    worth = (
        f"A joker counts {rules.joker_points}: for you on the table, and against you in the hand."
        if rules.variant.table_scores
        else _said(rules, "joker_points")
    )
    words = (
        f"{_said(rules, 'jokers')} In {chips(row('5D JK=6D 7D'))} the joker is the six of "
        f"diamonds, and stays so. A meld needs one real card, and a set holds four at most. {worth}"
    )
    if "joker_swap" in rules.variant.options:
        words += f" {_said(rules, 'joker_swap')}"
    return [("Jokers", words)]


def _calls(rules: Rules) -> Topics:
    words = (
        "When a discard fits a meld on the table, the other players are asked in turn. Whoever "
        "calls “Rummy!” lays it off at once and scores it. The game waits, so it is never a race."
    )
    return [("Calling “Rummy!”", words)] * rules.rummy_call


def _melds(rules: Rules) -> tuple[str, str]:
    return (
        "Melds",
        f"A set is three or four cards of one rank, like {chips(row('8S 8H 8C'))}. A run is three "
        f"or more in a row in one suit, like {chips(row('5D 6D 7D'))}. {_said(rules, 'aces')}",
    )


def _rummy(rules: Rules) -> Topics:
    return [
        ("The aim", "Be the first to get rid of all your cards, by putting them on the table."),
        _melds(rules),
        *_jokers(rules),
        (
            "Your turn",
            "Draw from the stock, or take the top discard. Put down cards if you wish. Then "
            f"discard one, but not the one you just took. {_said(rules, 'melds_per_turn')}",
        ),
        (
            "Laying off",
            "Add a card to any meld that it fits, yours or not. "
            f"{_said(rules, 'layoff_needs_meld')}",
        ),
        _going_out(rules),
        (
            "Scoring",
            f"{_said(rules, 'scoring')} Pictures count 10 and other cards their number. "
            + _said(rules, "ace_points"),
        ),
        ("When the stock runs out", _said(rules, "stock_end", "blocked_hand")),
    ]


def _five_hundred(rules: Rules) -> Topics:
    return [
        ("The aim", "Score points by putting cards on the table, and hold few when the hand ends."),
        _melds(rules),
        *_jokers(rules),
        (
            "Your turn",
            "Draw from the stock, or take from the pile. Put down any melds you wish, and lay off "
            "on anyone’s. Then discard one card.",
        ),
        (
            "Digging in the pile",
            "You may take any card in the pile, with all the cards above it, if you can play that "
            f"card in this turn. You must then play it. {_said(rules, 'top_discard')}",
        ),
        *_calls(rules),
        (
            "Scoring",
            "Each card you put on the table scores for you, and each card left in your hand counts "
            f"against you. {_said(rules, 'card_values')}",
        ),
        (
            "The end of a hand",
            f"A hand ends when someone goes out. {_said(rules, 'must_discard_last', 'stock_end')}",
        ),
    ]


def _gin(rules: Rules) -> Topics:
    big_gin = f" Big gin, with all 11 cards melded, scores {BIG_GIN_EXTRA} more." * rules.big_gin
    spades = f" {_said(rules, 'spades_double')}" * rules.spades_double
    knocking = [
        (
            "Knocking",
            f"{_said(rules, 'knock_limit')} You discard and show your melds. Your opponent shows "
            "theirs and lays off on yours. You score the difference in deadwood.",
        ),
        (
            "Undercut",
            "If your opponent’s deadwood is no more than yours, they score the difference instead. "
            + _said(rules, "undercut_bonus"),
        ),
    ]
    aim = "Knock when you have little."
    if rules.knock_limit == 0:
        aim = "Be the first to have none."
        knocking = [("Knocking", "You may knock only with no deadwood at all, which is gin.")]
    return [
        (
            "The aim",
            "Make melds in your hand. The other cards are deadwood: pictures count 10, aces 1 and "
            f"the rest their number. {aim}",
        ),
        _melds(rules),
        (
            "The first upcard",
            "It is offered to each player in turn. If both pass, play starts from the stock."
            + spades,
        ),
        (
            "Your turn",
            "Draw from the stock, or take the top discard. Then discard a different card.",
        ),
        *knocking,
        (
            "Gin",
            "With no deadwood you score all of your opponent’s, and nothing can be laid off. "
            f"{_said(rules, 'gin_bonus')}{big_gin}",
        ),
        (
            "The wall",
            "A plain discard with two cards left in the stock ends the hand with no score.",
        ),
    ]


def _romme(rules: Rules) -> Topics:
    low_ace = ", or 1 below the two" * (rules.aces != "high")
    opening = (
        f"{_said(rules, 'opening')} Pictures count 10, other cards their number, and an ace "
        f"11{low_ace}. A joker counts as the card it stands for. Put the melds down one by one: "
        "the table adds them up."
        if rules.opening
        else "Any meld of your own opens."
    )
    taking = {
        "must_play": "If you have not opened, it must be part of your opening. With one card left, "
        "you must draw from the stock.",
        "to_open": "It must then be part of your opening. After that, you may keep what you take.",
        "free": "You can’t discard it in the same turn.",
    }
    return [
        (
            "The aim",
            "Be the first to get rid of all your cards, by putting them on the table. To begin, "
            "you must open.",
        ),
        _melds(rules),
        (
            "Your turn",
            "Draw from the stock, or take the top discard. Put down any melds you wish. Then "
            "discard one card.",
        ),
        ("Opening", opening),
        ("Taking the discard", f"{_said(rules, 'top_discard')} {taking[rules.top_discard]}"),
        (
            "Laying off",
            "From the moment you have opened, add a card to any meld that it fits, yours or not.",
        ),
        (
            "Jokers",
            f"{_said(rules, 'joker_count')} In {chips(row('5D JK=6D 7D'))} the joker is the six of "
            f"diamonds, and stays so. {_said(rules, 'joker_limit')} A set holds four at most.",
        ),
        (
            "Winning a joker",
            "Once you have opened, you may put the real card in a joker’s place and take the "
            f"joker. {_said(rules, 'swap_from_set')} You must play it again in that turn, and "
            "before you win another.",
        ),
        (
            "No dead ends",
            "The game refuses a move if you could not finish your turn after it, so you can never "
            "be caught with half an opening or a card that you can’t play.",
        ),
        _going_out(rules),
        (
            "Scoring",
            f"{_said(rules, 'scoring')} Pictures count 10 and other cards their number. "
            + _said(rules, "ace_points", "joker_points"),
        ),
        ("When the stock runs out", _said(rules, "stock_end", "blocked_hand")),
    ]


_HOW_TO_PLAY = {
    "rummy": _rummy,
    "traditional": _rummy,
    "rummy500": _five_hundred,
    "gin": _gin,
    "romme": _romme,
}


def _the_end(rules: Rules) -> tuple[str, str]:
    length = _said(rules, "target" if rules.deals is None else "deals")
    if rules.hollywood:
        return (
            "Hollywood",
            "Three games are scored at once. A hand that you win counts in each open game that you "
            "have scored in, and in the first that you have not: so in game 1, then in games 1 and "
            f"2, then in all three. A game closes when someone has {rules.target} in it. When all "
            f"have closed, each adds {rules.box_bonus} for every hand won in it, and "
            f"{rules.game_bonus} for its winner, doubled for a shutout. The greater sum of the "
            "three wins the match, even for the winner of only one game.",
        )
    if rules.variant.knocking:
        bonuses = _said(rules, "box_bonus", "game_bonus")
        return "The end of the game", f"{length} {bonuses} Bonuses never change who won."
    if rules.scoring == "penalty" and rules.deals is None:
        length = f"The game ends when someone has {rules.target}, and the lowest total wins."
    after = _said(rules, "settle")
    return "The end of the game", f"{length} If the best total is shared, play goes on. {after}"


def _going_out(rules: Rules) -> tuple[str, str]:
    words = _said(rules, "must_discard_last", "going_rummy")
    if rules.going_rummy != "off" and rules.scoring == "penalty":
        words += " That goes for each of the others’ penalties."
    return "Going out", words


def _ending(rules: Rules) -> Topics:
    last_card = "The card you just took may be discarded if it is your last. "
    return [
        _the_end(rules),
        (
            "No one is ever stuck",
            "These rules see that there is always a move and that every hand ends. "
            f"{last_card * (rules.top_discard != 'must_play')}After {MOST_IDLE_TURNS} turns in a "
            "row with no draw from the stock, the hand is over. And where the pile is reshuffled, "
            "that happens three times at most.",
        ),
    ]


def _tips(rules: Rules) -> Topics:
    tips = [
        (
            "Shed high cards early",
            "A high card that matches nothing is what costs most when someone else goes out.",
        ),
        (
            "A card that fits is never stuck",
            "Once you have a meld of your own, you can lay it off in any turn."
            if rules.layoff_needs_meld
            else "If it fits a meld on the table, you can lay it off in any turn.",
        ),
        (
            "Meld now, or wait?",
            "Melding early protects your points, but opens lay-offs to the others. "
            + (
                "With one meld a turn, waiting costs time as well."
                if rules.melds_per_turn == "one"
                else "Holding a meld can pay when you are close to going out in one go."
            ),
        ),
        (
            "Watch your discard",
            "Don’t discard a card that extends a meld on the table, or that matches what the "
            "next player took.",
        ),
    ]
    if rules.jokers:
        joker = f"It completes any meld, but costs {rules.joker_points} if you are caught with it."
        tips.append(("Never throw a joker", joker))
    if rules.variant.spread_pile:
        dig = "Early on, a big pile is worth taking. When someone has few cards, it is a risk."
        tips.insert(0, ("Dig while it is safe", dig))
    return tips


def _gin_tips(rules: Rules) -> Topics:
    early = "An early knock catches a hand full of deadwood. A late one risks an undercut."
    return [
        ("Shed high cards early", "A high card that matches nothing is 10 deadwood."),
        ("Take only what melds", "Taking the upcard tells your opponent what you are collecting."),
        *[("Knock early", early)] * (rules.knock_limit != 0),
        (
            "Watch your discard",
            "Don’t discard next to a card that your opponent took. Ranks they threw away are "
            "safer.",
        ),
    ]


def _romme_tips(rules: Rules) -> Topics:
    high = "Two pictures that match are most of a meld worth 30. Low melds add little."
    wait = (
        "Once you have opened you can lay off and win jokers, but the others can use your melds. "
        + (
            "Waiting to go out in one turn earns a bonus, at the risk of a full hand."
            if rules.going_rummy != "off"
            else "There is no bonus for waiting, and a full hand is costly."
        )
    )
    return [
        *[("Keep high cards until you open", high)] * (rules.opening > 0),
        ("Open now, or wait?", wait),
        ("Then shed high cards", "A high card that matches nothing is what costs most at the end."),
        ("Twins don’t match", "Two of the same card never go in one meld, so one is often spare."),
        (
            "Never throw a joker",
            f"It completes any pair, but costs {rules.joker_points} if you are caught with it. "
            "Play it when someone is close to going out.",
        ),
        (
            "Watch your discard",
            "Once the next player has opened, don’t discard a card that fits a meld on the table, "
            "or that would win a joker.",
        ),
    ]


_TIPS = {"gin": _gin_tips, "romme": _romme_tips}


def _how_many(rules: Rules) -> str:
    if rules.hand_size:
        return _said(rules, "hand_size")
    if len(counts := set(rules.variant.cards_dealt.values())) == 1:
        return f"Each player gets {counts.pop()}."
    seatings = groupby(rules.variant.cards_dealt.items(), key=lambda seating: seating[1])
    return " ".join(
        f"With {listed([str(players) for players, _ in alike], 'or')} players, each gets {cards}."
        for cards, alike in seatings
    )


def _questions(rules: Rules) -> Topics:
    lay_off = f"Yes, on any meld that the card fits. {_said(rules, 'layoff_needs_meld')}"
    discard = ("Yes. " if rules.must_discard_last else "No. ") + _said(rules, "must_discard_last")
    if rules.variant.knocking:
        lay_off = "Only after your opponent knocks, and never on gin. The game does it for you."
        if rules.knock_limit == 0:
            lay_off = "No. Every knock is gin, and nothing can be laid off on gin."
        discard = (
            "Yes. You discard as you knock, except for big gin."
            if rules.big_gin
            else "Yes. You discard as you knock."
        )
    if rules.variant.must_open:
        lay_off = "Yes, on any meld that the card fits, once you have opened."
    kalooki = (
        "Rommé as Britain plays it: two jokers, aces high, and discards that you may keep once you "
        "have opened. In Players and Game, choose Rommé, then House rules, then Kalooki."
    )
    five_hundred = (
        "A game where the cards you put down score for you, and you may dig deep into the "
        "discard pile. Choose it from the name at the top left; your other game will wait."
    )
    return [
        ("How many cards are dealt?", _how_many(rules)),
        ("Can I lay off on others’ melds?", lay_off),
        ("Do I need a discard to go out?", discard),
        *[("What is Rummy 500?", five_hundred)] * (not rules.variant.spread_pile),
        *[("What is Kalooki?", kalooki)] * rules.variant.must_open,
        (
            "Can two of us play?",
            "Yes. In Players and Game, choose Add a person. Each hand stays hidden "
            "until its owner asks for it, and each of you has your own statistics.",
        ),
        ("Is my game saved?", "Yes, after every move. Close the window whenever you like."),
        (
            "Can the others see my cards?",
            "No. They are told only what a person in their seat would have seen, and every deal is "
            "fixed by the game’s number before play begins.",
        ),
    ]
