"""The signs that tell keys, locked doors and guide lamps apart without colour.

Each is about twice `radius` tall, and bold enough to be known when it is drawn
six pixels tall.
"""

from drawing.shapes import disc, polygon


def scaled(x, y, radius, corners):
    """Return a polygon whose corners are given in fractions of a radius."""
    return polygon(*((x + across * radius, y + down * radius) for across, down in corners))


def ring(x, y, radius):
    """Return the sign of gold."""
    return disc(x, y, radius) - disc(x, y, 0.58 * radius)


def triangle(x, y, radius):
    """Return the sign of silver."""
    return scaled(x, y, radius, ((0, -1.1), (1.2, 1), (-1.2, 1)))


def cross(x, y, radius):
    """Return the sign of a vault."""
    level = ((-1.45, 0), (-1.25, -0.3), (1.25, -0.3), (1.45, 0), (1.25, 0.3), (-1.25, 0.3))
    upright = ((0, -1.2), (0.3, -1), (0.3, 1), (0, 1.2), (-0.3, 1), (-0.3, -1))
    return scaled(x, y, radius, level) | scaled(x, y, radius, upright)


def chevron(x, y, radius):
    """Return the sign of the stairs, which points down."""
    corners = ((-1.4, -0.9), (-0.7, -0.9), (0, 0.05), (0.7, -0.9), (1.4, -0.9), (0, 1.1))
    return scaled(x, y, radius, corners)
