#include "formats/map/map_rows.h"

#include "base/memory.h"
#include "level/level.h"

#include <stdlib.h>

static bool fail_too_large(const MapRows *rows, int line, int column, Error *error)
{
    return error_at(error, (FileLocation){rows->path, line, column},
                    "the grid is too large: the limit is %dx%d cells", LEVEL_MAX_SIDE,
                    LEVEL_MAX_SIDE);
}

bool map_rows_begin_row(MapRows *rows, int line, Error *error)
{
    if (rows->count == LEVEL_MAX_SIDE)
        return fail_too_large(rows, line, 1, error);
    rows->rows = memory_grow(rows->rows, rows->count, sizeof *rows->rows);
    rows->rows[rows->count++] = (MapRow){.line = line};
    return true;
}

static void append_cell(MapRow *row, MapCell cell)
{
    row->cells = memory_grow(row->cells, row->length, sizeof cell);
    row->cells[row->length++] = cell;
}

bool map_rows_add_cell(MapRows *rows, MapCell cell, Error *error)
{
    MapRow *row = &rows->rows[rows->count - 1];

    if (row->length == LEVEL_MAX_SIDE)
        return fail_too_large(rows, cell.line, cell.column, error);
    append_cell(row, cell);
    rows->width = int_max(rows->width, row->length);
    return true;
}

void map_rows_set_symbol(MapRows *rows, TileCoord coord, wchar_t symbol)
{
    MapRow *row = &rows->rows[coord.y];

    while (row->length <= coord.x) {
        const FileLocation location = map_rows_location(rows, (TileCoord){row->length, coord.y});

        append_cell(row, (MapCell){L' ', location.line, location.column});
    }
    row->cells[coord.x].symbol = symbol;
}

FileLocation map_rows_location(const MapRows *rows, TileCoord coord)
{
    const MapRow *row = &rows->rows[coord.y];

    if (row->length == 0)
        return (FileLocation){rows->path, row->line, coord.x + 1};

    const int nearest = int_min(coord.x, row->length - 1);
    const MapCell *cell = &row->cells[nearest];
    return (FileLocation){rows->path, cell->line, cell->column + coord.x - nearest};
}

bool map_rows_require_any(const MapRows *rows, FileLocation location, Error *error)
{
    if (rows->width == 0)
        return error_at(error, location, "there is no grid of walls and floor in this file");
    return true;
}

bool map_rows_refuse_tab(FileLocation location, Error *error)
{
    return error_at(error, location, "a tab in the grid has no certain width; use spaces");
}

void map_rows_free(MapRows *rows)
{
    for (int i = 0; i < rows->count; i++)
        free(rows->rows[i].cells);
    free(rows->rows);
    *rows = (MapRows){0};
}
