"""Doors and their jamb.

Every door is a bright arch in a dark surround. No wall has that outline, and
it survives being drawn a dozen pixels tall.
"""

from canvas import Tile
from motifs import rivets
from palette import GOLD, INK, IRON, OAK, STONE, TEAL
from shapes import arch, columns, diamond, disc, grow, polygon, rect, rows, shift

LEAF = arch(6, 4, 52, 58)


def doorway():
    """Return the dark surround, ready for a leaf."""
    tile = Tile(IRON.base)
    tile.fill(columns(0, 2) | rows(0, 2), IRON.light)
    tile.fill(grow(LEAF, 2), INK)
    return tile


def door_oak():
    """Golden planks on black strap hinges, with a ring to pull."""
    tile = doorway()
    tile.bevel(LEAF, OAK.shine, OAK.light, OAK.shadow)
    for left in (18, 31, 44):
        tile.fill(LEAF & columns(left, 2), OAK.shadow)
        tile.fill(LEAF & columns(left + 2, 2), OAK.shine)

    for y in (22, 50):
        strap = rect(4, y - 3, 28, 6) | diamond(33, y, 6) | rect(4, y - 5, 5, 10)
        tile.fill(shift(strap, 0, 2) & LEAF, OAK.shadow)
        tile.bevel(strap, IRON.light, IRON.shadow, INK, depth=1)
        for x in (12, 22, 32):
            tile.fill(rect(x, y - 1, 2, 2), IRON.shine)

    ring = disc(48, 39, 7) - disc(48, 39, 3.5)
    tile.fill(shift(ring, 1, 2), OAK.shadow)
    tile.bevel(ring, IRON.light, IRON.shadow, INK, depth=1)
    tile.raised(disc(48, 32, 4), IRON, depth=1)
    return tile


def door_iron():
    """Blue-green plate with a barred spyhole and a brass lock."""
    tile = doorway()
    tile.bevel(LEAF, TEAL.shine, TEAL.light, TEAL.shadow)
    tile.bevel(arch(14, 12, 36, 44), TEAL.shadow, TEAL.base, TEAL.shine)
    tile.fill(arch(22, 18, 20, 12), INK)
    tile.fill(rect(27, 18, 2, 12) | rect(35, 18, 2, 12), TEAL.shine)
    tile.bevel(rect(14, 38, 36, 6), TEAL.shine, TEAL.light, TEAL.shadow)
    studs = [(17, 14), (32, 8), (46, 14), (53, 26), (53, 56), (11, 40)]
    rivets(tile, studs, TEAL.shine, TEAL.deep)
    for top in (24, 48):
        tile.mounted(rect(2, top, 14, 6), IRON, TEAL.deep, depth=1)

    lock = rect(44, 32, 12, 18)
    tile.fill(grow(lock), TEAL.deep)
    tile.raised(lock, GOLD, depth=1)
    tile.fill(disc(50, 42, 2.2) | polygon((50, 41), (52.5, 48), (47.5, 48)), INK)
    tile.mounted(rect(36, 34, 16, 4), GOLD, TEAL.deep, depth=1)
    return tile


def door_frame():
    """The jamb: brass rails on either side of the slot that a door slides into."""
    tile = Tile(IRON.light)
    for left in (0, 40):
        for top in (0, 32):
            tile.bevel(rect(left, top, 24, 32), IRON.shine, STONE.base, IRON.base)
    rivets(tile, [(x, y) for x in (10, 54) for y in (8, 24, 40, 56)], STONE.shine, IRON.base)
    tile.fill(columns(20, 24), GOLD.dark)
    tile.fill(columns(20, 2) | columns(38, 2), GOLD.light)
    tile.fill(columns(24, 2) | columns(42, 2), GOLD.shadow)
    tile.fill(columns(26, 12), IRON.shadow)
    tile.fill(columns(26, 4), INK)
    return tile


PICTURES = (door_oak, door_iron, door_frame)
