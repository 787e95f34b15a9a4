#include "session/flow/step_time.h"

#include "game/light/lamps.h"

bool step_time_is_on(const Session *session, const Settings *settings)
{
    return settings->values[SETTING_TIME] == TIME_STEP && session->role == ROLE_PLAYER &&
           !session_is_multiplayer(session);
}

bool step_time_is_waiting(const Session *session, const Settings *settings, const KeySource *keys)
{
    const Player *player = run_player(session->run);
    const ShadowLockState lock = player->shadow_lock.state;

    /* An attack, a lamp's bloom, a death and a tumbler's rest all play out by themselves. */
    const bool is_busy = player->cooldown_ticks > 0 || !lamps_are_still(&session->run->game) ||
                         !player_is_alive(player) || lock == SHADOW_LOCK_CAUGHT ||
                         lock == SHADOW_LOCK_MISSED;

    return step_time_is_on(session, settings) && !is_busy && !key_source_is_acting(keys);
}
