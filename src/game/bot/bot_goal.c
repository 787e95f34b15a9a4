#include "game/bot/bot_goal.h"

#include "game/bot/route_follower.h"
#include "game/light/lamp_lighting.h"
#include "game/light/lamps.h"
#include "game/player/items.h"
#include "game/player/opponents.h"
#include "level/rules/rule_set.h"

/* Steps added to a goal's cost. From WAIT_FOR_BOSS on, a goal waits for all that cost less. */
enum {
    WAIT_FOR_URGENT = 0,
    WAIT_FOR_ROUTINE = 40,
    WAIT_FOR_GREAT_LAMP = 56,
    WAIT_FOR_BOSS = LEVEL_MAX_SIDE * LEVEL_MAX_SIDE,
    WAIT_FOR_SECRET_EXIT = 2 * WAIT_FOR_BOSS,
    WAIT_FOR_EXIT = 3 * WAIT_FOR_BOSS,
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
    if (!item->taken && item_is_useful(game, player, item->kind))
        consider(best, reach,
                 (BotGoal){.cost = urgent ? WAIT_FOR_URGENT : wait,
                           .coord = item->coord,
                           .is_urgent = urgent});
}

/* A lamp that has been put out is left, since it would only be put out again. */
static void consider_lamp(BotGoal *best, const Flood *reach, const Game *game, const Player *player,
                          int lamp)
{
    const LampSpawn *spawn = lamps_spawn(game, lamp);
    const bool is_wanted = game_mode(game)->lamp_hold_ticks > 0 || !game->lamps[lamp].was_lit;

    if (is_wanted && spawn->kind != LAMP_BRAZIER && lamp_lighting_is_possible(game, player, lamp) &&
        lamp_lighting_is_affordable(game, player, lamp))
        consider(
            best, reach,
            (BotGoal){.cost = spawn->kind == LAMP_GREAT ? WAIT_FOR_GREAT_LAMP : WAIT_FOR_ROUTINE,
                      .coord = route_nearest_beside(reach, spawn->coord),
                      .needs_flame = true});
}

/* Considers a secret wall, shadow lock or exit that can be used by facing `way` from `stand`. */
static void consider_wall(BotGoal *best, const Flood *reach, const World *world, TileCoord stand,
                          Compass way, bool can_leave)
{
    const TileCoord coord = coord_step(stand, way);
    const Door *door = world_door(world, coord);
    const ExitKind exit = can_leave ? level_exit_faced(world->level, coord, way) : EXIT_NONE;
    const bool pushable = world_tile_state(world, coord).kind == TILE_STATE_SECRET &&
                          world_tile_state(world, coord_step(coord, way)).kind == TILE_STATE_OPEN &&
                          heights_let_wall_slide(world->level, coord, coord_step(coord, way));
    const bool is_pickable = door != NULL && door->lock == LOCK_SHADOW;
    int wait = exit == EXIT_SECRET ? WAIT_FOR_SECRET_EXIT : WAIT_FOR_EXIT;

    if (pushable || is_pickable)
        wait = WAIT_FOR_ROUTINE;
    if (((pushable || is_pickable) && heights_let_use(world->level, stand, coord)) ||
        exit != EXIT_NONE)
        consider(best, reach,
                 (BotGoal){.cost = wait, .coord = stand, .needs_use = true, .facing = way});
}

BotGoal bot_goal_choose(const Game *game, const Player *player, const Flood *reach)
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
        if (can_leave && level_tile(world->level, reach->coords[i])->exit != EXIT_NONE)
            consider(&best, reach, (BotGoal){.cost = WAIT_FOR_EXIT, .coord = reach->coords[i]});
        for (Compass way = EAST; way < COMPASS_COUNT; way++)
            consider_wall(&best, reach, world, reach->coords[i], way, can_leave);
    }

    /* A moving wall is about to uncover something, so waiting for it beats leaving. */
    if (world->sliding.tiles_left > 0)
        consider(&best, reach,
                 (BotGoal){.cost = WAIT_FOR_ROUTINE + 1, .coord = coord_of(player->position)});
    best.is_last_resort = best.cost >= WAIT_FOR_BOSS - 1;
    return best;
}
