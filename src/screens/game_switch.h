/*
 * Leaves the game in hand for another. It is saved first, and if that fails the player is asked
 * whether to go on unsaved. Any other failure is shown to the player, and changes nothing.
 */
#ifndef DIMHALL_SCREENS_GAME_SWITCH_H
#define DIMHALL_SCREENS_GAME_SWITCH_H

#include "screens/screen.h"

/* `source` is as for run_begin. */
void game_switch_to_new(const ScreenContext *context, const char *source, int skill);

void game_switch_to_title(const ScreenContext *context);
void game_switch_to_slot(const ScreenContext *context, int slot);
void game_switch_to_newest_save(const ScreenContext *context);

/* An empty `room` starts a new one. `mode` and `source` are for a room that nobody is in. */
void game_switch_to_room(const ScreenContext *context, const char *room, GameMode mode,
                         const char *source);

/* Ends the program. */
void game_switch_to_shell(const ScreenContext *context);

#endif
