"""Skies, each of which goes once round the horizon, with east at its two ends.

The bottom row is the horizon. A window of 24 rows shows only the lower half, and walls hide
the lowest rows, so what matters lies between.
"""

import math

from drawing.canvas import Canvas
from drawing.palette import AMBER
from drawing.shapes import SIZE, disc, ellipse, rect

WIDTH = 6 * SIZE

# A ridge is (mean height, waves); a wave is (crests in a turn, height, phase in turns).
FAR_RIDGE = (9, ((3, 2.5, 0.5), (7, 2.5, 0.5), (17, 1.2, 0.4)))
NEAR_RIDGE = (4, ((4, 2, 0.45), (11, 1.5, 0.65), (23, 0.6, 0)))

# Each is (column, width, height).
TOWERS = (
    (30, 6, 14), (39, 6, 10), (104, 6, 14), (165, 6, 12), (174, 6, 17), (183, 6, 11), (250, 6, 14),
    (308, 6, 10), (299, 6, 15),
)

NIGHT_FAR, NIGHT_NEAR = 0x242C48, 0x080A14

# Each is (colour, height in the west, further height in the east, columns over which that halves).
DAWN_BANDS = (
    (0x5F5FAF, 30, 30, 90), (0x875FAF, 22, 26, 80), (0xAF5F87, 16, 23, 70),
    (0xD78787, 11, 21, 60), (0xFFAF5F, 2, 24, 48), (0xFFD75F, 0, 20, 26),
)
ZENITH, DAWN_FAR, DAWN_NEAR = 0x181870, 0x64488C, 0x201830
SUN_RIM, SUN_FACE = 0xFFFF87, 0xFFFFF0

# Each is (column, row, half width).
EAST_CLOUDS = ((-17, 45, 12), (-31, 40, 12), (19, 41, 14), (33, 36, 12), (-6, 33, 16))
OTHER_CLOUDS = ((78, 38, 18), (92, 35, 12), (140, 41, 16), (205, 38, 20), (220, 41, 12),
                (272, 36, 16), (318, 39, 18))
EAST_CLOUD, OTHER_CLOUD, CLOUD_LINING = 0x875F87, 0xD78787, 0xFFD7AF


class Panorama(Canvas):
    """A canvas for a whole turn, whose two ends join."""

    def __init__(self):
        super().__init__(WIDTH)

    def fill(self, shape, colour):
        """Paint a shape in one colour, wrapping what passes either end."""
        super().fill({(x % WIDTH, y) for x, y in shape}, colour)


def skyline(heights):
    """Return the shape that rises from the horizon to a height in each column."""
    return {(x, y) for x, height in enumerate(heights) for y in range(SIZE - round(height), SIZE)}


def ridge(mean, waves):
    """Return a line of hills."""
    return skyline(
        mean + sum(size * math.cos(math.tau * (x * crests / WIDTH + phase))
                   for crests, size, phase in waves)
        for x in range(WIDTH)
    )


def glow(west, east, reach):
    """Return a band of sky that swells over the sun."""
    distances = (min(x + 0.5, WIDTH - x - 0.5) for x in range(WIDTH))
    return skyline(west + east * 0.5 ** ((distance / reach) ** 2) for distance in distances)


def paint_land(canvas, far, near):
    """Paint two ridges, and battlemented towers on the nearer."""
    canvas.fill(ridge(*FAR_RIDGE), far)
    canvas.fill(ridge(*NEAR_RIDGE), near)
    for left, width, height in TOWERS:
        eaves = SIZE - height
        merlons = rect(left, eaves - 2, 2, 2) | rect(left + width - 2, eaves - 2, 2, 2)
        hall = rect(left - 3, eaves + 6, width + 7, height)
        canvas.fill(rect(left, eaves, width, height) | merlons | hall, near)


def paint_clouds(canvas, clouds, colour):
    """Paint long, thin clouds, lit from below."""
    for x, y, half_width in clouds:
        canvas.fill(rect(x - half_width, y + 1, 2 * half_width, 1), CLOUD_LINING)
        billow = ellipse(x, y + 1, half_width - 2, 2.4)
        canvas.fill(billow - rect(x - half_width, y + 1, 2 * half_width, 3), colour)


def sky_hills():
    """Hills and far towers by night, with a light in some, and nothing above them."""
    canvas = Panorama()
    paint_land(canvas, NIGHT_FAR, NIGHT_NEAR)
    for left, _, height in TOWERS[::2]:
        canvas.fill(rect(left + 2, SIZE - height + 2, 2, 2), AMBER.body)
    return canvas


def sky_dawn():
    """The same hills as the sun clears them, under bands from gold to the last of the night."""
    canvas = Panorama()
    canvas.fill(rect(0, 0, WIDTH, SIZE), ZENITH)
    for colour, *extent in DAWN_BANDS:
        canvas.fill(glow(*extent), colour)
    canvas.fill(disc(0, 55, 9), SUN_RIM)
    canvas.fill(disc(0, 55, 7), SUN_FACE)
    paint_clouds(canvas, EAST_CLOUDS, EAST_CLOUD)
    paint_clouds(canvas, OTHER_CLOUDS, OTHER_CLOUD)
    paint_land(canvas, DAWN_FAR, DAWN_NEAR)
    return canvas


IMAGES = (sky_hills, sky_dawn)
