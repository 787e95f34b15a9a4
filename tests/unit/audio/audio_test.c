/* What is piped to the player program, and when. PATH holds only scripts that the test writes. */
#include "support/fixture.h"
#include "support/runner.h"
#include "unit/audio/process_fixture.h"

#include "audio/audio.h"
#include "audio/pcm.h"
#include "base/file.h"
#include "base/memory.h"

#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static const PlaybackParams as_made = {.pitch = 1, .gain = 1};

enum { MAX_LEAD_FRAMES = PCM_RATE * 60 / 1000 };

#define CAPTURE "command -p cat >heard"

static void open_audio(Audio *audio, const char *command)
{
    char here[PATH_CAPACITY];

    ck_assert_ptr_nonnull(getcwd(here, sizeof here));
    ck_assert_int_eq(setenv("PATH", here, 1), 0);
    signal(SIGPIPE, SIG_IGN);
    audio_init(audio, command);
}

/* Writes a script that notes its name in the file "tried". */
static void install_player(const char *name, const char *body)
{
    char script[PATH_CAPACITY];

    snprintf(script, sizeof script, "#!/bin/sh\necho %s >>tried\n%s\n", name, body);
    ck_assert_int_eq(chmod(fixture_write(name, script), S_IRWXU), 0);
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

/* Runs a stream that began at 0 as the game would, but never ahead of what is captured. */
static Micros follow_deadlines(Audio *audio, Micros until)
{
    Micros now = 0;

    while (audio_deadline(audio) <= until) {
        now = audio_deadline(audio);
        audio_update(audio, now);
        ck_assert_int_gt(audio_deadline(audio), now);
        await_file_size("heard", pcm_frames(now) * PCM_FRAME_BYTES);
    }
    return now;
}

/* Waits for more than silence to be captured, and returns the index of its first sample. */
static int await_sound(void)
{
    await_file_size("heard", 1);
    for (;; wait_a_millisecond()) {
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
    audio_play(audio, SOUND_PISTOL, (PlaybackParams){.pitch = 1, .gain = 1, .pan = 1});
    audio_update(audio, now);

    const int sample = await_sound();
    ck_assert_msg(sample % 2 == 1, "the first sound is not on the right alone");
    return sample / 2;
}

START_TEST(nothing_starts_before_the_first_run)
{
    Audio audio;

    open_audio(&audio, CAPTURE);
    audio_set_tune(&audio, TUNE_KEEP);
    audio_set_running(&audio, false, 0);
    audio_play(&audio, SOUND_MENU, as_made);
    audio_update(&audio, 0);
    ck_assert(!has_child_processes());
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

    open_audio(&audio, CAPTURE);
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

    open_audio(&audio, CAPTURE);
    audio_set_running(&audio, true, 0);
    ck_assert_int_lt(frames_before_marker(&audio, 60 * SECOND), PCM_BLOCK_FRAMES);
    ck_assert_int_gt(audio_deadline(&audio), 60 * SECOND);
    ck_assert_int_lt(audio_deadline(&audio), 60 * SECOND + pcm_duration(MAX_LEAD_FRAMES));
    audio_free(&audio);
}
END_TEST

START_TEST(a_pause_with_the_stream_run_out_writes_nothing_and_drops_effects)
{
    Audio audio;

    open_audio(&audio, CAPTURE);
    audio_set_running(&audio, true, 0);
    audio_play(&audio, SOUND_DEATH, as_made);
    audio_set_running(&audio, false, 0);
    audio_play(&audio, SOUND_DEATH, as_made);
    audio_update(&audio, 0);
    ck_assert_int_eq(audio_deadline(&audio), NEVER);

    audio_set_running(&audio, true, SECOND);
    ck_assert_int_lt(frames_before_marker(&audio, SECOND), PCM_BLOCK_FRAMES);
    audio_free(&audio);
}
END_TEST

static void pause_at_once(Audio *audio)
{
    audio_set_running(audio, false, 0);
}

static void (*const stops[])(Audio *audio) = {pause_at_once, audio_stop_sounds};

START_TEST(a_sound_that_is_stopped_fades_to_silence)
{
    enum { LEVEL = 10000, MAX_STEP = LEVEL / 500 };
    SoundClip steady = {.samples = NEW(int16_t, PCM_RATE), .count = PCM_RATE, .rate = PCM_RATE};
    Audio audio;

    for (int i = 0; i < steady.count; i++)
        steady.samples[i] = LEVEL;
    open_audio(&audio, CAPTURE);
    audio_set_running(&audio, true, 0);
    audio_play_clip(&audio, &steady, as_made);
    audio_update(&audio, 0);
    stops[_i](&audio);
    free(steady.samples);
    follow_deadlines(&audio, 5 * SECOND);
    ck_assert_int_eq(audio_deadline(&audio), NEVER);
    audio_free(&audio);

    const FileData heard = read_whole("heard");
    const uint8_t *bytes = (const uint8_t *)heard.bytes;
    int level = bytes[0] | bytes[1] << CHAR_BIT;
    ck_assert_int_gt(level, LEVEL / 4);
    for (size_t at = 0; at + 1 < heard.size; at += PCM_FRAME_BYTES) {
        const int next = bytes[at] | bytes[at + 1] << CHAR_BIT;

        ck_assert_int_le(abs(next - level), MAX_STEP);
        level = next;
    }
    ck_assert_int_eq(level, 0);
    free(heard.bytes);
}
END_TEST

START_TEST(silence_needs_no_updates_until_the_next_sound)
{
    Audio audio;

    open_audio(&audio, CAPTURE);
    audio_set_running(&audio, true, 0);
    follow_deadlines(&audio, 5 * SECOND);
    ck_assert_int_eq(audio_deadline(&audio), NEVER);
    audio_play(&audio, SOUND_MENU, as_made);
    ck_assert_int_le(audio_deadline(&audio), 5 * SECOND);
    audio_free(&audio);
}
END_TEST

START_TEST(saying_the_same_again_changes_nothing)
{
    enum { COMPARED_BYTES = PCM_RATE / 4 * PCM_FRAME_BYTES };
    FileData captures[2];

    for (int pass = 0; pass < COUNT_OF(captures); pass++) {
        Audio audio;

        open_audio(&audio, CAPTURE);
        for (Micros now = 0; now < SECOND / 2; now += MILLISECONDS(20)) {
            if (now == 0 || pass == 1) {
                audio_set_tune(&audio, TUNE_BOSS);
                audio_set_running(&audio, true, now);
            }
            follow_deadlines(&audio, now);
        }
        audio_free(&audio);
        captures[pass] = read_whole("heard");
        ck_assert_int_eq(remove("heard"), 0);
    }
    ck_assert_int_eq(memcmp(captures[0].bytes, captures[1].bytes, COMPARED_BYTES), 0);
    free(captures[0].bytes);
    free(captures[1].bytes);
}
END_TEST

static const struct {
    const char *pw_cat, *pacat; /* NULL if it is not installed */
    bool lacks_aplay;
    const char *tried;
} machines[] = {
    {.pw_cat = CAPTURE, .pacat = CAPTURE, .tried = "pw-cat\n"},
    {.pw_cat = "case $* in *--raw*) exit 1;; esac; " CAPTURE,
     .pacat = CAPTURE,
     .tried = "pw-cat\npw-cat\n"},
    {.pw_cat = NULL, .pacat = CAPTURE, .tried = "pacat\n"},
    {.pw_cat = "exit 1", .pacat = "exit 0", .tried = "pw-cat\npw-cat\npacat\naplay\n"},
    {.pw_cat = NULL, .pacat = "exec <&-; " HANG, .tried = "pacat\naplay\n"},
    {.pw_cat = HANG, .pacat = CAPTURE, .tried = "pw-cat\npacat\n"},
    {.pw_cat = NULL, .pacat = "exit 1", .lacks_aplay = true, .tried = "pacat\nplay\n"},
};

START_TEST(the_first_player_that_works_is_used)
{
    Audio audio;

    if (machines[_i].pw_cat != NULL)
        install_player("pw-cat", machines[_i].pw_cat);
    install_player("pacat", machines[_i].pacat);
    if (!machines[_i].lacks_aplay)
        install_player("aplay", CAPTURE);
    install_player("play", CAPTURE);
    open_audio(&audio, "");
    audio_set_tune(&audio, TUNE_TITLE);
    audio_set_running(&audio, true, 0);
    for (Micros now = 0; file_size_bytes("heard") == 0; now += MILLISECONDS(1)) {
        audio_update(&audio, now);
        wait_a_millisecond();
    }
    assert_holds("tried", machines[_i].tried);
    audio_free(&audio);
    ck_assert(!has_child_processes());
}
END_TEST

START_TEST(having_no_player_costs_nothing)
{
    Audio audio;

    open_audio(&audio, "");
    audio_set_tune(&audio, TUNE_TITLE);
    audio_set_running(&audio, true, 0);
    audio_play(&audio, SOUND_MENU, as_made);
    while (has_child_processes())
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
    for (; audio_deadline(&audio) != NEVER; wait_a_millisecond())
        audio_update(&audio, 0);
    ck_assert(!has_child_processes());
    ck_assert(!file_exists("tried"));
    audio_free(&audio);
}
END_TEST

TEST_SUITE("audio", cases)
{
    tcase_add_test(cases, nothing_starts_before_the_first_run);
    tcase_add_test(cases, the_stream_keeps_a_little_ahead_of_the_clock);
    tcase_add_test(cases, a_stall_is_not_made_up_for);
    tcase_add_test(cases, a_pause_with_the_stream_run_out_writes_nothing_and_drops_effects);
    ADD_FOR_EACH(cases, a_sound_that_is_stopped_fades_to_silence, stops);
    tcase_add_test(cases, silence_needs_no_updates_until_the_next_sound);
    tcase_add_test(cases, saying_the_same_again_changes_nothing);
    ADD_FOR_EACH(cases, the_first_player_that_works_is_used, machines);
    tcase_add_test(cases, having_no_player_costs_nothing);
    tcase_add_test(cases, a_command_that_fails_is_reaped_and_not_replaced);
}
