/* Compares the processor time and bytes of a frame with those of an earlier release. */
#include "bench/bench.h"

#include "base/file.h"
#include "support/terminal.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    double fps;
    double cpu_ms, bytes; /* for each frame */
} FrameFigures;

/* Lasts about two whole turns on the spot, so that both programs draw the same views. */
static FrameFigures measure_turning(TerminalSetup setup)
{
    enum { SECONDS = 6, MS_PER_SECOND = 1000 };
    Terminal terminal;

    terminal_start(&terminal, setup);
    terminal_run_for(&terminal, MILLISECONDS(1500));
    terminal_send(&terminal, "\033[C"); /* with releases reported, this holds Right for good */
    terminal_run_for(&terminal, 3 * SECOND);

    const int frames_before = terminal.frame_count;
    const int64_t bytes_before = terminal.bytes_written;
    const double cpu_before = bench_cpu_seconds(terminal.program);
    terminal_run_for(&terminal, SECONDS * SECOND);

    const double frames = int_max(terminal.frame_count - frames_before, 1);
    const FrameFigures figures = {
        .fps = frames / SECONDS,
        .cpu_ms = (bench_cpu_seconds(terminal.program) - cpu_before) * MS_PER_SECOND / frames,
        .bytes = (double)(terminal.bytes_written - bytes_before) / frames};
    terminal_end(&terminal);
    return figures;
}

typedef struct {
    int cols, rows, kbit, round_trip_ms;
    const char *glyphs;
} Link;

static void compare_on(const Link *link, const char *program, const char *maps_variable)
{
    char glyphs_option[PATH_CAPACITY];

    path_format(glyphs_option, "--glyphs=%s", link->glyphs);

    /* With no home there are no saves or settings. */
    TerminalSetup setup = {.arguments = {"--floor=1", glyphs_option},
                           .environment = {"HOME", "XDG_STATE_HOME", "XDG_CONFIG_HOME"},
                           .cols = link->cols,
                           .rows = link->rows,
                           .kbit = link->kbit,
                           .round_trip_ms = link->round_trip_ms};
    const FrameFigures now = measure_turning(setup);
    setup.program = program;
    setup.environment[3] = maps_variable;
    const FrameFigures then = measure_turning(setup);

    printf("%3dx%-3d %6d  %-8s %5.1f %5.1f  %5.2f %5.2f %4.0f%%  %6.0f %6.0f %4.0f%%\n", link->cols,
           link->rows, link->kbit, link->glyphs, then.fps, now.fps, then.cpu_ms, now.cpu_ms,
           100 * now.cpu_ms / then.cpu_ms, then.bytes, now.bytes, 100 * now.bytes / then.bytes);
}

void bench_release(void)
{
    static const Link links[] = {
        {.cols = 160, .rows = 48, .glyphs = "half"},
        {.cols = 160, .rows = 48, .glyphs = "sextant"},
        {.cols = 160, .rows = 48, .kbit = 10000, .round_trip_ms = 30, .glyphs = "half"},
        {.cols = 80, .rows = 24, .glyphs = "half"},
    };
    const char *tree = getenv("DIMHALL_RELEASE");
    char program[PATH_CAPACITY];
    char maps_variable[PATH_CAPACITY];

    path_format(program, "%s/dimhall", tree != NULL ? tree : "release");
    if (tree == NULL || access(program, X_OK) != 0) {
        puts("\nSkipped the comparison with the release: git does not have its revision");
        return;
    }
    path_format(maps_variable, "DIMHALL_MAPS=%s/maps", tree);
    printf("\nThe release and this build, turning on the spot\n"
           "                                 fps     CPU ms a frame        bytes a frame\n"
           "size    kbit/s  glyphs    then   now   then   now ratio    then    now ratio\n");
    for (int i = 0; i < COUNT_OF(links); i++)
        compare_on(&links[i], program, maps_variable);
}
