/*
 * Chooses the cells to send to the terminal, weighing error in the picture against bytes. A change
 * of colour costs about 10 bytes and a glyph 1 to 4, so most is saved by keeping colours.
 */
#ifndef DIMHALL_CELLS_CHOOSER_CELL_CHOOSER_H
#define DIMHALL_CELLS_CHOOSER_CELL_CHOOSER_H

#include "cells/ansi/ansi_frame.h"
#include "cells/glyph_set.h"

/* A price is how much error, in the units of FrameCost.error, one byte is worth. */
enum { PRICE_LOSSLESS = 0, MAX_PRICE = 1 << 17 };

typedef struct {
    int bytes;     /* exact for the direct screen, and an estimate for ncurses */
    int64_t error; /* summed over the grid; cell_chooser_psnr turns it into dB */
} FrameCost;

typedef struct CellChooserScratch CellChooserScratch;

typedef struct {
    const Palette *palette; /* borrowed */
    GlyphSet glyphs;
    CellEncoding encoding;
    int max_cols;
    CellChooserScratch *scratch; /* owned */
} CellChooser;

/* Prepares for grids up to `max_cols` wide. The palette must not change while it is in use. */
void cell_chooser_init(CellChooser *chooser, const Palette *palette, GlyphSet glyphs,
                       CellEncoding encoding, int max_cols);

/* Also accepts a zeroed chooser. */
void cell_chooser_free(CellChooser *chooser);

/*
 * Fills `next` with what to show in place of `shown` so as to look like `ideal`, for the least
 * error + price x bytes. Text and exact cells have no error, and salient cells have little. The
 * three grids have one size.
 */
FrameCost cell_chooser_choose_frame(const CellChooser *chooser, const Grid *ideal,
                                    const Grid *shown, int price, Grid *next);

/* Takes the ideal as it is, which needs no search but more bytes. For the direct screen only. */
FrameCost cell_chooser_choose_quickly(const CellChooser *chooser, const Grid *ideal,
                                      const Grid *shown, Grid *next);

/*
 * Fills `next` with `shown`, with whole rows made lossless from the middle outwards until
 * `budget_bytes` are spent. In the other rows only text and panels change. The returned error
 * is 0 once `next` looks exactly like `ideal`. The three grids have one size.
 */
FrameCost cell_chooser_refine(const CellChooser *chooser, const Grid *ideal, const Grid *shown,
                              int budget_bytes, Grid *next);

/* For the direct screen, the bytes of the last frame that was chosen. Valid until the next. */
const AnsiFrame *cell_chooser_last_frame(const CellChooser *chooser);

/* The peak signal-to-noise ratio, in dB, of an error over a grid. Infinite for no error. */
double cell_chooser_psnr(int64_t error, const Grid *grid);

/* The error over a grid that has a peak signal-to-noise ratio of `psnr` dB. */
int64_t cell_chooser_error_at_psnr(double psnr, const Grid *grid);

#endif
