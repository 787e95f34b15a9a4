#include "game/bot/bot_goal.h"

#include "game/opponents.h"
#include "game/items.h"
#include "game/rules.h"
#include "game/weapons.h"

/* Added to the steps, so that each of these waits until all before it is done. */
enum {
    WAIT_FOR_NEED = 0,
    WAIT_FOR_CHORE = 40,
    WAIT_FOR_BOSS = LEVEL_MOST_SIDE * LEVEL_MOST_SIDE,
    WAIT_FOR_SECRET_EXIT = 2 * WAIT_FOR_BOSS,
    WAIT_FOR_EXIT = 3 * WAIT_FOR_BOSS,
};

static void consider(Errand *best, const Flood *reach, Errand errand)
{
    if (!flood_reaches(reach, errand.stand))
        return;
    errand.cost += flood_steps(reach, errand.stand);
    if (errand.cost < best->cost)
        *best = errand;
}

static void consider_loot(Errand *best, const Flood *reach, const Player *player, const Loot *loot)
{
    enum { LOW_HEALTH = 50, LOW_AMMO = 8, GOOD_MEAL = 10 };
    const Gift *gift = &gifts[loot->kind];
    const Kit *kit = &player->kit;
    const bool urgent = (gift->health >= GOOD_MEAL && kit->health < LOW_HEALTH) ||
                        (gift->ammo > 0 && kit->ammo < LOW_AMMO);
    const bool wasted =
        kit->health + gift->health > MOST_HEALTH || kit->ammo + gift->ammo > MOST_AMMO;
    const bool prize = item_is_treasure(loot->kind) || !kit_has(kit, gift->weapon);

    /* What would be partly wasted is left until there is nothing to do but leave. */
    const int wait = wasted && !prize ? WAIT_FOR_BOSS - 1 : WAIT_FOR_CHORE;
    if (!loot->taken && loot_is_of_use(player, loot->kind))
        consider(
            best, reach,
            (Errand){.cost = urgent ? WAIT_FOR_NEED : wait, .stand = loot->spot, .urgent = urgent});
}

/* What can be done from a cell to the one beside it. */
static void consider_wall(Errand *best, const Flood *reach, const World *world, Spot stand,
                          Compass way)
{
    const Spot spot = spot_step(stand, way);
    const Door *door = world_door(world, spot);
    const ExitKind exit = level_exit_faced(world->level, spot, way);
    const bool pushable = world_square(world, spot).kind == SQUARE_SECRET &&
                          world_square(world, spot_step(spot, way)).kind == SQUARE_OPEN;

    if (pushable || (door != NULL && door->lock == LOCK_SHADOW))
        consider(best, reach, (Errand){WAIT_FOR_CHORE, stand, true, way});
    else if (exit != EXIT_NONE)
        consider(
            best, reach,
            (Errand){exit == EXIT_SECRET ? WAIT_FOR_SECRET_EXIT : WAIT_FOR_EXIT, stand, true, way});
}

Errand errand_choose(const Game *game, const Player *player, const Flood *reach)
{
    const World *world = &game->world;
    Errand best = {.cost = FLOOD_UNREACHED, .stand = spot_of(player->position)};

    for (int i = 0; i < game->loot_count; i++)
        consider_loot(&best, reach, player, &game->loot[i]);
    for (int i = 0; i < game->enemy_count; i++) {
        const Enemy *enemy = &game->enemies[i];
        const int wait = enemy->kind == ENEMY_CASTELLAN && !enemy_is_awake(enemy) ? WAIT_FOR_BOSS
                                                                                  : WAIT_FOR_CHORE;

        if (enemy_is_alive(enemy))
            consider(&best, reach, (Errand){.cost = wait, .stand = enemy->goal});
    }
    for (int i = 0; i < game->player_count && game->mode == GAME_DEATHMATCH; i++) {
        const Foe foe = foes_get(game, player, i);

        if (foe.is_alive)
            consider(&best, reach,
                     (Errand){.cost = WAIT_FOR_CHORE, .stand = spot_of(foe.position)});
    }
    for (int i = 0; i < reach->count && game->mode != GAME_DEATHMATCH; i++) {
        if (level_tile(world->level, reach->cells[i])->exit != EXIT_NONE)
            consider(&best, reach, (Errand){.cost = WAIT_FOR_EXIT, .stand = reach->cells[i]});
        for (Compass way = EAST; way < COMPASS_COUNT; way++)
            consider_wall(&best, reach, world, reach->cells[i], way);
    }

    /* A moving wall is about to show something. */
    if (world->sliding.cells_left > 0)
        consider(&best, reach,
                 (Errand){.cost = WAIT_FOR_CHORE + 1, .stand = spot_of(player->position)});
    return best;
}
