#include "game/player/stones.h"

#include "game/enemy/enemy_suspicion.h"
#include "game/mechanisms/fixtures.h"
#include "game/projectiles.h"

#include <stdlib.h>

void stones_throw(Game *game, Player *player)
{
    static const Fixed speed = FIXED_RATIO(12, GAME_TICKS_PER_SECOND);
    const Fixed range = game->rules->stone_range_tiles * FIXED_ONE;
    const Spot hand = world_eye(&game->world, player->position);

    if (range == 0 || player->stone_ticks > 0)
        return;

    const Fixture fixture = fixtures_find(game, player, range + FIXED_HALF, AIM_FROM_AFAR);
    const Spot aim =
        fixture.kind != FIXTURE_NONE
            ? fixture.spot
            : (Spot){vec_add(hand.position, vec_scale(vec_from_angle(player->facing), range)),
                     hand.height};
    const Vec path = vec_between(hand.position, aim.position);
    const int ticks = 1 + int_max(vec_chebyshev_distance(hand.position, aim.position),
                                  abs(aim.height - hand.height)) /
                              speed;

    player->stone_ticks = game->rules->stone_throw_ticks;
    projectiles_add(game, (Projectile){.kind = PROJECTILE_STONE,
                                       .position = hand.position,
                                       .height = hand.height,
                                       .velocity = {path.x / ticks, path.y / ticks},
                                       .climb = (aim.height - hand.height) / ticks,
                                       .ticks_left = ticks + 1,
                                       .seat = game_seat_of(game, player)});
    game_emit(game, GAME_EVENT_THROW, player->position, 0);
}

static void land(Game *game, Projectile *stone)
{
    const Fixture fixture = fixtures_find_touched(game, projectile_spot(stone));

    stone->ticks_left = 0;
    if (world_is_over_roof(&game->world, projectile_spot(stone)))
        return;
    game_emit(game, GAME_EVENT_CLATTER, stone->position, 0);
    projectiles_add_spark(game, projectile_spot(stone));
    enemy_suspicion_hear(game, stone->position, game->rules->clatter_steps, NULL);
    if (fixture.kind != FIXTURE_NONE)
        fixtures_strike(game, &game->players[stone->seat], fixture);
}

void stones_tick(Game *game)
{
    for (int i = 0; i < game->projectile_count; i++) {
        Projectile *stone = &game->projectiles[i];

        if (stone->kind != PROJECTILE_STONE)
            continue;

        const Spot next = projectiles_next(stone);
        game->acting_seat = stone->seat;
        if (stone->ticks_left == 1 || !projectiles_can_move(game, stone)) {
            land(game, stone);
        } else {
            stone->position = next.position;
            stone->height = next.height;
        }
    }
    game->acting_seat = NO_SEAT;
}
