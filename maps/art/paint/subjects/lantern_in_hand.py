"""The lantern as the player sees it, held out in the left hand: open and shuttered."""

from drawing.brush import Brush
from drawing.canvas import Canvas
from drawing.common_details import fire
from drawing.figure_palette import BRASS, GUNMETAL, LAMPLIGHT, TARNISH
from drawing.glove import LEFT, fist
from drawing.palette import Glow
from drawing.shapes import chamfer, disc, ellipse, polygon, rect

AXIS = 42
PANE = chamfer(rect(AXIS - 11, 24, 22, 27), 2)
WICK_FLAME = Glow(LAMPLIGHT.core, LAMPLIGHT.core, 0xFFFFFF)


def held_lantern(metal):
    """Return a canvas with the hand and the lantern's case, but no pane."""
    canvas = Canvas()
    brush = Brush(canvas)
    brush.line(metal.dark, 4, (30, 24), (20, 25), (17, 30), (17, 48), (21, 53), (30, 53))
    canvas.fill(disc(AXIS, 7, 6) - disc(AXIS, 7, 3), metal.base)
    roof = polygon((AXIS - 5, 10), (AXIS + 5, 10), (AXIS + 17, 22), (AXIS - 17, 22))
    canvas.fill(rect(AXIS - 14, 22, 28, 31), GUNMETAL.shadow)
    canvas.rounded(roof, metal)
    canvas.rounded(rect(AXIS - 16, 53, 32, 5), metal)
    fist(brush, LEFT, 18, 43)
    return canvas


def hand_lantern():
    """The shutter is open and the flame fills the pane."""
    canvas = held_lantern(BRASS)
    canvas.fill(PANE, LAMPLIGHT.edge)
    canvas.fill(PANE & ellipse(AXIS, 39, 10, 14), LAMPLIGHT.body)
    fire(canvas, 48, [(AXIS, 10, 20)], WICK_FLAME)
    canvas.fill(rect(AXIS - 4, 48, 8, 3), BRASS.shadow)
    return canvas


def hand_lantern_shut():
    """The shutter is closed, and only a slit of light gets past it."""
    canvas = held_lantern(TARNISH)
    canvas.rounded(PANE, GUNMETAL._replace(shine=GUNMETAL.base, light=GUNMETAL.base))
    canvas.fill(rect(AXIS - 1, 28, 3, 19), LAMPLIGHT.edge)
    return canvas


IMAGES = (hand_lantern, hand_lantern_shut)
