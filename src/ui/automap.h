/* The map of what has been seen, round the player and with north up. */
#ifndef DIMHALL_UI_AUTOMAP_H
#define DIMHALL_UI_AUTOMAP_H

#include "game/route_follower.h"
#include "render/renderer.h"
#include "ui/text_draw.h"

/* Borrows all that it points to. */
typedef struct {
    const Game *game;
    const Player *player;
    const RouteFollower *follower; /* whose route is shown */
    Style style;
    int cols, rows; /* the size of the view, in cells */
} Automap;

/* True if the style calls for automap_paint, and false if it calls for automap_write. */
bool automap_is_painted(const Automap *automap);

/* Paints the map over the picture of the view. */
void automap_paint(const Automap *automap, Picture *picture, const LevelTextures *textures);

/* Writes the map as text in a frame. */
void automap_write(const Automap *automap, const TextWriter *writer);

/* The tile that is shown at a cell of the window. It may lie outside the level. */
TileCoord automap_coord_at(const Automap *automap, int col, int row);

#endif
