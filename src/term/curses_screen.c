#include "term/curses_screen.h"

#include "base/memory.h"
#include "term/curses_pairs.h"
#include "term/provide_curses.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static const char fallback_name[] = "xterm-256color";

struct CursesScreen {
    SCREEN *curses;
    FILE *spool; /* the file that ncurses takes for the terminal */
    CursesPairs pairs;
    Grid drawn;    /* what ncurses was last given */
    cchar_t *line; /* scratch space for one row */
};

static FILE *open_spool(void)
{
#ifdef HAVE_MEMFD_CREATE
    return fdopen(memfd_create("dimhall", MFD_CLOEXEC), "w+");
#else
    return tmpfile();
#endif
}

/* Moves what ncurses has written to `output`, or discards it if `output` is NULL. */
static void drain_spool(const CursesScreen *screen, OutputQueue *output)
{
    const int fd = fileno(screen->spool);

    fflush(screen->spool);

    const off_t size = lseek(fd, 0, SEEK_CUR);
    if (output != NULL && size > 0) {
        char *bytes = output_queue_extend(output, (size_t)size);

        if (pread(fd, bytes, (size_t)size, 0) != size)
            abort();
    }
    lseek(fd, 0, SEEK_SET);
}

/* The terminfo entry to use for `name`. NULL if that terminal cannot move its cursor. */
static const char *choose_terminfo_entry(const char *name, int min_colours, int fd)
{
    enum { STATUS_HARDCOPY = 1 };
    int status = 0;

    if (setupterm(name, fd, &status) != OK)
        return status == STATUS_HARDCOPY ? NULL : fallback_name;

    /* A direct-colour entry takes colour numbers for RGB values, but its terminal has a palette. */
    const bool direct = max_colors > PAIR_COLOURS;

    /* Entries such as xterm-kitty list only half of the pairs that their terminals can show. */
    const bool is_xterm_variant =
        max_colors == PAIR_COLOURS && strncmp(name, "xterm-", strlen("xterm-")) == 0;
    const bool is_suitable = int_max(max_colors, 0) >= min_colours && !direct && !is_xterm_variant;
    const bool addressable = cursor_address != NULL;
    del_curterm(cur_term);
    if (!addressable)
        return NULL;
    return is_suitable ? name : fallback_name;
}

/*
 * The usual entries choose among three encodings of a colour, and ncurses interprets that program
 * for every change. The longest encoding works for all, and output_compress shortens it if it can.
 */
static void simplify_colour_capability(const char *name, const char *plain)
{
    char *capability = tigetstr(name);

    if (capability != NULL && strstr(capability, "8;5;%p1%d") != NULL &&
        strlen(capability) > strlen(plain))
        memcpy(capability, plain, strlen(plain) + 1);
}

static bool start_curses(CursesScreen *screen, const char *name, int min_colours, Error *error)
{
    if (screen->spool == NULL)
        return error_set(error, "cannot make a buffer for the screen: %s", strerror(errno));

    const char *entry = choose_terminfo_entry(name, min_colours, fileno(screen->spool));
    if (entry == NULL)
        return error_set(error, "TERM=%s cannot draw; use ssh -t, or set TERM=%s", name,
                         fallback_name);
    /* The size comes with each grid; a stale one from the environment could be anything. */
    unsetenv("LINES");
    unsetenv("COLUMNS");
    screen->curses = newterm(entry, screen->spool, screen->spool);
    if (screen->curses == NULL)
        return error_set(error, "no terminfo entry for %s; install the package ncurses-base",
                         entry);
    return true;
}

CursesScreen *curses_screen_open(const char *name, int min_colours, Capabilities *capabilities,
                                 Error *error)
{
    CursesScreen *screen = NEW(CursesScreen, 1);

    screen->spool = open_spool();
    if (!start_curses(screen, name, min_colours, error)) {
        curses_screen_close(screen);
        return NULL;
    }
    simplify_colour_capability("setaf", "\033[38;5;%p1%dm");
    simplify_colour_capability("setab", "\033[48;5;%p1%dm");
    curses_pairs_init(&screen->pairs);
    nonl();
    typeahead(-1);
    idcok(stdscr, false);
    leaveok(stdscr, true);

    /* Until it has been ended and resumed once, ncurses makes a system call per cursor move. */
    refresh();
    endwin();
    refresh();

    /* curses_screen_add_enter replaces this start-up output, and can be sent again after Ctrl-Z. */
    drain_spool(screen, NULL);

    capabilities->colours = screen->pairs.limit > 0 ? COLORS : 0;
    capabilities->pairs = screen->pairs.limit;
    capabilities->may_recolour = capabilities->colours == PAIR_COLOURS && can_change_color();
    return screen;
}

void curses_screen_close(CursesScreen *screen)
{
    if (screen->curses != NULL) {
        endwin();
        delscreen(screen->curses);
    }
    if (screen->spool != NULL)
        fclose(screen->spool);
    grid_free(&screen->drawn);
    free(screen->line);
    free(screen);
}

/* Leaves out padding such as "$<50>", which only hardware terminals needed. */
static void add_capability(OutputQueue *output, const char *capability)
{
    for (const char *at = capability; at != NULL && *at != '\0'; at++) {
        const char *padding_end = strncmp(at, "$<", 2) == 0 ? strchr(at, '>') : NULL;

        if (padding_end != NULL)
            at = padding_end;
        else
            *output_queue_extend(output, 1) = *at;
    }
}

void curses_screen_add_enter(OutputQueue *output)
{
    add_capability(output, enter_ca_mode);
    add_capability(output, cursor_invisible);
    add_capability(output, exit_attribute_mode);
}

void curses_screen_add_leave(OutputQueue *output)
{
    /* A frame may be cut off anywhere, and some terminals lack the alternate screen they claim. */
    add_capability(output, exit_attribute_mode);
    add_capability(output, enter_am_mode);
    add_capability(output, clear_screen);
    add_capability(output, cursor_normal);
    add_capability(output, exit_ca_mode);
}

void curses_screen_invalidate(void)
{
    clearok(curscr, true);
}

static void resize_screen(CursesScreen *screen, int cols, int rows)
{
    resize_term(rows, cols);
    grid_reset(&screen->drawn, cols, rows);
    screen->line = memory_resize(screen->line, (size_t)cols * sizeof *screen->line);
    curses_screen_invalidate();
}

static void convert_cell(CursesScreen *screen, Cell cell, bool coloured, cchar_t *converted)
{
    const wchar_t glyph[] = {cell.glyph, L'\0'};
    PairChoice pair = {.reversed = (cell.flags & CELL_INVERSE) != 0};

    if (coloured)
        pair = curses_pairs_get(&screen->pairs, cell);

    const attr_t attributes = pair.reversed ? A_REVERSE : A_NORMAL;

#ifdef HAVE_INIT_EXTENDED_PAIR
    setcchar(converted, glyph, attributes, 0, &pair.number);
#else
    setcchar(converted, glyph, attributes, (short)pair.number, NULL);
#endif
}

/* Gives ncurses each stretch of cells that differ from what it has. */
static void draw_row(CursesScreen *screen, const Cell *cells, int row, bool coloured)
{
    const Cell *drawn = grid_row(&screen->drawn, row);

    for (int col = 0; col < screen->drawn.cols; col++) {
        const int first = col;

        for (; col < screen->drawn.cols && !cell_equal(cells[col], drawn[col]); col++) {
            if (col > first && cell_equal(cells[col], cells[col - 1]))
                screen->line[col] = screen->line[col - 1];
            else
                convert_cell(screen, cells[col], coloured, &screen->line[col]);
        }
        if (col > first)
            mvadd_wchnstr(row, first, &screen->line[first], col - first);
    }
}

bool curses_screen_draw(CursesScreen *screen, const Grid *grid, bool coloured, OutputQueue *output)
{
    if (grid->cols != screen->drawn.cols || grid->rows != screen->drawn.rows)
        resize_screen(screen, grid->cols, grid->rows);
    for (int row = 0; row < grid->rows; row++)
        draw_row(screen, grid_row(grid, row), row, coloured);
    grid_copy(&screen->drawn, grid);

    const size_t before = output->size;
    refresh();
    drain_spool(screen, output);
    return output->size > before;
}
