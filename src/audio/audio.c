#include "audio/audio.h"

#include "audio/player_program.h"
#include "audio/sequencer.h"
#include "audio/sound_effects.h"
#include "audio/tunes.h"
#include "base/file.h"
#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* How far ahead of the clock we write: enough to ride out a slow frame, too little to notice. */
static const Micros max_lead = MILLISECONDS(50);
static const Micros min_lead = MILLISECONDS(35);

/* A player program waits for its buffer to fill, so a second of silence follows each sound. */
enum { TRAILING_BLOCKS = PCM_RATE / PCM_BLOCK_FRAMES };

enum { FADE_BLOCKS = MIXER_FADE_FRAMES / PCM_BLOCK_FRAMES + 1 };

/* The ends of voices that were stopped. They are rendered at once, since their clips may go. */
typedef struct {
    StereoFrame blocks[FADE_BLOCKS][PCM_BLOCK_FRAMES]; /* a ring; silent where it is not in use */
    int next;
    int blocks_left;
} Fade;

struct AudioEngine {
    PlayerProgram program;
    Sequencer music;
    Mixer effects;
    Fade fade;
    SoundClip clips[SOUND_COUNT]; /* each is made when it is first played */

    /* The stream since its last break. Counting frames keeps rounding from adding up. */
    Micros started;
    int64_t frames_written;
    int silent_blocks_left; /* to write after the last sound */
};

void audio_init(Audio *audio, const char *command)
{
    *audio = (Audio){.command = file_data_copy(command, strlen(command)).bytes};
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

static bool is_sounding(const Audio *audio)
{
    const AudioEngine *engine = audio->engine;

    return engine->fade.blocks_left > 0 || !mixer_is_silent(&engine->effects) ||
           (audio->running && !sequencer_is_silent(&engine->music));
}

static bool has_more_to_write(const Audio *audio)
{
    if (audio->engine == NULL || player_program_is_gone(&audio->engine->program))
        return false;
    return audio->engine->silent_blocks_left > 0 || is_sounding(audio);
}

/* Leaves the mixer silent. To cut a voice off in the middle of a wave would click. */
static void fade_take_voices(Fade *fade, Mixer *mixer)
{
    mixer_fade_out(mixer);
    for (int i = 0; !mixer_is_silent(mixer); i++) {
        mixer_render(mixer, fade->blocks[(fade->next + i) % FADE_BLOCKS], PCM_BLOCK_FRAMES);
        fade->blocks_left = int_max(fade->blocks_left, i + 1);
    }
}

static void fade_take_block(Fade *fade, StereoFrame block[PCM_BLOCK_FRAMES])
{
    memcpy(block, fade->blocks[fade->next], sizeof fade->blocks[0]);
    memset(fade->blocks[fade->next], 0, sizeof fade->blocks[0]);
    fade->next = (fade->next + 1) % FADE_BLOCKS;
    fade->blocks_left = int_max(fade->blocks_left - 1, 0);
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

static void pause_engine(AudioEngine *engine, Micros now)
{
    fade_take_voices(&engine->fade, &engine->effects);
    fade_take_voices(&engine->fade, &engine->music.mixer);

    /* The stream has run out, as it does while we are suspended, so there is nothing to fade. */
    if (stream_end(engine) <= now) {
        engine->fade = (Fade){0};
        engine->silent_blocks_left = 0;
    }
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
    if (!running)
        pause_engine(audio->engine, now);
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
        fade_take_voices(&audio->engine->fade, &audio->engine->effects);
}

static void write_block(Audio *audio)
{
    AudioEngine *engine = audio->engine;
    StereoFrame block[PCM_BLOCK_FRAMES];
    uint8_t bytes[PCM_BLOCK_BYTES];

    engine->silent_blocks_left =
        is_sounding(audio) ? TRAILING_BLOCKS : engine->silent_blocks_left - 1;
    fade_take_block(&engine->fade, block);
    if (audio->running)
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
    if (player_program_replace_if_failed(&engine->program))
        start_probing_program(engine, now);

    /* The stream has run out. Making up for the gap would delay every later sound. */
    if (stream_end(engine) < now)
        restart_stream(engine, now);
    while (has_more_to_write(audio) && stream_end(engine) < now + max_lead)
        write_block(audio);
}

Micros audio_deadline(const Audio *audio)
{
    if (!has_more_to_write(audio))
        return NEVER;
    return micros_max(stream_end(audio->engine) - min_lead, audio->engine->started);
}
