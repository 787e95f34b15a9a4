"""Three-dimensional primitives, measured in pixels.

Each has a `centre` and a `reach` (a sphere that bounds it) and a `distance`
method: how far a point is from its surface, negative inside. The distance may
be an underestimate, which is all that a ray marcher needs.
"""

import math
from typing import NamedTuple


class Vector(NamedTuple):
    """A point or a direction."""

    x: float
    y: float
    z: float

    def __add__(self, other):
        x, y, z = other
        return Vector(self.x + x, self.y + y, self.z + z)

    def __sub__(self, other):
        x, y, z = other
        return Vector(self.x - x, self.y - y, self.z - z)

    def __mul__(self, scale):
        return Vector(self.x * scale, self.y * scale, self.z * scale)

    def dot(self, other):
        """Return the dot product."""
        return self.x * other.x + self.y * other.y + self.z * other.z

    def length(self):
        """Return the distance from the origin."""
        return math.sqrt(self.dot(self))

    def unit(self):
        """Return the same direction with a length of one."""
        return self * (1 / self.length())


class Ellipsoid:
    """A ball with its own radius along each axis."""

    def __init__(self, centre, radii):
        self.centre = centre
        self.radii = radii
        self.reach = max(radii)

    def distance(self, point):
        """Return at most the distance from a point to the surface."""
        offsets = point - self.centre
        scaled = Vector(*(offset / radius for offset, radius in zip(offsets, self.radii)))
        return (scaled.length() - 1) * min(self.radii)


class Limb:
    """A tapering rod with round ends."""

    def __init__(self, start, end, start_radius, end_radius):
        self.start = start
        self.axis = end - start
        self.start_radius = start_radius
        self.taper = end_radius - start_radius
        self.centre = start + self.axis * 0.5
        self.reach = self.axis.length() / 2 + max(start_radius, end_radius)

    def distance(self, point):
        """Return roughly the distance from a point to the surface."""
        offset = point - self.start
        along = offset.dot(self.axis) / self.axis.dot(self.axis)
        along = min(max(along, 0), 1)
        return (offset - self.axis * along).length() - (self.start_radius + self.taper * along)


class Drum:
    """An upright cone with flat ends; `depth` squashes it from front to back."""

    def __init__(self, centre, height, top_radius, bottom_radius, depth=1):
        self.centre = centre
        self.half_height = height / 2
        self.radius = (top_radius + bottom_radius) / 2
        self.slope = (top_radius - bottom_radius) / height
        self.depth = depth
        self.reach = math.hypot(self.half_height, max(top_radius, bottom_radius))

    def distance(self, point):
        """Return at most the distance from a point to the surface."""
        x, y, z = point - self.centre
        outside = math.hypot(x, z / self.depth) - (self.radius + self.slope * y)
        side = outside * self.depth / math.hypot(1, self.slope)
        return max(side, abs(y) - self.half_height)
