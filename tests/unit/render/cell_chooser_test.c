/* Tests of the trade between error and bytes in the choice of cells. */
#include "support/fixture.h"
#include "support/runner.h"
#include "unit/render/render_fixture.h"

#include "render/cell_chooser.h"

#include <math.h>

typedef struct {
    RenderFixture fixture; /* its grid is the ideal */
    CellChooser chooser;
    Grid shown, next;
    int pixels;
} ChooserTest;

static void open_test(ChooserTest *test, GlyphSet glyphs, bool ordered)
{
    const CellResolution per_cell = glyph_set_resolution(glyphs);

    *test = (ChooserTest){.pixels = per_cell.across * per_cell.down};
    render_fixture_open(&test->fixture, "keep.map", LOOK_TEXTURED, glyphs, COLOURS_CUSTOM);
    cell_chooser_init(&test->chooser, &test->fixture.renderer.palette, glyphs,
                      (CellEncoding){.ordered_pairs = ordered}, RENDER_FIXTURE_COLS);
    grid_reset(&test->shown, RENDER_FIXTURE_COLS, RENDER_FIXTURE_ROWS);
    grid_reset(&test->next, RENDER_FIXTURE_COLS, RENDER_FIXTURE_ROWS);
}

static void close_test(ChooserTest *test)
{
    grid_free(&test->shown);
    grid_free(&test->next);
    cell_chooser_free(&test->chooser);
    render_fixture_close(&test->fixture);
}

/* Chooses and shows a frame of the enemy in the hall, with a letter over the view. */
static FrameCost show(ChooserTest *test, double degrees, int price)
{
    render_fixture_draw_from(&test->fixture, 12.5, 14.3, degrees);
    test->fixture.grid.cells[RENDER_FIXTURE_COLS + 7] = cell_text(L'A', 200, 20);

    const FrameCost cost = cell_chooser_choose_frame(&test->chooser, &test->fixture.grid,
                                                     &test->shown, price, &test->next);
    grid_copy(&test->shown, &test->next);
    return cost;
}

/* The mean over a cell's pixels of the squared error in each channel. */
static double cell_error(const ChooserTest *test, int index)
{
    const Rgb *colours = test->fixture.renderer.palette.colours;
    const Cell ideal = test->fixture.grid.cells[index];
    const Cell shown = test->shown.cells[index];
    double sum = 0;

    if ((ideal.flags | shown.flags) & CELL_TEXT)
        return cell_equal(ideal, shown) ? 0 : (double)INFINITY;
    ck_assert_int_eq(shown.glyph, glyph_set_block(test->chooser.glyphs, shown.mask));
    for (int pixel = 0; pixel < test->pixels; pixel++)
        sum += rgb_distance(colours[render_fixture_cell_pixel(ideal, pixel)],
                            colours[render_fixture_cell_pixel(shown, pixel)]);
    return sum / (3 * test->pixels);
}

static double mean_error(const ChooserTest *test)
{
    double sum = 0;

    for (int i = 0; i < RENDER_FIXTURE_COLS * RENDER_FIXTURE_ROWS; i++)
        sum += cell_error(test, i);
    return sum / (RENDER_FIXTURE_COLS * RENDER_FIXTURE_ROWS);
}

static const struct {
    GlyphSet glyphs;
    bool ordered;
} terminals[] = {
    {.glyphs = GLYPHS_SPACE, .ordered = false},    {.glyphs = GLYPHS_HALF, .ordered = false},
    {.glyphs = GLYPHS_QUADRANT, .ordered = false}, {.glyphs = GLYPHS_SEXTANT, .ordered = false},
    {.glyphs = GLYPHS_SPACE, .ordered = true},     {.glyphs = GLYPHS_HALF, .ordered = true},
    {.glyphs = GLYPHS_OCTANT, .ordered = false}};

START_TEST(lossless_means_every_pixel_and_then_nothing_more_is_sent)
{
    ChooserTest test;

    open_test(&test, terminals[_i].glyphs, terminals[_i].ordered);
    for (int degrees = -30; degrees <= 30; degrees += 15) {
        ck_assert_int_gt(show(&test, degrees, PRICE_LOSSLESS).bytes, 0);
        ck_assert_double_eq(mean_error(&test), 0);
    }
    ck_assert_int_eq(show(&test, 30, PRICE_LOSSLESS).bytes, 0);
    for (int i = 0; i < RENDER_FIXTURE_COLS * RENDER_FIXTURE_ROWS && terminals[_i].ordered; i++)
        ck_assert(test.shown.cells[i].fg <= test.shown.cells[i].bg ||
                  test.shown.cells[i].glyph == 'A');
    close_test(&test);
}
END_TEST

START_TEST(lossy_frames_report_their_error_and_keep_opponents_and_text_exact)
{
    ChooserTest test;
    int exact_cells = 0;

    open_test(&test, terminals[_i].glyphs, terminals[_i].ordered);
    for (int degrees = -30; degrees <= 0; degrees += 3) {
        const FrameCost cost = show(&test, degrees, degrees % 2 == 0 ? 500 : MAX_PRICE);

        ck_assert_double_eq_tol(cell_chooser_psnr(cost.error, &test.shown),
                                10 * log10(255 * 255 / mean_error(&test)), 0.1);
        for (int i = 0; i < RENDER_FIXTURE_COLS * RENDER_FIXTURE_ROWS; i++) {
            const bool exact = test.fixture.grid.cells[i].flags & CELL_EXACT;

            ck_assert_double_le(cell_error(&test, i), exact ? 0 : 40 * 40);
            exact_cells += exact;
        }
    }
    ck_assert_int_gt(exact_cells, 200);
    close_test(&test);
}
END_TEST

START_TEST(a_higher_price_buys_fewer_bytes)
{
    static const int prices[] = {PRICE_LOSSLESS, 50, 500, 5000};
    FrameCost last = {.bytes = INT32_MAX, .error = -1};
    ChooserTest test;

    open_test(&test, GLYPHS_HALF, false);
    for (int i = 0; i < COUNT_OF(prices); i++) {
        show(&test, 0, PRICE_LOSSLESS);

        const FrameCost cost = show(&test, 5, prices[i]);
        ck_assert(cost.bytes < last.bytes && cost.error > last.error);
        last = cost;
    }
    close_test(&test);
}
END_TEST

START_TEST(refinement_keeps_to_its_budget_and_ends_lossless)
{
    enum { BUDGET = 600, ONE_ROW = RENDER_FIXTURE_COLS * 24 };
    ChooserTest test;
    FrameCost cost;
    int steps = 0;

    open_test(&test, GLYPHS_HALF, false);
    show(&test, 0, 5000);
    do {
        cost =
            cell_chooser_refine(&test.chooser, &test.fixture.grid, &test.shown, BUDGET, &test.next);
        grid_copy(&test.shown, &test.next);
        ck_assert_int_lt(cost.bytes, BUDGET + ONE_ROW);
        ck_assert_int_le(++steps, RENDER_FIXTURE_ROWS);
    } while (cost.error > 0);
    ck_assert_int_gt(steps, 3);
    ck_assert_double_eq(mean_error(&test), 0);
    close_test(&test);
}
END_TEST

TEST_SUITE("cell_chooser", cases)
{
    ADD_FOR_EACH(cases, lossless_means_every_pixel_and_then_nothing_more_is_sent, terminals);
    ADD_FOR_EACH(cases, lossy_frames_report_their_error_and_keep_opponents_and_text_exact,
                 terminals);
    tcase_add_test(cases, a_higher_price_buys_fewer_bytes);
    tcase_add_test(cases, refinement_keeps_to_its_budget_and_ends_lossless);
}
