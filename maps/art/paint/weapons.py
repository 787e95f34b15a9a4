"""The lamplighter's weapons as their bearer sees them: ready, attacking and recoiling.

The crosshair is at (32, 14). A weapon at the ready keeps below row 28, and
every arm runs on past the bottom edge, so that it can be thrust or tipped.
"""

from typing import NamedTuple

from canvas import Canvas
from easel import Easel
from motifs import burst, fire
from palette import BLUE, BONE, COPPER, CRIMSON, GOLD, INK, IRON, OAK, STEEL, WALNUT

WRIST = (46, 66)
ORGAN_BARRELS = (-3, 3, -2, 2, -1, 1, 0)  # Places in the rank, from the outside in.


class Pose(NamedTuple):
    """How far a weapon has moved, and how far it has turned about the wrist."""

    move: tuple = (0, 0)
    degrees: float = 0


def fist(easel, x, y):
    """Paint a gloved right hand closed round a grip at a point, and its blue sleeve."""
    easel.tube(BLUE, (x + 6, y + 8), (x + 17, y + 40), 8, 11)
    easel.tube(GOLD, (x + 5, y + 6), (x + 6.5, y + 10), 8.5, 9)
    easel.bar(BONE, 13, (x + 3, y), (x + 4, y + 3))
    for finger in (2, 1, 0):
        top = y - 3 + 4 * finger
        easel.bar(BONE, 4.6, (x - 6 + finger, top + 1), (x - 2 + finger, top))
    easel.bar(BONE, 6, (x + 4, y), (x + 1, y - 4), (x - 3, y - 6))


def pole(easel, flaring):
    """The lamplighter's pole, with its brass hook and its wick."""
    easel.tube(WALNUT, (34, 44), (58, 96), 2.5, 5)
    easel.bar(GOLD, 3.6, (34, 47), (26, 48), (21, 45), (19, 40), (21, 36))
    easel.tube(GOLD, (33, 43), (36.5, 50), 3, 3.5)
    x, y = easel.place((32, 41))
    blaze = [(x - 7, 10, 14), (x + 7, 10, 16), (x, 16, 22)] if flaring else [(x, 10, 12)]
    fire(easel.canvas, y, blaze)
    easel.tube(GOLD, (32, 40), (33, 44), 6, 3.5)
    fist(easel, 42, 60)


def pistol(easel, firing):
    """A flintlock with a flared muzzle. Its cock falls when it fires."""
    if firing:
        burst(easel.canvas, easel.place((32, 26)), 15)
    easel.tube(WALNUT, (33, 37), (38, 55), 4.5, 7.5)
    easel.ball(GOLD, (33, 34), 5)
    easel.tube(STEEL, (33, 33), (38.5, 48), 3, 5.5)
    easel.ball(GOLD, (39, 49), 5.5)
    easel.bar(WALNUT, 9, (40, 53), (42, 62))
    jaw = (44, 41) if firing else (48, 39)
    easel.bar(STEEL, 3.6, (45, 51), (50, 46), jaw)
    easel.ball(CRIMSON, jaw, 2.6)
    if firing:
        burst(easel.canvas, easel.place((44, 39)), 5, points=4)
    fist(easel, 41, 60)


def repeater(easel, firing):
    """A brass carbine, fed from a drum on its left."""
    if firing:
        burst(easel.canvas, easel.place((32, 25)), 17, points=12)
    easel.tube(STEEL, (32.5, 29), (35, 40), 2.5, 3.5)
    easel.tube(GOLD, (33.5, 34), (38, 52), 4, 7)
    for y, reach in ((38, 2), (42, 2.5)):
        easel.line(GOLD.deep, 2, (25 + y / 4 - reach, y + 0.5), (25 + y / 4 + reach, y - 0.5))
    easel.ball(COPPER, (22, 51), 12)
    easel.dot(COPPER.deep, (23, 53), 9.5)
    for round_ in ((23, 47), (17.5, 51), (19.5, 58), (26.5, 58), (28.5, 51)):
        easel.dot(GOLD.light, round_, 2.5)
    easel.dot(STEEL.light, (23, 53), 2)
    easel.tube(GOLD, (37, 47), (40, 58), 7, 8.5)
    easel.tube(IRON, (36.5, 44), (37.5, 49), 2, 2.5)
    easel.tube(WALNUT, (39.5, 56), (46, 80), 6, 10)
    fist(easel, 48, 60)


def organ(easel, firing):
    """A rank of barrels like organ pipes, held in both hands."""
    for place in ORGAN_BARRELS if firing else ():
        burst(easel.canvas, easel.place((32 + place * 6.5, 23 + abs(place) * 3)), 11)
    for place in ORGAN_BARRELS:
        top = 29 + abs(place) * 2.5
        muzzle, breech = (32 + place * 5.4, top), (32 + place * 8, 56)
        easel.tube(STEEL, muzzle, breech, 2.4, 4)
        easel.tube(GOLD, muzzle, (32 + place * 5.7, top + 3), 2.8, 3)
    easel.plate(GOLD, (7, 46), (57, 46), (59, 51), (5, 51))
    easel.plate(WALNUT, (5, 53), (59, 53), (62, 74), (2, 74))
    easel.ball(GOLD, (32, 58), 7)
    easel.dot(INK, (32, 58), 4.5)
    easel.ball(CRIMSON, (32, 58), 3.6)
    for side in (-1, 1):
        easel.bar(BONE, 13, (32 + side * 22, 61), (32 + side * 24, 74))
        easel.bar(BONE, 6, (32 + side * 19, 62), (32 + side * 14, 57))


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
    *frames(pole, Pose((-2, -16), 4), Pose((1, -6), 8)),
    *frames(pistol, Pose((0, -1)), Pose((2, -4), 16)),
    *frames(repeater, Pose((0, 1)), Pose((2, 3), 5)),
    *frames(organ, Pose((0, 1)), Pose((0, 5))),
)
