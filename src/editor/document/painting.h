/* Puts things on the tiles of a document: one, a shape, a region, or a copy of others. */
#ifndef DIMHALL_EDITOR_DOCUMENT_PAINTING_H
#define DIMHALL_EDITOR_DOCUMENT_PAINTING_H

#include "editor/document/document.h"

typedef enum {
    SHAPE_LINE,
    SHAPE_RECTANGLE,
    SHAPE_ROOM, /* only its walls */
} Shape;

typedef struct {
    Shape shape;
    TileCoord from, to;
} Figure;

/* True for the tiles that painting_figure would change. */
bool painting_covers(Figure figure, TileCoord coord);

/*
 * These all fail if the legend is full, and may then have done a part. A start goes only at the
 * last tile that is given, and is removed from where it was.
 */
bool painting_figure(Document *document, Figure figure, const Thing *thing);

/* Walls round floor. Doors and other things that are there already stay. */
bool painting_room(Document *document, TileRect rect, const Thing *wall, const Thing *floor);

typedef struct {
    TileCoord *coords; /* the caller frees them */
    int count;
} Region;

/* The tiles that are like the one at `from`, and can be reached from it through such tiles. */
Region painting_find_region(const Document *document, TileCoord from,
                            bool (*are_alike)(const Document *document, DocumentCell a,
                                              DocumentCell b));

/* Over all the tiles like this one that can be reached from it. */
bool painting_fill(Document *document, TileCoord from, const Thing *thing);

/* Tiles that have been picked up, with their meanings, so that they suit any map. Starts zeroed. */
typedef struct {
    DocumentCell *cells;  /* owned */
    SymbolEntry *entries; /* owned */
    int entry_count;
    TileRect source;
    bool flips_x, flips_y;
    bool is_move; /* the source is cleared when it is put down */
} Clipping;

Clipping painting_copy(const Document *document, TileRect rect, bool is_move);

void painting_free_clipping(Clipping *clipping);

/* What a symbol of the clipping means; or NULL. */
const SymbolEntry *painting_clipped_entry(const Clipping *clipping, wchar_t symbol);

/* The cell at an offset from the clipping's top left corner, as it is now flipped. */
DocumentCell painting_clipped_cell(const Clipping *clipping, TileCoord offset);

/*
 * Puts its top left corner at `at`, with its heights. A move leaves `floor` behind, at the heights
 * that were there, and only a move takes a start.
 */
bool painting_paste(Document *document, const Clipping *clipping, TileCoord at, const Thing *floor);

#endif
