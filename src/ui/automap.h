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
    const Pilot *pilot; /* whose route is shown */
    Style style;
    int cols, rows; /* of the view */
} Chart;

/* True if it is drawn in the picture, by chart_paint. Otherwise it is text, by chart_write. */
bool chart_is_painted(const Chart *chart);

void chart_paint(const Chart *chart, Picture *picture, const Scenery *scenery);
void chart_write(const Chart *chart, const Quill *quill);

/* What is shown at a cell of the window. It may lie outside the level. */
Spot chart_spot_at(const Chart *chart, int col, int row);

#endif
