"""Health, ammunition, guns and lives to pick up.

Medicine is rose red, food is the colour of food, ammunition is leather and wood with
bright shot, and a life is a blue flame.
"""

from drawing.brush import Brush
from drawing.common_details import fire
from drawing.figure_palette import BRASS, GUNMETAL, GUNSTOCK, LEATHER
from drawing.palette import FROST, INK, MOON, Ramp
from drawing.shapes import (
    MIDDLE, disc, ellipse, mirrored, polygon, rect, rows, shift, shrink, stroke,
)
from drawing.sprite import GROUND_ROW, sprite, symmetrical

BREAD = Ramp(0x58280C, 0x905018, 0xB06C24, 0xD08C38, 0xE4AC58, 0xF0E4B8)
BRIGHT_METAL = Ramp(0x383838, 0x686868, 0x909090, 0xBCBCBC, 0xD8D8D8, 0xF0F0F0)
TONIC = Ramp(0x500818, 0x901030, 0xC01840, 0xF02050, 0xF06888, 0xF0F0F0)
STEW = Ramp(0x501408, 0x80240C, 0xA03410, 0xC04818, 0xE07828, 0xF0B060)


def heart(y, radius):
    """Return a heart in the middle of the image, with lobes of a radius at a row."""
    tip = (MIDDLE, y + 2.6 * radius)
    point = polygon((MIDDLE - 1.8 * radius, y + radius / 2), (MIDDLE, y), tip)
    return mirrored(disc(MIDDLE - radius * 0.9, y, radius) | point)


def flask(canvas, glass, level):
    """Paint a corked flask, filled with tonic up to a row."""
    neck = min(y for _, y in glass)
    canvas.rounded(rect(29, neck - 4, 6, 4), GUNSTOCK)
    canvas.rounded(glass, BRIGHT_METAL)
    tonic = shrink(glass) & rows(level, GROUND_ROW)
    canvas.fill(tonic, TONIC.base)
    canvas.fill(tonic & rows(level, 2), TONIC.light)


@sprite
def item_dregs(canvas):
    """A phial with a mouthful left in it."""
    flask(canvas, symmetrical((44, 4), (46, 3), (49, 3), (60, 9), (GROUND_ROW, 8)), 52)


@sprite
def item_crust(canvas):
    """A slashed loaf with one end cut off."""
    loaf = ellipse(31, 57, 18, 11) & rect(0, 0, 44, GROUND_ROW)
    canvas.bevel(loaf, BREAD.light, BREAD.base, BREAD.shadow)
    for x in (20, 27, 34):
        canvas.fill(stroke(2.4, (x, 54), (x + 3, 49)) & loaf, BREAD.shine)
    cut = ellipse(43, 56, 6, 8) & rows(0, GROUND_ROW)
    canvas.fill(cut, BREAD.shadow)
    canvas.fill(shrink(cut), BREAD.shine)


@sprite
def item_stew(canvas):
    """A steaming bowl of stew."""
    for x, y in ((24, 41), (32, 38)):
        steam = stroke(2.6, (x, y), (x - 2, y - 3), (x + 1, y - 7), (x, y - 9))
        canvas.fill(steam, BRIGHT_METAL.light)
    canvas.rounded(symmetrical((48, 16), (55, 14), (60, 7), (GROUND_ROW, 9)), BRIGHT_METAL)
    canvas.fill(ellipse(MIDDLE, 48, 17, 6), BRIGHT_METAL.shine)
    canvas.fill(ellipse(MIDDLE, 47.5, 15, 4.5), STEW.base)
    canvas.fill(ellipse(25, 47, 3, 2) | ellipse(33, 49, 3, 1.6), STEW.shine)
    Brush(canvas).bar(LEATHER, 3.6, (39, 46), (46, 36))


@sprite
def item_tonic(canvas):
    """A great round flask, full to the neck and marked with a heart."""
    bulb = disc(MIDDLE, 49, 14.5) & rows(0, GROUND_ROW)
    flask(canvas, bulb | symmetrical((28, 6), (31, 4), (38, 4)), 37)
    canvas.fill(heart(47, 4), TONIC.shine)


def shot(canvas, *centres):
    """Paint bright balls of shot."""
    for centre in centres:
        Brush(canvas).ball(BRIGHT_METAL, centre, 4.5)


@sprite
def item_pouch(canvas):
    """A leather pouch tied at the neck, with shot piled beside it."""
    bag = symmetrical((38, 8), (44, 3.5), (48, 9), (54, 13), (60, 12), (GROUND_ROW, 9))
    canvas.rounded(shift(bag, -5, 0), LEATHER)
    canvas.fill(rect(22, 43, 10, 2) | stroke(2, (24, 44), (21, 51)), GUNSTOCK.shadow)
    shot(canvas, (41.5, 51), (37, 58.5), (46, 58.5))


@sprite
def item_powder(canvas):
    """A small keg heaped with shot so as not to pass for a barrel."""
    shot(canvas, (MIDDLE, 33), (26.5, 38), (37.5, 38))
    keg = symmetrical((40, 11), (47, 13.5), (56, 13.5), (GROUND_ROW, 11))
    canvas.rounded(keg, LEATHER)
    canvas.rounded(keg & (rows(43, 3) | rows(57, 3)), GUNMETAL)
    shot(canvas, (16, 58.5), (48, 58.5))


@sprite
def item_repeater(canvas):
    """The drum-fed carbine, resting on its butt."""
    brush = Brush(canvas, degrees=-24, pivot=(MIDDLE, 46))
    brush.plate(GUNSTOCK, (6, 43), (24, 42), (24, 48), (6, 54))
    brush.tube(BRIGHT_METAL, (44, 44), (60, 44), 2.4, 2.4)
    brush.tube(BRIGHT_METAL, (22, 44), (50, 44), 4.5, 3.5)
    brush.tube(BRASS, (58, 44), (61, 44), 3, 4)
    brush.ball(BRASS, (34, 53), 8.5)
    brush.dot(BRASS.deep, (34, 53), 4.5)
    brush.dot(BRASS.light, (34, 53), 3)


@sprite
def item_organ(canvas):
    """The organ gun, resting on its butt with its barrels fanned."""
    brush = Brush(canvas, move=(-1, 2), degrees=-22, pivot=(MIDDLE, 44))
    brush.plate(GUNSTOCK, (5, 42), (24, 39), (24, 48), (5, 53))
    for place in (-1.3, 1.3, 0):
        x, y = 58 + 2 * place, 43 + 7.5 * place
        brush.tube(BRIGHT_METAL, (26, 43 + 4.5 * place), (x, y), 3.2, 3.4)
        brush.tube(BRASS, (x - 3, y), (x + 1, y), 3.4, 4.2)
    brush.plate(BRASS, (21, 35), (31, 31), (31, 55), (21, 51))
    brush.ball(GUNMETAL, (26, 43), 3.4)


@sprite
def item_flame(canvas):
    """A living flame, which looks back at whoever finds it."""
    fire(canvas, GROUND_ROW, [(23, 11, 26), (41, 11, 29), (MIDDLE, 26, 42)], FROST)
    canvas.fill(ellipse(MIDDLE, 53, 8, 8), MOON.core)
    canvas.fill(mirrored(ellipse(28.5, 52, 1.6, 3)), INK)


IMAGES = (
    item_dregs, item_crust, item_stew, item_tonic, item_pouch, item_powder,
    item_repeater, item_organ, item_flame,
)
