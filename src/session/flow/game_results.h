/* Puts a player's solo runs in the log of scores, at the moments when they count. */
#ifndef DIMHALL_SESSION_FLOW_GAME_RESULTS_H
#define DIMHALL_SESSION_FLOW_GAME_RESULTS_H

#include "session/flow/game_flow.h"

/* How many runs the player has begun on a board, up to MAX_TRIES. */
int game_results_count_tries(const Paths *paths, const PlayerName *player, const char *board);

/* True if the log has a try of this player at the daily of that date. */
bool game_results_has_tried_daily(const Paths *paths, const PlayerName *player, Date date);

/* True if to begin `run` would use up the player's first try at a daily. */
bool game_results_uses_first_try(const Paths *paths, const PlayerName *player, const Run *run);

/* Call it as a session starts. A new try at a daily or an event is logged at once, and so used up.
 */
bool game_results_begin(GameFlow *flow, bool is_new_run, Error *error);

/* Call it when the run has gone on to another floor. */
void game_results_enter_floor(GameFlow *flow);

/* Call it when a floor has been won or lost. */
bool game_results_end_floor(GameFlow *flow, Error *error);

/* Call it before the session is left. A run with one life is logged as far as it has got. */
void game_results_leave(GameFlow *flow);

/* The text to share of the run in hand, which has one life. */
void game_results_share(const GameFlow *flow, char text[SHARE_TEXT_CAPACITY]);

/*
 * Call it each second. If the event that is being tried has closed, it logs the try as it stands
 * and unranks the rest of it, and returns true.
 */
bool game_results_close_event(GameFlow *flow);

#endif
