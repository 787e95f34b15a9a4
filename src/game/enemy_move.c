#include "game/enemy_move.h"

#include "game/collision.h"
#include "game/doors.h"
#include "game/raycast.h"
#include "game/senses.h"

/* Headings and turns are in eighths of a circle, clockwise. */
enum { NO_HEADING = -1 };
enum { TURN_NONE = 0, TURN_EIGHTH = 1, TURN_RIGHT = 2, TURN_BACK = 4, TURN_LEFT = 6 };

bool enemy_move_has_arrived(const Enemy *enemy)
{
    return vec_equal(enemy->position, coord_centre(enemy->goal));
}

static bool is_open(const World *world, TileCoord coord)
{
    return world_tile_state(world, coord).kind == TILE_STATE_OPEN;
}

static bool can_step(const World *world, const Enemy *enemy, int heading)
{
    const TileCoord from = enemy->goal;
    const TileCoord to = coord_ahead(from, heading);
    const Door *door = world_door(world, to);
    const bool is_diagonal = heading % 2 != 0;

    if (world_tile_state(world, to).claimed || !world_can_pass(world, to, 0))
        return false;
    if (is_diagonal)
        return door == NULL && is_open(world, (TileCoord){from.x, to.y}) &&
               is_open(world, (TileCoord){to.x, from.y});
    return door == NULL || door->state == DOOR_OPEN || enemy_defs[enemy->kind].opens_doors;
}

/* Makes the next tile the enemy's goal. A door that is not yet open is only told to open. */
static void start_step(Game *game, Enemy *enemy, int heading)
{
    World *world = &game->world;
    const TileCoord to = coord_ahead(enemy->goal, heading);
    const Door *door = world_door(world, to);

    enemy->heading = heading;
    if (door != NULL && door->state != DOOR_OPEN) {
        doors_open(game, to);
        return;
    }
    world_tile_state_at(world, enemy->goal)->claimed = false;
    world_tile_state_at(world, to)->claimed = true;
    enemy->goal = to;
}

static bool runs_into_player(const Game *game, Vec from, Vec to)
{
    for (int i = 0; i < game->player_count; i++) {
        const Player *player = &game->players[i];
        const Fixed gap = vec_chebyshev_distance(to, player->position);

        if (gap < MIN_OPPONENT_GAP && player_is_alive(player) &&
            gap < vec_chebyshev_distance(from, player->position))
            return true;
    }
    return false;
}

static void advance(const Game *game, Enemy *enemy, Fixed tiles_per_second)
{
    static const Fixed diagonal_share = FIXED_RATIO(7071, 10000);
    const Fixed speed = tiles_per_second / GAME_TICKS_PER_SECOND;
    const Vec left = vec_between(enemy->position, coord_centre(enemy->goal));
    const Fixed max_step = left.x != 0 && left.y != 0 ? fixed_mul(speed, diagonal_share) : speed;
    const Vec step = {int_clamp(left.x, -max_step, max_step),
                      int_clamp(left.y, -max_step, max_step)};
    const Vec to = vec_add(enemy->position, step);

    if (enemy_move_has_arrived(enemy) || runs_into_player(game, enemy->position, to))
        return;
    enemy->position = to;
    enemy->walked = (enemy->walked + speed) % ENEMY_WALK_CYCLE;
}

void enemy_move_patrol(Game *game, Enemy *enemy)
{
    static const int turns[] = {TURN_NONE, TURN_RIGHT, TURN_LEFT, TURN_BACK};

    for (int i = 0; i < COUNT_OF(turns) && enemy_move_has_arrived(enemy); i++) {
        const int tile_turn = level_tile(game->world.level, enemy->goal)->patrol_heading;
        const int ahead = tile_turn > 0 ? tile_turn - 1 : enemy->heading;
        const int heading = (ahead + turns[i]) % HEADING_COUNT;

        if (can_step(&game->world, enemy, heading)) {
            start_step(game, enemy, heading);
            break;
        }
    }
    advance(game, enemy, enemy_defs[enemy->kind].patrol_speed);
}

/* The free step that leaves the fewest steps to a player, or NO_HEADING if none gets closer. */
static int heading_closer(Game *game, const Enemy *enemy)
{
    const Flood *chase_map = senses_chase_map(game);
    const int first = rng_below(&game->rng, HEADING_COUNT);
    int min_steps = flood_steps(chase_map, enemy->goal);
    int best = NO_HEADING;

    for (int i = 0; i < HEADING_COUNT; i++) {
        const int heading = (first + i) % HEADING_COUNT;
        const int steps = flood_steps(chase_map, coord_ahead(enemy->goal, heading));

        if (steps < min_steps && can_step(&game->world, enemy, heading)) {
            min_steps = steps;
            best = heading;
        }
    }
    return best;
}

/* A step this many eighths to a random side of the target, or NO_HEADING if it is blocked. */
static int heading_aside(Game *game, const Enemy *enemy, const Player *target, int eighths)
{
    const int towards = angle_heading(vec_angle(vec_between(enemy->position, target->position)));
    const int side = rng_below(&game->rng, 2) == 0 ? eighths : HEADING_COUNT - eighths;
    const int heading = (towards + side) % HEADING_COUNT;

    return can_step(&game->world, enemy, heading) ? heading : NO_HEADING;
}

/* An enemy that weaves circles its target. Any other stands, but for a rare step aside. */
static int heading_at_standoff(Game *game, const Enemy *enemy, const Player *target)
{
    enum { SIDESTEP_ODDS = 40 };
    bool steps_aside = true;

    if (!enemy_defs[enemy->kind].weaves)
        steps_aside = rng_below(&game->rng, SIDESTEP_ODDS) == 0;
    if (!steps_aside)
        return NO_HEADING;
    return heading_aside(game, enemy, target, TURN_RIGHT);
}

static int choose_heading(Game *game, Enemy *enemy, const Player *target)
{
    enum { CHASE_SIGHT_TILES = 12 };
    const EnemyDef *def = &enemy_defs[enemy->kind];
    const int tiles = fixed_floor(vec_chebyshev_distance(enemy->position, target->position));
    const bool in_sight = tiles < CHASE_SIGHT_TILES &&
                          raycast_is_clear(&game->world, enemy->position, target->position);

    if (in_sight && tiles < def->standoff_tiles) {
        enemy->heading = angle_heading(vec_angle(vec_between(enemy->position, target->position)));
        return heading_at_standoff(game, enemy, target);
    }
    if (in_sight && def->weaves) {
        const int aside = heading_aside(game, enemy, target, TURN_EIGHTH);

        if (aside != NO_HEADING)
            return aside;
    }
    return heading_closer(game, enemy);
}

void enemy_move_chase(Game *game, Enemy *enemy, const Player *target)
{
    if (enemy_move_has_arrived(enemy)) {
        const int heading = choose_heading(game, enemy, target);

        if (heading != NO_HEADING)
            start_step(game, enemy, heading);
    }
    advance(game, enemy, enemy_defs[enemy->kind].chase_speed);
}
