/*
 * How the camera is held: the eye follows the floor smoothly, and the horizon gives way to what
 * there is to see. It is no part of the rules.
 */
#ifndef DIMHALL_RENDER_GAZE_H
#define DIMHALL_RENDER_GAZE_H

#include "game/game.h"

/* Zeroed, it looks level from the usual height. */
typedef struct {
    Fixed lag;  /* of the eye above where it will come to rest, in tiles */
    Fixed tilt; /* the slope of the middle of the view; upwards if positive */
    int glance; /* the steps by which the player has looked up, or down if negative */
} Gaze;

/* A gaze that is following a player. Starts zeroed. */
typedef struct {
    Gaze gaze;
    Vec position;     /* of the player, at the last tick */
    Vec glanced_from; /* a glance ends when the player has walked away from here */
} GazeFollower;

/* Where the gaze of a player who stayed like this would come to rest. */
Gaze gaze_at_rest(const Game *game, const Player *player);

/* Call it after each tick. */
void gaze_follow(GazeFollower *follower, const Game *game, const Player *player);

/* Brings the gaze to rest at once, but for a glance. */
void gaze_settle(GazeFollower *follower, const Game *game, const Player *player);

/* Looks one step up if `direction` is 1, or down if it is -1. */
void gaze_glance(GazeFollower *follower, int direction);

#endif
