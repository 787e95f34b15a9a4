/* A palette made for one level's art, under that level's light. */
#ifndef DIMHALL_RENDER_ART_LEVEL_PALETTE_H
#define DIMHALL_RENDER_ART_LEVEL_PALETTE_H

#include "cells/brightness.h"
#include "cells/colour/palette.h"
#include "game/game.h"
#include "render/art/level_textures.h"

/*
 * Fills `colours` for a level-made palette, ending with the UI colours. `textured` is false for
 * looks with flat walls. The same game always gives the same colours.
 */
void level_palette_make(Rgb colours[PALETTE_CUSTOM_COUNT], const Game *game,
                        const LevelTextures *textures, bool textured,
                        const BrightnessCurve *brightness);

#endif
