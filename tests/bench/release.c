/* Compares the processor time and bytes of a frame with those of an earlier release. */
#include "bench/bench.h"
#include "bench/terminal_group.h"

#include "base/file.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    double fps;
    double cpu_ms, bytes; /* for each frame */
} FrameFigures;

enum { THEN, NOW, PROGRAM_COUNT };

/* The programs run at once, so that whatever else slows the machine slows both. */
static void measure_turning(const TerminalSetup setups[PROGRAM_COUNT],
                            FrameFigures figures[PROGRAM_COUNT])
{
    enum { SECONDS = 8, MS_PER_PERCENT = 10 };
    Terminal terminals[PROGRAM_COUNT];
    Load loads[PROGRAM_COUNT];

    for (int i = 0; i < PROGRAM_COUNT; i++)
        terminal_start(&terminals[i], setups[i]);
    terminal_group_run(terminals, PROGRAM_COUNT, MILLISECONDS(1500));
    for (int i = 0; i < PROGRAM_COUNT; i++) {
        terminals[i].emulator.skips_drawing = true;
        terminal_send(&terminals[i], "\033[C"); /* with releases reported, Right is held for good */
    }
    terminal_group_run(terminals, PROGRAM_COUNT, 3 * SECOND);
    terminal_group_measure(terminals, PROGRAM_COUNT, SECONDS, loads);
    for (int i = 0; i < PROGRAM_COUNT; i++) {
        figures[i] = (FrameFigures){.fps = loads[i].fps,
                                    .cpu_ms = loads[i].cpu_percent * MS_PER_PERCENT / loads[i].fps,
                                    .bytes = loads[i].bytes_per_second / loads[i].fps};
        terminal_end(&terminals[i]);
    }
}

typedef struct {
    int cols, rows, kbit, round_trip_ms;
    const char *glyphs;
    bool has_font_blocks; /* as in xterm, where this build pays to avoid the release's hairlines */
} Link;

/* A terminal that draws blocks itself. */
static const TerminalModel kitty = {.version = "\033P>|kitty(0.26.5)\033\\",
                                    .da2 = "\033[>1;4000;26c",
                                    .da1 = "\033[?62;c",
                                    .synchronized = "\033[?2026;2$y",
                                    .has_kitty_keys = true,
                                    .palette = MODEL_PALETTE_WORKS};

static void compare_on(const Link *link, const char *program, const char *maps_variable)
{
    char glyphs_option[PATH_CAPACITY];

    path_format(glyphs_option, "--glyphs=%s", link->glyphs);

    /* With no home there are no saves or settings. */
    const TerminalSetup setup = {.arguments = {"--floor=1", glyphs_option},
                                 .environment = {"HOME", "XDG_STATE_HOME", "XDG_CONFIG_HOME"},
                                 .cols = link->cols,
                                 .rows = link->rows,
                                 .kbit = link->kbit,
                                 .round_trip_ms = link->round_trip_ms,
                                 .model = link->has_font_blocks ? NULL : &kitty};
    TerminalSetup setups[PROGRAM_COUNT] = {setup, setup};
    FrameFigures figures[PROGRAM_COUNT];

    setups[THEN].program = program;
    setups[THEN].environment[3] = maps_variable;
    measure_turning(setups, figures);

    const FrameFigures then = figures[THEN];
    const FrameFigures now = figures[NOW];
    printf("%3dx%-3d %6d  %-8s %5.1f %5.1f  %5.2f %5.2f %4.0f%%  %6.0f %6.0f %4.0f%%%s\n",
           link->cols, link->rows, link->kbit, link->glyphs, then.fps, now.fps, then.cpu_ms,
           now.cpu_ms, 100 * now.cpu_ms / then.cpu_ms, then.bytes, now.bytes,
           100 * now.bytes / then.bytes, link->has_font_blocks ? "  font's blocks" : "");
}

void bench_release(void)
{
    static const Link links[] = {
        {.cols = 160, .rows = 48, .glyphs = "half"},
        {.cols = 160, .rows = 48, .glyphs = "sextant"},
        {.cols = 160, .rows = 48, .kbit = 10000, .round_trip_ms = 30, .glyphs = "half"},
        {.cols = 80, .rows = 24, .glyphs = "half"},
        {.cols = 160, .rows = 48, .glyphs = "half", .has_font_blocks = true},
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
