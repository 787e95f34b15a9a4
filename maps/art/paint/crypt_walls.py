"""Walls of the crypt: blue slate, bones and damp."""

from canvas import Tile
from motifs import blocks, fire, lay, skull, voussoirs
from palette import BONE, INK, MOSS, SLATE, STONE, WISP
from shapes import (
    MIDDLE, arch, disc, ellipse, mirrored, polygon, rect, rim, rows, shift, stroke,
)

SLATE_COURSES = ((16, 0, (40, 24)), (16, 24, (32, 32)), (16, 8, (24, 40)), (16, 20, (28, 36)))

# Corners that have flaked off the slabs.
FLAKES = (
    ((24, 12), (36, 12), (36, 4)),
    ((10, 28), (20, 28), (20, 20)),
    ((48, 44), (62, 44), (62, 38)),
    ((34, 60), (44, 60), (44, 52)),
)

# Cushions of moss from back to front, each (x, y, radius). They spread along the joints.
MOSS_CUSHIONS = (
    (44, 14, 5), (54, 13, 8), (64, 14, 6), (72, 15, 4), (50, 22, 5), (58, 23, 6), (55, 31, 4),
    (8, 46, 5), (18, 40, 8), (29, 43, 7), (38, 47, 5), (13, 52, 7), (25, 52, 8), (35, 54, 6),
    (4, 57, 5), (45, 58, 4), (18, 57, 5), (24, 14, 4), (30, 15, 3),
)


def slate():
    """Slabs of blue slate."""
    tile = Tile(SLATE.deep)
    lay(tile, blocks(SLATE_COURSES), SLATE)
    for corners in FLAKES:
        tile.fill(polygon(*corners), SLATE.shadow)
    return tile


def slate_niche():
    """Slate with an arched niche, holding a skull between two candles."""
    tile = slate()
    joints = rows(26, 2) | rows(38, 2) | stroke(2, (13, 11), (20, 18)) | rect(27, 4, 2, 8)
    voussoirs(tile, arch(6, 4, 52, 48), joints, SLATE)
    hollow = arch(12, 10, 40, 42)
    tile.fill(hollow, INK)
    tile.fill(hollow & shift(hollow, 2, 4), SLATE.deep)

    skull(tile, MIDDLE, 34)
    for x, top in ((18, 38), (46, 42)):
        tile.fill(rect(x - 2, top, 4, 52 - top), BONE.light)
        fire(tile, top, [(x, 7, 13)])
    tile.mounted(rect(4, 52, 56, 6), SLATE, SLATE.deep)
    return tile


def slate_bars():
    """Slate with a barred cell, from which something looks out."""
    tile = slate()
    voussoirs(tile, rect(6, 8, 52, 44), rect(18, 8, 2, 44) | rows(28, 2), SLATE)
    tile.fill(rect(10, 14, 44, 32), SLATE.deep)
    tile.fill(rect(10, 14, 44, 6) | rect(10, 14, 4, 32), INK)
    tile.fill(mirrored(polygon((22, 27), (30, 30), (29, 34), (23, 33))), WISP.body)
    for left in (16, 30, 44):
        tile.fill(rect(left, 14, 4, 32), STONE.shadow)
        tile.fill(rect(left, 16, 2, 30), STONE.shine)
    tile.fill(rect(10, 38, 44, 4), STONE.shadow)
    tile.fill(rect(10, 38, 44, 2), STONE.shine)
    return tile


def slate_skulls():
    """An ossuary: two shelves of skulls, one of which is awake."""
    tile = slate()
    for top in (6, 36):
        tile.fill(rect(2, top - 2, 60, 22), INK)
        for x in (12, 32, 52):
            skull(tile, x, top + 2)
        tile.mounted(rect(0, top + 20, 64, 5), SLATE, SLATE.deep)
    tile.fill(mirrored(disc(28, 16.5, 2.2)), WISP.body)
    return tile


def moss():
    """Slate overgrown with cushions of moss."""
    tile = slate()
    for x, y, radius in MOSS_CUSHIONS:
        tile.fill(ellipse(x, y + 1, radius + 3, radius + 1), MOSS.deep)
    for x, y, radius in MOSS_CUSHIONS:
        cushion = ellipse(x, y, radius + 2, radius)
        tile.fill(cushion, MOSS.base)
        tile.fill(cushion & shift(cushion, -2, -radius), MOSS.light)
        tile.fill(rim(cushion, -1, -2) - rows(y - 2, radius + 2), MOSS.shine)
        tile.fill(rim(cushion, 1, 3), MOSS.dark)
    return tile


PICTURES = (slate, slate_niche, slate_bars, slate_skulls, moss)
