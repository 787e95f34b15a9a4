/* Tests of the very bytes that are written for a change of cells. */
#include "support/runner.h"

#include "cells/ansi/ansi_frame.h"

enum { COLS = 20, ROWS = 12, OLD_FG = 1, OLD_BG = 2, MAX_CHANGES = 3 };

/* Copies of a cell. A `count` of 0 ends a list. */
typedef struct {
    int col, row, count;
    Cell cell;
} Change;

#define PLAIN(letter)                                 \
    {                                                 \
        .glyph = (letter), .fg = OLD_FG, .bg = OLD_BG \
    }
#define FIRST_X "\033[H\033[31;42mx"

/* Each starts from a screen of dots, and its first change sets the colours and the cursor. */
static const struct {
    ColourMode mode;
    bool has_rep;
    Change changes[MAX_CHANGES];
    const char *bytes;
} frames[] = {
    {.mode = COLOURS_16, .bytes = ""},
    {.mode = COLOURS_16,
     .changes = {{.count = 1, .cell = {.glyph = 'x', .fg = 9, .bg = 15}}},
     .bytes = "\033[H\033[91;107mx"},
    {.mode = COLOURS_256,
     .changes = {{.count = 1, .cell = {.glyph = L'▀', .fg = 16, .bg = 200}},
                 {.col = 1, .count = 1, .cell = {.glyph = L'▀', .fg = 17, .bg = 200}},
                 {.col = 2, .count = 1, .cell = {.glyph = ' ', .fg = 99, .bg = 20}}},
     .bytes = "\033[H\033[38;5;16;48;5;200m▀\033[38;5;17m▀\033[48;5;20m "},
    {.mode = COLOURS_TRUECOLOR,
     .changes = {{.count = 1, .cell = {.glyph = 'x', .fg = 16, .bg = 17}}},
     .bytes = "\033[H\033[38;2;0;0;0;48;2;1;22;255mx"},
    {.mode = COLOURS_NONE,
     .changes = {{.count = 1, .cell = {.glyph = '.', .flags = CELL_INVERSE}},
                 {.col = 1, .count = 1, .cell = PLAIN('x')}},
     .bytes = "\033[H\033[7m.\033[mx"},
    {.mode = COLOURS_16,
     .changes = {{.count = 1, .cell = PLAIN('x')},
                 {.col = 3, .count = 1, .cell = PLAIN('y')},
                 {.col = 9, .count = 1, .cell = PLAIN('z')}},
     .bytes = FIRST_X "..y\033[5Cz"},
    {.mode = COLOURS_16,
     .changes = {{.count = 1, .cell = PLAIN('x')},
                 {.col = 15, .row = 1, .count = 1, .cell = PLAIN('y')},
                 {.col = 14, .row = 2, .count = 1, .cell = PLAIN('z')}},
     .bytes = FIRST_X "\n\033[14Cy\n\b\bz"},
    {.mode = COLOURS_16,
     .changes = {{.col = COLS - 1, .count = 1, .cell = PLAIN('x')},
                 {.row = 1, .count = 1, .cell = PLAIN('y')},
                 {.row = 11, .count = 1, .cell = PLAIN('z')}},
     .bytes = "\033[1;20H\033[31;42mx\r\ny\033[12Hz"},
    {.mode = COLOURS_16,
     .changes = {{.count = 9, .cell = PLAIN('x')}},
     .bytes = FIRST_X "xxxxxxxx"},
    {.mode = COLOURS_16,
     .has_rep = true,
     .changes = {{.count = 5, .cell = PLAIN('x')}, {.col = 5, .count = 15, .cell = PLAIN('y')}},
     .bytes = FIRST_X "xxxxy\033[12byy"},
    {.mode = COLOURS_16,
     .changes = {{.count = 1, .cell = {.glyph = 'x', .marks = {0x301}, .fg = OLD_FG, .bg = OLD_BG}},
                 {.col = 1, .count = 1, .cell = PLAIN('y')}},
     .bytes = FIRST_X "\u0301\033[1;2Hy"},
};

START_TEST(a_change_takes_the_fewest_bytes)
{
    Palette palette = {.mode = frames[_i].mode, .colours = {[17] = 0x0116FF}};
    AnsiColours colours;
    Grid shown = {0};
    Grid next = {0};
    AnsiFrame frame = {0};

    grid_reset(&shown, COLS, ROWS);
    grid_reset(&next, COLS, ROWS);
    for (int i = 0; i < COLS * ROWS; i++)
        shown.cells[i] = (Cell)PLAIN('.');
    grid_copy(&next, &shown);
    for (int i = 0; i < MAX_CHANGES; i++) {
        const Change *change = &frames[_i].changes[i];

        for (int col = change->col; col < change->col + change->count; col++)
            grid_row(&next, change->row)[col] = change->cell;
    }
    ansi_colours_init(&colours, &palette);

    const CellEncoding encoding = {.has_rep = frames[_i].has_rep, .has_own_blocks = true};
    ansi_frame_write(&frame, (AnsiStyle){&palette, &colours, encoding}, &shown, &next);
    frame.bytes[frame.size] = '\0';
    ck_assert_str_eq(frame.bytes, frames[_i].bytes);
    ansi_frame_free(&frame);
    grid_free(&shown);
    grid_free(&next);
}
END_TEST

TEST_SUITE("ansi_writer", cases)
{
    ADD_FOR_EACH(cases, a_change_takes_the_fewest_bytes, frames);
}
