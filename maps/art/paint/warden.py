"""The warden: violet plate and a magenta cloak, colours that no wall uses.

A pose is only the positions of the joints, and the armour is hung on them, so
another frame of animation is another `Pose` passed to `turnaround`.
"""

from typing import NamedTuple

from canvas import Canvas
from palette import FROST, GOLD, INK, MAGENTA, SILVER, SUN, VIOLET
from shapes import SIZE
from solids import Drum, Ellipsoid, Limb, Vector
from toon import Part, render

VIEWS = 8
SIDES = (-1, 1)


class Joints(NamedTuple):
    """An arm (shoulder, elbow, hand) or a leg (hip, knee, ankle)."""

    root: Vector
    middle: Vector
    end: Vector


class Pose(NamedTuple):
    """Where the joints are. The warden faces along z, with its left hand towards x."""

    head: Vector
    chest: Vector
    waist: Vector
    right_arm: Joints
    left_arm: Joints
    right_leg: Joints
    left_leg: Joints
    sword_direction: Vector


STANDING = Pose(
    head=Vector(0, 43, 1),
    chest=Vector(0, 31, 0),
    waist=Vector(0, 24, 0),
    right_arm=Joints(Vector(-10, 35, 0), Vector(-14, 27, 0), Vector(-15, 24, 7)),
    left_arm=Joints(Vector(10, 35, 0), Vector(14, 27, 0), Vector(13, 25, 5)),
    right_leg=Joints(Vector(-4, 21, 0), Vector(-5.5, 11, 1), Vector(-6.5, 3, -1)),
    left_leg=Joints(Vector(4, 21, 0), Vector(5.5, 11, 4), Vector(6.5, 3, 2)),
    sword_direction=Vector(-0.25, 1, 0.5),
)


def helmet(head):
    """Yield a horned great helm, with eyes burning in its slit."""
    yield Part(Drum(head + (0, -1.5, 0), 9, 6, 5.5), VIOLET)
    yield Part(Ellipsoid(head + (0, 3, 0), (6, 4.2, 6)), VIOLET)
    yield Part(Drum(head + (0, 0, 1.4), 4, 5.6, 5.6), INK)
    yield Part(Limb(head + (0, -2, 5.4), head + (0, -5, 5), 1.2, 1.2), INK)
    for side in SIDES:
        eye = Limb(head + (side * 1.9, -0.5, 6.6), head + (side * 3.9, 0.5, 5.2), 1.1, 1.3)
        yield Part(eye, SUN.core)
        bend = head + (side * 9.5, 5, 1)
        yield Part(Limb(head + (side * 5.5, 3, 0), bend, 2.2, 1.8), SILVER)
        yield Part(Limb(bend, head + (side * 10, 10.5, 3), 1.8, 0.7), SILVER)


def body(chest, waist):
    """Yield the breastplate and its badge, the belt, the skirt and the cloak."""
    yield Part(Ellipsoid(chest, (9, 8, 6.5)), VIOLET)
    yield Part(Ellipsoid(chest + (0, 1, 6), (2.4, 3, 1.4)), GOLD)
    yield Part(Drum(waist, 3, 7.5, 7.5, depth=0.8), GOLD)
    yield Part(Drum(waist + (0, -5, 0), 10, 7, 10, depth=0.75), MAGENTA)
    yield Part(Ellipsoid(chest + (0, 5, -3), (8, 3.5, 5)), MAGENTA)
    for fold in (-1, 0, 1):
        collar = chest + (fold * 4.5, 4, -4.5)
        hem = waist + (fold * 7.5, -14, -10 + abs(fold) * 2)
        yield Part(Limb(collar, hem, 3, 4.5), MAGENTA)


def arm(joints):
    """Yield an arm, from its broad pauldron to its gauntlet."""
    shoulder, elbow, hand = joints
    yield Part(Ellipsoid(shoulder + (0, 0.5, 0), (5.5, 4, 5)), VIOLET)
    yield Part(Drum(shoulder + (0, -2, 0), 2, 5.6, 6, depth=0.9), GOLD)
    yield Part(Limb(shoulder, elbow, 3, 2.8), VIOLET)
    yield Part(Limb(elbow, hand, 2.6, 3), VIOLET)


def leg(joints):
    """Yield a leg, from its thigh to its pointed shoe."""
    hip, knee, ankle = joints
    yield Part(Limb(hip, knee, 3.6, 3.2), VIOLET)
    yield Part(Ellipsoid(knee + (0, 0, 2), (2.6, 2.2, 2.2)), GOLD)
    yield Part(Limb(knee, ankle, 3.2, 2.6), VIOLET)
    yield Part(Ellipsoid(ankle + (0, -1, 2), (3.6, 2.4, 5.5)), VIOLET)


def sword(hand, direction):
    """Yield a broad, shining sword held in a hand."""
    along = direction.unit()
    guard = hand + along * 4
    yield Part(Limb(hand - along * 4.5, guard, 1.5, 1.2), GOLD)
    yield Part(Limb(guard + (-3.5, 0, -2), guard + (3.5, 0, 2), 1.3, 1.3), GOLD)
    yield Part(Limb(guard + along * 2, hand + along * 22, 2, 2), FROST.core)
    yield Part(Limb(hand + along * 22, hand + along * 27, 2, 0.5), FROST.core)


def shield(hand):
    """Yield a tall shield carried in front of a hand."""
    centre = hand + (0, -1, 3)
    yield Part(Ellipsoid(centre, (7.5, 10.5, 2)), GOLD)
    yield Part(Ellipsoid(centre + (0, 0, 1.2), (5.8, 8.8, 2.2)), MAGENTA)
    yield Part(Ellipsoid(centre + (0, 0, 3), (2.4, 2.4, 2)), SILVER)


def turnaround(pose):
    """Return a strip of the warden in one pose, seen from every side."""
    parts = [
        *helmet(pose.head),
        *body(pose.chest, pose.waist),
        *arm(pose.right_arm),
        *arm(pose.left_arm),
        *leg(pose.right_leg),
        *leg(pose.left_leg),
        *sword(pose.right_arm.end, pose.sword_direction),
        *shield(pose.left_arm.end),
    ]
    strip = Canvas(width=VIEWS * SIZE)
    for view in range(VIEWS):
        strip.paste(render(parts, view * 360 / VIEWS), view * SIZE)
    return strip


def warden():
    """The warden standing guard."""
    return turnaround(STANDING)


PICTURES = (warden,)
