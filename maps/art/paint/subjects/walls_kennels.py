"""Walls of the kennels: rough red-brown timber, and iron."""

from drawing.canvas import SeamlessCanvas
from drawing.common_details import rivets
from drawing.palette import INK, IRON, STEEL
from drawing.place_palette import RED_DEAL, STRAW
from drawing.shapes import arch, columns, ellipse, grow, polygon, rect, rows, stroke
from drawing.weathering import patches


def kennel():
    """Split logs laid flat behind an iron strap, and scored by claws."""
    canvas = SeamlessCanvas(RED_DEAL.deep)
    for index, face in enumerate((RED_DEAL.light, RED_DEAL.base, RED_DEAL.light, RED_DEAL.dark)):
        canvas.fill(rows(16 * index, 14), face)
        canvas.fill(rows(16 * index + 10, 4), RED_DEAL.shadow)
    canvas.fill(rect(8, 0, 30, 2) | rect(28, 32, 28, 2), RED_DEAL.shine)
    canvas.fill(patches((44, 9, 9, 3), (20, 58, 11, 3), (50, 53, 3, 2)), RED_DEAL.shadow)
    for left in (18, 24, 30):
        canvas.fill(stroke(2, (left + 6, 19), (left, 38)), RED_DEAL.deep)
    canvas.fill(columns(-4, 8), IRON.base)
    rivets(canvas, [(0, y) for y in range(6, 64, 16)], IRON.shine, IRON.deep)
    return canvas


def kennel_bars():
    """A barred stall, empty but for its straw."""
    canvas = kennel()
    stall = arch(11, 9, 42, 50)
    canvas.fill(grow(stall, 3), IRON.light)
    canvas.fill(stall, INK)
    litter = ellipse(24, 59, 18, 9) | polygon((34, 59), (46, 48), (54, 59))
    canvas.fill(litter & stall, STRAW.base)
    for left in (18, 30, 42):
        canvas.fill(columns(left, 4) & stall, STEEL.base)
    canvas.fill(rows(36, 4) & stall, IRON.light)
    return canvas


IMAGES = (kennel, kennel_bars)
