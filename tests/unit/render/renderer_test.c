/* Tests of whole frames, in every look. */
#include "support/fixture.h"
#include "support/runner.h"
#include "unit/render/render_fixture.h"

#include "render/paint/foreground.h"

static const Look plain_looks[] = {LOOK_ASCII, LOOK_SHADE, LOOK_COLUMNS};

START_TEST(plain_looks_tell_wall_door_and_key_apart)
{
    static const char *const maps[] = {"###\n#.#\n#^#\n", "#D#\n#.#\n#^#\n",
                                       "k = decor key-gold\ngrid\n###\n#k#\n#^#\n"};
    Hash seen[COUNT_OF(maps)] = {0}; /* of the cells below the middle, where a near key lies */

    for (int i = 0; i < COUNT_OF(maps); i++) {
        RenderFixture fixture;

        render_fixture_open(&fixture, maps[i], plain_looks[_i], GLYPHS_HALF, COLOURS_256);
        render_fixture_draw_from(&fixture, 1.5, 2.6, 270);
        for (int col = RENDER_FIXTURE_COLS / 2 - 4; col < RENDER_FIXTURE_COLS / 2 + 4; col++) {
            const Cell cell = grid_row(&fixture.grid, RENDER_FIXTURE_ROWS * 2 / 3)[col];

            seen[i] = hash_add(hash_add(hash_add(seen[i], cell.glyph), cell.fg), cell.bg);
        }
        render_fixture_close(&fixture);
    }
    ck_assert(seen[0] != seen[1] && seen[0] != seen[2] && seen[1] != seen[2]);
}
END_TEST

static Hash hash_picture(RenderFixture *fixture, int *luma_sum)
{
    const Picture *picture = &fixture->renderer.picture;
    Hash hash = HASH_START;

    render_fixture_draw_from(fixture, 4.5, 14.5, 0);
    foreground_draw(&fixture->renderer, test_game_player(&fixture->test_game));
    for (int i = 0; i < picture->size.width * picture->size.height; i++) {
        hash = hash_add(hash, picture->pixels[i]);
        *luma_sum += rgb_luma(picture->pixels[i]);
    }
    return hash;
}

START_TEST(brightness_lifts_or_deepens_the_picture)
{
    int lumas[3] = {0};
    RenderFixture fixture;

    render_fixture_open(&fixture, "keep.map", LOOK_TEXTURED, GLYPHS_HALF, COLOURS_256);
    for (int i = 0; i < COUNT_OF(lumas); i++) {
        RenderStyle style = fixture.renderer.style;

        style.brightening = 40 * (i - 1);
        renderer_set_style(&fixture.renderer, style);
        hash_picture(&fixture, &lumas[i]);
    }
    ck_assert(lumas[0] < lumas[1] * 9 / 10 && lumas[2] > lumas[1] * 11 / 10);
    render_fixture_close(&fixture);
}
END_TEST

START_TEST(without_sway_the_stride_does_not_show)
{
    RenderFixture fixture;
    int unused = 0;

    render_fixture_open(&fixture, "keep.map", LOOK_TEXTURED, GLYPHS_HALF, COLOURS_256);
    fixture.renderer.style.is_steady = _i;

    const Hash before = hash_picture(&fixture, &unused);
    test_game_player(&fixture.test_game)->stride = ANGLE_QUARTER;
    ck_assert_int_eq(hash_picture(&fixture, &unused) == before, _i);
    render_fixture_close(&fixture);
}
END_TEST

START_TEST(any_size_and_any_position_can_be_drawn)
{
    static const GridSize sizes[] = {{1, 1}, {2, 3}, {7, 40}, {200, 2}, {33, 11}};
    Rng rng = {5};
    RenderFixture fixture;

    render_fixture_open(&fixture, "forge.map", LOOK_TEXTURED, GLYPHS_HALF, COLOURS_256);
    for (int i = 0; i < 400; i++) {
        const GridSize size = sizes[i % COUNT_OF(sizes)];
        const RenderStyle style = {.look = (Look)(1 + rng_below(&rng, 4)),
                                   .glyphs = (GlyphSet)(1 + rng_below(&rng, 4)),
                                   .colours = COLOURS_256,
                                   .fov = 30 + rng_below(&rng, 111),
                                   .column_width = 1 + rng_below(&rng, 5)};

        test_game_run(&fixture.test_game,
                      (Command){.forward = SPEED_WALK, .turn = rng_next(&rng) / 8}, 1);
        test_game_run(&fixture.test_game, (Command){.forward = SPEED_WALK, .use = true}, 10);
        renderer_set_style(&fixture.renderer, style);
        grid_reset(&fixture.grid, size.cols, size.rows);
        render_fixture_compose(&fixture, (DetailCuts){.silhouettes = i % 2 == 0}, &fixture.grid);
        for (int cell = 0; cell < size.cols * size.rows; cell++)
            ck_assert(fixture.grid.cells[cell].glyph >= ' ');
    }
    render_fixture_close(&fixture);
}
END_TEST

START_TEST(a_frame_after_a_signature_and_a_new_palette_is_the_same_as_any_other)
{
    RenderFixture fixture;
    Renderer *renderer = &fixture.renderer;
    Grid after_signature = {0};

    render_fixture_open(&fixture, "keep.map", LOOK_TEXTURED, GLYPHS_HALF, COLOURS_256);
    grid_reset(&after_signature, RENDER_FIXTURE_COLS, RENDER_FIXTURE_ROWS);

    RenderStyle style = renderer->style;
    style.colours = COLOURS_CUSTOM;
    renderer_view_signature(renderer, test_game_player(&fixture.test_game), RENDER_FIXTURE_COLS,
                            RENDER_FIXTURE_ROWS);
    renderer_set_style(renderer, style);
    render_fixture_compose(&fixture, (DetailCuts){0}, &after_signature);
    render_fixture_compose(&fixture, (DetailCuts){0}, &fixture.grid);
    for (int i = 0; i < RENDER_FIXTURE_COLS * RENDER_FIXTURE_ROWS; i++)
        ck_assert(cell_equal(after_signature.cells[i], fixture.grid.cells[i]));
    grid_free(&after_signature);
    render_fixture_close(&fixture);
}
END_TEST

TEST_SUITE("renderer", cases)
{
    ADD_FOR_EACH(cases, plain_looks_tell_wall_door_and_key_apart, plain_looks);
    tcase_add_test(cases, brightness_lifts_or_deepens_the_picture);
    tcase_add_loop_test(cases, without_sway_the_stride_does_not_show, 0, 2);
    tcase_add_test(cases, any_size_and_any_position_can_be_drawn);
    tcase_add_test(cases, a_frame_after_a_signature_and_a_new_palette_is_the_same_as_any_other);
}
