/* Arithmetic on colours. */
#include "support/runner.h"

#include "base/rgb.h"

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

TEST_SUITE("rgb", cases)
{
    tcase_add_test(cases, colours_mix_scale_and_saturate);
}
