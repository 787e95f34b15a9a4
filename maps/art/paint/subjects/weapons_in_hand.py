"""The weapons as the player who holds them sees them: ready, attacking and recoiling.

At 80x24 a screen pixel covers nearly three of these, so each part is a broad shape in
flat colour, told from its neighbours by contrast. The game draws the outline itself.

The image stands right of the view's middle, so every weapon points up and to the left.
"""

import cmath
import math
from typing import NamedTuple

from drawing.brush import Brush
from drawing.canvas import Canvas
from drawing.common_details import fire
from drawing.figure_palette import BRASS, GUNMETAL, GUNSTOCK, LAMPLIGHT
from drawing.glove import RIGHT, fist

MUZZLE = (16, 16)
SLANT = 33  # Degrees from level, which aims a barrel at the crosshair.
WRIST = (50, 60)

# The stripes along a rod, from its lit side to its shaded one.
BARREL = (GUNMETAL.shine, GUNMETAL.base, GUNMETAL.shadow)
FERRULE = (BRASS.light, BRASS.base, BRASS.shadow)
STOCK = (GUNSTOCK.light, GUNSTOCK.base, GUNSTOCK.dark)


class Pose(NamedTuple):
    """How far a weapon has moved, and how far it has turned about the wrist."""

    move: tuple = (0, 0)
    degrees: float = 0


def on_gun(back, down):
    """Return the point that is so far back from the muzzle and so far below the bore."""
    point = complex(*MUZZLE) + complex(back, down) * cmath.rect(1, math.radians(SLANT))
    return point.real, point.imag


def gun_outline(*corners):
    """Return several points, each given as for `on_gun`."""
    return [on_gun(*corner) for corner in corners]


def pole(brush, striking):
    """The lamplighter's pole, with a brass hook and a wick that flares when it strikes."""
    brush.rod(STOCK, (21, 23), (62, 76), 2.6, 4.2)
    brush.rod(FERRULE, (36, 42.4), (38.5, 45.6), 4, 4.2)
    hook = ((24, 27), (19, 33), (12, 35), (7, 31), (7, 25))
    brush.line(BRASS.shadow, 5, *hook)
    brush.line(BRASS.light, 3, *((x - 0.5, y - 0.8) for x, y in hook))
    x, y = brush.place((17, 19))
    fire(brush.canvas, y, [(x, 14, 15) if striking else (x, 7, 7)], LAMPLIGHT)
    brush.rod(FERRULE, (17, 18), (27, 30.8), 3.4, 3.8)
    fist(brush, RIGHT, 46, 54)


def pistol(brush, firing):
    """A flintlock: a straight barrel on a walnut stock, and a cock that falls."""
    if firing:
        brush.flash(12, on_gun(-3, 0))
    brush.line(BRASS.base, 2.4, *gun_outline((24, 8), (26, 14), (31, 16), (37, 14)))
    brush.line(GUNSTOCK.base, 11, on_gun(32, 4), on_gun(38, 5), (47, 46), (48, 57))
    brush.line(GUNSTOCK.light, 4, on_gun(34, 0.5), on_gun(39, 1.5), (50.5, 44))
    brush.patch(GUNSTOCK.base, *gun_outline((11, 1), (33, 1), (33, 10), (22, 8.6), (11, 6.4)))
    brush.line(GUNSTOCK.dark, 2, *gun_outline((12, 5.8), (22, 8), (31, 9)))
    cock = ((35, 0), (33, -7), (28, -7)) if firing else ((35, 0), (36.5, -5), (33, -9.5))
    brush.line(GUNMETAL.base, 3.8, *gun_outline(*cock))
    brush.dot(GUNMETAL.light, on_gun(*cock[-1]), 2.4)
    brush.rod(BARREL, on_gun(-1, 0), on_gun(32, -0.5), 3.3, 4.2)
    brush.line(BRASS.base, 4.6, on_gun(30, 3.4), on_gun(36, 3.4))
    fist(brush, RIGHT, 46, 52)


def repeater(brush, firing):
    """A carbine with a great brass drum slung under its barrel."""
    if firing:
        brush.flash(12, on_gun(-3, 0))
    brush.line(GUNSTOCK.base, 12, on_gun(36, 2), on_gun(43, 4), (51, 56))
    brush.line(GUNSTOCK.light, 4, on_gun(38, -2), on_gun(45, 0))
    brush.rod(BARREL, on_gun(0, 0), on_gun(14, 0), 2.8, 3)
    brush.rod(BARREL, on_gun(9, 0), on_gun(39, 0), 4.2, 6.2)
    brush.rod(FERRULE, on_gun(-1, 0), on_gun(2.5, 0), 3.8, 3.8)
    brush.line(GUNMETAL.light, 3.4, on_gun(35, -5), on_gun(35, -8.5))  # The sight.
    brush.dot(BRASS.shadow, (24.5, 39), 12)  # The drum's far rim.
    drum = complex(28, 41)
    for colour, radius in ((BRASS.light, 12), (BRASS.dark, 9.6), (GUNMETAL.shine, 2.6)):
        brush.dot(colour, (drum.real, drum.imag), radius)
    for degrees in range(30 if firing else 0, 360, 60):
        chamber = drum + cmath.rect(6.6, math.radians(degrees))
        brush.dot(GUNMETAL.deep, (chamber.real, chamber.imag), 2.3)
    fist(brush, RIGHT, 48, 54)


def organ(brush, firing):
    """A fan of barrels like organ pipes, bound to one block."""
    pipes = [(on_gun(2 * abs(rank), 11 * rank), on_gun(33, 6 * rank)) for rank in (-1, 0, 1)]
    if firing:
        brush.flash(9.5, *((x - 2, y - 1) for (x, y), _ in pipes))
    brush.patch(GUNMETAL.deep, *gun_outline((18, -8), (33, -7), (33, 7), (18, 8)))
    for mouth, breech in pipes:
        lip = [near + (far - near) * 0.13 for near, far in zip(mouth, breech)]
        brush.rod(BARREL, mouth, breech, 3.4, 3.2)
        brush.rod(FERRULE, mouth, lip, 4.2, 3.8)
    brush.line(GUNSTOCK.base, 12, on_gun(37, 2), (47, 56))
    brush.patch(GUNSTOCK.base, *gun_outline((29, -11), (39, -9), (43, 0), (39, 11), (29, 13)))
    brush.line(GUNSTOCK.light, 3.4, *gun_outline((31, -9.4), (38, -7.6), (41, -1)))
    brush.line(BRASS.base, 4.6, on_gun(28, -10), on_gun(28, 12))
    brush.line(BRASS.light, 4.6, on_gun(28, -10), on_gun(28, -3))
    fist(brush, RIGHT, 46, 53)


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
    *weapon_images(pole, Pose((-3, -6)), Pose((-1, 4), 12)),
    *weapon_images(pistol, Pose((0, 1)), Pose((-2, 3), 14)),
    *weapon_images(repeater, Pose((0, 1)), Pose((0, 3), 4)),
    *weapon_images(organ, Pose((0, 3)), Pose((-1, 6), 10)),
)
