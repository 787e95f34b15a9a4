"""Lamp oil at large: the casks and hanging lamps that spill it, the slick, and its fire.

All of it has the amber of the oil flask. Fire covers many cells at once, so it is
drawn in long level runs of a few colours.
"""

import math

from drawing.brush import Brush
from drawing.canvas import Canvas, SeamlessCanvas
from drawing.common_details import fire
from drawing.figure_palette import BRASS, GUNMETAL, LAMPLIGHT, OIL, TARNISH
from drawing.palette import FIRE, IRON, SUN, TIMBER, Glow
from drawing.shapes import (
    MIDDLE, SIZE, columns, disc, ellipse, grow, mirrored, polygon, rect, rows, shift, shrink,
    stroke,
)
from drawing.sprite import GROUND_ROW, sprite, symmetrical
from drawing.weathering import patches

SLICK = 0x1C2008
SHEEN = (0x3C4C0C, 0x60801C, 0xB0D070)
BLAZE = Glow(0xFF6000, SUN.body, SUN.core)

# The tongues of a ground fire, each (x, half width, height).
TONGUES = ((10, 10, 17), (32, 12, 21), (54, 10, 15))


@sprite
def cask(canvas):
    """An amber cask on its side on two chocks, with a tap and the flask's drop."""
    chock = polygon((18, 52), (25, 52), (24, GROUND_ROW), (13, GROUND_ROW))
    canvas.fill(mirrored(chock), TIMBER.base)
    tap = rect(52, 47, 9, 3) | rect(58, 47, 3, 7) | rect(56, 43, 2, 4) | rect(55, 42, 5, 2)
    canvas.fill(tap, BRASS.light)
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
def barricade(canvas):
    """Planks nailed across two posts, the whole cell wide, with amber oil running down them."""
    planks = (
        ((9, 12), (9, 63)), ((55, 9), (55, 63)), ((3, 54), (61, 57)), ((3, 22), (61, 17)),
        ((4, 60), (59, 24)), ((5, 26), (60, 50)),
    )
    for ends in planks:
        plank = stroke(8, *ends) & rect(1, 1, SIZE - 2, SIZE - 1)
        canvas.fill(grow(plank) & rect(0, 0, SIZE, SIZE), TIMBER.deep)
        canvas.fill(plank, TIMBER.light)
        canvas.fill(plank - shift(plank, 0, -3), TIMBER.base)
    for x, top, length in ((22, 17, 12), (33, 36, 14), (45, 15, 9)):
        canvas.fill(stroke(4, (x, top), (x, top + length)), OIL.light)


@sprite
def barricade_burnt(canvas):
    """The stumps of the posts, and charred planks between them."""
    stumps = (((9, 50), (9, 63)), ((55, 54), (55, 63)))
    for ends in (*stumps, ((14, 62), (36, 58)), ((30, 62), (50, 61))):
        plank = stroke(6, *ends) & rect(0, 0, SIZE, SIZE)
        canvas.fill(plank, IRON.deep)
        canvas.fill(plank - shift(plank, 0, 2), IRON.base)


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
    canvas.fill(stroke(2, (40, 60), (48, 61), (58, 61)), GUNMETAL.base)
    for x in (47, 53, 59):
        canvas.fill(ellipse(x, 60.5, 2.8, 2.5), GUNMETAL.light)
        canvas.fill(rect(x - 1, 60, 2, 1), GUNMETAL.deep)
    bowl = ellipse(25, 61, 15, 9) & rows(0, 60)
    breach = polygon((26, 51), (35, 51), (33, 56), (31, 55), (29, 59))
    canvas.rounded(bowl, TARNISH)
    canvas.fill(bowl & breach, IRON.deep)
    canvas.rounded(rect(7, 60, 36, 3), TARNISH)


def flame():
    """A low sheet of fire, level at both ends so that it joins the next."""
    canvas = Canvas()
    for colour, scale, bed in zip(FIRE, (1, 0.66, 0.32), (8, 4, 2)):
        canvas.fill(rows(SIZE - bed, bed), colour)
        for x, half_width, height in TONGUES:
            canvas.fill(tongue(x, half_width * (0.3 + 0.7 * scale), height * scale), colour)
    return canvas


def tongue(x, half_width, height):
    """Return a broad flame that stands on the ground and curls to the right."""
    outline = (
        (-1, 0), (-0.85, 0.45), (-0.6, 0.65), (-0.15, 0.82), (0.2, 1), (0.25, 0.75), (0.65, 0.58),
        (0.85, 0.4), (1, 0),
    )
    return polygon(*((x + dx * half_width, SIZE - dy * height) for dx, dy in outline))


def floor_oil():
    """A black slick, with a sheen so that it does not pass for a pit, and green so not for fire."""
    canvas = SeamlessCanvas(SLICK)
    sheen = patches((18, 13, 21, 11), (32, 21, 17, 9), (53, 44, 22, 11), (38, 52, 17, 9))
    canvas.fill(grow(sheen, 2), SHEEN[0])
    canvas.fill(shrink(sheen), SHEEN[1])
    canvas.fill(patches((17, 12, 11, 4), (55, 43, 11, 4)), SHEEN[2])
    return canvas


def floor_fire():
    """Waves of orange and yellow flame, with none of lava's dark crust."""
    canvas = SeamlessCanvas(BLAZE.edge)
    for top, phase in ((14, 0), (46, 14)):
        wave = [(x + phase, top + 5 * math.sin(x * math.tau / SIZE)) for x in range(0, SIZE + 1, 4)]
        canvas.fill(stroke(15, *wave), BLAZE.body)
        canvas.fill(stroke(7, *wave[8:15]), BLAZE.core)
    return canvas


IMAGES = (
    cask, cask_broken, barricade, barricade_burnt, lamp_hanging_lit, lamp_hanging, flame,
    floor_oil, floor_fire,
)
