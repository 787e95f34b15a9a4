#include "level/level_save.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "level/actor_art.h"

#include <stdlib.h>

static Rgb mean_colour(const Image *image)
{
    enum { MOST_SAMPLES = 1024 };
    const int area = image->width * image->height;
    RgbSum sum = {0};

    for (int i = 0; i < area; i += 1 + area / MOST_SAMPLES)
        rgb_sum_add(&sum, image_at(image, i), image_at(image, i) != 0);
    return rgb_sum_mean(sum);
}

typedef struct {
    char name[LEVEL_NAME_CAPACITY];
    Rgb colour;
} Swatch;

static void walk_art(Archive *archive, Level *level, const ArtSource *source)
{
    const Field fields[] = {FIELD("rgb", Swatch, colour, 0, RGB_WHITE)};
    int count = level->art_count;

    archive_count(archive, "art", &count, LEVEL_MOST_ART);
    for (int i = 0; i < count && !archive->failed; i++) {
        Swatch swatch = {0};

        if (source == NULL) {
            snprintf(swatch.name, sizeof swatch.name, "%s", level->art[i].name);
            swatch.colour = mean_colour(&level->art[i].image);
        }
        archive_text(archive, "picture", swatch.name, sizeof swatch.name);
        archive_rows(archive, TABLE("colour", Swatch, fields), &swatch, 1);
        if (source != NULL)
            art_add_or_stand_in(source, swatch.name, swatch.colour);
    }

    const Field sides[] = {
        FIELD("east", Art, faces[EAST], 0, count - 1),
        FIELD("south", Art, faces[SOUTH], 0, count - 1),
        FIELD("west", Art, faces[WEST], 0, count - 1),
        FIELD("north", Art, faces[NORTH], 0, count - 1),
        FIELD("shaded", Art, is_shaded, 0, 1),
    };
    archive_rows(archive, TABLE("faces", Art, sides), level->art, level->art_count);
}

static void walk_words(Archive *archive, const char *name, char *words, size_t capacity)
{
    archive_text(archive, name, words, capacity);
    if (archive_is_reading(archive))
        utf8_make_printable(words);
}

static void walk_notes(Archive *archive, Level *level)
{
    walk_words(archive, "name", level->name, sizeof level->name);
    walk_words(archive, "story", level->story.text, sizeof level->story.text);
    archive_count(archive, "notes", &level->note_count, LEVEL_MOST_NOTES);
    if (archive_is_reading(archive))
        level->notes = NEW(Note, level->note_count);
    for (int i = 0; i < level->note_count; i++)
        walk_words(archive, "note", level->notes[i].text, sizeof level->notes[i].text);
}

static void walk_plan(Archive *archive, Level *level)
{
    const int last_art = level->art_count - 1;
    const Field plan[] = {
        FIELD("width", Level, width, 1, LEVEL_MOST_SIDE),
        FIELD("height", Level, height, 1, LEVEL_MOST_SIDE),
        FIELD("ambient", Level, ambient, 0, RGB_WHITE),
        FIELD("frame", Level, door_frame, 0, last_art),
        FIELD("wall", Level, outside.wall, 0, last_art),
        FIELD("floor", Level, outside.floor, 0, last_art),
        FIELD("ceiling", Level, outside.ceiling, 0, last_art),
        FIELD("music", Level, mood, 0, MOOD_COUNT - 1),
        FIELD("par", Level, par, 0, LEVEL_MOST_PAR),
        FIELD("onward", Level, onward_floor, LEADS_OUT, INT16_MAX),
        FIELD("secret", Level, secret_floor, LEADS_OUT, INT16_MAX),
        FIELD("boss", Level, ends_with_boss, 0, 1),
    };
    const Field tile[] = {
        FIELD("kind", Tile, kind, TILE_FLOOR, TILE_SECRET),
        FIELD("lock", Tile, lock, 0, LOCK_COUNT - 1),
        FIELD("exit", Tile, exit, 0, EXIT_COUNT - 1),
        FIELD("axis", Tile, axis, AXIS_ANY, AXIS_NORTH_SOUTH),
        FIELD("turn", Tile, turn, 0, HEADING_COUNT),
        FIELD("note", Tile, note, 0, level->note_count),
        FIELD("wall", Tile, wall, 0, last_art),
        FIELD("floor", Tile, floor, 0, last_art),
        FIELD("ceiling", Tile, ceiling, 0, last_art),
    };

    archive_rows(archive, TABLE("level", Level, plan), level, 1);
    if (archive_is_reading(archive))
        level->tiles = NEW(Tile, level->width * level->height);
    archive_rows(archive, TABLE("tiles", Tile, tile), level->tiles, level->width * level->height);
}

static void walk_contents(Archive *archive, Level *level)
{
    const Field start[] = {SPOT_FIELDS(Level, start, level),
                           FIELD("facing", Level, facing, EAST, NORTH)};
    const Field thing[] = {
        SPOT_FIELDS(Thing, spot, level),
        FIELD("art", Thing, art, 0, level->art_count - 1),
        FIELD("facing", Thing, facing, EAST, NORTH),
        FIELD("blocks", Thing, blocks, 0, 1),
        FIELD("light", Thing, light, 0, RGB_WHITE),
    };
    const Field light[] = {SPOT_FIELDS(Light, spot, level),
                           FIELD("rgb", Light, colour, 0, RGB_WHITE)};
    const Field pickup[] = {SPOT_FIELDS(Pickup, spot, level),
                            FIELD("kind", Pickup, kind, 0, ITEM_COUNT - 1)};
    const Field post[] = {
        SPOT_FIELDS(Post, spot, level),
        FIELD("kind", Post, kind, 0, ENEMY_COUNT - 1),
        FIELD("stance", Post, stance, 0, STANCE_COUNT - 1),
        FIELD("facing", Post, facing, EAST, NORTH),
        FIELD("skill", Post, least_skill, SKILL_LEAST, SKILL_MOST),
    };

    archive_rows(archive, TABLE("start", Level, start), level, 1);
    level->things = archive_list(archive, TABLE("things", Thing, thing), level->things,
                                 &level->thing_count, LEVEL_MOST_THINGS);
    level->lights = archive_list(archive, TABLE("lights", Light, light), level->lights,
                                 &level->light_count, LEVEL_MOST_LIGHTS);
    level->pickups = archive_list(archive, TABLE("pickups", Pickup, pickup), level->pickups,
                                  &level->pickup_count, LEVEL_MOST_PICKUPS);
    level->posts = archive_list(archive, TABLE("posts", Post, post), level->posts,
                                &level->post_count, LEVEL_MOST_POSTS);
}

/* `source` is NULL when writing. */
static void walk(Archive *archive, Level *level, const ArtSource *source)
{
    walk_notes(archive, level);
    walk_art(archive, level, source);
    walk_plan(archive, level);
    walk_contents(archive, level);
}

void record_write(Archive *archive, const Level *level)
{
    Level copy = *level;

    walk(archive, &copy, NULL);
}

bool record_read(Archive *archive, const ArtSource *source)
{
    Level *level = source->level;

    walk(archive, level, source);
    level->outside.kind = TILE_WALL;
    if (archive->failed ||
        !archive_require(archive, level_count_tiles(level, TILE_DOOR) <= LEVEL_MOST_DOORS,
                         "it has too many doors"))
        return false;
    archive->failed = !roster_load(source, archive->error);
    return !archive->failed;
}
