"""The wraith: an empty sea-green shroud that trails away to nothing above the floor."""

from drawing.actor_images import (
    AttackPhase, actor_images, capsule_chain, mirrored_marks, muzzle_flares,
)
from drawing.cel_shader import Part, place
from drawing.figure_palette import GHOSTLIGHT, WRAITH_GREEN
from drawing.palette import INK
from drawing.skeleton import Pose, Proportions, pose_skeleton, standard_poses
from drawing.solids import Capsule, Carved, Cone, Ellipsoid, Prism, Vector, frame_at

LINING = WRAITH_GREEN._replace(base=WRAITH_GREEN.shadow, light=WRAITH_GREEN.base)

PROPORTIONS = Proportions(
    hip_height=29, hip_width=2, head=(0, 19, 2), shoulder=(8, 11, 0), arm_length=17, leg_length=27
)
STAND = Pose(hands=((-14, 3, 6), (14, 3, 6)))
AIM = Pose(hands=((-12, 11, 4), (13, 9, 5)), mouth_open=0.6)
FIRE = Pose(
    hands=((-2, -6, 16), (13, 5, -5)), lean=(20, 0, -6), head_turn=(-20, 0, 6),
    mouth_open=1, phase=AttackPhase.FIRE,
)


def hood(mouth_open):
    """Yield a peaked hood with nothing in it but two eyes and a wail."""
    wail = Ellipsoid((0, -4, 4), (0.5 + mouth_open, 2 * mouth_open + 0.01, 5))
    face = [Part(wail, GHOSTLIGHT.body)]
    face += mirrored_marks(GHOSTLIGHT.body, (1, 0.4), (4.8, 2.8), (4.2, 0), (1.6, -0.8))
    opening = Prism(((0, 7), (6.2, 2), (4.5, -5), (0, -10), (-4.5, -5), (-6.2, 2)), 2, 12)
    yield Part(Carved(Ellipsoid((0, 0, 0), (8, 9, 8)), opening), WRAITH_GREEN)
    yield Part(Ellipsoid((0, -0.5, 0.5), (6.8, 7.8, 5.5)), INK, face)
    peak = ((0, 3, -2.5), 5.5), ((0, 9, -3), 2.4), ((0, 13, -7), 0.4)
    yield from capsule_chain(WRAITH_GREEN, *peak)


def mantle():
    """Yield the chest, which narrows from the shoulders to the waist."""
    yield Part(Cone((0, 5, 0), 14, 11, 7, depth=0.7), WRAITH_GREEN)
    yield Part(Ellipsoid((0, 12, -1), (11.5, 3.5, 6.5)), WRAITH_GREEN)


def tail(hips, sway):
    """Yield the one long rag below the waist, blown sideways by a share of its full sway."""
    drop = hips.y - 5
    middle = hips + (-2 * sway, -drop * 0.5, -3)
    tip = hips + (6 * sway, -drop, -11)
    yield from capsule_chain(WRAITH_GREEN, (hips, 7), (middle, 4.2), (tip, 0.6))


def arm(joints):
    """Yield a ragged sleeve and the long claws that reach out of it."""
    shoulder, elbow, hand = joints
    yield from capsule_chain(WRAITH_GREEN, (shoulder, 3), (elbow, 2.6), (hand, 3))
    for root, length in (((shoulder + elbow) * 0.5, 20), (elbow, 15), ((elbow + hand) * 0.5, 12)):
        hem = Vector(root.x * 0.7, max(root.y - length, 1), root.z - 4)
        yield Part(Capsule(root + (0, 0, -1), hem, 3.4, 0.6), LINING)
    for finger in (-1, 0, 1):
        knuckle = hand + (finger * 3, 1, 4)
        yield from capsule_chain(
            WRAITH_GREEN.light, (hand, 1.4), (knuckle, 1.2), (knuckle + (finger, -6, 2), 0.6)
        )


def model(pose):
    """Yield the wraith in a pose. It has no feet, so its tail swings to their beat instead."""
    body = pose_skeleton(PROPORTIONS, pose)
    right, left = body.legs
    sway = (right.end.z - left.end.z) / 15
    yield from place(body.head.scaled(1.05), hood(pose.mouth_open))
    yield from place(body.trunk, mantle())
    yield from tail(body.trunk.origin, sway or 0.4)
    for joints in body.arms:
        yield from arm(joints)
    yield from muzzle_flares(pose.phase, body.arms[0].end + (0, 1, 0), GHOSTLIGHT, size=6.5)


def corpse():
    """Yield a puddle, with the hood sinking into it."""
    yield Part(Ellipsoid((0, 0, 0), (24, 3, 12)), LINING)
    yield Part(Ellipsoid((3, 1, 3), (14, 4.5, 9)), WRAITH_GREEN)
    yield from place(frame_at((-7, 3, 8), roll=-55).scaled(0.85), hood(0))


IMAGES = actor_images(
    "wraith", model, standard_poses(PROPORTIONS, STAND, AIM)._replace(fire=FIRE), corpse
)
