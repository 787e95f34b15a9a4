#include "formats/maze/notation/array_finder.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "formats/maze/maze_grid.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_STATEMENT_TOKENS = 12 }; /* between two rows that are added one by one */

static bool is_cell(const Token *token)
{
    if (token->kind != TOKEN_STRING)
        return token->kind == TOKEN_VALUE;
    if (utf8_length(token->text, (size_t)token->length) <= 1)
        return true;
    if (token->text[0] == '\\')
        return token->length == 2 ||
               (token->text[1] == 'u' && token->length == (int)strlen("\\uXXXX"));
    for (int i = 0; i < token->length; i++) {
        if (!isalpha((unsigned char)token->text[i]))
            return false;
    }
    return token->length < MARK_CAPACITY;
}

static bool is_same_text(const Token *a, const Token *b)
{
    return a->length == b->length && memcmp(a->text, b->text, (size_t)a->length) == 0;
}

ArrayRow array_finder_read_row(const Tokens *tokens, int first)
{
    int end = first;

    for (; end < tokens->count && is_cell(&tokens->tokens[end]); end++) {
        const Token *token = &tokens->tokens[end];
        const bool is_bare_sign = token->kind == TOKEN_VALUE && token->length == 1 &&
                                  !isalnum((unsigned char)token->text[0]);

        /* Without commas, signs are an expression or a drawing. */
        if (is_bare_sign && end > first && !token->follows_comma)
            return (ArrayRow){0};
    }

    const bool is_ended = end < tokens->count && (tokens->tokens[end].kind == TOKEN_CLOSE ||
                                                  tokens->tokens[end].kind == TOKEN_SEMICOLON);
    return (ArrayRow){.first = first, .length = is_ended ? end - first : 0, .end = end};
}

/* True if the two tokens before each are the same, as in statements that add one row each. */
static bool follow_same_words(const Tokens *tokens, int a, int b)
{
    return a >= 2 && is_same_text(&tokens->tokens[a - 1], &tokens->tokens[b - 1]) &&
           is_same_text(&tokens->tokens[a - 2], &tokens->tokens[b - 2]);
}

/* The next row in the same list, past a type's name such as "vec!" or "new int[]". */
static ArrayRow next_row_in_list(const Tokens *tokens, ArrayRow row)
{
    enum { MAX_TYPE_TOKENS = 5 };

    if (tokens->tokens[row.end].kind == TOKEN_SEMICOLON)
        return array_finder_read_row(tokens, row.end + 1);
    for (int i = row.end + 1; i + 1 < tokens->count && i <= row.end + 1 + MAX_TYPE_TOKENS; i++) {
        const TokenKind kind = tokens->tokens[i].kind;

        if (kind == TOKEN_OPEN && tokens->tokens[i + 1].kind != TOKEN_CLOSE)
            return array_finder_read_row(tokens, i + 1);
        if (kind == TOKEN_OPEN)
            i++;
        else if (kind != TOKEN_VALUE)
            break;
    }
    return (ArrayRow){0};
}

ArrayRow array_finder_next_row(const Tokens *tokens, ArrayRow row)
{
    const ArrayRow next = next_row_in_list(tokens, row);
    const int line = tokens->tokens[row.first].line;

    if (next.length > 1)
        return next;
    for (int i = row.end + 1; i < tokens->count && i <= row.end + MAX_STATEMENT_TOKENS; i++) {
        if (tokens->tokens[i].line != line + 1 || !follow_same_words(tokens, row.first, i))
            continue;

        const ArrayRow added = array_finder_read_row(tokens, i);
        return added.length == row.length ? added : (ArrayRow){0};
    }
    return (ArrayRow){0};
}

/* Rows in a run from `first`, of which most are equally long. Its area is 0 if they are too few. */
static Array read_nested(const Tokens *tokens, int first)
{
    Array array = {.kind = ARRAY_NESTED, .first = first, .end = first};
    int rows = 0;
    int equal_rows = 0;
    int previous_length = 0;

    for (ArrayRow row = array_finder_read_row(tokens, first);
         row.length >= (rows == 0 ? MAZE_MIN_SIDE : 2); row = array_finder_next_row(tokens, row)) {
        equal_rows += rows == 0 || row.length == previous_length;
        rows++;
        previous_length = row.length;
        array.area += row.length;
        array.end = row.end;
    }
    if (rows < MAZE_MIN_SIDE || 2 * equal_rows < rows)
        array.area = 0;
    return array;
}

/* The number of cells on each line of a list, if that is the same for all; or 0. */
static int width_by_lines(const Tokens *tokens, int first, int end)
{
    const Token *cells = tokens->tokens + first;
    int width = 1;

    while (first + width < end && cells[width].line == cells[0].line)
        width++;
    for (int i = 1; first + i < end; i++) {
        if ((cells[i].line != cells[i - 1].line) != (i % width == 0))
            return 0;
    }
    return (end - first) % width == 0 && width < end - first ? width : 0;
}

/* The number that the file first gives to a name such as "width"; or 0. */
static int find_stated_width(const Tokens *tokens)
{
    enum { DECIMAL = 10 };
    static const char *const names[] = {"width",    "w",         "cols",       "columns",
                                        "mapwidth", "map_width", "maze_width", NULL};
    char name[MARK_CAPACITY];

    for (int i = 1; i + 1 < tokens->count; i++) {
        const Token *token = &tokens->tokens[i];

        if (token->kind == TOKEN_BIND &&
            mark_spell(name, token[-1].text, (size_t)token[-1].length) &&
            text_find_word(name, names) >= 0 && isdigit((unsigned char)token[1].text[0]))
            return (int)(strtol(token[1].text, NULL, DECIMAL) % INT32_MAX);
    }
    return 0;
}

static Array read_flat(const Tokens *tokens, int first, int stated_width)
{
    const ArrayRow row = array_finder_read_row(tokens, first);
    Array array = {.kind = ARRAY_FLAT, .first = first, .end = row.end};

    if (row.length == 0)
        return array;
    array.width = width_by_lines(tokens, first, row.end);
    if (array.width < MAZE_MIN_SIDE)
        array.width = stated_width;
    if (array.width >= MAZE_MIN_SIDE && row.length % array.width == 0 &&
        row.length / array.width >= MAZE_MIN_SIDE)
        array.area = row.length;
    return array;
}

static void find_lists(FoundArrays *found, const Tokens *tokens)
{
    const int stated_width = find_stated_width(tokens);

    for (int i = 0; i < tokens->count; i++) {
        if (tokens->tokens[i].kind != TOKEN_OPEN)
            continue;

        Array array = read_nested(tokens, i + 1);
        const int nested_end = array.end;
        if (array.area == 0)
            array = read_flat(tokens, i + 1, stated_width);
        if (array.area > 0)
            APPEND(found->arrays, found->count, array);
        i = int_max(i, nested_end - 1);
    }
}

/* `map = "..."` may begin what `map += "..."` goes on with. */
static bool continues_statement(const Tokens *tokens, int a, int b)
{
    return follow_same_words(tokens, a, b) ||
           (tokens->tokens[b - 2].text[0] == '+' && tokens->tokens[b - 1].kind == TOKEN_BIND) ||
           tokens->tokens[b - 1].text[0] == '+';
}

/* The index of the string that is the next row, in a list or in `map += "..."`; or -1. */
static int next_string(const Tokens *tokens, int index)
{
    const Token *row = &tokens->tokens[index];

    for (int i = index + 1; i < tokens->count && i <= index + MAX_STATEMENT_TOKENS; i++) {
        const Token *token = &tokens->tokens[i];
        const bool is_key = i + 1 < tokens->count && token[1].kind == TOKEN_BIND;

        if (token->kind != TOKEN_STRING)
            continue;
        if (is_key || token->length == 0)
            return -1;

        const bool is_added = token->length == row->length && token->line <= row->line + 1;
        return i == index + 1 || (is_added && continues_statement(tokens, index, i)) ? i : -1;
    }
    return -1;
}

static Array read_strings(const Tokens *tokens, int first)
{
    Array array = {.kind = ARRAY_STRINGS, .first = first};
    int rows = 0;
    int lines = 0;
    int words = 0;

    for (int i = first, line = 0; i >= 0; i = next_string(tokens, i), rows++) {
        const Token *token = &tokens->tokens[i];

        array.area += utf8_length(token->text, (size_t)token->length);
        array.end = i + 1;
        words += is_cell(token);
        lines += token->line != line;
        line = token->line;
    }

    /* Several words to a line are cells, as in a quoted table, and not rows. */
    const bool are_cells = words == rows && lines < rows;
    if (rows < MAZE_MIN_SIDE || array.area < rows * MAZE_MIN_SIDE || are_cells)
        array.area = 0;
    return array;
}

static void find_strings(FoundArrays *found, const Tokens *tokens)
{
    for (int i = 0; i < tokens->count; i++) {
        if (tokens->tokens[i].kind != TOKEN_STRING || tokens->tokens[i].length < MAZE_MIN_SIDE)
            continue;

        const Array array = read_strings(tokens, i);
        if (array.area > 0)
            APPEND(found->arrays, found->count, array);
        i = array.end - 1;
    }
}

FoundArrays array_finder_find(const Tokens *tokens)
{
    FoundArrays found = {0};

    find_lists(&found, tokens);
    find_strings(&found, tokens);
    return found;
}
