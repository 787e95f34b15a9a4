#include "level/actor_art.h"

#include <stdio.h>
#include <string.h>

static const char *const pose_suffixes[POSE_COUNT] = {"",        "-walk-1", "-pass-1", "-walk-2",
                                                      "-pass-2", "-aim",    "-fire",   "-pain",
                                                      "-fall-1", "-fall-2", "-dead"};
static const char *const hand_suffixes[HAND_COUNT] = {"", "-1", "-2"};
static const char *const no_suffix[] = {""};
static const char *const mote_names[MOTE_COUNT] = {"fireball", "spark"};
static const char *const player_names[] = {"lamplighter"};

static const struct {
    const char *prefix;
    const char *const *kinds, *const *poses;
    int kind_count, pose_count;
} groups[ROSTER_GROUP_COUNT] = {
    {"", enemy_names, pose_suffixes, ENEMY_COUNT, POSE_COUNT},
    {"item-", item_names, no_suffix, ITEM_COUNT, 1},
    {"hand-", weapon_names, hand_suffixes, WEAPON_COUNT, HAND_COUNT},
    {"", mote_names, no_suffix, MOTE_COUNT, 1},
    {"", player_names, pose_suffixes, 1, POSE_COUNT},
};

static void name_part(RosterPart part, char name[LEVEL_NAME_CAPACITY])
{
    const bool is_key = part.group == ROSTER_ITEMS && item_keys((ItemKind)part.kind) != 0;

    snprintf(name, LEVEL_NAME_CAPACITY, "%s%s%s", is_key ? "" : groups[part.group].prefix,
             groups[part.group].kinds[part.kind], groups[part.group].poses[part.pose]);
}

/* From a zeroed part, this visits them all. False after the last. */
static bool next_part(RosterPart *part)
{
    if (++part->pose < groups[part->group].pose_count)
        return true;
    part->pose = 0;
    if (++part->kind < groups[part->group].kind_count)
        return true;
    part->kind = 0;
    return ++part->group < ROSTER_GROUP_COUNT;
}

bool roster_find_part(const char *name, RosterPart *part)
{
    char candidate[LEVEL_NAME_CAPACITY];

    *part = (RosterPart){0};
    do {
        name_part(*part, candidate);
        if (strcmp(name, candidate) == 0)
            return true;
    } while (next_part(part));
    return false;
}

static bool has_enemy(const Level *level, EnemyKind kind)
{
    for (int i = 0; i < level->post_count; i++) {
        if (level->posts[i].kind == kind)
            return true;
    }
    return false;
}

/* NULL if the level has no use for it. */
static ArtId *slot_of(Level *level, RosterPart part)
{
    Roster *roster = &level->roster;

    switch (part.group) {
    case ROSTER_ENEMIES:
        return has_enemy(level, (EnemyKind)part.kind) ? &roster->enemies[part.kind][part.pose]
                                                      : NULL;
    case ROSTER_ITEMS:
        return level->pickup_count + level->post_count > 0 ? &roster->items[part.kind] : NULL;
    case ROSTER_HANDS:
        return &roster->hands[part.kind][part.pose];
    case ROSTER_PLAYERS:
        return level->has_company ? &roster->players[part.pose] : NULL;
    default:
        return &roster->motes[part.kind];
    }
}

static bool load_part(const ArtSource *source, RosterPart part, ArtId *id, Error *error)
{
    const bool passes = part.pose == POSE_WALK + 1 || part.pose == POSE_WALK + WALK_POSES - 1;
    char name[LEVEL_NAME_CAPACITY];
    Error ignored;

    name_part(part, name);
    if (groups[part.group].poses != pose_suffixes || !passes)
        return art_load(source, name, place_start(source->map_path), id, error);

    /* Our own figures pass through their standing pose between strides. */
    if (!art_supply(source, name, id, &ignored))
        *id = id[POSE_STAND - part.pose];
    return true;
}

bool roster_load(const ArtSource *source, Error *error)
{
    RosterPart part = {0};

    do {
        ArtId *id = slot_of(source->level, part);

        if (id != NULL && !load_part(source, part, id, error))
            return false;
    } while (next_part(&part));
    return true;
}
