"""Lamp oil at large: the casks and hanging lamps that spill it, the slick, and its fire.

All of it has the amber of the oil flask. Fire covers many cells at once, so it is
drawn in long level runs of a few colours.
"""

import math

from drawing.brush import Brush
from drawing.canvas import Canvas, SeamlessCanvas
from drawing.common_details import fire
from drawing.figure_palette import BRASS, GUNMETAL, LAMPLIGHT, OIL, TARNISH
from drawing.palette import FIRE, IRON, SUN, TIMBER
from drawing.shapes import (
    MIDDLE, SIZE, columns, disc, ellipse, grow, mirrored, polygon, rect, rows, shift, stroke,
)
from drawing.sprite import GROUND_ROW, sprite, symmetrical
from drawing.weathering import patches

SLICK = 0x241808

# The tongues of a ground fire, each (x of its tip, half width, height).
TONGUES = ((10, 13, 15), (33, 15, 20), (55, 12, 13))


@sprite
def cask(canvas):
    """An amber cask on its side on two chocks, with a tap and the flask's drop."""
    canvas.fill(mirrored(polygon((18, 52), (25, 52), (24, GROUND_ROW), (13, GROUND_ROW))), TIMBER.base)
    canvas.fill(stroke(3.4, (50, 48), (58, 48), (58, 52)) | rect(55, 43, 3, 4), BRASS.light)
    body = ellipse(MIDDLE, 47, 28, 12) & columns(11, 42)
    canvas.fill(body, OIL.shadow)
    canvas.fill(body & shift(body, 0, -4), OIL.base)
    canvas.fill(body - shift(body, 0, 4), OIL.light)
    hoops = grow(body) & mirrored(columns(16, 4))
    canvas.fill(hoops, IRON.base)
    canvas.fill(hoops & rows(39, 4), IRON.light)
    drop = disc(MIDDLE, 50, 5) | polygon((MIDDLE, 38), (36.6, 48.5), (27.4, 48.5))
    canvas.fill(drop, OIL.deep)


@sprite
def cask_broken(canvas):
    """Staves splayed from a fallen hoop."""
    brush = Brush(canvas)
    brush.bar(GUNMETAL, 3, (25, 61), (27, 56), (33, 54), (39, 56), (41, 61))
    staves = (
        ((7, 53), (13, 54), (11, 51), (29, 60), (24, 63), (15, 60)),
        ((58, 54), (53, 55), (55, 51), (36, 60), (40, 63), (50, 60)),
        ((18, 59), (32, 58), (44, 60), (41, 61), (46, 63), (15, 63)),
    )
    for corners in staves:
        stave = polygon(*corners)
        brush.ink(stave)
        canvas.fill(stave, OIL.shadow)
        canvas.fill(stave - shift(stave, 0, 3), OIL.base)


@sprite
def lamp_hanging_lit(canvas):
    """A wide brass bowl on a chain, with a flame at each side of its stem and amber oil below."""
    canvas.fill(rect(30, 0, 4, 18), GUNMETAL.base)
    for top in (0, 6):
        canvas.fill(ellipse(MIDDLE, top + 2, 3.4, 2.6), GUNMETAL.light)
        canvas.fill(rect(31, top + 1, 2, 2), GUNMETAL.deep)
    fire(canvas, 17, [(20, 11, 15), (44, 11, 15)], LAMPLIGHT)
    canvas.rounded(symmetrical((18, 15), (21, 12), (24, 6), (25, 2)), OIL)
    canvas.rounded(rect(14, 16, 36, 3), BRASS)


@sprite
def lamp_hanging(canvas):
    """The bowl overturned and cold, with its chain trailing."""
    brush = Brush(canvas, degrees=-9, pivot=(10, GROUND_ROW))
    canvas.fill(stroke(2, (40, 59), (48, 61), (58, 61)), GUNMETAL.base)
    for x in (46, 52, 58):
        canvas.fill(ellipse(x, 61, 2.6, 2), GUNMETAL.light)
    brush.plate(TARNISH, (10, 61), (14, 57), (20, 54), (25, 54), (27, 58), (30, 55), (36, 57), (41, 61))
    brush.bar(TARNISH, 3, (9, 61.5), (42, 61.5))
    canvas.fill(polygon((27, 63), (33, 60), (38, 63)), TARNISH.dark)


def flame():
    """A low sheet of fire, level at both ends so that it joins the next."""
    canvas = Canvas()
    for colour, scale, bed in zip(FIRE, (1, 0.66, 0.32), (7, 4, 2)):
        canvas.fill(rows(SIZE - bed, bed), colour)
        for x, half_width, height in TONGUES:
            canvas.fill(tongue(x, half_width * (0.3 + 0.7 * scale), height * scale), colour)
    return canvas


def tongue(x, half_width, height):
    """Return a broad flame that stands on the ground and curls to the right."""
    outline = ((-1.1, 0), (-0.8, 0.45), (-0.4, 0.75), (0.25, 1), (0.2, 0.7), (0.5, 0.5), (1, 0))
    return polygon(*((x + dx * half_width, SIZE - dy * height) for dx, dy in outline))


def floor_oil():
    """A black slick, with broad pools of amber where the light catches it."""
    canvas = SeamlessCanvas(SLICK)
    pools = ((18, 14, 17, 9), (30, 20, 14, 7), (52, 44, 18, 9), (40, 51, 14, 7))
    canvas.fill(patches(*pools), OIL.deep)
    canvas.fill(patches((19, 14, 13, 5), (29, 19, 10, 4), (52, 44, 14, 5), (42, 50, 10, 4)), OIL.shadow)
    canvas.fill(patches((17, 13, 7, 2), (54, 43, 7, 2)), OIL.light)
    return canvas


def floor_fire():
    """Waves of yellow flame, with none of lava's red or crust."""
    canvas = SeamlessCanvas(FIRE.body)
    for top, phase in ((14, 0), (46, 26)):
        wave = [(x + phase, top + 5 * math.sin(x * math.tau / SIZE)) for x in range(0, SIZE + 1, 4)]
        canvas.fill(stroke(16, *wave), SUN.body)
        canvas.fill(stroke(7, *wave[8:15]), FIRE.core)
    return canvas


IMAGES = (cask, cask_broken, lamp_hanging_lit, lamp_hanging, flame, floor_oil, floor_fire)
