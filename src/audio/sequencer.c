#include "audio/sequencer.h"

#include <stdlib.h>

void sequencer_free(Sequencer *sequencer)
{
    for (int i = 0; i < INSTRUMENT_COUNT; i++)
        free(sequencer->clips[i].samples);
    *sequencer = (Sequencer){0};
}

void sequencer_start(Sequencer *sequencer, const MusicScore *score)
{
    mixer_fade_out(&sequencer->mixer);
    sequencer->score = score->parts[0].words != NULL ? score : NULL;
    sequencer->frames_to_next_step = 0;
    for (int i = 0; i < MAX_MUSIC_PARTS; i++)
        sequencer->cursors[i] = score->parts[i].words;
}

bool sequencer_is_silent(const Sequencer *sequencer)
{
    return sequencer->score == NULL && mixer_is_silent(&sequencer->mixer);
}

static int step_frames(const MusicScore *score)
{
    return (int)pcm_frames(MILLISECONDS(score->step_ms));
}

static void play_note(Sequencer *sequencer, const MusicPart *part, MusicNote note)
{
    const InstrumentDef *def = &instrument_defs[part->instrument];
    const float own_hz = (float)def->recipe.layers[0].from_hz;
    const PlaybackParams params = {.pitch = note.hz > 0 ? note.hz / own_hz : 1,
                                   .gain = part->gain * note.loudness,
                                   .pan = part->pan};
    /* A note ends a little early, so that a repeat of it is heard as a new note. */
    const int held_frames = note.steps * step_frames(sequencer->score) - MIXER_FADE_FRAMES / 2;
    SoundClip *clip = &sequencer->clips[part->instrument];

    if (clip->samples == NULL)
        *clip = synth_render(&def->recipe, def->rate);
    if (def->damped)
        mixer_play_for(&sequencer->mixer, clip, params, held_frames);
    else
        mixer_play(&sequencer->mixer, clip, params);
}

static void play_step(Sequencer *sequencer)
{
    for (int i = 0; i < MAX_MUSIC_PARTS && sequencer->cursors[i] != NULL; i++) {
        const MusicPart *part = &sequencer->score->parts[i];
        const MusicNote note = music_notation_read_step(&sequencer->cursors[i]);

        if (note.loudness > 0)
            play_note(sequencer, part, note);
        if (*sequencer->cursors[i] == '\0')
            sequencer->cursors[i] = part->words;
    }
    sequencer->frames_to_next_step = step_frames(sequencer->score);
}

void sequencer_render(Sequencer *sequencer, StereoFrame frames[], int count)
{
    if (sequencer->score == NULL) {
        mixer_render(&sequencer->mixer, frames, count);
        return;
    }
    for (int done = 0; done < count;) {
        if (sequencer->frames_to_next_step == 0)
            play_step(sequencer);

        const int span_frames = int_min(count - done, sequencer->frames_to_next_step);
        mixer_render(&sequencer->mixer, frames + done, span_frames);
        sequencer->frames_to_next_step -= span_frames;
        done += span_frames;
    }
}
