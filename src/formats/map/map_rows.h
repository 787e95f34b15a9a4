/* A grid as rows of symbols, one to a tile, with the place of each in its file. */
#ifndef DIMHALL_FORMATS_MAP_MAP_ROWS_H
#define DIMHALL_FORMATS_MAP_MAP_ROWS_H

#include "base/fixed_point.h"
#include "formats/faults.h"

#include <wchar.h>

typedef struct {
    wchar_t symbol;
    int line, column; /* from 1 */
} MapCell;

typedef struct {
    MapCell *cells;
    int length;
    int line; /* where it begins, from 1 */
} MapRow;

/* Starts zeroed, but for `path`, and owns its rows. */
typedef struct {
    const char *path; /* borrowed */
    MapRow *rows;
    int count;
    int width; /* of the longest row, in tiles */
} MapRows;

/* Adds an empty row. False, with a fault, if the grid becomes too tall. */
bool map_rows_begin_row(MapRows *rows, int line, Faults *faults);

/* Adds a cell to the last row. False, with a fault, if the grid becomes too wide. */
bool map_rows_add_cell(MapRows *rows, MapCell cell, Faults *faults);

/* Short rows are padded with spaces, so trailing spaces never matter. */
static inline wchar_t map_rows_symbol(const MapRows *rows, TileCoord coord)
{
    const MapRow *row = &rows->rows[coord.y];

    return coord.x < row->length ? row->cells[coord.x].symbol : L' ';
}

/* Replaces a symbol of the grid, or of its padding. */
void map_rows_set_symbol(MapRows *rows, TileCoord coord, wchar_t symbol);

FileLocation map_rows_location(const MapRows *rows, TileCoord coord);

/* False, with a fault at `location`, if there are no cells. */
bool map_rows_require_any(const MapRows *rows, FileLocation location, Faults *faults);

/* Adds the fault of a tab among the characters of a row. Returns whether to go on. */
bool map_rows_refuse_tab(FileLocation location, Faults *faults);

void map_rows_free(MapRows *rows);

#endif
