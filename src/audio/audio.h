/*
 * Effects and music, piped to a player program. This is all that other layers include.
 *
 * Nothing here waits for that program or reports a failure: without one, the game is silent.
 * The process must ignore SIGPIPE, since the program may exit at any time.
 */
#ifndef DIMHALL_AUDIO_AUDIO_H
#define DIMHALL_AUDIO_AUDIO_H

#include "audio/sound_ids.h"
#include "base/sound_clip.h"

typedef struct AudioEngine AudioEngine;

typedef struct {
    char *command; /* owned */
    Tune tune;
    bool running;
    AudioEngine *engine; /* owned; NULL until it first runs */
} Audio;

/*
 * Copies `command`, which `sh -c` will run with s16le stereo at 22050 Hz on its standard input.
 * "" means the first of the stock programs that works. Starts and synthesises nothing yet.
 */
void audio_init(Audio *audio, const char *command);

/* Kills and reaps the player program, and frees all else. */
void audio_free(Audio *audio);

/*
 * Idempotent. The program starts at the first true. False fades out what is sounding and pauses the
 * tune. After that and a second of silence, nothing is written until the next true.
 */
void audio_set_running(Audio *audio, bool running, Micros now);

/* Idempotent. A new tune plays from its start, as soon as the audio is running, and loops. */
void audio_set_tune(Audio *audio, Tune tune);

/* Starts an effect. Ignored when not running. */
void audio_play(Audio *audio, Sound sound, PlaybackParams params);

/* Starts a clip, which must last until audio_stop_sounds or audio_free. Ignored unless running. */
void audio_play_clip(Audio *audio, const SoundClip *clip, PlaybackParams params);

/* Fades out the effects that are playing. Their clips may be freed at once. */
void audio_stop_sounds(Audio *audio);

/* Writes the sound that is due. It may be called early, and as often as is convenient. */
void audio_update(Audio *audio, Micros now);

/* When to call audio_update again, which may be in the past. NEVER if there is nothing to do. */
Micros audio_deadline(const Audio *audio);

#endif
