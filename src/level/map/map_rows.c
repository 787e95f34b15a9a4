#include "level/map/map_rows.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "level/level.h"

#include <stdlib.h>
#include <string.h>

void map_row_split_characters(MapRow *row, const char *line)
{
    row->length = utf8_decode(line, row->symbols, (int)strlen(line) + 1);
    for (int i = 0; i < row->length; i++)
        row->columns[i] = i + 1;
}

static bool fail_too_large(FileLocation location, Error *error)
{
    return error_at(error, location, "the grid is too large: the limit is %dx%d cells",
                    LEVEL_MAX_SIDE, LEVEL_MAX_SIDE);
}

bool map_rows_add(MapRows *rows, const TextFile *text, int index, MapRowSplitter split,
                  Error *error)
{
    const char *line = text->lines[index];
    const char *tab = strchr(line, '\t');
    const int capacity = (int)strlen(line) + 1;

    if (tab != NULL)
        return error_at(error, text_location(text, index, tab),
                        "a tab in the grid has no certain width; use spaces");
    if (rows->count == LEVEL_MAX_SIDE)
        return fail_too_large(text_location(text, index, line), error);

    rows->rows = memory_grow(rows->rows, rows->count, sizeof *rows->rows);
    MapRow *row = &rows->rows[rows->count++];
    *row =
        (MapRow){.line = index, .symbols = NEW(wchar_t, capacity), .columns = NEW(int, capacity)};
    split(row, line);
    if (row->length > LEVEL_MAX_SIDE) {
        const FileLocation first_excess = {
            .path = text->path, .line = index + 1, .column = row->columns[LEVEL_MAX_SIDE]};

        return fail_too_large(first_excess, error);
    }
    rows->width = int_max(rows->width, row->length);
    return true;
}

bool map_rows_require_any(const MapRows *rows, FileLocation location, Error *error)
{
    if (rows->count == 0)
        return error_at(error, location, "there is no grid of walls and floor in this file");
    return true;
}

void map_rows_free(MapRows *rows)
{
    for (int i = 0; i < rows->count; i++) {
        free(rows->rows[i].symbols);
        free(rows->rows[i].columns);
    }
    free(rows->rows);
    *rows = (MapRows){0};
}
