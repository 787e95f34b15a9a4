"""Walls of the crypt: blue slate, bones and damp."""

from canvas import Tile
from motifs import blocks, fire, lay, skull, voussoirs
from palette import BONE, INK, MOSS, SLATE, STONE, WISP
from shapes import MIDDLE, arch, grow, mirrored, polygon, rect, rim, rows, shift, stroke

SLATE_COURSES = ((16, 0, (40, 24)), (16, 24, (32, 32)), (16, 8, (24, 40)), (16, 20, (28, 36)))

# Corners that have flaked off the slabs.
FLAKES = (
    ((24, 12), (36, 12), (36, 4)),
    ((10, 28), (20, 28), (20, 20)),
    ((48, 44), (62, 44), (62, 38)),
    ((34, 60), (44, 60), (44, 52)),
)

# Moss, as (column, length) for strands hanging from the top and tufts rising from below.
MOSS_STRANDS = ((4, 14), (12, 30), (20, 20), (28, 8), (36, 14), (44, 36), (52, 24), (60, 8))
MOSS_TUFTS = ((4, 8), (14, 4), (24, 14), (32, 10), (44, 2), (58, 12))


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
    tile.fill(hollow & shift(hollow, 4, 6), SLATE.deep)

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
    tile.fill(rect(10, 14, 44, 32), INK)
    tile.fill(mirrored(polygon((22, 27), (30, 30), (29, 34), (23, 33))), WISP.body)
    for left in (16, 30, 44):
        tile.fill(rect(left, 14, 4, 32), STONE.shadow)
        tile.fill(rect(left, 16, 2, 30), STONE.shine)
    tile.fill(rect(10, 38, 44, 4), STONE.shadow)
    tile.fill(rect(10, 38, 44, 2), STONE.shine)
    return tile


def moss():
    """Slate that moss has overgrown from above and below."""
    tile = slate()
    growth = set()
    for x, length in MOSS_STRANDS:
        growth |= stroke(10, (x, 0), (x, length - 4))
    for x, length in MOSS_TUFTS:
        growth |= stroke(14, (x, 0), (x, -length))
    # Shade with the next tile's moss in place, or a seam would show.
    growth |= shift(growth, tile.width, 0) | shift(growth, -tile.width, 0)
    one_tile = rect(0, -24, tile.width, 64)

    tile.fill(shift(grow(growth) & one_tile, 0, 1), MOSS.deep)
    tile.fill(growth, MOSS.base)
    tile.fill(rim(growth, 0, -8) & one_tile, MOSS.light)
    tile.fill(rim(growth, 0, 8) & one_tile, MOSS.dark)
    tile.fill(rim(growth, 0, -2) & one_tile, MOSS.shine)
    tile.fill(rim(growth, 0, 2) & one_tile, MOSS.shadow)
    return tile


PICTURES = (slate, slate_niche, slate_bars, moss)
