/* What lies between the eye and the world: the weapon, a shadow lock, and the dark of death. */
#ifndef DIMHALL_RENDER_FOREGROUND_H
#define DIMHALL_RENDER_FOREGROUND_H

#include "base/hash.h"
#include "render/renderer.h"

/* Onto the renderer's picture, between renderer_paint and renderer_fit, in any look. */
void foreground_draw(Renderer *renderer, const Player *player);

/* Changes whenever what foreground_draw draws does. */
Hash foreground_signature(const Player *player);

#endif
