/*
 * Chooses the cells to hand to ncurses, by picture error against the bytes that they will cost.
 * A change of colour costs about 10 bytes and a glyph 1 to 4, so the art is to keep the colours.
 */
#ifndef DIMHALL_RENDER_CELL_CHOOSER_H
#define DIMHALL_RENDER_CELL_CHOOSER_H

#include "render/cell.h"
#include "render/palette.h"

/* Prices of a byte, in the units of Outcome.error. */
enum { PRICE_LOSSLESS = 0, PRICE_MAX = 1 << 16 };

typedef struct {
    int bytes;     /* as predicted */
    int64_t error; /* see choose_psnr */
} Outcome;

typedef struct ChooserScratch ChooserScratch;

typedef struct {
    const Palette *palette; /* borrowed */
    GlyphSet glyphs;
    bool ordered_pairs; /* the terminal has room for each two colours in one order only */
    ChooserScratch *scratch;
} Chooser;

/* For grids up to `cols` wide. */
void chooser_init(Chooser *chooser, const Palette *palette, GlyphSet glyphs, bool ordered_pairs,
                  int cols);
void chooser_free(Chooser *chooser);

/*
 * Fills `next` with what to show in place of `shown` so as to look like `ideal`, for the least
 * error + price x bytes. Text and exact cells have no error, and no cell is ever far off.
 */
Outcome choose_frame(const Chooser *chooser, const Grid *ideal, const Grid *shown, int price,
                     Grid *next);

/*
 * Makes whole rows lossless, from the middle outwards, until `budget` bytes are spent. In the other
 * rows only text changes. No error is left when the outcome has none.
 */
Outcome choose_refinement(const Chooser *chooser, const Grid *ideal, const Grid *shown, int budget,
                          Grid *next);

/* The peak signal-to-noise ratio, in dB, of an error over a grid; and the reverse. */
double choose_psnr(int64_t error, const Grid *grid);
int64_t choose_error_at(double psnr, const Grid *grid);

#endif
