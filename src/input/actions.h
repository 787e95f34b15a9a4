/* The things that a player can do with a key, and the facts about each. */
#ifndef DIMHALL_INPUT_ACTIONS_H
#define DIMHALL_INPUT_ACTIONS_H

#include "level/kinds.h"
#include "term/event.h"

/* The help and the menu of keys list them in this order. */
typedef enum {
    ACTION_FORWARD,
    ACTION_BACK,
    ACTION_STRAFE_LEFT,
    ACTION_STRAFE_RIGHT,
    ACTION_TURN_LEFT,
    ACTION_TURN_RIGHT,
    ACTION_RUN,
    ACTION_FIRE,
    ACTION_USE,
    ACTION_ALWAYS_RUN,
    ACTION_WEAPON_1,
    ACTION_WEAPON_2,
    ACTION_WEAPON_3,
    ACTION_WEAPON_4,
    ACTION_MAP,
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
typedef enum { AXIS_NONE, AXIS_WALK, AXIS_STRAFE, AXIS_TURN } MoveAxis;

typedef struct {
    const char *name;  /* in the settings file after "key-", and between braces in a hint */
    const char *label; /* in the help and the menu */
    Key default_keys[MAX_KEYS_PER_ACTION];
    bool is_held; /* it lasts while its key is down; any other happens once for each press */
    MoveAxis axis;
    bool selects_weapon;
    WeaponKind weapon; /* if `selects_weapon` */
} ActionDef;

extern const ActionDef action_defs[ACTION_COUNT];

/* Bit n stands for action n. */
typedef uint32_t ActionSet;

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

/* Whether the action walks forward or back. False for ACTION_NONE. */
bool action_is_walk(Action action);

/* The other action on the same axis, or ACTION_NONE if it has no axis. */
Action action_opposite(Action action);

#endif
