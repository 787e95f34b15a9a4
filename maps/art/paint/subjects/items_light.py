"""What the player picks up to make light with: oil and lenses."""

from drawing.figure_palette import BRASS, GUNSTOCK, OIL
from drawing.palette import Glow
from drawing.shapes import MIDDLE, disc, polygon, rect, shift, stroke
from drawing.sprite import GROUND_ROW, sprite, symmetrical

LENS_GLASS = Glow(0x90D0FF, 0xC8ECFF, 0xFFFFFF)


@sprite
def item_oil(canvas):
    """A tapering flask of amber oil with a spout and a handle, where a tonic is a ball."""
    canvas.fill(stroke(3, (35, 39), (43, 39), (47, 45), (42, 54)), BRASS.base)
    canvas.fill(stroke(3.4, (25, 55), (19, 46), (15, 40)), BRASS.light)
    canvas.rounded(symmetrical((37, 3.5), (41, 3.5), (58, 12), (GROUND_ROW, 12)), OIL)
    canvas.rounded(rect(27, 36, 10, 3), BRASS)
    canvas.rounded(rect(29, 32, 6, 4), GUNSTOCK)
    drop = disc(MIDDLE, 55, 3.6) | polygon((MIDDLE, 46), (35.4, 54), (28.6, 54))
    canvas.fill(drop, OIL.deep)


@sprite
def item_lens(canvas):
    """A great lens in a brass ring, on a small stand."""
    canvas.rounded(symmetrical((50, 2.5), (57, 2.5), (60, 8), (GROUND_ROW, 10)), BRASS)
    canvas.bevel(disc(MIDDLE, 36, 17), BRASS.shine, BRASS.base, BRASS.shadow, 1)
    glass = disc(MIDDLE, 36, 13)
    canvas.fill(glass, LENS_GLASS.edge)
    canvas.fill(glass & shift(glass, -3, -3), LENS_GLASS.body)
    canvas.fill(stroke(3.4, (24, 35), (26, 30), (31, 28)), LENS_GLASS.core)


IMAGES = (item_oil, item_lens)
