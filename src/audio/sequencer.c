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
    sequencer->frames_to_step = 0;
    for (int i = 0; i < SCORE_PARTS; i++)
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

static void play_note(Sequencer *sequencer, const Part *part, ScoreNote note)
{
    const InstrumentSpec *spec = &instrument_specs[part->instrument];
    const float own_hz = (float)spec->recipe.layers[0].from_hz;
    const SoundParams voicing = {.pitch = note.hz > 0 ? note.hz / own_hz : 1,
                                 .gain = part->gain * note.force,
                                 .pan = part->pan};
    /* Letting go a little early parts a note from its repeat. */
    const int held = note.steps * step_frames(sequencer->score) - MIXER_FADE_FRAMES / 2;
    SoundClip *clip = &sequencer->clips[part->instrument];

    if (clip->samples == NULL)
        *clip = synth_render(&spec->recipe, spec->rate);
    if (spec->damped)
        mixer_play_for(&sequencer->mixer, clip, voicing, held);
    else
        mixer_play(&sequencer->mixer, clip, voicing);
}

static void take_step(Sequencer *sequencer)
{
    for (int i = 0; i < SCORE_PARTS && sequencer->cursors[i] != NULL; i++) {
        const Part *part = &sequencer->score->parts[i];
        const ScoreNote note = score_read(&sequencer->cursors[i]);

        if (note.force > 0)
            play_note(sequencer, part, note);
        if (*sequencer->cursors[i] == '\0')
            sequencer->cursors[i] = part->words;
    }
    sequencer->frames_to_step = step_frames(sequencer->score);
}

void sequencer_render(Sequencer *sequencer, Stereo frames[], int count)
{
    if (sequencer->score == NULL) {
        mixer_render(&sequencer->mixer, frames, count);
        return;
    }
    for (int done = 0; done < count;) {
        if (sequencer->frames_to_step == 0)
            take_step(sequencer);

        const int run = int_min(count - done, sequencer->frames_to_step);
        mixer_render(&sequencer->mixer, frames + done, run);
        sequencer->frames_to_step -= run;
        done += run;
    }
}
