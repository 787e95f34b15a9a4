#include "session/event_sounds.h"

#include "game/rules.h"

#include <math.h>

#define SILENT SOUND_COUNT

static Sound sound_of_pickup(ItemKind kind)
{
    if (item_keys(kind) != 0)
        return SOUND_KEY;
    if (item_is_treasure(kind))
        return SOUND_TREASURE;
    return item_defs[kind].health > 0 ? SOUND_HEALTH : SOUND_AMMO;
}

static Sound sound_of(const GameEvent *event)
{
    static const Sound shots[WEAPON_COUNT] = {SOUND_POLE, SOUND_PISTOL, SOUND_REPEATER,
                                              SOUND_ORGAN};
    static const Sound sounds[GAME_EVENT_COUNT] = {
        [GAME_EVENT_EMPTY] = SOUND_EMPTY,
        [GAME_EVENT_HIT] = SOUND_HIT,
        [GAME_EVENT_KILL] = SOUND_KILL,
        [GAME_EVENT_ALERT] = SOUND_ALERT,
        [GAME_EVENT_WIND_UP] = SOUND_WIND_UP,
        [GAME_EVENT_ENEMY_SHOT] = SOUND_ENEMY_SHOT,
        [GAME_EVENT_BITE] = SOUND_BITE,
        [GAME_EVENT_FIREBALL] = SOUND_FIREBALL,
        [GAME_EVENT_HURT] = SOUND_HURT,
        [GAME_EVENT_DEATH] = SOUND_DEATH,
        [GAME_EVENT_DOOR_OPEN] = SOUND_DOOR_OPEN,
        [GAME_EVENT_DOOR_SHUT] = SOUND_DOOR_SHUT,
        [GAME_EVENT_LOCKED] = SOUND_LOCKED,
        [GAME_EVENT_SECRET] = SOUND_SECRET,
        [GAME_EVENT_LIFE] = SOUND_LIFE,
        [GAME_EVENT_TUMBLER] = SOUND_TUMBLER,
        [GAME_EVENT_MISS] = SOUND_MISS,
        [GAME_EVENT_UNLOCKED] = SOUND_KEY,
        [GAME_EVENT_NOTE] = SILENT,
        [GAME_EVENT_EXIT] = SOUND_EXIT,
        [GAME_EVENT_FRAG] = SOUND_KILL,
    };

    if (event->kind == GAME_EVENT_SHOT)
        return shots[event->detail];
    if (event->kind == GAME_EVENT_PICKUP)
        return sound_of_pickup((ItemKind)event->detail);
    return event->kind == GAME_EVENT_ALERT && event->detail == ENEMY_HOUND ? SOUND_BARK
                                                                           : sounds[event->kind];
}

/* Each enemy has its own voice, and each tumbler rings higher than the last. */
static float pitch_of(const GameEvent *event)
{
    static const float voices[ENEMY_COUNT] = {1, 1, 0.85F, 1.35F, 0.7F, 0.55F};
    static const float tumbler_step = 0.25F;

    if (event->kind >= GAME_EVENT_HIT && event->kind <= GAME_EVENT_FIREBALL)
        return voices[event->detail];
    return event->kind == GAME_EVENT_TUMBLER ? 1 + tumbler_step * (float)event->detail : 1;
}

/* NULL if the level has brought none for this. */
static const SoundClip *recording_of(const Level *level, const GameEvent *event)
{
    static const struct {
        GameEventKind kind;
        int first;
        bool by_detail;
    } sounds[] = {
        {GAME_EVENT_ALERT, LEVEL_SOUND_ALERT, true},
        {GAME_EVENT_ENEMY_SHOT, LEVEL_SOUND_ATTACK, true},
        {GAME_EVENT_KILL, LEVEL_SOUND_DEATH, true},
        {GAME_EVENT_SHOT, LEVEL_SOUND_WEAPON, true},
        {GAME_EVENT_PICKUP, LEVEL_SOUND_ITEM, true},
        {GAME_EVENT_EXIT, LEVEL_SOUND_EXIT, true},
        {GAME_EVENT_DOOR_OPEN, LEVEL_SOUND_DOOR_OPEN},
        {GAME_EVENT_DOOR_SHUT, LEVEL_SOUND_DOOR_SHUT},
        {GAME_EVENT_SECRET, LEVEL_SOUND_SECRET},
        {GAME_EVENT_HURT, LEVEL_SOUND_HURT},
    };

    for (int i = 0; i < COUNT_OF(sounds); i++) {
        if (sounds[i].kind != event->kind)
            continue;

        const SoundClip *clip =
            &level->sounds[sounds[i].first + (sounds[i].by_detail ? event->detail : 0)];
        return clip->samples != NULL ? clip : NULL;
    }
    return NULL;
}

void event_sounds_play(Audio *audio, const Level *level, const GameEvent *event,
                       const Player *player)
{
    static const float half_gain_cells = 7;
    static const float faintest = 0.15F;
    const Vec seen = vec_seen_from(player->position, player->facing, event->where);
    const float cells = hypotf(fixed_to_float(seen.x), fixed_to_float(seen.y));
    const float gain = event->kind == GAME_EVENT_HURT ? 1 : powf(0.5F, cells / half_gain_cells);
    const float pan = fixed_to_float(seen.y) / (cells + 1);
    const SoundClip *recording = recording_of(level, event);

    if (gain < faintest)
        return;
    if (recording != NULL)
        audio_play_clip(audio, recording, (SoundParams){1, gain, pan});
    else if (sound_of(event) != SILENT)
        audio_play(audio, sound_of(event), (SoundParams){pitch_of(event), gain, pan});
}
