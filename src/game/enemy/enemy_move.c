#include "game/enemy/enemy_move.h"

#include "game/light/light.h"
#include "game/senses.h"
#include "game/world/collision.h"
#include "game/world/doors.h"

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

/* A diagonal step brushes both tiles beside it. */
static bool is_level_going(const World *world, TileCoord from, TileCoord to)
{
    const TileCoord brushed[] = {{from.x, to.y}, {to.x, from.y}};
    bool is_level = heights_step(world->level, from, to) == STEP_WALK;

    for (int i = 0; i < COUNT_OF(brushed) && from.x != to.x && from.y != to.y; i++)
        is_level &= heights_step(world->level, from, brushed[i]) == STEP_WALK &&
                    heights_step(world->level, brushed[i], to) == STEP_WALK;
    return is_level;
}

static bool is_shunned(const Game *game, const Enemy *enemy, TileCoord coord)
{
    return enemy_def(game, enemy)->shuns_lamps && light_lamp_seats(game, coord) != 0;
}

/* Only one that hunts would walk into fire. */
static bool is_feared(const Game *game, const Enemy *enemy, TileCoord coord)
{
    const EnemyDef *def = enemy_def(game, enemy);

    if (world_is_burning(&game->world, coord))
        return def->shuns_fire || !enemy_is_awake(enemy);
    return def->shuns_lifts && mechanism_is_free_lift(level_mechanism(game->world.level, coord));
}

static bool can_step(const Game *game, const Enemy *enemy, int heading)
{
    const World *world = &game->world;
    const TileCoord from = enemy->goal;
    const TileCoord to = coord_ahead(from, heading);
    const Door *door = world_door(world, to);
    const bool is_diagonal = heading % 2 != 0;

    if (world_tile_state(world, to).claimed || !world_can_pass(world, to, 0) ||
        !is_level_going(world, from, to))
        return false;
    if ((is_shunned(game, enemy, to) && !is_shunned(game, enemy, from)) ||
        (is_feared(game, enemy, to) && !is_feared(game, enemy, from)))
        return false;
    if (is_diagonal)
        return door == NULL && is_open(world, (TileCoord){from.x, to.y}) &&
               is_open(world, (TileCoord){to.x, from.y});
    return door == NULL || door->state == DOOR_OPEN ||
           (enemy_def(game, enemy)->opens_doors && level_mechanism(world->level, to) == NULL);
}

static void set_goal(World *world, Enemy *enemy, TileCoord goal)
{
    if (enemy_is_alive(enemy)) {
        world_tile_state_at(world, enemy->goal)->claimed = false;
        world_tile_state_at(world, goal)->claimed = true;
    }
    enemy->goal = goal;
}

/* One with a shield turns to a player by itself, and slowly. */
static void face(Enemy *enemy, Angle facing)
{
    if (enemy->shield == 0 || !enemy_is_awake(enemy))
        enemy->facing = facing;
}

/* Makes the next tile the enemy's goal. A door that is not yet open is only told to open. */
static void start_step(Game *game, Enemy *enemy, int heading)
{
    World *world = &game->world;
    const TileCoord to = coord_ahead(enemy->goal, heading);
    const Door *door = world_door(world, to);

    enemy->heading = heading;
    face(enemy, (Angle)heading * ANGLE_EIGHTH);
    if (door != NULL && door->state != DOOR_OPEN)
        doors_open(game, to);
    else
        set_goal(world, enemy, to);
}

static bool runs_into_player(const Game *game, Vec from, Vec to)
{
    for (int i = 0; i < game->player_count; i++) {
        const Player *player = &game->players[i];
        const Fixed gap = vec_chebyshev_distance(to, player->position);

        if (gap < MIN_OPPONENT_GAP && player_is_alive(player) &&
            gap < vec_chebyshev_distance(from, player->position) &&
            world_is_in_reach(&game->world, to, player->position))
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

        if (can_step(game, enemy, heading)) {
            start_step(game, enemy, heading);
            break;
        }
    }
    advance(game, enemy, enemy_def(game, enemy)->patrol_speed);
}

/* The free step that leaves the fewest steps in a flood, or NO_HEADING if none gets closer. */
static int heading_down(Game *game, const Enemy *enemy, const Flood *flood)
{
    const int first = rng_below(&game->rng, HEADING_COUNT);
    int min_steps = flood_steps(flood, enemy->goal);
    int best = NO_HEADING;

    for (int i = 0; i < HEADING_COUNT; i++) {
        const int heading = (first + i) % HEADING_COUNT;
        const int steps = flood_steps(flood, coord_ahead(enemy->goal, heading));

        if (steps < min_steps && can_step(game, enemy, heading)) {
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

    return can_step(game, enemy, heading) ? heading : NO_HEADING;
}

/* An enemy that weaves circles its target. Any other stands, but for a rare step aside. */
static int heading_at_standoff(Game *game, const Enemy *enemy, const Player *target)
{
    enum { SIDESTEP_ODDS = 40 };
    bool steps_aside = true;

    if (!enemy_def(game, enemy)->weaves)
        steps_aside = rng_below(&game->rng, SIDESTEP_ODDS) == 0;
    if (!steps_aside)
        return NO_HEADING;
    return heading_aside(game, enemy, target, TURN_RIGHT);
}

/* The free step to the dimmest tile, for an enemy that a lamp has caught in its light. */
static int heading_out_of_light(const Game *game, const Enemy *enemy)
{
    int min_luma = CHANNEL_MAX + 1;
    int best = NO_HEADING;

    for (int heading = 0; heading < HEADING_COUNT; heading++) {
        const TileCoord to = coord_ahead(enemy->goal, heading);
        const int luma = rgb_luma(light_field_tile(&game->light, game->world.level, to).colour);

        if (luma < min_luma && can_step(game, enemy, heading)) {
            min_luma = luma;
            best = heading;
        }
    }
    return best;
}

/* Where the trail ends, or light bars the way, an enemy casts about now and then. */
static int heading_at_random(Game *game, const Enemy *enemy)
{
    enum { ODDS = 12 };
    const int heading = rng_below(&game->rng, HEADING_COUNT * ODDS);

    return heading < HEADING_COUNT && can_step(game, enemy, heading) ? heading : NO_HEADING;
}

/* The step of an enemy that perceives its target, or NO_HEADING to take the shortest way. */
static int heading_in_sight(Game *game, const Enemy *enemy, const Player *target, int tiles)
{
    enum { LANTERN_TILES = 4, TURN_AWAY = 3 };
    const EnemyDef *def = enemy_def(game, enemy);

    if (def->snuffs_lamps && tiles < LANTERN_TILES && game_has_darkness(game))
        return heading_aside(game, enemy, target, TURN_AWAY);
    if (tiles < def->standoff_tiles)
        return heading_at_standoff(game, enemy, target);
    return def->weaves ? heading_aside(game, enemy, target, TURN_EIGHTH) : NO_HEADING;
}

static int choose_heading(Game *game, Enemy *enemy, const Player *target)
{
    enum { CHASE_SIGHT_TILES = 12 };
    const int tiles = fixed_floor(vec_chebyshev_distance(enemy->position, target->position));
    int heading = NO_HEADING;

    if (is_shunned(game, enemy, enemy->goal))
        return heading_out_of_light(game, enemy);

    const bool in_sight = tiles < CHASE_SIGHT_TILES && senses_perceives(game, enemy, target);
    if (in_sight)
        heading = heading_in_sight(game, enemy, target, tiles);
    if (heading == NO_HEADING && in_sight && tiles < enemy_def(game, enemy)->standoff_tiles) {
        face(enemy, vec_angle(vec_between(enemy->position, target->position)));
        return NO_HEADING;
    }
    if (heading == NO_HEADING)
        heading = heading_down(game, enemy, senses_chase_map(game));
    if (heading == NO_HEADING && game_has_darkness(game) && (!in_sight || tiles > 1))
        heading = heading_at_random(game, enemy);
    return heading;
}

static void turn_shield(const Game *game, Enemy *enemy, const Player *target)
{
    static const Angle turn_per_tick = ANGLE_DEGREES(1.2);
    const Vec point =
        senses_perceives(game, enemy, target) ? target->position : coord_centre(target->last_known);
    const Vec seen = vec_relative_to(enemy->position, enemy->facing, point);

    enemy->facing += seen.y > 0 ? turn_per_tick : -turn_per_tick;
}

void enemy_move_chase(Game *game, Enemy *enemy, const Player *target)
{
    if (enemy->shield > 0)
        turn_shield(game, enemy, target);
    if (enemy_move_has_arrived(enemy)) {
        const int heading = choose_heading(game, enemy, target);

        if (heading != NO_HEADING)
            start_step(game, enemy, heading);
    }
    advance(game, enemy, enemy_def(game, enemy)->chase_speed);
}

void enemy_move_on(const Game *game, Enemy *enemy)
{
    const Fixed speed = enemy_def(game, enemy)->chase_speed;

    advance(game, enemy,
            enemy_is_awake(enemy) ? speed : speed * game->rules->suspicion_percent / 100);
}

bool enemy_move_down(Game *game, Enemy *enemy, const Flood *flood)
{
    const int heading = heading_down(game, enemy, flood);

    if (heading == NO_HEADING)
        return false;
    start_step(game, enemy, heading);
    enemy_move_on(game, enemy);
    return true;
}

static bool is_drop(const World *world, TileCoord from, TileCoord to)
{
    return heights_step(world->level, from, to) == STEP_DROP &&
           heights_step(world->level, from, (TileCoord){from.x, to.y}) != STEP_BLOCKED &&
           heights_step(world->level, from, (TileCoord){to.x, from.y}) != STEP_BLOCKED;
}

/* Unlike a step, a push can end on lava or go over a drop, and opens no door. */
static bool can_be_pushed(const World *world, TileCoord from, TileCoord to)
{
    return is_open(world, to) && !world_tile_state(world, to).claimed &&
           is_open(world, (TileCoord){from.x, to.y}) && is_open(world, (TileCoord){to.x, from.y}) &&
           (is_level_going(world, from, to) || is_drop(world, from, to));
}

void enemy_move_pushed(Game *game, Enemy *enemy)
{
    static const Fixed tiles_per_second = 12 * FIXED_ONE;
    const TileCoord to = coord_ahead(enemy->goal, enemy->heading);

    /* It first finishes the step that it was taking. */
    if (enemy_move_has_arrived(enemy)) {
        enemy->pushed_tiles--;
        if (enemy->pushed_tiles > 0 && can_be_pushed(&game->world, enemy->goal, to))
            set_goal(&game->world, enemy, to);
        else
            enemy->pushed_tiles = 0;
    }
    advance(game, enemy, tiles_per_second);
}
