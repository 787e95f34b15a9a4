"""The sentry: a skeleton in a teal greatcoat and a cocked hat, with a musket."""

from drawing.actor_images import (
    BLACK, IVORY, SIDES, actor_images, band, capsule_chain, mirrored_marks, muzzle_flares,
)
from drawing.cel_shader import Part, place
from drawing.palette import CRIMSON, FIRE, GOLD, INK, SILVER, TEAL, WISP, WOOD
from drawing.skeleton import Pose, Proportions, pose_skeleton, standard_poses
from drawing.solids import Box, Capsule, Carved, Cone, Ellipsoid, Prism, frame_at

PROPORTIONS = Proportions(
    hip_height=20, hip_width=4, head=(0, 23, 3), shoulder=(9, 12, 0), arm_length=20, leg_length=18
)
STAND = Pose(hands=((1, -13, 6), (-2, -7, 13)), grips=((-20, 62, 0), (0, 0, 0)))
AIM = Pose(
    hands=((2, 0, 5), (-14, -5, 12)), feet=((-12, 3, -4), (12, 3, 4)),
    grips=((9, -10, 0), (0, 0, 0)), shift=(0, -5, 0), lean=(8, 0, 0), head_turn=(-8, 0, -8),
)
MUZZLE = (0, 1.5, 28)


def skull(mouth_open):
    """Yield a grinning skull with a green light in each socket."""
    nose = Part(Prism(((0, -2), (-1.4, -4.6), (1.4, -4.6)), 2, 9), INK)
    sockets = mirrored_marks(INK, (1, 1.2), (6.6, 3.2), (6.4, -2.6), (1.8, -2.8))
    sparks = mirrored_marks(WISP.edge, (2.8, 0.6), (4.4, 0.6), (4.4, -1), (2.8, -1))
    yield Part(Ellipsoid((0, 1, 0), (8.6, 7.4, 7.6)), IVORY, (nose, *sockets, *sparks))
    gaps = [Part(Box((x, -7, 6), (0.5, 1.2, 3)), INK) for x in (-1.5, 1.5)]
    yield Part(Box((0, -5, 3), (5, 2.6, 4), 1.5), IVORY, (nose, *gaps))
    yield Part(Box((0, -7 - mouth_open, 1.5), (3.6, 1.5 + mouth_open, 3.5)), INK)
    yield Part(Box((0, -9.2 - 3 * mouth_open, 3), (4, 1.2, 3.6), 1), IVORY)


def hat():
    """Yield a black cocked hat, with a gold edge to its peak and a red cockade."""
    yield Part(Cone((0, 2, -2), 5, 5.5, 7.5), BLACK)
    edge = ((-15, 1), (-4, 9), (4, 9), (15, 1), (9, -1), (-9, -1))
    felt = Part(Prism([(x * 0.92, y - 1.6) for x, y in edge], -9, 9), BLACK)
    cockade = Part(Ellipsoid((0, 3.5, 5), (2.2, 2.2, 3)), CRIMSON.light)
    yield Part(Prism(edge, 2, 6), GOLD.base, (felt, cockade))
    yield from capsule_chain(CRIMSON, ((0, 5, 0), 2), ((0, 9, -4), 2.4), ((0, 6, -11), 0.8))


def coat():
    """Yield a belted greatcoat with a high collar and split skirts."""
    yield Part(Ellipsoid((0, 8, 0), (9.5, 8, 6.5)), TEAL)
    yield Part(Cone((0, 16, -2.5), 6, 10, 6, depth=0.6), TEAL)
    vent = Prism(((0, 2), (-9, -13), (9, -13)), -3, 12)
    lining = Prism(((0, 3), (-10, -13), (10, -13)), -4, 1)
    skirts = Carved(Cone((0, -4, -1), 14, 7, 13, depth=0.75), vent)
    yield Part(skirts, TEAL, [band(2, 2, INK), Part(lining, INK)])
    for side in SIDES:
        yield Part(Ellipsoid((side * 10, 13, 0), (4.5, 2.8, 4)), TEAL)


def arm(joints):
    """Yield a sleeve and the bony fist at its end."""
    shoulder, elbow, hand = joints
    cuff = hand + (elbow - hand).unit() * 3.5
    yield from capsule_chain(TEAL, (shoulder, 3), (elbow, 2.6), (cuff, 3))
    yield Part(Ellipsoid(hand, (2.6, 2.6, 3)), IVORY)


def leg(joints):
    """Yield the bones of a leg, loose in a boot."""
    hip, knee, ankle = joints
    yield from capsule_chain(IVORY, (hip, 1.8), (knee, 2.2), (ankle, 1.4))
    yield Part(Capsule(ankle + (knee - ankle) * 0.25, ankle, 2.8, 2.4), BLACK)
    yield Part(Ellipsoid(ankle + (0, -1, 2), (3.2, 2.2, 5)), BLACK)


def musket():
    """Yield a musket with a bell mouth, gripped at the origin and pointing along z."""
    yield from capsule_chain(WOOD, ((0, -1, -8), 3), ((0, 0, -1), 1.8), ((0, 0, 17), 2))
    yield Part(Capsule((0, 1.5, 3), MUZZLE, 1.5, 1.5), SILVER)
    yield from place(frame_at(MUZZLE, pitch=90), [Part(Cone((0, 0, 0), 5, 3.8, 1.6), GOLD)])


def model(pose):
    """Yield the sentry in a pose."""
    body = pose_skeleton(PROPORTIONS, pose)
    yield from place(body.head, skull(pose.mouth_open))
    yield from place(body.head.moved(0, 5.5, 0), hat())
    yield from place(body.trunk, coat())
    for arm_joints, leg_joints in zip(body.arms, body.legs):
        yield from arm(arm_joints)
        yield from leg(leg_joints)
    yield from place(body.grips[0], musket())
    yield from muzzle_flares(pose.phase, body.grips[0].at(*MUZZLE), FIRE)


def corpse():
    """Yield an empty coat, with the skull rolled off it."""
    yield Part(Ellipsoid((2, 1, 3), (20, 8, 8)), TEAL)
    yield from place(frame_at((-13, 8, 11), roll=-35).scaled(0.9), skull(0.3))
    yield from place(frame_at((12, 6, -2), roll=14).scaled(0.8), hat())
    yield from place(frame_at((2, 1, 16), yaw=90).scaled(0.9), musket())
    yield from capsule_chain(IVORY, ((-27, 1.5, 4), 1.8), ((-22, 4, 2), 1.5), ((-14, 2, 0), 1.5))


IMAGES = actor_images("sentry", model, standard_poses(PROPORTIONS, STAND, AIM), corpse)
