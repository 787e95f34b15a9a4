"""Floors and ceilings.

These fill half the screen and move with every step, so they are calm: few
edges, and little contrast across them.
"""

from canvas import Tile
from motifs import blocks, cells
from palette import BASALT, BRICK, CRIMSON, SLATE, STONE, WOOD, WORN_STONE
from shapes import MIDDLE, SIZE, columns, diamond, disc, rect, rim, rows, stroke

FLAG_COURSES = ((32, 0, (40, 24)), (32, 16, (32, 32)))
FORGE_SEEDS = ((16, 12), (48, 20), (12, 44), (42, 52))
ROCK_SEEDS = ((8, 8), (40, 16), (20, 38), (52, 48))


def pave(tile, slabs, faces, lit):
    """Paint slabs in the given colours, in turn, each with a lit upper edge."""
    for index, slab in enumerate(slabs):
        tile.fill(slab, faces[index % len(faces)])
        tile.fill(rim(slab, 0, -2) | rim(slab, -2, 0), lit)


def floor_flags():
    """Worn grey flagstones."""
    tile = Tile(STONE.shadow)
    faces = (STONE.dark, WORN_STONE, WORN_STONE, STONE.dark)
    pave(tile, blocks(FLAG_COURSES, corner=3), faces, STONE.base)
    return tile


def floor_checker():
    """Squares of paler and darker marble."""
    tile = Tile(STONE.shadow)
    for left in (0, MIDDLE):
        pale = rect(left, left, MIDDLE, MIDDLE)
        dark = rect(MIDDLE - left, left, MIDDLE, MIDDLE)
        tile.bevel(pale, STONE.light, STONE.base, STONE.dark)
        tile.bevel(dark, BASALT.base, WORN_STONE, STONE.shadow)
    return tile


def floor_carpet():
    """Crimson carpet, woven in lozenges."""
    tile = Tile(CRIMSON.dark)
    lozenges = ((32, CRIMSON.base), (26, CRIMSON.dark), (14, BRICK.dark), (8, CRIMSON.base))
    for radius, colour in lozenges:
        tile.fill(diamond(MIDDLE, MIDDLE, radius), colour)
    tile.fill(diamond(0, 0, 12), CRIMSON.shadow)
    tile.fill(diamond(0, 0, 6), BRICK.dark)
    return tile


def floor_crypt():
    """Grey octagons, with a lozenge of slate where they meet."""
    tile = Tile(BASALT.shadow)
    octagon = rect(1, 1, SIZE - 2, SIZE - 2) & diamond(MIDDLE, MIDDLE, 47)
    tile.bevel(octagon, BASALT.base, WORN_STONE, BASALT.dark)
    tile.fill(disc(MIDDLE, MIDDLE, 18) - disc(MIDDLE, MIDDLE, 14), BASALT.dark)
    tile.bevel(diamond(0, 0, 14), SLATE.base, SLATE.dark, SLATE.shadow)
    return tile


def floor_forge():
    """Dark slabs with rust in their joints."""
    tile = Tile(BRICK.shadow)
    pave(tile, cells(FORGE_SEEDS), (BASALT.dark, WORN_STONE, BASALT.dark), BASALT.base)
    return tile


def ceiling_beams():
    """Boards carried on a heavy beam."""
    tile = Tile(WOOD.dark)
    for left in range(0, SIZE, 16):
        tile.fill(columns(left, 2), WOOD.shadow)
    tile.fill(rows(22, 22), WOOD.deep)
    tile.fill(rows(24, 16), WOOD.shadow)
    tile.fill(rows(24, 2), WOOD.base)
    return tile


def ceiling_vault():
    """One bay of a ribbed vault, with a boss where the ribs cross."""
    tile = Tile(BASALT.dark)
    ribs = stroke(8, (0, 0), (SIZE, SIZE)) | stroke(8, (0, SIZE), (SIZE, 0))
    tile.fill(diamond(MIDDLE, 0, 18) | diamond(0, MIDDLE, 18), BASALT.shadow)
    tile.fill(ribs, STONE.dark)
    tile.bevel(disc(MIDDLE, MIDDLE, 10), STONE.light, STONE.base, WORN_STONE)
    tile.fill(disc(MIDDLE, MIDDLE, 4), WORN_STONE)
    return tile


def ceiling_rock():
    """Bare rock, broken into broad facets."""
    tile = Tile(BASALT.shadow)
    for index, slab in enumerate(cells(ROCK_SEEDS)):
        face = BASALT.dark if index % 2 else WORN_STONE
        tile.bevel(slab, BASALT.base, face, BASALT.shadow, depth=3)
    return tile


PICTURES = (
    floor_flags, floor_checker, floor_carpet, floor_crypt, floor_forge,
    ceiling_beams, ceiling_vault, ceiling_rock,
)
