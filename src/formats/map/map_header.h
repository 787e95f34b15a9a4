/* Gives meaning to the first part of a map file: its version, settings and legend. */
#ifndef DIMHALL_FORMATS_MAP_MAP_HEADER_H
#define DIMHALL_FORMATS_MAP_MAP_HEADER_H

#include "formats/map/legend.h"
#include "formats/map/map_text.h"

/* By heading, then that of NO_MOON, and then NULL. */
extern const char *const map_moon_names[];

/*
 * Fills `legend` and the settings of `art->level`, cutting up the values of the legend's lines.
 * What the header leaves out gets a default. False if a fault stopped it.
 */
bool map_header_read(const MapText *text, const ArtSource *art, Legend *legend, Faults *faults);

/*
 * Adds the lines of the episode's legend that the grid needs and the map's own legend lacks, and
 * cuts them up. False if a fault stopped it.
 */
bool map_header_add_shared(const Episode *episode, const MapRows *rows, const ArtSource *art,
                           Legend *legend, Faults *faults);

/* Gives `art->level` the settings of an empty header. Fails if the stock art cannot be read. */
bool map_header_apply_defaults(const ArtSource *art, Error *error);

#endif
