#include "support/fixture.h"
#include "support/runner.h"

#include "base/text_file.h"
#include "base/utf8.h"

#include <math.h>

START_TEST(unit_vectors_match_the_library)
{
    Rng rng = {1};

    for (int i = 0; i < 2000; i++) {
        const Angle angle = rng_next(&rng);
        const Vec vector = vec_from_angle(angle);

        ck_assert_double_eq_tol(vector.x, cos(angle * M_PI / ANGLE_HALF) * FIXED_ONE, 0.6);
        ck_assert_double_eq_tol(vector.y, sin(angle * M_PI / ANGLE_HALF) * FIXED_ONE, 0.6);
    }
}
END_TEST

START_TEST(unit_vectors_are_exact_on_the_axes)
{
    for (int way = 0; way < COMPASS_COUNT; way++) {
        const Vec vector = vec_from_angle(compass_angle((Compass)way));
        const TileCoord step = coord_step((TileCoord){0, 0}, (Compass)way);

        ck_assert(vector.x == step.x * FIXED_ONE && vector.y == step.y * FIXED_ONE);
    }
    ck_assert_int_eq(compass_nearest(ANGLE_DEGREES(-44)), EAST);
    ck_assert_int_eq(compass_nearest(ANGLE_DEGREES(46)), SOUTH);
}
END_TEST

START_TEST(random_numbers_are_splitmix64)
{
    Rng rng = {0};

    ck_assert_uint_eq(rng_next(&rng), 0xE220A839);
    ck_assert_uint_eq(rng_next(&rng), 0x6E789E6A);
}
END_TEST

START_TEST(colours_mix_scale_and_saturate)
{
    ck_assert_uint_eq(rgb_mix(0x102030, 0xF0E0D0, 0), 0x102030);
    ck_assert_uint_eq(rgb_mix(0x102030, 0xF0E0D0, RGB_WHOLE), 0xF0E0D0);
    ck_assert_uint_eq(rgb_mix(0xFF102030, 0x3040F0, RGB_WHOLE / 2), 0x203090);
    ck_assert_uint_eq(rgb_scale(0x4080C0, 2 * RGB_WHOLE), 0x80FFFF);
    ck_assert_uint_eq(rgb_add(0xF01000, 0x201001), 0xFF2001);
    ck_assert_uint_eq(rgb_multiply(0x80FF40, 0xFF8000), 0x808000);
}
END_TEST

START_TEST(text_is_made_safe_for_a_terminal)
{
    char text[] = "a\033[2Jb\xC2\x9B"
                  "c\xFF\xC3\xA9\x7F";

    utf8_make_printable(text);
    ck_assert_str_eq(text, "a?[2Jb??c?\xC3\xA9?");
}
END_TEST

START_TEST(lines_end_in_any_way)
{
    TextFile text;
    Error error;

    ck_assert(
        text_read(&text, fixture_write("t", "\xEF\xBB\xBFone \r\ntwo\rthree\t\n"), 1, &error));
    ck_assert_int_eq(text.line_count, 4);
    ck_assert_str_eq(text.lines[0], "one");
    ck_assert_str_eq(text.lines[1], "two");
    ck_assert_str_eq(text.lines[2], "three");
    text_free(&text);
}
END_TEST

TEST_SUITE("base", cases)
{
    tcase_add_test(cases, unit_vectors_match_the_library);
    tcase_add_test(cases, unit_vectors_are_exact_on_the_axes);
    tcase_add_test(cases, random_numbers_are_splitmix64);
    tcase_add_test(cases, colours_mix_scale_and_saturate);
    tcase_add_test(cases, text_is_made_safe_for_a_terminal);
    tcase_add_test(cases, lines_end_in_any_way);
}
