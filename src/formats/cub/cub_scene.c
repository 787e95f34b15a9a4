#include "formats/cub/cub_scene.h"

#include "base/memory.h"
#include "level/level.h"

#include <assert.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char blanks[] = " \t";
static const char digits[] = "0123456789";

static const struct {
    const char *name;
    CubKey key;
} keys[] = {
    {.name = "NO", .key = CUB_NORTH},
    {.name = "SO", .key = CUB_SOUTH},
    {.name = "WE", .key = CUB_WEST},
    {.name = "EA", .key = CUB_EAST},
    {.name = "F", .key = CUB_FLOOR},
    {.name = "C", .key = CUB_CEILING},
    {.name = "R", .key = CUB_RESOLUTION},
    {.name = "S", .key = CUB_SPRITE},
    {.name = "D", .key = CUB_DOOR},
    {.name = "FT", .key = CUB_FLOOR_TEXTURE},
    {.name = "FL", .key = CUB_FLOOR_TEXTURE},
    {.name = "ST", .key = CUB_CEILING_TEXTURE},
    {.name = "CE", .key = CUB_CEILING_TEXTURE},
    {.name = "2", .key = CUB_DIGIT_SPRITE},
    {.name = "3", .key = CUB_DIGIT_SPRITE + 1},
    {.name = "4", .key = CUB_DIGIT_SPRITE + 2},
    {.name = "5", .key = CUB_DIGIT_SPRITE + 3},
    {.name = "6", .key = CUB_DIGIT_SPRITE + 4},
    {.name = "7", .key = CUB_DIGIT_SPRITE + 5},
    {.name = "8", .key = CUB_DIGIT_SPRITE + 6},
    {.name = "9", .key = CUB_DIGIT_SPRITE + 7},
};

#define WARN(scene, location, ...) \
    warnings_add((scene)->warnings, WARNING_IN_TEXT, location, __VA_ARGS__)

/* The index in `keys` of the line's first word, in any letter case; or -1. */
static int find_key(const char *start)
{
    const size_t size = strcspn(start, blanks);

    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (strlen(keys[i].name) == size && strncasecmp(start, keys[i].name, size) == 0)
            return i;
    }
    return -1;
}

bool cub_scene_is_wall_element(const char *line)
{
    const int index = find_key(line + strspn(line, blanks));

    return index >= 0 && keys[index].key <= CUB_NORTH && strpbrk(line, "/.") != NULL;
}

/* A row with a stray character is still a row, so that the character gets its message. */
static bool is_row(const char *start)
{
    size_t non_blanks = 0;
    size_t tiles = 0;

    if (start[strspn(start, " \t0123456789NSEWDd")] == '\0')
        return find_key(start) < 0 || strpbrk(start, "01") != NULL;
    for (const char *at = start; *at != '\0'; at++) {
        non_blanks += strchr(blanks, *at) == NULL;
        tiles += *at == '0' || *at == '1';
    }
    return find_key(start) < 0 && strpbrk(start, "/,") == NULL && 2 * tiles > non_blanks;
}

/* Returns NULL, or what is wrong at `*at`. */
static const char *parse_colour(const char **at, Rgb *colour)
{
    enum { DECIMAL = 10 };
    int channels[3] = {0};

    for (int i = 0; i < COUNT_OF(channels); i++) {
        const bool last = i == COUNT_OF(channels) - 1;
        char *end = NULL;

        *at += strspn(*at, blanks);

        const long channel = strtol(*at, &end, DECIMAL);
        if (!isdigit((unsigned char)**at) || channel > CHANNEL_MAX)
            return "expected a number from 0 to 255";
        channels[i] = (int)channel;
        *at = text_skip_blanks(end);
        if (**at != (last ? '\0' : ','))
            return last ? "expected nothing after the third number" : "expected a comma";
        if (!last)
            (*at)++;
    }
    *colour = rgb_pack(channels[0], channels[1], channels[2]);
    return NULL;
}

static void read_colour(CubScene *scene, int line, const char *name, CubElement *element)
{
    const char *at = element->value;

    if (strpbrk(at, "/.") != NULL && strchr(at, ',') == NULL) {
        WARN(scene, element->location, "a texture for %s is an extension; the exercise wants r,g,b",
             name);
        return;
    }

    const char *fault = parse_colour(&at, &element->colour);
    element->is_colour = fault == NULL;
    if (fault != NULL) {
        WARN(scene, text_location(scene->text, line, at), "bad colour for %s: %s", name, fault);
        element->value = "";
    }
}

/* True for two numbers above 0. Any size will do, as the exercise shrinks it to the screen. */
static bool is_resolution(const char *at)
{
    for (int side = 0; side < 2; side++) {
        at += strspn(at, blanks);
        if (strspn(at, digits) == strspn(at, "0"))
            return false;
        at += strspn(at, digits);
    }
    return *at == '\0';
}

static void read_element(CubScene *scene, int line, char *start, int index)
{
    const char *name = keys[index].name;
    const CubKey key = keys[index].key;
    const FileLocation location = text_location(scene->text, line, start);
    char *value = text_skip_blanks(start + strlen(name));
    CubElement *element = &scene->elements[key];

    if (scene->height > 0)
        WARN(scene, location, "%s comes after the map has begun; the map must be last", name);
    if (strncmp(start, name, strlen(name)) != 0)
        WARN(scene, location, "%s must be in capitals", name);
    if (key >= CUB_FIRST_EXTENSION)
        WARN(scene, location, "the element %s is an extension to the exercise", name);
    if (element->value != NULL) {
        WARN(scene, location, "a second %s; the first is on line %d", name, element->location.line);
        return;
    }

    /* A digit may list the images of an animation, of which only the first is used. */
    if (key >= CUB_DIGIT_SPRITE)
        value[strcspn(value, blanks)] = '\0';
    *element = (CubElement){.value = value, .location = text_location(scene->text, line, value)};
    if (key == CUB_FLOOR || key == CUB_CEILING)
        read_colour(scene, line, name, element);
    else if (key == CUB_RESOLUTION && !is_resolution(value))
        WARN(scene, element->location, "R takes a width and a height, both above 0");
    else if (value[0] == '\0')
        WARN(scene, element->location, "%s needs the path of a texture", name);
}

static void add_row(CubScene *scene, int line)
{
    const TextFile *text = scene->text;

    if (scene->height > 0 && text->lines[line - 1][0] == '\0')
        WARN(scene, text_location(text, line - 1, text->lines[line - 1]),
             "a blank line inside the map");
    scene->rows = memory_grow(scene->rows, scene->height, sizeof(CubRow));
    scene->rows[scene->height++] = (CubRow){.line = line, .length = (int)strlen(text->lines[line])};
}

static void read_line(CubScene *scene, int line)
{
    enum { MAX_SHOWN_BYTES = 20 };
    char *start = text_skip_blanks(scene->text->lines[line]);

    if (start[0] == '\0')
        return;
    if (is_row(start))
        add_row(scene, line);
    else if (find_key(start) >= 0)
        read_element(scene, line, start, find_key(start));
    else
        WARN(scene, text_location(scene->text, line, start),
             "'%.*s' is no element; expected NO, SO, WE, EA, F or C, and a space",
             int_min((int)strcspn(start, blanks), MAX_SHOWN_BYTES), start);
}

bool cub_scene_is_older_edition(const CubScene *scene)
{
    return scene->elements[CUB_RESOLUTION].value != NULL ||
           scene->elements[CUB_SPRITE].value != NULL;
}

static void warn_of_missing_elements(const CubScene *scene, FileLocation location)
{
    const CubKey last = cub_scene_is_older_edition(scene) ? CUB_SPRITE : CUB_CEILING;

    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (keys[i].key <= last && scene->elements[keys[i].key].value == NULL)
            WARN(scene, location, "the element %s is missing", keys[i].name);
    }
}

static bool is_spaced(const CubScene *scene)
{
    bool any = false;

    for (int y = 0; y < scene->height; y++) {
        const char *row = scene->text->lines[scene->rows[y].line];

        for (int i = 1; i < scene->rows[y].length; i += 2) {
            if (row[i] != ' ')
                return false;
            any = true;
        }
    }
    return any;
}

bool cub_scene_read(CubScene *scene, const TextFile *text, Warnings *warnings, Error *error)
{
    *scene = (CubScene){.text = text, .warnings = warnings};
    for (int line = 0; line < text->line_count && scene->height <= LEVEL_MAX_SIDE; line++)
        read_line(scene, line);

    const int map_line = scene->height > 0 ? scene->rows[0].line + 1 : text->line_count;
    const FileLocation location = {.path = text->path, .line = map_line, .column = 1};
    warn_of_missing_elements(scene, location);
    if (scene->height == 0)
        return error_at(error, location, "there is no map");

    scene->pitch = is_spaced(scene) ? 2 : 1;
    if (scene->pitch > 1)
        WARN(scene, location, "a space between cells is an extension to the exercise");
    for (int y = 0; y < scene->height; y++)
        scene->width =
            int_max(scene->width, (scene->rows[y].length + scene->pitch - 1) / scene->pitch);
    if (int_max(scene->width, scene->height) > LEVEL_MAX_SIDE)
        return error_at(error, location, "the map is too large: the limit is %dx%d", LEVEL_MAX_SIDE,
                        LEVEL_MAX_SIDE);
    return true;
}

void cub_scene_free(CubScene *scene)
{
    free(scene->rows);
    *scene = (CubScene){0};
}

char cub_scene_symbol(const CubScene *scene, TileCoord coord)
{
    const int offset = coord.x * scene->pitch;

    if (coord.y < 0 || coord.y >= scene->height || offset < 0 ||
        offset >= scene->rows[coord.y].length)
        return ' ';
    return scene->text->lines[scene->rows[coord.y].line][offset];
}

FileLocation cub_scene_location(const CubScene *scene, TileCoord coord)
{
    assert(coord.y >= 0 && coord.y < scene->height);
    return (FileLocation){.path = scene->text->path,
                          .line = scene->rows[coord.y].line + 1,
                          .column = coord.x * scene->pitch + 1};
}
