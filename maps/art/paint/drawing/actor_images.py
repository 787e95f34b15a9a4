"""Make the nine images of an actor, which is an enemy or the player, from its model.

An actor is a model, which is a function from a pose to parts and flares, and the
poses to draw it in. It faces along z, with its left hand towards x.
"""

import math
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from drawing.canvas import Canvas
from drawing.cel_shader import FLOOR_ROW, Camera, Part, render, repaint
from drawing.palette import INK, MOON, Glow, Ramp
from drawing.shapes import MIDDLE, SIZE, disc, polygon
from drawing.solids import Box, Capsule, Prism, Vector

VIEWS = 8
SIDES = (-1, 1)  # Its right, then its left.

BLACK = Ramp(INK, 0x1C1C1C, 0x1C1C1C, 0x282828, 0x444444, 0x989898)
IVORY = Ramp(0x585858, 0xB4B4B4, 0xD0D0D0, 0xF0F0E0, 0xF0F0E0, 0xF0F0F0)


class AttackPhase(Enum):
    """How far an attack has gone."""

    REST = auto()
    AIM = auto()
    FIRE = auto()


class Poses(NamedTuple):
    """A pose for each image of a living actor."""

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
        """Paint the three tones, each inside the last. An actor hides a light on its far side."""
        x, y = MIDDLE + self.centre.dot(camera.right), FLOOR_ROW - self.centre.y
        hidden = set(canvas.pixels) if self.centre.dot(camera.back) < -self.radius else set()
        for colour, share in zip(self.glow, (1, 0.78, 0.5)):
            radius = self.radius * share
            shape = fat_star(x, y, radius, self.points) if self.points else disc(x, y, radius)
            canvas.fill(shape - hidden, colour)


def fat_star(x, y, radius, points):
    """Return a fat star with one point upwards."""
    corners = []
    for corner in range(2 * points):
        angle = math.pi * corner / points
        distance = radius * (0.55 if corner % 2 else 1)
        corners.append((x + distance * math.sin(angle), y - distance * math.cos(angle)))
    return polygon(*corners)


def muzzle_flares(phase, muzzle, glow, size=8):
    """Yield the light at a muzzle: a ball as a warning, and then a larger, whiter star."""
    if phase is AttackPhase.AIM:
        yield Flare(muzzle, size, glow)
    elif phase is AttackPhase.FIRE:
        yield Flare(muzzle, 1.8 * size, Glow(glow.body, glow.core, MOON.core), points=7)


def band(y, height, paint):
    """Return a mark that runs level round a part."""
    return Part(Box((0, y, 0), (SIZE, height / 2, SIZE)), paint)


def mirrored_marks(paint, *corners):
    """Return two marks on the front of a part: a convex polygon and its reflection."""
    return [Part(Prism([(side * x, y) for x, y in corners], 0, 16), paint) for side in SIDES]


def capsule_chain(paint, *knots):
    """Yield a bent, tapering rod through some (point, radius) pairs."""
    for (start, start_radius), (end, end_radius) in zip(knots, knots[1:]):
        yield Part(Capsule(start, end, start_radius, end_radius), paint)


def fewer_tones(paint):
    """Return a paint with fewer tones, which reads better when small and costs fewer bytes."""
    return paint._replace(dark=paint.shadow) if isinstance(paint, Ramp) else paint


def hit_flash(paint):
    """Return a paint as it looks in the instant of a hit."""
    if not isinstance(paint, Ramp):
        return paint
    return paint._replace(shadow=paint.base, dark=paint.base, base=paint.light, light=paint.shine)


def unlit(paint):
    """Return a paint with its light, if it gave any, put out."""
    if isinstance(paint, Ramp):
        return fewer_tones(paint)
    return INK if 0xFF in paint.to_bytes(3, "big") else paint


def single_view(model, finish=fewer_tones, degrees=0):
    """Return one view of the parts and flares that calling a model yields."""
    pieces = list(model())
    parts = [piece for piece in pieces if isinstance(piece, Part)]
    canvas = render(repaint(parts, finish), degrees)
    for piece in pieces:
        if isinstance(piece, Flare):
            piece.draw(canvas, Camera(degrees))
    return canvas


def all_views(model):
    """Return a strip of a model seen from every side."""
    strip = Canvas(width=VIEWS * SIZE)
    for view in range(VIEWS):
        strip.paste(single_view(model, degrees=view * 360 / VIEWS), view * SIZE)
    return strip


def actor_images(name, model, poses, corpse, attack=single_view):
    """Return an actor's IMAGES.

    `corpse` yields the heap that it leaves. `attack` draws it aiming and firing,
    which an enemy does only towards the camera.
    """
    posed = Poses(*(partial(model, pose) for pose in poses))
    painters = {
        "": partial(all_views, posed.stand),
        "_walk_1": partial(all_views, posed.walk_1),
        "_walk_2": partial(all_views, posed.walk_2),
        "_aim": partial(attack, posed.aim),
        "_fire": partial(attack, posed.fire),
        "_pain": partial(single_view, posed.pain, hit_flash),
        "_fall_1": partial(single_view, posed.fall_1),
        "_fall_2": partial(single_view, posed.fall_2, unlit),
        "_dead": partial(single_view, corpse, unlit),
    }
    for suffix, painter in painters.items():
        painter.__name__ = name + suffix
    return tuple(painters.values())
