#include "support/runner.h"

#include "base/file.h"
#include "term/clock.h"

#include <assert.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

/* Only a hung test comes near it, however slow the machine. */
enum { TIMEOUT_SECONDS = 120 };

/* A container may be given far fewer cores than it is told of, hence the limit on jobs. */
enum { MAX_SUITES = 512, MAX_SKIPS = 8, MAX_DEFAULT_JOBS = 8, SKIP_TEXT_CAPACITY = 128 };

typedef struct {
    int checks, failures, errors, skips;
} Counts;

/* What the process that runs a suite leaves for the main one. */
typedef struct {
    Counts counts;
    struct {
        char tests[SKIP_TEXT_CAPACITY], need[SKIP_TEXT_CAPACITY];
    } skips[MAX_SKIPS];
    bool is_complete;
} Outcome;

typedef struct {
    const char *name;
    void (*add_tests)(TCase *cases);
    pid_t process; /* while it runs */
    FILE *output;
    Micros started_at;
} Entry;

typedef struct {
    Counts totals;
    bool is_tap;
    int tap_lines;
} Report;

static Entry suites[MAX_SUITES];
static int suite_count;
static int suites_per_core = 1;
static Outcome *current_outcome;

void runner_add_suite(const char *name, void (*add_tests)(TCase *cases))
{
    assert(suite_count < MAX_SUITES);
    suites[suite_count++] = (Entry){.name = name, .add_tests = add_tests};
}

void runner_set_suites_per_core(int count)
{
    suites_per_core = count;
}

void runner_skip(const char *tests, const char *need)
{
    const int index = current_outcome->counts.skips++;

    assert(index < MAX_SKIPS);
    snprintf(current_outcome->skips[index].tests, SKIP_TEXT_CAPACITY, "%s", tests);
    snprintf(current_outcome->skips[index].need, SKIP_TEXT_CAPACITY, "%s", need);
}

static void require(bool condition, const char *what)
{
    if (!condition) {
        perror(what);
        exit(EXIT_FAILURE);
    }
}

static void enter_own_directory(void)
{
    char name[] = "test-XXXXXX";

    ck_assert(mkdtemp(name) != NULL && chdir(name) == 0);
}

static void run_suite(const Entry *entry, Outcome *outcome)
{
    Suite *suite = suite_create(entry->name);
    TCase *cases = tcase_create(entry->name);
    SRunner *runner = srunner_create(suite);

    current_outcome = outcome;
    tcase_set_timeout(cases, TIMEOUT_SECONDS);
    tcase_add_checked_fixture(cases, enter_own_directory, NULL);
    entry->add_tests(cases);
    suite_add_tcase(suite, cases);
    srunner_run_all(runner, CK_ENV);

    TestResult **failed = srunner_failures(runner);
    for (int i = 0; i < srunner_ntests_failed(runner); i++) {
        outcome->counts.failures += tr_rtype(failed[i]) == CK_FAILURE;
        outcome->counts.errors += tr_rtype(failed[i]) != CK_FAILURE;
    }
    outcome->counts.checks = srunner_ntests_run(runner);
    outcome->is_complete = true;
    free((void *)failed);
    srunner_free(runner);
}

static void start_suite(Entry *entry, Outcome *outcome)
{
    entry->output = tmpfile();
    require(entry->output != NULL, "tmpfile");
    entry->started_at = clock_now();
    fflush(stdout);
    entry->process = fork();
    require(entry->process >= 0, "fork");
    if (entry->process == 0) {
        dup2(fileno(entry->output), STDOUT_FILENO);
        dup2(STDOUT_FILENO, STDERR_FILENO);
        for (int i = 0; i < suite_count; i++) {
            if (suites[i].output != NULL)
                fclose(suites[i].output);
        }
        run_suite(entry, outcome);
        exit(EXIT_SUCCESS);
    }
}

/* Leaves out Check's heading and counts, since the totals stand for those of every suite. */
static void print_output(const Report *report, FILE *output)
{
    static const char heading[] = "Running suite(s):";
    char *line = NULL;
    size_t capacity = 0;

    require(fseek(output, 0, SEEK_SET) == 0, "fseek");
    while (getline(&line, &capacity, output) > 0) {
        line[strcspn(line, "\n")] = '\0';
        if (strncmp(line, heading, strlen(heading)) != 0 && strstr(line, "%: Checks: ") == NULL)
            printf("%s%s\n", report->is_tap ? "# " : "", line);
    }
    free(line);
}

/* A suite of which nothing ran gets no line of its own, so that it cannot count as passed. */
static void report_outcome(Report *report, const char *name, const Outcome *outcome)
{
    const Counts counts = outcome->counts;
    const bool has_failed = counts.failures + counts.errors > 0;

    if (report->is_tap && counts.checks > 0)
        printf("%s %d - %s\n", has_failed ? "not ok" : "ok", ++report->tap_lines, name);
    for (int i = 0; i < counts.skips; i++) {
        const char *tests = outcome->skips[i].tests;
        const char *need = outcome->skips[i].need;

        if (report->is_tap)
            printf("ok %d - %s: %s # SKIP needs %s\n", ++report->tap_lines, name, tests, need);
        else
            printf("Skipped in %s: %s (needs %s)\n", name, tests, need);
    }
    report->totals.checks += counts.checks;
    report->totals.failures += counts.failures;
    report->totals.errors += counts.errors;
    report->totals.skips += counts.skips;
}

static void finish_suite(Report *report, Entry *entry, Outcome *outcome, int status)
{
    print_output(report, entry->output);
    fclose(entry->output);
    entry->output = NULL;
    entry->process = 0;
    if (status != 0 || !outcome->is_complete) {
        printf("%s:E: the suite's own process failed, with wait status %d\n", entry->name, status);
        outcome->counts.checks++;
        outcome->counts.errors++;
    }
    report_outcome(report, entry->name, outcome);
    if (report->is_tap)
        printf("# %.1f s in %s\n", (double)(clock_now() - entry->started_at) / SECOND, entry->name);
}

static int count_jobs(void)
{
    enum { DECIMAL = 10 };
    const char *wanted = getenv("DIMHALL_TEST_JOBS");

    if (wanted != NULL)
        return int_max((int)strtol(wanted, NULL, DECIMAL), 1);
    return int_clamp((int)sysconf(_SC_NPROCESSORS_ONLN) * suites_per_core, 1, MAX_DEFAULT_JOBS);
}

static void run_side_by_side(Report *report)
{
    const size_t size = MAX_SUITES * sizeof(Outcome);
    Outcome *outcomes = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    const int jobs = count_jobs();

    require(outcomes != MAP_FAILED, "mmap");
    for (int started = 0, finished = 0; finished < suite_count;) {
        int status = 0;

        for (; started < suite_count && started - finished < jobs; started++)
            start_suite(&suites[started], &outcomes[started]);

        const pid_t process = wait(&status);
        require(process > 0, "wait");
        for (int i = 0; i < started; i++) {
            if (suites[i].process == process) {
                finish_suite(report, &suites[i], &outcomes[i], status);
                finished++;
            }
        }
    }
    munmap(outcomes, size);
}

/* In Check's own form, which has no count of skips. */
static void print_totals(Counts totals)
{
    enum { PERCENT = 100 };
    const int passed = totals.checks - totals.failures - totals.errors;

    printf("%d%%: Checks: %d, Failures: %d, Errors: %d, Skipped: %d\n",
           passed * PERCENT / int_max(totals.checks, 1), totals.checks, totals.failures,
           totals.errors, totals.skips);
}

static void keep_only_suite(const char *name)
{
    int kept = 0;

    for (int i = 0; i < suite_count; i++) {
        if (strcmp(suites[i].name, name) == 0)
            suites[kept++] = suites[i];
    }
    suite_count = kept;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

int main(int argc, char *argv[])
{
    enum { MAX_OPEN = 8 };
    const char *parent = getenv("TMPDIR");
    const char *picked = getenv("CK_RUN_SUITE");
    Report report = {.is_tap = argc > 1 && strcmp(argv[1], "--tap") == 0};
    char scratch[PATH_CAPACITY];

    path_format(scratch, "%s/dimhall-XXXXXX", parent != NULL ? parent : "/tmp");
    if (getenv("DIMHALL_MAPS") == NULL || mkdtemp(scratch) == NULL || chdir(scratch) != 0) {
        fputs("Run this through 'make check', with a writable TMPDIR.\n", stderr);
        return EXIT_FAILURE;
    }
    if (picked != NULL)
        keep_only_suite(picked);

    /* A single suite stays in this process, where a debugger can follow it with CK_FORK=no. */
    if (suite_count == 1 && !report.is_tap) {
        static Outcome outcome;

        run_suite(&suites[0], &outcome);
        report_outcome(&report, suites[0].name, &outcome);
    } else {
        run_side_by_side(&report);
        print_totals(report.totals);
    }
    if (report.is_tap)
        printf("1..%d\n", report.tap_lines);
    nftw(scratch, remove_entry, MAX_OPEN, FTW_DEPTH | FTW_PHYS);
    return report.totals.failures + report.totals.errors == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
