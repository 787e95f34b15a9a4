/* A grid as rows of symbols, one to a tile, with the place of each in its file. */
#ifndef DIMHALL_LEVEL_MAP_MAP_ROWS_H
#define DIMHALL_LEVEL_MAP_MAP_ROWS_H

#include "base/text_file.h"

#include <wchar.h>

typedef struct {
    int line;         /* index in the text */
    int length;       /* in tiles */
    wchar_t *symbols; /* one for each tile */
    int *columns;     /* where each symbol stands in the line, from 1 */
} MapRow;

/* Starts zeroed, and owns its rows. */
typedef struct {
    MapRow *rows;
    int count;
    int width; /* of the longest row, in tiles */
} MapRows;

/* Fills an empty row from its line. The row's arrays are as long as the line with its NUL. */
typedef void (*MapRowSplitter)(MapRow *row, const char *line);

/* A MapRowSplitter that makes a tile of each character. */
void map_row_split_characters(MapRow *row, const char *line);

/* Adds line `index` as a row. Fails if it has a tab, or the grid becomes too large. */
bool map_rows_add(MapRows *rows, const TextFile *text, int index, MapRowSplitter split,
                  Error *error);

/* Fails, blaming `location`, if there are no rows. */
bool map_rows_require_any(const MapRows *rows, FileLocation location, Error *error);

void map_rows_free(MapRows *rows);

#endif
