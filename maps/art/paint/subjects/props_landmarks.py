"""Props that belong to one floor of the keep, and help to tell it from the others."""

from drawing.common_details import fire, flame_shape
from drawing.palette import FIRE, INK, STEEL, STONE
from drawing.place_palette import BLACK_IRON, BUFF, DAMASK, GILT, GLAZE, IVORY, MARBLE, RUST
from drawing.shapes import (
    MIDDLE, arch, columns, disc, ellipse, mirrored, polygon, rect, ring, rows, shrink, stroke,
)
from drawing.sprite import GROUND_ROW, sprite, symmetrical

# Each is (width, points).
BOUGHS = (
    (9, ((31, 58), (33, 46), (30, 35))),
    (6, ((30, 36), (21, 27), (18, 18))),
    (6, ((32, 38), (38, 26), (37, 17))),
    (4, ((36, 31), (48, 27), (54, 18))),
    (3, ((21, 28), (11, 26), (5, 18))),
    (3, ((18, 18), (12, 9))),
    (3, ((19, 20), (26, 12), (25, 5))),
    (3, ((37, 17), (44, 10), (45, 4))),
    (2, ((37, 18), (33, 9))),
    (2, ((49, 26), (59, 28))),
)


def paint_chain(canvas, length):
    """Paint a chain down from the middle of the top row."""
    for top in range(0, length, 8):
        canvas.fill(rect(30, top, 4, 8), STEEL.dark)
        canvas.fill(ellipse(MIDDLE, top + 3, 3.5, 3.5) - rect(31, top + 2, 2, 2), STEEL.base)


@sprite
def fountain(canvas):
    """A sandstone fountain, whose upper bowl spills into the lower."""
    canvas.rounded(symmetrical((50, 28), (56, 27), (60, 23), (GROUND_ROW, 25)), BUFF)
    canvas.fill(ellipse(MIDDLE, 50, 29, 5), BUFF.shine)
    canvas.fill(ellipse(MIDDLE, 49.5, 25, 3), GLAZE.light)
    canvas.rounded(symmetrical((28, 14), (33, 10), (36, 3), (45, 4), (50, 7)), BUFF)
    canvas.fill(ellipse(MIDDLE, 28, 15, 2.5), BUFF.shine)
    falls = stroke(3, (18, 28), (14, 34), (12, 49))
    jets = stroke(3, (31, 26), (31, 12), (27, 9), (23, 13), (22, 25))
    canvas.fill(mirrored(falls | jets), GLAZE.shine)
    canvas.fill(rect(30, 9, 4, 18) | mirrored(ellipse(13, 49, 4, 1.5)), MARBLE.shine)


@sprite
def dead_tree(canvas):
    """A bare tree, bleached so that it shows against the night."""
    wood = polygon((20, GROUND_ROW), (28, 55), (36, 55), (44, GROUND_ROW))
    for width, points in BOUGHS:
        wood |= stroke(width, *points)
    canvas.bevel(wood, STONE.light, STONE.dark, STONE.shadow, depth=1)
    canvas.fill(ellipse(32, 46, 2, 4), INK)


@sprite
def banner(canvas):
    """A swallow-tailed banner that hangs from the ceiling: a gold flame on red."""
    cloth = polygon((20, 4), (44, 4), (44, 44), (MIDDLE, 35), (20, 44))
    canvas.fill(cloth, GILT.base)
    canvas.fill(shrink(cloth, 2), DAMASK.light)
    canvas.fill(shrink(cloth, 2) & columns(39, 4), DAMASK.dark)
    canvas.fill(flame_shape(MIDDLE, 29, 12, 20), GILT.light)
    canvas.fill(rect(16, 3, 32, 3) | mirrored(rect(22, 0, 2, 3)), GILT.shadow)


@sprite
def cage(canvas):
    """A rusty cage that hangs from the ceiling, with a skull left in it."""
    paint_chain(canvas, 8)
    canvas.fill(disc(MIDDLE, 31, 6) | rect(29, 34, 6, 5), IVORY.light)
    canvas.fill(mirrored(rect(28, 30, 3, 3)), INK)
    outer, inner = arch(18, 8, 28, 32), arch(21, 11, 22, 29)
    ribs = arch(24, 9, 16, 31) - arch(26, 11, 12, 29)
    canvas.raised((outer - inner) | ribs | (outer & rows(20, 2)), RUST, depth=1)
    canvas.raised(rect(17, 39, 30, 4), RUST, depth=1)


@sprite
def chain_hook(canvas):
    """A butcher's hook on a chain from the ceiling."""
    paint_chain(canvas, 24)
    hook = (ring(MIDDLE, 36, 8, 4) - rect(23, 27, 8, 9)) | rect(30, 23, 4, 8)
    hook |= polygon((24, 36), (24, 29), (28, 36))
    canvas.raised(hook, STEEL, depth=1)


@sprite
def beacon(canvas):
    """A fire basket on a post. The blaze is most of it, so that it shows from far away.

    It keeps clear of the top row, or it would be stretched to the ceiling.
    """
    canvas.rounded(symmetrical((44, 4), (56, 3), (59, 10), (GROUND_ROW, 12)), BLACK_IRON)
    fire(canvas, 40, [(19, 22, 27), (45, 22, 30), (MIDDLE, 38, 37)])
    basket = symmetrical((35, 22), (46, 12))
    canvas.fill(basket, FIRE.edge)
    ribs = mirrored(stroke(3, (10, 32), (20, 45)) | stroke(3, (24, 34), (28, 45)))
    canvas.fill(ribs | (basket & (rows(35, 2) | rows(43, 3))), BLACK_IRON.dark)


@sprite
def bell(canvas):
    """A great bronze bell on a yoke that hangs from the ceiling."""
    canvas.fill(disc(MIDDLE, 41, 4), BLACK_IRON.shine)
    canvas.rounded(symmetrical((7, 4), (10, 10), (15, 13), (28, 15), (35, 20), (39, 22)), GILT)
    canvas.fill(rect(19, 16, 26, 2) | rect(14, 32, 36, 2), GILT.deep)
    canvas.raised(rect(16, 2, 32, 5) | rect(27, 0, 10, 8), BLACK_IRON, depth=1)


IMAGES = (fountain, dead_tree, banner, cage, chain_hook, beacon, bell)
