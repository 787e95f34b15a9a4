/* Seeded random grids, and a terminal that checks that a back end's bytes draw them exactly. */
#ifndef DIMHALL_TESTS_TERMINAL_GRID_FIXTURE_H
#define DIMHALL_TESTS_TERMINAL_GRID_FIXTURE_H

#include "base/rng.h"
#include "cells/colour/palette.h"
#include "cells/grid.h"

#include <vterm.h>

/* A sequence of grids. Set `rng` and any options, and leave the rest zeroed. */
typedef struct {
    Rng rng;
    bool ascii_only;       /* no blocks, wide characters or marks */
    bool with_octants;     /* which ncurses drops unless the C library knows them */
    bool with_broken_wide; /* halves of wide characters, to be drawn as spaces */
    bool keeps_size;       /* the first size stays */
    Grid grid;             /* the latest */
    Palette palette;
} RandomGrids;

/* Makes the palette, with random colours where the mode allows. Call it before the first grid. */
void random_grids_set_colours(RandomGrids *grids, ColourMode mode);

/* Changes none, some or all of the grid, and now and then its size. True if the size is new. */
bool random_grids_next(RandomGrids *grids);
void random_grids_free(RandomGrids *grids);

/* Returns a terminal that is full of rubbish, for the caller to vterm_free. */
VTerm *grid_terminal_new(int cols, int rows);

/* Fills the terminal with rubbish, and leaves odd colours and attributes in force. */
void grid_terminal_scribble(VTerm *terminal);

/* Fails the test unless the top left of the terminal shows the grid, and the rest is blank. */
void grid_terminal_assert_shows(VTerm *terminal, const Grid *grid, const Palette *palette);

#endif
