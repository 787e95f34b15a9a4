/* What is drawn in front of the world: the weapon, the shadow lock puzzle, and the death wipe. */
#ifndef DIMHALL_RENDER_PAINT_FOREGROUND_H
#define DIMHALL_RENDER_PAINT_FOREGROUND_H

#include "base/hash.h"
#include "render/renderer.h"

/* Draws on the renderer's picture, in any look. Call it between renderer_paint and
 * renderer_fit_cells. */
void foreground_draw(Renderer *renderer, const Player *player);

/* A hash that changes whenever what foreground_draw would draw for the player does. */
Hash foreground_signature(const Game *game, const Player *player);

#endif
