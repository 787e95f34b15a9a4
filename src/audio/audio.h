/*
 * Effects and music, piped to a player program. This is all that other layers include.
 *
 * Nothing here waits for that program or reports a failure: without one, the game is silent.
 * The process must ignore SIGPIPE, since the program may exit at any time.
 */
#ifndef DIMHALL_AUDIO_AUDIO_H
#define DIMHALL_AUDIO_AUDIO_H

#include "base/sound_clip.h"

typedef enum Sound {
    SOUND_POLE, /* the melee weapon */
    SOUND_PISTOL,
    SOUND_REPEATER,
    SOUND_ORGAN, /* the gun of many barrels */
    SOUND_EMPTY,
    SOUND_HIT,
    SOUND_KILL,
    SOUND_ALERT,
    SOUND_BARK,
    SOUND_WIND_UP,
    SOUND_ENEMY_SHOT,
    SOUND_BITE,
    SOUND_FIREBALL,
    SOUND_HURT,
    SOUND_DEATH,
    SOUND_DOOR_OPEN,
    SOUND_DOOR_SHUT,
    SOUND_LOCKED,
    SOUND_SECRET,
    SOUND_HEALTH,
    SOUND_AMMO,
    SOUND_TREASURE,
    SOUND_KEY,
    SOUND_LIFE,
    SOUND_TUMBLER, /* a good try at a shadow lock */
    SOUND_MISS,    /* a failed try at a shadow lock */
    SOUND_EXIT,
    SOUND_MENU,
    SOUND_COUNT
} Sound;

typedef enum Tune {
    TUNE_NONE,
    TUNE_TITLE,
    TUNE_KEEP,
    TUNE_CRYPT,
    TUNE_FORGE,
    TUNE_BOSS,
    TUNE_COUNT
} Tune;

/* How to play a sound. Values out of range are taken as the nearest in range. */
typedef struct {
    float pitch; /* a factor of speed, from 1/8 to 8: 1 is as made */
    float gain;  /* from 0 to 1 */
    float pan;   /* from -1, left, to 1, right */
} SoundParams;

typedef struct AudioEngine AudioEngine;

typedef struct {
    char *command; /* owned */
    Tune tune;
    bool running;
    AudioEngine *engine; /* owned; NULL until it first runs */
} Audio;

/*
 * Copies `command`, which `sh -c` will run with s16le stereo at 22050 Hz on its standard input.
 * "" means the first of pw-cat, pacat and aplay that works. Starts and synthesises nothing yet.
 */
void audio_init(Audio *audio, const char *command);

/* Kills and reaps the player program, and frees all else. */
void audio_free(Audio *audio);

/*
 * Idempotent. The program starts at the first true. False drops the effects that are playing and
 * pauses the tune, and nothing is written until the next true.
 */
void audio_set_running(Audio *audio, bool running, Micros now);

/* Idempotent. A new tune plays from its start, as soon as the audio is running, and loops. */
void audio_set_tune(Audio *audio, Tune tune);

/* Starts an effect. Ignored when not running. */
void audio_play(Audio *audio, Sound sound, SoundParams params);

/* Starts a borrowed clip, which must last until audio_stop_sounds or audio_free, if running. */
void audio_play_clip(Audio *audio, const SoundClip *clip, SoundParams params);

/* Drops the effects that are playing. */
void audio_stop_sounds(Audio *audio);

/* Writes the sound that is due. It may be called early, and as often as is convenient. */
void audio_update(Audio *audio, Micros now);

/* When to call audio_update again, which may be in the past. NEVER if there is nothing to do. */
Micros audio_deadline(const Audio *audio);

#endif
