"""Draw solids as a cartoon: flat bands of tone, and dark lines where parts overlap.

The model's y axis points up from the floor and it faces along z, so x is to
the right of someone who looks it in the face. The camera is orthographic.
"""

import math
from typing import NamedTuple

from drawing.canvas import Canvas
from drawing.palette import Ramp
from drawing.shapes import MIDDLE, SIZE, disc, neighbours
from drawing.solids import Placed, Vector

UP = Vector(0, 1, 0)
AXES = (Vector(1, 0, 0), UP, Vector(0, 0, 1))
FLOOR_ROW = SIZE - 1  # Leaves the bottom row for the outline.

HIT_DISTANCE = 0.02  # A ray this close to a surface has hit it.
OVERLAP_DEPTH = 2.5  # A part this far behind its neighbour is separated from it by a line.


class Part(NamedTuple):
    """A solid and its paint: a ramp to be shaded, or one flat colour.

    Its `marks` are parts that are not drawn themselves, but lend their paint to
    whatever of its surface is inside them. A later mark covers an earlier one.
    """

    solid: object
    paint: object
    marks: tuple = ()

    def paint_at(self, point):
        """Return the paint at a point of the surface."""
        for mark in reversed(self.marks):
            if mark.solid.distance(point) < 0:
                return mark.paint
        return self.paint


def place(frame, parts):
    """Return the parts, modelled round their own origin, as carried by a frame."""
    return [Part(Placed(solid, frame), paint, place(frame, marks)) for solid, paint, marks in parts]


def repaint(parts, change):
    """Return the parts with each paint passed through a function."""
    return [Part(solid, change(paint), repaint(marks, change)) for solid, paint, marks in parts]


class Hit(NamedTuple):
    """What one pixel shows. A larger `nearness` is closer to the camera."""

    nearness: float
    part: Part
    point: Vector


class Camera:
    """A view of the origin, swung anticlockwise from the front as seen from above."""

    def __init__(self, degrees):
        sine = round(math.sin(math.radians(degrees)), 9)
        cosine = round(math.cos(math.radians(degrees)), 9)
        self.right = Vector(cosine, 0, -sine)
        self.back = Vector(sine, 0, cosine)
        self.light = (self.right * -0.5 + UP * 0.6 + self.back * 0.65).unit()

    def footprint(self, solid):
        """Return the pixels that a solid might cover."""
        x = MIDDLE + solid.centre.dot(self.right)
        return disc(x, FLOOR_ROW - solid.centre.y, solid.bounding_radius + 1)

    def cast(self, x, y, part):
        """March the ray of a pixel towards a part, and return the hit or None."""
        origin = self.right * (x + 0.5 - MIDDLE) + UP * (FLOOR_ROW - y - 0.5)
        middle = part.solid.centre.dot(self.back)
        nearness = middle + part.solid.bounding_radius
        while nearness > middle - part.solid.bounding_radius:
            point = origin + self.back * nearness
            distance = part.solid.distance(point)
            if distance < HIT_DISTANCE:
                return Hit(nearness, part, point)
            nearness -= distance
        return None


def normal(solid, point):
    """Return the direction in which a solid's surface faces at a point."""
    here = solid.distance(point)
    slopes = [solid.distance(point + axis * HIT_DISTANCE) - here for axis in AXES]
    return Vector(*slopes).unit()


def tone(hit, light):
    """Return the band of its ramp that a point falls in."""
    ramp = hit.part.paint_at(hit.point)
    brightness = normal(hit.part.solid, hit.point).dot(light)
    for threshold, colour in ((0.75, ramp.light), (0.4, ramp.base), (0, ramp.dark)):
        if brightness > threshold:
            return colour
    return ramp.shadow


def is_overlapped(hit, other):
    """Tell whether a neighbouring hit is on another part, well in front."""
    if other is None or other.part is hit.part:
        return False
    return other.nearness - hit.nearness > OVERLAP_DEPTH


def render(parts, degrees):
    """Return an outlined sprite of the parts, seen from an angle."""
    camera = Camera(degrees)
    hits = {}
    for part in parts:
        for pixel in camera.footprint(part.solid):
            hit = camera.cast(*pixel, part)
            if hit and (pixel not in hits or hit.nearness > hits[pixel].nearness):
                hits[pixel] = hit

    canvas = Canvas()
    for pixel, hit in hits.items():
        paint = hit.part.paint_at(hit.point)
        if not isinstance(paint, Ramp):
            colour = paint
        elif any(is_overlapped(hit, hits.get(other)) for other in neighbours(*pixel)):
            colour = paint.deep
        else:
            colour = tone(hit, camera.light)
        canvas.fill({pixel}, colour)
    canvas.outline()
    return canvas
