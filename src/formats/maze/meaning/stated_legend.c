/* What a file says of its own marks and ends, in notes, comments, constants or keys. */
#include "formats/maze/meaning/meanings.h"

#include "base/utf8.h"
#include "level/level.h"

#include <ctype.h>
#include <string.h>

/* A run of letters, a number, something in quotes, or any other character. Empty ends a line. */
typedef struct {
    char text[MARK_CAPACITY];
} Word;

typedef struct {
    const TextFile *text;
    int line;
    const char *at; /* NULL after the last line */
} Cursor;

static size_t quoted_size(const char *at)
{
    for (size_t i = 2;
         (*at == '"' || *at == '\'' || *at == '`') && i < MARK_CAPACITY && at[i - 1] != '\0'; i++) {
        if (at[i] == *at)
            return i + 1;
        if (!isalnum((unsigned char)at[i]) && !utf8_continues(at[i]))
            break;
    }
    return 0;
}

static Word next_word(Cursor *cursor)
{
    Word word = {""};
    wchar_t ignored = 0;

    if (cursor->at == NULL)
        return word;

    const char *at = cursor->at + strspn(cursor->at, " \t");
    if (*at == '\0') {
        cursor->line++;
        cursor->at =
            cursor->line < cursor->text->line_count ? cursor->text->lines[cursor->line] : NULL;
        return word;
    }

    const size_t quoted = quoted_size(at);
    size_t size = quoted;
    while (quoted == 0 && (isalnum((unsigned char)at[size]) || (size > 0 && at[size] == '_')))
        size++;
    size = size > 0 ? size : (size_t)int_max(1, utf8_read(at, &ignored));
    cursor->at = at + size;
    if (!mark_spell(word.text, quoted > 0 ? at + 1 : at, quoted > 0 ? size - 2 : size))
        return (Word){"..."};
    return word;
}

static bool is_any(const Word *word, const char *const words[])
{
    return text_find_word(word->text, words) >= 0;
}

/* It knows names of constants too, such as WALL_CHAR and CELL_WALL. */
static MarkRole role_of(Word word)
{
    static const char *const fillers[] = {"char", "cell", "tile",  "symbol",
                                          "mark", "pos",  "point", NULL};
    char *second = strchr(word.text, '_');

    if (!isalpha((unsigned char)word.text[0]) || word.text[1] == '\0')
        return MARK_UNKNOWN;
    if (second == NULL)
        return mark_role_of_word(word.text);
    *second++ = '\0';
    if (text_find_word(second, fillers) >= 0)
        return mark_role_of_word(word.text);
    return is_any(&word, fillers) ? mark_role_of_word(second) : MARK_UNKNOWN;
}

typedef struct {
    MarkRole role;
    bool is_sure;     /* "0 = wall" is a legend, but "wall = 0" may be any variable */
    bool is_disputed; /* the file gives it two roles */
} Claim;

typedef struct {
    MazeGrid *grid;
    Claim claims[MAZE_MAX_MARKS];
} Reader;

static void claim(Reader *reader, const Word *word, MarkRole role, bool is_sure)
{
    static const char *const space_names[] = {"space", "spaces", "blank", NULL};
    const char *text = is_any(word, space_names) ? " " : word->text;
    const Mark *mark =
        text[0] != '\0' ? maze_grid_find_mark(reader->grid, text, strlen(text)) : NULL;

    if (mark == NULL)
        return;

    /* "start = 0" is not about a mark that fills half the grid. */
    enum { MAX_EXITS = 4, CELLS_PER_THING = 6 };
    const int area = reader->grid->rows.width * reader->grid->rows.count;
    const bool is_ground = role == MARK_WALL || role == MARK_FLOOR;
    if ((role == MARK_START && mark->count > 1) || (role == MARK_EXIT && mark->count > MAX_EXITS) ||
        (!is_ground && mark->count > 1 + area / CELLS_PER_THING))
        return;

    Claim *earlier = &reader->claims[mark - reader->grid->marks];
    earlier->is_disputed |= earlier->role != MARK_UNKNOWN && earlier->role != role;
    earlier->role = role;
    earlier->is_sure |= is_sure || !is_ground;
}

enum { WORDS_BEFORE = 3 };

/* "S = start", "0 is a wall". `before` has the nearest word first. */
static void read_mark_before(Reader *reader, const Word before[WORDS_BEFORE], MarkRole role)
{
    static const char *const articles[] = {"a", "an", "the", ">", NULL};
    static const char *const links[] = {"=",   ":",     "-",          "is",      "are",
                                        "for", "means", "represents", "denotes", NULL};
    const int link = is_any(&before[0], articles) ? 1 : 0;

    if (is_any(&before[link], links))
        claim(reader, &before[link + 1], role, true);
}

static Word next_word_on_any_line(Cursor *cursor)
{
    Word word = next_word(cursor);

    while (word.text[0] == '\0' && cursor->at != NULL)
        word = next_word(cursor);
    return word;
}

/* "(1, 2)", "[1, 2]" or "1, 2". */
static bool read_pair(Cursor cursor, int numbers[2])
{
    static const char *const brackets[] = {"(", "[", "{", NULL};
    Word word = next_word(&cursor);
    const bool has_brackets = is_any(&word, brackets);

    if (has_brackets)
        word = next_word_on_any_line(&cursor);
    if (!text_to_int(word.text, 0, LEVEL_MAX_SIDE, &numbers[0]))
        return false;
    word = next_word(&cursor);
    if (strcmp(word.text, ",") == 0)
        word = has_brackets ? next_word_on_any_line(&cursor) : next_word(&cursor);
    return text_to_int(word.text, 0, LEVEL_MAX_SIDE, &numbers[1]);
}

/* "wall: #", "#define WALL 1", "start = (1, 2)". The cursor is past the role's word. */
static void read_after(Reader *reader, Cursor cursor, const Word *before, MarkRole role)
{
    static const char *const links[] = {"=", ":", NULL};
    StatedEnd end = {.line = cursor.line + 1};
    StatedEnd *kept = role == MARK_START ? &reader->grid->start : &reader->grid->exit;

    if (strcmp(before->text, "define") != 0) {
        const Word link = next_word(&cursor);

        if (!is_any(&link, links))
            return;
    }
    if (!read_pair(cursor, end.numbers)) {
        const Word mark = next_word(&cursor);

        claim(reader, &mark, role, false);
    } else if ((role == MARK_START || role == MARK_EXIT) && kept->line == 0) {
        *kept = end;
    }
}

static bool is_claimed(const Reader *reader, MarkRole role)
{
    for (int i = 0; i < reader->grid->mark_count; i++) {
        if (reader->claims[i].role == role && !reader->claims[i].is_disputed)
            return true;
    }
    return false;
}

void stated_legend_read(MazeGrid *grid, const TextFile *text)
{
    Reader reader = {.grid = grid};
    Cursor cursor = {.text = text, .at = text->lines[0]};
    Word before[WORDS_BEFORE] = {{""}};

    while (cursor.at != NULL) {
        const Word word = next_word(&cursor);
        const MarkRole role = role_of(word);

        if (role != MARK_UNKNOWN) {
            read_mark_before(&reader, before, role);
            read_after(&reader, cursor, &before[0], role);
        }
        memmove(&before[1], &before[0], sizeof before - sizeof before[0]);
        before[0] = word;
    }

    const bool names_both = is_claimed(&reader, MARK_WALL) && is_claimed(&reader, MARK_FLOOR);
    for (int i = 0; i < grid->mark_count; i++) {
        const Claim *found = &reader.claims[i];
        Mark *mark = &grid->marks[i];

        if (found->role != MARK_UNKNOWN && !found->is_disputed && (found->is_sure || names_both) &&
            !mark->is_stated)
            maze_grid_state(grid, mark->text, strlen(mark->text), found->role);
    }
}

static TileCoord coord_of_end(const StatedEnd *end, bool is_row_first)
{
    return (TileCoord){end->numbers[is_row_first], end->numbers[!is_row_first]};
}

static bool is_on_floor(const MazeGrid *grid, const StatedEnd *end, bool is_row_first)
{
    const TileCoord at = coord_of_end(end, is_row_first);

    if (end->line == 0 || end->is_by_format)
        return end->line == 0 || !is_row_first;
    return at.x < grid->rows.width && at.y < grid->rows.count &&
           maze_grid_at(grid, at)->role == MARK_FLOOR;
}

void stated_legend_place_ends(MazeGrid *grid, Warnings *warnings)
{
    const StatedEnd start = !maze_grid_has_role(grid, MARK_START) ? grid->start : (StatedEnd){0};
    const StatedEnd exit = !maze_grid_has_role(grid, MARK_EXIT) ? grid->exit : (StatedEnd){0};
    const bool by_row = is_on_floor(grid, &start, true) && is_on_floor(grid, &exit, true);
    const bool by_column = is_on_floor(grid, &start, false) && is_on_floor(grid, &exit, false);
    const bool order_matters =
        start.numbers[0] != start.numbers[1] || exit.numbers[0] != exit.numbers[1];

    if (by_row == by_column && (order_matters || !by_row)) {
        warnings_add(warnings, WARNING_ADVICE,
                     (FileLocation){grid->rows.path, start.line > 0 ? start.line : exit.line, 1},
                     "these coordinates are not used, since %s",
                     by_row ? "either number could be the row" : "they are not those of floor");
        return;
    }
    if (exit.line > 0)
        maze_grid_place_end(grid, coord_of_end(&exit, by_row), MARK_EXIT);
    if (start.line > 0)
        maze_grid_place_end(grid, coord_of_end(&start, by_row), MARK_START);
}
