/* Checking and converting UTF-8. */
#include "support/runner.h"

#include "base/utf8.h"

START_TEST(text_is_made_safe_for_a_terminal)
{
    char text[] = "a\033[2Jb\xC2\x9B"
                  "c\xFF\xC3\xA9\x7F";

    utf8_make_printable(text);
    ck_assert_str_eq(text, "a?[2Jb??c?\xC3\xA9?");
}
END_TEST

START_TEST(only_a_whole_valid_code_point_is_read)
{
    static const char *const invalid[] = {
        "", "\x80", "\xC3", "\xC0\x9B", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xFF"};
    wchar_t code = 0;

    ck_assert_int_eq(utf8_read("😀!", &code), 4);
    for (int i = 0; i < COUNT_OF(invalid); i++)
        ck_assert_int_eq(utf8_read(invalid[i], &code), 0);
    ck_assert_int_eq(code, 0x1F600);
}
END_TEST

TEST_SUITE("utf8", cases)
{
    tcase_add_test(cases, text_is_made_safe_for_a_terminal);
    tcase_add_test(cases, only_a_whole_valid_code_point_is_read);
}
