"""Gates and lifts, and the levers and plates that work them.

What the player can work is brass, with red for off and green for on. The two states
also differ in shape, for those who cannot tell the colours apart.
"""

from drawing.brush import Brush
from drawing.canvas import Canvas, SeamlessCanvas
from drawing.common_details import rivets
from drawing.figure_palette import BRASS, GUNMETAL, TARNISH
from drawing.palette import IRON, PAVING, STEEL, TIMBER, WISP, Glow, Ramp
from drawing.shapes import (
    MIDDLE, SIZE, chamfer, columns, diamond, disc, polygon, rect, rim, rows, shrink, whole_image,
)
from drawing.sprite import sprite

# Strong enough to stay brown in 256 colours, where the scenery's timber turns grey.
BEAM = Ramp(0x301C08, 0x50300C, 0x946018, 0xAC701C, 0xC88424, 0xE0A040)
RED_KNOB = Glow(0xFF1010, 0xFF3028, 0xFFB0A0)


def gate():
    """A portcullis of oak beams, twice as thick as a grate's bars, shod with steel spikes."""
    canvas = Canvas()
    beams = (4, 28, 52)
    for left in beams:
        canvas.fill(rect(left, 0, 8, 48), BEAM.dark)
        canvas.fill(rect(left, 0, 4, 48), BEAM.base)
        spike = polygon((left - 2, 48), (left + 10, 48), (left + 4.6, SIZE), (left + 3.4, SIZE))
        canvas.fill(spike, STEEL.base)
        canvas.fill(spike & columns(left - 2, 6), STEEL.shine)
        canvas.fill(rect(left, 46, 8, 2), IRON.base)
    for top in (8, 36):
        canvas.fill(rows(top, 6), BEAM.base)
        canvas.fill(rows(top + 4, 2), BEAM.shadow)
        for left in beams:
            canvas.fill(rect(left, top - 1, 8, 8), IRON.base)
            canvas.fill(disc(left + 4, top + 3, 2), IRON.shine)
    return canvas


def paint_lever(canvas, knob, glow):
    """Paint a plaque, and a handle from its middle to a knob that glows."""
    brush = Brush(canvas)
    canvas.bevel(chamfer(rect(21, 24, 22, 16), 2), BRASS.shine, BRASS.base, BRASS.shadow)
    canvas.fill(rect(28, 26, 8, 12), IRON.deep)
    brush.tube(STEEL, (MIDDLE, MIDDLE), knob, 2.5, 2.5)
    brush.ball(GUNMETAL, (MIDDLE, MIDDLE), 3.5)
    x, y = knob
    brush.ink(disc(x, y, 6.5))
    brush.dot(glow.edge, knob, 6.5)
    brush.dot(glow.body, (x - 1, y - 1), 4.5)
    brush.dot(glow.core, (x - 2, y - 2), 2)


@sprite
def lever(canvas):
    """The handle up."""
    paint_lever(canvas, (MIDDLE, 13), RED_KNOB)


@sprite
def lever_on(canvas):
    """The handle down."""
    paint_lever(canvas, (MIDDLE, SIZE - 13), WISP)


def floor_plate():
    """A raised slab with a bright brass rim."""
    canvas = SeamlessCanvas(IRON.shadow)
    slab = shrink(whole_image(), 2)
    canvas.fill(slab, BRASS.light)
    canvas.fill(shrink(slab, 8), PAVING.deep)
    canvas.fill(shrink(slab, 10), STEEL.dark)
    canvas.fill(diamond(MIDDLE, MIDDLE, 14), BRASS.light)
    return canvas


def floor_plate_down():
    """The slab sunk in its own shadow, with its rim dull and its mark alight."""
    canvas = SeamlessCanvas(IRON.deep)
    slab = shrink(whole_image(), 5)
    canvas.fill(slab, TARNISH.dark)
    canvas.fill(shrink(slab, 6), PAVING.deep)
    canvas.fill(diamond(MIDDLE, MIDDLE, 17), WISP.edge)
    return canvas


def floor_lift():
    """Oak planks, held by a riveted iron strap along every edge."""
    canvas = SeamlessCanvas(BEAM.base)
    canvas.fill(rows(18, 14) | rows(46, 14), BEAM.light)
    for top in (17, 31, 45):
        canvas.fill(rows(top, 2), BEAM.shadow)
    canvas.fill(rows(-5, 10) | columns(-5, 10), IRON.base)
    rivets(canvas, [(0, 0), (MIDDLE, 0), (0, MIDDLE)], IRON.shine, IRON.shadow)
    return canvas


def lift_side():
    """Oak boards between iron posts, and a toothed rack in a slot up the middle."""
    canvas = SeamlessCanvas(BEAM.dark)
    for top in range(0, SIZE, 16):
        canvas.fill(rows(top, 14), BEAM.base if top % 32 else BEAM.light)
        canvas.fill(rows(top + 14, 2), BEAM.shadow)
    canvas.fill(columns(-5, 10), IRON.base)
    rivets(canvas, [(0, y) for y in range(8, SIZE, 16)], IRON.shine, IRON.shadow)
    canvas.fill(columns(20, 24), TIMBER.deep)
    rack = columns(28, 8)
    for top in range(4, SIZE, 16):
        rack |= chamfer(rect(22, top, 20, 8), 1)
    canvas.fill(rack, STEEL.base)
    canvas.fill(rim(rack, 0, 2) - columns(28, 8), STEEL.shadow)
    return canvas


IMAGES = (gate, lever, lever_on, floor_plate, floor_plate_down, floor_lift, lift_side)
