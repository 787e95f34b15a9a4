#include "level/maze/grid_notation.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    MapRowSplitter split;
    const char *filler; /* a line of only these characters is not a row */
} Notation;

static const char digits[] = "0123456789";
static const char separators[] = " ,;{}[]";

static const char *skip_separators(const char *at)
{
    return at + strspn(at, separators);
}

/* True for a separator and for the end of the line. */
static bool ends_item(char character)
{
    return strchr(separators, character) != NULL;
}

/* The length of the number at `at`, or 0. A long run of digits with no commas is a packed row. */
static size_t number_length(const char *line, const char *at)
{
    enum { MAX_DIGITS_WITHOUT_COMMAS = 2 };
    const size_t sign = *at == '-';
    const size_t whole = strspn(at + sign, digits);
    const size_t decimals = at[sign + whole] == '.' ? strspn(at + sign + whole + 1, digits) : 0;
    const size_t length = sign + whole + (decimals > 0 ? 1 + decimals : 0);

    if (whole == 0 || (whole > MAX_DIGITS_WITHOUT_COMMAS && strchr(line, ',') == NULL))
        return 0;
    return ends_item(at[length]) ? length : 0;
}

/* How many numbers a line lists, or -1 if it has anything but numbers and single letters. */
static int count_numbers(const char *line)
{
    int count = 0;

    for (const char *at = skip_separators(line); *at != '\0'; at = skip_separators(at)) {
        const size_t length = number_length(line, at);

        if (length > 0) {
            count++;
            at += length;
        } else if (isalpha((unsigned char)*at) && ends_item(at[1])) {
            at++;
        } else {
            return -1;
        }
    }
    return count;
}

/* Zero is floor and the digits 1 to 9 are walls. Other numbers go round those nine again. */
static wchar_t symbol_of_number(const char *at)
{
    enum { WALL_DIGITS = 9 };
    const int magnitude = (int)ceil(fmin(fabs(strtod(at, NULL)), INT32_MAX));

    if (magnitude == 0)
        return L'0';
    return L'1' + (magnitude - 1) % WALL_DIGITS;
}

/* Makes a tile of each number and each single letter. */
static void split_numbers(MapRow *row, const char *line)
{
    for (const char *at = skip_separators(line); *at != '\0'; at = skip_separators(at)) {
        const size_t length = number_length(line, at);

        row->columns[row->length] = (int)(at - line) + 1;
        row->symbols[row->length] = length > 0 ? symbol_of_number(at) : (unsigned char)*at;
        row->length++;
        at += length > 0 ? length : 1;
    }
}

static bool is_every_second_byte_a_space(const char *line)
{
    for (size_t i = 1; line[i - 1] != '\0' && line[i] != '\0'; i += 2) {
        if (line[i] != ' ')
            return false;
    }
    return true;
}

/* Makes a tile of every second character. */
static void split_spaced(MapRow *row, const char *line)
{
    map_row_split_characters(row, line);
    row->length = (row->length + 1) / 2;
    for (int i = 0; i < row->length; i++) {
        row->symbols[i] = row->symbols[2 * i];
        row->columns[i] = row->columns[2 * i];
    }
}

static Notation find_notation(const TextFile *text, LineRange range)
{
    bool all_numbers = true;
    bool all_spaced = true;
    int max_numbers = 0;
    int long_lines = 0;

    for (int i = range.first; i < range.end; i++) {
        const int count = count_numbers(text->lines[i]);

        all_numbers &= count >= 0;
        all_spaced &= is_every_second_byte_a_space(text->lines[i]);
        max_numbers = int_max(max_numbers, count);
        long_lines += strlen(text->lines[i]) > 1;
    }
    if (all_numbers && max_numbers > 1)
        return (Notation){.split = split_numbers, .filler = separators};
    if (all_spaced && long_lines > 1)
        return (Notation){.split = split_spaced, .filler = ""};
    return (Notation){.split = map_row_split_characters, .filler = ""};
}

bool grid_notation_read_rows(MapRows *rows, const TextFile *text, LineRange range, Error *error)
{
    const Notation notation = find_notation(text, range);

    for (int i = range.first; i < range.end; i++) {
        const char *line = text->lines[i];

        if (line[strspn(line, notation.filler)] == '\0')
            continue;
        if (!map_rows_add(rows, text, i, notation.split, error))
            return false;
    }
    return true;
}
