/* Benchmarks the real program behind simulated links of several rates. */
#include "bench/bench.h"

#include "support/terminal.h"
#include "term/clock.h"

#include <stdio.h>
#include <string.h>

/* Keys in the kitty protocol. */
static const char figures_key[] = "\033[105u";
static const char pause_key[] = "\033[112u";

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
    enum { SECONDS = 6, QUALITY_WIDTH = 12 };
    static const char before_quality[] = " ms  ";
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
    const double cpu_before = bench_cpu_seconds(terminal.program);
    terminal_run_for(&terminal, SECONDS * SECOND);

    const int frames = int_max(terminal.frame_count - first, 1);
    printf("%3dx%-3d %6d %4d %5.1f %7d %7d %5.1f %5.1f", setup.cols, setup.rows, setup.kbit,
           setup.round_trip_ms, (double)frames / SECONDS,
           (int)(bench_percentile(terminal.frame_ages + first, frames, 95) / MILLISECONDS(1)),
           (int)((terminal.bytes_written - bytes_before) / frames),
           100 * (bench_cpu_seconds(terminal.program) - cpu_before) / SECONDS,
           bench_mib(terminal.program, "VmHWM:"));

    char quality[QUALITY_WIDTH + 1];
    milliseconds_until_shown(&terminal, figures_key, before_quality);
    terminal_run_for(&terminal, MILLISECONDS(500));
    snprintf(quality, sizeof quality, "%s",
             strstr(emulator_text(&terminal.emulator), before_quality) + strlen(before_quality));
    printf(" %6d  %s\n", milliseconds_until_shown(&terminal, pause_key, "PAUSED"), quality);
    terminal_end(&terminal);
}

void bench_links(void)
{
    static const TerminalSetup links[] = {
        {.cols = 160, .rows = 48},
        {.cols = 160, .rows = 48, .kbit = 10000, .round_trip_ms = 30},
        {.cols = 160, .rows = 48, .kbit = 1000, .round_trip_ms = 80},
        {.cols = 80, .rows = 24, .kbit = 1000, .round_trip_ms = 80},
        {.cols = 80, .rows = 24, .kbit = 256, .round_trip_ms = 150},
        {.cols = 80, .rows = 24, .kbit = 56, .round_trip_ms = 150},
    };

    puts("\nLinks, turning on the spot; times in ms\n"
         "size    kbit/s  rtt   fps age_p95   bytes  cpu%%   MiB  pause  quality");
    for (int i = 0; i < COUNT_OF(links); i++) {
        TerminalSetup setup = links[i];

        setup.arguments[0] = "--floor=1";
        measure(setup);
    }
}
