"""Walls of the tower: blue-white marble and gold."""

from drawing.canvas import SeamlessCanvas
from drawing.common_details import blocks
from drawing.palette import MOON, SUN
from drawing.place_palette import GILT, LAPIS, MARBLE
from drawing.shapes import MIDDLE, diamond, disc, points_round, rows, stroke

COURSES = ((32, 1, (32, 32)), (32, 17, (32, 32)))
FACES = (MARBLE.light, MARBLE.base, MARBLE.base, MARBLE.light)


def tower():
    """Veined marble, banded with white between fillets of gold."""
    canvas = SeamlessCanvas(MARBLE.shadow)
    for block, face in zip(blocks(COURSES), FACES):
        canvas.fill(block, face)
    veins = stroke(2, (8, 8), (14, 17), (24, 21)) | stroke(2, (42, 36), (36, 44), (26, 48))
    canvas.fill(veins, MARBLE.dark)
    canvas.fill(rows(-8, 16), GILT.base)
    canvas.fill(rows(-4, 8), MARBLE.shine)
    return canvas


def tower_clock():
    """A clock whose hands glow, a little before six in the morning."""
    canvas = tower()
    centre = (MIDDLE, MIDDLE)
    canvas.fill(disc(*centre, 30), LAPIS.deep)
    canvas.bevel(disc(*centre, 28), GILT.shine, GILT.light, GILT.dark)
    canvas.fill(disc(*centre, 24), LAPIS.shadow)
    for point in points_round(*centre, 20, 4):
        canvas.fill(diamond(*point, 5), GILT.light)
    canvas.fill(stroke(6, (18, 23), centre, (34, 44)), MOON.core)
    canvas.fill(disc(*centre, 4), SUN.body)
    return canvas


IMAGES = (tower, tower_clock)
