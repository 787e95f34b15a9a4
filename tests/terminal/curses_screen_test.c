/* Any sequence of grids arrives cell for cell through ncurses, with each terminfo entry. */
#include "support/runner.h"
#include "terminal/grid_fixture.h"

#include "term/output/curses_screen.h"
#include "term/probe/charset.h"

#include <fcntl.h>
#include <unistd.h>

static const struct {
    const char *term;
    ColourMode colours;
    bool ascii_only;
} entries[] = {
    {.term = "xterm-256color", .colours = COLOURS_CUSTOM},
    {.term = "xterm-256color", .colours = COLOURS_16},
    {.term = "xterm-256color", .colours = COLOURS_NONE},
    {.term = "xterm-direct", .colours = COLOURS_256},
    {.term = "tmux-256color", .colours = COLOURS_256},
    {.term = "putty-256color", .colours = COLOURS_256},
    {.term = "xterm", .colours = COLOURS_8}, /* which has rep */
    {.term = "screen", .colours = COLOURS_8},
    {.term = "linux", .colours = COLOURS_8},
    {.term = "vt100", .colours = COLOURS_NONE, .ascii_only = true},
};

/*
 * ncurses fills the bottom right cell by tricks that fail on wide and combining characters. The
 * game has only narrow ones there, at the end of its status bar.
 */
static void simplify_corner(Grid *grid)
{
    Cell *cells = grid_row(grid, grid->rows - 1);

    for (int col = grid->cols - 1; col >= 0; col--) {
        const bool is_tail = cells[col].flags & CELL_WIDE_TAIL;

        if (is_tail || (cells[col].flags & CELL_WIDE) || cells[col].marks[0] != 0)
            cells[col] = cell_text(L'x', cells[col].fg, cells[col].bg);
        if (!is_tail && col < grid->cols - 2)
            return;
    }
}

/* Once xterm's sgr0 has chosen ASCII, libvterm drops combining characters in the last column. */
static void simplify_last_column(Grid *grid)
{
    for (int row = 0; row < grid->rows; row++) {
        Cell *last = &grid_row(grid, row)[grid->cols - 1];

        memset(last->marks, 0, sizeof last->marks);
        if (last->flags & CELL_WIDE_TAIL)
            memset(last[-1].marks, 0, sizeof last->marks);
    }
}

/* In one piece, since libvterm loses a combining character that comes apart from its base. */
static void deliver(int fd, VTerm *terminal)
{
    static char bytes[1 << 20];
    ssize_t count = 0;

    while ((count = read(fd, bytes, sizeof bytes)) > 0)
        vterm_input_write(terminal, bytes, (size_t)count);
}

/* An old build of ncurses has only 256 pairs, so the game gives it 16 colours at most. */
static ColourMode colours_that_fit(ColourMode wanted, const Capabilities *capabilities)
{
    const bool wants_many = wanted == COLOURS_256 || wanted == COLOURS_CUSTOM;

    return wants_many && capabilities->pairs <= 256 ? COLOURS_16 : wanted;
}

START_TEST(any_sequence_of_grids_arrives_cell_for_cell)
{
    RandomGrids grids = {.rng = {(uint64_t)_i}, .ascii_only = entries[_i].ascii_only};
    FILE *stream = fopen("output", "w");
    const int fd = open("output", O_RDONLY);
    VTerm *terminal = NULL;
    Capabilities capabilities;
    Error error;

    ck_assert(charset_select(true));

    const char *entry = curses_screen_choose_entry(entries[_i].term, 0, &error);
    ck_assert_msg(entry != NULL, "%s", error.text);

    CursesScreen *screen = curses_screen_open(entry, stream, &capabilities);
    random_grids_set_colours(&grids, colours_that_fit(entries[_i].colours, &capabilities));
    for (int frame = 0; frame < 300; frame++) {
        if (random_grids_next(&grids)) {
            if (terminal != NULL)
                vterm_free(terminal);
            terminal = grid_terminal_new(grids.grid.cols, grids.grid.rows);
            vterm_input_write(terminal, "\033[m", strlen("\033[m"));
            curses_screen_invalidate(screen);
        }
        simplify_corner(&grids.grid);
        simplify_last_column(&grids.grid);
        if (curses_screen_draw(screen, &grids.grid, &grids.palette, (CellEncoding){0}))
            curses_screen_refresh();
        deliver(fd, terminal);
        grid_terminal_assert_shows(terminal, &grids.grid, &grids.palette);
    }
    curses_screen_close(screen);
    vterm_free(terminal);
    random_grids_free(&grids);
    fclose(stream);
    close(fd);
}
END_TEST

TEST_SUITE("curses_screen", cases)
{
    ADD_FOR_EACH(cases, any_sequence_of_grids_arrives_cell_for_cell, entries);
}
