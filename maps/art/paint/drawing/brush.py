"""Paint outlined parts, each in front of the last, all moved and rotated together."""

import cmath
import math

from drawing.common_details import burst
from drawing.palette import INK
from drawing.shapes import disc, grow, polygon, shift, stroke


class Brush:
    """Paints on a canvas, turned clockwise about a pivot and then moved."""

    def __init__(self, canvas, move=(0, 0), degrees=0, pivot=(0, 0)):
        self.canvas = canvas
        self.move = complex(*move)
        self.turn = cmath.rect(1, math.radians(degrees))
        self.pivot = complex(*pivot)

    def place(self, point):
        """Return where a point lands on the canvas."""
        placed = (complex(*point) - self.pivot) * self.turn + self.pivot + self.move
        return round(placed.real, 6), round(placed.imag, 6)

    def ink(self, shape):
        """Separate a shape from what is already behind it with a dark line."""
        self.canvas.fill(grow(shape) & self.canvas.pixels.keys(), INK)

    def solid(self, shape, ramp, depth=2):
        """Paint an inked shape, lit from the upper left. The shape is already in place."""
        self.ink(shape)
        self.canvas.fill(shape, ramp.dark)
        self.canvas.fill(shape & shift(shape, -depth, -depth), ramp.base)
        self.canvas.fill(shape - shift(shape, 1, depth), ramp.shine)

    def ball(self, ramp, centre, radius):
        """Paint a sphere."""
        x, y = self.place(centre)
        shape = disc(x, y, radius)
        self.ink(shape)
        self.canvas.fill(shape, ramp.dark)
        self.canvas.fill(shape & disc(x - radius / 4, y - radius / 4, radius * 0.9), ramp.base)
        self.canvas.fill(disc(x - radius / 3, y - radius / 3, radius * 0.4), ramp.shine)

    def dot(self, colour, centre, radius):
        """Paint a flat disc, with no line round it."""
        self.canvas.fill(disc(*self.place(centre), radius), colour)

    def line(self, colour, width, *points):
        """Paint a flat stroke, with no line round it."""
        self.canvas.fill(stroke(width, *map(self.place, points)), colour)

    def bar(self, ramp, width, *points):
        """Paint a bent bar with round ends."""
        self.solid(stroke(width, *map(self.place, points)), ramp, 1 if width < 7 else 2)

    def flash(self, radius, *centres):
        """Paint a muzzle flash at each centre."""
        burst(self.canvas, [self.place(centre) for centre in centres], radius)

    def plate(self, ramp, *corners):
        """Paint an outlined, shaded polygon."""
        self.solid(polygon(*map(self.place, corners)), ramp)

    def patch(self, colour, *corners):
        """Paint a polygon in one colour, with no line round it."""
        self.canvas.fill(polygon(*map(self.place, corners)), colour)

    def bands(self, start, end, start_radius, end_radius):
        """Return a function that gives a lengthwise band of a tapering cylinder.

        Its arguments are the band's edges, from -1 on the lit side to 1 on the shaded one.
        """
        start, end = complex(*self.place(start)), complex(*self.place(end))
        across = (end - start) / abs(end - start) * 1j
        if across.real + across.imag < 0:
            across = -across

        def between(near, far):
            corners = (
                start + across * start_radius * near, end + across * end_radius * near,
                end + across * end_radius * far, start + across * start_radius * far,
            )
            return polygon(*((corner.real, corner.imag) for corner in corners))

        return between

    def tube(self, ramp, start, end, start_radius, end_radius):
        """Paint a tapering cylinder with square ends and a gleam along it."""
        band = self.bands(start, end, start_radius, end_radius)
        self.ink(band(-1, 1))
        self.canvas.fill(band(-1, 1), ramp.base)
        self.canvas.fill(band(-0.7, -0.15), ramp.shine)
        self.canvas.fill(band(0.4, 1), ramp.shadow)

    def rod(self, stripes, start, end, start_radius, end_radius):
        """Paint a tapering cylinder in equal stripes from its lit side, with no line round it."""
        band = self.bands(start, end, start_radius, end_radius)
        for index, colour in enumerate(stripes):
            self.canvas.fill(band(2 * index / len(stripes) - 1, 1), colour)
