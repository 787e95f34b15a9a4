/*
 * Leaves the game in hand for another. It is saved first, and if that fails the player is asked
 * whether to go on unsaved. Any other failure is shown to the player, and changes nothing.
 */
#ifndef DIMHALL_SESSION_FLOW_GAME_SWITCH_H
#define DIMHALL_SESSION_FLOW_GAME_SWITCH_H

#include "session/flow/game_flow.h"

/* `source` is as for run_begin. */
void game_switch_to_new(GameFlow *flow, const char *source, int skill);

/* Begins the floor in hand as a new run, from its file as it is now. */
void game_switch_to_restart(GameFlow *flow);

/* `kind` is RUN_DESCENT or RUN_DAILY. */
void game_switch_to_descent(GameFlow *flow, RunKind kind, int seed);

/* Begins a try at one of the host's events, if the player may have one. */
void game_switch_to_event(GameFlow *flow, const char *name);

/* Plays a recording, under the name that its player has now, from the beginning of `floor`, or of
 * the whole if that is 0. */
void game_switch_to_replay(GameFlow *flow, const char *path, const PlayerName *player, int floor);

/* Plays the end of the recording of the run in hand, which is over. */
void game_switch_to_last_seconds(GameFlow *flow);

/* Fails, in words for the player, if they may not look on at that game. */
bool game_switch_may_watch(const GameFlow *flow, const Presence *player, Error *error);

/* Looks on at the game of another process. */
void game_switch_to_watching(GameFlow *flow, int pid);

/* Goes to the title, since the watched game is over or has become private. */
void game_switch_from_watching(GameFlow *flow);

/* Goes to the title, since the session's source has ended, and tells the player why. */
void game_switch_from_source(GameFlow *flow, const char *reason);

void game_switch_to_title(GameFlow *flow);
void game_switch_to_slot(GameFlow *flow, int slot);
void game_switch_to_newest_save(GameFlow *flow);

/* An empty `room` starts a new one. `mode` and `source` are for a room that nobody is in. */
void game_switch_to_room(GameFlow *flow, const char *room, GameMode mode, const char *source);

/* After FLOW_NOT_SAVED, goes where the player was going. */
void game_switch_unsaved(GameFlow *flow);

/* Ends the program. */
void game_switch_to_shell(GameFlow *flow);

#endif
