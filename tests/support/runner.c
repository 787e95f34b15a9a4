#include "support/runner.h"

#include "base/file.h"

#include <assert.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* Only a hung test comes near it, however slow the machine. */
enum { TIMEOUT_SECONDS = 120 };

enum { MAX_SUITES = 256 };

static struct {
    const char *name;
    void (*add_tests)(TCase *cases);
} suites[MAX_SUITES];
static int suite_count;

void runner_add_suite(const char *name, void (*add_tests)(TCase *cases))
{
    assert(suite_count < MAX_SUITES);
    suites[suite_count].name = name;
    suites[suite_count].add_tests = add_tests;
    suite_count++;
}

static void enter_own_directory(void)
{
    char name[] = "test-XXXXXX";

    ck_assert(mkdtemp(name) != NULL && chdir(name) == 0);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

int main(void)
{
    enum { MAX_OPEN = 8 };
    const char *parent = getenv("TMPDIR");
    char scratch[PATH_CAPACITY];

    path_format(scratch, "%s/dimhall-XXXXXX", parent != NULL ? parent : "/tmp");
    if (getenv("DIMHALL_MAPS") == NULL || mkdtemp(scratch) == NULL || chdir(scratch) != 0) {
        fputs("Run this through 'make check', with a writable TMPDIR.\n", stderr);
        return EXIT_FAILURE;
    }

    SRunner *runner = srunner_create(NULL);
    for (int i = 0; i < suite_count; i++) {
        Suite *suite = suite_create(suites[i].name);
        TCase *cases = tcase_create(suites[i].name);

        tcase_set_timeout(cases, TIMEOUT_SECONDS);
        tcase_add_checked_fixture(cases, enter_own_directory, NULL);
        suites[i].add_tests(cases);
        suite_add_tcase(suite, cases);
        srunner_add_suite(runner, suite);
    }
    srunner_run_all(runner, CK_ENV);

    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    nftw(scratch, remove_entry, MAX_OPEN, FTW_DEPTH | FTW_PHYS);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
