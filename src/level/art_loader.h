/* Finds the images that a level names, and loads each once into Level.art. */
#ifndef DIMHALL_LEVEL_ART_LOADER_H
#define DIMHALL_LEVEL_ART_LOADER_H

#include "base/vfs.h"
#include "level/level.h"

/* A format's own store of images, which is asked before any file. Any member may be NULL. */
typedef struct {
    /* Makes an image that the caller must image_free. Fails if it has none of that name. */
    bool (*supply)(const void *context, const char *name, Image *image, Error *error);

    /* The stock art to show for an image of this store that has gone; or NULL. */
    const char *(*fallback)(const char *name);

    const void *context;
} ArtSupplier;

/* The pictures in one directory, so that art can be found by its content whatever it is called. */
typedef struct {
    NameList names;
    int64_t *contents; /* of each, as Art.content; owned */
} ArtIndex;

/* The level that art is loaded into, and where the art is looked for. Everything is borrowed. */
typedef struct {
    Level *level;
    const char *level_path;      /* of the level's file */
    const char *stock_directory; /* of the game's own art; NULL puts a colour for each file */
    ArtSupplier supplier;
    const ArtIndex *index; /* of the pictures beside the level's file; or NULL */
} ArtSource;

/* What a save holds of an Art. */
typedef struct {
    char name[LEVEL_NAME_CAPACITY];
    Rgb colour; /* which stands in if its file has gone */
    int64_t content;
} StoredArt;

/*
 * `name` is one that the supplier knows, a colour (#RRGGBB), or a file, with or without its
 * suffix: an XPM beside the level's file or in the stock directory, or else a PNG beside it. If it
 * cannot be found, or the level has too much art, the error blames `location`.
 */
bool art_load(const ArtSource *source, const char *name, FileLocation location, ArtId *id,
              Error *error);

/* Loads art from the supplier and nowhere else. The caller adds a location to the error. */
bool art_load_supplied(const ArtSource *source, const char *name, ArtId *id, Error *error);

/* Loads a colour that is shown as it is: it does not glow, and is not darkened as a ceiling. */
bool art_load_colour(const ArtSource *source, Rgb colour, ArtId *id, Error *error);

/* True if art_load would find a picture of this name, and not only a stand-in for one. */
bool art_exists(const ArtSource *source, const char *name);

/*
 * Appends exactly one Art: the image with that content in the source's index, or else the one of
 * that name, the supplier's fallback for it, or the colour. The level has fewer than LEVEL_MAX_ART.
 */
void art_restore(const ArtSource *source, const StoredArt *stored);

/* The XPM and PNG files beside a level's file. The caller must name_list_free them. */
NameList art_list_beside(const char *level_path);

/* Reads all of those. The caller must art_index_free the result. */
ArtIndex art_index_beside(const char *level_path);
void art_index_free(ArtIndex *index);

#endif
