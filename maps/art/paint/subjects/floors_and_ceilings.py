"""Floors and ceilings.

These fill half the screen and move with every step, so they are calm: few
edges, and little contrast across them.
"""

import math

from drawing.canvas import SeamlessCanvas
from drawing.common_details import blocks, rivets, voronoi_slabs
from drawing.palette import BLUE, BRICK, CRIMSON, FIRE, PAVING, SLATE, STONE, WOOD
from drawing.shapes import (
    MIDDLE, SIZE, chamfer, columns, diamond, disc, rect, rim, rows, shift, shrink, stroke,
)

FLAG_COURSES = ((32, 0, (40, 24)), (32, 16, (32, 32)))
HEXAGON_SEEDS = ((16, 16), (48, 16), (0, 48), (32, 48))
ROCK_SEEDS = ((8, 8), (40, 16), (20, 38), (52, 48))


def floor_flags():
    """Worn grey flagstones."""
    canvas = SeamlessCanvas(PAVING.shadow)
    faces = (PAVING.light, PAVING.base, PAVING.shine, PAVING.light)
    for slab, face in zip(blocks(FLAG_COURSES, corner=3), faces):
        canvas.bevel(slab, STONE.light, face, PAVING.dark)
    return canvas


def floor_checker():
    """Squares of paler and darker marble."""
    canvas = SeamlessCanvas(PAVING.base)
    for left in (0, MIDDLE):
        pale = rect(left, left, MIDDLE, MIDDLE)
        dark = rect(MIDDLE - left, left, MIDDLE, MIDDLE)
        canvas.bevel(pale, STONE.light, STONE.base, STONE.dark)
        canvas.bevel(dark, PAVING.base, PAVING.dark, PAVING.shadow)
    return canvas


def floor_carpet():
    """Crimson carpet, woven in lozenges."""
    canvas = SeamlessCanvas(CRIMSON.dark)
    lozenges = (
        (32, CRIMSON.light), (28, CRIMSON.base), (16, CRIMSON.dark),
        (12, BRICK.base), (6, BRICK.light),
    )
    for radius, colour in lozenges:
        canvas.fill(diamond(MIDDLE, MIDDLE, radius), colour)
    canvas.fill(diamond(0, 0, 16), CRIMSON.shadow)
    canvas.fill(diamond(0, 0, 8), CRIMSON.base)
    return canvas


def floor_crypt():
    """Grey octagons, with a lozenge of slate where they meet."""
    canvas = SeamlessCanvas(PAVING.shadow)
    octagon = rect(1, 1, SIZE - 2, SIZE - 2) & diamond(MIDDLE, MIDDLE, 47)
    canvas.bevel(octagon, PAVING.light, PAVING.base, PAVING.dark)
    canvas.fill(disc(MIDDLE, MIDDLE, 18) - disc(MIDDLE, MIDDLE, 14), PAVING.dark)
    canvas.bevel(diamond(0, 0, 14), SLATE.dark, SLATE.shadow, SLATE.shadow)
    return canvas


def floor_forge():
    """The six-sided tops of basalt columns."""
    canvas = SeamlessCanvas(PAVING.deep)
    faces = (PAVING.dark, PAVING.base, PAVING.light, PAVING.dark)
    for slab, face in zip(voronoi_slabs(HEXAGON_SEEDS), faces):
        canvas.fill(slab, face)
        canvas.fill(rim(slab, 0, -2), PAVING.shine)
        canvas.fill(rim(slab, 0, 2), PAVING.shadow)
    return canvas


def floor_water():
    """Shallow water, crossed by slow waves."""
    canvas = SeamlessCanvas(BLUE.base)
    for top, phase in ((8, 0), (28, 24), (50, 44)):
        wave = [(x + phase, top + 4 * math.sin(x * math.tau / SIZE)) for x in range(0, SIZE + 1, 4)]
        canvas.fill(shift(stroke(6, *wave), 0, 6), BLUE.dark)
        canvas.fill(stroke(7, *wave), BLUE.light)
        canvas.fill(stroke(3, *wave[9:14]), BLUE.shine)
    return canvas


def floor_lava():
    """Molten rock, on which a few rafts of crust are cooling."""
    canvas = SeamlessCanvas(FIRE.body)
    for index, raft in enumerate(voronoi_slabs(ROCK_SEEDS)):
        canvas.fill(chamfer(raft, 6), FIRE.edge)
        canvas.fill(shrink(raft, 5 + 4 * (index % 2)), CRIMSON.dark)
        canvas.fill(shrink(raft, 8 + 4 * (index % 2)), CRIMSON.deep)
    return canvas


def ceiling_beams():
    """Boards carried on a heavy, pegged beam."""
    canvas = SeamlessCanvas(WOOD.dark)
    for left in range(0, SIZE, 16):
        canvas.fill(columns(left, 2), WOOD.shadow)
    canvas.fill(rows(20, 24), WOOD.shadow)
    canvas.fill(rows(24, 16), WOOD.base)
    canvas.fill(rows(24, 2), WOOD.light)
    canvas.fill(rows(40, 2), WOOD.deep)
    rivets(canvas, [(16, 32), (48, 32)], WOOD.shine, WOOD.shadow)
    return canvas


def ceiling_vault():
    """One bay of a ribbed vault, with a boss where the ribs cross."""
    canvas = SeamlessCanvas(PAVING.dark)
    canvas.fill(diamond(MIDDLE, 0, 20) | diamond(0, MIDDLE, 20), PAVING.shadow)
    canvas.fill(diamond(MIDDLE, 0, 10) | diamond(0, MIDDLE, 10), PAVING.deep)
    canvas.fill(stroke(8, (0, 0), (SIZE, SIZE)) | stroke(8, (0, SIZE), (SIZE, 0)), PAVING.light)
    canvas.fill(disc(MIDDLE, MIDDLE, 10), PAVING.shine)
    canvas.fill(disc(MIDDLE, MIDDLE, 5), PAVING.base)
    return canvas


def ceiling_rock():
    """Bare rock, bulging in broad lumps."""
    canvas = SeamlessCanvas(PAVING.deep)
    for index, lump in enumerate(voronoi_slabs(ROCK_SEEDS)):
        crown, face = (PAVING.shine, PAVING.light) if index % 2 else (PAVING.base, PAVING.dark)
        canvas.fill(lump, PAVING.shadow)
        canvas.fill(lump & shift(lump, -3, -4), face)
        canvas.fill(lump & shift(lump, -10, -14), crown)
    return canvas


IMAGES = (
    floor_flags, floor_checker, floor_carpet, floor_crypt, floor_forge, floor_water, floor_lava,
    ceiling_beams, ceiling_vault, ceiling_rock,
)
