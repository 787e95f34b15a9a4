"""Doors, their jamb, and the stairs that end a level.

Every door is a bright arch in a dark surround. No wall has that outline, and
it survives being drawn a dozen pixels tall.
"""

from drawing.canvas import SeamlessCanvas
from drawing.common_details import paint_arch_stones, rivets
from drawing.palette import (
    BLUE, CRIMSON, DUSK, FIRE, GOLD, INK, IRON, MOON, OAK, SILVER, STONE, SUN, TEAL, VIOLET, WALNUT,
    WISP,
)
from drawing.shapes import (
    MIDDLE, arch, columns, diamond, disc, grow, polygon, rect, rows, shift, shrink, stroke,
    whole_image,
)
from drawing.signs import chevron, cross, ring, triangle

LEAF = arch(6, 4, 52, 58)

# Rings of the light that rises from the foot of the stairs, each (radius, colour).
STAIRWELL_LIGHT = ((80, INK), (36, WALNUT.deep), (26, CRIMSON.shadow), (16, FIRE.edge))


def doorway():
    """Return the dark surround, ready for a leaf."""
    canvas = SeamlessCanvas(IRON.base)
    canvas.fill(columns(0, 2) | rows(0, 2), IRON.light)
    canvas.fill(grow(LEAF, 2), INK)
    return canvas


def door_oak():
    """Golden planks on black strap hinges, with a ring to pull."""
    canvas = doorway()
    canvas.bevel(LEAF, OAK.shine, OAK.light, OAK.shadow)
    for left in (18, 31, 44):
        canvas.fill(LEAF & columns(left, 2), OAK.shadow)
        canvas.fill(LEAF & columns(left + 2, 2), OAK.shine)

    for y in (22, 50):
        strap = rect(4, y - 3, 28, 6) | diamond(33, y, 6) | rect(4, y - 5, 5, 10)
        canvas.fill(shift(strap, 0, 2) & LEAF, OAK.shadow)
        canvas.bevel(strap, IRON.light, IRON.shadow, INK, depth=1)
        for x in (12, 22, 32):
            canvas.fill(rect(x, y - 1, 2, 2), IRON.shine)

    pull = disc(48, 39, 7) - disc(48, 39, 3.5)
    canvas.fill(shift(pull, 1, 2), OAK.shadow)
    canvas.bevel(pull, IRON.light, IRON.shadow, INK, depth=1)
    canvas.raised(disc(48, 32, 4), IRON, depth=1)
    return canvas


def door_iron():
    """Blue-green plate with a barred spyhole and a brass lock."""
    canvas = doorway()
    canvas.bevel(LEAF, TEAL.shine, TEAL.light, TEAL.shadow)
    canvas.bevel(arch(14, 12, 36, 44), TEAL.shadow, TEAL.base, TEAL.shine)
    canvas.fill(arch(22, 18, 20, 12), INK)
    canvas.fill(rect(27, 18, 2, 12) | rect(35, 18, 2, 12), TEAL.shine)
    canvas.bevel(rect(14, 38, 36, 6), TEAL.shine, TEAL.light, TEAL.shadow)
    studs = [(17, 14), (32, 8), (46, 14), (53, 26), (53, 56), (11, 40)]
    rivets(canvas, studs, TEAL.shine, TEAL.deep)
    for top in (24, 48):
        canvas.mounted(rect(2, top, 14, 6), IRON, TEAL.deep, depth=1)

    lock = rect(44, 32, 12, 18)
    canvas.fill(grow(lock), TEAL.deep)
    canvas.raised(lock, GOLD, depth=1)
    canvas.fill(disc(50, 42, 2.2) | polygon((50, 41), (52.5, 48), (47.5, 48)), INK)
    canvas.mounted(rect(36, 34, 16, 4), GOLD, TEAL.deep, depth=1)
    return canvas


def locked_door(metal, glow, field, sign):
    """Return a door of a key's metal, which bears the sign and the glow of its bow."""
    canvas = doorway()
    canvas.bevel(LEAF, metal.light, metal.dark, metal.shadow)
    panel = shrink(LEAF, 3)
    canvas.fill(panel, field.shadow)
    for left in (19, 31, 43):
        canvas.fill(panel & columns(left, 2), field.deep)
    emblem = sign(MIDDLE, 30, 17)
    canvas.fill(grow(emblem, 2) & panel, field.deep)
    canvas.bevel(emblem, glow.core, glow.body, glow.edge)
    canvas.bevel(shrink(emblem, 5), glow.edge, glow.body, glow.core, depth=1)
    canvas.bevel(LEAF & rows(52, 10), metal.dark, metal.shadow, metal.deep, depth=1)
    canvas.fill(disc(MIDDLE, 55.5, 2.2) | polygon((MIDDLE, 54), (34.5, 61), (29.5, 61)), INK)
    rivets(canvas, [(x, 56) for x in (12, 21, 42, 51)], metal.shine, metal.deep)
    return canvas


def door_gold():
    """A gold ring on crimson."""
    return locked_door(GOLD, SUN, CRIMSON, ring)


def door_silver():
    """A silver triangle on blue."""
    return locked_door(SILVER, MOON, BLUE, triangle)


def door_shadow():
    """The door of a vault: a pale cross on violet, and the black shadow that it casts."""
    canvas = doorway()
    canvas.fill(LEAF, DUSK.edge)
    panel = shrink(LEAF, 2)
    canvas.fill(panel, VIOLET.deep)
    canvas.fill(panel & disc(MIDDLE, 34, 22), VIOLET.shadow)
    emblem = cross(MIDDLE, 34, 15)
    canvas.fill(shift(emblem, 3, 5) & panel, INK)
    canvas.bevel(emblem, MOON.core, DUSK.core, DUSK.body)
    return canvas


def stairs():
    """The way out: an arch of green light, and a flight of golden steps under a chevron."""
    canvas = SeamlessCanvas(IRON.dark)
    joints = rows(30, 2) | rows(46, 2) | stroke(2, (9, 11), (16, 17))
    paint_arch_stones(canvas, arch(2, 1, 60, 61), joints, STONE)
    opening = arch(9, 8, 46, 56)
    canvas.fill(grow(opening, 2) & whole_image(), WISP.edge)
    for radius, colour in STAIRWELL_LIGHT:
        canvas.fill(opening & disc(52, 66, radius), colour)
    for step in range(4):
        top, width = 32 + 8 * step, 10 + 9 * step
        canvas.fill(rect(9, top, width, 8), SUN.edge)
        canvas.fill(rect(9, top, width, 6), SUN.body)
        canvas.fill(rect(9, top, width, 2), MOON.core)
    canvas.bevel(chevron(34, 25, 10), WISP.core, WISP.body, WISP.edge, depth=1)
    return canvas


def door_frame():
    """The jamb: brass rails on either side of the slot that a door slides into."""
    canvas = SeamlessCanvas(IRON.light)
    for left in (0, 40):
        for top in (0, 32):
            canvas.bevel(rect(left, top, 24, 32), IRON.shine, STONE.base, IRON.base)
    rivets(canvas, [(x, y) for x in (10, 54) for y in (8, 24, 40, 56)], STONE.shine, IRON.base)
    canvas.fill(columns(20, 24), GOLD.dark)
    canvas.fill(columns(20, 2) | columns(38, 2), GOLD.light)
    canvas.fill(columns(24, 2) | columns(42, 2), GOLD.shadow)
    canvas.fill(columns(26, 12), IRON.shadow)
    canvas.fill(columns(26, 4), INK)
    return canvas


IMAGES = (door_oak, door_iron, door_gold, door_silver, door_shadow, stairs, door_frame)
