/* What the reader of a level format is given. */
#ifndef DIMHALL_FORMATS_LEVEL_FORMAT_H
#define DIMHALL_FORMATS_LEVEL_FORMAT_H

#include "base/text_file.h"
#include "formats/episode/floor_list.h"
#include "formats/question.h"
#include "level/art_loader.h"
#include "level/warnings.h"

typedef struct {
    const char *stock_directory; /* of the game's own art; NULL to read no picture's file */
    bool check_reachability;     /* whether to check that the keys and an exit can be reached */
    Warnings *warnings;          /* gets the faults that do not stop play; may be NULL */
    int floor;                   /* which one of a FloorSet to read, from 1 */
    const char *legend;          /* for a maze: valid text as mark_legend.h has it, or NULL */
    const MazeAnswers *answers;  /* which give a maze its legend if it has none; may be NULL */
    Question *question;          /* is filled in if the reader fails from doubt; may be NULL */
    const FloorList *floors;     /* that its exits may name; with NULL, such an exit leads out */
    bool adds_exit; /* a maze with no exit gets one at its farthest tile, and a warning */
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
    const TextFile *text; /* a copy as lines, which a reader may cut up; NULL if it is not UTF-8 */
    const Episode *episode; /* of its directory, which a reader may cut up too */
} LevelFile;

/* Fills a zeroed level. Whatever happens, the caller must level_free it. */
typedef bool (*LevelReader)(Level *level, const LevelFile *file, ReadOptions options, Error *error);

#endif
