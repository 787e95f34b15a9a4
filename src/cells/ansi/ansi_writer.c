#include "cells/ansi/ansi_writer.h"

#include "cells/ansi/ansi_cost.h"
#include "cells/chooser/cell_overhang.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* It also resets the scrolling region, since a line feed at the bottom of one would scroll. */
static const char clear_terminal[] = "\033[m\033[r\033[H\033[2J";

enum { WIDE_FLAGS = CELL_WIDE | CELL_WIDE_TAIL };

/* One row of the two grids. */
typedef struct {
    const Cell *shown, *next;
    const Palette *palette;
    bool has_own_blocks;
    int cols, index;

    /* The bits of a style_word that can be seen: first in a space, then in any other cell. */
    uint32_t shown_bits[2];
} RowChange;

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

static inline char *put_glyph(char *out, wchar_t glyph)
{
    enum { TAIL = 0x80, TAIL_MASK = 0x3F, TAIL_BITS = 6 };
    static const uint8_t lead_bytes[] = {0, 0, 0xC0, 0xE0, 0xF0};

    if (glyph < TAIL) {
        *out = (char)glyph;
        return out + 1;
    }

    const int size = ansi_cost_glyph(glyph);
    for (int i = size - 1; i > 0; i--, glyph >>= TAIL_BITS)
        out[i] = (char)(TAIL | (glyph & TAIL_MASK));
    out[0] = (char)(lead_bytes[size] | glyph);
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

AnsiWriter ansi_writer_start(const AnsiColours *colours, const Palette *palette,
                             CellEncoding encoding)
{
    return (AnsiWriter){.colours = palette->mode == COLOURS_NONE ? NULL : colours,
                        .palette = palette,
                        .has_rep = encoding.has_rep,
                        .has_erase = encoding.has_erase,
                        .has_own_blocks = encoding.has_own_blocks,
                        .is_relayed = encoding.is_relayed,
                        .col = ANSI_UNKNOWN,
                        .row = ANSI_UNKNOWN,
                        .fg = ANSI_UNKNOWN,
                        .bg = ANSI_UNKNOWN,
                        .only_background = ANSI_ANY_COLOUR};
}

size_t ansi_writer_row_capacity(int cols)
{
    enum { MAX_JUMP_BYTES = 14, MAX_TEXT_BYTES = 4 * (1 + MAX_CELL_MARKS) };
    const size_t per_cell =
        MAX_JUMP_BYTES + ANSI_CSI_BYTES + 2 * sizeof(AnsiColour) + MAX_TEXT_BYTES;

    return sizeof clear_terminal + (size_t)cols * per_cell;
}

/* True if the cell is a whole wide character together with the one after it. */
static bool starts_wide_pair(const Cell *cell)
{
    return (cell[0].flags & WIDE_FLAGS) == CELL_WIDE && (cell[1].flags & CELL_WIDE_TAIL) &&
           cell[0].glyph == cell[1].glyph;
}

static bool is_half_of_wide(const Cell *cells, int col, int cols)
{
    if (cells[col].flags & CELL_WIDE_TAIL)
        return col == 0 || !starts_wide_pair(&cells[col - 1]);
    return (cells[col].flags & CELL_WIDE) && (col + 1 == cols || !starts_wide_pair(&cells[col]));
}

/* True for a cell that is one glyph in one column, which every terminal agrees on. */
static inline bool is_simple(const Cell *cell)
{
    return !(cell->flags & WIDE_FLAGS) && cell->marks[0] == 0;
}

/* Cells are compared as words, since a branch on each member would often be mispredicted. */
static inline uint64_t text_word(const Cell *cell)
{
    uint64_t word = 0;

    static_assert(offsetof(Cell, fg) == sizeof word, "the glyph and marks fill a word");
    memcpy(&word, cell, sizeof word);
    return word;
}

static inline uint32_t style_word(const Cell *cell)
{
    uint32_t word = 0;

    static_assert(offsetof(Cell, fg) + sizeof word == sizeof *cell, "the rest fills a word");
    memcpy(&word, (const char *)cell + offsetof(Cell, fg), sizeof word);
    return word;
}

static inline bool shows_fg(const Cell *cell)
{
    return text_word(cell) != text_word(&(Cell){.glyph = L' '});
}

static inline bool looks_same(const RowChange *row, const Cell *a, const Cell *b)
{
    const uint32_t style_change = (style_word(a) ^ style_word(b)) & row->shown_bits[shows_fg(a)];

    return ((text_word(a) ^ text_word(b)) | style_change) == 0;
}

static inline bool leaves_ghost(const RowChange *row, int col, OverhangSide side)
{
    return cell_overhang_is_block(&row->shown[col]) &&
           !looks_same(row, &row->next[col], &row->shown[col]) &&
           cell_overhang_shows(row->palette, &row->shown[col], side);
}

static inline bool has_ghost(const RowChange *row, int col)
{
    return (col > 0 && leaves_ghost(row, col - 1, OVERHANG_RIGHT)) ||
           (col + 1 < row->cols && leaves_ghost(row, col + 1, OVERHANG_LEFT));
}

static inline bool has_changed(const RowChange *row, int col)
{
    if (!looks_same(row, &row->next[col], &row->shown[col]))
        return true;
    return (row->next[col].flags & WIDE_FLAGS) && is_half_of_wide(row->next, col, row->cols) !=
                                                      is_half_of_wide(row->shown, col, row->cols);
}

static inline bool needs_drawing(const RowChange *row, int col)
{
    return has_changed(row, col) || (!row->has_own_blocks && has_ghost(row, col));
}

/* The next cell that needs drawing, or the row's end. Only a changed cell can leave a ghost. */
static inline int find_cell_to_draw(const RowChange *row, int from)
{
    int col = from;

    while (col < row->cols && !has_changed(row, col))
        col++;
    if (col == from || row->has_own_blocks)
        return col;
    if (has_ghost(row, from))
        return from;
    return col < row->cols && leaves_ghost(row, col, OVERHANG_LEFT) ? col - 1 : col;
}

static inline bool is_in_current_colours(const AnsiWriter *writer, const Cell *cell)
{
    if (writer->colours == NULL)
        return writer->bg == (cell->flags & CELL_INVERSE);
    return (writer->bg == cell->bg) & ((writer->fg == cell->fg) | !shows_fg(cell));
}

/* Always copying a fixed size is faster, and what comes next overwrites the excess. */
static inline char *put_colour(char *out, const AnsiColour *colour, bool is_wanted)
{
    memcpy(out, colour, sizeof *colour);
    return out + is_wanted * colour->size;
}

static inline void set_colours(AnsiWriter *writer, const Cell *cell)
{
    enum { INVERSE_CODE = '7' };

    if (is_in_current_colours(writer, cell))
        return;

    char *out = put_csi(writer->out);
    if (writer->colours == NULL) {
        writer->bg = cell->flags & CELL_INVERSE;
        if (writer->bg != 0)
            *out++ = INVERSE_CODE;
        out++;
    } else {
        const bool sets_fg = (writer->fg != cell->fg) & shows_fg(cell);

        out = put_colour(out, &writer->colours->fg[cell->fg], sets_fg);
        out = put_colour(out, &writer->colours->bg[cell->bg], writer->bg != cell->bg);
        writer->fg = sets_fg ? cell->fg : writer->fg;
        writer->bg = cell->bg;
    }
    out[-1] = 'm';
    writer->out = out;
}

/* The bytes to move along a row. Going left, a few backspaces are shorter than a sequence. */
static int cost_along_row(int from, int to)
{
    return to >= from ? ansi_cost_move(to - from) : int_min(from - to, ansi_cost_move(from - to));
}

static char *put_move_along_row(char *out, int from, int to)
{
    if (to > from)
        return put_command(out, to - from, 'C');
    if (from - to > ansi_cost_move(from - to))
        return put_command(out, from - to, 'D');
    for (; from > to; from--)
        *out++ = '\b';
    return out;
}

static char *put_jump(char *out, int col, int row)
{
    if (col == 0)
        return put_command(out, row + 1, 'H');
    out = put_number(put_csi(out), row + 1);
    *out++ = ';';
    out = put_number(out, col + 1);
    *out++ = 'H';
    return out;
}

/* Moves down by line feeds and then along the row, or jumps if that is no longer. */
static void move_to_row(AnsiWriter *writer, int col, int row)
{
    const int from_margin = 1 + ansi_cost_move(col);
    const bool returns =
        writer->col == ANSI_UNKNOWN || from_margin < cost_along_row(writer->col, col);
    const int by_steps =
        row - writer->row + (returns ? from_margin : cost_along_row(writer->col, col));

    if (writer->row == ANSI_UNKNOWN || ansi_cost_jump(col, row) <= by_steps) {
        writer->out = put_jump(writer->out, col, row);
        return;
    }
    if (returns)
        *writer->out++ = '\r';
    for (int i = writer->row; i < row; i++)
        *writer->out++ = '\n';
    writer->out = put_move_along_row(writer->out, returns ? 0 : writer->col, col);
}

/* Passes over unchanged cells, by drawing them again if that is shorter than a move. */
static void skip_cells(AnsiWriter *writer, const Cell *cells, int col)
{
    const int move_bytes = ansi_cost_move(col - writer->col);
    char *out = writer->out;

    for (const Cell *cell = &cells[writer->col]; cell < &cells[col]; cell++) {
        if (out - writer->out + ansi_cost_glyph(cell->glyph) > move_bytes || !is_simple(cell) ||
            !is_in_current_colours(writer, cell)) {
            out = put_move_along_row(writer->out, writer->col, col);
            break;
        }
        out = put_glyph(out, cell->glyph);
    }
    writer->out = out;
}

/* Draws by REP the copies that follow the cell at `col`, if that is shorter. Returns how many. */
static int put_repeats(AnsiWriter *writer, const RowChange *row, int col)
{
    const int limit = row->cols - ANSI_REPEAT_MARGIN;
    int end = col + 1;

    while (end < limit && looks_same(row, &row->next[col], &row->next[end]))
        end++;
    if (end == col + 1)
        return 0;

    /* Unchanged copies at the end are worth drawing only to reach a changed cell. */
    if (!needs_drawing(row, end)) {
        while (!needs_drawing(row, end - 1))
            end--;
    }

    const int count = end - col - 1;
    if (count * ansi_cost_glyph(row->next[col].glyph) <= ansi_cost_repeat(count))
        return 0;
    writer->out = put_command(writer->out, count, 'b');
    return count;
}

/*
 * Erases the spaces from `col` on, if they are enough to be worth it, and returns how many. The
 * cursor stays, which is where the next row of a patch of one colour begins.
 */
static int erase_spaces(AnsiWriter *writer, const RowChange *row, int col)
{
    enum { MIN_COUNT = 3 };
    int end = col;

    while (end < row->cols && looks_same(row, &row->next[col], &row->next[end]))
        end++;
    while (!needs_drawing(row, end - 1))
        end--;
    if (end - col < MIN_COUNT)
        return 0;
    writer->out = put_command(writer->out, end - col, 'X');
    writer->col = col;
    return end - col;
}

/* Draws a cell that is wide or has marks, and returns the columns that it takes. */
static int put_complex_cell(AnsiWriter *writer, const RowChange *row, int col)
{
    const Cell *cell = &row->next[col];

    if (is_half_of_wide(row->next, col, row->cols)) {
        *writer->out++ = ' ';
        return 1;
    }
    assert(!(cell->flags & CELL_WIDE_TAIL));
    writer->out = put_glyph(writer->out, cell->glyph);
    for (int i = 0; i < MAX_CELL_MARKS && cell->marks[i] != 0; i++)
        writer->out = put_glyph(writer->out, cell->marks[i]);

    /* Terminals disagree on how wide these are, and one may even have wrapped. */
    writer->row = ANSI_UNKNOWN;
    return cell->flags & CELL_WIDE ? 2 : 1;
}

/* Draws the cell at `col` and perhaps some after it. Returns the next column to look at. */
static int draw_cell(AnsiWriter *writer, const RowChange *row, int col)
{
    const Cell *cell = &row->next[col];

    if (writer->row != row->index)
        move_to_row(writer, col, row->index);
    else if (writer->col != col)
        skip_cells(writer, row->next, col);
    writer->row = row->index;
    set_colours(writer, cell);

    const bool may_erase = writer->has_erase && writer->only_background != ANSI_ANY_COLOUR &&
                           !shows_fg(cell) && is_simple(cell);
    const int erased = may_erase ? erase_spaces(writer, row, col) : 0;
    if (erased > 0)
        return col + erased;
    if (is_simple(cell)) {
        writer->out = put_glyph(writer->out, cell->glyph);
        col += 1 + (writer->has_rep ? put_repeats(writer, row, col) : 0);
    } else {
        col += put_complex_cell(writer, row, col);
    }

    /* After the last column, the cursor's place depends on the width of the window. */
    writer->col = col < row->cols ? col : ANSI_UNKNOWN;
    return col;
}

size_t ansi_writer_slide(AnsiWriter *writer, Slide slide, char *bytes)
{
    writer->out = bytes;

    /*
     * Black makes the gaps least likely to be seen before they are filled. But tmux draws a whole
     * row again if they are to have any colour, unless its terminal can erase in colour.
     */
    if (writer->row == ANSI_UNKNOWN)
        writer->out =
            stpcpy(bytes, writer->is_relayed || writer->colours == NULL ? "\033[m" : "\033[40m");
    if (writer->row != slide.row)
        move_to_row(writer, slide.col, slide.row);
    else
        writer->out = put_move_along_row(writer->out, writer->col, slide.col);
    writer->out = put_command(writer->out, abs(slide.cells), slide.cells > 0 ? 'P' : '@');
    writer->row = slide.row;
    writer->col = slide.col;
    return (size_t)(writer->out - bytes);
}

size_t ansi_writer_row(AnsiWriter *writer, const Grid *shown, const Grid *next, int row,
                       char *bytes)
{
    assert(shown->cols == next->cols && row >= writer->row);

    const Cell plain = {.flags = WIDE_FLAGS | CELL_INVERSE};
    const Cell space = {.bg = UINT8_MAX, .flags = WIDE_FLAGS};
    const Cell glyph = {.fg = UINT8_MAX, .bg = UINT8_MAX, .flags = WIDE_FLAGS};
    const bool has_colour = writer->colours != NULL;
    const RowChange change = {.shown = grid_row(shown, row),
                              .next = grid_row(next, row),
                              .palette = writer->palette,
                              .has_own_blocks = writer->has_own_blocks,
                              .cols = next->cols,
                              .index = row,
                              .shown_bits = {style_word(has_colour ? &space : &plain),
                                             style_word(has_colour ? &glyph : &plain)}};

    writer->out = bytes;
    if (row == 0 && change.cols > 0 && change.shown[0].glyph == 0) {
        memcpy(bytes, clear_terminal, sizeof clear_terminal);
        writer->out += strlen(clear_terminal);
        writer->col = 0;
        writer->row = 0;
    }

    /* A local copy can stay in registers, where the bytes written might overlap the original. */
    AnsiWriter local = *writer;
    for (int col = 0; (col = find_cell_to_draw(&change, col)) < change.cols;) {
        const bool is_wanted = local.only_background == ANSI_ANY_COLOUR ||
                               local.only_background == change.next[col].bg;

        col = is_wanted ? draw_cell(&local, &change, col) : col + 1;
    }
    *writer = local;
    return (size_t)(writer->out - bytes);
}
