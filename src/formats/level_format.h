/* What the reader of a level format is given, and the functions that it provides. */
#ifndef DIMHALL_FORMATS_LEVEL_FORMAT_H
#define DIMHALL_FORMATS_LEVEL_FORMAT_H

#include "base/text_file.h"
#include "level/art_loader.h"
#include "level/warnings.h"

typedef struct {
    const char
        *stock_directory;    /* holds the game's own art; NULL to read no picture's file at all */
    bool check_reachability; /* whether to check that the keys and an exit can be reached */
    Warnings *warnings;      /* gets the faults that do not stop play; may be NULL */
    int floor;               /* which one of a FloorSet to read, from 1 */
    const char *legend;      /* for a maze: valid text as mark_legend.h has it, or NULL */
    bool adds_exit;          /* a maze with no exit gets one at its farthest tile, and a warning */
} ReadOptions;

enum { FLOOR_SET_MAX_FLOORS = 100 };

/* Floors that come in one set of data files, as Wolfenstein's do. */
typedef struct {
    char path[PATH_CAPACITY];            /* to give to level_read */
    int floor_count;                     /* the number of the last floor that is not empty */
    bool is_empty[FLOOR_SET_MAX_FLOORS]; /* floor 1 is at index 0 */
} FloorSet;

/* A level's file, in memory. Everything is borrowed. */
typedef struct {
    const char *path; /* for messages, the level's default name and its art; it need not exist */
    const char *bytes;
    size_t size;
    const TextFile *text; /* a copy as lines, which `read` may cut up; NULL if it is not UTF-8 */
} LevelFile;

/* One row of the table of formats in level_reader.c. */
typedef struct {
    /* True if the file is in this format, however faulty it is. */
    bool (*detect)(const LevelFile *file);

    /* Fills a zeroed level. Whatever happens, the caller must level_free it. */
    bool (*read)(Level *level, const LevelFile *file, ReadOptions options, Error *error);

    /*
     * Gives the supplier for a save of a level that was read from `path`, and loads its sounds.
     * The file may have gone, so a single-file format is asked about every save, and must know its
     * own art by name. NULL for a format whose art is only what art_load finds by itself.
     */
    ArtSupplier (*restore_art)(Level *level, const char *path);

    /*
     * Lists the floors of a format that is a set of files; NULL for a single-file format. A set
     * opens its own files: its LevelFile has a path and nothing else.
     */
    bool (*open_floor_set)(FloorSet *set, const char *path, Error *error);
} LevelFormat;

#endif
