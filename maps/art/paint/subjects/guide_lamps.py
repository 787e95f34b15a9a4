"""Lamps that mark the way, each made in the sign of what it leads to.

They are fixed close under the ceiling, to hide little of those behind them.
"""

from drawing.common_details import flame_shape
from drawing.palette import DUSK, FROST, INK, IRON, OLD_COPPER, ROSE, SUN, WISP
from drawing.shapes import MIDDLE, disc, grow, rows, shrink
from drawing.signs import chevron, cross, ring, triangle
from drawing.sprite import sprite

CENTRE_ROW = 12
RADIUS = 12


def hang_sign(canvas, sign, glow):
    """Paint a sign of lit glass. Its mount is dark, so as not to change its shape."""
    glass = sign(MIDDLE, CENTRE_ROW, RADIUS)
    canvas.fill(grow(glass, 2), IRON.deep)
    canvas.fill(grow(glass & rows(0, 2), 5) & rows(0, 2), OLD_COPPER.shadow)
    canvas.fill(glass, glow.body)
    canvas.fill(shrink(glass, 2), glow.core)


@sprite
def guide_gold(canvas):
    """A yellow ring, on the way to the gold key and its doors."""
    hang_sign(canvas, ring, SUN)
    # The halo would fill an open ring, so it has a black back.
    canvas.fill(disc(MIDDLE, CENTRE_ROW, RADIUS) - ring(MIDDLE, CENTRE_ROW, RADIUS), INK)


@sprite
def guide_silver(canvas):
    """A blue triangle with a flame in it, on the way to the silver key and its doors."""
    hang_sign(canvas, triangle, FROST)
    canvas.fill(triangle(MIDDLE, CENTRE_ROW, RADIUS), FROST.body)
    canvas.fill(flame_shape(MIDDLE, 22, 11, 17), FROST.core)


@sprite
def guide_vault(canvas):
    """A violet cross, on the way to a vault."""
    hang_sign(canvas, cross, DUSK)


@sprite
def guide_stairs(canvas):
    """A green chevron, on the way to the stairs."""
    hang_sign(canvas, chevron, WISP)


@sprite
def guide_red(canvas):
    """A red chevron, before the richer and worse of two stairs."""
    hang_sign(canvas, chevron, ROSE)


IMAGES = (guide_gold, guide_silver, guide_vault, guide_stairs, guide_red)
