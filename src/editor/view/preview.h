/*
 * The view from the cursor. Only the tiles round it are read as a level, so that an edit costs the
 * same on a map of any size.
 */
#ifndef DIMHALL_EDITOR_VIEW_PREVIEW_H
#define DIMHALL_EDITOR_VIEW_PREVIEW_H

#include "editor/document/document_level.h"
#include "screens/screen.h"

/* Starts zeroed. */
typedef struct {
    Run *run; /* owned; NULL if the tiles could not be read */
    Renderer renderer;
    TileRect crop;
    int revision; /* of the document that was read; 0 for none */
    bool lights_lamps;
} Preview;

typedef struct {
    const Document *document;
    DocumentPlace place;
    int revision; /* above 0, and changes with the document */
    TileCoord cursor;
    Angle facing;
    bool lights_lamps; /* all of them, and not only those that begin lit */
} PreviewRequest;

/* Reads the document again if need be. From a cursor on a wall or a thing, it stands back. */
void preview_draw(Preview *preview, const PreviewRequest *request, const DrawTarget *target,
                  Area area);

void preview_free(Preview *preview);

#endif
