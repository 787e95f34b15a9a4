"""Fire in the air, at eye level. It is all light, so it has no outline."""

from drawing.brush import Brush
from drawing.canvas import Canvas
from drawing.common_details import burst
from drawing.palette import FIRE, MOON
from drawing.shapes import MIDDLE, disc


def fireball():
    """A whirling ball of fire, seen head on."""
    canvas = Canvas()
    for colour, radius in zip(FIRE, (10.5, 8, 5.5)):
        canvas.fill(disc(MIDDLE, MIDDLE, radius), colour)
        for degrees in range(0, 360, 60):
            brush = Brush(canvas, (MIDDLE, MIDDLE), degrees)
            for along in range(6):
                curl = (radius * (0.6 + along * 0.09), -radius * along * 0.14)
                brush.dot(colour, curl, radius * (0.36 - along * 0.052))
    canvas.fill(disc(MIDDLE, MIDDLE, 4), MOON.core)
    return canvas


def spark():
    """The burst where a shot strikes."""
    canvas = Canvas()
    burst(canvas, [(MIDDLE, MIDDLE)], 8)
    return canvas


IMAGES = (fireball, spark)
