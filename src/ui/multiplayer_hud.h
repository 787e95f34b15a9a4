/* What a shared game adds to the screen: names over heads, and the scoreboard. */
#ifndef DIMHALL_UI_MULTIPLAYER_HUD_H
#define DIMHALL_UI_MULTIPLAYER_HUD_H

#include "base/player_name.h"
#include "render/view.h"
#include "ui/text_draw.h"

/*
 * Names the players in view, but not one who hides in the dark of a deathmatch. It also names,
 * through walls, a fallen friend and an opponent in the light of a lamp that `viewer` lit.
 */
void multiplayer_hud_draw_names(const TextWriter *writer, const View *view, const Game *game,
                                int viewer, const PlayerName names[]);

/* Differs when any name that is drawn through walls would move. */
Hash multiplayer_hud_signature(const Game *game, int viewer);

/* Draws the scoreboard in the upper part of a view of `view_rows`. `names` is indexed by seat. */
void multiplayer_hud_draw_scores(const TextWriter *writer, int view_rows, const Game *game,
                                 const PlayerName names[], int own_seat);

#endif
