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

/* The name that an array is given to, past any brackets of its sizes. */
static void find_name(MazeGrid *grid, const Tokens *tokens, int index)
{
    enum { MAX_TOKENS_BACK = 16 };
    const int limit = int_max(index - MAX_TOKENS_BACK, 0);
    int depth = 0;

    while (index > limit && tokens->tokens[index].kind != TOKEN_BIND)
        index--;
    while (index-- > limit && grid->name[0] == '\0') {
        const Token *token = &tokens->tokens[index];

        depth += (token->kind == TOKEN_CLOSE) - (token->kind == TOKEN_OPEN);
        if (depth == 0 && token->kind != TOKEN_OPEN)
            mark_spell(grid->name, token->text, (size_t)token->length);
    }
}

/* The first key of an object that begins a list of lists, as in [[{"wall": true}; or NULL. */
static const Token *find_objects(const Tokens *tokens)
{
    for (int i = 0; i + 4 < tokens->count; i++) {
        const Token *at = &tokens->tokens[i];

        if (at[0].text[0] == '[' && at[1].text[0] == '[' && at[2].text[0] == '{' &&
            at[4].kind == TOKEN_BIND)
            return &at[2];
    }
    return NULL;
}

bool notation_array_read(MazeGrids *grids, const LevelFile *file)
{
    static void (*const adders[])(MazeGrid *, const Tokens *, const Array *) = {
        [ARRAY_NESTED] = add_nested, [ARRAY_FLAT] = add_flat, [ARRAY_STRINGS] = add_strings};

    const Tokens tokens = code_tokens_read(file->text);
    const FoundArrays found = array_finder_find(&tokens);
    for (int i = 0; i < found.count; i++) {
        const Array *array = &found.arrays[i];
        MazeGrid *grid =
            maze_grid_new(file->path, array->kind == ARRAY_STRINGS ? VIEW_PLAIN : VIEW_ARRAY);

        find_name(grid, &tokens, array->first);
        adders[array->kind](grid, &tokens, array);
        maze_grids_offer(grids, grid);
    }

    const Token *object = grids->count == 0 ? find_objects(&tokens) : NULL;
    if (object != NULL) {
        MazeGrid *grid = maze_grid_new(file->path, VIEW_ARRAY);

        maze_grid_refuse(grid, (FileLocation){file->path, object->line, object->column},
                         "the cells are objects, not marks; write a number or a word for each");
        maze_grids_offer(grids, grid);
    }
    free(found.arrays);
    free(tokens.tokens);
    return object != NULL;
}
