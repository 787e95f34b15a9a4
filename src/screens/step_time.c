#include "screens/step_time.h"

bool step_time_is_on(const ScreenContext *context)
{
    const Session *session = context->session;

    return context->settings->values[SETTING_TIME] == TIME_STEP && session->role == ROLE_PLAYER &&
           !session_is_multiplayer(session);
}

bool step_time_is_waiting(const ScreenContext *context)
{
    const Player *player = run_player(context->session->run);
    const ShadowLockState lock = player->shadow_lock.state;

    /* An attack takes its full time, and neither a death nor a tumbler's rest asks for anything. */
    const bool is_busy = player->cooldown_ticks > 0 || !player_is_alive(player) ||
                         lock == SHADOW_LOCK_CAUGHT || lock == SHADOW_LOCK_MISSED;

    return step_time_is_on(context) && !is_busy && !key_source_is_acting(context->keys);
}
