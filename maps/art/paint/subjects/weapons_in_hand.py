"""The weapons as the player who holds them sees them: ready, attacking and recoiling.

At 80x24 a screen pixel covers two and a half of these, so each part is a broad
shape in flat colour, told from its neighbours by contrast. Thin lines would only
blur, and the game draws the outline itself.

Barrels point at the crosshair, (32, 10). A weapon at the ready starts near row 22, a
flash keeps below row 12, and arms run on past the bottom edge so that they can move.
"""

from typing import NamedTuple

from drawing.brush import Brush
from drawing.canvas import Canvas
from drawing.common_details import fire
from drawing.palette import BLUE, COPPER, CRIMSON, GOLD, INK, SILVER, STEEL, WALNUT, WOOD

WRIST = (46, 66)
LEFT, RIGHT = -1, 1

# The stripes along a rod, from its lit side to its shaded one.
BARREL = (SILVER.shine, SILVER.shine, STEEL.dark)
PIPE = (STEEL.base, SILVER.shine, SILVER.shine, STEEL.dark)
BRASS = (GOLD.light, GOLD.base, GOLD.shadow)
STOCK = (WOOD.base, WOOD.dark, WALNUT.dark)


class Pose(NamedTuple):
    """How far a weapon has moved, and how far it has turned about the wrist."""

    move: tuple = (0, 0)
    degrees: float = 0


def fist(brush, side, x, y):
    """Paint the left or right hand in a dark glove, closed round a grip at a point."""

    def line(colour, width, *offsets):
        brush.line(colour, width, *((x + side * out, y + down) for out, down in offsets))

    line(BLUE.deep, 15, (3, 1), (6, 6), (13, 30))
    for out, down in ((-6, -2), (-5, 3), (-3, 8)):  # The fingers.
        line(BLUE.deep, 7, (out, down + 1), (0, down))
        line(BLUE.shadow, 3.4, (out - 1, down), (out + 4, down - 1))
    line(BLUE.shadow, 5, (7, 2), (6, -2), (2, -5))  # The thumb.


def pole(brush, flaring):
    """The lamplighter's pole: a long slant from the left, with a hook and a burning wick."""
    brush.line(GOLD.base, 4.4, (28, 41), (34, 46), (41, 46), (45, 41), (44, 35))
    brush.rod(STOCK, (29, 38), (-4, 84), 3.2, 5)
    x, y = brush.place((30, 36))
    fire(brush.canvas, y, [(x, 20, 18) if flaring else (x, 13, 15)])
    brush.rod(BARREL, (30.5, 35), (26.5, 42), 6, 3.4)
    fist(brush, LEFT, 12, 61)


def pistol(brush, firing):
    """A flintlock: one bright barrel slanting from the right, and a cock that falls."""
    if firing:
        brush.flash(10, (34, 21))
    brush.rod(STOCK, (37.5, 36), (44, 50), 4.5, 7.5)
    brush.rod(STOCK, (45, 47), (46, 66), 6.5, 6)
    cock = ((53, 45), (50, 40)) if firing else ((56, 47), (57, 41))
    brush.line(STEEL.light, 4, (50, 51), *cock)
    brush.rod(BARREL, (36, 25), (46, 47), 3.4, 5)
    brush.dot(GOLD.base, (46, 47), 5)
    brush.dot(GOLD.shine, (44.5, 45.5), 2)
    brush.rod(BRASS, (35.2, 23), (37.4, 28), 5.4, 4)
    fist(brush, RIGHT, 47, 60)


def repeater(brush, firing):
    """A carbine held straight ahead, with a round drum on its left."""
    if firing:
        brush.flash(10, (29, 22), (35, 22))
    brush.dot(COPPER.base, (17, 52), 11)
    brush.dot(WALNUT.deep, (17, 52), 7)
    brush.dot(SILVER.shine, (17, 52), 3.6)
    brush.rod((INK,), (31, 42), (31, 64), 7, 9)  # Separates the drum from the breech.
    brush.rod(BARREL, (32, 26), (32, 46), 3.6, 6.4)
    brush.rod(BRASS, (32, 46), (32, 58), 7.4, 9)
    brush.rod((INK,), (32, 46), (32, 52), 2, 2)  # The notch of the sight.
    brush.rod((GOLD.base,), (32, 22), (32, 28), 1.6, 1.6)  # The bead.
    brush.rod(STOCK, (32, 58), (32, 76), 7, 11)
    fist(brush, RIGHT, 46, 61)


def organ(brush, firing):
    """A broad rank of barrels like organ pipes, held in both hands."""
    pipes = (((21, 28), (16, 52)), ((43, 28), (48, 52)), ((32, 22), (32, 52)))
    if firing:
        brush.flash(10, *((x, y - 1) for (x, y), _ in pipes))
    brush.patch(INK, (21, 32), (43, 32), (48, 52), (16, 52))
    for (x, y), breech in pipes:
        brush.rod(PIPE, (x, y + 2), breech, 3.8, 6.2)
        brush.rod(BRASS, (x, y), (x, y + 6), 4.2, 4.2)
    brush.patch(WALNUT.base, (8, 54), (56, 54), (52, 74), (12, 74))
    brush.patch(GOLD.base, (8, 50), (56, 50), (58, 56), (6, 56))
    brush.dot(GOLD.base, (32, 56), 8)
    brush.dot(CRIMSON.light, (32, 56), 4.6)
    for side in (LEFT, RIGHT):
        fist(brush, side, 32 + side * 20, 61)


def weapon_images(weapon, attack, recoil):
    """Yield a weapon's three images, such as hand_pole, hand_pole_1 and hand_pole_2."""
    for suffix, pose in (("", Pose()), ("_1", attack), ("_2", recoil)):

        def image(pose=pose):
            canvas = Canvas()
            weapon(Brush(canvas, *pose, WRIST), pose is attack)
            return canvas

        image.__name__ = f"hand_{weapon.__name__}{suffix}"
        yield image


IMAGES = (
    *weapon_images(pole, Pose((2, -6)), Pose((0, 0), -6)),
    *weapon_images(pistol, Pose((0, 2)), Pose((0, 1), 10)),
    *weapon_images(repeater, Pose((0, 2)), Pose((0, 4))),
    *weapon_images(organ, Pose((0, 2)), Pose((0, 4))),
)
