#include "game/bot/bot_tactics.h"

#include "game/bot/route_follower.h"
#include "game/enemy/boss.h"
#include "game/enemy/enemy_damage.h"
#include "game/light/lamp_lighting.h"
#include "game/light/lamps.h"
#include "game/light/light.h"
#include "game/player/opponents.h"
#include "game/senses.h"
#include "game/world/raycast.h"

enum { WATCH_TILES = 12, FIRING_TILES = 9, FLARE_TILES = 9, BURST_TILES = 4 };

/* Against players it has no more sight in the dark than a person has. */
static bool can_make_out(const Game *game, int number, Fixed gap)
{
    static const Fixed dark_range = 5 * FIXED_ONE;

    return !game_mode(game)->players_fight || gap < dark_range ||
           light_exposes(game, &game->players[number]);
}

/* On a level with heights, one who is in plain view may still be past any shot or blow. */
static bool can_harm(const Game *game, const Player *player, const Opponent *opponent)
{
    const World *world = &game->world;

    return !level_has_heights(world->level) ||
           (senses_can_see(world, player->position, opponent->position, opponent->head) &&
            (player->inventory.ammo > 0 ||
             (vec_is_within(player->position, opponent->position, 2 * FIXED_ONE) &&
              world_is_in_reach(world, player->position, opponent->position))));
}

int bot_tactics_choose_opponent(const Game *game, const Player *player)
{
    Fixed min_rank = WATCH_TILES * FIXED_ONE;
    int chosen = NO_OPPONENT;

    for (int i = 0; i < opponents_count(game); i++) {
        const Opponent opponent = opponents_get(game, player, i);
        const Fixed gap = vec_chebyshev_distance(player->position, opponent.position);

        /* One that is unaware counts as further off. */
        const Fixed rank = opponent.is_awake ? gap : gap * 3 / 2;

        if (opponent.is_alive && rank < min_rank && can_make_out(game, i, gap) &&
            raycast_is_clear(&game->world, player->position, opponent.position) &&
            can_harm(game, player, &opponent)) {
            min_rank = rank;
            chosen = i;
        }
    }
    return chosen;
}

static bool can_use(const Game *game, const Player *player, WeaponKind weapon, Fixed gap)
{
    return inventory_has_weapon(&player->inventory, weapon) &&
           player->inventory.ammo >= game->rules->weapons[weapon].ammo &&
           gap < game->rules->weapons[weapon].reach;
}

static WeaponKind choose_gun(const Game *game, const Player *player, Fixed gap, int health,
                             bool has_armour)
{
    enum { PLENTY_OF_AMMO = 16 };

    if (player->inventory.ammo >= PLENTY_OF_AMMO &&
        health > 2 * game->rules->weapons[WEAPON_PISTOL].damage &&
        can_use(game, player, WEAPON_ORGAN, gap))
        return WEAPON_ORGAN;
    if (!has_armour && can_use(game, player, WEAPON_REPEATER, gap))
        return WEAPON_REPEATER;
    return player->inventory.ammo > 0 ? WEAPON_PISTOL : WEAPON_POLE;
}

static bool has_flare_out(const Game *game)
{
    for (int i = 0; i < game->projectile_count; i++) {
        if (game->projectiles[i].kind == PROJECTILE_FLARE)
            return true;
    }
    return false;
}

static Tactics against_enemy(const Game *game, const Player *player, const Enemy *enemy, Fixed gap)
{
    const EnemyDef *def = enemy_def(game, enemy);
    const int tiles = fixed_floor(gap);
    Tactics tactics = {.weapon = choose_gun(game, player, gap, enemy->health, def->has_armour)};

    if (!enemy_damage_is_solid(game, enemy)) {
        tactics.closes_in = true;
        tactics.throws_flare =
            player->inventory.oil > 1 && tiles < FLARE_TILES && !has_flare_out(game);
        return tactics;
    }
    tactics.throws_flare =
        player->inventory.oil > 1 && tiles < FLARE_TILES && !has_flare_out(game) &&
        world_tile_state(&game->world, coord_of(enemy->position)).oil == OIL_SPILT &&
        world_tile_state(&game->world, coord_of(player->position)).oil == OIL_NONE;
    tactics.hides = !enemy_is_awake(enemy) && !def->needs_light && game_has_darkness(game);
    tactics.holds_fire = def->is_boss && enemy_is_awake(enemy) && !boss_can_be_hurt(game, enemy);
    tactics.backs_off = enemy_damage_will_burst(game, enemy) && tiles < BURST_TILES - 1;

    /* One that is unaware in the dark is crept up on, which is silent and needs no ammo. */
    if ((tactics.hides && !def->is_boss && !light_is_tile_lit(game, coord_of(enemy->position))) ||
        enemy_damage_is_shielded(enemy, player->position))
        tactics.weapon = WEAPON_POLE;
    return tactics;
}

Tactics bot_tactics_for(const Game *game, const Player *player, int opponent, bool can_close_in)
{
    static const Fixed pole_gap = FIXED_RATIO(3, 2);
    const Vec position = opponents_get(game, player, opponent).position;
    const Fixed gap = vec_chebyshev_distance(player->position, position);
    Tactics tactics = game_mode(game)->players_fight
                          ? (Tactics){.weapon = choose_gun(game, player, gap, MAX_HEALTH, true)}
                          : against_enemy(game, player, &game->enemies[opponent], gap);

    if (tactics.weapon == WEAPON_POLE) {
        tactics.closes_in = gap > pole_gap;
        tactics.backs_off = false;
    } else if (gap >= FIRING_TILES * FIXED_ONE && can_close_in) {
        tactics.closes_in = true;
        tactics.holds_fire = true;
    }
    return tactics;
}

static bool has_clear_run(const World *world, Vec from, Vec to)
{
    enum { SAMPLES = 48 };

    for (int i = 1; i <= SAMPLES; i++) {
        const Vec point = vec_add(from, vec_scale(vec_between(from, to), FIXED_RATIO(i, SAMPLES)));

        if (world_tile_state(world, coord_of(point)).kind != TILE_STATE_OPEN)
            return false;
    }
    return true;
}

/* True if a charge at someone on this tile would end on a prop behind them. */
static bool lures_into_prop(const World *world, const Enemy *boss, TileCoord coord)
{
    static const Fixed min_gap = 3 * FIXED_ONE;
    const Vec stand = coord_centre(coord);
    bool is_by_prop = false;

    for (int heading = 0; heading < HEADING_COUNT; heading++)
        is_by_prop |= world_tile_state(world, coord_ahead(coord, heading)).kind == TILE_STATE_PROP;
    if (!is_by_prop || vec_is_within(boss->position, stand, min_gap))
        return false;

    const Vec behind =
        vec_add(stand, vec_from_angle(vec_angle(vec_between(boss->position, stand))));
    return world_tile_state(world, coord_of(behind)).kind == TILE_STATE_PROP &&
           has_clear_run(world, boss->position, stand);
}

static TileCoord place_by_brazier(const Game *game, const Player *player, const Enemy *boss,
                                  const Flood *reach)
{
    TileCoord best = reach->coords[0];
    int min_steps = FLOOD_UNREACHED;

    for (int i = 0; i < game->world.level->lamp_spawn_count; i++) {
        const TileCoord beside = route_nearest_beside(reach, lamps_spawn(game, i)->coord);
        const int boss_tiles =
            fixed_floor(vec_chebyshev_distance(boss->position, lamps_position(game, i)));

        if (lamps_spawn(game, i)->kind != LAMP_BRAZIER || !flood_reaches(reach, beside))
            continue;

        /* He is coming to the one that is lit, or to the player who stands by it. */
        if (game->lamps[i].is_lit)
            return reach->coords[0];
        if (lamp_lighting_is_possible(game, player, i) &&
            flood_steps(reach, beside) + boss_tiles < min_steps) {
            min_steps = flood_steps(reach, beside) + boss_tiles;
            best = beside;
        }
    }
    return best;
}

/* While he stamps, it stands back from the coals that he scatters. */
static TileCoord place_to_shoot_from(const Game *game, const Enemy *boss, Vec brazier,
                                     const Flood *reach)
{
    static const Fixed min_gap = 6 * FIXED_ONE;

    for (int i = 0; i < reach->count; i++) {
        const Vec stand = coord_centre(reach->coords[i]);

        if (!vec_is_within(stand, brazier, min_gap) &&
            !vec_is_within(stand, boss->position, min_gap) &&
            raycast_is_clear(&game->world, stand, brazier))
            return reach->coords[i];
    }
    return reach->coords[0];
}

TileCoord bot_tactics_place_against_boss(const Game *game, const Player *player, const Enemy *boss,
                                         const Flood *reach)
{
    const int lit = lamps_find_lit(game, LAMP_BRAZIER, player->position, WATCH_TILES * FIXED_ONE);

    if (lit != NO_LAMP && boss_stamps_braziers(game))
        return place_to_shoot_from(game, boss, lamps_position(game, lit), reach);
    if (boss_can_be_hurt(game, boss))
        return vec_is_within(player->position, boss->position, FIRING_TILES * FIXED_ONE)
                   ? reach->coords[0]
                   : boss->goal;
    for (int i = 0; i < reach->count && game->boss_phase == BOSS_PHASE_CHARGE; i++) {
        if (lures_into_prop(&game->world, boss, reach->coords[i]))
            return reach->coords[i];
    }
    return place_by_brazier(game, player, boss, reach);
}
