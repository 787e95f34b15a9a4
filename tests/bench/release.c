/* Compares the time and bytes of a frame: with an earlier release, and tall levels with flat. */
#include "bench/bench.h"
#include "bench/terminal_group.h"

#include "base/file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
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
    bool has_font_blocks; /* as in xterm, where hairlines must be avoided */
} Link;

/* A terminal that draws blocks itself. */
static const TerminalModel kitty = {.version = "\033P>|kitty(0.26.5)\033\\",
                                    .da2 = "\033[>1;4000;26c",
                                    .da1 = "\033[?62;c",
                                    .synchronized = "\033[?2026;2$y",
                                    .has_kitty_keys = true,
                                    .palette = MODEL_PALETTE_WORKS};

/* What one of the two programs is, and plays. */
typedef struct {
    const char *program, *maps_variable; /* NULL for this build and its maps */
    const char *level;
} Side;

static void compare_on(const Link *link, const Side sides[PROGRAM_COUNT])
{
    char glyphs_option[PATH_CAPACITY];
    TerminalSetup setups[PROGRAM_COUNT];
    FrameFigures figures[PROGRAM_COUNT];

    path_format(glyphs_option, "--glyphs=%s", link->glyphs);

    /* With no home there are no saves or settings. */
    for (int i = 0; i < PROGRAM_COUNT; i++)
        setups[i] = (TerminalSetup){
            .program = sides[i].program,
            .arguments = {sides[i].level, glyphs_option},
            .environment = {"HOME", "XDG_STATE_HOME", "XDG_CONFIG_HOME", sides[i].maps_variable},
            .cols = link->cols,
            .rows = link->rows,
            .kbit = link->kbit,
            .round_trip_ms = link->round_trip_ms,
            .model = link->has_font_blocks ? NULL : &kitty};
    measure_turning(setups, figures);

    const FrameFigures then = figures[THEN];
    const FrameFigures now = figures[NOW];
    printf("%3dx%-3d %6d  %-8s %5.1f %5.1f  %5.2f %5.2f %4.0f%%  %6.0f %6.0f %4.0f%%%s\n",
           link->cols, link->rows, link->kbit, link->glyphs, then.fps, now.fps, then.cpu_ms,
           now.cpu_ms, 100 * now.cpu_ms / then.cpu_ms, then.bytes, now.bytes,
           100 * now.bytes / then.bytes, link->has_font_blocks ? "  font's blocks" : "");
}

static void compare_on_each_link(const char *title, const Side sides[PROGRAM_COUNT])
{
    static const Link links[] = {
        {.cols = 160, .rows = 48, .glyphs = "half"},
        {.cols = 160, .rows = 48, .glyphs = "sextant"},
        {.cols = 160, .rows = 48, .kbit = 10000, .round_trip_ms = 30, .glyphs = "half"},
        {.cols = 80, .rows = 24, .glyphs = "half"},
        {.cols = 80, .rows = 24, .kbit = 256, .round_trip_ms = 150, .glyphs = "half"},
        {.cols = 160, .rows = 48, .glyphs = "half", .has_font_blocks = true},
    };

    printf("\n%s, turning on the spot\n"
           "                                 fps     CPU ms a frame        bytes a frame\n"
           "size    kbit/s  glyphs     1st   2nd    1st   2nd ratio     1st    2nd ratio\n",
           title);
    for (int i = 0; i < COUNT_OF(links); i++)
        compare_on(&links[i], sides);
}

static FILE *open_or_exit(const char *path, const char *mode)
{
    FILE *file = fopen(path, mode);

    if (file == NULL) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    return file;
}

/* Copies a map as far as its heights, in the words of version 2, which the release can read. */
static void write_flattened(const char *tall, const char *flat)
{
    FILE *from = open_or_exit(tall, "r");
    FILE *to = open_or_exit(flat, "w");
    char line[PATH_CAPACITY];

    while (fgets(line, sizeof line, from) != NULL && strcmp(line, "floors\n") != 0) {
        const char *side = strstr(line, " side=");

        if (side != NULL)
            fprintf(to, "%.*s\n", (int)(side - line), line);
        else
            fputs(strcmp(line, "dimhall-map 3\n") == 0 ? "dimhall-map 2\n" : line, to);
    }
    fclose(from);
    fclose(to);
}

static const char *tall_hall(char path[PATH_CAPACITY])
{
    path_format(path, "%s/tests/maps/tall-hall.map", getenv("DIMHALL_SOURCE"));
    return path;
}

void bench_release(void)
{
    const char *tree = getenv("DIMHALL_RELEASE");
    char program[PATH_CAPACITY];
    char level[PATH_CAPACITY];
    char maps_variable[PATH_CAPACITY];

    path_format(program, "%s/dimhall", tree != NULL ? tree : "release");
    if (tree == NULL || access(program, X_OK) != 0) {
        puts("\nSkipped the comparison with the release: git does not have its revision");
        return;
    }
    path_format(maps_variable, "DIMHALL_MAPS=%s/maps", tree);
    compare_on_each_link("The release and this build",
                         (Side[]){{program, maps_variable, "--floor=1"}, {.level = "--floor=1"}});
    path_format(level, "%s/maps/1-gatehouse.map", tree);
    compare_on_each_link("Both on the release's floor 1, which is flat",
                         (Side[]){{program, maps_variable, level}, {.level = level}});
    write_flattened(tall_hall(level), "flat-hall.map");
    compare_on_each_link("The release in a flat hall, and this build in the same made tall",
                         (Side[]){{program, maps_variable, "flat-hall.map"}, {.level = level}});
}

/* A dark court under the moon, with a pillar and a dais here and there. */
static void write_court(const char *path)
{
    enum { SIDE = 256, SPACING = 12 };
    static const struct {
        const char *heading;
        char open, pillar, dais, start, lamp;
    } grids[] = {{"l = lamp small\ngrid", '.', '#', '.', '>', 'l'},
                 {"floors", '.', '.', '1', '.', '.'},
                 {"ceilings", '*', 'c', '*', '*', '*'}};
    FILE *file = open_or_exit(path, "w");

    for (int grid = 0; grid < COUNT_OF(grids); grid++) {
        fputs(grids[grid].heading, file);
        for (int i = 0; i < SIDE * SIDE; i++) {
            const int x = i % SIDE % SPACING;
            const int y = i / SIDE % SPACING;
            int symbol = x < 3 && y < 3 ? grids[grid].dais : grids[grid].open;

            if (x == 1 && y == 1)
                symbol = (unsigned char)grids[grid].pillar;
            if (i == 0 || i == SIDE * SIDE / 2 + SIDE / 2)
                symbol = i == 0 ? grids[grid].lamp : grids[grid].start;
            fprintf(file, "%s%c", i % SIDE == 0 ? "\n" : "", symbol);
        }
        fputc('\n', file);
    }
    fclose(file);
}

void bench_heights(void)
{
    char hall[PATH_CAPACITY];

    write_flattened(tall_hall(hall), "flat-hall.map");
    compare_on_each_link("One hall, flat and tall",
                         (Side[]){{.level = "flat-hall.map"}, {.level = hall}});
    write_court("court.map");
    write_flattened("court.map", "flat-court.map");
    compare_on_each_link("A court of 256x256, roofed and under the sky",
                         (Side[]){{.level = "flat-court.map"}, {.level = "court.map"}});
}
