"""The lamplighter's weapons as their bearer sees them: ready, attacking and recoiling.

The crosshair is at (32, 14). A weapon at the ready keeps below row 28, and
every arm runs on past the bottom edge, so that it can be thrust or tipped.
"""

from typing import NamedTuple

from canvas import Canvas
from easel import Easel
from motifs import fire
from palette import BLUE, BONE, COPPER, CRIMSON, GOLD, SILVER, STEEL, WALNUT, WOOD

WRIST = (46, 66)
ORGAN_BARRELS = (-2, 2, -1, 1, 0)  # Places in the rank, from the outside in.


class Pose(NamedTuple):
    """How far a weapon has moved, and how far it has turned about the wrist."""

    move: tuple = (0, 0)
    degrees: float = 0


def fist(easel, x, y):
    """Paint a gloved right hand closed round a grip at a point, and its blue sleeve."""
    easel.tube(BLUE, (x + 5, y + 5), (x + 12, y + 40), 7.5, 9)
    easel.tube(WALNUT, (x + 4, y + 4), (x + 5.5, y + 9), 7, 9)
    for finger in (2, 1, 0):
        top = y - 3 + 4 * finger
        easel.bar(BONE, 4.6, (x - 6 + finger, top + 1), (x - 2 + finger, top))
    easel.bar(BONE, 12, (x + 3, y - 1), (x + 5, y + 1))
    easel.bar(BONE, 5, (x + 1, y - 3), (x - 4, y - 5))
    for seam in (3, 6):
        easel.line(BONE.shadow, 1.3, (x + seam, y - 2), (x + seam + 1.5, y + 3))


def pole(easel, flaring):
    """The lamplighter's pole, with its brass hook and its wick."""
    easel.tube(WOOD, (32, 41), (58, 96), 2.2, 5.5)
    easel.bar(GOLD, 3.4, (33, 44), (26, 43), (22, 39), (18, 39), (16, 43), (18, 47))
    x, y = easel.place((31.5, 39))
    blaze = [(x - 6, 10, 13), (x + 6, 10, 15), (x, 16, 21)] if flaring else [(x, 10, 11)]
    fire(easel.canvas, y, blaze)
    easel.tube(GOLD, (31.5, 38), (33.5, 45), 5, 2.5)
    fist(easel, 43, 63)


def pistol(easel, firing):
    """A flintlock with a flared muzzle. Its cock falls when it fires."""
    if firing:
        easel.flash(16, (31, 25))
    easel.bar(GOLD, 3, (31, 49), (30, 55), (35, 58))
    easel.plate(WALNUT, (27, 36), (35, 36), (48, 51), (49, 66), (38, 66), (37, 55), (31, 50))
    easel.tube(SILVER, (32, 33), (40, 49), 3.4, 5.5)
    easel.tube(GOLD, (30.7, 30.8), (32.7, 35), 5.2, 3.6)
    easel.ball(GOLD, (40.5, 50), 5.5)
    cock = ((48, 47), (44, 43)) if firing else ((51, 47), (49, 42), (46, 42))
    easel.bar(STEEL, 4, (46, 52), *cock)
    if firing:
        easel.flash(6, (43, 40))
    fist(easel, 43, 62)


def repeater(easel, firing):
    """A brass carbine, fed from a drum on its left."""
    if firing:
        easel.flash(13, (27, 25), (37, 25), (32, 19))
    easel.tube(STEEL, (32, 30), (34.5, 40), 2.6, 3.6)
    easel.ball(COPPER, (24, 52), 11)
    easel.dot(COPPER.deep, (24, 53), 7.5)
    easel.dot(COPPER.base, (24, 53), 5.5)
    easel.ball(GOLD, (24, 53), 3)
    easel.tube(GOLD, (33, 35), (38, 54), 4.2, 7.5)
    easel.line(GOLD.deep, 2.4, (35.5, 42), (37.3, 50))
    easel.tube(WALNUT, (38, 55), (44, 80), 6.5, 10)
    easel.bar(STEEL, 3.4, (43, 50), (48, 47 if firing else 50))
    fist(easel, 46, 62)


def organ(easel, firing):
    """A rank of barrels like organ pipes, held in both hands."""
    if firing:
        easel.flash(15, *((32 + place * 7, 22 + abs(place) * 4) for place in range(-2, 3)))
    for place in ORGAN_BARRELS:
        top = 29 + abs(place) * 3
        muzzle, breech = (32 + place * 6.5, top), (32 + place * 9.5, 56)
        easel.tube(STEEL, muzzle, breech, 2.6, 4.5)
        easel.tube(GOLD, muzzle, (32 + place * 6.9, top + 3.5), 3.2, 3.2)
    easel.plate(WALNUT, (9, 53), (55, 53), (50, 74), (14, 74))
    easel.plate(GOLD, (9, 50), (55, 50), (56, 55), (8, 55))
    easel.ball(GOLD, (32, 57), 7)
    easel.ball(CRIMSON, (32, 57), 3.6)
    for side in (-1, 1):
        easel.bar(BONE, 13, (32 + side * 22, 61), (32 + side * 24, 74))
        easel.bar(BONE, 5, (32 + side * 20, 61), (32 + side * 15, 57))


def frames(weapon, attack, recoil):
    """Yield a weapon's three pictures, such as hand_pole, hand_pole_1 and hand_pole_2."""
    for suffix, pose in (("", Pose()), ("_1", attack), ("_2", recoil)):

        def picture(pose=pose):
            canvas = Canvas()
            weapon(Easel(canvas, *pose, WRIST), pose is attack)
            canvas.outline()
            return canvas

        picture.__name__ = f"hand_{weapon.__name__}{suffix}"
        yield picture


PICTURES = (
    *frames(pole, Pose((-2, -14), 4), Pose((1, -6), 8)),
    *frames(pistol, Pose((0, -1)), Pose((2, -4), 16)),
    *frames(repeater, Pose((0, 1)), Pose((2, 3), 5)),
    *frames(organ, Pose((0, 1)), Pose((0, 5))),
)
