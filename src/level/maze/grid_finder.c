#include "level/maze/grid_finder.h"

#include "base/utf8.h"
#include "level/map/default_legend.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_LINE_SYMBOLS = 256, /* only the start of a longer line is examined */
    MIN_WORD_LETTERS =
        3, /* a shorter run of letters may be tiles, such as a start beside an exit */
};

typedef struct {
    wchar_t symbols[MAX_LINE_SYMBOLS];
    int length;
} Line;

/* What the lines of a whole file are made of. */
typedef struct {
    const TextFile *text;
    int lines_with[ASCII_COUNT]; /* lines that have the character and no word */
    int line_count;              /* lines that are not blank */
    int lines_with_digits;
} TextStats;

static Line line_at(const TextFile *text, int index)
{
    Line line;

    line.length = utf8_decode(text->lines[index], line.symbols, MAX_LINE_SYMBOLS);
    return line;
}

static bool is_letter(wchar_t symbol)
{
    const bool ascii_letter = (symbol >= 'a' && symbol <= 'z') || (symbol >= 'A' && symbol <= 'Z');

    return ascii_letter || (symbol >= ASCII_COUNT && !default_legend_has(symbol));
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

/* Adds `weight` to the count of each ASCII character in the line, unless the line has a word. */
static void count_symbols(const Line *line, int lines_with[ASCII_COUNT], int weight)
{
    bool seen[ASCII_COUNT] = {false};

    if (longest_word(line) >= MIN_WORD_LETTERS)
        return;
    for (int i = 0; i < line->length; i++) {
        const wchar_t symbol = line->symbols[i];

        if (symbol < ASCII_COUNT && !seen[symbol]) {
            seen[symbol] = true;
            lines_with[symbol] += weight;
        }
    }
}

/* What a line is made of, apart from spaces. */
typedef struct {
    int tiles;   /* characters that look like tiles */
    int letters; /* letters that do not look like tiles */
    int digits;  /* digits that do not look like tiles */
} LineStats;

static bool is_digit(wchar_t symbol)
{
    return symbol >= '0' && symbol <= '9';
}

static bool is_used_in(const TextStats *stats, wchar_t symbol)
{
    if (is_digit(symbol))
        return 2 * stats->lines_with_digits > stats->line_count;
    if (symbol < ASCII_COUNT)
        return stats->lines_with[symbol] > 0;
    return !is_letter(symbol);
}

/* `others` describes the lines other than the one that the symbol is in. */
static bool looks_like_tile(const TextStats *others, wchar_t symbol)
{
    if (symbol == '#' || symbol == '.')
        return true;

    /* Backquotes are the fences of a Markdown code block. */
    if (symbol == ' ' || symbol == '`')
        return false;
    if (is_letter(symbol) && !default_legend_is_wall(symbol))
        return false;
    return is_used_in(others, symbol);
}

static LineStats classify_symbols(const TextStats *stats, const Line *line)
{
    TextStats others = *stats;
    LineStats counts = {0};

    count_symbols(line, others.lines_with, -1);
    for (int i = 0; i < line->length; i++) {
        const wchar_t symbol = line->symbols[i];

        if (looks_like_tile(&others, symbol))
            counts.tiles++;
        else if (is_letter(symbol))
            counts.letters++;
        else if (is_digit(symbol))
            counts.digits++;
    }
    return counts;
}

/* True for a line such as "24 24" or "24x24" that is shorter than the line below it. */
static bool is_size_line(const char *line, const char *below)
{
    enum { DECIMAL = 10 };
    char *end = NULL;
    const long width = strtol(line, &end, DECIMAL);
    const size_t gap = strspn(end, " ,x");
    const long height = strtol(end + gap, &end, DECIMAL);

    return gap > 0 && *end == '\0' && width > 1 && height > 1 && strlen(below) > strlen(line);
}

/* `inner` is the index of the next line towards the grid, or -1 if there is none. */
static bool is_prose(const TextStats *stats, int index, int inner, bool after_prose)
{
    const char *text = stats->text->lines[index];
    const Line line = line_at(stats->text, index);
    const LineStats counts = classify_symbols(stats, &line);
    const int word_length = longest_word(&line);
    const bool has_word = word_length >= MIN_WORD_LETTERS;
    const bool has_letter_pair = word_length > 1;
    const bool is_mostly_letters = counts.letters > counts.tiles;

    if (inner < 0)
        return has_word && is_mostly_letters;
    if (inner > index && is_size_line(text, stats->text->lines[inner]))
        return true;

    const bool same_width = line.length == line_at(stats->text, inner).length;
    if (counts.tiles > 0 && has_word)
        return !same_width || is_mostly_letters;
    if (counts.tiles > 0)
        return !same_width && has_letter_pair && is_mostly_letters;
    if (counts.letters > 0)
        return has_letter_pair || counts.digits > 0;

    /* What remains is a rule such as "=====". Next to prose, it belongs to the prose. */
    return after_prose || !same_width || strchr(text, ' ') != NULL;
}

/* The nearest line that is not blank, from `index` on and going by `step` (1 or -1); or -1. */
static int next_nonblank_line(const TextFile *text, LineRange range, int index, int step)
{
    while (index >= range.first && index < range.end && text->lines[index][0] == '\0')
        index += step;
    return index >= range.first && index < range.end ? index : -1;
}

/* The grid's first line if `step` is 1, and its last if `step` is -1; or -1 if all is prose. */
static int skip_prose(const TextStats *stats, LineRange range, int step)
{
    int index =
        next_nonblank_line(stats->text, range, step > 0 ? range.first : range.end - 1, step);

    for (bool after_prose = false; index >= 0; after_prose = true) {
        const int inner = next_nonblank_line(stats->text, range, index + step, step);

        if (!is_prose(stats, index, inner, after_prose))
            break;
        index = inner;
    }
    return index;
}

LineRange grid_finder_find_lines(const TextFile *text)
{
    enum { MAX_EXAMINED_LINES = 4096 };
    TextStats stats = {.text = text};
    LineRange range = {.first = 0, .end = text->line_count};

    if (text->line_count > MAX_EXAMINED_LINES)
        return range;
    for (int i = 0; i < text->line_count; i++) {
        const Line line = line_at(text, i);

        count_symbols(&line, stats.lines_with, 1);
        stats.line_count += line.length > 0;
        stats.lines_with_digits += strpbrk(text->lines[i], "0123456789") != NULL;
    }
    range.first = skip_prose(&stats, range, 1);
    if (range.first < 0)
        return (LineRange){0};
    range.end = skip_prose(&stats, range, -1) + 1;
    return range;
}
