#include "formats/map/map_header.h"

#include "level/level_rules.h"
#include "level/rules/rule_reader.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum {
    SETTING_FLOOR,
    SETTING_CEILING,
    SETTING_WALL,
    SETTING_FRAME,
    SETTING_NAME,
    SETTING_AMBIENT,
    SETTING_STORY,
    SETTING_PAR,
    SETTING_MUSIC,
    SETTING_AUTHOR,
    SETTING_SKY,
    SETTING_MOON,
    SETTING_GOAL,
    SETTING_RULES,
    SETTING_COUNT,
} MapSetting;

enum { DEFAULT_AMBIENT = 0x8A8682, DEFAULT_MOON = 1 };

const char *const map_moon_names[] = {"east", "south-east", "south", "south-west",
                                      "west", "north-west", "north", "north-east",
                                      "none", NULL};

static const char *const setting_names[SETTING_COUNT + 1] = {
    [SETTING_FLOOR] = "floor",   [SETTING_CEILING] = "ceiling", [SETTING_WALL] = "wall",
    [SETTING_FRAME] = "frame",   [SETTING_NAME] = "name",       [SETTING_AMBIENT] = "ambient",
    [SETTING_STORY] = "story",   [SETTING_PAR] = "par",         [SETTING_MUSIC] = "music",
    [SETTING_AUTHOR] = "author", [SETTING_SKY] = "sky",         [SETTING_MOON] = "moon",
    [SETTING_GOAL] = "goal",     [SETTING_RULES] = "rules",
};

/* NULL for a setting that does not name art. */
static const char *const default_art[SETTING_COUNT] = {
    [SETTING_FLOOR] = "floor-flags",
    [SETTING_CEILING] = "ceiling-rock",
    [SETTING_WALL] = "stone",
    [SETTING_FRAME] = "door-frame",
};

typedef struct {
    const TextFile *text;
    const ArtSource *art;
    Legend *legend;
    Faults *faults;
    Error *error; /* of the line being read */
    bool given[SETTING_COUNT];
} Reader;

/* Where the level keeps the art that a setting names. */
static ArtId *art_slot(Level *level, MapSetting setting)
{
    ArtId *const slots[SETTING_COUNT] = {
        [SETTING_FLOOR] = &level->outside.floor, [SETTING_CEILING] = &level->outside.ceiling,
        [SETTING_WALL] = &level->outside.wall,   [SETTING_FRAME] = &level->door_frame,
        [SETTING_SKY] = &level->sky_art,
    };

    assert(slots[setting] != NULL);
    return slots[setting];
}

/* Reads "90" or "1:30". */
static bool parse_par(const char *value, int *par_seconds)
{
    enum { DECIMAL = 10, SECONDS_DIGITS = 2 };
    char *end = NULL;
    const long minutes = strtol(value, &end, DECIMAL);
    int seconds = 0;

    if (*end != ':')
        return text_to_int(value, 0, LEVEL_MAX_PAR_SECONDS, par_seconds);
    if (!isdigit((unsigned char)value[0]) || minutes > LEVEL_MAX_PAR_SECONDS / SECONDS_PER_MINUTE)
        return false;
    if (strspn(end + 1, "0123456789") != SECONDS_DIGITS ||
        !text_to_int(end + 1, 0, SECONDS_PER_MINUTE - 1, &seconds))
        return false;
    *par_seconds = (int)minutes * SECONDS_PER_MINUTE + seconds;
    return true;
}

static bool add_goal(const Reader *reader, char *value, FileLocation location)
{
    Level *level = reader->art->level;
    const int count = level->goal_count;

    if (count == LEVEL_MAX_GOALS)
        return error_at(reader->error, location, "too many goals: the limit is %d",
                        LEVEL_MAX_GOALS);
    if (count > 0 && level->goals[count - 1].until.hears == NO_SIGNAL)
        return error_at(reader->error, location,
                        "this goal would never show, since the one before has no until=");
    if (!legend_parse_goal(reader->legend, &level->goals[count], value, location, reader->error))
        return false;
    level->goal_count++;
    return true;
}

static bool set_rule_changes(const Reader *reader, const char *value, FileLocation location)
{
    Level *level = reader->art->level;
    RuleSet tried = *level_rules(level);

    if (reader->legend->is_old)
        return error_at(reader->error, location, "rules need version 3; change the first line");
    if (strlen(value) >= RULE_CHANGES_CAPACITY)
        return error_at(reader->error, location, "the rules are over %d bytes",
                        RULE_CHANGES_CAPACITY - 1);
    if (!rule_reader_change(&tried, value, location, reader->error))
        return false;
    snprintf(level->rule_changes, sizeof level->rule_changes, "%s", value);
    level_rules_derive(level);
    return true;
}

static bool apply_setting(const Reader *reader, MapSetting setting, char *value,
                          FileLocation location)
{
    Level *level = reader->art->level;
    int music = 0;

    switch (setting) {
    case SETTING_NAME:
        level_set_name(level, value);
        return true;
    case SETTING_AMBIENT:
        if (!rgb_parse(value, &level->ambient))
            return error_at(reader->error, location, "'%s' is not a colour; write #RRGGBB", value);
        return true;
    case SETTING_STORY:
        return legend_parse_note(&level->story, value, location, reader->error);
    case SETTING_PAR:
        if (!parse_par(value, &level->par_seconds))
            return error_at(reader->error, location,
                            "par is seconds, from 0 to %d, or a time such as 1:30, not '%s'",
                            LEVEL_MAX_PAR_SECONDS, value);
        return true;
    case SETTING_MUSIC:
        if (!text_choose_word(value, music_names, &music, location, reader->error))
            return false;
        level->music = (LevelMusic)music;
        return true;
    case SETTING_MOON:
        return text_choose_word(value, map_moon_names, &level->moon, location, reader->error);
    case SETTING_GOAL:
        return add_goal(reader, value, location);
    case SETTING_RULES:
        return set_rule_changes(reader, value, location);
    case SETTING_AUTHOR: /* for whoever reads the file */
        return true;
    default:
        return art_load(reader->art, value, location, art_slot(level, setting), reader->error);
    }
}

/* `prose` has lost its comment, so a # that is left in it may have been meant as one. */
static void advise_on_prose(const Reader *reader, int index, const char *prose)
{
    const char *hash = strstr(prose, " # ");

    if (hash != NULL && warnings_want_advice(reader->faults->warnings))
        warnings_add(reader->faults->warnings, WARNING_ADVICE,
                     text_location(reader->text, index, hash + 1),
                     "this # is part of the text; put two spaces before it to begin a comment");
}

static bool read_setting(Reader *reader, int index, const char *name, char *value)
{
    const FileLocation name_location = text_location(reader->text, index, name);
    const int key = text_find_word(name, setting_names);

    if (key < 0)
        return error_at(reader->error, name_location,
                        "unknown setting '%s'; a legend line starts with one character", name);
    if (reader->given[key] && key != SETTING_GOAL)
        return error_at(reader->error, name_location, "'%s' is set twice", name);
    reader->given[key] = true;
    advise_on_prose(reader, index, value);
    return apply_setting(reader, (MapSetting)key, value, text_location(reader->text, index, value));
}

static bool read_legend_entry(const Reader *reader, wchar_t symbol, int index, char *value,
                              FileLocation location)
{
    LegendEntry entry = {.symbol = symbol};
    Error ignored;

    if (legend_parse_entry(reader->legend, &entry, reader->text, index, value, reader->art,
                           reader->error))
        return legend_add(reader->legend, &entry, location, reader->error);

    /* So that the character is not blamed again where the grid has it. */
    legend_add(reader->legend, &(LegendEntry){.symbol = symbol}, location, &ignored);
    reader->faults->has_stand_ins = true;
    return false;
}

static bool read_line(Reader *reader, int index, const MapLine *line)
{
    if (line->kind == MAP_LINE_SETTING)
        return read_setting(reader, index, line->key, line->value);
    if (line->kind == MAP_LINE_REMARK)
        return true;

    const FileLocation location = text_location(reader->text, index, line->key);
    if (line->kind == MAP_LINE_LEGEND)
        return read_legend_entry(reader, line->symbol, index, line->value, location);
    return error_at(reader->error, location, "expected 'key = value', or the line 'grid'");
}

static bool apply_defaults(const ArtSource *art, const bool given[SETTING_COUNT], Error *error)
{
    Level *level = art->level;

    level->outside.kind = TILE_WALL;
    level->has_sky_art = given[SETTING_SKY];
    if (!given[SETTING_MOON])
        level->moon = DEFAULT_MOON;
    if (!given[SETTING_AMBIENT])
        level->ambient = DEFAULT_AMBIENT;
    if (level->name[0] == '\0')
        level_name_after_file(level, art->level_path);
    for (MapSetting setting = 0; setting < SETTING_COUNT; setting++) {
        if (given[setting] || default_art[setting] == NULL)
            continue;
        if (!art_load(art, default_art[setting], file_location_start(art->level_path),
                      art_slot(level, setting), error))
            return false;
    }
    return true;
}

bool map_header_apply_defaults(const ArtSource *art, Error *error)
{
    const bool none_given[SETTING_COUNT] = {false};

    return apply_defaults(art, none_given, error);
}

bool map_header_read(const MapText *text, const ArtSource *art, Legend *legend, Faults *faults)
{
    Error fault;
    Reader reader = {
        .text = text->file, .art = art, .legend = legend, .faults = faults, .error = &fault};

    legend->is_old = text->is_old;
    if (text->signature_line != MAP_NO_LINE &&
        !map_text_check_version(text->file, text->signature_line, MAP_SIGNATURE, MAP_VERSION,
                                &fault))
        return faults_add_last(faults, &fault);
    if (text->grid_line == MAP_NO_LINE) {
        faults_add_at(faults, (FileLocation){text->file->path, text->signature_line + 1, 1},
                      "the header must end with the line 'grid'");
        return false;
    }
    for (int i = text->signature_line + 1; i < text->grid_line; i++) {
        if (!read_line(&reader, i, &text->header[i]) && !faults_add(faults, &fault))
            return false;
    }
    if (!apply_defaults(art, reader.given, &fault))
        return faults_add_last(faults, &fault);
    return true;
}

static bool grid_has(const MapRows *rows, wchar_t symbol)
{
    for (int y = 0; y < rows->count; y++) {
        for (int x = 0; x < rows->width; x++) {
            if (map_rows_symbol(rows, (TileCoord){x, y}) == symbol)
                return true;
        }
    }
    return false;
}

bool map_header_add_shared(const Episode *episode, const MapRows *rows, const ArtSource *art,
                           Legend *legend, Faults *faults)
{
    Error fault;
    const Reader reader = {
        .text = &episode->file, .art = art, .legend = legend, .faults = faults, .error = &fault};

    for (int i = 0; i < episode->line_count; i++) {
        const EpisodeLine *line = &episode->lines[i];

        if (line->kind == EPISODE_LEGEND && legend_find(legend, line->symbol) == NULL &&
            grid_has(rows, line->symbol) &&
            !read_legend_entry(&reader, line->symbol, i, line->value,
                               text_location(&episode->file, i, line->key)) &&
            !faults_add(faults, &fault))
            return false;
    }
    return true;
}
