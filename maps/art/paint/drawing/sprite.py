"""Helpers for the sprites of props and items, which look the same from every side.

The 64 rows span ceiling to floor, so what hangs starts at the top row and
what stands ends at the bottom one. The bottom row itself is left to the outline.
"""

import functools

from drawing.canvas import Canvas
from drawing.shapes import MIDDLE, SIZE, mirrored, polygon

GROUND_ROW = SIZE - 1


def sprite(paint):
    """Turn a function that paints on a canvas into one that returns an outlined sprite."""

    @functools.wraps(paint)
    def image():
        canvas = Canvas()
        paint(canvas)
        canvas.outline()
        return canvas

    return image


def symmetrical(*profile):
    """Return a symmetrical shape, given (row, half width) from top to bottom."""
    left_side = [(MIDDLE - half_width, y) for y, half_width in profile]
    top, bottom = profile[0][0], profile[-1][0]
    return mirrored(polygon((MIDDLE, top), *left_side, (MIDDLE, bottom)))
