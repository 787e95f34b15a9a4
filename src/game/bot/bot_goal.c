#include "game/bot/bot_goal.h"

#include "base/hash.h"
#include "game/bot/route_follower.h"
#include "game/light/lamp_lighting.h"
#include "game/light/lamps.h"
#include "game/mechanisms/lifts.h"
#include "game/mechanisms/signals.h"
#include "game/player/items.h"
#include "game/player/opponents.h"
#include "level/check/approach.h"
#include "level/rules/rule_set.h"

#include <stdlib.h>

/* Steps added to a goal's cost. From WAIT_FOR_BOSS on, a goal waits for all that cost less. */
enum {
    WAIT_FOR_URGENT = 0,
    WAIT_FOR_ROUTINE = 40,
    WAIT_FOR_GREAT_LAMP = 56,
    WAIT_FOR_BOSS = LEVEL_MAX_SIDE * LEVEL_MAX_SIDE,
    WAIT_FOR_SECRET_EXIT = 2 * WAIT_FOR_BOSS,
    WAIT_FOR_EXIT = 3 * WAIT_FOR_BOSS,
    WAIT_FOR_SECOND_EXIT = WAIT_FOR_EXIT + WAIT_FOR_BOSS / 2,
    WAIT_FOR_SECOND_THOUGHTS = 4 * WAIT_FOR_BOSS,
};

static void consider(BotGoal *best, const Flood *reach, BotGoal goal)
{
    if (!flood_reaches(reach, goal.coord))
        return;
    goal.cost += flood_steps(reach, goal.coord);
    if (goal.cost < best->cost)
        *best = goal;
}

static void consider_item(BotGoal *best, const Flood *reach, const Game *game, const Player *player,
                          const Item *item)
{
    enum { LOW_HEALTH = 50, LOW_AMMO = 8, MIN_URGENT_HEALING = 10 };
    const ItemDef *def = &game->rules->items[item->kind];
    const Inventory *inventory = &player->inventory;
    const bool urgent = (def->health >= MIN_URGENT_HEALING && inventory->health < LOW_HEALTH) ||
                        (def->ammo > 0 && inventory->ammo < LOW_AMMO);
    const bool wasted = inventory->health + def->health > MAX_HEALTH ||
                        inventory->ammo + def->ammo > game->rules->max_ammo ||
                        inventory->oil + def->oil > game->rules->max_oil;
    const bool is_lasting_gain = def->is_treasure || inventory_lacks_weapon_of(inventory, def);

    /* What would be partly wasted is left until there is nothing to do but leave. */
    const int wait = wasted && !is_lasting_gain ? WAIT_FOR_BOSS - 1 : WAIT_FOR_ROUTINE;
    if (!item->taken && (item_is_useful(game, player, item->kind) || items_has_signal(game, item)))
        consider(best, reach,
                 (BotGoal){.cost = urgent ? WAIT_FOR_URGENT : wait,
                           .coord = item->coord,
                           .is_urgent = urgent});
}

/* It keeps one measure for each lamp that has yet to send a signal. */
static bool can_spare_oil(const Game *game, const Player *player, const LampSpawn *lamp)
{
    int kept = 0;

    for (int i = 0;
         i < game->world.level->lamp_spawn_count && game->world.level->mechanism_count > 0; i++)
        kept += game->rules->lamps[lamps_spawn(game, i)->kind].needs_oil &&
                signals_is_unsent(&game->world, lamps_spawn(game, i)->coord);
    return kept == 0 || !game->rules->lamps[lamp->kind].needs_oil || player->inventory.oil > kept;
}

/* A lamp that has been put out is left, since it would only be put out again. */
static void consider_lamp(BotGoal *best, const Flood *reach, const Game *game, const Player *player,
                          int lamp)
{
    const LampSpawn *spawn = lamps_spawn(game, lamp);
    const bool is_wanted = game_mode(game)->lamp_hold_ticks > 0 || !game->lamps[lamp].was_lit;
    const TileCoord stand = route_nearest_beside(reach, spawn->coord);
    const bool sends = signals_is_unsent(&game->world, spawn->coord);

    if (is_wanted && (spawn->kind != LAMP_BRAZIER || sends) &&
        lamp_lighting_is_possible(game, player, lamp) &&
        lamp_lighting_is_affordable(game, player, lamp) &&
        (sends || can_spare_oil(game, player, spawn)))
        consider(
            best, reach,
            (BotGoal){.cost = spawn->kind == LAMP_GREAT ? WAIT_FOR_GREAT_LAMP : WAIT_FOR_ROUTINE,
                      .coord = stand,
                      .needs_use = game->rules->lamps[spawn->kind].needs_intent,
                      .facing = compass_nearest(
                          vec_angle(vec_between(coord_centre(stand), coord_centre(spawn->coord)))),
                      .needs_flame = true});
}

/* Considers a secret wall, shadow lock or exit that can be used by facing `way` from `stand`. */
static void consider_wall(BotGoal *best, const Flood *reach, const World *world, TileCoord stand,
                          Compass way, bool can_leave)
{
    const TileCoord coord = coord_step(stand, way);
    const Door *door = world_door(world, coord);
    const ExitKind exit = can_leave && !world_awaits_signal(world, coord)
                              ? level_exit_faced(world->level, coord, way)
                              : EXIT_NONE;
    const bool pushable = world_tile_state(world, coord).kind == TILE_STATE_SECRET &&
                          !level_hears_signal(world->level, coord) &&
                          world_tile_state(world, coord_step(coord, way)).kind == TILE_STATE_OPEN &&
                          heights_let_wall_slide(world->level, coord, coord_step(coord, way));
    const bool is_pickable = door != NULL && door->lock == LOCK_SHADOW;
    int wait = exit == EXIT_SECRET ? WAIT_FOR_SECRET_EXIT : WAIT_FOR_EXIT;

    if (level_is_second_exit(world->level, exit) || exit >= EXIT_NAMED)
        wait = WAIT_FOR_SECOND_EXIT;
    if (pushable || is_pickable)
        wait = WAIT_FOR_ROUTINE;
    if (((pushable || is_pickable) && heights_let_use(world->level, stand, coord)) ||
        exit != EXIT_NONE)
        consider(best, reach,
                 (BotGoal){.cost = wait, .coord = stand, .needs_use = true, .facing = way});
}

/* The nearest tile from which a cask is in the way; or its own tile, if none is reached. */
static TileCoord find_nearest_neighbour(const Flood *reach, TileCoord cask)
{
    TileCoord best = cask;

    for (Compass way = EAST; way < COMPASS_COUNT; way++) {
        const TileCoord beside = coord_step(cask, way);

        if (flood_steps(reach, beside) < flood_steps(reach, best) &&
            heights_let_use(reach->level, beside, cask))
            best = beside;
    }
    return best;
}

/* It lights the oil that is nearest to the barricade, from floor that has none. */
static void consider_barricade(BotGoal *best, const Flood *reach, const World *world,
                               TileCoord barricade)
{
    BotGoal goal = {.cost = WAIT_FOR_GREAT_LAMP, .needs_use = true, .needs_flame = true};
    int least_gap = INT32_MAX;

    if (world_mechanism(world, barricade)->has_sent || world->flame_count > 0 ||
        !approach_fuse(reach, barricade))
        return;
    for (int i = 0; i < reach->count; i++) {
        const TileCoord stand = reach->coords[i];
        const int gap = abs(stand.x - barricade.x) + abs(stand.y - barricade.y);

        for (Compass way = EAST; way < COMPASS_COUNT && gap < least_gap; way++) {
            if (world_tile_state(world, stand).oil == OIL_NONE &&
                world_hazard(world, stand) == HAZARD_NONE &&
                world_tile_state(world, coord_step(stand, way)).oil == OIL_SPILT &&
                heights_let_use(world->level, stand, coord_step(stand, way))) {
                least_gap = gap;
                goal.coord = stand;
                goal.facing = way;
            }
        }
    }
    if (least_gap < INT32_MAX)
        consider(best, reach, goal);
}

static bool can_shut_a_way(const Level *level, int signal)
{
    for (int i = 0; i < level->mechanism_count && signal != NO_SIGNAL; i++) {
        if (level->mechanisms[i].hears == signal && mechanism_can_shut(&level->mechanisms[i]))
            return true;
    }
    return false;
}

/* Each sender is worked once. With nothing else to do, levers are tried again in a shuffled order.
 */
static void consider_mechanism(BotGoal *best, const Flood *reach, const Game *game,
                               const Player *player, const Mechanism *mechanism, int pulls)
{
    enum { MAX_PULLS = 24, SHUFFLE = 4 };
    const Level *level = game->world.level;
    const bool is_unsent = signals_is_unsent(&game->world, mechanism->coord);
    const bool has_room = player->inventory.oil + game->rules->cask_oil <= game->rules->max_oil;
    BotGoal goal = {
        .cost = WAIT_FOR_ROUTINE, .coord = mechanism->coord, .fixture = mechanism->coord};
    bool is_wanted = is_unsent;

    switch (mechanism->kind) {
    case MECHANISM_LEVER:
        if (pulls > 0) {
            const Hash lot = hash_add(hash_add(HASH_START, mechanism->leader), pulls);

            goal.cost =
                WAIT_FOR_SECOND_THOUGHTS + (pulls + (int)(lot / 2 % SHUFFLE)) * WAIT_FOR_BOSS;
            is_wanted = best->cost > goal.cost && pulls < MAX_PULLS &&
                        (is_unsent || can_shut_a_way(level, mechanism->sends));
        }
        goal.has_fixture = is_wanted = is_wanted && approach_lever(reach, mechanism, &goal.coord);
        break;
    case MECHANISM_CASK:
        goal.cost = is_unsent || (has_room && game_has_darkness(game)) ? WAIT_FOR_ROUTINE
                                                                       : WAIT_FOR_SECOND_THOUGHTS;
        goal.coord = find_nearest_neighbour(reach, mechanism->coord);
        goal.has_fixture = is_wanted =
            !world_mechanism(&game->world, mechanism->coord)->has_sent &&
            (flood_reaches(reach, goal.coord) ||
             (is_unsent && approach_target(reach, mechanism->coord, &goal.coord)));
        break;
    case MECHANISM_BARRICADE:
        consider_barricade(best, reach, &game->world, mechanism->coord);
        return;
    case MECHANISM_LAMP:
        goal.has_fixture = is_wanted = is_unsent &&
                                       lamp_info[lamps_spawn(game, mechanism->spawn)->kind].hangs &&
                                       approach_from_afar(reach, mechanism->coord, &goal.coord);
        break;
    case MECHANISM_ENEMY:
        is_wanted = is_unsent && player->inventory.ammo > 0 &&
                    !flood_reaches(reach, mechanism->coord) &&
                    approach_target(reach, mechanism->coord, &goal.coord);
        goal.cost = WAIT_FOR_SECOND_THOUGHTS;
        break;
    default:
        break;
    }
    if (pulls > 0 && mechanism->kind != MECHANISM_LEVER)
        goal.cost = WAIT_FOR_SECOND_THOUGHTS + int_min(pulls, MAX_PULLS) * WAIT_FOR_BOSS;
    if (is_wanted)
        consider(best, reach, goal);
}

/* A wall or a floor that moves is about to uncover something, a fire will burn out, and a delay
 * will pass. */
static void consider_waiting(BotGoal *best, const Flood *reach, const Game *game,
                             const Player *player)
{
    const World *world = &game->world;
    BotGoal goal = {.cost = WAIT_FOR_ROUTINE + 1, .coord = coord_of(player->position)};

    if (world->sliding.tiles_left > 0 || lifts_are_signalled_away(world))
        consider(best, reach, goal);
    goal.cost = WAIT_FOR_EXIT + WAIT_FOR_BOSS - 1;
    if (world->flame_count > 0 || signals_are_delayed(game))
        consider(best, reach, goal);
}

BotGoal bot_goal_choose(const Game *game, const Player *player, const Flood *reach,
                        const int pulls[])
{
    const World *world = &game->world;
    const bool can_leave = lamps_count_great_unlit(game) == 0;
    BotGoal best = {.cost = FLOOD_UNREACHED, .coord = coord_of(player->position)};

    for (int i = 0; i < game->item_count; i++)
        consider_item(&best, reach, game, player, &game->items[i]);
    for (int i = 0; i < world->level->lamp_spawn_count; i++)
        consider_lamp(&best, reach, game, player, i);
    for (int i = 0; i < game->enemy_count; i++) {
        const Enemy *enemy = &game->enemies[i];
        const bool is_sleeping_boss = enemy_def(game, enemy)->is_boss && !enemy_is_awake(enemy);
        const int wait = is_sleeping_boss ? WAIT_FOR_BOSS : WAIT_FOR_ROUTINE;

        if (enemy_is_alive(enemy))
            consider(&best, reach, (BotGoal){.cost = wait, .coord = enemy->goal});
    }
    for (int i = 0; i < game->player_count && game_mode(game)->players_fight; i++) {
        const Opponent opponent = opponents_get(game, player, i);

        if (opponent.is_alive)
            consider(&best, reach,
                     (BotGoal){.cost = WAIT_FOR_ROUTINE, .coord = coord_of(opponent.position)});
    }
    for (int i = 0; i < reach->count && game_mode(game)->has_exits; i++) {
        if (can_leave && level_tile(world->level, reach->coords[i])->exit != EXIT_NONE &&
            !world_awaits_signal(world, reach->coords[i]))
            consider(&best, reach, (BotGoal){.cost = WAIT_FOR_EXIT, .coord = reach->coords[i]});
        for (Compass way = EAST; way < COMPASS_COUNT; way++)
            consider_wall(&best, reach, world, reach->coords[i], way, can_leave);
    }
    for (int i = 0; i < world->level->mechanism_count; i++)
        consider_mechanism(&best, reach, game, player, &world->level->mechanisms[i], pulls[i]);
    consider_waiting(&best, reach, game, player);
    best.is_last_resort = best.cost >= WAIT_FOR_BOSS - 1;
    return best;
}
