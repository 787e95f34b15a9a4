/* Tests of the order in which a frame is written. */
#include "support/runner.h"

#include "cells/ansi/ansi_frame.h"

enum { COLS = 60, ROWS = 6, PATCH_WIDTH = 12 };

static int count_in(const AnsiFrame *frame, const char *text)
{
    int count = 0;

    frame->bytes[frame->size] = '\0';
    for (const char *at = frame->bytes; (at = strstr(at, text)) != NULL; at++)
        count++;
    return count;
}

/* Writes two upright stripes, in the colours 100 and 200, over a blank screen. */
static AnsiFrame write_stripes(CellEncoding encoding, bool is_thrifty)
{
    AnsiFrame frame = {0};
    Grid shown = {0};
    Grid next = {0};
    Palette palette;
    AnsiColours colours;

    palette_init(&palette, COLOURS_256, NULL);
    ansi_colours_init(&colours, &palette);
    grid_reset(&shown, COLS, ROWS);
    grid_reset(&next, COLS, ROWS);
    for (int i = 0; i < COLS * ROWS; i++) {
        const int stripe = i % COLS / PATCH_WIDTH;

        shown.cells[i] = cell_flat(16);
        next.cells[i] = cell_flat(stripe == 1 ? 100 : stripe == 2 ? 200 : 16);
    }
    next.is_thrifty = is_thrifty;
    ansi_frame_write(&frame, (AnsiStyle){&palette, &colours, encoding}, &shown, &next);
    grid_free(&shown);
    grid_free(&next);
    palette_free(&palette);
    return frame;
}

static const CellEncoding encodings[] = {
    {.is_direct = true},
    {.is_direct = true, .has_rep = true, .has_erase = true},
    {.is_direct = true, .is_relayed = true},
    {.is_direct = true, .is_relayed = true, .has_erase = true},
};

START_TEST(a_thrifty_frame_sets_each_colour_once_and_is_shorter)
{
    AnsiFrame by_rows = write_stripes(encodings[_i], false);
    AnsiFrame thrifty = write_stripes(encodings[_i], true);

    ck_assert_int_eq(count_in(&by_rows, "48;5;"), 2 * ROWS);
    ck_assert_int_eq(count_in(&thrifty, "48;5;"), 2);
    ck_assert_uint_lt(thrifty.size, by_rows.size * 4 / 5);
    ck_assert_int_eq(count_in(&thrifty, "\033[12X") > 0, encodings[_i].has_erase);

    /* Without this sequence, tmux would put the runs back in reading order. */
    ck_assert_int_eq(count_in(&thrifty, "\033[r") > 0, encodings[_i].is_relayed);
    ck_assert_int_eq(count_in(&by_rows, "\033[r"), 0);
    ansi_frame_free(&by_rows);
    ansi_frame_free(&thrifty);
}
END_TEST

TEST_SUITE("ansi_frame", cases)
{
    ADD_FOR_EACH(cases, a_thrifty_frame_sets_each_colour_once_and_is_shorter, encodings);
}
