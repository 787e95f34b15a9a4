/* Makes a level's tiles, props and spawns from rows of symbols and their legend. */
#ifndef DIMHALL_FORMATS_MAP_MAP_BUILDER_H
#define DIMHALL_FORMATS_MAP_MAP_BUILDER_H

#include "formats/faults.h"
#include "formats/map/default_legend.h"
#include "formats/map/map_rows.h"

/*
 * Completes `art->level`, which has its settings from map_header.h. There must be at least one
 * cell. A symbol that `legend` lacks is added with its default meaning; it is a fault if it has
 * none. False if a fault stopped it.
 */
bool map_build_level(const ArtSource *art, const MapRows *rows, Legend *legend, Faults *faults);

/* Gives `entry` the meaning of `defaults`. Fails, blaming `location`, if its art cannot be read. */
bool map_build_default_entry(LegendEntry *entry, const DefaultEntry *defaults, const ArtSource *art,
                             FileLocation location, Error *error);

#endif
