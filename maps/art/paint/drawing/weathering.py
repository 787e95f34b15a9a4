"""Soot, damp and wear, laid over what is already painted.

Marks are broad and flat. Fine grain would vanish a few cells away, and cost bytes up close.
"""

from drawing.palette import Ramp
from drawing.shapes import ellipse, wrapped


def blend(colour, other, amount):
    """Return a colour moved a fraction of the way to another."""
    channels = zip(colour.to_bytes(3, "big"), other.to_bytes(3, "big"))
    return int.from_bytes(bytes(round(a + (b - a) * amount) for a, b in channels), "big")


def tinted(ramp, colour, amount):
    """Return a ramp with every tone moved towards one colour."""
    return Ramp(*(blend(tone, colour, amount) for tone in ramp))


def patches(*ovals):
    """Return the shape that some ovals, each (x, y, half width, half height), make together."""
    return set().union(*(ellipse(*oval) for oval in ovals))


def stain(canvas, shape, colour, amount):
    """Wash a colour thinly over part of a seamless canvas."""
    for pixel in wrapped(shape):
        canvas.pixels[pixel] = blend(canvas.pixels[pixel], colour, amount)
