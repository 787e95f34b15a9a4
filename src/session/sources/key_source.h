/* The player as a source of commands: keys and mouse, or a route that was drawn on the map. */
#ifndef DIMHALL_SESSION_SOURCES_KEY_SOURCE_H
#define DIMHALL_SESSION_SOURCES_KEY_SOURCE_H

#include "game/bot/route_follower.h"
#include "input/brink.h"
#include "input/controls.h"
#include "session/arrival.h"
#include "session/sources/command_source.h"

/* It outlasts any one session, since the controls learn the player's keyboard. */
typedef struct {
    Controls controls;
    Brink brink;
    RouteFollower route;
    Arrival arrival;         /* at the end of the route */
    bool route_is_held;      /* it is still being drawn, so the walk has not begun */
    bool route_met_opponent; /* and so ended, in the last tick */
    int met_opponent;        /* which one that was */
    Angle turn_remainder;    /* asked for, but too small to have been made yet */
} KeySource;

void key_source_init(KeySource *keys);

/* Borrows `keys`. */
CommandSource key_source_open(KeySource *keys);

/* True on a route, and while arriving from one. */
bool key_source_is_on_journey(const KeySource *keys);

void key_source_end_journey(KeySource *keys);

/* Lets go of every key, and ends any journey. */
void key_source_stop(KeySource *keys);

/* The actions that are going on with nothing held. ACTION_EXPLORE stands for any route. */
ActionSet key_source_ongoing(const KeySource *keys);

/* True if the player is doing something, or is holding the key to wait. */
bool key_source_is_acting(const KeySource *keys);

#endif
