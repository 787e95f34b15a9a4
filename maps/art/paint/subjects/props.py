"""Furniture, lights and keys."""

from drawing.common_details import fire, skull
from drawing.palette import (
    ASHLAR, BRASS, CLAY, DUSK, FLAME, FROST, INK, IRON, MOON, OLD_BONE, OLD_COPPER, SANDSTONE, SOOT,
    SUN, TIMBER, VERDIGRIS, WINE, WISP,
)
from drawing.shapes import (
    MIDDLE, chamfer, columns, disc, ellipse, grow, mirrored, rect, rows, shrink, stroke,
)
from drawing.signs import ring, triangle
from drawing.sprite import GROUND_ROW, sprite, symmetrical
from drawing.weathering import tinted

PILLAR_STONE = tinted(SANDSTONE, SOOT, 0.15)


def hang_lantern(canvas, pane, flame, core):
    """An iron lantern, hung high to clear the heads of those behind it."""
    canvas.fill(symmetrical((6, 9), (17, 7)), pane)
    canvas.fill(symmetrical((6, 4), (17, 4)), flame)
    canvas.fill(ellipse(MIDDLE, 12, 2.5, 4), core)
    canvas.fill(mirrored(stroke(1.4, (26, 6), (27.5, 17))), IRON.dark)
    canvas.rounded(symmetrical((0, 3), (5, 10)) | symmetrical((18, 6), (20, 1)), IRON)
    canvas.rounded(symmetrical((5, 11), (7, 11)) | symmetrical((17, 8), (18, 8)), OLD_COPPER)


@sprite
def lantern(canvas):
    """The common lantern."""
    hang_lantern(canvas, *FLAME)


@sprite
def lantern_blue(canvas):
    """A blue lantern, which guides nowhere."""
    hang_lantern(canvas, *FROST)


@sprite
def lantern_green(canvas):
    """A green lantern, which guides nowhere."""
    hang_lantern(canvas, *WISP)


@sprite
def lantern_violet(canvas):
    """A violet lantern, which guides nowhere."""
    hang_lantern(canvas, *DUSK)


@sprite
def brazier(canvas):
    """A bowl of fire on three legs."""
    legs = mirrored(stroke(3, (26, 47), (25, 54), (20, 61.5))) | rect(30, 46, 4, 17)
    canvas.raised(legs | rect(25, 53, 14, 3), IRON, depth=1)
    fire(canvas, 40, [(24, 11, 19), (40, 11, 21), (32, 16, 30)], FLAME)
    canvas.rounded(symmetrical((39, 14), (44, 11), (48, 5)), IRON)
    canvas.rounded(symmetrical((37, 15), (40, 15)), OLD_COPPER)


@sprite
def candles(canvas):
    """Three candles on a tall brass stand."""
    arms = (ellipse(MIDDLE, 39, 13, 9) - ellipse(MIDDLE, 39, 10, 6)) & rows(39, 10)
    canvas.raised(arms, BRASS, depth=1)
    stem = symmetrical((34, 2), (50, 2), (52, 4), (54, 2), (58, 2), (61, 9), (GROUND_ROW, 9))
    canvas.rounded(stem, BRASS)
    for x, top in ((21, 30), (MIDDLE, 24), (43, 30)):
        canvas.rounded(rect(x - 2, top, 4, 9), OLD_BONE)
        canvas.raised(rect(x - 4, top + 9, 8, 2), BRASS, depth=1)
        fire(canvas, top, [(x, 7, 11)], FLAME)


@sprite
def barrel(canvas):
    """A cask with two iron hoops."""
    cask = symmetrical((33, 10), (38, 12.5), (45, 14), (51, 14), (58, 12.5), (GROUND_ROW, 10))
    canvas.rounded(cask, TIMBER)
    seams = mirrored(stroke(1.2, (28.5, 34), (27.5, 42), (27.5, 54), (28.5, 62)))
    canvas.fill(seams & cask, TIMBER.shadow)
    canvas.rounded(grow(cask) & (rows(38, 3) | rows(55, 3)), IRON)
    canvas.fill(cask & rows(33, 1), TIMBER.shine)
    canvas.fill(disc(MIDDLE, 48, 2), TIMBER.deep)


@sprite
def pillar(canvas):
    """A column of stone drums, from floor to ceiling."""
    shaft = symmetrical((8, 9), (56, 9))
    canvas.rounded(shaft, PILLAR_STONE)
    canvas.rounded(shaft & (rows(23, 1) | rows(39, 1)), tinted(PILLAR_STONE, SOOT, 0.35))
    canvas.rounded(symmetrical((4, 13), (10, 9)) | symmetrical((54, 10), (59, 13)), ASHLAR)
    canvas.fill(shaft & (rows(10, 2) | rows(53, 1)), SANDSTONE.deep)
    for top in (0, 59):
        canvas.raised(rect(17, top, 30, 5), ASHLAR, depth=1)


@sprite
def table(canvas):
    """A table with a faded runner, a goblet and a bottle."""
    canvas.fill(mirrored(rect(21, 46, 3, 15)) | rect(16, 54, 32, 2), TIMBER.shadow)
    for left in (13, 46):
        canvas.rounded(rect(left, 46, 5, 17), TIMBER)
    canvas.fill(rect(13, 46, 38, 3), TIMBER.deep)
    canvas.raised(rect(9, 42, 46, 5), TIMBER, depth=1)
    runner = symmetrical((42, 8), (50, 8), (55, 0))
    canvas.fill(runner, BRASS.base)
    canvas.fill(shrink(runner) | rect(25, 42, 14, 1), WINE.base)
    canvas.rounded(disc(41, 37, 5) | rect(39, 27, 4, 8) | rect(38, 40, 6, 2), VERDIGRIS)
    goblet = ellipse(22, 33, 4, 5) & rows(33, 5)
    canvas.rounded(goblet | rect(21, 37, 2, 4) | rect(19, 40, 6, 2), BRASS)


@sprite
def urn(canvas):
    """A clay urn with brass handles."""
    canvas.raised(mirrored(disc(21, 39, 5.5) - disc(21, 39, 3)), BRASS, depth=1)
    body = symmetrical(
        (32, 7), (35, 4), (38, 5), (41, 10), (45, 12), (49, 12), (54, 9), (59, 4), (GROUND_ROW, 8),
    )
    canvas.rounded(body, CLAY)
    canvas.rounded(symmetrical((30, 8), (33, 8)) | (body & (rows(45, 4) | rows(61, 2))), BRASS)


@sprite
def chest(canvas):
    """A round-lidded chest, bound in brass."""
    box = chamfer(rect(14, 37, 36, 20), 4) | rect(14, 48, 36, 15)
    canvas.fill(box, TIMBER.dark)
    canvas.fill(box & rows(37, 10), TIMBER.base)
    canvas.fill(box & rows(39, 3), TIMBER.shine)
    canvas.fill(box & rows(55, 1), TIMBER.shadow)
    bands = mirrored(columns(17, 4)) | rows(46, 5) | rows(60, 3)
    canvas.raised(box & bands, BRASS, depth=1)
    canvas.fill(box & rows(48, 1), TIMBER.deep)
    lock = chamfer(rect(28, 45, 8, 11), 1)
    canvas.fill(grow(lock), TIMBER.deep)
    canvas.raised(lock, BRASS, depth=1)
    canvas.fill(rect(31, 49, 2, 4), INK)


def long_bone(canvas, start, end):
    """Paint a bone with a double knuckle at each end."""
    bone = stroke(3, start, end)
    for x, y in (start, end):
        bone |= disc(x, y - 1.5, 2) | disc(x, y + 1.5, 2)
    canvas.fill(grow(bone), INK)
    canvas.bevel(bone, OLD_BONE.shine, OLD_BONE.light, OLD_BONE.dark, depth=1)


@sprite
def bones(canvas):
    """A skull and some bones on the floor."""
    long_bone(canvas, (34, 58), (50, 50))
    long_bone(canvas, (38, 52), (54, 59.5))
    long_bone(canvas, (10, 59.5), (24, 57))
    canvas.fill(chamfer(rect(17, 44, 20, 15), 5), INK)
    skull(canvas, 27, GROUND_ROW - 18)


def key(canvas, sign, glow):
    """Paint a key lying level at mid height. It glows, so that it shows in the dark."""
    bow = sign(20, 34, 14)
    root = max(x for x, y in bow if y == 34) - 2
    shaft = rect(root, 31, 60 - root, 6)
    bit = rect(48, 36, 4, 8) | rect(56, 36, 4, 8)
    metal = bow | shaft | bit
    canvas.fill(grow(metal, 2), INK)
    canvas.bevel(metal, glow.core, glow.body, glow.edge, depth=1)
    canvas.fill(shrink(bow, 4), glow.edge)
    canvas.fill(shrink(bow, 5), glow.body)


@sprite
def key_gold(canvas):
    """A gold key, whose bow is a ring."""
    key(canvas, ring, SUN)


@sprite
def key_silver(canvas):
    """A silver key, whose bow is a triangle."""
    key(canvas, triangle, MOON)


IMAGES = (
    lantern, lantern_blue, lantern_green, lantern_violet,
    brazier, candles, barrel, pillar, table, urn, chest, bones, key_gold, key_silver,
)
