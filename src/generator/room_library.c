#include "generator/room_library.h"

#include "base/text_file.h"
#include "generator/marks.h"

#include <string.h>

static const char *const role_names[TEMPLATE_ROLE_COUNT + 1] = {
    [TEMPLATE_START] = "start",   [TEMPLATE_CHAMBER] = "chamber", [TEMPLATE_PASSAGE] = "passage",
    [TEMPLATE_SHRINE] = "shrine", [TEMPLATE_HALL] = "hall",       [TEMPLATE_STAIRS] = "stairs",
    [TEMPLATE_VAULT] = "vault",   [TEMPLATE_CACHE] = "cache",
};

/* Each of these marks is in every room of some roles, `count` times, and in no other room. */
static const struct {
    char mark;
    unsigned roles;
    int count;
} role_marks[] = {
    {.mark = MARK_START, .roles = 1U << TEMPLATE_START, .count = 1},
    {.mark = MARK_PRIZE, .roles = 1U << TEMPLATE_SHRINE | 1U << TEMPLATE_CACHE, .count = 1},
    {.mark = MARK_GREAT_LAMP, .roles = 1U << TEMPLATE_HALL, .count = 1},
    {.mark = MARK_STAIRS, .roles = 1U << TEMPLATE_STAIRS, .count = 1},
    {.mark = MARK_LENS, .roles = 1U << TEMPLATE_VAULT, .count = 3},
};

/* What follows `prefix`, or NULL if the line begins otherwise. */
static const char *after_prefix(const char *line, const char *prefix)
{
    return strncmp(line, prefix, strlen(prefix)) == 0 ? line + strlen(prefix) : NULL;
}

/* The value names a theme, or one style of a theme. */
static bool read_theme(RoomTemplate *room, const char *value)
{
    for (ThemeKind theme = 0; theme < THEME_COUNT; theme++) {
        const ThemeDef *def = &theme_defs[theme];

        for (int i = 0; i < STYLES_PER_THEME; i++) {
            if (strcmp(value, def->styles[i].name) == 0)
                room->style = &def->styles[i];
        }
        if (room->style != NULL || strcmp(value, def->name) == 0) {
            room->themes = 1U << theme;
            return true;
        }
    }
    return false;
}

static bool read_setting(RoomTemplate *room, const char *line, Error *error)
{
    const char *role = after_prefix(line, "role = ");
    const char *theme = after_prefix(line, "theme = ");
    const char *story = after_prefix(line, "story = ");

    if (story != NULL)
        room->story = story;
    else if (role != NULL && text_find_word(role, role_names) >= 0)
        room->role = (TemplateRole)text_find_word(role, role_names);
    else if (theme == NULL || !read_theme(room, theme))
        return error_set(error, "%s: cannot read '%s'", room->title, line);
    return true;
}

static bool read_row(RoomTemplate *room, const char *row, Error *error)
{
    const int width = (int)strlen(row);

    if (width > TEMPLATE_MAX_SIDE || room->height == TEMPLATE_MAX_SIDE)
        return error_set(error, "%s: a side is over %d tiles", room->title, TEMPLATE_MAX_SIDE);
    if (room->height > 0 && width != room->width)
        return error_set(error, "%s: row %d is not as long as the first", room->title,
                         room->height + 1);
    for (int x = 0; x < width; x++) {
        if (mark_def(row[x])->kind == MARK_KIND_NONE || mark_def(row[x])->is_generated)
            return error_set(error, "%s: '%c' is no mark", room->title, row[x]);
    }
    room->width = width;
    room->rows[room->height++] = row;
    return true;
}

/* MARK_ROCK outside the room. */
static char mark_at(const RoomTemplate *room, TileCoord coord)
{
    if (coord.x < 0 || coord.y < 0 || coord.x >= room->width || coord.y >= room->height)
        return MARK_ROCK;
    return room->rows[coord.y][coord.x];
}

/* The way out of the room from a tile of its outer wall; COMPASS_COUNT from any other. */
static Compass way_out(const RoomTemplate *room, TileCoord coord)
{
    Compass way = EAST;

    while (way < COMPASS_COUNT && mark_at(room, coord_step(coord, way)) != MARK_ROCK)
        way++;
    return way;
}

/* Checks one tile against the outer wall, and lists it if it is a doorway. */
static bool read_tile(RoomTemplate *room, TileCoord coord, Error *error)
{
    const char mark = mark_at(room, coord);
    const Compass way = way_out(room, coord);
    const bool is_outer = way != COMPASS_COUNT;

    /* Stairs there could be taken from a corridor that passes behind them. */
    if (is_outer && (mark_def(mark)->kind != MARK_KIND_WALL || mark == MARK_STAIRS))
        return error_set(error, "%s: '%c' is in the outer wall", room->title, mark);
    if (mark != MARK_DOORWAY)
        return true;
    if (!is_outer ||
        mark_def(mark_at(room, coord_step(coord, compass_opposite(way))))->kind != MARK_KIND_FLOOR)
        return error_set(error, "%s: the doorway in row %d must lead from outside to bare floor",
                         room->title, coord.y + 1);
    if (room->doorway_count == TEMPLATE_MAX_DOORWAYS)
        return error_set(error, "%s: over %d doorways", room->title, TEMPLATE_MAX_DOORWAYS);
    room->doorways[room->doorway_count++] = (Doorway){.coord = coord, .way = way};
    return true;
}

static int count_marks(const RoomTemplate *room, char mark)
{
    int count = 0;

    for (int i = 0; i < room->width * room->height; i++)
        count += room->rows[i / room->width][i % room->width] == mark;
    return count;
}

static bool finish_room(RoomTemplate *room, Error *error)
{
    for (int i = 0; i < room->width * room->height; i++) {
        if (!read_tile(room, (TileCoord){i % room->width, i / room->width}, error))
            return false;
    }
    if (room->doorway_count == 0)
        return error_set(error, "%s: no doorway", room->title);
    for (int i = 0; i < COUNT_OF(role_marks); i++) {
        const int wanted = (role_marks[i].roles >> room->role & 1) != 0 ? role_marks[i].count : 0;

        if (count_marks(room, role_marks[i].mark) != wanted)
            return error_set(error, "%s: its role needs %d of '%c'", room->title, wanted,
                             role_marks[i].mark);
    }
    if (room->role == TEMPLATE_HALL &&
        (room->story == NULL || strlen(room->title) > HALL_MAX_TITLE))
        return error_set(error, "%s: a hall needs a story, and a title of at most %d characters",
                         room->title, HALL_MAX_TITLE);
    return true;
}

static bool read_line(RoomLibrary *library, const char *line, Error *error)
{
    const char *title = after_prefix(line, "== ");

    if (line[0] == '\0' || after_prefix(line, "# ") != NULL)
        return true;
    if (title != NULL) {
        if (library->count == LIBRARY_MAX_TEMPLATES)
            return error_set(error, "%s: over %d rooms", title, LIBRARY_MAX_TEMPLATES);
        library->templates[library->count++] = (RoomTemplate){
            .title = title, .role = TEMPLATE_CHAMBER, .themes = (1U << THEME_COUNT) - 1};
        return true;
    }
    if (library->count == 0)
        return error_set(error, "'%s' is before the first room", line);

    RoomTemplate *room = &library->templates[library->count - 1];
    return strchr(line, ' ') != NULL ? read_setting(room, line, error)
                                     : read_row(room, line, error);
}

bool room_library_read(RoomLibrary *library, const char *const lines[], Error *error)
{
    library->count = 0;
    for (const char *const *line = lines; *line != NULL; line++) {
        if (!read_line(library, *line, error))
            return false;
    }
    for (int i = 0; i < library->count; i++) {
        if (!finish_room(&library->templates[i], error))
            return false;
    }
    return true;
}

int room_library_select(const RoomLibrary *library, TemplateRole role, ThemeKind theme,
                        const RoomTemplate *found[LIBRARY_MAX_TEMPLATES])
{
    int count = 0;

    for (int i = 0; i < library->count; i++) {
        const RoomTemplate *room = &library->templates[i];

        if (room->role == role && (room->themes >> theme & 1) != 0)
            found[count++] = room;
    }
    return count;
}
