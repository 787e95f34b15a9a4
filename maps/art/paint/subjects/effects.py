"""What flies or burns. Fire is all light, so it has no outline."""

from drawing.brush import Brush
from drawing.canvas import Canvas
from drawing.common_details import burst as paint_flashes
from drawing.common_details import fire
from drawing.palette import FIRE, MOON, SILVER, Glow
from drawing.shapes import MIDDLE, SIZE, disc, ellipse, polygon, star
from drawing.sprite import sprite

FLARE = Glow(0xFF4880, 0xFFA8C8, 0xFFFFFF)

# The billows of an explosion, each (x, y, radius).
BILLOWS = (
    (32, 34, 18), (17, 24, 12), (30, 13, 8), (42, 18, 11), (53, 33, 7), (45, 45, 13),
    (26, 52, 8), (13, 43, 7),
)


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
    paint_flashes(canvas, [(MIDDLE, MIDDLE)], 8)
    return canvas


def flare():
    """A flare burning on the floor and spitting sparks."""
    canvas = Canvas()
    canvas.fill(ellipse(MIDDLE, SIZE - 2, 12, 2), FLARE.edge)
    fire(canvas, SIZE - 1, [(26, 7, 11), (38, 7, 13), (MIDDLE, 14, 20)], FLARE)
    canvas.fill(disc(MIDDLE, SIZE - 6, 4), FLARE.core)
    for x, y in ((21, 50), (26, 45), (41, 46), (44, 53)):
        canvas.fill(disc(x, y, 1.2), FLARE.body)
    return canvas


def burst():
    """An explosion: billows of fire round a white heart, with shards flying out."""
    canvas = Canvas()
    canvas.fill(star(MIDDLE, MIDDLE, (32, 16, 27, 19, 31, 14), 12), FIRE.edge)
    for colour, scale in zip(FIRE, (1, 0.8, 0.52)):
        for x, y, radius in BILLOWS:
            spread = 0.2 + 0.8 * scale
            centre = MIDDLE + (x - MIDDLE) * spread, MIDDLE + (y - MIDDLE) * spread
            canvas.fill(disc(*centre, radius * scale), colour)
    canvas.fill(star(MIDDLE, MIDDLE, (19, 7, 12, 8, 16, 6), 9), MOON.core)
    return canvas


@sprite
def pebble(canvas):
    """A pale stone in flight."""
    stone = polygon((27, 31), (30, 28), (35, 28), (37, 32), (35, 36), (29, 36))
    canvas.bevel(stone, SILVER.shine, SILVER.base, SILVER.dark)


IMAGES = (fireball, spark, flare, burst, pebble)
