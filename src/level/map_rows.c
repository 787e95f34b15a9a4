#include "level/map_rows.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "level/level.h"
#include "level/symbols.h"

#include <stdlib.h>
#include <string.h>

static const char digits[] = "0123456789";
static const char separators[] = " ,;{}[]";

static bool consists_of(const char *line, const char *characters)
{
    return line[strspn(line, characters)] == '\0';
}

static bool is_letter(wchar_t symbol)
{
    const bool ascii_letter = (symbol >= 'a' && symbol <= 'z') || (symbol >= 'A' && symbol <= 'Z');

    return ascii_letter || (symbol >= ASCII_COUNT && !symbols_is_known(symbol));
}

/*
 * A title has a word: letters in a row that are not all one letter, with one that no grid uses
 * or at least four long. A row with a stray letter has none, and so gets an error, not dropped.
 */
static bool is_title(const char *line)
{
    enum { LOOKED_AT = 256, LONG_WORD = 4 };
    wchar_t symbols[LOOKED_AT];
    const int length = utf8_decode(line, symbols, LOOKED_AT);

    for (int start = 0, end = 0; start < length; start = end + 1) {
        bool foreign = false;
        bool varied = false;
        bool walls_at_ends = true;

        for (end = start; end < length && is_letter(symbols[end]); end++) {
            foreign |= !symbols_is_known(symbols[end]);
            varied |= symbols[end] != symbols[start];
        }
        if (end > start)
            walls_at_ends = symbols_is_wall(symbols[start]) || symbols_is_wall(symbols[end - 1]);
        if (varied && (foreign || (end - start >= LONG_WORD && !walls_at_ends)))
            return true;
    }
    return false;
}

static int next_filled_line(const Text *text, int index)
{
    while (index < text->line_count && text->lines[index][0] == '\0')
        index++;
    return index;
}

static int count_numbers(const char *line)
{
    int count = 0;

    while (*(line += strcspn(line, digits)) != '\0') {
        line += strspn(line, digits);
        count++;
    }
    return count;
}

/* "24 24" or "24x24", above a row that is wider than that. */
static bool is_size_line(const Text *text, int index)
{
    const char *line = text->lines[index];
    const int below = next_filled_line(text, index + 1);

    if (!consists_of(line, "0123456789 ,x") || count_numbers(line) != 2 ||
        below == text->line_count)
        return false;

    const long first = strtol(line, NULL, 10);
    const size_t width_below = strlen(text->lines[below]);
    return first > 1 && first <= LEVEL_MOST_SIDE && width_below > strlen(line);
}

/* A rule of '=' or '-' right under a title, unless it is as wide as the grid: then it is wall. */
static bool is_underline(const Text *text, int index)
{
    if (index + 1 >= text->line_count)
        return false;

    const char *line = text->lines[index];
    const bool is_rule = consists_of(line, "=") || consists_of(line, "-");
    return is_rule && strlen(line) != strlen(text->lines[index + 1]);
}

static int skip_preamble(const Text *text)
{
    int index = next_filled_line(text, 0);

    while (index < text->line_count && is_title(text->lines[index]))
        index = next_filled_line(text, index + 1 + is_underline(text, index + 1));
    return index < text->line_count && is_size_line(text, index) ? index + 1 : index;
}

/* True if the rows are lists of numbers. A packed grid has long runs of digits in its walls. */
static bool is_number_grid(const Text *text, int first)
{
    enum { LONGEST_NUMBER = 2 };
    int per_row = 0;

    for (int i = first; i < text->line_count; i++) {
        const char *at = text->lines[i];

        while (*(at += strspn(at, separators)) != '\0') {
            const size_t length = strspn(at, digits);
            const bool marker =
                length == 0 && is_letter((unsigned char)*at) && strchr(separators, at[1]) != NULL;

            if (!marker && (length == 0 || length > LONGEST_NUMBER))
                return false;
            at += marker ? 1 : length;
        }
        per_row = int_max(per_row, count_numbers(text->lines[i]));
    }
    return per_row > 1;
}

/* Leaves one symbol per number. Numbers past 9 go round the nine kinds of wall again. */
static void squeeze_numbers(MapRow *row, const char *line)
{
    enum { WALL_KINDS = 9 };
    const char *at = line;

    row->length = 0;
    while (*(at += strspn(at, separators)) != '\0') {
        const size_t length = strspn(at, digits);
        const long number = strtol(at, NULL, 10);
        const int digit = number == 0 ? 0 : (int)((number - 1) % WALL_KINDS) + 1;

        row->columns[row->length] = (int)(at - line) + 1;
        row->symbols[row->length++] = length > 0 ? L'0' + digit : (wchar_t)*at;
        at += length > 0 ? length : 1;
    }
}

static bool refuse_size(Place place, Error *error)
{
    return error_at(error, place, "the grid is too large: the limit is %dx%d cells",
                    LEVEL_MOST_SIDE, LEVEL_MOST_SIDE);
}

static bool add_row(MapRows *rows, const Text *text, int index, bool numbers, Error *error)
{
    const char *line = text->lines[index];
    const char *tab = strchr(line, '\t');
    const int capacity = (int)strlen(line) + 1;

    if (tab != NULL)
        return error_at(error, text_place(text, index, tab),
                        "a tab in the grid has no certain width; use spaces");
    if (rows->count == LEVEL_MOST_SIDE)
        return refuse_size(text_place(text, index, line), error);

    rows->rows = memory_grow(rows->rows, rows->count, sizeof *rows->rows);
    MapRow *row = &rows->rows[rows->count++];
    *row =
        (MapRow){.line = index, .symbols = NEW(wchar_t, capacity), .columns = NEW(int, capacity)};
    if (numbers) {
        squeeze_numbers(row, line);
    } else {
        row->length = utf8_decode(line, row->symbols, capacity);
        for (int x = 0; x < row->length; x++)
            row->columns[x] = x + 1;
    }
    if (row->length > LEVEL_MOST_SIDE)
        return refuse_size((Place){text->path, index + 1, row->columns[LEVEL_MOST_SIDE]}, error);
    rows->width = int_max(rows->width, row->length);
    return true;
}

bool map_rows_read(MapRows *rows, const Text *text, int first, Error *error)
{
    const bool bare = first == 0;
    const int top = bare ? skip_preamble(text) : first;
    const bool numbers = bare && is_number_grid(text, top);

    *rows = (MapRows){0};
    for (int i = top; i < text->line_count; i++) {
        const bool blank = consists_of(text->lines[i], numbers ? separators : "");

        if (!blank && !add_row(rows, text, i, numbers, error))
            return false;
    }
    if (rows->count > 0)
        return true;
    if (next_filled_line(text, 0) == text->line_count)
        return error_at(error, place_start(text->path), "the file is empty");
    return error_at(error, (Place){text->path, int_max(first, 1), 1},
                    "there is no grid of walls and floor in this file");
}

void map_rows_free(MapRows *rows)
{
    for (int i = 0; i < rows->count; i++) {
        free(rows->rows[i].symbols);
        free(rows->rows[i].columns);
    }
    free(rows->rows);
    *rows = (MapRows){0};
}
