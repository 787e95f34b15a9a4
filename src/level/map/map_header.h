/* Reads the first part of a map file: its version, settings and legend. */
#ifndef DIMHALL_LEVEL_MAP_MAP_HEADER_H
#define DIMHALL_LEVEL_MAP_MAP_HEADER_H

#include "level/faults.h"
#include "level/map/legend.h"

enum { MAP_VERSION = 2 };

/* True if the text has the line that begins a header, or the line that ends one. */
bool map_header_is_present(const TextFile *text);

/*
 * Fills `legend` and the settings of `art->level` from a header that is present, cutting up its
 * lines. What it leaves out gets a default. `grid_line` gets the index of the first line after it.
 * False if a fault stopped it.
 */
bool map_header_read(const TextFile *text, const ArtSource *art, Legend *legend, int *grid_line,
                     Faults *faults);

/* Gives `art->level` the settings of an empty header. Fails if the stock art cannot be read. */
bool map_header_apply_defaults(const ArtSource *art, Error *error);

#endif
