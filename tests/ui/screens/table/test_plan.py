"""One plan for every game: all of it is in sight, and it holds still."""

from itertools import combinations, pairwise
from random import Random

import pytest
from pygame import Rect

import rummy
from rummy.rules.cards import JOKER, PACK, spell
from rummy.rules.moves import Discard, Draw, Take
from rummy.rules.options import VARIANTS
from rummy.sitting.sitting import Sitting
from rummy.storage.settings import Settings
from rummy.ui.kit.frame import scale_for
from rummy.ui.kit.page import Page
from rummy.ui.paint import faces
from rummy.ui.paint.sprites import Box, Label, Portrait
from rummy.ui.screens.table.layout import layout
from rummy.ui.screens.table.meld_layout import MeldLayout
from rummy.ui.screens.table.plan import plan
from rummy.ui.screens.table.seats import Manner
from tests.positions import position
from tests.ui.screens.test_layout import LARGE_PRINT_SIZES, SIZES, check_text
from tools.screens.catalog import SCREENS, at
from tools.screens.positions import many_melds
from tools.screens.tables import thirty_melds, twenty_melds


def placed(game, size, large_print=False):
    scale = scale_for(size, large_print=large_print)
    page, person = Page(size, scale, Settings(large_print=large_print)), Sitting(game).person
    regions = plan(page, person.view)
    return page, layout(regions, person, MeldLayout().place(regions, person), person.order, ())


def holding(count, pile=1):
    pack = [*PACK, *PACK, *[JOKER] * 4]
    cards = spell(pack[:count]), spell(pack[-pile - 1 : -1])
    return position(cards[0], "JK", pile=cards[1], preset="rummy500", packs=2, jokers=True)


def tables():
    for preset, most in (("rummy", 6), ("rummy500", 4)):
        for players in range(2, most + 1):
            for melds in (1, 4, 6, 9, 12, 14):
                yield many_melds(preset, players, melds)
        yield thirty_melds(preset)
    yield from (holding(count) for count in (1, 7, 11, 14, 20, 25, 32, 40, 50, 88))
    yield from (holding(13, pile) for pile in (10, 20, 30, 40))
    yield from (rummy.new_game({"preset": preset}, seed=1) for preset in VARIANTS)
    yield twenty_melds()


def regions(places):
    seats = [seat.panel for seat in places.seats.values()]
    piles = [places.stock, places.pile_area, places.melds_well, places.prompt]
    others = [places.own_seat, places.hand_area, places.dock, places.opening]
    return [*seats, *piles, *filter(None, others), places.menu or places.bar]


def test_every_cards_index_is_in_sight_at_every_size_seating_and_count():
    sizes = [(size, False) for size in SIZES] + [(size, True) for size in LARGE_PRINT_SIZES]
    for game in tables():
        for size, large_print in sizes:
            page, places = placed(game, size, large_print)
            parts = regions(places)
            assert all(page.rect.inflate(1, 1).contains(part) for part in parts)
            assert not any(a.inflate(-1, -1).colliderect(b) for a, b in combinations(parts, 2))
            assert not any(a.rect.colliderect(b.rect) for a, b in combinations(places.melds, 2))
            hand = places.hand_area.union(places.hand_area.move_to(top=places.hand_top))
            rows = [(places.hand, hand), *((m.spots, places.melds_well) for m in places.melds)]
            if game.rules.variant.spread_pile:
                rows.append((places.pile, places.pile_area))
            for spots, room in rows:
                assert all(room.inflate(2, 2).contains(spot.rect) for spot in spots)
                for spot, after in pairwise(spots):
                    wrapped = after.rect.top >= spot.rect.bottom
                    assert wrapped or after.rect.x - spot.rect.x >= spot.rect.w * faces.INDEX


def some_melds(count):
    """The first so many of six seats' thirty."""
    game = thirty_melds("rummy500")
    while len(game.table.melds) > count:
        game.take_back(len(game.hand.moves) - 1)
    return game


@pytest.mark.parametrize(("melds", "size"), [(16, (1920, 1080)), (12, (1366, 700))])
def test_melds_stay_real_cards_with_names(melds, size):
    for game in (some_melds(melds), many_melds("rummy500", 3, min(15, melds))):
        for meld in placed(game, size)[1].melds:
            assert meld.named and {spot.style for spot in meld.spots} <= {"full", "compact"}


@pytest.mark.parametrize("large_print", [False, True])
def test_a_pile_of_40_a_hand_of_50_and_20_melds_can_be_read_on_a_laptop(large_print):
    for game in (holding(50, 40), twenty_melds()):
        page, places = placed(game, (1366, 700), large_print)
        spots = [*places.hand, *places.pile, *(s for meld in places.melds for s in meld.spots)]
        assert min(spot.strip.w for spot in spots) * page.scale >= (24 if large_print else 18)


def at_rest(player):
    player.rest()
    return player.app.scene.at_rest(player.app.page)


def cards_of(places):
    """Where each lies, but for how high a card of the hand is raised."""
    on_table = [*places.pile, *(spot for meld in places.melds for spot in meld.spots)]
    return [s.rect for s in on_table] + [(s.rect.x, s.rect.size) for s in places.hand]


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("preset", VARIANTS)
def test_the_table_holds_still_over_a_whole_hand(sit, preset, large_print):
    rules = {"preset": preset} | ({"packs": 2, "hand_size": 13} if "rummy" in preset else {})
    game = rummy.new_game(rules, 2 if preset == "gin" else 4, seed=5)
    player, chance = sit(game, (1366, 700)), Random(1)
    player.app.settings.large_print = large_print
    scene, before, hints = player.app.scene, at_rest(player), 0
    while not game.table.result:
        if game.table.to_move == 0:
            chosen = chance.sample(scene.person.order, 1)[0]
            player.click(f"hand:{chosen}")
            player.press("right", "m" if game.table.phase == "draw" else "s")
            scene.manners[1] = Manner("pleased", "Well played.")
            assert cards_of(at_rest(player)) == cards_of(before)
            if hints < 4:
                hints += 1
                player.press("h")
                player.wait()
                assert scene.play.suggested and cards_of(at_rest(player)) == cards_of(before)
            player.press("esc")
        move = rummy.computer("normal", 1).choose(game.view(game.table.to_move))
        player.sitting.play(move)
        after = scene.at_rest(player.app.page)
        assert regions(after) == regions(before)
        if before.melds:
            was, now = (places.melds[0].spots[0].rect.w for places in (before, after))
            assert now == was or (now < was and isinstance(move, Discard))
        before = after


@pytest.mark.parametrize(("size", "large_print"), [((1024, 640), False), ((1366, 700), True)])
@pytest.mark.parametrize(("packs", "seats"), [(1, 2), (2, 2), (2, 5)])
def test_not_even_the_deepest_dig_shrinks_a_meld_during_a_turn(packs, seats, size, large_print):
    """Everyone lets the pile grow, and then takes as much of it as they may."""
    page = Page(size, scale_for(size, large_print=large_print), Settings(large_print=large_print))
    for seed in range(3):
        game = rummy.new_game({"preset": "rummy500", "packs": packs}, seats, seed)
        sitting, melds, was, deepest = Sitting(game), MeldLayout(), None, 0
        while not game.table.result:
            move = rummy.computer("normal").choose(game.view(game.table.to_move))
            if game.table.phase == "draw" and game.table.stock:
                takes = [m for m in game.legal_moves() if isinstance(m, Take)]
                dig = max(takes, key=lambda take: len(game.table.taken_by(take)))
                depth = len(game.table.taken_by(dig))
                move, deepest = dig if depth > 14 * packs else Draw(), max(deepest, depth)
            sitting.play(move)
            places = melds.place(plan(page, sitting.person.view), sitting.person)
            now = places[0].spots[0].rect.w if places else None
            assert was in (None, now) or isinstance(move, Discard)
            was = now
        assert deepest > 10


def test_melds_shrink_only_when_a_turn_might_not_fit():
    widths = [
        placed(some_melds(count), (1366, 700))[1].melds[0].spots[0].rect.w for count in (1, 6)
    ]
    assert widths[0] == widths[1] >= 86


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize(
    "name", ["table", "500-owed", "500-pile", "hint", "gin", "romme-opening", "thirty-melds"]
)
def test_no_word_or_tag_is_drawn_over_a_cards_face(name, large_print):
    with at(SCREENS[name], (1366, 700)) as player:
        player.app.settings.large_print = large_print
        player.press("right")
        player.rest()
        cards, selected = [], player.app.scene.play.selected
        hand = at_rest(player).hand
        scale = player.app.page.scale
        raised = [Rect([n * scale for n in s.rect]) for s in hand if s.piece in selected]
        for sprite, place in player.app.page.placed:
            rect = player.app.window.get_surface().get_rect().clip(place)
            if isinstance(sprite, faces.Face):
                cards.append(rect.inflate(-2, -2))
            elif isinstance(sprite, Label) or (isinstance(sprite, Box) and sprite.fill):
                if any(rect.contains(card) for card in raised):
                    continue  # it is the outline of a chosen card
                assert rect.inflate(0, -8).collidelist(cards) == -1, sprite
        assert cards


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("players", [2, 3, 4, 6])
def test_a_seat_has_room_for_a_mood_and_a_few_words(sit, players, large_print):
    player = sit(many_melds("rummy", players, 4), (1366, 700))
    player.app.settings.large_print = large_print
    player.app.scene.manners[1] = Manner("rueful", "Oh, well played, my dear.")
    player.rest()
    check_text(player)
    moods = {s.person: s.mood for s, _ in player.app.page.placed if isinstance(s, Portrait)}
    assert moods["mabel"] == "rueful" and "Oh, well played, my dear." in player.reads()


def test_melds_that_overlap_to_get_through_a_busy_turn_are_apart_again_after_it(sit):
    game = twenty_melds()
    moves = list(game.hand.moves)
    game.take_back(0)
    player, overlapped = sit(game, (1366, 700)), 0
    for move in moves:
        player.sitting.play(move)
        melds = player.app.scene.at_rest(player.app.page).melds
        covered = any(meld.spots[-1].visible < 1 for meld in melds)
        assert not any(a.rect.colliderect(b.rect) for a, b in combinations(melds, 2))
        assert not (covered and isinstance(move, Discard))
        overlapped += covered
    assert overlapped
