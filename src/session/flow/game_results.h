/* Puts a player's solo runs in the log of scores, at the moments when they count. */
#ifndef DIMHALL_SESSION_FLOW_GAME_RESULTS_H
#define DIMHALL_SESSION_FLOW_GAME_RESULTS_H

#include "session/flow/game_flow.h"

/* True if the log has a try of this player at the daily of that date. */
bool game_results_has_tried_daily(const Paths *paths, const PlayerName *player, Date date);

/* True if to begin `run` would use up the player's first try at a daily. */
bool game_results_uses_first_try(const Paths *paths, const PlayerName *player, const Run *run);

/* Call it as a session starts. A new daily is logged at once, which uses up the day's first try. */
bool game_results_begin(GameFlow *flow, bool is_new_run, Error *error);

/* Call it when the run has gone on to another floor. */
void game_results_enter_floor(GameFlow *flow);

/* Call it when a floor has been won or lost. */
bool game_results_end_floor(GameFlow *flow, Error *error);

/* Call it before the session is left. A descent is logged as far as it has got. */
void game_results_leave(GameFlow *flow);

/* The text to share of the descent in hand. */
void game_results_share(const GameFlow *flow, char text[SHARE_TEXT_CAPACITY]);

#endif
