#include "formats/maze/notation/grid_finder.h"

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

/* What the lines of a whole file are made of. */
typedef struct {
    const TextFile *text;
    int lines_with[ASCII_COUNT]; /* lines that have the character and no word */
    int line_count;              /* lines that are not blank */
    int lines_with_digits;
    int width; /* of the longest line that has no word */
} TextStats;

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

/* True for a size or a position: a few numbers, on a line far shorter than the grid's. */
static bool is_figures_line(const TextStats *stats, const char *line)
{
    enum { MAX_FIGURES = 4 };
    const int length = (int)strlen(line);
    int figures = 0;
    int same_digits = 0;
    int digits = 0;

    if (!is_digit((unsigned char)line[0]) || (int)strspn(line, "0123456789 ,") < length ||
        2 * length > stats->width + 1)
        return false;
    for (int i = 0; i < length; i++) {
        figures += is_digit((unsigned char)line[i]) && !is_digit((unsigned char)line[i + 1]);
        digits += is_digit((unsigned char)line[i]);
        same_digits += line[i] == line[0];
    }

    /* "111" is the short wall of a shaped level. */
    const bool is_wall = same_digits == digits && (figures > 2 || digits > 2 * figures);
    return figures <= MAX_FIGURES && !is_wall;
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
    const bool is_netpbm_magic = strcmp(text, "P1") == 0 || strcmp(text, "P2") == 0;
    if (is_figures_line(stats, text) || (is_netpbm_magic && inner > index))
        return true;
    if (inner > index && is_size_line(text, stats->text->lines[inner]))
        return true;

    const Line inner_line = line_at(stats->text, inner);
    const bool same_width = line.length == inner_line.length;
    if (same_width && shares_main_symbol(&line, &inner_line))
        return false;
    if (is_rule(&line, &inner_line))
        return true;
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

/* The lines of `range` without the prose above and below them. */
static LineRange trim_prose(const TextFile *text, LineRange range)
{
    TextStats stats = {.text = text};

    for (int i = range.first; i < range.end; i++) {
        const Line line = line_at(text, i);

        count_symbols(&line, stats.lines_with, 1);
        if (longest_word(&line) < MIN_WORD_LETTERS)
            stats.width = int_max(stats.width, line.length);
        stats.line_count += line.length > 0;
        stats.lines_with_digits += strpbrk(text->lines[i], "0123456789") != NULL;
    }
    range.first = skip_prose(&stats, range, 1);
    if (range.first < 0)
        return (LineRange){0};
    range.end = int_max(range.first, skip_prose(&stats, range, -1) + 1);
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

int grid_finder_count_rows(const TextFile *text, LineRange range)
{
    int count = 0;

    for (int i = range.first; i < range.end; i++)
        count += text->lines[i][0] != '\0';
    return count;
}

FoundGrid grid_finder_find_lines(const TextFile *text)
{
    enum { MAX_EXAMINED_LINES = 4096, MIN_RIVAL_ROWS = 2 };
    FoundGrid found = {.lines = {.first = 0, .end = text->line_count}};

    if (text->line_count > MAX_EXAMINED_LINES)
        return found;

    const LineRange all = trim_prose(text, found.lines);
    found.lines = (LineRange){0};
    for (int first = all.first, end = first + 1; first < all.end; end++) {
        if (end < all.end && !divides_grids(text, end))
            continue;

        const bool is_whole = first == all.first && end == all.end;
        LineRange other = is_whole ? all : trim_prose(text, (LineRange){first, end});
        if (grid_finder_count_rows(text, other) > grid_finder_count_rows(text, found.lines)) {
            const LineRange smaller = found.lines;

            found.lines = other;
            other = smaller;
        }
        if (found.rival_line == 0 && grid_finder_count_rows(text, other) >= MIN_RIVAL_ROWS)
            found.rival_line = other.first + 1;
        first = end;
    }
    return found;
}
