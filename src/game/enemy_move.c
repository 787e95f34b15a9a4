#include "game/enemy_move.h"

#include "game/collision.h"
#include "game/doors.h"
#include "game/raycast.h"
#include "game/senses.h"

static bool has_arrived(const Enemy *enemy)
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

    if (world_tile_state(world, to).claimed || !world_can_pass(world, to, 0))
        return false;
    if (heading % 2 != 0)
        return door == NULL && is_open(world, (TileCoord){from.x, to.y}) &&
               is_open(world, (TileCoord){to.x, from.y});
    return door == NULL || door->state == DOOR_OPEN || enemy_defs[enemy->kind].opens_doors;
}

/* At a door that is not yet open it only pushes, and will choose again. */
static void set_out(Game *game, Enemy *enemy, int heading)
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
        const Fixed gap = vec_gap(to, player->position);

        if (gap < MIN_OPPONENT_GAP && player_is_alive(player) &&
            gap < vec_gap(from, player->position))
            return true;
    }
    return false;
}

static void advance(const Game *game, Enemy *enemy, Fixed tiles_per_second)
{
    static const Fixed diagonal_share = FIXED_RATIO(7071, 10000);
    const Fixed speed = tiles_per_second / GAME_TICKS_PER_SECOND;
    const Vec left = vec_between(enemy->position, coord_centre(enemy->goal));
    const Fixed max = left.x != 0 && left.y != 0 ? fixed_mul(speed, diagonal_share) : speed;
    const Vec step = {int_clamp(left.x, -max, max), int_clamp(left.y, -max, max)};
    const Vec to = vec_add(enemy->position, step);

    if (has_arrived(enemy) || runs_into_player(game, enemy->position, to))
        return;
    enemy->position = to;
    enemy->walked = (enemy->walked + speed) % ENEMY_WALK_CYCLE;
}

void enemy_move_patrol(Game *game, Enemy *enemy)
{
    static const int turns[] = {0, 2, 6, 4}; /* on, right, left, back */

    for (int i = 0; i < COUNT_OF(turns) && has_arrived(enemy); i++) {
        const int sign = level_tile(game->world.level, enemy->goal)->turn;
        const int heading = ((sign > 0 ? sign - 1 : enemy->heading) + turns[i]) % HEADING_COUNT;

        if (can_step(&game->world, enemy, heading)) {
            set_out(game, enemy, heading);
            break;
        }
    }
    advance(game, enemy, enemy_defs[enemy->kind].patrol_speed);
}

/* The free step that leaves the fewest to go, or -1 if none gains anything. */
static int heading_closer(Game *game, const Enemy *enemy)
{
    const Flood *scent = senses_chase_map(game);
    const int first = rng_below(&game->rng, HEADING_COUNT);
    int min = flood_steps(scent, enemy->goal);
    int best = -1;

    for (int i = 0; i < HEADING_COUNT; i++) {
        const int heading = (first + i) % HEADING_COUNT;
        const int steps = flood_steps(scent, coord_ahead(enemy->goal, heading));

        if (steps < min && can_step(&game->world, enemy, heading)) {
            min = steps;
            best = heading;
        }
    }
    return best;
}

/* A step this many eighths to one side or the other of the quarry, or -1. */
static int heading_aside(Game *game, const Enemy *enemy, const Player *target, int eighths)
{
    const int towards = angle_heading(vec_angle(vec_between(enemy->position, target->position)));
    const int side = rng_below(&game->rng, 2) == 0 ? eighths : HEADING_COUNT - eighths;
    const int heading = (towards + side) % HEADING_COUNT;

    return can_step(&game->world, enemy, heading) ? heading : -1;
}

static int choose_heading(Game *game, Enemy *enemy, const Player *target)
{
    enum { WEAVING_CELLS = 12, FIDGET_ODDS = 40 };
    const EnemyDef *def = &enemy_defs[enemy->kind];
    const int cells = fixed_floor(vec_gap(enemy->position, target->position));
    const bool in_sight =
        cells < WEAVING_CELLS && raycast_is_clear(&game->world, enemy->position, target->position);

    if (in_sight && cells < def->standoff_tiles) {
        enemy->heading = angle_heading(vec_angle(vec_between(enemy->position, target->position)));
        if (def->weaves || rng_below(&game->rng, FIDGET_ODDS) == 0)
            return heading_aside(game, enemy, target, 2);
        return -1;
    }

    const int aside = in_sight && def->weaves ? heading_aside(game, enemy, target, 1) : -1;
    return aside >= 0 ? aside : heading_closer(game, enemy);
}

void enemy_move_chase(Game *game, Enemy *enemy, const Player *target)
{
    const int heading = has_arrived(enemy) ? choose_heading(game, enemy, target) : -1;

    if (heading >= 0)
        set_out(game, enemy, heading);
    advance(game, enemy, enemy_defs[enemy->kind].chase_speed);
}
