/* What both test programs share: Check, with less ceremony. */
#ifndef DIMHALL_TESTS_SUPPORT_RUNNER_H
#define DIMHALL_TESTS_SUPPORT_RUNNER_H

#include "base/common.h"

#include <check.h>
#include <string.h>

/* Adds a test to run once for each row of a table, with `_i` as the row. */
#define ADD_FOR_EACH(cases, test, table) tcase_add_loop_test(cases, test, 0, COUNT_OF(table))

#define ASSERT_CONTAINS(text, part) \
    ck_assert_msg(strstr(text, part) != NULL, "'%s' is not in: %.2000s", part, text)

typedef struct {
    const char *name; /* for CK_RUN_SUITE */
    void (*add_tests)(TCase *cases);
} SuiteSpec;

/* Runs each test in a process of its own, inside a scratch directory. Returns the exit status. */
int runner_main(const SuiteSpec suites[], int count);

#endif
