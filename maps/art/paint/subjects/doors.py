"""Doors, their jamb, and the stairs that end a level.

Every door is a bright arch in a dark surround. No wall has that outline, and
it survives being drawn a dozen pixels tall.
"""

from drawing.canvas import Canvas, SeamlessCanvas
from drawing.common_details import blocks, flame_shape, paint_arch_stones, paint_slabs, rivets
from drawing.palette import (
    AMBER, ASHLAR, BASALT, BLUED_IRON, BRASS, CRIMSON, DUSK, FIRE, INK, IRON, MOON, MOSS, PALE_OAK,
    ROSE, SANDSTONE, STEEL, SUN, VIOLET, WALNUT, WINE, WISP, WOAD,
)
from drawing.shapes import (
    MIDDLE, arch, columns, diamond, disc, grow, polygon, rect, rows, shift, shrink, stroke,
    whole_image,
)
from drawing.signs import chevron, cross, ring, triangle
from drawing.weathering import blend

LEAF = arch(6, 4, 52, 58)
STAIRWELL = arch(9, 8, 46, 56)
JAMB_COURSES = ((16, 0, (32, 32)),) * 4

# Rings of the light that rises from the foot of the stairs, each (radius, colour).
STAIRWELL_LIGHT = ((80, INK), (36, WALNUT.deep), (26, CRIMSON.shadow), (16, FIRE.edge))

# The left edge of each upright of the portcullis, and the top of each rail.
PORTCULLIS_UPRIGHTS = (12, 24, 36, 48)
PORTCULLIS_RAILS = (28, 42, 54)


def doorway():
    """Return the dark surround, ready for a leaf."""
    canvas = SeamlessCanvas(IRON.base)
    canvas.fill(columns(0, 2) | rows(0, 2), IRON.light)
    canvas.fill(grow(LEAF, 2), INK)
    return canvas


def door_oak():
    """Pale planks on black strap hinges, with a ring to pull."""
    canvas = doorway()
    canvas.bevel(LEAF, PALE_OAK.shine, PALE_OAK.light, PALE_OAK.shadow)
    for left in (18, 31, 44):
        canvas.fill(LEAF & columns(left, 2), PALE_OAK.shadow)
        canvas.fill(LEAF & columns(left + 2, 2), PALE_OAK.shine)

    for y in (22, 50):
        strap = rect(4, y - 3, 28, 6) | diamond(33, y, 6) | rect(4, y - 5, 5, 10)
        canvas.fill(shift(strap, 0, 2) & LEAF, PALE_OAK.shadow)
        canvas.bevel(strap, IRON.light, IRON.shadow, INK, depth=1)
        for x in (12, 22, 32):
            canvas.fill(rect(x, y - 1, 2, 2), IRON.shine)

    pull = disc(48, 39, 7) - disc(48, 39, 3.5)
    canvas.fill(shift(pull, 1, 2), PALE_OAK.shadow)
    canvas.bevel(pull, IRON.light, IRON.shadow, INK, depth=1)
    canvas.raised(disc(48, 32, 4), IRON, depth=1)
    return canvas


def door_iron():
    """Blued plate with a barred spyhole and a brass lock."""
    canvas = doorway()
    canvas.bevel(LEAF, BLUED_IRON.shine, BLUED_IRON.light, BLUED_IRON.shadow)
    canvas.bevel(arch(14, 12, 36, 44), BLUED_IRON.shadow, BLUED_IRON.base, BLUED_IRON.shine)
    canvas.fill(arch(22, 18, 20, 12), INK)
    canvas.fill(rect(27, 18, 2, 12) | rect(35, 18, 2, 12), BLUED_IRON.shine)
    canvas.bevel(rect(14, 38, 36, 6), BLUED_IRON.shine, BLUED_IRON.light, BLUED_IRON.shadow)
    studs = [(17, 14), (32, 8), (46, 14), (53, 26), (53, 56), (11, 40)]
    rivets(canvas, studs, BLUED_IRON.shine, BLUED_IRON.deep)
    for top in (24, 48):
        canvas.mounted(rect(2, top, 14, 6), IRON, BLUED_IRON.deep, depth=1)

    lock = rect(44, 32, 12, 18)
    canvas.fill(grow(lock), BLUED_IRON.deep)
    canvas.raised(lock, BRASS, depth=1)
    canvas.fill(disc(50, 42, 2.2) | polygon((50, 41), (52.5, 48), (47.5, 48)), INK)
    canvas.mounted(rect(36, 34, 16, 4), BRASS, BLUED_IRON.deep, depth=1)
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
    """A gold ring on dark wine."""
    return locked_door(BRASS, SUN, WINE, ring)


def door_silver():
    """A silver triangle on blue."""
    return locked_door(STEEL, MOON, WOAD, triangle)


def door_shadow():
    """The door of a vault: a pale cross on violet, and the black shadow that it casts."""
    canvas = doorway()
    canvas.bevel(LEAF, BASALT.shine, BASALT.light, BASALT.dark)
    panel = shrink(LEAF, 3)
    canvas.fill(panel, blend(BASALT.deep, VIOLET.deep, 0.4))
    canvas.fill(panel & disc(MIDDLE, 34, 22), VIOLET.shadow)
    emblem = cross(MIDDLE, 34, 15)
    canvas.fill(shift(emblem, 3, 5) & panel, INK)
    canvas.bevel(emblem, MOON.core, DUSK.core, DUSK.body)
    return canvas


def stairs_archway():
    """Return the stones round the stairs, ready for what is seen through them."""
    canvas = SeamlessCanvas(IRON.dark)
    joints = rows(30, 2) | rows(46, 2) | stroke(2, (9, 11), (16, 17))
    paint_arch_stones(canvas, arch(2, 1, 60, 61), joints, SANDSTONE)
    return canvas


def open_stairs(glow):
    """Return an arch of light, and a flight of golden steps under a chevron."""
    canvas = stairs_archway()
    canvas.fill(grow(STAIRWELL, 2) & whole_image(), glow.edge)
    for radius, colour in STAIRWELL_LIGHT:
        canvas.fill(STAIRWELL & disc(52, 66, radius), colour)
    for step in range(4):
        top, width = 32 + 8 * step, 10 + 9 * step
        canvas.fill(rect(9, top, width, 8), SUN.edge)
        canvas.fill(rect(9, top, width, 6), SUN.body)
        canvas.fill(rect(9, top, width, 2), MOON.core)
    canvas.bevel(chevron(34, 25, 10), glow.core, glow.body, glow.edge, depth=1)
    return canvas


def stairs():
    """The way out, whose light is green."""
    return open_stairs(WISP)


def stairs_red():
    """The richer and worse of two ways out."""
    return open_stairs(ROSE)


def stairs_shut():
    """The stairs behind a portcullis, whose flame asks for the great lamps to be lit."""
    canvas = stairs_archway()
    canvas.fill(grow(STAIRWELL, 2) & whole_image(), INK)
    for top in PORTCULLIS_RAILS:
        canvas.bevel(STAIRWELL & rows(top, 4), IRON.light, IRON.light, IRON.base)
    for left in PORTCULLIS_UPRIGHTS:
        spike = polygon((left, 60), (left + 4, 60), (left + 2, 65))
        canvas.fill(STAIRWELL & (rect(left, 0, 4, 60) | spike), STEEL.dark)
        canvas.fill(STAIRWELL & rect(left, 0, 2, 60), STEEL.base)

    unlit_sign = chevron(MIDDLE, 15, 9)
    canvas.fill(grow(unlit_sign, 3), INK)
    canvas.bevel(unlit_sign, MOSS.light, MOSS.base, MOSS.dark, depth=1)

    canvas.bevel(disc(MIDDLE, 43, 16), BRASS.dark, INK, BRASS.shadow)
    canvas.fill(flame_shape(MIDDLE, 55, 20, 28), AMBER.edge)
    canvas.fill(flame_shape(MIDDLE, 55, 15, 21), AMBER.body)
    canvas.fill(flame_shape(MIDDLE, 55, 8, 12), AMBER.core)
    return canvas


def door_frame():
    """The jamb: dressed stone on either side of the iron slot that a door slides into."""
    canvas = SeamlessCanvas(ASHLAR.deep)
    paint_slabs(canvas, blocks(JAMB_COURSES), ASHLAR)
    canvas.fill(columns(22, 20), IRON.base)
    canvas.fill(columns(22, 2) | columns(38, 2), IRON.light)
    canvas.fill(columns(26, 12), IRON.shadow)
    canvas.fill(columns(26, 4), INK)
    return canvas


def grate():
    """Iron bars and two rails. Each is a sixteenth wide, so that the coarsest mipmap keeps it."""
    canvas = Canvas()
    for left in (4, 20, 36, 52):
        canvas.fill(columns(left, 4), STEEL.dark)
        canvas.fill(columns(left, 2), STEEL.light)
    for top in (4, 48):
        canvas.fill(rows(top, 4), STEEL.dark)
        canvas.fill(rows(top, 2), STEEL.base)
    return canvas


IMAGES = (
    door_oak, door_iron, door_gold, door_silver, door_shadow, stairs, stairs_red, stairs_shut,
    door_frame, grate,
)
