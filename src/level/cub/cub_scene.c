#include "level/cub/cub_scene.h"

#include "base/memory.h"
#include "level/level.h"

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
    {"NO", CUB_NORTH},
    {"SO", CUB_SOUTH},
    {"WE", CUB_WEST},
    {"EA", CUB_EAST},
    {"F", CUB_FLOOR},
    {"C", CUB_CEILING},
    {"R", CUB_RESOLUTION},
    {"S", CUB_SPRITE},
    {"D", CUB_DOOR},
    {"FT", CUB_FLOOR_TEXTURE},
    {"FL", CUB_FLOOR_TEXTURE},
    {"ST", CUB_CEILING_TEXTURE},
    {"CE", CUB_CEILING_TEXTURE},
    {"2", CUB_DIGIT_SPRITE},
    {"3", CUB_DIGIT_SPRITE + 1},
    {"4", CUB_DIGIT_SPRITE + 2},
    {"5", CUB_DIGIT_SPRITE + 3},
    {"6", CUB_DIGIT_SPRITE + 4},
    {"7", CUB_DIGIT_SPRITE + 5},
    {"8", CUB_DIGIT_SPRITE + 6},
    {"9", CUB_DIGIT_SPRITE + 7},
};

#define NOTE(scene, location, ...) \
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

bool cub_scene_has_sign(const char *line)
{
    const int index = find_key(line + strspn(line, blanks));

    return index >= 0 && keys[index].key <= CUB_NORTH && strpbrk(line, "/.") != NULL;
}

/* A row with a stray character is still a row, so that the character gets its message. */
static bool is_row(const char *start)
{
    size_t marks = 0;
    size_t cells = 0;

    if (start[strspn(start, " \t0123456789NSEWDd")] == '\0')
        return find_key(start) < 0 || strpbrk(start, "01") != NULL;
    for (const char *at = start; *at != '\0'; at++) {
        marks += strchr(blanks, *at) == NULL;
        cells += *at == '0' || *at == '1';
    }
    return find_key(start) < 0 && strpbrk(start, "/,") == NULL && 2 * cells > marks;
}

/* Reads digits. A number past `max` comes out as just past it. */
static int read_digits(const char **at, int max)
{
    enum { DECIMAL = 10 };
    int number = 0;

    for (; isdigit((unsigned char)**at); (*at)++)
        number = int_min(number * DECIMAL + **at - '0', max + 1);
    return number;
}

/* Returns NULL, or what is wrong at `*at`. */
static const char *parse_colour(const char **at, Rgb *colour)
{
    int channels[3] = {0};

    for (int i = 0; i < COUNT_OF(channels); i++) {
        const bool last = i == COUNT_OF(channels) - 1;
        const char *start = *at + strspn(*at, blanks);

        *at = start;
        channels[i] = read_digits(at, CHANNEL_MAX);
        if (*at == start || channels[i] > CHANNEL_MAX) {
            *at = start;
            return "expected a number from 0 to 255";
        }
        *at += strspn(*at, blanks);
        if (**at != (last ? '\0' : ','))
            return last ? "expected nothing after the third number" : "expected a comma";
        *at += !last;
    }
    *colour = rgb_pack(channels[0], channels[1], channels[2]);
    return NULL;
}

static void read_colour(CubScene *scene, int line, const char *name, CubElement *element)
{
    const char *at = element->value;

    if (strpbrk(at, "/.") != NULL && strchr(at, ',') == NULL) {
        NOTE(scene, element->location, "a texture for %s is an extension; the exercise wants r,g,b",
             name);
        return;
    }

    const char *fault = parse_colour(&at, &element->colour);
    element->is_colour = fault == NULL;
    if (fault != NULL) {
        NOTE(scene, text_location(scene->text, line, at), "bad colour for %s: %s", name, fault);
        element->value = "";
    }
}

/* Any size will do, since the exercise says to shrink it to the screen. */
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
        NOTE(scene, location, "%s comes after the map has begun; the map must be last", name);
    if (strncmp(start, name, strlen(name)) != 0)
        NOTE(scene, location, "%s must be in capitals", name);
    if (key >= CUB_DOOR)
        NOTE(scene, location, "the element %s is an extension to the exercise", name);
    if (element->value != NULL) {
        NOTE(scene, location, "a second %s; the first is on line %d", name, element->location.line);
        return;
    }

    /* The rest are the frames of an animation. */
    if (key >= CUB_DIGIT_SPRITE)
        value[strcspn(value, blanks)] = '\0';
    *element = (CubElement){value, text_location(scene->text, line, value)};
    if (key == CUB_FLOOR || key == CUB_CEILING)
        read_colour(scene, line, name, element);
    else if (key == CUB_RESOLUTION && !is_resolution(value))
        NOTE(scene, element->location, "R takes a width and a height, both above 0");
    else if (value[0] == '\0')
        NOTE(scene, element->location, "%s needs the path of a texture", name);
}

static void add_row(CubScene *scene, int line)
{
    const TextFile *text = scene->text;

    if (scene->height > 0 && text->lines[line - 1][0] == '\0')
        NOTE(scene, text_location(text, line - 1, text->lines[line - 1]),
             "a blank line inside the map");
    scene->rows = memory_grow(scene->rows, scene->height, sizeof(CubRow));
    scene->rows[scene->height++] = (CubRow){line, (int)strlen(text->lines[line])};
}

static void read_line(CubScene *scene, int line)
{
    enum { MAX_SHOWN = 20 };
    char *start = text_skip_blanks(scene->text->lines[line]);

    if (start[0] == '\0')
        return;
    if (is_row(start))
        add_row(scene, line);
    else if (find_key(start) >= 0)
        read_element(scene, line, start, find_key(start));
    else
        NOTE(scene, text_location(scene->text, line, start),
             "'%.*s' is no element; expected NO, SO, WE, EA, F or C, and a space",
             int_min((int)strcspn(start, blanks), MAX_SHOWN), start);
}

bool cub_scene_is_older_edition(const CubScene *scene)
{
    return scene->elements[CUB_RESOLUTION].value != NULL ||
           scene->elements[CUB_SPRITE].value != NULL;
}

static void note_missing(const CubScene *scene, FileLocation location)
{
    const CubKey last = cub_scene_is_older_edition(scene) ? CUB_SPRITE : CUB_CEILING;

    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (keys[i].key <= last && scene->elements[keys[i].key].value == NULL)
            NOTE(scene, location, "the element %s is missing", keys[i].name);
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

    const FileLocation location = {
        text->path, scene->height > 0 ? scene->rows[0].line + 1 : text->line_count, 1};
    note_missing(scene, location);
    if (scene->height == 0)
        return error_at(error, location, "there is no map");

    scene->pitch = is_spaced(scene) ? 2 : 1;
    if (scene->pitch > 1)
        NOTE(scene, location, "a space between cells is an extension to the exercise");
    for (int y = 0; y < scene->height; y++)
        scene->width =
            int_max(scene->width, (scene->rows[y].length + scene->pitch - 1) / scene->pitch);
    return int_max(scene->width, scene->height) <= LEVEL_MAX_SIDE ||
           error_at(error, location, "the map is too large: the limit is %dx%d", LEVEL_MAX_SIDE,
                    LEVEL_MAX_SIDE);
}

void cub_scene_free(CubScene *scene)
{
    free(scene->rows);
    *scene = (CubScene){0};
}

char cub_scene_cell(const CubScene *scene, TileCoord coord)
{
    const int offset = coord.x * scene->pitch;

    if (coord.y < 0 || coord.y >= scene->height || offset < 0 ||
        offset >= scene->rows[coord.y].length)
        return ' ';
    return scene->text->lines[scene->rows[coord.y].line][offset];
}

FileLocation cub_scene_location(const CubScene *scene, TileCoord coord)
{
    return (FileLocation){scene->text->path, scene->rows[coord.y].line + 1,
                          coord.x * scene->pitch + 1};
}
