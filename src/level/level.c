#include "level/level.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/utf8.h"

#include <stdio.h>
#include <stdlib.h>

ExitKind level_exit_faced(const Level *level, Spot wall, Compass facing)
{
    const Tile *tile = level_tile(level, wall);
    const TileAxis axis = facing == EAST || facing == WEST ? AXIS_EAST_WEST : AXIS_NORTH_SOUTH;

    return level_is_wall(level, wall) && (tile->axis == AXIS_ANY || tile->axis == axis) ? tile->exit
                                                                                        : EXIT_NONE;
}

void level_set_name(Level *level, const char *name)
{
    snprintf(level->name, sizeof level->name, "%s", name);
    utf8_make_printable(level->name);
}

void level_name_after_file(Level *level, const char *path)
{
    const char *file = path_base_name(path);
    char stem[LEVEL_NAME_CAPACITY];

    snprintf(stem, sizeof stem, "%.*s", (int)(path_suffix(file) - file), file);
    level_set_name(level, stem[0] != '\0' ? stem : file);
}

static bool refuse(const char *what, int limit, Place place, Error *error)
{
    return error_at(error, place, "too many %s: the limit is %d", what, limit);
}

bool level_add_thing(Level *level, Thing thing, Place place, Error *error)
{
    if (level->thing_count == LEVEL_MOST_THINGS)
        return refuse("props", LEVEL_MOST_THINGS, place, error);
    level->things = memory_grow(level->things, level->thing_count, sizeof thing);
    level->things[level->thing_count++] = thing;
    return true;
}

bool level_add_light(Level *level, Light light, Place place, Error *error)
{
    if (level->light_count == LEVEL_MOST_LIGHTS)
        return refuse("lights", LEVEL_MOST_LIGHTS, place, error);
    level->lights = memory_grow(level->lights, level->light_count, sizeof light);
    level->lights[level->light_count++] = light;
    return true;
}

bool level_add_pickup(Level *level, Pickup pickup, Place place, Error *error)
{
    if (level->pickup_count == LEVEL_MOST_PICKUPS)
        return refuse("items", LEVEL_MOST_PICKUPS, place, error);
    level->pickups = memory_grow(level->pickups, level->pickup_count, sizeof pickup);
    level->pickups[level->pickup_count++] = pickup;
    return true;
}

bool level_add_post(Level *level, Post post, Place place, Error *error)
{
    if (level->post_count == LEVEL_MOST_POSTS)
        return refuse("enemies", LEVEL_MOST_POSTS, place, error);
    level->posts = memory_grow(level->posts, level->post_count, sizeof post);
    level->posts[level->post_count++] = post;
    return true;
}

bool level_check_doors(const Level *level, Place place, Error *error)
{
    return level_count_tiles(level, TILE_DOOR) <= LEVEL_MOST_DOORS ||
           refuse("doors", LEVEL_MOST_DOORS, place, error);
}

bool level_is_wall(const Level *level, Spot spot)
{
    const TileKind kind = level_tile(level, spot)->kind;

    return kind == TILE_WALL || kind == TILE_SECRET;
}

int level_count_tiles(const Level *level, TileKind kind)
{
    int count = 0;

    for (int i = 0; i < level->width * level->height; i++)
        count += level->tiles[i].kind == kind;
    return count;
}

int level_count_treasure(const Level *level)
{
    int count = 0;

    for (int i = 0; i < level->pickup_count; i++)
        count += item_is_treasure(level->pickups[i].kind);
    return count;
}

int level_count_enemies(const Level *level, int skill)
{
    int count = 0;

    for (int i = 0; i < level->post_count; i++)
        count += level->posts[i].least_skill <= skill;
    return count;
}

void level_free(Level *level)
{
    for (int i = 0; i < level->art_count; i++)
        image_free(&level->art[i].image);
    for (int i = 0; i < RECORDING_COUNT; i++)
        free(level->recordings[i].samples);
    free(level->art);
    free(level->tiles);
    free(level->things);
    free(level->lights);
    free(level->pickups);
    free(level->posts);
    free(level->notes);
    *level = (Level){0};
}
