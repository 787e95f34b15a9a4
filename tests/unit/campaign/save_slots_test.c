/* Which slot a run gets, and what becomes of the file that was there. */
#include "support/fixture.h"
#include "support/runner.h"
#include "support/save_fixture.h"

#include "term/signals.h"

#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { FIRST_AUTO = MANUAL_SLOT_COUNT };

static SaveSlots slots;

static void open_slots(void)
{
    save_slots_init(&slots, fixture_paths());
}

static int claim_for_new_run(void)
{
    Run *run = save_fixture_run(1, 0);
    const int slot = save_slots_claim(&slots, run);

    run_free(run);
    return slot;
}

static const struct {
    int floor, seconds;
    bool gives_way;
} old_runs[] = {
    {.floor = 1, .seconds = 9, .gives_way = true},
    {.floor = 1, .seconds = 10},
    {.floor = 2, .seconds = 0},
};

START_TEST(a_new_run_takes_an_empty_slot_or_one_that_was_hardly_played)
{
    save_fixture_write(FIRST_AUTO, 1, 0);
    ck_assert_int_eq(claim_for_new_run(), FIRST_AUTO + 1);
    save_fixture_fill_autosaves();
    ck_assert_int_eq(claim_for_new_run(), NO_SLOT);
    save_fixture_write(FIRST_AUTO + 3, old_runs[_i].floor, old_runs[_i].seconds);
    ck_assert_int_eq(claim_for_new_run(), old_runs[_i].gives_way ? FIRST_AUTO + 3 : NO_SLOT);
}
END_TEST

START_TEST(a_run_takes_the_slot_of_its_own_save_only_if_that_is_no_further_on)
{
    Error error;

    save_fixture_fill_autosaves();

    Run *run = save_read(fixture_paths(), "dimhall/autosave-2", &error);
    ck_assert_int_eq(save_slots_claim(&slots, run), FIRST_AUTO + 1);
    run->game.ticks -= 30 * GAME_TICKS_PER_SECOND;
    ck_assert_int_eq(save_slots_claim(&slots, run), NO_SLOT);
    run_free(run);
}
END_TEST

START_TEST(games_that_start_together_each_get_a_slot_of_their_own)
{
    enum { GAMES = AUTO_SLOT_COUNT + 2 };
    int start[2];
    int claims[2];
    int counts[SLOT_COUNT] = {0};
    char byte = 0;

    ck_assert(pipe(start) == 0 && pipe(claims) == 0);
    for (int i = 0; i < GAMES; i++) {
        if (fork() != 0)
            continue;

        /* Each waits for the start, and then keeps its slot until the test ends. */
        close(start[1]);
        byte = (char)(read(start[0], &byte, 1) == 1 ? save_slots_claim_empty(&slots) + 1 : 0);
        if (write(claims[1], &byte, 1) == 1)
            pause();
        _exit(0);
    }
    ck_assert_int_eq(write(start[1], "1234567", GAMES), GAMES);
    for (int i = 0; i < GAMES; i++) {
        ck_assert_int_eq(read(claims[0], &byte, 1), 1);
        if (byte > 0)
            counts[byte - 1]++;
    }
    for (int slot = FIRST_AUTO; slot < SLOT_COUNT; slot++)
        ck_assert_int_eq(counts[slot], 1);
}
END_TEST

START_TEST(with_every_autosave_damaged_one_is_set_aside_and_saving_goes_on)
{
    save_fixture_fill_autosaves();
    for (int slot = FIRST_AUTO; slot < SLOT_COUNT; slot++) {
        char path[PATH_CAPACITY];

        path_format(path, "%s", save_slots_path(&slots, slot).text);
        save_fixture_cut_short(path);
    }
    fixture_write("dimhall/autosave-1.damaged-1", "from before");

    const char *damaged = fixture_read("dimhall/autosave-1");
    ck_assert_int_eq(claim_for_new_run(), FIRST_AUTO);
    ck_assert_str_eq(fixture_read("dimhall/autosave-1.damaged-2"), damaged);
    ck_assert_str_eq(fixture_read("dimhall/autosave-1.damaged-1"), "from before");
    ASSERT_CONTAINS(slots.report, "it is kept as autosave-1.damaged-2.");
}
END_TEST

START_TEST(the_newest_save_that_can_be_read_is_continued)
{
    int slot = NO_SLOT;
    Error error;

    save_fixture_write(FIRST_AUTO, 2, 0);
    save_fixture_write(0, 3, 0);
    save_fixture_write(FIRST_AUTO + 1, 4, 0);
    save_fixture_cut_short("dimhall/autosave-2");
    fixture_write("dimhall/autosave-3", "dimhall-save 99\n");

    Run *run = save_slots_load_newest(&slots, &slot, &error);
    ck_assert(run != NULL && run->floor == 3 && slot == 0);
    ASSERT_CONTAINS(slots.report, "autosave-3:1:1: version 99 needs a newer dimhall");
    ASSERT_CONTAINS(slots.report, "it is kept as autosave-2.damaged-1");
    ck_assert(file_exists("dimhall/autosave-3") && !file_exists("dimhall/autosave-2"));
    run_free(run);
}
END_TEST

START_TEST(what_cannot_be_opened_is_not_taken_for_damaged)
{
    Error error;

    ck_assert(mkdir("dimhall", 0700) == 0 && mkdir("dimhall/autosave-1", 0700) == 0);
    ck_assert_ptr_null(save_slots_load(&slots, FIRST_AUTO, &error));
    ck_assert(file_exists("dimhall/autosave-1"));
}
END_TEST

START_TEST(a_newer_save_is_never_written_over_and_a_damaged_one_is_kept)
{
    Run *run = save_fixture_run(1, 0);
    Error error;

    save_fixture_fill_autosaves();
    fixture_write("dimhall/autosave-2", "dimhall-save 99\n");
    fixture_write("dimhall/save-1", "shopping\n");
    ck_assert_int_eq(claim_for_new_run(), NO_SLOT);
    ck_assert(!save_slots_write(&slots, FIRST_AUTO + 1, run, &error));
    ck_assert_str_eq(fixture_read("dimhall/autosave-2"), "dimhall-save 99\n");
    ck_assert(save_slots_write(&slots, 0, run, &error));
    ck_assert_str_eq(fixture_read("dimhall/save-1.damaged-1"), "shopping\n");
    run_free(run);
}
END_TEST

START_TEST(a_slot_that_another_game_has_is_not_deleted)
{
    int locked[2];
    char byte = 0;
    Error error;

    save_fixture_write(FIRST_AUTO, 2, 0);
    ck_assert_int_eq(pipe(locked), 0);

    const pid_t other = fork();
    if (other == 0 && save_slots_try_lock(&slots, FIRST_AUTO) && write(locked[1], "", 1) == 1)
        pause();
    ck_assert_int_eq(read(locked[0], &byte, 1), 1);
    ck_assert(!save_slots_delete(&slots, FIRST_AUTO, &error) && file_exists("dimhall/autosave-1"));
    ck_assert(kill(other, SIGKILL) == 0 && waitpid(other, NULL, 0) == other);
    ck_assert(save_slots_delete(&slots, FIRST_AUTO, &error) && !file_exists("dimhall/autosave-1"));
}
END_TEST

TEST_SUITE("save_slots", cases)
{
    tcase_add_checked_fixture(cases, open_slots, NULL);
    ADD_FOR_EACH(cases, a_new_run_takes_an_empty_slot_or_one_that_was_hardly_played, old_runs);
    tcase_add_test(cases, a_run_takes_the_slot_of_its_own_save_only_if_that_is_no_further_on);
    tcase_add_test(cases, games_that_start_together_each_get_a_slot_of_their_own);
    tcase_add_test(cases, with_every_autosave_damaged_one_is_set_aside_and_saving_goes_on);
    tcase_add_test(cases, the_newest_save_that_can_be_read_is_continued);
    tcase_add_test(cases, what_cannot_be_opened_is_not_taken_for_damaged);
    tcase_add_test(cases, a_newer_save_is_never_written_over_and_a_damaged_one_is_kept);
    tcase_add_test(cases, a_slot_that_another_game_has_is_not_deleted);
}
