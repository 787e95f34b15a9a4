/* The map of the level round the player, with north up. */
#ifndef DIMHALL_UI_CHART_H
#define DIMHALL_UI_CHART_H

#include "game/game.h"
#include "render/picture.h"
#include "render/scenery.h"
#include "ui/quill.h"

/* Over the picture, for the looks that have one. */
void chart_paint(Picture *picture, const World *world, const Scenery *scenery,
                 const Player *player);

/* As characters, in the first `view_rows` of the grid. */
void chart_write(const Quill *quill, int view_rows, const World *world, const Player *player);

#endif
