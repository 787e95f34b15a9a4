#include "screens/play/step_time.h"

#include "game/light/lamps.h"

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

    /* An attack, a lamp's bloom, a death and a tumbler's rest all play out by themselves. */
    const bool is_busy =
        player->cooldown_ticks > 0 || !lamps_are_still(&context->session->run->game) ||
        !player_is_alive(player) || lock == SHADOW_LOCK_CAUGHT || lock == SHADOW_LOCK_MISSED;

    return step_time_is_on(context) && !is_busy && !key_source_is_acting(context->keys);
}
