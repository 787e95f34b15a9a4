"""The wraith: an empty shroud of ice that trails away to nothing above the floor."""

from drawing.actor_images import (
    SIDES, AttackPhase, actor_images, capsule_chain, mirrored_marks, muzzle_flares,
)
from drawing.cel_shader import Part, place
from drawing.palette import BLUE, FROST, INK, Ramp
from drawing.skeleton import Pose, Proportions, pose_skeleton, standard_poses
from drawing.solids import Capsule, Carved, Cone, Ellipsoid, Prism, frame_at

ICE = Ramp(0x102490, 0x40A0F0, 0x70C8F0, 0xB0E8F0, 0xF0F0F0, 0xF0F0F0)

PROPORTIONS = Proportions(
    hip_height=26, hip_width=2, head=(0, 19, 4), shoulder=(8, 11, 0), arm_length=18, leg_length=24
)
STAND = Pose(hands=((-11, -4, 8), (11, -4, 8)), lean=(12, 0, 0), head_turn=(-10, 0, 0))
AIM = Pose(hands=((-12, 12, 4), (12, -7, 5)), lean=(0, 0, 8), head_turn=(0, 0, -12), mouth_open=0.6)
FIRE = Pose(
    hands=((-2, -6, 16), (13, 5, -5)), lean=(20, 0, -6), head_turn=(-20, 0, 6),
    mouth_open=1, phase=AttackPhase.FIRE,
)


def hood(mouth_open):
    """Yield a peaked hood with nothing in it but two eyes and a wail."""
    face = [Part(Ellipsoid((0, -4, 4), (0.5 + mouth_open, 2 * mouth_open + 0.01, 5)), FROST.body)]
    face += mirrored_marks(FROST.body, (1, 0.4), (4.8, 2.8), (4.2, 0), (1.6, -0.8))
    opening = Prism(((0, 7), (6.2, 2), (4.5, -5), (0, -10), (-4.5, -5), (-6.2, 2)), 2, 12)
    yield Part(Carved(Ellipsoid((0, 0, 0), (8, 9, 8)), opening), ICE)
    yield Part(Ellipsoid((0, -0.5, 0.5), (6.8, 7.8, 5.5)), INK, face)
    yield from capsule_chain(ICE, ((0, 3, -2.5), 5.5), ((0, 9, -3), 2.4), ((0, 13, -7), 0.4))


def mantle():
    """Yield the chest, with a cold heart in it and icicles growing from its shoulders."""
    hollow = Part(Prism(((-6, 13), (6, 13), (0, -3)), 0, 12), BLUE)
    heart = Part(Prism(((0, 10), (2.4, 6.5), (0, 3), (-2.4, 6.5)), 0, 12), FROST.body)
    yield Part(Cone((0, 5, 0), 14, 9, 5.5, depth=0.7), ICE, (hollow, heart))
    yield Part(Ellipsoid((0, 12, -1), (10.5, 3.5, 5.5)), ICE)
    for side in SIDES:
        yield Part(Capsule((side * 8, 12, -2), (side * 15, 22, -5), 2.8, 0.4), ICE)


def tail(hips, sway):
    """Yield the rags below the waist, blown sideways by a share of their full sway."""
    drop = hips.y / PROPORTIONS.hip_height
    for x, length, radius in ((-7, 18, 4), (7, 15, 4), (0, 27, 6.5)):
        middle = hips + (x - 2 * sway, -length * drop * 0.5, -3 - abs(x) / 3)
        tip = hips + (x * 1.7 + 6 * sway, -length * drop, -11)
        yield from capsule_chain(
            ICE, (hips + (x / 2, 0, 0), radius), (middle, radius * 0.75), (tip, 0.6)
        )


def arm(joints):
    """Yield a ragged sleeve and the long claws that reach out of it."""
    shoulder, elbow, hand = joints
    yield from capsule_chain(ICE, (shoulder, 3), (elbow, 2.6), (hand, 3))
    for root, length in ((elbow, 10), ((elbow + hand) * 0.5, 14)):
        yield Part(Capsule(root + (0, 0, -1), root + (0, -length, -4), 2.8, 0.5), BLUE)
    for finger in (-1, 0, 1):
        knuckle = hand + (finger * 3, 1, 4)
        yield from capsule_chain(
            ICE.light, (hand, 1.4), (knuckle, 1.2), (knuckle + (finger, -6, 2), 0.6)
        )


def model(pose):
    """Yield the wraith in a pose. It has no feet, so its tail swings to their beat instead."""
    body = pose_skeleton(PROPORTIONS, pose)
    right, left = body.legs
    sway = (right.end.z - left.end.z) / 15
    yield from place(body.head.scaled(1.15), hood(pose.mouth_open))
    yield from place(body.trunk, mantle())
    yield from tail(body.trunk.origin, sway or 0.4)
    for joints in body.arms:
        yield from arm(joints)
    yield from muzzle_flares(pose.phase, body.arms[0].end + (0, 1, 0), FROST, size=9)


def corpse():
    """Yield a puddle, with the hood and some icicles melting into it."""
    yield Part(Ellipsoid((0, 0, 0), (24, 3, 12)), BLUE)
    yield Part(Ellipsoid((3, 1, 3), (14, 4.5, 9)), ICE)
    yield from place(frame_at((-7, 3, 8), roll=-55).scaled(0.85), hood(0))
    for x, height in ((6, 11), (12, 8), (18, 5)):
        yield Part(Capsule((x, 1, 9), (x + 4, height, 9), 2.6, 0.4), ICE)


IMAGES = actor_images(
    "wraith", model, standard_poses(PROPORTIONS, STAND, AIM)._replace(fire=FIRE), corpse
)
