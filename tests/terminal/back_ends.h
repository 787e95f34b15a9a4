/* Repeats a suite with each back end forced, whatever the look. */
#ifndef DIMHALL_TESTS_TERMINAL_BACK_ENDS_H
#define DIMHALL_TESTS_TERMINAL_BACK_ENDS_H

#include "support/runner.h"

/* NOLINTBEGIN(bugprone-macro-parentheses): names and literals that are joined cannot be in them */
#define SUITE_ON_BACK_END(name, back_end)                                 \
    static void add_tests_on_##back_end(TCase *cases)                     \
    {                                                                     \
        back_ends_force(#back_end);                                       \
        add_tests(cases);                                                 \
    }                                                                     \
    __attribute__((constructor)) static void register_on_##back_end(void) \
    {                                                                     \
        runner_add_suite(name "_on_" #back_end, add_tests_on_##back_end); \
    }

/* As TEST_SUITE, and it also makes the suites NAME_on_curses and NAME_on_direct. */
#define TEST_SUITE_ON_BOTH_BACK_ENDS(name, cases) \
    static void add_tests(TCase *cases);          \
    SUITE_ON_BACK_END(name, curses)               \
    SUITE_ON_BACK_END(name, direct)               \
    TEST_SUITE(name, cases)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Points $DIMHALL, in this suite's process, at a script that adds --screen=`back_end`. */
void back_ends_force(const char *back_end);

#endif
