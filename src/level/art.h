/* Finds the pictures that a level names, and loads each once. */
#ifndef DIMHALL_LEVEL_ART_H
#define DIMHALL_LEVEL_ART_H

#include "base/error.h"
#include "level/level.h"

/* Borrows all three. */
typedef struct {
    Level *level;
    const char *map_path;
    const char *stock_directory;
} ArtSource;

/*
 * `name` is a colour (#RRGGBB) or an XPM file, with or without its suffix, beside the map or else
 * in the stock directory. If it cannot be found, the error blames `place`.
 */
bool art_load(const ArtSource *source, const char *name, Place place, ArtId *id, Error *error);

/* Adds one more picture to a level that has room: the one named, or else a plain colour. */
void art_add_or_stand_in(const ArtSource *source, const char *name, Rgb colour);

#endif
