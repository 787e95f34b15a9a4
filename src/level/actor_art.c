#include "level/actor_art.h"

#include "level/level_rules.h"
#include "level/rules/rule_sets.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

/* The image of one pose. Its name is the kind's art name, then the suffix. */
typedef struct {
    const char *suffix;
    bool is_optional; /* only an ArtSupplier has it, and otherwise the standing image is used */
} PoseImage;

/* The stock figures pass through their standing pose between strides. */
static const PoseImage pose_images[] = {
    [POSE_STAND] = {.suffix = ""},
    [POSE_WALK] = {.suffix = "-walk-1"},
    [POSE_WALK + 1] = {.suffix = "-pass-1", .is_optional = true},
    [POSE_WALK + 2] = {.suffix = "-walk-2"},
    [POSE_WALK + 3] = {.suffix = "-pass-2", .is_optional = true},
    [POSE_AIM] = {.suffix = "-aim"},
    [POSE_FIRE] = {.suffix = "-fire"},
    [POSE_PAIN] = {.suffix = "-pain"},
    [POSE_STAGGER] = {.suffix = "-fall-1"},
    [POSE_FALL] = {.suffix = "-fall-2"},
    [POSE_DEAD] = {.suffix = "-dead"},
};

static const PoseImage hand_images[] = {
    [WEAPON_POSE_READY] = {.suffix = ""},
    [WEAPON_POSE_ATTACK] = {.suffix = "-1"},
    [WEAPON_POSE_RECOIL] = {.suffix = "-2"},
};

static const PoseImage lamp_images[] = {{.suffix = ""}, {.suffix = "-lit"}};

static const PoseImage single_image[] = {{.suffix = ""}};

static const struct {
    const PoseImage *poses;
    int kind_count, pose_count;
} groups[ACTOR_ART_GROUP_COUNT] = {
    [ACTOR_ART_ENEMIES] = {.poses = pose_images,
                           .kind_count = ENEMY_COUNT,
                           .pose_count = POSE_COUNT},
    [ACTOR_ART_ITEMS] = {.poses = single_image, .kind_count = ITEM_COUNT, .pose_count = 1},
    [ACTOR_ART_HANDS] = {.poses = hand_images,
                         .kind_count = WEAPON_COUNT,
                         .pose_count = WEAPON_POSE_COUNT},
    [ACTOR_ART_PROJECTILES] = {.poses = single_image,
                               .kind_count = PROJECTILE_COUNT,
                               .pose_count = 1},
    [ACTOR_ART_PLAYERS] = {.poses = pose_images, .kind_count = 1, .pose_count = POSE_COUNT},
    [ACTOR_ART_LAMPS] = {.poses = lamp_images,
                         .kind_count = LAMP_KIND_COUNT,
                         .pose_count = COUNT_OF(lamp_images)},
    [ACTOR_ART_EXTRAS] = {.poses = single_image, .kind_count = EXTRA_ART_COUNT, .pose_count = 1},
};

static const char *const projectile_art_names[] = {
    [PROJECTILE_FIREBALL] = "fireball", [PROJECTILE_SPARK] = "spark",  [PROJECTILE_FLARE] = "flare",
    [PROJECTILE_BURST] = "burst",       [PROJECTILE_STONE] = "pebble",
};

/* A level needs one if it has that kind of mechanism, or in some cases if it has darkness. */
static const struct {
    const char *name;
    MechanismKind mechanism; /* MECHANISM_KIND_COUNT for none */
    bool is_for_darkness;
} extras[EXTRA_ART_COUNT] = {
    [EXTRA_ART_LANTERN] = {"hand-lantern", MECHANISM_KIND_COUNT, true},
    [EXTRA_ART_SHUT_LANTERN] = {"hand-lantern-shut", MECHANISM_KIND_COUNT, true},
    [EXTRA_ART_SHIELD] = {"shield", MECHANISM_KIND_COUNT, true},
    [EXTRA_ART_SHUT_EXIT] = {"stairs-shut", MECHANISM_EXIT, true},
    [EXTRA_ART_OIL] = {"floor-oil", MECHANISM_CASK, true},
    [EXTRA_ART_FIRE] = {"floor-fire", MECHANISM_CASK, true},
    [EXTRA_ART_FLAME] = {"flame", MECHANISM_CASK, true},
    [EXTRA_ART_LEVER] = {"lever", MECHANISM_LEVER, false},
    [EXTRA_ART_PULLED_LEVER] = {"lever-on", MECHANISM_LEVER, false},
    [EXTRA_ART_PRESSED_PLATE] = {"floor-plate-down", MECHANISM_PLATE, false},
    [EXTRA_ART_CASK] = {"cask", MECHANISM_CASK, false},
    [EXTRA_ART_BROKEN_CASK] = {"cask-broken", MECHANISM_CASK, false},
    [EXTRA_ART_BARRICADE] = {"barricade", MECHANISM_BARRICADE, false},
    [EXTRA_ART_BURNT_BARRICADE] = {"barricade-burnt", MECHANISM_BARRICADE, false},
};

static const char player_art_name[] = "lamplighter";

static_assert(COUNT_OF(pose_images) == POSE_COUNT, "every Pose needs an image");
static_assert(COUNT_OF(hand_images) == WEAPON_POSE_COUNT, "every WeaponPose needs an image");
static_assert(COUNT_OF(projectile_art_names) == PROJECTILE_COUNT,
              "every ProjectileKind needs an image");

static const char *art_name_of(ActorArtPart part)
{
    switch (part.group) {
    case ACTOR_ART_ENEMIES:
        return enemy_info[part.kind].art_name;
    case ACTOR_ART_ITEMS:
        return item_info[part.kind].art_name;
    case ACTOR_ART_HANDS:
        return weapon_info[part.kind].art_name;
    case ACTOR_ART_PLAYERS:
        return player_art_name;
    case ACTOR_ART_LAMPS:
        return lamp_info[part.kind].art_name;
    case ACTOR_ART_EXTRAS:
        return extras[part.kind].name;
    default:
        assert(part.kind < PROJECTILE_COUNT);
        return projectile_art_names[part.kind];
    }
}

static void name_part(ActorArtPart part, char name[LEVEL_NAME_CAPACITY])
{
    snprintf(name, LEVEL_NAME_CAPACITY, "%s%s", art_name_of(part),
             groups[part.group].poses[part.pose].suffix);
}

/* Steps to the next part. From a zeroed part it visits them all. False after the last. */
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

static bool is_ever_dropped(ItemKind kind)
{
    for (int number = 1; rule_sets_find(number) != NULL; number++) {
        const EnemyDef *enemies = rule_sets_find(number)->enemies;

        for (int enemy = 0; enemy < ENEMY_COUNT; enemy++) {
            if (enemies[enemy].drops_item && enemies[enemy].drop == kind)
                return true;
        }
    }
    return false;
}

static bool is_dropped_in(const Level *level, ItemKind kind)
{
    for (int i = 0; i < level->enemy_spawn_count; i++) {
        const EnemySpawn *spawn = &level->enemy_spawns[i];
        ItemKind drop = 0;

        if (enemy_spawn_drops(spawn, &level_rules(level)->enemies[spawn->kind], &drop) &&
            drop == kind)
            return true;
    }
    return false;
}

/* A level without oil or lenses is spared their art. */
static bool can_have_item(const Level *level, ItemKind kind)
{
    if ((kind != ITEM_OIL && kind != ITEM_LENS) || is_ever_dropped(kind) ||
        is_dropped_in(level, kind))
        return level->item_spawn_count + level->enemy_spawn_count > 0;
    for (int i = 0; i < level->item_spawn_count; i++) {
        if (level->item_spawns[i].kind == kind)
            return true;
    }
    return false;
}

bool actor_art_has_extra(const Level *level, ExtraArt extra)
{
    bool is_needed = extras[extra].is_for_darkness && level_has_darkness(level);
    const bool is_for_oil =
        extras[extra].is_for_darkness && extras[extra].mechanism == MECHANISM_CASK;

    for (int i = 0; i < level->mechanism_count && !is_needed; i++)
        is_needed = level->mechanisms[i].kind == extras[extra].mechanism ||
                    (is_for_oil && mechanism_is_flammable(&level->mechanisms[i]));
    for (int i = 0; i < level->width * level->height && is_for_oil && !is_needed; i++)
        is_needed = level->tiles[i].has_oil;
    return is_needed;
}

static bool has_lamp_art(const Level *level, LampKind kind)
{
    bool is_needed = false;

    for (int i = 0; i < level->lamp_spawn_count; i++)
        is_needed |= lamp_info[level->lamp_spawns[i].kind].hangs == lamp_info[kind].hangs;
    return is_needed;
}

/* Where the level keeps a part's art. NULL if the part cannot appear in the level. */
static ArtId *slot_of(Level *level, ActorArtPart part)
{
    ActorArt *actor_art = &level->actor_art;
    const bool is_dark = level_has_darkness(level);

    switch (part.group) {
    case ACTOR_ART_ENEMIES:
        return has_enemy(level, (EnemyKind)part.kind) ? &actor_art->enemies[part.kind][part.pose]
                                                      : NULL;
    case ACTOR_ART_ITEMS:
        return can_have_item(level, (ItemKind)part.kind) ? &actor_art->items[part.kind] : NULL;
    case ACTOR_ART_HANDS:
        return &actor_art->hands[part.kind][part.pose];
    case ACTOR_ART_PLAYERS:
        return level->is_multiplayer ? &actor_art->players[part.pose] : NULL;
    case ACTOR_ART_LAMPS:
        return has_lamp_art(level, (LampKind)part.kind) ? &actor_art->lamps[part.kind][part.pose]
                                                        : NULL;
    case ACTOR_ART_EXTRAS:
        return actor_art_has_extra(level, (ExtraArt)part.kind) ? &actor_art->extras[part.kind]
                                                               : NULL;
    default:
        return is_dark || part.kind < PROJECTILE_FLARE || part.kind == PROJECTILE_STONE
                   ? &actor_art->projectiles[part.kind]
                   : NULL;
    }
}

/* `id` is the part's slot, in an array by pose whose earlier poses are loaded. */
static bool load_part(const ArtSource *source, ActorArtPart part, ArtId *id, Error *error)
{
    const ArtId *ids_by_pose = id - part.pose;
    char name[LEVEL_NAME_CAPACITY];
    Error ignored;

    name_part(part, name);
    if (part.group == ACTOR_ART_HANDS && art_load_supplied(source, name, id, &ignored)) {
        source->level->actor_art.has_centred_hands = true;
        return true;
    }
    if (!groups[part.group].poses[part.pose].is_optional)
        return art_load(source, name, file_location_start(source->level_path), id, error);
    if (!art_load_supplied(source, name, id, &ignored))
        *id = ids_by_pose[POSE_STAND];
    return true;
}

/*
 * An added enemy with no picture looks as the kind that it is like. With one, a pose that it lacks
 * is its standing one, or bones once it has fallen.
 */
static bool load_own_pose(const ArtSource *source, EnemyKind kind, Pose pose, Error *error)
{
    Level *level = source->level;
    const char *art = rules_enemy_info(level_rules(level), kind).art_name;
    const ActorArtPart stock = {.group = ACTOR_ART_ENEMIES,
                                .kind = (int)rules_stock_enemy(level_rules(level), kind),
                                .pose = (int)pose};
    ArtId *id = &level->actor_art.enemies[kind][pose];
    char name[LEVEL_NAME_CAPACITY];

    if (!art_exists(source, art))
        return load_part(source, stock, id, error);
    snprintf(name, sizeof name, "%s%s", art, pose_images[pose].suffix);

    const bool has_pose = art_exists(source, name);
    if (!has_pose)
        snprintf(name, sizeof name, "%s", pose == POSE_DEAD ? "bones" : art);
    if (!art_load(source, name, file_location_start(source->level_path), id, error))
        return false;
    if (has_pose)
        snprintf(level->art[*id].sketch, sizeof level->art[*id].sketch, "%s%s", art_name_of(stock),
                 pose_images[pose].is_optional ? "" : pose_images[pose].suffix);
    return true;
}

bool actor_art_load(const ArtSource *source, Error *error)
{
    ActorArtPart part = {0};

    assert(source->level != NULL);
    do {
        ArtId *id = slot_of(source->level, part);

        if (id != NULL && !load_part(source, part, id, error))
            return false;
    } while (next_part(&part));
    for (EnemyKind kind = ENEMY_COUNT; kind < ENEMY_KIND_LIMIT; kind++) {
        const bool is_needed = has_enemy(source->level, kind);

        for (Pose pose = 0; pose < POSE_COUNT && is_needed; pose++) {
            if (!load_own_pose(source, kind, pose, error))
                return false;
        }
    }
    return true;
}
