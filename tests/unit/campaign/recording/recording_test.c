/* Recording runs, and playing them back. */
#include "support/fixture.h"
#include "support/runner.h"
#include "support/save_fixture.h"

#include "app/commands/command_headless.h"
#include "base/held_file.h"
#include "base/safe_file.h"
#include "campaign/recording/recording_store.h"
#include "campaign/save_file.h"
#include "campaign/scores/score_log.h"
#include "game/game_save.h"
#include "session/sources/bot_source.h"
#include "session/sources/replay_source.h"

#include <glob.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>

enum { MINUTE_TICKS = SECONDS_PER_MINUTE * GAME_TICKS_PER_SECOND };

static Session session;

static void start(Run *run, CommandSource source)
{
    ck_assert_ptr_nonnull(run);
    session_start(&session, run, source, ROLE_BOT);
    session_record(&session, &(RecorderSetup){.paths = fixture_paths(), .player = {"Ada"}});
}

static void start_bot(const char *source)
{
    Error error;

    start(run_begin(fixture_paths(), source, 1, game_setup(DEFAULT_SKILL, 3), &error),
          bot_source_new());
}

static void play(int ticks)
{
    for (int i = 0; i < ticks; i++)
        session_step(&session);
}

/* Of the session's recording as it stands. Valid until the next call. */
static const char *marked_path(void)
{
    static char path[PATH_CAPACITY];

    session_mark_recording(&session);
    path_format(path, "%s", recording_store_path(fixture_paths(), session.run->recording.id).text);
    return path;
}

static Replay *open_replay(Session *viewer, const char *path, PlaybackMode mode)
{
    CommandSource source;
    Error error;
    Run *run = replay_source_open(&source, fixture_paths(), path, mode, &error);

    ck_assert_msg(run != NULL, "%s", error.text);
    session_start(viewer, run, source, ROLE_REPLAY);
    return source.replay;
}

/* Plays the whole recording, which must end as the session's game stands. */
static void assert_replays(int ticks)
{
    Session viewer = {0};
    const Replay *replay = open_replay(&viewer, marked_path(), PLAYBACK_WHOLE);
    SourceEventKind kind = SOURCE_TICK;

    while (kind != SOURCE_WAITING && kind != SOURCE_ENDED)
        kind = session_step(&viewer).kind;
    ck_assert_msg(kind == SOURCE_WAITING, "%s", replay->fault.text);
    ck_assert_int_eq(replay->playback.cursor.tick, ticks);
    ck_assert(game_state_hash(&viewer.run->game, SAVE_VERSION) ==
              game_state_hash(&session.run->game, SAVE_VERSION));
    session_free(&viewer);
}

static Command random_command(Rng *rng, Command command)
{
    static const Angle turn_units[] = {1, RECORDING_FINE_TURN_UNIT, RECORDING_TURN_UNIT};
    const int change = rng_below(rng, 12);

    if (change == 0)
        command.forward = (int8_t)(rng_below(rng, 2 * SPEED_RUN + 1) - SPEED_RUN);
    if (change == 1)
        command.strafe = (int8_t)(rng_below(rng, 2 * SPEED_RUN + 1) - SPEED_RUN);
    if (change == 2)
        command.weapon = (uint8_t)rng_below(rng, WEAPON_COUNT + 1);
    if (change >= 3 && change <= 5)
        command.turn += (Angle)(rng_below(rng, 257) - 128) * turn_units[change - 3];
    if (change == 10)
        command.forward =
            (int8_t)int_clamp(command.forward + rng_below(rng, 19) - 9, -SPEED_RUN, SPEED_RUN);
    command.turn += change == 11 ? ANGLE_HALF : 0;
    command.fire ^= change == 6;
    command.use ^= change == 7;
    command.shutter ^= change == 8;
    command.flare ^= change == 9;
    command.pour ^= change == 7 && command.fire;
    command.stone ^= change == 8 && command.use;
    command.drop ^= change == 6 && command.use;
    return command;
}

START_TEST(any_command_is_decoded_as_it_was_encoded)
{
    Rng rng = {.state = 1};
    Command written = {0};
    Command read = {0};

    for (int i = 0; i < 20000; i++) {
        const Command command = random_command(&rng, random_command(&rng, written));
        uint8_t bytes[RECORDING_MAX_ENTRY_BYTES];
        RecordingEntry entry = {.kind = ENTRY_TICKS, .command = command, .ticks = 1};
        ByteReader reader =
            byte_reader_over(bytes, recording_encode_entry(&entry, &written, bytes));

        if (!recording_decode_entry(&reader, &read, &entry) || reader.at != reader.size ||
            entry.ticks != 1 || !command_equal(&entry.command, &command))
            ck_abort_msg("command %d differs", i);
    }
}
END_TEST

static Run *reload(const char *save)
{
    Error error;

    return save_read(fixture_paths(), save, &error);
}

static void save(const char *path)
{
    Error error;

    session_mark_recording(&session);
    ck_assert_msg(save_write(fixture_paths(), session.run, path, &error), "%s", error.text);
}

START_TEST(a_run_goes_on_in_its_recording_after_a_save)
{
    start_bot("");
    play(777);
    save("save");

    const int64_t id = session.run->recording.id;
    start(reload("save"), bot_source_new());
    play(500);
    assert_replays(777 + 500);
    ck_assert(session.run->recording.id == id);
    session_free(&session);
}
END_TEST

START_TEST(going_back_to_a_save_leaves_the_old_recording_and_drops_what_was_undone)
{
    char first[PATH_CAPACITY];
    Playback old;
    Error error;

    start_bot("");
    play(300);
    save("save");
    play(1000);
    path_format(first, "%s", marked_path());
    start(reload("save"), bot_source_new());
    play(200);
    assert_replays(300 + 200);
    ck_assert(playback_open(&old, fixture_paths(), first, PLAYBACK_WHOLE, &error));
    ck_assert_int_eq(old.end.tick, 300 + 1000);
    playback_free(&old);
    session_free(&session);
}
END_TEST

START_TEST(a_released_save_is_recorded_from_where_it_stands)
{
    start(reload(fixture_released("0.1.0/save-floor-7")), bot_source_new());
    play(400);
    assert_replays(400);
    session_free(&session);
}
END_TEST

static void go_down(void)
{
    Error error;

    while (session.run->game.phase == PHASE_PLAYING)
        play(1);
    session_replace_run(&session, run_begin_next_floor(fixture_paths(), session.run, &error));
}

START_TEST(seeking_either_way_gives_the_game_as_it_was_across_floors_and_retries)
{
    enum { LEGS = 4, LEG_TICKS = 333 };
    int ticks[LEGS];
    Hash hashes[LEGS];
    Session viewer = {0};
    Error error;

    start_bot("");
    for (int leg = 0; leg < LEGS; leg++) {
        if (leg == 1)
            session_retry(&session);
        if (leg == 2)
            go_down();
        play(LEG_TICKS);
        ticks[leg] = run_total_ticks(session.run);
        hashes[leg] = game_state_hash(&session.run->game, SAVE_VERSION);
    }
    assert_replays(ticks[LEGS - 1]);
    open_replay(&viewer, marked_path(), PLAYBACK_WHOLE);
    for (const char *leg = "3120213"; *leg != '\0'; leg++) {
        ck_assert(replay_source_seek(&viewer, ticks[*leg - '0'], &error));
        ck_assert(game_state_hash(&viewer.run->game, SAVE_VERSION) == hashes[*leg - '0']);
    }
    session_free(&viewer);
    session_free(&session);
}
END_TEST

START_TEST(a_watcher_catches_up_and_follows_onto_the_next_floor)
{
    Session viewer = {0};

    start_bot("");
    play(500);
    open_replay(&viewer, marked_path(), PLAYBACK_LIVE);
    session.recorder.is_live = true;
    for (int leg = 0; leg < 3; leg++) {
        if (leg == 1)
            go_down();
        play(7);
        for (int tick = 0; tick < 10; tick++) {
            for (int due = session_take_due(&viewer); due > 0; due--)
                ck_assert_int_ne(session_step(&viewer).kind, SOURCE_ENDED);
        }
        ck_assert(game_state_hash(&viewer.run->game, SAVE_VERSION) ==
                  game_state_hash(&session.run->game, SAVE_VERSION));
    }
    session_free(&viewer);
    session_free(&session);
}
END_TEST

static const char *fault_of(const char *path)
{
    static Error error;

    ck_assert(!command_headless_replay(NULL, path, fixture_paths(), &error));
    return error.text;
}

START_TEST(drift_is_named_at_its_tick)
{
    start_bot("");
    play(170);
    session.run->game.players[0].inventory.ammo++;
    play(200);
    ASSERT_CONTAINS(fault_of(marked_path()), "at tick 200 (floor 1, tick 200)");
    ASSERT_CONTAINS(fault_of(marked_path()), "since tick 150");
    session_free(&session);
}
END_TEST

START_TEST(a_floor_must_follow_from_the_one_before)
{
    Error error;

    start_bot("");
    play(10);
    session_replace_run(&session,
                        run_begin(fixture_paths(), "", 2, game_setup(DEFAULT_SKILL, 0), &error));
    ASSERT_CONTAINS(fault_of(marked_path()), "does not follow");
    session_free(&session);
}
END_TEST

static FileData record_small_game(void)
{
    FileData data;
    Error error;

    start_bot(fixture_write("m.map", "dimhall-map 1\nc = item coins\ngrid\n>c..\n...G\n"));
    play(60);
    ck_assert(file_read(&data, marked_path(), 1, &error));
    session_free(&session);
    return data;
}

START_TEST(a_recording_needs_no_other_file_and_is_refused_if_cut_anywhere)
{
    const FileData data = record_small_game();
    Error error;

    unlink("m.map");
    ck_assert(command_headless_replay(NULL, fixture_write_bytes("r", data.bytes, data.size),
                                      fixture_paths(), &error));
    for (size_t size = 0; size < data.size; size += size < 99 || data.size - size < 199 ? 1 : 97)
        ASSERT_CONTAINS(fault_of(fixture_write_bytes("r", data.bytes, size)), "r: is ");
    ASSERT_CONTAINS(fault_of(fixture_write_bytes("r", data.bytes, data.size + 1)), "after its end");
    ck_assert_int_eq(truncate("r", (off_t)RECORDING_MAX_MIB * BYTES_PER_MIB + 1), 0);
    ASSERT_CONTAINS(fault_of("r"), "too large");
    free(data.bytes);
}
END_TEST

static const struct {
    const char *text, *fault;
} headings[] = {
    {"dimhall-save 2\n", "is not a recording"},
    {"dimhall-recording\tversion=3\trules=1\n", "version 3 needs a newer dimhall"},
    {"dimhall-recording\tversion=1\trules=9\n", "rules version 9 needs a newer dimhall"},
    {"dimhall-recording\tversion=1\trules=1\r\n", "copied as text"},
    {"dimhall-recording\tversion=1\trules=1\n\xC1", "out of place"},
};

START_TEST(a_wrong_heading_is_named)
{
    ASSERT_CONTAINS(fault_of(fixture_write("r", headings[_i].text)), headings[_i].fault);
}
END_TEST

START_TEST(the_bot_takes_under_half_of_ten_kilobytes_a_minute)
{
    start_bot("");

    const int64_t before = session.run->recording.size;
    play(2 * MINUTE_TICKS);
    marked_path();
    ck_assert_int_lt((session.run->recording.size - before) / 2, 5000);
    session_free(&session);
}
END_TEST

/* Recordings 1 to 8 are of ten bytes each, and the first is the oldest. */
enum { FIRST_PLACE = 1, BEING_WRITTEN = 2, SECOND_PLACE = 3, OF_A_SAVE = 4, OTHER_FIRST_PLACE = 5 };

static const struct {
    int max_bytes;
    const char *kept;
} prunings[] = {{80, "12345678"}, {60, "1234578"}, {35, "12345"},
                {25, "1245"},     {15, "245"},     {0, "24"}};

START_TEST(pruning_keeps_each_boards_best_longest_and_spares_saved_and_live_runs)
{
    Score scores[] = {
        {.id = 1, .board = BOARD_CAMPAIGN, .skill = 1, .points = 9, .recording = FIRST_PLACE},
        {.id = 2, .board = BOARD_CAMPAIGN, .skill = 1, .points = 8, .recording = SECOND_PLACE},
        {.id = 3, .board = BOARD_DESCENT, .skill = 1, .recording = OTHER_FIRST_PLACE}};
    Run *run = save_fixture_run(1, 0);
    char path[PATH_CAPACITY];
    HeldFile held[9] = {0};
    Error error;

    for (int i = 0; i < COUNT_OF(scores); i++)
        ck_assert(score_log_add(fixture_paths(), &scores[i], (ScoreLimits){0}, &error));
    run->recording.id = OF_A_SAVE;
    ck_assert(save_write(fixture_paths(), run, "dimhall/players/key/save-2", &error));
    run_free(run);
    for (int id = 1; id < COUNT_OF(held); id++) {
        path_format(path, "%s", recording_store_path(fixture_paths(), id).text);
        ck_assert(held_file_write(&held[id], path, "ten bytes."));
        utimes(path, (struct timeval[]){{.tv_sec = id}, {.tv_sec = id}});
        if (id != BEING_WRITTEN)
            close(held[id].fd);
    }
    fixture_write("dimhall/recordings/favourite.rec", "a file of the player's own");
    recording_store_prune(fixture_paths(), prunings[_i].max_bytes);
    for (int id = 1; id < COUNT_OF(held); id++)
        ck_assert_msg(file_exists(held[id].path) == (strchr(prunings[_i].kept, '0' + id) != NULL),
                      "recording %d", id);
    ck_assert(file_exists("dimhall/recordings/favourite.rec"));
}
END_TEST

START_TEST(a_run_with_one_life_is_loaded_as_it_stood_when_the_game_was_killed)
{
    SaveSlots slots;
    Error error;

    start(run_begin_descent(fixture_paths(), RUN_DESCENT, 4, 1, MIN_SKILL, &error),
          bot_source_new());
    play(100);
    save("dimhall/autosave-1");
    if (_i > 0)
        go_down();

    do
        play(1);
    while (session.run->game.event_count == 0 || session.run->game.ticks < 333);

    const Hash when_killed = game_state_hash(&session.run->game, SAVE_VERSION);
    const int ticks = run_total_ticks(session.run);
    close(session.recorder.fd);
    session.recorder.is_recording = false;
    save_slots_init(&slots, fixture_paths());
    start(save_slots_load(&slots, MANUAL_SLOT_COUNT, &error), bot_source_new());
    ck_assert(session.run->floor == 1 + _i &&
              game_state_hash(&session.run->game, SAVE_VERSION) == when_killed);
    play(120);
    assert_replays(ticks + 120);
    save_slots_free(&slots);
    session_free(&session);
}
END_TEST

static const struct {
    const char *save, *recording;
} released_runs[] = {{"autosave-1", "70f30a438f0ae12c.rec"},
                     {"autosave-2", "2bb5a3a248a58da0.rec"}};

static void continue_released_run(int index)
{
    char path[PATH_CAPACITY];
    FileData data;
    Error error;

    path_format(path, "0.2.0/home/recordings/%s", released_runs[index].recording);
    ck_assert(file_read(&data, fixture_released(path), 1, &error));
    path_format(path, "dimhall/recordings/%s", released_runs[index].recording);
    ck_assert(safe_file_write_bytes(path, data, &error));
    free(data.bytes);
    path_format(path, "0.2.0/home/%s", released_runs[index].save);
    start(reload(fixture_released(path)), bot_source_new());
    ck_assert_str_eq(path_base_name(marked_path()), released_runs[index].recording);
}

START_TEST(a_released_run_goes_on_in_its_unfinished_recording)
{
    continue_released_run(_i);
    go_down();
    play(300);
    assert_replays(run_total_ticks(session.run));
    session_free(&session);
}
END_TEST

/* Each lies beside the lines that it printed when it was made. They are never made again. */
START_TEST(the_golden_recordings_still_hold)
{
    char path[PATH_CAPACITY];
    glob_t found;
    Error error;

    path_format(path, "%s/tests/recordings/*.rec", getenv("DIMHALL_SOURCE"));
    ck_assert_int_eq(glob(path, 0, NULL, &found), 0);
    ck_assert_int_eq(glob(fixture_released("*/recordings/*.rec"), GLOB_APPEND, NULL, &found), 0);
    path_format(path, "%s/tests/playtests/*.rec", getenv("DIMHALL_SOURCE"));
    ck_assert_int_eq(glob(path, GLOB_APPEND, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        FILE *stream = fopen("lines", "w");

        ck_assert_msg(command_headless_replay(stream, found.gl_pathv[i], fixture_paths(), &error),
                      "%s", error.text);
        fclose(stream);
        path_format(path, "%s.txt", found.gl_pathv[i]);
        ck_assert_str_eq(fixture_read("lines"), fixture_read(path));
    }
    globfree(&found);
}
END_TEST

/* The floor that was saved has 0.2.0's pistol, and the next one the changed pistol. */
START_TEST(a_released_run_ends_its_floor_under_set_1_and_goes_on_under_the_current_set)
{
    const RuleSet *changed = fixture_add_rules("[weapon pistol]\ndamage = 41\n");

    continue_released_run(_i);
    play(100);
    ck_assert_int_eq(session.run->game.rules->weapons[WEAPON_PISTOL].damage, 30);
    if (!run_is_descent(session.run))
        session_retry(&session);
    ck_assert_int_eq(session.run->game.rules->number, 1);
    go_down();
    play(1500);
    ck_assert_ptr_eq(session.run->game.rule_set, changed);
    ck_assert_int_gt(session.run->game.stats.kills, 0);
    assert_replays(run_total_ticks(session.run));

    const Score score = score_of_run(session.run, &(PlayerName){"Ada"}, fixture_paths());
    ck_assert(score.first_rules == 1 && score.rules == changed->number);
    session_free(&session);
}
END_TEST

START_TEST(a_run_over_a_drop_and_past_a_grate_replays)
{
    start_bot(fixture_write(
        "m", "x = exit\n| = grate\ne = enemy "
             "stoker\ngrid\n>..........x\n###|\n###e\nfloors\n888\nceilings\n***********\n"));
    play(60);
    ck_assert_int_eq(world_ground(&session.run->game.world, run_player(session.run)->position), 0);
    assert_replays(60);
    session_free(&session);
}
END_TEST

TEST_SUITE("recording", cases)
{
    tcase_add_test(cases, any_command_is_decoded_as_it_was_encoded);
    tcase_add_test(cases, a_run_goes_on_in_its_recording_after_a_save);
    tcase_add_test(cases, going_back_to_a_save_leaves_the_old_recording_and_drops_what_was_undone);
    tcase_add_test(cases, a_released_save_is_recorded_from_where_it_stands);
    tcase_add_test(cases, seeking_either_way_gives_the_game_as_it_was_across_floors_and_retries);
    tcase_add_test(cases, a_watcher_catches_up_and_follows_onto_the_next_floor);
    tcase_add_test(cases, drift_is_named_at_its_tick);
    tcase_add_test(cases, a_floor_must_follow_from_the_one_before);
    tcase_add_test(cases, a_recording_needs_no_other_file_and_is_refused_if_cut_anywhere);
    ADD_FOR_EACH(cases, a_wrong_heading_is_named, headings);
    tcase_add_test(cases, the_bot_takes_under_half_of_ten_kilobytes_a_minute);
    ADD_FOR_EACH(cases, pruning_keeps_each_boards_best_longest_and_spares_saved_and_live_runs,
                 prunings);
    tcase_add_loop_test(cases, a_run_with_one_life_is_loaded_as_it_stood_when_the_game_was_killed,
                        0, 2);
    ADD_FOR_EACH(cases, a_released_run_goes_on_in_its_unfinished_recording, released_runs);
    tcase_add_test(cases, the_golden_recordings_still_hold);
    ADD_FOR_EACH(cases, a_released_run_ends_its_floor_under_set_1_and_goes_on_under_the_current_set,
                 released_runs);
    tcase_add_test(cases, a_run_over_a_drop_and_past_a_grate_replays);
}
