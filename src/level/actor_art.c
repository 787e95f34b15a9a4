#include "level/actor_art.h"

#include <stdio.h>
#include <string.h>

static const char *const pose_suffixes[POSE_COUNT] = {"",        "-walk-1", "-pass-1", "-walk-2",
                                                      "-pass-2", "-aim",    "-fire",   "-pain",
                                                      "-fall-1", "-fall-2", "-dead"};
static const char *const hand_suffixes[WEAPON_POSE_COUNT] = {"", "-1", "-2"};
static const char *const no_suffix[] = {""};
static const char *const projectile_names[PROJECTILE_COUNT] = {"fireball", "spark"};
static const char *const player_names[] = {"lamplighter"};

static const struct {
    const char *prefix;
    const char *const *kinds, *const *poses;
    int kind_count, pose_count;
} groups[ACTOR_ART_GROUP_COUNT] = {
    {"", enemy_names, pose_suffixes, ENEMY_COUNT, POSE_COUNT},
    {"item-", item_names, no_suffix, ITEM_COUNT, 1},
    {"hand-", weapon_names, hand_suffixes, WEAPON_COUNT, WEAPON_POSE_COUNT},
    {"", projectile_names, no_suffix, PROJECTILE_COUNT, 1},
    {"", player_names, pose_suffixes, 1, POSE_COUNT},
};

static void name_part(ActorArtPart part, char name[LEVEL_NAME_CAPACITY])
{
    const bool is_key = part.group == ACTOR_ART_ITEMS && item_keys((ItemKind)part.kind) != 0;

    snprintf(name, LEVEL_NAME_CAPACITY, "%s%s%s", is_key ? "" : groups[part.group].prefix,
             groups[part.group].kinds[part.kind], groups[part.group].poses[part.pose]);
}

/* From a zeroed part, this visits them all. False after the last. */
static bool next_part(ActorArtPart *part)
{
    if (++part->pose < groups[part->group].pose_count)
        return true;
    part->pose = 0;
    if (++part->kind < groups[part->group].kind_count)
        return true;
    part->kind = 0;
    return ++part->group < ACTOR_ART_GROUP_COUNT;
}

bool actor_art_find_part(const char *name, ActorArtPart *part)
{
    char candidate[LEVEL_NAME_CAPACITY];

    *part = (ActorArtPart){0};
    do {
        name_part(*part, candidate);
        if (strcmp(name, candidate) == 0)
            return true;
    } while (next_part(part));
    return false;
}

static bool has_enemy(const Level *level, EnemyKind kind)
{
    for (int i = 0; i < level->enemy_spawn_count; i++) {
        if (level->enemy_spawns[i].kind == kind)
            return true;
    }
    return false;
}

/* NULL if the level has no use for it. */
static ArtId *slot_of(Level *level, ActorArtPart part)
{
    ActorArt *actor_art = &level->actor_art;

    switch (part.group) {
    case ACTOR_ART_ENEMIES:
        return has_enemy(level, (EnemyKind)part.kind) ? &actor_art->enemies[part.kind][part.pose]
                                                      : NULL;
    case ACTOR_ART_ITEMS:
        return level->item_spawn_count + level->enemy_spawn_count > 0 ? &actor_art->items[part.kind]
                                                                      : NULL;
    case ACTOR_ART_HANDS:
        return &actor_art->hands[part.kind][part.pose];
    case ACTOR_ART_PLAYERS:
        return level->is_multiplayer ? &actor_art->players[part.pose] : NULL;
    default:
        return &actor_art->projectiles[part.kind];
    }
}

static bool load_part(const ArtSource *source, ActorArtPart part, ArtId *id, Error *error)
{
    const bool passes = part.pose == POSE_WALK + 1 || part.pose == POSE_WALK + WALK_POSES - 1;
    char name[LEVEL_NAME_CAPACITY];
    Error ignored;

    name_part(part, name);
    if (groups[part.group].poses != pose_suffixes || !passes)
        return art_load(source, name, location_start(source->map_path), id, error);

    /* Our own figures pass through their standing pose between strides. */
    if (!art_supply(source, name, id, &ignored))
        *id = id[POSE_STAND - part.pose];
    return true;
}

bool actor_art_load(const ArtSource *source, Error *error)
{
    ActorArtPart part = {0};

    do {
        ArtId *id = slot_of(source->level, part);

        if (id != NULL && !load_part(source, part, id, error))
            return false;
    } while (next_part(&part));
    return true;
}
