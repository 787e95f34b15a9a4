#include "level/level.h"

#include <stdlib.h>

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
    free(level->art);
    free(level->tiles);
    free(level->things);
    free(level->lights);
    free(level->pickups);
    free(level->posts);
    free(level->notes);
    *level = (Level){0};
}
