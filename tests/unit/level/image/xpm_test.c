/* Tests of the XPM reader. */
#include "support/fixture.h"
#include "support/runner.h"

#include "level/image/xpm.h"

#include <stdio.h>
#include <stdlib.h>

START_TEST(keys_comments_and_transparency_are_read)
{
    const char *path = fixture_write("p.xpm", "/* XPM \"not this\" */\r\nstatic char *p[] = {\r\n"
                                              "// \"nor this\"\r\n\"3 2 3 2 0 0\",\r\n"
                                              "\"  \tc None\",\"/* c #FF0000\",\"// c #00f\",\r\n"
                                              "\"/*  //\",\r\n\"  ///*\"};");
    const Rgb red = IMAGE_OPAQUE | 0xFF0000;
    const Rgb blue = IMAGE_OPAQUE | 0x0000FF;
    const Rgb expected[] = {red, 0, blue, 0, blue, red};
    Image image;
    Error error;

    ck_assert_msg(xpm_read(&image, path, &error), "%s", error.text);
    ck_assert(image.width == 3 && image.height == 2);
    ck_assert_mem_eq(image.pixels, expected, sizeof expected);
    free(image.pixels);
}
END_TEST

static const struct {
    const char *value;
    Rgb colour;
} colours[] = {
    {.value = "c black", .colour = 0x000000},
    {.value = "c LightGray", .colour = 0xD3D3D3},
    {.value = "c dim gray", .colour = 0x696969},
    {.value = "c gray50", .colour = 0x7F7F7F},
    {.value = "c gray90", .colour = 0xE5E5E5},
    {.value = "c Grey10", .colour = 0x1A1A1A},
    {.value = "c #12345678abcd", .colour = 0x1256AB},
    {.value = "s edge m white c green", .colour = 0x00FF00},
    {.value = "c red m black", .colour = 0xFF0000},
};

START_TEST(colours_are_read_in_every_spelling)
{
    char text[128];
    Image image;
    Error error;

    snprintf(text, sizeof text, "\"1 1 1 1\" \"x %s\" \"x\"", colours[_i].value);
    ck_assert_msg(xpm_read(&image, fixture_write("p", text), &error), "%s", error.text);
    ck_assert_uint_eq(image.pixels[0], IMAGE_OPAQUE | colours[_i].colour);
    free(image.pixels);
}
END_TEST

static const struct {
    const char *text, *message;
} broken[] = {
    {.text = "", .message = "p:1:1: the file ends before an XPM header"},
    {.text = "\"1 1 1\"", .message = "p:1:1: expected an XPM header"},
    {.text = "\"4097 1 1 1\"", .message = "p:1:1: 4097x1 is too large"},
    {.text = "\"1 1 99999999 1\"", .message = "p:1:1: the limit is"},
    {.text = "\"1 1 1 1\"\n\"x c puce\"", .message = "p:2:1: unknown colour 'puce'"},
    {.text = "\"2 1 1 1\"\n\"x c red\"\n\"x\"", .message = "p:3:1: the row has 1 characters"},
    {.text = "\"2 1 1 1\"\n\"x c red\"\n\"xy\"", .message = "p:3:3: 'y' is not among the colours"},
    {.text = "\"1 2 1 1\"\n\"x c red\"\n\"x\"", .message = "the file ends before the last row"},
    {.text = "\"1 1 1 1\"\n\"x c red\n", .message = "p:2:1: the string has no closing quote"},
};

START_TEST(a_broken_image_is_named_with_the_cause)
{
    Image image;
    Error error;

    ck_assert(!xpm_read(&image, fixture_write("p", broken[_i].text), &error));
    ASSERT_CONTAINS(error.text, broken[_i].message);
}
END_TEST

TEST_SUITE("xpm", cases)
{
    tcase_add_test(cases, keys_comments_and_transparency_are_read);
    ADD_FOR_EACH(cases, colours_are_read_in_every_spelling, colours);
    ADD_FOR_EACH(cases, a_broken_image_is_named_with_the_cause, broken);
}
