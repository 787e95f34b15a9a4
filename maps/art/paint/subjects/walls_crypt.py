"""Walls of the crypt: cold grey slate, bones and damp."""

from drawing.canvas import SeamlessCanvas
from drawing.common_details import blocks, fire, paint_arch_stones, paint_slabs, skull
from drawing.palette import FLAME, INK, IRON, LICHEN, MOSS, OLD_BONE, SLATE, STONE, WISP
from drawing.shapes import (
    MIDDLE, arch, disc, ellipse, mirrored, polygon, rect, rim, rows, shift, stroke,
)
from drawing.weathering import patches, stain

SLATE_COURSES = (
    (16, 0, (24, 16, 24)), (12, 10, (36, 28)), (20, 2, (18, 26, 20)), (16, 12, (28, 36)),
)

# Where lichen grows, mostly near the floor. Each patch is (x, y, half width, half height).
LICHEN_PATCHES = (
    (10, 57, 12, 7), (28, 60, 12, 4), (48, 56, 10, 8), (44, 45, 7, 4), (20, 28, 9, 4),
    (20, 34, 3, 6), (54, 15, 8, 3),
)

# Cushions of moss from back to front, each (x, y, radius). They spread along the joints.
MOSS_CUSHIONS = (
    (44, 14, 5), (54, 13, 8), (64, 14, 6), (72, 15, 4), (50, 22, 5), (58, 23, 6), (55, 31, 4),
    (8, 46, 5), (18, 40, 8), (29, 43, 7), (38, 47, 5), (13, 52, 7), (25, 52, 8), (35, 54, 6),
    (4, 57, 5), (45, 58, 4), (18, 57, 5), (24, 14, 4), (30, 15, 3),
)


def slate():
    """Rough, round-cornered slabs, green with damp."""
    canvas = SeamlessCanvas(SLATE.deep)
    paint_slabs(canvas, blocks(SLATE_COURSES, corner=3), SLATE)
    stain(canvas, patches(*LICHEN_PATCHES), LICHEN, 0.45)
    return canvas


def slate_niche():
    """Slate with an arched niche, holding a skull between two candles."""
    canvas = slate()
    joints = rows(26, 2) | rows(38, 2) | stroke(2, (13, 11), (20, 18)) | rect(27, 4, 2, 8)
    paint_arch_stones(canvas, arch(6, 4, 52, 48), joints, SLATE)
    hollow = arch(12, 10, 40, 42)
    canvas.fill(hollow, INK)
    canvas.fill(hollow & shift(hollow, 2, 4), SLATE.deep)

    skull(canvas, MIDDLE, 34)
    for x, top in ((18, 38), (46, 42)):
        canvas.fill(rect(x - 2, top, 4, 52 - top), OLD_BONE.light)
        fire(canvas, top, [(x, 7, 13)], FLAME)
    canvas.mounted(rect(4, 52, 56, 6), SLATE, SLATE.deep)
    return canvas


def slate_bars():
    """Slate with a barred cell, from which something looks out."""
    canvas = slate()
    paint_arch_stones(canvas, rect(6, 8, 52, 44), rect(18, 8, 2, 44) | rows(28, 2), SLATE)
    canvas.fill(rect(10, 14, 44, 32), SLATE.deep)
    canvas.fill(rect(10, 14, 44, 6) | rect(10, 14, 4, 32), INK)
    canvas.fill(mirrored(polygon((22, 27), (30, 30), (29, 34), (23, 33))), WISP.body)
    for left in (16, 30, 44):
        canvas.fill(rect(left, 14, 4, 32), IRON.base)
        canvas.fill(rect(left, 16, 2, 30), STONE.light)
    canvas.fill(rect(10, 38, 44, 4), IRON.base)
    canvas.fill(rect(10, 38, 44, 2), STONE.light)
    return canvas


def slate_skulls():
    """An ossuary: two shelves of skulls, one of which is awake."""
    canvas = slate()
    for top in (6, 36):
        canvas.fill(rect(2, top - 2, 60, 22), INK)
        for x in (12, 32, 52):
            skull(canvas, x, top + 2)
        canvas.mounted(rect(0, top + 20, 64, 5), SLATE, SLATE.deep)
    canvas.fill(mirrored(disc(28, 16.5, 2.2)), WISP.body)
    return canvas


def moss():
    """Slate overgrown with cushions of moss."""
    canvas = slate()
    for x, y, radius in MOSS_CUSHIONS:
        canvas.fill(ellipse(x, y + 1, radius + 3, radius + 1), MOSS.deep)
    for x, y, radius in MOSS_CUSHIONS:
        cushion = ellipse(x, y, radius + 2, radius)
        canvas.fill(cushion, MOSS.base)
        canvas.fill(cushion & shift(cushion, -2, -radius), MOSS.light)
        canvas.fill(rim(cushion, -1, -2) - rows(y - 2, radius + 2), MOSS.shine)
        canvas.fill(rim(cushion, 1, 3), MOSS.dark)
    return canvas


IMAGES = (slate, slate_niche, slate_bars, slate_skulls, moss)
