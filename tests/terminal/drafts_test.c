/* The ways in which an author could lose work, each tried in the real program. */
#include "support/fixture.h"
#include "support/runner.h"
#include "terminal/game_driver.h"

#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#define HEADER "dimhall-map 2\n# = wall brick\n. = floor\n@ = start\n"
#define YARD HEADER "grid\n@....\n.....\n"
#define CONTROL_C "\003"
#define CONTROL_S "\023"

static void open_editor(Terminal *terminal, const char *path, const char *shown)
{
    terminal_start(terminal,
                   (TerminalSetup){.arguments = {"--edit", path}, .profile = PROFILE_PLAIN});
    driver_wait_for(terminal, shown);
}

/* Leaves a draft with a wall to the right of the start. */
static void draw_and_quit(const char *path)
{
    Terminal terminal;

    open_editor(&terminal, path, "Brush wall brick");
    driver_type(&terminal, "d ", " *");
    driver_quit(&terminal);
}

START_TEST(where_the_file_and_its_draft_have_both_changed_both_are_kept)
{
    Terminal terminal;

    draw_and_quit(fixture_write("a.map", YARD));
    fixture_write("a.map", YARD "#####\n");
    open_editor(&terminal, "a.map", "The file has changed since");
    driver_type(&terminal, "\r" CONTROL_S, "Saved a.map");
    driver_quit(&terminal);

    open_editor(&terminal, "a.map", "The file has changed since");
    driver_type(&terminal, "\033[B\r", "Your unsaved work is back");
    driver_type(&terminal, CONTROL_S, "Keep both: save as a-2.map");
    driver_type(&terminal, "\r", "Saved a-2.map");
    driver_quit(&terminal);
    ck_assert_str_eq(fixture_read("a.map"), YARD "#####\n");
    ck_assert_str_eq(fixture_read("a-2.map"), HEADER "grid\n@#...\n.....\n");
}
END_TEST

START_TEST(a_draft_belongs_to_the_file_that_was_opened)
{
    Terminal terminal;

    draw_and_quit(fixture_write("m.txt", "#####\n#S  #\n#  E#\n#####\n"));
    open_editor(&terminal, fixture_write("m.csv", "1,1,1,1\n1,0,0,1\n1,1,1,1\n"), "This is a copy");
    driver_quit(&terminal);
    open_editor(&terminal, "m.txt", "Your unsaved work is back");
    driver_type(&terminal, CONTROL_S, "Saved m.map");
    driver_type(&terminal, "s ", " *");
    driver_quit(&terminal);
    open_editor(&terminal, "m.map", "Your unsaved work is back");
    driver_quit(&terminal);
}
END_TEST

START_TEST(a_link_and_its_file_have_the_same_drafts)
{
    Terminal terminal;

    ck_assert_int_eq(symlink(fixture_write("a.map", YARD), "link.map"), 0);
    draw_and_quit("link.map");
    open_editor(&terminal, "a.map", "Your unsaved work is back");
    driver_type(&terminal, "s " CONTROL_S, "Saved a.map");
    driver_quit(&terminal);
    open_editor(&terminal, "link.map", "Arrows move");
    driver_type(&terminal, CONTROL_S, "Saved link.map");
    driver_quit(&terminal);
    ck_assert_str_eq(fixture_read("a.map"), HEADER "grid\n@#...\n#....\n");
}
END_TEST

START_TEST(two_editors_of_one_file_each_keep_their_work)
{
    Terminal first;
    Terminal second;

    open_editor(&first, fixture_write("a.map", YARD), "Arrows move");
    driver_type(&first, "d ", " *");
    open_editor(&second, "a.map", "Arrows move");
    driver_type(&second, "s " CONTROL_S, "Saved a.map");
    driver_quit(&second);
    terminal_end(&first);

    open_editor(&first, "a.map", "UNSAVED WORK");
    driver_type(&first, "\033[B\r" CONTROL_S "\r", "Saved a-2.map");
    driver_quit(&first);
    ck_assert_str_eq(fixture_read("a.map"), HEADER "grid\n@....\n#....\n");
    ck_assert_str_eq(fixture_read("a-2.map"), HEADER "grid\n@#...\n.....\n");
}
END_TEST

START_TEST(a_comment_after_the_word_grid_is_no_reason_to_make_a_copy)
{
    Terminal terminal;

    open_editor(&terminal, fixture_write("a.map", HEADER "l = lamp small\ngrid # the plan\n@..l\n"),
                "Arrows move");
    driver_type(&terminal, "d " CONTROL_S, "Saved a.map");
    driver_quit(&terminal);
    ck_assert_str_eq(fixture_read("a.map"), HEADER "l = lamp small\ngrid # the plan\n@#.l\n");
}
END_TEST

START_TEST(a_read_only_map_is_not_replaced_and_a_new_one_follows_the_umask)
{
    Terminal terminal;
    struct stat status;

    umask(027);
    chmod(fixture_write("a.map", YARD), 0444);
    open_editor(&terminal, "a.map", "Arrows move");
    driver_type(&terminal, "d " CONTROL_S, "READ-ONLY");
    driver_type(&terminal, "\r", "Saved a-2.map");
    driver_quit(&terminal);
    ck_assert_str_eq(fixture_read("a.map"), YARD);
    ck_assert(stat("a-2.map", &status) == 0 && (status.st_mode & 0777) == 0640);
}
END_TEST

START_TEST(with_no_room_for_a_draft_ctrl_c_asks_and_a_signal_leaves_a_copy)
{
    Terminal terminal;

    mkdir("dimhall", 0700);
    fixture_write("dimhall/drafts", "a file, where the directory should be");
    open_editor(&terminal, fixture_write("a.map", YARD), "Arrows move");
    driver_type(&terminal, "d ", "No draft can be kept");
    driver_type(&terminal, CONTROL_C, "Save and leave");
    kill(terminal.program, SIGHUP);
    driver_wait_for_exit(&terminal);
    terminal_end(&terminal);
    ck_assert_str_eq(fixture_read("a.map"), YARD);
    ck_assert_str_eq(fixture_read("a-2.map"), HEADER "grid\n@#...\n.....\n");
}
END_TEST

START_TEST(a_draft_is_found_although_its_directory_was_made_later)
{
    Terminal terminal;

    draw_and_quit("later/a.map");
    ck_assert_int_eq(mkdir("later", 0700), 0);
    open_editor(&terminal, "later/a.map", "Your unsaved work is back");
    driver_quit(&terminal);
}
END_TEST

TEST_SUITE("drafts", cases)
{
    tcase_add_test(cases, where_the_file_and_its_draft_have_both_changed_both_are_kept);
    tcase_add_test(cases, a_draft_belongs_to_the_file_that_was_opened);
    tcase_add_test(cases, a_link_and_its_file_have_the_same_drafts);
    tcase_add_test(cases, two_editors_of_one_file_each_keep_their_work);
    tcase_add_test(cases, a_comment_after_the_word_grid_is_no_reason_to_make_a_copy);
    tcase_add_test(cases, a_read_only_map_is_not_replaced_and_a_new_one_follows_the_umask);
    tcase_add_test(cases, with_no_room_for_a_draft_ctrl_c_asks_and_a_signal_leaves_a_copy);
    tcase_add_test(cases, a_draft_is_found_although_its_directory_was_made_later);
}
