/* Where a wall's art has a banner, a window or a crest, which may mark a secret. */
#ifndef DIMHALL_RENDER_TEXT_ORNAMENT_H
#define DIMHALL_RENDER_TEXT_ORNAMENT_H

#include "render/art/texture.h"

/* A bit for each of 8 by 8 texels, column by column. 0 for a plain wall. */
typedef uint64_t Ornament;

Ornament ornament_find(const Texture *texture);

/* `u` and `v` run from 0 to below FIXED_ONE from the top left. */
bool ornament_covers(Ornament ornament, Fixed u, Fixed v);

#endif
