/* A grid in JSON or source code. */
#include "formats/maze/notation/notations.h"

#include "base/memory.h"
#include "formats/maze/notation/array_finder.h"
#include "formats/maze/notation/grid_lines.h"

#include <stdlib.h>
#include <string.h>

static void add_cell(MazeGrid *grid, const Token *token)
{
    char *text = token->kind == TOKEN_STRING ? code_tokens_unescape(token) : NULL;

    if (text != NULL)
        maze_grid_add_cell(grid, text, strlen(text), token->line, token->column);
    else
        maze_grid_add_cell(grid, token->text, (size_t)token->length, token->line, token->column);
    free(text);
}

static bool is_inside_list(const Tokens *tokens, int index)
{
    int depth = 0;

    for (int i = 0; i < index; i++)
        depth += (tokens->tokens[i].kind == TOKEN_OPEN) - (tokens->tokens[i].kind == TOKEN_CLOSE);
    return depth > 0;
}

/* The bracket of another item of the same list, from a row's bracket on by `step`; or NULL. */
static const Token *find_sibling(const Tokens *tokens, int bracket, int step)
{
    bool has_comma = false;

    for (int i = bracket + step; i >= 0 && i < tokens->count; i += step) {
        const Token *token = &tokens->tokens[i];

        has_comma |= tokens->tokens[step > 0 ? i : i + 1].follows_comma;
        if (token->kind != TOKEN_VALUE)
            return has_comma && token->kind == (step > 0 ? TOKEN_OPEN : TOKEN_CLOSE) ? token : NULL;
    }
    return NULL;
}

/* A list beside the rows, in the same outer list, is a row that could not be read; or NULL. */
static const Token *find_spoilt_row(const Tokens *tokens, const Array *array)
{
    const Token *before = find_sibling(tokens, array->first - 1, -1);

    if (!is_inside_list(tokens, array->first - 1))
        return NULL;
    return before != NULL ? before : find_sibling(tokens, array->end, 1);
}

static void add_nested(MazeGrid *grid, const Tokens *tokens, const Array *array)
{
    const Token *spoilt = find_spoilt_row(tokens, array);

    if (spoilt != NULL)
        maze_grid_refuse(grid, (FileLocation){grid->rows.path, spoilt->line, spoilt->column},
                         "this row of the array, or what stands beside it, is not a list of cells");
    for (ArrayRow row = array_finder_read_row(tokens, array->first);
         row.length > 0 && row.end <= array->end; row = array_finder_next_row(tokens, row)) {
        maze_grid_begin_row(grid, tokens->tokens[row.first].line);
        for (int i = row.first; i < row.end; i++)
            add_cell(grid, &tokens->tokens[i]);
    }
}

static void add_flat(MazeGrid *grid, const Tokens *tokens, const Array *array)
{
    for (int i = array->first; i < array->end; i++) {
        if ((i - array->first) % array->width == 0)
            maze_grid_begin_row(grid, tokens->tokens[i].line);
        add_cell(grid, &tokens->tokens[i]);
    }
}

static void add_strings(MazeGrid *grid, const Tokens *tokens, const Array *array)
{
    GridLine *lines = NEW(GridLine, array->end - array->first);
    char **texts = NEW(char *, array->end - array->first);
    int count = 0;

    for (int i = array->first; i < array->end; i++) {
        const Token *token = &tokens->tokens[i];

        if (token->kind != TOKEN_STRING)
            continue;
        texts[count] = code_tokens_unescape(token);
        lines[count] =
            (GridLine){.text = texts[count], .line = token->line, .column = token->column};
        count++;
    }

    /* A string of several lines is indented as the code is, and so is its closing quote. */
    const int indent = grid_lines_indent(lines, count);
    int rows = count;
    while (rows > 0 && (int)strlen(lines[rows - 1].text) <= indent)
        rows--;
    for (int i = 0; i < rows; i++) {
        lines[i].text += int_min(indent, (int)strlen(lines[i].text));
        lines[i].column += indent;
    }
    grid_lines_split(grid, lines, rows);
    for (int i = 0; i < count; i++)
        free(texts[i]);
    free(texts);
    free(lines);
}

static bool has_code_signs(const LevelFile *file)
{
    for (int i = 0; i < file->text->line_count; i++) {
        if (strpbrk(file->text->lines[i], "[{(\"'`") != NULL)
            return true;
    }
    return false;
}

bool notation_array_read(MazeGrid *grid, const LevelFile *file)
{
    static void (*const adders[])(MazeGrid *, const Tokens *, const Array *) = {
        [ARRAY_NESTED] = add_nested, [ARRAY_FLAT] = add_flat, [ARRAY_STRINGS] = add_strings};

    if (!has_code_signs(file))
        return false;

    const Tokens tokens = code_tokens_read(file->text);
    const FoundArrays found = array_finder_find(&tokens);
    if (found.best.area > 0)
        adders[found.best.kind](grid, &tokens, &found.best);

    /* One that is far smaller is a sprite or a table of directions. */
    if (found.rival.area > 0 && 4 * found.rival.area >= found.best.area) {
        const Token *rival = &tokens.tokens[found.rival.first];

        maze_grid_warn(grid, (FileLocation){file->path, rival->line, rival->column},
                       "this looks like another grid; only the one at line %d is read",
                       tokens.tokens[found.best.first].line);
    }
    free(tokens.tokens);
    return found.best.area > 0;
}
