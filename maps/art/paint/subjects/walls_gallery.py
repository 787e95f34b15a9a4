"""Walls of the gallery: deep crimson and gilt."""

from drawing.canvas import Canvas, SeamlessCanvas
from drawing.palette import INK, SILVER
from drawing.place_palette import BUFF, DAMASK, GILT, GLAZE
from drawing.shapes import (
    MIDDLE, chamfer, columns, diamond, ellipse, mirrored, rect, rows, shift, shrink,
)
from drawing.sprite import symmetrical


def panel():
    """Crimson silk between gilt pilasters, with a boss where four panels meet."""
    canvas = SeamlessCanvas(DAMASK.shadow)
    canvas.fill(rect(8, 8, 48, 48), DAMASK.base)
    canvas.fill(diamond(MIDDLE, MIDDLE, 16), DAMASK.shadow)
    canvas.fill(columns(-4, 8) | diamond(0, 0, 12), GILT.base)
    canvas.fill(diamond(0, 0, 6), DAMASK.shadow)
    return canvas


def panel_portrait():
    """A castellan of old, in a ruff and a black hat."""
    canvas = panel()
    frame = rect(8, 3, 48, 58)
    picture = shrink(frame, 5)
    canvas.fill(shift(frame, 2, 2), DAMASK.deep)
    canvas.bevel(frame, GILT.shine, GILT.light, GILT.shadow)
    canvas.fill(picture, GLAZE.shadow)
    canvas.fill(ellipse(MIDDLE, 58, 17, 19) & picture, INK)
    canvas.fill(ellipse(MIDDLE, 39, 12, 4), SILVER.shine)
    face = ellipse(MIDDLE, 27, 8, 11)
    canvas.fill(face, BUFF.shine)
    canvas.fill(face & columns(37, 4), BUFF.shadow)
    canvas.fill(ellipse(MIDDLE, 18, 14, 3) | chamfer(rect(24, 10, 16, 8), 2), INK)
    canvas.fill(mirrored(rect(26, 24, 4, 3)) | rect(29, 32, 6, 2), INK)
    canvas.fill(diamond(MIDDLE, 50, 4), GILT.light)
    return canvas


def balustrade():
    """Three gilt balusters under a crimson rail, waist high."""
    canvas = Canvas()
    baluster = symmetrical((44, 4), (47, 2), (50, 3), (54, 5), (57, 3), (60, 4))
    for right in (-21, 0, 21):
        canvas.fill(shift(baluster, right, 0), GILT.light)
        canvas.fill(shift(baluster & columns(MIDDLE + 1, 5), right, 0), GILT.dark)
    canvas.fill(rows(38, 6) | rows(60, 4), DAMASK.base)
    canvas.fill(rows(38, 2), GILT.shine)
    return canvas


IMAGES = (panel, panel_portrait, balustrade)
