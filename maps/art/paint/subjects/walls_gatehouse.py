"""Walls of the gatehouse: pale sandstone."""

from drawing.canvas import SeamlessCanvas
from drawing.common_details import blocks, flame_shape
from drawing.palette import AMBER, INK, IRON
from drawing.place_palette import BUFF, DAMASK, GILT
from drawing.shapes import (
    MIDDLE, arch, columns, disc, mirrored, polygon, rect, rim, rows, shift, shrink,
)

COURSES = ((16, 1, (32, 32)), (16, 17, (32, 32))) * 2
FACES = (BUFF.base, BUFF.light, BUFF.base, BUFF.dark, BUFF.light, BUFF.base, BUFF.base, BUFF.light)


def ashlar():
    """Squared blocks in even courses, one to each step of a stair."""
    canvas = SeamlessCanvas(BUFF.deep)
    for block, face in zip(blocks(COURSES), FACES):
        canvas.fill(block, face)
        canvas.fill(rim(block, 0, -2), BUFF.shine)
    return canvas


def ashlar_slit():
    """An arrow slit, with firelight behind it."""
    canvas = ashlar()
    surround = arch(14, 2, 36, 58)
    canvas.fill(surround, BUFF.shine)
    canvas.fill(shrink(surround, 3), BUFF.deep)
    canvas.fill(shrink(surround, 5), IRON.shadow)
    canvas.fill(arch(22, 10, 20, 42), AMBER.edge)
    canvas.fill(arch(28, 18, 8, 34), AMBER.body)
    canvas.fill(rect(30, 36, 4, 16), AMBER.core)
    return canvas


def ashlar_banner():
    """A swallow-tailed banner: a gold flame on red."""
    canvas = ashlar()
    cloth = polygon((16, 6), (48, 6), (48, 62), (MIDDLE, 50), (16, 62))
    canvas.fill(shift(cloth, 3, 1), BUFF.deep)
    canvas.fill(cloth, DAMASK.light)
    canvas.fill(cloth & (columns(43, 5) | rows(6, 4)), DAMASK.dark)
    canvas.fill(flame_shape(MIDDLE, 42, 18, 30), GILT.light)
    canvas.fill(flame_shape(MIDDLE, 42, 8, 14), DAMASK.light)
    canvas.fill(rect(11, 3, 42, 4) | mirrored(disc(11, 5, 3)), INK)
    return canvas


def battlement():
    """A parapet with one crenel, whose sill is below the eye. Merlons join across cells."""
    canvas = ashlar()
    crenel = rect(16, 0, 32, 40)
    canvas.fill(rows(8, 4) | rect(16, 40, 32, 4), BUFF.shine)
    canvas.fill(rows(12, 2) | rect(16, 44, 32, 2), BUFF.deep)
    canvas.fill(rect(13, 14, 3, 26), BUFF.shadow)
    canvas.fill(rect(48, 14, 3, 26), BUFF.shine)
    return canvas.pierced(crenel | rows(0, 8))


IMAGES = (ashlar, ashlar_slit, ashlar_banner, battlement)
