/* Undo and redo, within a limit of memory. A step keeps only the rectangle that it changed. */
#ifndef DIMHALL_EDITOR_DOCUMENT_HISTORY_H
#define DIMHALL_EDITOR_DOCUMENT_HISTORY_H

#include "editor/document/document.h"

/* The most that the steps may take, which is 7 changes to the whole of the largest level. */
enum { HISTORY_MAX_MIB = 64, HOSTED_HISTORY_MAX_MIB = 2 };

/* Applying it swaps these with the map's, so the same step both undoes and redoes. */
typedef struct {
    MapContents part; /* of the size of `rect`; its header is NULL if the step left that alone */
    TileRect rect;
    bool resizes; /* then `part` is the whole of the other grid */
} HistoryStep;

/* Owns everything. */
typedef struct {
    MapContents committed;
    HistoryStep *steps;
    int step_count; /* those from `done` on can be redone */
    int done;
    size_t max_bytes;
} History;

void history_init(History *history, const Document *document, int max_mib);
void history_free(History *history);

/*
 * Makes one step of whatever has changed since the last, and forgets the oldest steps that no
 * longer fit. False if nothing has changed.
 */
bool history_commit(History *history, const Document *document);

/* Drops whatever has changed since the last step. */
void history_revert(const History *history, Document *document);

/* Undoes for a `direction` of -1 and redoes for 1. Returns the step, or NULL if there is none. */
const HistoryStep *history_move(History *history, Document *document, int direction);

#endif
