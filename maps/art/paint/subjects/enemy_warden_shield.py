"""The tower shield that the game stands in front of a warden until it is broken."""

from drawing.actor_images import all_views
from drawing.cel_shader import Part
from drawing.figure_palette import GILT, GUNMETAL, GUNSTOCK, POLISHED, WARDEN_BLUE
from drawing.solids import Box, Ellipsoid, Prism

EDGE = ((-16, 35), (-8, 38), (8, 38), (16, 35), (16, 7), (8, 0), (-8, 0), (-16, 7))
CENTRE_HEIGHT = 19
DULL_BACK = GUNMETAL._replace(base=GUNMETAL.dark, light=GUNMETAL.base)


def model():
    """Yield a polished face with a blue cross, on planks with two straps behind."""
    field = [(x * 0.86, CENTRE_HEIGHT + (y - CENTRE_HEIGHT) * 0.88) for x, y in EDGE]
    face = (
        Part(Prism(field, 0, 9), POLISHED),
        Part(Box((0, CENTRE_HEIGHT, 4), (3, 17, 4)), WARDEN_BLUE),
        Part(Box((0, 24, 4), (14, 3, 4)), WARDEN_BLUE),
    )
    yield Part(Prism(EDGE, 0, 2), POLISHED.shine, face)
    yield Part(Ellipsoid((0, 24, 2.5), (4, 4, 3)), GILT)
    straps = [Part(Box((0, y, -3), (12, 1.5, 2)), GUNSTOCK) for y in (13, 26)]
    yield Part(Prism(EDGE, -3, 0), DULL_BACK, straps)


def shield():
    """The shield from every side."""
    return all_views(model)


IMAGES = (shield,)
