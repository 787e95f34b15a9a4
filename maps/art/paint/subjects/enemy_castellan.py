"""The castellan: the keep's horned master, in violet and gold, with a gun for each arm."""

from drawing.actor_images import (
    SIDES, actor_images, band, capsule_chain, mirrored_marks, muzzle_flares,
)
from drawing.cel_shader import Part, place
from drawing.figure_palette import CASTELLAN_VIOLET, GILT
from drawing.palette import FIRE, INK
from drawing.skeleton import Pose, Proportions, pose_skeleton, standard_poses
from drawing.solids import Box, Capsule, Cone, Ellipsoid, Prism, frame_at

ARMOUR = CASTELLAN_VIOLET
CAPE = ARMOUR._replace(shadow=0x480C6C, base=ARMOUR.shadow, light=ARMOUR.base)

PROPORTIONS = Proportions(
    hip_height=21, hip_width=6, head=(0, 26, 3), shoulder=(19, 17, 0), arm_length=18, leg_length=19
)
STAND = Pose(
    hands=((-3, -13, 1), (3, -13, 1)), feet=((-10, 3, 0), (10, 3, 0)),
    grips=((44, 12, 0), (44, -12, 0)),
)
AIM = Pose(
    hands=((-1, -2, 12), (1, -2, 12)), feet=((-15, 3, 0), (15, 3, 0)),
    mouth_open=0.7,
)
MUZZLE = (0, 0, 13)


def crown():
    """Yield a crown of tall points between two great horns."""
    for side in SIDES:
        horn = ((side * 7, -2, 0), 3.2), ((side * 16, 0, 1), 2.8), ((side * 19, 9, 3), 0.8)
        yield from capsule_chain(GILT, *horn)
    yield Part(Cone((0, 0, 0), 3, 8, 7.4), GILT, [Part(Box((0, 0, 8), (1.5, 2, 3)), ARMOUR)])
    for yaw in range(0, 360, 60):
        point = Capsule((0, 1, 6), (0, 7.5 if yaw else 9, 9), 2.2, 0.5)
        yield from place(frame_at((0, 0, 0), yaw=yaw), [Part(point, GILT)])


def mask(mouth_open):
    """Yield a black head with burning eyes, and tusks and a beard of gold."""
    eyes = mirrored_marks(FIRE.core, (1, 0.2), (6, 2.8), (5.4, -0.6), (1.6, -1.4))
    for side in SIDES:
        tusk = Capsule(
            (side * 4, -5 - 2 * mouth_open, 5), (side * 6.5, -2 - 2 * mouth_open, 6.5), 1.6, 0.5
        )
        yield Part(tusk, GILT)
    yield Part(Box((0, -0.5, 0), (7, 6, 6.5), 4), INK, eyes)
    yield Part(Box((0, -4 - mouth_open, 4), (3, 0.1 + 1.5 * mouth_open, 3)), FIRE.edge)
    beard = ((-5, -4.5 - 2 * mouth_open), (5, -4.5 - 2 * mouth_open), (0, -10 - 2 * mouth_open))
    yield Part(Prism(beard, 2, 8), GILT)


def torso():
    """Yield the breastplate with its jewel, the belt and the tabard."""
    plate = Part(Prism(((-14, 21), (14, 21), (0, 4)), 0, 14), GILT)
    bib = Part(Prism(((-12, 23), (12, 23), (0, 8.5)), 0, 14), ARMOUR)
    jewel = Part(Prism(((0, 14), (3.6, 10), (0, 5), (-3.6, 10)), 0, 14), ARMOUR.shine)
    yield Part(Ellipsoid((0, 13, 0), (14, 11, 9.5)), ARMOUR, (plate, bib, jewel))
    yield Part(Cone((0, -1, 0), 10, 9.5, 12.5, depth=0.7), ARMOUR, (band(2, 2, GILT),))
    yield Part(Prism(((-5, 1), (5, 1), (5, -11), (0, -16), (-5, -11)), 7, 10), ARMOUR)


def cape():
    """Yield a cape that sweeps the floor, with a collar that stands up behind the head."""
    yield Part(Prism(((-11, 30), (11, 30), (8, 19), (-8, 19)), -7, -4), CAPE)
    for fold in range(-3, 4):
        hem = (fold * 8, -15, -15 + abs(fold) * 2)
        yield Part(Capsule((fold * 5, 16, -7), hem, 4, 5.8), CAPE)


def pauldron(side):
    """Yield a shoulder plate with a golden edge."""
    yield Part(Ellipsoid((side, 1.5, 0), (9.5, 6.5, 8)), ARMOUR, [band(-2.5, 3, GILT)])


def gun():
    """Yield a gun as thick as a tree, worn on the fist and pointing along z."""
    bore = Part(Cone((0, 0, 0), 4, 4.4, 4.4), INK)
    ember = Part(Cone((0, 0, 0), 4, 2, 2), FIRE.edge)
    barrel = (
        Part(Cone((0, -9, 0), 16, 5.2, 5.6), CAPE),
        Part(Cone((0, -2, 0), 4, 6.8, 6), GILT, (bore, ember)),
    )
    yield from place(frame_at(MUZZLE, pitch=90), barrel)


def leg(joints):
    """Yield a leg with a shoe of gold."""
    hip, knee, ankle = joints
    yield from capsule_chain(ARMOUR, (hip, 5.2), (knee, 4.6), (ankle + (0, 1, 0), 4))
    yield Part(Ellipsoid(knee + (0, 0, 3), (3.8, 3.4, 3)), ARMOUR)
    yield Part(Ellipsoid(ankle + (0, -1, 2.5), (5.5, 3.2, 7)), GILT)


def model(pose):
    """Yield the castellan in a pose."""
    body = pose_skeleton(PROPORTIONS, pose)
    yield from place(body.head, mask(pose.mouth_open))
    yield from place(body.head.moved(0, 5.5, 0), crown())
    yield from place(body.trunk, [*torso(), *cape()])
    for side, arm, leg_joints, grip in zip(SIDES, body.arms, body.legs, body.grips):
        yield from place(body.trunk._replace(origin=arm.root), pauldron(side))
        yield from capsule_chain(ARMOUR, *((joint, 4.4) for joint in arm))
        yield from leg(leg_joints)
        yield from place(grip, gun())
        yield from muzzle_flares(pose.phase, grip.at(*MUZZLE), FIRE, size=7)


def corpse():
    """Yield a mound of armour under the cape, with the crown tumbled in front."""
    yield Part(Ellipsoid((0, 0, -4), (30, 11, 12)), CAPE)
    yield Part(Ellipsoid((2, 5, 2), (13, 10, 9)), CAPE)
    yield from place(frame_at((-15, 4, 3), roll=-35).scaled(0.9), pauldron(-1))
    yield from place(frame_at((14, 5, 10), yaw=60).scaled(0.9), gun())
    yield from place(frame_at((-1, 6, 20), roll=8), crown())


IMAGES = actor_images("castellan", model, standard_poses(PROPORTIONS, STAND, AIM, spread=1), corpse)
