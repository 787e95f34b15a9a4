/* Reads a document as the game would: to play it, or to list what is wrong with it. */
#ifndef DIMHALL_EDITOR_DOCUMENT_DOCUMENT_LEVEL_H
#define DIMHALL_EDITOR_DOCUMENT_DOCUMENT_LEVEL_H

#include "campaign/run.h"
#include "editor/document/document.h"
#include "level/warnings.h"

enum { MAX_FAULTS = MAX_WARNINGS + 1 };

typedef struct {
    Error message; /* without its location */
    bool is_warning;
    int header_line; /* or -1 */
    bool has_coord;
    TileCoord coord;
} Fault;

/* Those that stop the level from passing --check come first. */
typedef struct {
    Fault faults[MAX_FAULTS];
    int count;
    int warning_count; /* among them */
} FaultList;

/* Where a document stands. Everything is borrowed. */
typedef struct {
    const char *path; /* beside which its own art and its episode's file are looked for */
    const Paths *paths;
    const FloorList *floors; /* as in ReadOptions */
} DocumentPlace;

/* Returns a run for run_free, or NULL. */
Run *document_level_begin(FileData text, DocumentPlace place, int skill, Error *error);

/* As document_level_begin, on the contents as they stand. */
Run *document_level_play(const MapContents *map, DocumentPlace place, int skill, Error *error);

void document_level_check(const Document *document, DocumentPlace place, FaultList *list);

#endif
