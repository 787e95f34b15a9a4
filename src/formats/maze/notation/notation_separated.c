/* Values with a delimiter between them, as spreadsheets and programs save a table. */
#include "formats/maze/notation/notations.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "formats/maze/notation/grid_finder.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *text; /* without quotes and blanks round it */
    size_t length;
} Field;

/* Reads the field at `*cursor`, which becomes NULL after the last. */
static Field next_field(const char **cursor, char delimiter)
{
    const char *start = *cursor + strspn(*cursor, " ");
    const char *end = strchr(start, delimiter);

    /* Between quotes, the delimiter itself can be a mark. */
    if (start[0] == '"' && start[1] == delimiter && start[2] == '"')
        end = strchr(start + 2, delimiter);
    *cursor = end != NULL ? end + 1 + (delimiter == ' ' ? strspn(end + 1, " ") : 0) : NULL;
    if (end == NULL)
        end = strchr(start, '\0');
    while (end > start && end[-1] == ' ')
        end--;
    if (end - start >= 2 && (*start == '"' || *start == '\'') && end[-1] == *start) {
        start++;
        end--;
    }
    while (end > start && end[-1] == ' ')
        end--;
    return (Field){.text = start, .length = (size_t)(end - start)};
}

typedef enum { FIELD_EMPTY, FIELD_CHARACTER, FIELD_NUMBER, FIELD_WORD, FIELD_OTHER } FieldKind;

static FieldKind kind_of(Field field)
{
    size_t letters = 0;

    if (field.length == 0)
        return FIELD_EMPTY;
    if (mark_number_length(field.text) == field.length)
        return FIELD_NUMBER;
    if (utf8_length(field.text, field.length) == 1)
        return FIELD_CHARACTER;
    while (letters < field.length && isalpha((unsigned char)field.text[letters]))
        letters++;
    return letters == field.length ? FIELD_WORD : FIELD_OTHER;
}

/* What a line would be as a row. */
typedef struct {
    int width;      /* fields, up to the last that is not empty */
    int filled;     /* fields that are not empty */
    bool is_row;    /* each field could be a mark */
    bool is_spoilt; /* all but one could */
    bool is_header; /* the fields count up, as 0,1,2,3 or A,B,C,D do */
} Shape;

static long ordinal_of(Field field)
{
    enum { DECIMAL = 10 };

    return kind_of(field) == FIELD_NUMBER ? (int)strtol(field.text, NULL, DECIMAL) : field.text[0];
}

static Shape shape_of(const char *line, char delimiter)
{
    enum { MIN_HEADER_FIELDS = 4 };
    int counts[FIELD_OTHER + 1] = {0};
    int fields = 0;
    int steps_up = 0;
    bool has_repeat = false;
    Field previous[2] = {{.text = ""}, {.text = ""}};
    Shape shape = {0};

    for (const char *cursor = line; cursor != NULL;) {
        const Field field = next_field(&cursor, delimiter);

        counts[kind_of(field)]++;
        fields++;
        if (field.length == 0)
            continue;
        shape.width = fields;
        steps_up += shape.filled > 0 && ordinal_of(field) == ordinal_of(previous[0]) + 1;
        for (int i = 0; i < COUNT_OF(previous); i++)
            has_repeat |= field.length == previous[i].length &&
                          memcmp(field.text, previous[i].text, field.length) == 0;
        previous[1] = previous[0];
        previous[0] = field;
        shape.filled++;
    }

    /*
     * Words that repeat are cells, and words that do not are a title. A space counts as a delimiter
     * only if every field is a word.
     */
    const bool has_title = 3 * counts[FIELD_WORD] >= shape.filled && !has_repeat;
    const bool suits_delimiter = delimiter != ' ' || counts[FIELD_WORD] == fields;
    shape.is_row =
        fields > 1 && shape.filled > 0 && counts[FIELD_OTHER] == 0 && !has_title && suits_delimiter;
    shape.is_spoilt = counts[FIELD_OTHER] == 1 && shape.filled >= MAZE_MIN_SIDE && !has_title &&
                      strchr("| ", delimiter) == NULL;
    shape.is_header = shape.filled >= MIN_HEADER_FIELDS && steps_up == shape.filled - 1;
    return shape;
}

typedef struct {
    const TextFile *text;
    char delimiter;
    Shape *shapes; /* by line */
    LineRange rows;
    int width; /* of the widest row */
} Table;

/* A size, a pair of coordinates or a header may stand above or below the rows. */
static bool is_outer_row(const Table *table, int index)
{
    const Shape *shape = &table->shapes[index];
    const bool is_short =
        shape->width < table->width && shape->width <= int_max(2, table->width / 2);

    if (shape->is_spoilt)
        return shape->width == table->width;
    return shape->is_row && !shape->is_header && !is_short;
}

static void find_rows(Table *table)
{
    LineRange *rows = &table->rows;

    *rows = (LineRange){0, table->text->line_count};
    for (int i = rows->first; i < rows->end; i++) {
        table->shapes[i] = shape_of(table->text->lines[i], table->delimiter);
        if (table->shapes[i].is_row)
            table->width = int_max(table->width, table->shapes[i].width);
    }
    while (rows->first < rows->end && !is_outer_row(table, rows->first))
        rows->first++;
    while (rows->first < rows->end && !is_outer_row(table, rows->end - 1))
        rows->end--;
}

static bool is_table(const Table *table)
{
    enum { MIN_ROWS = 2, ROWS_PER_STRAY = 4 };
    int rows = 0;
    int strays = 0;

    for (int i = table->rows.first; i < table->rows.end; i++) {
        const bool is_row = table->shapes[i].is_row || is_outer_row(table, i);

        rows += is_row;
        strays += !is_row && table->shapes[i].filled > 0;
    }
    return rows >= MIN_ROWS && table->width >= 2 && strays * ROWS_PER_STRAY <= rows;
}

/* True if every row begins with its own number, or with nothing. */
static bool has_label_column(const Table *table)
{
    enum { MIN_NUMBERED_ROWS = 4 };
    long expected = 0;
    int rows = 0;
    int numbered = 0;
    int empty = 0;

    for (int i = table->rows.first; i < table->rows.end; i++) {
        const char *cursor = table->text->lines[i];
        const Field field = next_field(&cursor, table->delimiter);

        if (table->shapes[i].filled == 0)
            continue;
        empty += field.length == 0;
        numbered += kind_of(field) == FIELD_NUMBER && (rows == 0 || ordinal_of(field) == expected);
        expected = ordinal_of(field) + 1;
        rows++;
    }
    return empty == rows || (numbered == rows && rows >= MIN_NUMBERED_ROWS);
}

static void add_row(MazeGrid *grid, const Table *table, int index, int skipped)
{
    const char *cursor = table->text->lines[index];
    const char *counted = cursor;
    int column = 1;

    maze_grid_begin_row(grid, index + 1);
    for (int i = 0; i < table->shapes[index].width && cursor != NULL && !maze_grid_has_failed(grid);
         i++) {
        const Field field = next_field(&cursor, table->delimiter);

        column += utf8_length(counted, (size_t)(field.text - counted));
        counted = field.text;
        if (kind_of(field) == FIELD_OTHER)
            maze_grid_refuse(grid, (FileLocation){table->text->path, index + 1, column},
                             "among the rows, this is not one character, number or word");
        else if (i >= skipped)
            maze_grid_add_cell(grid, field.text, field.length, index + 1, column);
    }
}

static bool is_comment(const Table *table, int index)
{
    const char *line = table->text->lines[index];

    return (line[0] == '#' || line[0] == '/') && strchr(line, table->delimiter) == NULL;
}

static bool read_table(MazeGrid *grid, Table *table)
{
    find_rows(table);
    if (!is_table(table))
        return false;

    const int skipped = has_label_column(table) ? 1 : 0;
    for (int i = table->rows.first; i < table->rows.end; i++) {
        if (table->shapes[i].filled > 0 && !is_comment(table, i))
            add_row(grid, table, i, skipped);
    }
    return true;
}

bool notation_separated_read(MazeGrids *grids, const LevelFile *file)
{
    static const char delimiters[] = ",;\t| ";
    Shape *shapes = NEW(Shape, file->text->line_count);
    MazeGrid *grid = maze_grid_new(file->path, VIEW_TABLE);
    bool is_read = false;

    for (const char *delimiter = delimiters; *delimiter != '\0' && !is_read; delimiter++) {
        Table table = {.text = file->text, .delimiter = *delimiter, .shapes = shapes};

        is_read = read_table(grid, &table);
    }
    free(shapes);
    maze_grids_offer(grids, grid);
    return false;
}
