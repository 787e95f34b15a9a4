"""Large props, each with an outline of its own, by which a player can remember a room."""

from drawing.brush import Brush
from drawing.common_details import fire
from drawing.palette import (
    BLUE, BONE, COPPER, CRIMSON, FIRE, FROST, GOLD, INK, SILVER, STEEL, STONE, TEAL, WOOD,
)
from drawing.shapes import MIDDLE, disc, ellipse, mirrored, rect, rows, stroke
from drawing.sprite import GROUND_ROW, sprite, symmetrical

# Each chain is (column, links).
CHAINS = ((19, 3), (32, 5), (45, 2))
LINK_PITCH = 9


@sprite
def statue(canvas):
    """The first lamplighter in green bronze, hooded, with a flame that still burns."""
    brush = Brush(canvas)
    canvas.rounded(symmetrical((19, 6), (23, 10), (34, 8), (52, 12)), TEAL)
    folds = stroke(1.6, (30, 36), (28, 51)) | stroke(1.6, (35, 36), (37, 51))
    canvas.fill(folds, TEAL.shadow)
    canvas.fill(rect(24, 33, 16, 2), GOLD.base)
    brush.solid(disc(MIDDLE, 15, 7) | symmetrical((5, 0), (12, 6)), TEAL)
    canvas.fill(ellipse(MIDDLE, 16.5, 4, 4.5), INK)
    brush.bar(TEAL, 6, (23, 25), (19, 32), (26, 35))
    brush.tube(GOLD, (48, 12), (46, 52), 1.6, 1.6)
    brush.bar(TEAL, 6, (40, 25), (44, 30), (47, 26))
    fire(canvas, 12, [(48, 9, 11)])
    brush.tube(GOLD, (48, 11), (48, 14), 5, 2.5)
    canvas.raised(rect(18, 54, 28, 7), STONE)
    for top in (51, 60):
        canvas.raised(rect(15, top, 34, 3), SILVER, depth=1)


@sprite
def well(canvas):
    """A roofed well, with a bucket over its shining water."""
    brush = Brush(canvas)
    canvas.raised(mirrored(rect(14, 16, 4, 30)) | rect(14, 22, 36, 3), WOOD, depth=1)
    roof = symmetrical((5, 11), (17, 25), (19, 25))
    canvas.raised(roof, CRIMSON)
    canvas.fill(roof & rows(11, 2), CRIMSON.shadow)
    canvas.rounded(symmetrical((45, 20), (GROUND_ROW, 20)), STONE)
    joints = rect(12, 55, 40, 1) | mirrored(rect(24, 48, 1, 7) | rect(18, 56, 1, 7))
    canvas.fill(joints | rect(31, 56, 1, 7), STONE.deep)
    canvas.fill(ellipse(MIDDLE, 45, 22, 5), SILVER.base)
    canvas.fill(ellipse(MIDDLE, 44.5, 17, 3), FROST.edge)
    canvas.fill(ellipse(29, 45, 8, 1.2), FROST.body)
    canvas.fill(rect(31, 25, 2, 5) | rect(28, 21, 8, 5), BONE.dark)
    brush.tube(WOOD, (MIDDLE, 30), (MIDDLE, 38), 5.5, 4)


@sprite
def anvil(canvas):
    """An anvil on a stump, with a bar still hot on it and a hammer leaning by."""
    brush = Brush(canvas)
    canvas.rounded(symmetrical((52, 13), (59, 13), (GROUND_ROW, 16)), WOOD)
    brush.plate(
        STEEL, (6, 33), (54, 32), (54, 38), (43, 40), (38, 45), (44, 49), (44, 52), (20, 52),
        (20, 49), (27, 45), (24, 41), (14, 39),
    )
    canvas.fill(rect(27, 28, 22, 4), FIRE.edge)
    canvas.fill(rect(27, 28, 15, 3), FIRE.body)
    canvas.fill(rect(27, 28, 7, 3), FIRE.core)
    brush.tube(BONE, (48, 44), (53, 57), 1.6, 1.6)
    brush.tube(STEEL, (47, 59.5), (58, 57.5), 3.5, 3.5)


@sprite
def sarcophagus(canvas):
    """An upright coffin of pale stone, carved with a knight who holds his sword."""
    brush = Brush(canvas)
    canvas.raised(symmetrical((8, 8), (22, 16), (60, 10)), SILVER)
    canvas.fill(symmetrical((11, 6), (22, 12.5), (57, 7)), BLUE.shadow)
    brush.solid(symmetrical((25, 8), (28, 10), (56, 6)), STONE)
    brush.solid(ellipse(MIDDLE, 19, 6, 6.5), GOLD)
    canvas.fill(rect(28, 18, 8, 2) | rect(31, 18, 2, 6), INK)
    brush.solid(symmetrical((28, 2), (35, 2), (35, 6), (38, 6), (38, 2), (52, 2), (55, 0)), GOLD, 1)
    for side in (-1, 1):
        brush.bar(SILVER, 4, (MIDDLE + side * 9, 28), (MIDDLE + side * 2, 31))
    brush.solid(rect(17, 58, 30, 5), STONE)


@sprite
def chains(canvas):
    """Chains that hang from the ceiling and end in shackles."""
    for x, links in CHAINS:
        for top in range(0, links * LINK_PITCH, LINK_PITCH):
            canvas.raised(ellipse(x, top + 4, 4, 4.5) - rect(x - 1, top + 2, 2, 4), STEEL, depth=1)
            canvas.fill(rect(x - 1, top + 6, 2, 5), STEEL.shine)
        y = links * LINK_PITCH + 6
        canvas.raised(disc(x, y, 6) - disc(x, y, 3), COPPER, depth=1)


IMAGES = (statue, well, anvil, sarcophagus, chains)
