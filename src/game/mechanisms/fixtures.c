#include "game/mechanisms/fixtures.h"

#include "game/enemy/enemy_damage.h"
#include "game/enemy/enemy_suspicion.h"
#include "game/fire/oil.h"
#include "game/light/lamps.h"
#include "game/player/player_damage.h"
#include "game/world/raycast.h"

#include <stdlib.h>

bool fixtures_lever_spot(const World *world, TileCoord lever, Compass face, Spot *spot)
{
    static const Fixed from_middle = FIXED_RATIO(5, 8);
    const TileCoord front = coord_step(lever, face);
    const TileStateKind kind = world_tile_state(world, front).kind;
    const Vec position =
        vec_add(coord_centre(lever), vec_scale(vec_from_angle(compass_angle(face)), from_middle));

    *spot = (Spot){position, EYE_HEIGHT + int_max(heights_floor(world->level, lever),
                                                  heights_floor(world->level, front))};
    return kind == TILE_STATE_OPEN || kind == TILE_STATE_PROP;
}

Spot fixtures_lamp_spot(const World *world, TileCoord lamp)
{
    const Section section = heights_section(world->level, lamp);

    return (Spot){coord_centre(lamp),
                  height_to_fixed(int_min(section.ceiling, section.top) - HEIGHT_QUARTER)};
}

/* Gives a fixture a rank, which is lower for a better one, or INT32_MAX to pass it over. */
typedef Fixed (*Ranker)(const void *context, Spot spot);

typedef struct {
    Ranker rank;
    const void *context;
    Fixture best;
    Fixed best_rank;
} Choice;

static void consider(Choice *choice, Fixture fixture)
{
    const Fixed rank = choice->rank(choice->context, fixture.spot);

    if (rank < choice->best_rank) {
        choice->best = fixture;
        choice->best_rank = rank;
    }
}

static Fixture choose(const Game *game, Ranker rank, const void *context)
{
    const World *world = &game->world;
    Choice choice = {.rank = rank, .context = context, .best_rank = INT32_MAX};
    Spot spot;

    for (int i = 0; i < world->level->mechanism_count; i++) {
        const Mechanism *mechanism = &world->level->mechanisms[i];

        if (mechanism->kind == MECHANISM_CASK && !world->mechanisms[i].has_sent)
            consider(&choice,
                     (Fixture){FIXTURE_CASK, i, world_eye(world, coord_centre(mechanism->coord))});
        for (Compass face = EAST; face < COMPASS_COUNT && mechanism->kind == MECHANISM_LEVER;
             face++) {
            if (fixtures_lever_spot(world, mechanism->coord, face, &spot))
                consider(&choice, (Fixture){FIXTURE_LEVER, i, spot});
        }
    }
    for (int i = 0; i < world->level->lamp_spawn_count; i++) {
        if (lamp_info[lamps_spawn(game, i)->kind].hangs && game->lamps[i].is_lit)
            consider(&choice, (Fixture){FIXTURE_LAMP, i,
                                        fixtures_lamp_spot(world, lamps_spawn(game, i)->coord)});
    }
    return choice.best;
}

typedef struct {
    const World *world;
    const Player *player;
    Fixed reach;
    Aim aim;
} Aiming;

/*
 * By its slope from straight ahead, and a little by distance. A tap of a key turns 15 degrees, so
 * the cone is just over half of that to each side.
 */
static Fixed rank_ahead(const void *context, Spot spot)
{
    static const Fixed spread = FIXED_RATIO(15, 100);
    static const Fixed slacks[] = {
        [AIM_FROM_AFAR] = FIXED_RATIO(45, 100), [AIM_BY_HAND] = FIXED_RATIO(7, 10)};
    const Aiming *aiming = context;
    const Spot eye = world_eye(aiming->world, aiming->player->position);

    if (vec_chebyshev_distance(eye.position, spot.position) > aiming->reach ||
        (aiming->aim == AIM_BY_HAND && abs(spot.height - eye.height) > FIXED_HALF))
        return INT32_MAX;

    const Vec seen = vec_relative_to(eye.position, aiming->player->facing, spot.position);
    if (seen.x <= 0 || abs(seen.y) > int_max(slacks[aiming->aim], fixed_mul(seen.x, spread)) ||
        !raycast_is_clear_between(aiming->world, eye, spot))
        return INT32_MAX;
    return FIXED_RATIO(abs(seen.y), int_max(seen.x, FIXED_ONE / 16)) + seen.x / 16;
}

Fixture fixtures_find(const Game *game, const Player *player, Fixed reach, Aim aim)
{
    return choose(game, rank_ahead, &(Aiming){&game->world, player, reach, aim});
}

static Fixed rank_near(const void *context, Spot spot)
{
    const Spot *from = context;
    const Fixed gap = int_max(vec_chebyshev_distance(from->position, spot.position),
                              abs(from->height - spot.height));

    return gap < FIXED_HALF ? gap : INT32_MAX;
}

Fixture fixtures_find_touched(const Game *game, Spot spot)
{
    return choose(game, rank_near, &spot);
}

/* It takes a moment to swing, so that a burst of shots moves it once. */
static void pull(Game *game, Fixture lever)
{
    enum { SWING_TICKS = 25 };
    MechanismState *state = &game->world.mechanisms[lever.index];

    if (state->wait_ticks > 0)
        return;
    state->has_sent = !state->has_sent;
    state->wait_ticks = SWING_TICKS;
    game_emit(game, GAME_EVENT_LEVER, lever.spot.position, state->has_sent);
}

static void bring_down(Game *game, Player *striker, int lamp)
{
    const Vec place = lamps_position(game, lamp);
    const int seat = game_seat_of(game, striker);
    const int damage = game->rules->falling_lamp_damage;

    game->lamps[lamp] = (Lamp){.seat = NO_SEAT};
    game_emit(game, GAME_EVENT_LAMP_FELL, place, 0);
    for (int i = 0; i < game->enemy_count; i++) {
        Enemy *enemy = &game->enemies[i];

        if (enemy_is_alive(enemy) && vec_is_within(place, enemy->position, FIXED_ONE))
            enemy_damage_deal(game, enemy,
                              &(Wound){.damage = damage, .source = place, .attacker = striker});
    }
    for (int i = 0; i < game->player_count; i++) {
        Player *player = &game->players[i];

        if (player_is_alive(player) && vec_is_within(place, player->position, FIXED_HALF))
            player_hurt(game, player, damage, place, (Cause){CAUSE_FALLING_LAMP, seat});
    }
    oil_spill(game, coord_of(place), game->rules->hanging_lamp_tiles, seat);
    if (oil_can_catch(game, coord_of(place)))
        oil_ignite(game, coord_of(place), seat);
}

void fixtures_strike(Game *game, Player *player, Fixture fixture)
{
    if (fixture.kind == FIXTURE_LEVER) {
        pull(game, fixture);
        return;
    }
    if (fixture.kind == FIXTURE_CASK) {
        oil_break(game, coord_of(fixture.spot.position), game->rules->cask_tiles,
                  game_seat_of(game, player));
        game_emit(game, GAME_EVENT_CASK, fixture.spot.position, 0);
    } else {
        bring_down(game, player, fixture.index);
    }
    enemy_suspicion_hear(game, fixture.spot.position, game->rules->clatter_steps, NULL);
}
