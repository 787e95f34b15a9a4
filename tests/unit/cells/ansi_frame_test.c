/* The order in which a frame is written. */
#include "support/runner.h"

#include "cells/ansi/ansi_frame.h"

enum { COLS = 30, ROWS = 3, CAPACITY = 4096 };

static void append(void *context, const char *bytes, size_t size)
{
    strncat(context, bytes, size);
}

static const struct {
    int second_patch; /* its column; the first is at 2 */
    CellEncoding encoding;
    const char *bytes;
} frames[] = {
    {.second_patch = 20,
     .encoding = {.has_erase = true},
     .bytes = "\033[1;3H\033[48;5;100m\033[4X\n\033[4X\n\033[4X"
              "\033[1;21H\033[48;5;200m\033[4X\n\033[4X\n\033[4X"},
    {.second_patch = 6,
     .bytes = "\033[1;3H\033[48;5;100m    \n\b\b\b\b    \n\b\b\b\b    "
              "\033[1;7H\033[48;5;200m    \n\b\b\b\b    \n\b\b\b\b    "},
    {.second_patch = 6,
     .encoding = {.is_relayed = true},
     .bytes = "\033[1;3H\033[48;5;100m    \033[48;5;200m    \n"
              "\033[8D\033[48;5;100m    \033[48;5;200m    \n"
              "\033[8D\033[48;5;100m    \033[48;5;200m    "},
};

START_TEST(flat_patches_go_a_colour_at_a_time_unless_relayed_and_are_counted_alike)
{
    char scratch[CAPACITY];
    char bytes[CAPACITY] = "";
    Grid shown = {0};
    Grid next = {0};
    Palette palette;
    AnsiColours colours;

    palette_init(&palette, COLOURS_256, NULL);
    ansi_colours_init(&colours, &palette);
    grid_reset(&shown, COLS, ROWS);
    grid_reset(&next, COLS, ROWS);
    for (int i = 0; i < COLS * ROWS; i++)
        shown.cells[i] = cell_flat(16);
    grid_copy(&next, &shown);
    for (int i = 0; i < 4 * ROWS; i++) {
        grid_row(&next, i / 4)[2 + i % 4] = cell_flat(100);
        grid_row(&next, i / 4)[frames[_i].second_patch + i % 4] = cell_flat(200);
    }

    const AnsiFrame frame = {.start = ansi_writer_start(&colours, &palette, frames[_i].encoding),
                             .shown = &shown,
                             .next = &next,
                             .scratch = scratch};
    ansi_frame_write(&frame, (ByteSink){.take = append, .context = bytes});
    ck_assert_str_eq(bytes, frames[_i].bytes);
    ck_assert_uint_eq(ansi_frame_write(&frame, (ByteSink){0}), strlen(bytes));
    grid_free(&shown);
    grid_free(&next);
    palette_free(&palette);
}
END_TEST

TEST_SUITE("ansi_frame", cases)
{
    ADD_FOR_EACH(cases, flat_patches_go_a_colour_at_a_time_unless_relayed_and_are_counted_alike,
                 frames);
}
