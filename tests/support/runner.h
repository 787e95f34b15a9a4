/* The main function of both test programs, and helpers for writing Check tests. */
#ifndef DIMHALL_TESTS_SUPPORT_RUNNER_H
#define DIMHALL_TESTS_SUPPORT_RUNNER_H

#include "base/common.h"

#include <check.h>
#include <string.h>

/* Adds a test to run once for each row of a table, with `_i` as the row. */
#define ADD_FOR_EACH(cases, test, table) tcase_add_loop_test(cases, test, 0, COUNT_OF(table))

#define ASSERT_CONTAINS(text, part) \
    ck_assert_msg(strstr(text, part) != NULL, "'%s' is not in: %.2000s", part, text)

#define ASSERT_LACKS(text, part) \
    ck_assert_msg(strstr(text, part) == NULL, "'%s' is in: %.2000s", part, text)

/*
 * Heads the function that adds a file's tests to `cases`, and registers it before main. `name` is
 * for CK_RUN_SUITE. Suites run side by side, and each test in a process of its own, inside an empty
 * directory.
 */
/* NOLINTBEGIN(bugprone-macro-parentheses): a parameter's name cannot be in them */
#define TEST_SUITE(name, cases)                                   \
    static void add_tests(TCase *cases);                          \
    __attribute__((constructor)) static void register_suite(void) \
    {                                                             \
        runner_add_suite(name, add_tests);                        \
    }                                                             \
    static void add_tests(TCase *cases)
/* NOLINTEND(bugprone-macro-parentheses) */

void runner_add_suite(const char *name, void (*add_tests)(TCase *cases));

/*
 * Call it under TEST_SUITE, in place of adding tests that cannot run here. It counts as one skip,
 * and is shown as "`tests` (needs `need`)".
 */
void runner_skip(const char *tests, const char *need);

/* Call it before main, in a program whose tests mostly wait. It is 1 otherwise. */
void runner_set_suites_per_core(int count);

#endif
