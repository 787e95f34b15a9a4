/* Takes a session from floor to floor, with the screens, saves and scores that go with each step.
 */
#ifndef DIMHALL_SCREENS_GAME_FLOW_H
#define DIMHALL_SCREENS_GAME_FLOW_H

#include "room/client.h"
#include "screens/screen.h"

typedef struct {
    Run *run; /* handed over */
    SessionRole role;
    bool is_trial;
    int slot;             /* that the run was loaded from, and locked if automatic; or NO_SLOT */
    bool keeps_autosave;  /* it goes back to a manual save of the run in hand, and keeps its slot */
    const Client *client; /* handed over, if the run is a room's; else NULL */
    CommandSource source; /* handed over, if the player only looks on; else zeroed */
    const Presence *watched; /* copied, with ROLE_WATCHER; else NULL */
} GameStart;

/* Ends the session, unsaved, and starts another. One that was loaded begins paused. */
void game_flow_start(const ScreenContext *context, const GameStart *start);

/* After the tally: goes to the next floor, or to the ending. */
void game_flow_next_floor(const ScreenContext *context);

/* After a death. */
void game_flow_retry(const ScreenContext *context);

/* Call it after each tick of a solo game. It saves every minute, and deals with a floor's end. */
void game_flow_after_tick(const ScreenContext *context);

/* Call it when the source has replaced the run. Whatever screen is open stays open. */
void game_flow_after_state(const ScreenContext *context, bool is_new_round);

#endif
