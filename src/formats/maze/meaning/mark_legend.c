#include "formats/maze/meaning/mark_legend.h"

#include "base/text_file.h"
#include "base/utf8.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

static const char space_name[] = "space";

typedef struct {
    MarkRole role; /* MARK_UNKNOWN if it names a grid */
    const char *marks;
    size_t length; /* of `marks` */
} Part;

/* Reads ROLE=MARKS and the comma after it. The first of the marks may itself be a comma. */
static bool read_part(const char **cursor, Part *part)
{
    const char *name = *cursor + strspn(*cursor, " ");
    const size_t name_length = strcspn(name, "=,");
    char word[MARK_CAPACITY];

    if (name[name_length] != '=' || name[name_length + 1] == '\0' ||
        !mark_spell(word, name, name_length))
        return false;
    part->role = mark_role_of_word(word);
    part->marks = name + name_length + 1;
    part->length = 1 + strcspn(part->marks + 1, ",");
    *cursor = part->marks + part->length + (part->marks[part->length] == ',');
    return (part->role != MARK_UNKNOWN || strcmp(word, "grid") == 0) &&
           part->length < MARK_CAPACITY && memchr(part->marks + 1, '=', part->length - 1) == NULL &&
           utf8_valid_prefix(part->marks) >= part->length;
}

bool mark_legend_check(const char *legend, Error *error)
{
    const char *cursor = legend;
    Part part;

    do {
        const char *start = cursor;

        if (!read_part(&cursor, &part))
            return error_set(error,
                             "--legend takes parts such as wall=0,floor=1, for wall, floor, start, "
                             "exit, door, treasure, key and enemy; not '%s'",
                             start);
    } while (*cursor != '\0');
    return true;
}

static bool has_only_characters(const MazeGrid *grid)
{
    for (int i = 0; i < grid->mark_count; i++) {
        if (utf8_length(grid->marks[i].text, strlen(grid->marks[i].text)) > 1)
            return false;
    }
    return true;
}

static void apply_part(const Part *part, MazeGrid *grid)
{
    if (part->length == strlen(space_name) &&
        strncasecmp(part->marks, space_name, part->length) == 0) {
        maze_grid_state(grid, " ", 1, part->role);
    } else if (has_only_characters(grid)) {
        for (const char *at = part->marks; at < part->marks + part->length;) {
            wchar_t ignored = 0;
            const size_t size = (size_t)utf8_read(at, &ignored);

            maze_grid_state(grid, at, size, part->role);
            at += size;
        }
    } else {
        maze_grid_state(grid, part->marks, part->length, part->role);
    }
}

void mark_legend_apply(const char *legend, MazeGrid *grid)
{
    Part part;

    while (*legend != '\0' && read_part(&legend, &part)) {
        if (part.role != MARK_UNKNOWN)
            apply_part(&part, grid);
    }
}

GridName mark_legend_grid(const char *legend)
{
    GridName name = {""};
    Part part;

    while (legend != NULL && *legend != '\0' && read_part(&legend, &part)) {
        if (part.role == MARK_UNKNOWN)
            snprintf(name.text, sizeof name.text, "%.*s", (int)part.length, part.marks);
    }
    return name;
}

bool mark_legend_names_grid(GridName named, int number, const char *name)
{
    return text_to_int(named.text, number, number, &(int){0}) || strcasecmp(named.text, name) == 0;
}

const char *mark_legend_name(const Mark *mark)
{
    return mark->symbol == L' ' ? space_name : mark->text;
}
