#include "bench/bench.h"

#include "base/file.h"
#include "support/terminal.h"
#include "term/clock.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static double cpu_seconds(pid_t process)
{
    clockid_t clock = 0;
    struct timespec used = {0};

    if (clock_getcpuclockid(process, &clock) == 0)
        clock_gettime(clock, &used);
    return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

/* 0 where there is no /proc. */
static double peak_mib(pid_t process)
{
    enum { LINE_CAPACITY = 128, KIB_PER_MIB = 1024 };
    static const char label[] = "VmHWM:";
    char path[PATH_CAPACITY];
    char line[LINE_CAPACITY];
    double kib = 0;

    path_format(path, "/proc/%d/status", (int)process);
    FILE *status = fopen(path, "r");
    if (status == NULL)
        return 0;
    while (fgets(line, sizeof line, status) != NULL) {
        if (strncmp(line, label, strlen(label)) == 0)
            kib = strtod(line + strlen(label), NULL);
    }
    fclose(status);
    return kib / KIB_PER_MIB;
}

static int milliseconds_until_shown(Terminal *terminal, const char *key, const char *text)
{
    const Micros start = clock_now();

    terminal_send(terminal, key);
    while (strstr(emulator_text(&terminal->emulator), text) == NULL && !terminal->ended)
        terminal_pump(terminal);
    return (int)((clock_now() - start) / MILLISECONDS(1));
}

static void measure(TerminalSetup setup)
{
    enum { SECONDS = 6, RUNG_WIDTH = 12 };
    static const char before_rung[] = " ms  ";
    Terminal terminal;

    /* With no home there are no saves or settings. */
    setup.environment[0] = "HOME";
    setup.environment[1] = "XDG_STATE_HOME";
    setup.environment[2] = "XDG_CONFIG_HOME";
    terminal_start(&terminal, setup);
    terminal_run_for(&terminal, MILLISECONDS(1500));
    terminal_send(&terminal, "\033[C"); /* with releases reported, this holds Right for good */
    terminal_run_for(&terminal, 2 * SECOND);

    const int first = terminal.frame_count;
    const int64_t bytes_before = terminal.bytes_written;
    const double cpu_before = cpu_seconds(terminal.program);
    terminal_run_for(&terminal, SECONDS * SECOND);

    const int frames = int_max(terminal.frame_count - first, 1);
    printf("%3dx%-3d %6d %4d %5.1f %7d %7d %5.1f %5.1f", setup.cols, setup.rows, setup.kbit,
           setup.round_trip_ms, (double)frames / SECONDS,
           (int)(bench_percentile(terminal.frame_ages + first, frames, 95) / MILLISECONDS(1)),
           (int)((terminal.bytes_written - bytes_before) / frames),
           100 * (cpu_seconds(terminal.program) - cpu_before) / SECONDS,
           peak_mib(terminal.program));

    char rung[RUNG_WIDTH + 1];
    milliseconds_until_shown(&terminal, "\033[105u", before_rung);
    terminal_run_for(&terminal, MILLISECONDS(500));
    snprintf(rung, sizeof rung, "%s",
             strstr(emulator_text(&terminal.emulator), before_rung) + strlen(before_rung));
    printf(" %6d  %s\n", milliseconds_until_shown(&terminal, "\033[112u", "PAUSED"), rung);
    terminal_end(&terminal);
}

static void measure_each(const char *title, const TerminalSetup *game)
{
    static const TerminalSetup links[] = {
        {.cols = 160, .rows = 48},
        {.cols = 160, .rows = 48, .kbit = 10000, .round_trip_ms = 30},
        {.cols = 160, .rows = 48, .kbit = 1000, .round_trip_ms = 80},
        {.cols = 80, .rows = 24, .kbit = 1000, .round_trip_ms = 80},
        {.cols = 80, .rows = 24, .kbit = 256, .round_trip_ms = 150},
        {.cols = 80, .rows = 24, .kbit = 56, .round_trip_ms = 150},
    };

    printf("\n%s; times in ms\n"
           "size    kbit/s  rtt   fps age_p95   bytes  cpu%%   MiB  pause  rung\n",
           title);
    for (int i = 0; i < COUNT_OF(links); i++) {
        TerminalSetup setup = links[i];

        memcpy(setup.arguments, game->arguments, sizeof setup.arguments);
        measure(setup);
    }
}

void bench_links(void)
{
    measure_each("Links, turning on the spot", &(TerminalSetup){.arguments = {"--floor=1"}});
}

void bench_fights(void)
{
    measure_each("Links, in the last fight",
                 &(TerminalSetup){.arguments = {"--autoplay", "--seed=1", "--skill=1", "--floor=8",
                                                "--at=28.5,18.5,270"}});
}
