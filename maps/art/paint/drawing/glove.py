"""The player's own hand, in a leather glove.

The image does not reach the side of the view, so an arm must leave by the bottom edge.
"""

from drawing.figure_palette import LEATHER, SLEEVE

LEFT, RIGHT = -1, 1


def forearm(brush, wrist, elbow):
    """Paint a sleeve and the cuff of a gauntlet."""
    cuff = [near + (far - near) * 0.22 for near, far in zip(wrist, elbow)]
    brush.rod((SLEEVE.light, SLEEVE.base, SLEEVE.base, SLEEVE.dark), wrist, elbow, 7, 9)
    brush.rod((LEATHER.dark, LEATHER.shadow, LEATHER.shadow), wrist, cuff, 6.5, 8.5)


def fist(brush, side, x, y):
    """Paint the left or right hand, closed round an upright grip at a point."""

    def line(colour, width, *offsets):
        brush.line(colour, width, *((x + side * out, y + down) for out, down in offsets))

    forearm(brush, (x + side * 5.5, y + 8), (x + side * 12, y + 36))
    line(LEATHER.dark, 13, (5, -1), (5, 5))
    line(LEATHER.base, 9, (4, -2), (4, 4))
    for out, down in ((-4, 9), (-6, 4), (-7, -1)):  # The fingers, from the little one up.
        line(LEATHER.deep, 6.4, (out, down + 0.8), (-1, down + 1.8))
        line(LEATHER.base, 4.4, (out, down), (-1, down + 1))
        line(LEATHER.light, 2.4, (out - 0.5, down - 0.8), (out + 2, down - 0.6))
    line(LEATHER.deep, 6, (1, -3), (-5, -6))
    line(LEATHER.light, 5.6, (5, -2), (1, -5), (-5, -7.5))  # The thumb.
