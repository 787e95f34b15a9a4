#include "formats/maze/notation/grid_finder.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "formats/map/default_legend.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_LINE_SYMBOLS = 256, /* only the start of a longer line is examined */
    MIN_WORD_LETTERS = 3,   /* fewer letters may be tiles, such as a start beside an exit */
};

typedef struct {
    wchar_t symbols[MAX_LINE_SYMBOLS];
    int length;
} Line;

/* What the lines with no word are made of. */
typedef struct {
    const TextFile *text;
    int width;                   /* of the longest */
    int lines_with[ASCII_COUNT]; /* those over half as long that have the character */
} Body;

static Line line_at(const TextFile *text, int index)
{
    Line line;

    line.length = utf8_decode(text->lines[index], line.symbols, MAX_LINE_SYMBOLS);
    return line;
}

/* Unicode's arrows, shapes and the like; and its emoji, with what selects them. */
static bool is_sign(wchar_t symbol)
{
    enum { FIRST_SIGN = 0x2000, LAST_SIGN = 0x3000, FIRST_LATE_SIGN = 0xFE00 };

    return (symbol >= FIRST_SIGN && symbol <= LAST_SIGN) || symbol >= FIRST_LATE_SIGN;
}

static bool is_letter(wchar_t symbol)
{
    const bool ascii_letter = (symbol >= 'a' && symbol <= 'z') || (symbol >= 'A' && symbol <= 'Z');

    return ascii_letter ||
           (symbol >= ASCII_COUNT && !is_sign(symbol) && !default_legend_has(symbol));
}

/* The length of the longest run of letters. A repeated letter counts once, as it may be a wall. */
static int longest_word(const Line *line)
{
    int longest = 0;
    int run = 0;

    for (int i = 0; i < line->length; i++) {
        const bool repeated = i > 0 && line->symbols[i] == line->symbols[i - 1];

        run = is_letter(line->symbols[i]) ? run + !repeated : 0;
        longest = int_max(longest, run);
    }
    return longest;
}

static bool is_of_body(const Body *body, const Line *line)
{
    return longest_word(line) < MIN_WORD_LETTERS && 2 * line->length > body->width;
}

static Body find_body(const TextFile *text, LineRange range)
{
    Body body = {.text = text};

    for (int i = range.first; i < range.end; i++) {
        const Line line = line_at(text, i);

        if (longest_word(&line) < MIN_WORD_LETTERS)
            body.width = int_max(body.width, line.length);
    }
    for (int i = range.first; i < range.end; i++) {
        const Line line = line_at(text, i);
        const bool counts = is_of_body(&body, &line);

        for (int symbol = 1; symbol < ASCII_COUNT && counts; symbol++)
            body.lines_with[symbol] += strchr(text->lines[i], symbol) != NULL;
    }
    return body;
}

/* How many more of a line's characters are foreign to the other rows than are at home there. */
static int count_excess_foreign(const Body *body, const Line *line)
{
    const int own = is_of_body(body, line);
    int excess = 0;

    for (const wchar_t *at = line->symbols; at < line->symbols + line->length; at++) {
        const bool is_tile = *at == '#' || *at == '.' ||
                             (*at != '`' && (!is_letter(*at) || default_legend_is_wall(*at)) &&
                              (*at >= ASCII_COUNT || body->lines_with[*at] > own));

        excess += *at == ' ' ? 0 : is_tile ? -1 : 1;
    }
    return excess;
}

/* True for a size or a position, on a line far shorter than the grid's; "111" is a short wall. */
static bool is_figures(const Body *body, const char *line)
{
    const size_t length = strlen(line);

    return strspn(line, "0123456789") > 0 && strspn(line, "0123456789 ,x") == length &&
           2 * (int)length <= body->width + 1 &&
           (strspn(line, (char[]){line[0], ' ', ',', '\0'}) < length || strlen(line) <= 3) &&
           strspn(line, (char[]){line[0], '\0'}) < 3;
}

/* True if half of the line is one character that the other has too, as a wall of letters is. */
static bool shares_main_symbol(const Line *line, const Line *other)
{
    int counts[ASCII_COUNT] = {0};

    for (int i = 0; i < line->length; i++) {
        const wchar_t symbol = line->symbols[i];

        if (symbol < ASCII_COUNT && symbol != ' ' && 2 * ++counts[symbol] > line->length)
            return wcschr(other->symbols, symbol) != NULL;
    }
    return line->symbols[0] >= ASCII_COUNT && line->symbols[0] == other->symbols[0];
}

/* True for a line such as "-----" whose width and character both differ from the next row's. */
static bool is_rule(const Line *line, const Line *inner)
{
    enum { MAX_OVERHANG = 2 }; /* of a wall, whose corners may be left out */
    const wchar_t sign[] = {line->symbols[0], L'\0'};

    return wcschr(L"-=~*_", sign[0]) != NULL && (int)wcsspn(line->symbols, sign) == line->length &&
           abs(line->length - inner->length) > MAX_OVERHANG &&
           wcschr(inner->symbols, sign[0]) == NULL;
}

/* `inner` is the index of the next line towards the grid, or -1 if there is none. */
static bool is_prose(const Body *body, int index, int inner, bool after_prose)
{
    const char *text = body->text->lines[index];
    const Line line = line_at(body->text, index);
    const int word_length = longest_word(&line);
    const bool is_code = word_length == 1 && strpbrk(text, "0123456789") != NULL; /* as E1M1 is */
    const bool is_foreign = count_excess_foreign(body, &line) + is_code > 0;

    if (inner < 0)
        return word_length >= MIN_WORD_LETTERS && is_foreign;

    const Line inner_line = line_at(body->text, inner);
    if (is_figures(body, text) || is_rule(&line, &inner_line))
        return true;
    if (line.length != inner_line.length)
        return word_length >= MIN_WORD_LETTERS || (is_foreign && (word_length != 1 || is_code));
    return is_foreign && !shares_main_symbol(&line, &inner_line) &&
           (word_length > 1 || (word_length == 0 && (after_prose || strchr(text, ' ') != NULL)));
}

/* The nearest line that is not blank, from `index` on and going by `step` (1 or -1); or -1. */
static int next_nonblank_line(const TextFile *text, LineRange range, int index, int step)
{
    while (index >= range.first && index < range.end && text->lines[index][0] == '\0')
        index += step;
    return index >= range.first && index < range.end ? index : -1;
}

/* The grid's first line if `step` is 1, and its last if `step` is -1; or -1 if all is prose. */
static int skip_prose(const Body *body, LineRange range, int step)
{
    int index = next_nonblank_line(body->text, range, step > 0 ? range.first : range.end - 1, step);

    for (bool after_prose = false; index >= 0; after_prose = true) {
        const int inner = next_nonblank_line(body->text, range, index + step, step);

        if (!is_prose(body, index, inner, after_prose))
            break;
        index = inner;
    }
    return index;
}

/* The lines of `range` without the prose above and below them. */
static LineRange trim_prose(const TextFile *text, LineRange range)
{
    const Body body = find_body(text, range);

    range.first = skip_prose(&body, range, 1);
    if (range.first < 0)
        return (LineRange){0};
    range.end = int_max(range.first, skip_prose(&body, range, -1) + 1);
    return range;
}

/* True for words that no row could have, even one with a remark beside it. */
static bool divides_grids(const TextFile *text, int index)
{
    const Line line = line_at(text, index);
    const Line above = line_at(text, index - 1);
    const bool lines_up = line.length == above.length || line.symbols[0] == above.symbols[0];
    int small_letters = 0;

    for (int i = 0; i < line.length; i++)
        small_letters += line.symbols[i] >= 'a' && line.symbols[i] <= 'z';
    return longest_word(&line) > MIN_WORD_LETTERS && !lines_up &&
           (small_letters >= MIN_WORD_LETTERS || above.length == 0);
}

FoundGrids grid_finder_find_lines(const TextFile *text)
{
    enum { MAX_EXAMINED_LINES = 4096 };
    const bool is_examined = text->line_count <= MAX_EXAMINED_LINES;
    const LineRange whole = {0, text->line_count};
    const LineRange all = is_examined ? trim_prose(text, whole) : whole;
    FoundGrids found = {0};

    for (int first = all.first, end = first + 1; first < all.end; end++) {
        if (end < all.end && !(is_examined && divides_grids(text, end)))
            continue;
        APPEND(found.ranges, found.count,
               first == all.first && end == all.end ? all
                                                    : trim_prose(text, (LineRange){first, end}));
        first = end;
    }
    return found;
}
