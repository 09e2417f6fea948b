"""From page units to placed sprites. Remembered, because a frame mostly repeats the last."""

from functools import lru_cache

from rummy.ui.paint import sprites
from rummy.ui.paint.sprites import Placed

Area = tuple[float, ...]  # x, y, width and height: unlike a rect, it can be a cache's key


def px(length: float, scale: float) -> int:
    return max(1, round(length * scale))


def put(sprite: sprites.Sprite, x: float, y: float, scale: float) -> Placed:
    return sprite, (round(x * scale), round(y * scale), sprite.width, sprite.height)


@lru_cache(maxsize=512)
def box(
    area: Area,
    scale: float,
    radius: float,
    fill: str | tuple[str, str] | None,
    edge: str | None = None,
    edge_width: float = 1,
    dashed: bool = False,
) -> Placed:
    x, y, width, height = area
    size, line = (px(width, scale), px(height, scale)), px(edge_width * 2, scale) / 2
    return put(sprites.Box(*size, round(radius * scale, 1), fill, edge, line, dashed), x, y, scale)


@lru_cache(maxsize=256)
def shadow(area: Area, scale: float, radius: float, blur: float, colour: str) -> Placed:
    x, y, width, height = area
    reach = px(blur, scale)
    size, margin = (px(width, scale) + 4 * reach, px(height, scale) + 4 * reach), 2 * reach / scale
    sprite = sprites.Shadow(*size, px(radius, scale), reach, colour)
    return put(sprite, x - margin, y - margin, scale)


@lru_cache(maxsize=128)
def drawing(area: Area, scale: float, body: str, unit: float) -> Placed:
    x, y, width, height = area
    sprite = sprites.Drawing(px(width, scale), px(height, scale), body, unit * scale)
    return put(sprite, x, y, scale)
