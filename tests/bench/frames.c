/* Measures the time and bytes of a frame, for each look and for each quality. */
#include "bench/bench.h"

#include "campaign/paths.h"
#include "cells/chooser/quality.h"
#include "formats/level_reader.h"
#include "game/light/light.h"
#include "render/renderer.h"
#include "term/clock.h"
#include "term/output/direct_screen.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

/* A look all round, then down the hall, through its door and into the next room. */
static const struct {
    int ticks;
    Command command;
} tour[] = {
    {.ticks = 144, .command = {.turn = ANGLE_DEGREES(2.5)}},
    {.ticks = 270, .command = {.forward = SPEED_WALK}},
    {.ticks = 36, .command = {.turn = ANGLE_DEGREES(-2.5)}},
    {.ticks = 25, .command = {.strafe = SPEED_WALK}},
    {.ticks = 72, .command = {.turn = ANGLE_DEGREES(-2.5)}},
};

typedef enum {
    BASELINE, /* upper half blocks in the nearest colours, with no cell chooser */
    LOSSLESS,
    LOSSY, /* at one price of a byte */
} Method;

typedef struct {
    int cols, rows;
} WindowSize;

typedef struct {
    int cols, rows;
    Look look;
    GlyphSet glyphs;
    Method method;
    Quality quality;
    const char *map; /* in tests/maps, on which it only turns; NULL for the tour of keep.map */
    bool lights_lamps;
    bool is_truecolor;    /* otherwise the palette is redefined */
    bool has_font_blocks; /* as in xterm, where hairlines must be avoided */
} Trial;

/* A trial in progress, and its totals. */
typedef struct {
    Trial trial;
    Game game;
    Renderer renderer;
    Micros cast_time, paint_time, choose_time, write_time;
    int64_t bytes, error;
    int frames;
} Measurement;

static void exit_with_error(const Error *error)
{
    fprintf(stderr, "%s\n", error->text);
    exit(EXIT_FAILURE);
}

static void put_upper_halves(const Renderer *renderer, Grid *grid)
{
    for (int row = 0; row < grid->rows; row++) {
        const Rgb *upper = picture_row(&renderer->picture, 2 * row);
        const Rgb *lower = picture_row(&renderer->picture, 2 * row + 1);

        for (int col = 0; col < grid->cols; col++)
            grid_row(grid, row)[col] =
                cell_text(L'▀', palette_nearest(&renderer->palette, upper[col]),
                          palette_nearest(&renderer->palette, lower[col]));
    }
}

/* The caller times all of this as choosing, so the time to cast and paint is taken off that. */
static void compose(void *context, DetailCuts cuts, Grid *grid)
{
    Measurement *measurement = context;
    const Micros start = clock_now();

    renderer_cast(&measurement->renderer, &measurement->game.players[0], cuts, grid->cols,
                  grid->rows);
    const Micros cast = clock_now();
    renderer_paint(&measurement->renderer);
    const Micros painted = clock_now();
    measurement->cast_time += cast - start;
    measurement->paint_time += painted - cast;
    measurement->choose_time -= painted - start;

    if (measurement->trial.method == BASELINE)
        put_upper_halves(&measurement->renderer, grid);
    else
        renderer_fit_cells(&measurement->renderer, grid);
}

static void draw_frame(Measurement *measurement, QualityControl *control, DirectScreen *screen,
                       OutputQueue *output)
{
    enum { UNLIMITED_BYTES = 1 << 28, LOSSY_PRICE = 2000 };
    const FrameBudget budget = {.target_bytes = UNLIMITED_BYTES, .max_bytes = UNLIMITED_BYTES};
    const Micros start = clock_now();

    control->prices[control->quality] =
        measurement->trial.method == LOSSY ? LOSSY_PRICE : PRICE_LOSSLESS;
    if (measurement->trial.method == BASELINE)
        compose(measurement, (DetailCuts){0}, &control->shown);
    else
        quality_next_frame(control, budget, 0);

    const Micros chosen = clock_now();
    direct_screen_draw(screen, &control->shown, &measurement->renderer.palette,
                       control->chooser->encoding, NULL, output);
    measurement->write_time += clock_now() - chosen;
    measurement->choose_time += chosen - start;
    measurement->bytes += (int64_t)output->size;
    measurement->error += control->last_cost.error;
    measurement->frames++;
    output_queue_clear(output);
}

static void walk_tour(Measurement *measurement, QualityControl *control)
{
    DirectScreen screen = {0};
    OutputQueue output = {0};

    for (int leg = 0; leg < (measurement->trial.map != NULL ? 1 : COUNT_OF(tour)); leg++) {
        for (int tick = 0; tick < tour[leg].ticks; tick++) {
            game_tick(&measurement->game, &tour[leg].command);
            draw_frame(measurement, control, &screen, &output);
        }
    }
    direct_screen_free(&screen);
    output_queue_free(&output);
}

static void print_measurement(const Measurement *measurement, const Grid *grid, const char *label)
{
    const double per_frame = 1.0 / measurement->frames;
    const double ms_per_frame = per_frame / MILLISECONDS(1);

    printf("%3dx%-3d  %-8s  %-8s  %-12s %6.3f %6.3f %6.3f %7.3f %8.0f %5.1f%s%s\n", grid->cols,
           grid->rows, look_names[measurement->trial.look],
           glyph_set_names[measurement->trial.glyphs], label,
           (double)measurement->cast_time * ms_per_frame,
           (double)measurement->paint_time * ms_per_frame,
           (double)measurement->choose_time * ms_per_frame,
           (double)measurement->write_time * ms_per_frame, (double)measurement->bytes * per_frame,
           cell_chooser_psnr(measurement->error / measurement->frames, grid),
           measurement->trial.is_truecolor ? "  24-bit" : "",
           measurement->trial.has_font_blocks ? "  font's blocks" : "");
}

/* Runs in a process of its own, so that each trial starts with cold caches. */
static void run_trial(Trial trial, const char *label)
{
    enum { FOV = 66 };
    const CellEncoding encoding = {.is_direct = true,
                                   .has_rep = true,
                                   .has_erase = true,
                                   .has_own_blocks = !trial.has_font_blocks};
    Measurement measurement = {.trial = trial};
    char map[PATH_CAPACITY];
    Paths paths;
    Level level;
    Error error;
    CellChooser chooser;
    QualityControl control;

    if (fork() != 0) {
        wait(NULL);
        return;
    }
    paths_find(&paths, "");
    path_format(map, "%s/tests/maps/%s", getenv("DIMHALL_SOURCE"),
                trial.map != NULL ? trial.map : "keep.map");
    if (!level_read(&level, map, (ReadOptions){.stock_directory = paths.art}, &error))
        exit_with_error(&error);
    game_init(&measurement.game, &level, game_setup(DEFAULT_SKILL, 0));
    for (int i = 0; i < level.lamp_spawn_count; i++)
        measurement.game.lamps[i].is_lit = trial.lights_lamps;
    light_rebuild(&measurement.game);
    renderer_init(&measurement.renderer, &measurement.game,
                  (RenderStyle){.look = trial.look,
                                .glyphs = trial.glyphs,
                                .colours = trial.is_truecolor ? COLOURS_TRUECOLOR : COLOURS_CUSTOM,
                                .fov = FOV,
                                .column_width = 1});
    cell_chooser_init(&chooser, &measurement.renderer.palette, trial.glyphs, encoding, trial.cols);
    quality_init(&control, &chooser, compose, &measurement);
    quality_reset(&control, trial.cols, trial.rows, trial.quality);
    walk_tour(&measurement, &control);
    print_measurement(&measurement, &control.shown, label);
    _exit(EXIT_SUCCESS);
}

static void print_heading(const char *title)
{
    printf(
        "\n%s; times in ms a frame\n"
        "size     look      glyphs    cells          cast  shade choose   write    bytes  PSNR\n",
        title);
}

void bench_frames(void)
{
    static const WindowSize sizes[] = {{80, 24}, {160, 48}, {500, 150}};
    static const char *const method_names[] = {
        [BASELINE] = "baseline", [LOSSLESS] = "lossless", [LOSSY] = "lossy"};
    static const Trial kinds[] = {
        {.look = LOOK_ASCII, .glyphs = GLYPHS_SPACE, .method = LOSSLESS},
        {.look = LOOK_SHADE, .glyphs = GLYPHS_HALF, .method = LOSSLESS},
        {.look = LOOK_COLUMNS, .glyphs = GLYPHS_HALF, .method = BASELINE},
        {.look = LOOK_COLUMNS, .glyphs = GLYPHS_HALF, .method = LOSSLESS},
        {.look = LOOK_TEXTURED, .glyphs = GLYPHS_HALF, .method = BASELINE},
        {.look = LOOK_TEXTURED, .glyphs = GLYPHS_HALF, .method = LOSSLESS},
        {.look = LOOK_TEXTURED, .glyphs = GLYPHS_HALF, .method = LOSSY},
        {.look = LOOK_TEXTURED, .glyphs = GLYPHS_SEXTANT, .method = LOSSLESS},
        {.look = LOOK_TEXTURED, .glyphs = GLYPHS_OCTANT, .method = LOSSLESS},
        {.look = LOOK_TEXTURED, .glyphs = GLYPHS_HALF, .method = LOSSLESS, .is_truecolor = true},
        {.look = LOOK_TEXTURED, .glyphs = GLYPHS_HALF, .method = LOSSLESS, .has_font_blocks = true},
        {.look = LOOK_TEXTURED, .glyphs = GLYPHS_HALF, .method = LOSSY, .has_font_blocks = true},
    };

    print_heading("Looks");
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        for (int kind = 0; kind < COUNT_OF(kinds); kind++) {
            Trial trial = kinds[kind];

            trial.cols = sizes[size].cols;
            trial.rows = sizes[size].rows;
            run_trial(trial, method_names[trial.method]);
        }
    }
}

void bench_quality(void)
{
    static const WindowSize sizes[] = {{80, 24}, {160, 48}};

    print_heading("Qualities, all at one price of a byte");
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        for (Quality quality = QUALITY_FULL; quality < QUALITY_COUNT; quality++)
            run_trial((Trial){.cols = sizes[size].cols,
                              .rows = sizes[size].rows,
                              .look = LOOK_TEXTURED,
                              .glyphs = GLYPHS_HALF,
                              .method = LOSSY,
                              .quality = quality},
                      quality_name(quality));
    }
}

void bench_darkness(void)
{
    static const WindowSize sizes[] = {{80, 24}, {160, 48}};

    print_heading("Turning in a hall, with the lantern open");
    for (int i = 0; i < 2 * COUNT_OF(sizes); i++) {
        const Trial trial = {.cols = sizes[i / 2].cols,
                             .rows = sizes[i / 2].rows,
                             .look = LOOK_TEXTURED,
                             .glyphs = GLYPHS_HALF,
                             .method = LOSSLESS,
                             .map = "dark-hall.map",
                             .lights_lamps = i % 2 == 0};

        run_trial(trial, trial.lights_lamps ? "lit" : "dark");
    }
}
