#include "app/sound_control.h"

#include <stdlib.h>

static bool is_sound_wanted(const Frontend *frontend)
{
    const SoundMode mode = (SoundMode)frontend->settings.values[SETTING_SOUND];

    if (frontend->context.paths->is_hosted)
        return false;

    /* Over SSH the sound would come out of the server. */
    if (mode == SOUND_MODE_AUTO)
        return getenv("SSH_CONNECTION") == NULL && getenv("SSH_TTY") == NULL;
    return mode == SOUND_MODE_ON;
}

static Tune tune_of(const Frontend *frontend)
{
    static const Tune tunes[MUSIC_COUNT] = {
        [MUSIC_KEEP] = TUNE_KEEP,
        [MUSIC_CRYPT] = TUNE_CRYPT,
        [MUSIC_FORGE] = TUNE_FORGE,
        [MUSIC_BOSS] = TUNE_BOSS,
    };

    if (frontend->flow.session.role == ROLE_DEMO || frontend->stack.top->def->plays_title_music)
        return TUNE_TITLE;
    return tunes[frontend->flow.session.run->level.music];
}

void sound_control_update(Frontend *frontend, Micros now)
{
    const bool has_sound =
        frontend_is_running(frontend) || frontend->stack.top->def->plays_title_music;
    const bool is_player_here = frontend->has_had_input && !frontend->is_unfocused;

    audio_set_tune(&frontend->audio, tune_of(frontend));
    audio_set_running(&frontend->audio, has_sound && is_player_here && is_sound_wanted(frontend),
                      now);
    audio_update(&frontend->audio, now);
}
