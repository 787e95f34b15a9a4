"""Walls of the nave: cold violet-grey stone."""

from drawing.canvas import SeamlessCanvas
from drawing.common_details import blocks
from drawing.palette import DUSK, FROST, INK, ROSE, SUN
from drawing.place_palette import HEATHER
from drawing.shapes import (
    MIDDLE, columns, diamond, disc, grow, mirrored, pointed_arch, rim, rows, shift, shrink,
)

COURSES = ((32, 7, (26, 26)), (32, 7, (14, 24, 14)))
FACES = (HEATHER.base, HEATHER.dark, HEATHER.dark, HEATHER.base, HEATHER.dark)
SURROUND = pointed_arch(7, 0, 50, 61)
OPENING = shrink(SURROUND, 4)


def nave():
    """Tall blocks between slender shafts, which run unbroken to the top of the wall."""
    canvas = SeamlessCanvas(HEATHER.deep)
    for block, face in zip(blocks(COURSES), FACES):
        canvas.fill(block, face)
        canvas.fill(rim(block, 0, -2), HEATHER.light)
    canvas.fill(columns(-4, 8), HEATHER.light)
    canvas.fill(columns(-4, 4), HEATHER.shine)
    return canvas


def arched_wall():
    """Return the wall with a pale pointed arch on it, for the caller to fill."""
    canvas = nave()
    canvas.fill(grow(SURROUND, 2) & columns(4, 56), HEATHER.deep)
    canvas.fill(SURROUND, HEATHER.shine)
    return canvas


def nave_arch():
    """A blind arch, in deep shadow."""
    canvas = arched_wall()
    canvas.fill(OPENING, HEATHER.deep)
    back = OPENING & shift(OPENING, 6, 6)
    canvas.fill(back, HEATHER.shadow)
    canvas.fill(OPENING & rows(53, 4), HEATHER.light)
    return canvas


def nave_glass():
    """Stained glass: a sun over two lancets."""
    canvas = arched_wall()
    canvas.fill(OPENING, INK)
    canvas.fill(shrink(OPENING, 2), DUSK.edge)
    lancets = mirrored(pointed_arch(14, 32, 16, 23))
    canvas.fill(grow(lancets, 2) | disc(MIDDLE, 22, 13), INK)
    canvas.fill(lancets, FROST.edge)
    canvas.fill(mirrored(diamond(22, 46, 7)), FROST.body)
    canvas.fill(disc(MIDDLE, 22, 11), ROSE.edge)
    canvas.fill(diamond(MIDDLE, 22, 10), SUN.body)
    canvas.fill(disc(MIDDLE, 22, 4), SUN.core)
    return canvas


def tracery():
    """The same window with its glass gone."""
    lancets = mirrored(pointed_arch(11, 27, 19, 30))
    return arched_wall().pierced(lancets | disc(MIDDLE, 17, 10))


IMAGES = (nave, nave_arch, nave_glass, tracery)
