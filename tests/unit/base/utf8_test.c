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

TEST_SUITE("utf8", cases)
{
    tcase_add_test(cases, text_is_made_safe_for_a_terminal);
}
