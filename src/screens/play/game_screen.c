#include "screens/play/game_screen.h"

#include "screens/menus/descent_screens.h"
#include "screens/menus/title_screen.h"
#include "screens/play/game_view.h"
#include "screens/play/map_screen.h"
#include "screens/play/result_screens.h"
#include "screens/play/spectator.h"
#include "screens/screen_stack.h"
#include "session/flow/game_flow.h"
#include "ui/window_size.h"

/* NULL while the game can be played. A room goes on to its next round by itself. */
static const ScreenDef *screen_for_session(const Session *session)
{
    static const ScreenDef *const by_phase[PHASE_COUNT] = {
        [PHASE_WON] = &tally_screen, [PHASE_LOST] = &death_screen};

    if (session->role == ROLE_TITLE)
        return &title_screen;
    if (session_is_spectating(session))
        return NULL;
    if (run_has_one_life(session->run) && (session->is_finished || run_is_over(session->run)))
        return &descent_over_screen;
    if (session->is_finished)
        return &ending_screen;
    return session_is_multiplayer(session) ? NULL : by_phase[session->run->game.phase];
}

static void enter(Screen *screen)
{
    const ScreenContext *context = screen->context;
    const ScreenDef *wanted = context->flow->session.role == ROLE_EDITOR
                                  ? context->editor.screen
                                  : screen_for_session(&context->flow->session);

    if (wanted != NULL)
        screen_stack_push(context->stack, wanted);
}

/* The controls have already had the keys that are held. */
static bool take_key(Screen *screen, const ScreenKey *key)
{
    const bool is_glance = key->action == ACTION_LOOK_UP || key->action == ACTION_LOOK_DOWN;

    if (is_glance && key->event.phase == KEY_PRESSED) {
        gaze_glance(&screen->context->flow->session.camera, key->action == ACTION_LOOK_UP ? 1 : -1);
        hud_invalidate(&screen->context->flow->hud);
        return true;
    }
    if (session_is_spectating(&screen->context->flow->session))
        return spectator_keys_take(screen->context, key);
    if (map_screen_take_travel_key(screen->context, key))
        return true;
    return key->is_fresh && controls_perform(&screen->context->flow->keys.controls, key->action);
}

static void take_mouse(Screen *screen, const MouseEvent *event, bool is_of_drag)
{
    const ScreenContext *context = screen->context;
    const Window *window = context->window;
    const bool is_press = is_of_drag && event->phase == MOUSE_PRESSED;

    if (!window_size_is_playable(window->cols, window->rows))
        return;
    if (is_press)
        key_source_end_journey(&context->flow->keys);
    if (is_press && event->row >= game_view_rows(context))
        screen_stack_push(context->stack, &map_screen);
    else if (!session_is_spectating(&context->flow->session))
        mouse_look_event(&context->flow->keys.controls.mouse, event, window->cols,
                         context->settings->values[SETTING_MOUSE_SPEED]);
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
    .mouse = take_mouse,
    .draw = draw,
    .picture_signature = picture_signature,
    .runs_game = true,
    .has_controls = true,
    .allows_game_keys = true,
};
