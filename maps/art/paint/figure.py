"""What the enemies and the player share: the nine pictures of each, and how they are lit.

A figure is a model, which is a function from a pose to parts and flares, and the
poses to draw it in. It faces along z, with its left hand towards x.
"""

import math
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from canvas import Canvas
from palette import INK, MOON, Glow, Ramp
from shapes import MIDDLE, SIZE, disc, polygon
from solids import Box, Limb, Slab, Vector
from toon import FLOOR_ROW, Camera, Part, render, repaint

VIEWS = 8
SIDES = (-1, 1)  # Its right, then its left.

BLACK = Ramp(INK, 0x1C1C1C, 0x1C1C1C, 0x282828, 0x444444, 0x989898)
IVORY = Ramp(0x585858, 0xB4B4B4, 0xD0D0D0, 0xF0F0E0, 0xF0F0E0, 0xF0F0F0)


class Act(Enum):
    """How far an attack has gone."""

    REST = auto()
    AIM = auto()
    FIRE = auto()


class Poses(NamedTuple):
    """A pose for each picture of a living figure."""

    stand: object
    walk_1: object
    walk_2: object
    aim: object
    fire: object
    pain: object
    fall_1: object
    fall_2: object


class Flare(NamedTuple):
    """A light painted over a view: a ball, or a star if it has points."""

    centre: Vector
    radius: float
    glow: Glow
    points: int = 0

    def draw(self, canvas, camera):
        """Paint the three tones, each inside the last. A figure hides a light on its far side."""
        x, y = MIDDLE + self.centre.dot(camera.right), FLOOR_ROW - self.centre.y
        hidden = set(canvas.pixels) if self.centre.dot(camera.back) < -self.radius else set()
        for colour, share in zip(self.glow, (1, 0.78, 0.5)):
            radius = self.radius * share
            shape = star(x, y, radius, self.points) if self.points else disc(x, y, radius)
            canvas.fill(shape - hidden, colour)


def star(x, y, radius, points):
    """Return a fat star with one point upwards."""
    corners = []
    for corner in range(2 * points):
        angle = math.pi * corner / points
        reach = radius * (0.55 if corner % 2 else 1)
        corners.append((x + reach * math.sin(angle), y - reach * math.cos(angle)))
    return polygon(*corners)


def blaze(act, muzzle, glow, size=8):
    """Yield the light at a muzzle: a ball as a warning, and then a larger, whiter star."""
    if act is Act.AIM:
        yield Flare(muzzle, size, glow)
    elif act is Act.FIRE:
        yield Flare(muzzle, 1.8 * size, Glow(glow.body, glow.core, MOON.core), points=7)


def band(y, height, paint):
    """Return a mark that runs level round a part."""
    return Part(Box((0, y, 0), (SIZE, height / 2, SIZE)), paint)


def mirrored_marks(paint, *corners):
    """Return two marks on the front of a part: a convex polygon and its reflection."""
    return [Part(Slab([(side * x, y) for x, y in corners], 0, 16), paint) for side in SIDES]


def chain(paint, *knots):
    """Yield a bent, tapering rod through some (point, radius) pairs."""
    for (start, start_radius), (end, end_radius) in zip(knots, knots[1:]):
        yield Part(Limb(start, end, start_radius, end_radius), paint)


def flattened(paint):
    """Return a paint with fewer tones, which reads better when small and costs fewer bytes."""
    return paint._replace(dark=paint.shadow) if isinstance(paint, Ramp) else paint


def blanched(paint):
    """Return a paint as it looks in the instant of a hit."""
    if not isinstance(paint, Ramp):
        return paint
    return paint._replace(shadow=paint.base, dark=paint.base, base=paint.light, light=paint.shine)


def doused(paint):
    """Return a paint with its light, if it gave any, put out."""
    if isinstance(paint, Ramp):
        return flattened(paint)
    return INK if 0xFF in paint.to_bytes(3, "big") else paint


def portrait(model, finish=flattened, degrees=0):
    """Return one view of the parts and flares that calling a model yields."""
    pieces = list(model())
    parts = [piece for piece in pieces if isinstance(piece, Part)]
    canvas = render(repaint(parts, finish), degrees)
    for piece in pieces:
        if isinstance(piece, Flare):
            piece.draw(canvas, Camera(degrees))
    return canvas


def turnaround(model):
    """Return a strip of a model seen from every side."""
    strip = Canvas(width=VIEWS * SIZE)
    for view in range(VIEWS):
        strip.paste(portrait(model, degrees=view * 360 / VIEWS), view * SIZE)
    return strip


def pictures(name, model, poses, remains, attack=portrait):
    """Return a figure's PICTURES.

    `remains` yields the heap that it leaves. `attack` draws it aiming and firing,
    which an enemy does only towards the camera.
    """
    posed = Poses(*(partial(model, pose) for pose in poses))
    painters = {
        "": partial(turnaround, posed.stand),
        "_walk_1": partial(turnaround, posed.walk_1),
        "_walk_2": partial(turnaround, posed.walk_2),
        "_aim": partial(attack, posed.aim),
        "_fire": partial(attack, posed.fire),
        "_pain": partial(portrait, posed.pain, blanched),
        "_fall_1": partial(portrait, posed.fall_1),
        "_fall_2": partial(portrait, posed.fall_2, doused),
        "_dead": partial(portrait, remains, doused),
    }
    for suffix, painter in painters.items():
        painter.__name__ = name + suffix
    return tuple(painters.values())
