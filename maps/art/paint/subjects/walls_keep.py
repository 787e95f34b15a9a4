"""Walls of the keep: smoky brick, dressed stone and oak panelling."""

from drawing.canvas import SeamlessCanvas
from drawing.common_details import blocks, flame_shape, paint_arch_stones, paint_slabs
from drawing.palette import (
    ASHLAR, BRASS, BRICK, FIRE, FROST, INK, MOSS, OLD_BONE, ROSE, SANDSTONE, SOOT, STEEL, TIMBER,
    WINE, WOAD,
)
from drawing.shapes import (
    MIDDLE, arch, columns, diamond, disc, grow, mirrored, pointed_arch, polygon, rect, rows, shift,
    shrink, stroke,
)
from drawing.weathering import blend, patches, stain

BRICK_COURSES = (
    (10, 0, (22, 20, 22)), (12, 10, (22, 22, 20)), (10, 0, (20, 22, 22)),
    (10, 12, (20, 22, 22)), (12, 2, (22, 20, 22)), (10, 12, (22, 22, 20)),
)
STONE_COURSES = ((24, 0, (40, 24)), (16, 16, (32, 32)), (24, 4, (24, 40)))

# Each shelf is (the row its books stand on, books); a book is (left, width, height, ramp).
SHELVES = (
    (28, ((8, 8, 20, WINE), (16, 8, 22, WOAD), (24, 8, 16, BRASS),
          (32, 8, 20, MOSS), (48, 8, 20, WINE))),
    (56, ((8, 8, 18, MOSS), (16, 8, 22, BRASS), (32, 8, 20, WOAD),
          (40, 8, 22, WINE), (48, 8, 16, WOAD))),
)


def brick():
    """Old brown brick in running bond, blackened here and there by smoke."""
    canvas = SeamlessCanvas(BRICK.deep)
    bricks = list(blocks(BRICK_COURSES))
    paint_slabs(canvas, bricks, BRICK)
    stain(canvas, bricks[4] | bricks[15], SOOT, 0.22)
    stain(canvas, bricks[8] | bricks[10], SANDSTONE.light, 0.3)
    return canvas


def brick_banner():
    """Brick hung with the lamplighters' banner: a flame on faded blue."""
    canvas = brick()
    cloth = polygon((14, 6), (50, 6), (50, 48), (32, 60), (14, 48))
    field = shrink(cloth, 4)
    canvas.fill(shift(cloth, 3, 2), BRICK.deep)
    canvas.fill(cloth, OLD_BONE.base)
    canvas.fill(field, WOAD.base)
    canvas.fill(field & columns(18, 4), WOAD.light)
    canvas.fill(field & (columns(44, 4) | rows(8, 4)), WOAD.dark)

    lamp = polygon((22, 38), (42, 38), (37, 44), (27, 44)) | diamond(MIDDLE, 47, 5)
    canvas.bevel(lamp, OLD_BONE.light, OLD_BONE.base, OLD_BONE.shadow, depth=1)
    canvas.fill(flame_shape(MIDDLE, 36, 16, 24), OLD_BONE.base)
    canvas.fill(flame_shape(MIDDLE, 36, 8, 13), OLD_BONE.shine)

    rod = rect(8, 4, 48, 4) | mirrored(disc(9, 6, 3.5))
    canvas.mounted(rod, BRASS, BRICK.deep, depth=1)
    return canvas


def stone():
    """Large blocks of unequal size, some grey and some sandy."""
    canvas = SeamlessCanvas(ASHLAR.deep)
    paint_slabs(canvas, blocks(STONE_COURSES, corner=2), ASHLAR)
    damp = patches((8, 21, 12, 5), (54, 22, 7, 8), (34, 38, 11, 4), (16, 60, 14, 4), (52, 59, 9, 5))
    stain(canvas, damp, SOOT, 0.1)
    cracks = stroke(2, (27, 1), (25, 7), (29, 12)) | stroke(2, (42, 60), (44, 54), (50, 51))
    canvas.fill(cracks, ASHLAR.shadow)
    return canvas


def stone_window():
    """Stone with a pointed window of stained glass."""
    canvas = stone()
    surround = pointed_arch(10, 1, 44, 57)
    joints = rows(30, 2) | rows(42, 2) | stroke(2, (14, 14), (24, 21))
    paint_arch_stones(canvas, surround, joints, SANDSTONE)

    opening = shrink(surround, 4)
    glass = shrink(opening, 2)
    canvas.fill(opening, INK)
    canvas.fill(glass, FROST.edge)
    canvas.fill(glass & diamond(MIDDLE, 54, 16), FROST.body)
    canvas.fill(glass & (columns(31, 2) | rows(27, 2)), INK)
    petals = diamond(MIDDLE, 28, 13)
    canvas.fill(grow(petals, 2), INK)
    canvas.fill(petals, ROSE.edge)
    canvas.fill(disc(MIDDLE, 28, 7), FIRE.body)
    canvas.fill(disc(MIDDLE, 28, 4), FIRE.core)
    canvas.mounted(rect(8, 54, 48, 6), SANDSTONE, ASHLAR.deep)
    return canvas


def stone_crest():
    """Stone hung with the keep's arms: a tower on dull red, over crossed swords."""
    canvas = stone()
    blades = mirrored(stroke(5, (9, 9), (56, 57)))
    hilts = mirrored(stroke(4, (5, 5), (10, 10)) | stroke(4, (6, 16), (16, 6)))
    canvas.fill(grow(blades | hilts), INK)
    canvas.fill(blades, STEEL.light)
    canvas.raised(hilts, BRASS, depth=1)

    shield = mirrored(polygon((32, 10), (14, 14), (14, 36), (20, 49), (32, 58)))
    canvas.fill(grow(shield) | shift(shield, 2, 3), INK)
    canvas.raised(shield, BRASS, depth=1)
    canvas.fill(shrink(shield, 3), WINE.base)
    canvas.fill(shrink(shield, 3) & columns(MIDDLE, MIDDLE), WINE.shadow)
    tower = (rect(22, 20, 20, 8) - mirrored(rect(26, 20, 4, 4))) | rect(25, 28, 14, 16)
    canvas.bevel(tower - arch(29, 35, 6, 9), BRASS.shine, BRASS.light, BRASS.dark, depth=1)
    return canvas


def beam(canvas, top, height):
    """Paint a timber across the whole image."""
    canvas.fill(rows(top, height), TIMBER.light)
    canvas.fill(rows(top, 2), TIMBER.shine)
    canvas.fill(rows(top + height - 2, 2), TIMBER.deep)


def wood():
    """Upright boards above a panelled wainscot."""
    canvas = SeamlessCanvas(TIMBER.deep)
    faces = (TIMBER.base, TIMBER.light, TIMBER.dark, TIMBER.light)
    for index, face in enumerate(faces):
        canvas.fill(columns(16 * index, 14), face)
        canvas.fill(columns(16 * index, 2), TIMBER.shine)
    grain = rect(8, 14, 2, 14) | rect(22, 20, 2, 16) | rect(38, 8, 2, 12) | rect(42, 24, 2, 8)
    grain |= patches((54, 22, 2, 4), (24, 14, 2, 3))
    stain(canvas, grain, SOOT, 0.25)
    canvas.fill(rows(8, 2), TIMBER.shadow)
    beam(canvas, 0, 8)
    beam(canvas, 36, 8)

    canvas.fill(rows(44, 20), TIMBER.base)
    for left in (4, 36):
        canvas.bevel(rect(left, 48, 24, 12), TIMBER.deep, TIMBER.dark, TIMBER.shine)
    return canvas


def wood_books():
    """A bookcase with two shelves."""
    canvas = SeamlessCanvas(TIMBER.light)
    canvas.fill(rows(0, 2) | columns(0, 2), TIMBER.shine)
    canvas.fill(rows(62, 2) | columns(62, 2), TIMBER.shadow)
    for floor, books in SHELVES:
        canvas.bevel(rect(6, floor - 24, 52, 26), TIMBER.deep, TIMBER.deep, TIMBER.shine)
        for left, width, height, ramp in books:
            top = floor - height
            canvas.fill(rect(left, top, width, height), blend(ramp.base, ramp.shine, 0.3))
            canvas.fill(rect(left + width - 2, top, 2, height), ramp.shadow)
            band = TIMBER.shadow if ramp is BRASS else BRASS.light
            canvas.fill(rect(left, top + 4, width - 2, 2), band)
    return canvas


IMAGES = (brick, brick_banner, stone, stone_window, stone_crest, wood, wood_books)
