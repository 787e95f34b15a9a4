/* Replacing a file safely, and clearing up after writers that died. */
#include "support/fixture.h"
#include "support/runner.h"

#include "base/safe_file.h"

#include <glob.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static bool write_string(FILE *stream, const void *context, Error *error)
{
    fputs(context, stream);
    (void)error;
    return true;
}

static int count_drafts(void)
{
    glob_t files;

    if (glob(".dimhall-draft-??????", 0, NULL, &files) != 0)
        return 0;

    const int count = (int)files.gl_pathc;
    globfree(&files);
    return count;
}

static bool die_while_writing(FILE *stream, const void *context, Error *error)
{
    fputs(context, stream);
    fflush(stream);
    raise(SIGKILL);
    (void)error;
    return true;
}

START_TEST(being_killed_while_writing_leaves_the_previous_save_and_a_draft_until_the_next_write)
{
    int status = 0;
    Error error;

    fixture_write("s", "the previous save");
    if (fork() == 0)
        _exit(safe_file_write("s", die_while_writing, "half of", &error));
    ck_assert(wait(&status) > 0 && WTERMSIG(status) == SIGKILL);
    ck_assert_str_eq(fixture_read("s"), "the previous save");

    ck_assert_int_eq(count_drafts(), 1);
    ck_assert(safe_file_write("other", write_string, "text", &error));
    ck_assert_int_eq(count_drafts(), 0);
}
END_TEST

static bool stop_while_writing(FILE *stream, const void *context, Error *error)
{
    fputs(context, stream);
    raise(SIGSTOP);
    (void)error;
    return true;
}

START_TEST(the_draft_of_a_live_writer_is_left_alone)
{
    int status = 0;
    Error error;
    const pid_t child = fork();

    if (child == 0)
        _exit(safe_file_write("s", stop_while_writing, "slow", &error) ? 0 : 1);
    ck_assert(waitpid(child, &status, WUNTRACED) == child && WIFSTOPPED(status));

    const bool written = safe_file_write("s", write_string, "quick", &error);
    kill(child, SIGCONT);
    ck_assert(written && wait(&status) == child && status == 0);
    ck_assert_str_eq(fixture_read("s"), "slow");
}
END_TEST

START_TEST(writers_in_one_directory_never_remove_each_others_drafts)
{
    enum { WRITERS = 4, WRITES = 50 };
    int status = 0;
    Error error;

    for (int writer = 0; writer < WRITERS; writer++) {
        if (fork() != 0)
            continue;
        for (int i = 0; i < WRITES; i++) {
            if (!safe_file_write("s", write_string, "text", &error))
                _exit(1);
        }
        _exit(0);
    }
    for (int writer = 0; writer < WRITERS; writer++)
        ck_assert(wait(&status) > 0 && status == 0);
    ck_assert_int_eq(count_drafts(), 0);
}
END_TEST

START_TEST(the_users_own_files_are_left_alone)
{
    static const char *const names[] = {"save-1.backup", "config.before", ".save-1.abcdef",
                                        ".dimhall-draft-notes.txt", "dimhall-draft-abcdef"};
    Error error;

    for (int i = 0; i < COUNT_OF(names); i++)
        fixture_write(names[i], "mine");
    ck_assert(safe_file_write("save-1", write_string, "text", &error));
    ck_assert(safe_file_write("config", write_string, "text", &error));
    for (int i = 0; i < COUNT_OF(names); i++)
        ck_assert_str_eq(fixture_read(names[i]), "mine");
}
END_TEST

static bool give_up_writing(FILE *stream, const void *context, Error *error)
{
    fputs(context, stream);
    return error_set(error, "out of ink");
}

START_TEST(a_writer_that_fails_leaves_the_old_file_and_no_draft)
{
    Error error;

    fixture_write("s", "old");
    ck_assert(!safe_file_write("s", give_up_writing, "half of", &error));
    ck_assert_str_eq(error.text, "cannot write s: out of ink");
    ck_assert_str_eq(fixture_read("s"), "old");
    ck_assert_int_eq(count_drafts(), 0);
}
END_TEST

START_TEST(a_file_set_aside_never_replaces_an_earlier_one)
{
    char aside[PATH_CAPACITY];
    Error error;

    ck_assert(safe_file_set_aside(fixture_write("s", "first"), aside, &error));
    ck_assert(safe_file_set_aside(fixture_write("s", "second"), aside, &error));
    ck_assert_str_eq(aside, "s.damaged-2");
    ck_assert_str_eq(fixture_read("s.damaged-1"), "first");
    ck_assert(!file_exists("s"));
}
END_TEST

START_TEST(a_read_only_file_is_not_replaced)
{
    char text[] = "new";
    Error error;

    chmod(fixture_write("kept", "old"), 0444);
    ck_assert(!safe_file_write_bytes("kept", (FileData){text, strlen(text)}, &error));
    ASSERT_CONTAINS(error.text, "read-only");
    ck_assert_str_eq(fixture_read("kept"), "old");
}
END_TEST

TEST_SUITE("safe_file", cases)
{
    tcase_add_test(
        cases,
        being_killed_while_writing_leaves_the_previous_save_and_a_draft_until_the_next_write);
    tcase_add_test(cases, the_draft_of_a_live_writer_is_left_alone);
    tcase_add_test(cases, writers_in_one_directory_never_remove_each_others_drafts);
    tcase_add_test(cases, the_users_own_files_are_left_alone);
    tcase_add_test(cases, a_writer_that_fails_leaves_the_old_file_and_no_draft);
    tcase_add_test(cases, a_file_set_aside_never_replaces_an_earlier_one);
    tcase_add_test(cases, a_read_only_file_is_not_replaced);
}
