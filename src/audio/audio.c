#include "audio/audio.h"

#include "audio/player_program.h"
#include "audio/sequencer.h"
#include "audio/sound_effects.h"
#include "audio/tunes.h"
#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* How far ahead of the clock we write: enough to ride out a slow frame, too little to notice. */
static const Micros max_lead = MILLISECONDS(50);
static const Micros min_lead = MILLISECONDS(35);

/* A player program waits for its buffer to fill, so a second of silence follows each sound. */
enum { TRAILING_BLOCKS = PCM_RATE / PCM_BLOCK_FRAMES };

struct AudioEngine {
    PlayerProgram program;
    Sequencer music;
    Mixer effects;
    SoundClip clips[SOUND_COUNT]; /* each is made when it is first played */

    /* The stream since its last break. Counting frames keeps rounding from adding up. */
    Micros started;
    int64_t frames_written;
    int silent_blocks_left; /* to write after the last sound */
};

void audio_init(Audio *audio, const char *command)
{
    const size_t size = strlen(command) + 1;

    *audio = (Audio){.command = NEW(char, size)};
    memcpy(audio->command, command, size);
}

void audio_free(Audio *audio)
{
    AudioEngine *engine = audio->engine;

    if (engine != NULL) {
        player_program_close(&engine->program);
        sequencer_free(&engine->music);
        for (int i = 0; i < SOUND_COUNT; i++)
            free(engine->clips[i].samples);
    }
    free(engine);
    free(audio->command);
    *audio = (Audio){0};
}

static bool is_audible(const Audio *audio)
{
    return audio->running && !player_program_is_gone(&audio->engine->program);
}

static bool is_sounding(const AudioEngine *engine)
{
    return !mixer_is_silent(&engine->effects) || !sequencer_is_silent(&engine->music);
}

static bool has_more_to_write(const AudioEngine *engine)
{
    return engine->silent_blocks_left > 0 || is_sounding(engine);
}

/* When what has been written will have been played. */
static Micros stream_end(const AudioEngine *engine)
{
    return engine->started + pcm_duration(engine->frames_written);
}

static void restart_stream(AudioEngine *engine, Micros now)
{
    engine->started = now;
    engine->frames_written = 0;
}

/* Even with nothing to play, a new program is sent silence, to find out whether it lasts. */
static void start_probing_program(AudioEngine *engine, Micros now)
{
    restart_stream(engine, now);
    engine->silent_blocks_left = TRAILING_BLOCKS;
}

void audio_set_running(Audio *audio, bool running, Micros now)
{
    if (running == audio->running)
        return;
    audio->running = running;

    if (audio->engine == NULL) {
        audio->engine = NEW(AudioEngine, 1);
        player_program_open(&audio->engine->program, audio->command);
        sequencer_start(&audio->engine->music, &tune_scores[audio->tune]);
        start_probing_program(audio->engine, now);
    }
    if (!running) {
        audio->engine->effects = (Mixer){0};
        audio->engine->music.mixer = (Mixer){0};
    }
}

void audio_set_tune(Audio *audio, Tune tune)
{
    assert(tune < TUNE_COUNT);
    if (tune == audio->tune)
        return;
    audio->tune = tune;
    if (audio->engine != NULL)
        sequencer_start(&audio->engine->music, &tune_scores[tune]);
}

void audio_play(Audio *audio, Sound sound, PlaybackParams params)
{
    assert(sound < SOUND_COUNT);
    if (!is_audible(audio))
        return;

    SoundClip *clip = &audio->engine->clips[sound];
    if (clip->samples == NULL)
        *clip = synth_render(&sound_recipes[sound], PCM_RATE);
    mixer_play(&audio->engine->effects, clip, params);
}

void audio_play_clip(Audio *audio, const SoundClip *clip, PlaybackParams params)
{
    if (is_audible(audio))
        mixer_play(&audio->engine->effects, clip, params);
}

void audio_stop_sounds(Audio *audio)
{
    if (audio->engine != NULL)
        audio->engine->effects = (Mixer){0};
}

static void write_block(AudioEngine *engine)
{
    StereoFrame block[PCM_BLOCK_FRAMES] = {0};
    uint8_t bytes[PCM_BLOCK_BYTES];

    engine->silent_blocks_left =
        is_sounding(engine) ? TRAILING_BLOCKS : engine->silent_blocks_left - 1;
    sequencer_render(&engine->music, block, PCM_BLOCK_FRAMES);
    mixer_render(&engine->effects, block, PCM_BLOCK_FRAMES);
    pcm_encode(block, bytes);
    player_program_write(&engine->program, bytes);
    engine->frames_written += PCM_BLOCK_FRAMES;
}

void audio_update(Audio *audio, Micros now)
{
    AudioEngine *engine = audio->engine;

    if (engine == NULL)
        return;
    if (player_program_replace_if_exited(&engine->program))
        start_probing_program(engine, now);
    if (!is_audible(audio))
        return;

    /* The stream has run out. Making up for the gap would delay every later sound. */
    if (stream_end(engine) < now)
        restart_stream(engine, now);
    while (has_more_to_write(engine) && stream_end(engine) < now + max_lead)
        write_block(engine);
}

Micros audio_deadline(const Audio *audio)
{
    if (!is_audible(audio) || !has_more_to_write(audio->engine))
        return NEVER;
    return micros_max(stream_end(audio->engine) - min_lead, audio->engine->started);
}
