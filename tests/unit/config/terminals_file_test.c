/* Tests of the file that keeps the choices made for each terminal. */
#include "support/fixture.h"
#include "support/runner.h"

#include "config/terminal_choices.h"
#include "render/renderer.h"

#include <stdio.h>

static TerminalChoices read_good_file(void)
{
    TerminalChoices choices = {0};
    Error error;

    ck_assert_msg(terminals_file_read(&choices, "terminals", &error), "%s", error.text);
    return choices;
}

static bool store_glyphs(const char *name, int value, Error *error)
{
    const TerminalChoice choice = {
        .terminal = terminal_key_from(name), .setting = SETTING_GLYPHS, .value = value};

    return terminals_file_write("terminals", &choice, 1, error);
}

static const char *const spellings[] = {
    "version = 1\nkitty in tmux.glyphs = sextant\nscreen.xterm.colors = 256\n",
    "\xEF\xBB\xBFkitty in tmux.glyphs=sextant\r\n\r\nscreen.xterm.colors=256",
    "  Kitty in TMUX . Glyphs\t=\tSEXTANT  # by eye\rscreen.xterm.colors = 256#\r",
    "# caf\xE9\nkitty\xC2\xA0in tmux.glyphs = sextant\nscreen.xterm.colors = 256\n",
    "kitty in tmux.glyphs = half\nscreen.xterm.colors = 256\nkitty in tmux.glyphs = sextant\n",
};

START_TEST(it_is_read_however_it_was_saved)
{
    fixture_write("terminals", spellings[_i]);

    const TerminalChoices choices = read_good_file();
    ck_assert_int_eq(choices.count, 2);
    ck_assert_int_eq(terminal_choices_get(&choices, "kitty in tmux", SETTING_GLYPHS),
                     GLYPHS_SEXTANT);
    ck_assert_int_eq(terminal_choices_get(&choices, "screen.xterm", SETTING_COLORS), COLOURS_256);
    ck_assert_int_eq(terminal_choices_get(&choices, "kitty", SETTING_GLYPHS), NO_CHOICE);
}
END_TEST

START_TEST(the_file_that_0_2_0_wrote_opens_whole)
{
    fixture_write("terminals", fixture_read(fixture_released("0.2.0/terminals")));

    const TerminalChoices choices = read_good_file();
    ck_assert_int_eq(choices.count, 1);
    ck_assert_int_eq(terminal_choices_get(&choices, "xterm in tmux", SETTING_COLORS), COLOURS_256);
}
END_TEST

static const struct {
    const char *line;
    const char *message;
} bad_lines[] = {
    {"st.glyphs = round", "terminals:2:13: glyphs is auto, space,"},
    {"st.fov = 90", "terminals:2:1: expected TERMINAL.glyphs or TERMINAL.colors, not 'st.fov'"},
    {" glyphs = half", "terminals:2:2: expected TERMINAL.glyphs"},
    {"st.glyphs half", "terminals:2:1: expected 'TERMINAL.SETTING = value'"},
    {"version = one", "terminals:2:11: version takes a whole number"},
    {"st.glyphs = \xFF\x1B[m", "terminals:2:13: glyphs is"},
};

START_TEST(a_bad_line_costs_only_itself)
{
    TerminalChoices choices = {0};
    char text[128];
    Error error;

    snprintf(text, sizeof text, "a.glyphs = half\n%s\nb.colors = 16\n", bad_lines[_i].line);
    ck_assert(!terminals_file_read(&choices, fixture_write("terminals", text), &error));
    ck_assert_msg(strstr(error.text, bad_lines[_i].message) != NULL, "%s", error.text);
    ck_assert_int_eq(choices.count, 2);
    ck_assert_int_eq(terminal_choices_get(&choices, "b", SETTING_COLORS), COLOURS_16);
}
END_TEST

START_TEST(writing_leaves_comments_bad_lines_and_other_terminals)
{
    Error error;

    fixture_write("terminals",
                  "# Mine\r\nST.glyphs = half\r\nwhat?\r\nfoot.glyphs=octant # new\r\n");
    ck_assert(store_glyphs("st", GLYPHS_QUADRANT, &error));
    ck_assert_str_eq(fixture_read("terminals"),
                     "# Mine\nwhat?\nfoot.glyphs=octant # new\nst.glyphs = quadrant\n");
    ck_assert(store_glyphs("foot", NO_CHOICE, &error));
    ck_assert_str_eq(fixture_read("terminals"), "# Mine\nwhat?\nst.glyphs = quadrant\n");
}
END_TEST

static const char *const odd_names[] = {
    "",
    "  ",
    "# a",
    "=",
    "version",
    " a = b.colors ",
    "a\nversion = 9\n",
    "\xFF\x1B]0;\xC2\xA0",
    "a name that goes on for far longer than the sixty-three bytes  that a key can hold"};

START_TEST(any_name_is_one_line_and_is_found_again)
{
    Error error;

    ck_assert(store_glyphs(odd_names[_i], GLYPHS_HALF, &error));

    const TerminalChoices choices = read_good_file();
    ck_assert_int_eq(choices.count, 1);
    ck_assert_int_eq(terminal_choices_get(&choices, odd_names[_i], SETTING_GLYPHS), GLYPHS_HALF);
}
END_TEST

START_TEST(the_oldest_choices_make_way)
{
    FILE *stream = fopen("terminals", "w");
    Error error;

    for (int i = 0; i < MAX_TERMINAL_CHOICES + 2; i++)
        fprintf(stream, "t%d.glyphs = half\n", i);
    fclose(stream);

    TerminalChoices choices = read_good_file();
    ck_assert_int_eq(choices.count, MAX_TERMINAL_CHOICES);
    ck_assert_str_eq(choices.items[0].terminal.text, "t2");
    ck_assert(store_glyphs("new", GLYPHS_HALF, &error));
    ck_assert_int_eq(strncmp(fixture_read("terminals"), "t3.", strlen("t3.")), 0);
    choices = read_good_file();
    ck_assert_str_eq(choices.items[MAX_TERMINAL_CHOICES - 1].terminal.text, "new");
}
END_TEST

static const struct {
    const char *text;
    const char *message;
} foreign_files[] = {{"st.glyphs = half\nversion = 2\n", "version 2 needs a newer dimhall"},
                     {"\xFF\xFEs", "save it as UTF-8"}};

START_TEST(a_file_that_cannot_be_understood_is_neither_used_nor_replaced)
{
    TerminalChoices choices = {0};
    Error error;

    fixture_write("terminals", foreign_files[_i].text);
    ck_assert(!terminals_file_read(&choices, "terminals", &error));
    ck_assert_int_eq(choices.count, 0);
    ck_assert(!store_glyphs("st", GLYPHS_SPACE, &error));
    ck_assert_ptr_nonnull(strstr(error.text, foreign_files[_i].message));
    ck_assert_str_eq(fixture_read("terminals"), foreign_files[_i].text);
}
END_TEST

TEST_SUITE("terminals_file", cases)
{
    ADD_FOR_EACH(cases, it_is_read_however_it_was_saved, spellings);
    tcase_add_test(cases, the_file_that_0_2_0_wrote_opens_whole);
    ADD_FOR_EACH(cases, a_bad_line_costs_only_itself, bad_lines);
    tcase_add_test(cases, writing_leaves_comments_bad_lines_and_other_terminals);
    ADD_FOR_EACH(cases, any_name_is_one_line_and_is_found_again, odd_names);
    tcase_add_test(cases, the_oldest_choices_make_way);
    ADD_FOR_EACH(cases, a_file_that_cannot_be_understood_is_neither_used_nor_replaced,
                 foreign_files);
}
