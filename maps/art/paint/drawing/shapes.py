"""Flat shapes, each simply a set of (x, y) pixels, with y growing downwards.

Being sets, shapes combine with | (union), & (overlap) and - (cut away).
Coordinates name the corners between pixels, and a pixel belongs to a shape
when its centre does.
"""

import math
from itertools import product

SIZE = 64
MIDDLE = SIZE // 2


def rect(left, top, width, height):
    """Return a rectangle."""
    return set(product(range(left, left + width), range(top, top + height)))


def whole_image():
    """Return the whole of one image."""
    return rect(0, 0, SIZE, SIZE)


def rows(top, height):
    """Return a band across the whole image."""
    return rect(0, top, SIZE, height)


def columns(left, width):
    """Return a band down the whole image."""
    return rect(left, 0, width, SIZE)


def pixels_around(points, margin):
    """Return the rectangle that holds all the points with a margin to spare."""
    xs, ys = zip(*points)
    left = math.floor(min(xs) - margin)
    top = math.floor(min(ys) - margin)
    right = math.ceil(max(xs) + margin)
    bottom = math.ceil(max(ys) + margin)
    return rect(left, top, right - left, bottom - top)


def ellipse(centre_x, centre_y, radius_x, radius_y):
    """Return an ellipse with level axes."""
    shape = set()
    for x, y in pixels_around([(centre_x, centre_y)], max(radius_x, radius_y)):
        across = (x + 0.5 - centre_x) / radius_x
        down = (y + 0.5 - centre_y) / radius_y
        if across * across + down * down <= 1:
            shape.add((x, y))
    return shape


def disc(centre_x, centre_y, radius):
    """Return a filled circle."""
    return ellipse(centre_x, centre_y, radius, radius)


def ring(centre_x, centre_y, outer_radius, inner_radius):
    """Return a disc with a round hole."""
    return disc(centre_x, centre_y, outer_radius) - disc(centre_x, centre_y, inner_radius)


def points_round(centre_x, centre_y, radius, count):
    """Return points spaced evenly round a circle, clockwise from the top."""
    angles = (math.tau * index / count for index in range(count))
    offsets = ((radius * math.sin(angle), -radius * math.cos(angle)) for angle in angles)
    return [(round(centre_x + x, 6), round(centre_y + y, 6)) for x, y in offsets]


def diamond(centre_x, centre_y, radius):
    """Return a square standing on one corner."""
    return {
        (x, y)
        for x, y in pixels_around([(centre_x, centre_y)], radius)
        if abs(x + 0.5 - centre_x) + abs(y + 0.5 - centre_y) <= radius
    }


def polygon(*corners):
    """Return a filled polygon, by the even-odd rule."""
    edges = list(zip(corners, corners[1:] + corners[:1]))
    shape = set()
    for x, y in pixels_around(corners, 0):
        inside = False
        for (x0, y0), (x1, y1) in edges:
            if (y0 < y + 0.5) != (y1 < y + 0.5):
                crossing = x0 + (x1 - x0) * (y + 0.5 - y0) / (y1 - y0)
                inside ^= crossing < x + 0.5
        if inside:
            shape.add((x, y))
    return shape


def star(centre_x, centre_y, radii, points):
    """Return a star with a point at the top, whose corners take the radii in turn."""
    corners = []
    for index in range(2 * points):
        angle = math.pi * index / points
        radius = radii[index % len(radii)]
        corners.append((centre_x + radius * math.sin(angle), centre_y - radius * math.cos(angle)))
    return polygon(*corners)


def stroke(width, *points):
    """Return a line through the points, with round ends."""
    shape = set()
    for (x0, y0), (x1, y1) in zip(points, points[1:]):
        steps = 2 * math.ceil(math.hypot(x1 - x0, y1 - y0))
        for step in range(steps + 1):
            x = x0 + (x1 - x0) * step / steps
            y = y0 + (y1 - y0) * step / steps
            shape |= disc(x, y, width / 2)
    return shape


def arch(left, top, width, height):
    """Return a rectangle whose top is a half circle."""
    radius = width // 2
    box = rect(left, top, width, height)
    spandrels = rect(left, top, width, radius) - disc(left + radius, top + radius, radius)
    return box - spandrels


def pointed_arch(left, top, width, height):
    """Return a rectangle whose top is two arcs that meet in a point."""
    radius = width * 3 // 4
    spring = top + math.isqrt(radius**2 - (radius - width // 2) ** 2)
    point = disc(left + radius, spring, radius) & disc(left + width - radius, spring, radius)
    upper = point & rect(left, top, width, spring - top)
    return upper | rect(left, spring, width, top + height - spring)


def shift(shape, right, down):
    """Return the shape moved."""
    return {(x + right, y + down) for x, y in shape}


def mirrored(shape):
    """Return the shape together with its reflection in the image's middle."""
    return shape | {(SIZE - 1 - x, y) for x, y in shape}


def wrapped(shape):
    """Return the shape with whatever leaves the image brought in at the far side."""
    return {(x % SIZE, y % SIZE) for x, y in shape}


def neighbours(x, y):
    """Return the four pixels that share an edge with one pixel."""
    return {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}


def grow(shape, amount=1):
    """Return the shape made larger on every side."""
    for _ in range(amount):
        shape = shape.union(*(neighbours(x, y) for x, y in shape))
    return shape


def shrink(shape, amount=1):
    """Return the shape made smaller on every side."""
    for _ in range(amount):
        shape = {(x, y) for x, y in shape if neighbours(x, y) <= shape}
    return shape


def chamfer(shape, amount):
    """Return the shape with its corners cut off."""
    return grow(shrink(shape, amount), amount)


def rim(shape, right, down):
    """Return the pixels that would leave the shape if moved by (right, down)."""
    return shape - shift(shape, -right, -down)
