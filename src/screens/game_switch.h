/*
 * Leaves the game in hand for another. It is saved first, and if that fails the player is asked
 * whether to go on unsaved. Any other failure is shown to the player, and changes nothing.
 */
#ifndef DIMHALL_SCREENS_GAME_SWITCH_H
#define DIMHALL_SCREENS_GAME_SWITCH_H

#include "screens/screen.h"

/* `source` is as for run_begin. */
void game_switch_to_new(const ScreenContext *context, const char *source, int skill);

/* Begins the floor in hand as a new run, from its file as it is now. */
void game_switch_to_restart(const ScreenContext *context);

/* `kind` is RUN_DESCENT or RUN_DAILY. */
void game_switch_to_descent(const ScreenContext *context, RunKind kind, int seed);

/* Plays a recording, under the name that its player has now, from the beginning of `floor`, or of
 * the whole if that is 0. */
void game_switch_to_replay(const ScreenContext *context, const char *path, const PlayerName *player,
                           int floor);

/* Looks on at the game of another process. */
void game_switch_to_watching(const ScreenContext *context, int pid);

void game_switch_to_title(const ScreenContext *context);
void game_switch_to_slot(const ScreenContext *context, int slot);
void game_switch_to_newest_save(const ScreenContext *context);

/* An empty `room` starts a new one. `mode` and `source` are for a room that nobody is in. */
void game_switch_to_room(const ScreenContext *context, const char *room, GameMode mode,
                         const char *source);

/* Ends the program. */
void game_switch_to_shell(const ScreenContext *context);

#endif
