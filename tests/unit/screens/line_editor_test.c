/* Typing and erasing whole characters. */
#include "support/runner.h"

#include "screens/widgets/line_editor.h"
#include "term/probe/charset.h"

static void assert_line(const LineEditor *editor, const char *expected)
{
    char text[LINE_EDITOR_CAPACITY];

    line_editor_text(editor, text);
    ck_assert_str_eq(text, expected);
}

START_TEST(only_what_is_drawn_is_kept_and_backspace_takes_a_whole_character)
{
    static const char *const after_erasing[] = {"日e\u0301\u0302", "日", "", ""};
    LineEditor editor;

    ck_assert(charset_select(true));
    line_editor_init(&editor, "", (LineLimit){0});
    for (const wchar_t *at = L"\u0301日\u200De\u0301\u0302\u0303❤\uFE0F"; *at != L'\0'; at++)
        line_editor_key(&editor, &(KeyEvent){.typed = (Key)*at});
    assert_line(&editor, "日e\u0301\u0302❤");
    for (int i = 0; i < COUNT_OF(after_erasing); i++) {
        line_editor_key(&editor, &(KeyEvent){.key = KEY_ERASE});
        assert_line(&editor, after_erasing[i]);
    }
}
END_TEST

START_TEST(alt_enter_does_not_accept_the_line)
{
    const KeyEvent alt_enter = {.key = KEY_RETURN, .mods = MOD_ALT};
    LineEditor editor;

    line_editor_init(&editor, "oops", (LineLimit){0});
    ck_assert_int_eq(line_editor_key(&editor, &alt_enter), LINE_UNCHANGED);
}
END_TEST

TEST_SUITE("line_editor", cases)
{
    tcase_add_test(cases, only_what_is_drawn_is_kept_and_backspace_takes_a_whole_character);
    tcase_add_test(cases, alt_enter_does_not_accept_the_line);
}
