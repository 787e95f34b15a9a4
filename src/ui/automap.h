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
    int cols, rows; /* of the view */
} Automap;

/* True if it is drawn in the picture, by automap_paint. Otherwise it is text, by automap_write. */
bool automap_is_painted(const Automap *automap);

void automap_paint(const Automap *automap, Picture *picture, const LevelTextures *textures);
void automap_write(const Automap *automap, const TextWriter *writer);

/* What is shown at a cell of the window. It may lie outside the level. */
TileCoord automap_coord_at(const Automap *automap, int col, int row);

#endif
