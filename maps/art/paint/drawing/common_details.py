"""Masonry, flames and other details that appear in more than one image."""

from drawing.palette import OLD_BONE, FIRE, INK, MOON
from drawing.shapes import (
    SIZE, chamfer, disc, ellipse, mirrored, pixels_around, polygon, rect, rim, shift, star,
)
from drawing.weathering import blend

MORTAR = 2

# One tongue of fire, in fractions of its half width and of its height.
FLAME_OUTLINE = (
    (-0.5, 0), (-1, 0.2), (-0.95, 0.42), (-0.3, 0.72), (0.15, 1),
    (0.45, 0.66), (0.95, 0.42), (1, 0.2), (0.5, 0),
)
FLAME_LAYER_SCALES = (1, 0.72, 0.42)


def blocks(courses, corner=1):
    """Yield the blocks of a wall, leaving room for mortar between them.

    Each course is (height, left edge of its first block, widths of its blocks).
    """
    top = 0
    for height, left, widths in courses:
        for width in widths:
            yield chamfer(rect(left, top, width - MORTAR, height - MORTAR), corner)
            left += width
        top += height


def voronoi_slabs(seeds):
    """Yield an irregular slab round each seed; together they tile, less mortar."""
    offsets = (-SIZE, 0, SIZE)
    copies = [(x + dx, y + dy) for x, y in seeds for dx in offsets for dy in offsets]
    for seed in seeds:
        around = pixels_around([seed], SIZE // 2)
        region = {pixel for pixel in around if nearest(copies, pixel) == seed}
        yield chamfer(region - rim(region, MORTAR, 0) - rim(region, 0, MORTAR), 3)


def nearest(points, pixel):
    """Return the point closest to a pixel; ties go to the leftmost, then the highest."""
    x, y = pixel
    _, point = min(((px - x) ** 2 + (py - y) ** 2, (px, py)) for px, py in points)
    return point


def paint_slabs(canvas, slabs, ramp):
    """Paint worn slabs, lit along the top, varying the tone from one to the next."""
    faces = (ramp.base, ramp.light, ramp.dark, ramp.base, ramp.dark, ramp.light, ramp.base)
    for index, slab in enumerate(slabs):
        face = faces[index % len(faces)]
        canvas.fill(slab, face)
        canvas.fill(rim(slab, 2, 0) | rim(slab, 0, 2), blend(face, ramp.shadow, 0.7))
        canvas.fill(rim(slab, 0, -2), blend(face, ramp.shine, 0.7))


def paint_arch_stones(canvas, surround, joints, ramp):
    """Paint the stone surround of an opening, with joints given for its left half."""
    canvas.fill(shift(surround, 2, 2) | shift(surround, -1, -1), ramp.deep)
    canvas.bevel(surround, ramp.shine, ramp.light, ramp.dark)
    canvas.fill(mirrored(joints) & surround, ramp.shadow)


def flame_shape(x, bottom, width, height):
    """Return the shape of one flame."""
    corners = [(x + dx * width / 2, bottom - dy * height) for dx, dy in FLAME_OUTLINE]
    return polygon(*corners)


def fire(canvas, bottom, flames, glow=FIRE):
    """Paint flames, each (x, width, height), that merge into a single blaze."""
    for colour, scale in zip(glow, FLAME_LAYER_SCALES):
        for x, width, height in flames:
            canvas.fill(flame_shape(x, bottom, width * scale, height * scale), colour)


def burst(canvas, centres, radius):
    """Paint flashes with long and short rays, which merge and are white at the heart."""
    for colour, scale in zip((*FIRE, MOON.core), (1.1, 0.85, 0.6, 0.35)):
        radii = [radius * scale * ray for ray in (1, 0.55, 0.8, 0.55)]
        for centre in centres:
            canvas.fill(star(*centre, radii, 8), colour)


def skull(canvas, x, top):
    """Paint a skull 18 pixels square, centred on a column."""
    head = ellipse(x, top + 7, 9, 7) | rect(x - 8, top + 8, 16, 5) | rect(x - 5, top, 10, 18)
    canvas.bevel(chamfer(head, 1), OLD_BONE.shine, OLD_BONE.light, OLD_BONE.dark)
    canvas.fill(disc(x - 4, top + 8.5, 2.8) | disc(x + 4, top + 8.5, 2.8), INK)
    canvas.fill(rect(x - 1, top + 11, 2, 3), INK)
    canvas.fill(rect(x - 2, top + 15, 1, 3) | rect(x + 1, top + 15, 1, 3), OLD_BONE.deep)


def rivets(canvas, centres, lit, shaded):
    """Paint a round stud at each centre."""
    for x, y in centres:
        canvas.fill(disc(x + 1, y + 1, 2), shaded)
        canvas.fill(disc(x, y, 2), lit)
