"""Treasure. It is gold all over and it glows, which tells it from gilded furniture."""

from drawing.brush import Brush
from drawing.palette import FROST, GOLD, MOON, ROSE, SUN, VIOLET, WISP, Ramp
from drawing.shapes import MIDDLE, diamond, disc, ellipse, grow, mirrored, polygon, rect, rows, star
from drawing.sprite import GROUND_ROW, sprite, symmetrical

GLOWING_GOLD = Ramp(GOLD.deep, GOLD.shadow, SUN.edge, SUN.body, SUN.body, SUN.core)


def jewel(canvas, x, y, radius, glow):
    """Paint a cut stone in its setting."""
    stone = diamond(x, y, radius)
    canvas.fill(grow(stone), GOLD.deep)
    canvas.fill(stone, glow.edge)
    canvas.fill(diamond(x - 1, y - 1, radius / 2), glow.core)


def glint(canvas, x, y):
    """Paint a twinkle of light."""
    canvas.fill(star(x + 0.5, y + 0.5, (5.5, 1.6), 4), MOON.core)


@sprite
def item_coins(canvas):
    """Stacks of coins, and one on its edge."""
    for x, count in ((30, 5), (21, 3)):
        for index in range(count):
            coin = rect(x - 6 + index % 2, GROUND_ROW - 4 - 4 * index, 12, 4)
            canvas.rounded(coin, GLOWING_GOLD)
            canvas.fill(coin & rows(GROUND_ROW - 1 - 4 * index, 1), GOLD.shadow)
    Brush(canvas).solid(disc(41, 56, 7), GLOWING_GOLD)
    canvas.fill(diamond(41, 56, 3), GOLD.shadow)
    glint(canvas, 35, 42)


@sprite
def item_chalice(canvas):
    """A chalice, set with an emerald."""
    cup = symmetrical(
        (33, 11), (41, 10), (46, 6), (48, 2), (51, 2), (53, 4), (55, 2), (58, 3), (61, 9),
        (GROUND_ROW, 9),
    )
    canvas.rounded(cup, GLOWING_GOLD)
    canvas.fill(ellipse(MIDDLE, 33, 11, 3), SUN.core)
    canvas.fill(ellipse(MIDDLE, 33, 9, 2), GOLD.shadow)
    jewel(canvas, MIDDLE, 42, 4, WISP)
    glint(canvas, 42, 32)


@sprite
def item_coffer(canvas):
    """A footed coffer, its lid thrown back on a heap of jewels."""
    lid = symmetrical((29, 9), (33, 15), (48, 13))
    canvas.raised(lid, GLOWING_GOLD)
    canvas.fill(symmetrical((32, 8), (35, 12), (48, 10)), VIOLET.shadow)
    canvas.raised(ellipse(MIDDLE, 48, 14, 8), GLOWING_GOLD)
    for x, y, glow in ((24, 44, WISP), (40, 44, FROST), (MIDDLE, 41, ROSE)):
        jewel(canvas, x, y, 4, glow)
    feet = mirrored(polygon((19, 58), (26, 58), (21, GROUND_ROW), (15, GROUND_ROW)))
    Brush(canvas).solid(symmetrical((49, 17), (52, 17), (52, 15), (60, 14)) | feet, GLOWING_GOLD)
    jewel(canvas, MIDDLE, 54, 3, FROST)
    glint(canvas, 46, 32)


@sprite
def item_crown(canvas):
    """A tall crown with a violet cap."""
    canvas.rounded(ellipse(MIDDLE, 50, 14, 11), VIOLET)
    points = polygon((18, 58), (14, 39), (25, 50), (MIDDLE, 34), (MIDDLE, 58))
    Brush(canvas).solid(mirrored(points | disc(14, 38, 3) | disc(MIDDLE, 33, 3.5)), GLOWING_GOLD)
    canvas.fill(rect(18, 56, 28, 1), GOLD.shadow)
    canvas.rounded(symmetrical((57, 15), (GROUND_ROW, 14)), GLOWING_GOLD)
    jewel(canvas, MIDDLE, 50, 4, ROSE)
    for x in (23, 41):
        jewel(canvas, x, 60, 2, FROST)
    glint(canvas, 49, 36)


IMAGES = (item_coins, item_chalice, item_coffer, item_crown)
