/* Finds the pictures that a level names, and loads each once. */
#ifndef DIMHALL_LEVEL_ART_LOADER_H
#define DIMHALL_LEVEL_ART_LOADER_H

#include "base/error.h"
#include "level/level.h"

/* A format's own store of pictures, which is asked first. All zeroes has none. */
typedef struct {
    bool (*supply)(const void *context, const char *name, Image *image, Error *error);
    const void *context;
    const char *(*fallback)(
        const char *name); /* the stock picture for one that has gone, or NULL */
} ArtSupplier;

/* Borrows them all. */
typedef struct {
    Level *level;
    const char *map_path;
    const char *stock_directory;
    ArtSupplier supplier;
} ArtSource;

/*
 * `name` is a colour (#RRGGBB) or an XPM file, with or without its suffix, beside the map or else
 * in the stock directory. If it cannot be found, the error blames `location`.
 */
bool art_load(const ArtSource *source, const char *name, FileLocation location, ArtId *id,
              Error *error);

/* The same, but only from the supplier. The error names no place. */
bool art_supply(const ArtSource *source, const char *name, ArtId *id, Error *error);

/* A colour that is shown as it is: it does not glow, and is not darkened as a ceiling. */
bool art_load_colour(const ArtSource *source, Rgb colour, ArtId *id, Error *error);

/* Adds one more picture to a level that has room: the one named, a stand-in, or a plain colour. */
void art_add_with_fallback(const ArtSource *source, const char *name, Rgb colour);

#endif
