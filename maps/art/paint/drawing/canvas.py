"""An image to paint shapes on. Light always falls from the upper left."""

from drawing.palette import INK
from drawing.shapes import SIZE, grow, rim, shift, whole_image, wrapped


class Canvas:
    """A grid of colours, in which an unpainted pixel is transparent."""

    def __init__(self, width=SIZE):
        self.width = width
        self.height = SIZE
        self.pixels = {}

    def fill(self, shape, colour):
        """Paint a shape in one colour, dropping what falls outside."""
        for x, y in shape:
            if 0 <= x < self.width and 0 <= y < self.height:
                self.pixels[x, y] = colour

    def bevel(self, shape, lit, face, shaded, depth=2):
        """Paint a shape with one colour on its upper left edges and one on the others."""
        self.fill(shape, face)
        self.fill(rim(shape, -depth, 0), lit)
        self.fill(rim(shape, depth, 0), shaded)
        self.fill(rim(shape, 0, -depth), lit)
        self.fill(rim(shape, 0, depth), shaded)

    def raised(self, shape, ramp, depth=2):
        """Paint a shape that stands out from its surroundings."""
        self.bevel(shape, ramp.shine, ramp.base, ramp.shadow, depth)

    def mounted(self, shape, ramp, shadow, depth=2):
        """Paint a raised shape and the shadow that it casts."""
        self.fill(shift(shape, 1, 2), shadow)
        self.raised(shape, ramp, depth)

    def rounded(self, shape, ramp):
        """Paint a shape as if turned on a lathe, shading each row from left to right."""
        bands = (
            ramp.base, ramp.light, ramp.shine, ramp.light, ramp.base,
            ramp.base, ramp.base, ramp.dark, ramp.dark, ramp.shadow,
        )
        spans = {}
        for x, y in shape:
            spans.setdefault(y, []).append(x)
        for y, xs in spans.items():
            left = min(xs)
            width = max(xs) + 1 - left
            for x in xs:
                band = int((x + 0.5 - left) * len(bands) / width)
                self.fill({(x, y)}, bands[band])

    def pierced(self, shape):
        """Return a copy with a transparent hole of this shape."""
        copy = Canvas(self.width)
        copy.pixels = {pixel: colour for pixel, colour in self.pixels.items() if pixel not in shape}
        return copy

    def outline(self):
        """Draw a dark line round everything painted so far."""
        painted = set(self.pixels)
        self.fill(grow(painted) - painted, INK)

    def paste(self, other, left):
        """Copy another canvas onto this one, starting at a column."""
        for (x, y), colour in other.pixels.items():
            self.fill({(left + x, y)}, colour)


class SeamlessCanvas(Canvas):
    """An opaque canvas whose opposite edges join, so that it repeats without a seam."""

    def __init__(self, background):
        super().__init__()
        self.fill(whole_image(), background)

    def fill(self, shape, colour):
        """Paint a shape in one colour, wrapping what falls outside."""
        super().fill(wrapped(shape), colour)
