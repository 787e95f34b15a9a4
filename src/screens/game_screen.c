#include "screens/game_screen.h"

#include "screens/game_mouse.h"
#include "screens/game_view.h"
#include "screens/result_screens.h"
#include "screens/screen_stack.h"
#include "screens/title_screen.h"

/* NULL while the game can be played. A room goes on to its next round by itself. */
static const ScreenDef *screen_for_session(const Session *session)
{
    static const ScreenDef *const by_phase[PHASE_COUNT] = {
        [PHASE_WON] = &tally_screen, [PHASE_LOST] = &death_screen};

    if (session->role == ROLE_DEMO)
        return &title_screen;
    if (session->is_finished)
        return &ending_screen;
    return session_is_multiplayer(session) ? NULL : by_phase[session->run->game.phase];
}

static void enter(Screen *screen)
{
    const ScreenDef *wanted = screen_for_session(screen->context->session);

    if (wanted != NULL)
        screen_stack_push(screen->context->stack, wanted);
}

/* Keys that are held never come this far: the controls have them. */
static bool take_key(Screen *screen, const ScreenKey *key)
{
    if (!key->is_fresh || key->action == ACTION_NONE || !action_defs[key->action].selects_weapon)
        return false;
    controls_choose_weapon(&screen->context->keys->controls, action_defs[key->action].weapon);
    return true;
}

static void draw(const Screen *screen, const DrawTarget *target)
{
    game_view_draw(screen->context, target);
}

static Hash picture_signature(Screen *screen, Renderer *renderer)
{
    return game_view_signature(screen->context, renderer, screen->state);
}

const ScreenDef game_screen = {
    .state_size = sizeof(ViewSignatureCache),
    .enter = enter,
    .key = take_key,
    .mouse = game_mouse,
    .draw = draw,
    .picture_signature = picture_signature,
    .runs_game = true,
    .allows_game_keys = true,
};
