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

    ring = disc(48, 39, 7) - disc(48, 39, 3.5)
    canvas.fill(shift(ring, 1, 2), OAK.shadow)
    canvas.bevel(ring, IRON.light, IRON.shadow, INK, depth=1)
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


def keyhole(y):
    """Return a keyhole large enough to be seen down a corridor."""
    return disc(MIDDLE, y - 3, 5) | polygon((MIDDLE, y - 7), (37, y + 9), (27, y + 9))


def locked_door(metal, glow, field, plate):
    """Return a door of a key's metal, whose lock has the shape and the glow of its bow."""
    canvas = doorway()
    canvas.bevel(LEAF, metal.shine, metal.base, metal.shadow)
    canvas.bevel(shrink(LEAF, 6), field.deep, field.shadow, field.shadow)
    canvas.fill(LEAF - shrink(LEAF, 2), glow.body)
    canvas.fill(grow(plate, 2), field.deep)
    canvas.bevel(plate, glow.core, glow.body, glow.edge)
    canvas.fill(keyhole(34), INK)
    return canvas


def door_gold():
    """Gold on crimson, with a round lock."""
    return locked_door(GOLD, SUN, CRIMSON, disc(MIDDLE, 34, 16))


def door_silver():
    """Silver on blue, with a pointed lock."""
    return locked_door(SILVER, MOON, BLUE, diamond(MIDDLE, 34, 20))


def door_shadow():
    """The door of a vault: a pale figure on violet, and the black shadow that it casts."""
    canvas = doorway()
    canvas.fill(LEAF, DUSK.edge)
    panel = shrink(LEAF, 2)
    canvas.fill(panel, VIOLET.deep)
    canvas.fill(panel & disc(34, 35, 22), VIOLET.shadow)
    canvas.fill(panel & disc(34, 35, 18), VIOLET.dark)
    figure = disc(26, 22, 7) | polygon((26, 20), (36, 50), (16, 50)) | rect(18, 29, 16, 4)
    canvas.fill(shift(figure, 13, 4), INK)
    canvas.bevel(figure, MOON.core, DUSK.core, DUSK.body)
    return canvas


def stairs():
    """The way out: an arch of green light, and a flight of golden steps with an arrow down."""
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
    arrow = rect(35, 15, 8, 12) | polygon((27, 26), (51, 26), (39, 40))
    canvas.bevel(arrow, WISP.core, WISP.body, WISP.edge, depth=1)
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
