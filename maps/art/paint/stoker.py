"""The stoker: a walking furnace that throws the fire from its own belly."""

from figure import SIDES, Act, band, blaze, chain, pictures
from palette import COPPER, FIRE, INK, IRON, Ramp
from rig import Build, Pose, assemble, repertoire
from solids import Box, Drum, Ellipsoid, Limb, Slab, frame_at
from toon import Part, place

SOOT = Ramp(0x141414, 0x303030, 0x404040, 0x505050, 0x808080, 0xC8C8C8)

BUILD = Build(
    hip_height=14, hip_width=7, head=(0, 27, 6), shoulder=(16, 22, 0), arm_length=22, leg_length=12
)
STAND = Pose(hands=((-6, -19, 5), (6, -19, 5)), feet=((-9, 3, 0), (9, 3, 0)))
AIM = Pose(
    hands=((-7, 11, -2), (5, -12, 10)), feet=((-12, 3, -3), (12, 3, 4)),
    lean=(-5, 0, 9), nod=(5, 0, -9), gape=1,
)
THROW = AIM._replace(hands=((8, -6, 19), (7, -12, -6)), lean=(12, 0, -8), act=Act.FIRE)


def head():
    """Yield a low iron dome, scowling over a copper jaw."""
    eyes = []
    for side in SIDES:
        eye = ((side, 1.6), (side * 6.4, 4.4), (side * 6, 0.4), (side * 1.6, -0.4))
        eyes.append(Part(Slab(eye, 1, 12), FIRE.core))
    yield Part(Ellipsoid((0, 0, 0), (8.5, 7.5, 7.5)), SOOT, eyes)
    yield Part(Drum((0, -3, 0.5), 3.5, 9, 8), COPPER)


def firebox(gape):
    """Yield the marks of a fire behind a toothed door, which opens as the fire is roused."""
    for colour, radius in ((INK, 12), *zip(FIRE, (10.5, 8 + gape, 4.5 + 2 * gape))):
        yield Part(Ellipsoid((0, 10, 12), (radius, radius * 0.78, 9)), colour)
    for x in (-6, 0, 6):
        yield Part(Slab(((x - 2.6, 19), (x + 2.6, 19), (x, 10 + 3 * gape)), 5, 20), INK)
    for x in (-3, 3):
        yield Part(Slab(((x - 2.6, 1.5), (x + 2.6, 1.5), (x, 9 - 3 * gape)), 5, 20), INK)


def boiler(gape):
    """Yield the round belly, hooped with copper, with a vent that glows from behind."""
    vents = [Part(Box((0, y, -12), (6, 1.5, 6)), FIRE.edge) for y in (7, 12)]
    marks = (band(1, 3, COPPER), band(20, 3, COPPER), *vents, *firebox(gape))
    yield Part(Ellipsoid((0, 12, 0), (16, 15, 13)), SOOT, marks)


def chimney():
    """Yield a flue with a flame standing on it."""
    yield Part(Drum((0, 5, 0), 12, 3, 3.2), SOOT)
    yield Part(Drum((0, 11, 0), 3, 4.6, 3.6), COPPER)


def flame(height):
    """Yield a tongue of fire."""
    heart = Part(Box((0, 0, 0), (2, height * 0.5, 2)), FIRE.core)
    yield Part(Limb((0, 1, 0), (1, height, -1), 3.2, 0.5), FIRE.body, [heart])


def arm(joints):
    """Yield a piston of an arm, and a great fist that is red hot at the wrist."""
    shoulder, elbow, hand = joints
    yield Part(Ellipsoid(shoulder, (6.5, 6, 6.5)), COPPER)
    yield from chain(SOOT, (shoulder, 3.5), (elbow, 3.5), (hand, 4.2))
    wrist = Part(Ellipsoid(hand + (elbow - hand).unit() * 7, (5.5, 5.5, 5.5)), FIRE.edge)
    yield Part(Box(hand, (5.5, 5.5, 5.5), 3.5), COPPER, [wrist])


def leg(joints):
    """Yield a stump of a leg on a block of a foot."""
    hip, knee, ankle = joints
    yield from chain(SOOT, (hip, 4.6), (knee, 4.2), (ankle + (0, 1, 0), 3.8))
    yield Part(Box(ankle + (0, -0.5, 2), (5.5, 2.6, 6.5), 2), COPPER)


def model(pose):
    """Yield the stoker in a pose."""
    body = assemble(BUILD, pose)
    yield from place(body.head, head())
    yield from place(body.trunk, boiler(pose.gape))
    for side, arm_joints, leg_joints in zip(SIDES, body.arms, body.legs):
        flue = body.trunk.moved(side * 9, 23, -6).turned(roll=side * 10)
        yield from place(flue, chimney())
        if body.trunk.origin.y > BUILD.hip_height / 2:
            yield from place(flue.moved(0, 12, 0), flame(8 + 2 * pose.gape))
        yield from arm(arm_joints)
        yield from leg(leg_joints)
    yield from blaze(pose.act, body.arms[0].end + (0, 4, 0), FIRE, size=9.5)


def remains():
    """Yield cold scrap on a heap of clinker."""
    yield Part(Ellipsoid((0, 0, 0), (27, 5, 12)), IRON)
    yield from place(frame_at((-1, -9, 0), roll=20).scaled(0.9), boiler(0))
    yield from place(frame_at((-13, 6, 13), roll=-25).scaled(0.9), head())
    yield from place(frame_at((13, 4, 8), roll=68), chimney())
    yield Part(Box((7, 3.5, 16), (5, 4, 5), 3), COPPER)


POSES = repertoire(BUILD, STAND, AIM, spread=5)._replace(fire=THROW)
PICTURES = pictures("stoker", model, POSES, remains)
