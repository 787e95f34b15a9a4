/* Fatal errors clean up first, so that their message can be seen. */
#include "support/fixture.h"
#include "support/runner.h"
#include "support/wait_status.h"

#include "base/fatal.h"
#include "base/memory.h"

#include <assert.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static void print_cleanup(void)
{
    fputs("cleanup\n", stderr);
}

/* Runs `action` in a child whose standard error is the file "stderr", and returns its wait status.
 */
static int run_in_child(void (*action)(void))
{
    int status = 0;

    if (fork() == 0) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0});
        dup2(open("stderr", O_WRONLY | O_CREAT, 0600), STDERR_FILENO);
        fatal_set_cleanup(print_cleanup);
        action();
        _exit(EXIT_SUCCESS);
    }
    ck_assert_int_gt(wait(&status), 0);
    return status;
}

static void fail_again(void)
{
    fatal_exit("second");
}

static void fail_during_cleanup(void)
{
    fatal_set_cleanup(fail_again);
    fatal_exit("first");
}

START_TEST(a_cleanup_that_fails_is_not_run_again)
{
    ck_assert_int_eq(wait_status_exit_code(run_in_child(fail_during_cleanup)), EXIT_FAILURE);
    ck_assert_str_eq(fixture_read("stderr"), "dimhall: second\n");
}
END_TEST

static void run_out_of_memory(void)
{
#ifdef __SANITIZE_ADDRESS__
    fatal_exit("out of memory"); /* the sanitizer would end the process instead of returning NULL */
#else
    free(memory_new(SIZE_MAX / 4, 2));
#endif
}

START_TEST(running_out_of_memory_is_reported_after_the_cleanup)
{
    ck_assert_int_eq(wait_status_exit_code(run_in_child(run_out_of_memory)), EXIT_FAILURE);
    ck_assert_str_eq(fixture_read("stderr"), "cleanup\ndimhall: out of memory\n");
}
END_TEST

#if defined __GLIBC__ && !defined NDEBUG
static void fail_assertion(void)
{
    const pid_t self = getpid();

    assert(self == 0);
}

START_TEST(a_failed_assertion_is_reported_after_the_cleanup)
{
    ck_assert_int_eq(wait_status_signal(run_in_child(fail_assertion)), SIGABRT);
    ASSERT_CONTAINS(fixture_read("stderr"), "cleanup\ndimhall: ");
    ASSERT_CONTAINS(fixture_read("stderr"), "assertion failed: self == 0");
}
END_TEST
#endif

TEST_SUITE("fatal", cases)
{
    tcase_add_test(cases, a_cleanup_that_fails_is_not_run_again);
    tcase_add_test(cases, running_out_of_memory_is_reported_after_the_cleanup);
#if defined __GLIBC__ && !defined NDEBUG
    tcase_add_test(cases, a_failed_assertion_is_reported_after_the_cleanup);
#else
    runner_skip("a failed assertion", "glibc, and a build without NDEBUG");
#endif
}
