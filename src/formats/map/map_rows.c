#include "formats/map/map_rows.h"

#include "base/memory.h"
#include "level/level.h"

#include <stdlib.h>

static bool fail_too_large(const MapRows *rows, int line, int column, Faults *faults)
{
    faults_add_at(faults, (FileLocation){rows->path, line, column},
                  "the grid is too large: the limit is %dx%d cells", LEVEL_MAX_SIDE,
                  LEVEL_MAX_SIDE);
    return false;
}

bool map_rows_begin_row(MapRows *rows, int line, Faults *faults)
{
    if (rows->count == LEVEL_MAX_SIDE)
        return fail_too_large(rows, line, 1, faults);
    APPEND(rows->rows, rows->count, (MapRow){.line = line});
    return true;
}

bool map_rows_add_cell(MapRows *rows, MapCell cell, Faults *faults)
{
    MapRow *row = &rows->rows[rows->count - 1];

    if (row->length == LEVEL_MAX_SIDE)
        return fail_too_large(rows, cell.line, cell.column, faults);
    APPEND(row->cells, row->length, cell);
    rows->width = int_max(rows->width, row->length);
    return true;
}

void map_rows_set_symbol(MapRows *rows, TileCoord coord, wchar_t symbol)
{
    MapRow *row = &rows->rows[coord.y];

    while (row->length <= coord.x) {
        const FileLocation location = map_rows_location(rows, (TileCoord){row->length, coord.y});

        APPEND(row->cells, row->length, ((MapCell){L' ', location.line, location.column}));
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

bool map_rows_require_any(const MapRows *rows, FileLocation location, Faults *faults)
{
    if (rows->width == 0)
        faults_add_at(faults, location, "there is no grid of walls and floor in this file");
    return rows->width > 0;
}

bool map_rows_refuse_tab(FileLocation location, Faults *faults)
{
    return faults_add_at(faults, location, "a tab in the grid has no certain width; use spaces");
}

void map_rows_free(MapRows *rows)
{
    for (int i = 0; i < rows->count; i++)
        free(rows->rows[i].cells);
    free(rows->rows);
    *rows = (MapRows){0};
}
