"""The hound: a long, low, tawny brute that is mostly shoulders and jaws."""

from typing import NamedTuple

from drawing.actor_images import (
    IVORY, SIDES, Poses, actor_images, capsule_chain, mirrored_marks,
)
from drawing.cel_shader import Part, place
from drawing.figure_palette import TAWNY
from drawing.palette import FIRE, INK
from drawing.skeleton import bend
from drawing.solids import Capsule, Ellipsoid, frame_at

LEG_LENGTH = 16
HEAD_SCALE = 0.95


class HoundPose(NamedTuple):
    """How the body is held. Paws are (right, left) and are measured from the floor."""

    chest: tuple = (0, 16, 4)
    lean: tuple = (0, 0, 0)
    head_turn: tuple = (6, 0, 0)
    fore: tuple = ((-14, 2.5, 10), (14, 2.5, 8))
    hind: tuple = ((-8, 2.5, -20), (8, 2.5, -17))
    mouth_open: float = 0.4
    throat: int = INK
    head_zoom: float = 1  # How much larger the head looks for being thrust at the viewer.


def fangs(height):
    """Yield the teeth of one jaw, growing by a height from the origin's level."""
    for side in SIDES:
        for x, z, share in ((3.4, 11, 1), (4, 7, 0.55)):
            yield Part(
                Capsule((side * x, 0, z), (side * x, height * share, z + 0.5), 1.3, 0.4), IVORY
            )


def skull():
    """Yield the top of the head: slanted eyes, a blunt muzzle and tall ears."""
    patches = mirrored_marks(INK, (0.8, 2.2), (8, 7.2), (8, 1.5), (3, 0.4))
    eyes = mirrored_marks(FIRE.edge, (1.8, 1.8), (7, 5.2), (6.4, 2), (3.5, 1.2))
    yield Part(Ellipsoid((0, 1.5, 0), (8.5, 6.8, 7.5)), TAWNY, patches + eyes)
    for side in SIDES:
        yield Part(Capsule((side * 5.5, 5, -1), (side * 10, 13, -3), 3, 0.5), TAWNY)
    yield Part(Ellipsoid((0, -1.2, 7), (5.6, 3, 7)), TAWNY)
    yield Part(Ellipsoid((0, 0, 13), (2.4, 1.5, 1.6)), INK)
    yield from place(frame_at((0, -3, 0)), fangs(-4.5))


def head(mouth_open, throat):
    """Yield the whole head, with its jaws open by a share of their widest."""
    jaw = [Part(Ellipsoid((0, -1, 6.5), (5, 2.4, 7)), TAWNY), *fangs(3.2)]
    yield from place(frame_at((0, 0, 0), pitch=-14 * mouth_open), skull())
    yield from place(frame_at((0, -5.5, -1), pitch=62 * mouth_open), jaw)
    maw = (4.5 + 2 * mouth_open, 2 + 5 * mouth_open, 4 + 2 * mouth_open)
    yield Part(Ellipsoid((0, -4 - 2 * mouth_open, 3), maw), throat)


def body():
    """Yield the trunk, measured from the chest, with its ruff, its spines and its tail."""
    yield Part(Ellipsoid((0, 1, 0), (12, 8, 10)), TAWNY)
    yield Part(Capsule((0, 1, -4), (0, 1, -20), 6.5, 5), TAWNY)
    yield from capsule_chain(TAWNY, ((0, 3, -24), 2.4), ((0, 4, -30), 2), ((0, 10, -33), 0.8))
    for y, z, length in ((8, -1, 6), (6, -8, 6), (5, -15, 5)):
        yield Part(Capsule((0, y, z), (0, y + length, z - 4), 2.4, 0.4), IVORY)
    for roll in (-100, -70, 70, 100):
        tuft = Part(Capsule((0, 8, 0), (0, 18, -5), 4, 0.5), TAWNY)
        yield from place(frame_at((0, 2, 5), roll=roll), [tuft])


def leg(root, paw, towards):
    """Yield a leg that ends in a clawed paw."""
    _, joint, paw = bend(root, paw, LEG_LENGTH, towards)
    yield from capsule_chain(TAWNY, (root, 4.6), (joint, 3), (paw, 2.2))
    yield Part(Ellipsoid(paw + (0, 0, 1.5), (3.8, 2.7, 4.5)), TAWNY)
    for toe in (-1, 0, 1):
        claw = Capsule(paw + (toe * 2.4, 0, 4.5), paw + (toe * 3, -3, 7), 1.1, 0.4)
        yield Part(claw, IVORY.base)


def model(pose):
    """Yield the hound in a pose."""
    trunk = frame_at(pose.chest, *pose.lean)
    neck = frame_at(trunk.at(0, 2, 12), *pose.head_turn).scaled(HEAD_SCALE * pose.head_zoom)
    yield from place(trunk, body())
    yield from place(neck, head(pose.mouth_open, pose.throat))
    for side, fore, hind in zip(SIDES, pose.fore, pose.hind):
        yield from leg(trunk.at(side * 9, -1, 1), fore, (side * 0.6, 0, -1))
        yield from leg(trunk.at(side * 5, -1, -20), hind, (hind[0] / 12, 0, 1))


def corpse():
    """Yield the hound stretched out on its side."""
    yield Part(Ellipsoid((1, 3, 0), (12, 8, 9)), TAWNY)
    yield from capsule_chain(TAWNY, ((6, 3, 0), 6), ((18, 2, 0), 5), ((29, 1, 4), 1))
    yield Part(Ellipsoid((-7, 3, 2), (7, 9, 10)), TAWNY)
    yield from place(frame_at((-14, 6, 10), pitch=-10, yaw=-75).scaled(0.9), head(0, INK))
    for x in (2, 15):
        yield from capsule_chain(TAWNY, ((x, 4, 7), 3.5), ((x + 6, 2, 14), 2))
        yield Part(Ellipsoid((x + 7, 2, 15), (3.5, 2.2, 3)), TAWNY)
        yield Part(Capsule((x - 2, 7, -3), (x + 2, 13 - x / 5, -5), 2.2, 0.5), IVORY)


POSES = Poses(
    stand=HoundPose(),
    walk_1=HoundPose(
        lean=(0, 0, 5), mouth_open=0.5,
        fore=((-12, 8, 19), (12, 2.5, 12)), hind=((-7, 2.5, -24), (7, 6, -26)),
    ),
    walk_2=HoundPose(
        lean=(0, 0, -5), mouth_open=0.3,
        fore=((-12, 2.5, 1), (12, 8, 3)), hind=((-6, 5, -9), (6, 2.5, -13)),
    ),
    aim=HoundPose(
        chest=(0, 20, 4), lean=(26, 0, 0), mouth_open=1, throat=FIRE.edge, head_zoom=1.1,
        fore=((-24, 2.5, 12), (24, 2.5, 12)), hind=((-13, 2.5, -14), (13, 2.5, -14)),
    ),
    fire=HoundPose(
        chest=(0, 22, 3), lean=(-10, 0, 0), head_turn=(0, 0, 14), mouth_open=0.85,
        throat=FIRE.edge, head_zoom=1.5,
        fore=((-22, 11, 14), (22, 14, 14)),
    ),
    pain=HoundPose(
        chest=(2, 18, 0), lean=(-12, 15, 12), head_turn=(-22, 35, 15), mouth_open=0.8,
        fore=((-15, 10, 10), (12, 2.5, 5)),
    ),
    fall_1=HoundPose(
        chest=(-4, 15, 0), lean=(-15, -35, -25), head_turn=(-35, -55, -15), mouth_open=0.9,
        fore=((-18, 2.5, 5), (6, 12, 16)), hind=((4, 2.5, -16), (20, 2.5, -8)),
    ),
    fall_2=HoundPose(
        chest=(-3, 10, 0), lean=(8, -60, -35), head_turn=(15, -50, -25), mouth_open=0.3,
        fore=((-18, 2.5, 6), (4, 3, 18)), hind=((14, 2.5, 6), (24, 2.5, 2)),
    ),
)

IMAGES = actor_images("hound", model, POSES, corpse)
