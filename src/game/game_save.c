#include "game/game_save.h"

#include "game/collision.h"
#include "game/enemy_move.h"
#include "game/items.h"
#include "game/multiplayer.h"
#include "game/projectiles.h"
#include "game/rules.h"
#include "game/shadow_lock.h"
#include "level/level_save.h"

/* Above every timer in the rules. */
enum { MAX_TICKS = 1000 };

/* NOLINTBEGIN(bugprone-macro-parentheses): a member's name cannot be in them */
#define VEC_FIELDS(type, vec, level)                           \
    FIELD("x", type, vec.x, 0, (level)->width *FIXED_ONE - 1), \
        FIELD("y", type, vec.y, 0, (level)->height *FIXED_ONE - 1)
/* NOLINTEND(bugprone-macro-parentheses) */

static void walk_game(Archive *archive, Game *game)
{
    const Level *level = game->world.level;
    const ArchiveField fields[] = {
        FIELD("mode", Game, mode, 0, GAME_MODE_COUNT - 1),
        FIELD("skill", Game, skill, SKILL_MIN, SKILL_MAX),
        FIELD("random", Game, rng.state, INT64_MIN, INT64_MAX),
        FIELD("ticks", Game, ticks, 0, GAME_MAX_TICKS),
        FIELD("phase", Game, phase, 0, PHASE_COUNT - 1),
        FIELD("exit", Game, exit, 0, EXIT_COUNT - 1),
        FIELD("kills", Game, stats.kills, 0, level->enemy_spawn_count),
        FIELD("secrets", Game, stats.secrets, 0, level->width * level->height),
        FIELD("treasure", Game, stats.treasure, 0, level->item_spawn_count),
        FIELD("players", Game, player_count, 1, GAME_MAX_PLAYERS),
    };

    archive_rows(archive, TABLE("game", Game, fields), game, 1);
}

static void walk_world(Archive *archive, World *world)
{
    const Level *level = world->level;
    const ArchiveField square[] = {
        FIELD("kind", TileState, kind, 0, TILE_STATE_KIND_COUNT - 1),
        FIELD("art", TileState, art, 0, int_max(level->art_count - 1, 0)),
        FIELD("seen", TileState, seen, 0, 1),
    };
    const ArchiveField door[] = {
        FIELD("lock", Door, lock, 0, LOCK_COUNT - 1),
        FIELD("state", Door, state, DOOR_SHUT, DOOR_CLOSING),
        FIELD("gap", Door, gap, 0, FIXED_ONE),
        FIELD("wait", Door, ticks_left_open, 0, MAX_TICKS),
    };
    const ArchiveField sliding[] = {
        FIELD("cells", SlidingWall, tiles_left, 0, LEVEL_SECRET_TILES),
        COORD_FIELDS(SlidingWall, from, level),
        FIELD("heading", SlidingWall, heading, EAST, NORTH),
        FIELD("progress", SlidingWall, progress, 0, 2 * FIXED_ONE),
    };

    archive_rows(archive, TABLE("squares", TileState, square), world->tile_states,
                 level->width * level->height);
    archive_rows(archive, TABLE("doors", Door, door), world->doors, world->door_count);
    archive_rows(archive, TABLE("sliding", SlidingWall, sliding), &world->sliding, 1);
}

static void walk_inventory(Archive *archive, const char *name, Inventory *inventory)
{
    const ArchiveField fields[] = {
        FIELD("health", Inventory, health, 0, MAX_HEALTH),
        FIELD("ammo", Inventory, ammo, 0, MAX_AMMO),
        FIELD("lives", Inventory, lives, 0, MAX_LIVES),
        FIELD("score", Inventory, score, 0, MAX_SCORE),
        FIELD("weapons", Inventory, weapons, 1, (1 << WEAPON_COUNT) - 1),
        FIELD("chosen", Inventory, chosen, 0, WEAPON_COUNT - 1),
    };

    archive_rows(archive, TABLE(name, Inventory, fields), inventory, 1);
}

static void walk_player(Archive *archive, const Level *level, Player *player)
{
    const ArchiveField fields[] = {
        VEC_FIELDS(Player, position, level),
        FIELD("facing", Player, facing, 0, UINT32_MAX),
        FIELD("stride", Player, stride, 0, UINT32_MAX),
        FIELD("pace", Player, pace, 0, PACE_COUNT - 1),
        FIELD("keys", Player, keys, 0, (1 << LOCK_SHADOW) - 1),
        FIELD("swung", Player, swung, 0, WEAPON_COUNT - 1),
        FIELD("attack", Player, attack, 0, MAX_TICKS),
        FIELD("trigger", Player, trigger, 0, 1),
        FIELD("queued", Player, queued, 0, 1),
        FIELD("dead", Player, dead_ticks, 0, GAME_DYING_TICKS),
        FIELD("note", Player, note, 0, level->note_count),
        FIELD("bump", Player, bump, 0, MAX_TICKS),
        FIELD("absent", Player, absent, 0, 1),
        FIELD("frags", Player, frags, 0, MULTIPLAYER_MAX_FRAGS),
        FIELD("deaths", Player, deaths, 0, MULTIPLAYER_MAX_FRAGS),
        FIELD("sting", Player, hurt_ticks, 0, MAX_TICKS),
        FIELD("shield", Player, shield, 0, MULTIPLAYER_SHIELD_TICKS),
    };
    const ArchiveField shadow_lock[] = {
        FIELD("state", ShadowLock, state, 0, SHADOW_LOCK_STATE_COUNT - 1),
        COORD_FIELDS(ShadowLock, door, level),
        FIELD("tumbler", ShadowLock, tumbler, 0, SHADOW_TUMBLERS - 1),
        FIELD("shape", ShadowLock, shape, 0, SHADOW_SHAPES - 1),
        FIELD("fall", ShadowLock, fall, 0, MAX_TICKS),
        FIELD("rest", ShadowLock, rest, 0, SHADOW_REST_TICKS),
    };

    archive_rows(archive, TABLE("player", Player, fields), player, 1);
    walk_inventory(archive, "kit", &player->inventory);
    walk_inventory(archive, "entry-kit", &player->entry_inventory);
    archive_rows(archive, TABLE("puzzle", ShadowLock, shadow_lock), &player->shadow_lock, 1);
}

static void walk_actors(Archive *archive, Game *game)
{
    enum { MAX_ENEMY_HEALTH = 100000 };
    const Level *level = game->world.level;
    const ArchiveField enemy[] = {
        FIELD("kind", Enemy, kind, 0, ENEMY_COUNT - 1),
        FIELD("state", Enemy, state, 0, ENEMY_STATE_COUNT - 1),
        VEC_FIELDS(Enemy, position, level),
        COORD_FIELDS(Enemy, goal, level),
        FIELD("heading", Enemy, heading, 0, HEADING_COUNT - 1),
        FIELD("health", Enemy, health, 0, MAX_ENEMY_HEALTH),
        FIELD("timer", Enemy, timer, 0, MAX_TICKS),
        FIELD("shots", Enemy, shots, 0, MAX_TICKS),
        FIELD("sting", Enemy, hurt_ticks, 0, MAX_TICKS),
        FIELD("walked", Enemy, walked, 0, ENEMY_WALK_CYCLE - 1),
        FIELD("deaf", Enemy, deaf, 0, 1),
        FIELD("throws", Enemy, throws, 0, 1),
    };
    const ArchiveField items[] = {
        COORD_FIELDS(Item, coord, level),
        FIELD("kind", Item, kind, 0, ITEM_COUNT - 1),
        FIELD("taken", Item, taken, 0, 1),
        FIELD("returns", Item, respawn_ticks, 0, ITEM_MAX_RESPAWN_SECONDS * GAME_TICKS_PER_SECOND),
    };
    const ArchiveField projectile[] = {
        FIELD("kind", Projectile, kind, 0, PROJECTILE_COUNT - 1),
        VEC_FIELDS(Projectile, position, level),
        FIELD("dx", Projectile, velocity.x, -FIXED_HALF, FIXED_HALF),
        FIELD("dy", Projectile, velocity.y, -FIXED_HALF, FIXED_HALF),
        FIELD("ticks", Projectile, ticks_left, 1, PROJECTILE_MAX_TICKS),
    };

    archive_count(archive, "enemies", &game->enemy_count, level->enemy_spawn_count);
    archive_rows(archive, TABLE("enemies", Enemy, enemy), game->enemies, game->enemy_count);
    archive_count(archive, "loot", &game->item_count,
                  level->item_spawn_count + level->enemy_spawn_count);
    archive_rows(archive, TABLE("loot", Item, items), game->items, game->item_count);
    archive_count(archive, "motes", &game->projectile_count, GAME_MAX_PROJECTILES);
    archive_rows(archive, TABLE("motes", Projectile, projectile), game->projectiles,
                 game->projectile_count);
}

static void walk(Archive *archive, Game *game)
{
    walk_game(archive, game);
    walk_world(archive, &game->world);
    for (int i = 0; i < game->player_count; i++)
        walk_player(archive, game->world.level, &game->players[i]);
    walk_actors(archive, game);
}

void game_save_write(Archive *archive, const Game *game)
{
    Game copy = *game;

    walk(archive, &copy);
}

Hash game_state_hash(const Game *game)
{
    Archive archive = archive_for_hashing();

    game_save_write(&archive, game);
    return archive.hash;
}

/* Each value is in range by now. These check that they also agree, and restore what follows. */
static bool restore_world(World *world)
{
    const Level *level = world->level;
    const SlidingWall *wall = &world->sliding;
    bool sound =
        wall->tiles_left == 0 ||
        (world_tile_state(world, wall->from).kind == TILE_STATE_SLIDING &&
         world_tile_state(world, coord_step(wall->from, wall->heading)).kind == TILE_STATE_SLIDING);

    for (int i = 0; i < level->width * level->height; i++) {
        sound &= world->tile_states[i].kind != TILE_STATE_DOOR || level->tiles[i].kind == TILE_DOOR;
        world->tile_states[i].claimed = false;
        world->seen_count += world->tile_states[i].seen;
    }
    return sound;
}

static bool restore_actors(Game *game)
{
    const Level *level = game->world.level;
    int drops_to_come = 0;
    bool sound = game->player_count == (game->mode == GAME_SOLO ? 1 : GAME_MAX_PLAYERS);

    for (int i = 0; i < game->enemy_count; i++) {
        if (enemy_is_alive(&game->enemies[i])) {
            world_tile_state_at(&game->world, game->enemies[i].goal)->claimed = true;
            drops_to_come++;
        }
    }
    for (int i = 0; i < game->player_count; i++) {
        const Player *player = &game->players[i];

        sound &= (!player_is_alive(player) || collision_fits(&game->world, player->position)) &&
                 (player->shadow_lock.state == SHADOW_LOCK_NONE ||
                  world_door(&game->world, player->shadow_lock.door) != NULL);
    }
    return sound &&
           game->item_count + drops_to_come <= level->item_spawn_count + level->enemy_spawn_count;
}

bool game_save_read(Archive *archive, Game *game)
{
    walk(archive, game);
    return !archive->failed &&
           archive_require(archive, restore_world(&game->world) && restore_actors(game),
                           "its parts do not agree");
}
