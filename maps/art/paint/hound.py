"""The hound: a crimson brute that is mostly shoulders and jaws."""

from typing import NamedTuple

from figure import SIDES, Poses, chain, pictures
from palette import BONE, CRIMSON, FIRE, INK, IRON, SUN
from rig import bend
from solids import Ellipsoid, Limb, Slab, frame_at
from toon import Part, place

LEG_LENGTH = 22


class Stance(NamedTuple):
    """An attitude. Paws are (right, left) and are measured from the floor."""

    chest: tuple = (0, 24, 3)
    lean: tuple = (0, 0, 0)
    nod: tuple = (6, 0, 0)
    fore: tuple = ((-11, 2.5, 7), (11, 2.5, 5))
    hind: tuple = ((-7, 2.5, -19), (7, 2.5, -16))
    gape: float = 0.4
    throat: int = INK
    loom: float = 1  # How much larger the head looks for being thrust at the viewer.


def fangs(height):
    """Yield the teeth of one jaw, growing by a height from the origin's level."""
    for side in SIDES:
        for x, z, share in ((3.4, 11, 1), (4.4, 6.5, 0.7)):
            yield Part(Limb((side * x, 0, z), (side * x, height * share, z + 0.5), 1.6, 0.5), BONE)


def skull():
    """Yield the top of the head: slanted eyes, a blunt muzzle and tall black ears."""
    eyes = []
    for side in SIDES:
        patch = ((side * 0.8, 2.2), (side * 8, 7.4), (side * 8, 1.5), (side * 3, 0.4))
        eye = ((side * 1.8, 1.8), (side * 7, 5.2), (side * 6.4, 2), (side * 3.5, 1.2))
        eyes += [Part(Slab(patch, 1, 12), INK), Part(Slab(eye, 2, 12), SUN.body)]
        yield Part(Limb((side * 5.5, 5, -2), (side * 10, 14, -4), 3.2, 0.5), IRON)
    yield Part(Ellipsoid((0, 1.5, 0), (8.5, 6.8, 7.5)), CRIMSON, eyes)
    yield Part(Ellipsoid((0, -1.2, 7), (5.6, 3, 7)), CRIMSON)
    yield Part(Ellipsoid((0, 0, 13), (2.4, 1.5, 1.6)), INK)
    yield from place(frame_at((0, -3, 0)), fangs(-4.5))


def head(gape, throat):
    """Yield the whole head, with its jaws open by a share of their widest."""
    jaw = [Part(Ellipsoid((0, -1, 6.5), (5, 2.4, 7)), CRIMSON), *fangs(3.2)]
    yield from place(frame_at((0, 0, 0), pitch=-14 * gape), skull())
    yield from place(frame_at((0, -5.5, -1), pitch=62 * gape), jaw)
    yield Part(Ellipsoid((0, -4 - 2 * gape, 3), (5, 2 + 4.5 * gape, 4.5)), throat)


def body():
    """Yield the trunk, measured from the chest, with its bone spines and its tail."""
    yield Part(Ellipsoid((0, 1, 0), (12, 10.5, 10)), CRIMSON)
    yield Part(Limb((0, 1, -4), (0, 1, -17), 8, 5.5), CRIMSON)
    yield from chain(CRIMSON, ((0, 3, -21), 2.4), ((0, 6, -28), 1.8))
    yield Part(Limb((0, 6, -28), (0, 15, -29), 2.2, 0.5), IRON)
    for y, z, length in ((10, 0, 9), (8, -7, 7), (6, -14, 5)):
        yield Part(Limb((0, y, z), (0, y + length, z - 4), 2.4, 0.4), BONE)
    for side in SIDES:
        yield Part(Limb((side * 10, 5, 0), (side * 17, 10, -3), 2.4, 0.4), BONE)


def leg(root, paw, towards):
    """Yield a leg that ends in a black paw."""
    _, joint, paw = bend(root, paw, LEG_LENGTH, towards)
    yield from chain(CRIMSON, (root, 5.2), (joint, 3.2), (paw, 2.2))
    yield Part(Ellipsoid(paw + (0, 0, 1.5), (3.8, 2.7, 4.5)), IRON)


def model(stance):
    """Yield the hound in a stance."""
    trunk = frame_at(stance.chest, *stance.lean)
    neck = frame_at(trunk.at(0, 3, 12), *stance.nod).scaled(stance.loom)
    yield from place(trunk, body())
    yield from place(neck, head(stance.gape, stance.throat))
    for side, fore, hind in zip(SIDES, stance.fore, stance.hind):
        yield from leg(trunk.at(side * 9, -1, 1), fore, (side * 0.6, 0, -1))
        yield from leg(trunk.at(side * 5, -1, -17), hind, (side * 0.3, 0, 1))


def remains():
    """Yield the hound stretched out on its side."""
    yield Part(Ellipsoid((1, 3, 0), (12, 8, 9)), CRIMSON)
    yield from chain(CRIMSON, ((6, 3, 0), 6), ((18, 2, 0), 5), ((29, 1, 4), 1))
    yield from place(frame_at((-13, 5, 8), yaw=-60, roll=-25).scaled(0.85), head(0, INK))
    for x in (2, 15):
        yield from chain(CRIMSON, ((x, 4, 7), 3.5), ((x + 6, 2, 14), 2))
        yield Part(Ellipsoid((x + 7, 2, 15), (3.5, 2.2, 3)), IRON)
        yield Part(Limb((x - 2, 7, -3), (x + 2, 13 - x / 5, -5), 2.2, 0.5), BONE)


POSES = Poses(
    stand=Stance(),
    walk_1=Stance(
        chest=(0, 26, 3), lean=(-7, 0, 4), gape=0.6,
        fore=((-10, 11, 21), (9, 2.5, 13)), hind=((-7, 2.5, -23), (7, 7, -27)),
    ),
    walk_2=Stance(
        chest=(0, 22, 3), lean=(7, 0, -4), gape=0.3,
        fore=((-9, 2.5, -1), (11, 9, 1)), hind=((-6, 5, -6), (6, 2.5, -10)),
    ),
    aim=Stance(
        chest=(0, 33, 0), lean=(-48, 0, 0), nod=(-4, 0, 0), gape=1, throat=FIRE.body, loom=1.1,
        fore=((-22, 40, 12), (22, 38, 12)), hind=((-12, 2.5, -8), (12, 2.5, -8)),
    ),
    fire=Stance(
        chest=(0, 26, 3), lean=(-10, 0, 0), nod=(0, 0, 8), gape=0.85, throat=FIRE.edge, loom=1.65,
        fore=((-23, 11, 14), (23, 14, 14)),
    ),
    pain=Stance(
        chest=(2, 25, 0), lean=(-12, 15, 12), nod=(-22, 35, 15), gape=0.8,
        fore=((-15, 12, 10), (12, 2.5, 5)),
    ),
    fall_1=Stance(
        chest=(-4, 19, 0), lean=(-15, -35, -25), nod=(-35, -55, -15), gape=0.9,
        fore=((-18, 2.5, 5), (6, 14, 16)), hind=((4, 2.5, -16), (20, 2.5, -8)),
    ),
    fall_2=Stance(
        chest=(-3, 10, 0), lean=(8, -60, -35), nod=(15, -50, -25), gape=0.3,
        fore=((-18, 2.5, 6), (4, 3, 18)), hind=((14, 2.5, 6), (26, 2.5, 2)),
    ),
)

PICTURES = pictures("hound", model, POSES, remains)
