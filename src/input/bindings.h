/* What the player can do, and which keys do it. */
#ifndef DIMHALL_INPUT_BINDINGS_H
#define DIMHALL_INPUT_BINDINGS_H

#include "base/error.h"
#include "term/event.h"

/* Those that can be held come first, with opposites side by side. */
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

enum { HELD_ACTION_COUNT = ACTION_ALWAYS_RUN, MAX_KEYS_PER_ACTION = 4, KEY_LIST_CAPACITY = 48 };

/* Bit n stands for action n. */
typedef uint32_t ActionSet;

static inline ActionSet action_bit(Action action)
{
    return (ActionSet)1 << action;
}

typedef struct {
    Key keys[ACTION_COUNT][MAX_KEYS_PER_ACTION]; /* KEY_NONE where there are fewer */
} Bindings;

Bindings bindings_default(void);

/* By position. Failing that, by symbol, for actions that are not held. ACTION_NONE if unbound. */
Action bindings_find(const Bindings *bindings, const KeyEvent *event);

/* Gives an action the keys named in `list`, which is cut up, and takes them from any other. */
bool bindings_set(Bindings *bindings, Action action, char *list, Error *error);

/* Takes `key` from any other action. False, changing nothing, if no settings file could name it. */
bool bindings_replace_first(Bindings *bindings, Action action, Key key);

/* Copies `text`, with the first key of the action in place of each {name}. */
void bindings_expand(const Bindings *bindings, const char *text, char *expanded, size_t capacity);

/* The action's keys as the help shows them, such as "W, Up". At most `max` of them. */
void bindings_describe(const Bindings *bindings, Action action, int max,
                       char text[KEY_LIST_CAPACITY]);

/* As in the settings file, and as in the help. */
const char *action_name(Action action);
const char *action_label(Action action);

#endif
