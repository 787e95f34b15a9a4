"""The warden: violet plate and a magenta cloak, colours that no wall uses."""

from drawing.actor_images import (
    BLACK, SIDES, actor_images, capsule_chain, mirrored_marks, muzzle_flares,
)
from drawing.cel_shader import Part, place
from drawing.palette import FIRE, GOLD, INK, MAGENTA, SILVER, SUN, VIOLET
from drawing.skeleton import Pose, Proportions, pose_skeleton, standard_poses
from drawing.solids import Box, Capsule, Cone, Ellipsoid, Prism, frame_at

PROPORTIONS = Proportions(
    hip_height=21, hip_width=4, head=(0, 24, 1), shoulder=(10, 14, 0), arm_length=17, leg_length=19
)
STAND = Pose(
    hands=((-4, -10, 6), (3, -10, 7)), feet=((-6.5, 3, -1), (6.5, 3, 2)),
    grips=((-36, -34, 0), (0, 22, 0)),
)
AIM = Pose(
    hands=((-4, -1, 13), (8, -9, 3)), feet=((-12, 3, 4), (12, 3, -4)),
    grips=((0, 0, 0), (0, 35, 0)), shift=(0, -4, 0), lean=(6, 0, -4), head_turn=(-4, 0, 0),
)
MUZZLE = (0, 2, 15)


def helmet():
    """Yield a horned great helm, with eyes burning in its slit."""
    visor = [Part(Box((0, 0, 6), (7, 2, 5)), INK), Part(Box((0, -3, 6), (1, 3, 4)), INK)]
    visor += mirrored_marks(SUN.core, (1, 0), (5, 1.8), (5, -1), (1, -1.2))
    for side in SIDES:
        horn = ((side * 5.5, 3, 0), 2.4), ((side * 10, 5, 1), 2), ((side * 10.5, 11, 3), 0.7)
        yield from capsule_chain(SILVER, *horn)
    yield Part(Cone((0, -1.5, 0), 9, 6.5, 5.8), VIOLET, visor)
    yield Part(Ellipsoid((0, 3, 0), (6.4, 4.2, 6.4)), VIOLET, visor)


def torso():
    """Yield the breastplate and its badge, the belt, the skirt and the cloak."""
    badge = Part(Prism(((0, 15), (3, 11), (0, 7), (-3, 11)), 0, 9), GOLD)
    yield Part(Ellipsoid((0, 10, 0), (9, 8, 6.5)), VIOLET, [badge])
    yield Part(Cone((0, 3, 0), 3, 7.5, 7.5, depth=0.8), GOLD)
    yield Part(Cone((0, -2, 0), 10, 7, 10, depth=0.75), MAGENTA)
    yield Part(Ellipsoid((0, 15, -3), (8, 3.5, 5)), MAGENTA)
    for fold in (-1, 0, 1):
        hem = (fold * 7.5, -11, -10 + abs(fold) * 2)
        yield Part(Capsule((fold * 4.5, 14, -4.5), hem, 3, 4.5), MAGENTA)


def arm(joints):
    """Yield an arm, from its broad pauldron to its gauntlet."""
    shoulder, elbow, hand = joints
    yield Part(Ellipsoid(shoulder + (0, 0.5, 0), (5.5, 4, 5)), VIOLET)
    yield Part(Cone(shoulder + (0, -2, 0), 2, 5.6, 6, depth=0.9), GOLD)
    yield from capsule_chain(VIOLET, (shoulder, 3), (elbow, 2.7), (hand, 3))


def leg(joints):
    """Yield a leg, from its thigh to its pointed shoe."""
    hip, knee, ankle = joints
    yield from capsule_chain(VIOLET, (hip, 3.6), (knee, 3.2), (ankle, 2.6))
    yield Part(Ellipsoid(knee + (0, 0, 2), (2.6, 2.2, 2.2)), GOLD)
    yield Part(Ellipsoid(ankle + (0, -1, 2), (3.6, 2.4, 5.5)), VIOLET)


def cannon():
    """Yield a stubby hand cannon, gripped at the origin and pointing along z."""
    yield Part(Capsule((0, 2, 0), (0, 2, 10), 3.8, 4.2), BLACK)
    bore = Part(Cone((0, 1, 0), 4, 3.2, 3.2), INK)
    mouth = Part(Cone((0, -1.5, 0), 4, 5.4, 4.8), GOLD, [bore])
    yield from place(frame_at(MUZZLE, pitch=90), [mouth])


def shield():
    """Yield a kite shield, gripped at the origin and facing along z."""
    edge = ((0, 11), (8, 8), (7.5, -4), (0, -14), (-7.5, -4), (-8, 8))
    field = Part(Prism([(x * 0.75, y * 0.82) for x, y in edge], 0, 9), MAGENTA)
    yield Part(Prism(edge, 2.5, 5), GOLD, [field])
    yield Part(Ellipsoid((0, 1, 5), (2.8, 2.8, 2.5)), SILVER)


def model(pose):
    """Yield the warden in a pose."""
    body = pose_skeleton(PROPORTIONS, pose)
    yield from place(body.head.scaled(1.15), helmet())
    yield from place(body.trunk, torso())
    for arm_joints, leg_joints in zip(body.arms, body.legs):
        yield from arm(arm_joints)
        yield from leg(leg_joints)
    yield from place(body.grips[0], cannon())
    yield from place(body.grips[1], shield())
    yield from muzzle_flares(pose.phase, body.grips[0].at(*MUZZLE), FIRE, size=9)


def corpse():
    """Yield empty armour lying on its cloak."""
    yield Part(Ellipsoid((0, 0, 0), (27, 4, 10)), MAGENTA)
    yield Part(Ellipsoid((1, 4, 0), (10, 7, 7)), VIOLET)
    yield from place(frame_at((-14, 6, 9), roll=-28).scaled(0.9), helmet())
    yield from place(frame_at((15, 3, 6), pitch=-50, roll=-80), shield())
    yield from place(frame_at((-5, 1, 18), yaw=80).scaled(0.8), cannon())


IMAGES = actor_images("warden", model, standard_poses(PROPORTIONS, STAND, AIM, spread=7), corpse)
