/* A map being edited: its header as text, and its grids as symbols. */
#ifndef DIMHALL_EDITOR_DOCUMENT_DOCUMENT_H
#define DIMHALL_EDITOR_DOCUMENT_DOCUMENT_H

#include "editor/document/header_text.h"
#include "editor/document/thing.h"
#include "editor/document/tile_rect.h"
#include "formats/episode/episode.h"
#include "formats/map/default_legend.h"
#include "formats/map/map_heights.h"

/* What each of a map's grids has for one tile. It has no padding, so memcmp compares it. */
typedef struct {
    wchar_t symbol;
    uint16_t heights[MAP_HEIGHT_GRIDS]; /* the symbol in each grid, or 0 for the usual height */
} DocumentCell;

/* All that an edit can change, which it owns. */
typedef struct {
    HeaderText header;
    DocumentCell *cells; /* row by row */
    int width, height;
} MapContents;

typedef struct {
    wchar_t symbol;
    Thing thing;
    SymbolMeaning meaning;
    int line;       /* of the header; or -1 if it has its meaning from the episode or by default */
    bool is_shared; /* by the episode */
} SymbolEntry;

/* The symbols, from the space on, that are looked up directly. The editor chooses only these. */
enum { DOCUMENT_COMMON_SYMBOLS = 0x250 };

/* The file that a document was read from, so that rows which have not changed keep their bytes. */
typedef struct {
    FileData original; /* owned */
    TextFile file;     /* owned */
    int grid_line;
    int *row_lines; /* owned; the index of each row's line */
    int row_count, width;
    int grid_end;       /* the line at which the heights begin, if there are any */
    MapHeights heights; /* owned */
} DocumentSource;

typedef struct {
    MapContents map;
    DocumentSource source;

    SymbolEntry *shared; /* the episode's legend; owned */
    int shared_count;

    /* What follows from the header. */
    SymbolEntry *entries; /* owned */
    int entry_count;
    int common_entries[DOCUMENT_COMMON_SYMBOLS]; /* an index plus one, or 0 */

    SymbolCounts counts; /* of the grid as it was read, which decide the meanings by default */
    bool is_added[DOCUMENT_COMMON_SYMBOLS]; /* the editor added its line, and may remove it */
} Document;

/* Fails unless the text has a header and a grid. On success the caller must document_free it. */
bool document_parse(Document *document, FileData text, const char *path, Error *error);

void document_free(Document *document);

/* The text of a map, with one line for each row after the header, and then any heights. The caller
 * frees it. */
FileData document_format(const MapContents *map);

/*
 * The text to save, for the caller to free. It has the blank lines, line endings and unchanged rows
 * of the file that was read, so with no change it is that file.
 */
FileData document_text(const Document *document);

/* Gives symbols that the header does not define their meanings from the episode's legend. */
void document_share_legend(Document *document, const Episode *episode);

/* Call it after the header, or all of the contents, have been changed from outside. */
void document_refresh(Document *document);

static inline TileRect document_bounds(const Document *document)
{
    return (TileRect){.width = document->map.width, .height = document->map.height};
}

/* `coord` is within the bounds. */
static inline DocumentCell *document_cell(const Document *document, TileCoord coord)
{
    return &document->map.cells[coord.y * document->map.width + coord.x];
}

static inline wchar_t *document_symbol(const Document *document, TileCoord coord)
{
    return &document_cell(document, coord)->symbol;
}

/* NULL if the symbol means nothing. It lasts until the document changes. */
const SymbolEntry *document_entry(const Document *document, wchar_t symbol);

/* Plain floor for a symbol that means nothing, and plain wall outside the bounds. */
Thing document_thing(const Document *document, TileCoord coord);

/* The symbol for a thing, which is added to the legend if need be. 0 if the legend is full. */
wchar_t document_symbol_for(Document *document, const Thing *thing);

/* Keeps the top left corner. New tiles are wall. False if the legend is full. */
bool document_resize(Document *document, int width, int height);

/* Call it after an edit. It makes sure that the text will read as the grid stands. */
void document_tidy(Document *document);

#endif
