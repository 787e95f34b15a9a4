"""The warden: a square block of blue plate under a bucket helm. His shield is a sprite apart."""

from drawing.actor_images import (
    BLACK, actor_images, band, capsule_chain, mirrored_marks, muzzle_flares,
)
from drawing.cel_shader import Part, place
from drawing.figure_palette import BRASS, GUNMETAL, POLISHED, WARDEN_BLUE
from drawing.palette import FIRE, INK, SUN
from drawing.skeleton import Pose, Proportions, pose_skeleton, standard_poses
from drawing.solids import Box, Capsule, Cone, Ellipsoid, frame_at

PROPORTIONS = Proportions(
    hip_height=19, hip_width=8, head=(0, 30, 1), shoulder=(16, 19, 0), arm_length=18, leg_length=17
)
STAND = Pose(
    hands=((-2, -16, 4), (2, -16, 4)), feet=((-10, 3, 0), (10, 3, 0)),
    grips=((50, 0, 0), (0, 0, 0)),
)
# The cannon is raised clear of the shield, so that its warning light shows.
AIM = Pose(hands=((-4, 2, 13), (1, -13, 8)), feet=((-13, 3, 4), (13, 3, -4)))
MUZZLE = (0, 2, 13)


def helmet():
    """Yield a flat-topped bucket helm, with eyes burning in its slit."""
    visor = [Part(Box((0, 0, 6), (6, 1.6, 5)), INK)]
    visor += mirrored_marks(SUN.core, (1.6, 1), (5, 1), (5, -1), (1.6, -1))
    yield Part(Cone((0, 0, 0), 14, 7.6, 7.6), WARDEN_BLUE, [band(6, 2, POLISHED), *visor])


def torso():
    """Yield a slab of a breastplate, a belt and a skirt of plates."""
    chevron = mirrored_marks(POLISHED, (0, 13), (9, 19), (9, 15), (0, 9))
    yield Part(Box((0, 13, 0), (13, 10, 9), 3), WARDEN_BLUE, chevron)
    yield Part(Box((0, 2, 0), (12, 1.5, 8), 1), BLACK)
    yield Part(Box((0, 2, 8), (2.5, 2, 1)), BRASS)
    yield Part(Box((0, -4, 0), (14, 4.5, 9), 2), WARDEN_BLUE)


def arm(joints):
    """Yield an arm, from its square pauldron to its gauntlet."""
    shoulder, elbow, hand = joints
    edge = band(shoulder.y + 5.5, 2, POLISHED)
    yield Part(Box(shoulder + (0, 1, 0), (7, 5.5, 8), 2), WARDEN_BLUE, [edge])
    yield from capsule_chain(WARDEN_BLUE, (shoulder, 4), (elbow, 4), (hand, 4))
    yield Part(Box(hand, (4.4, 4.4, 4.4), 2), WARDEN_BLUE)


def leg(joints):
    """Yield a pillar of a leg on a square shoe."""
    hip, knee, ankle = joints
    yield from capsule_chain(WARDEN_BLUE, (hip, 5), (knee, 5), (ankle + (0, 2, 0), 4.6))
    yield Part(Box(ankle + (0, -0.5, 2), (6, 2.6, 7), 1.5), WARDEN_BLUE)


def cannon():
    """Yield a stubby hand cannon, gripped at the origin and pointing along z."""
    yield Part(Capsule((0, 2, 0), (0, 2, 10), 3.8, 4.2), GUNMETAL)
    bore = Part(Cone((0, 1, 0), 4, 3.2, 3.2), INK)
    mouth = Part(Cone((0, -1.5, 0), 4, 5.4, 4.8), BRASS, [bore])
    yield from place(frame_at(MUZZLE, pitch=90), [mouth])


def model(pose):
    """Yield the warden in a pose."""
    body = pose_skeleton(PROPORTIONS, pose)
    yield from place(body.head, helmet())
    yield from place(body.trunk, torso())
    for arm_joints, leg_joints in zip(body.arms, body.legs):
        yield from arm(arm_joints)
        yield from leg(leg_joints)
    yield from place(body.grips[0], cannon())
    yield from muzzle_flares(pose.phase, body.grips[0].at(*MUZZLE), FIRE, size=6.5)


def corpse():
    """Yield a heap of empty armour."""
    yield Part(Ellipsoid((0, 0, 0), (26, 4, 10)), BLACK)
    yield from place(frame_at((-6, 5, 0), pitch=-60, roll=80).scaled(0.8), torso())
    yield from place(frame_at((-17, 7, 9), roll=-28).scaled(0.9), helmet())
    yield from place(frame_at((11, 1, 18), yaw=80).scaled(0.8), cannon())


IMAGES = actor_images("warden", model, standard_poses(PROPORTIONS, STAND, AIM, spread=4), corpse)
