/* Benchmarks the real program through OpenSSH: directly, in tmux and in GNU screen. */
#include "bench/bench.h"

#include "base/file.h"
#include "bench/ssh_login.h"
#include "term/clock.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NAME_CAPACITY = 32, QUALITY_WIDTH = 12, SAMPLES = 8, PRESSES = 5, DECIMAL = 10 };

static const Micros timeout = 10 * SECOND;

/* As recorded from xterm 379. It reports no key releases. */
static const TerminalModel xterm = {.version = "\033P>|XTerm(379)\033\\",
                                    .da2 = "\033[>41;379;0c",
                                    .da1 = "\033[?64;1;2;6;9;15;16;17;18;21;22;28c",
                                    .synchronized = "\033[?2026;0$y",
                                    .palette = MODEL_PALETTE_WORKS};

/* What the game runs in. */
typedef struct {
    const char *name;
    const char *directory_variable; /* names the directory of a tmux that is not on PATH; or NULL */

    /* Shell commands. The game's command line is added to `start`. */
    const char *version, *start, *stop;
} Host;

#define TMUX_COMMANDS                                                                  \
    .version = "tmux -V", .start = "tmux -S \"$PWD/socket\" -f /dev/null new-session", \
    .stop = "tmux -S \"$PWD/socket\" kill-server"

static const Host direct = {
    .name = "direct", .version = "echo direct", .start = "", .stop = "true"};
static const Host multiplexers[] = {
    {.name = "tmux", TMUX_COMMANDS},
    {.name = "new tmux", .directory_variable = "DIMHALL_NEW_TMUX", TMUX_COMMANDS},
    {.name = "screen",
     .version = "screen -v | cut -d ' ' -f 1,3",
     .start = "env SCREENDIR=\"$PWD\" screen -c /dev/null -S bench",
     .stop = "env SCREENDIR=\"$PWD\" screen -S bench -X quit"},
};

/* What is played. Right is held in every scene, though the bot takes no notice of it. */
typedef struct {
    const char *name;
    const char *arguments;
} Scene;

static const Scene turning = {.name = "turning", .arguments = "--floor=1"};
static const Scene fight = {
    .name = "fight", .arguments = "--autoplay --seed=1 --skill=1 --floor=8 --at=28.5,13.5,90"};

typedef struct {
    Terminal *terminal;
    Micros next_repeat;
} HeldKey;

/* What the overlay showed at one moment. */
typedef struct {
    int fps;
    char quality[QUALITY_WIDTH + 1];
} Sample;

static const char *variable_or(const char *name, const char *fallback)
{
    const char *value = name != NULL ? getenv(name) : NULL;

    return value != NULL ? value : fallback;
}

/* The game runs tmux too, and must find the same one. With no home it has no saves or settings. */
static void write_script(char script[PATH_CAPACITY], const Host *host, const char *command)
{
    path_format(script,
                "unset HOME XDG_STATE_HOME XDG_CONFIG_HOME TMUX STY\n"
                "export LANG=C.UTF-8 DIMHALL='%s' DIMHALL_MAPS='%s' PATH='%s:%s'\n"
                "exec 2>/dev/null\n%s",
                variable_or("DIMHALL", ""), variable_or("DIMHALL_MAPS", ""),
                variable_or(host->directory_variable, "/nonexistent"), variable_or("PATH", ""),
                command);
}

/* False if the program is missing. */
static bool read_version(const Host *host, char version[NAME_CAPACITY])
{
    char path[PATH_CAPACITY];
    char script[PATH_CAPACITY];

    path_join(path, variable_or(host->directory_variable, "/nonexistent"), "tmux");
    if (host->directory_variable != NULL && !file_exists(path))
        return false;
    write_script(script, host, host->version);

    FILE *output = popen(script, "r"); /* NOLINT(cert-env33-c): the commands need a shell */
    if (output == NULL)
        return false;
    if (fgets(version, NAME_CAPACITY, output) == NULL)
        version[0] = '\0';
    pclose(output);
    version[strcspn(version, "\r\n")] = '\0';
    return version[0] != '\0';
}

static bool shows(Terminal *terminal, const char *text)
{
    return strstr(emulator_text(&terminal->emulator), text) != NULL;
}

/* Waits for `text` to come, or to go. False after the timeout. */
static bool wait_until(Terminal *terminal, const char *text, bool is_shown)
{
    const Micros deadline = clock_now() + timeout;

    while (shows(terminal, text) != is_shown) {
        if (terminal->ended || clock_now() >= deadline)
            return false;
        terminal_pump(terminal);
    }
    return true;
}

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
    if (shows(terminal, "PAUSED"))
        return "the game paused by itself";

    const Micros start = clock_now();
    terminal_send(terminal, "p");
    if (!wait_until(terminal, "PAUSED", true))
        return "timed out";
    *time = clock_now() - start;
    terminal_send(terminal, "p");
    return wait_until(terminal, "PAUSED", false) ? NULL : "the game did not resume";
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

static void play(Terminal *terminal)
{
    if (!wait_until(terminal, "Health", true)) {
        const char *screen = emulator_text(&terminal->emulator);

        printf(" did not start: %.*s\n", (int)strcspn(screen, "\n"), screen);
        return;
    }
    terminal_send(terminal, "i");
    print_picture_figures(terminal);
    print_key_to_screen(terminal);
}

static void measure(const Host *host, const Scene *scene, SshSetup setup)
{
    char version[NAME_CAPACITY];
    char command[PATH_CAPACITY];
    char start[PATH_CAPACITY];
    char stop[PATH_CAPACITY];
    const bool is_installed = read_version(host, version);
    SshLogin login;

    printf("%-15s %-8s %3dx%-3d %6d%-3s %4d ", is_installed ? version : host->name, scene->name,
           setup.cols, setup.rows, setup.kbit, setup.compresses ? " -C" : "", setup.round_trip_ms);
    if (!is_installed) {
        printf(" not found in $%s\n",
               host->directory_variable != NULL ? host->directory_variable : "PATH");
        return;
    }
    path_format(command, "exec %s \"$DIMHALL\" %s 2>&1", host->start, scene->arguments);
    write_script(start, host, command);
    write_script(stop, host, host->stop);
    setup.start = start;
    setup.stop = stop;
    setup.model = &xterm;
    if (!ssh_login_start(&login, &setup)) {
        puts(" could not set up sshd");
        return;
    }
    play(&login.terminal);
    ssh_login_end(&login);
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
         "                                                                             key to "
         "screen\n"
         "program         scene    size    kbit/s     rtt   fps  quality       colours median "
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
        measure(&direct, &turning, links[i]);
        measure(&direct, &fight, links[i]);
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
        for (int j = 0; j < COUNT_OF(multiplexers); j++)
            measure(&multiplexers[j], &turning, links[i]);
    }
}
