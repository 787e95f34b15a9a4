#include "cells/ansi/ansi_writer.h"

#include <stdlib.h>
#include <string.h>

static char *put_number(char *out, int number)
{
    char *end = out + ansi_cost_digits(number);

    for (char *at = end; at > out; number /= 10)
        *--at = (char)('0' + number % 10);
    return end;
}

static char *put_csi(char *out)
{
    *out++ = '\033';
    *out++ = '[';
    return out;
}

/* A count of 1 is the default, and is left out. */
static char *put_command(char *out, int count, char final)
{
    out = put_csi(out);
    if (count != 1)
        out = put_number(out, count);
    *out++ = final;
    return out;
}

/* It always stores four bytes, since the size of a glyph cannot be predicted. */
static inline char *put_glyph(char *out, wchar_t glyph)
{
    static const uint32_t markers[] = {0, 0, 0xC0800000, 0xE0808000, 0xF0808080};
    const uint32_t code = (uint32_t)glyph;
    const uint32_t sextets =
        (code & 0x3F) | (code << 2 & 0x3F00) | (code << 4 & 0x3F0000) | (code << 6 & 0x3F000000);
    const int size = ansi_cost_glyph(glyph);
    const uint32_t bytes = (size == 1 ? code : sextets) << 8 * (4 - size) | markers[size];

    out[0] = (char)(bytes >> 24);
    out[1] = (char)(bytes >> 16);
    out[2] = (char)(bytes >> 8);
    out[3] = (char)bytes;
    return out + size;
}

static void add_parameter(AnsiColour *colour, int number)
{
    char *end = put_number(colour->text + colour->size, number);

    *end++ = ';';
    colour->size = (uint8_t)(end - colour->text);
}

/* `first_code` is the code of colour 0: 30 for the foreground and 40 for the background. */
static AnsiColour spell_colour(const Palette *palette, int number, int first_code)
{
    enum { DIM_COUNT = 8, BRIGHT = 60, EXTENDED = 8, BY_RGB = 2, BY_NUMBER = 5 };
    AnsiColour colour = {0};

    if (palette->mode == COLOURS_TRUECOLOR) {
        add_parameter(&colour, first_code + EXTENDED);
        add_parameter(&colour, BY_RGB);
        add_parameter(&colour, rgb_red(palette->colours[number]));
        add_parameter(&colour, rgb_green(palette->colours[number]));
        add_parameter(&colour, rgb_blue(palette->colours[number]));
    } else if (number >= PALETTE_BASIC_COUNT) {
        add_parameter(&colour, first_code + EXTENDED);
        add_parameter(&colour, BY_NUMBER);
        add_parameter(&colour, number);
    } else {
        add_parameter(&colour, first_code + (number >= DIM_COUNT) * BRIGHT + number % DIM_COUNT);
    }
    return colour;
}

void ansi_colours_init(AnsiColours *colours, const Palette *palette)
{
    enum { FIRST_FG_CODE = 30, FIRST_BG_CODE = 40 };

    for (int number = 0; number < PALETTE_SIZE; number++) {
        colours->fg[number] = spell_colour(palette, number, FIRST_FG_CODE);
        colours->bg[number] = spell_colour(palette, number, FIRST_BG_CODE);
    }
}

AnsiWriter ansi_writer_start(const AnsiColours *colours, CellEncoding encoding, char *out)
{
    return (AnsiWriter){.colours = colours,
                        .encoding = encoding,
                        .cursor = {ANSI_UNKNOWN, ANSI_UNKNOWN},
                        .fg = ANSI_UNKNOWN,
                        .bg = ANSI_UNKNOWN,
                        .out = out};
}

/* It also resets the scrolling region, since a line feed at the bottom of one would scroll. */
void ansi_writer_clear(AnsiWriter *writer)
{
    writer->out = stpcpy(writer->out, "\033[m\033[r\033[H\033[2J");
    writer->cursor = (AnsiCursor){0, 0};
}

static inline bool is_in_current_colours(const AnsiWriter *writer, const Cell *cell)
{
    if (writer->colours == NULL)
        return writer->bg == (cell->flags & CELL_INVERSE);
    return (writer->bg == cell->bg) & ((writer->fg == cell->fg) | !cell_shows_fg(cell));
}

/* Always copying a fixed size is faster, and what comes next overwrites the excess. */
static inline char *put_colour(char *out, const AnsiColour *colour, bool is_wanted)
{
    memcpy(out, colour, sizeof *colour);
    return out + is_wanted * colour->size;
}

/* Which colours change cannot be predicted, so all is stored, and what is not wanted is dropped. */
static inline void set_colours(AnsiWriter *writer, const Cell *cell)
{
    if (writer->colours == NULL) {
        if (!is_in_current_colours(writer, cell))
            writer->out = stpcpy(writer->out, cell->flags & CELL_INVERSE ? "\033[7m" : "\033[m");
        writer->bg = cell->flags & CELL_INVERSE;
        return;
    }

    const bool sets_fg = (writer->fg != cell->fg) & cell_shows_fg(cell);
    const bool sets_bg = writer->bg != cell->bg;
    char *out = put_colour(put_csi(writer->out), &writer->colours->fg[cell->fg], sets_fg);

    if (writer->encoding.is_relayed && sets_fg && sets_bg) {
        out[-1] = 'm';
        out = put_csi(out);
    }
    out = put_colour(out, &writer->colours->bg[cell->bg], sets_bg);
    out[-1] = 'm';
    writer->out = out - !(sets_fg | sets_bg) * ANSI_CSI_BYTES;
    writer->fg = int_select(sets_fg, cell->fg, writer->fg);
    writer->bg = cell->bg;
}

/* Moves `count` cells by one control character for each, or by a command if that is shorter. */
static char *put_steps(char *out, int count, char step, char final)
{
    if (count > ansi_cost_move(count))
        return put_command(out, count, final);
    return (char *)memset(out, step, (size_t)count) + count;
}

static char *put_jump(char *out, AnsiCursor to)
{
    if (to.col == 0)
        return put_command(out, to.row + 1, 'H');
    out = put_number(put_csi(out), to.row + 1);
    *out++ = ';';
    out = put_number(out, to.col + 1);
    *out++ = 'H';
    return out;
}

/* Moves to the row and then along it, or jumps if that is no longer. */
static char *put_move(const AnsiWriter *writer, AnsiCursor to)
{
    AnsiCursor from = writer->cursor;
    char *out = writer->out;

    if (ansi_cost_jump(to) == ansi_cost_travel(from, to, writer->encoding))
        return put_jump(out, to);
    if (ansi_cost_should_return(from.col, to.col)) {
        *out++ = '\r';
        from.col = 0;
    }
    out = to.row < from.row ? put_command(out, from.row - to.row, 'A')
                            : put_steps(out, to.row - from.row, '\n', 'B');
    return to.col > from.col ? put_command(out, to.col - from.col, 'C')
                             : put_steps(out, from.col - to.col, '\b', 'D');
}

/* Passes over some cells of a row, by drawing them again if that is shorter than a move. */
static char *put_skip(const AnsiWriter *writer, const Cell *first, const Cell *end)
{
    const int move_bytes = ansi_cost_move((int)(end - first));
    char *out = writer->out;

    for (const Cell *cell = first; cell < end; cell++) {
        if (out - writer->out + ansi_cost_glyph(cell->glyph) > move_bytes ||
            !cell_is_simple(cell) || !is_in_current_colours(writer, cell))
            return put_command(writer->out, (int)(end - first), 'C');
        out = put_glyph(out, cell->glyph);
    }
    return out;
}

/* Returns the end of the bytes that bring the cursor to a cell of the row `cells`. */
static char *put_approach(AnsiWriter writer, const Cell *cells, AnsiCursor to)
{
    const AnsiCursor from = writer.cursor;

    if (from.row == to.row && from.col != ANSI_UNKNOWN && from.col < to.col)
        return put_skip(&writer, &cells[from.col], &cells[to.col]);
    return put_move(&writer, to);
}

/* Draws the copies that follow the first cell of a run, by REP where that is shorter. */
static char *put_copies(char *out, wchar_t glyph, CellRun run, int repeat_limit)
{
    const int repeats = int_min(run.end, repeat_limit) - run.col - 1;
    int count = run.end - run.col - 1;

    if (repeats * ansi_cost_glyph(glyph) > ansi_cost_repeat(repeats)) {
        out = put_command(out, repeats, 'b');
        count -= repeats;
    }
    for (; count > 0; count--)
        out = put_glyph(out, glyph);
    return out;
}

/* ECH leaves the cursor at the start of the run, which may be nearer to the one that follows. */
static bool should_erase(CellEncoding encoding, CellRun run, const CellRun *following)
{
    const int count = run.end - run.col;

    if (encoding.has_rep && following != NULL && following->col == run.end)
        return false;

    const int drawing = encoding.has_rep ? int_min(count, 1 + ansi_cost_repeat(count - 1)) : count;
    int erasing = ansi_cost_erase(count, encoding);

    if (following != NULL) {
        const AnsiCursor to = {following->col, following->row};

        erasing += ansi_cost_travel((AnsiCursor){run.col, run.row}, to, encoding) -
                   ansi_cost_travel((AnsiCursor){run.end, run.row}, to, encoding);
    }
    return erasing < drawing;
}

static char *put_complex_cell(char *out, const Cell *cell)
{
    out = put_glyph(out, cell->glyph);
    for (int i = 0; i < MAX_CELL_MARKS && cell->marks[i] != 0; i++)
        out = put_glyph(out, cell->marks[i]);
    return out;
}

/* So few spaces are never worth erasing. */
enum { MAX_UNERASED = 2 };

/* `following` is the run to be drawn next, or NULL. */
static inline void draw_run(AnsiWriter *writer, const Grid *grid, CellRun run,
                            const CellRun *following)
{
    const CellEncoding encoding = writer->encoding;
    const Cell *cells = grid_row(grid, run.row);
    const Cell *cell = &cells[run.col];

    if (writer->cursor.row != run.row || writer->cursor.col != run.col)
        writer->out = put_approach(*writer, cells, (AnsiCursor){run.col, run.row});
    set_colours(writer, cell);

    /* After the last column, the cursor's place depends on the width of the window. */
    writer->cursor = (AnsiCursor){run.end < grid->cols ? run.end : ANSI_UNKNOWN, run.row};
    if (!cell_is_simple(cell)) {
        const bool is_half = cell_runs_is_half_of_wide(cells, run.col, grid->cols);

        writer->out = put_complex_cell(writer->out, is_half ? &(Cell){.glyph = L' '} : cell);

        /* Terminals disagree on how wide these are, and one may even have wrapped. */
        writer->cursor.row = ANSI_UNKNOWN;
    } else if ((encoding.has_erase & !cell_shows_fg(cell) & (run.end - run.col > MAX_UNERASED)) &&
               should_erase(encoding, run, following)) {
        writer->out = put_command(writer->out, run.end - run.col, 'X');
        writer->cursor.col = run.col;
        if (encoding.is_relayed && writer->fg != ANSI_UNKNOWN) {
            writer->out = stpcpy(writer->out, "\033[39m");
            writer->fg = ANSI_UNKNOWN;
        }
    } else {
        writer->out = put_glyph(writer->out, cell->glyph);
        if (run.end > run.col + 1)
            writer->out = put_copies(writer->out, cell->glyph, run,
                                     encoding.has_rep ? grid->cols - ANSI_REPEAT_MARGIN : 0);
    }
}

void ansi_writer_draw(AnsiWriter *writer, const Grid *grid, const CellRun *runs, int count)
{
    /* A local copy can stay in registers, where the bytes written might overlap the original. */
    AnsiWriter local = *writer;

    for (int i = 0; i < count; i++) {
        /* tmux collects text and sends it in reading order, unless this makes it send it now. */
        if (local.encoding.is_relayed && i > 0 &&
            (runs[i].row - runs[i - 1].row) * grid->cols + runs[i].col < runs[i - 1].col) {
            local.out = stpcpy(local.out, "\033[r");
            local.cursor.row = ANSI_UNKNOWN;
        }
        draw_run(&local, grid, runs[i], i + 1 < count ? &runs[i + 1] : NULL);
    }
    *writer = local;
}

void ansi_writer_slide(AnsiWriter *writer, const Slide *slides, int count)
{
    /*
     * Black makes the gaps least likely to be seen before they are filled. But tmux draws a whole
     * row again if they are to have any colour, unless its terminal can erase in colour.
     */
    const bool is_plain = writer->encoding.is_relayed || writer->colours == NULL;

    if (count > 0)
        writer->out = stpcpy(writer->out, is_plain ? "\033[m" : "\033[40m");
    for (const Slide *slide = slides; slide < &slides[count]; slide++) {
        const AnsiCursor at = {slide->col, slide->row};

        writer->out = put_move(writer, at);
        writer->out = put_command(writer->out, abs(slide->cells), slide->cells > 0 ? 'P' : '@');
        writer->cursor = at;
    }
}
