#include "input/actions.h"

#include <assert.h>
#include <limits.h>

static_assert(ACTION_COUNT <= sizeof(ActionSet) * CHAR_BIT, "an ActionSet has a bit for each");

#define MOVES(along, way) .is_held = true, .axis = (along), .direction = (way)
#define SELECTS(kind) .selects_weapon = true, .weapon = (kind)

const ActionDef action_defs[ACTION_COUNT] = {
    [ACTION_FORWARD] = {.name = "forward",
                        .label = "Walk forward",
                        .default_keys = {'w', KEY_ARROW_UP},
                        MOVES(AXIS_WALK, 1)},
    [ACTION_BACK] = {.name = "back",
                     .label = "Walk back",
                     .default_keys = {'s', KEY_ARROW_DOWN},
                     MOVES(AXIS_WALK, -1)},
    [ACTION_STRAFE_LEFT] = {.name = "strafe-left",
                            .label = "Step left",
                            .default_keys = {'a'},
                            MOVES(AXIS_STRAFE, -1)},
    [ACTION_STRAFE_RIGHT] = {.name = "strafe-right",
                             .label = "Step right",
                             .default_keys = {'d'},
                             MOVES(AXIS_STRAFE, 1)},
    [ACTION_TURN_LEFT] = {.name = "turn-left",
                          .label = "Turn left",
                          .default_keys = {KEY_ARROW_LEFT, 'j'},
                          MOVES(AXIS_TURN, -1)},
    [ACTION_TURN_RIGHT] = {.name = "turn-right",
                           .label = "Turn right",
                           .default_keys = {KEY_ARROW_RIGHT, 'l'},
                           MOVES(AXIS_TURN, 1)},
    [ACTION_TURN_ROUND] = {.name = "turn-round",
                           .label = "Face, turn round",
                           .default_keys = {'x'},
                           .generation = 1},
    [ACTION_LOOK_UP] = {.name = "look-up", .label = "Look up", .default_keys = {KEY_PAGE_UP}},
    [ACTION_LOOK_DOWN] = {.name = "look-down",
                          .label = "Look down",
                          .default_keys = {KEY_PAGE_DOWN}},
    [ACTION_CRUISE] = {.name = "cruise", .label = "Cruise", .default_keys = {'c'}, .generation = 1},
    [ACTION_RUN] = {.name = "run", .label = "Run", .default_keys = {KEY_SHIFT}, .is_held = true},
    [ACTION_FIRE] = {.name = "fire", .label = "Fire", .default_keys = {' '}, .is_held = true},
    [ACTION_USE] = {.name = "use",
                    .label = "Open, light, pull",
                    .default_keys = {'e', KEY_RETURN},
                    .is_held = true},
    [ACTION_SHUTTER] = {.name = "shutter",
                        .label = "Shutter lantern",
                        .default_keys = {'f'},
                        .generation = 1},
    [ACTION_FLARE] = {.name = "flare",
                      .label = "Throw a flare",
                      .default_keys = {'g'},
                      .generation = 1},
    [ACTION_STONE] = {.name = "stone",
                      .label = "Throw a stone",
                      .default_keys = {'h'},
                      .generation = 2},
    [ACTION_POUR] = {.name = "pour", .label = "Pour oil", .default_keys = {'n'}, .generation = 2},
    [ACTION_WAIT] = {.name = "wait",
                     .label = "Let time pass",
                     .default_keys = {'z'},
                     .is_held = true},
    [ACTION_ALWAYS_RUN] = {.name = "always-run", .label = "Always run", .default_keys = {'r'}},
    [ACTION_WEAPON_1] = {.name = "weapon-1",
                         .label = "Pole",
                         .default_keys = {'1'},
                         SELECTS(WEAPON_POLE)},
    [ACTION_WEAPON_2] = {.name = "weapon-2",
                         .label = "Pistol",
                         .default_keys = {'2'},
                         SELECTS(WEAPON_PISTOL)},
    [ACTION_WEAPON_3] = {.name = "weapon-3",
                         .label = "Repeater",
                         .default_keys = {'3'},
                         SELECTS(WEAPON_REPEATER)},
    [ACTION_WEAPON_4] = {.name = "weapon-4",
                         .label = "Organ gun",
                         .default_keys = {'4'},
                         SELECTS(WEAPON_ORGAN)},
    [ACTION_MAP] = {.name = "map", .label = "Map", .default_keys = {KEY_TAB}},
    [ACTION_EXPLORE] = {.name = "explore",
                        .label = "Explore",
                        .default_keys = {'o'},
                        .generation = 1},
    [ACTION_LAMP] = {.name = "lamp",
                     .label = "Go to a lamp",
                     .default_keys = {'u'},
                     .generation = 1},
    [ACTION_STAIRS] = {.name = "stairs", .label = "Go to the stairs", .default_keys = {'>'}},
    [ACTION_ZOOM_IN] = {.name = "zoom-in", .label = "Zoom the map in", .default_keys = {'+', '='}},
    [ACTION_ZOOM_OUT] = {.name = "zoom-out", .label = "Zoom the map out", .default_keys = {'-'}},
    [ACTION_CHAT] = {.name = "chat", .label = "Chat", .default_keys = {'t'}},
    [ACTION_SCORES] = {.name = "scores", .label = "Room's scores", .default_keys = {'b'}},
    [ACTION_LOOK] = {.name = "look", .label = "Next look", .default_keys = {'v'}},
    [ACTION_LINK] = {.name = "link", .label = "Link, position", .default_keys = {'i'}},
    [ACTION_PAUSE] = {.name = "pause", .label = "Pause", .default_keys = {'p'}},
    [ACTION_HELP] = {.name = "help", .label = "Help", .default_keys = {'?'}},
    [ACTION_MENU] = {.name = "menu", .label = "Menu", .default_keys = {KEY_ESCAPE}},
    [ACTION_QUIT] = {.name = "quit", .label = "Quit", .default_keys = {'q'}},
};

const char *action_name(Action action)
{
    assert(action < ACTION_COUNT);
    return action_defs[action].name;
}

const char *action_label(Action action)
{
    assert(action < ACTION_COUNT);
    return action_defs[action].label;
}

bool action_is_held(Action action)
{
    return action != ACTION_NONE && action_defs[action].is_held;
}

MoveAxis action_axis(Action action)
{
    return action != ACTION_NONE ? action_defs[action].axis : AXIS_NONE;
}
