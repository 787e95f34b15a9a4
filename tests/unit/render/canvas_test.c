/* Tests of the shapes, gradients and sprites of the 2D canvas. */
#include "support/fixture.h"
#include "support/runner.h"
#include "unit/render/render_fixture.h"

#include "render/paint/canvas.h"

#include <math.h>

static const Rgb background = 0x204060;

/* A canvas on a plain background, with one pixel to a unit. */
static Canvas blank_canvas(Picture *picture)
{
    *picture = (Picture){0};
    picture_resize(picture, picture_size_of_cells(CANVAS_WIDTH, CANVAS_HEIGHT / 2, GLYPHS_HALF));
    for (int i = 0; i < CANVAS_WIDTH * CANVAS_HEIGHT; i++)
        picture->pixels[i] = background;
    return canvas_for_picture(picture);
}

static int count_painted(const Picture *picture)
{
    int count = 0;

    for (int i = 0; i < CANVAS_WIDTH * CANVAS_HEIGHT; i++)
        count += picture->pixels[i] != background;
    return count;
}

static const struct {
    BlendMode blend;
    Rgba colour;
    Rgb result;
} blends[] = {
    {.blend = BLEND_OVER, .colour = {0xE08020, RGB_WHOLE}, .result = 0xE08020},
    {.blend = BLEND_OVER, .colour = {0xE08020, RGB_WHOLE / 2}, .result = 0x806040},
    {.blend = BLEND_OVER, .colour = {0xE08020, 0}, .result = 0x204060},
    {.blend = BLEND_ADD, .colour = {0xF08020, RGB_WHOLE}, .result = 0xFFC080},
    {.blend = BLEND_ADD, .colour = {0xE08020, RGB_WHOLE / 2}, .result = 0x908070},
};

START_TEST(each_blend_gives_its_colour)
{
    Picture picture;
    Canvas canvas = blank_canvas(&picture);

    canvas.blend = blends[_i].blend;
    canvas_set_colour(&canvas, blends[_i].colour);
    canvas_fill_rectangle(&canvas, (Point){0, 0}, (Point){1, 1});
    ck_assert_uint_eq(picture.pixels[0], blends[_i].result);
    ck_assert_uint_eq(picture.pixels[1], background);
    picture_free(&picture);
}
END_TEST

START_TEST(shapes_cover_their_area_and_are_clipped)
{
    Picture picture;
    const Canvas canvas = blank_canvas(&picture);

    canvas_fill_rectangle(&canvas, (Point){-50, -50}, (Point){10, 20});
    ck_assert_int_eq(count_painted(&picture), 200);
    canvas_draw_line(&canvas, (Point){20, 5}, (Point){70, 5}, 4);
    ck_assert_int_eq(count_painted(&picture), 400);
    canvas_fill_polygon(&canvas, (Point[]){{100, 0}, {140, 0}, {100, 20}}, 3);
    ck_assert_int_eq(count_painted(&picture), 800);
    canvas_fill_circle(&canvas, (Point){CANVAS_WIDTH, CANVAS_HEIGHT}, 40);
    ck_assert_double_eq_tol(count_painted(&picture) - 800, M_PI * 40 * 40 / 4, 10);
    picture_free(&picture);
}
END_TEST

START_TEST(gradients_run_between_their_colours)
{
    const Rgba black = {RGB_BLACK, RGB_WHOLE};
    Picture picture;
    Canvas canvas = blank_canvas(&picture);

    canvas_set_linear_gradient(&canvas, (Point){10.5F, 0}, black, (Point){30.5F, 0},
                               (Rgba){0xC80000, RGB_WHOLE});
    canvas_fill_rectangle(&canvas, (Point){0, 0}, (Point){50, 1});
    ck_assert(picture.pixels[5] == 0 && picture.pixels[20] == 0x640000 &&
              picture.pixels[45] == 0xC80000);

    canvas_set_radial_gradient(&canvas, (Point){100.5F, 100.5F}, black, 20, (Rgba){RGB_BLACK, 0});
    canvas_fill_circle(&canvas, (Point){100.5F, 100.5F}, 30);
    ck_assert_uint_eq(picture_row(&picture, 100)[100], RGB_BLACK);
    ck_assert_uint_eq(picture_row(&picture, 108)[94], 0x102030);
    ck_assert_uint_eq(picture_row(&picture, 125)[100], background);
    picture_free(&picture);
}
END_TEST

START_TEST(a_sprite_is_scaled_turned_and_tinted_and_keeps_its_holes)
{
    Rgb pixels[] = {IMAGE_OPAQUE | 0xC8C8C8, 0, 0, IMAGE_OPAQUE | 0x0000C8};
    Picture picture;
    const Canvas canvas = blank_canvas(&picture);
    Texture texture;

    texture_init(&texture, &(Image){.width = 2, .height = 2, .pixels = pixels}, 0);
    canvas_draw_sprite(&canvas, &texture,
                       (SpritePlacement){.at = {50, 50}, .size = 20, .angle = 0, .tint = 0xFF00FF});
    ck_assert_int_eq(count_painted(&picture), 200);
    ck_assert_uint_eq(picture_row(&picture, 55)[45], 0xC800C8 | PIXEL_SALIENT);
    ck_assert_uint_eq(picture_row(&picture, 55)[55], background);

    /* A quarter turn clockwise swings what hung below the pivot to its left. */
    canvas_draw_sprite(
        &canvas, &texture,
        (SpritePlacement){.at = {150, 50}, .size = 20, .angle = (float)M_PI_2, .tint = RGB_WHITE});
    ck_assert_uint_eq(picture_row(&picture, 45)[145], 0xC8C8C8 | PIXEL_SALIENT);
    ck_assert_uint_eq(picture_row(&picture, 55)[135], 0x0000C8 | PIXEL_SALIENT);
    texture_free(&texture);
    picture_free(&picture);
}
END_TEST

static const GridSize windows[] = {{81, 25}, {301, 21}, {41, 61}};

START_TEST(the_canvas_fits_any_window_centred_and_square)
{
    for (GlyphSet glyphs = GLYPHS_SPACE; glyphs <= GLYPHS_SEXTANT; glyphs++) {
        const GridSize size = windows[_i];
        const PictureSize picture_size = picture_size_of_cells(size.cols, size.rows, glyphs);
        const Point middle = canvas_point_at_cell(picture_size, size.cols / 2, size.rows / 2);
        const Point next = canvas_point_at_cell(picture_size, size.cols / 2 + 2, size.rows / 2 + 1);
        const Point corner =
            canvas_point_at_pixel(canvas_transform_for(picture_size), (Point){0, 0});

        ck_assert_float_eq_tol(middle.x, CANVAS_WIDTH / 2.0F, 0.01F);
        ck_assert_float_eq_tol(middle.y, CANVAS_HEIGHT / 2.0F, 0.01F);
        ck_assert_float_eq_tol(next.x - middle.x, next.y - middle.y, 0.01F);
        ck_assert_float_eq_tol(fmaxf(corner.x, corner.y), 0, 0.01F);
    }
}
END_TEST

TEST_SUITE("canvas", cases)
{
    ADD_FOR_EACH(cases, each_blend_gives_its_colour, blends);
    tcase_add_test(cases, shapes_cover_their_area_and_are_clipped);
    tcase_add_test(cases, gradients_run_between_their_colours);
    tcase_add_test(cases, a_sprite_is_scaled_turned_and_tinted_and_keeps_its_holes);
    ADD_FOR_EACH(cases, the_canvas_fits_any_window_centred_and_square, windows);
}
