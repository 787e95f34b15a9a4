#include "level/level.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/string_append.h"
#include "base/utf8.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

ExitKind level_exit_faced(const Level *level, TileCoord wall, Compass facing)
{
    const Tile *tile = level_tile(level, wall);
    const TileAxis axis = facing == EAST || facing == WEST ? AXIS_EAST_WEST : AXIS_NORTH_SOUTH;
    const bool is_usable_side = tile->axis == AXIS_ANY || tile->axis == axis;

    if (!level_is_wall(level, wall) || !is_usable_side)
        return EXIT_NONE;

    /* An exit shows from the floor in front, unless it begins higher up. */
    return level_wall_is_in_reach(level, wall, coord_step(wall, compass_opposite(facing)))
               ? tile->exit
               : EXIT_NONE;
}

void level_set_name(Level *level, const char *name)
{
    level->name[0] = '\0';
    string_append(level->name, sizeof level->name, "%s", name);
    utf8_make_printable(level->name);
}

void level_name_after_file(Level *level, const char *path)
{
    level_set_name(level, path_title(path).text);
}

static bool fail_too_many(const char *what, int limit, FileLocation location, Error *error)
{
    return error_at(error, location, "too many %s: the limit is %d", what, limit);
}

bool level_add_prop(Level *level, Prop prop, FileLocation location, Error *error)
{
    assert(level_contains(level, prop.coord));
    if (level->prop_count == LEVEL_MAX_PROPS)
        return fail_too_many("props", LEVEL_MAX_PROPS, location, error);
    APPEND(level->props, level->prop_count, prop);
    return true;
}

bool level_add_light(Level *level, Light light, FileLocation location, Error *error)
{
    assert(level_contains(level, light.coord));
    if (level->light_count == LEVEL_MAX_LIGHTS)
        return fail_too_many("lights", LEVEL_MAX_LIGHTS, location, error);
    APPEND(level->lights, level->light_count, light);
    return true;
}

bool level_add_lamp_spawn(Level *level, LampSpawn lamp_spawn, FileLocation location, Error *error)
{
    assert(level_contains(level, lamp_spawn.coord));
    if (level->lamp_spawn_count == LEVEL_MAX_LAMP_SPAWNS)
        return fail_too_many("lamps", LEVEL_MAX_LAMP_SPAWNS, location, error);
    APPEND(level->lamp_spawns, level->lamp_spawn_count, lamp_spawn);
    return true;
}

bool level_add_item_spawn(Level *level, ItemSpawn item_spawn, FileLocation location, Error *error)
{
    assert(level_contains(level, item_spawn.coord));
    if (level->item_spawn_count == LEVEL_MAX_ITEM_SPAWNS)
        return fail_too_many("items", LEVEL_MAX_ITEM_SPAWNS, location, error);
    APPEND(level->item_spawns, level->item_spawn_count, item_spawn);
    return true;
}

bool level_add_enemy_spawn(Level *level, EnemySpawn enemy_spawn, FileLocation location,
                           Error *error)
{
    assert(level_contains(level, enemy_spawn.coord));
    if (level->enemy_spawn_count == LEVEL_MAX_ENEMY_SPAWNS)
        return fail_too_many("enemies", LEVEL_MAX_ENEMY_SPAWNS, location, error);
    APPEND(level->enemy_spawns, level->enemy_spawn_count, enemy_spawn);
    return true;
}

bool level_add_mechanism(Level *level, Mechanism mechanism, FileLocation location, Error *error)
{
    assert(level_contains(level, mechanism.coord));
    if (level->mechanism_count == LEVEL_MAX_MECHANISMS)
        return fail_too_many("cells with a mechanism or a signal", LEVEL_MAX_MECHANISMS, location,
                             error);
    APPEND(level->mechanisms, level->mechanism_count, mechanism);
    level->tiles[level_index(level, mechanism.coord)].mechanism = (uint16_t)level->mechanism_count;
    return true;
}

bool level_check_doors(const Level *level, FileLocation location, Error *error)
{
    if (level_count_tiles(level, TILE_DOOR) > LEVEL_MAX_DOORS)
        return fail_too_many("doors", LEVEL_MAX_DOORS, location, error);
    return true;
}

bool level_is_wall(const Level *level, TileCoord coord)
{
    const TileKind kind = level_tile(level, coord)->kind;

    return kind == TILE_WALL || kind == TILE_SECRET;
}

bool *level_find_blocked(const Level *level)
{
    bool *is_blocked = NEW(bool, level->width * level->height);

    for (int i = 0; i < level->prop_count; i++)
        is_blocked[level_index(level, level->props[i].coord)] |= level->props[i].blocks;
    for (int i = 0; i < level->lamp_spawn_count; i++)
        is_blocked[level_index(level, level->lamp_spawns[i].coord)] |=
            !lamp_info[level->lamp_spawns[i].kind].hangs;
    for (int i = 0; i < level->mechanism_count; i++)
        is_blocked[level_index(level, level->mechanisms[i].coord)] |=
            mechanism_is_flammable(&level->mechanisms[i]);
    return is_blocked;
}

bool level_has_exit(const Level *level)
{
    for (int i = 0; i < level->width * level->height; i++) {
        if (level->tiles[i].exit != EXIT_NONE)
            return true;
    }
    return false;
}

int level_count_tiles(const Level *level, TileKind kind)
{
    int count = 0;

    for (int i = 0; i < level->width * level->height; i++)
        count += level->tiles[i].kind == kind;
    return count;
}

int level_count_treasure(const Level *level, const RuleSet *rules)
{
    int count = 0;

    for (int i = 0; i < level->item_spawn_count; i++)
        count += rules->items[level->item_spawns[i].kind].is_treasure;
    return count;
}

bool level_has_darkness(const Level *level)
{
    for (int i = 0; i < level->lamp_spawn_count; i++) {
        const LampSpawn *lamp = &level->lamp_spawns[i];

        if (!lamp->is_lit || lamp_info[lamp->kind].hangs || level_hears_signal(level, lamp->coord))
            return true;
    }
    return false;
}

int level_count_unlit_lamps(const Level *level, const RuleSet *rules)
{
    int count = 0;

    for (int i = 0; i < level->lamp_spawn_count; i++)
        count +=
            !level->lamp_spawns[i].is_lit && rules->lamps[level->lamp_spawns[i].kind].points > 0;
    return count;
}

int level_find_calling_lamp(const Level *level, TileCoord reserve)
{
    int64_t min_distance = INT64_MAX;
    int nearest = -1;

    for (int i = 0; i < level->lamp_spawn_count; i++) {
        const LampSpawn *lamp = &level->lamp_spawns[i];
        const int64_t distance =
            vec_distance_squared(coord_centre(reserve), coord_centre(lamp->coord));

        if (lamp->kind == LAMP_GREAT && !lamp->is_lit && distance < min_distance) {
            min_distance = distance;
            nearest = i;
        }
    }
    return nearest;
}

int level_count_enemies(const Level *level, int skill)
{
    int count = 0;

    for (int i = 0; i < level->enemy_spawn_count; i++)
        count += level->enemy_spawns[i].min_skill <= skill;
    return count;
}

Level *level_copy(const Level *level)
{
    const size_t area = (size_t)level->width * (size_t)level->height;
    Level *copy = NEW(Level, 1);

    copy->tiles = memcpy(NEW(Tile, area), level->tiles, area * sizeof(Tile));
    if (level->sections != NULL)
        copy->sections = memcpy(NEW(Section, area), level->sections, area * sizeof(Section));
    level_refresh_copy(copy, level);
    return copy;
}

void level_refresh_copy(Level *copy, const Level *level)
{
    Tile *tiles = copy->tiles;
    Section *sections = copy->sections;

    *copy = *level;
    copy->tiles = tiles;
    copy->sections = sections;
}

void level_free_copy(Level *copy)
{
    if (copy == NULL)
        return;
    free(copy->tiles);
    free(copy->sections);
    free(copy);
}

void level_free(Level *level)
{
    for (int i = 0; i < level->art_count; i++)
        image_free(&level->art[i].image);
    for (int i = 0; i < LEVEL_SOUND_COUNT; i++)
        free(level->sounds[i].samples);
    free(level->art);
    free(level->tiles);
    free(level->sections);
    free(level->props);
    free(level->lights);
    free(level->lamp_spawns);
    free(level->item_spawns);
    free(level->enemy_spawns);
    free(level->mechanisms);
    free(level->notes);
    free(level->rules);
    *level = (Level){0};
}
