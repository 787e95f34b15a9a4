#include "render/cell_fit.h"

/* A cell in full colour. */
typedef struct {
    Rgb fg, bg;
    unsigned mask;
} Pair;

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
static Pair split_pixels(const Rgb pixels[], int count)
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
        return (Pair){one, one, 0};
    return (Pair){rgb_sum_mean(totals[1]), rgb_sum_mean(totals[0]), mask};
}

/* `flags` gets the top bytes of the cell's pixels, merged. */
static Pair pair_at(const Rgb *corner, PictureSize frame, Rgb *flags)
{
    Rgb pixels[CELL_MAX_PIXELS];
    int count = 0;

    if (frame.division.across == 1) {
        const Rgb bottom = corner[(frame.division.down - 1) * frame.width];

        *flags = corner[0] | bottom;
        return (Pair){corner[0], bottom, 1};
    }
    *flags = pixels[0] = corner[0];
    for (int y = 0; y < frame.division.down; y++) {
        for (int x = 0; x < frame.division.across; x++) {
            pixels[count] = corner[y * frame.width + x];
            *flags |= pixels[count++];
        }
    }
    return split_pixels(pixels, count);
}

static Cell cell_of(GlyphSet glyphs, uint8_t fg, uint8_t bg, unsigned mask)
{
    if (fg == bg)
        return cell_flat(bg);
    return (Cell){.glyph = glyphs_block(glyphs, mask), .fg = fg, .bg = bg, .mask = (uint8_t)mask};
}

static Cell patterned_cell(Tone tone, GlyphSet glyphs)
{
    enum { BLACK = 0 };

    if (tone.density == 0 || tone.density == TONE_SOLID)
        return cell_flat(tone.density == 0 ? BLACK : tone.ink);
    if (glyphs != GLYPHS_SPACE)
        return cell_text(L" ░▒▓"[tone.density], tone.ink, BLACK);
    if (tone.density == 1)
        return cell_text(L'.', tone.ink, BLACK);
    return cell_text(tone.density == 2 ? L'#' : L':', BLACK, tone.ink);
}

/* An edge has no room for a pattern, so each side is solid ink or black. */
static Cell fit_with_few_colours(Pair pair, const Palette *palette, GlyphSet glyphs)
{
    const Tone fg = palette_tone(palette, pair.fg);
    const Tone bg = palette_tone(palette, pair.bg);
    const uint8_t solid_fg = fg.density >= TONE_SOLID / 2 ? fg.ink : 0;
    const uint8_t solid_bg = bg.density >= TONE_SOLID / 2 ? bg.ink : 0;

    if (solid_fg == solid_bg)
        return patterned_cell(fg.density > bg.density ? fg : bg, glyphs);
    return cell_of(glyphs, solid_fg, solid_bg, pair.mask);
}

void fit_picture(const Picture *picture, const Palette *palette, GlyphSet glyphs, Grid *grid)
{
    const PictureSize frame = picture->frame;
    const bool few_colours = palette_is_small(palette);

    for (int row = 0; row < frame.height / frame.division.down; row++) {
        const Rgb *corner = picture_row(picture, row * frame.division.down);
        Cell *cells = grid_row(grid, row);

        for (int col = 0; col < grid->cols; col++, corner += frame.division.across) {
            Rgb flags = 0;
            const Pair pair = pair_at(corner, frame, &flags);

            cells[col] = few_colours ? fit_with_few_colours(pair, palette, glyphs)
                                     : cell_of(glyphs, palette_nearest(palette, pair.fg),
                                               palette_nearest(palette, pair.bg), pair.mask);
            if (flags & PIXEL_EXACT)
                cells[col].flags |= CELL_EXACT;
        }
    }
}
