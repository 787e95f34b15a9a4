/* What a shared game adds to the screen: names over heads, and the scoreboard. */
#ifndef DIMHALL_UI_MULTIPLAYER_HUD_H
#define DIMHALL_UI_MULTIPLAYER_HUD_H

#include "base/player_name.h"
#include "render/view.h"
#include "ui/text_draw.h"

/* Writes a name over each living player in view. `names` is indexed by seat. */
void multiplayer_hud_draw_names(const TextWriter *writer, const View *view,
                                const PlayerName names[]);

/* Draws the scoreboard in the upper part of a view of `view_rows`. `names` is indexed by seat. */
void multiplayer_hud_draw_scores(const TextWriter *writer, int view_rows, const Game *game,
                                 const PlayerName names[], int own_seat);

#endif
