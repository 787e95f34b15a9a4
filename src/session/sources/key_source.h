/* The player as a source of commands: keys and mouse, or a route that was drawn on the map. */
#ifndef DIMHALL_SESSION_SOURCES_KEY_SOURCE_H
#define DIMHALL_SESSION_SOURCES_KEY_SOURCE_H

#include "game/bot/route_follower.h"
#include "input/brink.h"
#include "input/controls.h"
#include "session/sources/command_source.h"

/* It outlasts any one session, since the controls learn the player's keyboard. */
typedef struct {
    Controls controls;
    Brink brink;
    RouteFollower route;
    bool route_is_held;      /* it is still being drawn, so the walk has not begun */
    bool route_met_opponent; /* and so ended, in the last tick */
    Angle turn_remainder;    /* asked for, but too small to have been made yet */
} KeySource;

void key_source_init(KeySource *keys);

/* Borrows `keys`. */
CommandSource key_source_open(KeySource *keys);

/* Lets go of every key, and drops the route. */
void key_source_stop(KeySource *keys);

/* The actions that are going on with nothing held. ACTION_EXPLORE stands for any route. */
ActionSet key_source_ongoing(const KeySource *keys);

/* True if the player is doing something, or is holding the key to wait. */
bool key_source_is_acting(const KeySource *keys);

#endif
