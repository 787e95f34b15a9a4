/* Tests of the tables of block characters, against the names and the order that Unicode gives. */
#include "support/runner.h"

#include "cells/glyph_set.h"

/* Unicode numbers the pixels from 1 in reading order, as in BLOCK OCTANT-1235. */
static const struct {
    const char *pixels;
    wchar_t glyph;
} named_octants[] = {
    {.pixels = "3", .glyph = 0x1CD00},      {.pixels = "23", .glyph = 0x1CD01},
    {.pixels = "1235", .glyph = 0x1CD0F},   {.pixels = "1467", .glyph = 0x1CD5A},
    {.pixels = "2358", .glyph = 0x1CD86},   {.pixels = "2345678", .glyph = 0x1CDE5},
    {.pixels = "1", .glyph = 0x1CEA8},      /* LEFT HALF UPPER ONE QUARTER BLOCK */
    {.pixels = "2", .glyph = 0x1CEAB},      /* RIGHT HALF UPPER ONE QUARTER BLOCK */
    {.pixels = "7", .glyph = 0x1CEA3},      /* LEFT HALF LOWER ONE QUARTER BLOCK */
    {.pixels = "8", .glyph = 0x1CEA0},      /* RIGHT HALF LOWER ONE QUARTER BLOCK */
    {.pixels = "35", .glyph = 0x1FBE6},     /* MIDDLE LEFT ONE QUARTER BLOCK */
    {.pixels = "46", .glyph = 0x1FBE7},     /* MIDDLE RIGHT ONE QUARTER BLOCK */
    {.pixels = "12", .glyph = 0x1FB82},     /* UPPER ONE QUARTER BLOCK */
    {.pixels = "123456", .glyph = 0x1FB85}, /* UPPER THREE QUARTERS BLOCK */
    {.pixels = "78", .glyph = 0x2582},      /* LOWER ONE QUARTER BLOCK */
    {.pixels = "345678", .glyph = 0x2586},  /* LOWER THREE QUARTERS BLOCK */
};

START_TEST(an_octant_has_the_pixels_of_its_name)
{
    unsigned mask = 0;

    for (const char *pixel = named_octants[_i].pixels; *pixel != '\0'; pixel++)
        mask |= 1U << (*pixel - '1');
    ck_assert_int_eq(glyph_set_block(GLYPHS_OCTANT, mask), named_octants[_i].glyph);
}
END_TEST

START_TEST(octants_that_make_whole_quadrants_are_quadrants)
{
    static const unsigned octants_of_quadrant[] = {0x05, 0x0A, 0x50, 0xA0};

    for (unsigned quadrants = 0; quadrants < 16; quadrants++) {
        unsigned mask = 0;

        for (int i = 0; i < COUNT_OF(octants_of_quadrant); i++)
            mask |= (quadrants >> i & 1) * octants_of_quadrant[i];
        ck_assert_int_eq(glyph_set_block(GLYPHS_OCTANT, mask),
                         glyph_set_block(GLYPHS_QUADRANT, quadrants));
    }
}
END_TEST

static const struct {
    GlyphSet glyphs;
    unsigned count;
    wchar_t first, last;
} ranges[] = {
    {.glyphs = GLYPHS_SEXTANT, .count = 64, .first = 0x1FB00, .last = 0x1FB3B},
    {.glyphs = GLYPHS_OCTANT, .count = 256, .first = 0x1CD00, .last = 0x1CDE5},
};

START_TEST(every_mask_has_its_own_glyph_and_the_range_is_used_in_order)
{
    const wchar_t *blocks = glyph_set_blocks(ranges[_i].glyphs);
    wchar_t expected = ranges[_i].first;

    for (unsigned mask = 0; mask < ranges[_i].count; mask++) {
        ck_assert_ptr_null(wmemchr(blocks, blocks[mask], mask));
        if (blocks[mask] >= ranges[_i].first && blocks[mask] <= ranges[_i].last)
            ck_assert_int_eq(blocks[mask], expected++);
    }
    ck_assert_int_eq(expected, ranges[_i].last + 1);
}
END_TEST

TEST_SUITE("glyph_set", cases)
{
    ADD_FOR_EACH(cases, an_octant_has_the_pixels_of_its_name, named_octants);
    tcase_add_test(cases, octants_that_make_whole_quadrants_are_quadrants);
    ADD_FOR_EACH(cases, every_mask_has_its_own_glyph_and_the_range_is_used_in_order, ranges);
}
