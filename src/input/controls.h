/* Turns keys and mouse into one command per tick. Pure, with time passed in. */
#ifndef DIMHALL_INPUT_CONTROLS_H
#define DIMHALL_INPUT_CONTROLS_H

#include "game/game.h"
#include "input/key_repeat.h"

enum { CONTROLS_MAX_KEYS_DOWN = 16 };

typedef struct {
    Key key; /* KEY_NONE if the slot is free */
    Action action;
} KeyDown;

typedef struct {
    /* As of the last tick. The two edges last for that tick only. */
    ActionSet held, pressed, released;
    bool always_run;

    bool has_releases; /* else `repeat` guesses */
    KeyDown down[CONTROLS_MAX_KEYS_DOWN];
    KeyRepeat repeat;
    ActionSet taps; /* since the last tick: each counts even if it is already over */
    bool shifted;   /* the last key came with Shift */
    int turning_ticks;
    Angle drag;
    uint8_t weapon; /* as in a Command */
} Controls;

void controls_init(Controls *controls);

/* Call it for every key event. `action` is what the key is bound to, or ACTION_NONE. */
void controls_key(Controls *controls, const KeyEvent *event, Action action, Micros now);

/* For the mouse: an action for one tick, and a turn by any angle. */
void controls_tap(Controls *controls, Action action);
void controls_drag(Controls *controls, Angle turn);

void controls_choose_weapon(Controls *controls, WeaponKind weapon);
void controls_release_all(Controls *controls);

/* Says whether the terminal reports releases. A change lets go of everything. */
void controls_set_releases(Controls *controls, bool has_releases);

Command controls_tick(Controls *controls);

/* True if the next tick would have nothing to do. */
bool controls_are_idle(const Controls *controls);

#endif
