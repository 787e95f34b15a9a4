#include "game/game_save.h"

#include "game/enemy_move.h"
#include "game/items.h"
#include "game/multiplayer.h"
#include "game/projectiles.h"
#include "game/collision.h"
#include "game/rules.h"
#include "game/shadow_lock.h"
#include "level/level_save.h"

/* Above every timer in the rules. */
enum { MOST_TICKS = 1000 };

/* NOLINTBEGIN(bugprone-macro-parentheses): a member's name cannot be in them */
#define VEC_FIELDS(type, vec, level)                           \
    FIELD("x", type, vec.x, 0, (level)->width *FIXED_ONE - 1), \
        FIELD("y", type, vec.y, 0, (level)->height *FIXED_ONE - 1)
/* NOLINTEND(bugprone-macro-parentheses) */

static void walk_game(Archive *archive, Game *game)
{
    const Level *level = game->world.level;
    const Field fields[] = {
        FIELD("mode", Game, mode, 0, GAME_MODE_COUNT - 1),
        FIELD("skill", Game, skill, SKILL_LEAST, SKILL_MOST),
        FIELD("random", Game, rng.state, INT64_MIN, INT64_MAX),
        FIELD("ticks", Game, ticks, 0, GAME_MOST_TICKS),
        FIELD("phase", Game, phase, 0, PHASE_COUNT - 1),
        FIELD("exit", Game, exit, 0, EXIT_COUNT - 1),
        FIELD("kills", Game, deeds.kills, 0, level->post_count),
        FIELD("secrets", Game, deeds.secrets, 0, level->width * level->height),
        FIELD("treasure", Game, deeds.treasure, 0, level->pickup_count),
        FIELD("players", Game, player_count, 1, GAME_MOST_PLAYERS),
    };

    archive_rows(archive, TABLE("game", Game, fields), game, 1);
}

static void walk_world(Archive *archive, World *world)
{
    const Level *level = world->level;
    const Field square[] = {
        FIELD("kind", Square, kind, 0, SQUARE_KIND_COUNT - 1),
        FIELD("art", Square, art, 0, int_max(level->art_count - 1, 0)),
        FIELD("seen", Square, seen, 0, 1),
    };
    const Field door[] = {
        FIELD("lock", Door, lock, 0, LOCK_COUNT - 1),
        FIELD("state", Door, state, DOOR_SHUT, DOOR_CLOSING),
        FIELD("gap", Door, gap, 0, FIXED_ONE),
        FIELD("wait", Door, ticks_left_open, 0, MOST_TICKS),
    };
    const Field sliding[] = {
        FIELD("cells", SlidingWall, cells_left, 0, LEVEL_SECRET_CELLS),
        SPOT_FIELDS(SlidingWall, from, level),
        FIELD("heading", SlidingWall, heading, EAST, NORTH),
        FIELD("progress", SlidingWall, progress, 0, 2 * FIXED_ONE),
    };

    archive_rows(archive, TABLE("squares", Square, square), world->squares,
                 level->width * level->height);
    archive_rows(archive, TABLE("doors", Door, door), world->doors, world->door_count);
    archive_rows(archive, TABLE("sliding", SlidingWall, sliding), &world->sliding, 1);
}

static void walk_kit(Archive *archive, const char *name, Kit *kit)
{
    const Field fields[] = {
        FIELD("health", Kit, health, 0, MOST_HEALTH),
        FIELD("ammo", Kit, ammo, 0, MOST_AMMO),
        FIELD("lives", Kit, lives, 0, MOST_LIVES),
        FIELD("score", Kit, score, 0, MOST_SCORE),
        FIELD("weapons", Kit, weapons, 1, (1 << WEAPON_COUNT) - 1),
        FIELD("chosen", Kit, chosen, 0, WEAPON_COUNT - 1),
    };

    archive_rows(archive, TABLE(name, Kit, fields), kit, 1);
}

static void walk_player(Archive *archive, const Level *level, Player *player)
{
    const Field fields[] = {
        VEC_FIELDS(Player, position, level),
        FIELD("facing", Player, facing, 0, UINT32_MAX),
        FIELD("stride", Player, stride, 0, UINT32_MAX),
        FIELD("pace", Player, pace, 0, PACE_COUNT - 1),
        FIELD("keys", Player, keys, 0, (1 << LOCK_SHADOW) - 1),
        FIELD("swung", Player, swung, 0, WEAPON_COUNT - 1),
        FIELD("attack", Player, attack, 0, MOST_TICKS),
        FIELD("trigger", Player, trigger, 0, 1),
        FIELD("queued", Player, queued, 0, 1),
        FIELD("dead", Player, dead_ticks, 0, GAME_DYING_TICKS),
        FIELD("note", Player, note, 0, level->note_count),
        FIELD("bump", Player, bump, 0, MOST_TICKS),
        FIELD("absent", Player, absent, 0, 1),
        FIELD("frags", Player, frags, 0, MATCH_MOST_FRAGS),
        FIELD("deaths", Player, deaths, 0, MATCH_MOST_FRAGS),
        FIELD("sting", Player, sting, 0, MOST_TICKS),
        FIELD("shield", Player, shield, 0, MATCH_SHIELD_TICKS),
    };
    const Field puzzle[] = {
        FIELD("state", Puzzle, state, 0, PUZZLE_STATE_COUNT - 1),
        SPOT_FIELDS(Puzzle, door, level),
        FIELD("tumbler", Puzzle, tumbler, 0, SHADOW_TUMBLERS - 1),
        FIELD("shape", Puzzle, shape, 0, SHADOW_SHAPES - 1),
        FIELD("fall", Puzzle, fall, 0, MOST_TICKS),
        FIELD("rest", Puzzle, rest, 0, SHADOW_REST_TICKS),
    };

    archive_rows(archive, TABLE("player", Player, fields), player, 1);
    walk_kit(archive, "kit", &player->kit);
    walk_kit(archive, "entry-kit", &player->entry_kit);
    archive_rows(archive, TABLE("puzzle", Puzzle, puzzle), &player->puzzle, 1);
}

static void walk_actors(Archive *archive, Game *game)
{
    enum { MOST_ENEMY_HEALTH = 100000 };
    const Level *level = game->world.level;
    const Field enemy[] = {
        FIELD("kind", Enemy, kind, 0, ENEMY_COUNT - 1),
        FIELD("state", Enemy, state, 0, ENEMY_STATE_COUNT - 1),
        VEC_FIELDS(Enemy, position, level),
        SPOT_FIELDS(Enemy, goal, level),
        FIELD("heading", Enemy, heading, 0, HEADING_COUNT - 1),
        FIELD("health", Enemy, health, 0, MOST_ENEMY_HEALTH),
        FIELD("timer", Enemy, timer, 0, MOST_TICKS),
        FIELD("shots", Enemy, shots, 0, MOST_TICKS),
        FIELD("sting", Enemy, sting, 0, MOST_TICKS),
        FIELD("walked", Enemy, walked, 0, GAIT_CYCLE - 1),
        FIELD("deaf", Enemy, deaf, 0, 1),
        FIELD("throws", Enemy, throws, 0, 1),
    };
    const Field loot[] = {
        SPOT_FIELDS(Loot, spot, level),
        FIELD("kind", Loot, kind, 0, ITEM_COUNT - 1),
        FIELD("taken", Loot, taken, 0, 1),
        FIELD("returns", Loot, returns_in, 0, LOOT_MOST_SECONDS * GAME_TICKS_PER_SECOND),
    };
    const Field mote[] = {
        FIELD("kind", Mote, kind, 0, MOTE_COUNT - 1),
        VEC_FIELDS(Mote, position, level),
        FIELD("dx", Mote, velocity.x, -FIXED_HALF, FIXED_HALF),
        FIELD("dy", Mote, velocity.y, -FIXED_HALF, FIXED_HALF),
        FIELD("ticks", Mote, ticks_left, 1, MOTE_MOST_TICKS),
    };

    archive_count(archive, "enemies", &game->enemy_count, level->post_count);
    archive_rows(archive, TABLE("enemies", Enemy, enemy), game->enemies, game->enemy_count);
    archive_count(archive, "loot", &game->loot_count, level->pickup_count + level->post_count);
    archive_rows(archive, TABLE("loot", Loot, loot), game->loot, game->loot_count);
    archive_count(archive, "motes", &game->mote_count, GAME_MOST_MOTES);
    archive_rows(archive, TABLE("motes", Mote, mote), game->motes, game->mote_count);
}

static void walk(Archive *archive, Game *game)
{
    walk_game(archive, game);
    walk_world(archive, &game->world);
    for (int i = 0; i < game->player_count; i++)
        walk_player(archive, game->world.level, &game->players[i]);
    walk_actors(archive, game);
}

void state_write(Archive *archive, const Game *game)
{
    Game copy = *game;

    walk(archive, &copy);
}

Hash state_hash(const Game *game)
{
    Archive archive = archive_for_hashing();

    state_write(&archive, game);
    return archive.hash;
}

/* Each value is in range by now. These check that they also agree, and restore what follows. */
static bool restore_world(World *world)
{
    const Level *level = world->level;
    const SlidingWall *wall = &world->sliding;
    bool sound = wall->cells_left == 0 ||
                 (world_square(world, wall->from).kind == SQUARE_SLIDING &&
                  world_square(world, spot_step(wall->from, wall->heading)).kind == SQUARE_SLIDING);

    for (int i = 0; i < level->width * level->height; i++) {
        sound &= world->squares[i].kind != SQUARE_DOOR || level->tiles[i].kind == TILE_DOOR;
        world->squares[i].claimed = false;
        world->seen_count += world->squares[i].seen;
    }
    return sound;
}

static bool restore_actors(Game *game)
{
    const Level *level = game->world.level;
    int drops_to_come = 0;
    bool sound = game->player_count == (game->mode == GAME_ALONE ? 1 : GAME_MOST_PLAYERS);

    for (int i = 0; i < game->enemy_count; i++) {
        if (enemy_is_alive(&game->enemies[i])) {
            world_square_at(&game->world, game->enemies[i].goal)->claimed = true;
            drops_to_come++;
        }
    }
    for (int i = 0; i < game->player_count; i++) {
        const Player *player = &game->players[i];

        sound &= (!player_is_alive(player) || move_fits(&game->world, player->position)) &&
                 (player->puzzle.state == PUZZLE_NONE ||
                  world_door(&game->world, player->puzzle.door) != NULL);
    }
    return sound && game->loot_count + drops_to_come <= level->pickup_count + level->post_count;
}

bool state_read(Archive *archive, Game *game)
{
    walk(archive, game);
    return !archive->failed &&
           archive_require(archive, restore_world(&game->world) && restore_actors(game),
                           "its parts do not agree");
}
