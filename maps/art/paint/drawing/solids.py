"""Three-dimensional primitives, measured in pixels.

Each has a `centre` and a `bounding_radius` (of a sphere that holds it) and a
`distance` method: how far a point is from its surface, negative inside. That may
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

    def cross(self, other):
        """Return the cross product."""
        x, y, z = other
        return Vector(self.y * z - self.z * y, self.z * x - self.x * z, self.x * y - self.y * x)

    def length(self):
        """Return the distance from the origin."""
        return math.sqrt(self.dot(self))

    def unit(self):
        """Return the same direction with a length of one."""
        return self * (1 / self.length())


def rotate_axes(first, second, degrees):
    """Return two axes turned in their own plane, the first towards the second."""
    sine, cosine = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    return first * cosine + second * sine, second * cosine - first * sine


class Frame(NamedTuple):
    """A position, a rotation and a scale, for something modelled round its own origin."""

    origin: Vector = Vector(0, 0, 0)
    across: Vector = Vector(1, 0, 0)
    up: Vector = Vector(0, 1, 0)
    ahead: Vector = Vector(0, 0, 1)
    scale: float = 1

    def at(self, x, y, z):
        """Return where one of the frame's own points is in the world."""
        return self.origin + (self.across * x + self.up * y + self.ahead * z) * self.scale

    def local(self, point):
        """Return a point of the world in the frame's own terms."""
        offset = (point - self.origin) * (1 / self.scale)
        return Vector(offset.dot(self.across), offset.dot(self.up), offset.dot(self.ahead))

    def moved(self, x, y, z):
        """Return the frame with its origin at one of its own points."""
        return self._replace(origin=self.at(x, y, z))

    def scaled(self, factor):
        """Return the frame made larger."""
        return self._replace(scale=self.scale * factor)

    def turned(self, pitch=0, yaw=0, roll=0):
        """Return the frame bowed forwards, faced towards x and tilted towards x, in degrees."""
        ahead, across = rotate_axes(self.ahead, self.across, yaw)
        up, ahead = rotate_axes(self.up, ahead, pitch)
        up, across = rotate_axes(up, across, roll)
        return self._replace(across=across, up=up, ahead=ahead)


def frame_at(point, pitch=0, yaw=0, roll=0):
    """Return a frame at a point of the world, turned as by `Frame.turned`."""
    return Frame(Vector(*point)).turned(pitch, yaw, roll)


class Ellipsoid:
    """A ball with its own radius along each axis."""

    def __init__(self, centre, radii):
        self.centre = Vector(*centre)
        self.radii = radii
        self.bounding_radius = max(radii)

    def distance(self, point):
        """Return at most the distance from a point to the surface."""
        offsets = point - self.centre
        scaled = Vector(*(offset / radius for offset, radius in zip(offsets, self.radii)))
        return (scaled.length() - 1) * min(self.radii)


class Capsule:
    """A tapering rod with round ends."""

    def __init__(self, start, end, start_radius, end_radius):
        self.start = Vector(*start)
        self.axis = Vector(*end) - start
        self.start_radius = start_radius
        self.taper = end_radius - start_radius
        self.centre = self.start + self.axis * 0.5
        self.bounding_radius = self.axis.length() / 2 + max(start_radius, end_radius)

    def distance(self, point):
        """Return roughly the distance from a point to the surface."""
        offset = point - self.start
        along = offset.dot(self.axis) / self.axis.dot(self.axis)
        along = min(max(along, 0), 1)
        return (offset - self.axis * along).length() - (self.start_radius + self.taper * along)


class Cone:
    """An upright cone with flat ends; `depth` squashes it from front to back."""

    def __init__(self, centre, height, top_radius, bottom_radius, depth=1):
        self.centre = Vector(*centre)
        self.half_height = height / 2
        self.radius = (top_radius + bottom_radius) / 2
        self.slope = (top_radius - bottom_radius) / height
        self.depth = depth
        self.bounding_radius = math.hypot(self.half_height, max(top_radius, bottom_radius))

    def distance(self, point):
        """Return at most the distance from a point to the surface."""
        x, y, z = point - self.centre
        outside = math.hypot(x, z / self.depth) - (self.radius + self.slope * y)
        side = outside * self.depth / math.hypot(1, self.slope)
        return max(side, abs(y) - self.half_height)


class Box:
    """A block with rounded edges, reaching `halves` from its centre along each axis."""

    def __init__(self, centre, halves, rounding=0):
        self.centre = Vector(*centre)
        self.halves = [half - rounding for half in halves]
        self.rounding = rounding
        self.bounding_radius = math.hypot(*halves)

    def distance(self, point):
        """Return the distance from a point to the surface."""
        gaps = [abs(offset) - half for offset, half in zip(point - self.centre, self.halves)]
        outside = math.hypot(*(max(gap, 0) for gap in gaps))
        return outside + min(max(gaps), 0) - self.rounding


class Prism:
    """A convex polygon of (x, y) corners, given thickness from z = `back` to z = `front`."""

    def __init__(self, corners, back, front):
        x, y = (sum(values) / len(corners) for values in zip(*corners))
        self.centre = Vector(x, y, (back + front) / 2)
        self.half_depth = (front - back) / 2
        points = [Vector(*corner, front) for corner in corners]
        self.bounding_radius = max((point - self.centre).length() for point in points)
        self.edges = []
        for start, end in zip(points, points[1:] + points[:1]):
            outwards = (end - start).cross((0, 0, 1)).unit()
            if outwards.dot(start - self.centre) < 0:
                outwards *= -1
            self.edges.append((outwards, outwards.dot(start)))

    def distance(self, point):
        """Return at most the distance from a point to the surface."""
        outside = max(outwards.dot(point) - offset for outwards, offset in self.edges)
        return max(outside, abs(point.z - self.centre.z) - self.half_depth)


class Carved:
    """A solid with another cut out of it."""

    def __init__(self, solid, hollow):
        self.solid = solid
        self.hollow = hollow
        self.centre = solid.centre
        self.bounding_radius = solid.bounding_radius

    def distance(self, point):
        """Return at most the distance from a point to the surface."""
        return max(self.solid.distance(point), -self.hollow.distance(point))


class Placed:
    """A solid carried by a frame."""

    def __init__(self, solid, frame):
        self.solid = solid
        self.frame = frame
        self.centre = frame.at(*solid.centre)
        self.bounding_radius = solid.bounding_radius * frame.scale

    def distance(self, point):
        """Return at most the distance from a point to the surface."""
        return self.solid.distance(self.frame.local(point)) * self.frame.scale
