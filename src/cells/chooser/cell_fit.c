#include "cells/chooser/cell_fit.h"

#include <assert.h>
#include <string.h>

/* A cell before its colours are matched to the palette. */
typedef struct {
    Rgb fg, bg;
    unsigned mask;
} RgbCell;

/*
 * Cells are split a batch at a time, with the loop over the batch innermost and free of branches,
 * so that compilers turn it into vector instructions. Floats hold all the values exactly.
 */
enum { BATCH = PALETTE_BATCH };

/* One colour for each cell of a batch. */
typedef struct {
    float red[BATCH], green[BATCH], blue[BATCH];
} Channels;

typedef struct {
    int pixel_count;    /* in a cell */
    Rgb row[2 * BATCH]; /* a row of pixels, as they lie in the picture */
    Rgb pixels[MAX_PIXELS_PER_CELL][BATCH];
    Channels channels[MAX_PIXELS_PER_CELL];
    float distances[MAX_PIXELS_PER_CELL][BATCH]; /* from the colour last given to find_farthest */

    Rgb fg[BATCH], bg[BATCH];
    unsigned mask[BATCH];
    Rgb flags[BATCH]; /* all of the cell's pixels ORed together */
} Batch;

static void unpack(Channels *restrict channels, const Rgb *restrict colours)
{
    for (int i = 0; i < BATCH; i++) {
        channels->red[i] = (float)rgb_red(colours[i]);
        channels->green[i] = (float)rgb_green(colours[i]);
        channels->blue[i] = (float)rgb_blue(colours[i]);
    }
}

static inline float distance_at(const Channels *a, const Channels *b, int i)
{
    const float red = a->red[i] - b->red[i];
    const float green = a->green[i] - b->green[i];
    const float blue = a->blue[i] - b->blue[i];

    return red * red + green * green + blue * blue;
}

/* Replaces each colour by the first of its cell's pixels that are farthest from it. */
static void find_farthest(Batch *restrict batch, Channels *restrict colours)
{
    Rgb farthest[BATCH];
    int greatest[BATCH] = {0};

    memcpy(farthest, batch->pixels[0], sizeof farthest);
    for (int pixel = 0; pixel < batch->pixel_count; pixel++) {
        for (int i = 0; i < BATCH; i++) {
            const float distance = distance_at(colours, &batch->channels[pixel], i);
            const Rgb candidate = batch->pixels[pixel][i];

            batch->distances[pixel][i] = distance;
            farthest[i] = (int)distance > greatest[i] ? candidate : farthest[i];
            greatest[i] = int_max(greatest[i], (int)distance);
        }
    }
    unpack(colours, farthest);
}

/* Sums of colours. Red and blue share a word, as neither sum needs more than 16 bits. */
typedef struct {
    uint32_t red_blue[BATCH], green[BATCH], count[BATCH];
} Sums;

/* `selector` has all its bits set to add the colour, or none to leave it out. */
static inline void add_to_sums(Sums *sums, int i, Rgb colour, uint32_t selector)
{
    sums->red_blue[i] += colour & selector & RGB_RED_BLUE;
    sums->green[i] += colour & selector & RGB_GREEN;
    sums->count[i] += selector & 1;
}

/* Each channel is rounded down. No colours make black. */
static void find_means(Rgb *restrict means, const Sums *restrict sums)
{
    for (int i = 0; i < BATCH; i++) {
        const float count = (float)(int)(sums->count[i] + (sums->count[i] == 0));
        const int red = (int)((float)(int)(sums->red_blue[i] >> 16) / count);
        const int green = (int)((float)(int)(sums->green[i] >> 8) / count);
        const int blue = (int)((float)(int)(sums->red_blue[i] & UINT16_MAX) / count);

        means[i] = (Rgb)(red << 16 | green << 8 | blue);
    }
}

/* In each cell, takes two pixels that are far apart, and gives each of the others to the nearer. */
static void split_pixels(Batch *batch)
{
    Sums fg = {0};
    Sums bg = {0};

    for (int pixel = 0; pixel < batch->pixel_count; pixel++)
        unpack(&batch->channels[pixel], batch->pixels[pixel]);

    Channels far = batch->channels[0];
    find_farthest(batch, &far);
    find_farthest(batch, &far);
    memset(batch->mask, 0, sizeof batch->mask);
    memset(batch->flags, 0, sizeof batch->flags);
    for (int pixel = 0; pixel < batch->pixel_count; pixel++) {
        const unsigned bit = 1U << pixel;

        for (int i = 0; i < BATCH; i++) {
            const Rgb colour = batch->pixels[pixel][i];
            const float distance = distance_at(&far, &batch->channels[pixel], i);
            const uint32_t in_fg = distance < batch->distances[pixel][i] ? UINT32_MAX : 0;

            batch->mask[i] |= in_fg & bit;
            batch->flags[i] |= colour;
            add_to_sums(&fg, i, colour, in_fg);
            add_to_sums(&bg, i, colour, ~in_fg);
        }
    }
    find_means(batch->fg, &fg);
    find_means(batch->bg, &bg);

    /* With the last pixel in the background, no glyph reaches along the bottom to leave a hairline.
     */
    const unsigned full_mask = (1U << batch->pixel_count) - 1;
    for (int i = 0; i < BATCH; i++) {
        const Rgb bg_mean = batch->bg[i];
        const Rgb fg_mean = batch->fg[i];
        const unsigned mask = batch->mask[i];
        const bool swaps = (int)mask > (int)full_mask / 2;

        batch->fg[i] = (swaps | (mask == 0)) ? bg_mean : fg_mean;
        batch->bg[i] = swaps ? fg_mean : bg_mean;
        batch->mask[i] = swaps ? mask ^ full_mask : mask;
    }
}

/* A copy of a constant size is far faster, and only the last batch of a row can be short. */
static inline void copy_pixels(Rgb *to, const Rgb *from, int count, int usual_count)
{
    if (count == usual_count)
        memcpy(to, from, (size_t)usual_count * sizeof(Rgb));
    else
        memmove(to, from, (size_t)count * sizeof(Rgb));
}

/* Reduces each of `count` cells, from the one at `corner`, to two colours. */
static void fill_batch(Batch *batch, const Rgb *corner, PictureSize size, int count)
{
    if (size.per_cell.across == 1) {
        copy_pixels(batch->fg, corner, count, BATCH);
        copy_pixels(batch->bg, &corner[(size.per_cell.down - 1) * size.width], count, BATCH);
        for (int i = 0; i < BATCH; i++) {
            batch->mask[i] = 1;
            batch->flags[i] = batch->fg[i] | batch->bg[i];
        }
        return;
    }
    assert(size.per_cell.across == 2);
    for (int pixel = 0; pixel < batch->pixel_count; pixel += 2, corner += size.width) {
        copy_pixels(batch->row, corner, 2 * count, 2 * BATCH);
        for (int i = 0; i < BATCH; i++) {
            batch->pixels[pixel][i] = batch->row[2 * i];
            batch->pixels[pixel + 1][i] = batch->row[2 * i + 1];
        }
    }
    split_pixels(batch);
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

    Cell cell;
    cell_set_block(&cell, glyph_set_block(glyphs, source.mask), solid_fg, solid_bg, source.mask);
    return cell;
}

/* Matches the first `count` cells of a batch to the palette. */
static inline void put_cells(const Batch *batch, const Palette *palette, GlyphSet glyphs,
                             Cell *restrict cells, int count)
{
    const wchar_t *blocks = glyph_set_blocks(glyphs);
    uint8_t fg[BATCH];
    uint8_t bg[BATCH];
    uint8_t masks[BATCH];
    uint8_t flags[BATCH];

    for (int i = 0; i < BATCH; i++)
        flags[i] = (uint8_t)((batch->flags[i] & PIXEL_EXACT) / PIXEL_EXACT * CELL_EXACT |
                             (batch->flags[i] & PIXEL_SALIENT) / PIXEL_SALIENT * CELL_SALIENT);
    if (palette_is_small(palette)) {
        for (int i = 0; i < count; i++) {
            cells[i] = fit_with_few_colours(
                (RgbCell){.fg = batch->fg[i], .bg = batch->bg[i], .mask = batch->mask[i]}, palette,
                glyphs);
            cells[i].flags |= flags[i];
        }
        return;
    }
    palette_nearest_batch(palette, batch->fg, fg);
    palette_nearest_batch(palette, batch->bg, bg);
    for (int i = 0; i < BATCH; i++)
        masks[i] = (uint8_t)batch->mask[i] & (fg[i] != bg[i] ? UINT8_MAX : 0);
    for (int i = 0; i < count; i++) {
        cell_set_block(&cells[i], blocks[masks[i]], fg[i], bg[i], masks[i]);
        cells[i].flags = flags[i];
    }
}

void cell_fit_picture(const Picture *picture, const Palette *palette, GlyphSet glyphs, Grid *grid)
{
    const PictureSize size = picture->size;
    Batch batch = {.pixel_count = size.per_cell.across * size.per_cell.down};

    assert(size.width == grid->cols * size.per_cell.across);
    assert(size.height <= grid->rows * size.per_cell.down);
    for (int row = 0; row < size.height / size.per_cell.down; row++) {
        const Rgb *pixels = picture_row(picture, row * size.per_cell.down);

        for (int col = 0; col < grid->cols; col += BATCH) {
            const int count = int_min(BATCH, grid->cols - col);

            fill_batch(&batch, &pixels[col * size.per_cell.across], size, count);
            put_cells(&batch, palette, glyphs, &grid_row(grid, row)[col], count);
        }
    }
}
