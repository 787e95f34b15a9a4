#include "level/maze/grid_finder.h"

#include "base/utf8.h"
#include "level/maze/default_symbols.h"

#include <stdlib.h>
#include <string.h>

enum { LOOKED_AT = 256 }; /* characters of each line */

typedef struct {
    wchar_t symbols[LOOKED_AT];
    int length;
} Line;

typedef struct {
    const TextFile *text;
    int rows_with[ASCII_COUNT]; /* lines that have the character and no word */
    int rows, rows_with_digits;
} Survey;

static Line line_at(const TextFile *text, int index)
{
    Line line;

    line.length = utf8_decode(text->lines[index], line.symbols, LOOKED_AT);
    return line;
}

static bool is_letter(wchar_t symbol)
{
    const bool ascii_letter = (symbol >= 'a' && symbol <= 'z') || (symbol >= 'A' && symbol <= 'Z');

    return ascii_letter || (symbol >= ASCII_COUNT && !symbols_is_known(symbol));
}

/* The longest run of letters in which each differs from the last. */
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

enum { SHORTEST_WORD = 3 };

static void count_symbols(const Line *line, int rows_with[ASCII_COUNT], int weight)
{
    bool seen[ASCII_COUNT] = {false};

    if (longest_word(line) >= SHORTEST_WORD)
        return;
    for (int i = 0; i < line->length; i++) {
        const wchar_t symbol = line->symbols[i];

        if (symbol < ASCII_COUNT && !seen[symbol]) {
            seen[symbol] = true;
            rows_with[symbol] += weight;
        }
    }
}

/* What a line is made of, apart from spaces. */
typedef struct {
    int fabric;  /* characters that the other lines build with */
    int letters; /* the rest are these, digits, or other marks */
    int digits;
    int marks;
} Makeup;

static Makeup makeup_of(Survey survey, const Line *line)
{
    Makeup makeup = {0};

    count_symbols(line, survey.rows_with, -1);
    for (int i = 0; i < line->length; i++) {
        const wchar_t symbol = line->symbols[i];
        const bool digit = symbol >= '0' && symbol <= '9';
        const bool elsewhere =
            symbol < ASCII_COUNT ? survey.rows_with[symbol] > 0 : !is_letter(symbol);
        const bool used = digit ? 2 * survey.rows_with_digits > survey.rows : elsewhere;
        const bool builds = !is_letter(symbol) || symbols_is_wall(symbol);

        if (symbol == '#' || symbol == '.' || (symbol != ' ' && symbol != '`' && used && builds))
            makeup.fabric++;
        else if (is_letter(symbol))
            makeup.letters++;
        else if (digit)
            makeup.digits++;
        else if (symbol != ' ')
            makeup.marks++;
    }
    return makeup;
}

/* "24 24" or "24x24" above a grid of digits, which is wider than that. */
static bool is_size_line(const char *line, const char *below)
{
    char *end = NULL;
    const long width = strtol(line, &end, 10);
    const size_t gap = strspn(end, " ,x");
    const long height = strtol(end + gap, &end, 10);

    return gap > 0 && *end == '\0' && width > 1 && height > 1 && strlen(below) > strlen(line);
}

/* `inner` is the next line towards the grid. A rule next to prose belongs to the prose. */
static bool is_prose(const Survey *survey, int index, int inner, bool after_prose)
{
    const Line line = line_at(survey->text, index);
    const Makeup makeup = makeup_of(*survey, &line);
    const int word = longest_word(&line);

    if (inner < 0)
        return word >= SHORTEST_WORD && makeup.letters > makeup.fabric;

    const bool same_width = line.length == line_at(survey->text, inner).length;
    if (inner > index && is_size_line(survey->text->lines[index], survey->text->lines[inner]))
        return true;
    if (makeup.fabric > 0)
        return word >= SHORTEST_WORD ? !same_width || makeup.letters > makeup.fabric
                                     : !same_width && word > 1 && makeup.letters > makeup.fabric;
    if (makeup.letters > 0)
        return word > 1 || makeup.digits > 0;
    return after_prose || !same_width || strchr(survey->text->lines[index], ' ') != NULL;
}

/* The nearest line with anything on it from `index` on, going by `step`, or -1. */
static int filled_line(const TextFile *text, LineRange range, int index, int step)
{
    while (index >= range.first && index < range.end && text->lines[index][0] == '\0')
        index += step;
    return index >= range.first && index < range.end ? index : -1;
}

/* The first row of the grid, coming from one end, or -1 if all is prose. */
static int skip_prose(const Survey *survey, LineRange range, int step)
{
    int index = filled_line(survey->text, range, step > 0 ? range.first : range.end - 1, step);

    for (bool after_prose = false; index >= 0; after_prose = true) {
        const int inner = filled_line(survey->text, range, index + step, step);

        if (!is_prose(survey, index, inner, after_prose))
            break;
        index = inner;
    }
    return index;
}

LineRange grid_find(const TextFile *text)
{
    enum { MAX_SURVEYED = 4096 };
    Survey survey = {.text = text};
    LineRange range = {0, text->line_count};

    if (text->line_count > MAX_SURVEYED)
        return range;
    for (int i = 0; i < text->line_count; i++) {
        const Line line = line_at(text, i);

        count_symbols(&line, survey.rows_with, 1);
        survey.rows += line.length > 0;
        survey.rows_with_digits += strpbrk(text->lines[i], "0123456789") != NULL;
    }
    range.first = skip_prose(&survey, range, 1);
    if (range.first < 0)
        return (LineRange){0, 0};
    range.end = skip_prose(&survey, range, -1) + 1;
    return range;
}
