/* This is the only file that includes curses. */
#include "term/output/curses_screen.h"

#include "base/fatal.h"
#include "base/memory.h"
#include "cells/chooser/cell_overhang.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define NCURSES_WIDECHAR 1

#ifdef HAVE_NCURSESW_CURSES_H
#include <ncursesw/curses.h>
#include <ncursesw/term.h>
#else
#include <curses.h>
#include <term.h>
#endif

#ifdef HAVE_INIT_EXTENDED_PAIR
enum { MAX_PAIRS = UINT16_MAX + 1 };
#elif defined NCURSES_EXT_COLORS
enum { MAX_PAIRS = SHRT_MAX };
#else
enum { MAX_PAIRS = UCHAR_MAX + 1 }; /* whatever terminfo says */
#endif

enum { PAIR_COLOURS = 256 };

static const char fallback_name[] = "xterm-256color";

struct CursesScreen {
    SCREEN *curses;
    Grid drawn;        /* what ncurses was last given */
    cchar_t *line;     /* scratch space for one row */
    bool *is_no_break; /* by cell: ncurses has a no-break space where `drawn` has a space */
    bool is_invalid;

    /* Each colour pair is defined once, when first needed, since redefining one resends its cells.
     */
    uint16_t pairs[PAIR_COLOURS][PAIR_COLOURS]; /* by foreground, background; 0 if undefined */
    int pair_count;                             /* pairs from 1 to this are in use */
    int pair_limit;                             /* pair numbers are below this; 0 without colour */
};

/* The terminfo entry to use for `name`. NULL if that terminal cannot move its cursor. */
static const char *choose_terminfo_entry(const char *name, int min_colours)
{
    enum { STATUS_HARDCOPY = 1 };
    int status = 0;

    if (setupterm(name, STDOUT_FILENO, &status) != OK)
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

const char *curses_screen_choose_entry(const char *name, int min_colours, Error *error)
{
    int status = 0;

    /* The size comes with each grid. ncurses would allocate for the window's, however large. */
    setenv("LINES", "24", true);
    setenv("COLUMNS", "80", true);

    const char *entry = choose_terminfo_entry(name, min_colours);
    if (entry == NULL) {
        error_set(error, "TERM=%s cannot draw; use ssh -t, or set TERM=%s", name, fallback_name);
        return NULL;
    }
    if (setupterm(entry, STDOUT_FILENO, &status) != OK) {
        error_set(error, "no terminfo entry for %s; install the package ncurses-base", entry);
        return NULL;
    }
    del_curterm(cur_term);
    return entry;
}

CursesScreen *curses_screen_open(const char *entry, FILE *stream, Capabilities *capabilities)
{
    CursesScreen *screen = NEW(CursesScreen, 1);

    screen->curses = newterm(entry, stream, stdin);
    if (screen->curses == NULL)
        fatal_exit("ncurses cannot start");

#if NCURSES_VERSION_MAJOR * 10 + NCURSES_VERSION_MINOR < 61
    /* Before 6.1, as on macOS, ncurses repeats a wide character by its low byte alone. */
    repeat_char = NULL;
#endif

    /* Until it has been ended and resumed once, ncurses makes a system call per cursor move. */
    endwin();
    refresh();

    /* Only now, since resuming with colour started would reset the palette, theme and all. */
    if (has_colors() && start_color() == OK) {
        use_default_colors();
        screen->pair_limit = int_min(COLOR_PAIRS, MAX_PAIRS);
    }
    nonl();
    typeahead(-1);
    idcok(stdscr, false);
    curs_set(0);

    capabilities->colours = screen->pair_limit > 0 ? COLORS : 0;
    capabilities->pairs = screen->pair_limit;
    capabilities->may_recolour = capabilities->colours == PAIR_COLOURS && can_change_color();
    capabilities->erases_in_colour = tigetflag("bce") > 0 && tigetstr("ech") != NULL;
    return screen;
}

void curses_screen_close(CursesScreen *screen)
{
    delscreen(screen->curses);
    grid_free(&screen->drawn);
    free(screen->line);
    free(screen->is_no_break);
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

void curses_screen_add_home(OutputQueue *output)
{
    add_capability(output, tiparm(cursor_address, 0, 0));
}

void curses_screen_invalidate(CursesScreen *screen)
{
    screen->is_invalid = true;
}

typedef struct {
    int number;
    bool reversed; /* draw it with A_REVERSE */
} PairChoice;

/*
 * The pair for a cell's colours, defined if need be. With the table nearly full it gives,
 * reversed, any pair that has those colours swapped. With the table full it may give pair 0.
 */
static PairChoice choose_pair(CursesScreen *screen, Cell cell)
{
    /*
     * Eight colours make 64 pairs, and such terminals have 63. Some cells have no swapped pair that
     * could stand in, so the last few pairs are kept for them.
     */
    enum { SPARE_PAIRS = 8 };
    const int swapped = screen->pairs[cell.bg][cell.fg];
    uint16_t *slot = &screen->pairs[cell.fg][cell.bg];

    if (*slot == 0 && swapped != 0 && screen->pair_count + SPARE_PAIRS >= screen->pair_limit)
        return (PairChoice){.number = swapped, .reversed = true};
    if (*slot == 0 && screen->pair_count + 1 < screen->pair_limit) {
        *slot = (uint16_t)++screen->pair_count;
#ifdef HAVE_INIT_EXTENDED_PAIR
        init_extended_pair(*slot, cell.fg, cell.bg);
#else
        init_pair((short)*slot, cell.fg, cell.bg);
#endif
    }
    return (PairChoice){.number = *slot};
}

static cchar_t convert_cell(CursesScreen *screen, Cell cell, bool coloured)
{
    const wchar_t glyph[] = {cell.glyph, cell.marks[0], cell.marks[1], L'\0'};
    PairChoice pair = {.reversed = (cell.flags & CELL_INVERSE) != 0};
    cchar_t converted;

    static_assert(MAX_CELL_MARKS == 2, "each mark is listed");
    if (coloured)
        pair = choose_pair(screen, cell);

    const attr_t attributes = pair.reversed ? A_REVERSE : A_NORMAL;
#ifdef HAVE_INIT_EXTENDED_PAIR
    setcchar(&converted, glyph, attributes, 0, &pair.number);
#else
    setcchar(&converted, glyph, attributes, (short)pair.number, NULL);
#endif
    return converted;
}

/*
 * ncurses can be told to redraw only whole lines. To have it redraw one space, in which a block has
 * left a ghost, this swaps it for a no-break space or back. ncurses has just been given the
 * columns from `first` up to `end`.
 */
static void remove_ghosts(CursesScreen *screen, const Cell *cells, int row, int first, int end,
                          const Palette *palette)
{
    const int cols = screen->drawn.cols;
    const Cell *drawn = grid_row(&screen->drawn, row);
    bool *is_no_break = &screen->is_no_break[row * cols];

    for (int col = int_max(first - 1, 0); col < int_min(end + 1, cols); col++) {
        if (cells[col].glyph != L' ' || !cell_equal(cells[col], drawn[col])) {
            is_no_break[col] = false;
            continue;
        }

        const bool has_ghost = cell_overhang_leaves_ghost(palette, drawn, cells, col, cols);
        if (!has_ghost && !is_no_break[col])
            continue;
        is_no_break[col] ^= has_ghost;

        Cell space = cells[col];
        space.glyph = is_no_break[col] ? L'\u00A0' : L' ';

        const cchar_t converted = convert_cell(screen, space, palette->mode != COLOURS_NONE);
        mvadd_wchnstr(row, col, &converted, 1);
    }
}

/* Returns whether any cell of the row is new. */
static bool draw_row(CursesScreen *screen, const Cell *cells, int row, const Palette *palette,
                     CellEncoding encoding)
{
    const bool coloured = palette->mode != COLOURS_NONE;
    const Cell *drawn = grid_row(&screen->drawn, row);
    cchar_t *line = screen->line;
    int first = 0;
    int end = screen->drawn.cols;
    int count = 0;

    while (first < end && cell_equal(cells[first], drawn[first]))
        first++;
    while (first < end && cell_equal(cells[end - 1], drawn[end - 1]))
        end--;
    for (int col = first; col < end; col++) {
        if (cells[col].flags & CELL_WIDE_TAIL)
            continue;
        if (count > 0 && cell_equal(cells[col], cells[col - 1]))
            line[count] = line[count - 1];
        else
            line[count] = convert_cell(screen, cells[col], coloured);
        count++;
    }
    if (count == 0)
        return false;
    mvadd_wchnstr(row, first, line, count);
    if (!encoding.has_own_blocks)
        remove_ghosts(screen, cells, row, first, end, palette);
    return true;
}

static void start_afresh(CursesScreen *screen, int cols, int rows)
{
    resize_term(rows, cols);
    grid_reset(&screen->drawn, cols, rows);
    screen->line = memory_resize(screen->line, (size_t)cols * sizeof *screen->line);
    free(screen->is_no_break);
    screen->is_no_break = NEW(bool, cols *rows);
    screen->is_invalid = false;
    clearok(curscr, true);
}

bool curses_screen_draw(CursesScreen *screen, const Grid *grid, const Palette *palette,
                        CellEncoding encoding)
{
    bool has_changed = false;

    if (screen->is_invalid || grid->cols != screen->drawn.cols || grid->rows != screen->drawn.rows)
        start_afresh(screen, grid->cols, grid->rows);
    for (int row = 0; row < grid->rows; row++)
        has_changed |= draw_row(screen, grid_row(grid, row), row, palette, encoding);
    grid_copy(&screen->drawn, grid);
    return has_changed;
}

void curses_screen_refresh(void)
{
    move(0, 0);
    refresh();
}
