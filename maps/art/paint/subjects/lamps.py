"""The lamps that the player lights, each cold and then lit.

A cold lamp is dull metal and blue glass, with nothing that glows. Lighting it keeps
the outline, turns the glass to a blaze and warms the metal.
"""

from drawing.canvas import Canvas
from drawing.common_details import fire
from drawing.figure_palette import BRASS, COLD_GLASS, FURNACE, GUNMETAL, LAMPLIGHT, TARNISH
from drawing.palette import INK, Glow, Ramp
from drawing.shapes import (
    MIDDLE, columns, disc, ellipse, mirrored, rect, rows, shrink, star, stroke,
)
from drawing.sprite import GROUND_ROW, symmetrical

WARM_IRON = Ramp(0x20140C, 0x38281C, 0x584028, 0x80603C, 0xB08850, 0xE0B870)
WHITE_HEAT = Glow(LAMPLIGHT.core, LAMPLIGHT.core, 0xFFFFFF)


def glaze(canvas, glass, lit, flame):
    """Paint a glass with a flame in it, given as (bottom, width, height), or with a dead wick."""
    bottom, width, height = flame
    if lit:
        canvas.fill(glass, LAMPLIGHT.edge)
        halo = ellipse(MIDDLE, bottom - height * 0.4, width * 1.1, height * 0.75)
        canvas.fill(shrink(glass) & halo, LAMPLIGHT.body)
        fire(canvas, bottom, [(MIDDLE, width, height)], WHITE_HEAT)
    else:
        canvas.fill(glass, COLD_GLASS.base)
        canvas.fill(glass & columns(MIDDLE + width // 2, MIDDLE), COLD_GLASS.dark)
        gleam = stroke(3, (MIDDLE - width * 0.6, bottom - height * 0.5), (MIDDLE, bottom - height))
        canvas.fill(shrink(glass) & gleam, COLD_GLASS.shine)
        canvas.fill(rect(MIDDLE - 1, bottom - 4, 2, 5), INK)


def small(canvas, lit):
    """An iron post with a ladder rest and a big glass head."""
    iron = WARM_IRON if lit else GUNMETAL
    canvas.fill(mirrored(stroke(2, (30, 48), (25, 46), (23, 43))), iron.base)
    post = (40, 7), (43, 3), (53, 2.5), (55, 4.5), (58, 4.5), (60, 8), (GROUND_ROW, 9)
    canvas.rounded(symmetrical(*post), iron)
    head = symmetrical((23, 12), (40, 8))
    canvas.fill(head, iron.shadow)
    glaze(canvas, symmetrical((24, 11), (39, 7)), lit, (38, 8, 13))
    canvas.rounded(symmetrical((14, 1.5), (17, 2), (18, 5), (22, 13), (24, 14)), iron)
    canvas.rounded(symmetrical((39, 9), (41, 9)), iron)


def great(canvas, lit):
    """A brass beacon: a globe in a sunburst, held up by two arms on a stepped base."""
    brass = BRASS if lit else TARNISH
    rays = star(MIDDLE, 24, (28, 17, 23, 17), 16) & rows(1, 42)
    canvas.fill(rays, LAMPLIGHT.edge if lit else brass.base)
    arms = mirrored(stroke(4.4, (30, 50), (18, 48), (9, 43), (6, 37)))
    canvas.bevel(arms, brass.light, brass.base, brass.shadow, 1)
    canvas.bevel(mirrored(disc(6, 36, 4)), brass.shine, brass.base, brass.shadow, 1)
    stem = (39, 11), (43, 9), (46, 5), (48, 8), (50, 5), (53, 7), (55, 13)
    canvas.rounded(symmetrical(*stem), brass)
    canvas.rounded(rect(15, 55, 34, 4), brass)
    canvas.rounded(rect(8, 59, 48, 4), brass)
    canvas.fill(rect(15, 58, 34, 1), brass.deep)
    canvas.fill(disc(MIDDLE, 24, 18), brass.deep)
    canvas.bevel(disc(MIDDLE, 24, 17), brass.shine, brass.light, brass.dark, 1)
    glaze(canvas, disc(MIDDLE, 24, 14.5), lit, (36, 15, 24))


def brazier(canvas, lit):
    """A wide iron bowl on splayed feet, heaped with coals."""
    iron = WARM_IRON if lit else GUNMETAL
    if lit:
        tongues = [(15, 14, 19), (49, 14, 22), (24, 18, 29), (41, 18, 27), (MIDDLE, 24, 38)]
        fire(canvas, 46, tongues, Glow(FURNACE.edge, LAMPLIGHT.edge, LAMPLIGHT.core))
    else:
        for x, y in ((25, 41), (37, 40), (16, 44), (47, 43), (31, 44)):
            canvas.bevel(disc(x, y, 5.5), COLD_GLASS.light, COLD_GLASS.shadow, COLD_GLASS.deep, 1)
    canvas.fill(mirrored(stroke(4.4, (21, 53), (15, 57), (15, 61), (11, 61))), iron.base)
    canvas.rounded(rect(29, 54, 6, 9), iron)
    canvas.rounded(symmetrical((46, 24), (52, 20), (56, 11)), iron)
    canvas.fill(mirrored(stroke(3, (7, 45), (4, 39))), iron.light)
    canvas.raised(rect(6, 44, 52, 3), iron._replace(base=iron.light), 1)
    for x in (18, 26, 34, 42):
        canvas.fill(rect(x, 49, 4, 3), FURNACE.body if lit else iron.deep)


def lamp_images(lamp):
    """Yield a lamp's two images, such as lamp_small and lamp_small_lit."""
    for suffix, lit in (("", False), ("_lit", True)):

        def image(lit=lit):
            canvas = Canvas()
            lamp(canvas, lit)
            canvas.outline()
            return canvas

        image.__name__ = f"lamp_{lamp.__name__}{suffix}"
        yield image


IMAGES = (*lamp_images(small), *lamp_images(great), *lamp_images(brazier))
