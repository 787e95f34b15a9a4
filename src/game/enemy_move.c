#include "game/enemy_move.h"

#include "game/raycast.h"
#include "game/doors.h"
#include "game/player.h"
#include "game/rules.h"
#include "game/senses.h"

static bool has_arrived(const Enemy *enemy)
{
    return vec_equal(enemy->position, spot_centre(enemy->goal));
}

static bool is_open(const World *world, Spot spot)
{
    return world_square(world, spot).kind == SQUARE_OPEN;
}

static bool can_step(const World *world, const Enemy *enemy, int heading)
{
    const Spot from = enemy->goal;
    const Spot to = spot_ahead(from, heading);
    const Door *door = world_door(world, to);

    if (world_square(world, to).claimed || !world_can_pass(world, to, 0))
        return false;
    if (heading % 2 != 0)
        return door == NULL && is_open(world, (Spot){from.x, to.y}) &&
               is_open(world, (Spot){to.x, from.y});
    return door == NULL || door->state == DOOR_OPEN || breeds[enemy->kind].opens_doors;
}

/* At a door that is not yet open it only pushes, and will choose again. */
static void set_out(Game *game, Enemy *enemy, int heading)
{
    World *world = &game->world;
    const Spot to = spot_ahead(enemy->goal, heading);
    const Door *door = world_door(world, to);

    enemy->heading = heading;
    if (door != NULL && door->state != DOOR_OPEN) {
        doors_open(game, to);
        return;
    }
    world_square_at(world, enemy->goal)->claimed = false;
    world_square_at(world, to)->claimed = true;
    enemy->goal = to;
}

static bool runs_into_player(const Game *game, Vec from, Vec to)
{
    for (int i = 0; i < game->player_count; i++) {
        const Player *player = &game->players[i];
        const Fixed gap = vec_gap(to, player->position);

        if (gap < PERSONAL_SPACE && player_is_alive(player) &&
            gap < vec_gap(from, player->position))
            return true;
    }
    return false;
}

static void advance(const Game *game, Enemy *enemy, Fixed speed)
{
    static const Fixed diagonal_share = FIXED_RATIO(7071, 10000);
    const Vec left = vec_between(enemy->position, spot_centre(enemy->goal));
    const Fixed most = left.x != 0 && left.y != 0 ? fixed_mul(speed, diagonal_share) : speed;
    const Vec step = {int_clamp(left.x, -most, most), int_clamp(left.y, -most, most)};
    const Vec to = vec_add(enemy->position, step);

    if (has_arrived(enemy) || runs_into_player(game, enemy->position, to))
        return;
    enemy->position = to;
    enemy->walked = (enemy->walked + speed) % GAIT_CYCLE;
}

void gait_patrol(Game *game, Enemy *enemy)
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
    advance(game, enemy, breeds[enemy->kind].patrol_speed);
}

/* The free step that leaves the fewest to go, or -1 if none gains anything. */
static int heading_closer(Game *game, const Enemy *enemy)
{
    const Flood *scent = senses_scent(game);
    const int first = rng_below(&game->rng, HEADING_COUNT);
    int least = flood_steps(scent, enemy->goal);
    int best = -1;

    for (int i = 0; i < HEADING_COUNT; i++) {
        const int heading = (first + i) % HEADING_COUNT;
        const int steps = flood_steps(scent, spot_ahead(enemy->goal, heading));

        if (steps < least && can_step(&game->world, enemy, heading)) {
            least = steps;
            best = heading;
        }
    }
    return best;
}

/* A step this many eighths to one side or the other of the quarry, or -1. */
static int heading_aside(Game *game, const Enemy *enemy, const Player *quarry, int eighths)
{
    const int towards = angle_heading(vec_angle(vec_between(enemy->position, quarry->position)));
    const int side = rng_below(&game->rng, 2) == 0 ? eighths : HEADING_COUNT - eighths;
    const int heading = (towards + side) % HEADING_COUNT;

    return can_step(&game->world, enemy, heading) ? heading : -1;
}

static int choose_heading(Game *game, Enemy *enemy, const Player *quarry)
{
    enum { WEAVING_CELLS = 12, FIDGET_ODDS = 40 };
    const Breed *breed = &breeds[enemy->kind];
    const int cells = fixed_floor(vec_gap(enemy->position, quarry->position));
    const bool in_sight =
        cells < WEAVING_CELLS && cast_is_clear(&game->world, enemy->position, quarry->position);

    if (in_sight && cells < breed->keeps) {
        enemy->heading = angle_heading(vec_angle(vec_between(enemy->position, quarry->position)));
        if (breed->weaves || rng_below(&game->rng, FIDGET_ODDS) == 0)
            return heading_aside(game, enemy, quarry, 2);
        return -1;
    }

    const int aside = in_sight && breed->weaves ? heading_aside(game, enemy, quarry, 1) : -1;
    return aside >= 0 ? aside : heading_closer(game, enemy);
}

void gait_chase(Game *game, Enemy *enemy, const Player *quarry)
{
    const int heading = has_arrived(enemy) ? choose_heading(game, enemy, quarry) : -1;

    if (heading >= 0)
        set_out(game, enemy, heading);
    advance(game, enemy, breeds[enemy->kind].chase_speed);
}
