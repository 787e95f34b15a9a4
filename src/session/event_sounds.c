#include "session/event_sounds.h"

#include "level/level_rules.h"
#include "level/rules/rule_sets.h"

#include <assert.h>
#include <math.h>

static Sound sound_of_weapon(int weapon)
{
    static const Sound sounds[] = {
        [ATTACK_SOUND_SWING] = SOUND_POLE,
        [ATTACK_SOUND_SINGLE_SHOT] = SOUND_PISTOL,
        [ATTACK_SOUND_RAPID_SHOT] = SOUND_REPEATER,
        [ATTACK_SOUND_VOLLEY] = SOUND_ORGAN,
    };
    static_assert(COUNT_OF(sounds) == ATTACK_SOUND_COUNT, "every AttackSound needs a Sound");

    return sounds[weapon_info[weapon].sound];
}

static Sound sound_of_alert(int enemy)
{
    static const Sound sounds[] = {
        [ALERT_SOUND_SHOUT] = SOUND_ALERT,
        [ALERT_SOUND_BARK] = SOUND_BARK,
    };
    static_assert(COUNT_OF(sounds) == ALERT_SOUND_COUNT, "every AlertSound needs a Sound");

    return sounds[enemy_info[enemy].alert_sound];
}

static Sound sound_of_pickup(int item)
{
    const ItemDef *def = &rule_sets_current()->items[item];

    if (def->opens_lock != LOCK_NONE)
        return SOUND_KEY;
    if (def->is_treasure)
        return SOUND_TREASURE;
    return def->health > 0 ? SOUND_HEALTH : SOUND_AMMO;
}

static Sound sound_of_lamp(int lamp)
{
    return lamp == LAMP_GREAT ? SOUND_GREAT_LAMP : SOUND_LAMP;
}

static Sound sound_of_step(int hazard)
{
    return hazard == HAZARD_WATER ? SOUND_SPLASH : SOUND_GRAVEL;
}

static float pitch_of_enemy(int enemy)
{
    return (float)enemy_info[enemy].pitch_percent / 100;
}

/* Each tumbler rings higher than the last. */
static float pitch_of_tumbler(int tumbler)
{
    static const float step = 0.25F;

    return 1 + step * (float)tumbler;
}

/* The sound of one kind of event. Its functions are given the event's detail. */
typedef struct {
    Sound (*choose_sound)(int detail); /* NULL to play `sound` */
    float (*choose_pitch)(int detail); /* NULL to play it as it was made */
    Sound sound;
    bool is_silent;
    bool ignores_distance;
} EventSound;

static const EventSound event_sounds[] = {
    [GAME_EVENT_PLAYER_ATTACK] = {.choose_sound = sound_of_weapon},
    [GAME_EVENT_OUT_OF_AMMO] = {.sound = SOUND_EMPTY},
    [GAME_EVENT_ENEMY_HURT] = {.sound = SOUND_HIT, .choose_pitch = pitch_of_enemy},
    [GAME_EVENT_KILL] = {.sound = SOUND_KILL, .choose_pitch = pitch_of_enemy},
    [GAME_EVENT_ALERT] = {.choose_sound = sound_of_alert, .choose_pitch = pitch_of_enemy},
    [GAME_EVENT_WIND_UP] = {.sound = SOUND_WIND_UP, .choose_pitch = pitch_of_enemy},
    [GAME_EVENT_ENEMY_SHOT] = {.sound = SOUND_ENEMY_SHOT, .choose_pitch = pitch_of_enemy},
    [GAME_EVENT_BITE] = {.sound = SOUND_BITE, .choose_pitch = pitch_of_enemy},
    [GAME_EVENT_FIREBALL] = {.sound = SOUND_FIREBALL, .choose_pitch = pitch_of_enemy},
    [GAME_EVENT_PLAYER_HURT] = {.sound = SOUND_HURT, .ignores_distance = true},
    [GAME_EVENT_DEATH] = {.sound = SOUND_DEATH},
    [GAME_EVENT_DOOR_OPEN] = {.sound = SOUND_DOOR_OPEN},
    [GAME_EVENT_DOOR_SHUT] = {.sound = SOUND_DOOR_SHUT},
    [GAME_EVENT_LOCKED] = {.sound = SOUND_LOCKED},
    [GAME_EVENT_SECRET] = {.sound = SOUND_SECRET},
    [GAME_EVENT_PICKUP] = {.choose_sound = sound_of_pickup},
    [GAME_EVENT_LIFE] = {.sound = SOUND_LIFE},
    [GAME_EVENT_TUMBLER_SET] = {.sound = SOUND_TUMBLER, .choose_pitch = pitch_of_tumbler},
    [GAME_EVENT_TUMBLER_MISSED] = {.sound = SOUND_MISS},
    [GAME_EVENT_UNLOCKED] = {.sound = SOUND_KEY},
    [GAME_EVENT_NOTE] = {.is_silent = true},
    [GAME_EVENT_EXIT] = {.sound = SOUND_EXIT},
    [GAME_EVENT_FRAG] = {.sound = SOUND_KILL},
    [GAME_EVENT_LAMP_LIT] = {.choose_sound = sound_of_lamp},
    [GAME_EVENT_LAMP_OUT] = {.sound = SOUND_SNUFF},
    [GAME_EVENT_CANNOT_LIGHT] = {.sound = SOUND_EMPTY},
    [GAME_EVENT_SHUTTER] = {.sound = SOUND_SHUTTER},
    [GAME_EVENT_DOUSED] = {.sound = SOUND_SNUFF},
    [GAME_EVENT_REKINDLED] = {.sound = SOUND_KINDLE},
    [GAME_EVENT_FLARE] = {.sound = SOUND_KINDLE},
    [GAME_EVENT_EXIT_SHUT] = {.sound = SOUND_LOCKED},
    [GAME_EVENT_EXIT_OPEN] = {.sound = SOUND_SECRET, .ignores_distance = true},
    [GAME_EVENT_REINFORCEMENT] = {.sound = SOUND_SUMMONS},
    [GAME_EVENT_GIVE_UP] = {.sound = SOUND_GIVE_UP},
    [GAME_EVENT_BLOCKED] = {.sound = SOUND_CLANG},
    [GAME_EVENT_SHIELD_BROKEN] = {.sound = SOUND_CRASH},
    [GAME_EVENT_BURST] = {.sound = SOUND_CRASH},
    [GAME_EVENT_CHARGE] = {.sound = SOUND_ROAR},
    [GAME_EVENT_STUNNED] = {.sound = SOUND_CRASH},
    [GAME_EVENT_BOSS_PHASE] = {.sound = SOUND_ROAR, .ignores_distance = true},
    [GAME_EVENT_LENS] = {.sound = SOUND_LIFE},
    [GAME_EVENT_REVIVED] = {.sound = SOUND_LAMP},
    [GAME_EVENT_BRINK] = {.is_silent = true},
    [GAME_EVENT_DROP] = {.sound = SOUND_DOOR_SHUT},
    [GAME_EVENT_LEVER] = {.sound = SOUND_LEVER},
    [GAME_EVENT_PLATE] = {.sound = SOUND_PLATE},
    [GAME_EVENT_GATE] = {.sound = SOUND_GATE},
    [GAME_EVENT_LIFT] = {.sound = SOUND_LIFT},
    [GAME_EVENT_SIGNAL] = {.sound = SOUND_PLATE, .ignores_distance = true},
    [GAME_EVENT_NEEDS_SIGNAL] = {.sound = SOUND_LOCKED},
    [GAME_EVENT_POUR] = {.sound = SOUND_POUR},
    [GAME_EVENT_CANNOT_POUR] = {.sound = SOUND_EMPTY},
    [GAME_EVENT_BARRICADE] = {.sound = SOUND_BLAZE},
    [GAME_EVENT_NEEDS_FIRE] = {.sound = SOUND_LOCKED},
    [GAME_EVENT_IGNITE] = {.sound = SOUND_BLAZE},
    [GAME_EVENT_CASK] = {.sound = SOUND_POUR},
    [GAME_EVENT_LAMP_FELL] = {.sound = SOUND_CRASH},
    [GAME_EVENT_SNUFF] = {.sound = SOUND_SNUFF},
    [GAME_EVENT_RELIT] = {.sound = SOUND_KINDLE},
    [GAME_EVENT_THROW] = {.sound = SOUND_POLE},
    [GAME_EVENT_CLATTER] = {.sound = SOUND_CLATTER},
    [GAME_EVENT_LOUD_STEP] = {.choose_sound = sound_of_step},
    [GAME_EVENT_SUSPICION] = {.sound = SOUND_SUSPICION, .choose_pitch = pitch_of_enemy},
    [GAME_EVENT_FALL] = {.sound = SOUND_DOOR_SHUT},
};
static_assert(COUNT_OF(event_sounds) == GAME_EVENT_COUNT, "every GameEventKind needs a row");

/* The level's own clip for an event, or NULL if it has none. */
static const SoundClip *find_level_clip(const Level *level, const GameEvent *event)
{
    static const struct {
        enum { NO_CLIP, ONE_CLIP, CLIP_PER_DETAIL } layout;
        int first; /* an index into Level.sounds */
    } clips[GAME_EVENT_COUNT] = {
        [GAME_EVENT_ALERT] = {.layout = CLIP_PER_DETAIL, .first = LEVEL_SOUND_ALERT},
        [GAME_EVENT_ENEMY_SHOT] = {.layout = CLIP_PER_DETAIL, .first = LEVEL_SOUND_ATTACK},
        [GAME_EVENT_KILL] = {.layout = CLIP_PER_DETAIL, .first = LEVEL_SOUND_DEATH},
        [GAME_EVENT_PLAYER_ATTACK] = {.layout = CLIP_PER_DETAIL, .first = LEVEL_SOUND_WEAPON},
        [GAME_EVENT_PICKUP] = {.layout = CLIP_PER_DETAIL, .first = LEVEL_SOUND_ITEM},
        [GAME_EVENT_EXIT] = {.layout = CLIP_PER_DETAIL, .first = LEVEL_SOUND_EXIT},
        [GAME_EVENT_DOOR_OPEN] = {.layout = ONE_CLIP, .first = LEVEL_SOUND_DOOR_OPEN},
        [GAME_EVENT_DOOR_SHUT] = {.layout = ONE_CLIP, .first = LEVEL_SOUND_DOOR_SHUT},
        [GAME_EVENT_SECRET] = {.layout = ONE_CLIP, .first = LEVEL_SOUND_SECRET},
        [GAME_EVENT_PLAYER_HURT] = {.layout = ONE_CLIP, .first = LEVEL_SOUND_HURT},
    };

    if (clips[event->kind].layout == NO_CLIP)
        return NULL;

    const int offset = clips[event->kind].layout == CLIP_PER_DETAIL ? event->detail : 0;
    const SoundClip *clip = &level->sounds[clips[event->kind].first + offset];
    return clip->samples != NULL ? clip : NULL;
}

/* An enemy that the level has added sounds as the kind that it is like. */
static GameEvent as_heard(const Level *level, GameEvent event)
{
    if (event_sounds[event.kind].choose_pitch == pitch_of_enemy)
        event.detail = (int)rules_stock_enemy(level_rules(level), (EnemyKind)event.detail);
    return event;
}

void event_sounds_play(Audio *audio, const Level *level, const GameEvent *event,
                       const Player *player)
{
    static const float half_gain_tiles = 7;
    static const float min_gain = 0.15F;
    const EventSound *row = &event_sounds[event->kind];
    const GameEvent heard = as_heard(level, *event);
    const SoundClip *clip = find_level_clip(level, &heard);
    const Vec seen = vec_relative_to(player->position, player->facing, event->position);
    const float tiles = hypotf(fixed_to_float(seen.x), fixed_to_float(seen.y));
    PlaybackParams params = {.pitch = 1,
                             .gain =
                                 row->ignores_distance ? 1 : powf(0.5F, tiles / half_gain_tiles),
                             .pan = fixed_to_float(seen.y) / (tiles + 1)};

    if (row->is_silent || params.gain < min_gain)
        return;
    if (clip != NULL) {
        audio_play_clip(audio, clip, params);
        return;
    }

    const Sound sound = row->choose_sound != NULL ? row->choose_sound(heard.detail) : row->sound;
    if (row->choose_pitch != NULL)
        params.pitch = row->choose_pitch(heard.detail);
    audio_play(audio, sound, params);
}
