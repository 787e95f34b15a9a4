#include "game/game_save.h"

#include "game/enemy/enemy_move.h"
#include "game/game_rules.h"
#include "game/light/light.h"
#include "game/mechanisms/lifts.h"
#include "game/mechanisms/signals.h"
#include "game/multiplayer.h"
#include "game/player/items.h"
#include "game/player/shadow_lock.h"
#include "game/projectiles.h"
#include "game/world/collision.h"
#include "level/level_save.h"
#include "level/rules/rule_set.h"

#include <assert.h>

/* More than any rule set can make of a timer. */
enum { MAX_TIMER_TICKS = 10 * RULES_MAX_TICKS };

/* What a player is given for the fields that version 1 lacked. */
enum { VERSION_1_OIL = 3, VERSION_1_MATCH_TICKS = 145 };

/* The two fields of a position that must lie in `level`. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a member's name cannot be in them */
#define VEC_FIELDS(type, vec, level)                           \
    FIELD("x", type, vec.x, 0, (level)->width *FIXED_ONE - 1), \
        FIELD("y", type, vec.y, 0, (level)->height *FIXED_ONE - 1)
/* NOLINTEND(bugprone-macro-parentheses) */

static void describe_game(Archive *archive, Game *game)
{
    const Level *level = game->world.level;
    const ArchiveField fields[] = {
        FIELD("mode", Game, mode, 0, GAME_MODE_COUNT - 1),
        FIELD("skill", Game, skill, MIN_SKILL, MAX_SKILL),
        FIELD("random", Game, rng.state, INT64_MIN, INT64_MAX),
        FIELD("ticks", Game, ticks, 0, GAME_MAX_TICKS),
        FIELD("phase", Game, phase, 0, PHASE_COUNT - 1),
        FIELD("exit", Game, exit, 0, EXIT_COUNT - 1),
        FIELD("kills", Game, stats.kills, 0, level->enemy_spawn_count),
        FIELD("secrets", Game, stats.secrets, 0, level->width * level->height),
        FIELD("treasure", Game, stats.treasure, 0, level->item_spawn_count),
        FIELD("players", Game, player_count, 1, GAME_MAX_PLAYERS),
        FIELD_SINCE(2, 0, "lamps", Game, stats.lamps, 0, level->lamp_spawn_count),
        FIELD_SINCE(4, 0, "worst-loss", Game, stats.worst_loss, 0, MAX_HEALTH),
        FIELD_SINCE(2, 0, "boss", Game, boss_phase, 0, BOSS_PHASE_COUNT - 1),
        FIELD_SINCE(2, 0, "checkpoint", Game, checkpoint.is_set, 0, 1),
        FIELD_SINCE(2, 0, "column", Game, checkpoint.coord.x, 0, level->width - 1),
        FIELD_SINCE(2, 0, "row", Game, checkpoint.coord.y, 0, level->height - 1),
        FIELD_SINCE(2, 0, "facing", Game, checkpoint.facing, 0, UINT32_MAX),
    };

    archive_rows(archive, TABLE("game", Game, fields), game, 1);
}

static void describe_world(Archive *archive, World *world)
{
    const Level *level = world->level;
    const ArchiveField tile_state[] = {
        FIELD("kind", TileState, kind, 0, TILE_STATE_KIND_COUNT - 1),
        FIELD("art", TileState, art, 0, int_max(level->art_count - 1, 0)),
        FIELD("seen", TileState, seen, 0, 1),
        FIELD_SINCE(3, OIL_NONE, "oil", TileState, oil, OIL_NONE, OIL_BURNING),
    };
    const ArchiveField door[] = {
        FIELD("lock", Door, lock, 0, LOCK_COUNT - 1),
        FIELD("state", Door, state, DOOR_SHUT, DOOR_CLOSING),
        FIELD("gap", Door, gap, 0, FIXED_ONE),
        FIELD("wait", Door, ticks_left_open, 0, MAX_TIMER_TICKS),
    };
    const ArchiveField sliding[] = {
        FIELD("cells", SlidingWall, tiles_left, 0, LEVEL_SECRET_TILES),
        COORD_FIELDS(SlidingWall, from, level),
        FIELD("heading", SlidingWall, heading, EAST, NORTH),
        FIELD("progress", SlidingWall, progress, 0, 2 * FIXED_ONE),
    };

    archive_rows(archive, TABLE("squares", TileState, tile_state), world->tile_states,
                 level->width * level->height);
    archive_rows(archive, TABLE("doors", Door, door), world->doors, world->door_count);
    archive_rows(archive, TABLE("sliding", SlidingWall, sliding), &world->sliding, 1);
}

static void describe_mechanisms(Archive *archive, Game *game)
{
    World *world = &game->world;
    const ArchiveField mechanism[] = {
        FIELD_SINCE(3, 0, "sent", MechanismState, has_sent, 0, 1),
        FIELD_SINCE(3, 0, "heard", MechanismState, is_heard, 0, 1),
        FIELD_SINCE(3, 0, "news", MechanismState, is_news, 0, 1),
        FIELD_SINCE(3, 0, "carried", MechanismState, has_carried, 0, 1),
        FIELD_SINCE(3, 0, "height", MechanismState, height, 0, HEIGHT_SKY),
        FIELD_SINCE(3, 0, "wait", MechanismState, wait_ticks, 0, MAX_TIMER_TICKS),
        FIELD_SINCE(3, 0, "age", MechanismState, sent_ticks, 0, SIGNALS_MAX_SENT_TICKS),
    };
    const ArchiveField flame[] = {
        FIELD_SINCE(3, 0, "column", Flame, coord.x, 0, world->level->width - 1),
        FIELD_SINCE(3, 0, "row", Flame, coord.y, 0, world->level->height - 1),
        FIELD_SINCE(3, 1, "ticks", Flame, ticks_left, 1, RULES_MAX_TICKS),
        FIELD_SINCE(3, 0, "seat", Flame, seat, 0, game->player_count - 1),
    };

    archive_rows(archive, TABLE("workings", MechanismState, mechanism), world->mechanisms,
                 world->level->mechanism_count);
    archive_count_since(archive, 3, 0, "flames", &world->flame_count, WORLD_MAX_FLAMES);
    archive_rows(archive, TABLE("flames", Flame, flame), world->flames, world->flame_count);
}

static void describe_inventory(Archive *archive, const char *name, Inventory *inventory)
{
    const ArchiveField fields[] = {
        FIELD("health", Inventory, health, 0, MAX_HEALTH),
        FIELD("ammo", Inventory, ammo, 0, MAX_AMMO),
        FIELD("lives", Inventory, lives, 0, MAX_LIVES),
        FIELD("score", Inventory, score, 0, MAX_SCORE),
        FIELD("weapons", Inventory, weapons, 1, (1 << WEAPON_COUNT) - 1),
        FIELD("chosen", Inventory, chosen, 0, WEAPON_COUNT - 1),
        FIELD_SINCE(2, VERSION_1_OIL, "oil", Inventory, oil, 0, MAX_OIL),
        FIELD_SINCE(2, 0, "lenses", Inventory, lenses, 0, (1 << LENS_COUNT) - 1),
    };

    archive_rows(archive, TABLE(name, Inventory, fields), inventory, 1);
}

static void describe_player(Archive *archive, const Level *level, Player *player)
{
    const ArchiveField fields[] = {
        VEC_FIELDS(Player, position, level),
        FIELD("facing", Player, facing, 0, UINT32_MAX),
        FIELD("stride", Player, stride, 0, UINT32_MAX),
        FIELD("pace", Player, pace, 0, PACE_COUNT - 1),
        FIELD("keys", Player, keys, 0, (1 << LOCK_SHADOW) - 1),
        FIELD("swung", Player, attack_weapon, 0, WEAPON_COUNT - 1),
        FIELD("attack", Player, cooldown_ticks, 0, MAX_TIMER_TICKS),
        FIELD("trigger", Player, was_fire_held, 0, 1),
        FIELD("queued", Player, is_attack_queued, 0, 1),
        FIELD("dead", Player, dead_ticks, 0, GAME_DYING_TICKS),
        FIELD("note", Player, note, 0, level->note_count),
        FIELD("bump", Player, refusal_ticks, 0, MAX_TIMER_TICKS),
        FIELD("absent", Player, absent, 0, 1),
        FIELD("frags", Player, frags, 0, MULTIPLAYER_MAX_FRAGS),
        FIELD("deaths", Player, deaths, 0, MULTIPLAYER_MAX_FRAGS),
        FIELD("sting", Player, hurt_ticks, 0, MAX_TIMER_TICKS),
        FIELD("shield", Player, shield_ticks, 0, MAX_TIMER_TICKS),
        FIELD_SINCE(2, 0, "rounds", Player, rounds_left, 0, MAX_TIMER_TICKS),
        FIELD_SINCE(2, 0, "shuttered", Player, is_shuttered, 0, 1),
        FIELD_SINCE(2, 0, "doused", Player, doused_ticks, 0, MAX_TIMER_TICKS),
        FIELD_SINCE(2, 0, "flash", Player, flash_ticks, 0, MAX_TIMER_TICKS),
        FIELD_SINCE(2, 0, "flare", Player, flare_ticks, 0, MAX_TIMER_TICKS),
        FIELD_SINCE(2, 0, "column", Player, last_known.x, 0, level->width - 1),
        FIELD_SINCE(2, 0, "row", Player, last_known.y, 0, level->height - 1),
        FIELD_SINCE(2, 0, "trail", Player, trail_ticks, 0, MAX_TIMER_TICKS),
        FIELD_SINCE(3, 0, "stone", Player, stone_ticks, 0, MAX_TIMER_TICKS),
        FIELD_SINCE(2, 0, "fallen", Player, fallen_ticks, 0, MAX_TIMER_TICKS),
    };
    const ArchiveField wound[] = {
        FIELD_SINCE(3, CAUSE_NONE, "cause", Cause, kind, 0, CAUSE_KIND_COUNT - 1),
        FIELD_SINCE(3, 0, "who", Cause, who, 0, int_max(GAME_MAX_PLAYERS, ENEMY_KIND_LIMIT) - 1),
    };
    const ArchiveField shadow_lock[] = {
        FIELD("state", ShadowLock, state, 0, SHADOW_LOCK_STATE_COUNT - 1),
        COORD_FIELDS(ShadowLock, door, level),
        FIELD("tumbler", ShadowLock, tumbler, 0, MAX_TUMBLERS - 1),
        FIELD("shape", ShadowLock, shape, 0, SHADOW_SHAPES - 1),
        FIELD("fall", ShadowLock, fall_ticks, 0, MAX_TIMER_TICKS),
        FIELD("rest", ShadowLock, rest_ticks, 0, SHADOW_REST_TICKS),
        FIELD_SINCE(2, VERSION_1_MATCH_TICKS, "match", ShadowLock, match_ticks, 0, MAX_TIMER_TICKS),
    };

    archive_rows(archive, TABLE("player", Player, fields), player, 1);
    describe_inventory(archive, "kit", &player->inventory);
    describe_inventory(archive, "entry-kit", &player->entry_inventory);
    archive_rows(archive, TABLE("wound", Cause, wound), &player->last_wound, 1);
    archive_rows(archive, TABLE("puzzle", ShadowLock, shadow_lock), &player->shadow_lock, 1);
}

static void describe_enemies(Archive *archive, Game *game)
{
    const Level *level = game->world.level;
    const ArchiveField enemy[] = {
        FIELD("kind", Enemy, kind, 0, ENEMY_KIND_LIMIT - 1),
        FIELD("state", Enemy, state, 0, ENEMY_STATE_COUNT - 1),
        VEC_FIELDS(Enemy, position, level),
        COORD_FIELDS(Enemy, goal, level),
        FIELD("heading", Enemy, heading, 0, HEADING_COUNT - 1),
        FIELD("health", Enemy, health, 0, MAX_ENEMY_HEALTH),
        FIELD("timer", Enemy, state_ticks, 0, MAX_TIMER_TICKS),
        FIELD("shots", Enemy, shots_left, 0, MAX_TIMER_TICKS),
        FIELD("sting", Enemy, hurt_ticks, 0, MAX_TIMER_TICKS),
        FIELD("walked", Enemy, walked, 0, ENEMY_WALK_CYCLE - 1),
        FIELD("deaf", Enemy, ignores_noise, 0, 1),
        FIELD("throws", Enemy, attack, 0, ATTACK_COUNT - 1),
        FIELD_SINCE(2, 0, "facing", Enemy, facing, 0, UINT32_MAX),
        FIELD_SINCE(2, 0, "shield", Enemy, shield, 0, MAX_ENEMY_HEALTH),
        FIELD_SINCE(2, 0, "rest", Enemy, rest_ticks, 0, MAX_TIMER_TICKS),
        FIELD_SINCE(2, 0, "search", Enemy, search_ticks, 0, MAX_TIMER_TICKS),
        FIELD_SINCE(2, 0, "pushed", Enemy, pushed_tiles, 0, LEVEL_MAX_SIDE),
        FIELD_SINCE(2, 0, "asleep", Enemy, is_asleep, 0, 1),
        FIELD_SINCE(3, 0, "post", Enemy, spawn, 0, int_max(level->enemy_spawn_count - 1, 0)),
        FIELD_SINCE(3, 0, "look-column", Enemy, interest.x, 0, level->width - 1),
        FIELD_SINCE(3, 0, "look-row", Enemy, interest.y, 0, level->height - 1),
    };

    archive_count(archive, "enemies", &game->enemy_count, level->enemy_spawn_count);
    archive_rows(archive, TABLE("enemies", Enemy, enemy), game->enemies, game->enemy_count);
}

static void describe_things(Archive *archive, Game *game)
{
    const Level *level = game->world.level;
    const ArchiveField lamp[] = {
        FIELD_SINCE(2, 0, "lit", Lamp, is_lit, 0, 1),
        FIELD_SINCE(2, 0, "ever", Lamp, was_lit, 0, 1),
        FIELD_SINCE(2, 0, "seat", Lamp, seat, NO_SEAT, game->player_count - 1),
        FIELD_SINCE(2, 0, "bloom", Lamp, bloom_ticks, 0, LAMP_BLOOM_TICKS),
        FIELD_SINCE(2, 0, "burn", Lamp, burn_ticks, 0, MAX_TIMER_TICKS),
        FIELD_SINCE(2, 0, "smoke", Lamp, smoke_ticks, 0, MAX_TIMER_TICKS),
        FIELD_SINCE(3, 0, "snuffed", Lamp, is_snuffed, 0, 1),
    };
    const ArchiveField item[] = {
        COORD_FIELDS(Item, coord, level),
        FIELD("kind", Item, kind, 0, ITEM_COUNT - 1),
        FIELD("taken", Item, taken, 0, 1),
        FIELD("returns", Item, respawn_ticks, 0, MAX_TIMER_TICKS),
        FIELD_SINCE(2, 0, "lens", Item, lens, 0, LENS_COUNT - 1),
    };
    const ArchiveField projectile[] = {
        FIELD("kind", Projectile, kind, 0, PROJECTILE_COUNT - 1),
        VEC_FIELDS(Projectile, position, level),
        FIELD("dx", Projectile, velocity.x, -FIXED_HALF, FIXED_HALF),
        FIELD("dy", Projectile, velocity.y, -FIXED_HALF, FIXED_HALF),
        FIELD("ticks", Projectile, ticks_left, 1, RULES_MAX_TICKS),
        FIELD_SINCE(2, 0, "seat", Projectile, seat, 0, game->player_count - 1),
        FIELD_SINCE(2, 0, "stuck", Projectile, stuck_to, 0, game->enemy_count),
        FIELD_SINCE(3, EYE_HEIGHT, "z", Projectile, height, -FIXED_ONE,
                    height_to_fixed(HEIGHT_SKY)),
        FIELD_SINCE(3, 0, "dz", Projectile, climb, -FIXED_HALF, FIXED_HALF),
        FIELD_SINCE(3, ENEMY_STOKER, "thrower", Projectile, thrower, 0, ENEMY_KIND_LIMIT - 1),
    };

    archive_rows(archive, TABLE("lamps", Lamp, lamp), game->lamps, level->lamp_spawn_count);
    archive_count(archive, "loot", &game->item_count,
                  level->item_spawn_count + level->enemy_spawn_count);
    archive_rows(archive, TABLE("loot", Item, item), game->items, game->item_count);
    archive_count(archive, "motes", &game->projectile_count, GAME_MAX_PROJECTILES);
    archive_rows(archive, TABLE("motes", Projectile, projectile), game->projectiles,
                 game->projectile_count);
}

static void describe_state(Archive *archive, Game *game)
{
    describe_game(archive, game);
    describe_world(archive, &game->world);
    for (int i = 0; i < game->player_count && !archive->failed; i++)
        describe_player(archive, game->world.level, &game->players[i]);
    describe_enemies(archive, game);
    describe_things(archive, game);
    describe_mechanisms(archive, game);
}

static bool sliding_wall_is_consistent(const World *world)
{
    const SlidingWall *wall = &world->sliding;
    const TileCoord to = coord_step(wall->from, wall->heading);

    if (wall->tiles_left == 0)
        return true;
    return world_tile_state(world, wall->from).kind == TILE_STATE_SLIDING &&
           world_tile_state(world, to).kind == TILE_STATE_SLIDING;
}

static bool doors_are_consistent(const World *world)
{
    const Level *level = world->level;

    for (int i = 0; i < level->width * level->height; i++) {
        if (world->tile_states[i].kind == TILE_STATE_DOOR && level->tiles[i].kind != TILE_DOOR)
            return false;
    }
    return true;
}

/* Game.items has a fixed capacity, and every living enemy may yet drop one. */
static bool items_have_room(const Game *game)
{
    const Level *level = game->world.level;
    int needed = game->item_count;

    for (int i = 0; i < game->enemy_count; i++) {
        if (enemy_is_alive(&game->enemies[i]) || game->enemies[i].state == ENEMY_IN_RESERVE)
            needed++;
    }
    return needed <= level->item_spawn_count + level->enemy_spawn_count;
}

/* What ranges cannot say: how values, each of them in range, disagree. NULL if they do not. */
static const char *find_inconsistency(const Game *game)
{
    const World *world = &game->world;

    if (!sliding_wall_is_consistent(world))
        return "the sliding wall is not on its tiles";
    if (!doors_are_consistent(world))
        return "a door is where the level has none";
    if (!lifts_are_consistent(world))
        return "a lift is beyond its ends";
    if (game->item_count < world->level->item_spawn_count && world->level->mechanism_count > 0)
        return "it has too few items";
    if (!items_have_room(game))
        return "it has too many items";
    if (game->player_count != (game_mode(game)->is_shared ? GAME_MAX_PLAYERS : 1))
        return "it has the wrong number of players";
    for (int i = 0; i < game->player_count; i++) {
        const Player *player = &game->players[i];
        const bool is_picking_lock = player->shadow_lock.state != SHADOW_LOCK_NONE;

        if (player_is_alive(player) && !collision_fits(world, player->position))
            return "a player is inside a wall";
        if (is_picking_lock && world_door(world, player->shadow_lock.door) == NULL)
            return "a lock is being picked where there is no door";
    }
    return NULL;
}

static bool describe_and_check_state(Archive *archive, Game *game)
{
    describe_state(archive, game);
    if (archive->failed)
        return false;
    if (archive_is_reading(archive))
        signals_restore(&game->world);

    const char *fault = find_inconsistency(game);
    return archive_require(archive, fault == NULL, fault);
}

/* Works out again what follows from the stored state, and so is not stored. */
static void restore_derived_state(Game *game)
{
    World *world = &game->world;

    world->seen_count = 0;
    for (int i = 0; i < world->level->width * world->level->height; i++) {
        world->tile_states[i].claimed = false;
        world->seen_count += world->tile_states[i].seen;
    }
    for (int i = 0; i < game->enemy_count; i++) {
        if (enemy_is_alive(&game->enemies[i]))
            world_tile_state_at(world, game->enemies[i].goal)->claimed = true;
    }
    game_rules_derive(game);
    light_rebuild(game);
}

/* Version 1 had no fixed aim, and stored only whether an attack was of fireballs. */
static void upgrade_from_version_1(Game *game)
{
    for (int i = 0; i < game->enemy_count; i++) {
        Enemy *enemy = &game->enemies[i];

        enemy->facing = enemy_is_attacking(enemy)
                            ? vec_angle(vec_between(enemy->position, game->players[0].position))
                            : (Angle)enemy->heading * ANGLE_EIGHTH;
        if (enemy_def(game, enemy)->attack == ATTACK_BITE)
            enemy->attack = ATTACK_BITE;
    }
}

void game_save_write(Archive *archive, const Game *game)
{
    Game copy = *game; /* the description also serves reading, so it takes nothing const */

    assert(!archive_is_reading(archive));
    describe_and_check_state(archive, &copy);
}

bool game_save_read(Archive *archive, Game *game)
{
    assert(archive_is_reading(archive));
    if (!describe_and_check_state(archive, game))
        return false;
    if (archive->version == 1)
        upgrade_from_version_1(game);
    restore_derived_state(game);
    return true;
}

Hash game_state_hash(const Game *game, int save_version)
{
    Archive archive = archive_for_hashing(save_version);
    Game copy = *game;

    describe_state(&archive, &copy);
    return archive.hash;
}
