#include "screens/hotkeys.h"

#include "config/auto_style.h"
#include "screens/menus/game_menus.h"
#include "screens/menus/help_screen.h"
#include "screens/play/chat_screen.h"
#include "screens/play/map_screen.h"
#include "screens/screen_stack.h"
#include "session/flow/game_flow.h"

typedef struct {
    const ScreenDef *toggles;
    void (*perform)(const ScreenContext *context);
    bool needs_game; /* only where the top screen has `allows_game_keys` */
    bool needs_room;
    bool needs_part; /* not for one who only looks on */
} Hotkey;

static void toggle_always_run(const ScreenContext *context)
{
    Controls *controls = &context->flow->keys.controls;

    controls->always_run = !controls->always_run;
    hud_invalidate(&context->flow->hud);
}

static void toggle_scores(const ScreenContext *context)
{
    hud_toggle(&context->flow->hud, OVERLAY_SCORES);
}

static void toggle_link(const ScreenContext *context)
{
    hud_toggle(&context->flow->hud, OVERLAY_LINK);
}

/* For this game only, so it is not written to the settings file. */
static void next_look(const ScreenContext *context)
{
    const Look look = auto_style_next_look(context->window->style);

    context->settings->values[SETTING_LOOK] = (int)look;
    hud_set_news(&context->flow->hud, look_names[look]);
}

static const Hotkey hotkeys[ACTION_COUNT] = {
    [ACTION_ALWAYS_RUN] = {.perform = toggle_always_run},
    [ACTION_MAP] = {.toggles = &map_screen, .needs_game = true},
    [ACTION_CHAT] = {.toggles = &chat_screen,
                     .needs_game = true,
                     .needs_room = true,
                     .needs_part = true},
    [ACTION_SCORES] = {.perform = toggle_scores, .needs_room = true},
    [ACTION_LOOK] = {.perform = next_look},
    [ACTION_LINK] = {.perform = toggle_link},
    [ACTION_PAUSE] = {.toggles = &pause_screen, .needs_game = true},
    [ACTION_HELP] = {.toggles = &help_screen},
    [ACTION_MENU] = {.toggles = &game_menu_screen, .needs_game = true},
    [ACTION_QUIT] = {.toggles = &quit_screen},
};

static bool is_allowed(const ScreenContext *context, const Hotkey *hotkey)
{
    const ScreenDef *top = context->stack->top->def;

    if (hotkey->needs_room && !session_is_multiplayer(&context->flow->session))
        return false;
    if (hotkey->needs_part && session_is_spectating(&context->flow->session))
        return false;
    return !hotkey->needs_game || top->allows_game_keys || top == hotkey->toggles;
}

void hotkeys_perform(const ScreenContext *context, Action action)
{
    if (action == ACTION_NONE || !is_allowed(context, &hotkeys[action]))
        return;
    if (action == ACTION_MENU && context->flow->session.is_trial)
        context->editor.end_trial(context);
    else if (hotkeys[action].toggles != NULL)
        screen_stack_toggle(context->stack, hotkeys[action].toggles);
    else if (hotkeys[action].perform != NULL)
        hotkeys[action].perform(context);
}
