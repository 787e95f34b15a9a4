"""The player, a lamplighter, as others see one: a tall hat, a caped coat and a pistol.

The game multiplies the image by a player's colour, so the cloth is almost white.
"""

from drawing.actor_images import (
    BLACK, AttackPhase, actor_images, all_views, band, capsule_chain, mirrored_marks, muzzle_flares,
)
from drawing.cel_shader import Part, place
from drawing.palette import FIRE, GOLD, INK, STEEL, SUN, WALNUT, Ramp
from drawing.skeleton import Pose, Proportions, pose_skeleton, standard_poses
from drawing.solids import Box, Capsule, Carved, Cone, Ellipsoid, Prism, frame_at

CLOTH = Ramp(0x383838, 0xB4B4B4, 0xB4B4B4, 0xF0F0F0, 0xF0F0F0, 0xF0F0F0)
SKIN = Ramp(0x60240C, 0xC07848, 0xC07848, 0xF0B080, 0xF0B080, 0xF0D8B8)

PROPORTIONS = Proportions(
    hip_height=22, hip_width=3.5, head=(0, 20, 1), shoulder=(8, 11, 0), arm_length=16, leg_length=20
)
STAND = Pose(
    hands=((-5, -12, 7), (6, -13, -3)), feet=((-5, 3, 0), (5, 3, 0)),
    grips=((25, -20, 0), (0, 0, 0)),
)
AIM = Pose(
    hands=((1, 0, 13), (7, -12, -4)), feet=((-8, 3, 3), (8, 3, -9)),
    grips=((0, 0, 0), (0, 0, 0)), shift=(0, -2, -6), lean=(5, 12, 0), head_turn=(-5, -12, 0),
)
MUZZLE = (0, 3, 12)


def head(mouth_open):
    """Yield a face with black hair and a moustache."""
    hair = Part(Box((0, 0, -5), (8, 8, 4.5)), BLACK), band(5, 4, BLACK)
    eyes = mirrored_marks(INK, (1.2, 1.6), (3.4, 1.6), (3.4, -0.4), (1.2, -0.4))
    mouth = Part(Box((0, -3 - mouth_open, 5), (3 - mouth_open, 0.6 + mouth_open, 3)), INK)
    yield Part(Ellipsoid((0, 0, 0), (5.8, 6, 5.8)), SKIN, (*hair, mouth, *eyes))
    yield Part(Ellipsoid((0, -0.8, 5.6), (1.2, 1.5, 1.8)), SKIN)


def hat():
    """Yield a stovepipe hat, standing on its brim at the origin."""
    yield Part(Cone((0, 1, 0), 2, 10.5, 10.5), CLOTH)
    yield Part(Cone((0, 8.5, 0), 13, 7.2, 5.8), CLOTH, [band(3, 2, INK)])


def coat():
    """Yield a belted coat that reaches the shins, with a cape over its shoulders."""
    yield Part(Cone((0, 6, 0), 12, 8, 7.5, depth=0.85), CLOTH, [band(1, 2, INK)])
    yield Part(Cone((0, 10.5, 0), 9, 7, 13.5, depth=0.7), CLOTH)
    vent = Prism(((0, -6), (-4, -16), (4, -16)), 0, 14)
    skirts = Carved(Cone((0, -7.5, 0), 15, 7.5, 13, depth=0.85), vent)
    yield Part(skirts, CLOTH)


def lantern():
    """Yield a small lantern, hanging from the origin."""
    yield Part(Cone((0, -1.5, 0), 3, 1.5, 4), BLACK)
    yield Part(Cone((0, -6, 0), 6, 3.6, 3.2), SUN.body, [band(-6, 3, SUN.core)])
    yield Part(Cone((0, -9.7, 0), 1.4, 3.6, 3.6), BLACK)


def arm(joints):
    """Yield a sleeve and its hand."""
    shoulder, elbow, hand = joints
    cuff = hand + (elbow - hand).unit() * 3
    yield from capsule_chain(CLOTH, (shoulder, 2.8), (elbow, 2.8), (cuff, 3))
    yield Part(Ellipsoid(hand, (2.4, 2.4, 2.6)), SKIN)


def leg(joints):
    """Yield a leg in a tall boot."""
    hip, knee, ankle = joints
    yield Part(Capsule(hip, knee, 2.8, 2.8), CLOTH)
    yield Part(Capsule(knee, ankle, 2.6, 2.4), BLACK)
    yield Part(Ellipsoid(ankle + (0, -1, 2), (3, 2.2, 5)), BLACK)


def pistol():
    """Yield a flintlock pistol, gripped at the origin and pointing along z."""
    yield from capsule_chain(WALNUT, ((0, -3, -2), 1.9), ((0, 2, 1), 1.6), ((0, 2, 7), 1.5))
    yield Part(Capsule((0, 3, 2), MUZZLE, 1.4, 1.6), STEEL)
    yield Part(Capsule((0, 3, 2), (0, 6, 0), 0.9, 0.9), GOLD)
    bore = Part(Cone((0, 1, 0), 2, 1.4, 1.4), INK)
    yield from place(frame_at(MUZZLE, pitch=90), [Part(Cone((0, 1, 0), 2, 2.6, 2), GOLD, [bore])])


def model(pose):
    """Yield the lamplighter in a pose. Unlike an enemy, it gives no warning of a shot."""
    body = pose_skeleton(PROPORTIONS, pose)
    yield from place(body.head, head(pose.mouth_open))
    yield from place(body.head.moved(0, 3, 0), hat())
    yield from place(body.trunk, coat())
    yield from place(body.trunk.moved(9.5, 2, 6), lantern())
    for arm_joints, leg_joints in zip(body.arms, body.legs):
        yield from arm(arm_joints)
        yield from leg(leg_joints)
    yield from place(body.grips[0], pistol())
    if pose.phase is AttackPhase.FIRE:
        yield from muzzle_flares(pose.phase, body.grips[0].at(*MUZZLE), FIRE, size=6)


def corpse():
    """Yield the lamplighter under the coat, with the hat left standing on it."""
    yield from place(frame_at((-23, 5, 2), roll=-80), head(0.5))
    yield Part(Ellipsoid((-9, 3, 0), (10, 9, 9)), CLOTH)
    yield Part(Ellipsoid((8, 2, 0), (15, 10, 9)), CLOTH)
    yield from capsule_chain(BLACK, ((20, 3, 2), 2.6), ((27, 3, 2), 2.4), ((28, 7, 2), 2))
    yield from place(frame_at((8, 11, 4), roll=14).scaled(0.85), hat())
    yield from place(frame_at((-8, 0, 16), yaw=90), pistol())


IMAGES = actor_images(
    "lamplighter", model, standard_poses(PROPORTIONS, STAND, AIM), corpse, all_views
)
