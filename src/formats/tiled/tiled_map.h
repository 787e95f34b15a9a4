/* What a map from the Tiled editor says that matters here, whether it was saved as XML or JSON. */
#ifndef DIMHALL_FORMATS_TILED_TILED_MAP_H
#define DIMHALL_FORMATS_TILED_TILED_MAP_H

#include "formats/level_format.h"
#include "formats/maze/grid_box.h"
#include "formats/maze/mark.h"

enum { TILED_MAX_LAYERS = 256, TILED_MAX_TILES = 1 << 24 /* of all layers together */ };

/* A rectangle of a layer. A map that is not infinite has one to a layer. */
typedef struct {
    int x, y, width, height;
    uint32_t *tiles; /* row by row, without the bits that flip them; 0 is no tile; owned */
    int count;       /* of those that have been given */
} TiledChunk;

typedef struct {
    char name[MARK_CAPACITY];
    int line;           /* from 1 */
    bool is_solid;      /* by a property of its own, or of its group */
    TiledChunk *chunks; /* owned */
    int chunk_count;
} TiledLayer;

/* In pixels. */
typedef struct {
    double x, y, width, height;
    bool is_tile; /* then `y` is of its bottom edge */
} TiledShape;

/* Starts zeroed, but for `location` and `error`. */
typedef struct {
    FileLocation location; /* of what is being read */
    Error *error;
    bool is_infinite, is_isometric;
    int tile_width, tile_height; /* in pixels */
    TiledLayer *layers;          /* owned */
    int layer_count;
    int64_t tile_count;
    uint32_t *solid_tiles; /* that a tileset gives such a property; owned */
    int solid_tile_count;
    TiledShape ends[2]; /* the first start, and the first exit */
    bool has_ends[2];
} TiledMap;

/* These fill the map. Each fails on a faulty file, and in a build without its library. */
bool tmx_read(TiledMap *map, const LevelFile *file);
bool tmj_read(TiledMap *map, const LevelFile *file);

/* Those two call the rest, which set the map's error if they fail. A text may be NULL, for none. */

bool tiled_map_set_orientation(TiledMap *map, const char *orientation);

bool tiled_map_add_layer(TiledMap *map, const char *name, bool is_solid);

/* Adds a chunk without tiles to the last layer. */
bool tiled_map_add_chunk(TiledMap *map, int64_t x, int64_t y, int64_t width, int64_t height);

/* Adds a tile to the last chunk. */
bool tiled_map_add_tile(TiledMap *map, int64_t number);

/* Adds the tiles of the last chunk, which are in `text` as "csv" or "base64", perhaps compressed.
 */
bool tiled_map_decode(TiledMap *map, const char *text, const char *encoding,
                      const char *compression);

/* Keeps the object if one of its names, which may each be NULL, is that of a start or an exit. */
void tiled_map_add_object(TiledMap *map, const char *const names[], int count, TiledShape shape);

/* True for the name of a layer or a property that says "this blocks the way". */
bool tiled_map_name_is_solid(const char *name);

void tiled_map_free(TiledMap *map);

#endif
