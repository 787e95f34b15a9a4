#include "generator/room_library.h"

#include "generator/library_text.h"
#include "generator/marks.h"

#include <string.h>

enum { ALL_THEMES = (1U << THEME_COUNT) - 1, USUAL_HEADROOM = 6 };

static const char *const role_names[TEMPLATE_ROLE_COUNT + 1] = {
    [TEMPLATE_START] = "start",   [TEMPLATE_CHAMBER] = "chamber", [TEMPLATE_PASSAGE] = "passage",
    [TEMPLATE_SHRINE] = "shrine", [TEMPLATE_HALL] = "hall",       [TEMPLATE_STAIRS] = "stairs",
    [TEMPLATE_VAULT] = "vault",   [TEMPLATE_CACHE] = "cache",     [TEMPLATE_MACHINE] = "machine",
};

/* Each of these marks is in every room of some roles, `count` times, and in no other room. */
static const struct {
    char mark;
    unsigned roles;
    int count;
} role_marks[] = {
    {.mark = MARK_START, .roles = 1U << TEMPLATE_START, .count = 1},
    {.mark = MARK_PRIZE,
     .roles = 1U << TEMPLATE_SHRINE | 1U << TEMPLATE_CACHE | 1U << TEMPLATE_MACHINE,
     .count = 1},
    {.mark = MARK_GREAT_LAMP, .roles = 1U << TEMPLATE_HALL, .count = 1},
    {.mark = MARK_STAIRS, .roles = 1U << TEMPLATE_STAIRS, .count = 1},
    {.mark = MARK_RICH_STAIRS, .roles = 1U << TEMPLATE_STAIRS, .count = 1},
    {.mark = MARK_LENS, .roles = 1U << TEMPLATE_VAULT | 1U << TEMPLATE_START, .count = 3},
};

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

static bool read_word(RoomTemplate *room, const char *line)
{
    const char *role = library_text_after(line, "role = ");
    const char *theme = library_text_after(line, "theme = ");

    if (role != NULL && text_find_word(role, role_names) >= 0)
        room->role = (TemplateRole)text_find_word(role, role_names);
    else if (strcmp(line, "sky = yes") == 0)
        room->has_sky = true;
    else
        return theme != NULL && read_theme(room, theme);
    return true;
}

static bool read_setting(RoomTemplate *room, const char *line)
{
    const struct {
        const char *prefix;
        const char **text;
        int *number;
    } settings[] = {
        {"story = ", .text = &room->story},         {"means = ", .text = &room->parts[0]},
        {"prize = ", .text = &room->prize_options}, {"depth = ", .number = &room->min_depth},
        {"ground = ", .number = &room->ground},     {"headroom = ", .number = &room->headroom}};

    if (mark_is_part(line[0]) && line[0] != MARK_MEANS) {
        room->parts[line[0] - MARK_MEANS] = library_text_after(line + 1, " = ");
        return room->parts[line[0] - MARK_MEANS] != NULL;
    }
    for (int i = 0; i < COUNT_OF(settings); i++) {
        const char *value = library_text_after(line, settings[i].prefix);

        if (value == NULL)
            continue;
        if (settings[i].number != NULL)
            return text_to_int(value, 0, LEVEL_MAX_HEIGHT, settings[i].number);
        *settings[i].text = value;
        return true;
    }
    return read_word(room, line);
}

/* The grids stand side by side in this order, a space apart. */
enum { GRID_MARKS, GRID_FLOORS, GRID_CEILINGS, GRID_COUNT };

static const char height_digits[] = "0123456789abcdefghijklmnopqrstuvwxyz";

static bool is_allowed(const RoomTemplate *room, int grid, char symbol)
{
    if (grid != GRID_MARKS)
        return strchr(height_digits, symbol) != NULL || symbol == '.' ||
               (symbol == '*' && grid == GRID_CEILINGS);
    if (mark_is_part(symbol))
        return symbol != MARK_MEANS && room->parts[symbol - MARK_MEANS] != NULL;
    return mark_def(symbol)->kind != MARK_KIND_NONE && !mark_def(symbol)->is_generated;
}

static bool read_row(RoomTemplate *room, const char *row, Error *error)
{
    const int width = (int)strcspn(row, " ");
    const int length = (int)strlen(row);

    if (width > TEMPLATE_MAX_SIDE || room->height == TEMPLATE_MAX_SIDE)
        return error_set(error, "%s: a side is over %d tiles", room->title, TEMPLATE_MAX_SIDE);
    if ((room->height > 0 && width != room->width) || (length + 1) % (width + 1) != 0 ||
        length >= GRID_COUNT * (width + 1))
        return error_set(error, "%s: row %d is not as long as the first", room->title,
                         room->height + 1);
    for (int i = 0; i < length; i++) {
        const int grid = i / (width + 1);

        if (i % (width + 1) == width ? row[i] != ' ' : !is_allowed(room, grid, row[i]))
            return error_set(error, "%s: '%c' is no %s", room->title, row[i],
                             grid == GRID_MARKS ? "mark" : "height");
    }
    room->width = width;
    room->rows[room->height++] = row;
    return true;
}

/* `usual` where the grid has a dot, or is not given. */
static int height_at(const RoomTemplate *room, int grid, TileCoord coord, int usual)
{
    const char *row = room->rows[coord.y];
    const size_t column = (size_t)grid * (size_t)(room->width + 1) + (size_t)coord.x;

    if (column >= strlen(row) || row[column] == '.')
        return usual;
    return row[column] == '*' ? CEILING_SKY
                              : (int)(strchr(height_digits, row[column]) - height_digits);
}

int room_template_floor(const RoomTemplate *room, TileCoord coord)
{
    return height_at(room, GRID_FLOORS, coord, room->ground);
}

int room_template_ceiling(const RoomTemplate *room, TileCoord coord)
{
    const bool is_wall = mark_def(room->rows[coord.y][coord.x])->kind == MARK_KIND_WALL;

    return height_at(room, GRID_CEILINGS, coord,
                     room->has_sky && !is_wall ? CEILING_SKY : room->ground + room->headroom);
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
    const TileCoord inside = is_outer ? coord_step(coord, compass_opposite(way)) : coord;
    const int floor = room_template_floor(room, coord);
    const int ceiling = room_template_ceiling(room, coord);

    if (ceiling <= floor)
        return error_set(error, "%s: a ceiling in row %d is not above its floor", room->title,
                         coord.y + 1);
    room->top = int_max(room->top,
                        int_max(ceiling != CEILING_SKY ? ceiling : 0, floor + CORRIDOR_HEADROOM));

    /* Stairs there could be taken from a corridor that passes behind them. */
    if (is_outer &&
        (mark_def(mark)->kind != MARK_KIND_WALL || mark == MARK_STAIRS || mark == MARK_RICH_STAIRS))
        return error_set(error, "%s: '%c' is in the outer wall", room->title, mark);
    if (mark != MARK_DOORWAY)
        return true;
    if (!is_outer || mark_def(mark_at(room, inside))->kind != MARK_KIND_FLOOR)
        return error_set(error, "%s: the doorway in row %d must lead from outside to bare floor",
                         room->title, coord.y + 1);
    if (room->doorway_count == TEMPLATE_MAX_DOORWAYS)
        return error_set(error, "%s: over %d doorways", room->title, TEMPLATE_MAX_DOORWAYS);
    room->doorways[room->doorway_count++] =
        (Doorway){.coord = coord, .way = way, .height = room_template_floor(room, inside)};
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
        (room->story == NULL || strlen(room->title) > HALL_MAX_TITLE || room->themes == ALL_THEMES))
        return error_set(error,
                         "%s: a hall needs a story, a theme, and a title of at most %d characters",
                         room->title, HALL_MAX_TITLE);
    if (room->role == TEMPLATE_MACHINE && (room->story == NULL || room->parts[0] == NULL))
        return error_set(error, "%s: a machine needs a story and means", room->title);
    return true;
}

static bool read_line(RoomLibrary *library, const char *line, Error *error)
{
    const char *title = library_text_title(line);

    if (library_text_is_remark(line))
        return true;
    if (title != NULL) {
        if (library->count == LIBRARY_MAX_TEMPLATES)
            return error_set(error, "%s: over %d rooms", title, LIBRARY_MAX_TEMPLATES);
        library->templates[library->count++] = (RoomTemplate){.title = title,
                                                              .role = TEMPLATE_CHAMBER,
                                                              .themes = ALL_THEMES,
                                                              .headroom = USUAL_HEADROOM};
        return true;
    }
    if (library->count == 0)
        return error_set(error, "'%s' is before the first room", line);

    RoomTemplate *room = &library->templates[library->count - 1];
    if (strstr(line, " = ") == NULL)
        return read_row(room, line, error);
    return read_setting(room, line) || error_set(error, "%s: cannot read '%s'", room->title, line);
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

        if (room->role == role && (theme == THEME_COUNT || (room->themes >> theme & 1) != 0))
            found[count++] = room;
    }
    return count;
}
