/*
 * Measures how far the frames that cross a slow link are from lossless ones. The same ticks are
 * first played with no limit, and each frame is then compared with the nearest of those.
 */
#include "bench/bench.h"

#include "base/file.h"
#include "base/memory.h"
#include "bench/ssh_game.h"
#include "term/clock.h"

#include <stdio.h>
#include <stdlib.h>

enum { STATUS_ROWS = 4, MAX_FRAMES = 600, UNLIMITED_KBIT = 1000000 };

static const Micros settling_time = 2 * SECOND;
static const Micros measuring_time = 6 * SECOND;

/* Frames as two pixels a cell, without the rows of status. */
typedef struct {
    Rgb *pixels; /* owned */
    int frame_size, frame_count;
} Film;

static Rgb rgb_of(const Emulator *emulator, const VTermColor *colour)
{
    return VTERM_COLOR_IS_INDEXED(colour)
               ? emulator->palette[colour->indexed.idx]
               : rgb_pack(colour->rgb.red, colour->rgb.green, colour->rgb.blue);
}

static void add_frame(Film *film, const Emulator *emulator)
{
    Rgb *pixel = &film->pixels[film->frame_count++ * film->frame_size];

    for (int i = 0; i < film->frame_size / 2; i++) {
        VTermScreenCell cell;

        vterm_screen_get_cell(emulator->screen,
                              (VTermPos){.row = i / emulator->cols, .col = i % emulator->cols},
                              &cell);

        const uint32_t glyph = cell.chars[0];
        *pixel++ = rgb_of(emulator, glyph == L'▀' || glyph == L'█' ? &cell.fg : &cell.bg);
        *pixel++ = rgb_of(emulator, glyph == L'▄' || glyph == L'█' ? &cell.fg : &cell.bg);
    }
}

/* A query follows each whole frame. In tmux it does so only after a key, so an idle one repeats. */
static Film take_film(Terminal *terminal, Micros from, Micros to)
{
    static const Micros repeat_interval = MILLISECONDS(30);
    const Emulator *emulator = &terminal->emulator;
    const Micros start = clock_now();
    Film film = {.frame_size = 2 * emulator->cols * (emulator->rows - STATUS_ROWS)};
    int receipts = 0;

    film.pixels = NEW(Rgb, MAX_FRAMES * film.frame_size);
    for (Micros next_key = start; clock_now() < start + to && film.frame_count < MAX_FRAMES;) {
        if (clock_now() >= next_key) {
            terminal_send(terminal, "\\");
            next_key += repeat_interval;
        }
        terminal_pump(terminal);
        if (emulator->receipts == receipts || emulator->receipts_since_text == 0)
            continue;
        receipts = emulator->receipts;
        if (clock_now() >= start + from)
            add_frame(&film, emulator);
    }
    return film;
}

/* The mean squared error in a channel, between a frame and the nearest lossless one. */
static double error_of(const Rgb *frame, const Film *lossless)
{
    int64_t least = INT64_MAX;

    for (int i = 0; i < lossless->frame_count; i++) {
        const Rgb *other = &lossless->pixels[i * lossless->frame_size];
        int64_t sum = 0;

        for (int pixel = 0; pixel < lossless->frame_size && sum < least; pixel++)
            sum += rgb_distance(frame[pixel], other[pixel]);
        least = sum < least ? sum : least;
    }
    return (double)least / (3 * lossless->frame_size);
}

static bool film_game(Film *film, const Host *host, Build build, const char *arguments,
                      SshSetup setup)
{
    const bool is_lossless = setup.kbit == UNLIMITED_KBIT;
    SshLogin login;

    if (!ssh_game_start(&login, host, build, arguments, setup))
        return false;
    *film = take_film(&login.terminal, is_lossless ? 0 : settling_time,
                      settling_time + measuring_time + is_lossless * SECOND);
    ssh_login_end(&login);
    return true;
}

static void measure(const Host *host, Build build, const char *arguments, SshSetup setup)
{
    const SshSetup unlimited = {.cols = setup.cols, .rows = setup.rows, .kbit = UNLIMITED_KBIT};
    Film lossless = {0};
    Film film = {0};
    double sum = 0;

    printf("%-8s %3dx%-3d %6d  %-8s", host->name, setup.cols, setup.rows, setup.kbit,
           ssh_game_build_name(build));
    if (film_game(&lossless, host, build, arguments, unlimited) &&
        film_game(&film, host, build, arguments, setup)) {
        for (int i = 0; i < film.frame_count; i++)
            sum += error_of(&film.pixels[i * film.frame_size], &lossless);
        printf("%5.1f %6.0f\n", (double)film.frame_count * SECOND / (double)measuring_time,
               sum / film.frame_count);
    }
    free(lossless.pixels);
    free(film.pixels);
}

void bench_picture(void)
{
    static const struct {
        const Host *host;
        SshSetup setup;
    } links[] = {
        {&ssh_game_direct, {.cols = 160, .rows = 48, .kbit = 1000, .round_trip_ms = 80}},
        {&ssh_game_direct, {.cols = 80, .rows = 24, .kbit = 256, .round_trip_ms = 150}},
        {&ssh_game_direct, {.cols = 80, .rows = 24, .kbit = 56, .round_trip_ms = 150}},
        {&ssh_game_multiplexers[0], {.cols = 80, .rows = 24, .kbit = 256, .round_trip_ms = 150}},
    };
    char replay[PATH_CAPACITY];

    if (ssh_login_missing() != NULL) {
        printf("\nSkipped the error of the picture: there is no %s\n", ssh_login_missing());
        return;
    }

    /* A slow link holds the hands still, and where they are drawn is not an error of its frames. */
    path_format(replay, "--sway=off --replay='%s/tests/released/0.2.0/recordings/keep-bot.rec'",
                getenv("DIMHALL_SOURCE"));
    puts("\nOne recording through OpenSSH: the mean squared error against lossless frames\n"
         "server   size    kbit/s  build     fps  error");
    for (int i = 0; i < COUNT_OF(links); i++) {
        for (Build build = BUILD_RELEASE; build < BUILD_COUNT; build++)
            measure(links[i].host, build, replay, links[i].setup);
    }
}
