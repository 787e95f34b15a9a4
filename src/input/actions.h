/* The things that a player can do with a key, and the facts about each. */
#ifndef DIMHALL_INPUT_ACTIONS_H
#define DIMHALL_INPUT_ACTIONS_H

#include "level/kinds.h"
#include "term/input/event.h"

/* The help and the menu of keys list them in this order. */
typedef enum {
    ACTION_FORWARD,
    ACTION_BACK,
    ACTION_STRAFE_LEFT,
    ACTION_STRAFE_RIGHT,
    ACTION_TURN_LEFT,
    ACTION_TURN_RIGHT,
    ACTION_TURN_ROUND,
    ACTION_LOOK_UP,
    ACTION_LOOK_DOWN,
    ACTION_CRUISE,
    ACTION_RUN,
    ACTION_FIRE,
    ACTION_USE,
    ACTION_SHUTTER,
    ACTION_FLARE,
    ACTION_STONE,
    ACTION_POUR,
    ACTION_WAIT,
    ACTION_ALWAYS_RUN,
    ACTION_WEAPON_1,
    ACTION_WEAPON_2,
    ACTION_WEAPON_3,
    ACTION_WEAPON_4,
    ACTION_MAP,
    ACTION_EXPLORE,
    ACTION_LAMP,
    ACTION_STAIRS,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_CHAT,
    ACTION_SCORES,
    ACTION_LOOK,
    ACTION_LINK,
    ACTION_PAUSE,
    ACTION_HELP,
    ACTION_MENU,
    ACTION_QUIT,
    ACTION_COUNT,
    ACTION_NONE = ACTION_COUNT,
} Action;

enum { MAX_KEYS_PER_ACTION = 4 };

/* A way of moving. Each has two actions, which are opposites. */
typedef enum { AXIS_NONE, AXIS_WALK, AXIS_STRAFE, AXIS_TURN, AXIS_COUNT } MoveAxis;

typedef struct {
    const char *name;  /* in the settings file after "key-", and between braces in a hint */
    const char *label; /* in the help and the menu */
    Key default_keys[MAX_KEYS_PER_ACTION];
    MoveAxis axis;
    int direction;     /* along `axis`: 1 for forward or right, and -1 for back or left */
    WeaponKind weapon; /* if `selects_weapon` */
    bool selects_weapon;
    bool is_held; /* it lasts while its key is down; any other happens once for each press */

    /* A letter that was added later gives way to the spares, in keymap.h, of earlier actions. */
    int generation;
} ActionDef;

enum { ACTION_GENERATIONS = 3 };

extern const ActionDef action_defs[ACTION_COUNT];

/* Bit n stands for action n. */
typedef uint64_t ActionSet;

static inline ActionSet action_bit(Action action)
{
    return (ActionSet)1 << action;
}

/* The name in the action's row. `action` is not ACTION_NONE. */
const char *action_name(Action action);

/* The label in the action's row. `action` is not ACTION_NONE. */
const char *action_label(Action action);

/* Whether the action lasts while its key is down. False for ACTION_NONE. */
bool action_is_held(Action action);

/* AXIS_NONE for ACTION_NONE. */
MoveAxis action_axis(Action action);

#endif
