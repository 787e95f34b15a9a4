#include "app/event_sounds.h"

#include "game/rules.h"

#include <math.h>
#include <stdlib.h>

#define SILENT SOUND_COUNT

static Sound sound_of_pickup(ItemKind kind)
{
    if (item_keys(kind) != 0)
        return SOUND_KEY;
    if (item_is_treasure(kind))
        return SOUND_TREASURE;
    return gifts[kind].health > 0 ? SOUND_HEALTH : SOUND_AMMO;
}

static Sound sound_of(const GameEvent *event)
{
    static const Sound shots[WEAPON_COUNT] = {SOUND_POLE, SOUND_PISTOL, SOUND_REPEATER,
                                              SOUND_ORGAN};
    static const Sound sounds[ON_COUNT] = {
        [ON_EMPTY] = SOUND_EMPTY,
        [ON_HIT] = SOUND_HIT,
        [ON_KILL] = SOUND_KILL,
        [ON_ALERT] = SOUND_ALERT,
        [ON_WIND_UP] = SOUND_WIND_UP,
        [ON_ENEMY_SHOT] = SOUND_ENEMY_SHOT,
        [ON_BITE] = SOUND_BITE,
        [ON_FIREBALL] = SOUND_FIREBALL,
        [ON_HURT] = SOUND_HURT,
        [ON_DEATH] = SOUND_DEATH,
        [ON_DOOR_OPEN] = SOUND_DOOR_OPEN,
        [ON_DOOR_SHUT] = SOUND_DOOR_SHUT,
        [ON_LOCKED] = SOUND_LOCKED,
        [ON_SECRET] = SOUND_SECRET,
        [ON_LIFE] = SOUND_LIFE,
        [ON_TUMBLER] = SOUND_TUMBLER,
        [ON_MISS] = SOUND_MISS,
        [ON_UNLOCKED] = SOUND_KEY,
        [ON_NOTE] = SILENT,
        [ON_EXIT] = SOUND_EXIT,
        [ON_FRAG] = SOUND_KILL,
    };

    if (event->kind == ON_SHOT)
        return shots[event->detail];
    if (event->kind == ON_PICKUP)
        return sound_of_pickup((ItemKind)event->detail);
    return event->kind == ON_ALERT && event->detail == ENEMY_HOUND ? SOUND_BARK
                                                                   : sounds[event->kind];
}

/* Each enemy has its own voice, and each tumbler rings higher than the last. */
static float pitch_of(const GameEvent *event)
{
    static const float voices[ENEMY_COUNT] = {1, 1, 0.85F, 1.35F, 0.7F, 0.55F};
    static const float tumbler_step = 0.25F;

    if (event->kind >= ON_HIT && event->kind <= ON_FIREBALL)
        return voices[event->detail];
    return event->kind == ON_TUMBLER ? 1 + tumbler_step * (float)event->detail : 1;
}

/* NULL if the level has brought none for this. */
static const Clip *recording_of(const Level *level, const GameEvent *event)
{
    static const struct {
        GameEventKind kind;
        int first;
        bool by_detail;
    } recordings[] = {
        {ON_ALERT, RECORDING_ALERT, true},   {ON_ENEMY_SHOT, RECORDING_ATTACK, true},
        {ON_KILL, RECORDING_DEATH, true},    {ON_SHOT, RECORDING_WEAPON, true},
        {ON_PICKUP, RECORDING_ITEM, true},   {ON_EXIT, RECORDING_EXIT, true},
        {ON_DOOR_OPEN, RECORDING_DOOR_OPEN}, {ON_DOOR_SHUT, RECORDING_DOOR_SHUT},
        {ON_SECRET, RECORDING_SECRET},       {ON_HURT, RECORDING_HURT},
    };

    for (int i = 0; i < COUNT_OF(recordings); i++) {
        if (recordings[i].kind != event->kind)
            continue;

        const Clip *clip =
            &level->recordings[recordings[i].first + (recordings[i].by_detail ? event->detail : 0)];
        return clip->samples != NULL ? clip : NULL;
    }
    return NULL;
}

void earshot_play(Audio *audio, const Level *level, const GameEvent *event, const Player *player)
{
    static const float half_gain_cells = 7;
    static const float faintest = 0.15F;
    const Vec seen = vec_seen_from(player->position, player->facing, event->where);
    const float cells = hypotf(fixed_to_float(seen.x), fixed_to_float(seen.y));
    const float gain = event->kind == ON_HURT ? 1 : powf(0.5F, cells / half_gain_cells);
    const float pan = fixed_to_float(seen.y) / (cells + 1);
    const Clip *recording = recording_of(level, event);

    if (gain < faintest)
        return;
    if (recording != NULL)
        audio_play_clip(audio, recording, (Voicing){1, gain, pan});
    else if (sound_of(event) != SILENT)
        audio_play(audio, sound_of(event), (Voicing){pitch_of(event), gain, pan});
}

/* Over SSH the sound would come out of the server. */
static bool is_wanted(const Settings *settings)
{
    const SoundMode mode = (SoundMode)settings->values[SETTING_SOUND];

    return mode == SOUND_MODE_ON || (mode == SOUND_MODE_AUTO && getenv("SSH_CONNECTION") == NULL &&
                                     getenv("SSH_TTY") == NULL);
}

void earshot_update(Play *play, Micros now)
{
    static const Tune tunes[MOOD_COUNT] = {TUNE_KEEP, TUNE_CRYPT, TUNE_FORGE, TUNE_BOSS};
    const Mode mode = play->page.mode;
    const bool between_floors = mode == MODE_TALLY || mode == MODE_ENDING;
    const bool live = play_is_running(play) || between_floors;

    audio_set_tune(&play->audio, play->role == ROLE_TITLE || between_floors
                                     ? TUNE_TITLE
                                     : tunes[play->quest->level.mood]);
    audio_set_running(&play->audio,
                      live && play->heard_key && !play->unfocused && !play_is_hosted(play) &&
                          is_wanted(&play->settings),
                      now);
    audio_update(&play->audio, now);
}
