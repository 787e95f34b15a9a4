#include "game/light/flares.h"

#include "game/enemy/enemy_damage.h"
#include "game/light/lamp_lighting.h"
#include "game/light/lamps.h"
#include "game/player/opponents.h"
#include "game/projectiles.h"
#include "game/world/raycast.h"

#include <stdlib.h>

enum { TILES_PER_SECOND = 12, UNAIMED_TILES = 6 };

/* A flare stops at whatever it passes this near. */
static const Fixed touch_reach = FIXED_RATIO(7, 10);

static bool can_be_lit(const Game *game, const Player *player, int lamp)
{
    return lamps_spawn(game, lamp)->kind != LAMP_GREAT &&
           lamp_lighting_is_possible(game, player, lamp);
}

/* The thing most nearly ahead, of those within a tap of a turn key. */
typedef struct {
    Vec position;
    Fixed slope; /* sideways for each tile ahead */
    bool is_found;
} Target;

static void consider(Target *best, const Game *game, const Player *player, Vec position)
{
    if (!vec_is_within(player->position, position, game->rules->flare_range_tiles * FIXED_ONE))
        return;

    const Vec seen = vec_relative_to(player->position, player->facing, position);
    if (seen.x > FIXED_HALF && abs(seen.y) < fixed_mul(seen.x, best->slope) &&
        raycast_is_clear(&game->world, player->position, position))
        *best = (Target){
            .position = position, .slope = FIXED_RATIO(abs(seen.y), seen.x), .is_found = true};
}

static Target find_target(const Game *game, const Player *player)
{
    static const Fixed tan_15_degrees = FIXED_RATIO(268, 1000);
    Target best = {.slope = tan_15_degrees};

    for (int i = 0; i < game->world.level->lamp_spawn_count; i++) {
        if (can_be_lit(game, player, i))
            consider(&best, game, player, lamps_position(game, i));
    }
    for (int i = 0; i < game->enemy_count; i++) {
        if (enemy_is_alive(&game->enemies[i]) && !opponents_is_hidden(game, i))
            consider(&best, game, player, game->enemies[i].position);
    }
    return best;
}

void flares_throw(Game *game, Player *player)
{
    static const Fixed speed = FIXED_RATIO(TILES_PER_SECOND, GAME_TICKS_PER_SECOND);

    if (!game_has_darkness(game) || player->flare_ticks > 0 ||
        game->projectile_count == GAME_MAX_PROJECTILES)
        return;
    if (player->inventory.oil == 0) {
        game_emit(game, GAME_EVENT_CANNOT_LIGHT, player->position, LIGHTING_NO_OIL);
        return;
    }

    const Target target = find_target(game, player);
    const Angle direction = target.is_found
                                ? vec_angle(vec_between(player->position, target.position))
                                : player->facing;
    const Fixed distance = target.is_found
                               ? vec_relative_to(player->position, direction, target.position).x
                               : UNAIMED_TILES * FIXED_ONE;

    player->inventory.oil--;
    player->flare_ticks = game->rules->flare_throw_ticks;
    projectiles_add(game, (Projectile){.kind = PROJECTILE_FLARE,
                                       .position = player->position,
                                       .height = world_eye(&game->world, player->position).height,
                                       .climb = target.is_found
                                                    ? projectiles_climb(game, player->position,
                                                                        target.position, speed)
                                                    : 0,
                                       .velocity = vec_scale(vec_from_angle(direction), speed),
                                       .ticks_left = distance / speed + 2,
                                       .seat = game_seat_of(game, player)});
    game_emit(game, GAME_EVENT_FLARE, player->position, 0);
}

static void land(const Game *game, Projectile *flare)
{
    flare->velocity = (Vec){0};
    flare->climb = 0;
    flare->ticks_left = world_is_over_roof(&game->world, projectile_spot(flare))
                            ? 0
                            : game->rules->flare_burn_ticks;
}

/* True if the flare is used up. */
static bool light_lamp(Game *game, const Projectile *flare)
{
    Player *player = &game->players[flare->seat];

    for (int i = 0; i < game->world.level->lamp_spawn_count; i++) {
        if (vec_is_within(flare->position, lamps_position(game, i), touch_reach) &&
            projectiles_is_level_with(game, projectile_spot(flare), lamps_position(game, i)) &&
            can_be_lit(game, player, i)) {
            lamp_lighting_light(game, player, i);
            return true;
        }
    }
    return false;
}

static void fly(Game *game, Projectile *flare)
{
    const Spot next = projectiles_next(flare);

    if (flare->ticks_left == 1 || !projectiles_can_move(game, flare)) {
        land(game, flare);
        return;
    }
    flare->position = next.position;
    flare->height = next.height;
    if (light_lamp(game, flare)) {
        flare->ticks_left = 0;
        return;
    }
    for (int i = 0; i < game->enemy_count; i++) {
        const Enemy *enemy = &game->enemies[i];

        if (enemy_is_alive(enemy) && vec_is_within(next.position, enemy->position, touch_reach) &&
            projectiles_is_level_with(game, next, enemy->position)) {
            land(game, flare);
            if (player_has_lens(&game->players[flare->seat], LENS_STICKY_FLARES))
                flare->stuck_to = i + 1;
            return;
        }
    }
}

/* One that has stopped over a pit falls into it. */
static void sink(const Game *game, Projectile *flare)
{
    static const Fixed speed = FIXED_RATIO(6, GAME_TICKS_PER_SECOND);

    flare->height = int_max(flare->height - speed, world_eye(&game->world, flare->position).height);
}

static void burn_carrier(Game *game, Projectile *flare)
{
    Enemy *enemy = &game->enemies[flare->stuck_to - 1];

    flare->position = enemy->position;
    flare->height = world_eye(&game->world, enemy->position).height;
    if (enemy_is_alive(enemy) && flare->ticks_left % GAME_TICKS_PER_SECOND == 0)
        enemy_damage_deal(game, enemy,
                          &(Wound){.damage = game->rules->lenses[LENS_STICKY_FLARES].amount,
                                   .source = enemy->position,
                                   .attacker = &game->players[flare->seat]});
}

void flares_tick(Game *game)
{
    for (int i = 0; i < game->projectile_count; i++) {
        Projectile *flare = &game->projectiles[i];

        if (flare->kind != PROJECTILE_FLARE)
            continue;
        game->acting_seat = flare->seat;
        if (flare->stuck_to > 0)
            burn_carrier(game, flare);
        else if (flare->velocity.x != 0 || flare->velocity.y != 0)
            fly(game, flare);
        else
            sink(game, flare);
    }
    game->acting_seat = NO_SEAT;
}
