"""The sentry: a thin skeleton in a crimson coat and a tall cap, with a long musket."""

from drawing.actor_images import (
    BLACK, IVORY, SIDES, actor_images, band, capsule_chain, mirrored_marks, muzzle_flares,
)
from drawing.cel_shader import Part, place
from drawing.figure_palette import BRASS, GUNMETAL, GUNSTOCK, SENTRY_RED
from drawing.palette import FIRE, INK, SUN
from drawing.skeleton import Pose, Proportions, pose_skeleton, standard_poses
from drawing.solids import Box, Capsule, Carved, Cone, Ellipsoid, Prism, frame_at

PROPORTIONS = Proportions(
    hip_height=21, hip_width=3, head=(0, 20, 1), shoulder=(7, 12, 0), arm_length=16, leg_length=19
)
STAND = Pose(
    hands=((1, -11, 6), (1, -3, 10)), feet=((-5, 3, 0), (5, 3, 0)), grips=((-36, 68, 0), (0, 0, 0))
)
AIM = Pose(
    hands=((2, -3, 5), (-10, -5, 11)), feet=((-11, 3, -4), (11, 3, 4)),
    grips=((4, -3, 0), (0, 0, 0)),
)
MUZZLE = (0, 1.5, 37)


def skull(mouth_open):
    """Yield a grinning skull with a light in each socket."""
    nose = Part(Prism(((0, -2), (-1.4, -4.6), (1.4, -4.6)), 2, 9), INK)
    sockets = mirrored_marks(INK, (1, 1.2), (6.6, 3.2), (6.4, -2.6), (1.8, -2.8))
    sparks = mirrored_marks(SUN.body, (2.8, 0.6), (4.4, 0.6), (4.4, -1), (2.8, -1))
    yield Part(Ellipsoid((0, 1, 0), (8.6, 7.4, 7.6)), IVORY, (nose, *sockets, *sparks))
    gaps = [Part(Box((x, -7, 6), (0.5, 1.2, 3)), INK) for x in (-1.5, 1.5)]
    yield Part(Box((0, -5, 3), (5, 2.6, 4), 1.5), IVORY, (nose, *gaps))
    yield Part(Box((0, -7 - mouth_open, 1.5), (3.6, 1.5 + mouth_open, 3.5)), INK)
    yield Part(Box((0, -9.2 - 3 * mouth_open, 3), (4, 1.2, 3.6), 1), IVORY)


def hat():
    """Yield a grenadier's tall cap, with a brass badge and a black peak."""
    badge = Part(Prism(((0, 10), (2.2, 6.5), (0, 3), (-2.2, 6.5)), 0, 9), BRASS)
    yield Part(Cone((0, 8.5, 0), 17, 6, 6.8), SENTRY_RED, [badge])
    yield Part(Cone((0, 0.4, 1.5), 1.8, 7, 7.5), BLACK)


def coat():
    """Yield a narrow belted coat with long split skirts."""
    yield Part(Cone((0, 8, 0), 13, 8.5, 6.5, depth=0.85), SENTRY_RED)
    vent = Prism(((0, -3), (-4, -15), (4, -15)), -3, 12)
    skirts = Carved(Cone((0, -5, 0), 15, 6.5, 10, depth=0.85), vent)
    yield Part(skirts, SENTRY_RED, [band(1.5, 2, INK)])
    for side in SIDES:
        yield Part(Ellipsoid((side * 7, 13.5, 0), (3.4, 1.8, 3.2)), BRASS)


def arm(joints):
    """Yield a sleeve and the bony fist at its end."""
    shoulder, elbow, hand = joints
    cuff = hand + (elbow - hand).unit() * 3.5
    yield from capsule_chain(SENTRY_RED, (shoulder, 2.6), (elbow, 2.3), (cuff, 2.6))
    yield Part(Ellipsoid(hand, (2.6, 2.6, 3)), IVORY)


def leg(joints):
    """Yield a thin leg in a boot."""
    hip, knee, ankle = joints
    yield from capsule_chain(SENTRY_RED, (hip, 2.4), (knee, 2.4), (ankle, 2))
    yield Part(Capsule(ankle + (knee - ankle) * 0.25, ankle, 2.8, 2.4), BLACK)
    yield Part(Ellipsoid(ankle + (0, -1, 2), (3.2, 2.2, 5)), BLACK)


def musket():
    """Yield a long musket, gripped at the origin and pointing along z."""
    yield from capsule_chain(GUNSTOCK, ((0, -1, -11), 3.6), ((0, 0, -1), 2), ((0, -1, 30), 2.6))
    yield Part(Capsule((0, 1.5, 3), MUZZLE, 1.6, 2.8), GUNMETAL._replace(base=GUNMETAL.light))
    yield from place(frame_at(MUZZLE, pitch=90), [Part(Cone((0, 0, 0), 4, 3.8, 3), BRASS)])


def model(pose):
    """Yield the sentry in a pose."""
    body = pose_skeleton(PROPORTIONS, pose)
    yield from place(body.head.scaled(0.72), skull(pose.mouth_open))
    yield from place(body.head.moved(0, 3.6, 0), hat())
    yield from place(body.trunk, coat())
    for arm_joints, leg_joints in zip(body.arms, body.legs):
        yield from arm(arm_joints)
        yield from leg(leg_joints)
    yield from place(body.grips[0], musket())
    yield from muzzle_flares(pose.phase, body.grips[0].at(*MUZZLE), FIRE)


def corpse():
    """Yield an empty coat, with the skull rolled off it."""
    yield Part(Ellipsoid((2, 1, 3), (20, 8, 8)), SENTRY_RED)
    yield from place(frame_at((-13, 7, 11), roll=-35).scaled(0.72), skull(0.3))
    yield from place(frame_at((10, 7, 6), roll=65).scaled(0.8), hat())
    yield from place(frame_at((-6, 1, 16), yaw=90).scaled(0.9), musket())
    yield from capsule_chain(IVORY, ((-27, 1.5, 4), 1.8), ((-22, 4, 2), 1.5), ((-14, 2, 0), 1.5))


IMAGES = actor_images("sentry", model, standard_poses(PROPORTIONS, STAND, AIM), corpse)
