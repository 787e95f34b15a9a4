#include "level/level_save.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "level/actor_art.h"
#include "level/heights.h"
#include "level/level_rules.h"
#include "level/mechanisms.h"

#include <assert.h>
#include <stdlib.h>

static void describe_art(Archive *archive, Level *level, const ArtSource *source)
{
    const ArchiveField fields[] = {FIELD("rgb", StoredArt, colour, 0, RGB_WHITE),
                                   FIELD_SINCE(5, 0, "content", StoredArt, content, 0, INT64_MAX)};
    int count = level->art_count;

    archive_count(archive, "art", &count, LEVEL_MAX_ART);
    for (int i = 0; i < count && !archive->failed; i++) {
        StoredArt stored = {0};

        if (!archive_is_reading(archive)) {
            snprintf(stored.name, sizeof stored.name, "%s", level->art[i].name);
            stored.colour = image_mean_colour(&level->art[i].image);
            stored.content = level->art[i].content;
        }
        archive_text(archive, "picture", stored.name, sizeof stored.name);
        archive_rows(archive, TABLE("colour", StoredArt, fields), &stored, 1);
        if (archive_is_reading(archive))
            art_restore(source, &stored);
    }

    const ArchiveField faces[] = {
        FIELD("east", Art, faces[EAST], 0, count - 1),
        FIELD("south", Art, faces[SOUTH], 0, count - 1),
        FIELD("west", Art, faces[WEST], 0, count - 1),
        FIELD("north", Art, faces[NORTH], 0, count - 1),
        FIELD("shaded", Art, is_shaded, 0, 1),
    };
    archive_rows(archive, TABLE("faces", Art, faces), level->art, level->art_count);
}

static void describe_printable_text(Archive *archive, const char *name, char *text, size_t capacity)
{
    archive_text(archive, name, text, capacity);
    if (archive_is_reading(archive))
        utf8_make_printable(text);
}

static void describe_texts(Archive *archive, Level *level)
{
    describe_printable_text(archive, "name", level->name, sizeof level->name);
    describe_printable_text(archive, "story", level->story.text, sizeof level->story.text);
    archive_count(archive, "notes", &level->note_count, LEVEL_MAX_NOTES);
    if (archive_is_reading(archive))
        level->notes = NEW(Note, level->note_count);
    for (int i = 0; i < level->note_count; i++)
        describe_printable_text(archive, "note", level->notes[i].text, sizeof level->notes[i].text);
}

static void describe_settings_and_tiles(Archive *archive, Level *level)
{
    const int last_art = level->art_count - 1;
    const ArchiveField settings[] = {
        FIELD("width", Level, width, 1, LEVEL_MAX_SIDE),
        FIELD("height", Level, height, 1, LEVEL_MAX_SIDE),
        FIELD("ambient", Level, ambient, 0, RGB_WHITE),
        FIELD("frame", Level, door_frame, 0, last_art),
        FIELD("wall", Level, outside.wall, 0, last_art),
        FIELD("floor", Level, outside.floor, 0, last_art),
        FIELD("ceiling", Level, outside.ceiling, 0, last_art),
        FIELD("music", Level, music, 0, MUSIC_COUNT - 1),
        FIELD("par", Level, par_seconds, 0, LEVEL_MAX_PAR_SECONDS),
        FIELD("onward", Level, onward_floor, LEADS_OUT, INT16_MAX),
        FIELD("secret", Level, secret_floor, LEADS_OUT, INT16_MAX),
        FIELD("boss", Level, ends_with_boss, 0, 1),
        FIELD_SINCE(3, NO_MOON, "moon", Level, moon, 0, NO_MOON),
        FIELD_SINCE(3, 0, "has-sky", Level, has_sky_art, 0, 1),
        FIELD_SINCE(3, 0, "sky", Level, sky_art, 0, last_art),
    };
    const ArchiveField tile[] = {
        FIELD("kind", Tile, kind, TILE_FLOOR, TILE_GRATE),
        FIELD("lock", Tile, lock, 0, LOCK_COUNT - 1),
        FIELD("exit", Tile, exit, 0, EXIT_COUNT - 1),
        FIELD("axis", Tile, axis, AXIS_ANY, AXIS_NORTH_SOUTH),
        FIELD("turn", Tile, patrol_heading, 0, HEADING_COUNT),
        FIELD("note", Tile, note, 0, level->note_count),
        FIELD("wall", Tile, wall, 0, last_art),
        FIELD("floor", Tile, floor, 0, last_art),
        FIELD("ceiling", Tile, ceiling, 0, last_art),
        FIELD_SINCE(2, HAZARD_NONE, "hazard", Tile, hazard, 0, HAZARD_COUNT - 1),
        FIELD_SINCE(3, 0, "low", Tile, floor_height, 0, LEVEL_MAX_HEIGHT),
        FIELD_SINCE(3, CEILING_USUAL, "high", Tile, ceiling_height, 0, CEILING_SKY),
        FIELD_SINCE(3, 0, "holes", Tile, is_see_through, 0, 1),
        FIELD_SINCE(3, 0, "side", Tile, side, 0, last_art),
        FIELD_SINCE(3, FOOTING_PLAIN, "footing", Tile, footing, 0, FOOTING_COUNT - 1),
        FIELD_SINCE(3, 0, "oil", Tile, has_oil, 0, 1),
    };

    archive_rows(archive, TABLE("level", Level, settings), level, 1);
    if (archive_is_reading(archive))
        level->tiles = NEW(Tile, level->width * level->height);
    archive_rows(archive, TABLE("tiles", Tile, tile), level->tiles, level->width * level->height);
}

static void describe_contents(Archive *archive, Level *level)
{
    const ArchiveField start[] = {COORD_FIELDS(Level, start, level),
                                  FIELD("facing", Level, facing, EAST, NORTH)};
    const ArchiveField prop[] = {
        COORD_FIELDS(Prop, coord, level),
        FIELD("art", Prop, art, 0, level->art_count - 1),
        FIELD("facing", Prop, facing, EAST, NORTH),
        FIELD("blocks", Prop, blocks, 0, 1),
        FIELD("light", Prop, light, 0, RGB_WHITE),
        FIELD_SINCE(5, 0, "size", Prop, size_percent, 0, PROP_MAX_PERCENT),
    };
    const ArchiveField light[] = {COORD_FIELDS(Light, coord, level),
                                  FIELD("rgb", Light, colour, 0, RGB_WHITE)};
    const ArchiveField item_spawn[] = {COORD_FIELDS(ItemSpawn, coord, level),
                                       FIELD("kind", ItemSpawn, kind, 0, ITEM_COUNT - 1)};
    const ArchiveField enemy_spawn[] = {
        COORD_FIELDS(EnemySpawn, coord, level),
        FIELD("kind", EnemySpawn, kind, 0, ENEMY_KIND_LIMIT - 1),
        FIELD("stance", EnemySpawn, stance, 0, STANCE_COUNT - 1),
        FIELD("facing", EnemySpawn, facing, EAST, NORTH),
        FIELD("skill", EnemySpawn, min_skill, MIN_SKILL, MAX_SKILL),
        FIELD_SINCE(5, DROPS_AS_ITS_KIND, "drop", EnemySpawn, drop, DROPS_NOTHING, ITEM_COUNT),
    };

    archive_rows(archive, TABLE("start", Level, start), level, 1);
    level->props = archive_list(archive, TABLE("things", Prop, prop), level->props,
                                &level->prop_count, LEVEL_MAX_PROPS);
    level->lights = archive_list(archive, TABLE("lights", Light, light), level->lights,
                                 &level->light_count, LEVEL_MAX_LIGHTS);
    level->item_spawns =
        archive_list(archive, TABLE("pickups", ItemSpawn, item_spawn), level->item_spawns,
                     &level->item_spawn_count, LEVEL_MAX_ITEM_SPAWNS);
    level->enemy_spawns =
        archive_list(archive, TABLE("posts", EnemySpawn, enemy_spawn), level->enemy_spawns,
                     &level->enemy_spawn_count, LEVEL_MAX_ENEMY_SPAWNS);
}

static void describe_lamps(Archive *archive, Level *level)
{
    const ArchiveField fields[] = {
        FIELD_SINCE(2, 0, "column", LampSpawn, coord.x, 0, level->width - 1),
        FIELD_SINCE(2, 0, "row", LampSpawn, coord.y, 0, level->height - 1),
        FIELD_SINCE(2, 0, "kind", LampSpawn, kind, 0, LAMP_KIND_COUNT - 1),
        FIELD_SINCE(2, 0, "rgb", LampSpawn, colour, 0, RGB_WHITE),
        FIELD_SINCE(2, 0, "lit", LampSpawn, is_lit, 0, 1),
    };

    level->lamp_spawns =
        archive_list(archive, TABLE("lamp-posts", LampSpawn, fields), level->lamp_spawns,
                     &level->lamp_spawn_count, LEVEL_MAX_LAMP_SPAWNS);
}

static void describe_mechanisms(Archive *archive, Level *level)
{
    const ArchiveField fields[] = {
        FIELD_SINCE(3, 0, "column", Mechanism, coord.x, 0, level->width - 1),
        FIELD_SINCE(3, 0, "row", Mechanism, coord.y, 0, level->height - 1),
        FIELD_SINCE(3, 0, "kind", Mechanism, kind, 0, MECHANISM_KIND_COUNT - 1),
        FIELD_SINCE(3, 0, "sends", Mechanism, sends, 0, LEVEL_MAX_SIGNALS),
        FIELD_SINCE(3, 0, "hears", Mechanism, hears, 0, LEVEL_MAX_SIGNALS),
        FIELD_SINCE(3, 0, "all", Mechanism, needs_all, 0, 1),
        FIELD_SINCE(3, 0, "open", Mechanism, begins_open, 0, 1),
        FIELD_SINCE(3, 0, "to", Mechanism, to_height, 0, LEVEL_MAX_HEIGHT),
        FIELD_SINCE(3, 0, "pen", Mechanism, is_pen, 0, 1),
        FIELD_SINCE(3, 0, "after", Mechanism, delay_seconds, 0, LEVEL_MAX_DELAY_SECONDS),
    };

    level->mechanisms =
        archive_list(archive, TABLE("mechanisms", Mechanism, fields), level->mechanisms,
                     &level->mechanism_count, LEVEL_MAX_MECHANISMS);
}

static void describe_goals(Archive *archive, Level *level)
{
    const ArchiveField fields[] = {
        FIELD_SINCE(3, 0, "hears", LevelGoal, until.hears, 0, LEVEL_MAX_SIGNALS),
        FIELD_SINCE(3, 0, "all", LevelGoal, until.needs_all, 0, 1),
        FIELD_SINCE(3, 0, "after", LevelGoal, until.delay_seconds, 0, LEVEL_MAX_DELAY_SECONDS),
    };

    archive_count_since(archive, 3, 0, "goals", &level->goal_count, LEVEL_MAX_GOALS);
    for (LevelGoal *goal = level->goals; goal < level->goals + level->goal_count; goal++) {
        describe_printable_text(archive, "goal", goal->text, sizeof goal->text);
        archive_rows(archive, TABLE("until", LevelGoal, fields), goal, 1);
    }
}

static void describe_episode(Archive *archive, Level *level)
{
    const ArchiveField floor[] = {{.name = "floor",
                                   .size = sizeof(int),
                                   .min = LEADS_OUT,
                                   .max = INT16_MAX,
                                   .since_version = 5}};

    archive_text_since(archive, 5, "", "episode-rules", level->episode_rules,
                       sizeof level->episode_rules);
    archive_count_since(archive, 5, 0, "named-exits", &level->named_floor_count,
                        LEVEL_MAX_NAMED_EXITS);
    archive_rows(archive, TABLE("leads-to", int, floor), level->named_floors,
                 level->named_floor_count);
}

static bool are_ceilings_above_floors(const Level *level)
{
    for (int i = 0; i < level->width * level->height; i++) {
        if (!tile_has_room(&level->tiles[i]))
            return false;
    }
    return true;
}

/* `source` is NULL when writing. */
static void describe_level(Archive *archive, Level *level, const ArtSource *source)
{
    describe_texts(archive, level);
    describe_art(archive, level, source);
    describe_settings_and_tiles(archive, level);
    describe_contents(archive, level);
    describe_lamps(archive, level);
    describe_mechanisms(archive, level);
    describe_goals(archive, level);
    archive_text_since(archive, 4, "", "rule-changes", level->rule_changes,
                       sizeof level->rule_changes);
    describe_episode(archive, level);
    if (archive->failed)
        return;
    archive_require(archive, level_count_tiles(level, TILE_DOOR) <= LEVEL_MAX_DOORS,
                    "it has too many doors");
    archive_require(archive, are_ceilings_above_floors(level), "a ceiling is not above its floor");
}

void level_save_write(Archive *archive, const Level *level)
{
    Level copy = *level; /* the description also serves reading, so it takes nothing const */

    assert(!archive_is_reading(archive));
    describe_level(archive, &copy, NULL);
}

bool level_save_read(Archive *archive, const ArtSource *source)
{
    assert(archive_is_reading(archive));
    describe_level(archive, source->level, source);
    source->level->outside.kind = TILE_WALL;
    if (archive->failed || !archive_require(archive, mechanisms_derive(source->level) == NULL,
                                            "a mechanism does not suit its tile"))
        return false;
    heights_derive(source->level);
    level_rules_derive(source->level);
    return actor_art_load(source, archive->error);
}
