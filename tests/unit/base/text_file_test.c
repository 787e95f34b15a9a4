/* Text files as lines. */
#include "support/fixture.h"
#include "support/runner.h"

#include "base/text_file.h"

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

START_TEST(a_word_that_is_not_a_choice_is_answered_with_the_choices)
{
    static const char *const words[] = {"red", "green", "blue", NULL};
    int index = 0;
    Error error;

    ck_assert(text_choose_word("GREEN", words, &index, file_location_start("f"), &error));
    ck_assert_int_eq(index, 1);
    ck_assert(!text_choose_word("pink", words, &index, file_location_start("f"), &error));
    ck_assert_str_eq(error.text, "f:1:1: expected red, green or blue, not 'pink'");
}
END_TEST

TEST_SUITE("text_file", cases)
{
    tcase_add_test(cases, lines_end_in_any_way);
    tcase_add_test(cases, a_word_that_is_not_a_choice_is_answered_with_the_choices);
}
