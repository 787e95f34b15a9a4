"""The skeleton of the actors that stand upright, and the poses that they share.

A pose says only where the hands and feet are and how the trunk and head are
turned. Elbows and knees follow from the lengths of the limbs. Pairs are in the
order right, left, and a turn is (pitch, yaw, roll) as for `Frame.turned`.
"""

import math
from typing import NamedTuple

from drawing.actor_images import SIDES, AttackPhase, Poses
from drawing.solids import Frame, Vector, frame_at


class Proportions(NamedTuple):
    """The proportions of a body. Its head and left shoulder are measured from its hips."""

    hip_height: float
    hip_width: float
    head: tuple
    shoulder: tuple
    arm_length: float
    leg_length: float


class Pose(NamedTuple):
    """How a body is held. Hands are measured from their shoulders, and feet from the floor."""

    hands: tuple
    feet: tuple = ((-6, 3, 0), (6, 3, 0))
    grips: tuple = ((0, 0, 0), (0, 0, 0))  # The turn of whatever each hand holds.
    shift: tuple = (0, 0, 0)  # How far the hips are from their usual place.
    lean: tuple = (0, 0, 0)
    head_turn: tuple = (0, 0, 0)
    mouth_open: float = 0  # How far the mouth is open, from 0 to 1.
    phase: AttackPhase = AttackPhase.REST


class Joints(NamedTuple):
    """An arm (shoulder, elbow, hand) or a leg (hip, knee, ankle)."""

    root: Vector
    middle: Vector
    end: Vector


class Skeleton(NamedTuple):
    """A body in a pose: the frames and joints on which to hang its parts."""

    trunk: Frame
    head: Frame
    arms: list
    legs: list
    grips: list


def bend(root, end, length, towards):
    """Return the joints of a limb whose slack is taken up by bending in a direction."""
    span = Vector(*end) - root
    along = span.unit()
    outwards = along.cross(towards).cross(along).unit()
    slack = math.sqrt(max(length**2 - span.dot(span), 0)) / 2
    return Joints(root, root + span * 0.5 + outwards * slack, root + span)


def pose_skeleton(proportions, pose):
    """Return the skeleton of a body in a pose."""
    trunk = frame_at(Vector(0, proportions.hip_height, 0) + pose.shift, *pose.lean)
    width, height, depth = proportions.shoulder
    arms, legs = [], []
    for side, hand, foot in zip(SIDES, pose.hands, pose.feet):
        shoulder = trunk.at(side * width, height, depth)
        arms.append(bend(shoulder, shoulder + hand, proportions.arm_length, (side, -0.4, -0.5)))
        hip = trunk.at(side * proportions.hip_width, 0, 0)
        legs.append(bend(hip, foot, proportions.leg_length, (side * 0.4, 0, 1)))
    grips = [frame_at(arm.end, *grip) for arm, grip in zip(arms, pose.grips)]
    return Skeleton(
        trunk, trunk.moved(*proportions.head).turned(*pose.head_turn), arms, legs, grips
    )


def walk_pose(pose, leading):
    """Return a pose in mid step. The leading foot is lifted, so as to show from the front.

    The head stays put, because in the dark the game draws eyes at a fixed place.
    """
    feet = [
        Vector(*foot) + ((0, 5, 8) if side == leading else (-side, 0, -7))
        for side, foot in zip(SIDES, pose.feet)
    ]
    hands = [
        Vector(*hand) + Vector(0, 1, 2) * (-side * leading) for side, hand in zip(SIDES, pose.hands)
    ]
    lean = Vector(*pose.lean) + (0, 8 * leading, 0)
    return pose._replace(feet=feet, hands=hands, lean=lean)


def pain_pose(pose):
    """Return a pose knocked back and sideways by a hit."""
    return pose._replace(
        hands=(Vector(*pose.hands[0]) + (-1, 4, -2), Vector(*pose.hands[1]) + (-1, 6, -2)),
        grips=(Vector(*pose.grips[0]) + (10, 0, 0), pose.grips[1]),
        shift=(-3, -1, 0), lean=(-12, 0, 11), head_turn=(-10, 15, 14), mouth_open=1,
    )


def first_fall_pose(proportions, pose, spread):
    """Return a pose with the knees giving way and the hands thrown up, `spread` outwards."""
    rise = proportions.arm_length * 0.4
    return pose._replace(
        hands=((-spread, rise * 0.3, 5), (spread, rise, 4)),
        grips=((-65, -40, 0), (-50, 30, 15)),
        shift=(3, -proportions.hip_height * 0.35, -3), lean=(-18, 0, -14),
        head_turn=(-10, -10, -18), mouth_open=1,
    )


def second_fall_pose(proportions, pose, spread):
    """Return a pose down on its knees and toppling, with the hands `spread` on the floor."""
    drop = proportions.shoulder[1] * 0.75
    return pose._replace(
        hands=((-spread, -drop, 5), (spread * 0.5, 4 - drop, 5)),
        feet=[(x * 1.3, y, -12) for x, y, _ in pose.feet],
        grips=((20, 50, 0), (-40, -30, 0)),
        shift=(-3, 6 - proportions.hip_height, -4), lean=(28, 0, 13),
        head_turn=(-15, 0, 18), mouth_open=0.6,
    )


def standard_poses(proportions, stand, aim, spread=10):
    """Return all the poses of a body, given its poses for standing and aiming."""
    recoil = Vector(*aim.lean) + (-8, 0, 0)
    return Poses(
        stand=stand,
        walk_1=walk_pose(stand, -1),
        walk_2=walk_pose(stand, 1),
        aim=aim._replace(phase=AttackPhase.AIM),
        fire=aim._replace(phase=AttackPhase.FIRE, lean=recoil, mouth_open=1),
        pain=pain_pose(stand),
        fall_1=first_fall_pose(proportions, stand, spread),
        fall_2=second_fall_pose(proportions, stand, spread),
    )
