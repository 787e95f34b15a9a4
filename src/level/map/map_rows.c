#include "level/map/map_rows.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "level/level.h"
#include "level/maze/grid_finder.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char digits[] = "0123456789";
static const char separators[] = " ,;{}[]";

static bool consists_of(const char *line, const char *characters)
{
    return line[strspn(line, characters)] == '\0';
}

/* How a grid's cells are written. */
typedef enum { PACKED, SPACED, NUMBERS } Notation;

/* The length of a number in a list, or 0. A packed row is digits too, but in long runs. */
static size_t number_length(const char *line, const char *at)
{
    enum { LONGEST_WITHOUT_COMMAS = 2 };
    const size_t sign = *at == '-';
    const size_t whole = strspn(at + sign, digits);
    const size_t decimals = at[sign + whole] == '.' ? strspn(at + sign + whole + 1, digits) : 0;
    const size_t length = sign + whole + (decimals > 0 ? 1 + decimals : 0);

    if (whole == 0 || (whole > LONGEST_WITHOUT_COMMAS && strchr(line, ',') == NULL))
        return 0;
    return strchr(separators, at[length]) != NULL ? length : 0;
}

/* How many numbers a line lists, or -1 if it has anything but numbers and single letters. */
static int count_numbers(const char *line)
{
    int count = 0;

    for (const char *at = line; *(at += strspn(at, separators)) != '\0';) {
        const size_t length = number_length(line, at);
        const bool marker = isalpha((unsigned char)*at) && strchr(separators, at[1]) != NULL;

        if (length == 0 && !marker)
            return -1;
        count += !marker;
        at += marker ? 1 : length;
    }
    return count;
}

static bool has_blank_odd_columns(const char *line)
{
    for (size_t i = 1; line[i - 1] != '\0' && line[i] != '\0'; i += 2) {
        if (line[i] != ' ')
            return false;
    }
    return true;
}

static Notation find_notation(const TextFile *text, LineRange range)
{
    bool numbers = true;
    bool spaced = true;
    int max_numbers = 0;
    int long_rows = 0;

    for (int i = range.first; i < range.end; i++) {
        const int count = count_numbers(text->lines[i]);

        numbers &= count >= 0;
        spaced &= has_blank_odd_columns(text->lines[i]);
        max_numbers = int_max(max_numbers, count);
        long_rows += strlen(text->lines[i]) > 1;
    }
    if (numbers && max_numbers > 1)
        return NUMBERS;
    return spaced && long_rows > 1 ? SPACED : PACKED;
}

/* Leaves one symbol per number. Numbers past 9 go round the nine kinds of wall again. */
static void read_numbers(MapRow *row, const char *line)
{
    enum { WALL_KINDS = 9 };

    for (const char *at = line; *(at += strspn(at, separators)) != '\0';) {
        const size_t length = number_length(line, at);
        const double size = length > 0 ? ceil(fmin(fabs(strtod(at, NULL)), INT32_MAX)) : 0;
        const int digit = size == 0 ? 0 : ((int)size - 1) % WALL_KINDS + 1;

        row->columns[row->length] = (int)(at - line) + 1;
        row->symbols[row->length++] = length > 0 ? L'0' + digit : (unsigned char)*at;
        at += length > 0 ? length : 1;
    }
}

static void read_characters(MapRow *row, const char *line, int stride)
{
    const int length = utf8_decode(line, row->symbols, (int)strlen(line) + 1);

    for (int at = 0; at < length; at += stride) {
        row->columns[row->length] = at + 1;
        row->symbols[row->length++] = row->symbols[at];
    }
}

static bool refuse_size(FileLocation location, Error *error)
{
    return error_at(error, location, "the grid is too large: the limit is %dx%d cells",
                    LEVEL_MAX_SIDE, LEVEL_MAX_SIDE);
}

static bool add_row(MapRows *rows, const TextFile *text, int index, Notation notation, Error *error)
{
    const char *line = text->lines[index];
    const char *tab = strchr(line, '\t');
    const int capacity = (int)strlen(line) + 1;

    if (tab != NULL)
        return error_at(error, text_location(text, index, tab),
                        "a tab in the grid has no certain width; use spaces");
    if (rows->count == LEVEL_MAX_SIDE)
        return refuse_size(text_location(text, index, line), error);

    rows->rows = memory_grow(rows->rows, rows->count, sizeof *rows->rows);
    MapRow *row = &rows->rows[rows->count++];
    *row =
        (MapRow){.line = index, .symbols = NEW(wchar_t, capacity), .columns = NEW(int, capacity)};
    if (notation == NUMBERS)
        read_numbers(row, line);
    else
        read_characters(row, line, notation == SPACED ? 2 : 1);
    if (row->length > LEVEL_MAX_SIDE)
        return refuse_size((FileLocation){text->path, index + 1, row->columns[LEVEL_MAX_SIDE]},
                           error);
    rows->width = int_max(rows->width, row->length);
    return true;
}

bool map_rows_read(MapRows *rows, const TextFile *text, int first, Error *error)
{
    const bool bare = first == 0;
    const LineRange range = bare ? grid_find(text) : (LineRange){first, text->line_count};
    const Notation notation = bare ? find_notation(text, range) : PACKED;
    bool empty = true;

    *rows = (MapRows){0};
    for (int i = range.first; i < range.end; i++) {
        const bool blank = consists_of(text->lines[i], notation == NUMBERS ? separators : "");

        if (!blank && !add_row(rows, text, i, notation, error))
            return false;
    }
    if (rows->count > 0)
        return true;
    for (int i = 0; i < text->line_count; i++)
        empty &= text->lines[i][0] == '\0';
    if (empty)
        return error_at(error, location_start(text->path), "the file is empty");
    return error_at(error, (FileLocation){text->path, int_max(first, 1), 1},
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
