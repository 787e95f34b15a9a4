"""Large props, each with an outline of its own, by which a player can remember a room."""

from drawing.brush import Brush
from drawing.palette import (
    ASHLAR, FIRE, INK, LIMESTONE, OLD_BONE, OLD_COPPER, SANDSTONE, SLATE, SOOT, STEEL, STONE,
    TIMBER, WATER,
)
from drawing.shapes import MIDDLE, disc, ellipse, grow, mirrored, rect, rows, stroke
from drawing.sprite import GROUND_ROW, sprite, symmetrical
from drawing.weathering import tinted

# Each chain is (column, links).
CHAINS = ((19, 3), (32, 5), (45, 2))
LINK_PITCH = 9
OLD_IRON = tinted(STEEL, SOOT, 0.35)


@sprite
def statue(canvas):
    """A knight of pale stone on a plinth, his hands at rest on a sword.

    Its lines are grey, not inked, so that from afar it is one pale block.
    """

    def carve(shape):
        canvas.fill(grow(shape) & canvas.pixels.keys(), LIMESTONE.deep)
        canvas.bevel(shape, LIMESTONE.shine, LIMESTONE.base, LIMESTONE.shadow, depth=1)

    canvas.fill(symmetrical((18, 12), (48, 14)), LIMESTONE.shadow)  # The cloak.
    carve(mirrored(rect(23, 36, 7, 10) | rect(21, 45, 9, 3)))
    carve(symmetrical((16, 10), (30, 8), (38, 11)))
    carve(mirrored(stroke(6, (19, 22), (19, 28), (28, 29))))
    carve(mirrored(ellipse(20, 19.5, 6.5, 4.5)))
    carve(symmetrical((2, 2), (5, 6), (14, 6.5), (17, 4)))
    canvas.fill(rect(27, 8, 10, 2) | rect(31, 8, 2, 6), LIMESTONE.deep)
    carve(symmetrical((23, 2), (32, 2), (32, 7), (35, 7), (35, 2), (46, 2), (48, 1)))
    carve(ellipse(MIDDLE, 28.5, 5, 3))

    canvas.bevel(rect(17, 51, 30, 9), LIMESTONE.dark, LIMESTONE.dark, LIMESTONE.shadow)
    canvas.fill(rect(17, 52, 30, 2) | rect(25, 56, 14, 1), LIMESTONE.deep)
    for top in (48, 59):
        canvas.bevel(rect(13, top, 38, 4), LIMESTONE.shine, LIMESTONE.light, LIMESTONE.dark, 1)


@sprite
def well(canvas):
    """A roofed well, with a bucket over its water."""
    brush = Brush(canvas)
    canvas.raised(mirrored(rect(14, 16, 4, 30)) | rect(14, 22, 36, 3), TIMBER, depth=1)
    roof = symmetrical((5, 11), (17, 25), (19, 25))
    canvas.raised(roof, SLATE)
    canvas.fill(roof & rows(11, 2), SLATE.shadow)
    canvas.rounded(symmetrical((45, 20), (GROUND_ROW, 20)), ASHLAR)
    joints = rect(12, 55, 40, 1) | mirrored(rect(24, 48, 1, 7) | rect(18, 56, 1, 7))
    canvas.fill(joints | rect(31, 56, 1, 7), STONE.deep)
    canvas.fill(ellipse(MIDDLE, 45, 22, 5), SANDSTONE.light)
    canvas.fill(ellipse(MIDDLE, 44.5, 17, 3), WATER.base)
    canvas.fill(ellipse(29, 45, 8, 1.2), WATER.shine)
    canvas.fill(rect(31, 25, 2, 5) | rect(28, 21, 8, 5), OLD_BONE.dark)
    brush.tube(TIMBER, (MIDDLE, 30), (MIDDLE, 38), 5.5, 4)


@sprite
def anvil(canvas):
    """An anvil on a stump, with a bar still hot on it and a hammer leaning by."""
    brush = Brush(canvas)
    canvas.rounded(symmetrical((52, 13), (59, 13), (GROUND_ROW, 16)), TIMBER)
    brush.plate(
        OLD_IRON, (6, 33), (54, 32), (54, 38), (43, 40), (38, 45), (44, 49), (44, 52), (20, 52),
        (20, 49), (27, 45), (24, 41), (14, 39),
    )
    canvas.fill(rect(27, 28, 22, 4), FIRE.edge)
    canvas.fill(rect(27, 28, 15, 3), FIRE.body)
    canvas.fill(rect(27, 28, 7, 3), FIRE.core)
    brush.tube(OLD_BONE, (48, 44), (53, 57), 1.6, 1.6)
    brush.tube(OLD_IRON, (47, 59.5), (58, 57.5), 3.5, 3.5)


@sprite
def sarcophagus(canvas):
    """An upright coffin of pale stone, carved with a knight who holds his sword."""
    brush = Brush(canvas)
    canvas.raised(symmetrical((8, 8), (22, 16), (60, 10)), SANDSTONE)
    canvas.fill(symmetrical((11, 6), (22, 12.5), (57, 7)), SANDSTONE.deep)
    brush.solid(symmetrical((25, 8), (28, 10), (56, 6)), ASHLAR)
    brush.solid(ellipse(MIDDLE, 19, 6, 6.5), SANDSTONE)
    canvas.fill(rect(28, 18, 8, 2) | rect(31, 18, 2, 6), INK)
    sword = symmetrical((28, 2), (35, 2), (35, 6), (38, 6), (38, 2), (52, 2), (55, 0))
    brush.solid(sword, OLD_BONE, 1)
    for side in (-1, 1):
        brush.bar(SANDSTONE, 4, (MIDDLE + side * 9, 28), (MIDDLE + side * 2, 31))
    brush.solid(rect(17, 58, 30, 5), ASHLAR)


@sprite
def chains(canvas):
    """Chains that hang from the ceiling and end in shackles."""
    for x, links in CHAINS:
        for top in range(0, links * LINK_PITCH, LINK_PITCH):
            link = ellipse(x, top + 4, 4, 4.5) - rect(x - 1, top + 2, 2, 4)
            canvas.raised(link, OLD_IRON, depth=1)
            canvas.fill(rect(x - 1, top + 6, 2, 5), OLD_IRON.light)
        y = links * LINK_PITCH + 6
        canvas.raised(disc(x, y, 6) - disc(x, y, 3), OLD_COPPER, depth=1)


IMAGES = (statue, well, anvil, sarcophagus, chains)
