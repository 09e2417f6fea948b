"""The top of a game's last screen: a headline between laurels, and the winner's cards in a fan."""

import math
from collections.abc import Sequence
from functools import partial
from random import Random

from pygame import FRect

from rummy.game.game import Game
from rummy.rules.cards import Card
from rummy.rules.standings import hand_winner
from rummy.ui.kit import timing
from rummy.ui.kit.blocks import Block, Drawn, Row
from rummy.ui.kit.page import Page
from rummy.ui.kit.rows import style_for
from rummy.ui.paint import faces, glyphs, theme

_MOST_FANNED = 14  # cards
# Where each pair of leaves grows, and its angle.
_LEAVES = [(-8, 40, -62), (-17, 28, -42), (-23, 14, -24)]
_LEAVES += [(-25, -1, -8), (-25, -16, 6), (-22, -31, 16)]
_RADIUS, _STEP = 12.5, math.radians(2.4)  # of the fan, in card widths, and from card to card


def shown_hand(game: Game, winner: int) -> int:
    """The last hand that the game's winner won, or else the last of all. They count from 0."""
    won = [n for n, result in enumerate(game.results) if hand_winner(result, game.rules) == winner]
    return max(won, default=len(game.results) - 1)


def between_laurels(page: Page, words: Block) -> Block:
    high = page.tall(84, 124)
    left, right = (Drawn(partial(_laurel, way), high, high * 0.6) for way in (1, -1))
    return Row([left, words, right], 16, "centre")


def _laurel(way: int, page: Page, rect: FRect) -> None:
    def leaf(x: int, y: int, angle: int, colour: str) -> str:
        shape = 'd="M0 0Q-6-9 0-20Q6-9 0 0Z"'
        return f'<path transform="translate({x} {y}) rotate({angle})" {shape} fill="{colour}"/>'

    light, dark = theme.MAIN_BUTTON
    body = glyphs.line("M0 46C-26 30-34-6-18-44", dark, 2) + leaf(-18, -43, 22, dark)
    body += "".join(leaf(x, y, a - 34, dark) + leaf(x, y, a + 40, light) for x, y, a in _LEAVES)
    turned = f'<g transform="translate({36 + 20 * way} 66) scale({way} 1)">{body}</g>'
    page.drawing(turned, rect, rect.w / 72)


def draw_fan(page: Page, rect: FRect, melds: Sequence[Sequence[Card]], since: float) -> None:
    """The cards arrive one after another. `since` is the time since the screen opened."""
    along: list[tuple[Card, float, float]] = []  # each with its place, and its share in sight
    for number, meld in enumerate(sorted(melds, key=len, reverse=True)):
        if len(along) + len(meld) <= _MOST_FANNED:
            start, last = len(along) + 1.2 * number, len(meld) - 1
            along += [(card, start + n, 1 if n == last else 0.5) for n, card in enumerate(meld)]
    reach = along[-1][1] / 2 * _STEP
    sag = _RADIUS * (1 - math.cos(reach)) + math.sin(reach) / 2
    across = 2 * _RADIUS * math.sin(reach) + 1.5
    width = int(min(144, (rect.h - 6) / (faces.SHAPE + sag), rect.w / across))
    side, radius, top = width * 1.8, width * _RADIUS, rect.centery - width * sag / 2
    for n, (card, place, visible) in enumerate(along):
        if (arrived := min(1, (since - n * timing.FAN_GAP) / timing.FAN)) > 0:
            angle = place * _STEP - reach
            face = page.face(card, (width, width * faces.SHAPE), style_for(width), visible)
            sprite = faces.Tilted(page.px(side), page.px(side), face, -math.degrees(angle))
            x = rect.centerx + radius * math.sin(angle) * timing.eased(arrived)
            page.put(sprite, x - side / 2, top + radius * (1 - math.cos(angle)) - side / 2)


def draw_confetti(page: Page, done: float) -> None:
    chance = Random(1)
    for n in range(70):
        x, late, sway = chance.random(), chance.random(), chance.random()
        fallen = (done * 1.7 - late * 0.7) * (page.height + 60) - 30
        size = 18 + n % 3 * 7
        place = FRect(x * page.width + 26 * math.sin(done * 9 + sway * 6), fallen, size, size)
        if place.colliderect(page.rect):
            page.drawing(glyphs.pip(n % 4, 0.5, 0.5, 0.9, theme.CONFETTI[n % 5]), place, size)
