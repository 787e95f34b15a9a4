#include "render/glyph_set.h"

const char *const glyph_set_names[] = {"auto",    "space",  "half", "quadrant",
                                       "sextant", "octant", NULL};

CellResolution glyph_set_resolution(GlyphSet set)
{
    static const CellResolution divisions[] = {[GLYPHS_AUTO] = {1, 1},
                                               [GLYPHS_SPACE] = {1, 1},
                                               [GLYPHS_HALF] = {1, 2},
                                               [GLYPHS_QUADRANT] = {2, 2},
                                               [GLYPHS_SEXTANT] = {2, 3}};

    return divisions[set];
}

/* Unicode lists the sextants in mask order, but leaves out the four that it already had. */
static wchar_t sextant(unsigned mask)
{
    enum { FIRST = 0x1FB00, LEFT = 0x15, RIGHT = 0x2A, ALL = 0x3F };

    switch (mask) {
    case 0:
        return L' ';
    case LEFT:
        return L'▌';
    case RIGHT:
        return L'▐';
    case ALL:
        return L'█';
    default:
        return (wchar_t)(FIRST + mask - 1 - (mask > LEFT) - (mask > RIGHT));
    }
}

wchar_t glyph_set_block(GlyphSet set, unsigned mask)
{
    switch (set) {
    case GLYPHS_HALF:
        return L" ▀▄█"[mask];
    case GLYPHS_QUADRANT:
        return L" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"[mask];
    case GLYPHS_SEXTANT:
        return sextant(mask);
    default:
        return L' ';
    }
}
