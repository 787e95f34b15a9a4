"""The stoker: a round iron furnace on legs, which throws the fire from its own belly."""

from drawing.actor_images import (
    AttackPhase, actor_images, capsule_chain, mirrored_marks, muzzle_flares,
)
from drawing.cel_shader import Part, place
from drawing.figure_palette import FURNACE, GUNMETAL, GUNSTOCK, STOKER_IRON
from drawing.skeleton import Pose, Proportions, pose_skeleton, standard_poses
from drawing.solids import Box, Capsule, Cone, Ellipsoid, frame_at

BARS = 0xFF2800  # Red hot: black bars would put out the glow when seen from afar.

PROPORTIONS = Proportions(
    hip_height=10, hip_width=8, head=(0, 33, 2), shoulder=(18, 22, 0), arm_length=15, leg_length=8
)
STAND = Pose(hands=((-5, -13, 5), (5, -13, 5)), feet=((-9, 3, 0), (9, 3, 0)))
AIM = Pose(hands=((-4, 14, 0), (5, -10, 9)), feet=((-12, 3, -3), (12, 3, 4)))
THROW = AIM._replace(hands=((5, -4, 16), (5, -10, -6)), lean=(12, 0, -8), phase=AttackPhase.FIRE)


def head():
    """Yield a low iron dome, scowling over a rusty collar."""
    eyes = mirrored_marks(FURNACE.body, (1, 1.6), (6.4, 4.4), (6, 0.4), (1.6, -0.4))
    yield Part(Ellipsoid((0, 0, 0), (9, 8, 7.5)), STOKER_IRON, eyes)
    yield Part(Cone((0, -3, 0.5), 3.5, 9, 8), GUNSTOCK)


def firebox(heat):
    """Yield the marks of a fire behind a round grate, which whitens as the fire is roused."""
    yield Part(Ellipsoid((0, 14, 16), (16.5, 15, 14)), GUNSTOCK)
    for colour, radius in zip(FURNACE, (15, 11.5 + 2 * heat, 6 + 5 * heat)):
        yield Part(Ellipsoid((0, 14, 16), (radius, radius * 0.9, 13)), colour)
    for x in (-5, 5):
        yield Part(Box((x, 14, 16), (0.9, 13, 12)), BARS)


def boiler(heat):
    """Yield the round belly, with vents that glow from the sides and from behind."""
    vents = [Part(Box((0, y, -14), (22, 1.8, 11)), FURNACE.edge) for y in (10, 17)]
    yield Part(Ellipsoid((0, 15, 0), (21, 19, 19)), STOKER_IRON, (*vents, *firebox(heat)))


def chimney():
    """Yield a stub of a flue with a rusty lip."""
    yield Part(Cone((0, 2, 0), 6, 3, 3.2), STOKER_IRON)
    yield Part(Cone((0, 5, 0), 2, 4.4, 3.6), GUNSTOCK)


def flame():
    """Yield a tongue of fire."""
    heart = Part(Box((0, 0, 0), (2, 4, 4)), FURNACE.core)
    yield Part(Capsule((0, 1, 0), (1, 7, -1), 3.2, 0.5), FURNACE.body, [heart])


def arm(joints):
    """Yield a short piston of an arm and its fist."""
    shoulder, elbow, hand = joints
    yield from capsule_chain(STOKER_IRON, (shoulder, 4.5), (elbow, 3), (hand, 3.4))
    yield Part(Box(hand, (4.4, 4.4, 4.4), 3), GUNMETAL)


def leg(joints):
    """Yield a stump of a leg on a block of a foot."""
    hip, knee, ankle = joints
    yield from capsule_chain(STOKER_IRON, (hip, 4.6), (knee, 4.2), (ankle + (0, 1, 0), 3.8))
    yield Part(Box(ankle + (0, -0.5, 2), (5.5, 2.6, 6.5), 2), GUNMETAL)


def model(pose):
    """Yield the stoker in a pose."""
    body = pose_skeleton(PROPORTIONS, pose)
    heat = 0 if pose.phase is AttackPhase.REST else 1
    is_down = body.trunk.origin.y < PROPORTIONS.hip_height * 0.62
    yield from place(body.head, head())
    yield from place(body.trunk, boiler(heat))
    yield from place(body.head.moved(0, 6, -1), chimney())
    if not is_down:
        yield from place(body.head.moved(0, 11, -1), flame())
    for arm_joints, leg_joints in zip(body.arms, body.legs):
        yield from arm(arm_joints)
        yield from leg(leg_joints)
    yield from muzzle_flares(pose.phase, body.arms[0].end + (0, 4, 0), FURNACE, size=8)


def corpse():
    """Yield cold scrap on a heap of clinker."""
    yield Part(Ellipsoid((0, 0, 0), (27, 5, 12)), STOKER_IRON)
    yield from place(frame_at((-3, -10, -4), roll=20).scaled(0.8), boiler(0))
    yield from place(frame_at((-13, 6, 13), roll=-25).scaled(0.9), head())
    yield from place(frame_at((13, 4, 8), roll=68), chimney())
    yield Part(Box((7, 3.5, 16), (5, 4, 5), 3), GUNMETAL)


POSES = standard_poses(PROPORTIONS, STAND, AIM, spread=4)._replace(fire=THROW)
IMAGES = actor_images("stoker", model, POSES, corpse)
