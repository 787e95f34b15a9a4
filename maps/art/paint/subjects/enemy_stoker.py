"""The stoker: a walking furnace that throws the fire from its own belly."""

from drawing.actor_images import (
    SIDES, AttackPhase, actor_images, band, capsule_chain, mirrored_marks, muzzle_flares,
)
from drawing.cel_shader import Part, place
from drawing.palette import COPPER, FIRE, INK, IRON, Ramp
from drawing.skeleton import Pose, Proportions, pose_skeleton, standard_poses
from drawing.solids import Box, Capsule, Cone, Ellipsoid, Prism, frame_at

SOOT = Ramp(0x141414, 0x282828, 0x383838, 0x484848, 0x6C6C6C, 0xB4B4B4)

PROPORTIONS = Proportions(
    hip_height=14, hip_width=7, head=(0, 27, 7), shoulder=(16, 22, 0), arm_length=22, leg_length=12
)
STAND = Pose(hands=((-6, -19, 5), (6, -19, 5)), feet=((-9, 3, 0), (9, 3, 0)))
AIM = Pose(
    hands=((-8, 9, -2), (5, -12, 10)), feet=((-12, 3, -3), (12, 3, 4)),
    lean=(-5, 0, 9), head_turn=(5, 0, -9),
)
THROW = AIM._replace(hands=((5, -8, 19), (7, -12, -6)), lean=(12, 0, -8), phase=AttackPhase.FIRE)


def head():
    """Yield a low iron dome, scowling over a copper jaw."""
    eyes = mirrored_marks(FIRE.body, (1, 1.6), (6.4, 4.4), (6, 0.4), (1.6, -0.4))
    yield Part(Ellipsoid((0, 0, 0), (9, 8, 7.5)), SOOT, eyes)
    yield Part(Cone((0, -3, 0.5), 3.5, 9, 8), COPPER)


def firebox(heat):
    """Yield the marks of a fire behind a toothed door, which opens as the fire is roused."""
    for colour, radius in ((INK, 13), *zip(FIRE, (12, 9 + 2 * heat, 4.5 + 4 * heat))):
        yield Part(Ellipsoid((0, 10, 12), (radius, radius * 0.78, 9)), colour)
    for x in (-6, 0, 6):
        yield Part(Prism(((x - 2.6, 19), (x + 2.6, 19), (x, 10 + 4 * heat)), 5, 20), INK)
    for x in (-3, 3):
        yield Part(Prism(((x - 2.6, 1.5), (x + 2.6, 1.5), (x, 9 - 4 * heat)), 5, 20), INK)


def boiler(heat):
    """Yield the round belly, hooped with copper, with a vent that glows from behind."""
    vents = [Part(Box((0, y, -12), (6, 1.5, 6)), FIRE.edge) for y in (7, 12)]
    marks = (band(1, 3, COPPER), *vents, *firebox(heat))
    yield Part(Ellipsoid((0, 12, 0), (16, 15, 13)), SOOT, marks)


def chimney():
    """Yield a flue with a copper lip."""
    yield Part(Cone((0, 5, 0), 12, 3, 3.2), SOOT)
    yield Part(Cone((0, 11, 0), 3, 4.6, 3.6), COPPER)


def flame():
    """Yield a tongue of fire."""
    heart = Part(Box((0, 0, 0), (2, 4, 4)), FIRE.core)
    yield Part(Capsule((0, 1, 0), (1, 9, -1), 3.2, 0.5), FIRE.body, [heart])


def arm(joints):
    """Yield a piston of an arm, and a great fist that is red hot at the wrist."""
    shoulder, elbow, hand = joints
    yield Part(Ellipsoid(shoulder, (7, 6.5, 7)), SOOT, [band(shoulder.y - 2, 3, COPPER)])
    yield from capsule_chain(SOOT, (shoulder, 3.5), (elbow, 3.5), (hand, 4.2))
    wrist = Part(Ellipsoid(hand + (elbow - hand).unit() * 7, (5.5, 5.5, 5.5)), FIRE.edge)
    yield Part(Box(hand, (5.5, 5.5, 5.5), 3.5), COPPER, [wrist])


def leg(joints):
    """Yield a stump of a leg on a block of a foot."""
    hip, knee, ankle = joints
    yield from capsule_chain(SOOT, (hip, 4.6), (knee, 4.2), (ankle + (0, 1, 0), 3.8))
    yield Part(Box(ankle + (0, -0.5, 2), (5.5, 2.6, 6.5), 2), COPPER)


def model(pose):
    """Yield the stoker in a pose."""
    body = pose_skeleton(PROPORTIONS, pose)
    heat = 0 if pose.phase is AttackPhase.REST else 1
    is_down = body.trunk.origin.y < PROPORTIONS.hip_height / 2
    yield from place(body.head, head())
    yield from place(body.trunk, boiler(heat))
    for side, arm_joints, leg_joints in zip(SIDES, body.arms, body.legs):
        flue = body.trunk.moved(side * 9, 23, -6).turned(roll=side * 10)
        yield from place(flue, chimney())
        if not is_down:
            yield from place(flue.moved(0, 12, 0), flame())
        yield from arm(arm_joints)
        yield from leg(leg_joints)
    yield from muzzle_flares(pose.phase, body.arms[0].end + (0, 4, 0), FIRE, size=9)


def corpse():
    """Yield cold scrap on a heap of clinker."""
    yield Part(Ellipsoid((0, 0, 0), (27, 5, 12)), IRON)
    yield from place(frame_at((-1, -9, 0), roll=20).scaled(0.9), boiler(0))
    yield from place(frame_at((-13, 6, 13), roll=-25).scaled(0.9), head())
    yield from place(frame_at((13, 4, 8), roll=68), chimney())
    yield Part(Box((7, 3.5, 16), (5, 4, 5), 3), COPPER)


POSES = standard_poses(PROPORTIONS, STAND, AIM, spread=6)._replace(fire=THROW)
IMAGES = actor_images("stoker", model, POSES, corpse)
