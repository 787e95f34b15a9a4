#include "support/fixture.h"
#include "support/runner.h"
#include "unit/render/render_fixture.h"

#include "render/cell_chooser.h"

#include <math.h>

typedef struct {
    RenderFixture fixture; /* its grid is the ideal */
    Chooser chooser;
    Grid shown, next;
    int pixels;
} Bench;

static void open_bench(Bench *bench, GlyphSet glyphs, bool ordered)
{
    const Division division = glyphs_division(glyphs);

    *bench = (Bench){.pixels = division.across * division.down};
    render_fixture_open(&bench->fixture, "keep.map", LOOK_TEXTURED, glyphs, COLORS_CUSTOM);
    chooser_init(&bench->chooser, &bench->fixture.renderer.palette, glyphs, ordered,
                 RENDER_FIXTURE_COLS);
    grid_reset(&bench->shown, RENDER_FIXTURE_COLS, RENDER_FIXTURE_ROWS);
    grid_reset(&bench->next, RENDER_FIXTURE_COLS, RENDER_FIXTURE_ROWS);
}

static void close_bench(Bench *bench)
{
    grid_free(&bench->shown);
    grid_free(&bench->next);
    chooser_free(&bench->chooser);
    render_fixture_close(&bench->fixture);
}

/* Looks at the warden in the hall, with a letter over the view. */
static Outcome show(Bench *bench, double degrees, int price)
{
    render_fixture_shoot(&bench->fixture, 12.5, 14.3, degrees);
    bench->fixture.grid.cells[RENDER_FIXTURE_COLS + 7] = cell_text(L'A', 200, 20);

    const Outcome outcome =
        choose_frame(&bench->chooser, &bench->fixture.grid, &bench->shown, price, &bench->next);
    grid_copy(&bench->shown, &bench->next);
    return outcome;
}

/* The mean over a cell's pixels of the squared error in each channel. */
static double cell_error(const Bench *bench, int index)
{
    const Rgb *colours = bench->fixture.renderer.palette.colours;
    const Cell ideal = bench->fixture.grid.cells[index];
    const Cell shown = bench->shown.cells[index];
    double sum = 0;

    if ((ideal.flags | shown.flags) & CELL_TEXT)
        return cell_equal(ideal, shown) ? 0 : (double)INFINITY;
    ck_assert_int_eq(shown.glyph, glyphs_block(bench->chooser.glyphs, shown.mask));
    for (int pixel = 0; pixel < bench->pixels; pixel++)
        sum += rgb_distance(colours[cell_pixel(ideal, pixel)], colours[cell_pixel(shown, pixel)]);
    return sum / (3 * bench->pixels);
}

static double mean_error(const Bench *bench)
{
    double sum = 0;

    for (int i = 0; i < RENDER_FIXTURE_COLS * RENDER_FIXTURE_ROWS; i++)
        sum += cell_error(bench, i);
    return sum / (RENDER_FIXTURE_COLS * RENDER_FIXTURE_ROWS);
}

static const struct {
    GlyphSet glyphs;
    bool ordered;
} kinds[] = {{GLYPHS_SPACE, false},   {GLYPHS_HALF, false}, {GLYPHS_QUADRANT, false},
             {GLYPHS_SEXTANT, false}, {GLYPHS_SPACE, true}, {GLYPHS_HALF, true}};

START_TEST(lossless_means_every_pixel_and_then_nothing_more_is_sent)
{
    Bench bench;

    open_bench(&bench, kinds[_i].glyphs, kinds[_i].ordered);
    for (int degrees = -30; degrees <= 30; degrees += 15) {
        ck_assert_int_gt(show(&bench, degrees, PRICE_LOSSLESS).bytes, 0);
        ck_assert_double_eq(mean_error(&bench), 0);
    }
    ck_assert_int_eq(show(&bench, 30, PRICE_LOSSLESS).bytes, 0);
    for (int i = 0; i < RENDER_FIXTURE_COLS * RENDER_FIXTURE_ROWS && kinds[_i].ordered; i++)
        ck_assert(bench.shown.cells[i].fg <= bench.shown.cells[i].bg ||
                  bench.shown.cells[i].glyph == 'A');
    close_bench(&bench);
}
END_TEST

START_TEST(lossy_frames_report_their_error_and_spare_figures_and_text)
{
    Bench bench;
    int exact_cells = 0;

    open_bench(&bench, kinds[_i].glyphs, kinds[_i].ordered);
    for (int degrees = -30; degrees <= 0; degrees += 3) {
        const Outcome outcome = show(&bench, degrees, degrees % 2 == 0 ? 500 : PRICE_MAX);

        ck_assert_double_eq_tol(choose_psnr(outcome.error, &bench.shown),
                                10 * log10(255 * 255 / mean_error(&bench)), 0.1);
        for (int i = 0; i < RENDER_FIXTURE_COLS * RENDER_FIXTURE_ROWS; i++) {
            const bool exact = bench.fixture.grid.cells[i].flags & CELL_EXACT;

            ck_assert_double_le(cell_error(&bench, i), exact ? 0 : 40 * 40);
            exact_cells += exact;
        }
    }
    ck_assert_int_gt(exact_cells, 200);
    close_bench(&bench);
}
END_TEST

START_TEST(a_higher_price_buys_fewer_bytes)
{
    static const int prices[] = {PRICE_LOSSLESS, 50, 500, 5000};
    Outcome last = {INT32_MAX, -1};
    Bench bench;

    open_bench(&bench, GLYPHS_HALF, false);
    for (int i = 0; i < COUNT_OF(prices); i++) {
        show(&bench, 0, PRICE_LOSSLESS);

        const Outcome outcome = show(&bench, 5, prices[i]);
        ck_assert(outcome.bytes < last.bytes && outcome.error > last.error);
        last = outcome;
    }
    close_bench(&bench);
}
END_TEST

START_TEST(refinement_keeps_to_its_budget_and_ends_lossless)
{
    enum { BUDGET = 600, ONE_ROW = RENDER_FIXTURE_COLS * 24 };
    Bench bench;
    Outcome outcome;
    int steps = 0;

    open_bench(&bench, GLYPHS_HALF, false);
    show(&bench, 0, 5000);
    do {
        outcome = choose_refinement(&bench.chooser, &bench.fixture.grid, &bench.shown, BUDGET,
                                    &bench.next);
        grid_copy(&bench.shown, &bench.next);
        ck_assert_int_lt(outcome.bytes, BUDGET + ONE_ROW);
        ck_assert_int_le(++steps, RENDER_FIXTURE_ROWS);
    } while (outcome.error > 0);
    ck_assert_int_gt(steps, 3);
    ck_assert_double_eq(mean_error(&bench), 0);
    close_bench(&bench);
}
END_TEST

TEST_SUITE("cell_chooser", cases)
{
    ADD_FOR_EACH(cases, lossless_means_every_pixel_and_then_nothing_more_is_sent, kinds);
    ADD_FOR_EACH(cases, lossy_frames_report_their_error_and_spare_figures_and_text, kinds);
    tcase_add_test(cases, a_higher_price_buys_fewer_bytes);
    tcase_add_test(cases, refinement_keeps_to_its_budget_and_ends_lossless);
}
