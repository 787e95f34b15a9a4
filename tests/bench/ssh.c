/* Benchmarks the real program through OpenSSH: directly, in tmux and in GNU screen. */
#include "bench/bench.h"

#include "bench/ssh_game.h"
#include "term/clock.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { QUALITY_WIDTH = 12, SAMPLES = 8, PRESSES = 9, DECIMAL = 10 };

/* What is played. Right is held in every scene, though the bot takes no notice of it. */
typedef struct {
    const char *name;
    const char *arguments[BUILD_COUNT]; /* each plays its own floors */
} Scene;

static const Scene turning = {.name = "turning", .arguments = {"--floor=1", "--floor=1"}};
static const Scene fight = {
    .name = "fight",
    .arguments = {"--autoplay --seed=1 --skill=1 --floor=8 --at=28.5,13.5,270",
                  "--autoplay --seed=1 --skill=1 --floor=8 --at=28.5,13.5,90"}};

typedef struct {
    Terminal *terminal;
    Micros next_repeat;
} HeldKey;

/* What the overlay showed at one moment. */
typedef struct {
    int fps;
    char quality[QUALITY_WIDTH + 1];
} Sample;

static void send_right(Terminal *terminal)
{
    enum { APPLICATION_CURSOR_MODE = 1 };

    terminal_send(terminal,
                  terminal->emulator.modes[APPLICATION_CURSOR_MODE] ? "\033OC" : "\033[C");
}

static HeldKey press_right(Terminal *terminal)
{
    static const Micros repeat_delay = MILLISECONDS(500);

    send_right(terminal);
    return (HeldKey){.terminal = terminal, .next_repeat = clock_now() + repeat_delay};
}

static void hold_for(HeldKey *key, Micros duration)
{
    static const Micros repeat_interval = MILLISECONDS(30);

    for (const Micros end = clock_now() + duration; clock_now() < end;) {
        if (clock_now() >= key->next_repeat) {
            send_right(key->terminal);
            key->next_repeat += repeat_interval;
        }
        terminal_pump(key->terminal);
    }
}

static Sample read_overlay(Terminal *terminal)
{
    static const char before_quality[] = " ms  ";
    const char *screen = emulator_text(&terminal->emulator);
    const char *quality = strstr(screen, before_quality);
    Sample sample = {.fps = (int)strtol(screen, NULL, DECIMAL), .quality = "no overlay"};

    if (quality != NULL)
        snprintf(sample.quality, sizeof sample.quality, "%s", quality + strlen(before_quality));
    return sample;
}

static const char *commonest_quality(const Sample samples[SAMPLES])
{
    const char *commonest = NULL;
    int most = 0;

    for (int i = 0; i < SAMPLES; i++) {
        int count = 0;

        for (int j = 0; j < SAMPLES; j++)
            count += strcmp(samples[i].quality, samples[j].quality) == 0;
        if (count > most) {
            most = count;
            commonest = samples[i].quality;
        }
    }
    return commonest;
}

/* Judges by what has reached the terminal, along the middle of the screen. */
static const char *colours_in_use(const Emulator *emulator)
{
    enum { BASIC_COLOURS = 16 };

    if (emulator_count_recoloured(emulator) > 0)
        return "our own";
    for (int col = 0; col < emulator->cols; col++) {
        const VTermPos position = {.row = emulator->rows / 2, .col = col};
        VTermScreenCell cell;

        vterm_screen_get_cell(emulator->screen, position, &cell);
        if (VTERM_COLOR_IS_RGB(&cell.bg) && !VTERM_COLOR_IS_DEFAULT_BG(&cell.bg))
            return "24-bit";
        if (emulator_cell(emulator, col, position.row).bg >= BASIC_COLOURS)
            return "stock";
    }
    return "basic";
}

static void print_picture_figures(Terminal *terminal)
{
    static const Micros settling_time = 3 * SECOND;
    static const Micros overlay_interval = MILLISECONDS(500);
    HeldKey key = press_right(terminal);
    Sample samples[SAMPLES];
    double fps = 0;

    hold_for(&key, settling_time);
    for (int i = 0; i < SAMPLES; i++) {
        hold_for(&key, overlay_interval);
        samples[i] = read_overlay(terminal);
        fps += (double)samples[i].fps / SAMPLES;
    }
    printf("%5.1f  %-12s  %-7s ", fps, commonest_quality(samples),
           colours_in_use(&terminal->emulator));
}

/* As on a keyboard, P ends the repeats of Right. Returns what went wrong, or NULL. */
static const char *time_pause(Terminal *terminal, Micros *time)
{
    static const Micros turning_time = MILLISECONDS(1200);
    HeldKey key = press_right(terminal);

    hold_for(&key, turning_time);
    if (strstr(emulator_text(&terminal->emulator), "PAUSED") != NULL)
        return "the game paused by itself";

    const Micros start = clock_now();
    terminal_send(terminal, "p");
    if (!ssh_game_wait_until(terminal, "PAUSED", true))
        return "timed out";
    *time = clock_now() - start;
    terminal_send(terminal, "p");
    return ssh_game_wait_until(terminal, "PAUSED", false) ? NULL : "the game did not resume";
}

static void print_key_to_screen(Terminal *terminal)
{
    Micros times[PRESSES];

    for (int i = 0; i < PRESSES; i++) {
        const char *failure = time_pause(terminal, &times[i]);

        if (failure != NULL) {
            puts(failure);
            return;
        }
    }
    printf("%6d %5d\n", (int)(bench_percentile(times, PRESSES, 50) / MILLISECONDS(1)),
           (int)(bench_percentile(times, PRESSES, 99) / MILLISECONDS(1)));
}

static void measure(const Host *host, const Scene *scene, SshSetup setup)
{
    char version[HOST_NAME_CAPACITY];
    SshLogin login;

    if (!ssh_game_read_version(host, version)) {
        printf("%-11s not found in $%s\n", host->name,
               host->directory_variable != NULL ? host->directory_variable : "PATH");
        return;
    }
    for (Build build = BUILD_RELEASE; build < BUILD_COUNT; build++) {
        printf("%-15s %-8s %3dx%-3d %6d%-3s %4d %-8s", version, scene->name, setup.cols, setup.rows,
               setup.kbit, setup.compresses ? " -C" : "", setup.round_trip_ms,
               ssh_game_build_name(build));
        if (!ssh_game_start(&login, host, build, scene->arguments[build], setup))
            continue;
        terminal_send(&login.terminal, "i");
        print_picture_figures(&login.terminal);
        print_key_to_screen(&login.terminal);
        ssh_login_end(&login);
    }
}

/* False if there can be no rows. */
static bool print_heading(void)
{
    if (ssh_login_missing() != NULL) {
        printf("\nSkipped the rows through OpenSSH: there is no %s\n", ssh_login_missing());
        return false;
    }
    puts("\nThrough OpenSSH to an xterm; times in ms\n"
         "fps and quality are the game's own figures, from its overlay\n"
         "                                                                                     key "
         "to "
         "screen\n"
         "program         scene    size    kbit/s     rtt build     fps  quality       colours "
         "median "
         "worst");
    return true;
}

void bench_ssh(void)
{
    static const SshSetup links[] = {
        {.cols = 160, .rows = 48, .kbit = 10000, .round_trip_ms = 30},
        {.cols = 160, .rows = 48, .kbit = 1000, .round_trip_ms = 80},
        {.cols = 160, .rows = 48, .kbit = 1000, .round_trip_ms = 80, .compresses = true},
        {.cols = 80, .rows = 24, .kbit = 256, .round_trip_ms = 150},
        {.cols = 80, .rows = 24, .kbit = 56, .round_trip_ms = 150},
    };

    if (!print_heading())
        return;
    for (int i = 0; i < COUNT_OF(links); i++) {
        measure(&ssh_game_direct, &turning, links[i]);
        measure(&ssh_game_direct, &fight, links[i]);
    }
}

void bench_multiplexers(void)
{
    static const SshSetup links[] = {
        {.cols = 80, .rows = 24, .kbit = 256, .round_trip_ms = 150},
        {.cols = 160, .rows = 48, .kbit = 100000, .round_trip_ms = 10},
    };

    if (!print_heading())
        return;
    for (int i = 0; i < COUNT_OF(links); i++) {
        for (int j = 0; j < MULTIPLEXER_HOST_COUNT; j++)
            measure(&ssh_game_multiplexers[j], &turning, links[i]);
    }
}
