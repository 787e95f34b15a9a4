"""Walls of the foundry: black iron, rust and hot metal."""

from drawing.canvas import SeamlessCanvas
from drawing.common_details import rivets
from drawing.palette import FIRE, INK
from drawing.place_palette import BLACK_IRON, RUST
from drawing.shapes import (
    MIDDLE, SIZE, columns, disc, ellipse, grow, mirrored, points_round, polygon, rect, ring, rows,
    stroke,
)
from drawing.sprite import symmetrical


def foundry():
    """Black plates in a frame of rusty girders, with a brace across them."""
    canvas = SeamlessCanvas(BLACK_IRON.base)
    canvas.fill(polygon((0, SIZE), (SIZE, 0), (SIZE, SIZE)), BLACK_IRON.dark)
    brace = stroke(7, (4, 60), (60, 4))
    canvas.fill(grow(brace, 2), BLACK_IRON.deep)
    canvas.fill(brace, BLACK_IRON.light)
    canvas.fill(columns(-6, 13) | rows(-6, 14), BLACK_IRON.deep)
    canvas.fill(columns(-5, 10) | rows(-5, 10), RUST.base)
    canvas.fill(rows(-5, 2), RUST.shine)
    studs = [(0, 0), (21, 0), (43, 0), (0, 21), (0, 43)]
    rivets(canvas, studs, RUST.deep, RUST.shadow)
    return canvas


def foundry_wheel():
    """A great cog, black against the furnace behind it."""
    canvas = foundry()
    canvas.fill(rect(5, 5, 54, 54), BLACK_IRON.deep)
    canvas.fill(disc(MIDDLE, MIDDLE, 18), FIRE.edge)
    canvas.fill(disc(MIDDLE, MIDDLE, 12), FIRE.body)
    cog = ring(MIDDLE, MIDDLE, 22, 17)
    for point in points_round(MIDDLE, MIDDLE, 23, 12):
        cog |= disc(*point, 3.6)
    for point in points_round(MIDDLE, MIDDLE, 18, 6):
        canvas.fill(stroke(5, (MIDDLE, MIDDLE), point), BLACK_IRON.shadow)
    canvas.fill(cog | ring(MIDDLE, MIDDLE, 6, 2), BLACK_IRON.shine)
    return canvas


def foundry_crucible():
    """A crucible on its pivots, spilling into a trough."""
    canvas = foundry()
    canvas.fill(rect(5, 5, 54, 54), INK)
    canvas.fill(ellipse(MIDDLE, 58, 27, 22) & rect(5, 5, 54, 54), RUST.shadow)
    canvas.fill(mirrored(rect(5, 22, 10, 5)), BLACK_IRON.shine)
    canvas.rounded(symmetrical((15, 21), (30, 19), (38, 15), (43, 8)), BLACK_IRON)
    canvas.fill(ellipse(MIDDLE, 15, 22, 7), BLACK_IRON.shine)
    canvas.fill(ellipse(MIDDLE, 15, 18, 5) | rect(27, 15, 10, 38) | rect(9, 51, 46, 8), FIRE.edge)
    canvas.fill(ellipse(MIDDLE, 15, 13, 3) | rect(29, 15, 6, 40) | rect(16, 53, 32, 4), FIRE.body)
    canvas.fill(ellipse(MIDDLE, 15, 7, 2) | ellipse(MIDDLE, 54, 7, 3), FIRE.core)
    return canvas


IMAGES = (foundry, foundry_wheel, foundry_crucible)
