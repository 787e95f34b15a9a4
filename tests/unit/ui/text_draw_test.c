/* Measuring, wrapping and drawing text with wide, combining and hidden characters. */
#include "support/runner.h"

#include "base/rng.h"
#include "base/utf8.h"
#include "term/probe/charset.h"
#include "ui/message_feed.h"
#include "ui/view_overlays.h"

enum { COLS = 8, ROWS = 8 };

static Grid grid;
static Palette palette;
static const TextWriter writer = {.grid = &grid, .palette = &palette};

static void set_up(void)
{
    ck_assert(charset_select(true));
    palette_init(&palette, COLOURS_NONE, NULL);
    grid_reset(&grid, COLS, ROWS);
    text_draw_fill(&writer, (Area){.cols = COLS, .rows = ROWS}, TEXT_PLAIN);
}

static void tear_down(void)
{
    grid_free(&grid);
    palette_free(&palette);
}

/* With '>' for the tail of a wide character. */
static const char *row_text(int row)
{
    static char text[COLS * (1 + MAX_CELL_MARKS) * UTF8_MAX_BYTES + 1];
    wchar_t codes[COLS * (1 + MAX_CELL_MARKS) + 1] = {0};
    int length = 0;

    for (int col = 0; col < COLS; col++) {
        const Cell cell = grid_row(&grid, row)[col];

        codes[length++] = cell.flags & CELL_WIDE_TAIL ? L'>' : cell.glyph;
        for (int i = 0; i < MAX_CELL_MARKS && cell.marks[i] != 0; i++)
            codes[length++] = cell.marks[i];
    }
    utf8_encode(codes, text, sizeof text);
    return text;
}

static const struct {
    const char *text, *shown;
    int col, width;
} drawings[] = {
    {.text = "a日本b", .shown = "a日>本>b  ", .width = 6},
    {.text = "日本", .col = -1, .shown = " 本>     ", .width = 4},
    {.text = "日本", .col = 5, .shown = "     日> ", .width = 4},
    {.text = "\u0301e\u0301\u0302\u0303\u0304x", .shown = "e\u0301\u0302x      ", .width = 2},
    {.text = "a\u202E\u200D\uFE0F\u00AD\U000E0041\u202Cb", .shown = "ab      ", .width = 2},
    {.text = "👍🏽🇫🇷", .shown = "👍>FR    ", .width = 4},
    {.text = "\033\xFF\xC2\x9Bz", .shown = "???z    ", .width = 4},
};

START_TEST(text_takes_the_cells_of_its_width)
{
    const int end = text_draw(&writer, drawings[_i].col, 0, drawings[_i].text, TEXT_PLAIN);

    ck_assert_str_eq(row_text(0), drawings[_i].shown);
    ck_assert_int_eq(text_width(drawings[_i].text), drawings[_i].width);
    ck_assert_int_eq(end, drawings[_i].col + drawings[_i].width);
}
END_TEST

START_TEST(an_ascii_writer_keeps_the_columns)
{
    const TextWriter ascii = {.grid = &grid, .palette = &palette, .ascii = true};

    text_draw(&ascii, 0, 0, "日e\u0301é!", TEXT_PLAIN);
    ck_assert_str_eq(row_text(0), "? e?!   ");
}
END_TEST

START_TEST(no_overwriting_leaves_half_a_wide_character)
{
    static const char *const texts[] = {"日", "日本語", "a", " ", "a日"};
    Rng rng = {1};

    for (int round = 0; round < 2000; round++) {
        const Cell *cells = grid_row(&grid, 0);
        bool wants_tail = false;

        text_draw(&writer, rng_below(&rng, COLS + 4) - 3, 0,
                  texts[rng_below(&rng, COUNT_OF(texts))], TEXT_CHOSEN);
        if (rng_below(&rng, 4) == 0)
            view_overlays_draw_crosshair(&writer, &(View){.size.per_cell = {1, 1}}, NULL);
        for (int col = 0; col < COLS; col++) {
            ck_assert_int_eq((cells[col].flags & CELL_WIDE_TAIL) != 0, wants_tail);
            wants_tail = cells[col].flags & CELL_WIDE;
        }
        ck_assert(!wants_tail);
    }
}
END_TEST

START_TEST(wrapping_and_cutting_go_by_columns_and_whole_characters)
{
    static const char *const lines[] = {"a 日", "本語", "e\u0301e\u0301e\u0301e\u0301e\u0301",
                                        "e\u0301"};
    const char *text = "a 日本語 e\u0301e\u0301e\u0301e\u0301e\u0301e\u0301";
    char line[32];
    char name[] = "e\u0301日本";

    for (int i = 0; i < COUNT_OF(lines); i++) {
        ck_assert(text_wrap(&text, 5, line, sizeof line));
        ck_assert_str_eq(line, lines[i]);
    }
    ck_assert(!text_wrap(&text, 5, line, sizeof line));
    text_cut(name, 4);
    ck_assert_str_eq(name, "e\u0301日");
}
END_TEST

START_TEST(a_long_chat_line_wraps_upwards)
{
    MessageFeed feed = {0};

    message_feed_add(&feed, 0, "hello");
    message_feed_add(&feed, 0, "A: 日本語で");
    message_feed_draw(&feed, &writer, ROWS - 1);
    ck_assert_str_eq(row_text(ROWS - 3), "hello   ");
    ck_assert_str_eq(row_text(ROWS - 2), "A: 日>本> ");
    ck_assert_str_eq(row_text(ROWS - 1), "語>で>    ");
}
END_TEST

TEST_SUITE("text_draw", cases)
{
    tcase_add_checked_fixture(cases, set_up, tear_down);
    ADD_FOR_EACH(cases, text_takes_the_cells_of_its_width, drawings);
    tcase_add_test(cases, an_ascii_writer_keeps_the_columns);
    tcase_add_test(cases, no_overwriting_leaves_half_a_wide_character);
    tcase_add_test(cases, wrapping_and_cutting_go_by_columns_and_whole_characters);
    tcase_add_test(cases, a_long_chat_line_wraps_upwards);
}
