/* Turns keys and mouse into one command per tick. Pure, with time passed in. */
#ifndef DIMHALL_INPUT_CONTROLS_H
#define DIMHALL_INPUT_CONTROLS_H

#include "input/bindings.h"
#include "input/held_keys.h"
#include "input/mouse_look.h"
#include "input/step_turns.h"
#include "input/tapped_keys.h"
#include "input/turn_round.h"

/* A cruise walks on with no key held, until a wall is in the way or an opponent comes into view. */
typedef struct {
    bool is_on;
    bool has_begun; /* a tick has run since it was turned on */
    Vec position;   /* at the last tick */
    int blocked_ticks;
    int opponents_in_view; /* at the last tick; these do not stop it, so it can charge or flee */
} Cruise;

typedef struct {
    bool has_releases; /* the terminal reports them, so `held` is used and not `tapped` */
    bool always_run;   /* running is the default, and the run key walks */
    bool is_step_time; /* the clock waits for the player, so turns take as few ticks as they can */
    bool is_shifted;   /* the last key came with Shift */
    KeyRepeat repeat;

    HeldKeys held;
    TappedKeys tapped;
    StepTurns step_turns;
    MouseLook mouse;
    Cruise cruise;
    TurnRound turn_round;
    Command presses; /* for the next tick: a use, a weapon, a throw and the like */
    int busy_ticks;  /* a press counts as acting for this long, so step time lets it take effect */
} Controls;

void controls_init(Controls *controls);

/* Call it for every key event. `action` is what the key is bound to, or ACTION_NONE. */
void controls_key(Controls *controls, const KeyEvent *event, Action action, Micros now);

/* Carries out an action that happens once for each press. False if it is not a control. */
bool controls_perform(Controls *controls, Action action);

/* Lets go of every key and button, and ends whatever was going on. */
void controls_release_all(Controls *controls);

/* Says whether the terminal reports releases. A change lets go of everything. */
void controls_set_releases(Controls *controls, bool has_releases);

/* The command for the next tick. Call it once after each tick of `game`, whose events it reads. */
Command controls_tick(Controls *controls, const Game *game, int seat);

/* The actions that are going on with nothing held, which the player must be told of. */
ActionSet controls_ongoing(const Controls *controls);

/* True if the player is doing nothing, and is not holding the key to wait. */
bool controls_are_idle(const Controls *controls);

#endif
