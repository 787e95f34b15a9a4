#include "support/fixture.h"
#include "support/runner.h"

#include "audio/player_program.h"
#include "audio/sequencer.h"
#include "audio/sound_effects.h"
#include "audio/tunes.h"
#include "base/file.h"
#include "base/memory.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static const SoundParams plain = {.pitch = 1, .gain = 1};
static const float tolerance = 0.001F;

/* The mixer. */

enum { STEADY_COUNT = 4000 };

/* Half of full scale throughout, so that whatever varies is the mixer's doing. */
static SoundClip steady_clip(int rate)
{
    static int16_t samples[STEADY_COUNT];

    for (int i = 0; i < STEADY_COUNT; i++)
        samples[i] = INT16_MAX / 2;
    return (SoundClip){samples, STEADY_COUNT, rate};
}

static Stereo next_frame(Mixer *mixer)
{
    Stereo frame = {0};

    mixer_render(mixer, &frame, 1);
    return frame;
}

static const struct {
    int rate;
    float pitch;
    int frames;
} speeds[] = {{PCM_RATE, 1, 4000},    {PCM_RATE, 2, 2000},  {44100, 1, 2000},
              {7000, 1, 12600},       {11025, 0.5F, 16000}, {PCM_RATE, 0, 32000},
              {PCM_RATE, NAN, 32000}, {PCM_RATE, 1e9F, 500}};

START_TEST(rate_and_pitch_set_how_long_a_clip_lasts)
{
    const SoundClip clip = steady_clip(speeds[_i].rate);
    Mixer mixer = {0};
    int frames = 0;

    mixer_play(&mixer, &clip, (SoundParams){.pitch = speeds[_i].pitch, .gain = 1});
    for (; !mixer_is_silent(&mixer); frames++)
        next_frame(&mixer);
    ck_assert_int_le(abs(frames - speeds[_i].frames), 1);
}
END_TEST

START_TEST(a_slow_clip_is_interpolated)
{
    int16_t samples[] = {0, INT16_MAX};
    const SoundClip clip = {samples, COUNT_OF(samples), PCM_RATE / 2};
    const float expected[] = {0, 0.5F, 1, 0.5F, 0};
    Mixer mixer = {0};

    mixer_play(&mixer, &clip, (SoundParams){.pitch = 1, .gain = 1, .pan = -1});
    for (int i = 0; i < COUNT_OF(expected); i++)
        ck_assert_float_eq_tol(next_frame(&mixer).left, expected[i], tolerance);
}
END_TEST

static const struct {
    SoundParams voicing;
    Stereo heard;
} placings[] = {{{1, 1, -1}, {0.5F, 0}},
                {{1, 0.5F, 1}, {0, 0.25F}},
                {{1, 1, 0}, {0.3535F, 0.3535F}},
                {{1, 9, 9}, {0, 0.5F}},
                {{1, -1, 0}, {0, 0}}};

START_TEST(gain_and_pan_share_a_clip_between_the_ears)
{
    const SoundClip clip = steady_clip(PCM_RATE);
    Mixer mixer = {0};

    mixer_play(&mixer, &clip, placings[_i].voicing);

    const Stereo frame = next_frame(&mixer);
    ck_assert_float_eq_tol(frame.left, placings[_i].heard.left, tolerance);
    ck_assert_float_eq_tol(frame.right, placings[_i].heard.right, tolerance);
}
END_TEST

START_TEST(the_faintest_voice_gives_way_when_all_are_busy)
{
    const SoundClip clip = steady_clip(PCM_RATE);
    Mixer mixer = {0};

    for (int i = 0; i < MIXER_VOICES; i++)
        mixer_play(&mixer, &clip, (SoundParams){.pitch = 1, .gain = i == 5 ? 0.1F : 1, .pan = -1});
    mixer_play(&mixer, &clip, (SoundParams){.pitch = 1, .gain = 1, .pan = 1});

    const Stereo frame = next_frame(&mixer);
    ck_assert_float_eq_tol(frame.left, 0.5F * (MIXER_VOICES - 1), tolerance);
    ck_assert_float_eq_tol(frame.right, 0.5F, tolerance);
}
END_TEST

START_TEST(a_voice_that_is_cut_short_fades_without_a_click)
{
    const SoundClip clip = steady_clip(PCM_RATE);
    Mixer mixer = {0};

    mixer_play(&mixer, &clip, plain);

    float last = next_frame(&mixer).left;
    mixer_fade_out(&mixer);
    for (int i = 0; i <= MIXER_FADE_FRAMES; i++) {
        const float level = next_frame(&mixer).left;

        ck_assert_float_eq_tol(level, last, tolerance);
        last = level;
    }
    ck_assert(mixer_is_silent(&mixer));
}
END_TEST

static int sample_at(const uint8_t bytes[], int index)
{
    return (int16_t)(bytes[2 * index] | bytes[2 * index + 1] << 8);
}

START_TEST(overload_bends_and_never_wraps)
{
    Stereo block[PCM_BLOCK_FRAMES];
    uint8_t bytes[PCM_BLOCK_BYTES];

    for (int i = 0; i < PCM_BLOCK_FRAMES; i++)
        block[i] = (Stereo){(float)i / 4, (float)-i / 4};
    pcm_encode(block, bytes);
    ck_assert_int_eq(sample_at(bytes, 2), 8192);
    for (int i = 1; i < PCM_BLOCK_FRAMES; i++) {
        ck_assert_int_ge(sample_at(bytes, 2 * i), sample_at(bytes, 2 * (i - 1)));
        ck_assert_int_eq(sample_at(bytes, 2 * i + 1), -sample_at(bytes, 2 * i));
    }
}
END_TEST

/* The synthesiser. */

/* Returns the clip's size in bytes. */
static int check_recipe(const Recipe *recipe, int rate)
{
    const SoundClip clip = synth_render(recipe, rate);
    int64_t sum = 0;
    int peak = 0;

    ck_assert_int_gt(clip.count, 0);
    for (int i = 0; i < clip.count; i++) {
        sum += clip.samples[i];
        peak = int_max(peak, abs(clip.samples[i]));
    }
    ck_assert_int_le(abs(peak - INT16_MAX * recipe->peak / 100), 1);
    ck_assert_int_lt(llabs(sum / clip.count), peak / 200);
    ck_assert_int_eq(clip.samples[0], 0);
    ck_assert_int_eq(clip.samples[clip.count - 1], 0);
    free(clip.samples);
    return clip.count * (int)sizeof(int16_t);
}

START_TEST(every_clip_is_clean_and_together_they_are_small)
{
    enum { MAX_BYTES = 900 * 1024 };
    int bytes = 0;

    for (int i = 0; i < SOUND_COUNT; i++)
        bytes += check_recipe(&sound_recipes[i], PCM_RATE);
    for (int i = 0; i < INSTRUMENT_COUNT; i++)
        bytes += check_recipe(&instrument_specs[i].recipe, instrument_specs[i].rate);
    ck_assert_int_lt(bytes, MAX_BYTES);
}
END_TEST

/* The music. */

static const struct {
    const char *words;
    ScoreNote note;
} readings[] = {{"A4 B4", {440, 1, 1}}, {"C4 - | - .", {261.63F, 1, 3}},
                {"F#3 |", {185, 1, 1}}, {"Bb1 -", {58.27F, 1, 2}},
                {"X", {0, 1, 1}},       {"x .", {0, 0.5F, 1}},
                {". A4", {0, 0, 0}},    {"- -", {0, 0, 0}}};

START_TEST(a_word_reads_as_a_note)
{
    const char *cursor = readings[_i].words;
    const ScoreNote note = score_read(&cursor);

    ck_assert_float_eq_tol(note.hz, readings[_i].note.hz, 0.01F);
    ck_assert_float_eq(note.force, readings[_i].note.force);
    ck_assert_int_eq(note.steps, readings[_i].note.steps);
}
END_TEST

static const Tune tunes[] = {TUNE_TITLE, TUNE_KEEP, TUNE_CRYPT, TUNE_FORGE, TUNE_BOSS};

/* Fails on a slip of the pen: a word that means nothing, or a bar of the wrong length. */
static int count_steps(const char *words, int *bar_length)
{
    int steps = 0;

    for (const char *cursor = words; *cursor != '\0';) {
        const char *word = cursor;
        const ScoreNote note = score_read(&cursor);
        const bool ends_bar = memchr(word, '|', (size_t)(cursor - word)) != NULL;

        steps++;
        if (ends_bar && *bar_length == 0)
            *bar_length = steps;
        ck_assert_msg(ends_bar == (*bar_length > 0 && steps % *bar_length == 0), "at %s", word);
        ck_assert_msg(strchr("-.Xx", *word) != NULL || (note.hz > 50 && note.hz < 1000), "at %s",
                      word);
    }
    return steps;
}

START_TEST(the_parts_of_a_tune_fit_together_and_last_half_a_minute)
{
    const MusicScore *score = &tune_scores[tunes[_i]];
    int bar_length = 0;
    const int steps = count_steps(score->parts[0].words, &bar_length);

    ck_assert_int_ge(MILLISECONDS(steps * score->step_ms), 30 * SECOND);
    for (int i = 1; i < SCORE_PARTS && score->parts[i].words != NULL; i++) {
        const int part_steps = count_steps(score->parts[i].words, &bar_length);

        ck_assert(part_steps > 0 && steps % part_steps == 0);
    }
}
END_TEST

START_TEST(a_tune_plays_quietly_past_its_end_until_it_is_stopped)
{
    enum { SECONDS = 60 };
    static Stereo second[PCM_RATE];
    Sequencer sequencer = {0};

    sequencer_start(&sequencer, &tune_scores[tunes[_i]]);
    for (int i = 0; i < SECONDS; i++) {
        float peak = 0;

        memset(second, 0, sizeof second);
        sequencer_render(&sequencer, second, PCM_RATE);
        for (int j = 0; j < PCM_RATE; j++)
            peak = fmaxf(peak, fabsf(second[j].left));
        ck_assert_float_gt(peak, 0.01F);
        ck_assert_float_lt(peak, 0.2F);
    }
    sequencer_start(&sequencer, &tune_scores[TUNE_NONE]);
    sequencer_render(&sequencer, second, MIXER_FADE_FRAMES);
    ck_assert(sequencer_is_silent(&sequencer));
    sequencer_free(&sequencer);
}
END_TEST

START_TEST(a_note_sounds_on_its_step_at_its_pitch)
{
    enum { STEP = PCM_RATE / 2 };
    static const MusicScore score = {500, {{INSTRUMENT_FLUTE, 1, 0, ". A4 |"}}};
    static Stereo frames[2 * STEP];
    Sequencer sequencer = {0};
    int cycles = 0;

    sequencer_start(&sequencer, &score);
    sequencer_render(&sequencer, frames, COUNT_OF(frames));
    ck_assert_float_eq(frames[STEP].left, 0);
    ck_assert_float_ne(frames[STEP + 2].left, 0);

    /* A quarter of a second, after the breath at the start. */
    for (int i = STEP + STEP / 2; i < COUNT_OF(frames); i++)
        cycles += frames[i - 1].left <= 0 && frames[i].left > 0;
    ck_assert_int_le(abs(cycles - 440 / 4), 1);
    sequencer_free(&sequencer);
}
END_TEST

/* The player, which is always a stand-in: PATH holds only the test's own directory. */

enum { MAX_LEAD_FRAMES = PCM_RATE * 60 / 1000 };

#define RECORD "command -p cat >heard"
#define HANG "trap '' TERM HUP INT; echo >hung; command -p sleep 600"

static void open_audio(Audio *audio, const char *command)
{
    char here[PATH_CAPACITY];

    ck_assert_ptr_nonnull(getcwd(here, sizeof here));
    ck_assert_int_eq(setenv("PATH", here, 1), 0);
    signal(SIGPIPE, SIG_IGN);
    audio_init(audio, command);
}

/* Each notes its name in the file "tried". */
static void install_player(const char *name, const char *body)
{
    char script[PATH_CAPACITY];

    snprintf(script, sizeof script, "#!/bin/sh\necho %s >>tried\n%s\n", name, body);
    ck_assert_int_eq(chmod(fixture_write(name, script), S_IRWXU), 0);
}

static void nap(void)
{
    poll(NULL, 0, 1);
}

static int64_t size_of(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 ? status.st_size : 0;
}

static void await_size(const char *path, int64_t bytes)
{
    while (size_of(path) < bytes)
        nap();
}

static FileData read_whole(const char *path)
{
    FileData data;
    Error error;

    ck_assert_msg(file_read(&data, path, 1, &error), "%s", error.text);
    return data;
}

static void assert_holds(const char *path, const char *text)
{
    const FileData data = read_whole(path);

    ck_assert_str_eq(data.bytes, text);
    free(data.bytes);
}

/* Living or dead. */
static bool has_children(void)
{
    siginfo_t ending;

    return waitid(P_ALL, 0, &ending, WEXITED | WNOHANG | WNOWAIT) == 0 || errno != ECHILD;
}

/* Runs a stream that began at 0 as the game would, but never ahead of the recorder. */
static Micros follow_deadlines(Audio *audio, Micros until)
{
    Micros now = 0;

    while (audio_deadline(audio) <= until) {
        now = audio_deadline(audio);
        audio_update(audio, now);
        ck_assert_int_gt(audio_deadline(audio), now);
        await_size("heard", pcm_frames(now) * PCM_FRAME_BYTES);
    }
    return now;
}

/* Waits for the recording to hold more than silence, and returns the first sample that does. */
static int await_sound(void)
{
    await_size("heard", 1);
    for (;; nap()) {
        const FileData data = read_whole("heard");
        size_t at = 0;

        while (at < data.size && data.bytes[at] == 0)
            at++;
        free(data.bytes);
        if (at < data.size)
            return (int)(at / sizeof(int16_t));
    }
}

/* A sound on the right alone. Where it lands shows how many frames went before it. */
static int frames_before_marker(Audio *audio, Micros now)
{
    audio_play(audio, SOUND_PISTOL, (SoundParams){.pitch = 1, .gain = 1, .pan = 1});
    audio_update(audio, now);

    const int sample = await_sound();
    ck_assert_msg(sample % 2 == 1, "the first sound is not on the right alone");
    return sample / 2;
}

START_TEST(nothing_starts_before_the_first_run)
{
    Audio audio;

    open_audio(&audio, RECORD);
    audio_set_tune(&audio, TUNE_KEEP);
    audio_set_running(&audio, false, 0);
    audio_play(&audio, SOUND_MENU, plain);
    audio_update(&audio, 0);
    ck_assert(!has_children());
    ck_assert_int_eq(audio_deadline(&audio), NEVER);

    audio_set_running(&audio, true, SECOND);
    ck_assert_int_eq(audio_deadline(&audio), SECOND);
    audio_update(&audio, SECOND);
    ck_assert_int_lt(await_sound(), PCM_BLOCK_FRAMES);
    audio_free(&audio);
}
END_TEST

START_TEST(the_stream_keeps_a_little_ahead_of_the_clock)
{
    Audio audio;

    open_audio(&audio, RECORD);
    audio_set_running(&audio, true, 0);

    const Micros now = follow_deadlines(&audio, SECOND / 2);
    const int64_t lead = frames_before_marker(&audio, audio_deadline(&audio)) - pcm_frames(now);
    ck_assert_int_gt(lead, MAX_LEAD_FRAMES / 2);
    ck_assert_int_lt(lead, MAX_LEAD_FRAMES);
    audio_free(&audio);
}
END_TEST

START_TEST(a_stall_is_not_made_up_for)
{
    Audio audio;

    open_audio(&audio, RECORD);
    audio_set_running(&audio, true, 0);
    ck_assert_int_lt(frames_before_marker(&audio, 60 * SECOND), PCM_BLOCK_FRAMES);
    ck_assert_int_gt(audio_deadline(&audio), 60 * SECOND);
    ck_assert_int_lt(audio_deadline(&audio), 60 * SECOND + pcm_duration(MAX_LEAD_FRAMES));
    audio_free(&audio);
}
END_TEST

START_TEST(a_pause_writes_nothing_and_drops_effects)
{
    Audio audio;

    open_audio(&audio, RECORD);
    audio_set_running(&audio, true, 0);
    audio_play(&audio, SOUND_DEATH, plain);
    audio_set_running(&audio, false, 0);
    audio_play(&audio, SOUND_DEATH, plain);
    audio_update(&audio, 0);
    ck_assert_int_eq(audio_deadline(&audio), NEVER);

    audio_set_running(&audio, true, SECOND);
    ck_assert_int_lt(frames_before_marker(&audio, SECOND), PCM_BLOCK_FRAMES);
    audio_free(&audio);
}
END_TEST

START_TEST(silence_needs_no_updates_until_the_next_sound)
{
    Audio audio;

    open_audio(&audio, RECORD);
    audio_set_running(&audio, true, 0);
    follow_deadlines(&audio, 5 * SECOND);
    ck_assert_int_eq(audio_deadline(&audio), NEVER);
    audio_play(&audio, SOUND_MENU, plain);
    ck_assert_int_le(audio_deadline(&audio), 5 * SECOND);
    audio_free(&audio);
}
END_TEST

START_TEST(saying_the_same_again_changes_nothing)
{
    enum { COMPARED_BYTES = PCM_RATE / 4 * PCM_FRAME_BYTES };
    FileData takes[2];

    for (int take = 0; take < COUNT_OF(takes); take++) {
        Audio audio;

        open_audio(&audio, RECORD);
        for (Micros now = 0; now < SECOND / 2; now += MILLISECONDS(20)) {
            if (now == 0 || take == 1) {
                audio_set_tune(&audio, TUNE_BOSS);
                audio_set_running(&audio, true, now);
            }
            follow_deadlines(&audio, now);
        }
        audio_free(&audio);
        takes[take] = read_whole("heard");
        ck_assert_int_eq(remove("heard"), 0);
    }
    ck_assert_int_eq(memcmp(takes[0].bytes, takes[1].bytes, COMPARED_BYTES), 0);
    free(takes[0].bytes);
    free(takes[1].bytes);
}
END_TEST

static const struct {
    const char *pw_cat, *pacat; /* NULL if it is not installed */
    const char *tried;
} machines[] = {
    {RECORD, RECORD, "pw-cat\n"},
    {"case $* in *--raw*) exit 1;; esac; " RECORD, RECORD, "pw-cat\npw-cat\n"},
    {NULL, RECORD, "pacat\n"},
    {"exit 1", "exit 0", "pw-cat\npw-cat\npacat\naplay\n"},
    {NULL, "exec <&-; " HANG, "pacat\naplay\n"},
};

START_TEST(the_first_player_that_works_is_used)
{
    Audio audio;

    if (machines[_i].pw_cat != NULL)
        install_player("pw-cat", machines[_i].pw_cat);
    install_player("pacat", machines[_i].pacat);
    install_player("aplay", RECORD);
    open_audio(&audio, "");
    audio_set_tune(&audio, TUNE_TITLE);
    audio_set_running(&audio, true, 0);
    for (Micros now = 0; size_of("heard") == 0; now += MILLISECONDS(1)) {
        audio_update(&audio, now);
        nap();
    }
    assert_holds("tried", machines[_i].tried);
    audio_free(&audio);
    ck_assert(!has_children());
}
END_TEST

START_TEST(having_no_player_costs_nothing)
{
    Audio audio;

    open_audio(&audio, "");
    audio_set_tune(&audio, TUNE_TITLE);
    audio_set_running(&audio, true, 0);
    audio_play(&audio, SOUND_MENU, plain);
    while (has_children())
        audio_update(&audio, 0); /* some systems fork before they find the program missing */
    ck_assert_int_eq(audio_deadline(&audio), NEVER);
    audio_free(&audio);
}
END_TEST

START_TEST(a_command_that_fails_is_reaped_and_not_replaced)
{
    Audio audio;

    install_player("aplay", "exit 0");
    open_audio(&audio, "exit 1");
    audio_set_tune(&audio, TUNE_TITLE);
    audio_set_running(&audio, true, 0);
    for (; audio_deadline(&audio) != NEVER; nap())
        audio_update(&audio, 0);
    ck_assert(!has_children());
    ck_assert(!file_exists("tried"));
    audio_free(&audio);
}
END_TEST

START_TEST(a_hung_player_gets_little_and_dies_with_all_that_it_started)
{
    const uint8_t block[PCM_BLOCK_BYTES] = {0};
    Speaker speaker;
    int lifeline[2]; /* its children inherit this, so it ends when the last of them does */
    int waiting = 0;

    ck_assert_int_eq(pipe(lifeline), 0);
    speaker_open(&speaker, "command -p sleep 600 & " HANG);
    close(lifeline[1]);
    await_size("hung", 1);
    for (int i = 0; i < 1000; i++)
        speaker_write(&speaker, block);
    ioctl(speaker.player.input, FIONREAD, &waiting);
    ck_assert_int_le(waiting, SPEAKER_BACKLOG_BYTES);
    ck_assert_int_eq(waiting % PCM_BLOCK_BYTES, 0);

    speaker_close(&speaker);
    ck_assert(!has_children());
    ck_assert_int_eq(read(lifeline[0], &waiting, 1), 0);
    close(lifeline[0]);
}
END_TEST

START_TEST(a_player_is_kept_from_the_terminal_and_from_our_signal_settings)
{
    Speaker speaker;
    sigset_t blocked;
    siginfo_t ending;

    signal(SIGPIPE, SIG_IGN);
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGPIPE);
    sigprocmask(SIG_BLOCK, &blocked, NULL);
    speaker_open(&speaker, "test /dev/fd/1 -ef /dev/null && test /dev/fd/2 -ef /dev/null && "
                           "! read -r line && kill -PIPE $$");
    sigprocmask(SIG_UNBLOCK, &blocked, NULL);
    ck_assert_int_eq(getpgid(speaker.player.pid), speaker.player.pid);

    /* It meets the end of its input only if it did not inherit this end of the pipe. */
    close(speaker.player.input);
    speaker.player.input = -1;
    ck_assert_int_eq(waitid(P_PID, (id_t)speaker.player.pid, &ending, WEXITED | WNOWAIT), 0);
    ck_assert_int_eq(ending.si_code, CLD_KILLED);
    ck_assert_int_eq(ending.si_status, SIGPIPE);
    speaker_close(&speaker);
}
END_TEST

static void add_player_tests(TCase *cases)
{
    tcase_add_test(cases, nothing_starts_before_the_first_run);
    tcase_add_test(cases, the_stream_keeps_a_little_ahead_of_the_clock);
    tcase_add_test(cases, a_stall_is_not_made_up_for);
    tcase_add_test(cases, a_pause_writes_nothing_and_drops_effects);
    tcase_add_test(cases, silence_needs_no_updates_until_the_next_sound);
    tcase_add_test(cases, saying_the_same_again_changes_nothing);
    ADD_FOR_EACH(cases, the_first_player_that_works_is_used, machines);
    tcase_add_test(cases, having_no_player_costs_nothing);
    tcase_add_test(cases, a_command_that_fails_is_reaped_and_not_replaced);
    tcase_add_test(cases, a_hung_player_gets_little_and_dies_with_all_that_it_started);
    tcase_add_test(cases, a_player_is_kept_from_the_terminal_and_from_our_signal_settings);
}

TEST_SUITE("audio", cases)
{
    ADD_FOR_EACH(cases, rate_and_pitch_set_how_long_a_clip_lasts, speeds);
    tcase_add_test(cases, a_slow_clip_is_interpolated);
    ADD_FOR_EACH(cases, gain_and_pan_share_a_clip_between_the_ears, placings);
    tcase_add_test(cases, the_faintest_voice_gives_way_when_all_are_busy);
    tcase_add_test(cases, a_voice_that_is_cut_short_fades_without_a_click);
    tcase_add_test(cases, overload_bends_and_never_wraps);
    tcase_add_test(cases, every_clip_is_clean_and_together_they_are_small);
    ADD_FOR_EACH(cases, a_word_reads_as_a_note, readings);
    ADD_FOR_EACH(cases, the_parts_of_a_tune_fit_together_and_last_half_a_minute, tunes);
    ADD_FOR_EACH(cases, a_tune_plays_quietly_past_its_end_until_it_is_stopped, tunes);
    tcase_add_test(cases, a_note_sounds_on_its_step_at_its_pitch);
    add_player_tests(cases);
}
