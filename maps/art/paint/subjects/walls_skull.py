"""Walls of the skull: ivory."""

from drawing.canvas import SeamlessCanvas
from drawing.palette import INK
from drawing.place_palette import IVORY
from drawing.shapes import chamfer, columns, disc, polygon, rect, rim, rows, shift


def bone():
    """A giant's bones, stacked like bricks."""
    canvas = SeamlessCanvas(IVORY.shadow)
    long_bone = rect(8, 7, 48, 18)
    for x in (10, 54):
        long_bone |= disc(x, 9, 9) | disc(x, 23, 9)
    for index, face in enumerate((IVORY.light, IVORY.base)):
        placed = shift(long_bone, 32 * index, 32 * index)
        canvas.fill(placed, face)
        canvas.fill(rim(placed, 0, 4), IVORY.dark)
    return canvas


def bone_teeth():
    """Two rows of teeth, a little apart. Side by side, these walls make one long jaw."""
    canvas = bone()
    canvas.fill(rows(8, 48), INK)
    upper = chamfer(rect(1, 4, 14, 25), 3)
    lower = chamfer(rect(1, 37, 14, 23), 3)
    fang = polygon((1, 6), (15, 6), (15, 22), (8, 42), (1, 22))
    stump = chamfer(rect(1, 46, 14, 14), 3)
    for index, pair in enumerate((upper | lower, fang | stump, fang | stump, upper | lower)):
        teeth = shift(pair, 16 * index, 0)
        canvas.fill(teeth, IVORY.shine)
        canvas.fill(teeth & columns(16 * index + 12, 3), IVORY.dark)
    canvas.fill(rows(0, 8) | rows(56, 8), IVORY.base)
    canvas.fill(rows(8, 2) | rows(54, 2), IVORY.shadow)
    return canvas


IMAGES = (bone, bone_teeth)
