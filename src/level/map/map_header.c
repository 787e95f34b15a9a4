#include "level/map/map_header.h"

#include "base/utf8.h"

#include <string.h>
#include <strings.h>

static const char signature[] = "dimhall-map";

/* The settings that name a picture come first. */
typedef enum {
    SET_FLOOR,
    SET_CEILING,
    SET_WALL,
    SET_FRAME,
    SET_NAME,
    SET_AMBIENT,
    SET_STORY,
    SET_PAR,
    SET_MUSIC,
} Key;

enum { ART_KEYS = SET_NAME, DEFAULT_AMBIENT = 0x8A8682 };

static const char *const key_names[] = {"floor",   "ceiling", "wall", "frame", "name",
                                        "ambient", "story",   "par",  "music", NULL};
static const char *const default_art[ART_KEYS] = {"floor-flags", "ceiling-rock", "stone",
                                                  "door-frame"};

typedef struct {
    const TextFile *text;
    const ArtSource *art;
    Legend *legend;
    Error *error;
    bool given[COUNT_OF(key_names)];
} Reader;

static ArtId *art_slot(Level *level, Key key)
{
    ArtId *const slots[ART_KEYS] = {&level->outside.floor, &level->outside.ceiling,
                                    &level->outside.wall, &level->door_frame};

    return slots[key];
}

static bool apply_setting(const Reader *reader, Key key, const char *value, FileLocation location)
{
    Level *level = reader->art->level;
    int music = 0;

    switch (key) {
    case SET_NAME:
        level_set_name(level, value);
        return true;
    case SET_AMBIENT:
        return rgb_parse(value, &level->ambient) ||
               error_at(reader->error, location, "'%s' is not a colour; write #RRGGBB", value);
    case SET_STORY:
        return note_set(&level->story, value, location, reader->error);
    case SET_PAR:
        return text_to_int(value, 0, LEVEL_MAX_PAR, &level->par) ||
               error_at(reader->error, location, "par is seconds, from 0 to %d, not '%s'",
                        LEVEL_MAX_PAR, value);
    case SET_MUSIC:
        if (!text_choose_word(value, music_names, &music, location, reader->error))
            return false;
        level->music = (LevelMusic)music;
        return true;
    default:
        return art_load(reader->art, value, location, art_slot(level, key), reader->error);
    }
}

static bool read_setting(Reader *reader, int index, const char *name, const char *value)
{
    const FileLocation name_location = text_location(reader->text, index, name);
    const int key = text_find_word(name, key_names);

    if (key < 0)
        return error_at(reader->error, name_location,
                        "unknown setting '%s'; a legend line starts with one character", name);
    if (reader->given[key])
        return error_at(reader->error, name_location, "'%s' is set twice", name);
    reader->given[key] = true;

    return apply_setting(reader, (Key)key, value, text_location(reader->text, index, value));
}

/* '#' starts a comment, unless it is being given a meaning. */
static bool is_comment(char *line)
{
    return line[0] == '#' && *text_skip_blanks(line + 1) != '=';
}

static bool read_line(Reader *reader, int index)
{
    char *line = text_skip_blanks(reader->text->lines[index]);
    const FileLocation location = text_location(reader->text, index, line);
    char *key = NULL;
    char *value = NULL;
    wchar_t symbols[3];

    if (*line == '\0' || is_comment(line))
        return true;
    if (!text_split_setting(line, &key, &value))
        return error_at(reader->error, location, "expected 'key = value', or the line 'grid'");
    if (utf8_decode(strcasecmp(key, "space") == 0 ? " " : key, symbols, COUNT_OF(symbols)) > 1)
        return read_setting(reader, index, key, value);

    LegendEntry entry = {.symbol = symbols[0]};
    return legend_parse_entry(&entry, reader->text, index, value, reader->art, reader->error) &&
           legend_add(reader->legend, &entry, location, reader->error);
}

static bool check_version(const TextFile *text, int index, Error *error)
{
    char *number = text_skip_blanks(text_skip_blanks(text->lines[index]) + strlen(signature));
    const FileLocation location = text_location(text, index, number);
    int version = 0;

    if (!text_to_int(number, 1, INT32_MAX, &version))
        return error_at(error, location, "expected a version, as in '%s %d'", signature,
                        MAP_VERSION);
    if (version > MAP_VERSION)
        return error_at(error, location, "map version %d needs a newer dimhall; this one reads %d",
                        version, MAP_VERSION);
    return true;
}

/* The first line that begins with `word` as a whole word, or is nothing else if `alone`; or -1. */
static int find_line(const TextFile *text, const char *word, bool alone)
{
    const size_t size = strlen(word);

    for (int i = 0; i < text->line_count; i++) {
        const char *line = text_skip_blanks(text->lines[i]);

        if (strncasecmp(line, word, size) == 0 && strchr(alone ? "" : " \t", line[size]) != NULL)
            return i;
    }
    return -1;
}

static bool apply_defaults(const Reader *reader)
{
    Level *level = reader->art->level;

    level->outside.kind = TILE_WALL;
    if (!reader->given[SET_AMBIENT])
        level->ambient = DEFAULT_AMBIENT;
    if (level->name[0] == '\0')
        level_name_after_file(level, reader->text->path);
    for (int key = 0; key < ART_KEYS; key++) {
        if (!reader->given[key] &&
            !art_load(reader->art, default_art[key], location_start(reader->text->path),
                      art_slot(level, (Key)key), reader->error))
            return false;
    }
    return true;
}

bool map_header_read(const TextFile *text, const ArtSource *art, Legend *legend, int *grid_line,
                     Error *error)
{
    Reader reader = {.text = text, .art = art, .legend = legend, .error = error};
    const int first = find_line(text, signature, false);
    const int last = find_line(text, "grid", true);

    if (first >= 0 && !check_version(text, first, error))
        return false;
    if (first > last)
        return error_at(error, text_location(text, first, text->lines[first]),
                        "the header must end with the line 'grid'");

    /* Whatever stands above the signature is a title. */
    for (int i = first + 1; i < last; i++) {
        if (!read_line(&reader, i))
            return false;
    }
    *grid_line = last + 1;
    return apply_defaults(&reader);
}
