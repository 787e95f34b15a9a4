#include "render/cell_fit.h"

#include <assert.h>

/* A cell before its colours are matched to the palette. */
typedef struct {
    Rgb fg, bg;
    unsigned mask;
} RgbCell;

static Rgb farthest_from(Rgb colour, const Rgb pixels[], int count)
{
    Rgb farthest = colour;
    int greatest = 0;

    for (int i = 0; i < count; i++) {
        const int distance = rgb_distance(colour, pixels[i]);

        if (distance > greatest) {
            greatest = distance;
            farthest = pixels[i];
        }
    }
    return farthest;
}

/* Takes two pixels that are far apart, and gives each of the others to the nearer. */
static RgbCell split_pixels(const Rgb pixels[], int count)
{
    const Rgb one = farthest_from(pixels[0], pixels, count);
    const Rgb other = farthest_from(one, pixels, count);
    RgbSum totals[2] = {{0}};
    unsigned mask = 0;

    for (int i = 0; i < count; i++) {
        const bool side = rgb_distance(pixels[i], other) < rgb_distance(pixels[i], one);

        mask |= (unsigned)side << i;
        rgb_sum_add(&totals[side], pixels[i], 1);
    }
    if (totals[0].count == 0 || totals[1].count == 0)
        return (RgbCell){.fg = one, .bg = one};
    return (RgbCell){.fg = rgb_sum_mean(totals[1]), .bg = rgb_sum_mean(totals[0]), .mask = mask};
}

/* Reduces the cell at `corner` to two colours. `flags` gets all its pixels ORed together. */
static RgbCell rgb_cell_at(const Rgb *corner, PictureSize size, Rgb *flags)
{
    Rgb pixels[MAX_PIXELS_PER_CELL];
    int count = 0;

    if (size.per_cell.across == 1) {
        const Rgb bottom = corner[(size.per_cell.down - 1) * size.width];

        *flags = corner[0] | bottom;
        return (RgbCell){.fg = corner[0], .bg = bottom, .mask = 1};
    }
    pixels[0] = corner[0];
    *flags = corner[0];
    for (int y = 0; y < size.per_cell.down; y++) {
        for (int x = 0; x < size.per_cell.across; x++) {
            pixels[count] = corner[y * size.width + x];
            *flags |= pixels[count++];
        }
    }
    return split_pixels(pixels, count);
}

static Cell cell_of(GlyphSet glyphs, uint8_t fg, uint8_t bg, unsigned mask)
{
    if (fg == bg)
        return cell_flat(bg);
    return (Cell){
        .glyph = glyph_set_block(glyphs, mask), .fg = fg, .bg = bg, .mask = (uint8_t)mask};
}

static Cell patterned_cell(Halftone halftone, GlyphSet glyphs)
{
    enum { BLACK = 0 };

    if (halftone.density == 0 || halftone.density == HALFTONE_SOLID)
        return cell_flat(halftone.density == 0 ? BLACK : halftone.colour);
    if (glyphs != GLYPHS_SPACE)
        return cell_text(L" ░▒▓"[halftone.density], halftone.colour, BLACK);
    if (halftone.density == 1)
        return cell_text(L'.', halftone.colour, BLACK);
    return cell_text(halftone.density == 2 ? L'#' : L':', BLACK, halftone.colour);
}

/* A cell with an edge has no room for a pattern, so each side is a solid colour or black. */
static Cell fit_with_few_colours(RgbCell source, const Palette *palette, GlyphSet glyphs)
{
    const Halftone fg = palette_halftone(palette, source.fg);
    const Halftone bg = palette_halftone(palette, source.bg);
    const uint8_t solid_fg = fg.density >= HALFTONE_SOLID / 2 ? fg.colour : 0;
    const uint8_t solid_bg = bg.density >= HALFTONE_SOLID / 2 ? bg.colour : 0;

    if (solid_fg == solid_bg)
        return patterned_cell(fg.density > bg.density ? fg : bg, glyphs);
    return cell_of(glyphs, solid_fg, solid_bg, source.mask);
}

void cell_fit_picture(const Picture *picture, const Palette *palette, GlyphSet glyphs, Grid *grid)
{
    const PictureSize size = picture->size;
    const bool few_colours = palette_is_small(palette);

    assert(size.width == grid->cols * size.per_cell.across);
    assert(size.height <= grid->rows * size.per_cell.down);
    for (int row = 0; row < size.height / size.per_cell.down; row++) {
        const Rgb *corner = picture_row(picture, row * size.per_cell.down);
        Cell *cells = grid_row(grid, row);

        for (int col = 0; col < grid->cols; col++, corner += size.per_cell.across) {
            Rgb flags = 0;
            const RgbCell source = rgb_cell_at(corner, size, &flags);

            cells[col] = few_colours ? fit_with_few_colours(source, palette, glyphs)
                                     : cell_of(glyphs, palette_nearest(palette, source.fg),
                                               palette_nearest(palette, source.bg), source.mask);
            if (flags & PIXEL_EXACT)
                cells[col].flags |= CELL_EXACT;
        }
    }
}
