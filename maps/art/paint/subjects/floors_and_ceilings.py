"""Floors and ceilings.

These fill half the screen and move with every step, so they are calm: few
edges, and little contrast across them.
"""

import math

from drawing.canvas import SeamlessCanvas
from drawing.common_details import blocks, rivets, voronoi_slabs
from drawing.palette import (
    ASHLAR, BASALT, CRIMSON, FIRE, LICHEN, OLD_BONE, PAVING, SANDSTONE, SILVER, SLATE, STONE,
    TIMBER, WATER, WINE,
)
from drawing.place_palette import BLACK_IRON, BUFF, GLAZE, POLISHED_OAK, STRAW, TURF
from drawing.shapes import (
    MIDDLE, SIZE, chamfer, columns, diamond, disc, ellipse, rect, rim, rows, shift, shrink, stroke,
)
from drawing.weathering import blend, patches, stain, tinted

FLAG_COURSES = ((32, 0, (40, 24)), (32, 16, (32, 32)))
HEXAGON_SEEDS = ((16, 16), (48, 16), (0, 48), (32, 48))
COBBLE_COURSES = ((16, 0, (22, 20, 22)), (16, 10, (20, 22, 22))) * 2
ROCK_SEEDS = ((8, 8), (40, 16), (20, 38), (52, 48))

# Each is (x, y, half width, half height).
GRAVEL_STONES = (
    (7, 6, 6, 5), (25, 3, 5, 4), (42, 9, 7, 5), (58, 16, 5, 5), (21, 19, 7, 5), (5, 28, 6, 4),
    (38, 27, 5, 5), (54, 35, 7, 5), (21, 37, 5, 4), (7, 47, 7, 5), (37, 45, 6, 5), (23, 54, 5, 4),
    (54, 54, 6, 5), (39, 60, 4, 3),
)

# Each is the two ends of a stalk.
STRAW_STALKS = (
    ((4, 6), (24, 14)), ((36, 12), (54, 2)), ((44, 22), (62, 30)), ((12, 36), (30, 26)),
    ((34, 38), (42, 56)), ((2, 48), (20, 58)), ((50, 52), (62, 42)),
)


def floor_flags():
    """Worn grey flagstones."""
    canvas = SeamlessCanvas(PAVING.shadow)
    faces = (PAVING.light, PAVING.base, PAVING.base, PAVING.light)
    for slab, face in zip(blocks(FLAG_COURSES, corner=3), faces):
        canvas.bevel(slab, blend(face, ASHLAR.light, 0.3), face, PAVING.dark)
    canvas.fill(stroke(1.6, (22, 1), (25, 9), (21, 15)), PAVING.dark)
    return canvas


def floor_checker():
    """Squares of paler and darker marble."""
    canvas = SeamlessCanvas(PAVING.base)
    for left in (0, MIDDLE):
        pale = rect(left, left, MIDDLE, MIDDLE)
        dark = rect(MIDDLE - left, left, MIDDLE, MIDDLE)
        canvas.bevel(pale, ASHLAR.light, ASHLAR.base, ASHLAR.dark)
        canvas.bevel(dark, PAVING.dark, PAVING.shadow, PAVING.deep)
    return canvas


def floor_carpet():
    """Rugs of dull wine, laid edge to edge, each with a faded border and a worn lozenge."""
    canvas = SeamlessCanvas(WINE.dark)
    field = rect(4, 4, 56, 56)
    canvas.fill(field, WINE.base)
    border = field - shrink(field, 4)
    lozenge = diamond(MIDDLE, MIDDLE, 18) - diamond(MIDDLE, MIDDLE, 13)
    canvas.fill(diamond(MIDDLE, MIDDLE, 13), WINE.dark)
    canvas.fill(border | lozenge | diamond(MIDDLE, MIDDLE, 5), blend(WINE.base, ASHLAR.light, 0.55))
    stain(canvas, patches((42, 40, 13, 9), (12, 8, 9, 6), (8, 48, 6, 8)), WINE.light, 0.5)
    return canvas


def floor_crypt():
    """Damp octagons, with a mossy lozenge where they meet."""
    canvas = SeamlessCanvas(blend(SLATE.deep, SLATE.shadow, 0.5))
    octagon = rect(1, 1, SIZE - 2, SIZE - 2) & diamond(MIDDLE, MIDDLE, 47)
    flagstone = tinted(PAVING, SLATE.shadow, 0.4)
    canvas.bevel(octagon, flagstone.shine, flagstone.light, flagstone.dark)
    canvas.fill(disc(MIDDLE, MIDDLE, 18) - disc(MIDDLE, MIDDLE, 14), flagstone.dark)
    canvas.fill(diamond(0, 0, 14), blend(SLATE.shadow, LICHEN, 0.35))
    return canvas


def floor_forge():
    """The six-sided tops of basalt columns."""
    canvas = SeamlessCanvas(BASALT.shadow)
    faces = (BASALT.dark, BASALT.base, blend(BASALT.dark, BASALT.base, 0.5), BASALT.base)
    for slab, face in zip(voronoi_slabs(HEXAGON_SEEDS), faces):
        canvas.fill(slab, face)
        canvas.fill(rim(slab, 0, -2), blend(face, BASALT.shine, 0.3))
        canvas.fill(rim(slab, 0, 2), BASALT.dark)
    return canvas


def floor_gravel():
    """Pale, coarse stones on a bed of sand."""
    canvas = SeamlessCanvas(SANDSTONE.light)
    for index, oval in enumerate(GRAVEL_STONES):
        stone = chamfer(ellipse(*oval), 2)
        canvas.fill(shift(stone, 2, 3), SANDSTONE.deep)
        canvas.fill(stone, OLD_BONE.shine if index % 3 else SILVER.shine)
    return canvas


def floor_cobbles():
    """Rounded grey setts, with here and there a sandy one."""
    canvas = SeamlessCanvas(PAVING.shadow)
    faces = (ASHLAR.base, ASHLAR.dark, ASHLAR.base, blend(ASHLAR.base, BUFF.dark, 0.3), ASHLAR.dark)
    for index, sett in enumerate(blocks(COBBLE_COURSES, corner=4)):
        canvas.fill(sett, faces[index % len(faces)])
    return canvas


def floor_grass():
    """Turf, in lighter and darker patches, with a few tufts."""
    canvas = SeamlessCanvas(TURF.base)
    canvas.fill(patches((14, 14, 16, 9), (46, 44, 17, 10)), TURF.light)
    canvas.fill(patches((48, 14, 11, 6), (12, 46, 12, 7)), TURF.dark)
    for x, y in ((28, 32), (54, 60), (56, 24)):
        canvas.fill(stroke(3, (x - 4, y - 6), (x, y), (x + 4, y - 7)), TURF.shadow)
    return canvas


def floor_straw():
    """Straw, trodden thin in places."""
    canvas = SeamlessCanvas(STRAW.dark)
    canvas.fill(patches((34, 22, 13, 7), (8, 56, 11, 7), (56, 40, 8, 5)), STRAW.shadow)
    for index, ends in enumerate(STRAW_STALKS):
        canvas.fill(stroke(4, *ends), STRAW.light if index % 2 else STRAW.shine)
    return canvas


def floor_boards():
    """Long, dark boards."""
    canvas = SeamlessCanvas(POLISHED_OAK.deep)
    faces = (POLISHED_OAK.dark, POLISHED_OAK.base)
    for index, end in enumerate((8, 40, 24, 56)):
        canvas.fill(rect(16 * index, end, 14, SIZE - 2), faces[index % 2])
    return canvas


def floor_grating():
    """An iron grid over dark water."""
    canvas = SeamlessCanvas(GLAZE.deep)
    for edge in range(0, SIZE, 16):
        canvas.fill(rows(edge - 3, 6) | columns(edge - 3, 6), BLACK_IRON.light)
    canvas.fill(rows(-4, 8) | columns(-4, 8), STONE.dark)
    return canvas


def floor_water():
    """Shallow water, crossed by slow waves."""
    canvas = SeamlessCanvas(WATER.base)
    for top, phase in ((8, 0), (28, 24), (50, 44)):
        wave = [(x + phase, top + 4 * math.sin(x * math.tau / SIZE)) for x in range(0, SIZE + 1, 4)]
        canvas.fill(shift(stroke(6, *wave), 0, 6), WATER.dark)
        canvas.fill(stroke(7, *wave), WATER.light)
        canvas.fill(stroke(3, *wave[9:14]), WATER.shine)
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
    canvas = SeamlessCanvas(TIMBER.dark)
    for left in range(0, SIZE, 16):
        canvas.fill(columns(left, 2), TIMBER.shadow)
    canvas.fill(rows(20, 24), TIMBER.shadow)
    canvas.fill(rows(24, 16), TIMBER.base)
    canvas.fill(rows(24, 2), TIMBER.light)
    canvas.fill(rows(40, 2), TIMBER.deep)
    rivets(canvas, [(16, 32), (48, 32)], TIMBER.shine, TIMBER.shadow)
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
        crown, face = (PAVING.light, PAVING.base) if index % 2 else (PAVING.base, PAVING.dark)
        canvas.fill(lump, PAVING.shadow)
        canvas.fill(lump & shift(lump, -3, -4), face)
        canvas.fill(lump & shift(lump, -10, -14), crown)
    return canvas


IMAGES = (
    floor_flags, floor_checker, floor_carpet, floor_crypt, floor_forge, floor_gravel,
    floor_cobbles, floor_grass, floor_straw, floor_boards, floor_grating, floor_water, floor_lava,
    ceiling_beams, ceiling_vault, ceiling_rock,
)
