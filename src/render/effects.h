/* Light drawn over the view: halos round lamps, and the lantern that the player carries. */
#ifndef DIMHALL_RENDER_EFFECTS_H
#define DIMHALL_RENDER_EFFECTS_H

#include "game/game.h"
#include "render/view.h"

void effects_draw_halos(Picture *picture, const View *view);
void effects_draw_lantern(Picture *picture, const Scenery *scenery, const Player *player);

#endif
