/*
 * Keeps a player from falling by accident. The rules stop every move at a drop unless its command
 * says to go over, and this says so only for one deliberate press after such a stop.
 */
#ifndef DIMHALL_INPUT_BRINK_H
#define DIMHALL_INPUT_BRINK_H

#include "game/game.h"
#include "input/actions.h"

/* Starts zeroed. */
typedef struct {
    bool is_stopped;   /* the last move ended at a drop */
    Action stopped_by; /* the action that moves that way */
    Micros pressed_at; /* the last press of any key that moves */
    int wait_ticks;    /* until a press has proved not to be the start of auto-repeat */
    int going_ticks;   /* for which a move that way goes over */
} Brink;

/* Call it for each press, and for each repeat unless the terminal `has_releases`. */
void brink_press(Brink *brink, Action action, bool has_releases, Micros now);

/* Takes a request that cannot be an accident, such as a click on the map, as that one press. */
void brink_confirm(Brink *brink);

/* Sets whether the player's command for the next tick goes over. */
void brink_tick(Brink *brink, const World *world, const Player *player, Command *command);

/* True if the player has been stopped, and has not asked to go on. */
static inline bool brink_holds(const Brink *brink)
{
    return brink->is_stopped && brink->wait_ticks == 0 && brink->going_ticks == 0;
}

#endif
