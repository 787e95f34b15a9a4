/* Tests of how walls, doors and sprites are painted. */
#include "support/fixture.h"
#include "support/runner.h"
#include "unit/render/render_fixture.h"

/* Which channels are lit, as a letter: k, r, g, y, b, m, c or w. */
static char hue_letter(Rgb colour)
{
    const int half = rgb_max_channel(colour) / 2;

    return "krgybmcw"[(rgb_red(colour) > half) + 2 * (rgb_green(colour) > half) +
                      4 * (rgb_blue(colour) > half)];
}

static void write_quarters(void)
{
    fixture_write("quarters.xpm", "\"2 2 4 1\" \"r c #C00000\" \"g c #00C000\" \"b c #0000C0\" "
                                  "\"y c #C0C000\" \"rg\" \"by\"");
}

static const char *const quartered_maps[] = {
    "# = wall quarters\ngrid\n.....\n.....\n..#..\n.....\nS....\n",
    "D = door quarters\ngrid\n.....\n.....\n.#D#.\n.....\nS....\n",
    "D = door quarters\ngrid\n.....\n..#..\n..D..\n..#..\nS....\n"};

START_TEST(no_face_of_a_wall_or_door_is_mirrored)
{
    RenderFixture fixture;

    write_quarters();
    render_fixture_open(&fixture, quartered_maps[_i], LOOK_TEXTURED, GLYPHS_HALF, COLOURS_256);
    for (int direction = 0; direction < COMPASS_COUNT; direction++) {
        const TileCoord step = coord_step((TileCoord){0, 0}, (Compass)direction);

        if (_i > 0 && direction % 2 != _i % 2)
            continue;
        render_fixture_draw_from(&fixture, 2.5 - 1.8 * step.x, 2.5 - 1.8 * step.y, 90 * direction);

        const char seen[] = {hue_letter(render_fixture_pixel(&fixture, 0.45, 0.4)),
                             hue_letter(render_fixture_pixel(&fixture, 0.55, 0.4)),
                             hue_letter(render_fixture_pixel(&fixture, 0.45, 0.6)),
                             hue_letter(render_fixture_pixel(&fixture, 0.55, 0.6)), '\0'};
        ck_assert_str_eq(seen, "rgby");
    }
    render_fixture_close(&fixture);
}
END_TEST

START_TEST(sprites_are_sorted_clipped_and_transparent)
{
    RenderFixture fixture;

    fixture_write("post.xpm", "\"4 1 2 1\" \"  c None\" \"g c #00C000\" \" gg \"");
    render_fixture_open(&fixture,
                        "# = wall #0000C0\nr = decor #C00000\ng = decor post\ngrid\n"
                        "#####\n#.r.#\n#.g.#\n#...#\n#.#.#\n#S..#\n",
                        LOOK_TEXTURED, GLYPHS_HALF, COLOURS_256);
    render_fixture_draw_from(&fixture, 2.5, 3.9, 270);
    ck_assert_int_eq(hue_letter(render_fixture_pixel(&fixture, 0.5, 0.5)), 'g');
    ck_assert_int_eq(hue_letter(render_fixture_pixel(&fixture, 0.595, 0.5)), 'r');
    ck_assert_int_eq(hue_letter(render_fixture_pixel(&fixture, 0.65, 0.5)), 'b');

    /* From here the wall at 2,4 hides exactly the right half of the view. */
    render_fixture_draw_from(&fixture, 2, 5.5, 270);
    ck_assert_int_eq(hue_letter(render_fixture_pixel(&fixture, 0.55, 0.5)), 'b');
    render_fixture_draw_from(&fixture, 1.76, 5.5, 270);
    ck_assert_int_eq(hue_letter(render_fixture_pixel(&fixture, 0.55, 0.5)), 'r');
    ck_assert_int_eq(hue_letter(render_fixture_pixel(&fixture, 0.63, 0.5)), 'b');
    render_fixture_close(&fixture);
}
END_TEST

TEST_SUITE("view_paint", cases)
{
    ADD_FOR_EACH(cases, no_face_of_a_wall_or_door_is_mirrored, quartered_maps);
    tcase_add_test(cases, sprites_are_sorted_clipped_and_transparent);
}
