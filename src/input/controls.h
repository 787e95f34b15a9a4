/* Turns keys and mouse into one command per tick. Pure, with time passed in. */
#ifndef DIMHALL_INPUT_CONTROLS_H
#define DIMHALL_INPUT_CONTROLS_H

#include "game/game.h"
#include "input/bindings.h"
#include "input/key_repeat.h"

enum { MAX_KEYS_DOWN = 16 };

typedef struct {
    Key key; /* KEY_NONE if the slot is free */
    Action action;
} KeyDown;

typedef struct {
    ActionSet held;     /* during the last tick */
    ActionSet pressed;  /* began in the last tick */
    ActionSet released; /* ended in the last tick */
    bool always_run;    /* running is the default, and the run key walks */

    bool has_releases; /* the terminal reports them, so `down` is used and not `repeat` */
    KeyDown down[MAX_KEYS_DOWN];
    KeyRepeat repeat;
    ActionSet taps;    /* since the last tick: each counts even if it is already over */
    bool shifted;      /* the last key came with Shift */
    int turning_ticks; /* since a turn key last went down or up, until the turn is at full speed */
    Angle drag;        /* the mouse's turn since the last tick */
    uint8_t weapon;    /* for the next Command: a WeaponKind plus one, or 0 */
} Controls;

void controls_init(Controls *controls);

/* Call it for every key event. `action` is what the key is bound to, or ACTION_NONE. */
void controls_key(Controls *controls, const KeyEvent *event, Action action, Micros now);

/* Holds an action for the next tick alone, as a mouse click does. It is not ACTION_NONE. */
void controls_tap(Controls *controls, Action action);

/* Adds a turn to the next tick, as a mouse drag does. */
void controls_drag(Controls *controls, Angle turn);

/* Has the next tick's command ask for this weapon. */
void controls_choose_weapon(Controls *controls, WeaponKind weapon);

/* Lets go of every key, and drops the taps and drags that no tick has used. */
void controls_release_all(Controls *controls);

/* Says whether the terminal reports releases. A change lets go of everything. */
void controls_set_releases(Controls *controls, bool has_releases);

/* The command for the next tick. It uses up the taps, the drag and the choice of weapon. */
Command controls_tick(Controls *controls);

/* True if the next tick would have nothing to do. */
bool controls_are_idle(const Controls *controls);

#endif
