/* Tests of the trade between error and bytes in the choice of cells. */
#include "support/fixture.h"
#include "support/runner.h"
#include "unit/render/render_fixture.h"

#include "cells/ansi/ansi_frame.h"
#include "cells/chooser/cell_chooser.h"

#include <math.h>

typedef struct {
    RenderFixture fixture; /* its grid is the ideal */
    CellChooser chooser;
    Grid shown, next;
    int pixels;
} ChooserTest;

static void open_test(ChooserTest *test, GlyphSet glyphs, CellEncoding encoding)
{
    const CellResolution per_cell = glyph_set_resolution(glyphs);

    *test = (ChooserTest){.pixels = per_cell.across * per_cell.down};
    render_fixture_open(&test->fixture, "keep.map", LOOK_TEXTURED, glyphs, COLOURS_CUSTOM);
    cell_chooser_init(&test->chooser, &test->fixture.renderer.palette, glyphs, encoding,
                      RENDER_FIXTURE_COLS);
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
    test->shown.bearing = test->next.bearing;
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

/* The mean error of the hairlines, each of which shows the background in a twelfth of its cell. */
static double hairline_error(const ChooserTest *test)
{
    const Rgb *colours = test->fixture.renderer.palette.colours;
    const int across = glyph_set_resolution(test->chooser.glyphs).across;
    const int bottom_row = ((1 << across) - 1) << (test->pixels - across);
    double sum = 0;

    for (int i = 0; i < RENDER_FIXTURE_COLS * RENDER_FIXTURE_ROWS; i++) {
        const Cell cell = test->shown.cells[i];
        const int contrast = rgb_distance(colours[cell.fg], colours[cell.bg]);

        if ((cell.mask & bottom_row) == bottom_row && contrast > 3 * 20 * 20)
            sum += contrast / (3.0 * 12);
    }
    return sum / (RENDER_FIXTURE_COLS * RENDER_FIXTURE_ROWS);
}

static const struct {
    GlyphSet glyphs;
    CellEncoding encoding;
} terminals[] = {
    {.glyphs = GLYPHS_SPACE},
    {.glyphs = GLYPHS_HALF},
    {.glyphs = GLYPHS_QUADRANT},
    {.glyphs = GLYPHS_SEXTANT, .encoding = {.has_own_blocks = true}},
    {.glyphs = GLYPHS_SPACE, .encoding = {.ordered_pairs = true}},
    {.glyphs = GLYPHS_HALF, .encoding = {.ordered_pairs = true}},
    {.glyphs = GLYPHS_SPACE, .encoding = {.is_direct = true}},
    {.glyphs = GLYPHS_HALF, .encoding = {.is_direct = true, .has_rep = true}},
    {.glyphs = GLYPHS_HALF,
     .encoding = {.is_direct = true, .has_slides = true, .is_relayed = true}},
    {.glyphs = GLYPHS_OCTANT, .encoding = {.is_direct = true}},
    {.glyphs = GLYPHS_OCTANT,
     .encoding = {.is_direct = true, .has_rep = true, .has_own_blocks = true}},
};

START_TEST(lossless_means_every_pixel_and_then_nothing_more_is_sent)
{
    ChooserTest test;

    open_test(&test, terminals[_i].glyphs, terminals[_i].encoding);
    for (int degrees = -30; degrees <= 30; degrees += 15) {
        ck_assert_int_gt(show(&test, degrees, PRICE_LOSSLESS).bytes, 0);
        ck_assert_double_eq(mean_error(&test), 0);
    }
    ck_assert_int_eq(show(&test, 30, PRICE_LOSSLESS).bytes, 0);
    for (int i = 0;
         i < RENDER_FIXTURE_COLS * RENDER_FIXTURE_ROWS && terminals[_i].encoding.ordered_pairs; i++)
        ck_assert(test.shown.cells[i].fg <= test.shown.cells[i].bg ||
                  test.shown.cells[i].glyph == 'A');
    close_test(&test);
}
END_TEST

START_TEST(lossy_frames_report_their_error_and_keep_opponents_and_text_exact)
{
    const CellEncoding encoding = terminals[_i].encoding;
    const bool counts_hairlines = !encoding.has_own_blocks && !encoding.ordered_pairs;
    ChooserTest test;
    int exact_cells = 0;
    int salient_cells = 0;

    open_test(&test, terminals[_i].glyphs, terminals[_i].encoding);
    for (int degrees = -30; degrees <= 0; degrees += 3) {
        const FrameCost cost = show(&test, degrees, degrees % 2 == 0 ? 500 : MAX_PRICE);
        const double error = mean_error(&test) + counts_hairlines * hairline_error(&test);

        ck_assert_double_eq_tol(cell_chooser_psnr(cost.error, &test.shown),
                                10 * log10(255 * 255 / error), 0.1);
        for (int i = 0; i < RENDER_FIXTURE_COLS * RENDER_FIXTURE_ROWS; i++) {
            const bool exact = test.fixture.grid.cells[i].flags & CELL_EXACT;
            const bool is_salient = test.fixture.grid.cells[i].flags & CELL_SALIENT;

            if (exact || is_salient || degrees % 2 == 0)
                ck_assert_double_le(cell_error(&test, i), exact        ? 0
                                                          : is_salient ? 32 * 32
                                                                       : 40 * 40);
            salient_cells += is_salient && !exact;
            exact_cells += exact;
        }
    }
    ck_assert_int_gt(exact_cells, 200);
    ck_assert_int_gt(salient_cells, 20);
    close_test(&test);
}
END_TEST

/* The sum of error and priced bytes over a turn by steps of `step` degrees. */
static int64_t cost_of_turn(bool has_slides, int step)
{
    enum { PRICE = 4000, STEPS = 12 };
    ChooserTest test;
    int64_t total = 0;

    open_test(&test, GLYPHS_HALF, (CellEncoding){.is_direct = true, .has_slides = has_slides});
    show(&test, 0, PRICE);
    for (int i = 1; i <= STEPS; i++) {
        const FrameCost cost = show(&test, i * step, PRICE);

        total += cost.error + (int64_t)PRICE * cost.bytes;
    }
    close_test(&test);
    return total;
}

START_TEST(slides_make_a_turn_cheaper_either_way)
{
    const int step = _i == 0 ? 6 : -6;

    ck_assert_int_lt(cost_of_turn(true, step), cost_of_turn(false, step) * 9 / 10);
}
END_TEST

START_TEST(no_scrap_of_a_panel_stays_however_high_the_price)
{
    enum { INDEX = 5 * RENDER_FIXTURE_COLS + 30 };
    ChooserTest test;

    open_test(&test, GLYPHS_HALF, (CellEncoding){.is_direct = true});
    show(&test, 0, PRICE_LOSSLESS);

    /* The panel is of the nearest colour that is not the picture's own. */
    Cell *cell = &test.fixture.grid.cells[INDEX];
    const uint16_t *distances = palette_distances(test.chooser.palette, cell->bg);
    uint8_t colour = 0;
    for (int i = PALETTE_BASIC_COUNT; i < PALETTE_SIZE; i++)
        colour = distances[i] > 0 && distances[i] < distances[colour] ? (uint8_t)i : colour;
    *cell = cell_text(L' ', colour, colour);
    cell_chooser_choose_frame(&test.chooser, &test.fixture.grid, &test.shown, MAX_PRICE,
                              &test.next);
    grid_copy(&test.shown, &test.next);
    ck_assert(cell_is_panel(&test.shown.cells[INDEX]));
    show(&test, 0, MAX_PRICE);
    ck_assert(!cell_is_panel(&test.shown.cells[INDEX]));
    close_test(&test);
}
END_TEST

START_TEST(a_higher_price_buys_fewer_bytes)
{
    static const int prices[] = {PRICE_LOSSLESS, 50, 500, 5000};
    FrameCost last = {.bytes = INT32_MAX, .error = -1};
    ChooserTest test;

    open_test(&test, GLYPHS_HALF, (CellEncoding){0});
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

    open_test(&test, GLYPHS_HALF, (CellEncoding){0});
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

/* `_i` has a bit each for has_own_blocks, is_direct and quadrants. */
START_TEST(hairlines_are_slight_in_motion_and_gone_from_a_lossless_frame)
{
    const CellEncoding encoding = {.has_own_blocks = _i & 1, .is_direct = _i & 2};
    ChooserTest test;

    open_test(&test, _i & 4 ? GLYPHS_QUADRANT : GLYPHS_HALF, encoding);
    show(&test, 0, PRICE_LOSSLESS);
    ck_assert_int_eq(hairline_error(&test) > 0, encoding.has_own_blocks);
    show(&test, 20, 4000);
    ck_assert_double_gt(hairline_error(&test), 0);
    ck_assert(encoding.has_own_blocks || hairline_error(&test) < mean_error(&test) / 4);
    show(&test, 20, PRICE_LOSSLESS);
    ck_assert_int_eq(hairline_error(&test) > 0, encoding.has_own_blocks);
    close_test(&test);
}
END_TEST

/* Chooses a row of ten flat cells, in which only the first and the one after `gap` change. */
static int bytes_with_gap(CellEncoding encoding, int gap)
{
    enum { COLS = 10, OLD_COLOUR = 20, NEW_COLOUR = 200 };
    Grid grids[3] = {0};
    Palette palette;
    CellChooser chooser;

    palette_init(&palette, COLOURS_256, NULL);
    cell_chooser_init(&chooser, &palette, GLYPHS_SPACE, encoding, COLS);
    for (int i = 0; i < COUNT_OF(grids); i++) {
        grid_reset(&grids[i], COLS, 1);
        for (int col = 0; col < COLS; col++)
            grids[i].cells[col] =
                cell_flat(i == 0 && (col == 0 || col == gap + 1) ? NEW_COLOUR : OLD_COLOUR);
    }

    const FrameCost cost =
        cell_chooser_choose_frame(&chooser, &grids[0], &grids[1], PRICE_LOSSLESS, &grids[2]);
    for (int i = 0; i < COUNT_OF(grids); i++)
        grid_free(&grids[i]);
    cell_chooser_free(&chooser);
    palette_free(&palette);
    return cost.bytes;
}

#define BYTES(text) ((int)sizeof(text) - 1)

START_TEST(ncurses_is_charged_for_both_colours_and_for_short_gaps)
{
    enum { TO_NEW = BYTES("\033[38;5;16m\033[48;5;200m"), TO_OLD = TO_NEW - 1 };
    const CellEncoding curses = {0};

    ck_assert_int_eq(bytes_with_gap(curses, 5), BYTES("\r\n") + 2 * TO_NEW + TO_OLD + 7);
    ck_assert_int_eq(bytes_with_gap(curses, 6), BYTES("\r\n \033[6C ") + TO_NEW);
    ck_assert_int_eq(bytes_with_gap((CellEncoding){.is_direct = true}, 1),
                     BYTES("\033[H\033[48;5;200m \033[C "));
}
END_TEST

START_TEST(the_quick_choice_is_lossless_and_knows_its_bytes)
{
    ChooserTest test;
    CellEncoding encoding = terminals[_i].encoding;
    AnsiFrame frame = {0};
    AnsiColours colours;

    encoding.is_direct = true;
    open_test(&test, terminals[_i].glyphs, encoding);
    ansi_colours_init(&colours, test.chooser.palette);
    for (int degrees = -30; degrees <= 30; degrees += 15) {
        const Grid *ideal = &test.fixture.grid;

        render_fixture_draw_from(&test.fixture, 12.5, 14.3, degrees);

        const int estimate =
            cell_chooser_choose_quickly(&test.chooser, ideal, &test.shown, &test.next).bytes;
        ansi_frame_write(&frame, (AnsiStyle){test.chooser.palette, &colours, encoding}, &test.shown,
                         &test.next);
        grid_copy(&test.shown, &test.next);
        ck_assert_double_eq(mean_error(&test), 0);
        ck_assert_double_eq_tol((double)estimate / (double)frame.size, 1, 0.2);
    }
    ck_assert_int_eq(
        cell_chooser_choose_quickly(&test.chooser, &test.fixture.grid, &test.shown, &test.next)
            .bytes,
        0);
    ansi_frame_free(&frame);
    close_test(&test);
}
END_TEST

TEST_SUITE("cell_chooser", cases)
{
    ADD_FOR_EACH(cases, lossless_means_every_pixel_and_then_nothing_more_is_sent, terminals);
    ADD_FOR_EACH(cases, lossy_frames_report_their_error_and_keep_opponents_and_text_exact,
                 terminals);
    tcase_add_loop_test(cases, slides_make_a_turn_cheaper_either_way, 0, 2);
    tcase_add_test(cases, no_scrap_of_a_panel_stays_however_high_the_price);
    tcase_add_test(cases, a_higher_price_buys_fewer_bytes);
    tcase_add_test(cases, refinement_keeps_to_its_budget_and_ends_lossless);
    tcase_add_loop_test(cases, hairlines_are_slight_in_motion_and_gone_from_a_lossless_frame, 0, 8);
    tcase_add_test(cases, ncurses_is_charged_for_both_colours_and_for_short_gaps);
    tcase_add_loop_test(cases, the_quick_choice_is_lossless_and_knows_its_bytes, 0,
                        COUNT_OF(terminals));
}
