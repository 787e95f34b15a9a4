#include "bench/bench.h"

#include "campaign/paths.h"
#include "level/level_reader.h"
#include "render/quality.h"
#include "render/renderer.h"
#include "term/charset.h"
#include "term/clock.h"
#include "term/curses_screen.h"
#include "term/output_compress.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

/* A look all round, then down the hall, through its door and into the next room. */
static const struct {
    int ticks;
    Command command;
} tour[] = {
    {144, {.turn = ANGLE_DEGREES(2.5)}}, {270, {.forward = 1}},
    {36, {.turn = ANGLE_DEGREES(-2.5)}}, {25, {.strafe = 1}},
    {72, {.turn = ANGLE_DEGREES(-2.5)}},
};

typedef enum { BASELINE, LOSSLESS, AT_FLOOR } Method;

typedef struct {
    int cols, rows;
    Look look;
    GlyphSet glyphs;
    Method method;
    Quality quality;
} Trial;

typedef struct {
    Trial trial;
    Game game;
    Renderer renderer;
    Micros cast, shade, choose, refresh;
    int64_t bytes, error;
    int frames;
} Run;

static void give_up(const Error *error)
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

/* Fitting counts as choosing, so what the first two steps take comes off that. */
static void compose(void *context, DetailCuts cuts, Grid *grid)
{
    Run *run = context;
    const Micros start = clock_now();

    renderer_cast(&run->renderer, &run->game.players[0], cuts, grid->cols, grid->rows);
    const Micros cast = clock_now();
    renderer_paint(&run->renderer);
    const Micros painted = clock_now();
    run->cast += cast - start;
    run->shade += painted - cast;
    run->choose -= painted - start;

    if (run->trial.method == BASELINE)
        put_upper_halves(&run->renderer, grid);
    else
        renderer_fit(&run->renderer, grid);
}

static void draw_frame(Run *run, QualityControl *quality_control, CursesScreen *screen,
                       OutputQueue *output)
{
    enum { PLENTY = 1 << 28 };
    const Budget budget = {run->trial.method == AT_FLOOR ? 1 : PLENTY, PLENTY};
    const Micros start = clock_now();

    if (run->trial.method == BASELINE)
        compose(run, (DetailCuts){0}, &quality_control->shown);
    else
        quality_move(quality_control, budget, 0);

    const Micros chosen = clock_now();
    curses_screen_draw(screen, &quality_control->shown, true, output);
    if (run->trial.method != BASELINE)
        output->size =
            output_compress(output->bytes, output->size, quality_control->shown.cols, true);
    run->refresh += clock_now() - chosen;
    run->choose += chosen - start;
    run->bytes += (int64_t)output->size;
    run->error += quality_control->outcome.error;
    run->frames++;
    output_queue_clear(output);
}

static void walk_tour(Run *run, QualityControl *quality_control)
{
    Capabilities capabilities;
    Error error;
    OutputQueue output = {0};

    charset_select(true);
    CursesScreen *screen =
        curses_screen_open("xterm-256color", PALETTE_SIZE, &capabilities, &error);
    if (screen == NULL)
        give_up(&error);
    for (int leg = 0; leg < COUNT_OF(tour); leg++) {
        for (int tick = 0; tick < tour[leg].ticks; tick++) {
            game_tick(&run->game, &tour[leg].command);
            draw_frame(run, quality_control, screen, &output);
        }
    }
}

static void print_run(const Run *run, const Grid *grid, const char *label)
{
    const double per_frame = 1.0 / run->frames;
    const double ms_per_frame = per_frame / MILLISECONDS(1);

    printf("%3dx%-3d  %-8s  %-8s  %-12s %6.3f %6.3f %6.3f %7.3f %8.0f %5.1f\n", grid->cols,
           grid->rows, look_names[run->trial.look], glyph_set_names[run->trial.glyphs], label,
           (double)run->cast * ms_per_frame, (double)run->shade * ms_per_frame,
           (double)run->choose * ms_per_frame, (double)run->refresh * ms_per_frame,
           (double)run->bytes * per_frame, choose_psnr(run->error / run->frames, grid));
}

/* In a process of its own, so that each starts with cold caches and a fresh ncurses. */
static void run_trial(Trial trial, const char *label)
{
    enum { FOV = 66 };
    Run run = {.trial = trial};
    char map[PATH_CAPACITY];
    Paths paths;
    Level level;
    Error error;
    Chooser chooser;
    QualityControl quality_control;

    if (fork() != 0) {
        wait(NULL);
        return;
    }
    paths_find(&paths, "");
    path_format(map, "%s/tests/maps/keep.map", getenv("DIMHALL_SOURCE"));
    if (!level_read(&level, map, (ReadOptions){.stock_directory = paths.art}, &error))
        give_up(&error);
    game_init(&run.game, &level, game_setup(SKILL_DEFAULT, 0));
    renderer_init(&run.renderer, &run.game,
                  (Style){trial.look, trial.glyphs, COLORS_CUSTOM, FOV, 1});
    chooser_init(&chooser, &run.renderer.palette, trial.glyphs, false, trial.cols);
    quality_init(&quality_control, &chooser, compose, &run);
    quality_reset(&quality_control, trial.cols, trial.rows, trial.quality);
    walk_tour(&run, &quality_control);
    print_run(&run, &quality_control.shown, label);
    _exit(EXIT_SUCCESS);
}

static void print_heading(const char *title)
{
    printf(
        "\n%s; times in ms a frame\n"
        "size     look      glyphs    cells          cast  shade choose refresh    bytes  PSNR\n",
        title);
}

void bench_frames(void)
{
    static const TileCoord sizes[] = {{80, 24}, {160, 48}, {500, 150}};
    static const char *const method_names[] = {"baseline", "lossless", "at floor"};
    static const Trial kinds[] = {
        {.look = LOOK_ASCII, .glyphs = GLYPHS_SPACE, .method = LOSSLESS},
        {.look = LOOK_SHADE, .glyphs = GLYPHS_HALF, .method = LOSSLESS},
        {.look = LOOK_COLUMNS, .glyphs = GLYPHS_HALF, .method = BASELINE},
        {.look = LOOK_COLUMNS, .glyphs = GLYPHS_HALF, .method = LOSSLESS},
        {.look = LOOK_TEXTURED, .glyphs = GLYPHS_HALF, .method = BASELINE},
        {.look = LOOK_TEXTURED, .glyphs = GLYPHS_HALF, .method = LOSSLESS},
        {.look = LOOK_TEXTURED, .glyphs = GLYPHS_HALF, .method = AT_FLOOR},
        {.look = LOOK_TEXTURED, .glyphs = GLYPHS_SEXTANT, .method = LOSSLESS},
    };

    print_heading("Looks");
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        for (int kind = 0; kind < COUNT_OF(kinds); kind++) {
            Trial trial = kinds[kind];

            trial.cols = sizes[size].x;
            trial.rows = sizes[size].y;
            run_trial(trial, method_names[trial.method]);
        }
    }
}

void bench_rungs(void)
{
    static const TileCoord sizes[] = {{80, 24}, {160, 48}};

    print_heading("Rungs, each at its floor");
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        for (Quality quality = QUALITY_FULL; quality < QUALITY_COUNT; quality++)
            run_trial((Trial){sizes[size].x, sizes[size].y, LOOK_TEXTURED, GLYPHS_HALF, AT_FLOOR,
                              quality},
                      quality_name(quality));
    }
}
