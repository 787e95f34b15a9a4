#include "game/bot/bot_goal.h"

#include "game/items.h"
#include "game/opponents.h"
#include "game/rules.h"

/* Added to the steps, so that each of these waits until all before it is done. */
enum {
    WAIT_FOR_NEED = 0,
    WAIT_FOR_CHORE = 40,
    WAIT_FOR_BOSS = LEVEL_MAX_SIDE * LEVEL_MAX_SIDE,
    WAIT_FOR_SECRET_EXIT = 2 * WAIT_FOR_BOSS,
    WAIT_FOR_EXIT = 3 * WAIT_FOR_BOSS,
};

static void consider(BotGoal *best, const Flood *reach, BotGoal errand)
{
    if (!flood_reaches(reach, errand.stand))
        return;
    errand.cost += flood_steps(reach, errand.stand);
    if (errand.cost < best->cost)
        *best = errand;
}

static void consider_loot(BotGoal *best, const Flood *reach, const Player *player,
                          const Item *items)
{
    enum { LOW_HEALTH = 50, LOW_AMMO = 8, GOOD_MEAL = 10 };
    const ItemDef *def = &item_defs[items->kind];
    const Inventory *inventory = &player->inventory;
    const bool urgent = (def->health >= GOOD_MEAL && inventory->health < LOW_HEALTH) ||
                        (def->ammo > 0 && inventory->ammo < LOW_AMMO);
    const bool wasted =
        inventory->health + def->health > MAX_HEALTH || inventory->ammo + def->ammo > MAX_AMMO;
    const bool prize = def->is_treasure || inventory_lacks_weapon_of(inventory, def);

    /* What would be partly wasted is left until there is nothing to do but leave. */
    const int wait = wasted && !prize ? WAIT_FOR_BOSS - 1 : WAIT_FOR_CHORE;
    if (!items->taken && item_is_useful(player, items->kind))
        consider(best, reach,
                 (BotGoal){.cost = urgent ? WAIT_FOR_NEED : wait,
                           .stand = items->coord,
                           .urgent = urgent});
}

/* What can be done from a cell to the one beside it. */
static void consider_wall(BotGoal *best, const Flood *reach, const World *world, TileCoord stand,
                          Compass way)
{
    const TileCoord coord = coord_step(stand, way);
    const Door *door = world_door(world, coord);
    const ExitKind exit = level_exit_faced(world->level, coord, way);
    const bool pushable = world_tile_state(world, coord).kind == TILE_STATE_SECRET &&
                          world_tile_state(world, coord_step(coord, way)).kind == TILE_STATE_OPEN;

    if (pushable || (door != NULL && door->lock == LOCK_SHADOW))
        consider(best, reach, (BotGoal){WAIT_FOR_CHORE, stand, true, way});
    else if (exit != EXIT_NONE)
        consider(best, reach,
                 (BotGoal){exit == EXIT_SECRET ? WAIT_FOR_SECRET_EXIT : WAIT_FOR_EXIT, stand, true,
                           way});
}

BotGoal bot_goal_choose(const Game *game, const Player *player, const Flood *reach)
{
    const World *world = &game->world;
    BotGoal best = {.cost = FLOOD_UNREACHED, .stand = coord_of(player->position)};

    for (int i = 0; i < game->item_count; i++)
        consider_loot(&best, reach, player, &game->items[i]);
    for (int i = 0; i < game->enemy_count; i++) {
        const Enemy *enemy = &game->enemies[i];
        const bool is_sleeping_boss = enemy_defs[enemy->kind].is_boss && !enemy_is_awake(enemy);
        const int wait = is_sleeping_boss ? WAIT_FOR_BOSS : WAIT_FOR_CHORE;

        if (enemy_is_alive(enemy))
            consider(&best, reach, (BotGoal){.cost = wait, .stand = enemy->goal});
    }
    for (int i = 0; i < game->player_count && game->mode == GAME_DEATHMATCH; i++) {
        const Opponent opponent = opponents_get(game, player, i);

        if (opponent.is_alive)
            consider(&best, reach,
                     (BotGoal){.cost = WAIT_FOR_CHORE, .stand = coord_of(opponent.position)});
    }
    for (int i = 0; i < reach->count && game->mode != GAME_DEATHMATCH; i++) {
        if (level_tile(world->level, reach->cells[i])->exit != EXIT_NONE)
            consider(&best, reach, (BotGoal){.cost = WAIT_FOR_EXIT, .stand = reach->cells[i]});
        for (Compass way = EAST; way < COMPASS_COUNT; way++)
            consider_wall(&best, reach, world, reach->cells[i], way);
    }

    /* A moving wall is about to show something. */
    if (world->sliding.tiles_left > 0)
        consider(&best, reach,
                 (BotGoal){.cost = WAIT_FOR_CHORE + 1, .stand = coord_of(player->position)});
    return best;
}
