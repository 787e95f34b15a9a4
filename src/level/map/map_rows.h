/* Picks the rows of the grid out of a map file's lines. */
#ifndef DIMHALL_LEVEL_MAP_MAP_ROWS_H
#define DIMHALL_LEVEL_MAP_MAP_ROWS_H

#include "base/text_file.h"

#include <wchar.h>

typedef struct {
    int line;         /* index in the text */
    int length;       /* in cells */
    wchar_t *symbols; /* one per cell */
    int *columns;     /* where each stands in the line, from 1 */
} MapRow;

typedef struct {
    MapRow *rows;
    int count;
    int width; /* of the longest */
} MapRows;

/*
 * Takes the lines from `first` on, without blank ones. From a bare grid (`first` is 0) it also
 * drops the prose round it, and the separators between its cells. Free it even on failure.
 */
bool map_rows_read(MapRows *rows, const TextFile *text, int first, Error *error);
void map_rows_free(MapRows *rows);

#endif
