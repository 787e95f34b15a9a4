/* What 0.3.0 stored, opened by the real program. Its recordings are played by recording_test.c. */
#include "support/fixture.h"
#include "support/runner.h"
#include "terminal/host_fixture.h"
#include "terminal/program_run.h"

#include <glob.h>

#define CONTROL_S "\023"

static void copy_released(void)
{
    host_fixture_copy_released("0.3.0", ".");
    host_fixture_copy_released("0.3.0/home", "dimhall");
}

static const char *const tales[] = {
    "tale",
#ifdef HAVE_LIBARCHIVE
    "tale.zip",
#endif
};

START_TEST(an_episode_and_its_pack_are_what_was_recorded)
{
    copy_released();
    ASSERT_CONTAINS(run_program_output(
                        path_of("--replay=recordings/tale-bot.rec --headless %s", tales[_i]).text),
                    "episode=same");
}
END_TEST

START_TEST(a_map_a_score_and_an_answer_are_read)
{
    copy_released();
    ASSERT_CONTAINS(run_program_output("--check gatehouse.map"),
                    "doors=20 secrets=2 treasure=18 enemies=22 lamps=10 name=The Gatehouse");
    ASSERT_CONTAINS(run_program_output("--scores"), "level-purse.map\t1\tAda\t10100\t");

    Result result = run_program("--check doubtful.txt");
    ASSERT_CONTAINS(result.out.bytes, "treasure=2");
    result_free(&result);
}
END_TEST

START_TEST(a_save_goes_on_with_its_recording)
{
    Terminal terminal;

    copy_released();
    driver_start(&terminal, (TerminalSetup){.arguments = {"--continue", "--record=a.rec"}});
    driver_wait_for(&terminal, "The Kennels");
    driver_type(&terminal, "p\033[C", " NW ");
    driver_quit(&terminal);
    ASSERT_CONTAINS(run_program_output("--replay=a.rec --headless"), "result=quit ");
}
END_TEST

/* A draft is named after its file's path, so one is made here and given the released contents. */
START_TEST(a_draft_comes_back)
{
    const TerminalSetup setup = {.arguments = {"--edit", "cell.map"}, .profile = PROFILE_PLAIN};
    Terminal terminal;
    glob_t released;
    glob_t made;

    host_fixture_copy_released("0.3.0", ".");
    terminal_start(&terminal, setup);
    driver_wait_for(&terminal, "Brush wall brick");
    driver_type(&terminal, "s ", " *");
    driver_quit(&terminal);
    ck_assert_int_eq(glob("home/drafts/*.draft", 0, NULL, &released), 0);
    ck_assert_int_eq(glob("dimhall/drafts/*.draft", 0, NULL, &made), 0);
    fixture_write(made.gl_pathv[0], fixture_read(released.gl_pathv[0]));
    globfree(&released);
    globfree(&made);

    terminal_start(&terminal, setup);
    driver_wait_for(&terminal, "Your unsaved work is back");
    driver_type(&terminal, CONTROL_S, "Saved cell.map");
    driver_quit(&terminal);
    ASSERT_CONTAINS(fixture_read("cell.map"), "grid\n@#...\n.....\n");
}
END_TEST

START_TEST(a_club_keeps_its_event_and_its_joined_keys)
{
    Terminal terminal;

    host_fixture_set_up();
    host_fixture_copy_released("0.3.0/club", "game");
    ASSERT_CONTAINS(run_program_output("--hosted=game --admin events"), "cup\t");
    ASSERT_CONTAINS(run_program_output("--hosted=game --scores=event-cup"),
                    "event-cup\t1\tlamp-52de\t");
    host_fixture_visit(&terminal, AS_BOB, NULL);
    driver_wait_for(&terminal, "lamp-52de");
    driver_quit(&terminal);
}
END_TEST

TEST_SUITE("released", cases)
{
    ADD_FOR_EACH(cases, an_episode_and_its_pack_are_what_was_recorded, tales);
    tcase_add_test(cases, a_map_a_score_and_an_answer_are_read);
    tcase_add_test(cases, a_save_goes_on_with_its_recording);
    tcase_add_test(cases, a_draft_comes_back);
    tcase_add_test(cases, a_club_keeps_its_event_and_its_joined_keys);
}
