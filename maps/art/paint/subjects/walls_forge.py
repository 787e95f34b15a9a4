"""Walls of the forge: sooty basalt, tarnished copper and fire."""

from drawing.canvas import SeamlessCanvas
from drawing.common_details import blocks, fire, rivets
from drawing.palette import (
    BASALT, BRASS, CRIMSON, FIRE, FROST, INK, IRON, OLD_COPPER, SOOT, STEEL, VERDIGRIS,
)
from drawing.shapes import (
    SIZE, arch, chamfer, columns, disc, ellipse, grow, polygon, rect, rows, shift, shrink, star,
    stroke, whole_image,
)
from drawing.weathering import patches, stain

COLUMN_WIDTH = 16
# The rows at which each column of basalt has cracked across.
COLUMN_JOINTS = ((16, 48), (32,), (8, 40), (24, 56))

COPPER_COURSES = ((32, 0, (32, 32)),) * 2

# Crystals from back to front, each (foot, tip, half width).
CRYSTALS = (
    ((27, 52), (11, 22), 5),
    ((37, 52), (53, 18), 5),
    ((32, 54), (31, 6), 7),
    ((25, 55), (12, 42), 4),
    ((38, 56), (51, 39), 4),
)
CRYSTAL_SHOULDER = 0.75  # How far from foot to tip a crystal starts to taper.


def basalt():
    """Natural six-sided columns."""
    canvas = SeamlessCanvas(BASALT.deep)
    for index, joints in enumerate(COLUMN_JOINTS):
        left = index * COLUMN_WIDTH
        canvas.fill(columns(left, 4), BASALT.shine)
        canvas.fill(columns(left + 4, 6), BASALT.light if index % 2 else BASALT.base)
        canvas.fill(columns(left + 10, 4), BASALT.dark)
        for y in joints:
            crack = rect(left, y - 2, 4, 2) | rect(left + 4, y, 6, 2)
            crack |= rect(left + 10, y - 2, 4, 2)
            canvas.fill(shift(crack, 0, -2), BASALT.shadow)
            canvas.fill(shift(crack, 0, 2), BASALT.shine)
            canvas.fill(crack, BASALT.deep)
            stain(canvas, polygon((left, y + 4), (left + 14, y), (left + 12, y + 14)), SOOT, 0.15)
    return canvas


def basalt_lava():
    """Basalt split by a fall of lava."""
    canvas = basalt()
    fall = stroke(12, (32, -8), (32, 2), (25, 16), (36, 34), (29, 50), (32, 62), (32, 72))
    left_branch = polygon((26, 10), (12, 24), (13, 35), (6, 48), (18, 37), (19, 27), (28, 22))
    right_branch = polygon((34, 28), (45, 23), (56, 8), (51, 27), (38, 39))
    lava = fall | left_branch | right_branch
    layers = (
        (grow(lava, 3), SOOT),
        (grow(lava, 2), CRIMSON.shadow),
        (lava, FIRE.edge),
        (shrink(lava, 2), FIRE.body),
        (shrink(lava, 5), FIRE.core),
    )
    for shape, colour in layers:
        canvas.fill(shape & whole_image(), colour)
    return canvas


def crystal(canvas, foot, tip, half_width):
    """Paint one glowing prism, with a lit side, a shaded side and a bright point."""
    along = complex(*tip) - complex(*foot)
    sideways = along / abs(along) * 1j * half_width

    def corner(height, side):
        point = complex(*foot) + along * height + sideways * side
        return point.real, point.imag

    left, right = (
        polygon(foot, corner(0, side * 0.6), corner(CRYSTAL_SHOULDER, side), tip)
        for side in (-1, 1)
    )
    ridge = polygon(corner(0.1, 0), corner(CRYSTAL_SHOULDER, -0.6), tip, corner(0.7, 0.2))
    canvas.fill(grow(left | right), INK)
    canvas.fill(left, FROST.body)
    canvas.fill(right, FROST.edge)
    canvas.fill(ridge, FROST.core)


def basalt_crystal():
    """Basalt broken open on a cluster of crystals."""
    canvas = basalt()
    hollow = polygon((30, 4), (46, 10), (57, 20), (55, 46), (44, 58), (18, 58), (7, 44), (9, 16))
    canvas.bevel(grow(hollow, 2), BASALT.dark, IRON.dark, BASALT.shine)
    for foot, tip, half_width in CRYSTALS:
        crystal(canvas, foot, tip, half_width)
    for x, y, radius in ((22, 57, 5), (43, 57, 5), (32, 56, 6)):
        canvas.mounted(ellipse(x, y, radius + 2, radius - 1), BASALT, BASALT.deep)
    return canvas


def copper():
    """Riveted plates, crossed by a pipe that has turned green."""
    canvas = SeamlessCanvas(OLD_COPPER.deep)
    for plate in blocks(COPPER_COURSES):
        canvas.bevel(plate, OLD_COPPER.shine, OLD_COPPER.base, OLD_COPPER.shadow)
    for left in (0, 32):
        for top in (0, 32):
            canvas.fill(ellipse(left + 13, top + 13, 10, 9), OLD_COPPER.light)
        studs = [(left + x, y) for x in (6, 24) for y in (6, 22, 40, 56)]
        rivets(canvas, studs, OLD_COPPER.shine, OLD_COPPER.deep)

    runs = patches((31, 40, 5, 16), (63, 38, 4, 12), (14, 37, 9, 5), (46, 37, 6, 8))
    stain(canvas, runs, VERDIGRIS.dark, 0.55)
    canvas.fill(rows(36, 2), OLD_COPPER.deep)
    for top, colour in ((28, VERDIGRIS.shine), (30, VERDIGRIS.base), (34, VERDIGRIS.shadow)):
        canvas.fill(rows(top, 36 - top), colour)
    for left in (28, SIZE - 4):
        canvas.mounted(rect(left, 26, 6, 12), VERDIGRIS, OLD_COPPER.deep)
    return canvas


def copper_furnace():
    """Copper round the blazing mouth of a furnace."""
    canvas = copper()
    canvas.mounted(arch(8, 8, 48, 48), IRON, OLD_COPPER.deep)
    canvas.fill(arch(14, 14, 36, 38), OLD_COPPER.deep)
    fire(canvas, 54, [(21, 14, 28), (43, 14, 30), (32, 22, 40)])
    for left in (20, 30, 40):
        canvas.fill(rect(left, 42, 4, 10), IRON.shadow)
    canvas.mounted(rect(6, 52, 52, 8), IRON, OLD_COPPER.deep)
    return canvas


def gear(canvas, centre, radius, teeth, ramp):
    """Paint a toothed wheel with four spokes."""
    wheel = star(*centre, (radius,) * 3 + (radius - 4.5,) * 3, 3 * teeth)
    x, y = centre
    spokes = rect(x - radius, y - 2, 2 * radius, 4) | rect(x - 2, y - radius, 4, 2 * radius)
    wheel -= disc(x, y, radius - 9) - spokes
    canvas.mounted(wheel, ramp, INK, depth=1)
    canvas.raised(disc(x, y, 4), OLD_COPPER, depth=1)


def copper_gears():
    """Copper with a plate taken off, to show the wheels behind it."""
    canvas = copper()
    canvas.bevel(chamfer(rect(3, 3, 58, 58), 3), OLD_COPPER.deep, IRON.deep, OLD_COPPER.shine)
    gear(canvas, (47, 18), 12, 6, STEEL)
    gear(canvas, (46, 45), 13, 7, VERDIGRIS)
    gear(canvas, (23, 29), 19, 9, BRASS)
    return canvas


IMAGES = (basalt, basalt_lava, basalt_crystal, copper, copper_furnace, copper_gears)
