/* Checking and converting UTF-8. */
#include "support/runner.h"

#include "base/player_name.h"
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

START_TEST(every_code_point_comes_back_as_it_went_in)
{
    char text[UTF8_MAX_BYTES + 1];
    wchar_t back[2];

    for (wchar_t code = 1; code <= 0x110000; code++) {
        const bool is_valid = code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
        const int size = utf8_encode((const wchar_t[]){code, 0}, text, sizeof text);

        utf8_decode(text, back, COUNT_OF(back));
        if (back[0] != (is_valid ? code : 0) || utf8_valid_prefix(text) != (size_t)size)
            ck_abort_msg("U+%04X", (unsigned)code);
    }
    ck_assert_int_eq(utf8_encode(L"aé€", text, sizeof text), 3);
    ck_assert_str_eq(text, "aé");
}
END_TEST

/* Apple's iconv refuses all but ASCII until a locale is set, and this one refuses everything. */
void *iconv_open(const char *to, const char *from); /* NOLINT(readability-redundant-declaration) */
void *iconv_open(const char *to, const char *from)
{
    ck_abort_msg("text from %s to %s went through iconv", from, to);
    return NULL;
}

START_TEST(a_name_is_read_with_no_locale_and_no_converter)
{
    ck_assert_str_eq(player_name_from("José").text, "José");
}
END_TEST

TEST_SUITE("utf8", cases)
{
    tcase_add_test(cases, text_is_made_safe_for_a_terminal);
    tcase_add_test(cases, only_a_whole_valid_code_point_is_read);
    tcase_add_test(cases, every_code_point_comes_back_as_it_went_in);
    tcase_add_test(cases, a_name_is_read_with_no_locale_and_no_converter);
}
