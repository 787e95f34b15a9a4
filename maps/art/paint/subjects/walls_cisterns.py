"""Walls of the cisterns: teal glazed brick."""

from drawing import shapes
from drawing.canvas import SeamlessCanvas
from drawing.common_details import blocks
from drawing.palette import COPPER, INK, IRON
from drawing.place_palette import GLAZE, MARBLE
from drawing.shapes import (
    MIDDLE, columns, disc, ellipse, grow, points_round, polygon, rect, rim, rows, shift, stroke,
)

COURSES = ((16, 1, (22, 20, 22)), (16, 11, (22, 22, 20))) * 2
FACES = (GLAZE.base, GLAZE.light, GLAZE.base, GLAZE.dark, GLAZE.base)


def cistern():
    """Glazed bricks, of which some catch the light."""
    canvas = SeamlessCanvas(GLAZE.deep)
    for index, brick in enumerate(blocks(COURSES, corner=2)):
        face = FACES[index % len(FACES)]
        canvas.fill(brick, face)
        canvas.fill(rim(brick, 0, 2), GLAZE.shadow)
        if face == GLAZE.light:
            canvas.fill(rim(brick, 0, -3), GLAZE.shine)
    return canvas


def cistern_pipe():
    """The mouth of a copper pipe, pouring."""
    canvas = cistern()
    flange = disc(MIDDLE, 22, 19)
    canvas.fill(shift(grow(flange), 1, 2), GLAZE.deep)
    canvas.bevel(flange, COPPER.shine, COPPER.base, COPPER.shadow)
    mouth = disc(MIDDLE, 22, 12)
    canvas.fill(mouth, INK)
    stream = (mouth & rows(27, 8)) | polygon((22, 29), (42, 29), (38, 60), (26, 60))
    splash = ellipse(MIDDLE, 60, 14, 4)
    canvas.fill(stream, GLAZE.shine)
    canvas.fill(rect(26, 30, 3, 18) | rect(33, 38, 3, 20) | splash, MARBLE.shine)
    return canvas


def arch():
    """A round arch of pale stones, open but for three thin bars."""
    canvas = cistern()
    opening = shapes.arch(8, 8, 48, 56)
    surround = shapes.arch(1, 1, 62, 63)
    canvas.fill(surround, GLAZE.shine)
    for point in points_round(MIDDLE, MIDDLE, 32, 10):
        joint = stroke(2, (MIDDLE, MIDDLE), point) & rows(0, MIDDLE)
        canvas.fill(joint & surround, GLAZE.shadow)
    canvas.fill(rows(34, 2) | rows(48, 2), GLAZE.shadow)
    canvas.fill(rect(27, 0, 10, 8), MARBLE.shine)
    canvas.fill(opening, IRON.light)
    return canvas.pierced(opening - columns(18, 3) - columns(30, 4) - columns(43, 3))


IMAGES = (cistern, cistern_pipe, arch)
