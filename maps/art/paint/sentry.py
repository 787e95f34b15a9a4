"""The sentry: a skeleton in a teal greatcoat and a cocked hat, with a musket."""

from figure import SIDES, band, blaze, chain, pictures
from palette import BONE, FIRE, GOLD, INK, IRON, SILVER, TEAL, WISP, WOOD
from rig import Build, Pose, assemble, repertoire
from solids import Box, Carved, Drum, Ellipsoid, Limb, Slab, frame_at
from toon import Part, place

BUILD = Build(
    hip_height=22, hip_width=3.5, head=(0, 22, 2), shoulder=(8, 12, 0), arm_length=18, leg_length=20
)
STAND = Pose(hands=((-1, -11, 8), (-1, -5, 9)), grips=((-22, 86, 0), (0, 0, 0)))
AIM = Pose(
    hands=((3, -2, 7), (-11, -4, 13)), feet=((-12, 3, -4), (12, 3, 4)),
    grips=((8, -8, 0), (0, 0, 0)), shift=(0, -5, 0), lean=(8, 0, 0), nod=(-8, 0, -12),
)
MUZZLE = (0, 1.5, 21)


def skull(gape):
    """Yield a grinning skull with a green light in each socket."""
    face = [Part(Slab(((0, -1.4), (-1.4, -3.8), (1.4, -3.8)), 2, 9), INK)]
    for side in SIDES:
        socket = ((side * 0.8, 1), (side * 5.8, 2.8), (side * 5.8, -1.6), (side * 1.4, -2))
        face.append(Part(Slab(socket, 1, 9), INK))
        face.append(Part(Box((side * 3, 0, 6), (1, 1, 3)), WISP.body))
    yield Part(Ellipsoid((0, 0.5, 0), (7.2, 6.4, 6.8)), BONE, face)
    gaps = [Part(Box((x, -5.5, 6), (0.5, 1, 3)), INK) for x in (-1.5, 1.5)]
    yield Part(Box((0, -4.5, 2.5), (4, 2, 3.8), 1.5), BONE, face[:1] + gaps)
    yield Part(Box((0, -6 - gape, 1.5), (3.2, 1.5 + gape, 3.5)), INK)
    yield Part(Box((0, -8 - 3 * gape, 2.5), (3.8, 1.2, 3.6), 1), BONE)


def hat():
    """Yield a bicorne edged with gold, worn across the head."""
    brim = Ellipsoid((0, 0, 0), (13.5, 8.5, 5.5))
    felt = Part(Ellipsoid((0, -1, 0), (12, 7.5, 20)), TEAL)
    cockade = Part(Ellipsoid((0, 3.5, 5), (2, 2, 3)), GOLD)
    yield Part(Carved(brim, Box((0, -10, 0), (20, 10, 20))), GOLD, (felt, cockade))


def coat():
    """Yield a greatcoat, hanging open on the ribs."""
    opening = Part(Slab(((-4.5, 15), (4.5, 15), (2, 3), (-2, 3)), 0, 9), INK)
    ribs = [Part(Box((0, y, 5), (width, 1, 4)), BONE) for y, width in ((10, 3), (7, 2))]
    yield Part(Ellipsoid((0, 8, 0), (8.5, 8, 5.5)), TEAL, (opening, *ribs))
    vent = Slab(((0, 2), (-6, -13), (6, -13)), 0, 12)
    yield Part(Carved(Drum((0, -4, 0), 14, 6, 11.5, depth=0.75), vent), TEAL, [band(2, 2, GOLD)])
    for side in SIDES:
        yield Part(Ellipsoid((side * 8.5, 13.5, 0), (4, 2, 3.5)), GOLD)


def arm(joints):
    """Yield a sleeve and the bony fist at its end."""
    shoulder, elbow, hand = joints
    cuff = hand + (elbow - hand).unit() * 3.5
    yield from chain(TEAL, (shoulder, 3), (elbow, 2.6), (cuff, 3))
    yield Part(Ellipsoid(hand, (2.6, 2.6, 3)), BONE)


def leg(joints):
    """Yield the bones of a leg, loose in a boot."""
    hip, knee, ankle = joints
    yield from chain(BONE, (hip, 1.8), (knee, 2.2), (ankle, 1.4))
    yield Part(Limb(ankle + (knee - ankle) * 0.25, ankle, 2.8, 2.4), IRON)
    yield Part(Ellipsoid(ankle + (0, -1, 2), (3.2, 2.2, 5)), IRON)


def musket():
    """Yield a musket with a bell mouth, gripped at the origin and pointing along z."""
    yield from chain(WOOD, ((0, -1, -8), 3), ((0, 0, -1), 1.8), ((0, 0, 12), 2))
    yield Part(Limb((0, 1.5, 3), MUZZLE, 1.5, 1.5), SILVER)
    yield from place(frame_at(MUZZLE, pitch=90), [Part(Drum((0, 0, 0), 5, 3.8, 1.6), GOLD)])


def model(pose):
    """Yield the sentry in a pose."""
    body = assemble(BUILD, pose)
    yield from place(body.head, skull(pose.gape))
    yield from place(body.head.moved(0, 4, 0.5), hat())
    yield from place(body.trunk, coat())
    for arm_joints, leg_joints in zip(body.arms, body.legs):
        yield from arm(arm_joints)
        yield from leg(leg_joints)
    yield from place(body.grips[0], musket())
    yield from blaze(pose.act, body.grips[0].at(*MUZZLE), FIRE)


def remains():
    """Yield an empty coat, with the skull rolled off it."""
    yield Part(Ellipsoid((2, 1, 0), (18, 7, 8)), TEAL)
    yield from place(frame_at((-12, 7, 9), roll=-35).scaled(0.9), skull(0.3))
    yield from place(frame_at((13, 3, 7), roll=14).scaled(0.9), hat())
    yield from place(frame_at((2, 1.5, 16), yaw=90), musket())
    yield from chain(BONE, ((-28, 1.5, 4), 1.8), ((-22, 4, 2), 1.5), ((-14, 2, 0), 1.5))


PICTURES = pictures("sentry", model, repertoire(BUILD, STAND, AIM), remains)
