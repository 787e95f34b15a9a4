#include "level/fingerprint.h"

#include "base/text_file.h"
#include "level/heights.h"

static Fingerprint from_hash(Hash hash)
{
    return (Fingerprint)(hash / 2 | 1);
}

static Hash add_values(Hash hash, const int64_t values[], int count)
{
    for (int i = 0; i < count; i++)
        hash = hash_add(hash, values[i]);
    return hash;
}

#define ADD(hash, ...) \
    add_values(hash, (const int64_t[]){__VA_ARGS__}, COUNT_OF(((const int64_t[]){__VA_ARGS__})))

static Hash add_things(Hash hash, const Level *level)
{
    for (int i = 0; i < level->prop_count; i++) {
        const Prop *prop = &level->props[i];

        if (prop->blocks)
            hash = ADD(hash, 'p', prop->coord.x, prop->coord.y);
    }
    for (int i = 0; i < level->light_count && level_has_darkness(level); i++)
        hash = ADD(hash, 's', level->lights[i].coord.x, level->lights[i].coord.y);
    for (int i = 0; i < level->lamp_spawn_count; i++) {
        const LampSpawn *lamp = &level->lamp_spawns[i];

        hash = ADD(hash, 'l', lamp->coord.x, lamp->coord.y, lamp->kind, lamp->is_lit);
    }
    for (int i = 0; i < level->item_spawn_count; i++) {
        const ItemSpawn *item = &level->item_spawns[i];

        hash = ADD(hash, 'i', item->coord.x, item->coord.y, item->kind);
    }
    for (int i = 0; i < level->enemy_spawn_count; i++) {
        const EnemySpawn *enemy = &level->enemy_spawns[i];

        hash = ADD(hash, 'e', enemy->coord.x, enemy->coord.y, enemy->kind, enemy->stance,
                   enemy->facing, enemy->min_skill);
        if (enemy->drop != DROPS_AS_ITS_KIND)
            hash = ADD(hash, 'd', enemy->drop);
    }
    for (int i = 0; i < level->mechanism_count; i++) {
        const Mechanism *mechanism = &level->mechanisms[i];

        hash = ADD(hash, 'm', mechanism->coord.x, mechanism->coord.y, mechanism->kind,
                   mechanism->sends, mechanism->hears, mechanism->needs_all, mechanism->begins_open,
                   mechanism->to_height, mechanism->is_pen, mechanism->delay_seconds);
    }
    return hash;
}

/* An enemy's title and art are left out. */
static Hash add_episode_rules(Hash hash, const char *lines)
{
    for (size_t length = 0; *lines != '\0'; lines += length + (lines[length] != '\0')) {
        const bool counts = !text_has_prefix(lines, "title =") && !text_has_prefix(lines, "art =");

        length = strcspn(lines, "\n");
        for (size_t i = 0; i < length && counts; i++)
            hash = hash_add(hash, (unsigned char)lines[i]);
    }
    return hash;
}

Fingerprint fingerprint_of_level(const Level *level)
{
    Hash hash =
        ADD(HASH_START, level->width, level->height, level->start.x, level->start.y, level->facing,
            level->par_seconds, level->onward_floor, level->secret_floor, level->ends_with_boss);

    for (int i = 0; i < level->width * level->height; i++) {
        const Tile *tile = &level->tiles[i];

        hash = ADD(hash, tile->kind, tile->lock, tile->exit, tile->axis, tile->patrol_heading,
                   tile->hazard);

        /* Flat levels were ranked before there were heights, and keep their fingerprints. */
        if (level_has_heights(level) || tile->is_see_through)
            hash = ADD(hash, tile->floor_height, tile->ceiling_height, tile->is_see_through);
        if (tile->footing != FOOTING_PLAIN || tile->has_oil)
            hash = ADD(hash, tile->footing, tile->has_oil);
    }
    if (level->rule_changes[0] != '\0')
        hash = hash_add(hash, (int64_t)hash_text(level->rule_changes));
    hash = add_episode_rules(hash, level->episode_rules);
    for (int i = 0; i < level->named_floor_count; i++)
        hash = ADD(hash, level->named_floors[i]);
    if (level->has_sky)
        hash = ADD(hash, level->moon);
    return from_hash(add_things(hash, level));
}

Fingerprint fingerprint_join(Fingerprint first, Fingerprint second)
{
    return from_hash(ADD(HASH_START, first, second));
}
