"""Health, ammunition, guns and lives to pick up.

Health is rose red, ammunition blue, and a life a blue flame.
"""

from drawing.brush import Brush
from drawing.common_details import fire
from drawing.palette import (
    BLUE, BONE, COPPER, CRIMSON, FROST, GOLD, MOON, OAK, ROSE, SILVER, STEEL, WOOD,
)
from drawing.shapes import (
    MIDDLE, chamfer, disc, ellipse, mirrored, polygon, rect, rows, shrink, stroke,
)
from drawing.sprite import GROUND_ROW, sprite, symmetrical


def heart(y, radius):
    """Return a heart in the middle of the image, with lobes of a radius at a row."""
    tip = (MIDDLE, y + 2.6 * radius)
    point = polygon((MIDDLE - 1.8 * radius, y + radius / 2), (MIDDLE, y), tip)
    return mirrored(disc(MIDDLE - radius * 0.9, y, radius) | point)


def flask(canvas, glass, level):
    """Paint a corked flask, filled with tonic up to a row."""
    neck = min(y for _, y in glass)
    canvas.rounded(rect(29, neck - 4, 6, 4), WOOD)
    canvas.rounded(glass, SILVER)
    tonic = shrink(glass) & rows(level, GROUND_ROW)
    canvas.fill(tonic, ROSE.edge)
    canvas.fill(tonic & rows(level, 2), ROSE.body)


@sprite
def item_dregs(canvas):
    """A phial with a mouthful left in it."""
    flask(canvas, symmetrical((44, 4), (46, 3), (49, 3), (60, 9), (GROUND_ROW, 8)), 52)


@sprite
def item_crust(canvas):
    """The heel of a loaf, thick with red jam."""
    bread = mirrored(ellipse(27, 47, 8, 6)) | chamfer(rect(21, 46, 22, 17), 1)
    canvas.raised(bread, WOOD)
    canvas.fill(shrink(bread, 2), BONE.light)
    canvas.fill(shrink(bread, 3), ROSE.edge)
    canvas.fill(stroke(2.5, (25, 48), (28, 46.5)), ROSE.core)


@sprite
def item_stew(canvas):
    """A steaming bowl of red stew."""
    for x, y in ((24, 41), (32, 38)):
        canvas.fill(stroke(2.6, (x, y), (x - 2, y - 3), (x + 1, y - 7), (x, y - 9)), ROSE.core)
    canvas.rounded(symmetrical((48, 16), (55, 14), (60, 7), (GROUND_ROW, 9)), CRIMSON)
    canvas.fill(ellipse(MIDDLE, 48, 17, 6), SILVER.shine)
    canvas.fill(ellipse(MIDDLE, 47.5, 15, 4.5), ROSE.edge)
    canvas.fill(ellipse(25, 47, 3, 2) | ellipse(33, 49, 3, 1.6), ROSE.core)
    Brush(canvas).bar(OAK, 3.6, (39, 46), (46, 36))


@sprite
def item_tonic(canvas):
    """A great round flask, full to the neck and marked with a heart."""
    bulb = disc(MIDDLE, 49, 14.5) & rows(0, GROUND_ROW)
    flask(canvas, bulb | symmetrical((28, 6), (31, 4), (38, 4)), 37)
    canvas.fill(heart(47, 4), MOON.core)


def shot(canvas, *centres):
    """Paint balls of shot that gleam in any light."""
    brush = Brush(canvas)
    for x, y in centres:
        brush.ink(disc(x, y, 4.5))
        brush.dot(MOON.edge, (x, y), 4.5)
        brush.dot(MOON.core, (x - 0.5, y - 0.5), 3.8)


@sprite
def item_pouch(canvas):
    """A fat blue pouch, spilling shot. Its colours glow, to show on a dim floor."""
    bag = symmetrical((38, 9), (44, 4), (48, 10), (54, 14), (60, 13), (GROUND_ROW, 10))
    canvas.fill(bag, FROST.edge)
    canvas.fill(ellipse(29, 53, 8, 6), FROST.body)
    canvas.fill(bag & rows(43, 3), MOON.core)
    shot(canvas, (39, 58.5), (48, 58.5))


@sprite
def item_powder(canvas):
    """A blue powder keg with white hoops, bigger than the pouch and glowing like it."""
    keg = symmetrical((33, 11), (42, 13.5), (54, 13.5), (GROUND_ROW, 11))
    canvas.fill(keg, FROST.edge)
    canvas.fill(keg & ellipse(26, 48, 4, 18), FROST.body)
    canvas.fill(keg & (rows(38, 4) | rows(54, 4)), MOON.core)


@sprite
def item_repeater(canvas):
    """The drum-fed carbine, resting on its butt."""
    brush = Brush(canvas, degrees=-24, pivot=(MIDDLE, 46))
    brush.plate(WOOD, (6, 43), (24, 42), (24, 48), (6, 54))
    brush.tube(STEEL, (44, 44), (60, 44), 2.4, 2.4)
    brush.tube(GOLD, (22, 44), (50, 44), 4.5, 3.5)
    brush.tube(GOLD, (58, 44), (61, 44), 3, 4)
    brush.ball(COPPER, (34, 53), 8.5)
    brush.dot(COPPER.deep, (34, 53), 4.5)
    brush.dot(GOLD.light, (34, 53), 3)


@sprite
def item_organ(canvas):
    """The organ gun, resting on its butt with its barrels fanned."""
    brush = Brush(canvas, move=(-1, 2), degrees=-22, pivot=(MIDDLE, 44))
    brush.plate(WOOD, (5, 42), (24, 39), (24, 48), (5, 53))
    for place in (-1.3, 1.3, 0):
        x, y = 58 + 2 * place, 43 + 7.5 * place
        brush.tube(SILVER, (26, 43 + 4.5 * place), (x, y), 3.2, 3.4)
        brush.tube(GOLD, (x - 3, y), (x + 1, y), 3.4, 4.2)
    brush.plate(GOLD, (21, 35), (31, 31), (31, 55), (21, 51))
    brush.ball(CRIMSON, (26, 43), 3.4)


@sprite
def item_flame(canvas):
    """A living flame, which looks back at whoever finds it."""
    fire(canvas, GROUND_ROW, [(23, 11, 26), (41, 11, 29), (MIDDLE, 26, 42)], FROST)
    canvas.fill(ellipse(MIDDLE, 53, 8, 8), MOON.core)
    canvas.fill(mirrored(ellipse(28.5, 52, 1.6, 3)), BLUE.shadow)


IMAGES = (
    item_dregs, item_crust, item_stew, item_tonic, item_pouch, item_powder,
    item_repeater, item_organ, item_flame,
)
