/* What the automap shows, whether it is painted or written as text. */
#ifndef DIMHALL_UI_AUTOMAP_CONTENTS_H
#define DIMHALL_UI_AUTOMAP_CONTENTS_H

#include "game/bot/route_follower.h"
#include "render/renderer.h"

/* Borrows all that it points to. */
typedef struct {
    const Game *game;
    const Player *player;
    const RouteFollower *follower; /* whose route is shown */
    TileCoord cursor;              /* always in view; it is not drawn on the player's own tile */
    int zoom;                      /* from automap_layout_next_zoom; 0 suits the level */
    bool is_overview; /* the whole level, as large as fits, with no marks and no legend */
    RenderStyle style;
    int cols, rows; /* the size of the view, in cells */
} Automap;

typedef enum {
    MAP_SYMBOL_UNKNOWN,
    MAP_SYMBOL_FLOOR,
    MAP_SYMBOL_PROP,
    MAP_SYMBOL_WALL,
    MAP_SYMBOL_DOOR,
    MAP_SYMBOL_EXIT,
    MAP_SYMBOL_GRATE,
} MapSymbol;

/* MAP_SYMBOL_UNKNOWN for a tile that has not been seen. A secret wall shows as a wall. */
MapSymbol automap_contents_symbol_at(const World *world, TileCoord coord);

/* True for known floor, or a door, beside a tile that is not known and not too high. */
bool automap_contents_is_edge(const World *world, TileCoord coord);

/* True for known floor from which there is a drop. */
bool automap_contents_is_brink(const World *world, TileCoord coord);

/* True for an item that lies on a tile that has been seen. */
bool automap_contents_is_item_seen(const Game *game, const Item *item);

/* True for a tile that the map shows as lit. A level without darkness has none. */
bool automap_contents_is_lit(const Game *game, TileCoord coord);

/* True for the seat of another living player in a co-operative game. */
bool automap_contents_is_teammate(const Automap *automap, int seat);

#endif
