"""Fire in the air, at eye level. It is all light, so it has no outline."""

from canvas import Canvas
from motifs import burst
from palette import FIRE, MOON
from shapes import MIDDLE, disc, star


def fireball():
    """A ball of fire, seen head on."""
    canvas = Canvas()
    canvas.fill(star(MIDDLE, MIDDLE, (14, 10.5), 10), FIRE.edge)
    for radius, colour in ((9.5, FIRE.body), (7, FIRE.core), (4, MOON.core)):
        canvas.fill(disc(MIDDLE, MIDDLE, radius), colour)
    return canvas


def spark():
    """The burst where a shot strikes."""
    canvas = Canvas()
    burst(canvas, (MIDDLE, MIDDLE), 8)
    return canvas


PICTURES = (fireball, spark)
